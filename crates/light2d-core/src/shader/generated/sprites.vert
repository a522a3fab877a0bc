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
struct Uvs {
    vec4 us;
    vec4 vs;
};
struct Attributes {
    vec4 color;
    vec2 tangent;
    uint material;
    uint shift;
};
struct Quad {
    uvec4 xs;
    uvec4 ys;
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

layout(location = 0) in uvec4 _p2vs_location0;
layout(location = 1) in uvec4 _p2vs_location1;
smooth out vec2 _vs2fs_location0;
smooth out vec2 _vs2fs_location1;
smooth centroid out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
flat out vec4 _vs2fs_location4;
flat out uint _vs2fs_location5;
flat out vec4 _vs2fs_location6;
flat out vec2 _vs2fs_location7;
flat out vec2 _vs2fs_location8;
flat out uint _vs2fs_location9;
flat out uint _vs2fs_location10;
flat out float _vs2fs_location11;
smooth out vec2 _vs2fs_location12;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

Placement load_placement(uint address_1) {
    uvec4 _e1 = words(address_1);
    uvec4 _e4 = words((address_1 + 1u));
    uvec4 _e7 = words((address_1 + 2u));
    uvec4 _e10 = words((address_1 + 3u));
    return Placement(uintBitsToFloat(_e1.x), uintBitsToFloat(_e1.y), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.x, uintBitsToFloat(_e7.y), uintBitsToFloat(_e7.zw), uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.z));
}

Shine load_shine(uint address_2) {
    uvec4 _e1 = words(address_2);
    uvec4 _e4 = words((address_2 + 1u));
    uvec4 _e7 = words((address_2 + 2u));
    return Shine(uintBitsToFloat(_e1.xyz), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, uintBitsToFloat(_e7.xy), uintBitsToFloat(_e7.zw));
}

PackedMaterial load_material(uint address_3) {
    uvec4 _e1 = words(address_3);
    uvec4 _e4 = words((address_3 + 1u));
    uvec4 _e7 = words((address_3 + 2u));
    uvec4 _e10 = words((address_3 + 3u));
    Placement _e27 = load_placement((address_3 + 4u));
    Shine _e30 = load_shine((address_3 + 8u));
    return PackedMaterial(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xy), uintBitsToFloat(_e4.zw), _e7.x, _e7.y, uintBitsToFloat(_e7.z), uintBitsToFloat(_e7.w), _e10.x, _e10.y, _e27, _e30);
}

Uvs load_uvs(uint address_4) {
    uvec4 _e1 = words(address_4);
    uvec4 _e4 = words((address_4 + 1u));
    return Uvs(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xyzw));
}

Attributes load_attributes(uint address_5) {
    uvec4 _e1 = words(address_5);
    uvec4 _e4 = words((address_5 + 1u));
    return Attributes(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xy), _e4.z, _e4.w);
}

uint lane(uvec4 four, uint index_1) {
    uvec2 pair = ((index_1 >= 2u) ? four.zw : four.xy);
    return (((index_1 - 2u * (index_1 / 2u)) == 1u) ? pair.y : pair.x);
}

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

uint link(uvec4 coordinates) {
    uvec4 parts = ((coordinates & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u));
    return (((parts.x | parts.y) | parts.z) | parts.w);
}

vec2 corner_of(Quad quad_1, uint corner) {
    uint _e3 = lane(quad_1.xs, corner);
    uint _e5 = lane(quad_1.ys, corner);
    return vec2((ivec2(uvec2(_e3, _e5)) >> uvec2(8u)));
}

vec2 uv_of(Uvs uvs, uint corner_1) {
    uint _e4 = lane(floatBitsToUint(uvs.us), corner_1);
    uint _e7 = lane(floatBitsToUint(uvs.vs), corner_1);
    return uintBitsToFloat(uvec2(_e4, _e7));
}

vec2 clear_of_middles(Quad quad_2, uint corner_2) {
    vec2 _e2 = corner_of(quad_2, corner_2);
    vec2 _e5 = corner_of(quad_2, (corner_2 ^ 1u));
    vec2 one = (_e5 - _e2);
    vec2 _e9 = corner_of(quad_2, (corner_2 ^ 2u));
    vec2 other = (_e9 - _e2);
    vec2 _e22 = corner_of(quad_2, (corner_2 ^ 3u));
    bool is_box = ((((one.x * one.y) == 0.0) && (dot(one, other) == 0.0)) && all(equal(_e22, ((_e2 + one) + other))));
    vec2 off_middle = (_e2 - (SUBPIXELS * (floor((_e2 / vec2(256.0))) + vec2(0.5))));
    return ((sign(off_middle) * max((vec2(16.0) - abs(off_middle)), vec2(0.0))) * float(is_box));
}

void main() {
    Quad quad = Quad(_p2vs_location0, _p2vs_location1);
    uint index = uint(gl_VertexID);
    vec2 clip = vec2(0.0);
    uint corner_3 = (index - 4u * (index / 4u));
    bool _e5 = has(BLOOM);
    bool for_bloom = (_e5 && (index >= 4u));
    vec2 _e9 = clear_of_middles(quad, corner_3);
    vec2 _e10 = corner_of(quad, corner_3);
    vec2 pixel = ((_e10 + _e9) / vec2(256.0));
    vec2 _e17 = light2d_view.half_size;
    vec2 _e21 = light2d_view.half_size;
    float _e25 = light2d_view.clip_top;
    clip = (((pixel - _e17) / _e21) * vec2(1.0, -(_e25)));
    if (for_bloom) {
        vec2 _e36 = light2d_view.half_size;
        clip = ((((pixel + vec2(0.5)) / ceil(_e36)) - vec2(1.0)) * vec2(1.0, ((index >= 8u) ? 1.0 : -1.0)));
    }
    uint _e52 = light2d_view.materials;
    uint _e54 = link(quad.xs);
    Uvs _e58 = load_uvs((_e52 + (_e54 & 2147483647u)));
    vec2 _e61 = corner_of(quad, (corner_3 ^ 1u));
    vec2 _e62 = corner_of(quad, corner_3);
    vec2 one_1 = (_e61 - _e62);
    vec2 _e66 = corner_of(quad, (corner_3 ^ 2u));
    vec2 _e67 = corner_of(quad, corner_3);
    vec2 other_1 = (_e66 - _e67);
    vec2 _e69 = uv_of(_e58, corner_3);
    vec2 _e72 = uv_of(_e58, (corner_3 ^ 1u));
    vec2 _e73 = uv_of(_e58, corner_3);
    vec2 _e84 = uv_of(_e58, (corner_3 ^ 2u));
    vec2 _e85 = uv_of(_e58, corner_3);
    vec2 uv = ((_e69 + ((_e72 - _e73) * (dot(_e9, one_1) / (dot(one_1, one_1) + TINY)))) + ((_e84 - _e85) * (dot(_e9, other_1) / (dot(other_1, other_1) + TINY))));
    uint _e98 = link(quad.ys);
    uint own = (((_e98 - 2u * (_e98 / 2u)) == 1u) ? (corner_3 * ATTRIBUTES_TEXELS) : 0u);
    uint _e106 = light2d_view.materials;
    uint _e108 = link(quad.ys);
    Attributes _e113 = load_attributes(((_e106 + (_e108 / 2u)) + own));
    uint _e116 = light2d_view.materials;
    uint address_6 = (_e116 + (_e113.material & 2147483647u));
    PackedMaterial _e121 = load_material(address_6);
    bool turned = ((_e113.material >= MIRRORED) != ((_e121.flags & GREEN_DOWN) != 0u));
    vec2 right = (_e113.tangent * _e121.normal_strength);
    vec4 axes = vec4(right, (vec2(-(right.y), right.x) * (turned ? -1.0 : 1.0)));
    vec2 _e143 = clip;
    uint _e153 = link(quad.xs);
    Fragment _tmp_return = Fragment(vec4(_e143, 0.0, 1.0), pixel, uv, _e113.color, axes, axes, address_6, _e121.region, _e121.texture_size, _e121.normal_map_size, ((_e121.flags | (_e153 & RESTORES_GLOW)) | (for_bloom ? FOR_BLOOM : 0u)), _e121.layers, _e121.alpha_test, (vec2((ivec2(uvec2((_e113.shift << 16u), _e113.shift)) >> uvec2(16u))) / vec2(16384.0)));
    gl_Position = _tmp_return.clip;
    _vs2fs_location0 = _tmp_return.pixel;
    _vs2fs_location1 = _tmp_return.uv;
    _vs2fs_location2 = _tmp_return.color;
    _vs2fs_location3 = _tmp_return.axes;
    _vs2fs_location4 = _tmp_return.flat_axes;
    _vs2fs_location5 = _tmp_return.material;
    _vs2fs_location6 = _tmp_return.region;
    _vs2fs_location7 = _tmp_return.texture_size;
    _vs2fs_location8 = _tmp_return.normal_map_size;
    _vs2fs_location9 = _tmp_return.flags;
    _vs2fs_location10 = _tmp_return.layers;
    _vs2fs_location11 = _tmp_return.alpha_test;
    _vs2fs_location12 = _tmp_return.shift;
    return;
}

