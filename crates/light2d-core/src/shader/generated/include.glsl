// Generated from light2d's WGSL. Do not edit.

precision highp float;
precision highp int;

struct l2d_PackedLook {
    vec2 grid_phase;
    float pixel_size;
    float bands;
    float gamma;
    float gain;
    uint tone_map;
    uint inspect;
};
struct l2d_PackedFog {
    vec3 remembered;
    uint memory;
    vec4 unseen;
    vec2 offset;
    uvec2 last;
    float cells_per_unit;
};
struct l2d_PackedBounce {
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
struct l2d_PackedBaked {
    vec2 offset;
    vec2 pixels_per_unit;
    uvec2 last;
    uint address;
    uint layers;
    float intensity;
    uint is_directional;
};
struct l2d_View {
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
    l2d_PackedLook look;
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
    l2d_PackedFog fog;
    l2d_PackedBounce bounce;
    l2d_PackedBaked baked;
};
struct l2d_BillboardEntry {
    vec2 position;
    float half_width;
    uint address;
};
struct l2d_Billboard {
    vec2 scale;
    vec2 anchor;
    vec2 size;
    uint table;
    float opacity;
    uint layers;
    uint owner;
    float thickness;
};
struct l2d_SideBlock {
    uint first;
    uint end;
    uint group;
    float extinction;
};
struct l2d_Side {
    vec4 ends;
    uint first_patch;
    float patches;
    float extinction;
};
struct l2d_LightDetail {
    vec2 cone_axis;
    float cos_outer;
    float cone_sharpness;
    float depth;
    uint layers;
};
struct l2d_PackedLight {
    vec2 position;
    float inverse_radius;
    float height;
    vec3 color;
    float half_radius;
    l2d_LightDetail detail;
};
struct l2d_PackedExtras {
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
struct l2d_PackedShadow {
    uint address;
    uint dimensions;
    float source;
    uint layers;
};
struct l2d_PackedSource {
    vec2 position;
    l2d_PackedShadow shadow;
};
struct l2d_SunGrid {
    vec2 corner;
    vec2 squares_per_unit;
};
struct l2d_PackedSun {
    vec2 toward;
    vec2 slant;
    vec3 color;
    uint layers;
    l2d_PackedShadow shadow;
    l2d_SunGrid grid;
    vec3 shadow_color;
    float glow;
};
struct l2d_Entry {
    vec2 position;
    float inverse_reach;
    uint height_or_record;
};
struct l2d_PatchTask {
    uint address;
    uint count;
    uint link;
    uint classified;
};
struct l2d_Placement {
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
struct l2d_Shine {
    vec3 specular;
    float shininess;
    vec3 emissive;
    uint conversions;
    vec2 specular_map_size;
    vec2 emissive_map_size;
};
struct l2d_PackedMaterial {
    vec4 region;
    vec2 texture_size;
    vec2 normal_map_size;
    uint flags;
    uint layers;
    float alpha_test;
    float normal_strength;
    uint coarsest_levels;
    uint slots;
    l2d_Placement placement;
    l2d_Shine shine;
};
struct l2d_Bin {
    float lit_until;
    float dark_from;
    uint first;
    uint count;
};
struct l2d_PackedEdge {
    vec2 a;
    vec2 b;
    float size;
    uint layers;
    uint owner;
    uint role;
};
struct l2d_Surface {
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
struct l2d_Coverage {
    float spread;
    vec2 window;
    uint form;
    uvec4 inner;
};
struct l2d_Glass {
    vec2 hull;
    vec3 absorbed;
    vec3 logarithm;
};
struct l2d_Edges {
    uint first;
    uint end;
    uint stride;
    uint mask;
    uint group;
    bool sorted;
};
struct l2d_Rays {
    vec2 toward;
    vec2 offset;
    float slack;
    float length_;
    float spread;
    float climb;
};
struct l2d_Ends {
    vec2 across;
    vec2 along;
};
struct l2d_Inside {
    float dark;
    float soaking;
    vec2 entry;
    float exit;
    float thickness;
};
struct l2d_Lookup {
    l2d_PackedShadow shadow;
    l2d_Rays rays;
    uint square;
    float depth;
};
struct l2d_Nearby {
    l2d_SideBlock block;
    uint mask;
    uint address;
    uint bit;
    uint end;
};
struct l2d_HeightTexel {
    vec2 value;
    vec2 to_middle;
    float width;
    float y;
};
struct l2d_Term {
    vec3 light;
    vec3 toward;
};
struct l2d_Incoming {
    l2d_Term term;
    vec3 shadow_color;
    uint source;
    uint source_count;
    float spacing;
    uint cell_visibility;
    bool is_sun;
    bool glows;
    bool is_viewer;
};
struct l2d_Total {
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
struct l2d_Cursor {
    uvec4 codes;
    uint address;
    uint end;
    uint texel;
};
struct l2d_SurfaceColors {
    vec3 albedo;
    vec3 specular;
    vec3 emissive;
};
struct light2d_Surface {
    vec2 position;
    float height;
    vec3 normal;
    bool lid;
    uint layers;
    uint shadow_layers;
    uint owner;
    float depth;
    vec3 ambient;
    float wrap;
    vec3 specular;
    float shininess;
    vec3 emissive;
    vec3 plane;
};
struct light2d_Texels {
    vec2 position;
    vec4 color;
    vec4 tint;
    vec2 uv;
    vec4 axes;
    vec4 normal;
    vec4 heights;
    vec4 specular;
    vec4 emissive;
};
struct l2d_HostFace {
    uvec4 material;
    vec4 normal_axes;
};
const float l2d_TINY = 1e-30;
const float l2d_ENDLESS = 1e30;
const float l2d_SNAP_BIAS = 0.0009765625;
const uint l2d_BILLBOARD_WEDGES = 16u;
const float l2d_SQUARE_OF_DISC = 0.866;
const float l2d_LEAST_BLUR = 0.125;
const float l2d_SKIN = 0.0009765625;
const float l2d_PROBE_RANGE = 2.01;
const uint l2d_BLOCK_SHIFT = 3u;
const float l2d_BLOCK_ANCHOR_X = 3.6037;
const float l2d_BLOCK_ANCHOR_Y = 3.7719;
const uint l2d_ALL_SIDES = 4294967295u;
const uint l2d_PATCHES_IN_A_STRIP = 4096u;
const float l2d_BRIGHTEST_SOURCE = 16000.0;
const uint l2d_SKY_GROUP = 0u;
const uint l2d_SKY_SOLID_BOX = 1u;
const uint l2d_SKY_EDGE = 2u;
const uint l2d_SKY_TWO_SIDED = 4u;
const uint l2d_SKY_MURKY = 8u;
const uint l2d_OUT_OF_REACH = 0u;
const uint l2d_UMBRA = 1u;
const uint l2d_COLORED_UMBRA = 2u;
const uint l2d_UNSHADOWED = 3u;
const uint l2d_FIRST_GROUP = 4u;
const uint l2d_ALL_GROUPS = 536870908u;
const uint l2d_SHORT_LIST = 536870912u;
const uint l2d_ONLY_BILLBOARDS = 536870912u;
const uint l2d_INDEX_BITS = 7u;
const uint l2d_DATA_WIDTH = 2048u;
const uint l2d_LIGHT_ADDRESS = 268435455u;
const uint l2d_HAS_RECORD = 268435456u;
const uint l2d_CONE_CULLED = 536870912u;
const uint l2d_HAS_EXTRAS = 1073741824u;
const uint l2d_IS_VIEWER = 2147483648u;
const uint l2d_TWO_SLOPES = 0u;
const uint l2d_SMOOTH = 1u;
const uint l2d_INVERSE_SQUARE = 2u;
const uint l2d_FLAT = 3u;
const uint l2d_CURVE = 4u;
const uint l2d_TILE_SIDE = 8u;
const uint l2d_PATCHES_IN_A_ROW = 256u;
const uint l2d_BLOCK_SIZE = 32u;
const uint l2d_MANY_BLOCKS = 2147483648u;
const uint l2d_CLASSIFIED_COUNT = 16777215u;
const uint l2d_MANY_VIEWERS = 255u;
const uint l2d_FIRST_CONVERSION_BIT = 25u;
const uint l2d_USUAL = 83u;
const uint l2d_SWITCHED = 2902131u;
const uint l2d_RIGHT_ALONG_V = 33554432u;
const uint l2d_RIGHT_REVERSED = 67108864u;
const uint l2d_DOWN_REVERSED = 134217728u;
const uint l2d_ANY_LEVEL = 15u;
const uint l2d_MIRRORED = 2147483648u;
const uint l2d_RESTORES_GLOW = 2147483648u;
const float l2d_SHIFT_STEPS = 16384.0;
const float l2d_SUBPIXELS = 256.0;
const uint l2d_WIDE_EDGES = 2147483648u;
const uint l2d_LISTED_EDGES = 1073741824u;
const uint l2d_HAS_BILLBOARDS = 536870912u;
const uint l2d_EDGE_ADDRESS = 536870911u;
const uint l2d_SECTORS = 16u;
const uint l2d_RINGS = 8u;
const uint l2d_MASKS = 24u;
const uint l2d_BLOCKER = 0u;
const uint l2d_RIM = 1u;
const uint l2d_ENCLOSURE = 2u;
const uint l2d_PANE = 3u;
const float l2d_WALL_MARGIN = 0.015625;
const uint l2d_NEUTRAL = 1u;
const uint l2d_REINHARD = 2u;
const uint l2d_FILMIC = 3u;
const uint l2d_SHOW_NORMALS = 1u;
const uint l2d_SHOW_LIGHT = 2u;
const uint l2d_SHOW_COUNT = 3u;
const float l2d_LEAVING = 0.0001;
const float l2d_SLOPE_MARGIN = 1e-6;
const float l2d_LEAST_SPREAD = 1e-9;
const float l2d_SLACK = 4.7683716e-7;
const float l2d_NEAREST_HIT = 1e-18;
const float l2d_LEAST_CLIMB = 1e-7;
const float l2d_PROBE_UNIT = 1.2325952e-32;
const float l2d_TILT_GAIN = 0.012368475;
const float l2d_LEAST_WEIGHT = 1e-9;
const float l2d_STEEPEST = 2.0;
const float l2d_BRIGHTEST_BLOOM = 1000.0;
const uint l2d_COLOR_MAP = 0u;
const uint l2d_NORMAL_MAP = 1u;
const uint l2d_HEIGHT_MAP = 2u;
const uint l2d_SPECULAR_MAP = 3u;
const uint l2d_EMISSIVE_MAP = 4u;
const float l2d_COARSE_STEP = 16.0;
const float l2d_INNER_WIDTH = 0.07379181;
const float l2d_INNER_AHEAD = 0.07117625;
const float l2d_INNER_ASIDE = 0.016802436;
const float l2d_OUTER_WIDTH = 0.05120819;
const float l2d_OUTER_AHEAD = 0.041363284;
const float l2d_OUTER_ASIDE = 0.02981297;
const float l2d_FAINT = 0.0001;
const float l2d_CELL_REACH = 0.5078125;
const float l2d_RADIUS_MARGIN = 1.001;
const float l2d_COSINE_MARGIN = 0.0001;
const float l2d_CORNER_REACH = 1.4156278;
const float l2d_CELL_SLACK = 4e-6;
const float l2d_SHORTEST = 1e-15;
const float l2d_MOST_WEDGES_ASIDE = 8.0;
const uint l2d_LIGHT_DETAIL = 1u;
const uint l2d_MATERIAL_DETAIL = 2u;
const uint l2d_MIPMAPS = 4u;
const uint l2d_SHADOWS = 8u;
const uint l2d_OCCLUDER_DETAIL = 16u;
const uint l2d_FAR_LIGHTS = 32u;
const uint l2d_HOST_TEXTURES = 64u;
const uint l2d_HEIGHT_MAPS = 128u;
const uint l2d_LIGHT_EXTRAS = 256u;
const uint l2d_SHINE = 512u;
const uint l2d_GLASS = 1024u;
const uint l2d_BRIGHTEST = 2048u;
const uint l2d_LOOK = 4096u;
const uint l2d_LIGHTMAP = 8192u;
const uint l2d_REGIONS = 16384u;
const uint l2d_TINTS = 32768u;
const uint l2d_SWITCHES = 65536u;
const uint l2d_SUNS = 131072u;
const uint l2d_GLOW = 262144u;
const uint l2d_MOVED_SOURCES = 524288u;
const uint l2d_FORESHORTENING = 1048576u;
const uint l2d_SLANTS = 2097152u;
const uint l2d_DARKEST = 4194304u;
const uint l2d_SILHOUETTES = 8388608u;
const uint l2d_FOG = 16777216u;
const uint l2d_ATLASES = 33554432u;
const uint l2d_REPEAT = 67108864u;
const uint l2d_BLOOM = 134217728u;
const uint l2d_BOUNCE = 268435456u;
const uint l2d_BAKED_LIGHT = 536870912u;
const uint l2d_TEXTURED = 1u;
const uint l2d_NORMAL_MAPPED = 2u;
const uint l2d_NEAREST = 4u;
const uint l2d_GREEN_DOWN = 8u;
const uint l2d_UNIT_NORMALS = 16u;
const uint l2d_GRAY = 32u;
const uint l2d_LIT = 64u;
const uint l2d_PLACED = 128u;
const uint l2d_UPRIGHT = 256u;
const uint l2d_GROUND_NORMALS = 512u;
const uint l2d_OWN_AMBIENT = 1024u;
const uint l2d_MASKED_NORMALS = 2048u;
const uint l2d_HEIGHT_MAPPED = 4096u;
const uint l2d_THREE_QUARTER = 8192u;
const uint l2d_ADDS = 16384u;
const uint l2d_NO_GLOW = 32768u;
const uint l2d_SHINES = 65536u;
const uint l2d_FACTOR = 131072u;
const uint l2d_NORMAL_HOLES = 262144u;
const uint l2d_ALIGNED = 524288u;
const uint l2d_REPEATS = 1048576u;
const uint l2d_FLAT_NORMALS = 2097152u;
const uint l2d_HIDDEN_BY_FOG = 4194304u;
const uint l2d_SHOWN_IN_FOG = 8388608u;
const uint l2d_IS_BLOOM = 16777216u;
const uint l2d_ENCODE = 1u;
const uint l2d_DECODE = 2u;
const uint l2d_OPAQUE = 4u;
const uint l2d_STRAIGHT = 8u;
const uint l2d_SEPARATE = 16u;
const uint l2d_CLAMP = 32u;
const uint l2d_DITHER = 64u;
const uint l2d_ALL_LAYERS = 4294967295u;
const uint l2d_FOR_MATTE = 0u;
const uint l2d_FOR_SHINY = 1u;
const uint l2d_FOR_AIR = 2u;
const uint l2d_FOR_LIGHTMAP = 3u;
const uint l2d_BILLBOARD_TEXELS = 3u;
const uint l2d_SIDE_TEXELS = 2u;
const uint l2d_WALL_TEXELS = 3u;
const uint l2d_SKY_NODE_TEXELS = 2u;
const uint l2d_RADIATOR_TEXELS = 8u;
const uint l2d_SWEEP_TEXELS = 3u;
const uint l2d_LIGHT_TEXELS = 4u;
const uint l2d_LIGHT_DETAIL_TEXELS = 2u;
const uint l2d_EXTRAS_TEXELS = 6u;
const uint l2d_SOURCE_TEXELS = 2u;
const uint l2d_SUN_TEXELS = 5u;
const uint l2d_BLOOM_STEP_TEXELS = 2u;
const uint l2d_MATERIAL_TEXELS = 11u;
const uint l2d_SHINE_TEXELS = 3u;
const uint l2d_PLACEMENT_TEXELS = 4u;
const uint l2d_UVS_TEXELS = 2u;
const uint l2d_ATTRIBUTES_TEXELS = 2u;
const uint l2d_EDGE_TEXELS = 2u;
const uint l2d_FEATURES = 4294967295u;
const vec2 l2d_NO_SPAN = vec2(1e30);
const uint l2d_NOTHING_INSIDE = 0u;
const uint l2d_ISLANDS_INSIDE = 1u;
const uint l2d_MASK_INSIDE = 2u;
const uint l2d_NO_SQUARE = 4294967295u;
const uint l2d_REVISION = 2513557961u;

uniform highp usampler2D light2d_data;

layout(std140) uniform light2d_View { l2d_View light2d_view; };

uniform highp sampler2D light2d_light_colors;

uniform highp usampler2D light2d_cells;

uniform highp usampler2D light2d_lightmap;

uniform highp usampler2D light2d_probes;


l2d_BillboardEntry l2d_unpack_billboard_entry(uvec4 texel0_) {
    return l2d_BillboardEntry(uintBitsToFloat(texel0_.xy), uintBitsToFloat(texel0_.z), texel0_.w);
}

uvec4 l2d_words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - l2d_DATA_WIDTH * (address / l2d_DATA_WIDTH)), (address / l2d_DATA_WIDTH))), 0);
    return _e8;
}

l2d_BillboardEntry l2d_load_billboard_entry(uint address_1) {
    uvec4 _e1 = l2d_words(address_1);
    l2d_BillboardEntry _e2 = l2d_unpack_billboard_entry(_e1);
    return _e2;
}

l2d_Billboard l2d_load_billboard(uint address_2) {
    uvec4 _e1 = l2d_words(address_2);
    uvec4 _e4 = l2d_words((address_2 + 1u));
    uvec4 _e7 = l2d_words((address_2 + 2u));
    return l2d_Billboard(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.xy), _e4.z, uintBitsToFloat(_e4.w), _e7.x, _e7.y, uintBitsToFloat(_e7.z));
}

l2d_SideBlock l2d_unpack_side_block(uvec4 texel0_1) {
    return l2d_SideBlock(texel0_1.x, texel0_1.y, texel0_1.z, uintBitsToFloat(texel0_1.w));
}

l2d_SideBlock l2d_load_side_block(uint address_3) {
    uvec4 _e1 = l2d_words(address_3);
    l2d_SideBlock _e2 = l2d_unpack_side_block(_e1);
    return _e2;
}

l2d_Side l2d_load_side(uint address_4) {
    uvec4 _e1 = l2d_words(address_4);
    uvec4 _e4 = l2d_words((address_4 + 1u));
    return l2d_Side(uintBitsToFloat(_e1.xyzw), _e4.x, uintBitsToFloat(_e4.y), uintBitsToFloat(_e4.z));
}

l2d_LightDetail l2d_load_light_detail(uint address_5) {
    uvec4 _e1 = l2d_words(address_5);
    uvec4 _e4 = l2d_words((address_5 + 1u));
    return l2d_LightDetail(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.x), _e4.y);
}

l2d_PackedLight l2d_load_light(uint address_6) {
    uvec4 _e1 = l2d_words(address_6);
    uvec4 _e4 = l2d_words((address_6 + 1u));
    l2d_LightDetail _e17 = l2d_load_light_detail((address_6 + 2u));
    return l2d_PackedLight(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), uintBitsToFloat(_e4.w), _e17);
}

l2d_PackedExtras l2d_load_extras(uint address_7) {
    uvec4 _e1 = l2d_words(address_7);
    uvec4 _e4 = l2d_words((address_7 + 1u));
    uvec4 _e7 = l2d_words((address_7 + 2u));
    uvec4 _e10 = l2d_words((address_7 + 3u));
    uvec4 _e13 = l2d_words((address_7 + 4u));
    uvec4 _e16 = l2d_words((address_7 + 5u));
    return l2d_PackedExtras(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.xy, _e7.zw, uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.zw), _e13.xy, _e13.z, uintBitsToFloat(_e13.w), _e16.xy, uintBitsToFloat(_e16.z));
}

l2d_PackedShadow l2d_unpack_shadow(uvec4 texel0_2) {
    return l2d_PackedShadow(texel0_2.x, texel0_2.y, uintBitsToFloat(texel0_2.z), texel0_2.w);
}

l2d_PackedShadow l2d_load_shadow(uint address_8) {
    uvec4 _e1 = l2d_words(address_8);
    l2d_PackedShadow _e2 = l2d_unpack_shadow(_e1);
    return _e2;
}

l2d_PackedSource l2d_load_source(uint address_9) {
    uvec4 _e1 = l2d_words(address_9);
    l2d_PackedShadow _e6 = l2d_load_shadow((address_9 + 1u));
    return l2d_PackedSource(uintBitsToFloat(_e1.xy), _e6);
}

l2d_SunGrid l2d_unpack_sun_grid(uvec4 texel0_3) {
    return l2d_SunGrid(uintBitsToFloat(texel0_3.xy), uintBitsToFloat(texel0_3.zw));
}

l2d_SunGrid l2d_load_sun_grid(uint address_10) {
    uvec4 _e1 = l2d_words(address_10);
    l2d_SunGrid _e2 = l2d_unpack_sun_grid(_e1);
    return _e2;
}

l2d_PackedSun l2d_load_sun(uint address_11) {
    uvec4 _e1 = l2d_words(address_11);
    uvec4 _e4 = l2d_words((address_11 + 1u));
    uvec4 _e7 = l2d_words((address_11 + 4u));
    l2d_PackedShadow _e17 = l2d_load_shadow((address_11 + 2u));
    l2d_SunGrid _e20 = l2d_load_sun_grid((address_11 + 3u));
    return l2d_PackedSun(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.xyz), _e4.w, _e17, _e20, uintBitsToFloat(_e7.xyz), uintBitsToFloat(_e7.w));
}

l2d_Entry l2d_unpack_entry(uvec4 texel0_4) {
    return l2d_Entry(uintBitsToFloat(texel0_4.xy), uintBitsToFloat(texel0_4.z), texel0_4.w);
}

l2d_Entry l2d_load_entry(uint address_12) {
    uvec4 _e1 = l2d_words(address_12);
    l2d_Entry _e2 = l2d_unpack_entry(_e1);
    return _e2;
}

l2d_PatchTask l2d_unpack_patch_task(uvec4 texel0_5) {
    return l2d_PatchTask(texel0_5.x, texel0_5.y, texel0_5.z, texel0_5.w);
}

l2d_Placement l2d_load_placement(uint address_13) {
    uvec4 _e1 = l2d_words(address_13);
    uvec4 _e4 = l2d_words((address_13 + 1u));
    uvec4 _e7 = l2d_words((address_13 + 2u));
    uvec4 _e10 = l2d_words((address_13 + 3u));
    return l2d_Placement(uintBitsToFloat(_e1.x), uintBitsToFloat(_e1.y), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.x, uintBitsToFloat(_e7.y), uintBitsToFloat(_e7.zw), uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.z));
}

l2d_Shine l2d_load_shine(uint address_14) {
    uvec4 _e1 = l2d_words(address_14);
    uvec4 _e4 = l2d_words((address_14 + 1u));
    uvec4 _e7 = l2d_words((address_14 + 2u));
    return l2d_Shine(uintBitsToFloat(_e1.xyz), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, uintBitsToFloat(_e7.xy), uintBitsToFloat(_e7.zw));
}

l2d_PackedMaterial l2d_load_material(uint address_15) {
    uvec4 _e1 = l2d_words(address_15);
    uvec4 _e4 = l2d_words((address_15 + 1u));
    uvec4 _e7 = l2d_words((address_15 + 2u));
    uvec4 _e10 = l2d_words((address_15 + 3u));
    l2d_Placement _e27 = l2d_load_placement((address_15 + 4u));
    l2d_Shine _e30 = l2d_load_shine((address_15 + 8u));
    return l2d_PackedMaterial(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xy), uintBitsToFloat(_e4.zw), _e7.x, _e7.y, uintBitsToFloat(_e7.z), uintBitsToFloat(_e7.w), _e10.x, _e10.y, _e27, _e30);
}

l2d_Bin l2d_unpack_bin(uvec4 texel0_6) {
    return l2d_Bin(uintBitsToFloat(texel0_6.x), uintBitsToFloat(texel0_6.y), texel0_6.z, texel0_6.w);
}

l2d_Bin l2d_load_bin(uint address_16) {
    uvec4 _e1 = l2d_words(address_16);
    l2d_Bin _e2 = l2d_unpack_bin(_e1);
    return _e2;
}

l2d_PackedEdge l2d_load_edge(uint address_17) {
    uvec4 _e1 = l2d_words(address_17);
    uvec4 _e4 = l2d_words((address_17 + 1u));
    return l2d_PackedEdge(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.x), _e4.y, _e4.z, _e4.w);
}

float l2d_inverse_sqrt(float square) {
    return inversesqrt((square + l2d_TINY));
}

vec2 l2d_transform(vec4 columns, vec2 point) {
    return ((columns.xy * point.x) + (columns.zw * point.y));
}

float l2d_perp_dot(vec2 a, vec2 b) {
    return ((a.x * b.y) - (a.y * b.x));
}

uint l2d_take_bit(inout uint mask) {
    uint _e1 = mask;
    uint _e3 = mask;
    uint lowest = (_e1 & (0u - _e3));
    uint _e6 = mask;
    mask = (_e6 ^ lowest);
    return ((floatBitsToUint(float(lowest)) >> 23u) - 127u);
}

uint l2d_lane(uvec4 four, uint index) {
    uvec2 pair = ((index >= 2u) ? four.zw : four.xy);
    return (((index - 2u * (index / 2u)) == 1u) ? pair.y : pair.x);
}

vec3 l2d_srgb_to_linear(vec3 encoded) {
    vec3 curve_2 = pow(((max(encoded, vec3(0.0)) + vec3(0.055)) / vec3(1.055)), vec3(2.4));
    return mix(curve_2, (encoded / vec3(12.92)), lessThanEqual(encoded, vec3(0.04045)));
}

vec3 l2d_linear_to_srgb(vec3 linear_rgb) {
    vec3 curve_3 = ((1.055 * pow(max(linear_rgb, vec3(1e-30)), vec3(0.41666666))) - vec3(0.055));
    return mix(curve_3, (linear_rgb * 12.92), lessThanEqual(linear_rgb, vec3(0.0031308)));
}

vec3 l2d_unpack_roots(uint word) {
    return (vec3(((uvec3(word) >> uvec3(22u, 12u, 2u)) & uvec3(1023u))) / vec3(1023.0));
}

vec3 l2d_unpack_color(uint word_1) {
    vec3 _e1 = l2d_unpack_roots(word_1);
    return (_e1 * _e1);
}

vec3 l2d_transfer(vec3 rgb, uint conversions) {
    vec3 converted_rgb = vec3(0.0);
    converted_rgb = rgb;
    if (((conversions & l2d_ENCODE) != 0u)) {
        vec3 _e7 = l2d_linear_to_srgb(rgb);
        converted_rgb = _e7;
    } else {
        if (((conversions & l2d_DECODE) != 0u)) {
            vec3 _e12 = l2d_srgb_to_linear(rgb);
            converted_rgb = _e12;
        }
    }
    vec3 _e13 = converted_rgb;
    return _e13;
}

bool l2d_has(uint feature) {
    return ((l2d_FEATURES & feature) != 0u);
}

bool l2d_uses(uint feature_1) {
    bool _e1 = l2d_has(feature_1);
    uint _e4 = light2d_view.features;
    return (_e1 && ((_e4 & feature_1) != 0u));
}

vec2 l2d_point_at(uint address_18, uint index_1) {
    uvec4 _e5 = l2d_words((address_18 + (index_1 / 2u)));
    vec4 pair_1 = uintBitsToFloat(_e5);
    return (((index_1 - 2u * (index_1 / 2u)) == 1u) ? pair_1.zw : pair_1.xy);
}

vec4 l2d_light_color_at(uint address_19) {
    uint _e5 = light2d_view.list_row;
    uint row = ((address_19 / l2d_DATA_WIDTH) - _e5);
    vec4 _e12 = texelFetch(light2d_light_colors, ivec2(uvec2((address_19 - l2d_DATA_WIDTH * (address_19 / l2d_DATA_WIDTH)), row)), 0);
    return _e12;
}

uvec4 l2d_cell_words(uint patch_index, uvec2 within) {
    uvec2 corner_3 = (uvec2((patch_index - l2d_PATCHES_IN_A_ROW * (patch_index / l2d_PATCHES_IN_A_ROW)), (patch_index / l2d_PATCHES_IN_A_ROW)) * l2d_TILE_SIDE);
    uvec4 _e12 = texelFetch(light2d_cells, ivec2((corner_3 + within)), 0);
    return _e12;
}

vec2 l2d_in_cells(vec2 ground) {
    vec4 _e3 = light2d_view.to_cell;
    vec4 _e9 = light2d_view.to_cell;
    vec2 _e15 = light2d_view.cell_offset;
    return ((_e3.xy * ground.x) + ((_e9.zw * ground.y) + _e15));
}

uvec2 l2d_cell_at(vec2 ground_1) {
    vec2 _e1 = l2d_in_cells(ground_1);
    uvec2 _e9 = light2d_view.last_cell;
    return min(uvec2(clamp(_e1, vec2(0.0), vec2(65535.0))), _e9);
}

uint l2d_tile_of(uvec2 cell) {
    uint _e6 = light2d_view.tile_columns;
    return (((cell.y / l2d_TILE_SIDE) * _e6) + (cell.x / l2d_TILE_SIDE));
}

vec2 l2d_lightmap_place(vec2 ground_2) {
    vec2 _e1 = l2d_in_cells(ground_2);
    float _e4 = light2d_view.texels_per_cell;
    vec2 _e8 = light2d_view.lightmap_corner;
    return (((_e1 * _e4) - _e8) - vec2(0.5));
}

uint l2d_record_of(l2d_Entry entry) {
    return ((entry.inverse_reach < 0.0) ? entry.height_or_record : 0u);
}

bool l2d_is_some(l2d_PackedShadow shadow) {
    return (shadow.dimensions != 0u);
}

bool l2d_has_wide_edges(l2d_PackedShadow shadow_1) {
    bool _e2 = l2d_has(l2d_OCCLUDER_DETAIL);
    return (_e2 && (shadow_1.address >= l2d_WIDE_EDGES));
}

bool l2d_has_billboards(l2d_PackedShadow shadow_2) {
    bool _e2 = l2d_has(l2d_SILHOUETTES);
    return (_e2 && ((shadow_2.address & l2d_HAS_BILLBOARDS) != 0u));
}

bool l2d_is_listed(l2d_PackedShadow shadow_3) {
    return ((shadow_3.address & l2d_LISTED_EDGES) != 0u);
}

uvec2 l2d_counts(l2d_PackedShadow shadow_4) {
    return (uvec2(shadow_4.dimensions, (shadow_4.dimensions >> 8u)) & uvec2(255u));
}

float l2d_plain_height(l2d_PackedShadow shadow_5) {
    return uintBitsToFloat((shadow_5.dimensions & 4294901760u));
}

uint l2d_edge_address(l2d_PackedShadow shadow_6, uint offset, uint index_2) {
    bool _e7 = l2d_has_wide_edges(shadow_6);
    return (((shadow_6.address & l2d_EDGE_ADDRESS) + offset) + (index_2 << uint(_e7)));
}

l2d_Surface l2d_new_surface(vec2 position) {
    vec3 flat_normal = vec3(0.0, 0.0, 1.0);
    vec3 _e12 = light2d_view.ambient;
    return l2d_Surface(position, 0.0, flat_normal, false, false, 1u, l2d_ALL_LAYERS, 0u, 0.0, _e12, 0.0, 32.0, l2d_FOR_MATTE, false, false);
}

vec3 l2d_face_down_screen(vec3 normal) {
    float _e4 = light2d_view.up;
    float _e8 = light2d_view.up;
    return (normal.xzy * vec3(1.0, -(_e4), _e8));
}

l2d_Surface l2d_stand_up(l2d_Surface drawn, float foot, float top, bool ground_normals) {
    l2d_Surface surface_1 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local = false;
    bool local_1 = false;
    surface_1 = drawn;
    float y_1 = drawn.position.y;
    float _e9 = light2d_view.up;
    float rise_1 = (_e9 * (y_1 - foot));
    surface_1.height = clamp(rise_1, 0.0, top);
    surface_1.lid = (rise_1 >= top);
    float _e19 = light2d_view.up;
    float _e21 = surface_1.height;
    if ((rise_1 > 0.0)) {
        bool _e29 = surface_1.lid;
        local = !(_e29);
    } else {
        local = false;
    }
    bool _e32 = local;
    float ground_4 = (_e32 ? foot : (y_1 - (_e19 * _e21)));
    float _e38 = light2d_view.up;
    float _e41 = light2d_view.standoff;
    surface_1.position.y = (ground_4 - (_e38 * _e41));
    bool _e45 = surface_1.lid;
    if (!(_e45)) {
        local_1 = !(ground_normals);
    } else {
        local_1 = false;
    }
    bool _e51 = local_1;
    if (_e51) {
        vec3 _e54 = l2d_face_down_screen(drawn.normal);
        surface_1.normal = _e54;
    }
    l2d_Surface _e55 = surface_1;
    return _e55;
}

vec3 l2d_turn_face(vec3 normal_1, vec2 tangent) {
    return vec3(((tangent * normal_1.x) + (vec2(-(tangent.y), tangent.x) * normal_1.y)), normal_1.z);
}

l2d_Surface l2d_stand_on(l2d_Surface drawn_1, vec2 corner, vec2 slopes, float top_1, bool ground_normals_1) {
    l2d_Surface surface_2 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_2 = false;
    float across = (drawn_1.position.x - corner.x);
    float slope = ((across >= 0.0) ? slopes.y : slopes.x);
    l2d_Surface _e17 = l2d_stand_up(drawn_1, (corner.y + (slope * across)), top_1, ground_normals_1);
    surface_2 = _e17;
    float _e21 = surface_2.position.y;
    float _e24 = light2d_view.up;
    float _e27 = light2d_view.standoff;
    surface_2.position.y = (_e21 - ((_e24 * _e27) * abs(slope)));
    bool _e33 = surface_2.lid;
    if (!(_e33)) {
        local_2 = !(ground_normals_1);
    } else {
        local_2 = false;
    }
    bool _e39 = local_2;
    if (_e39) {
        vec3 _e42 = surface_2.normal;
        float _e45 = light2d_view.stretch;
        vec3 _e50 = l2d_turn_face(_e42, normalize(vec2(1.0, (slope * _e45))));
        surface_2.normal = _e50;
    }
    l2d_Surface _e51 = surface_2;
    return _e51;
}

l2d_Coverage l2d_new_coverage(float spread) {
    return l2d_Coverage(spread, vec2(-(spread), spread), l2d_NOTHING_INSIDE, floatBitsToUint(vec4(vec2(1e30), vec2(1e30))));
}

bool l2d_is_settled(l2d_Coverage coverage) {
    return (coverage.window.x >= coverage.window.y);
}

void l2d_absorb(inout vec2 span, inout vec2 island) {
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
        island = l2d_NO_SPAN;
        return;
    } else {
        return;
    }
}

vec2 l2d_disc_shares(vec2 span_1, float radius) {
    vec2 u = clamp((min(abs(span_1), vec2(radius)) / vec2(radius)), vec2(0.0), vec2(1.0));
    vec2 segment = (((vec2(1.0) - u) * sqrt((vec2(1.0) - u))) * (vec2(0.5) + (u * (vec2(0.1129) - (0.0134 * u)))));
    return mix((vec2(1.0) - segment), segment, lessThan(span_1, vec2(0.0)));
}

uvec4 l2d_bits_below(float share) {
    vec4 wanted = (vec4((share * 128.0)) + vec4(0.5, -31.5, -63.5, -95.5));
    uvec4 count_1 = uvec4(clamp(wanted, vec4(0.0), vec4(32.0)));
    uvec4 step_ = (count_1 >> uvec4(1u));
    return ~(((uvec4(4294967295u) << step_) << (count_1 - step_)));
}

uvec4 l2d_span_bits(vec2 span_2, float radius_1) {
    vec2 _e2 = l2d_disc_shares(span_2, radius_1);
    uvec4 _e4 = l2d_bits_below(_e2.y);
    uvec4 _e6 = l2d_bits_below(_e2.x);
    return (_e4 & ~(_e6));
}

void l2d_add_island(inout l2d_Coverage coverage_1, vec2 span_3) {
    uvec4 _e3 = coverage_1.inner;
    vec4 islands = uintBitsToFloat(_e3);
    uint _e6 = coverage_1.form;
    if (((_e6 != l2d_MASK_INSIDE) && (max(islands.x, islands.z) == 1e30))) {
        coverage_1.inner = floatBitsToUint(vec4(span_3, ((islands.x == 1e30) ? islands.zw : islands.xy)));
        coverage_1.form = l2d_ISLANDS_INSIDE;
        return;
    } else {
        uint _e27 = coverage_1.form;
        if ((_e27 != l2d_MASK_INSIDE)) {
            float _e33 = coverage_1.spread;
            uvec4 _e34 = l2d_span_bits(islands.xy, _e33);
            float _e37 = coverage_1.spread;
            uvec4 _e38 = l2d_span_bits(islands.zw, _e37);
            coverage_1.inner = (_e34 | _e38);
        }
        uvec4 _e41 = coverage_1.inner;
        float _e43 = coverage_1.spread;
        uvec4 _e44 = l2d_span_bits(span_3, _e43);
        coverage_1.inner = (_e41 | _e44);
        coverage_1.form = l2d_MASK_INSIDE;
        return;
    }
}

void l2d_cover(inout l2d_Coverage coverage_2, vec2 hidden) {
    vec2 span_4 = vec2(0.0);
    vec2 first = vec2(0.0);
    vec2 second = vec2(0.0);
    span_4 = hidden;
    uint _e4 = coverage_2.form;
    if ((_e4 == l2d_ISLANDS_INSIDE)) {
        uvec4 _e8 = coverage_2.inner;
        first = uintBitsToFloat(_e8.xy);
        uvec4 _e13 = coverage_2.inner;
        second = uintBitsToFloat(_e13.zw);
        l2d_absorb(span_4, first);
        l2d_absorb(span_4, second);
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
    vec2 l2d_narrowed = vec2(max(_e36, _e38), min(_e42, _e44));
    vec2 _e49 = coverage_2.window;
    coverage_2.window = mix(_e49, l2d_narrowed, bvec2(from_left, from_right));
    if (!((from_left || from_right))) {
        vec2 _e54 = span_4;
        l2d_add_island(coverage_2, _e54);
        return;
    } else {
        return;
    }
}

float l2d_count_ones(uvec4 bits) {
    uvec4 pairs = (bits - ((bits >> uvec4(1u)) & uvec4(1431655765u)));
    uvec4 nibbles = ((pairs & uvec4(858993459u)) + ((pairs >> uvec4(2u)) & uvec4(858993459u)));
    uvec4 bytes = ((nibbles + (nibbles >> uvec4(4u))) & uvec4(252645135u));
    return float((((((bytes.x + bytes.y) + bytes.z) + bytes.w) * 16843009u) >> 24u));
}

float l2d_span_share(vec2 span_5, float radius_2) {
    vec2 _e2 = l2d_disc_shares(span_5, radius_2);
    return (_e2.y - _e2.x);
}

float l2d_uncovered(l2d_Coverage coverage_3) {
    float open = 1.0;
    bool is_whole = ((coverage_3.window.y - coverage_3.window.x) == (2.0 * coverage_3.spread));
    bool _e12 = l2d_is_settled(coverage_3);
    if (_e12) {
        open = 0.0;
    } else {
        if ((coverage_3.form == l2d_MASK_INSIDE)) {
            uvec4 _e19 = l2d_span_bits(coverage_3.window, coverage_3.spread);
            float _e23 = l2d_count_ones((_e19 & ~(coverage_3.inner)));
            open = (_e23 / 128.0);
        } else {
            if ((!(is_whole) || (coverage_3.form == l2d_ISLANDS_INSIDE))) {
                float _e33 = l2d_span_share(coverage_3.window, coverage_3.spread);
                open = _e33;
                if ((coverage_3.form == l2d_ISLANDS_INSIDE)) {
                    vec4 islands_1 = uintBitsToFloat(coverage_3.inner);
                    float _e39 = open;
                    float _e42 = l2d_span_share(islands_1.xy, coverage_3.spread);
                    float _e45 = l2d_span_share(islands_1.zw, coverage_3.spread);
                    open = (_e39 - (_e42 + _e45));
                }
            }
        }
    }
    float _e48 = open;
    return clamp(_e48, 0.0, 1.0);
}

void l2d_add_pane(inout l2d_Glass glass, vec2 shares, vec3 tint) {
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

vec3 l2d_passed(l2d_Glass glass_1) {
    vec3 share_1 = vec3(1.0);
    bool local_4 = false;
    float width_1 = (glass_1.hull.y - glass_1.hull.x);
    bool _e10 = l2d_has(l2d_GLASS);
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

l2d_Rays l2d_from_origin(vec2 at, vec2 toward) {
    float slack = (l2d_SLACK * (abs(at.x) + abs(at.y)));
    float _e9 = l2d_perp_dot(at, toward);
    return l2d_Rays(toward, vec2(-(_e9), (-(dot(at, toward)) - slack)), slack, 0.0, 0.0, 0.0);
}

l2d_Rays l2d_rays_to_light(vec3 to_light, float source_radius, l2d_Surface surface_3) {
    l2d_Rays rays = l2d_Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0);
    float _e6 = l2d_inverse_sqrt(dot(to_light.xy, to_light.xy));
    float ray_length = (dot(to_light.xy, to_light.xy) * _e6);
    l2d_Rays _e14 = l2d_from_origin(surface_3.position, (to_light.xy * _e6));
    rays = _e14;
    bool _e17 = l2d_has(l2d_FAR_LIGHTS);
    if ((!(_e17) || (source_radius >= 0.0))) {
        float _e23 = rays.slack;
        rays.slack = (_e23 + (l2d_SLACK * ray_length));
        float _e29 = rays.slack;
        rays.offset = vec2(0.0, (ray_length - _e29));
    }
    float _e35 = rays.slack;
    rays.length_ = (ray_length - _e35);
    rays.spread = (abs(source_radius) * _e6);
    rays.climb = (to_light.z * _e6);
    l2d_Rays _e43 = rays;
    return _e43;
}

l2d_Rays l2d_rays_to_sun(vec2 toward_1, vec2 slant, float spread_1, l2d_Surface surface_4) {
    l2d_Rays _e5 = l2d_from_origin(surface_4.position, toward_1);
    return l2d_Rays(toward_1, _e5.offset, _e5.slack, l2d_ENDLESS, spread_1, (slant.y / slant.x));
}

l2d_Ends l2d_along_rays(l2d_Rays rays_1, l2d_PackedEdge edge) {
    vec2 x_2 = vec2(edge.a.x, edge.b.x);
    vec2 y_2 = vec2(edge.a.y, edge.b.y);
    return l2d_Ends(((x_2 * rays_1.toward.y) + (vec2(rays_1.offset.x) - (y_2 * rays_1.toward.x))), ((x_2 * rays_1.toward.x) + (vec2(rays_1.offset.y) + (y_2 * rays_1.toward.y))));
}

bool l2d_is_behind(l2d_Rays rays_2, l2d_Ends ends) {
    float rounding = ((rays_2.slack * abs((ends.along.y - ends.along.x))) + (l2d_SLOPE_MARGIN * max((-(ends.along.x) * ends.along.y), 0.0)));
    float _e23 = l2d_perp_dot(ends.across, ends.along);
    return (_e23 < -(rounding));
}

vec2 l2d_stretch_below(l2d_Rays rays_3, float headroom) {
    float level = (headroom / max(abs(rays_3.climb), l2d_LEAST_CLIMB));
    vec2 rising = vec2(l2d_NEAREST_HIT, min(level, rays_3.length_));
    return ((rays_3.climb < 0.0) ? vec2(max(-(level), l2d_NEAREST_HIT), rays_3.length_) : rising);
}

vec2 l2d_hidden_span(l2d_Rays rays_4, l2d_Ends ends_1, vec2 stretch, float overlap) {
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
    return (_e65 ? l2d_NO_SPAN : ((_e58 / _e59) + (outwards * l2d_SLOPE_MARGIN)));
}

void l2d_count_crossing(inout l2d_Inside inside, float entering, float how_far, float size) {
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

void l2d_cross_rim(inout l2d_Inside inside_1, l2d_PackedEdge edge_1, l2d_Ends ends_2, float whole) {
    vec2 x_3 = ends_2.across;
    float entering_1 = (float((x_3.x > 0.0)) - float((x_3.y > 0.0)));
    float how_far_1 = (ends_2.along.x + ((ends_2.along.y - ends_2.along.x) * (x_3.x / (x_3.x - x_3.y))));
    bool is_rim = (edge_1.role == l2d_RIM);
    if ((!(is_rim) || (((entering_1 != 0.0) && (how_far_1 > 0.0)) && (how_far_1 < whole)))) {
        l2d_count_crossing(inside_1, (is_rim ? entering_1 : edge_1.a.x), (is_rim ? how_far_1 : whole), edge_1.size);
        return;
    } else {
        return;
    }
}

float l2d_light_left(l2d_Inside inside_2, float spread_2) {
    float gap_1 = (inside_2.exit - inside_2.entry.x);
    float small = min(((8.0 * min(spread_2, 1.0)) * inside_2.exit), (0.5 * inside_2.entry.y));
    float share_6 = ((gap_1 > 0.0) ? min((max(((2.0 * small) - gap_1), 0.0) / (small + l2d_TINY)), 1.0) : 0.0);
    float path = (inside_2.entry.x + (share_6 * max((inside_2.thickness - inside_2.entry.x), 0.0)));
    float left_4 = (1.0 - (min(path, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left_4 * left_4) : 1.0));
}

vec3 l2d_visibility(l2d_Rays rays_5, l2d_Surface surface_5, l2d_Edges edges) {
    l2d_Coverage coverage_4 = l2d_Coverage(0.0, vec2(0.0), 0u, uvec4(0u));
    l2d_Inside inside_3 = l2d_Inside(0.0, 0.0, vec2(1e30, 1.0), 1e30, 0.0);
    l2d_Glass glass_2 = l2d_Glass(vec2(1.0, 0.0), vec3(0.0), vec3(0.0));
    bool local_5 = false;
    uint mask_1 = 0u;
    uint next = 0u;
    uint group_end = 0u;
    bool blocks = false;
    vec2 stretch_1 = vec2(0.0);
    bool local_6 = false;
    l2d_Coverage _e6 = l2d_new_coverage(max(rays_5.spread, l2d_LEAST_SPREAD));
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
            uint _e47 = l2d_take_bit(mask_1);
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
        l2d_PackedEdge _e68 = l2d_load_edge(address_30);
        l2d_Ends _e69 = l2d_along_rays(rays_5, _e68);
        bool is_past = (max(_e69.along.x, _e69.along.y) < behind);
        bool _e76 = l2d_is_behind(rays_5, _e69);
        blocks = _e76;
        stretch_1 = vec2(l2d_NEAREST_HIT, rays_5.length_);
        bool _e83 = l2d_has(l2d_OCCLUDER_DETAIL);
        if (_e83) {
            local_6 = (edges.stride == 2u);
        } else {
            local_6 = false;
        }
        bool _e90 = local_6;
        if (_e90) {
            l2d_PackedEdge _e91 = l2d_load_edge(address_30);
            if ((is_past && (_e91.role != l2d_ENCLOSURE))) {
                break;
            }
            bool is_own = ((_e91.owner != 0u) && (_e91.owner == surface_5.owner));
            bool applies = (!(is_own) && ((_e91.layers & surface_5.shadow_layers) != 0u));
            vec2 _e113 = l2d_stretch_below(rays_5, (_e91.size - surface_5.height));
            stretch_1 = _e113;
            if ((applies && ((_e91.role == l2d_RIM) || (_e91.role == l2d_ENCLOSURE)))) {
                l2d_cross_rim(inside_3, _e91, _e69, rays_5.length_);
            } else {
                bool _e124 = l2d_has(l2d_GLASS);
                bool _e126 = blocks;
                if ((((_e124 && applies) && _e126) && (_e91.role >= l2d_PANE))) {
                    vec2 _e132 = stretch_1;
                    vec2 _e134 = l2d_hidden_span(rays_5, _e69, _e132, 0.0);
                    float _e136 = coverage_4.spread;
                    vec2 _e137 = l2d_disc_shares(_e134, _e136);
                    vec3 _e139 = l2d_unpack_color(_e91.role);
                    l2d_add_pane(glass_2, _e137, _e139);
                }
            }
            bool _e140 = blocks;
            blocks = (_e140 && (applies && (_e91.role == l2d_BLOCKER)));
        } else {
            if (is_past) {
                break;
            }
        }
        bool _e146 = blocks;
        if (_e146) {
            vec2 _e147 = stretch_1;
            vec2 _e149 = l2d_hidden_span(rays_5, _e69, _e147, 1.0);
            l2d_cover(coverage_4, _e149);
            l2d_Coverage _e150 = coverage_4;
            bool _e151 = l2d_is_settled(_e150);
            if (_e151) {
                break;
            }
        }
    }
    l2d_Coverage _e152 = coverage_4;
    float _e153 = l2d_uncovered(_e152);
    l2d_Inside _e154 = inside_3;
    float _e156 = l2d_light_left(_e154, rays_5.spread);
    l2d_Glass _e158 = glass_2;
    vec3 _e159 = l2d_passed(_e158);
    return ((_e153 * _e156) * _e159);
}

vec2 l2d_span_of(l2d_Rays rays_6, l2d_PackedShadow shadow_7, uint short_list) {
    float scale_1 = (0.5 / max(rays_6.spread, l2d_LEAST_SPREAD));
    vec2 outwards_1 = vec2(-1.0, 1.0);
    uint _e16 = l2d_edge_address(shadow_7, l2d_MASKS, ((short_list - 128u * (short_list / 128u)) - 1u));
    l2d_PackedEdge _e17 = l2d_load_edge(_e16);
    l2d_Ends _e18 = l2d_along_rays(rays_6, _e17);
    bvec2 ahead = greaterThan(_e18.along, vec2(1e-18));
    vec2 slopes_2 = ((_e18.across + (outwards_1 * rays_6.slack)) / _e18.along);
    vec2 places = ((slopes_2 * scale_1) + (vec2(0.5) + (outwards_1 * (l2d_SLOPE_MARGIN * scale_1))));
    vec2 span_7 = mix(vec2(0.0, 1.0), clamp(places, vec2(0.0), vec2(1.0)), ahead);
    float rounding_1 = (rays_6.slack * abs((_e18.along.y - _e18.along.x)));
    float _e52 = l2d_perp_dot(_e18.across, _e18.along);
    bool blocks_1 = ((_e52 < -(rounding_1)) && any(ahead));
    return vec2(span_7.x, (blocks_1 ? span_7.y : 0.0));
}

float l2d_share_within(vec2 span_6) {
    float _e7 = l2d_span_share(((2.0 * span_6) - vec2(1.0)), 1.0);
    return clamp(_e7, 0.0, 1.0);
}

float l2d_past_short_list(l2d_Rays rays_7, l2d_PackedShadow shadow_8, uint short_list_1) {
    vec2 hull = vec2(0.0);
    uint rest = 0u;
    float open_1 = 1.0;
    vec2 gap = vec2(1.0, 0.0);
    vec2 _e3 = l2d_span_of(rays_7, shadow_8, short_list_1);
    hull = _e3;
    rest = ((short_list_1 - l2d_SHORT_LIST) >> l2d_INDEX_BITS);
    uint _e12 = rest;
    if ((_e12 != 0u)) {
        while(true) {
            uint _e19 = rest;
            vec2 _e20 = l2d_span_of(rays_7, shadow_8, _e19);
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
            rest = (_e83 >> l2d_INDEX_BITS);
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
            float _e96 = l2d_share_within(_e95);
            open_1 = (_e94 + _e96);
        }
    }
    float _e98 = open_1;
    vec2 _e99 = hull;
    float _e100 = l2d_share_within(_e99);
    return (_e98 - _e100);
}

vec2 l2d_sum_before(uint address_20, vec2 part) {
    uvec4 _e2 = l2d_words(address_20);
    vec4 sums = uintBitsToFloat(_e2);
    return vec2(sums.x, ((sums.y * part.x) + ((sums.z + (sums.w * part.x)) * part.y)));
}

float l2d_mean_alpha(l2d_Billboard billboard, vec2 middle, vec2 reach) {
    float mean = 0.0;
    vec4 corners_2 = clamp(vec4((middle - reach), (middle + reach)), vec4(0.0), billboard.size.xyxy);
    if (all(lessThan(corners_2.xy, corners_2.zw))) {
        vec4 pixels = min(floor(corners_2), (billboard.size.xyxy - vec4(1.0)));
        vec4 parts = (corners_2 - pixels);
        uvec4 addresses = (floatBitsToUint(((pixels.yyww * billboard.size.x) + (pixels.xzxz + vec4(8388608.0)))) + uvec4((billboard.table - 1258291200u)));
        vec2 _e41 = l2d_sum_before(addresses.x, parts.xy);
        vec2 _e44 = l2d_sum_before(addresses.z, parts.xw);
        vec2 _e48 = l2d_sum_before(addresses.w, parts.zw);
        vec2 _e51 = l2d_sum_before(addresses.y, parts.zy);
        vec2 sums_1 = ((_e41 - _e44) + (_e48 - _e51));
        mean = clamp(((sums_1.x + sums_1.y) / ((1020.0 * reach.x) * reach.y)), 0.0, 1.0);
    }
    float _e64 = mean;
    return _e64;
}

float l2d_past_billboard(l2d_Rays rays_8, l2d_BillboardEntry entry_1, l2d_Surface surface_6) {
    vec2 way = vec2(0.0);
    float strength = 0.0;
    float stopped = 0.0;
    vec2 hit = vec2(0.0);
    l2d_Billboard _e4 = l2d_load_billboard(entry_1.address);
    vec2 to_foot = (entry_1.position - surface_6.position);
    way = -(rays_8.toward);
    strength = _e4.opacity;
    if ((rays_8.length_ < l2d_ENDLESS)) {
        vec2 offset_2 = (to_foot - (rays_8.toward * rays_8.length_));
        float _e21 = l2d_inverse_sqrt(dot(offset_2, offset_2));
        way = (offset_2 * _e21);
        float _e23 = strength;
        vec2 _e24 = way;
        strength = (_e23 * clamp((((2.0 * dot(offset_2, _e24)) / (entry_1.half_width + l2d_TINY)) - 1.0), 0.0, 1.0));
    }
    vec2 _e36 = way;
    float ahead_1 = -(dot(to_foot, _e36));
    vec2 _e40 = way;
    float cosine_1 = -(dot(rays_8.toward, _e40));
    bool is_own_1 = (((_e4.owner != 0u) && (_e4.owner == surface_6.owner)) || ((surface_6.height > 0.0) && all(lessThanEqual(abs(to_foot), (vec2(entry_1.half_width, 0.0) + vec2(_e4.thickness))))));
    if (((((ahead_1 > 0.0) && (cosine_1 > 0.001)) && !(is_own_1)) && ((_e4.layers & surface_6.shadow_layers) != 0u))) {
        float how_far_2 = (ahead_1 / cosine_1);
        vec2 _e83 = way;
        float _e84 = l2d_perp_dot(((rays_8.toward * how_far_2) - to_foot), _e83);
        hit = (vec2(_e84, (surface_6.height + (how_far_2 * rays_8.climb))) * _e4.scale);
        vec2 reach_1 = max((abs(_e4.scale) * ((l2d_SQUARE_OF_DISC * rays_8.spread) * how_far_2)), vec2(0.125));
        float _e105 = hit.x;
        float _e107 = hit.x;
        float _e110 = way.y;
        hit.x = ((_e110 < 0.0) ? -(_e107) : _e105);
        float _e115 = way.y;
        float weight_2 = min((0.5 + (2.0 * abs(_e115))), 1.0);
        vec2 _e124 = hit;
        float _e126 = l2d_mean_alpha(_e4, (_e4.anchor + _e124), reach_1);
        stopped = (weight_2 * _e126);
        if ((weight_2 < 1.0)) {
            float _e130 = stopped;
            float _e135 = hit.x;
            float _e138 = hit.y;
            float _e141 = l2d_mean_alpha(_e4, (_e4.anchor + vec2(-(_e135), _e138)), reach_1);
            stopped = (_e130 + ((1.0 - weight_2) * _e141));
        }
    }
    float _e144 = stopped;
    float _e145 = strength;
    return (1.0 - (_e144 * _e145));
}

bool l2d_passes_by(l2d_Rays rays_9, l2d_BillboardEntry entry_2, l2d_Surface surface_7) {
    vec2 to_foot_1 = (entry_2.position - surface_7.position);
    float along = (dot(to_foot_1, rays_9.toward) + entry_2.half_width);
    float _e13 = l2d_perp_dot(rays_9.toward, to_foot_1);
    return ((along < 0.0) || (abs(_e13) > (entry_2.half_width + ((2.0 * rays_9.spread) * along))));
}

float l2d_past_billboards(l2d_Bin bin, l2d_Rays rays_10, float depth, l2d_Surface surface_8) {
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
            l2d_BillboardEntry _e24 = l2d_load_billboard_entry((bin.first + _e22));
            bool _e25 = l2d_passes_by(rays_10, _e24, surface_8);
            if (!(_e25)) {
                float _e27 = open_2;
                float _e28 = l2d_past_billboard(rays_10, _e24, surface_8);
                open_2 = (_e27 * _e28);
            }
        }
    }
    float _e30 = open_2;
    return _e30;
}

float l2d_pseudo_angle(vec2 offset_1) {
    float tilt_4 = (offset_1.y / ((abs(offset_1.x) + abs(offset_1.y)) + l2d_TINY));
    return ((offset_1.x < 0.0) ? (3.0 - tilt_4) : (1.0 + tilt_4));
}

l2d_Lookup l2d_look_up_light(l2d_PackedShadow shadow_9, vec3 to_light_1, l2d_Surface surface_9) {
    l2d_Rays _e4 = l2d_rays_to_light(to_light_1, shadow_9.source, surface_9);
    return l2d_Lookup(shadow_9, _e4, l2d_NO_SQUARE, _e4.length_);
}

l2d_Lookup l2d_look_up_sun(l2d_PackedSun sun, l2d_Surface surface_10) {
    l2d_Rays _e6 = l2d_rays_to_sun(sun.toward, sun.slant, sun.shadow.source, surface_10);
    uint side = uint(uintBitsToFloat(sun.shadow.dimensions));
    vec2 place_6 = (vec2(-(_e6.offset.x), (_e6.offset.y + _e6.slack)) - sun.grid.corner);
    uvec2 square_1 = min(uvec2(clamp((place_6 * sun.grid.squares_per_unit), vec2(0.0), vec2(65535.0))), uvec2((side - 1u)));
    return l2d_Lookup(sun.shadow, _e6, ((square_1.y * side) + square_1.x), _e6.offset.y);
}

l2d_Bin l2d_bin_of(l2d_Lookup lookup) {
    float _e4 = l2d_pseudo_angle(-(lookup.rays.toward));
    uvec2 wedges = uvec2((vec2(_e4, 4.0) * uintBitsToFloat(lookup.shadow.dimensions)));
    bool _e17 = l2d_has(l2d_SUNS);
    uint index_7 = ((!(_e17) || (lookup.square == l2d_NO_SQUARE)) ? min(wedges.x, wedges.y) : lookup.square);
    l2d_Bin _e29 = l2d_load_bin(((lookup.shadow.address & l2d_EDGE_ADDRESS) + index_7));
    return _e29;
}

bool l2d_is_too_high(l2d_PackedShadow shadow_10, uint cell_visibility, l2d_Surface surface_11) {
    bool _e4 = l2d_has(l2d_OCCLUDER_DETAIL);
    bool _e6 = l2d_has(l2d_MATERIAL_DETAIL);
    bool _e8 = l2d_is_listed(shadow_10);
    float _e11 = l2d_plain_height(shadow_10);
    return ((((_e4 && _e6) && _e8) && (surface_11.height >= _e11)) && ((cell_visibility < l2d_UNSHADOWED) || (cell_visibility >= l2d_SHORT_LIST)));
}

vec3 l2d_walk_shadow(l2d_Lookup lookup_1, uint of_cell, l2d_Surface surface_12) {
    float open_3 = 0.0;
    vec3 seen = vec3(0.0);
    l2d_Edges edges_1 = l2d_Edges(0u, 0u, 0u, 0u, 0u, false);
    bool is_dark = false;
    l2d_PackedShadow shadow_11 = lookup_1.shadow;
    bool _e5 = l2d_is_too_high(shadow_11, of_cell, surface_12);
    uint cell_visibility_5 = (_e5 ? l2d_ALL_GROUPS : of_cell);
    bool _e11 = l2d_has(8388864u);
    bool may_miss = ((surface_12.shadow_layers != l2d_ALL_LAYERS) || _e11);
    open_3 = ((cell_visibility_5 < l2d_UNSHADOWED) ? 0.0 : -1.0);
    bool _e26 = l2d_has(l2d_SILHOUETTES);
    if (((may_miss && ((surface_12.shadow_layers & shadow_11.layers) == 0u)) || (_e26 && (of_cell == l2d_ONLY_BILLBOARDS)))) {
        open_3 = 1.0;
    } else {
        if ((cell_visibility_5 >= l2d_SHORT_LIST)) {
            float _e35 = l2d_past_short_list(lookup_1.rays, shadow_11, cell_visibility_5);
            open_3 = _e35;
        }
    }
    float _e36 = open_3;
    seen = vec3(_e36);
    float _e39 = open_3;
    if ((_e39 < 0.0)) {
        bool _e44 = l2d_has_wide_edges(shadow_11);
        uint stride = (_e44 ? 2u : 1u);
        uint _e48 = l2d_edge_address(shadow_11, l2d_MASKS, 0u);
        uvec2 _e49 = l2d_counts(shadow_11);
        uvec2 lengths = (_e49 * stride);
        uint groups = (min(cell_visibility_5, l2d_ALL_GROUPS) / l2d_FIRST_GROUP);
        edges_1 = l2d_Edges(_e48, (_e48 + lengths.x), stride, groups, lengths.y, false);
        bool _e63 = l2d_is_listed(shadow_11);
        if (!(_e63)) {
            l2d_Bin _e65 = l2d_bin_of(lookup_1);
            is_dark = (lookup_1.depth > _e65.dark_from);
            uint _e71 = l2d_edge_address(shadow_11, _e65.first, 0u);
            bool _e72 = is_dark;
            bool must_walk = (!(_e72) && (lookup_1.depth > _e65.lit_until));
            edges_1 = l2d_Edges(_e71, (_e71 + (_e65.count * stride)), stride, uint(must_walk), (_e65.count * stride), true);
        }
        bool _e86 = is_dark;
        seen = vec3(float(!(_e86)));
        uint _e91 = edges_1.mask;
        if ((_e91 != 0u)) {
            l2d_Edges _e95 = edges_1;
            vec3 _e96 = l2d_visibility(lookup_1.rays, surface_12, _e95);
            seen = _e96;
        }
    }
    vec3 _e97 = seen;
    return _e97;
}

float l2d_past_silhouettes(l2d_Lookup lookup_2, l2d_Surface surface_13) {
    float open_4 = 1.0;
    uint index_3 = 0u;
    bool _e5 = l2d_has_billboards(lookup_2.shadow);
    if (_e5) {
        float _e9 = l2d_pseudo_angle(-(lookup_2.rays.toward));
        uint _e12 = uint((_e9 * 4.0));
        index_3 = (_e12 - l2d_BILLBOARD_WEDGES * (_e12 / l2d_BILLBOARD_WEDGES));
        bool _e17 = l2d_has(l2d_SUNS);
        if ((_e17 && (lookup_2.square != l2d_NO_SQUARE))) {
            uvec2 _e23 = l2d_cell_at(surface_13.position);
            uint _e24 = l2d_tile_of(_e23);
            index_3 = _e24;
        }
        uint _e31 = index_3;
        l2d_Bin _e33 = l2d_load_bin((((lookup_2.shadow.address & l2d_EDGE_ADDRESS) - 1u) - _e31));
        float _e36 = l2d_past_billboards(_e33, lookup_2.rays, lookup_2.depth, surface_13);
        open_4 = _e36;
    }
    float _e37 = open_4;
    return _e37;
}

l2d_SideBlock l2d_block_of(ivec2 probe) {
    ivec2 _e5 = light2d_view.bounce.size;
    uvec2 block = (min(uvec2(probe), uvec2((_e5 - ivec2(1)))) >> uvec2(3u));
    uint _e17 = light2d_view.bounce.blocks;
    int _e23 = light2d_view.bounce.size.x;
    l2d_SideBlock _e35 = l2d_load_side_block(((_e17 + (block.y * ((uint((_e23 - 1)) >> l2d_BLOCK_SHIFT) + 1u))) + block.x));
    return _e35;
}

l2d_Nearby l2d_sides_near(ivec2 probe_1, uint mask_2) {
    l2d_Nearby nearby = l2d_Nearby(l2d_SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    nearby.mask = mask_2;
    if ((mask_2 != 0u)) {
        l2d_SideBlock _e8 = l2d_block_of(probe_1);
        nearby.block = _e8;
    }
    l2d_Nearby _e9 = nearby;
    return _e9;
}

bool l2d_next_side(inout l2d_Nearby nearby_1) {
    uint mask_3 = 0u;
    uint _e2 = nearby_1.address;
    nearby_1.address = (_e2 + l2d_SIDE_TEXELS);
    uint _e6 = nearby_1.mask;
    mask_3 = _e6;
    uint _e9 = nearby_1.address;
    uint _e11 = nearby_1.end;
    uint _e13 = mask_3;
    if (((_e9 >= _e11) && (_e13 != 0u))) {
        uint _e18 = l2d_take_bit(mask_3);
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

vec4 l2d_links(ivec2 probe_2, uint mask_4, vec2 start, vec4 xs, vec4 ys) {
    vec4 open_5 = vec4(1.0);
    l2d_Nearby nearby_2 = l2d_Nearby(l2d_SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    l2d_Nearby _e8 = l2d_sides_near(probe_2, mask_4);
    nearby_2 = _e8;
    while(true) {
        bool _e10 = l2d_next_side(nearby_2);
        if (_e10) {
        } else {
            break;
        }
        {
            uint _e12 = nearby_2.address;
            l2d_Side _e13 = l2d_load_side(_e12);
            vec4 ends_3 = (_e13.ends - start.xyxy);
            vec2 along_1 = (ends_3.zw - ends_3.xy);
            float _e21 = l2d_inverse_sqrt(dot(along_1, along_1));
            vec2 tangent_1 = (along_1 * _e21);
            float half_length = ((0.5 * dot(along_1, tangent_1)) + l2d_SKIN);
            float _e29 = l2d_perp_dot(tangent_1, ends_3.xy);
            float aside = (-0.5 * dot(tangent_1, (ends_3.xy + ends_3.zw)));
            vec4 outwards_2 = ((tangent_1.y * xs) - (tangent_1.x * ys));
            vec4 sideways = ((tangent_1.x * xs) + (tangent_1.y * ys));
            vec4 reaches = ((((_e29 > 0.0) ? 1.0 : -1.0) * (vec4(_e29) + outwards_2)) - vec4(0.0009765625));
            vec4 overlaps = ((abs((vec4(aside) + (0.5 * sideways))) - (0.5 * abs(sideways))) - vec4(half_length));
            vec4 crosses = ((abs(((_e29 * sideways) - (aside * outwards_2))) - (l2d_SKIN * abs(sideways))) - (half_length * abs(outwards_2)));
            bvec4 parted = lessThanEqual(max(reaches, max(overlaps, crosses)), vec4(0.0));
            vec4 _e83 = open_5;
            vec4 _e84 = open_5;
            open_5 = mix(_e83, min(_e84, vec4(((_e29 > 0.0) ? 0.0 : l2d_LEAVING))), parted);
        }
    }
    vec4 _e93 = open_5;
    return _e93;
}

vec3 l2d_blend_roots(uvec4 corners, vec2 within_1) {
    vec3 _e3 = l2d_unpack_roots(corners.x);
    vec3 _e5 = l2d_unpack_roots(corners.y);
    vec3 above = mix(_e3, _e5, within_1.x);
    vec3 _e9 = l2d_unpack_roots(corners.z);
    vec3 _e11 = l2d_unpack_roots(corners.w);
    return mix(above, mix(_e9, _e11, within_1.x), within_1.y);
}

vec3 l2d_baked_light(l2d_Surface surface_14) {
    vec3 light = vec3(0.0);
    bool _e4 = l2d_has(l2d_BAKED_LIGHT);
    uint _e9 = light2d_view.baked.layers;
    if ((_e4 && ((surface_14.layers & _e9) != 0u))) {
        vec2 _e18 = light2d_view.baked.pixels_per_unit;
        vec2 _e23 = light2d_view.baked.offset;
        vec2 anywhere = ((surface_14.position * _e18) + _e23);
        uvec2 _e32 = light2d_view.baked.last;
        vec2 place_7 = min(mix(vec2(0.0), anywhere, greaterThan(anywhere, vec2(0.0))), vec2(_e32));
        uvec2 corner_4 = uvec2(place_7);
        uint _e39 = light2d_view.baked.address;
        uint _e45 = light2d_view.baked.last.x;
        uint address_31 = ((_e39 + (corner_4.y * (_e45 + 1u))) + corner_4.x);
        uvec4 _e52 = l2d_words(address_31);
        uint _e57 = light2d_view.baked.last.x;
        uvec4 _e61 = l2d_words(((address_31 + _e57) + 1u));
        vec3 _e66 = l2d_blend_roots(uvec4(_e52.xz, _e61.xz), fract(place_7));
        vec3 _e71 = l2d_blend_roots(uvec4(_e52.yw, _e61.yw), fract(place_7));
        float share_7 = ((_e71.z * (0.25 + (0.75 * surface_14.normal.z))) + dot(surface_14.normal.xy, ((4.0 * _e71.xy) - vec2(2.0))));
        uint _e94 = light2d_view.baked.is_directional;
        bool is_tilted = (surface_14.has_normal && (_e94 != 0u));
        float _e102 = light2d_view.baked.intensity;
        light = ((_e66 * _e66) * (_e102 * (is_tilted ? max(share_7, 0.0) : 1.0)));
    }
    vec3 _e109 = light;
    return _e109;
}

vec3 l2d_probe_light(uvec4 texel, vec2 tilt) {
    vec3 xs_1 = (uintBitsToFloat(((texel.xyz & uvec3(65280u)) | uvec3(1258291200u))) - vec3(8421376.0));
    vec3 ys_1 = (uintBitsToFloat(((texel.xyz & uvec3(255u)) | uvec3(1258291200u))) - vec3(8388736.0));
    vec2 gains = (tilt * vec2(4.8314356e-5, 0.012368475));
    return ((uintBitsToFloat((texel.xyz >> uvec3(4u))) * 8.112964e31) * ((xs_1 * gains.x) + ((ys_1 * gains.y) + vec3(1.0))));
}

vec4 l2d_weighted_probe(ivec2 probe_3, vec2 tilt_1, float weight) {
    uvec4 _e5 = texelFetch(light2d_probes, probe_3, 0);
    vec3 _e6 = l2d_probe_light(_e5, tilt_1);
    return (vec4(_e6, 1.0) * weight);
}

vec3 l2d_bounce_at(vec2 place, vec2 tilt_2) {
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
        vec4 _e23 = l2d_links(home, _e20, place, offsets.xzxz, offsets.yyww);
        int _e24 = turn;
        vec4 shares_1 = (vec4(((_e24 == 0) ? 1.0 : 2.0)) - abs(offsets));
        vec4 weights_1 = ((shares_1.xzxz * shares_1.yyww) * _e23);
        vec4 _e37 = sum;
        ivec2 _e38 = corner_1;
        vec4 _e40 = l2d_weighted_probe(_e38, tilt_2, weights_1.x);
        ivec2 _e41 = corner_1;
        vec4 _e47 = l2d_weighted_probe((_e41 + ivec2(1, 0)), tilt_2, weights_1.y);
        ivec2 _e49 = corner_1;
        vec4 _e55 = l2d_weighted_probe((_e49 + ivec2(0, 1)), tilt_2, weights_1.z);
        ivec2 _e57 = corner_1;
        vec4 _e62 = l2d_weighted_probe((_e57 + ivec2(1)), tilt_2, weights_1.w);
        sum = (_e37 + (((_e40 + _e47) + _e55) + _e62));
        int _e65 = turn;
        float _e69 = sum.w;
        int _e72 = turn;
        if (((_e72 == 0) ? (_e69 >= l2d_LEAST_WEIGHT) : (_e65 == 4))) {
            break;
        }
        int _e76 = turn;
        int _e79 = turn;
        corner_1 = ((home + (ivec2((_e76 & 1), (_e79 >> 1u)) * 2)) - ivec2(1));
        mask_5 = l2d_ALL_SIDES;
        int _e91 = turn;
        turn = (_e91 + 1);
    }
    vec4 _e93 = sum;
    float _e96 = sum.w;
    return max((_e93.xyz / vec3((_e96 + l2d_TINY))), vec3(0.0));
}

vec4 l2d_filtered_bounce(vec2 place_1, vec2 tilt_3) {
    return vec4(0.0);
}

vec3 l2d_bounce_light(l2d_Surface surface_15) {
    vec3 light_1 = vec3(0.0);
    bool _e4 = l2d_uses(l2d_BOUNCE);
    uint _e9 = light2d_view.bounce.layers;
    if ((_e4 && ((surface_15.layers & _e9) != 0u))) {
        float _e18 = light2d_view.bounce.cells_per_unit;
        vec2 _e23 = light2d_view.bounce.offset;
        vec2 place_8 = ((surface_15.position * _e18) + _e23);
        vec4 _e28 = light2d_view.bounce.received;
        vec4 _e33 = light2d_view.bounce.received;
        vec2 low = mix(_e28.xy, place_8, greaterThan(place_8, _e33.xy));
        vec4 _e40 = light2d_view.bounce.received;
        vec2 inside_5 = min(low, _e40.zw);
        float _e48 = l2d_inverse_sqrt(dot(surface_15.normal, surface_15.normal));
        vec2 tilt_5 = (surface_15.normal.xy * _e48);
        vec4 _e50 = l2d_filtered_bounce(inside_5, tilt_5);
        light_1 = _e50.xyz;
        if ((_e50.w == 0.0)) {
            vec3 _e55 = l2d_bounce_at(inside_5, tilt_5);
            light_1 = _e55;
        }
        vec3 _e56 = light_1;
        float _e60 = light2d_view.bounce.intensity;
        light_1 = (_e56 * _e60);
    }
    vec3 _e62 = light_1;
    return _e62;
}

float l2d_two_slopes(float share_2, float half_radius) {
    float left_5 = (half_radius - share_2);
    return clamp((0.5 + (left_5 * (0.5 / ((left_5 > 0.0) ? half_radius : (1.0 - half_radius))))), 0.0, 1.0);
}

float l2d_bent_line(float x_1, float middle_1) {
    float left_6 = (middle_1 * (1.0 - x_1));
    return (left_6 / (left_6 + (x_1 * (1.0 - middle_1))));
}

float l2d_ease(float t) {
    return ((t * t) * (3.0 - (2.0 * t)));
}

float l2d_along_curve(uvec2 curve, float share_3) {
    vec2 before = vec2(0.0);
    float rise = 0.0;
    uint index_4 = 0u;
    vec2 _e4 = l2d_point_at(curve.x, 0u);
    before = vec2(-1.0, _e4.y);
    while(true) {
        uint _e13 = index_4;
        if ((_e13 < curve.y)) {
        } else {
            break;
        }
        {
            uint _e17 = index_4;
            vec2 _e18 = l2d_point_at(curve.x, _e17);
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

float l2d_fade(uint kind, uvec2 curve_1, float share_4, float half_radius_1) {
    float left_1 = 1.0;
    if ((kind == l2d_TWO_SLOPES)) {
        float _e8 = l2d_two_slopes(share_4, half_radius_1);
        left_1 = _e8;
    } else {
        if ((kind == l2d_SMOOTH)) {
            float _e11 = l2d_bent_line(share_4, half_radius_1);
            float _e12 = l2d_ease(_e11);
            left_1 = _e12;
        } else {
            if ((kind == l2d_INVERSE_SQUARE)) {
                float _e17 = l2d_bent_line((share_4 * share_4), (half_radius_1 * half_radius_1));
                left_1 = _e17;
            } else {
                if ((kind == l2d_CURVE)) {
                    float _e20 = l2d_along_curve(curve_1, share_4);
                    left_1 = _e20;
                }
            }
        }
    }
    float _e21 = left_1;
    return _e21;
}

float l2d_spot_falloff(float cosine, float cos_outer, float sharpness) {
    float _e6 = l2d_ease(clamp(((cosine - cos_outer) * sharpness), 0.0, 1.0));
    return _e6;
}

vec3 l2d_mix_pair(uvec4 four_1, uint first_1, float share_5) {
    uvec2 pair_2 = ((first_1 == 0u) ? four_1.xy : ((first_1 == 1u) ? four_1.yz : four_1.zw));
    vec3 _e13 = l2d_unpack_color(pair_2.x);
    vec3 _e15 = l2d_unpack_color(pair_2.y);
    return mix(_e13, _e15, share_5);
}

vec3 l2d_level_at(uint address_21, uvec2 size_1, vec2 uv) {
    bool is_inside = (all(greaterThanEqual(uv, vec2(0.0))) && all(lessThanEqual(uv, vec2(1.0))));
    vec2 place_9 = (is_inside ? clamp(((uv * vec2(size_1)) - vec2(0.5)), vec2(0.0), (vec2(size_1) - vec2(1.0))) : vec2(0.0));
    uvec2 low_1 = uvec2(place_9);
    vec2 share_8 = (place_9 - vec2(low_1));
    uvec2 rows = (uvec2((address_21 + (low_1.x / 3u))) + (uvec2(low_1.y, min((low_1.y + 1u), (size_1.y - 1u))) * ((size_1.x + 2u) / 3u)));
    uvec4 _e49 = l2d_words(rows.x);
    uint _e50 = low_1.x;
    vec3 _e54 = l2d_mix_pair(_e49, (_e50 - 3u * (_e50 / 3u)), share_8.x);
    uvec4 _e56 = l2d_words(rows.y);
    uint _e57 = low_1.x;
    vec3 _e61 = l2d_mix_pair(_e56, (_e57 - 3u * (_e57 / 3u)), share_8.x);
    return (mix(_e54, _e61, share_8.y) * float(is_inside));
}

vec3 l2d_cookie_at(l2d_PackedExtras extras, vec2 local_7) {
    vec2 uv_1 = vec2(0.0);
    vec3 color = vec3(0.0);
    uv_1 = ((local_7 * extras.cookie_scale) + extras.cookie_anchor);
    uvec2 size_3 = extras.cookie_size;
    vec2 _e8 = uv_1;
    vec2 _e9 = uv_1;
    uv_1 = ((extras.cookie_snap != 0.0) ? ((floor((_e9 * vec2(size_3))) + vec2(0.5)) / vec2(size_3)) : _e8);
    vec2 _e23 = uv_1;
    vec3 _e24 = l2d_level_at(extras.cookie, size_3, _e23);
    color = _e24;
    if ((extras.cookie_blend != 0.0)) {
        vec2 _e44 = uv_1;
        vec3 _e45 = l2d_level_at((extras.cookie + (((size_3.x + 2u) / 3u) * size_3.y)), max((size_3 / uvec2(2u)), uvec2(1u)), _e44);
        vec3 _e46 = color;
        color = mix(_e46, _e45, extras.cookie_blend);
    }
    vec3 _e49 = color;
    return _e49;
}

l2d_Surface l2d_air_over(vec2 position_1) {
    l2d_Surface air = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    l2d_Surface _e1 = l2d_new_surface(position_1);
    air = _e1;
    air.layers = l2d_ALL_LAYERS;
    air.receiver = l2d_FOR_AIR;
    l2d_Surface _e7 = air;
    return _e7;
}

bool l2d_is_air(l2d_Surface surface_16) {
    bool _e2 = l2d_has(l2d_GLOW);
    return (_e2 && (surface_16.receiver == l2d_FOR_AIR));
}

bool l2d_is_hole(vec4 texel_1) {
    return ((texel_1.w == 0.0) && (all(equal(texel_1.xyz, vec3(0.0))) || all(equal(texel_1.xyz, vec3(1.0)))));
}

vec3 l2d_unpack_normal(vec3 rgb_1, vec4 axes, bool unit) {
    vec3 stored = ((2.0 * rgb_1) - vec3(1.0));
    vec2 _e9 = l2d_transform(axes, stored.xy);
    vec3 normal_2 = vec3(_e9, stored.z);
    float _e13 = l2d_inverse_sqrt(dot(normal_2, normal_2));
    return (normal_2 * (unit ? _e13 : 1.0));
}

l2d_Surface l2d_raise(l2d_Surface drawn_2, vec2 filtered, l2d_HeightTexel texel_2, float scale) {
    l2d_Surface surface_17 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    surface_17 = drawn_2;
    float smooth_height = (clamp(filtered.x, 0.0, 1.0) * scale);
    float own = (clamp(texel_2.value.x, 0.0, 1.0) * scale);
    float half_step = (scale / 510.0);
    if ((texel_2.value.y > 0.5)) {
        vec4 _e28 = light2d_view.to_ground;
        float margin = max(max(abs(texel_2.to_middle.x), abs(texel_2.to_middle.y)), (0.5 * (texel_2.width - length(_e28.xy))));
        float _e39 = light2d_view.up;
        surface_17.height = max(((own - margin) + (_e39 * (drawn_2.position.y - texel_2.y))), 0.0);
        float _e53 = light2d_view.up;
        float _e56 = light2d_view.standoff;
        surface_17.position.y = (texel_2.y - (_e53 * (((own + _e56) + half_step) + margin)));
        vec3 _e64 = l2d_face_down_screen(drawn_2.normal);
        surface_17.normal = _e64;
    } else {
        bool is_gentle = (abs((smooth_height - own)) <= ((l2d_STEEPEST * (abs(texel_2.to_middle.x) + abs(texel_2.to_middle.y))) + half_step));
        surface_17.height = ((is_gentle && (filtered.y <= (texel_2.value.y + 0.0019607844))) ? smooth_height : own);
        float _e89 = surface_17.position.y;
        float _e92 = light2d_view.up;
        float _e94 = surface_17.height;
        surface_17.position.y = (_e89 - (_e92 * _e94));
        surface_17.lid = (own > 0.0);
    }
    l2d_Surface _e100 = surface_17;
    return _e100;
}

float l2d_facing(l2d_Surface surface_18, vec3 to_light_2) {
    vec3 normal_3 = (surface_18.normal * (surface_18.has_normal ? (1.0 / (1.0 + surface_18.wrap)) : 0.0));
    float bias = (surface_18.has_normal ? (surface_18.wrap / (1.0 + surface_18.wrap)) : 1.0);
    bool is_below = ((surface_18.lid && !(surface_18.has_normal)) && (to_light_2.z <= 0.0));
    float squared_1 = (((to_light_2.x * to_light_2.x) + (to_light_2.y * to_light_2.y)) + ((to_light_2.z * to_light_2.z) + l2d_TINY));
    return (is_below ? 0.0 : max(0.0, ((dot(normal_3, to_light_2) * inversesqrt(squared_1)) + bias)));
}

float l2d_highlight(l2d_Surface surface_19, vec3 to_light_3) {
    float _e3 = l2d_inverse_sqrt(dot(to_light_3, to_light_3));
    vec3 between = ((to_light_3 * _e3) + vec3(0.0, 0.0, 1.0));
    float along_2 = dot(surface_19.normal, between);
    float _e13 = l2d_inverse_sqrt(dot(between, between));
    return pow(clamp((along_2 * _e13), l2d_TINY, 1.0), surface_19.shininess);
}

bool l2d_has_flag(uint flags, uint flag) {
    bool local_8 = false;
    bool _e3 = l2d_has(l2d_SWITCHES);
    if (!(_e3)) {
        local_8 = ((flag & l2d_SWITCHED) != 0u);
    } else {
        local_8 = false;
    }
    bool is_fixed = local_8;
    return (((is_fixed ? l2d_USUAL : flags) & flag) != 0u);
}

l2d_Surface l2d_placed(l2d_Surface drawn_3, l2d_Placement placement, uint flags_1) {
    l2d_Surface surface_20 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    surface_20 = drawn_3;
    surface_20.depth = placement.depth;
    surface_20.wrap = placement.wrap;
    surface_20.owner = placement.owner;
    surface_20.shadow_layers = placement.shadow_layers;
    bool _e13 = l2d_has_flag(flags_1, l2d_OWN_AMBIENT);
    if (_e13) {
        surface_20.ambient = placement.ambient;
    }
    bool _e17 = l2d_has(l2d_SLANTS);
    bool _e19 = l2d_has_flag(flags_1, l2d_UPRIGHT);
    if ((_e17 && _e19)) {
        vec2 corner_5 = vec2(placement.corner, placement.foot);
        l2d_Surface _e24 = surface_20;
        bool _e28 = l2d_has_flag(flags_1, l2d_GROUND_NORMALS);
        l2d_Surface _e29 = l2d_stand_on(_e24, corner_5, placement.slopes, placement.top, _e28);
        surface_20 = _e29;
    } else {
        bool _e31 = l2d_has_flag(flags_1, l2d_UPRIGHT);
        if (_e31) {
            l2d_Surface _e32 = surface_20;
            bool _e36 = l2d_has_flag(flags_1, l2d_GROUND_NORMALS);
            l2d_Surface _e37 = l2d_stand_up(_e32, placement.foot, placement.top, _e36);
            surface_20 = _e37;
        }
    }
    l2d_Surface _e38 = surface_20;
    return _e38;
}

vec3 l2d_grayed(vec3 rgb_2, uint flags_2) {
    bool _e9 = l2d_has_flag(flags_2, l2d_GRAY);
    return (_e9 ? vec3(dot(rgb_2, vec3(0.2126, 0.7152, 0.0722))) : rgb_2);
}

float l2d_cone(l2d_LightDetail detail, vec2 to_light_4) {
    float _e6 = l2d_inverse_sqrt(dot(to_light_4, to_light_4));
    float cosine_2 = (-(dot(to_light_4, detail.cone_axis)) * _e6);
    float _e10 = l2d_spot_falloff(cosine_2, detail.cos_outer, detail.cone_sharpness);
    return _e10;
}

float l2d_plain_strength(vec3 toward_2, float inverse_radius, float half_radius_2, float depth_1, l2d_Surface surface_21) {
    float squared = 0.0;
    squared = ((toward_2.x * toward_2.x) + (toward_2.y * toward_2.y));
    bool _e14 = l2d_has(3u);
    if (_e14) {
        float _e15 = squared;
        squared = (_e15 + (depth_1 * depth_1));
    }
    float _e18 = squared;
    float _e21 = l2d_two_slopes((sqrt(_e18) * inverse_radius), half_radius_2);
    float _e22 = l2d_facing(surface_21, toward_2);
    return (_e21 * _e22);
}

l2d_Term l2d_plain_light(uint address_22, l2d_Surface surface_22) {
    l2d_Entry _e2 = l2d_load_entry(address_22);
    vec4 _e3 = l2d_light_color_at(address_22);
    vec3 toward_3 = (vec3(_e2.position, uintBitsToFloat(_e2.height_or_record)) - vec3(surface_22.position, surface_22.height));
    float _e16 = l2d_plain_strength(toward_3, _e2.inverse_reach, _e3.w, surface_22.depth, surface_22);
    return l2d_Term((_e3.xyz * _e16), toward_3);
}

l2d_Incoming l2d_point_light(uint address_23, l2d_Entry entry_3, uint cell_visibility_1, l2d_Surface surface_23) {
    float height = 0.0;
    float inverse_radius_1 = 0.0;
    vec4 color_1 = vec4(0.0);
    float strength_1 = 1.0;
    float depth_2 = 0.0;
    vec2 position_2 = vec2(0.0);
    bool local_9 = false;
    height = uintBitsToFloat(entry_3.height_or_record);
    inverse_radius_1 = entry_3.inverse_reach;
    depth_2 = surface_23.depth;
    position_2 = entry_3.position;
    bool _e17 = l2d_has(l2d_LIGHT_DETAIL);
    if (_e17) {
        uint _e20 = l2d_record_of(entry_3);
        local_9 = (_e20 != 0u);
    } else {
        local_9 = false;
    }
    bool _e24 = local_9;
    if (_e24) {
        uint _e25 = l2d_record_of(entry_3);
        l2d_PackedLight _e28 = l2d_load_light((_e25 & l2d_LIGHT_ADDRESS));
        height = _e28.height;
        inverse_radius_1 = _e28.inverse_radius;
        color_1 = vec4(_e28.color, _e28.half_radius);
        vec2 _e34 = position_2;
        bool _e37 = l2d_has(l2d_MOVED_SOURCES);
        position_2 = (_e37 ? _e28.position : _e34);
        vec2 _e40 = position_2;
        float _e43 = l2d_cone(_e28.detail, (_e40 - surface_23.position));
        strength_1 = _e43;
        float _e44 = strength_1;
        strength_1 = (((_e28.detail.layers & surface_23.layers) == 0u) ? 0.0 : _e44);
        float _e53 = depth_2;
        depth_2 = (_e53 - _e28.detail.depth);
    } else {
        vec4 _e57 = l2d_light_color_at(address_23);
        color_1 = _e57;
        strength_1 = ((surface_23.layers == 0u) ? 0.0 : 1.0);
    }
    vec2 _e64 = position_2;
    float _e65 = height;
    vec3 toward_4 = (vec3(_e64, _e65) - vec3(surface_23.position, surface_23.height));
    float _e71 = strength_1;
    float _e72 = inverse_radius_1;
    float _e74 = color_1.w;
    float _e75 = depth_2;
    float _e76 = l2d_plain_strength(toward_4, _e72, _e74, _e75, surface_23);
    strength_1 = (_e71 * _e76);
    float _e80 = strength_1;
    uint sources = uint(((cell_visibility_1 != l2d_UNSHADOWED) && (_e80 > 0.0)));
    vec4 _e85 = color_1;
    float _e87 = strength_1;
    return l2d_Incoming(l2d_Term((_e85.xyz * _e87), toward_4), vec3(0.0), address_23, sources, 0.0, cell_visibility_1, false, false, false);
}

l2d_Incoming l2d_sight(uint address_24, l2d_Entry entry_4, uint cell_visibility_2, l2d_Surface surface_24) {
    uint _e4 = l2d_record_of(entry_4);
    l2d_PackedLight _e7 = l2d_load_light((_e4 & l2d_LIGHT_ADDRESS));
    vec2 to_viewer = (entry_4.position - surface_24.position);
    float within_4 = clamp(((1.0 - (length(to_viewer) * _e7.inverse_radius)) * _e7.half_radius), 0.0, 1.0);
    float _e19 = l2d_ease(within_4);
    float _e21 = l2d_cone(_e7.detail, to_viewer);
    float strength_4 = (surface_24.in_fog ? (_e19 * _e21) : 0.0);
    uint sources_1 = uint(((cell_visibility_2 != l2d_UNSHADOWED) && (strength_4 > 0.0)));
    return l2d_Incoming(l2d_Term(vec3(strength_4), vec3(to_viewer, 0.0)), vec3(0.0), address_24, sources_1, 0.0, cell_visibility_2, false, false, true);
}

l2d_Incoming l2d_sunlight(uint address_25, l2d_Surface surface_25) {
    float strength_2 = 0.0;
    l2d_PackedSun _e2 = l2d_load_sun(address_25);
    vec3 toward_5 = vec3((_e2.toward * _e2.slant.x), _e2.slant.y);
    float _e10 = l2d_facing(surface_25, toward_5);
    bool _e12 = l2d_is_air(surface_25);
    strength_2 = (_e12 ? _e2.glow : _e10);
    float _e15 = strength_2;
    strength_2 = (((_e2.layers & surface_25.layers) == 0u) ? 0.0 : _e15);
    bool _e24 = l2d_is_some(_e2.shadow);
    bool _e26 = l2d_has_billboards(_e2.shadow);
    float _e28 = strength_2;
    uint sources_2 = uint(((_e24 || _e26) && (_e28 > 0.0)));
    float _e34 = strength_2;
    l2d_Term term_1 = l2d_Term((_e2.color * _e34), toward_5);
    return l2d_Incoming(term_1, _e2.shadow_color, address_25, sources_2, 0.0, l2d_ALL_GROUPS, true, (_e2.glow > 0.0), false);
}

float l2d_outside_polygon(uvec2 corners_1, vec2 point_1) {
    float nearest = l2d_ENDLESS;
    bool inside_4 = false;
    vec2 a_1 = vec2(0.0);
    uint index_5 = 0u;
    bool local_10 = false;
    vec2 _e10 = l2d_point_at(corners_1.x, (corners_1.y - 1u));
    a_1 = (_e10 - point_1);
    while(true) {
        uint _e15 = index_5;
        if ((_e15 < corners_1.y)) {
        } else {
            break;
        }
        {
            uint _e19 = index_5;
            vec2 _e20 = l2d_point_at(corners_1.x, _e19);
            vec2 b_1 = (_e20 - point_1);
            vec2 _e22 = a_1;
            vec2 _e23 = a_1;
            vec2 _e25 = a_1;
            vec2 _e26 = a_1;
            vec2 _e30 = a_1;
            vec2 _e32 = a_1;
            vec2 closest = (_e22 + ((b_1 - _e23) * clamp((-(dot(_e25, (b_1 - _e26))) / (dot((b_1 - _e30), (b_1 - _e32)) + l2d_TINY)), 0.0, 1.0)));
            float _e41 = nearest;
            nearest = min(_e41, dot(closest, closest));
            bool _e44 = inside_4;
            float _e46 = a_1.y;
            if (((_e46 > 0.0) != (b_1.y > 0.0))) {
                vec2 _e55 = a_1;
                float _e56 = l2d_perp_dot(_e55, b_1);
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

float l2d_source_weight(vec2 to_source, float spacing) {
    return (1.0 / ((dot(to_source, to_source) + (spacing * spacing)) + 1e-20));
}

l2d_Incoming l2d_general_light(uint address_26, uint cell_visibility_3, l2d_Surface surface_26) {
    float planar = 0.0;
    vec3 strength_3 = vec3(0.0);
    l2d_PackedLight _e3 = l2d_load_light(address_26);
    l2d_PackedExtras _e6 = l2d_load_extras((address_26 + l2d_LIGHT_TEXELS));
    vec2 offset_3 = (surface_26.position - _e3.position);
    float _e13 = l2d_perp_dot(_e6.axis, offset_3);
    vec2 local_28 = vec2(dot(offset_3, _e6.axis), _e13);
    vec2 to_light_5 = ((_e6.axis * clamp(local_28.x, -(_e6.half_length), _e6.half_length)) - offset_3);
    vec3 toward_6 = vec3(to_light_5, (_e3.height - surface_26.height));
    planar = dot(to_light_5, to_light_5);
    if ((_e6.polygon.y != 0u)) {
        float _e34 = l2d_outside_polygon(_e6.polygon, local_28);
        planar = _e34;
    }
    float depth_3 = (_e3.detail.depth - surface_26.depth);
    float _e39 = planar;
    float share_9 = (sqrt((_e39 + (depth_3 * depth_3))) * _e3.inverse_radius);
    if (((share_9 < 1.0) && ((_e3.detail.layers & surface_26.layers) != 0u))) {
        float _e59 = l2d_fade(_e6.falloff, _e6.curve, share_9, _e3.half_radius);
        float _e61 = l2d_cone(_e3.detail, to_light_5);
        float _e63 = l2d_facing(surface_26, toward_6);
        bool _e65 = l2d_is_air(surface_26);
        strength_3 = vec3(((_e59 * _e61) * (_e65 ? _e6.glow : _e63)));
        if ((_e6.cookie_size.x != 0u)) {
            vec3 _e73 = strength_3;
            vec3 _e74 = l2d_cookie_at(_e6, local_28);
            strength_3 = (_e73 * _e74);
        }
    }
    uint chosen = ((_e6.sources.y == 1u) ? cell_visibility_3 : l2d_ALL_GROUPS);
    vec3 _e83 = strength_3;
    vec3 _e92 = strength_3;
    return l2d_Incoming(l2d_Term((_e3.color * _e83), toward_6), _e6.shadow_color, _e6.sources.x, ((any(notEqual(_e92, vec3(0.0))) && (chosen != l2d_UNSHADOWED)) ? _e6.sources.y : 0u), ((2.0 * _e6.half_length) / float(max(_e6.sources.y, 1u))), chosen, false, (_e6.glow > 0.0), false);
}

vec3 l2d_combine(vec3 sum_1, vec3 light_2) {
    bool _e5 = l2d_uses(l2d_BRIGHTEST);
    return (_e5 ? max(sum_1, light_2) : (sum_1 + light_2));
}

void l2d_add_term(inout l2d_Total total, l2d_Term term, l2d_Surface surface_27) {
    bool local_11 = false;
    vec3 _e5 = total.diffuse;
    vec3 _e7 = l2d_combine(_e5, term.light);
    total.diffuse = _e7;
    bool _e9 = l2d_uses(l2d_DARKEST);
    if (_e9) {
        vec3 _e12 = total.darkest;
        total.darkest = min(_e12, term.light);
    }
    uint _e17 = total.count;
    total.count = (_e17 + 1u);
    bool _e20 = l2d_has(l2d_SHINE);
    if (_e20) {
        local_11 = (surface_27.receiver == l2d_FOR_SHINY);
    } else {
        local_11 = false;
    }
    bool _e27 = local_11;
    if (_e27) {
        vec3 _e30 = total.gloss;
        float _e33 = l2d_highlight(surface_27, term.toward);
        vec3 _e35 = l2d_combine(_e30, (term.light * _e33));
        total.gloss = _e35;
    }
    if ((surface_27.receiver == l2d_FOR_LIGHTMAP)) {
        float _e43 = l2d_inverse_sqrt(dot(term.toward, term.toward));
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

void l2d_darken(inout l2d_Total total_1) {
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

void l2d_add_block(inout l2d_Total total_2, uint address_27, uint mask_6, l2d_Surface surface_28) {
    uint left_2 = 0u;
    left_2 = ((surface_28.layers == 0u) ? 0u : mask_6);
    while(true) {
        uint _e10 = left_2;
        if ((_e10 != 0u)) {
        } else {
            break;
        }
        {
            uint _e13 = l2d_take_bit(left_2);
            l2d_Term _e15 = l2d_plain_light((address_27 + _e13), surface_28);
            l2d_add_term(total_2, _e15, surface_28);
        }
    }
    return;
}

uint l2d_add_blocks(inout l2d_Total total_3, l2d_PatchTask head, uvec2 cell_1, l2d_Surface surface_29) {
    uint next_1 = 0u;
    uint address_28 = 0u;
    next_1 = head.link;
    if ((head.address < l2d_MANY_BLOCKS)) {
        l2d_add_block(total_3, head.address, head.count, surface_29);
    } else {
        vec2 _e12 = l2d_in_cells(surface_29.position);
        bvec2 is_far = greaterThanEqual((_e12 - vec2(cell_1)), vec2(0.5));
        address_28 = (head.address - l2d_MANY_BLOCKS);
        while(true) {
            uint _e22 = next_1;
            if ((_e22 < (head.link + head.count))) {
            } else {
                break;
            }
            {
                uint _e27 = next_1;
                uvec2 _e29 = uvec2(8u);
                uvec4 _e31 = l2d_cell_words(_e27, (cell_1 - _e29 * (cell_1 / _e29)));
                uint _e32 = address_28;
                uint _e40 = l2d_lane(_e31, (uint(is_far.x) + (2u * uint(is_far.y))));
                l2d_add_block(total_3, _e32, _e40, surface_29);
                uint _e41 = address_28;
                address_28 = (_e41 + l2d_BLOCK_SIZE);
                uint _e45 = next_1;
                next_1 = (_e45 + 1u);
            }
        }
    }
    uint _e47 = next_1;
    return _e47;
}

l2d_Incoming l2d_listed_light(uint address_29, uint cell_visibility_4, l2d_Surface surface_30) {
    l2d_Incoming incoming = l2d_Incoming(l2d_Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false, false);
    bool local_12 = false;
    bool local_13 = false;
    l2d_Entry _e3 = l2d_load_entry(address_29);
    bool _e6 = l2d_has(l2d_LIGHT_EXTRAS);
    if (_e6) {
        uint _e9 = l2d_record_of(_e3);
        local_12 = ((_e9 & l2d_HAS_EXTRAS) != 0u);
    } else {
        local_12 = false;
    }
    bool _e15 = local_12;
    if (_e15) {
        uint _e16 = l2d_record_of(_e3);
        l2d_Incoming _e19 = l2d_general_light((_e16 & l2d_LIGHT_ADDRESS), cell_visibility_4, surface_30);
        incoming = _e19;
    } else {
        bool _e21 = l2d_has(l2d_FOG);
        if (_e21) {
            uint _e24 = l2d_record_of(_e3);
            local_13 = (_e24 >= l2d_IS_VIEWER);
        } else {
            local_13 = false;
        }
        bool _e28 = local_13;
        if (_e28) {
            l2d_Incoming _e29 = l2d_sight(address_29, _e3, cell_visibility_4, surface_30);
            incoming = _e29;
        } else {
            l2d_Incoming _e30 = l2d_point_light(address_29, _e3, cell_visibility_4, surface_30);
            incoming = _e30;
        }
    }
    l2d_Incoming _e31 = incoming;
    return _e31;
}

vec4 l2d_see_source(l2d_Incoming incoming_1, l2d_Surface surface_31) {
    l2d_Lookup lookup_3 = l2d_Lookup(l2d_PackedShadow(0u, 0u, 0.0, 0u), l2d_Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0), 0u, 0.0);
    float weight_1 = 1.0;
    bool local_14 = false;
    vec3 to_source_1 = vec3(0.0);
    float open_6 = 1.0;
    bool _e6 = l2d_has(l2d_SUNS);
    if (_e6) {
        local_14 = incoming_1.is_sun;
    } else {
        local_14 = false;
    }
    bool _e11 = local_14;
    if (_e11) {
        l2d_PackedSun _e13 = l2d_load_sun(incoming_1.source);
        l2d_Lookup _e14 = l2d_look_up_sun(_e13, surface_31);
        lookup_3 = _e14;
    } else {
        l2d_PackedSource _e16 = l2d_load_source(incoming_1.source);
        to_source_1 = incoming_1.term.toward;
        bool _e21 = l2d_has(524544u);
        if (_e21) {
            float _e26 = to_source_1.z;
            to_source_1 = vec3((_e16.position - surface_31.position), _e26);
        }
        bool _e29 = l2d_has(l2d_LIGHT_EXTRAS);
        if (_e29) {
            vec3 _e30 = to_source_1;
            float _e33 = l2d_source_weight(_e30.xy, incoming_1.spacing);
            weight_1 = _e33;
        }
        vec3 _e35 = to_source_1;
        l2d_Lookup _e36 = l2d_look_up_light(_e16.shadow, _e35, surface_31);
        lookup_3 = _e36;
    }
    bool _e40 = l2d_has(l2d_SILHOUETTES);
    if (_e40) {
        l2d_Lookup _e41 = lookup_3;
        float _e42 = l2d_past_silhouettes(_e41, surface_31);
        open_6 = _e42;
    }
    l2d_Lookup _e43 = lookup_3;
    vec3 _e45 = l2d_walk_shadow(_e43, incoming_1.cell_visibility, surface_31);
    float _e46 = open_6;
    float _e50 = weight_1;
    return (vec4((_e45 * _e46), 1.0) * _e50);
}

void l2d_fetch_codes(inout l2d_Cursor cursor) {
    uint _e2 = cursor.texel;
    uint _e10 = cursor.texel;
    uint row_1 = ((((_e2 & 536870911u) / l2d_DATA_WIDTH) * l2d_TILE_SIDE) | (_e10 >> 29u));
    uint _e17 = cursor.texel;
    uvec4 _e22 = texelFetch(light2d_cells, ivec2(uvec2((_e17 - l2d_DATA_WIDTH * (_e17 / l2d_DATA_WIDTH)), row_1)), 0);
    cursor.codes = _e22;
    uint _e24 = cursor.texel;
    cursor.texel = (_e24 + l2d_TILE_SIDE);
    uint _e28 = cursor.address;
    cursor.address = (_e28 + 8u);
    return;
}

bool l2d_is_fogged(l2d_Total total_4, l2d_Surface surface_32) {
    bool _e3 = l2d_has(l2d_FOG);
    return ((_e3 && surface_32.in_fog) && (total_4.seen == 0.0));
}

void l2d_add_shadowed(inout l2d_Total total_5, l2d_PatchTask head_1, uint first_patch, uvec2 within_2, l2d_Surface surface_33) {
    l2d_Cursor cursor_1 = l2d_Cursor(uvec4(0u), 0u, 0u, 0u);
    uint suns_begun = 0u;
    l2d_Incoming incoming_2 = l2d_Incoming(l2d_Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false, false);
    vec4 seen_1 = vec4(0.0);
    bool for_air = false;
    l2d_Surface receiver = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    vec3 light_3 = vec3(0.0);
    bool _e6 = l2d_has(265u);
    bool _e11 = l2d_has(l2d_OCCLUDER_DETAIL);
    bool is_darkened = ((surface_33.shadow_layers == l2d_ALL_LAYERS) && (!(_e11) || (surface_33.height <= 0.0)));
    uint least = ((is_darkened ? l2d_COLORED_UMBRA : l2d_UMBRA) << 2u);
    uint end = (head_1.address & 2147483647u);
    uint texel_4 = (((first_patch * l2d_TILE_SIDE) + within_2.x) + (within_2.y << 29u));
    bool _e41 = l2d_has(l2d_FOG);
    cursor_1 = l2d_Cursor(uvec4(0u), (end - (2u * (_e41 ? (head_1.classified & l2d_CLASSIFIED_COUNT) : head_1.classified))), end, texel_4);
    bool _e48 = l2d_has(l2d_FOG);
    if ((_e48 && ((head_1.classified >> 24u) != l2d_MANY_VIEWERS))) {
        uint _e57 = cursor_1.address;
        cursor_1.end = (_e57 + (8u * (head_1.classified >> 24u)));
    }
    while(true) {
        bool _e73 = l2d_has(l2d_FOG);
        if (_e73) {
            uint _e76 = cursor_1.end;
            l2d_Total _e77 = total_5;
            bool _e78 = l2d_is_fogged(_e77, surface_33);
            cursor_1.end = (_e78 ? _e76 : end);
        }
        while(true) {
            bool _e81 = l2d_has(l2d_SHADOWS);
            uint _e84 = cursor_1.codes.x;
            uint _e88 = cursor_1.address;
            uint _e90 = cursor_1.end;
            if (((_e81 && (_e84 < least)) && (_e88 < _e90))) {
            } else {
                break;
            }
            {
                l2d_fetch_codes(cursor_1);
            }
        }
        bool _e94 = l2d_has(l2d_SHADOWS);
        uint _e99 = cursor_1.codes.x;
        uint _e103 = cursor_1.address;
        uint _e105 = cursor_1.end;
        if ((((_e6 && !(_e94)) && (_e99 < least)) && (_e103 < _e105))) {
            l2d_fetch_codes(cursor_1);
            continue;
        }
        uint _e110 = cursor_1.codes.x;
        if ((_e110 < least)) {
            l2d_Total _e112 = total_5;
            bool _e113 = l2d_is_fogged(_e112, surface_33);
            bool _e115 = l2d_has(l2d_SUNS);
            uint _e118 = suns_begun;
            uint _e121 = light2d_view.sun_count;
            if (((_e113 || !(_e115)) || (_e118 >= _e121))) {
                break;
            }
            cursor_1.codes.x = least;
            uint _e127 = suns_begun;
            suns_begun = (_e127 + 1u);
        }
        receiver = surface_33;
        bool _e131 = l2d_has(l2d_GLOW);
        bool _e132 = for_air;
        if ((_e131 && _e132)) {
            l2d_Surface _e135 = l2d_air_over(surface_33.position);
            receiver = _e135;
        }
        bool _e137 = l2d_has(l2d_LIGHT_EXTRAS);
        uint _e140 = incoming_2.source_count;
        if ((!(_e137) || (_e140 == 0u))) {
            bool _e145 = l2d_has(l2d_SUNS);
            uint _e147 = suns_begun;
            if ((_e145 && (!(_e6) || (_e147 != 0u)))) {
                uint _e154 = light2d_view.suns;
                uint _e155 = suns_begun;
                l2d_Surface _e161 = receiver;
                l2d_Incoming _e162 = l2d_sunlight((_e154 + ((_e155 - 1u) * l2d_SUN_TEXELS)), _e161);
                incoming_2 = _e162;
            } else {
                uint code = cursor_1.codes.x;
                uint _e167 = cursor_1.address;
                l2d_Surface _e177 = receiver;
                l2d_Incoming _e178 = l2d_listed_light(((_e167 - 8u) + (2u * (code & 3u))), (code >> 2u), _e177);
                incoming_2 = _e178;
            }
            seen_1 = vec4(0.0);
        }
        vec3 _e182 = incoming_2.term.light;
        light_3 = _e182;
        bool _e185 = l2d_has(l2d_SHADOWS);
        uint _e187 = incoming_2.source_count;
        if ((_e185 && (_e187 != 0u))) {
            uint _e192 = receiver.shadow_layers;
            bool _e196 = l2d_has(l2d_FOG);
            bool _e198 = incoming_2.is_viewer;
            receiver.shadow_layers = (_e192 | ((_e196 && _e198) ? l2d_ALL_LAYERS : 0u));
            l2d_Incoming _e202 = incoming_2;
            l2d_Surface _e203 = receiver;
            vec4 _e204 = l2d_see_source(_e202, _e203);
            bool _e206 = l2d_has(l2d_LIGHT_EXTRAS);
            if (_e206) {
                vec4 _e207 = seen_1;
                seen_1 = (_e207 + _e204);
                uint _e210 = incoming_2.source;
                incoming_2.source = (_e210 + l2d_SOURCE_TEXELS);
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
        bool _e236 = l2d_has(l2d_SHADOWS);
        bool _e238 = l2d_has(l2d_LIGHT_EXTRAS);
        incoming_2.source_count = (_e234 * uint((_e236 && _e238)));
        uint _e243 = incoming_2.source_count;
        if ((_e243 == 0u)) {
            bool _e247 = l2d_has(l2d_GLOW);
            bool _e248 = for_air;
            if ((_e247 && _e248)) {
                vec3 _e252 = total_5.glow;
                vec3 _e253 = light_3;
                vec3 _e254 = l2d_combine(_e252, _e253);
                total_5.glow = _e254;
            } else {
                bool _e256 = l2d_has(l2d_FOG);
                bool _e258 = incoming_2.is_viewer;
                if ((_e256 && _e258)) {
                    float _e262 = total_5.seen;
                    float _e264 = light_3.x;
                    total_5.seen = max(_e262, _e264);
                } else {
                    vec3 _e266 = light_3;
                    vec3 _e269 = incoming_2.term.toward;
                    l2d_add_term(total_5, l2d_Term(_e266, _e269), surface_33);
                }
            }
            bool _e272 = l2d_has(l2d_GLOW);
            bool _e276 = incoming_2.glows;
            bool _e278 = for_air;
            for_air = (((_e272 && surface_33.in_glow) && _e276) && !(_e278));
            bool _e281 = for_air;
            if (!(_e281)) {
                uvec4 _e285 = cursor_1.codes;
                cursor_1.codes = uvec4(_e285.yzw, 0u);
            }
        }
    }
    return;
}

bool l2d_is_cut_short() {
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

l2d_Total l2d_total_light(l2d_Surface surface_34) {
    l2d_Total total_6 = l2d_Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0u);
    l2d_Surface for_blocks = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_15 = false;
    bool _e7 = l2d_has(l2d_GLOW);
    bool _e12 = l2d_has(l2d_FOG);
    if ((((surface_34.layers != 0u) || (_e7 && surface_34.in_glow)) || (_e12 && surface_34.in_fog))) {
        uvec2 _e17 = l2d_cell_at(surface_34.position);
        uvec2 _e19 = uvec2(8u);
        uvec2 within_5 = (_e17 - _e19 * (_e17 / _e19));
        uint _e21 = l2d_tile_of(_e17);
        uvec4 _e22 = l2d_cell_words(_e21, within_5);
        l2d_PatchTask _e23 = l2d_unpack_patch_task(_e22);
        for_blocks = surface_34;
        bool _e29 = l2d_has(l2d_FOG);
        for_blocks.layers = (_e29 ? 0u : surface_34.layers);
        l2d_Surface _e31 = for_blocks;
        uint _e32 = l2d_add_blocks(total_6, _e23, _e17, _e31);
        bool _e34 = l2d_has(131337u);
        if (_e34) {
            l2d_add_shadowed(total_6, _e23, _e32, within_5, surface_34);
        }
        bool _e36 = l2d_has(l2d_FOG);
        l2d_Total _e37 = total_6;
        bool _e38 = l2d_is_fogged(_e37, surface_34);
        if (((_e36 && !(_e38)) && (_e23.count != 0u))) {
            uint _e45 = l2d_add_blocks(total_6, _e23, _e17, surface_34);
        }
    }
    bool _e47 = l2d_has(l2d_DARKEST);
    if (_e47) {
        l2d_darken(total_6);
    }
    bool _e49 = l2d_has(264u);
    if (_e49) {
        bool _e52 = l2d_is_cut_short();
        local_15 = _e52;
    } else {
        local_15 = false;
    }
    bool _e54 = local_15;
    if (_e54) {
        total_6.diffuse = vec3(1000.0, -1000.0, 1000.0);
    }
    l2d_Total _e60 = total_6;
    return _e60;
}

bool l2d_is_mapped(l2d_Surface surface_35) {
    bool _e2 = l2d_uses(l2d_LIGHTMAP);
    return ((((((((_e2 && (surface_35.layers == 1u)) && (surface_35.shadow_layers == l2d_ALL_LAYERS)) && (surface_35.owner == 0u)) && (surface_35.height == 0.0)) && (surface_35.depth == 0.0)) && (surface_35.wrap == 0.0)) && !(surface_35.lid)) && (surface_35.receiver == l2d_FOR_MATTE));
}

vec4 l2d_on_same_side(uint index_6, vec2 place_2) {
    uint _e4 = light2d_view.walls;
    uvec4 _e6 = l2d_words((_e4 + index_6));
    vec4 wall = uintBitsToFloat(_e6);
    vec4 corners_3 = (vec4((dot(wall.xy, floor(place_2)) + wall.z)) + vec4(0.0, wall.xy, (wall.x + wall.y)));
    return vec4(greaterThan((((dot(wall.xy, place_2) + wall.z) < 0.0) ? -(corners_3) : corners_3), vec4(0.015625)));
}

vec4 l2d_open_corners(vec2 place_3) {
    vec4 open_7 = vec4(1.0);
    float _e6 = light2d_view.lightmap_size.x;
    uint square_2 = ((uint(place_3.y) * uint(_e6)) + uint(place_3.x));
    uint _e14 = light2d_view.walls;
    uvec4 _e20 = l2d_words(((_e14 - 1u) - (square_2 / 64u)));
    uvec2 run = (((square_2 & 32u) == 0u) ? _e20.xy : _e20.zw);
    uint bit = (1u << (square_2 - 32u * (square_2 / 32u)));
    if (((run.x & bit) != 0u)) {
        float _e48 = l2d_count_ones(uvec4((run.x & (bit - 1u)), 0u, 0u, 0u));
        uint word_3 = (run.y + uint(_e48));
        uvec4 _e53 = l2d_words((word_3 / 4u));
        uint _e56 = l2d_lane(_e53, (word_3 - 4u * (word_3 / 4u)));
        vec4 _e59 = l2d_on_same_side((_e56 & 65535u), place_3);
        vec4 _e62 = l2d_on_same_side((_e56 >> 16u), place_3);
        open_7 = (_e59 * _e62);
    }
    vec4 _e64 = open_7;
    return _e64;
}

vec3 l2d_unpack_three(uint word_2) {
    return vec3(ivec3(((uvec3(word_2) << uvec3(0u, 10u, 20u)) & uvec3(4290772992u))));
}

vec3 l2d_mapped_texel(uvec2 place_4, l2d_Surface surface_36) {
    uvec4 texel_5 = texelFetch(light2d_lightmap, ivec2(place_4), 0);
    uvec4 exponent = ((texel_5 & uvec4(3u)) << uvec4(23u, 25u, 27u, 29u));
    float unit_1 = uintBitsToFloat((((exponent.x | exponent.y) | exponent.z) | exponent.w));
    vec3 _e23 = l2d_unpack_three(texel_5.w);
    vec3 _e25 = l2d_unpack_three(texel_5.x);
    vec3 _e27 = l2d_unpack_three(texel_5.y);
    vec3 _e29 = l2d_unpack_three(texel_5.z);
    mat3x3 directions = mat3x3(_e25, _e27, _e29);
    vec3 faced = clamp((surface_36.normal * directions), min(_e23, vec3(0.0)), max(_e23, vec3(0.0)));
    return ((surface_36.has_normal ? faced : _e23) * unit_1);
}

vec4 l2d_mapped_light(l2d_Surface surface_37) {
    vec4 weights = vec4(0.0);
    vec2 _e2 = l2d_lightmap_place(surface_37.position);
    vec2 _e6 = light2d_view.lightmap_size;
    vec2 place_10 = clamp(_e2, vec2(0.0), (_e6 - vec2(1.001)));
    uvec2 low_2 = uvec2(place_10);
    vec4 shares_2 = vec4((place_10 - vec2(low_2)), (vec2(1.0) - (place_10 - vec2(low_2))));
    weights = ((shares_2.zxzx * shares_2.wwyy) + vec4(1e-6));
    bool _e28 = l2d_uses(l2d_SHADOWS);
    if (_e28) {
        vec4 _e29 = weights;
        vec4 _e30 = l2d_open_corners(place_10);
        weights = (_e29 * _e30);
    }
    vec3 _e32 = l2d_mapped_texel(low_2, surface_37);
    float _e34 = weights.x;
    vec3 _e40 = l2d_mapped_texel((low_2 + uvec2(1u, 0u)), surface_37);
    float _e42 = weights.y;
    vec3 _e49 = l2d_mapped_texel((low_2 + uvec2(0u, 1u)), surface_37);
    float _e51 = weights.z;
    vec3 _e57 = l2d_mapped_texel((low_2 + uvec2(1u)), surface_37);
    float _e59 = weights.w;
    vec3 sum_2 = ((((_e32 * _e34) + (_e40 * _e42)) + (_e49 * _e51)) + (_e57 * _e59));
    vec4 _e62 = weights;
    return vec4(sum_2, dot(_e62, vec4(1.0)));
}

float l2d_noise(vec2 pixel) {
    uint bits_2 = ((uint(pixel.x) * 3242174889u) + (uint(pixel.y) * 2447445414u));
    return (((float((bits_2 >> 8u)) / 16777216.0) - 0.5) * 0.0036862744);
}

vec3 l2d_for_target(vec3 rgb_3, vec2 pixel_1) {
    vec3 color_2 = vec3(0.0);
    uint left_3 = 0u;
    bool local_16 = false;
    uint conversions_1 = light2d_view.output_conversions;
    color_2 = (((conversions_1 & l2d_CLAMP) != 0u) ? clamp(rgb_3, vec3(0.0), vec3(1.0)) : rgb_3);
    left_3 = conversions_1;
    bool _e14 = l2d_has(l2d_LOOK);
    if (_e14) {
        local_16 = ((conversions_1 & l2d_DITHER) != 0u);
    } else {
        local_16 = false;
    }
    bool _e22 = local_16;
    if (_e22) {
        vec3 _e23 = color_2;
        vec3 _e26 = l2d_transfer(_e23, (conversions_1 & l2d_ENCODE));
        float _e27 = l2d_noise(pixel_1);
        color_2 = clamp((_e26 + vec3(_e27)), vec3(0.0), vec3(1.0));
        left_3 = (conversions_1 & l2d_DECODE);
    }
    vec3 _e33 = color_2;
    uint _e34 = left_3;
    vec3 _e35 = l2d_transfer(_e33, _e34);
    return _e35;
}

vec2 l2d_snap(vec2 ground_3) {
    vec2 snapped = vec2(0.0);
    bool local_17 = false;
    snapped = ground_3;
    bool _e3 = l2d_has(l2d_LOOK);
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

vec3 l2d_band(vec3 light_4) {
    float factor = 1.0;
    bool local_18 = false;
    bool local_19 = false;
    float level_1 = max(abs(light_4.x), max(abs(light_4.y), abs(light_4.z)));
    bool _e12 = l2d_has(l2d_LOOK);
    if (_e12) {
        float _e18 = light2d_view.look.bands;
        local_18 = (_e18 != 0.0);
    } else {
        local_18 = false;
    }
    bool _e22 = local_18;
    if (_e22) {
        local_19 = (level_1 >= 1e-12);
    } else {
        local_19 = false;
    }
    bool _e28 = local_19;
    if (_e28) {
        float _e32 = light2d_view.look.gamma;
        float _e39 = light2d_view.look.bands;
        float _e47 = light2d_view.look.bands;
        float stair = (floor(((pow(level_1, (1.0 / _e32)) * _e39) + 0.5)) / _e47);
        float _e54 = light2d_view.look.gamma;
        factor = (pow(max(stair, l2d_TINY), _e54) / level_1);
    }
    float _e57 = factor;
    return (light_4 * _e57);
}

vec3 l2d_develop(vec3 rgb_4, bool for_bloom) {
    vec3 developed = vec3(0.0);
    bool local_20 = false;
    float _e5 = light2d_view.look.gain;
    bool _e7 = l2d_has(l2d_LOOK);
    developed = (rgb_4 * (_e7 ? _e5 : 1.0));
    bool _e13 = l2d_has(l2d_LOOK);
    if ((_e13 && !(for_bloom))) {
        vec3 _e16 = developed;
        vec3 x_4 = clamp(_e16, vec3(0.0), vec3(1000000.0));
        float peak = max(x_4.x, max(x_4.y, x_4.z));
        uint _e29 = light2d_view.look.tone_map;
        if ((_e29 == l2d_NEUTRAL)) {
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
            if ((_e60 == l2d_REINHARD)) {
                developed = (x_4 / (vec3(1.0) + x_4));
            } else {
                uint _e70 = light2d_view.look.tone_map;
                if ((_e70 == l2d_FILMIC)) {
                    developed = clamp(((x_4 * ((2.51 * x_4) + vec3(0.03))) / ((x_4 * ((2.43 * x_4) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
                }
            }
        }
    }
    vec3 _e90 = developed;
    return _e90;
}

vec3 l2d_shown(vec3 srgb) {
    vec3 _e1 = l2d_srgb_to_linear(srgb);
    float _e5 = light2d_view.look.gamma;
    return ((_e5 == 1.0) ? srgb : _e1);
}

vec3 l2d_heat(uint count) {
    float t_1 = (0.5 * log2(max(float(count), 0.25)));
    float white = clamp((t_1 - 3.0), 0.0, 1.0);
    return (clamp(vec3((t_1 - 1.0), min(t_1, (3.0 - t_1)), (1.0 - abs(t_1))), vec3(0.0), vec3(1.0)) + vec3(0.0, white, white));
}

l2d_Surface l2d_on_ground(l2d_Surface drawn_4) {
    l2d_Surface surface_38 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    surface_38 = drawn_4;
    bool _e3 = l2d_has(l2d_FORESHORTENING);
    if (_e3) {
        float _e6 = surface_38.position.y;
        float _e9 = light2d_view.stretch;
        surface_38.position.y = (_e6 * _e9);
    }
    l2d_Surface _e11 = surface_38;
    return _e11;
}

l2d_Total l2d_light_on(l2d_Surface drawn_5) {
    l2d_Surface unmapped = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    vec3 mapped = vec3(0.0);
    l2d_Total total_7 = l2d_Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0u);
    l2d_Surface _e1 = l2d_on_ground(drawn_5);
    unmapped = _e1;
    bool _e5 = l2d_is_mapped(_e1);
    if (_e5) {
        vec4 _e6 = l2d_mapped_light(_e1);
        mapped = (_e6.xyz / vec3(max(_e6.w, 1e-7)));
        unmapped.layers = uint((_e6.w == 0.0));
    }
    l2d_Surface _e18 = unmapped;
    l2d_Total _e19 = l2d_total_light(_e18);
    total_7 = _e19;
    vec3 _e22 = total_7.diffuse;
    vec3 _e23 = mapped;
    total_7.diffuse = (_e22 + _e23);
    l2d_Total _e25 = total_7;
    return _e25;
}

vec3 l2d_glow_over(l2d_Total total_8) {
    vec3 _e3 = l2d_band(total_8.glow);
    bool _e7 = l2d_has(l2d_GLOW);
    return (_e7 ? max(_e3, vec3(0.0)) : vec3(0.0));
}

vec3 l2d_shade(l2d_SurfaceColors colors, l2d_Surface surface_39, l2d_Total total_9, bool is_factor, bool for_bloom_1) {
    vec3 rgb_5 = vec3(0.0);
    bool local_21 = false;
    vec3 _e6 = l2d_baked_light(surface_39);
    vec3 _e8 = l2d_band((total_9.diffuse + _e6));
    l2d_Surface _e13 = l2d_on_ground(surface_39);
    vec3 _e14 = l2d_bounce_light(_e13);
    vec3 light_5 = (max((surface_39.ambient + _e8), vec3(0.0)) + _e14);
    uint _e20 = light2d_view.look.inspect;
    bool _e22 = l2d_has(l2d_LOOK);
    uint inspect = (_e22 ? _e20 : 0u);
    rgb_5 = (colors.albedo * light_5);
    bool _e28 = l2d_has(l2d_SHINE);
    if (_e28) {
        vec3 _e29 = rgb_5;
        vec3 _e32 = l2d_band(total_9.gloss);
        rgb_5 = (_e29 + ((colors.specular * _e32) + colors.emissive));
    }
    vec3 _e37 = rgb_5;
    rgb_5 = ((inspect == l2d_SHOW_LIGHT) ? light_5 : _e37);
    if (!((inspect == l2d_SHOW_NORMALS))) {
        local_21 = (inspect == l2d_SHOW_COUNT);
    } else {
        local_21 = true;
    }
    bool _e49 = local_21;
    if (_e49) {
        vec3 normal_4 = (vec3(0.5) + ((surface_39.has_normal ? 0.5 : 0.0) * surface_39.normal));
        vec3 _e60 = l2d_heat(total_9.count);
        vec3 _e64 = l2d_shown(((inspect == l2d_SHOW_NORMALS) ? normal_4 : _e60));
        rgb_5 = _e64;
    } else {
        if (!(is_factor)) {
            vec3 _e66 = rgb_5;
            vec3 _e67 = l2d_glow_over(total_9);
            vec3 _e69 = l2d_develop((_e66 + _e67), for_bloom_1);
            rgb_5 = _e69;
        }
    }
    vec3 _e70 = rgb_5;
    return _e70;
}

vec3 l2d_spline(float within_3) {
    vec2 ends_4 = ((0.5 * vec2((1.0 - within_3), within_3)) * vec2((1.0 - within_3), within_3));
    return vec3(ends_4.x, ((1.0 - ends_4.x) - ends_4.y), ends_4.y);
}

float l2d_seen_before(l2d_PackedFog fog, l2d_Surface surface_40) {
    vec2 place_5 = vec2(0.0);
    float known = 0.0;
    place_5 = ((surface_40.position * fog.cells_per_unit) + fog.offset);
    vec2 _e8 = place_5;
    place_5 = clamp((_e8 - vec2(1.0)), vec2(0.0), (vec2(((2u * fog.last) + uvec2(1u))) + vec2(0.999)));
    vec2 _e24 = place_5;
    uvec2 first_2 = min(uvec2(_e24), ((2u * fog.last) + uvec2(1u)));
    uvec4 _e47 = l2d_words(((fog.memory + ((first_2.y / 2u) * (fog.last.x + 1u))) + (first_2.x / 2u)));
    uint _e50 = first_2.y;
    uint _e57 = first_2.x;
    uvec3 rows_1 = ((((_e50 - 2u * (_e50 / 2u)) == 1u) ? _e47.yzw : _e47.xyz) >> uvec3((8u * (_e57 - 2u * (_e57 / 2u)))));
    known = float(all(equal((rows_1 & uvec3(16777215u)), uvec3(16777215u))));
    float _e72 = known;
    if (((_e72 == 0.0) && any(notEqual((rows_1 & uvec3(16777215u)), uvec3(0u))))) {
        mat3x3 columns_1 = mat3x3(vec3((rows_1 & uvec3(255u))), vec3(((rows_1 >> uvec3(8u)) & uvec3(255u))), vec3(((rows_1 >> uvec3(16u)) & uvec3(255u))));
        vec2 _e101 = place_5;
        vec2 within_6 = (_e101 - vec2(first_2));
        vec3 _e105 = l2d_spline(within_6.x);
        vec3 _e108 = l2d_spline(within_6.y);
        float mean_1 = (dot((columns_1 * _e105), _e108) / 255.0);
        known = clamp((((surface_40.height > 0.0) && !(surface_40.lid)) ? (8.0 * mean_1) : ((2.0 * mean_1) - 1.0)), 0.0, 1.0);
    }
    float _e126 = known;
    return _e126;
}

vec3 l2d_fogged(vec3 lit_rgb, vec3 albedo, l2d_Surface surface_41, float seen_2) {
    vec3 rgb_6 = vec3(0.0);
    rgb_6 = lit_rgb;
    if ((seen_2 < 1.0)) {
        float _e11 = light2d_view.fog.unseen.w;
        l2d_PackedFog _e14 = light2d_view.fog;
        float _e15 = l2d_seen_before(_e14, surface_41);
        float covered = (_e11 * (1.0 - _e15));
        vec3 _e22 = light2d_view.fog.remembered;
        vec4 _e27 = light2d_view.fog.unseen;
        rgb_6 = mix(mix((albedo * _e22), _e27.xyz, covered), lit_rgb, seen_2);
    }
    vec3 _e31 = rgb_6;
    return _e31;
}

bool l2d_fades_in_fog(uint flags_3) {
    bool _e2 = l2d_has_flag(flags_3, 4325376u);
    bool _e4 = l2d_has_flag(flags_3, l2d_ADDS);
    return (_e2 || _e4);
}

light2d_Surface light2d_surface(vec2 position_3) {
    light2d_Surface surface_42 = light2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), vec3(0.0));
    bool local_22 = false;
    surface_42.position = position_3;
    bool _e4 = l2d_has(l2d_LOOK);
    if (_e4) {
        float _e10 = light2d_view.look.pixel_size;
        local_22 = (_e10 != 0.0);
    } else {
        local_22 = false;
    }
    bool _e14 = local_22;
    if (_e14) {
        vec2 _e18 = light2d_view.center;
        vec2 _e20 = l2d_snap((position_3 - _e18));
        vec2 _e23 = light2d_view.center;
        surface_42.position = (_e20 + _e23);
    }
    surface_42.plane = vec3(0.0, 0.0, 1.0);
    surface_42.shininess = 32.0;
    surface_42.layers = 1u;
    surface_42.shadow_layers = l2d_ALL_LAYERS;
    vec3 _e39 = light2d_view.ambient;
    surface_42.ambient = _e39;
    light2d_Surface _e40 = surface_42;
    return _e40;
}

l2d_Surface l2d_from_host(light2d_Surface host) {
    l2d_Surface surface_43 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    vec2 _e4 = light2d_view.center;
    l2d_Surface _e6 = l2d_new_surface((host.position - _e4));
    surface_43 = _e6;
    surface_43.height = host.height;
    surface_43.has_normal = any(notEqual(host.normal, vec3(0.0)));
    bool _e19 = surface_43.has_normal;
    surface_43.normal = (_e19 ? host.normal : host.plane);
    surface_43.lid = host.lid;
    surface_43.layers = host.layers;
    surface_43.shadow_layers = host.shadow_layers;
    surface_43.owner = host.owner;
    surface_43.depth = host.depth;
    surface_43.ambient = host.ambient;
    surface_43.wrap = host.wrap;
    surface_43.shininess = host.shininess;
    surface_43.receiver = (any(notEqual(host.specular, vec3(0.0))) ? l2d_FOR_SHINY : l2d_FOR_MATTE);
    l2d_Surface _e45 = surface_43;
    return _e45;
}

bool l2d_fits_frame() {
    bool local_23 = false;
    uint _e2 = light2d_view.revision;
    if ((_e2 == l2d_REVISION)) {
        uint _e9 = light2d_view.features;
        uint _e14 = light2d_view.features;
        local_23 = ((_e9 & l2d_FEATURES) == _e14);
    } else {
        local_23 = false;
    }
    bool _e17 = local_23;
    return _e17;
}

vec4 light2d_shade_seen(vec3 albedo_1, light2d_Surface surface_44) {
    vec4 color_3 = vec4(1.0, 0.0, 1.0, 1.0);
    l2d_Surface local_24 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool _e8 = l2d_fits_frame();
    if (_e8) {
        l2d_Surface _e9 = l2d_from_host(surface_44);
        local_24 = _e9;
        bool _e13 = l2d_uses(l2d_FOG);
        local_24.in_fog = _e13;
        l2d_Surface _e14 = local_24;
        l2d_Total _e15 = l2d_light_on(_e14);
        l2d_Surface _e19 = local_24;
        vec3 _e22 = l2d_shade(l2d_SurfaceColors(albedo_1, surface_44.specular, surface_44.emissive), _e19, _e15, false, false);
        color_3 = vec4(_e22, 1.0);
        bool _e26 = local_24.in_fog;
        if (_e26) {
            vec4 _e27 = color_3;
            l2d_Surface _e29 = local_24;
            vec3 _e31 = l2d_fogged(_e27.xyz, albedo_1, _e29, _e15.seen);
            color_3 = vec4(_e31, _e15.seen);
        }
    }
    vec4 _e34 = color_3;
    return _e34;
}

vec3 light2d_shade(vec3 albedo_2, light2d_Surface surface_45) {
    vec4 _e2 = light2d_shade_seen(albedo_2, surface_45);
    return _e2.xyz;
}

vec3 light2d_for_target(vec3 rgb_7, vec2 pixel_2) {
    vec3 _e2 = l2d_for_target(rgb_7, pixel_2);
    return _e2;
}

vec3 light2d_normal(vec3 rgb_8, vec2 right, vec2 top_2) {
    vec3 _e9 = l2d_unpack_normal(rgb_8, vec4(1.0, 0.0, 0.0, 1.0), true);
    return vec3(((normalize(right) * _e9.x) + (normalize(top_2) * _e9.y)), _e9.z);
}

light2d_Surface light2d_stand_on(light2d_Surface drawn_6, vec2 corner_2, vec2 slopes_1, float top_3) {
    l2d_Surface local_25 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    light2d_Surface surface_46 = light2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, vec3(0.0), 0.0, vec3(0.0), vec3(0.0));
    l2d_Surface _e4 = l2d_from_host(drawn_6);
    local_25 = _e4;
    local_25.normal = drawn_6.plane;
    l2d_Surface _e8 = local_25;
    vec2 _e11 = light2d_view.center;
    l2d_Surface _e14 = l2d_stand_on(_e8, (corner_2 - _e11), slopes_1, top_3, false);
    vec3 plane = _e14.normal;
    local_25.normal = drawn_6.normal;
    l2d_Surface _e18 = local_25;
    vec2 _e21 = light2d_view.center;
    l2d_Surface _e24 = l2d_stand_on(_e18, (corner_2 - _e21), slopes_1, top_3, false);
    local_25 = _e24;
    surface_46 = drawn_6;
    float largest = (abs(corner_2.y) + ((abs(corner_2.x) + abs(drawn_6.position.x)) * (abs(slopes_1.x) + abs(slopes_1.y))));
    float _e45 = local_25.position.y;
    float _e49 = light2d_view.center.y;
    float _e53 = light2d_view.up;
    surface_46.position.y = ((_e45 + _e49) - ((_e53 * largest) * 1.2e-7));
    float _e60 = local_25.height;
    surface_46.height = _e60;
    vec3 _e63 = local_25.normal;
    surface_46.normal = _e63;
    bool _e66 = local_25.lid;
    surface_46.lid = _e66;
    surface_46.plane = plane;
    light2d_Surface _e68 = surface_46;
    return _e68;
}

light2d_Surface light2d_stand_up(light2d_Surface drawn_7, float foot_1, float top_4) {
    light2d_Surface _e6 = light2d_stand_on(drawn_7, vec2(0.0, foot_1), vec2(0.0), top_4);
    return _e6;
}

light2d_Texels light2d_texels(vec2 position_4, vec4 color_4) {
    float _e4 = light2d_view.up;
    vec4 axes_3 = vec4(1.0, 0.0, 0.0, -(_e4));
    return light2d_Texels(position_4, color_4, vec4(1.0), vec2(0.0), axes_3, vec4(0.5, 0.5, 1.0, 1.0), vec4(0.0), vec4(1.0), vec4(1.0));
}

vec4 light2d_axes(vec4 position_steps, vec4 uv_steps) {
    float _e4 = l2d_perp_dot(uv_steps.xy, uv_steps.zw);
    vec4 inverse_ = (vec4(uv_steps.w, -(uv_steps.y), -(uv_steps.z), uv_steps.x) * ((_e4 == 0.0) ? 0.0 : (1.0 / _e4)));
    vec2 _e20 = l2d_transform(position_steps, inverse_.xy);
    vec2 _e22 = l2d_transform(position_steps, inverse_.zw);
    return vec4(_e20, _e22);
}

vec3 light2d_from_srgb(vec3 srgb_1) {
    vec3 _e1 = l2d_shown(srgb_1);
    return _e1;
}

vec4 l2d_host_normal_axes(vec4 axes_1, uint flags_4) {
    bool _e4 = l2d_has_flag(flags_4, l2d_RIGHT_ALONG_V);
    vec4 along_3 = (_e4 ? axes_1.zwxy : axes_1);
    float _e10 = l2d_inverse_sqrt(dot(along_3.xy, along_3.xy));
    bool _e13 = l2d_has_flag(flags_4, l2d_RIGHT_REVERSED);
    vec2 right_1 = ((along_3.xy * _e10) * (_e13 ? -1.0 : 1.0));
    float _e22 = l2d_inverse_sqrt(dot(along_3.zw, along_3.zw));
    bool _e25 = l2d_has_flag(flags_4, l2d_DOWN_REVERSED);
    vec2 up = ((along_3.zw * _e22) * (_e25 ? 1.0 : -1.0));
    float _e30 = l2d_perp_dot(right_1, up);
    float hand = ((_e30 < 0.0) ? -1.0 : 1.0);
    vec2 between_1 = (right_1 + (vec2(up.y, -(up.x)) * hand));
    float _e43 = l2d_inverse_sqrt(dot(between_1, between_1));
    vec2 tangent_2 = (between_1 * _e43);
    bool _e51 = l2d_has_flag(flags_4, l2d_GREEN_DOWN);
    return vec4(tangent_2, (vec2(-(tangent_2.y), tangent_2.x) * (_e51 ? -(hand) : hand)));
}

l2d_HostFace l2d_host_face(uint material, vec4 axes_2) {
    uint _e4 = light2d_view.materials;
    uint address_32 = (_e4 + material);
    l2d_PackedMaterial _e6 = l2d_load_material(address_32);
    uvec4 settings = uvec4(address_32, _e6.flags, _e6.layers, floatBitsToUint(_e6.alpha_test));
    vec4 _e13 = l2d_host_normal_axes(axes_2, _e6.flags);
    return l2d_HostFace(settings, (_e13 * _e6.normal_strength));
}

l2d_Surface l2d_host_surface(l2d_HostFace face, light2d_Texels texels_1) {
    l2d_Surface surface_47 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_26 = false;
    uint address_33 = face.material.x;
    uint flags_5 = face.material.y;
    vec2 _e9 = light2d_view.center;
    vec2 drawn_8 = (texels_1.position - _e9);
    vec2 _e11 = l2d_snap(drawn_8);
    l2d_Surface _e12 = l2d_new_surface(_e11);
    surface_47 = _e12;
    bool _e19 = l2d_has(l2d_SWITCHES);
    surface_47.layers = (_e19 ? face.material.z : 1u);
    bool _e23 = l2d_has_flag(flags_5, l2d_FLAT_NORMALS);
    surface_47.has_normal = _e23;
    bool _e25 = l2d_has_flag(flags_5, l2d_NORMAL_MAPPED);
    bool _e27 = l2d_is_hole(texels_1.normal);
    if ((_e25 && !(_e27))) {
        surface_47.has_normal = true;
        bool _e37 = l2d_has_flag(flags_5, l2d_UNIT_NORMALS);
        vec3 _e38 = l2d_unpack_normal(texels_1.normal.xyz, face.normal_axes, _e37);
        surface_47.normal = _e38;
    }
    bool _e40 = l2d_has(l2d_MATERIAL_DETAIL);
    if (_e40) {
        bool _e44 = l2d_has_flag(flags_5, l2d_PLACED);
        local_26 = _e44;
    } else {
        local_26 = false;
    }
    bool _e46 = local_26;
    if (_e46) {
        l2d_PackedMaterial _e47 = l2d_load_material(address_33);
        l2d_Placement placement_1 = _e47.placement;
        l2d_Surface _e49 = surface_47;
        l2d_Surface _e50 = l2d_placed(_e49, placement_1, flags_5);
        surface_47 = _e50;
        bool _e52 = l2d_has(l2d_HEIGHT_MAPS);
        bool _e54 = l2d_has_flag(flags_5, l2d_THREE_QUARTER);
        if ((_e52 && _e54)) {
            vec2 size_4 = placement_1.height_map_size;
            vec2 _e65 = l2d_transform(texels_1.axes, ((vec2(0.5) - fract((texels_1.uv * size_4))) / size_4));
            l2d_HeightTexel texel_6 = l2d_HeightTexel(texels_1.heights.zw, _e65, (length(texels_1.axes.xy) / size_4.x), (drawn_8.y + _e65.y));
            l2d_Surface _e77 = surface_47;
            l2d_Surface _e81 = l2d_raise(_e77, texels_1.heights.xy, texel_6, placement_1.height_scale);
            surface_47 = _e81;
        } else {
            bool _e83 = l2d_has(l2d_HEIGHT_MAPS);
            bool _e85 = l2d_has_flag(flags_5, l2d_HEIGHT_MAPPED);
            if ((_e83 && _e85)) {
                surface_47.height = (clamp(texels_1.heights.x, 0.0, 1.0) * placement_1.height_scale);
            }
        }
    }
    l2d_Surface _e93 = surface_47;
    return _e93;
}

vec3 l2d_host_factor(vec4 texel_3, vec2 size_2, float alpha) {
    return ((size_2.x == 0.0) ? vec3(1.0) : (texel_3.xyz * (texel_3.w / max(texel_3.w, alpha))));
}

vec4 l2d_shade_host_face(l2d_HostFace face_1, light2d_Texels texels_2) {
    vec4 color_5 = vec4(0.0);
    l2d_Surface surface_48 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    l2d_SurfaceColors colors_1 = l2d_SurfaceColors(vec3(0.0), vec3(0.0), vec3(0.0));
    bool local_27 = false;
    uint address_34 = face_1.material.x;
    uint flags_6 = face_1.material.y;
    vec3 _e8 = l2d_grayed(texels_2.color.xyz, flags_6);
    color_5 = (vec4(_e8, texels_2.color.w) * texels_2.tint);
    bool _e15 = l2d_fits_frame();
    if (!(_e15)) {
        float _e18 = color_5.w;
        color_5 = vec4(1.0, 0.0, 1.0, _e18);
    } else {
        float _e24 = color_5.w;
        bool _e28 = l2d_has(l2d_SWITCHES);
        float _e30 = color_5.w;
        if (((_e24 <= 0.0) || (_e28 && (_e30 < (uintBitsToFloat(face_1.material.w) - 1e-6))))) {
            color_5 = vec4(0.0);
        } else {
            l2d_Surface _e40 = l2d_host_surface(face_1, texels_2);
            surface_48 = _e40;
            vec4 _e42 = color_5;
            colors_1 = l2d_SurfaceColors(_e42.xyz, vec3(0.0), vec3(0.0));
            bool _e49 = l2d_has(l2d_SHINE);
            if (_e49) {
                bool _e53 = l2d_has_flag(flags_6, l2d_SHINES);
                local_27 = _e53;
            } else {
                local_27 = false;
            }
            bool _e55 = local_27;
            if (_e55) {
                l2d_PackedMaterial _e56 = l2d_load_material(address_34);
                l2d_Shine shine = _e56.shine;
                vec3 _e64 = l2d_host_factor(texels_2.specular, shine.specular_map_size, texels_2.color.w);
                colors_1.specular = (shine.specular * _e64);
                vec3 _e72 = l2d_host_factor(texels_2.emissive, shine.emissive_map_size, texels_2.color.w);
                colors_1.emissive = (shine.emissive * _e72);
                surface_48.shininess = shine.shininess;
                vec3 _e80 = colors_1.specular;
                surface_48.receiver = (any(notEqual(_e80, vec3(0.0))) ? l2d_FOR_SHINY : l2d_FOR_MATTE);
            }
            uint _e88 = surface_48.layers;
            bool _e90 = l2d_has_flag(flags_6, l2d_LIT);
            surface_48.layers = (_e90 ? _e88 : 0u);
            bool _e94 = l2d_uses(l2d_FOG);
            bool _e96 = l2d_has_flag(flags_6, l2d_SHOWN_IN_FOG);
            surface_48.in_fog = (_e94 && !(_e96));
            l2d_Surface _e99 = surface_48;
            l2d_Total _e100 = l2d_light_on(_e99);
            bool _e102 = l2d_has_flag(flags_6, l2d_LIT);
            if (_e102) {
                l2d_SurfaceColors _e103 = colors_1;
                l2d_Surface _e104 = surface_48;
                bool _e106 = l2d_has(l2d_LOOK);
                bool _e108 = l2d_has_flag(flags_6, l2d_FACTOR);
                vec3 _e111 = l2d_shade(_e103, _e104, _e100, (_e106 && _e108), false);
                float _e113 = color_5.w;
                color_5 = vec4(_e111, _e113);
            }
            bool _e116 = surface_48.in_fog;
            bool _e117 = l2d_fades_in_fog(flags_6);
            if ((_e116 && _e117)) {
                float _e120 = color_5.w;
                color_5.w = (_e120 * _e100.seen);
            } else {
                bool _e124 = surface_48.in_fog;
                if (_e124) {
                    vec4 _e125 = color_5;
                    vec3 _e128 = colors_1.albedo;
                    l2d_Surface _e129 = surface_48;
                    vec3 _e131 = l2d_fogged(_e125.xyz, _e128, _e129, _e100.seen);
                    float _e133 = color_5.w;
                    color_5 = vec4(_e131, _e133);
                }
            }
        }
    }
    vec4 _e135 = color_5;
    return _e135;
}

vec4 light2d_shade_material(uint material_1, light2d_Texels texels_3) {
    l2d_HostFace _e3 = l2d_host_face(material_1, texels_3.axes);
    vec4 _e4 = l2d_shade_host_face(_e3, texels_3);
    return _e4;
}
