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
struct Sweep {
    vec4 rectangle;
    int level;
    int first;
    ivec2 rows;
    int other_first;
    int other_count;
    int quarter;
    int origin;
};
struct Nearby {
    SideBlock block;
    uint mask;
    uint address;
    uint bit;
    uint end;
};
struct Part {
    vec4 position;
    ivec4 own;
    ivec4 other;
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

uniform highp usampler2D light2d_input_words;

uniform highp sampler2D light2d_first_input;

flat in ivec4 _vs2fs_location0;
flat in ivec4 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

SideBlock unpack_side_block(uvec4 texel0_) {
    return SideBlock(texel0_.x, texel0_.y, texel0_.z, uintBitsToFloat(texel0_.w));
}

SideBlock load_side_block(uint address_1) {
    uvec4 _e1 = words(address_1);
    SideBlock _e2 = unpack_side_block(_e1);
    return _e2;
}

Side load_side(uint address_2) {
    uvec4 _e1 = words(address_2);
    uvec4 _e4 = words((address_2 + 1u));
    return Side(uintBitsToFloat(_e1.xyzw), _e4.x, uintBitsToFloat(_e4.y), uintBitsToFloat(_e4.z));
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

SideBlock block_of(ivec2 probe) {
    ivec2 _e5 = light2d_view.bounce.size;
    uvec2 block = (min(uvec2(probe), uvec2((_e5 - ivec2(1)))) >> uvec2(3u));
    uint _e17 = light2d_view.bounce.blocks;
    int _e23 = light2d_view.bounce.size.x;
    SideBlock _e35 = load_side_block(((_e17 + (block.y * ((uint((_e23 - 1)) >> BLOCK_SHIFT) + 1u))) + block.x));
    return _e35;
}

Nearby sides_near(ivec2 probe_1, uint mask_1) {
    Nearby nearby_1 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    nearby_1.mask = mask_1;
    if ((mask_1 != 0u)) {
        SideBlock _e8 = block_of(probe_1);
        nearby_1.block = _e8;
    }
    Nearby _e9 = nearby_1;
    return _e9;
}

bool next_side(inout Nearby nearby_2) {
    uint mask_2 = 0u;
    uint _e2 = nearby_2.address;
    nearby_2.address = (_e2 + SIDE_TEXELS);
    uint _e6 = nearby_2.mask;
    mask_2 = _e6;
    uint _e9 = nearby_2.address;
    uint _e11 = nearby_2.end;
    uint _e13 = mask_2;
    if (((_e9 >= _e11) && (_e13 != 0u))) {
        uint _e18 = take_bit(mask_2);
        nearby_2.bit = _e18;
        uint _e20 = mask_2;
        nearby_2.mask = _e20;
        uint _e24 = nearby_2.block.first;
        uint _e26 = nearby_2.bit;
        uint _e29 = nearby_2.block.group;
        nearby_2.address = (_e24 + (_e26 * _e29));
        uint _e34 = nearby_2.address;
        uint _e37 = nearby_2.block.group;
        uint _e41 = nearby_2.block.end;
        nearby_2.end = min((_e34 + _e37), _e41);
    }
    uint _e44 = nearby_2.address;
    uint _e46 = nearby_2.end;
    return (_e44 < _e46);
}

vec4 links(ivec2 probe_2, uint mask_3, vec2 start, vec4 xs, vec4 ys) {
    vec4 open = vec4(1.0);
    Nearby nearby_3 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    Nearby _e8 = sides_near(probe_2, mask_3);
    nearby_3 = _e8;
    while(true) {
        bool _e10 = next_side(nearby_3);
        if (_e10) {
        } else {
            break;
        }
        {
            uint _e12 = nearby_3.address;
            Side _e13 = load_side(_e12);
            vec4 ends_1 = (_e13.ends - start.xyxy);
            vec2 along = (ends_1.zw - ends_1.xy);
            float _e21 = inverse_sqrt(dot(along, along));
            vec2 tangent = (along * _e21);
            float half_length = ((0.5 * dot(along, tangent)) + SKIN);
            float _e29 = perp_dot(tangent, ends_1.xy);
            float aside = (-0.5 * dot(tangent, (ends_1.xy + ends_1.zw)));
            vec4 outwards = ((tangent.y * xs) - (tangent.x * ys));
            vec4 sideways = ((tangent.x * xs) + (tangent.y * ys));
            vec4 reaches = ((((_e29 > 0.0) ? 1.0 : -1.0) * (vec4(_e29) + outwards)) - vec4(0.0009765625));
            vec4 overlaps = ((abs((vec4(aside) + (0.5 * sideways))) - (0.5 * abs(sideways))) - vec4(half_length));
            vec4 crosses = ((abs(((_e29 * sideways) - (aside * outwards))) - (SKIN * abs(sideways))) - (half_length * abs(outwards)));
            bvec4 parted = lessThanEqual(max(reaches, max(overlaps, crosses)), vec4(0.0));
            vec4 _e83 = open;
            vec4 _e84 = open;
            open = mix(_e83, min(_e84, vec4(((_e29 > 0.0) ? 0.0 : LEAVING))), parted);
        }
    }
    vec4 _e93 = open;
    return _e93;
}

Sweep sweep_of(Part part_1) {
    return Sweep(vec4(0.0), part_1.own.x, part_1.own.y, part_1.own.zw, part_1.other.x, part_1.other.y, part_1.other.z, part_1.other.w);
}

ivec2 turned(int quarter, ivec2 own) {
    ivec2 signed_own = ivec2(((quarter >= 2) ? -(own.x) : own.x), own.y);
    return (((quarter & 1) == 1) ? signed_own.yx : signed_own);
}

ivec2 sweep_probe(Sweep sweep, int column, int x) {
    ivec2 _e10 = turned(sweep.quarter, ivec2((column + sweep.origin), (x - sweep.rows.x)));
    return _e10;
}

int rays_at(int level) {
    return ((2 << uint(level)) + 1);
}

ivec2 column_and_ray(int level_1, float y) {
    int _e2 = rays_at(level_1);
    int column_1 = int((y / float(_e2)));
    int _e7 = rays_at(level_1);
    return ivec2(column_1, (int(y) - (column_1 * _e7)));
}

float fade_over(float distance_) {
    float _e4 = light2d_view.bounce.inverse_reach;
    return exp2(((distance_ * _e4) * -1.442695));
}

ivec2 patch_texel(uint index_1) {
    uint within = (index_1 - PATCHES_IN_A_STRIP * (index_1 / PATCHES_IN_A_STRIP));
    int _e17 = light2d_view.bounce.patch_row;
    return (ivec2(uvec2((within / 4u), (((index_1 / PATCHES_IN_A_STRIP) * 4u) + (within - 4u * (within / 4u))))) + ivec2(0, _e17));
}

float meet(vec4 ends, vec2 way) {
    vec2 along_1 = (ends.zw - ends.xy);
    float _e6 = inverse_sqrt(dot(along_1, along_1));
    vec2 tangent_1 = (along_1 * _e6);
    float _e8 = perp_dot(tangent_1, way);
    vec2 by = vec2(_e8, dot(tangent_1, way));
    vec2 per_unit = (vec2(1.0) / mix(by, vec2(1e-12), equal(by, vec2(0.0))));
    float _e20 = perp_dot(tangent_1, ends.xy);
    vec2 one = ((vec2(_e20, dot(tangent_1, ends.xy)) - vec2(0.0009765625)) * per_unit);
    vec2 other = ((vec2(_e20, dot(tangent_1, ends.zw)) + vec2(0.0009765625)) * per_unit);
    float enter = max(max(min(one.x, other.x), min(one.y, other.y)), 0.0);
    return ((enter <= min(max(one.x, other.x), max(one.y, other.y))) ? enter : 2.0);
}

vec4 patch_light(Side side, float index_2, float place) {
    ivec2 _e12 = patch_texel((side.first_patch + uint(clamp(index_2, 0.0, (side.patches - 1.0)))));
    vec4 source = texelFetch(light2d_first_input, _e12, 0);
    float before_1 = floor((source.w / 32.0));
    float aside_1 = (((place - index_2) - 0.5) * 31.0);
    bool is_open = ((((aside_1 >= -(before_1)) && (aside_1 <= (source.w - (32.0 * before_1)))) && (index_2 >= 0.0)) && (index_2 < side.patches));
    return (is_open ? vec4(source.xyz, 1.0) : vec4(0.0));
}

vec3 wall_light(Side side_1, vec2 point) {
    vec4 light_1 = vec4(0.0);
    vec2 along_2 = (side_1.ends.zw - side_1.ends.xy);
    float place_2 = ((dot((point - side_1.ends.xy), along_2) / dot(along_2, along_2)) * side_1.patches);
    if (((place_2 >= 0.0) && (place_2 < side_1.patches))) {
        vec4 _e23 = patch_light(side_1, floor(place_2), place_2);
        light_1 = _e23;
        float _e25 = light_1.w;
        if ((_e25 == 0.0)) {
            vec4 _e36 = patch_light(side_1, (floor(place_2) + ((fract(place_2) < 0.5) ? -1.0 : 1.0)), place_2);
            light_1 = _e36;
        }
    }
    vec4 _e37 = light_1;
    return _e37.xyz;
}

vec3 ground_light(ivec2 probe_3, uint mask_4, vec2 place_1) {
    vec3 light_2 = vec3(0.0);
    vec2 weights = vec2(1.0);
    ivec2 _e6 = light2d_view.bounce.size;
    ivec2 last = (_e6 - ivec2(1));
    vec4 _e16 = texelFetch(light2d_first_input, min(max(ivec2(floor(place_1)), ivec2(0)), last), 0);
    light_2 = _e16.xyz;
    vec2 half_way = fract(place_1);
    if (any(notEqual(half_way, vec2(0.0)))) {
        if ((mask_4 != 0u)) {
            vec4 signs = vec4(-1.0, 1.0, 1.0, 1.0);
            vec4 _e37 = links(probe_3, mask_4, place_1, (signs * half_way.x), (signs * half_way.y));
            weights = _e37.xy;
        }
        vec4 _e45 = texelFetch(light2d_first_input, min(max(ivec2(ceil(place_1)), ivec2(0)), last), 0);
        vec3 other_1 = _e45.xyz;
        vec3 _e47 = light_2;
        float _e49 = weights.x;
        float _e52 = weights.y;
        float _e56 = weights.x;
        float _e58 = weights.y;
        light_2 = (((_e47 * _e49) + (other_1 * _e52)) / vec3(((_e56 + _e58) + TINY)));
    }
    vec3 _e64 = light_2;
    return _e64;
}

float mean_fade(float distance_1) {
    float _e4 = light2d_view.bounce.inverse_reach;
    float depth = (distance_1 * _e4);
    float _e6 = fade_over(distance_1);
    return ((depth < 0.01) ? (1.0 - (0.5 * depth)) : ((1.0 - _e6) / depth));
}

void main() {
    Part part = Part(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    uvec4 near = uvec4(0u);
    float stop = 2.0;
    float leave = 1.0;
    uint hit = 0u;
    Nearby nearby = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    bool local = false;
    vec3 light = vec3(0.0);
    vec3 before = vec3(0.0);
    float done = 0.0;
    vec3 next = vec3(0.0);
    Sweep _e1 = sweep_of(part);
    int run = (_e1.level + 1);
    ivec2 _e8 = column_and_ray(_e1.level, part.position.y);
    ivec2 _e21 = sweep_probe(_e1, (((2 * (_e8.x + _e1.first)) + 1) - _e1.level), int(part.position.x));
    ivec2 _e26 = turned(_e1.quarter, ivec2(run, (_e8.y - run)));
    vec2 way_1 = vec2(_e26);
    int _e33 = light2d_view.bounce.size.y;
    uvec4 _e38 = texelFetch(light2d_input_words, (_e21 + ivec2(0, _e33)), 0);
    uint _e41 = lane(_e38, uint(_e1.quarter));
    uint _e47 = light2d_view.bounce.is_murky;
    int _e53 = light2d_view.bounce.patch_row;
    if (((_e47 != 0u) || (_e53 != 0))) {
        uvec4 _e59 = texelFetch(light2d_input_words, _e21, 0);
        near = _e59;
    } else {
        if ((_e41 == 0u)) {
            _fs2p_location0 = vec4(0.0, 0.0, 0.0, 1.0);
            return;
        }
    }
    vec2 start_1 = vec2(_e21);
    uint _e69 = near.z;
    float extinction = uintBitsToFloat(_e69);
    Nearby _e77 = sides_near(_e21, _e41);
    nearby = _e77;
    while(true) {
        bool _e79 = next_side(nearby);
        if (_e79) {
        } else {
            break;
        }
        {
            uint _e81 = nearby.address;
            Side _e82 = load_side(_e81);
            vec4 ends_2 = (_e82.ends - start_1.xyxy);
            float _e86 = meet(ends_2, way_1);
            float _e90 = perp_dot((ends_2.zw - ends_2.xy), way_1);
            if ((_e90 >= 0.0)) {
                uint _e93 = hit;
                uint _e95 = nearby.address;
                float _e96 = stop;
                hit = ((_e86 < _e96) ? _e95 : _e93);
                float _e99 = stop;
                stop = min(_e99, _e86);
            } else {
                float _e101 = leave;
                if ((_e86 < _e101)) {
                    uint _e106 = nearby.address;
                    Side _e107 = load_side(_e106);
                    local = (_e107.extinction != 0.0);
                } else {
                    local = false;
                }
                bool _e112 = local;
                if (_e112) {
                    leave = _e86;
                }
            }
        }
    }
    float span = length(way_1);
    int _e119 = light2d_view.bounce.patch_row;
    if ((_e119 != 0)) {
        vec4 _e124 = texelFetch(light2d_first_input, _e21, 0);
        before = _e124.xyz;
        while(true) {
            float _e129 = done;
            float _e130 = stop;
            if ((_e129 < min(_e130, 1.0))) {
            } else {
                break;
            }
            {
                float _e134 = done;
                float _e141 = stop;
                float end = min((_e134 + ((run == 1) ? 1.0 : 0.5)), _e141);
                vec3 _e143 = before;
                next = _e143;
                float _e145 = stop;
                if ((end < _e145)) {
                    uint _e148 = near.x;
                    vec3 _e151 = ground_light(_e21, _e148, (start_1 + (way_1 * end)));
                    next = _e151;
                }
                float _e152 = done;
                float stretch = ((end - _e152) * span);
                float _e157 = done;
                float _e161 = leave;
                float murk = exp(((-(extinction) * span) * min((0.5 * (_e157 + end)), _e161)));
                vec3 _e165 = light;
                vec3 _e166 = before;
                vec3 _e167 = next;
                float _e171 = mean_fade(stretch);
                float _e173 = done;
                float _e175 = fade_over((_e173 * span));
                light = (_e165 + ((_e166 + _e167) * ((((0.5 * stretch) * _e171) * _e175) * murk)));
                vec3 _e180 = next;
                before = _e180;
                done = end;
            }
        }
    }
    float _e183 = stop;
    float _e184 = leave;
    float murk_1 = exp(((-(extinction) * span) * min(_e183, _e184)));
    float _e188 = stop;
    float _e191 = stop;
    if (((_e188 <= 1.0) && (_e191 > 0.0))) {
        vec3 _e195 = light;
        uint _e196 = hit;
        Side _e197 = load_side(_e196);
        float _e198 = stop;
        vec3 _e201 = wall_light(_e197, (start_1 + (way_1 * _e198)));
        float _e202 = stop;
        float _e204 = fade_over((_e202 * span));
        light = (_e195 + (_e201 * (_e204 * murk_1)));
    }
    vec3 _e208 = light;
    float _e209 = stop;
    _fs2p_location0 = vec4(_e208, ((_e209 > 1.0) ? murk_1 : 0.0));
    return;
}

