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
struct Wall {
    vec4 ends;
    vec3 albedo;
    uint first_patch;
    vec3 emission;
    float patches;
};
struct Nearby {
    SideBlock block;
    uint mask;
    uint address;
    uint bit;
    uint end;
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

uniform highp usampler2D light2d_probes;

uniform highp sampler2D light2d_first_input;

flat in uint _vs2fs_location0;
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

Wall load_wall(uint address_3) {
    uvec4 _e1 = words(address_3);
    uvec4 _e4 = words((address_3 + 1u));
    uvec4 _e7 = words((address_3 + 2u));
    return Wall(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xyz), _e4.w, uintBitsToFloat(_e7.xyz), uintBitsToFloat(_e7.w));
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

SideBlock block_of(ivec2 probe) {
    ivec2 _e5 = light2d_view.bounce.size;
    uvec2 block = (min(uvec2(probe), uvec2((_e5 - ivec2(1)))) >> uvec2(3u));
    uint _e17 = light2d_view.bounce.blocks;
    int _e23 = light2d_view.bounce.size.x;
    SideBlock _e35 = load_side_block(((_e17 + (block.y * ((uint((_e23 - 1)) >> BLOCK_SHIFT) + 1u))) + block.x));
    return _e35;
}

Nearby sides_near(ivec2 probe_1, uint mask_1) {
    Nearby nearby = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    nearby.mask = mask_1;
    if ((mask_1 != 0u)) {
        SideBlock _e8 = block_of(probe_1);
        nearby.block = _e8;
    }
    Nearby _e9 = nearby;
    return _e9;
}

bool next_side(inout Nearby nearby_1) {
    uint mask_2 = 0u;
    uint _e2 = nearby_1.address;
    nearby_1.address = (_e2 + SIDE_TEXELS);
    uint _e6 = nearby_1.mask;
    mask_2 = _e6;
    uint _e9 = nearby_1.address;
    uint _e11 = nearby_1.end;
    uint _e13 = mask_2;
    if (((_e9 >= _e11) && (_e13 != 0u))) {
        uint _e18 = take_bit(mask_2);
        nearby_1.bit = _e18;
        uint _e20 = mask_2;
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

vec4 links(ivec2 probe_2, uint mask_3, vec2 start, vec4 xs, vec4 ys) {
    vec4 open = vec4(1.0);
    Nearby nearby_2 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    Nearby _e8 = sides_near(probe_2, mask_3);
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
            vec4 ends = (_e13.ends - start.xyxy);
            vec2 along = (ends.zw - ends.xy);
            float _e21 = inverse_sqrt(dot(along, along));
            vec2 tangent = (along * _e21);
            float half_length = ((0.5 * dot(along, tangent)) + SKIN);
            float _e29 = perp_dot(tangent, ends.xy);
            float aside = (-0.5 * dot(tangent, (ends.xy + ends.zw)));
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

vec3 probe_light(uvec4 texel, vec2 tilt) {
    vec3 xs_1 = (uintBitsToFloat(((texel.xyz & uvec3(65280u)) | uvec3(1258291200u))) - vec3(8421376.0));
    vec3 ys_1 = (uintBitsToFloat(((texel.xyz & uvec3(255u)) | uvec3(1258291200u))) - vec3(8388736.0));
    vec2 gains = (tilt * vec2(4.8314356e-5, 0.012368475));
    return ((uintBitsToFloat((texel.xyz >> uvec3(4u))) * 8.112964e31) * ((xs_1 * gains.x) + ((ys_1 * gains.y) + vec3(1.0))));
}

vec4 weighted_probe(ivec2 probe_3, vec2 tilt_1, float weight) {
    uvec4 _e5 = texelFetch(light2d_probes, probe_3, 0);
    vec3 _e6 = probe_light(_e5, tilt_1);
    return (vec4(_e6, 1.0) * weight);
}

vec3 bounce_at(vec2 place, vec2 tilt_2) {
    ivec2 corner = ivec2(0);
    uint mask_4 = 0u;
    vec4 sum = vec4(0.0);
    int turn = 0;
    ivec2 home = ivec2(place);
    corner = home;
    uvec4 _e6 = texelFetch(light2d_probes, home, 0);
    mask_4 = _e6.w;
    while(true) {
        ivec2 _e13 = corner;
        vec2 to_corner = (vec2(_e13) - place);
        vec4 offsets = vec4(to_corner, (to_corner + vec2(1.0)));
        uint _e20 = mask_4;
        vec4 _e23 = links(home, _e20, place, offsets.xzxz, offsets.yyww);
        int _e24 = turn;
        vec4 shares = (vec4(((_e24 == 0) ? 1.0 : 2.0)) - abs(offsets));
        vec4 weights = ((shares.xzxz * shares.yyww) * _e23);
        vec4 _e37 = sum;
        ivec2 _e38 = corner;
        vec4 _e40 = weighted_probe(_e38, tilt_2, weights.x);
        ivec2 _e41 = corner;
        vec4 _e47 = weighted_probe((_e41 + ivec2(1, 0)), tilt_2, weights.y);
        ivec2 _e49 = corner;
        vec4 _e55 = weighted_probe((_e49 + ivec2(0, 1)), tilt_2, weights.z);
        ivec2 _e57 = corner;
        vec4 _e62 = weighted_probe((_e57 + ivec2(1)), tilt_2, weights.w);
        sum = (_e37 + (((_e40 + _e47) + _e55) + _e62));
        int _e65 = turn;
        float _e69 = sum.w;
        int _e72 = turn;
        if (((_e72 == 0) ? (_e69 >= LEAST_WEIGHT) : (_e65 == 4))) {
            break;
        }
        int _e76 = turn;
        int _e79 = turn;
        corner = ((home + (ivec2((_e76 & 1), (_e79 >> 1u)) * 2)) - ivec2(1));
        mask_4 = ALL_SIDES;
        int _e91 = turn;
        turn = (_e91 + 1);
    }
    vec4 _e93 = sum;
    float _e96 = sum.w;
    return max((_e93.xyz / vec3((_e96 + TINY))), vec3(0.0));
}

float ease(float t) {
    return ((t * t) * (3.0 - (2.0 * t)));
}

float window(vec2 place_1) {
    vec4 _e4 = light2d_view.bounce.view_bounds;
    vec4 _e11 = light2d_view.bounce.view_bounds;
    vec2 outside = (abs((place_1 - _e4.xy)) - _e11.zw);
    float _e20 = light2d_view.bounce.inverse_margin;
    float _e25 = ease(clamp((1.0 - (max(outside.x, outside.y) * _e20)), 0.0, 1.0));
    return _e25;
}

Wall wall_of(uint index) {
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
            uint middle = ((_e14 + _e15) / 2u);
            uint _e23 = light2d_view.bounce.walls.x;
            Wall _e27 = load_wall((_e23 + (middle * WALL_TEXELS)));
            bool is_later = (_e27.first_patch > index);
            uint _e30 = low;
            low = (is_later ? _e30 : middle);
            uint _e32 = high;
            high = (is_later ? middle : _e32);
        }
    }
    uint _e38 = light2d_view.bounce.walls.x;
    uint _e39 = low;
    Wall _e43 = load_wall((_e38 + (_e39 * WALL_TEXELS)));
    return _e43;
}

Patch patch_at(ivec2 texel_1) {
    Patch found = Patch(vec2(0.0), vec2(0.0), 0.0, vec2(0.0), vec3(0.0), vec3(0.0), 0.0);
    int _e7 = light2d_view.bounce.patch_row;
    if ((texel_1.y < _e7)) {
        found.place = vec2(texel_1);
        vec2 _e13 = found.place;
        float _e14 = window(_e13);
        int _e20 = light2d_view.bounce.size.x;
        found.window = (_e14 * float((texel_1.x < _e20)));
        vec3 _e28 = light2d_view.bounce.floor_;
        float _e30 = found.window;
        float _e34 = light2d_view.bounce.inverse_reach;
        found.albedo = (_e28 * (_e30 * _e34));
    } else {
        uint _e41 = light2d_view.bounce.walls.y;
        if (((_e41 != 0u) && (uint(texel_1.x) < 1024u))) {
            int _e53 = light2d_view.bounce.patch_row;
            uint row = uint((texel_1.y - _e53));
            uint index_1 = ((((row / 4u) * PATCHES_IN_A_STRIP) + (uint(texel_1.x) * 4u)) + (row - 4u * (row / 4u)));
            Wall _e68 = wall_of(index_1);
            float share = ((float((index_1 - _e68.first_patch)) + 0.5) / _e68.patches);
            vec2 along_1 = (_e68.ends.zw - _e68.ends.xy);
            float _e82 = inverse_sqrt(dot(along_1, along_1));
            found.place = (_e68.ends.xy + (along_1 * share));
            found.normal = (vec2(along_1.y, -(along_1.x)) * _e82);
            found.length_ = (1.0 / (_e82 * _e68.patches));
            found.to_ends = (vec2(share, (1.0 - share)) / vec2(_e82));
            vec2 _e107 = found.place;
            float _e108 = window(_e107);
            found.window = (_e108 * float((share < 1.0)));
            float _e116 = found.window;
            found.albedo = (_e68.albedo * _e116);
            float _e121 = found.window;
            found.emission = (_e68.emission * _e121);
        }
    }
    Patch _e123 = found;
    return _e123;
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    vec3 received = vec3(0.0);
    ivec2 texel_2 = ivec2(fill.position.xy);
    Patch _e4 = patch_at(texel_2);
    if (any(notEqual(_e4.albedo, vec3(0.0)))) {
        int _e15 = light2d_view.bounce.patch_row;
        if ((texel_2.y < _e15)) {
            uvec4 _e19 = texelFetch(light2d_probes, texel_2, 0);
            vec3 _e21 = probe_light(_e19, vec2(0.0));
            received = _e21;
        } else {
            vec3 _e28 = bounce_at((_e4.place + (_e4.normal * 0.0078125)), _e4.normal);
            received = _e28;
        }
    }
    vec4 _e31 = texelFetch(light2d_first_input, texel_2, 0);
    vec3 _e33 = received;
    _fs2p_location0 = min((_e31 + vec4((_e4.albedo * _e33), 0.0)), vec4(16000.0));
    return;
}

