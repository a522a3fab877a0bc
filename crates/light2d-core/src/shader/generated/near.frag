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

flat in uint _vs2fs_location0;
layout(location = 0) out uvec4 _fs2p_location0;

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

uint narrowed(ivec2 probe_2, uint mask_3, vec2 middle, float half_side) {
    uint touching = 0u;
    Nearby nearby_2 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    Nearby _e6 = sides_near(probe_2, mask_3);
    nearby_2 = _e6;
    while(true) {
        bool _e8 = next_side(nearby_2);
        if (_e8) {
        } else {
            break;
        }
        {
            uint _e10 = nearby_2.address;
            Side _e11 = load_side(_e10);
            vec4 ends = (_e11.ends - middle.xyxy);
            vec2 along = (ends.zw - ends.xy);
            bool overlaps = all(lessThanEqual(abs((ends.xy + ends.zw)), (abs(along) + vec2((2.0 * half_side)))));
            float _e30 = perp_dot(along, ends.xy);
            bool crosses = (abs(_e30) <= (half_side * (abs(along.x) + abs(along.y))));
            uint _e39 = touching;
            uint _e43 = nearby_2.bit;
            touching = (_e39 | (uint((overlaps && crosses)) << _e43));
        }
    }
    uint _e46 = touching;
    return _e46;
}

float extinction_at(ivec2 probe_3) {
    Nearby nearby_3 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    float extinction = 0.0;
    Nearby _e2 = sides_near(probe_3, ALL_SIDES);
    nearby_3 = _e2;
    vec2 anchor = (vec2(((probe_3 >> uvec2(3u)) << uvec2(3u))) + vec2(3.6037, 3.7719));
    vec2 to_probe = (vec2(probe_3) - anchor);
    float _e19 = nearby_3.block.extinction;
    extinction = _e19;
    while(true) {
        bool _e21 = next_side(nearby_3);
        if (_e21) {
        } else {
            break;
        }
        {
            uint _e23 = nearby_3.address;
            Side _e24 = load_side(_e23);
            vec4 ends_1 = (_e24.ends - anchor.xyxy);
            float _e33 = perp_dot((ends_1.zw - ends_1.xy), (to_probe - ends_1.xy));
            bool is_in_front = (_e33 < 0.0);
            float _e37 = perp_dot(to_probe, ends_1.xy);
            float _e41 = perp_dot(to_probe, ends_1.zw);
            bool straddles = ((_e37 > 0.0) != (_e41 > 0.0));
            float _e45 = extinction;
            extinction = (_e45 + ((straddles && (is_in_front != (_e24.extinction > 0.0))) ? _e24.extinction : 0.0));
        }
    }
    float _e55 = extinction;
    return max(_e55, 0.0);
}

uvec4 in_quarters(ivec2 probe_4, uint mask_4) {
    uvec4 masks = uvec4(0u);
    Nearby nearby_4 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    Nearby _e4 = sides_near(probe_4, mask_4);
    nearby_4 = _e4;
    while(true) {
        bool _e6 = next_side(nearby_4);
        if (_e6) {
        } else {
            break;
        }
        {
            uint _e8 = nearby_4.address;
            Side _e9 = load_side(_e8);
            vec4 ends_2 = (_e9.ends - vec2(probe_4).xyxy);
            vec2 along_1 = (ends_2.zw - ends_2.xy);
            float _e18 = perp_dot(along_1, ends_2.xy);
            bool counts = ((_e18 >= (-0.001953125 * (abs(along_1.x) + abs(along_1.y)))) || (_e9.extinction != 0.0));
            vec4 diagonals = vec4((ends_2.xz + ends_2.yw), (ends_2.xz - ends_2.yw));
            vec4 reaches = vec4(max(diagonals.xz, diagonals.yw), -(min(diagonals.xz, diagonals.yw)));
            uvec4 _e46 = masks;
            uint _e56 = nearby_4.bit;
            masks = (_e46 | (uvec4(greaterThanEqual(min(reaches.xxzz, reaches.ywwy), vec4(-0.00390625))) * (uint(counts) << _e56)));
        }
    }
    uvec4 _e60 = masks;
    return _e60;
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    uvec4 found = uvec4(0u);
    ivec2 texel = ivec2(fill.position.xy);
    int _e8 = light2d_view.bounce.size.y;
    int _e17 = light2d_view.bounce.size.y;
    ivec2 probe_5 = ((texel.y >= _e17) ? (texel - ivec2(0, _e8)) : texel);
    uint _e23 = narrowed(probe_5, ALL_SIDES, vec2(probe_5), PROBE_RANGE);
    found = uvec4(_e23, 0u, 0u, 0u);
    if ((texel.y != probe_5.y)) {
        uvec4 _e32 = in_quarters(probe_5, _e23);
        found = _e32;
    } else {
        uint _e36 = narrowed(probe_5, _e23, vec2(probe_5), 1.0019531);
        found.w = _e36;
        uint _e39 = found.w;
        uint _e45 = narrowed(probe_5, _e39, (vec2(probe_5) + vec2(0.5)), 0.5019531);
        found.y = _e45;
        uint _e49 = light2d_view.bounce.is_murky;
        if ((_e49 != 0u)) {
            float _e53 = extinction_at(probe_5);
            found.z = floatBitsToUint(_e53);
        }
    }
    uvec4 _e55 = found;
    _fs2p_location0 = _e55;
    return;
}

