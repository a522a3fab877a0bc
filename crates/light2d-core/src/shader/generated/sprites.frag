// Generated from light2d's WGSL. Do not edit.

precision highp float;
precision highp int;

struct PackedLook {
    vec2 grid_phase;
    float pixel_size;
    float bands;
    float gamma;
    float gain;
    uint tone_map;
    uint inspect;
};
struct PackedFog {
    vec3 remembered;
    uint memory;
    vec4 unseen;
    vec2 offset;
    uvec2 last;
    float cells_per_unit;
};
struct PackedBounce {
    vec2 offset;
    float cells_per_unit;
    float intensity;
    vec4 received;
    ivec2 size;
    uint blocks;
    uint layers;
    vec4 view_bounds;
    vec3 sky;
    float inverse_margin;
    vec3 floor_;
    float inverse_reach;
    uvec2 sky_tree;
    uvec2 walls;
    int patch_row;
    int top_level;
    uint is_murky;
    uint has_radiators;
};
struct PackedBaked {
    vec2 offset;
    vec2 pixels_per_unit;
    uvec2 last;
    uint address;
    uint layers;
    float intensity;
    uint is_directional;
};
struct View {
    vec4 to_ground;
    vec4 to_cell;
    vec2 cell_offset;
    uvec2 last_cell;
    vec2 half_size;
    float up;
    float standoff;
    vec3 ambient;
    uint output_conversions;
    uint list_row;
    uint tile_columns;
    uint suns;
    uint sun_count;
    vec2 center;
    uint revision;
    uint features;
    PackedLook look;
    vec4 closed_cells;
    vec2 lightmap_corner;
    vec2 lightmap_size;
    float texels_per_cell;
    float pixels_per_cell;
    uint tile_count;
    uint materials;
    uint parameters;
    float clip_top;
    uint walls;
    float stretch;
    PackedFog fog;
    PackedBounce bounce;
    PackedBaked baked;
};
struct BillboardEntry {
    vec2 position;
    float half_width;
    uint address;
};
struct Billboard {
    vec2 scale;
    vec2 anchor;
    vec2 size;
    uint table;
    float opacity;
    uint layers;
    uint owner;
    float thickness;
};
struct SideBlock {
    uint first;
    uint end;
    uint group;
    float extinction;
};
struct Side {
    vec4 ends;
    uint first_patch;
    float patches;
    float extinction;
};
struct LightDetail {
    vec2 cone_axis;
    float cos_outer;
    float cone_sharpness;
    float depth;
    uint layers;
};
struct PackedLight {
    vec2 position;
    float inverse_radius;
    float height;
    vec3 color;
    float half_radius;
    LightDetail detail;
};
struct PackedExtras {
    vec2 axis;
    float half_length;
    float glow;
    vec3 shadow_color;
    uint falloff;
    uvec2 curve;
    uvec2 polygon;
    vec2 cookie_scale;
    vec2 cookie_anchor;
    uvec2 cookie_size;
    uint cookie;
    float cookie_blend;
    uvec2 sources;
    float cookie_snap;
};
struct PackedShadow {
    uint address;
    uint dimensions;
    float source;
    uint layers;
};
struct PackedSource {
    vec2 position;
    PackedShadow shadow;
};
struct SunGrid {
    vec2 corner;
    vec2 squares_per_unit;
};
struct PackedSun {
    vec2 toward;
    vec2 slant;
    vec3 color;
    uint layers;
    PackedShadow shadow;
    SunGrid grid;
    vec3 shadow_color;
    float glow;
};
struct Entry {
    vec2 position;
    float inverse_reach;
    uint height_or_record;
};
struct PatchTask {
    uint address;
    uint count;
    uint link;
    uint classified;
};
struct Placement {
    float foot;
    float top;
    float depth;
    float wrap;
    vec3 ambient;
    uint owner;
    uint shadow_layers;
    float height_scale;
    vec2 height_map_size;
    vec2 slopes;
    float corner;
};
struct Shine {
    vec3 specular;
    float shininess;
    vec3 emissive;
    uint conversions;
    vec2 specular_map_size;
    vec2 emissive_map_size;
};
struct PackedMaterial {
    vec4 region;
    vec2 texture_size;
    vec2 normal_map_size;
    uint flags;
    uint layers;
    float alpha_test;
    float normal_strength;
    uint coarsest_levels;
    uint slots;
    Placement placement;
    Shine shine;
};
struct Bin {
    float lit_until;
    float dark_from;
    uint first;
    uint count;
};
struct PackedEdge {
    vec2 a;
    vec2 b;
    float size;
    uint layers;
    uint owner;
    uint role;
};
struct Surface {
    vec2 position;
    float height;
    vec3 normal;
    bool has_normal;
    bool lid;
    uint layers;
    uint shadow_layers;
    uint owner;
    float depth;
    vec3 ambient;
    float wrap;
    float shininess;
    uint receiver;
    bool in_glow;
    bool in_fog;
};
struct Coverage {
    float spread;
    vec2 window;
    uint form;
    uvec4 inner;
};
struct Glass {
    vec2 hull;
    vec3 absorbed;
    vec3 logarithm;
};
struct Edges {
    uint first;
    uint end;
    uint stride;
    uint mask;
    uint group;
    bool sorted;
};
struct Rays {
    vec2 toward;
    vec2 offset;
    float slack;
    float length_;
    float spread;
    float climb;
};
struct Ends {
    vec2 across;
    vec2 along;
};
struct Inside {
    float dark;
    float soaking;
    vec2 entry;
    float exit;
    float thickness;
};
struct Lookup {
    PackedShadow shadow;
    Rays rays;
    uint square;
    float depth;
};
struct Nearby {
    SideBlock block;
    uint mask;
    uint address;
    uint bit;
    uint end;
};
struct HeightTexel {
    vec2 value;
    vec2 to_middle;
    float width;
    float y;
};
struct Term {
    vec3 light;
    vec3 toward;
};
struct Incoming {
    Term term;
    vec3 shadow_color;
    uint source;
    uint source_count;
    float spacing;
    uint cell_visibility;
    bool is_sun;
    bool glows;
    bool is_viewer;
};
struct Total {
    vec3 diffuse;
    vec3 gloss;
    vec3 glow;
    vec3 red;
    vec3 green;
    vec3 blue;
    vec3 darkest;
    float seen;
    uint count;
};
struct Cursor {
    uvec4 codes;
    uint address;
    uint end;
    uint texel;
};
struct SurfaceColors {
    vec3 albedo;
    vec3 specular;
    vec3 emissive;
};
struct Fragment {
    vec4 clip;
    vec2 pixel;
    vec2 uv;
    vec4 color;
    vec4 axes;
    vec4 flat_axes;
    uint material;
    vec4 region;
    vec2 texture_size;
    vec2 normal_map_size;
    uint flags;
    uint layers;
    float alpha_test;
    vec2 shift;
};
struct MapPlace {
    vec2 uv;
    float level;
    bool is_at_seam;
};
struct ColorTexels {
    vec4 color;
    vec4 specular;
    vec4 emissive;
};
const float TINY = 1e-30;
const float ENDLESS = 1e30;
const float SNAP_BIAS = 0.0009765625;
const uint BILLBOARD_WEDGES = 16u;
const float SQUARE_OF_DISC = 0.866;
const float LEAST_BLUR = 0.125;
const float SKIN = 0.0009765625;
const float PROBE_RANGE = 2.01;
const uint BLOCK_SHIFT = 3u;
const float BLOCK_ANCHOR_X = 3.6037;
const float BLOCK_ANCHOR_Y = 3.7719;
const uint ALL_SIDES = 4294967295u;
const uint PATCHES_IN_A_STRIP = 4096u;
const float BRIGHTEST_SOURCE = 16000.0;
const uint SKY_GROUP = 0u;
const uint SKY_SOLID_BOX = 1u;
const uint SKY_EDGE = 2u;
const uint SKY_TWO_SIDED = 4u;
const uint SKY_MURKY = 8u;
const uint OUT_OF_REACH = 0u;
const uint UMBRA = 1u;
const uint COLORED_UMBRA = 2u;
const uint UNSHADOWED = 3u;
const uint FIRST_GROUP = 4u;
const uint ALL_GROUPS = 536870908u;
const uint SHORT_LIST = 536870912u;
const uint ONLY_BILLBOARDS = 536870912u;
const uint INDEX_BITS = 7u;
const uint DATA_WIDTH = 2048u;
const uint LIGHT_ADDRESS = 268435455u;
const uint HAS_RECORD = 268435456u;
const uint CONE_CULLED = 536870912u;
const uint HAS_EXTRAS = 1073741824u;
const uint IS_VIEWER = 2147483648u;
const uint TWO_SLOPES = 0u;
const uint SMOOTH = 1u;
const uint INVERSE_SQUARE = 2u;
const uint FLAT = 3u;
const uint CURVE = 4u;
const uint TILE_SIDE = 8u;
const uint PATCHES_IN_A_ROW = 256u;
const uint BLOCK_SIZE = 32u;
const uint MANY_BLOCKS = 2147483648u;
const uint CLASSIFIED_COUNT = 16777215u;
const uint MANY_VIEWERS = 255u;
const uint FIRST_CONVERSION_BIT = 25u;
const uint USUAL = 83u;
const uint SWITCHED = 2902131u;
const uint RIGHT_ALONG_V = 33554432u;
const uint RIGHT_REVERSED = 67108864u;
const uint DOWN_REVERSED = 134217728u;
const uint ANY_LEVEL = 15u;
const uint MIRRORED = 2147483648u;
const uint RESTORES_GLOW = 2147483648u;
const float SHIFT_STEPS = 16384.0;
const float SUBPIXELS = 256.0;
const uint WIDE_EDGES = 2147483648u;
const uint LISTED_EDGES = 1073741824u;
const uint HAS_BILLBOARDS = 536870912u;
const uint EDGE_ADDRESS = 536870911u;
const uint SECTORS = 16u;
const uint RINGS = 8u;
const uint MASKS = 24u;
const uint BLOCKER = 0u;
const uint RIM = 1u;
const uint ENCLOSURE = 2u;
const uint PANE = 3u;
const float WALL_MARGIN = 0.015625;
const uint NEUTRAL = 1u;
const uint REINHARD = 2u;
const uint FILMIC = 3u;
const uint SHOW_NORMALS = 1u;
const uint SHOW_LIGHT = 2u;
const uint SHOW_COUNT = 3u;
const float LEAVING = 0.0001;
const float SLOPE_MARGIN = 1e-6;
const float LEAST_SPREAD = 1e-9;
const float SLACK = 4.7683716e-7;
const float NEAREST_HIT = 1e-18;
const float LEAST_CLIMB = 1e-7;
const float PROBE_UNIT = 1.2325952e-32;
const float TILT_GAIN = 0.012368475;
const float LEAST_WEIGHT = 1e-9;
const float STEEPEST = 2.0;
const float BRIGHTEST_BLOOM = 1000.0;
const uint COLOR_MAP = 0u;
const uint NORMAL_MAP = 1u;
const uint HEIGHT_MAP = 2u;
const uint SPECULAR_MAP = 3u;
const uint EMISSIVE_MAP = 4u;
const float COARSE_STEP = 16.0;
const float INNER_WIDTH = 0.07379181;
const float INNER_AHEAD = 0.07117625;
const float INNER_ASIDE = 0.016802436;
const float OUTER_WIDTH = 0.05120819;
const float OUTER_AHEAD = 0.041363284;
const float OUTER_ASIDE = 0.02981297;
const float FAINT = 0.0001;
const float CELL_REACH = 0.5078125;
const float RADIUS_MARGIN = 1.001;
const float COSINE_MARGIN = 0.0001;
const float CORNER_REACH = 1.4156278;
const float CELL_SLACK = 4e-6;
const float SHORTEST = 1e-15;
const float MOST_WEDGES_ASIDE = 8.0;
const uint LIGHT_DETAIL = 1u;
const uint MATERIAL_DETAIL = 2u;
const uint MIPMAPS = 4u;
const uint SHADOWS = 8u;
const uint OCCLUDER_DETAIL = 16u;
const uint FAR_LIGHTS = 32u;
const uint HOST_TEXTURES = 64u;
const uint HEIGHT_MAPS = 128u;
const uint LIGHT_EXTRAS = 256u;
const uint SHINE = 512u;
const uint GLASS = 1024u;
const uint BRIGHTEST = 2048u;
const uint LOOK = 4096u;
const uint LIGHTMAP = 8192u;
const uint REGIONS = 16384u;
const uint TINTS = 32768u;
const uint SWITCHES = 65536u;
const uint SUNS = 131072u;
const uint GLOW = 262144u;
const uint MOVED_SOURCES = 524288u;
const uint FORESHORTENING = 1048576u;
const uint SLANTS = 2097152u;
const uint DARKEST = 4194304u;
const uint SILHOUETTES = 8388608u;
const uint FOG = 16777216u;
const uint ATLASES = 33554432u;
const uint REPEAT = 67108864u;
const uint BLOOM = 134217728u;
const uint BOUNCE = 268435456u;
const uint BAKED_LIGHT = 536870912u;
const uint TEXTURED = 1u;
const uint NORMAL_MAPPED = 2u;
const uint NEAREST = 4u;
const uint GREEN_DOWN = 8u;
const uint UNIT_NORMALS = 16u;
const uint GRAY = 32u;
const uint LIT = 64u;
const uint PLACED = 128u;
const uint UPRIGHT = 256u;
const uint GROUND_NORMALS = 512u;
const uint OWN_AMBIENT = 1024u;
const uint MASKED_NORMALS = 2048u;
const uint HEIGHT_MAPPED = 4096u;
const uint THREE_QUARTER = 8192u;
const uint ADDS = 16384u;
const uint NO_GLOW = 32768u;
const uint SHINES = 65536u;
const uint FACTOR = 131072u;
const uint NORMAL_HOLES = 262144u;
const uint ALIGNED = 524288u;
const uint REPEATS = 1048576u;
const uint FLAT_NORMALS = 2097152u;
const uint HIDDEN_BY_FOG = 4194304u;
const uint SHOWN_IN_FOG = 8388608u;
const uint IS_BLOOM = 16777216u;
const uint ENCODE = 1u;
const uint DECODE = 2u;
const uint OPAQUE = 4u;
const uint STRAIGHT = 8u;
const uint SEPARATE = 16u;
const uint CLAMP = 32u;
const uint DITHER = 64u;
const uint ALL_LAYERS = 4294967295u;
const uint FOR_MATTE = 0u;
const uint FOR_SHINY = 1u;
const uint FOR_AIR = 2u;
const uint FOR_LIGHTMAP = 3u;
const uint BILLBOARD_TEXELS = 3u;
const uint SIDE_TEXELS = 2u;
const uint WALL_TEXELS = 3u;
const uint SKY_NODE_TEXELS = 2u;
const uint RADIATOR_TEXELS = 8u;
const uint SWEEP_TEXELS = 3u;
const uint LIGHT_TEXELS = 4u;
const uint LIGHT_DETAIL_TEXELS = 2u;
const uint EXTRAS_TEXELS = 6u;
const uint SOURCE_TEXELS = 2u;
const uint SUN_TEXELS = 5u;
const uint BLOOM_STEP_TEXELS = 2u;
const uint MATERIAL_TEXELS = 11u;
const uint SHINE_TEXELS = 3u;
const uint PLACEMENT_TEXELS = 4u;
const uint UVS_TEXELS = 2u;
const uint ATTRIBUTES_TEXELS = 2u;
const uint EDGE_TEXELS = 2u;
const uint FEATURES = 4294967295u;
const vec2 NO_SPAN = vec2(1e30);
const uint NOTHING_INSIDE = 0u;
const uint ISLANDS_INSIDE = 1u;
const uint MASK_INSIDE = 2u;
const uint NO_SQUARE = 4294967295u;
const uint FOR_BLOOM = 1073741824u;

uniform highp usampler2D light2d_data;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp sampler2D light2d_light_colors;

uniform highp usampler2D light2d_cells;

uniform highp usampler2D light2d_lightmap;

uniform highp usampler2D light2d_probes;

uniform highp sampler2D light2d_smooth_probes;

uniform highp sampler2D light2d_color_map;

uniform highp sampler2D light2d_normal_map;

uniform highp sampler2D light2d_height_map;

uniform highp sampler2D light2d_specular_map;

uniform highp sampler2D light2d_emissive_map;

uniform highp sampler2D light2d_fourth_color_map;

uniform highp sampler2D light2d_fifth_color_map;

uniform highp sampler2D light2d_third_data_map;

uniform highp sampler2D light2d_fourth_data_map;

uniform highp sampler2D light2d_fifth_data_map;

smooth in vec2 _vs2fs_location0;
smooth in vec2 _vs2fs_location1;
smooth centroid in vec4 _vs2fs_location2;
smooth in vec4 _vs2fs_location3;
flat in vec4 _vs2fs_location4;
flat in uint _vs2fs_location5;
flat in vec4 _vs2fs_location6;
flat in vec2 _vs2fs_location7;
flat in vec2 _vs2fs_location8;
flat in uint _vs2fs_location9;
flat in uint _vs2fs_location10;
flat in float _vs2fs_location11;
smooth in vec2 _vs2fs_location12;
layout(location = 0) out vec4 _fs2p_location0;

BillboardEntry unpack_billboard_entry(uvec4 texel0_) {
    return BillboardEntry(uintBitsToFloat(texel0_.xy), uintBitsToFloat(texel0_.z), texel0_.w);
}

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

BillboardEntry load_billboard_entry(uint address_1) {
    uvec4 _e1 = words(address_1);
    BillboardEntry _e2 = unpack_billboard_entry(_e1);
    return _e2;
}

Billboard load_billboard(uint address_2) {
    uvec4 _e1 = words(address_2);
    uvec4 _e4 = words((address_2 + 1u));
    uvec4 _e7 = words((address_2 + 2u));
    return Billboard(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.xy), _e4.z, uintBitsToFloat(_e4.w), _e7.x, _e7.y, uintBitsToFloat(_e7.z));
}

SideBlock unpack_side_block(uvec4 texel0_1) {
    return SideBlock(texel0_1.x, texel0_1.y, texel0_1.z, uintBitsToFloat(texel0_1.w));
}

SideBlock load_side_block(uint address_3) {
    uvec4 _e1 = words(address_3);
    SideBlock _e2 = unpack_side_block(_e1);
    return _e2;
}

Side load_side(uint address_4) {
    uvec4 _e1 = words(address_4);
    uvec4 _e4 = words((address_4 + 1u));
    return Side(uintBitsToFloat(_e1.xyzw), _e4.x, uintBitsToFloat(_e4.y), uintBitsToFloat(_e4.z));
}

LightDetail load_light_detail(uint address_5) {
    uvec4 _e1 = words(address_5);
    uvec4 _e4 = words((address_5 + 1u));
    return LightDetail(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.x), _e4.y);
}

PackedLight load_light(uint address_6) {
    uvec4 _e1 = words(address_6);
    uvec4 _e4 = words((address_6 + 1u));
    LightDetail _e17 = load_light_detail((address_6 + 2u));
    return PackedLight(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), uintBitsToFloat(_e4.w), _e17);
}

PackedExtras load_extras(uint address_7) {
    uvec4 _e1 = words(address_7);
    uvec4 _e4 = words((address_7 + 1u));
    uvec4 _e7 = words((address_7 + 2u));
    uvec4 _e10 = words((address_7 + 3u));
    uvec4 _e13 = words((address_7 + 4u));
    uvec4 _e16 = words((address_7 + 5u));
    return PackedExtras(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.xy, _e7.zw, uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.zw), _e13.xy, _e13.z, uintBitsToFloat(_e13.w), _e16.xy, uintBitsToFloat(_e16.z));
}

PackedShadow unpack_shadow(uvec4 texel0_2) {
    return PackedShadow(texel0_2.x, texel0_2.y, uintBitsToFloat(texel0_2.z), texel0_2.w);
}

PackedShadow load_shadow(uint address_8) {
    uvec4 _e1 = words(address_8);
    PackedShadow _e2 = unpack_shadow(_e1);
    return _e2;
}

PackedSource load_source(uint address_9) {
    uvec4 _e1 = words(address_9);
    PackedShadow _e6 = load_shadow((address_9 + 1u));
    return PackedSource(uintBitsToFloat(_e1.xy), _e6);
}

SunGrid unpack_sun_grid(uvec4 texel0_3) {
    return SunGrid(uintBitsToFloat(texel0_3.xy), uintBitsToFloat(texel0_3.zw));
}

SunGrid load_sun_grid(uint address_10) {
    uvec4 _e1 = words(address_10);
    SunGrid _e2 = unpack_sun_grid(_e1);
    return _e2;
}

PackedSun load_sun(uint address_11) {
    uvec4 _e1 = words(address_11);
    uvec4 _e4 = words((address_11 + 1u));
    uvec4 _e7 = words((address_11 + 4u));
    PackedShadow _e17 = load_shadow((address_11 + 2u));
    SunGrid _e20 = load_sun_grid((address_11 + 3u));
    return PackedSun(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.xyz), _e4.w, _e17, _e20, uintBitsToFloat(_e7.xyz), uintBitsToFloat(_e7.w));
}

Entry unpack_entry(uvec4 texel0_4) {
    return Entry(uintBitsToFloat(texel0_4.xy), uintBitsToFloat(texel0_4.z), texel0_4.w);
}

Entry load_entry(uint address_12) {
    uvec4 _e1 = words(address_12);
    Entry _e2 = unpack_entry(_e1);
    return _e2;
}

PatchTask unpack_patch_task(uvec4 texel0_5) {
    return PatchTask(texel0_5.x, texel0_5.y, texel0_5.z, texel0_5.w);
}

Placement load_placement(uint address_13) {
    uvec4 _e1 = words(address_13);
    uvec4 _e4 = words((address_13 + 1u));
    uvec4 _e7 = words((address_13 + 2u));
    uvec4 _e10 = words((address_13 + 3u));
    return Placement(uintBitsToFloat(_e1.x), uintBitsToFloat(_e1.y), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.x, uintBitsToFloat(_e7.y), uintBitsToFloat(_e7.zw), uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.z));
}

Shine load_shine(uint address_14) {
    uvec4 _e1 = words(address_14);
    uvec4 _e4 = words((address_14 + 1u));
    uvec4 _e7 = words((address_14 + 2u));
    return Shine(uintBitsToFloat(_e1.xyz), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, uintBitsToFloat(_e7.xy), uintBitsToFloat(_e7.zw));
}

PackedMaterial load_material(uint address_15) {
    uvec4 _e1 = words(address_15);
    uvec4 _e4 = words((address_15 + 1u));
    uvec4 _e7 = words((address_15 + 2u));
    uvec4 _e10 = words((address_15 + 3u));
    Placement _e27 = load_placement((address_15 + 4u));
    Shine _e30 = load_shine((address_15 + 8u));
    return PackedMaterial(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xy), uintBitsToFloat(_e4.zw), _e7.x, _e7.y, uintBitsToFloat(_e7.z), uintBitsToFloat(_e7.w), _e10.x, _e10.y, _e27, _e30);
}

Bin unpack_bin(uvec4 texel0_6) {
    return Bin(uintBitsToFloat(texel0_6.x), uintBitsToFloat(texel0_6.y), texel0_6.z, texel0_6.w);
}

Bin load_bin(uint address_16) {
    uvec4 _e1 = words(address_16);
    Bin _e2 = unpack_bin(_e1);
    return _e2;
}

PackedEdge load_edge(uint address_17) {
    uvec4 _e1 = words(address_17);
    uvec4 _e4 = words((address_17 + 1u));
    return PackedEdge(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.x), _e4.y, _e4.z, _e4.w);
}

float inverse_sqrt(float square) {
    return inversesqrt((square + TINY));
}

vec2 transform(vec4 columns, vec2 point) {
    return ((columns.xy * point.x) + (columns.zw * point.y));
}

float perp_dot(vec2 a, vec2 b) {
    return ((a.x * b.y) - (a.y * b.x));
}

uint take_bit(inout uint mask) {
    uint _e1 = mask;
    uint _e3 = mask;
    uint lowest = (_e1 & (0u - _e3));
    uint _e6 = mask;
    mask = (_e6 ^ lowest);
    return ((floatBitsToUint(float(lowest)) >> 23u) - 127u);
}

uint lane(uvec4 four, uint index) {
    uvec2 pair = ((index >= 2u) ? four.zw : four.xy);
    return (((index - 2u * (index / 2u)) == 1u) ? pair.y : pair.x);
}

vec3 srgb_to_linear(vec3 encoded) {
    vec3 curve_2 = pow(((max(encoded, vec3(0.0)) + vec3(0.055)) / vec3(1.055)), vec3(2.4));
    return mix(curve_2, (encoded / vec3(12.92)), lessThanEqual(encoded, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 linear_rgb) {
    vec3 curve_3 = ((1.055 * pow(max(linear_rgb, vec3(1e-30)), vec3(0.41666666))) - vec3(0.055));
    return mix(curve_3, (linear_rgb * 12.92), lessThanEqual(linear_rgb, vec3(0.0031308)));
}

vec3 unpack_roots(uint word) {
    return (vec3(((uvec3(word) >> uvec3(22u, 12u, 2u)) & uvec3(1023u))) / vec3(1023.0));
}

vec3 unpack_color(uint word_1) {
    vec3 _e1 = unpack_roots(word_1);
    return (_e1 * _e1);
}

vec3 transfer(vec3 rgb_1, uint conversions) {
    vec3 converted_rgb = vec3(0.0);
    converted_rgb = rgb_1;
    if (((conversions & ENCODE) != 0u)) {
        vec3 _e7 = linear_to_srgb(rgb_1);
        converted_rgb = _e7;
    } else {
        if (((conversions & DECODE) != 0u)) {
            vec3 _e12 = srgb_to_linear(rgb_1);
            converted_rgb = _e12;
        }
    }
    vec3 _e13 = converted_rgb;
    return _e13;
}

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

bool uses(uint feature_1) {
    bool _e1 = has(feature_1);
    uint _e4 = light2d_view.features;
    return (_e1 && ((_e4 & feature_1) != 0u));
}

vec2 point_at(uint address_18, uint index_1) {
    uvec4 _e5 = words((address_18 + (index_1 / 2u)));
    vec4 pair_1 = uintBitsToFloat(_e5);
    return (((index_1 - 2u * (index_1 / 2u)) == 1u) ? pair_1.zw : pair_1.xy);
}

vec4 light_color_at(uint address_19) {
    uint _e5 = light2d_view.list_row;
    uint row = ((address_19 / DATA_WIDTH) - _e5);
    vec4 _e12 = texelFetch(light2d_light_colors, ivec2(uvec2((address_19 - DATA_WIDTH * (address_19 / DATA_WIDTH)), row)), 0);
    return _e12;
}

uvec4 cell_words(uint patch_index, uvec2 within) {
    uvec2 corner_4 = (uvec2((patch_index - PATCHES_IN_A_ROW * (patch_index / PATCHES_IN_A_ROW)), (patch_index / PATCHES_IN_A_ROW)) * TILE_SIDE);
    uvec4 _e12 = texelFetch(light2d_cells, ivec2((corner_4 + within)), 0);
    return _e12;
}

vec2 ground_at(vec2 pixel) {
    vec4 _e3 = light2d_view.to_ground;
    vec2 _e7 = light2d_view.half_size;
    vec2 _e12 = transform(_e3, (floor(pixel) + (vec2(0.5) - _e7)));
    return _e12;
}

vec2 in_cells(vec2 ground) {
    vec4 _e3 = light2d_view.to_cell;
    vec4 _e9 = light2d_view.to_cell;
    vec2 _e15 = light2d_view.cell_offset;
    return ((_e3.xy * ground.x) + ((_e9.zw * ground.y) + _e15));
}

uvec2 cell_at(vec2 ground_1) {
    vec2 _e1 = in_cells(ground_1);
    uvec2 _e9 = light2d_view.last_cell;
    return min(uvec2(clamp(_e1, vec2(0.0), vec2(65535.0))), _e9);
}

uint tile_of(uvec2 cell) {
    uint _e6 = light2d_view.tile_columns;
    return (((cell.y / TILE_SIDE) * _e6) + (cell.x / TILE_SIDE));
}

vec2 lightmap_place(vec2 ground_2) {
    vec2 _e1 = in_cells(ground_2);
    float _e4 = light2d_view.texels_per_cell;
    vec2 _e8 = light2d_view.lightmap_corner;
    return (((_e1 * _e4) - _e8) - vec2(0.5));
}

uint record_of(Entry entry) {
    return ((entry.inverse_reach < 0.0) ? entry.height_or_record : 0u);
}

bool is_some(PackedShadow shadow) {
    return (shadow.dimensions != 0u);
}

bool has_wide_edges(PackedShadow shadow_1) {
    bool _e2 = has(OCCLUDER_DETAIL);
    return (_e2 && (shadow_1.address >= WIDE_EDGES));
}

bool has_billboards(PackedShadow shadow_2) {
    bool _e2 = has(SILHOUETTES);
    return (_e2 && ((shadow_2.address & HAS_BILLBOARDS) != 0u));
}

bool is_listed(PackedShadow shadow_3) {
    return ((shadow_3.address & LISTED_EDGES) != 0u);
}

uvec2 counts(PackedShadow shadow_4) {
    return (uvec2(shadow_4.dimensions, (shadow_4.dimensions >> 8u)) & uvec2(255u));
}

float plain_height(PackedShadow shadow_5) {
    return uintBitsToFloat((shadow_5.dimensions & 4294901760u));
}

uint edge_address(PackedShadow shadow_6, uint offset, uint index_2) {
    bool _e7 = has_wide_edges(shadow_6);
    return (((shadow_6.address & EDGE_ADDRESS) + offset) + (index_2 << uint(_e7)));
}

Surface new_surface(vec2 position) {
    vec3 flat_normal = vec3(0.0, 0.0, 1.0);
    vec3 _e12 = light2d_view.ambient;
    return Surface(position, 0.0, flat_normal, false, false, 1u, ALL_LAYERS, 0u, 0.0, _e12, 0.0, 32.0, FOR_MATTE, false, false);
}

vec3 face_down_screen(vec3 normal) {
    float _e4 = light2d_view.up;
    float _e8 = light2d_view.up;
    return (normal.xzy * vec3(1.0, -(_e4), _e8));
}

Surface stand_up(Surface drawn, float foot, float top, bool ground_normals) {
    Surface surface = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local = false;
    bool local_1 = false;
    surface = drawn;
    float y_1 = drawn.position.y;
    float _e9 = light2d_view.up;
    float rise_1 = (_e9 * (y_1 - foot));
    surface.height = clamp(rise_1, 0.0, top);
    surface.lid = (rise_1 >= top);
    float _e19 = light2d_view.up;
    float _e21 = surface.height;
    if ((rise_1 > 0.0)) {
        bool _e29 = surface.lid;
        local = !(_e29);
    } else {
        local = false;
    }
    bool _e32 = local;
    float ground_4 = (_e32 ? foot : (y_1 - (_e19 * _e21)));
    float _e38 = light2d_view.up;
    float _e41 = light2d_view.standoff;
    surface.position.y = (ground_4 - (_e38 * _e41));
    bool _e45 = surface.lid;
    if (!(_e45)) {
        local_1 = !(ground_normals);
    } else {
        local_1 = false;
    }
    bool _e51 = local_1;
    if (_e51) {
        vec3 _e54 = face_down_screen(drawn.normal);
        surface.normal = _e54;
    }
    Surface _e55 = surface;
    return _e55;
}

vec3 turn_face(vec3 normal_1, vec2 tangent) {
    return vec3(((tangent * normal_1.x) + (vec2(-(tangent.y), tangent.x) * normal_1.y)), normal_1.z);
}

Surface stand_on(Surface drawn_1, vec2 corner, vec2 slopes, float top_1, bool ground_normals_1) {
    Surface surface_1 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_2 = false;
    float across = (drawn_1.position.x - corner.x);
    float slope = ((across >= 0.0) ? slopes.y : slopes.x);
    Surface _e17 = stand_up(drawn_1, (corner.y + (slope * across)), top_1, ground_normals_1);
    surface_1 = _e17;
    float _e21 = surface_1.position.y;
    float _e24 = light2d_view.up;
    float _e27 = light2d_view.standoff;
    surface_1.position.y = (_e21 - ((_e24 * _e27) * abs(slope)));
    bool _e33 = surface_1.lid;
    if (!(_e33)) {
        local_2 = !(ground_normals_1);
    } else {
        local_2 = false;
    }
    bool _e39 = local_2;
    if (_e39) {
        vec3 _e42 = surface_1.normal;
        float _e45 = light2d_view.stretch;
        vec3 _e50 = turn_face(_e42, normalize(vec2(1.0, (slope * _e45))));
        surface_1.normal = _e50;
    }
    Surface _e51 = surface_1;
    return _e51;
}

Coverage new_coverage(float spread) {
    return Coverage(spread, vec2(-(spread), spread), NOTHING_INSIDE, floatBitsToUint(vec4(vec2(1e30), vec2(1e30))));
}

bool is_settled(Coverage coverage) {
    return (coverage.window.x >= coverage.window.y);
}

void absorb(inout vec2 span, inout vec2 island) {
    bool local_3 = false;
    float _e3 = island.x;
    float _e5 = span.y;
    if ((_e3 <= _e5)) {
        float _e10 = span.x;
        float _e12 = island.y;
        local_3 = (_e10 <= _e12);
    } else {
        local_3 = false;
    }
    bool _e15 = local_3;
    if (_e15) {
        float _e17 = span.x;
        float _e19 = island.x;
        float _e22 = span.y;
        float _e24 = island.y;
        span = vec2(min(_e17, _e19), max(_e22, _e24));
        island = NO_SPAN;
        return;
    } else {
        return;
    }
}

vec2 disc_shares(vec2 span_1, float radius) {
    vec2 u = clamp((min(abs(span_1), vec2(radius)) / vec2(radius)), vec2(0.0), vec2(1.0));
    vec2 segment = (((vec2(1.0) - u) * sqrt((vec2(1.0) - u))) * (vec2(0.5) + (u * (vec2(0.1129) - (0.0134 * u)))));
    return mix((vec2(1.0) - segment), segment, lessThan(span_1, vec2(0.0)));
}

uvec4 bits_below(float share) {
    vec4 wanted = (vec4((share * 128.0)) + vec4(0.5, -31.5, -63.5, -95.5));
    uvec4 count_1 = uvec4(clamp(wanted, vec4(0.0), vec4(32.0)));
    uvec4 step_ = (count_1 >> uvec4(1u));
    return ~(((uvec4(4294967295u) << step_) << (count_1 - step_)));
}

uvec4 span_bits(vec2 span_2, float radius_1) {
    vec2 _e2 = disc_shares(span_2, radius_1);
    uvec4 _e4 = bits_below(_e2.y);
    uvec4 _e6 = bits_below(_e2.x);
    return (_e4 & ~(_e6));
}

void add_island(inout Coverage coverage_1, vec2 span_3) {
    uvec4 _e3 = coverage_1.inner;
    vec4 islands = uintBitsToFloat(_e3);
    uint _e6 = coverage_1.form;
    if (((_e6 != MASK_INSIDE) && (max(islands.x, islands.z) == 1e30))) {
        coverage_1.inner = floatBitsToUint(vec4(span_3, ((islands.x == 1e30) ? islands.zw : islands.xy)));
        coverage_1.form = ISLANDS_INSIDE;
        return;
    } else {
        uint _e27 = coverage_1.form;
        if ((_e27 != MASK_INSIDE)) {
            float _e33 = coverage_1.spread;
            uvec4 _e34 = span_bits(islands.xy, _e33);
            float _e37 = coverage_1.spread;
            uvec4 _e38 = span_bits(islands.zw, _e37);
            coverage_1.inner = (_e34 | _e38);
        }
        uvec4 _e41 = coverage_1.inner;
        float _e43 = coverage_1.spread;
        uvec4 _e44 = span_bits(span_3, _e43);
        coverage_1.inner = (_e41 | _e44);
        coverage_1.form = MASK_INSIDE;
        return;
    }
}

void cover(inout Coverage coverage_2, vec2 hidden) {
    vec2 span_4 = vec2(0.0);
    vec2 first = vec2(0.0);
    vec2 second = vec2(0.0);
    span_4 = hidden;
    uint _e4 = coverage_2.form;
    if ((_e4 == ISLANDS_INSIDE)) {
        uvec4 _e8 = coverage_2.inner;
        first = uintBitsToFloat(_e8.xy);
        uvec4 _e13 = coverage_2.inner;
        second = uintBitsToFloat(_e13.zw);
        absorb(span_4, first);
        absorb(span_4, second);
        vec2 _e18 = first;
        vec2 _e19 = second;
        coverage_2.inner = floatBitsToUint(vec4(_e18, _e19));
    }
    float _e23 = span_4.x;
    float _e26 = coverage_2.window.x;
    bool from_left = (_e23 <= _e26);
    float _e29 = span_4.y;
    float _e32 = coverage_2.window.y;
    bool from_right = (_e29 >= _e32);
    float _e36 = coverage_2.window.x;
    float _e38 = span_4.y;
    float _e42 = coverage_2.window.y;
    float _e44 = span_4.x;
    vec2 narrowed = vec2(max(_e36, _e38), min(_e42, _e44));
    vec2 _e49 = coverage_2.window;
    coverage_2.window = mix(_e49, narrowed, bvec2(from_left, from_right));
    if (!((from_left || from_right))) {
        vec2 _e54 = span_4;
        add_island(coverage_2, _e54);
        return;
    } else {
        return;
    }
}

float count_ones(uvec4 bits) {
    uvec4 pairs = (bits - ((bits >> uvec4(1u)) & uvec4(1431655765u)));
    uvec4 nibbles = ((pairs & uvec4(858993459u)) + ((pairs >> uvec4(2u)) & uvec4(858993459u)));
    uvec4 bytes = ((nibbles + (nibbles >> uvec4(4u))) & uvec4(252645135u));
    return float((((((bytes.x + bytes.y) + bytes.z) + bytes.w) * 16843009u) >> 24u));
}

float span_share(vec2 span_5, float radius_2) {
    vec2 _e2 = disc_shares(span_5, radius_2);
    return (_e2.y - _e2.x);
}

float uncovered(Coverage coverage_3) {
    float open = 1.0;
    bool is_whole = ((coverage_3.window.y - coverage_3.window.x) == (2.0 * coverage_3.spread));
    bool _e12 = is_settled(coverage_3);
    if (_e12) {
        open = 0.0;
    } else {
        if ((coverage_3.form == MASK_INSIDE)) {
            uvec4 _e19 = span_bits(coverage_3.window, coverage_3.spread);
            float _e23 = count_ones((_e19 & ~(coverage_3.inner)));
            open = (_e23 / 128.0);
        } else {
            if ((!(is_whole) || (coverage_3.form == ISLANDS_INSIDE))) {
                float _e33 = span_share(coverage_3.window, coverage_3.spread);
                open = _e33;
                if ((coverage_3.form == ISLANDS_INSIDE)) {
                    vec4 islands_1 = uintBitsToFloat(coverage_3.inner);
                    float _e39 = open;
                    float _e42 = span_share(islands_1.xy, coverage_3.spread);
                    float _e45 = span_share(islands_1.zw, coverage_3.spread);
                    open = (_e39 - (_e42 + _e45));
                }
            }
        }
    }
    float _e48 = open;
    return clamp(_e48, 0.0, 1.0);
}

void add_pane(inout Glass glass, vec2 shares, vec3 tint) {
    float width = (shares.y - shares.x);
    if ((width > 0.0)) {
        float _e11 = glass.hull.x;
        float _e16 = glass.hull.y;
        glass.hull = vec2(min(_e11, shares.x), max(_e16, shares.y));
        vec3 _e21 = glass.absorbed;
        glass.absorbed = (_e21 + (width * (vec3(1.0) - tint)));
        vec3 _e28 = glass.logarithm;
        glass.logarithm = (_e28 + (width * log2(max(tint, vec3(1e-30)))));
        return;
    } else {
        return;
    }
}

vec3 passed(Glass glass_1) {
    vec3 share_1 = vec3(1.0);
    bool local_4 = false;
    float width_1 = (glass_1.hull.y - glass_1.hull.x);
    bool _e10 = has(GLASS);
    if (_e10) {
        local_4 = (width_1 > 0.0);
    } else {
        local_4 = false;
    }
    bool _e16 = local_4;
    if (_e16) {
        share_1 = (vec3((1.0 - width_1)) + max((width_1 * exp2((glass_1.logarithm / vec3(width_1)))), (vec3(width_1) - glass_1.absorbed)));
    }
    vec3 _e30 = share_1;
    return _e30;
}

Rays from_origin(vec2 at, vec2 toward) {
    float slack = (SLACK * (abs(at.x) + abs(at.y)));
    float _e9 = perp_dot(at, toward);
    return Rays(toward, vec2(-(_e9), (-(dot(at, toward)) - slack)), slack, 0.0, 0.0, 0.0);
}

Rays rays_to_light(vec3 to_light, float source_radius, Surface surface_2) {
    Rays rays = Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0);
    float _e6 = inverse_sqrt(dot(to_light.xy, to_light.xy));
    float ray_length = (dot(to_light.xy, to_light.xy) * _e6);
    Rays _e14 = from_origin(surface_2.position, (to_light.xy * _e6));
    rays = _e14;
    bool _e17 = has(FAR_LIGHTS);
    if ((!(_e17) || (source_radius >= 0.0))) {
        float _e23 = rays.slack;
        rays.slack = (_e23 + (SLACK * ray_length));
        float _e29 = rays.slack;
        rays.offset = vec2(0.0, (ray_length - _e29));
    }
    float _e35 = rays.slack;
    rays.length_ = (ray_length - _e35);
    rays.spread = (abs(source_radius) * _e6);
    rays.climb = (to_light.z * _e6);
    Rays _e43 = rays;
    return _e43;
}

Rays rays_to_sun(vec2 toward_1, vec2 slant, float spread_1, Surface surface_3) {
    Rays _e5 = from_origin(surface_3.position, toward_1);
    return Rays(toward_1, _e5.offset, _e5.slack, ENDLESS, spread_1, (slant.y / slant.x));
}

Ends along_rays(Rays rays_1, PackedEdge edge) {
    vec2 x_2 = vec2(edge.a.x, edge.b.x);
    vec2 y_2 = vec2(edge.a.y, edge.b.y);
    return Ends(((x_2 * rays_1.toward.y) + (vec2(rays_1.offset.x) - (y_2 * rays_1.toward.x))), ((x_2 * rays_1.toward.x) + (vec2(rays_1.offset.y) + (y_2 * rays_1.toward.y))));
}

bool is_behind(Rays rays_2, Ends ends) {
    float rounding = ((rays_2.slack * abs((ends.along.y - ends.along.x))) + (SLOPE_MARGIN * max((-(ends.along.x) * ends.along.y), 0.0)));
    float _e23 = perp_dot(ends.across, ends.along);
    return (_e23 < -(rounding));
}

vec2 stretch_below(Rays rays_3, float headroom) {
    float level_4 = (headroom / max(abs(rays_3.climb), LEAST_CLIMB));
    vec2 rising = vec2(NEAREST_HIT, min(level_4, rays_3.length_));
    return ((rays_3.climb < 0.0) ? vec2(max(-(level_4), NEAREST_HIT), rays_3.length_) : rising);
}

vec2 hidden_span(Rays rays_4, Ends ends_1, vec2 stretch, float overlap) {
    vec2 x = vec2(0.0);
    vec2 y = vec2(0.0);
    bool is_empty = false;
    vec2 outwards = vec2(-(overlap), overlap);
    x = (ends_1.across + (outwards * rays_4.slack));
    y = ends_1.along;
    float _e16 = y.x;
    float _e18 = y.y;
    float _e23 = y.x;
    float _e25 = y.y;
    if (((min(_e16, _e18) < stretch.x) || (max(_e23, _e25) > stretch.y))) {
        vec2 _e30 = y;
        y = min(max(_e30, stretch.xx), stretch.yy);
        float _e36 = y.x;
        float _e38 = y.y;
        is_empty = (_e36 == _e38);
        vec2 _e40 = x;
        vec2 _e46 = y;
        x = (_e40 + ((ends_1.across.y - ends_1.across.x) * ((_e46 - ends_1.along) / vec2((ends_1.along.y - ends_1.along.x)))));
    }
    vec2 _e58 = x;
    vec2 _e59 = y;
    bool _e65 = is_empty;
    return (_e65 ? NO_SPAN : ((_e58 / _e59) + (outwards * SLOPE_MARGIN)));
}

void count_crossing(inout Inside inside, float entering, float how_far, float size) {
    float _e5 = inside.dark;
    inside.dark = (_e5 + ((size == 0.0) ? entering : 0.0));
    float _e12 = inside.soaking;
    inside.soaking = (_e12 + ((size == 0.0) ? 0.0 : entering));
    float _e25 = inside.entry.x;
    bool is_nearest = (((size != 0.0) && (entering > 0.0)) && (how_far < _e25));
    vec2 _e30 = inside.entry;
    inside.entry = (is_nearest ? vec2(how_far, abs(size)) : _e30);
    float _e35 = inside.thickness;
    inside.thickness = (_e35 + ((size > 0.0) ? (entering * how_far) : 0.0));
    float _e44 = inside.exit;
    float _e46 = inside.exit;
    inside.exit = (((size > 0.0) && (entering < 0.0)) ? min(_e46, how_far) : _e44);
    return;
}

void cross_rim(inout Inside inside_1, PackedEdge edge_1, Ends ends_2, float whole) {
    vec2 x_3 = ends_2.across;
    float entering_1 = (float((x_3.x > 0.0)) - float((x_3.y > 0.0)));
    float how_far_1 = (ends_2.along.x + ((ends_2.along.y - ends_2.along.x) * (x_3.x / (x_3.x - x_3.y))));
    bool is_rim = (edge_1.role == RIM);
    if ((!(is_rim) || (((entering_1 != 0.0) && (how_far_1 > 0.0)) && (how_far_1 < whole)))) {
        count_crossing(inside_1, (is_rim ? entering_1 : edge_1.a.x), (is_rim ? how_far_1 : whole), edge_1.size);
        return;
    } else {
        return;
    }
}

float light_left(Inside inside_2, float spread_2) {
    float gap_1 = (inside_2.exit - inside_2.entry.x);
    float small = min(((8.0 * min(spread_2, 1.0)) * inside_2.exit), (0.5 * inside_2.entry.y));
    float share_6 = ((gap_1 > 0.0) ? min((max(((2.0 * small) - gap_1), 0.0) / (small + TINY)), 1.0) : 0.0);
    float path = (inside_2.entry.x + (share_6 * max((inside_2.thickness - inside_2.entry.x), 0.0)));
    float left_4 = (1.0 - (min(path, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left_4 * left_4) : 1.0));
}

vec3 visibility(Rays rays_5, Surface surface_4, Edges edges) {
    Coverage coverage_4 = Coverage(0.0, vec2(0.0), 0u, uvec4(0u));
    Inside inside_3 = Inside(0.0, 0.0, vec2(1e30, 1.0), 1e30, 0.0);
    Glass glass_2 = Glass(vec2(1.0, 0.0), vec3(0.0), vec3(0.0));
    bool local_5 = false;
    uint mask_1 = 0u;
    uint next = 0u;
    uint group_end = 0u;
    bool blocks = false;
    vec2 stretch_1 = vec2(0.0);
    bool local_6 = false;
    Coverage _e6 = new_coverage(max(rays_5.spread, LEAST_SPREAD));
    coverage_4 = _e6;
    if (edges.sorted) {
        local_5 = (rays_5.spread <= 1.0);
    } else {
        local_5 = false;
    }
    bool _e32 = local_5;
    float behind = (_e32 ? 0.0 : -1e30);
    mask_1 = edges.mask;
    next = edges.first;
    while(true) {
        uint _e41 = next;
        uint _e42 = group_end;
        if ((_e41 >= _e42)) {
            uint _e44 = mask_1;
            if ((_e44 == 0u)) {
                break;
            }
            uint _e47 = take_bit(mask_1);
            uint _e48 = mask_1;
            mask_1 = (_e48 >> (_e47 + 1u));
            uint _e52 = next;
            next = (_e52 + (_e47 * edges.group));
            uint _e56 = next;
            group_end = min((_e56 + edges.group), edges.end);
            uint _e61 = next;
            uint _e62 = group_end;
            if ((_e61 >= _e62)) {
                break;
            }
        }
        uint address_30 = next;
        uint _e65 = next;
        next = (_e65 + edges.stride);
        PackedEdge _e68 = load_edge(address_30);
        Ends _e69 = along_rays(rays_5, _e68);
        bool is_past = (max(_e69.along.x, _e69.along.y) < behind);
        bool _e76 = is_behind(rays_5, _e69);
        blocks = _e76;
        stretch_1 = vec2(NEAREST_HIT, rays_5.length_);
        bool _e83 = has(OCCLUDER_DETAIL);
        if (_e83) {
            local_6 = (edges.stride == 2u);
        } else {
            local_6 = false;
        }
        bool _e90 = local_6;
        if (_e90) {
            PackedEdge _e91 = load_edge(address_30);
            if ((is_past && (_e91.role != ENCLOSURE))) {
                break;
            }
            bool is_own = ((_e91.owner != 0u) && (_e91.owner == surface_4.owner));
            bool applies = (!(is_own) && ((_e91.layers & surface_4.shadow_layers) != 0u));
            vec2 _e113 = stretch_below(rays_5, (_e91.size - surface_4.height));
            stretch_1 = _e113;
            if ((applies && ((_e91.role == RIM) || (_e91.role == ENCLOSURE)))) {
                cross_rim(inside_3, _e91, _e69, rays_5.length_);
            } else {
                bool _e124 = has(GLASS);
                bool _e126 = blocks;
                if ((((_e124 && applies) && _e126) && (_e91.role >= PANE))) {
                    vec2 _e132 = stretch_1;
                    vec2 _e134 = hidden_span(rays_5, _e69, _e132, 0.0);
                    float _e136 = coverage_4.spread;
                    vec2 _e137 = disc_shares(_e134, _e136);
                    vec3 _e139 = unpack_color(_e91.role);
                    add_pane(glass_2, _e137, _e139);
                }
            }
            bool _e140 = blocks;
            blocks = (_e140 && (applies && (_e91.role == BLOCKER)));
        } else {
            if (is_past) {
                break;
            }
        }
        bool _e146 = blocks;
        if (_e146) {
            vec2 _e147 = stretch_1;
            vec2 _e149 = hidden_span(rays_5, _e69, _e147, 1.0);
            cover(coverage_4, _e149);
            Coverage _e150 = coverage_4;
            bool _e151 = is_settled(_e150);
            if (_e151) {
                break;
            }
        }
    }
    Coverage _e152 = coverage_4;
    float _e153 = uncovered(_e152);
    Inside _e154 = inside_3;
    float _e156 = light_left(_e154, rays_5.spread);
    Glass _e158 = glass_2;
    vec3 _e159 = passed(_e158);
    return ((_e153 * _e156) * _e159);
}

vec2 span_of(Rays rays_6, PackedShadow shadow_7, uint short_list) {
    float scale_1 = (0.5 / max(rays_6.spread, LEAST_SPREAD));
    vec2 outwards_1 = vec2(-1.0, 1.0);
    uint _e16 = edge_address(shadow_7, MASKS, ((short_list - 128u * (short_list / 128u)) - 1u));
    PackedEdge _e17 = load_edge(_e16);
    Ends _e18 = along_rays(rays_6, _e17);
    bvec2 ahead = greaterThan(_e18.along, vec2(1e-18));
    vec2 slopes_1 = ((_e18.across + (outwards_1 * rays_6.slack)) / _e18.along);
    vec2 places = ((slopes_1 * scale_1) + (vec2(0.5) + (outwards_1 * (SLOPE_MARGIN * scale_1))));
    vec2 span_7 = mix(vec2(0.0, 1.0), clamp(places, vec2(0.0), vec2(1.0)), ahead);
    float rounding_1 = (rays_6.slack * abs((_e18.along.y - _e18.along.x)));
    float _e52 = perp_dot(_e18.across, _e18.along);
    bool blocks_1 = ((_e52 < -(rounding_1)) && any(ahead));
    return vec2(span_7.x, (blocks_1 ? span_7.y : 0.0));
}

float share_within(vec2 span_6) {
    float _e7 = span_share(((2.0 * span_6) - vec2(1.0)), 1.0);
    return clamp(_e7, 0.0, 1.0);
}

float past_short_list(Rays rays_7, PackedShadow shadow_8, uint short_list_1) {
    vec2 hull = vec2(0.0);
    uint rest = 0u;
    float open_1 = 1.0;
    vec2 gap = vec2(1.0, 0.0);
    vec2 _e3 = span_of(rays_7, shadow_8, short_list_1);
    hull = _e3;
    rest = ((short_list_1 - SHORT_LIST) >> INDEX_BITS);
    uint _e12 = rest;
    if ((_e12 != 0u)) {
        while(true) {
            uint _e19 = rest;
            vec2 _e20 = span_of(rays_7, shadow_8, _e19);
            if ((_e20.x < _e20.y)) {
                vec2 _e24 = hull;
                float _e26 = hull.x;
                float _e28 = hull.y;
                hull = ((_e26 < _e28) ? _e24 : _e20);
                float _e32 = hull.y;
                float _e36 = hull.x;
                vec2 apart = vec2(min(_e32, _e20.y), max(_e36, _e20.x));
                float _e41 = hull.x;
                float _e45 = hull.y;
                hull = vec2(min(_e41, _e20.x), max(_e45, _e20.y));
                float _e50 = gap.x;
                float _e52 = gap.y;
                if ((_e50 < _e52)) {
                    float _e56 = gap.x;
                    float _e60 = gap.y;
                    bvec2 trims = bvec2((_e20.x <= _e56), (_e20.y >= _e60));
                    float _e63 = open_1;
                    open_1 = (((apart.x < apart.y) || !(any(trims))) ? -2.0 : _e63);
                    vec2 _e72 = gap;
                    float _e74 = gap.x;
                    float _e78 = gap.y;
                    gap = mix(_e72, vec2(max(_e74, _e20.y), min(_e78, _e20.x)), trims);
                } else {
                    gap = apart;
                }
            }
            uint _e83 = rest;
            rest = (_e83 >> INDEX_BITS);
            uint _e86 = rest;
            if ((_e86 == 0u)) {
                break;
            }
        }
        float _e90 = gap.x;
        float _e92 = gap.y;
        if ((_e90 < _e92)) {
            float _e94 = open_1;
            vec2 _e95 = gap;
            float _e96 = share_within(_e95);
            open_1 = (_e94 + _e96);
        }
    }
    float _e98 = open_1;
    vec2 _e99 = hull;
    float _e100 = share_within(_e99);
    return (_e98 - _e100);
}

vec2 sum_before(uint address_20, vec2 part) {
    uvec4 _e2 = words(address_20);
    vec4 sums = uintBitsToFloat(_e2);
    return vec2(sums.x, ((sums.y * part.x) + ((sums.z + (sums.w * part.x)) * part.y)));
}

float mean_alpha(Billboard billboard, vec2 middle, vec2 reach) {
    float mean = 0.0;
    vec4 corners_2 = clamp(vec4((middle - reach), (middle + reach)), vec4(0.0), billboard.size.xyxy);
    if (all(lessThan(corners_2.xy, corners_2.zw))) {
        vec4 pixels = min(floor(corners_2), (billboard.size.xyxy - vec4(1.0)));
        vec4 parts = (corners_2 - pixels);
        uvec4 addresses = (floatBitsToUint(((pixels.yyww * billboard.size.x) + (pixels.xzxz + vec4(8388608.0)))) + uvec4((billboard.table - 1258291200u)));
        vec2 _e41 = sum_before(addresses.x, parts.xy);
        vec2 _e44 = sum_before(addresses.z, parts.xw);
        vec2 _e48 = sum_before(addresses.w, parts.zw);
        vec2 _e51 = sum_before(addresses.y, parts.zy);
        vec2 sums_1 = ((_e41 - _e44) + (_e48 - _e51));
        mean = clamp(((sums_1.x + sums_1.y) / ((1020.0 * reach.x) * reach.y)), 0.0, 1.0);
    }
    float _e64 = mean;
    return _e64;
}

float past_billboard(Rays rays_8, BillboardEntry entry_1, Surface surface_5) {
    vec2 way = vec2(0.0);
    float strength = 0.0;
    float stopped = 0.0;
    vec2 hit = vec2(0.0);
    Billboard _e4 = load_billboard(entry_1.address);
    vec2 to_foot = (entry_1.position - surface_5.position);
    way = -(rays_8.toward);
    strength = _e4.opacity;
    if ((rays_8.length_ < ENDLESS)) {
        vec2 offset_2 = (to_foot - (rays_8.toward * rays_8.length_));
        float _e21 = inverse_sqrt(dot(offset_2, offset_2));
        way = (offset_2 * _e21);
        float _e23 = strength;
        vec2 _e24 = way;
        strength = (_e23 * clamp((((2.0 * dot(offset_2, _e24)) / (entry_1.half_width + TINY)) - 1.0), 0.0, 1.0));
    }
    vec2 _e36 = way;
    float ahead_1 = -(dot(to_foot, _e36));
    vec2 _e40 = way;
    float cosine_1 = -(dot(rays_8.toward, _e40));
    bool is_own_1 = (((_e4.owner != 0u) && (_e4.owner == surface_5.owner)) || ((surface_5.height > 0.0) && all(lessThanEqual(abs(to_foot), (vec2(entry_1.half_width, 0.0) + vec2(_e4.thickness))))));
    if (((((ahead_1 > 0.0) && (cosine_1 > 0.001)) && !(is_own_1)) && ((_e4.layers & surface_5.shadow_layers) != 0u))) {
        float how_far_2 = (ahead_1 / cosine_1);
        vec2 _e83 = way;
        float _e84 = perp_dot(((rays_8.toward * how_far_2) - to_foot), _e83);
        hit = (vec2(_e84, (surface_5.height + (how_far_2 * rays_8.climb))) * _e4.scale);
        vec2 reach_1 = max((abs(_e4.scale) * ((SQUARE_OF_DISC * rays_8.spread) * how_far_2)), vec2(0.125));
        float _e105 = hit.x;
        float _e107 = hit.x;
        float _e110 = way.y;
        hit.x = ((_e110 < 0.0) ? -(_e107) : _e105);
        float _e115 = way.y;
        float weight_3 = min((0.5 + (2.0 * abs(_e115))), 1.0);
        vec2 _e124 = hit;
        float _e126 = mean_alpha(_e4, (_e4.anchor + _e124), reach_1);
        stopped = (weight_3 * _e126);
        if ((weight_3 < 1.0)) {
            float _e130 = stopped;
            float _e135 = hit.x;
            float _e138 = hit.y;
            float _e141 = mean_alpha(_e4, (_e4.anchor + vec2(-(_e135), _e138)), reach_1);
            stopped = (_e130 + ((1.0 - weight_3) * _e141));
        }
    }
    float _e144 = stopped;
    float _e145 = strength;
    return (1.0 - (_e144 * _e145));
}

bool passes_by(Rays rays_9, BillboardEntry entry_2, Surface surface_6) {
    vec2 to_foot_1 = (entry_2.position - surface_6.position);
    float along = (dot(to_foot_1, rays_9.toward) + entry_2.half_width);
    float _e13 = perp_dot(rays_9.toward, to_foot_1);
    return ((along < 0.0) || (abs(_e13) > (entry_2.half_width + ((2.0 * rays_9.spread) * along))));
}

float past_billboards(Bin bin, Rays rays_10, float depth, Surface surface_7) {
    uint left = 0u;
    float open_2 = 1.0;
    left = (((depth > bin.lit_until) && (depth < bin.dark_from)) ? bin.count : 0u);
    while(true) {
        uint _e15 = left;
        if ((_e15 != 0u)) {
        } else {
            break;
        }
        {
            uint _e19 = left;
            left = (_e19 - 1u);
            uint _e22 = left;
            BillboardEntry _e24 = load_billboard_entry((bin.first + _e22));
            bool _e25 = passes_by(rays_10, _e24, surface_7);
            if (!(_e25)) {
                float _e27 = open_2;
                float _e28 = past_billboard(rays_10, _e24, surface_7);
                open_2 = (_e27 * _e28);
            }
        }
    }
    float _e30 = open_2;
    return _e30;
}

float pseudo_angle(vec2 offset_1) {
    float tilt_4 = (offset_1.y / ((abs(offset_1.x) + abs(offset_1.y)) + TINY));
    return ((offset_1.x < 0.0) ? (3.0 - tilt_4) : (1.0 + tilt_4));
}

Lookup look_up_light(PackedShadow shadow_9, vec3 to_light_1, Surface surface_8) {
    Rays _e4 = rays_to_light(to_light_1, shadow_9.source, surface_8);
    return Lookup(shadow_9, _e4, NO_SQUARE, _e4.length_);
}

Lookup look_up_sun(PackedSun sun, Surface surface_9) {
    Rays _e6 = rays_to_sun(sun.toward, sun.slant, sun.shadow.source, surface_9);
    uint side = uint(uintBitsToFloat(sun.shadow.dimensions));
    vec2 place_6 = (vec2(-(_e6.offset.x), (_e6.offset.y + _e6.slack)) - sun.grid.corner);
    uvec2 square_1 = min(uvec2(clamp((place_6 * sun.grid.squares_per_unit), vec2(0.0), vec2(65535.0))), uvec2((side - 1u)));
    return Lookup(sun.shadow, _e6, ((square_1.y * side) + square_1.x), _e6.offset.y);
}

Bin bin_of(Lookup lookup) {
    float _e4 = pseudo_angle(-(lookup.rays.toward));
    uvec2 wedges = uvec2((vec2(_e4, 4.0) * uintBitsToFloat(lookup.shadow.dimensions)));
    bool _e17 = has(SUNS);
    uint index_7 = ((!(_e17) || (lookup.square == NO_SQUARE)) ? min(wedges.x, wedges.y) : lookup.square);
    Bin _e29 = load_bin(((lookup.shadow.address & EDGE_ADDRESS) + index_7));
    return _e29;
}

bool is_too_high(PackedShadow shadow_10, uint cell_visibility, Surface surface_10) {
    bool _e4 = has(OCCLUDER_DETAIL);
    bool _e6 = has(MATERIAL_DETAIL);
    bool _e8 = is_listed(shadow_10);
    float _e11 = plain_height(shadow_10);
    return ((((_e4 && _e6) && _e8) && (surface_10.height >= _e11)) && ((cell_visibility < UNSHADOWED) || (cell_visibility >= SHORT_LIST)));
}

vec3 walk_shadow(Lookup lookup_1, uint of_cell, Surface surface_11) {
    float open_3 = 0.0;
    vec3 seen = vec3(0.0);
    Edges edges_1 = Edges(0u, 0u, 0u, 0u, 0u, false);
    bool is_dark = false;
    PackedShadow shadow_11 = lookup_1.shadow;
    bool _e5 = is_too_high(shadow_11, of_cell, surface_11);
    uint cell_visibility_5 = (_e5 ? ALL_GROUPS : of_cell);
    bool _e11 = has(8388864u);
    bool may_miss = ((surface_11.shadow_layers != ALL_LAYERS) || _e11);
    open_3 = ((cell_visibility_5 < UNSHADOWED) ? 0.0 : -1.0);
    bool _e26 = has(SILHOUETTES);
    if (((may_miss && ((surface_11.shadow_layers & shadow_11.layers) == 0u)) || (_e26 && (of_cell == ONLY_BILLBOARDS)))) {
        open_3 = 1.0;
    } else {
        if ((cell_visibility_5 >= SHORT_LIST)) {
            float _e35 = past_short_list(lookup_1.rays, shadow_11, cell_visibility_5);
            open_3 = _e35;
        }
    }
    float _e36 = open_3;
    seen = vec3(_e36);
    float _e39 = open_3;
    if ((_e39 < 0.0)) {
        bool _e44 = has_wide_edges(shadow_11);
        uint stride = (_e44 ? 2u : 1u);
        uint _e48 = edge_address(shadow_11, MASKS, 0u);
        uvec2 _e49 = counts(shadow_11);
        uvec2 lengths = (_e49 * stride);
        uint groups = (min(cell_visibility_5, ALL_GROUPS) / FIRST_GROUP);
        edges_1 = Edges(_e48, (_e48 + lengths.x), stride, groups, lengths.y, false);
        bool _e63 = is_listed(shadow_11);
        if (!(_e63)) {
            Bin _e65 = bin_of(lookup_1);
            is_dark = (lookup_1.depth > _e65.dark_from);
            uint _e71 = edge_address(shadow_11, _e65.first, 0u);
            bool _e72 = is_dark;
            bool must_walk = (!(_e72) && (lookup_1.depth > _e65.lit_until));
            edges_1 = Edges(_e71, (_e71 + (_e65.count * stride)), stride, uint(must_walk), (_e65.count * stride), true);
        }
        bool _e86 = is_dark;
        seen = vec3(float(!(_e86)));
        uint _e91 = edges_1.mask;
        if ((_e91 != 0u)) {
            Edges _e95 = edges_1;
            vec3 _e96 = visibility(lookup_1.rays, surface_11, _e95);
            seen = _e96;
        }
    }
    vec3 _e97 = seen;
    return _e97;
}

float past_silhouettes(Lookup lookup_2, Surface surface_12) {
    float open_4 = 1.0;
    uint index_3 = 0u;
    bool _e5 = has_billboards(lookup_2.shadow);
    if (_e5) {
        float _e9 = pseudo_angle(-(lookup_2.rays.toward));
        uint _e12 = uint((_e9 * 4.0));
        index_3 = (_e12 - BILLBOARD_WEDGES * (_e12 / BILLBOARD_WEDGES));
        bool _e17 = has(SUNS);
        if ((_e17 && (lookup_2.square != NO_SQUARE))) {
            uvec2 _e23 = cell_at(surface_12.position);
            uint _e24 = tile_of(_e23);
            index_3 = _e24;
        }
        uint _e31 = index_3;
        Bin _e33 = load_bin((((lookup_2.shadow.address & EDGE_ADDRESS) - 1u) - _e31));
        float _e36 = past_billboards(_e33, lookup_2.rays, lookup_2.depth, surface_12);
        open_4 = _e36;
    }
    float _e37 = open_4;
    return _e37;
}

SideBlock block_of(ivec2 probe) {
    ivec2 _e5 = light2d_view.bounce.size;
    uvec2 block = (min(uvec2(probe), uvec2((_e5 - ivec2(1)))) >> uvec2(3u));
    uint _e17 = light2d_view.bounce.blocks;
    int _e23 = light2d_view.bounce.size.x;
    SideBlock _e35 = load_side_block(((_e17 + (block.y * ((uint((_e23 - 1)) >> BLOCK_SHIFT) + 1u))) + block.x));
    return _e35;
}

Nearby sides_near(ivec2 probe_1, uint mask_2) {
    Nearby nearby = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    nearby.mask = mask_2;
    if ((mask_2 != 0u)) {
        SideBlock _e8 = block_of(probe_1);
        nearby.block = _e8;
    }
    Nearby _e9 = nearby;
    return _e9;
}

bool next_side(inout Nearby nearby_1) {
    uint mask_3 = 0u;
    uint _e2 = nearby_1.address;
    nearby_1.address = (_e2 + SIDE_TEXELS);
    uint _e6 = nearby_1.mask;
    mask_3 = _e6;
    uint _e9 = nearby_1.address;
    uint _e11 = nearby_1.end;
    uint _e13 = mask_3;
    if (((_e9 >= _e11) && (_e13 != 0u))) {
        uint _e18 = take_bit(mask_3);
        nearby_1.bit = _e18;
        uint _e20 = mask_3;
        nearby_1.mask = _e20;
        uint _e24 = nearby_1.block.first;
        uint _e26 = nearby_1.bit;
        uint _e29 = nearby_1.block.group;
        nearby_1.address = (_e24 + (_e26 * _e29));
        uint _e34 = nearby_1.address;
        uint _e37 = nearby_1.block.group;
        uint _e41 = nearby_1.block.end;
        nearby_1.end = min((_e34 + _e37), _e41);
    }
    uint _e44 = nearby_1.address;
    uint _e46 = nearby_1.end;
    return (_e44 < _e46);
}

vec4 links(ivec2 probe_2, uint mask_4, vec2 start, vec4 xs, vec4 ys) {
    vec4 open_5 = vec4(1.0);
    Nearby nearby_2 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    Nearby _e8 = sides_near(probe_2, mask_4);
    nearby_2 = _e8;
    while(true) {
        bool _e10 = next_side(nearby_2);
        if (_e10) {
        } else {
            break;
        }
        {
            uint _e12 = nearby_2.address;
            Side _e13 = load_side(_e12);
            vec4 ends_3 = (_e13.ends - start.xyxy);
            vec2 along_1 = (ends_3.zw - ends_3.xy);
            float _e21 = inverse_sqrt(dot(along_1, along_1));
            vec2 tangent_1 = (along_1 * _e21);
            float half_length = ((0.5 * dot(along_1, tangent_1)) + SKIN);
            float _e29 = perp_dot(tangent_1, ends_3.xy);
            float aside = (-0.5 * dot(tangent_1, (ends_3.xy + ends_3.zw)));
            vec4 outwards_2 = ((tangent_1.y * xs) - (tangent_1.x * ys));
            vec4 sideways = ((tangent_1.x * xs) + (tangent_1.y * ys));
            vec4 reaches = ((((_e29 > 0.0) ? 1.0 : -1.0) * (vec4(_e29) + outwards_2)) - vec4(0.0009765625));
            vec4 overlaps = ((abs((vec4(aside) + (0.5 * sideways))) - (0.5 * abs(sideways))) - vec4(half_length));
            vec4 crosses = ((abs(((_e29 * sideways) - (aside * outwards_2))) - (SKIN * abs(sideways))) - (half_length * abs(outwards_2)));
            bvec4 parted = lessThanEqual(max(reaches, max(overlaps, crosses)), vec4(0.0));
            vec4 _e83 = open_5;
            vec4 _e84 = open_5;
            open_5 = mix(_e83, min(_e84, vec4(((_e29 > 0.0) ? 0.0 : LEAVING))), parted);
        }
    }
    vec4 _e93 = open_5;
    return _e93;
}

vec3 blend_roots(uvec4 corners, vec2 within_1) {
    vec3 _e3 = unpack_roots(corners.x);
    vec3 _e5 = unpack_roots(corners.y);
    vec3 above = mix(_e3, _e5, within_1.x);
    vec3 _e9 = unpack_roots(corners.z);
    vec3 _e11 = unpack_roots(corners.w);
    return mix(above, mix(_e9, _e11, within_1.x), within_1.y);
}

vec3 baked_light(Surface surface_13) {
    vec3 light = vec3(0.0);
    bool _e4 = has(BAKED_LIGHT);
    uint _e9 = light2d_view.baked.layers;
    if ((_e4 && ((surface_13.layers & _e9) != 0u))) {
        vec2 _e18 = light2d_view.baked.pixels_per_unit;
        vec2 _e23 = light2d_view.baked.offset;
        vec2 anywhere = ((surface_13.position * _e18) + _e23);
        uvec2 _e32 = light2d_view.baked.last;
        vec2 place_7 = min(mix(vec2(0.0), anywhere, greaterThan(anywhere, vec2(0.0))), vec2(_e32));
        uvec2 corner_5 = uvec2(place_7);
        uint _e39 = light2d_view.baked.address;
        uint _e45 = light2d_view.baked.last.x;
        uint address_31 = ((_e39 + (corner_5.y * (_e45 + 1u))) + corner_5.x);
        uvec4 _e52 = words(address_31);
        uint _e57 = light2d_view.baked.last.x;
        uvec4 _e61 = words(((address_31 + _e57) + 1u));
        vec3 _e66 = blend_roots(uvec4(_e52.xz, _e61.xz), fract(place_7));
        vec3 _e71 = blend_roots(uvec4(_e52.yw, _e61.yw), fract(place_7));
        float share_7 = ((_e71.z * (0.25 + (0.75 * surface_13.normal.z))) + dot(surface_13.normal.xy, ((4.0 * _e71.xy) - vec2(2.0))));
        uint _e94 = light2d_view.baked.is_directional;
        bool is_tilted = (surface_13.has_normal && (_e94 != 0u));
        float _e102 = light2d_view.baked.intensity;
        light = ((_e66 * _e66) * (_e102 * (is_tilted ? max(share_7, 0.0) : 1.0)));
    }
    vec3 _e109 = light;
    return _e109;
}

vec3 probe_light(uvec4 texel_1, vec2 tilt) {
    vec3 xs_1 = (uintBitsToFloat(((texel_1.xyz & uvec3(65280u)) | uvec3(1258291200u))) - vec3(8421376.0));
    vec3 ys_1 = (uintBitsToFloat(((texel_1.xyz & uvec3(255u)) | uvec3(1258291200u))) - vec3(8388736.0));
    vec2 gains = (tilt * vec2(4.8314356e-5, 0.012368475));
    return ((uintBitsToFloat((texel_1.xyz >> uvec3(4u))) * 8.112964e31) * ((xs_1 * gains.x) + ((ys_1 * gains.y) + vec3(1.0))));
}

vec4 weighted_probe(ivec2 probe_3, vec2 tilt_1, float weight) {
    uvec4 _e5 = texelFetch(light2d_probes, probe_3, 0);
    vec3 _e6 = probe_light(_e5, tilt_1);
    return (vec4(_e6, 1.0) * weight);
}

vec3 bounce_at(vec2 place, vec2 tilt_2) {
    ivec2 corner_1 = ivec2(0);
    uint mask_5 = 0u;
    vec4 sum = vec4(0.0);
    int turn = 0;
    ivec2 home = ivec2(place);
    corner_1 = home;
    uvec4 _e6 = texelFetch(light2d_probes, home, 0);
    mask_5 = _e6.w;
    while(true) {
        ivec2 _e13 = corner_1;
        vec2 to_corner = (vec2(_e13) - place);
        vec4 offsets = vec4(to_corner, (to_corner + vec2(1.0)));
        uint _e20 = mask_5;
        vec4 _e23 = links(home, _e20, place, offsets.xzxz, offsets.yyww);
        int _e24 = turn;
        vec4 shares_1 = (vec4(((_e24 == 0) ? 1.0 : 2.0)) - abs(offsets));
        vec4 weights_1 = ((shares_1.xzxz * shares_1.yyww) * _e23);
        vec4 _e37 = sum;
        ivec2 _e38 = corner_1;
        vec4 _e40 = weighted_probe(_e38, tilt_2, weights_1.x);
        ivec2 _e41 = corner_1;
        vec4 _e47 = weighted_probe((_e41 + ivec2(1, 0)), tilt_2, weights_1.y);
        ivec2 _e49 = corner_1;
        vec4 _e55 = weighted_probe((_e49 + ivec2(0, 1)), tilt_2, weights_1.z);
        ivec2 _e57 = corner_1;
        vec4 _e62 = weighted_probe((_e57 + ivec2(1)), tilt_2, weights_1.w);
        sum = (_e37 + (((_e40 + _e47) + _e55) + _e62));
        int _e65 = turn;
        float _e69 = sum.w;
        int _e72 = turn;
        if (((_e72 == 0) ? (_e69 >= LEAST_WEIGHT) : (_e65 == 4))) {
            break;
        }
        int _e76 = turn;
        int _e79 = turn;
        corner_1 = ((home + (ivec2((_e76 & 1), (_e79 >> 1u)) * 2)) - ivec2(1));
        mask_5 = ALL_SIDES;
        int _e91 = turn;
        turn = (_e91 + 1);
    }
    vec4 _e93 = sum;
    float _e96 = sum.w;
    return max((_e93.xyz / vec3((_e96 + TINY))), vec3(0.0));
}

vec4 filtered_bounce(vec2 place_1, vec2 tilt_3) {
    vec2 corner_6 = floor(place_1);
    vec2 texel_8 = (vec2(1.0) / vec2(uvec2(textureSize(light2d_smooth_probes, 0).xy)));
    vec2 uv_9 = (((corner_6 + clamp((place_1 - corner_6), vec2(0.00390625), vec2(0.99609375))) + vec2(0.5)) * texel_8);
    int _e24 = light2d_view.bounce.size.y;
    vec2 band_1 = vec2(0.0, (float(_e24) * texel_8.y));
    vec4 mean_1 = textureLod(light2d_smooth_probes, vec2(uv_9), 0.0);
    vec4 _e40 = textureLod(light2d_smooth_probes, vec2((uv_9 + band_1)), 0.0);
    vec4 _e51 = textureLod(light2d_smooth_probes, vec2((uv_9 + (2.0 * band_1))), 0.0);
    vec3 light_5 = ((mean_1.xyz + (tilt_3.x * _e40.xyz)) + (tilt_3.y * _e51.xyz));
    return vec4(max(light_5, vec3(0.0)), float((mean_1.w < 0.999)));
}

vec3 bounce_light(Surface surface_14) {
    vec3 light_1 = vec3(0.0);
    bool _e4 = uses(BOUNCE);
    uint _e9 = light2d_view.bounce.layers;
    if ((_e4 && ((surface_14.layers & _e9) != 0u))) {
        float _e18 = light2d_view.bounce.cells_per_unit;
        vec2 _e23 = light2d_view.bounce.offset;
        vec2 place_8 = ((surface_14.position * _e18) + _e23);
        vec4 _e28 = light2d_view.bounce.received;
        vec4 _e33 = light2d_view.bounce.received;
        vec2 low = mix(_e28.xy, place_8, greaterThan(place_8, _e33.xy));
        vec4 _e40 = light2d_view.bounce.received;
        vec2 inside_6 = min(low, _e40.zw);
        float _e48 = inverse_sqrt(dot(surface_14.normal, surface_14.normal));
        vec2 tilt_5 = (surface_14.normal.xy * _e48);
        vec4 _e50 = filtered_bounce(inside_6, tilt_5);
        light_1 = _e50.xyz;
        if ((_e50.w == 0.0)) {
            vec3 _e55 = bounce_at(inside_6, tilt_5);
            light_1 = _e55;
        }
        vec3 _e56 = light_1;
        float _e60 = light2d_view.bounce.intensity;
        light_1 = (_e56 * _e60);
    }
    vec3 _e62 = light_1;
    return _e62;
}

float two_slopes(float share_2, float half_radius) {
    float left_5 = (half_radius - share_2);
    return clamp((0.5 + (left_5 * (0.5 / ((left_5 > 0.0) ? half_radius : (1.0 - half_radius))))), 0.0, 1.0);
}

float bent_line(float x_1, float middle_1) {
    float left_6 = (middle_1 * (1.0 - x_1));
    return (left_6 / (left_6 + (x_1 * (1.0 - middle_1))));
}

float ease(float t) {
    return ((t * t) * (3.0 - (2.0 * t)));
}

float along_curve(uvec2 curve, float share_3) {
    vec2 before = vec2(0.0);
    float rise = 0.0;
    uint index_4 = 0u;
    vec2 _e4 = point_at(curve.x, 0u);
    before = vec2(-1.0, _e4.y);
    while(true) {
        uint _e13 = index_4;
        if ((_e13 < curve.y)) {
        } else {
            break;
        }
        {
            uint _e17 = index_4;
            vec2 _e18 = point_at(curve.x, _e17);
            if ((share_3 < _e18.x)) {
                float _e23 = before.y;
                float _e26 = before.x;
                float _e30 = before.x;
                rise = ((_e18.y - _e23) * ((share_3 - _e26) / (_e18.x - _e30)));
                break;
            }
            before = _e18;
            uint _e35 = index_4;
            index_4 = (_e35 + 1u);
        }
    }
    float _e38 = before.y;
    float _e39 = rise;
    return (_e38 + _e39);
}

float fade(uint kind, uvec2 curve_1, float share_4, float half_radius_1) {
    float left_1 = 1.0;
    if ((kind == TWO_SLOPES)) {
        float _e8 = two_slopes(share_4, half_radius_1);
        left_1 = _e8;
    } else {
        if ((kind == SMOOTH)) {
            float _e11 = bent_line(share_4, half_radius_1);
            float _e12 = ease(_e11);
            left_1 = _e12;
        } else {
            if ((kind == INVERSE_SQUARE)) {
                float _e17 = bent_line((share_4 * share_4), (half_radius_1 * half_radius_1));
                left_1 = _e17;
            } else {
                if ((kind == CURVE)) {
                    float _e20 = along_curve(curve_1, share_4);
                    left_1 = _e20;
                }
            }
        }
    }
    float _e21 = left_1;
    return _e21;
}

float spot_falloff(float cosine, float cos_outer, float sharpness) {
    float _e6 = ease(clamp(((cosine - cos_outer) * sharpness), 0.0, 1.0));
    return _e6;
}

vec3 mix_pair(uvec4 four_1, uint first_1, float share_5) {
    uvec2 pair_2 = ((first_1 == 0u) ? four_1.xy : ((first_1 == 1u) ? four_1.yz : four_1.zw));
    vec3 _e13 = unpack_color(pair_2.x);
    vec3 _e15 = unpack_color(pair_2.y);
    return mix(_e13, _e15, share_5);
}

vec3 level_at(uint address_21, uvec2 size_1, vec2 uv) {
    bool is_inside = (all(greaterThanEqual(uv, vec2(0.0))) && all(lessThanEqual(uv, vec2(1.0))));
    vec2 place_9 = (is_inside ? clamp(((uv * vec2(size_1)) - vec2(0.5)), vec2(0.0), (vec2(size_1) - vec2(1.0))) : vec2(0.0));
    uvec2 low_1 = uvec2(place_9);
    vec2 share_8 = (place_9 - vec2(low_1));
    uvec2 rows = (uvec2((address_21 + (low_1.x / 3u))) + (uvec2(low_1.y, min((low_1.y + 1u), (size_1.y - 1u))) * ((size_1.x + 2u) / 3u)));
    uvec4 _e49 = words(rows.x);
    uint _e50 = low_1.x;
    vec3 _e54 = mix_pair(_e49, (_e50 - 3u * (_e50 / 3u)), share_8.x);
    uvec4 _e56 = words(rows.y);
    uint _e57 = low_1.x;
    vec3 _e61 = mix_pair(_e56, (_e57 - 3u * (_e57 / 3u)), share_8.x);
    return (mix(_e54, _e61, share_8.y) * float(is_inside));
}

vec3 cookie_at(PackedExtras extras, vec2 local_7) {
    vec2 uv_1 = vec2(0.0);
    vec3 color_1 = vec3(0.0);
    uv_1 = ((local_7 * extras.cookie_scale) + extras.cookie_anchor);
    uvec2 size_4 = extras.cookie_size;
    vec2 _e8 = uv_1;
    vec2 _e9 = uv_1;
    uv_1 = ((extras.cookie_snap != 0.0) ? ((floor((_e9 * vec2(size_4))) + vec2(0.5)) / vec2(size_4)) : _e8);
    vec2 _e23 = uv_1;
    vec3 _e24 = level_at(extras.cookie, size_4, _e23);
    color_1 = _e24;
    if ((extras.cookie_blend != 0.0)) {
        vec2 _e44 = uv_1;
        vec3 _e45 = level_at((extras.cookie + (((size_4.x + 2u) / 3u) * size_4.y)), max((size_4 / uvec2(2u)), uvec2(1u)), _e44);
        vec3 _e46 = color_1;
        color_1 = mix(_e46, _e45, extras.cookie_blend);
    }
    vec3 _e49 = color_1;
    return _e49;
}

Surface air_over(vec2 position_1) {
    Surface air = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    Surface _e1 = new_surface(position_1);
    air = _e1;
    air.layers = ALL_LAYERS;
    air.receiver = FOR_AIR;
    Surface _e7 = air;
    return _e7;
}

bool is_air(Surface surface_15) {
    bool _e2 = has(GLOW);
    return (_e2 && (surface_15.receiver == FOR_AIR));
}

bool is_hole(vec4 texel_2) {
    return ((texel_2.w == 0.0) && (all(equal(texel_2.xyz, vec3(0.0))) || all(equal(texel_2.xyz, vec3(1.0)))));
}

vec3 unpack_normal(vec3 rgb_2, vec4 axes, bool unit) {
    vec3 stored = ((2.0 * rgb_2) - vec3(1.0));
    vec2 _e9 = transform(axes, stored.xy);
    vec3 normal_2 = vec3(_e9, stored.z);
    float _e13 = inverse_sqrt(dot(normal_2, normal_2));
    return (normal_2 * (unit ? _e13 : 1.0));
}

Surface raise(Surface drawn_2, vec2 filtered, HeightTexel texel_3, float scale) {
    Surface surface_16 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    surface_16 = drawn_2;
    float smooth_height = (clamp(filtered.x, 0.0, 1.0) * scale);
    float own = (clamp(texel_3.value.x, 0.0, 1.0) * scale);
    float half_step = (scale / 510.0);
    if ((texel_3.value.y > 0.5)) {
        vec4 _e28 = light2d_view.to_ground;
        float margin = max(max(abs(texel_3.to_middle.x), abs(texel_3.to_middle.y)), (0.5 * (texel_3.width - length(_e28.xy))));
        float _e39 = light2d_view.up;
        surface_16.height = max(((own - margin) + (_e39 * (drawn_2.position.y - texel_3.y))), 0.0);
        float _e53 = light2d_view.up;
        float _e56 = light2d_view.standoff;
        surface_16.position.y = (texel_3.y - (_e53 * (((own + _e56) + half_step) + margin)));
        vec3 _e64 = face_down_screen(drawn_2.normal);
        surface_16.normal = _e64;
    } else {
        bool is_gentle = (abs((smooth_height - own)) <= ((STEEPEST * (abs(texel_3.to_middle.x) + abs(texel_3.to_middle.y))) + half_step));
        surface_16.height = ((is_gentle && (filtered.y <= (texel_3.value.y + 0.0019607844))) ? smooth_height : own);
        float _e89 = surface_16.position.y;
        float _e92 = light2d_view.up;
        float _e94 = surface_16.height;
        surface_16.position.y = (_e89 - (_e92 * _e94));
        surface_16.lid = (own > 0.0);
    }
    Surface _e100 = surface_16;
    return _e100;
}

float facing(Surface surface_17, vec3 to_light_2) {
    vec3 normal_3 = (surface_17.normal * (surface_17.has_normal ? (1.0 / (1.0 + surface_17.wrap)) : 0.0));
    float bias = (surface_17.has_normal ? (surface_17.wrap / (1.0 + surface_17.wrap)) : 1.0);
    bool is_below = ((surface_17.lid && !(surface_17.has_normal)) && (to_light_2.z <= 0.0));
    float squared_1 = (((to_light_2.x * to_light_2.x) + (to_light_2.y * to_light_2.y)) + ((to_light_2.z * to_light_2.z) + TINY));
    return (is_below ? 0.0 : max(0.0, ((dot(normal_3, to_light_2) * inversesqrt(squared_1)) + bias)));
}

float highlight(Surface surface_18, vec3 to_light_3) {
    float _e3 = inverse_sqrt(dot(to_light_3, to_light_3));
    vec3 between = ((to_light_3 * _e3) + vec3(0.0, 0.0, 1.0));
    float along_2 = dot(surface_18.normal, between);
    float _e13 = inverse_sqrt(dot(between, between));
    return pow(clamp((along_2 * _e13), TINY, 1.0), surface_18.shininess);
}

bool has_flag(uint flags, uint flag) {
    bool local_8 = false;
    bool _e3 = has(SWITCHES);
    if (!(_e3)) {
        local_8 = ((flag & SWITCHED) != 0u);
    } else {
        local_8 = false;
    }
    bool is_fixed = local_8;
    return (((is_fixed ? USUAL : flags) & flag) != 0u);
}

Surface placed(Surface drawn_3, Placement placement, uint flags_1) {
    Surface surface_19 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    surface_19 = drawn_3;
    surface_19.depth = placement.depth;
    surface_19.wrap = placement.wrap;
    surface_19.owner = placement.owner;
    surface_19.shadow_layers = placement.shadow_layers;
    bool _e13 = has_flag(flags_1, OWN_AMBIENT);
    if (_e13) {
        surface_19.ambient = placement.ambient;
    }
    bool _e17 = has(SLANTS);
    bool _e19 = has_flag(flags_1, UPRIGHT);
    if ((_e17 && _e19)) {
        vec2 corner_7 = vec2(placement.corner, placement.foot);
        Surface _e24 = surface_19;
        bool _e28 = has_flag(flags_1, GROUND_NORMALS);
        Surface _e29 = stand_on(_e24, corner_7, placement.slopes, placement.top, _e28);
        surface_19 = _e29;
    } else {
        bool _e31 = has_flag(flags_1, UPRIGHT);
        if (_e31) {
            Surface _e32 = surface_19;
            bool _e36 = has_flag(flags_1, GROUND_NORMALS);
            Surface _e37 = stand_up(_e32, placement.foot, placement.top, _e36);
            surface_19 = _e37;
        }
    }
    Surface _e38 = surface_19;
    return _e38;
}

vec3 grayed(vec3 rgb_3, uint flags_2) {
    bool _e9 = has_flag(flags_2, GRAY);
    return (_e9 ? vec3(dot(rgb_3, vec3(0.2126, 0.7152, 0.0722))) : rgb_3);
}

float cone(LightDetail detail, vec2 to_light_4) {
    float _e6 = inverse_sqrt(dot(to_light_4, to_light_4));
    float cosine_2 = (-(dot(to_light_4, detail.cone_axis)) * _e6);
    float _e10 = spot_falloff(cosine_2, detail.cos_outer, detail.cone_sharpness);
    return _e10;
}

float plain_strength(vec3 toward_2, float inverse_radius, float half_radius_2, float depth_1, Surface surface_20) {
    float squared = 0.0;
    squared = ((toward_2.x * toward_2.x) + (toward_2.y * toward_2.y));
    bool _e14 = has(3u);
    if (_e14) {
        float _e15 = squared;
        squared = (_e15 + (depth_1 * depth_1));
    }
    float _e18 = squared;
    float _e21 = two_slopes((sqrt(_e18) * inverse_radius), half_radius_2);
    float _e22 = facing(surface_20, toward_2);
    return (_e21 * _e22);
}

Term plain_light(uint address_22, Surface surface_21) {
    Entry _e2 = load_entry(address_22);
    vec4 _e3 = light_color_at(address_22);
    vec3 toward_3 = (vec3(_e2.position, uintBitsToFloat(_e2.height_or_record)) - vec3(surface_21.position, surface_21.height));
    float _e16 = plain_strength(toward_3, _e2.inverse_reach, _e3.w, surface_21.depth, surface_21);
    return Term((_e3.xyz * _e16), toward_3);
}

Incoming point_light(uint address_23, Entry entry_3, uint cell_visibility_1, Surface surface_22) {
    float height = 0.0;
    float inverse_radius_1 = 0.0;
    vec4 color_2 = vec4(0.0);
    float strength_1 = 1.0;
    float depth_2 = 0.0;
    vec2 position_2 = vec2(0.0);
    bool local_9 = false;
    height = uintBitsToFloat(entry_3.height_or_record);
    inverse_radius_1 = entry_3.inverse_reach;
    depth_2 = surface_22.depth;
    position_2 = entry_3.position;
    bool _e17 = has(LIGHT_DETAIL);
    if (_e17) {
        uint _e20 = record_of(entry_3);
        local_9 = (_e20 != 0u);
    } else {
        local_9 = false;
    }
    bool _e24 = local_9;
    if (_e24) {
        uint _e25 = record_of(entry_3);
        PackedLight _e28 = load_light((_e25 & LIGHT_ADDRESS));
        height = _e28.height;
        inverse_radius_1 = _e28.inverse_radius;
        color_2 = vec4(_e28.color, _e28.half_radius);
        vec2 _e34 = position_2;
        bool _e37 = has(MOVED_SOURCES);
        position_2 = (_e37 ? _e28.position : _e34);
        vec2 _e40 = position_2;
        float _e43 = cone(_e28.detail, (_e40 - surface_22.position));
        strength_1 = _e43;
        float _e44 = strength_1;
        strength_1 = (((_e28.detail.layers & surface_22.layers) == 0u) ? 0.0 : _e44);
        float _e53 = depth_2;
        depth_2 = (_e53 - _e28.detail.depth);
    } else {
        vec4 _e57 = light_color_at(address_23);
        color_2 = _e57;
        strength_1 = ((surface_22.layers == 0u) ? 0.0 : 1.0);
    }
    vec2 _e64 = position_2;
    float _e65 = height;
    vec3 toward_4 = (vec3(_e64, _e65) - vec3(surface_22.position, surface_22.height));
    float _e71 = strength_1;
    float _e72 = inverse_radius_1;
    float _e74 = color_2.w;
    float _e75 = depth_2;
    float _e76 = plain_strength(toward_4, _e72, _e74, _e75, surface_22);
    strength_1 = (_e71 * _e76);
    float _e80 = strength_1;
    uint sources = uint(((cell_visibility_1 != UNSHADOWED) && (_e80 > 0.0)));
    vec4 _e85 = color_2;
    float _e87 = strength_1;
    return Incoming(Term((_e85.xyz * _e87), toward_4), vec3(0.0), address_23, sources, 0.0, cell_visibility_1, false, false, false);
}

Incoming sight(uint address_24, Entry entry_4, uint cell_visibility_2, Surface surface_23) {
    uint _e4 = record_of(entry_4);
    PackedLight _e7 = load_light((_e4 & LIGHT_ADDRESS));
    vec2 to_viewer = (entry_4.position - surface_23.position);
    float within_4 = clamp(((1.0 - (length(to_viewer) * _e7.inverse_radius)) * _e7.half_radius), 0.0, 1.0);
    float _e19 = ease(within_4);
    float _e21 = cone(_e7.detail, to_viewer);
    float strength_4 = (surface_23.in_fog ? (_e19 * _e21) : 0.0);
    uint sources_1 = uint(((cell_visibility_2 != UNSHADOWED) && (strength_4 > 0.0)));
    return Incoming(Term(vec3(strength_4), vec3(to_viewer, 0.0)), vec3(0.0), address_24, sources_1, 0.0, cell_visibility_2, false, false, true);
}

Incoming sunlight(uint address_25, Surface surface_24) {
    float strength_2 = 0.0;
    PackedSun _e2 = load_sun(address_25);
    vec3 toward_5 = vec3((_e2.toward * _e2.slant.x), _e2.slant.y);
    float _e10 = facing(surface_24, toward_5);
    bool _e12 = is_air(surface_24);
    strength_2 = (_e12 ? _e2.glow : _e10);
    float _e15 = strength_2;
    strength_2 = (((_e2.layers & surface_24.layers) == 0u) ? 0.0 : _e15);
    bool _e24 = is_some(_e2.shadow);
    bool _e26 = has_billboards(_e2.shadow);
    float _e28 = strength_2;
    uint sources_2 = uint(((_e24 || _e26) && (_e28 > 0.0)));
    float _e34 = strength_2;
    Term term_1 = Term((_e2.color * _e34), toward_5);
    return Incoming(term_1, _e2.shadow_color, address_25, sources_2, 0.0, ALL_GROUPS, true, (_e2.glow > 0.0), false);
}

float outside_polygon(uvec2 corners_1, vec2 point_1) {
    float nearest = ENDLESS;
    bool inside_4 = false;
    vec2 a_1 = vec2(0.0);
    uint index_5 = 0u;
    bool local_10 = false;
    vec2 _e10 = point_at(corners_1.x, (corners_1.y - 1u));
    a_1 = (_e10 - point_1);
    while(true) {
        uint _e15 = index_5;
        if ((_e15 < corners_1.y)) {
        } else {
            break;
        }
        {
            uint _e19 = index_5;
            vec2 _e20 = point_at(corners_1.x, _e19);
            vec2 b_1 = (_e20 - point_1);
            vec2 _e22 = a_1;
            vec2 _e23 = a_1;
            vec2 _e25 = a_1;
            vec2 _e26 = a_1;
            vec2 _e30 = a_1;
            vec2 _e32 = a_1;
            vec2 closest = (_e22 + ((b_1 - _e23) * clamp((-(dot(_e25, (b_1 - _e26))) / (dot((b_1 - _e30), (b_1 - _e32)) + TINY)), 0.0, 1.0)));
            float _e41 = nearest;
            nearest = min(_e41, dot(closest, closest));
            bool _e44 = inside_4;
            float _e46 = a_1.y;
            if (((_e46 > 0.0) != (b_1.y > 0.0))) {
                vec2 _e55 = a_1;
                float _e56 = perp_dot(_e55, b_1);
                local_10 = ((_e56 > 0.0) == (b_1.y > 0.0));
            } else {
                local_10 = false;
            }
            bool _e64 = local_10;
            inside_4 = (_e44 != _e64);
            a_1 = b_1;
            uint _e67 = index_5;
            index_5 = (_e67 + 1u);
        }
    }
    float _e69 = nearest;
    bool _e70 = inside_4;
    return (_e70 ? 0.0 : _e69);
}

float source_weight(vec2 to_source, float spacing) {
    return (1.0 / ((dot(to_source, to_source) + (spacing * spacing)) + 1e-20));
}

Incoming general_light(uint address_26, uint cell_visibility_3, Surface surface_25) {
    float planar = 0.0;
    vec3 strength_3 = vec3(0.0);
    PackedLight _e3 = load_light(address_26);
    PackedExtras _e6 = load_extras((address_26 + LIGHT_TEXELS));
    vec2 offset_3 = (surface_25.position - _e3.position);
    float _e13 = perp_dot(_e6.axis, offset_3);
    vec2 local_27 = vec2(dot(offset_3, _e6.axis), _e13);
    vec2 to_light_5 = ((_e6.axis * clamp(local_27.x, -(_e6.half_length), _e6.half_length)) - offset_3);
    vec3 toward_6 = vec3(to_light_5, (_e3.height - surface_25.height));
    planar = dot(to_light_5, to_light_5);
    if ((_e6.polygon.y != 0u)) {
        float _e34 = outside_polygon(_e6.polygon, local_27);
        planar = _e34;
    }
    float depth_3 = (_e3.detail.depth - surface_25.depth);
    float _e39 = planar;
    float share_9 = (sqrt((_e39 + (depth_3 * depth_3))) * _e3.inverse_radius);
    if (((share_9 < 1.0) && ((_e3.detail.layers & surface_25.layers) != 0u))) {
        float _e59 = fade(_e6.falloff, _e6.curve, share_9, _e3.half_radius);
        float _e61 = cone(_e3.detail, to_light_5);
        float _e63 = facing(surface_25, toward_6);
        bool _e65 = is_air(surface_25);
        strength_3 = vec3(((_e59 * _e61) * (_e65 ? _e6.glow : _e63)));
        if ((_e6.cookie_size.x != 0u)) {
            vec3 _e73 = strength_3;
            vec3 _e74 = cookie_at(_e6, local_27);
            strength_3 = (_e73 * _e74);
        }
    }
    uint chosen = ((_e6.sources.y == 1u) ? cell_visibility_3 : ALL_GROUPS);
    vec3 _e83 = strength_3;
    vec3 _e92 = strength_3;
    return Incoming(Term((_e3.color * _e83), toward_6), _e6.shadow_color, _e6.sources.x, ((any(notEqual(_e92, vec3(0.0))) && (chosen != UNSHADOWED)) ? _e6.sources.y : 0u), ((2.0 * _e6.half_length) / float(max(_e6.sources.y, 1u))), chosen, false, (_e6.glow > 0.0), false);
}

vec3 combine(vec3 sum_1, vec3 light_2) {
    bool _e5 = uses(BRIGHTEST);
    return (_e5 ? max(sum_1, light_2) : (sum_1 + light_2));
}

void add_term(inout Total total, Term term, Surface surface_26) {
    bool local_11 = false;
    vec3 _e5 = total.diffuse;
    vec3 _e7 = combine(_e5, term.light);
    total.diffuse = _e7;
    bool _e9 = uses(DARKEST);
    if (_e9) {
        vec3 _e12 = total.darkest;
        total.darkest = min(_e12, term.light);
    }
    uint _e17 = total.count;
    total.count = (_e17 + 1u);
    bool _e20 = has(SHINE);
    if (_e20) {
        local_11 = (surface_26.receiver == FOR_SHINY);
    } else {
        local_11 = false;
    }
    bool _e27 = local_11;
    if (_e27) {
        vec3 _e30 = total.gloss;
        float _e33 = highlight(surface_26, term.toward);
        vec3 _e35 = combine(_e30, (term.light * _e33));
        total.gloss = _e35;
    }
    if ((surface_26.receiver == FOR_LIGHTMAP)) {
        float _e43 = inverse_sqrt(dot(term.toward, term.toward));
        vec3 direction = (term.toward * _e43);
        vec3 _e46 = total.red;
        total.red = (_e46 + (direction * term.light.x));
        vec3 _e52 = total.green;
        total.green = (_e52 + (direction * term.light.y));
        vec3 _e58 = total.blue;
        total.blue = (_e58 + (direction * term.light.z));
        return;
    } else {
        return;
    }
}

void darken(inout Total total_1) {
    vec3 _e2 = total_1.gloss;
    vec3 _e6 = total_1.darkest;
    vec3 _e8 = total_1.diffuse;
    vec3 _e18 = total_1.darkest;
    total_1.gloss = (_e2 * mix(vec3(1.0), clamp((vec3(1.0) + (_e6 / (_e8 + vec3(1e-30)))), vec3(0.0), vec3(1.0)), lessThan(_e18, vec3(0.0))));
    vec3 _e24 = total_1.diffuse;
    vec3 _e26 = total_1.darkest;
    total_1.diffuse = (_e24 + _e26);
    return;
}

void add_block(inout Total total_2, uint address_27, uint mask_6, Surface surface_27) {
    uint left_2 = 0u;
    left_2 = ((surface_27.layers == 0u) ? 0u : mask_6);
    while(true) {
        uint _e10 = left_2;
        if ((_e10 != 0u)) {
        } else {
            break;
        }
        {
            uint _e13 = take_bit(left_2);
            Term _e15 = plain_light((address_27 + _e13), surface_27);
            add_term(total_2, _e15, surface_27);
        }
    }
    return;
}

uint add_blocks(inout Total total_3, PatchTask head, uvec2 cell_1, Surface surface_28) {
    uint next_1 = 0u;
    uint address_28 = 0u;
    next_1 = head.link;
    if ((head.address < MANY_BLOCKS)) {
        add_block(total_3, head.address, head.count, surface_28);
    } else {
        vec2 _e12 = in_cells(surface_28.position);
        bvec2 is_far = greaterThanEqual((_e12 - vec2(cell_1)), vec2(0.5));
        address_28 = (head.address - MANY_BLOCKS);
        while(true) {
            uint _e22 = next_1;
            if ((_e22 < (head.link + head.count))) {
            } else {
                break;
            }
            {
                uint _e27 = next_1;
                uvec2 _e29 = uvec2(8u);
                uvec4 _e31 = cell_words(_e27, (cell_1 - _e29 * (cell_1 / _e29)));
                uint _e32 = address_28;
                uint _e40 = lane(_e31, (uint(is_far.x) + (2u * uint(is_far.y))));
                add_block(total_3, _e32, _e40, surface_28);
                uint _e41 = address_28;
                address_28 = (_e41 + BLOCK_SIZE);
                uint _e45 = next_1;
                next_1 = (_e45 + 1u);
            }
        }
    }
    uint _e47 = next_1;
    return _e47;
}

Incoming listed_light(uint address_29, uint cell_visibility_4, Surface surface_29) {
    Incoming incoming = Incoming(Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false, false);
    bool local_12 = false;
    bool local_13 = false;
    Entry _e3 = load_entry(address_29);
    bool _e6 = has(LIGHT_EXTRAS);
    if (_e6) {
        uint _e9 = record_of(_e3);
        local_12 = ((_e9 & HAS_EXTRAS) != 0u);
    } else {
        local_12 = false;
    }
    bool _e15 = local_12;
    if (_e15) {
        uint _e16 = record_of(_e3);
        Incoming _e19 = general_light((_e16 & LIGHT_ADDRESS), cell_visibility_4, surface_29);
        incoming = _e19;
    } else {
        bool _e21 = has(FOG);
        if (_e21) {
            uint _e24 = record_of(_e3);
            local_13 = (_e24 >= IS_VIEWER);
        } else {
            local_13 = false;
        }
        bool _e28 = local_13;
        if (_e28) {
            Incoming _e29 = sight(address_29, _e3, cell_visibility_4, surface_29);
            incoming = _e29;
        } else {
            Incoming _e30 = point_light(address_29, _e3, cell_visibility_4, surface_29);
            incoming = _e30;
        }
    }
    Incoming _e31 = incoming;
    return _e31;
}

vec4 see_source(Incoming incoming_1, Surface surface_30) {
    Lookup lookup_3 = Lookup(PackedShadow(0u, 0u, 0.0, 0u), Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0), 0u, 0.0);
    float weight_1 = 1.0;
    bool local_14 = false;
    vec3 to_source_1 = vec3(0.0);
    float open_6 = 1.0;
    bool _e6 = has(SUNS);
    if (_e6) {
        local_14 = incoming_1.is_sun;
    } else {
        local_14 = false;
    }
    bool _e11 = local_14;
    if (_e11) {
        PackedSun _e13 = load_sun(incoming_1.source);
        Lookup _e14 = look_up_sun(_e13, surface_30);
        lookup_3 = _e14;
    } else {
        PackedSource _e16 = load_source(incoming_1.source);
        to_source_1 = incoming_1.term.toward;
        bool _e21 = has(524544u);
        if (_e21) {
            float _e26 = to_source_1.z;
            to_source_1 = vec3((_e16.position - surface_30.position), _e26);
        }
        bool _e29 = has(LIGHT_EXTRAS);
        if (_e29) {
            vec3 _e30 = to_source_1;
            float _e33 = source_weight(_e30.xy, incoming_1.spacing);
            weight_1 = _e33;
        }
        vec3 _e35 = to_source_1;
        Lookup _e36 = look_up_light(_e16.shadow, _e35, surface_30);
        lookup_3 = _e36;
    }
    bool _e40 = has(SILHOUETTES);
    if (_e40) {
        Lookup _e41 = lookup_3;
        float _e42 = past_silhouettes(_e41, surface_30);
        open_6 = _e42;
    }
    Lookup _e43 = lookup_3;
    vec3 _e45 = walk_shadow(_e43, incoming_1.cell_visibility, surface_30);
    float _e46 = open_6;
    float _e50 = weight_1;
    return (vec4((_e45 * _e46), 1.0) * _e50);
}

void fetch_codes(inout Cursor cursor) {
    uint _e2 = cursor.texel;
    uint _e10 = cursor.texel;
    uint row_1 = ((((_e2 & 536870911u) / DATA_WIDTH) * TILE_SIDE) | (_e10 >> 29u));
    uint _e17 = cursor.texel;
    uvec4 _e22 = texelFetch(light2d_cells, ivec2(uvec2((_e17 - DATA_WIDTH * (_e17 / DATA_WIDTH)), row_1)), 0);
    cursor.codes = _e22;
    uint _e24 = cursor.texel;
    cursor.texel = (_e24 + TILE_SIDE);
    uint _e28 = cursor.address;
    cursor.address = (_e28 + 8u);
    return;
}

bool is_fogged(Total total_4, Surface surface_31) {
    bool _e3 = has(FOG);
    return ((_e3 && surface_31.in_fog) && (total_4.seen == 0.0));
}

void add_shadowed(inout Total total_5, PatchTask head_1, uint first_patch, uvec2 within_2, Surface surface_32) {
    Cursor cursor_1 = Cursor(uvec4(0u), 0u, 0u, 0u);
    uint suns_begun = 0u;
    Incoming incoming_2 = Incoming(Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false, false);
    vec4 seen_1 = vec4(0.0);
    bool for_air = false;
    Surface receiver = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    vec3 light_3 = vec3(0.0);
    bool _e6 = has(265u);
    bool _e11 = has(OCCLUDER_DETAIL);
    bool is_darkened = ((surface_32.shadow_layers == ALL_LAYERS) && (!(_e11) || (surface_32.height <= 0.0)));
    uint least = ((is_darkened ? COLORED_UMBRA : UMBRA) << 2u);
    uint end = (head_1.address & 2147483647u);
    uint texel_9 = (((first_patch * TILE_SIDE) + within_2.x) + (within_2.y << 29u));
    bool _e41 = has(FOG);
    cursor_1 = Cursor(uvec4(0u), (end - (2u * (_e41 ? (head_1.classified & CLASSIFIED_COUNT) : head_1.classified))), end, texel_9);
    bool _e48 = has(FOG);
    if ((_e48 && ((head_1.classified >> 24u) != MANY_VIEWERS))) {
        uint _e57 = cursor_1.address;
        cursor_1.end = (_e57 + (8u * (head_1.classified >> 24u)));
    }
    while(true) {
        bool _e73 = has(FOG);
        if (_e73) {
            uint _e76 = cursor_1.end;
            Total _e77 = total_5;
            bool _e78 = is_fogged(_e77, surface_32);
            cursor_1.end = (_e78 ? _e76 : end);
        }
        while(true) {
            bool _e81 = has(SHADOWS);
            uint _e84 = cursor_1.codes.x;
            uint _e88 = cursor_1.address;
            uint _e90 = cursor_1.end;
            if (((_e81 && (_e84 < least)) && (_e88 < _e90))) {
            } else {
                break;
            }
            {
                fetch_codes(cursor_1);
            }
        }
        bool _e94 = has(SHADOWS);
        uint _e99 = cursor_1.codes.x;
        uint _e103 = cursor_1.address;
        uint _e105 = cursor_1.end;
        if ((((_e6 && !(_e94)) && (_e99 < least)) && (_e103 < _e105))) {
            fetch_codes(cursor_1);
            continue;
        }
        uint _e110 = cursor_1.codes.x;
        if ((_e110 < least)) {
            Total _e112 = total_5;
            bool _e113 = is_fogged(_e112, surface_32);
            bool _e115 = has(SUNS);
            uint _e118 = suns_begun;
            uint _e121 = light2d_view.sun_count;
            if (((_e113 || !(_e115)) || (_e118 >= _e121))) {
                break;
            }
            cursor_1.codes.x = least;
            uint _e127 = suns_begun;
            suns_begun = (_e127 + 1u);
        }
        receiver = surface_32;
        bool _e131 = has(GLOW);
        bool _e132 = for_air;
        if ((_e131 && _e132)) {
            Surface _e135 = air_over(surface_32.position);
            receiver = _e135;
        }
        bool _e137 = has(LIGHT_EXTRAS);
        uint _e140 = incoming_2.source_count;
        if ((!(_e137) || (_e140 == 0u))) {
            bool _e145 = has(SUNS);
            uint _e147 = suns_begun;
            if ((_e145 && (!(_e6) || (_e147 != 0u)))) {
                uint _e154 = light2d_view.suns;
                uint _e155 = suns_begun;
                Surface _e161 = receiver;
                Incoming _e162 = sunlight((_e154 + ((_e155 - 1u) * SUN_TEXELS)), _e161);
                incoming_2 = _e162;
            } else {
                uint code = cursor_1.codes.x;
                uint _e167 = cursor_1.address;
                Surface _e177 = receiver;
                Incoming _e178 = listed_light(((_e167 - 8u) + (2u * (code & 3u))), (code >> 2u), _e177);
                incoming_2 = _e178;
            }
            seen_1 = vec4(0.0);
        }
        vec3 _e182 = incoming_2.term.light;
        light_3 = _e182;
        bool _e185 = has(SHADOWS);
        uint _e187 = incoming_2.source_count;
        if ((_e185 && (_e187 != 0u))) {
            uint _e192 = receiver.shadow_layers;
            bool _e196 = has(FOG);
            bool _e198 = incoming_2.is_viewer;
            receiver.shadow_layers = (_e192 | ((_e196 && _e198) ? ALL_LAYERS : 0u));
            Incoming _e202 = incoming_2;
            Surface _e203 = receiver;
            vec4 _e204 = see_source(_e202, _e203);
            bool _e206 = has(LIGHT_EXTRAS);
            if (_e206) {
                vec4 _e207 = seen_1;
                seen_1 = (_e207 + _e204);
                uint _e210 = incoming_2.source;
                incoming_2.source = (_e210 + SOURCE_TEXELS);
                uint _e215 = incoming_2.source_count;
                incoming_2.source_count = (_e215 - 1u);
                vec3 _e217 = light_3;
                vec3 _e219 = incoming_2.shadow_color;
                vec4 _e222 = seen_1;
                float _e225 = seen_1.w;
                light_3 = (_e217 * mix(_e219, vec3(1.0), (_e222.xyz / vec3(_e225))));
            } else {
                vec3 _e230 = light_3;
                light_3 = (_e230 * _e204.xyz);
            }
        }
        uint _e234 = incoming_2.source_count;
        bool _e236 = has(SHADOWS);
        bool _e238 = has(LIGHT_EXTRAS);
        incoming_2.source_count = (_e234 * uint((_e236 && _e238)));
        uint _e243 = incoming_2.source_count;
        if ((_e243 == 0u)) {
            bool _e247 = has(GLOW);
            bool _e248 = for_air;
            if ((_e247 && _e248)) {
                vec3 _e252 = total_5.glow;
                vec3 _e253 = light_3;
                vec3 _e254 = combine(_e252, _e253);
                total_5.glow = _e254;
            } else {
                bool _e256 = has(FOG);
                bool _e258 = incoming_2.is_viewer;
                if ((_e256 && _e258)) {
                    float _e262 = total_5.seen;
                    float _e264 = light_3.x;
                    total_5.seen = max(_e262, _e264);
                } else {
                    vec3 _e266 = light_3;
                    vec3 _e269 = incoming_2.term.toward;
                    add_term(total_5, Term(_e266, _e269), surface_32);
                }
            }
            bool _e272 = has(GLOW);
            bool _e276 = incoming_2.glows;
            bool _e278 = for_air;
            for_air = (((_e272 && surface_32.in_glow) && _e276) && !(_e278));
            bool _e281 = for_air;
            if (!(_e281)) {
                uvec4 _e285 = cursor_1.codes;
                cursor_1.codes = uvec4(_e285.yzw, 0u);
            }
        }
    }
    return;
}

bool is_cut_short() {
    uint bits_1 = 1u;
    uint _e3 = light2d_view.revision;
    uint bound = (3u + (_e3 & 1u));
    while(true) {
        uint _e9 = bits_1;
        if ((_e9 < bound)) {
        } else {
            break;
        }
        {
            uint _e11 = bits_1;
            bits_1 = (_e11 << 1u);
        }
    }
    uint _e14 = bits_1;
    return (_e14 == 2u);
}

Total total_light(Surface surface_33) {
    Total total_6 = Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0u);
    Surface for_blocks = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_15 = false;
    bool _e7 = has(GLOW);
    bool _e12 = has(FOG);
    if ((((surface_33.layers != 0u) || (_e7 && surface_33.in_glow)) || (_e12 && surface_33.in_fog))) {
        uvec2 _e17 = cell_at(surface_33.position);
        uvec2 _e19 = uvec2(8u);
        uvec2 within_5 = (_e17 - _e19 * (_e17 / _e19));
        uint _e21 = tile_of(_e17);
        uvec4 _e22 = cell_words(_e21, within_5);
        PatchTask _e23 = unpack_patch_task(_e22);
        for_blocks = surface_33;
        bool _e29 = has(FOG);
        for_blocks.layers = (_e29 ? 0u : surface_33.layers);
        Surface _e31 = for_blocks;
        uint _e32 = add_blocks(total_6, _e23, _e17, _e31);
        bool _e34 = has(131337u);
        if (_e34) {
            add_shadowed(total_6, _e23, _e32, within_5, surface_33);
        }
        bool _e36 = has(FOG);
        Total _e37 = total_6;
        bool _e38 = is_fogged(_e37, surface_33);
        if (((_e36 && !(_e38)) && (_e23.count != 0u))) {
            uint _e45 = add_blocks(total_6, _e23, _e17, surface_33);
        }
    }
    bool _e47 = has(DARKEST);
    if (_e47) {
        darken(total_6);
    }
    bool _e49 = has(264u);
    if (_e49) {
        bool _e52 = is_cut_short();
        local_15 = _e52;
    } else {
        local_15 = false;
    }
    bool _e54 = local_15;
    if (_e54) {
        total_6.diffuse = vec3(1000.0, -1000.0, 1000.0);
    }
    Total _e60 = total_6;
    return _e60;
}

bool is_mapped(Surface surface_34) {
    bool _e2 = uses(LIGHTMAP);
    return ((((((((_e2 && (surface_34.layers == 1u)) && (surface_34.shadow_layers == ALL_LAYERS)) && (surface_34.owner == 0u)) && (surface_34.height == 0.0)) && (surface_34.depth == 0.0)) && (surface_34.wrap == 0.0)) && !(surface_34.lid)) && (surface_34.receiver == FOR_MATTE));
}

vec4 on_same_side(uint index_6, vec2 place_2) {
    uint _e4 = light2d_view.walls;
    uvec4 _e6 = words((_e4 + index_6));
    vec4 wall = uintBitsToFloat(_e6);
    vec4 corners_3 = (vec4((dot(wall.xy, floor(place_2)) + wall.z)) + vec4(0.0, wall.xy, (wall.x + wall.y)));
    return vec4(greaterThan((((dot(wall.xy, place_2) + wall.z) < 0.0) ? -(corners_3) : corners_3), vec4(0.015625)));
}

vec4 open_corners(vec2 place_3) {
    vec4 open_7 = vec4(1.0);
    float _e6 = light2d_view.lightmap_size.x;
    uint square_2 = ((uint(place_3.y) * uint(_e6)) + uint(place_3.x));
    uint _e14 = light2d_view.walls;
    uvec4 _e20 = words(((_e14 - 1u) - (square_2 / 64u)));
    uvec2 run = (((square_2 & 32u) == 0u) ? _e20.xy : _e20.zw);
    uint bit = (1u << (square_2 - 32u * (square_2 / 32u)));
    if (((run.x & bit) != 0u)) {
        float _e48 = count_ones(uvec4((run.x & (bit - 1u)), 0u, 0u, 0u));
        uint word_3 = (run.y + uint(_e48));
        uvec4 _e53 = words((word_3 / 4u));
        uint _e56 = lane(_e53, (word_3 - 4u * (word_3 / 4u)));
        vec4 _e59 = on_same_side((_e56 & 65535u), place_3);
        vec4 _e62 = on_same_side((_e56 >> 16u), place_3);
        open_7 = (_e59 * _e62);
    }
    vec4 _e64 = open_7;
    return _e64;
}

vec3 unpack_three(uint word_2) {
    return vec3(ivec3(((uvec3(word_2) << uvec3(0u, 10u, 20u)) & uvec3(4290772992u))));
}

vec3 mapped_texel(uvec2 place_4, Surface surface_35) {
    uvec4 texel_10 = texelFetch(light2d_lightmap, ivec2(place_4), 0);
    uvec4 exponent = ((texel_10 & uvec4(3u)) << uvec4(23u, 25u, 27u, 29u));
    float unit_1 = uintBitsToFloat((((exponent.x | exponent.y) | exponent.z) | exponent.w));
    vec3 _e23 = unpack_three(texel_10.w);
    vec3 _e25 = unpack_three(texel_10.x);
    vec3 _e27 = unpack_three(texel_10.y);
    vec3 _e29 = unpack_three(texel_10.z);
    mat3x3 directions = mat3x3(_e25, _e27, _e29);
    vec3 faced = clamp((surface_35.normal * directions), min(_e23, vec3(0.0)), max(_e23, vec3(0.0)));
    return ((surface_35.has_normal ? faced : _e23) * unit_1);
}

vec4 mapped_light(Surface surface_36) {
    vec4 weights = vec4(0.0);
    vec2 _e2 = lightmap_place(surface_36.position);
    vec2 _e6 = light2d_view.lightmap_size;
    vec2 place_10 = clamp(_e2, vec2(0.0), (_e6 - vec2(1.001)));
    uvec2 low_2 = uvec2(place_10);
    vec4 shares_2 = vec4((place_10 - vec2(low_2)), (vec2(1.0) - (place_10 - vec2(low_2))));
    weights = ((shares_2.zxzx * shares_2.wwyy) + vec4(1e-6));
    bool _e28 = uses(SHADOWS);
    if (_e28) {
        vec4 _e29 = weights;
        vec4 _e30 = open_corners(place_10);
        weights = (_e29 * _e30);
    }
    vec3 _e32 = mapped_texel(low_2, surface_36);
    float _e34 = weights.x;
    vec3 _e40 = mapped_texel((low_2 + uvec2(1u, 0u)), surface_36);
    float _e42 = weights.y;
    vec3 _e49 = mapped_texel((low_2 + uvec2(0u, 1u)), surface_36);
    float _e51 = weights.z;
    vec3 _e57 = mapped_texel((low_2 + uvec2(1u)), surface_36);
    float _e59 = weights.w;
    vec3 sum_4 = ((((_e32 * _e34) + (_e40 * _e42)) + (_e49 * _e51)) + (_e57 * _e59));
    vec4 _e62 = weights;
    return vec4(sum_4, dot(_e62, vec4(1.0)));
}

float noise(vec2 pixel_1) {
    uint bits_2 = ((uint(pixel_1.x) * 3242174889u) + (uint(pixel_1.y) * 2447445414u));
    return (((float((bits_2 >> 8u)) / 16777216.0) - 0.5) * 0.0036862744);
}

vec3 for_target(vec3 rgb_4, vec2 pixel_2) {
    vec3 color_3 = vec3(0.0);
    uint left_3 = 0u;
    bool local_16 = false;
    uint conversions_2 = light2d_view.output_conversions;
    color_3 = (((conversions_2 & CLAMP) != 0u) ? clamp(rgb_4, vec3(0.0), vec3(1.0)) : rgb_4);
    left_3 = conversions_2;
    bool _e14 = has(LOOK);
    if (_e14) {
        local_16 = ((conversions_2 & DITHER) != 0u);
    } else {
        local_16 = false;
    }
    bool _e22 = local_16;
    if (_e22) {
        vec3 _e23 = color_3;
        vec3 _e26 = transfer(_e23, (conversions_2 & ENCODE));
        float _e27 = noise(pixel_2);
        color_3 = clamp((_e26 + vec3(_e27)), vec3(0.0), vec3(1.0));
        left_3 = (conversions_2 & DECODE);
    }
    vec3 _e33 = color_3;
    uint _e34 = left_3;
    vec3 _e35 = transfer(_e33, _e34);
    return _e35;
}

vec2 snap(vec2 ground_3) {
    vec2 snapped = vec2(0.0);
    bool local_17 = false;
    snapped = ground_3;
    bool _e3 = has(LOOK);
    if (_e3) {
        float _e9 = light2d_view.look.pixel_size;
        local_17 = (_e9 != 0.0);
    } else {
        local_17 = false;
    }
    bool _e13 = local_17;
    if (_e13) {
        vec2 _e17 = light2d_view.look.grid_phase;
        float _e22 = light2d_view.look.pixel_size;
        vec2 square_3 = floor((((ground_3 + _e17) / vec2(_e22)) + vec2(0.0009765625)));
        float _e35 = light2d_view.look.pixel_size;
        vec2 _e40 = light2d_view.look.grid_phase;
        snapped = (((square_3 + vec2(0.5)) * _e35) - _e40);
    }
    vec2 _e42 = snapped;
    return _e42;
}

vec3 band(vec3 light_4) {
    float factor = 1.0;
    bool local_18 = false;
    bool local_19 = false;
    float level_5 = max(abs(light_4.x), max(abs(light_4.y), abs(light_4.z)));
    bool _e12 = has(LOOK);
    if (_e12) {
        float _e18 = light2d_view.look.bands;
        local_18 = (_e18 != 0.0);
    } else {
        local_18 = false;
    }
    bool _e22 = local_18;
    if (_e22) {
        local_19 = (level_5 >= 1e-12);
    } else {
        local_19 = false;
    }
    bool _e28 = local_19;
    if (_e28) {
        float _e32 = light2d_view.look.gamma;
        float _e39 = light2d_view.look.bands;
        float _e47 = light2d_view.look.bands;
        float stair = (floor(((pow(level_5, (1.0 / _e32)) * _e39) + 0.5)) / _e47);
        float _e54 = light2d_view.look.gamma;
        factor = (pow(max(stair, TINY), _e54) / level_5);
    }
    float _e57 = factor;
    return (light_4 * _e57);
}

vec3 develop(vec3 rgb_5, bool for_bloom) {
    vec3 developed = vec3(0.0);
    bool local_20 = false;
    float _e5 = light2d_view.look.gain;
    bool _e7 = has(LOOK);
    developed = (rgb_5 * (_e7 ? _e5 : 1.0));
    bool _e13 = has(LOOK);
    if ((_e13 && !(for_bloom))) {
        vec3 _e16 = developed;
        vec3 x_4 = clamp(_e16, vec3(0.0), vec3(1000000.0));
        float peak = max(x_4.x, max(x_4.y, x_4.z));
        uint _e29 = light2d_view.look.tone_map;
        if ((_e29 == NEUTRAL)) {
            local_20 = (peak > 0.8);
        } else {
            local_20 = false;
        }
        bool _e37 = local_20;
        if (_e37) {
            float eased = (1.0 - (0.04 / (peak - 0.6)));
            float hue_left = (1.0 / (1.0 + (0.15 * (peak - eased))));
            developed = (mix(vec3(1.0), (x_4 / vec3(peak)), hue_left) * eased);
        } else {
            uint _e60 = light2d_view.look.tone_map;
            if ((_e60 == REINHARD)) {
                developed = (x_4 / (vec3(1.0) + x_4));
            } else {
                uint _e70 = light2d_view.look.tone_map;
                if ((_e70 == FILMIC)) {
                    developed = clamp(((x_4 * ((2.51 * x_4) + vec3(0.03))) / ((x_4 * ((2.43 * x_4) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
                }
            }
        }
    }
    vec3 _e90 = developed;
    return _e90;
}

vec3 shown(vec3 srgb) {
    vec3 _e1 = srgb_to_linear(srgb);
    float _e5 = light2d_view.look.gamma;
    return ((_e5 == 1.0) ? srgb : _e1);
}

vec3 heat(uint count) {
    float t_1 = (0.5 * log2(max(float(count), 0.25)));
    float white = clamp((t_1 - 3.0), 0.0, 1.0);
    return (clamp(vec3((t_1 - 1.0), min(t_1, (3.0 - t_1)), (1.0 - abs(t_1))), vec3(0.0), vec3(1.0)) + vec3(0.0, white, white));
}

Surface on_ground(Surface drawn_4) {
    Surface surface_37 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    surface_37 = drawn_4;
    bool _e3 = has(FORESHORTENING);
    if (_e3) {
        float _e6 = surface_37.position.y;
        float _e9 = light2d_view.stretch;
        surface_37.position.y = (_e6 * _e9);
    }
    Surface _e11 = surface_37;
    return _e11;
}

Total light_on(Surface drawn_5) {
    Surface unmapped = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    vec3 mapped = vec3(0.0);
    Total total_7 = Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0u);
    Surface _e1 = on_ground(drawn_5);
    unmapped = _e1;
    bool _e5 = is_mapped(_e1);
    if (_e5) {
        vec4 _e6 = mapped_light(_e1);
        mapped = (_e6.xyz / vec3(max(_e6.w, 1e-7)));
        unmapped.layers = uint((_e6.w == 0.0));
    }
    Surface _e18 = unmapped;
    Total _e19 = total_light(_e18);
    total_7 = _e19;
    vec3 _e22 = total_7.diffuse;
    vec3 _e23 = mapped;
    total_7.diffuse = (_e22 + _e23);
    Total _e25 = total_7;
    return _e25;
}

vec3 glow_over(Total total_8) {
    vec3 _e3 = band(total_8.glow);
    bool _e7 = has(GLOW);
    return (_e7 ? max(_e3, vec3(0.0)) : vec3(0.0));
}

vec3 shade(SurfaceColors colors, Surface surface_38, Total total_9, bool is_factor, bool for_bloom_1) {
    vec3 rgb_6 = vec3(0.0);
    bool local_21 = false;
    vec3 _e6 = baked_light(surface_38);
    vec3 _e8 = band((total_9.diffuse + _e6));
    Surface _e13 = on_ground(surface_38);
    vec3 _e14 = bounce_light(_e13);
    vec3 light_6 = (max((surface_38.ambient + _e8), vec3(0.0)) + _e14);
    uint _e20 = light2d_view.look.inspect;
    bool _e22 = has(LOOK);
    uint inspect = (_e22 ? _e20 : 0u);
    rgb_6 = (colors.albedo * light_6);
    bool _e28 = has(SHINE);
    if (_e28) {
        vec3 _e29 = rgb_6;
        vec3 _e32 = band(total_9.gloss);
        rgb_6 = (_e29 + ((colors.specular * _e32) + colors.emissive));
    }
    vec3 _e37 = rgb_6;
    rgb_6 = ((inspect == SHOW_LIGHT) ? light_6 : _e37);
    if (!((inspect == SHOW_NORMALS))) {
        local_21 = (inspect == SHOW_COUNT);
    } else {
        local_21 = true;
    }
    bool _e49 = local_21;
    if (_e49) {
        vec3 normal_4 = (vec3(0.5) + ((surface_38.has_normal ? 0.5 : 0.0) * surface_38.normal));
        vec3 _e60 = heat(total_9.count);
        vec3 _e64 = shown(((inspect == SHOW_NORMALS) ? normal_4 : _e60));
        rgb_6 = _e64;
    } else {
        if (!(is_factor)) {
            vec3 _e66 = rgb_6;
            vec3 _e67 = glow_over(total_9);
            vec3 _e69 = develop((_e66 + _e67), for_bloom_1);
            rgb_6 = _e69;
        }
    }
    vec3 _e70 = rgb_6;
    return _e70;
}

vec3 spline(float within_3) {
    vec2 ends_4 = ((0.5 * vec2((1.0 - within_3), within_3)) * vec2((1.0 - within_3), within_3));
    return vec3(ends_4.x, ((1.0 - ends_4.x) - ends_4.y), ends_4.y);
}

float seen_before(PackedFog fog, Surface surface_39) {
    vec2 place_5 = vec2(0.0);
    float known = 0.0;
    place_5 = ((surface_39.position * fog.cells_per_unit) + fog.offset);
    vec2 _e8 = place_5;
    place_5 = clamp((_e8 - vec2(1.0)), vec2(0.0), (vec2(((2u * fog.last) + uvec2(1u))) + vec2(0.999)));
    vec2 _e24 = place_5;
    uvec2 first_2 = min(uvec2(_e24), ((2u * fog.last) + uvec2(1u)));
    uvec4 _e47 = words(((fog.memory + ((first_2.y / 2u) * (fog.last.x + 1u))) + (first_2.x / 2u)));
    uint _e50 = first_2.y;
    uint _e57 = first_2.x;
    uvec3 rows_1 = ((((_e50 - 2u * (_e50 / 2u)) == 1u) ? _e47.yzw : _e47.xyz) >> uvec3((8u * (_e57 - 2u * (_e57 / 2u)))));
    known = float(all(equal((rows_1 & uvec3(16777215u)), uvec3(16777215u))));
    float _e72 = known;
    if (((_e72 == 0.0) && any(notEqual((rows_1 & uvec3(16777215u)), uvec3(0u))))) {
        mat3x3 columns_1 = mat3x3(vec3((rows_1 & uvec3(255u))), vec3(((rows_1 >> uvec3(8u)) & uvec3(255u))), vec3(((rows_1 >> uvec3(16u)) & uvec3(255u))));
        vec2 _e101 = place_5;
        vec2 within_6 = (_e101 - vec2(first_2));
        vec3 _e105 = spline(within_6.x);
        vec3 _e108 = spline(within_6.y);
        float mean_2 = (dot((columns_1 * _e105), _e108) / 255.0);
        known = clamp((((surface_39.height > 0.0) && !(surface_39.lid)) ? (8.0 * mean_2) : ((2.0 * mean_2) - 1.0)), 0.0, 1.0);
    }
    float _e126 = known;
    return _e126;
}

vec3 fogged(vec3 lit_rgb, vec3 albedo, Surface surface_40, float seen_2) {
    vec3 rgb_7 = vec3(0.0);
    rgb_7 = lit_rgb;
    if ((seen_2 < 1.0)) {
        float _e11 = light2d_view.fog.unseen.w;
        PackedFog _e14 = light2d_view.fog;
        float _e15 = seen_before(_e14, surface_40);
        float covered = (_e11 * (1.0 - _e15));
        vec3 _e22 = light2d_view.fog.remembered;
        vec4 _e27 = light2d_view.fog.unseen;
        rgb_7 = mix(mix((albedo * _e22), _e27.xyz, covered), lit_rgb, seen_2);
    }
    vec3 _e31 = rgb_7;
    return _e31;
}

bool fades_in_fog(uint flags_3) {
    bool _e2 = has_flag(flags_3, 4325376u);
    bool _e4 = has_flag(flags_3, ADDS);
    return (_e2 || _e4);
}

bool is_set(Fragment fragment_1, uint flag_1) {
    bool _e3 = has_flag(fragment_1.flags, flag_1);
    return _e3;
}

uint slot_of(uint map, Fragment fragment_2) {
    uint slot = 0u;
    slot = map;
    bool _e4 = uses(ATLASES);
    if (_e4) {
        PackedMaterial _e6 = load_material(fragment_2.material);
        slot = ((_e6.slots >> (4u * map)) & 15u);
    }
    uint _e13 = slot;
    return _e13;
}

vec4 read_color(uint slot_1, vec2 uv_2, float level) {
    vec4 texel_4 = vec4(0.0);
    if ((slot_1 == COLOR_MAP)) {
        vec4 _e8 = textureLod(light2d_color_map, vec2(uv_2), level);
        texel_4 = _e8;
    } else {
        if ((slot_1 == SPECULAR_MAP)) {
            vec4 _e13 = textureLod(light2d_specular_map, vec2(uv_2), level);
            texel_4 = _e13;
        } else {
            bool _e17 = has(ATLASES);
            if (((slot_1 == EMISSIVE_MAP) || !(_e17))) {
                vec4 _e22 = textureLod(light2d_emissive_map, vec2(uv_2), level);
                texel_4 = _e22;
            } else {
                if ((slot_1 == 5u)) {
                    vec4 _e27 = textureLod(light2d_fourth_color_map, vec2(uv_2), level);
                    texel_4 = _e27;
                } else {
                    vec4 _e30 = textureLod(light2d_fifth_color_map, vec2(uv_2), level);
                    texel_4 = _e30;
                }
            }
        }
    }
    vec4 _e31 = texel_4;
    return _e31;
}

vec4 read_data(uint slot_2, vec2 uv_3, float level_1) {
    vec4 texel_5 = vec4(0.0);
    if ((slot_2 == NORMAL_MAP)) {
        vec4 _e8 = textureLod(light2d_normal_map, vec2(uv_3), level_1);
        texel_5 = _e8;
    } else {
        if ((slot_2 == HEIGHT_MAP)) {
            vec4 _e13 = textureLod(light2d_height_map, vec2(uv_3), level_1);
            texel_5 = _e13;
        } else {
            if ((slot_2 == 7u)) {
                vec4 _e18 = textureLod(light2d_third_data_map, vec2(uv_3), level_1);
                texel_5 = _e18;
            } else {
                if ((slot_2 == 8u)) {
                    vec4 _e23 = textureLod(light2d_fourth_data_map, vec2(uv_3), level_1);
                    texel_5 = _e23;
                } else {
                    vec4 _e26 = textureLod(light2d_fifth_data_map, vec2(uv_3), level_1);
                    texel_5 = _e26;
                }
            }
        }
    }
    vec4 _e27 = texel_5;
    return _e27;
}

vec2 wrapped(Fragment fragment_3, vec2 uv_4) {
    vec2 inside_5 = vec2(0.0);
    bool local_22 = false;
    inside_5 = uv_4;
    bool _e4 = has(REPEAT);
    if (_e4) {
        bool _e8 = is_set(fragment_3, REPEATS);
        local_22 = _e8;
    } else {
        local_22 = false;
    }
    bool _e10 = local_22;
    if (_e10) {
        vec2 extent = (fragment_3.region.zw - fragment_3.region.xy);
        vec2 _e16 = inside_5;
        inside_5 = (_e16 - (floor(((uv_4 - fragment_3.region.xy) / extent)) * extent));
    }
    vec2 _e24 = inside_5;
    return _e24;
}

MapPlace map_place(uint map_1, Fragment fragment_4, vec2 size_2, vec4 uv_steps_1) {
    float level_2 = 0.0;
    float inset = 0.5;
    vec2 uv_5 = vec2(0.0);
    bool is_at_seam = false;
    bool _e9 = has(MIPMAPS);
    if (_e9) {
        PackedMaterial _e11 = load_material(fragment_4.material);
        uint coarsest = ((_e11.coarsest_levels >> (4u * map_1)) & 15u);
        vec2 across_1 = (uv_steps_1.xy * size_2);
        vec2 down = (uv_steps_1.zw * size_2);
        level_2 = min((0.5 * log2(max(max(dot(across_1, across_1), dot(down, down)), 1.0))), float(coarsest));
        float _e32 = level_2;
        inset = ((coarsest == ANY_LEVEL) ? 0.5 : (0.5 * exp2(ceil((_e32 - 0.001953125)))));
    }
    vec2 _e44 = wrapped(fragment_4, fragment_4.uv);
    uv_5 = _e44;
    bool _e49 = has(REGIONS);
    if (_e49) {
        vec2 _e50 = uv_5;
        vec2 _e52 = uv_5;
        bool _e59 = is_set(fragment_4, NEAREST);
        vec2 place_11 = (_e59 ? (floor((_e52 * size_2)) + vec2(0.5)) : (_e50 * size_2));
        float _e64 = inset;
        float _e71 = inset;
        vec2 inside_7 = min(max(place_11, ((fragment_4.region.xy * size_2) + vec2(_e64))), ((fragment_4.region.zw * size_2) - vec2(_e71)));
        bool _e76 = has(REPEAT);
        bool _e78 = is_set(fragment_4, REPEATS);
        bool _e81 = is_set(fragment_4, NEAREST);
        float _e87 = level_2;
        is_at_seam = (((((_e76 && _e78) && !(_e81)) && (map_1 != HEIGHT_MAP)) && (_e87 == 0.0)) && any(notEqual(inside_7, place_11)));
        vec2 _e95 = uv_5;
        bool _e96 = is_at_seam;
        uv_5 = (_e96 ? _e95 : (inside_7 / size_2));
    }
    vec2 _e98 = uv_5;
    float _e99 = level_2;
    bool _e100 = is_at_seam;
    return MapPlace(_e98, _e99, _e100);
}

vec4 filter_normals(Fragment fragment_5, uint slot_3, vec2 uv_6) {
    vec4 sum_2 = vec4(0.0);
    uint corner_2 = 0u;
    vec2 size_5 = fragment_5.normal_map_size;
    vec2 place_12 = (roundEven((((uv_6 * size_5) - vec2(0.5)) * 256.0)) / vec2(256.0));
    corner_2 = (all(equal(fract(place_12), vec2(0.0))) ? 1u : 4u);
    while(true) {
        uint _e24 = corner_2;
        if ((_e24 != 0u)) {
        } else {
            break;
        }
        {
            uint _e28 = corner_2;
            corner_2 = (_e28 - 1u);
            uint _e30 = corner_2;
            uint _e35 = corner_2;
            bvec2 is_far_1 = bvec2(((_e30 - 2u * (_e30 / 2u)) == 1u), (_e35 >= 2u));
            vec2 _e46 = wrapped(fragment_5, (((floor(place_12) + vec2(is_far_1)) + vec2(0.5)) / size_5));
            vec4 _e48 = read_data(slot_3, _e46, 0.0);
            vec2 weights_2 = mix((vec2(1.0) - fract(place_12)), fract(place_12), is_far_1);
            vec4 _e55 = sum_2;
            bool _e62 = is_hole(_e48);
            sum_2 = (_e55 + (vec4(_e48.xyz, 1.0) * (_e62 ? 0.0 : (weights_2.x * weights_2.y))));
        }
    }
    vec4 _e67 = sum_2;
    float _e70 = sum_2.w;
    float _e76 = sum_2.w;
    return vec4((_e67.xyz / vec3((_e70 + TINY))), _e76);
}

vec4 normal_texel(Fragment fragment_6, vec4 uv_steps_2) {
    vec4 found = vec4(0.0);
    MapPlace _e4 = map_place(NORMAL_MAP, fragment_6, fragment_6.normal_map_size, uv_steps_2);
    uint _e6 = slot_of(NORMAL_MAP, fragment_6);
    vec4 _e9 = read_data(_e6, _e4.uv, _e4.level);
    found = vec4(_e9.xyz, 1.0);
    bool _e15 = is_set(fragment_6, NORMAL_HOLES);
    if ((((_e15 && (_e9.w < 1.0)) && (_e4.level < 1.0)) || _e4.is_at_seam)) {
        vec4 _e27 = filter_normals(fragment_6, _e6, _e4.uv);
        found = _e27;
    }
    vec4 _e28 = found;
    float _e31 = found.w;
    bool _e33 = is_set(fragment_6, MASKED_NORMALS);
    return vec4(_e28.xyz, ((_e33 && (_e9.w < 0.5)) ? 0.0 : _e31));
}

HeightTexel height_texel(Fragment fragment_7, vec2 size_3, vec4 uv_steps_3, vec2 drawn_6) {
    vec2 _e5 = wrapped(fragment_7, fragment_7.uv);
    vec2 place_13 = (_e5 * size_3);
    vec2 nearest_1 = (floor(place_13) + vec2(0.5));
    vec2 middle_2 = min(max(nearest_1, ((fragment_7.region.xy * size_3) + vec2(0.5))), ((fragment_7.region.zw * size_3) - vec2(0.5)));
    vec4 steps = (uv_steps_3 * size_3.xyxy);
    float _e29 = perp_dot(steps.xy, steps.zw);
    vec4 in_pixels = (vec4(steps.w, -(steps.y), -(steps.z), steps.x) * ((_e29 == 0.0) ? 0.0 : (1.0 / _e29)));
    vec4 _e46 = light2d_view.to_ground;
    vec2 _e48 = transform(in_pixels, (middle_2 - place_13));
    vec2 _e49 = transform(_e46, _e48);
    uint _e51 = slot_of(HEIGHT_MAP, fragment_7);
    vec4 _e54 = read_data(_e51, (middle_2 / size_3), 0.0);
    vec2 value = _e54.xy;
    vec4 _e58 = light2d_view.to_ground;
    vec2 _e60 = transform(_e58, in_pixels.xy);
    return HeightTexel(value, _e49, length(_e60), (drawn_6.y + _e49.y));
}

vec4 converted(uint slot_4, vec2 uv_7, float level_3, uint conversions_1) {
    vec4 texel_6 = vec4(0.0);
    vec2 upper = vec2(uv_7.x, (((conversions_1 & SEPARATE) != 0u) ? (0.5 * uv_7.y) : uv_7.y));
    vec4 _e15 = read_color(slot_4, upper, level_3);
    texel_6 = _e15;
    if ((conversions_1 != 0u)) {
        if (((conversions_1 & SEPARATE) != 0u)) {
            vec4 _e28 = read_color(slot_4, (upper + vec2(0.0, 0.5)), level_3);
            texel_6.w = _e28.x;
        }
        float _e31 = texel_6.w;
        float alpha_2 = (((conversions_1 & OPAQUE) != 0u) ? 1.0 : clamp(_e31, 0.0, 1.0));
        vec4 _e39 = texel_6;
        vec3 straight = (_e39.xyz / vec3((((conversions_1 & STRAIGHT) != 0u) ? 1.0 : max(alpha_2, 1e-6))));
        vec3 _e51 = transfer(straight, conversions_1);
        texel_6 = vec4((_e51 * alpha_2), alpha_2);
    }
    vec4 _e54 = texel_6;
    return _e54;
}

ColorTexels read_colors(Fragment fragment_8, vec4 uv_steps_4) {
    ColorTexels texels = ColorTexels(vec4(1.0), vec4(1.0), vec4(1.0));
    uint maps = 0u;
    Shine shine = Shine(vec3(0.0), 0.0, vec3(0.0), 0u, vec2(0.0), vec2(0.0));
    bool local_23 = false;
    uint corner_3 = 0u;
    vec4 sum_3 = vec4(0.0);
    vec2 uv_8 = vec2(0.0);
    float weight_2 = 0.0;
    bool is_last = false;
    bool _e11 = is_set(fragment_8, TEXTURED);
    maps = (uint(_e11) << COLOR_MAP);
    bool _e19 = has(SHINE);
    if (_e19) {
        bool _e23 = is_set(fragment_8, SHINES);
        local_23 = _e23;
    } else {
        local_23 = false;
    }
    bool _e25 = local_23;
    if (_e25) {
        PackedMaterial _e27 = load_material(fragment_8.material);
        shine = _e27.shine;
        uint _e29 = maps;
        float _e32 = shine.specular_map_size.x;
        float _e40 = shine.emissive_map_size.x;
        maps = (_e29 | ((uint((_e32 != 0.0)) << SPECULAR_MAP) | (uint((_e40 != 0.0)) << EMISSIVE_MAP)));
    }
    while(true) {
        uint _e52 = maps;
        if ((_e52 != 0u)) {
        } else {
            break;
        }
        {
            bool _e56 = has(SHINE);
            uint _e58 = maps;
            bool is_color = (!(_e56) || ((_e58 & 1u) != 0u));
            bool _e65 = has(SHINE);
            uint _e66 = maps;
            bool is_emissive = (_e65 && (_e66 == 16u));
            uint map_2 = (is_color ? COLOR_MAP : (is_emissive ? EMISSIVE_MAP : SPECULAR_MAP));
            vec2 _e76 = shine.specular_map_size;
            vec2 _e78 = shine.emissive_map_size;
            vec2 size_6 = (is_color ? fragment_8.texture_size : (is_emissive ? _e78 : _e76));
            uint _e83 = shine.conversions;
            uint _e87 = shine.conversions;
            uint of_shine = (is_emissive ? (_e87 >> 16u) : (_e83 & 65535u));
            uint of_color = ((fragment_8.flags & 1073741823u) >> FIRST_CONVERSION_BIT);
            bool _e99 = has(HOST_TEXTURES);
            uint conversions_3 = (_e99 ? (is_color ? of_color : of_shine) : 0u);
            MapPlace _e101 = map_place(map_2, fragment_8, size_6, uv_steps_4);
            uv_8 = _e101.uv;
            weight_2 = 1.0;
            is_last = true;
            if ((((conversions_3 != 0u) || _e101.is_at_seam) && (_e101.level == 0.0))) {
                vec2 _e116 = uv_8;
                vec2 place_14 = (roundEven((((_e116 * size_6) - vec2(0.5)) * 256.0)) / vec2(256.0));
                uint _e127 = corner_3;
                uint _e132 = corner_3;
                bvec2 is_far_2 = bvec2(((_e127 - 2u * (_e127 / 2u)) == 1u), (_e132 >= 2u));
                vec2 weights_3 = mix((vec2(1.0) - fract(place_14)), fract(place_14), is_far_2);
                vec2 _e149 = wrapped(fragment_8, ((mix(floor(place_14), ceil(place_14), is_far_2) + vec2(0.5)) / size_6));
                uv_8 = _e149;
                weight_2 = (weights_3.x * weights_3.y);
                uint _e153 = corner_3;
                float _e156 = weight_2;
                is_last = ((_e153 == 3u) || (_e156 == 1.0));
            }
            vec4 _e160 = sum_3;
            uint _e161 = slot_of(map_2, fragment_8);
            vec2 _e162 = uv_8;
            vec4 _e164 = converted(_e161, _e162, _e101.level, conversions_3);
            float _e165 = weight_2;
            sum_3 = (_e160 + (_e164 * _e165));
            uint _e169 = corner_3;
            corner_3 = (_e169 + 1u);
            bool _e171 = is_last;
            if (_e171) {
                vec4 _e174 = texels.color;
                vec4 _e175 = sum_3;
                texels.color = (is_color ? _e175 : _e174);
                vec4 _e179 = texels.specular;
                vec4 _e180 = sum_3;
                texels.specular = ((map_2 == SPECULAR_MAP) ? _e180 : _e179);
                vec4 _e186 = texels.emissive;
                vec4 _e187 = sum_3;
                texels.emissive = (is_emissive ? _e187 : _e186);
                bool _e190 = has(67109440u);
                if (!(_e190)) {
                    break;
                }
                uint _e192 = maps;
                uint _e193 = maps;
                maps = (_e192 & (_e193 - 1u));
                corner_3 = 0u;
                sum_3 = vec4(0.0);
            }
        }
    }
    ColorTexels _e199 = texels;
    return _e199;
}

bool is_kept(float alpha_1, Fragment fragment_9) {
    bool _e5 = has(SWITCHES);
    return ((alpha_1 > 0.0) && (!(_e5) || (alpha_1 >= (fragment_9.alpha_test - 1e-6))));
}

vec3 tinted(vec4 texel_7, vec3 tint_1, Fragment fragment_10) {
    vec3 _e8 = grayed((texel_7.xyz / vec3(texel_7.w)), fragment_10.flags);
    return (_e8 * tint_1);
}

SurfaceColors colors_of(vec3 albedo_1, Shine shine_1, ColorTexels texels_1) {
    vec3 specular = (texels_1.specular.xyz / vec3(max(texels_1.specular.w, texels_1.color.w)));
    vec3 emissive = (texels_1.emissive.xyz / vec3(max(texels_1.emissive.w, texels_1.color.w)));
    return SurfaceColors(albedo_1, (shine_1.specular * specular), (shine_1.emissive * emissive));
}

vec4 axes_of(Fragment fragment_11) {
    bool _e2 = has(TINTS);
    if (!(_e2)) {
        return fragment_11.flat_axes;
    }
    vec2 squares = vec2(dot(fragment_11.flat_axes.xy, fragment_11.flat_axes.xy), dot(fragment_11.axes.xy, fragment_11.axes.xy));
    return (fragment_11.axes * sqrt((squares.x / (squares.y + TINY))));
}

Surface surface_of(Fragment fragment_12, vec4 uv_steps_5) {
    vec2 drawn_7 = vec2(0.0);
    Surface surface_41 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_24 = false;
    bool local_25 = false;
    vec2 _e3 = ground_at(fragment_12.pixel);
    drawn_7 = _e3;
    bool _e6 = is_set(fragment_12, ALIGNED);
    if (_e6) {
        vec2 _e7 = drawn_7;
        vec4 _e10 = light2d_view.to_ground;
        vec2 _e12 = transform(_e10, fragment_12.shift);
        drawn_7 = (_e7 + _e12);
    }
    vec2 _e14 = drawn_7;
    vec2 _e15 = snap(_e14);
    Surface _e16 = new_surface(_e15);
    surface_41 = _e16;
    bool _e22 = has(SWITCHES);
    surface_41.layers = (_e22 ? fragment_12.layers : 1u);
    bool _e26 = is_set(fragment_12, FLAT_NORMALS);
    surface_41.has_normal = _e26;
    bool _e28 = is_set(fragment_12, NORMAL_MAPPED);
    if (_e28) {
        vec4 _e29 = normal_texel(fragment_12, uv_steps_5);
        if ((_e29.w > 0.0)) {
            vec4 _e35 = axes_of(fragment_12);
            bool _e37 = is_set(fragment_12, UNIT_NORMALS);
            vec3 _e38 = unpack_normal(_e29.xyz, _e35, _e37);
            surface_41.normal = _e38;
            surface_41.has_normal = true;
        }
    }
    bool _e42 = has(MATERIAL_DETAIL);
    if (_e42) {
        bool _e46 = is_set(fragment_12, PLACED);
        local_24 = _e46;
    } else {
        local_24 = false;
    }
    bool _e48 = local_24;
    if (_e48) {
        PackedMaterial _e50 = load_material(fragment_12.material);
        Placement placement_1 = _e50.placement;
        Surface _e52 = surface_41;
        Surface _e54 = placed(_e52, placement_1, fragment_12.flags);
        surface_41 = _e54;
        bool _e56 = has(HEIGHT_MAPS);
        if (_e56) {
            bool _e60 = is_set(fragment_12, HEIGHT_MAPPED);
            local_25 = _e60;
        } else {
            local_25 = false;
        }
        bool _e62 = local_25;
        if (_e62) {
            vec2 size_7 = placement_1.height_map_size;
            MapPlace _e65 = map_place(HEIGHT_MAP, fragment_12, size_7, uv_steps_5);
            uint _e67 = slot_of(HEIGHT_MAP, fragment_12);
            vec4 _e70 = read_data(_e67, _e65.uv, _e65.level);
            vec2 filtered_1 = _e70.xy;
            bool _e73 = is_set(fragment_12, THREE_QUARTER);
            if (_e73) {
                Surface _e74 = surface_41;
                vec2 _e75 = drawn_7;
                HeightTexel _e76 = height_texel(fragment_12, size_7, uv_steps_5, _e75);
                Surface _e78 = raise(_e74, filtered_1, _e76, placement_1.height_scale);
                surface_41 = _e78;
            } else {
                surface_41.height = (clamp(filtered_1.x, 0.0, 1.0) * placement_1.height_scale);
            }
        }
    }
    Surface _e84 = surface_41;
    return _e84;
}

vec4 lit(vec3 albedo_2, ColorTexels texels_2, Fragment fragment_13, vec4 uv_steps_6, bool in_glow, bool in_fog) {
    Surface surface_42 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    SurfaceColors colors_1 = SurfaceColors(vec3(0.0), vec3(0.0), vec3(0.0));
    bool local_26 = false;
    Total total_10 = Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0u);
    vec3 rgb_8 = vec3(0.0);
    vec4 color_4 = vec4(0.0);
    Surface _e6 = surface_of(fragment_13, uv_steps_6);
    surface_42 = _e6;
    colors_1 = SurfaceColors(albedo_2, vec3(0.0), vec3(0.0));
    bool _e13 = has(17039360u);
    bool _e16 = is_set(fragment_13, LIT);
    bool is_lit = (!(_e13) || _e16);
    bool _e19 = has(SHINE);
    if (_e19) {
        bool _e23 = is_set(fragment_13, SHINES);
        local_26 = _e23;
    } else {
        local_26 = false;
    }
    bool _e25 = local_26;
    if (_e25) {
        PackedMaterial _e27 = load_material(fragment_13.material);
        Shine shine_2 = _e27.shine;
        SurfaceColors _e29 = colors_of(albedo_2, shine_2, texels_2);
        colors_1 = _e29;
        surface_42.shininess = shine_2.shininess;
        vec3 _e36 = colors_1.specular;
        surface_42.receiver = (any(notEqual(_e36, vec3(0.0))) ? FOR_SHINY : FOR_MATTE);
    }
    uint _e44 = surface_42.layers;
    surface_42.layers = (is_lit ? _e44 : 0u);
    surface_42.in_glow = in_glow;
    surface_42.in_fog = in_fog;
    Surface _e48 = surface_42;
    Total _e49 = light_on(_e48);
    total_10 = _e49;
    bool _e52 = has(GLOW);
    bool _e54 = is_set(fragment_13, RESTORES_GLOW);
    bool restores_glow = (_e52 && _e54);
    bool _e57 = has(BLOOM);
    bool _e59 = is_set(fragment_13, FOR_BLOOM);
    bool for_bloom_2 = (_e57 && _e59);
    Total _e61 = total_10;
    vec3 _e62 = glow_over(_e61);
    vec3 _e63 = develop(_e62, for_bloom_2);
    vec3 _e65 = total_10.glow;
    total_10.glow = (_e65 * float(!(restores_glow)));
    rgb_8 = (albedo_2 + (_e63 * float(!(restores_glow))));
    if (is_lit) {
        SurfaceColors _e74 = colors_1;
        Surface _e75 = surface_42;
        Total _e76 = total_10;
        bool _e78 = has(LOOK);
        bool _e80 = is_set(fragment_13, FACTOR);
        vec3 _e82 = shade(_e74, _e75, _e76, (_e78 && _e80), for_bloom_2);
        rgb_8 = _e82;
    }
    vec3 _e83 = rgb_8;
    vec3 _e84 = rgb_8;
    color_4 = vec4((restores_glow ? (_e63 * (vec3(1.0) - _e84)) : _e83), 1.0);
    bool _e94 = has(FOG);
    if ((_e94 && in_fog)) {
        bool _e97 = fades_in_fog(fragment_13.flags);
        bool fades_out = (_e97 || restores_glow);
        vec3 _e99 = rgb_8;
        Surface _e100 = surface_42;
        float _e102 = total_10.seen;
        vec3 _e103 = fogged(_e99, albedo_2, _e100, _e102);
        vec4 _e106 = color_4;
        float _e109 = total_10.seen;
        color_4 = (fades_out ? vec4(_e106.xyz, _e109) : vec4(_e103, 1.0));
    }
    vec4 _e112 = color_4;
    return _e112;
}

vec4 bloom_at(vec2 pixel_3) {
    vec2 _e8 = light2d_view.half_size;
    vec2 place_15 = min(((0.5 * pixel_3) + vec2(0.25)), (ceil(_e8) - vec2(0.5)));
    vec4 _e21 = textureLod(light2d_color_map, vec2((place_15 / vec2(uvec2(textureSize(light2d_color_map, 0).xy)))), 0.0);
    return _e21;
}

void main() {
    Fragment fragment = Fragment(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location5, _vs2fs_location6, _vs2fs_location7, _vs2fs_location8, _vs2fs_location9, _vs2fs_location10, _vs2fs_location11, _vs2fs_location12);
    vec4 uv_steps = vec4(0.0);
    vec4 texel = vec4(0.0);
    float alpha = 0.0;
    vec4 color = vec4(0.0);
    vec3 rgb = vec3(0.0);
    vec2 _e2 = dFdx(fragment.uv);
    vec2 _e4 = dFdy(fragment.uv);
    float _e7 = dFdy(fragment.pixel.y);
    uv_steps = vec4(_e2, (_e4 * sign(_e7)));
    bool _e13 = has(BLOOM);
    bool _e15 = is_set(fragment, FOR_BLOOM);
    bool for_bloom_3 = (_e13 && _e15);
    vec4 _e17 = uv_steps;
    uv_steps = (_e17 * (for_bloom_3 ? 0.5 : 1.0));
    vec4 _e22 = uv_steps;
    ColorTexels _e23 = read_colors(fragment, _e22);
    texel = _e23.color;
    bool _e27 = has(BLOOM);
    bool _e29 = is_set(fragment, IS_BLOOM);
    if ((_e27 && _e29)) {
        vec4 _e32 = bloom_at(fragment.pixel);
        texel = _e32;
    }
    bool _e37 = has(TINTS);
    vec4 tint_2 = (_e37 ? fragment.color : vec4(1.0));
    float _e40 = texel.w;
    alpha = (_e40 * tint_2.w);
    float _e46 = alpha;
    bool _e47 = is_kept(_e46, fragment);
    if (_e47) {
        vec4 _e48 = texel;
        vec3 _e50 = tinted(_e48, tint_2.xyz, fragment);
        rgb = _e50;
        bool _e53 = has(GLOW);
        bool _e55 = is_set(fragment, RESTORES_GLOW);
        bool restores_glow_1 = (_e53 && _e55);
        bool _e58 = uses(GLOW);
        bool _e60 = is_set(fragment, NO_GLOW);
        bool in_glow_1 = (_e58 && (restores_glow_1 || !(_e60)));
        bool _e65 = uses(FOG);
        bool _e67 = is_set(fragment, SHOWN_IN_FOG);
        bool in_fog_1 = (_e65 && !(_e67));
        bool _e71 = is_set(fragment, LIT);
        if (((_e71 || in_glow_1) || in_fog_1)) {
            vec3 _e74 = rgb;
            vec4 _e75 = uv_steps;
            vec4 _e76 = lit(_e74, _e23, fragment, _e75, in_glow_1, in_fog_1);
            rgb = _e76.xyz;
            float _e78 = alpha;
            alpha = (_e78 * _e76.w);
        }
        vec3 _e81 = rgb;
        vec3 _e83 = for_target(_e81, fragment.pixel);
        vec3 _e84 = rgb;
        rgb = (for_bloom_3 ? clamp(_e84, vec3(0.0), vec3(1000.0)) : _e83);
        bool _e91 = is_set(fragment, ADDS);
        bool adds = (_e91 || restores_glow_1);
        vec3 _e93 = rgb;
        float _e94 = alpha;
        float _e96 = alpha;
        color = vec4((_e93 * _e94), (adds ? 0.0 : _e96));
    }
    vec4 _e100 = color;
    _fs2p_location0 = _e100;
    return;
}

