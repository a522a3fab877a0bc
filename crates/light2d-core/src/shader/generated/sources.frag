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
struct Wall {
    vec4 ends;
    vec3 albedo;
    uint first_patch;
    vec3 emission;
    float patches;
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
struct Fill {
    vec4 position;
    uint parameters;
};
struct Patch {
    vec2 place;
    vec2 normal;
    float length_;
    vec2 to_ends;
    vec3 albedo;
    vec3 emission;
    float window;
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

uniform highp usampler2D light2d_data;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp sampler2D light2d_light_colors;

uniform highp usampler2D light2d_cells;

uniform highp usampler2D light2d_input_words;

uniform highp sampler2D light2d_first_input;

flat in uint _vs2fs_location0;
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

Wall load_wall(uint address_5) {
    uvec4 _e1 = words(address_5);
    uvec4 _e4 = words((address_5 + 1u));
    uvec4 _e7 = words((address_5 + 2u));
    return Wall(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xyz), _e4.w, uintBitsToFloat(_e7.xyz), uintBitsToFloat(_e7.w));
}

LightDetail load_light_detail(uint address_6) {
    uvec4 _e1 = words(address_6);
    uvec4 _e4 = words((address_6 + 1u));
    return LightDetail(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.x), _e4.y);
}

PackedLight load_light(uint address_7) {
    uvec4 _e1 = words(address_7);
    uvec4 _e4 = words((address_7 + 1u));
    LightDetail _e17 = load_light_detail((address_7 + 2u));
    return PackedLight(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), uintBitsToFloat(_e4.w), _e17);
}

PackedExtras load_extras(uint address_8) {
    uvec4 _e1 = words(address_8);
    uvec4 _e4 = words((address_8 + 1u));
    uvec4 _e7 = words((address_8 + 2u));
    uvec4 _e10 = words((address_8 + 3u));
    uvec4 _e13 = words((address_8 + 4u));
    uvec4 _e16 = words((address_8 + 5u));
    return PackedExtras(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.xy, _e7.zw, uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.zw), _e13.xy, _e13.z, uintBitsToFloat(_e13.w), _e16.xy, uintBitsToFloat(_e16.z));
}

PackedShadow unpack_shadow(uvec4 texel0_2) {
    return PackedShadow(texel0_2.x, texel0_2.y, uintBitsToFloat(texel0_2.z), texel0_2.w);
}

PackedShadow load_shadow(uint address_9) {
    uvec4 _e1 = words(address_9);
    PackedShadow _e2 = unpack_shadow(_e1);
    return _e2;
}

PackedSource load_source(uint address_10) {
    uvec4 _e1 = words(address_10);
    PackedShadow _e6 = load_shadow((address_10 + 1u));
    return PackedSource(uintBitsToFloat(_e1.xy), _e6);
}

SunGrid unpack_sun_grid(uvec4 texel0_3) {
    return SunGrid(uintBitsToFloat(texel0_3.xy), uintBitsToFloat(texel0_3.zw));
}

SunGrid load_sun_grid(uint address_11) {
    uvec4 _e1 = words(address_11);
    SunGrid _e2 = unpack_sun_grid(_e1);
    return _e2;
}

PackedSun load_sun(uint address_12) {
    uvec4 _e1 = words(address_12);
    uvec4 _e4 = words((address_12 + 1u));
    uvec4 _e7 = words((address_12 + 4u));
    PackedShadow _e17 = load_shadow((address_12 + 2u));
    SunGrid _e20 = load_sun_grid((address_12 + 3u));
    return PackedSun(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.xyz), _e4.w, _e17, _e20, uintBitsToFloat(_e7.xyz), uintBitsToFloat(_e7.w));
}

Entry unpack_entry(uvec4 texel0_4) {
    return Entry(uintBitsToFloat(texel0_4.xy), uintBitsToFloat(texel0_4.z), texel0_4.w);
}

Entry load_entry(uint address_13) {
    uvec4 _e1 = words(address_13);
    Entry _e2 = unpack_entry(_e1);
    return _e2;
}

PatchTask unpack_patch_task(uvec4 texel0_5) {
    return PatchTask(texel0_5.x, texel0_5.y, texel0_5.z, texel0_5.w);
}

Bin unpack_bin(uvec4 texel0_6) {
    return Bin(uintBitsToFloat(texel0_6.x), uintBitsToFloat(texel0_6.y), texel0_6.z, texel0_6.w);
}

Bin load_bin(uint address_14) {
    uvec4 _e1 = words(address_14);
    Bin _e2 = unpack_bin(_e1);
    return _e2;
}

PackedEdge load_edge(uint address_15) {
    uvec4 _e1 = words(address_15);
    uvec4 _e4 = words((address_15 + 1u));
    return PackedEdge(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.x), _e4.y, _e4.z, _e4.w);
}

float inverse_sqrt(float square) {
    return inversesqrt((square + TINY));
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

vec3 unpack_roots(uint word) {
    return (vec3(((uvec3(word) >> uvec3(22u, 12u, 2u)) & uvec3(1023u))) / vec3(1023.0));
}

vec3 unpack_color(uint word_1) {
    vec3 _e1 = unpack_roots(word_1);
    return (_e1 * _e1);
}

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

bool uses(uint feature_1) {
    bool _e1 = has(feature_1);
    uint _e4 = light2d_view.features;
    return (_e1 && ((_e4 & feature_1) != 0u));
}

vec2 point_at(uint address_16, uint index_1) {
    uvec4 _e5 = words((address_16 + (index_1 / 2u)));
    vec4 pair_1 = uintBitsToFloat(_e5);
    return (((index_1 - 2u * (index_1 / 2u)) == 1u) ? pair_1.zw : pair_1.xy);
}

vec4 light_color_at(uint address_17) {
    uint _e5 = light2d_view.list_row;
    uint row = ((address_17 / DATA_WIDTH) - _e5);
    vec4 _e12 = texelFetch(light2d_light_colors, ivec2(uvec2((address_17 - DATA_WIDTH * (address_17 / DATA_WIDTH)), row)), 0);
    return _e12;
}

uvec4 cell_words(uint patch_index, uvec2 within) {
    uvec2 corner = (uvec2((patch_index - PATCHES_IN_A_ROW * (patch_index / PATCHES_IN_A_ROW)), (patch_index / PATCHES_IN_A_ROW)) * TILE_SIDE);
    uvec4 _e12 = texelFetch(light2d_cells, ivec2((corner + within)), 0);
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

Coverage new_coverage(float spread) {
    return Coverage(spread, vec2(-(spread), spread), NOTHING_INSIDE, floatBitsToUint(vec4(vec2(1e30), vec2(1e30))));
}

bool is_settled(Coverage coverage) {
    return (coverage.window.x >= coverage.window.y);
}

void absorb(inout vec2 span, inout vec2 island) {
    bool local = false;
    float _e3 = island.x;
    float _e5 = span.y;
    if ((_e3 <= _e5)) {
        float _e10 = span.x;
        float _e12 = island.y;
        local = (_e10 <= _e12);
    } else {
        local = false;
    }
    bool _e15 = local;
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
    uvec4 count = uvec4(clamp(wanted, vec4(0.0), vec4(32.0)));
    uvec4 step_ = (count >> uvec4(1u));
    return ~(((uvec4(4294967295u) << step_) << (count - step_)));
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
    bool local_1 = false;
    float width_1 = (glass_1.hull.y - glass_1.hull.x);
    bool _e10 = has(GLASS);
    if (_e10) {
        local_1 = (width_1 > 0.0);
    } else {
        local_1 = false;
    }
    bool _e16 = local_1;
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

Rays rays_to_light(vec3 to_light, float source_radius, Surface surface_1) {
    Rays rays = Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0);
    float _e6 = inverse_sqrt(dot(to_light.xy, to_light.xy));
    float ray_length = (dot(to_light.xy, to_light.xy) * _e6);
    Rays _e14 = from_origin(surface_1.position, (to_light.xy * _e6));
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

Rays rays_to_sun(vec2 toward_1, vec2 slant, float spread_1, Surface surface_2) {
    Rays _e5 = from_origin(surface_2.position, toward_1);
    return Rays(toward_1, _e5.offset, _e5.slack, ENDLESS, spread_1, (slant.y / slant.x));
}

Ends along_rays(Rays rays_1, PackedEdge edge) {
    vec2 x_2 = vec2(edge.a.x, edge.b.x);
    vec2 y_1 = vec2(edge.a.y, edge.b.y);
    return Ends(((x_2 * rays_1.toward.y) + (vec2(rays_1.offset.x) - (y_1 * rays_1.toward.x))), ((x_2 * rays_1.toward.x) + (vec2(rays_1.offset.y) + (y_1 * rays_1.toward.y))));
}

bool is_behind(Rays rays_2, Ends ends) {
    float rounding = ((rays_2.slack * abs((ends.along.y - ends.along.x))) + (SLOPE_MARGIN * max((-(ends.along.x) * ends.along.y), 0.0)));
    float _e23 = perp_dot(ends.across, ends.along);
    return (_e23 < -(rounding));
}

vec2 stretch_below(Rays rays_3, float headroom) {
    float level = (headroom / max(abs(rays_3.climb), LEAST_CLIMB));
    vec2 rising = vec2(NEAREST_HIT, min(level, rays_3.length_));
    return ((rays_3.climb < 0.0) ? vec2(max(-(level), NEAREST_HIT), rays_3.length_) : rising);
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
    float share_7 = ((gap_1 > 0.0) ? min((max(((2.0 * small) - gap_1), 0.0) / (small + TINY)), 1.0) : 0.0);
    float path = (inside_2.entry.x + (share_7 * max((inside_2.thickness - inside_2.entry.x), 0.0)));
    float left_4 = (1.0 - (min(path, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left_4 * left_4) : 1.0));
}

vec3 visibility(Rays rays_5, Surface surface_3, Edges edges) {
    Coverage coverage_4 = Coverage(0.0, vec2(0.0), 0u, uvec4(0u));
    Inside inside_3 = Inside(0.0, 0.0, vec2(1e30, 1.0), 1e30, 0.0);
    Glass glass_2 = Glass(vec2(1.0, 0.0), vec3(0.0), vec3(0.0));
    bool local_2 = false;
    uint mask_1 = 0u;
    uint next = 0u;
    uint group_end = 0u;
    bool blocks = false;
    vec2 stretch_1 = vec2(0.0);
    bool local_3 = false;
    Coverage _e6 = new_coverage(max(rays_5.spread, LEAST_SPREAD));
    coverage_4 = _e6;
    if (edges.sorted) {
        local_2 = (rays_5.spread <= 1.0);
    } else {
        local_2 = false;
    }
    bool _e32 = local_2;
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
        uint address_28 = next;
        uint _e65 = next;
        next = (_e65 + edges.stride);
        PackedEdge _e68 = load_edge(address_28);
        Ends _e69 = along_rays(rays_5, _e68);
        bool is_past = (max(_e69.along.x, _e69.along.y) < behind);
        bool _e76 = is_behind(rays_5, _e69);
        blocks = _e76;
        stretch_1 = vec2(NEAREST_HIT, rays_5.length_);
        bool _e83 = has(OCCLUDER_DETAIL);
        if (_e83) {
            local_3 = (edges.stride == 2u);
        } else {
            local_3 = false;
        }
        bool _e90 = local_3;
        if (_e90) {
            PackedEdge _e91 = load_edge(address_28);
            if ((is_past && (_e91.role != ENCLOSURE))) {
                break;
            }
            bool is_own = ((_e91.owner != 0u) && (_e91.owner == surface_3.owner));
            bool applies = (!(is_own) && ((_e91.layers & surface_3.shadow_layers) != 0u));
            vec2 _e113 = stretch_below(rays_5, (_e91.size - surface_3.height));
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
    float scale = (0.5 / max(rays_6.spread, LEAST_SPREAD));
    vec2 outwards_1 = vec2(-1.0, 1.0);
    uint _e16 = edge_address(shadow_7, MASKS, ((short_list - 128u * (short_list / 128u)) - 1u));
    PackedEdge _e17 = load_edge(_e16);
    Ends _e18 = along_rays(rays_6, _e17);
    bvec2 ahead = greaterThan(_e18.along, vec2(1e-18));
    vec2 slopes = ((_e18.across + (outwards_1 * rays_6.slack)) / _e18.along);
    vec2 places = ((slopes * scale) + (vec2(0.5) + (outwards_1 * (SLOPE_MARGIN * scale))));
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

vec2 sum_before(uint address_18, vec2 part) {
    uvec4 _e2 = words(address_18);
    vec4 sums = uintBitsToFloat(_e2);
    return vec2(sums.x, ((sums.y * part.x) + ((sums.z + (sums.w * part.x)) * part.y)));
}

float mean_alpha(Billboard billboard, vec2 middle, vec2 reach) {
    float mean = 0.0;
    vec4 corners_1 = clamp(vec4((middle - reach), (middle + reach)), vec4(0.0), billboard.size.xyxy);
    if (all(lessThan(corners_1.xy, corners_1.zw))) {
        vec4 pixels = min(floor(corners_1), (billboard.size.xyxy - vec4(1.0)));
        vec4 parts = (corners_1 - pixels);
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

float past_billboard(Rays rays_8, BillboardEntry entry_1, Surface surface_4) {
    vec2 way = vec2(0.0);
    float strength = 0.0;
    float stopped = 0.0;
    vec2 hit = vec2(0.0);
    Billboard _e4 = load_billboard(entry_1.address);
    vec2 to_foot = (entry_1.position - surface_4.position);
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
    bool is_own_1 = (((_e4.owner != 0u) && (_e4.owner == surface_4.owner)) || ((surface_4.height > 0.0) && all(lessThanEqual(abs(to_foot), (vec2(entry_1.half_width, 0.0) + vec2(_e4.thickness))))));
    if (((((ahead_1 > 0.0) && (cosine_1 > 0.001)) && !(is_own_1)) && ((_e4.layers & surface_4.shadow_layers) != 0u))) {
        float how_far_2 = (ahead_1 / cosine_1);
        vec2 _e83 = way;
        float _e84 = perp_dot(((rays_8.toward * how_far_2) - to_foot), _e83);
        hit = (vec2(_e84, (surface_4.height + (how_far_2 * rays_8.climb))) * _e4.scale);
        vec2 reach_1 = max((abs(_e4.scale) * ((SQUARE_OF_DISC * rays_8.spread) * how_far_2)), vec2(0.125));
        float _e105 = hit.x;
        float _e107 = hit.x;
        float _e110 = way.y;
        hit.x = ((_e110 < 0.0) ? -(_e107) : _e105);
        float _e115 = way.y;
        float weight_1 = min((0.5 + (2.0 * abs(_e115))), 1.0);
        vec2 _e124 = hit;
        float _e126 = mean_alpha(_e4, (_e4.anchor + _e124), reach_1);
        stopped = (weight_1 * _e126);
        if ((weight_1 < 1.0)) {
            float _e130 = stopped;
            float _e135 = hit.x;
            float _e138 = hit.y;
            float _e141 = mean_alpha(_e4, (_e4.anchor + vec2(-(_e135), _e138)), reach_1);
            stopped = (_e130 + ((1.0 - weight_1) * _e141));
        }
    }
    float _e144 = stopped;
    float _e145 = strength;
    return (1.0 - (_e144 * _e145));
}

bool passes_by(Rays rays_9, BillboardEntry entry_2, Surface surface_5) {
    vec2 to_foot_1 = (entry_2.position - surface_5.position);
    float along = (dot(to_foot_1, rays_9.toward) + entry_2.half_width);
    float _e13 = perp_dot(rays_9.toward, to_foot_1);
    return ((along < 0.0) || (abs(_e13) > (entry_2.half_width + ((2.0 * rays_9.spread) * along))));
}

float past_billboards(Bin bin, Rays rays_10, float depth, Surface surface_6) {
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
            bool _e25 = passes_by(rays_10, _e24, surface_6);
            if (!(_e25)) {
                float _e27 = open_2;
                float _e28 = past_billboard(rays_10, _e24, surface_6);
                open_2 = (_e27 * _e28);
            }
        }
    }
    float _e30 = open_2;
    return _e30;
}

float pseudo_angle(vec2 offset_1) {
    float tilt = (offset_1.y / ((abs(offset_1.x) + abs(offset_1.y)) + TINY));
    return ((offset_1.x < 0.0) ? (3.0 - tilt) : (1.0 + tilt));
}

Lookup look_up_light(PackedShadow shadow_9, vec3 to_light_1, Surface surface_7) {
    Rays _e4 = rays_to_light(to_light_1, shadow_9.source, surface_7);
    return Lookup(shadow_9, _e4, NO_SQUARE, _e4.length_);
}

Lookup look_up_sun(PackedSun sun, Surface surface_8) {
    Rays _e6 = rays_to_sun(sun.toward, sun.slant, sun.shadow.source, surface_8);
    uint side = uint(uintBitsToFloat(sun.shadow.dimensions));
    vec2 place_1 = (vec2(-(_e6.offset.x), (_e6.offset.y + _e6.slack)) - sun.grid.corner);
    uvec2 square_1 = min(uvec2(clamp((place_1 * sun.grid.squares_per_unit), vec2(0.0), vec2(65535.0))), uvec2((side - 1u)));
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

bool is_too_high(PackedShadow shadow_10, uint cell_visibility, Surface surface_9) {
    bool _e4 = has(OCCLUDER_DETAIL);
    bool _e6 = has(MATERIAL_DETAIL);
    bool _e8 = is_listed(shadow_10);
    float _e11 = plain_height(shadow_10);
    return ((((_e4 && _e6) && _e8) && (surface_9.height >= _e11)) && ((cell_visibility < UNSHADOWED) || (cell_visibility >= SHORT_LIST)));
}

vec3 walk_shadow(Lookup lookup_1, uint of_cell, Surface surface_10) {
    float open_3 = 0.0;
    vec3 seen = vec3(0.0);
    Edges edges_1 = Edges(0u, 0u, 0u, 0u, 0u, false);
    bool is_dark = false;
    PackedShadow shadow_11 = lookup_1.shadow;
    bool _e5 = is_too_high(shadow_11, of_cell, surface_10);
    uint cell_visibility_5 = (_e5 ? ALL_GROUPS : of_cell);
    bool _e11 = has(8388864u);
    bool may_miss = ((surface_10.shadow_layers != ALL_LAYERS) || _e11);
    open_3 = ((cell_visibility_5 < UNSHADOWED) ? 0.0 : -1.0);
    bool _e26 = has(SILHOUETTES);
    if (((may_miss && ((surface_10.shadow_layers & shadow_11.layers) == 0u)) || (_e26 && (of_cell == ONLY_BILLBOARDS)))) {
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
            vec3 _e96 = visibility(lookup_1.rays, surface_10, _e95);
            seen = _e96;
        }
    }
    vec3 _e97 = seen;
    return _e97;
}

float past_silhouettes(Lookup lookup_2, Surface surface_11) {
    float open_4 = 1.0;
    uint index_3 = 0u;
    bool _e5 = has_billboards(lookup_2.shadow);
    if (_e5) {
        float _e9 = pseudo_angle(-(lookup_2.rays.toward));
        uint _e12 = uint((_e9 * 4.0));
        index_3 = (_e12 - BILLBOARD_WEDGES * (_e12 / BILLBOARD_WEDGES));
        bool _e17 = has(SUNS);
        if ((_e17 && (lookup_2.square != NO_SQUARE))) {
            uvec2 _e23 = cell_at(surface_11.position);
            uint _e24 = tile_of(_e23);
            index_3 = _e24;
        }
        uint _e31 = index_3;
        Bin _e33 = load_bin((((lookup_2.shadow.address & EDGE_ADDRESS) - 1u) - _e31));
        float _e36 = past_billboards(_e33, lookup_2.rays, lookup_2.depth, surface_11);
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
            vec2 tangent = (along_1 * _e21);
            float half_length = ((0.5 * dot(along_1, tangent)) + SKIN);
            float _e29 = perp_dot(tangent, ends_3.xy);
            float aside = (-0.5 * dot(tangent, (ends_3.xy + ends_3.zw)));
            vec4 outwards_2 = ((tangent.y * xs) - (tangent.x * ys));
            vec4 sideways = ((tangent.x * xs) + (tangent.y * ys));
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

vec3 level_at(uint address_19, uvec2 size_1, vec2 uv) {
    bool is_inside = (all(greaterThanEqual(uv, vec2(0.0))) && all(lessThanEqual(uv, vec2(1.0))));
    vec2 place_2 = (is_inside ? clamp(((uv * vec2(size_1)) - vec2(0.5)), vec2(0.0), (vec2(size_1) - vec2(1.0))) : vec2(0.0));
    uvec2 low_1 = uvec2(place_2);
    vec2 share_8 = (place_2 - vec2(low_1));
    uvec2 rows = (uvec2((address_19 + (low_1.x / 3u))) + (uvec2(low_1.y, min((low_1.y + 1u), (size_1.y - 1u))) * ((size_1.x + 2u) / 3u)));
    uvec4 _e49 = words(rows.x);
    uint _e50 = low_1.x;
    vec3 _e54 = mix_pair(_e49, (_e50 - 3u * (_e50 / 3u)), share_8.x);
    uvec4 _e56 = words(rows.y);
    uint _e57 = low_1.x;
    vec3 _e61 = mix_pair(_e56, (_e57 - 3u * (_e57 / 3u)), share_8.x);
    return (mix(_e54, _e61, share_8.y) * float(is_inside));
}

vec3 cookie_at(PackedExtras extras, vec2 local_4) {
    vec2 uv_1 = vec2(0.0);
    vec3 color = vec3(0.0);
    uv_1 = ((local_4 * extras.cookie_scale) + extras.cookie_anchor);
    uvec2 size_2 = extras.cookie_size;
    vec2 _e8 = uv_1;
    vec2 _e9 = uv_1;
    uv_1 = ((extras.cookie_snap != 0.0) ? ((floor((_e9 * vec2(size_2))) + vec2(0.5)) / vec2(size_2)) : _e8);
    vec2 _e23 = uv_1;
    vec3 _e24 = level_at(extras.cookie, size_2, _e23);
    color = _e24;
    if ((extras.cookie_blend != 0.0)) {
        vec2 _e44 = uv_1;
        vec3 _e45 = level_at((extras.cookie + (((size_2.x + 2u) / 3u) * size_2.y)), max((size_2 / uvec2(2u)), uvec2(1u)), _e44);
        vec3 _e46 = color;
        color = mix(_e46, _e45, extras.cookie_blend);
    }
    vec3 _e49 = color;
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

bool is_air(Surface surface_12) {
    bool _e2 = has(GLOW);
    return (_e2 && (surface_12.receiver == FOR_AIR));
}

float facing(Surface surface_13, vec3 to_light_2) {
    vec3 normal = (surface_13.normal * (surface_13.has_normal ? (1.0 / (1.0 + surface_13.wrap)) : 0.0));
    float bias = (surface_13.has_normal ? (surface_13.wrap / (1.0 + surface_13.wrap)) : 1.0);
    bool is_below = ((surface_13.lid && !(surface_13.has_normal)) && (to_light_2.z <= 0.0));
    float squared_1 = (((to_light_2.x * to_light_2.x) + (to_light_2.y * to_light_2.y)) + ((to_light_2.z * to_light_2.z) + TINY));
    return (is_below ? 0.0 : max(0.0, ((dot(normal, to_light_2) * inversesqrt(squared_1)) + bias)));
}

float highlight(Surface surface_14, vec3 to_light_3) {
    float _e3 = inverse_sqrt(dot(to_light_3, to_light_3));
    vec3 between = ((to_light_3 * _e3) + vec3(0.0, 0.0, 1.0));
    float along_2 = dot(surface_14.normal, between);
    float _e13 = inverse_sqrt(dot(between, between));
    return pow(clamp((along_2 * _e13), TINY, 1.0), surface_14.shininess);
}

float cone(LightDetail detail, vec2 to_light_4) {
    float _e6 = inverse_sqrt(dot(to_light_4, to_light_4));
    float cosine_2 = (-(dot(to_light_4, detail.cone_axis)) * _e6);
    float _e10 = spot_falloff(cosine_2, detail.cos_outer, detail.cone_sharpness);
    return _e10;
}

float plain_strength(vec3 toward_2, float inverse_radius, float half_radius_2, float depth_1, Surface surface_15) {
    float squared = 0.0;
    squared = ((toward_2.x * toward_2.x) + (toward_2.y * toward_2.y));
    bool _e14 = has(3u);
    if (_e14) {
        float _e15 = squared;
        squared = (_e15 + (depth_1 * depth_1));
    }
    float _e18 = squared;
    float _e21 = two_slopes((sqrt(_e18) * inverse_radius), half_radius_2);
    float _e22 = facing(surface_15, toward_2);
    return (_e21 * _e22);
}

Term plain_light(uint address_20, Surface surface_16) {
    Entry _e2 = load_entry(address_20);
    vec4 _e3 = light_color_at(address_20);
    vec3 toward_3 = (vec3(_e2.position, uintBitsToFloat(_e2.height_or_record)) - vec3(surface_16.position, surface_16.height));
    float _e16 = plain_strength(toward_3, _e2.inverse_reach, _e3.w, surface_16.depth, surface_16);
    return Term((_e3.xyz * _e16), toward_3);
}

Incoming point_light(uint address_21, Entry entry_3, uint cell_visibility_1, Surface surface_17) {
    float height = 0.0;
    float inverse_radius_1 = 0.0;
    vec4 color_1 = vec4(0.0);
    float strength_1 = 1.0;
    float depth_2 = 0.0;
    vec2 position_2 = vec2(0.0);
    bool local_5 = false;
    height = uintBitsToFloat(entry_3.height_or_record);
    inverse_radius_1 = entry_3.inverse_reach;
    depth_2 = surface_17.depth;
    position_2 = entry_3.position;
    bool _e17 = has(LIGHT_DETAIL);
    if (_e17) {
        uint _e20 = record_of(entry_3);
        local_5 = (_e20 != 0u);
    } else {
        local_5 = false;
    }
    bool _e24 = local_5;
    if (_e24) {
        uint _e25 = record_of(entry_3);
        PackedLight _e28 = load_light((_e25 & LIGHT_ADDRESS));
        height = _e28.height;
        inverse_radius_1 = _e28.inverse_radius;
        color_1 = vec4(_e28.color, _e28.half_radius);
        vec2 _e34 = position_2;
        bool _e37 = has(MOVED_SOURCES);
        position_2 = (_e37 ? _e28.position : _e34);
        vec2 _e40 = position_2;
        float _e43 = cone(_e28.detail, (_e40 - surface_17.position));
        strength_1 = _e43;
        float _e44 = strength_1;
        strength_1 = (((_e28.detail.layers & surface_17.layers) == 0u) ? 0.0 : _e44);
        float _e53 = depth_2;
        depth_2 = (_e53 - _e28.detail.depth);
    } else {
        vec4 _e57 = light_color_at(address_21);
        color_1 = _e57;
        strength_1 = ((surface_17.layers == 0u) ? 0.0 : 1.0);
    }
    vec2 _e64 = position_2;
    float _e65 = height;
    vec3 toward_4 = (vec3(_e64, _e65) - vec3(surface_17.position, surface_17.height));
    float _e71 = strength_1;
    float _e72 = inverse_radius_1;
    float _e74 = color_1.w;
    float _e75 = depth_2;
    float _e76 = plain_strength(toward_4, _e72, _e74, _e75, surface_17);
    strength_1 = (_e71 * _e76);
    float _e80 = strength_1;
    uint sources = uint(((cell_visibility_1 != UNSHADOWED) && (_e80 > 0.0)));
    vec4 _e85 = color_1;
    float _e87 = strength_1;
    return Incoming(Term((_e85.xyz * _e87), toward_4), vec3(0.0), address_21, sources, 0.0, cell_visibility_1, false, false, false);
}

Incoming sight(uint address_22, Entry entry_4, uint cell_visibility_2, Surface surface_18) {
    uint _e4 = record_of(entry_4);
    PackedLight _e7 = load_light((_e4 & LIGHT_ADDRESS));
    vec2 to_viewer = (entry_4.position - surface_18.position);
    float within_2 = clamp(((1.0 - (length(to_viewer) * _e7.inverse_radius)) * _e7.half_radius), 0.0, 1.0);
    float _e19 = ease(within_2);
    float _e21 = cone(_e7.detail, to_viewer);
    float strength_4 = (surface_18.in_fog ? (_e19 * _e21) : 0.0);
    uint sources_1 = uint(((cell_visibility_2 != UNSHADOWED) && (strength_4 > 0.0)));
    return Incoming(Term(vec3(strength_4), vec3(to_viewer, 0.0)), vec3(0.0), address_22, sources_1, 0.0, cell_visibility_2, false, false, true);
}

Incoming sunlight(uint address_23, Surface surface_19) {
    float strength_2 = 0.0;
    PackedSun _e2 = load_sun(address_23);
    vec3 toward_5 = vec3((_e2.toward * _e2.slant.x), _e2.slant.y);
    float _e10 = facing(surface_19, toward_5);
    bool _e12 = is_air(surface_19);
    strength_2 = (_e12 ? _e2.glow : _e10);
    float _e15 = strength_2;
    strength_2 = (((_e2.layers & surface_19.layers) == 0u) ? 0.0 : _e15);
    bool _e24 = is_some(_e2.shadow);
    bool _e26 = has_billboards(_e2.shadow);
    float _e28 = strength_2;
    uint sources_2 = uint(((_e24 || _e26) && (_e28 > 0.0)));
    float _e34 = strength_2;
    Term term_1 = Term((_e2.color * _e34), toward_5);
    return Incoming(term_1, _e2.shadow_color, address_23, sources_2, 0.0, ALL_GROUPS, true, (_e2.glow > 0.0), false);
}

float outside_polygon(uvec2 corners, vec2 point) {
    float nearest = ENDLESS;
    bool inside_4 = false;
    vec2 a_1 = vec2(0.0);
    uint index_5 = 0u;
    bool local_6 = false;
    vec2 _e10 = point_at(corners.x, (corners.y - 1u));
    a_1 = (_e10 - point);
    while(true) {
        uint _e15 = index_5;
        if ((_e15 < corners.y)) {
        } else {
            break;
        }
        {
            uint _e19 = index_5;
            vec2 _e20 = point_at(corners.x, _e19);
            vec2 b_1 = (_e20 - point);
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
                local_6 = ((_e56 > 0.0) == (b_1.y > 0.0));
            } else {
                local_6 = false;
            }
            bool _e64 = local_6;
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

Incoming general_light(uint address_24, uint cell_visibility_3, Surface surface_20) {
    float planar = 0.0;
    vec3 strength_3 = vec3(0.0);
    PackedLight _e3 = load_light(address_24);
    PackedExtras _e6 = load_extras((address_24 + LIGHT_TEXELS));
    vec2 offset_3 = (surface_20.position - _e3.position);
    float _e13 = perp_dot(_e6.axis, offset_3);
    vec2 local_12 = vec2(dot(offset_3, _e6.axis), _e13);
    vec2 to_light_5 = ((_e6.axis * clamp(local_12.x, -(_e6.half_length), _e6.half_length)) - offset_3);
    vec3 toward_6 = vec3(to_light_5, (_e3.height - surface_20.height));
    planar = dot(to_light_5, to_light_5);
    if ((_e6.polygon.y != 0u)) {
        float _e34 = outside_polygon(_e6.polygon, local_12);
        planar = _e34;
    }
    float depth_3 = (_e3.detail.depth - surface_20.depth);
    float _e39 = planar;
    float share_9 = (sqrt((_e39 + (depth_3 * depth_3))) * _e3.inverse_radius);
    if (((share_9 < 1.0) && ((_e3.detail.layers & surface_20.layers) != 0u))) {
        float _e59 = fade(_e6.falloff, _e6.curve, share_9, _e3.half_radius);
        float _e61 = cone(_e3.detail, to_light_5);
        float _e63 = facing(surface_20, toward_6);
        bool _e65 = is_air(surface_20);
        strength_3 = vec3(((_e59 * _e61) * (_e65 ? _e6.glow : _e63)));
        if ((_e6.cookie_size.x != 0u)) {
            vec3 _e73 = strength_3;
            vec3 _e74 = cookie_at(_e6, local_12);
            strength_3 = (_e73 * _e74);
        }
    }
    uint chosen = ((_e6.sources.y == 1u) ? cell_visibility_3 : ALL_GROUPS);
    vec3 _e83 = strength_3;
    vec3 _e92 = strength_3;
    return Incoming(Term((_e3.color * _e83), toward_6), _e6.shadow_color, _e6.sources.x, ((any(notEqual(_e92, vec3(0.0))) && (chosen != UNSHADOWED)) ? _e6.sources.y : 0u), ((2.0 * _e6.half_length) / float(max(_e6.sources.y, 1u))), chosen, false, (_e6.glow > 0.0), false);
}

vec3 combine(vec3 sum, vec3 light) {
    bool _e5 = uses(BRIGHTEST);
    return (_e5 ? max(sum, light) : (sum + light));
}

void add_term(inout Total total, Term term, Surface surface_21) {
    bool local_7 = false;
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
        local_7 = (surface_21.receiver == FOR_SHINY);
    } else {
        local_7 = false;
    }
    bool _e27 = local_7;
    if (_e27) {
        vec3 _e30 = total.gloss;
        float _e33 = highlight(surface_21, term.toward);
        vec3 _e35 = combine(_e30, (term.light * _e33));
        total.gloss = _e35;
    }
    if ((surface_21.receiver == FOR_LIGHTMAP)) {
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

void add_block(inout Total total_2, uint address_25, uint mask_5, Surface surface_22) {
    uint left_2 = 0u;
    left_2 = ((surface_22.layers == 0u) ? 0u : mask_5);
    while(true) {
        uint _e10 = left_2;
        if ((_e10 != 0u)) {
        } else {
            break;
        }
        {
            uint _e13 = take_bit(left_2);
            Term _e15 = plain_light((address_25 + _e13), surface_22);
            add_term(total_2, _e15, surface_22);
        }
    }
    return;
}

uint add_blocks(inout Total total_3, PatchTask head, uvec2 cell_1, Surface surface_23) {
    uint next_1 = 0u;
    uint address_26 = 0u;
    next_1 = head.link;
    if ((head.address < MANY_BLOCKS)) {
        add_block(total_3, head.address, head.count, surface_23);
    } else {
        vec2 _e12 = in_cells(surface_23.position);
        bvec2 is_far = greaterThanEqual((_e12 - vec2(cell_1)), vec2(0.5));
        address_26 = (head.address - MANY_BLOCKS);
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
                uint _e32 = address_26;
                uint _e40 = lane(_e31, (uint(is_far.x) + (2u * uint(is_far.y))));
                add_block(total_3, _e32, _e40, surface_23);
                uint _e41 = address_26;
                address_26 = (_e41 + BLOCK_SIZE);
                uint _e45 = next_1;
                next_1 = (_e45 + 1u);
            }
        }
    }
    uint _e47 = next_1;
    return _e47;
}

Incoming listed_light(uint address_27, uint cell_visibility_4, Surface surface_24) {
    Incoming incoming = Incoming(Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false, false);
    bool local_8 = false;
    bool local_9 = false;
    Entry _e3 = load_entry(address_27);
    bool _e6 = has(LIGHT_EXTRAS);
    if (_e6) {
        uint _e9 = record_of(_e3);
        local_8 = ((_e9 & HAS_EXTRAS) != 0u);
    } else {
        local_8 = false;
    }
    bool _e15 = local_8;
    if (_e15) {
        uint _e16 = record_of(_e3);
        Incoming _e19 = general_light((_e16 & LIGHT_ADDRESS), cell_visibility_4, surface_24);
        incoming = _e19;
    } else {
        bool _e21 = has(FOG);
        if (_e21) {
            uint _e24 = record_of(_e3);
            local_9 = (_e24 >= IS_VIEWER);
        } else {
            local_9 = false;
        }
        bool _e28 = local_9;
        if (_e28) {
            Incoming _e29 = sight(address_27, _e3, cell_visibility_4, surface_24);
            incoming = _e29;
        } else {
            Incoming _e30 = point_light(address_27, _e3, cell_visibility_4, surface_24);
            incoming = _e30;
        }
    }
    Incoming _e31 = incoming;
    return _e31;
}

vec4 see_source(Incoming incoming_1, Surface surface_25) {
    Lookup lookup_3 = Lookup(PackedShadow(0u, 0u, 0.0, 0u), Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0), 0u, 0.0);
    float weight = 1.0;
    bool local_10 = false;
    vec3 to_source_1 = vec3(0.0);
    float open_6 = 1.0;
    bool _e6 = has(SUNS);
    if (_e6) {
        local_10 = incoming_1.is_sun;
    } else {
        local_10 = false;
    }
    bool _e11 = local_10;
    if (_e11) {
        PackedSun _e13 = load_sun(incoming_1.source);
        Lookup _e14 = look_up_sun(_e13, surface_25);
        lookup_3 = _e14;
    } else {
        PackedSource _e16 = load_source(incoming_1.source);
        to_source_1 = incoming_1.term.toward;
        bool _e21 = has(524544u);
        if (_e21) {
            float _e26 = to_source_1.z;
            to_source_1 = vec3((_e16.position - surface_25.position), _e26);
        }
        bool _e29 = has(LIGHT_EXTRAS);
        if (_e29) {
            vec3 _e30 = to_source_1;
            float _e33 = source_weight(_e30.xy, incoming_1.spacing);
            weight = _e33;
        }
        vec3 _e35 = to_source_1;
        Lookup _e36 = look_up_light(_e16.shadow, _e35, surface_25);
        lookup_3 = _e36;
    }
    bool _e40 = has(SILHOUETTES);
    if (_e40) {
        Lookup _e41 = lookup_3;
        float _e42 = past_silhouettes(_e41, surface_25);
        open_6 = _e42;
    }
    Lookup _e43 = lookup_3;
    vec3 _e45 = walk_shadow(_e43, incoming_1.cell_visibility, surface_25);
    float _e46 = open_6;
    float _e50 = weight;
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

bool is_fogged(Total total_4, Surface surface_26) {
    bool _e3 = has(FOG);
    return ((_e3 && surface_26.in_fog) && (total_4.seen == 0.0));
}

void add_shadowed(inout Total total_5, PatchTask head_1, uint first_patch, uvec2 within_1, Surface surface_27) {
    Cursor cursor_1 = Cursor(uvec4(0u), 0u, 0u, 0u);
    uint suns_begun = 0u;
    Incoming incoming_2 = Incoming(Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false, false);
    vec4 seen_1 = vec4(0.0);
    bool for_air = false;
    Surface receiver = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    vec3 light_1 = vec3(0.0);
    bool _e6 = has(265u);
    bool _e11 = has(OCCLUDER_DETAIL);
    bool is_darkened = ((surface_27.shadow_layers == ALL_LAYERS) && (!(_e11) || (surface_27.height <= 0.0)));
    uint least = ((is_darkened ? COLORED_UMBRA : UMBRA) << 2u);
    uint end = (head_1.address & 2147483647u);
    uint texel_1 = (((first_patch * TILE_SIDE) + within_1.x) + (within_1.y << 29u));
    bool _e41 = has(FOG);
    cursor_1 = Cursor(uvec4(0u), (end - (2u * (_e41 ? (head_1.classified & CLASSIFIED_COUNT) : head_1.classified))), end, texel_1);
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
            bool _e78 = is_fogged(_e77, surface_27);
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
            bool _e113 = is_fogged(_e112, surface_27);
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
        receiver = surface_27;
        bool _e131 = has(GLOW);
        bool _e132 = for_air;
        if ((_e131 && _e132)) {
            Surface _e135 = air_over(surface_27.position);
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
        light_1 = _e182;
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
                vec3 _e217 = light_1;
                vec3 _e219 = incoming_2.shadow_color;
                vec4 _e222 = seen_1;
                float _e225 = seen_1.w;
                light_1 = (_e217 * mix(_e219, vec3(1.0), (_e222.xyz / vec3(_e225))));
            } else {
                vec3 _e230 = light_1;
                light_1 = (_e230 * _e204.xyz);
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
                vec3 _e253 = light_1;
                vec3 _e254 = combine(_e252, _e253);
                total_5.glow = _e254;
            } else {
                bool _e256 = has(FOG);
                bool _e258 = incoming_2.is_viewer;
                if ((_e256 && _e258)) {
                    float _e262 = total_5.seen;
                    float _e264 = light_1.x;
                    total_5.seen = max(_e262, _e264);
                } else {
                    vec3 _e266 = light_1;
                    vec3 _e269 = incoming_2.term.toward;
                    add_term(total_5, Term(_e266, _e269), surface_27);
                }
            }
            bool _e272 = has(GLOW);
            bool _e276 = incoming_2.glows;
            bool _e278 = for_air;
            for_air = (((_e272 && surface_27.in_glow) && _e276) && !(_e278));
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

Total total_light(Surface surface_28) {
    Total total_6 = Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0u);
    Surface for_blocks = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    bool local_11 = false;
    bool _e7 = has(GLOW);
    bool _e12 = has(FOG);
    if ((((surface_28.layers != 0u) || (_e7 && surface_28.in_glow)) || (_e12 && surface_28.in_fog))) {
        uvec2 _e17 = cell_at(surface_28.position);
        uvec2 _e19 = uvec2(8u);
        uvec2 within_3 = (_e17 - _e19 * (_e17 / _e19));
        uint _e21 = tile_of(_e17);
        uvec4 _e22 = cell_words(_e21, within_3);
        PatchTask _e23 = unpack_patch_task(_e22);
        for_blocks = surface_28;
        bool _e29 = has(FOG);
        for_blocks.layers = (_e29 ? 0u : surface_28.layers);
        Surface _e31 = for_blocks;
        uint _e32 = add_blocks(total_6, _e23, _e17, _e31);
        bool _e34 = has(131337u);
        if (_e34) {
            add_shadowed(total_6, _e23, _e32, within_3, surface_28);
        }
        bool _e36 = has(FOG);
        Total _e37 = total_6;
        bool _e38 = is_fogged(_e37, surface_28);
        if (((_e36 && !(_e38)) && (_e23.count != 0u))) {
            uint _e45 = add_blocks(total_6, _e23, _e17, surface_28);
        }
    }
    bool _e47 = has(DARKEST);
    if (_e47) {
        darken(total_6);
    }
    bool _e49 = has(264u);
    if (_e49) {
        bool _e52 = is_cut_short();
        local_11 = _e52;
    } else {
        local_11 = false;
    }
    bool _e54 = local_11;
    if (_e54) {
        total_6.diffuse = vec3(1000.0, -1000.0, 1000.0);
    }
    Total _e60 = total_6;
    return _e60;
}

float window(vec2 place) {
    vec4 _e4 = light2d_view.bounce.view_bounds;
    vec4 _e11 = light2d_view.bounce.view_bounds;
    vec2 outside = (abs((place - _e4.xy)) - _e11.zw);
    float _e20 = light2d_view.bounce.inverse_margin;
    float _e25 = ease(clamp((1.0 - (max(outside.x, outside.y) * _e20)), 0.0, 1.0));
    return _e25;
}

Wall wall_of(uint index_6) {
    uint low = 0u;
    uint high = 0u;
    uint _e7 = light2d_view.bounce.walls.y;
    high = _e7;
    while(true) {
        uint _e9 = high;
        uint _e10 = low;
        if (((_e9 - _e10) > 1u)) {
        } else {
            break;
        }
        {
            uint _e14 = low;
            uint _e15 = high;
            uint middle_2 = ((_e14 + _e15) / 2u);
            uint _e23 = light2d_view.bounce.walls.x;
            Wall _e27 = load_wall((_e23 + (middle_2 * WALL_TEXELS)));
            bool is_later = (_e27.first_patch > index_6);
            uint _e30 = low;
            low = (is_later ? _e30 : middle_2);
            uint _e32 = high;
            high = (is_later ? middle_2 : _e32);
        }
    }
    uint _e38 = light2d_view.bounce.walls.x;
    uint _e39 = low;
    Wall _e43 = load_wall((_e38 + (_e39 * WALL_TEXELS)));
    return _e43;
}

Patch patch_at(ivec2 texel) {
    Patch found = Patch(vec2(0.0), vec2(0.0), 0.0, vec2(0.0), vec3(0.0), vec3(0.0), 0.0);
    int _e7 = light2d_view.bounce.patch_row;
    if ((texel.y < _e7)) {
        found.place = vec2(texel);
        vec2 _e13 = found.place;
        float _e14 = window(_e13);
        int _e20 = light2d_view.bounce.size.x;
        found.window = (_e14 * float((texel.x < _e20)));
        vec3 _e28 = light2d_view.bounce.floor_;
        float _e30 = found.window;
        float _e34 = light2d_view.bounce.inverse_reach;
        found.albedo = (_e28 * (_e30 * _e34));
    } else {
        uint _e41 = light2d_view.bounce.walls.y;
        if (((_e41 != 0u) && (uint(texel.x) < 1024u))) {
            int _e53 = light2d_view.bounce.patch_row;
            uint row_2 = uint((texel.y - _e53));
            uint index_8 = ((((row_2 / 4u) * PATCHES_IN_A_STRIP) + (uint(texel.x) * 4u)) + (row_2 - 4u * (row_2 / 4u)));
            Wall _e68 = wall_of(index_8);
            float share_10 = ((float((index_8 - _e68.first_patch)) + 0.5) / _e68.patches);
            vec2 along_3 = (_e68.ends.zw - _e68.ends.xy);
            float _e82 = inverse_sqrt(dot(along_3, along_3));
            found.place = (_e68.ends.xy + (along_3 * share_10));
            found.normal = (vec2(along_3.y, -(along_3.x)) * _e82);
            found.length_ = (1.0 / (_e82 * _e68.patches));
            found.to_ends = (vec2(share_10, (1.0 - share_10)) / vec2(_e82));
            vec2 _e107 = found.place;
            float _e108 = window(_e107);
            found.window = (_e108 * float((share_10 < 1.0)));
            float _e116 = found.window;
            found.albedo = (_e68.albedo * _e116);
            float _e121 = found.window;
            found.emission = (_e68.emission * _e121);
        }
    }
    Patch _e123 = found;
    return _e123;
}

float room_around(Patch found_1) {
    vec2 room = vec2(1.0);
    Nearby nearby_3 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    ivec2 probe_4 = ivec2((found_1.place + vec2(0.5)));
    vec2 tangent_1 = vec2(-(found_1.normal.y), found_1.normal.x);
    uvec4 _e17 = texelFetch(light2d_input_words, probe_4, 0);
    Nearby _e19 = sides_near(probe_4, _e17.x);
    nearby_3 = _e19;
    while(true) {
        bool _e21 = next_side(nearby_3);
        if (_e21) {
        } else {
            break;
        }
        {
            uint _e23 = nearby_3.address;
            Side _e24 = load_side(_e23);
            vec4 ends_4 = (_e24.ends - found_1.place.xyxy);
            vec2 heights = vec2(dot(found_1.normal, ends_4.xy), dot(found_1.normal, ends_4.zw));
            if (((heights.x > 0.001953125) != (heights.y > 0.001953125))) {
                float aside_1 = dot(tangent_1, mix(ends_4.xy, ends_4.zw, clamp((heights.x / (heights.x - heights.y)), 0.0, 1.0)));
                vec2 distances = vec2(-(aside_1), aside_1);
                bvec2 parts_1 = greaterThan(min((distances + vec2(0.0009765625)), ((found_1.to_ends - vec2(0.0009765625)) - distances)), vec2(0.0));
                vec2 _e66 = room;
                vec2 _e67 = room;
                room = mix(_e66, min(_e67, ((distances - vec2(0.0009765625)) / vec2(found_1.length_))), parts_1);
            }
        }
    }
    vec2 _e76 = room;
    vec2 steps = floor((clamp(_e76, vec2(0.0), vec2(1.0)) * 31.0));
    return ((steps.x * 32.0) + steps.y);
}

float open_share(ivec2 probe_3) {
    float share_6 = 0.0;
    int left_3 = 0;
    uvec4 _e3 = texelFetch(light2d_input_words, probe_3, 0);
    uint mask_6 = _e3.x;
    share_6 = float((mask_6 == 0u));
    left_3 = ((mask_6 == 0u) ? 0 : 9);
    while(true) {
        int _e15 = left_3;
        if ((_e15 != 0)) {
        } else {
            break;
        }
        {
            int _e19 = left_3;
            left_3 = (_e19 - 1);
            int _e21 = left_3;
            uint _e22 = uint(_e21);
            int _e25 = left_3;
            vec2 offset_4 = ((vec2(uvec2((_e22 - 3u * (_e22 / 3u)), (uint(_e25) / 3u))) + vec2(0.5)) / vec2(3.0));
            vec4 _e52 = links(probe_3, mask_6, vec2(probe_3), (vec4(1.0, -1.0, 1.0, -1.0) * offset_4.x), (vec4(1.0, 1.0, -1.0, -1.0) * offset_4.y));
            float _e53 = share_6;
            share_6 = (_e53 + dot(_e52, vec4((((1.0 - offset_4.x) * (1.0 - offset_4.y)) / 9.0))));
        }
    }
    float _e66 = share_6;
    return max(_e66, 0.25);
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    vec4 source = vec4(0.0);
    Surface surface = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false, false);
    ivec2 texel_2 = ivec2(fill.position.xy);
    Patch _e4 = patch_at(texel_2);
    int _e9 = light2d_view.bounce.patch_row;
    bool is_wall = (texel_2.y >= _e9);
    source = vec4(_e4.emission, 0.0);
    if (any(notEqual(_e4.albedo, vec3(0.0)))) {
        vec2 _e23 = light2d_view.bounce.offset;
        float _e28 = light2d_view.bounce.cells_per_unit;
        float _e34 = light2d_view.standoff;
        Surface _e37 = new_surface((((_e4.place - _e23) / vec2(_e28)) + (_e4.normal * _e34)));
        surface = _e37;
        uint _e43 = light2d_view.bounce.layers;
        surface.layers = _e43;
        surface.has_normal = is_wall;
        surface.normal = vec3(_e4.normal, float(!(is_wall)));
        vec4 _e50 = source;
        Surface _e52 = surface;
        Total _e53 = total_light(_e52);
        source = (_e50 + vec4((_e4.albedo * max(_e53.diffuse, vec3(0.0))), 0.0));
    }
    if (((_e4.window != 0.0) && is_wall)) {
        float _e66 = room_around(_e4);
        source.w = _e66;
    } else {
        uint _e73 = light2d_view.bounce.has_radiators;
        if (((_e4.window != 0.0) && (_e73 != 0u))) {
            vec4 _e79 = texelFetch(light2d_first_input, texel_2, 0);
            vec3 radiated = _e79.xyz;
            if (any(notEqual(radiated, vec3(0.0)))) {
                vec4 _e84 = source;
                float _e86 = open_share(texel_2);
                source = (_e84 + vec4((radiated * (_e4.window / _e86)), 0.0));
            }
        }
    }
    vec4 _e92 = source;
    _fs2p_location0 = min(_e92, vec4(16000.0));
    return;
}

