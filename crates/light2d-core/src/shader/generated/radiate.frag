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
struct Radiator {
    vec4 steps;
    vec2 origin;
    vec2 uv;
    vec4 uv_steps;
    vec4 color;
    vec4 color_along;
    vec4 color_across;
    vec2 span;
    vec2 span_step;
    vec2 rows;
    float strength;
    uint material;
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
struct Nearby {
    SideBlock block;
    uint mask;
    uint address;
    uint bit;
    uint end;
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
struct Splat {
    vec4 position;
    uint radiator;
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

uniform highp sampler2D light2d_color_map;

uniform highp sampler2D light2d_specular_map;

uniform highp sampler2D light2d_emissive_map;

uniform highp sampler2D light2d_fourth_color_map;

uniform highp sampler2D light2d_fifth_color_map;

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

Radiator load_radiator(uint address_3) {
    uvec4 _e1 = words(address_3);
    uvec4 _e4 = words((address_3 + 1u));
    uvec4 _e7 = words((address_3 + 2u));
    uvec4 _e10 = words((address_3 + 3u));
    uvec4 _e13 = words((address_3 + 4u));
    uvec4 _e16 = words((address_3 + 5u));
    uvec4 _e19 = words((address_3 + 6u));
    uvec4 _e22 = words((address_3 + 7u));
    return Radiator(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xy), uintBitsToFloat(_e4.zw), uintBitsToFloat(_e7.xyzw), uintBitsToFloat(_e10.xyzw), uintBitsToFloat(_e13.xyzw), uintBitsToFloat(_e16.xyzw), uintBitsToFloat(_e19.xy), uintBitsToFloat(_e19.zw), uintBitsToFloat(_e22.xy), uintBitsToFloat(_e22.z), _e22.w);
}

Placement load_placement(uint address_4) {
    uvec4 _e1 = words(address_4);
    uvec4 _e4 = words((address_4 + 1u));
    uvec4 _e7 = words((address_4 + 2u));
    uvec4 _e10 = words((address_4 + 3u));
    return Placement(uintBitsToFloat(_e1.x), uintBitsToFloat(_e1.y), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.x, uintBitsToFloat(_e7.y), uintBitsToFloat(_e7.zw), uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.z));
}

Shine load_shine(uint address_5) {
    uvec4 _e1 = words(address_5);
    uvec4 _e4 = words((address_5 + 1u));
    uvec4 _e7 = words((address_5 + 2u));
    return Shine(uintBitsToFloat(_e1.xyz), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, uintBitsToFloat(_e7.xy), uintBitsToFloat(_e7.zw));
}

PackedMaterial load_material(uint address_6) {
    uvec4 _e1 = words(address_6);
    uvec4 _e4 = words((address_6 + 1u));
    uvec4 _e7 = words((address_6 + 2u));
    uvec4 _e10 = words((address_6 + 3u));
    Placement _e27 = load_placement((address_6 + 4u));
    Shine _e30 = load_shine((address_6 + 8u));
    return PackedMaterial(uintBitsToFloat(_e1.xyzw), uintBitsToFloat(_e4.xy), uintBitsToFloat(_e4.zw), _e7.x, _e7.y, uintBitsToFloat(_e7.z), uintBitsToFloat(_e7.w), _e10.x, _e10.y, _e27, _e30);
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

vec3 srgb_to_linear(vec3 encoded) {
    vec3 curve = pow(((max(encoded, vec3(0.0)) + vec3(0.055)) / vec3(1.055)), vec3(2.4));
    return mix(curve, (encoded / vec3(12.92)), lessThanEqual(encoded, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 linear_rgb) {
    vec3 curve_1 = ((1.055 * pow(max(linear_rgb, vec3(1e-30)), vec3(0.41666666))) - vec3(0.055));
    return mix(curve_1, (linear_rgb * 12.92), lessThanEqual(linear_rgb, vec3(0.0031308)));
}

vec3 transfer(vec3 rgb, uint conversions) {
    vec3 converted_rgb = vec3(0.0);
    converted_rgb = rgb;
    if (((conversions & ENCODE) != 0u)) {
        vec3 _e7 = linear_to_srgb(rgb);
        converted_rgb = _e7;
    } else {
        if (((conversions & DECODE) != 0u)) {
            vec3 _e12 = srgb_to_linear(rgb);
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

vec4 links(ivec2 probe_3, uint mask_4, vec2 start, vec4 xs, vec4 ys) {
    vec4 open = vec4(1.0);
    Nearby nearby_3 = Nearby(SideBlock(0u, 0u, 0u, 0.0), 0u, 0u, 0u, 0u);
    Nearby _e8 = sides_near(probe_3, mask_4);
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
            vec2 along_1 = (ends_1.zw - ends_1.xy);
            float _e21 = inverse_sqrt(dot(along_1, along_1));
            vec2 tangent = (along_1 * _e21);
            float half_length = ((0.5 * dot(along_1, tangent)) + SKIN);
            float _e29 = perp_dot(tangent, ends_1.xy);
            float aside = (-0.5 * dot(tangent, (ends_1.xy + ends_1.zw)));
            vec4 outwards = ((tangent.y * xs) - (tangent.x * ys));
            vec4 sideways = ((tangent.x * xs) + (tangent.y * ys));
            vec4 reaches = ((((_e29 > 0.0) ? 1.0 : -1.0) * (vec4(_e29) + outwards)) - vec4(0.0009765625));
            vec4 overlaps_1 = ((abs((vec4(aside) + (0.5 * sideways))) - (0.5 * abs(sideways))) - vec4(half_length));
            vec4 crosses_1 = ((abs(((_e29 * sideways) - (aside * outwards))) - (SKIN * abs(sideways))) - (half_length * abs(outwards)));
            bvec4 parted = lessThanEqual(max(reaches, max(overlaps_1, crosses_1)), vec4(0.0));
            vec4 _e83 = open;
            vec4 _e84 = open;
            open = mix(_e83, min(_e84, vec4(((_e29 > 0.0) ? 0.0 : LEAVING))), parted);
        }
    }
    vec4 _e93 = open;
    return _e93;
}

bool has_flag(uint flags, uint flag) {
    bool local = false;
    bool _e3 = has(SWITCHES);
    if (!(_e3)) {
        local = ((flag & SWITCHED) != 0u);
    } else {
        local = false;
    }
    bool is_fixed = local;
    return (((is_fixed ? USUAL : flags) & flag) != 0u);
}

vec3 grayed(vec3 rgb_1, uint flags_1) {
    bool _e9 = has_flag(flags_1, GRAY);
    return (_e9 ? vec3(dot(rgb_1, vec3(0.2126, 0.7152, 0.0722))) : rgb_1);
}

bool is_set(Fragment fragment, uint flag_1) {
    bool _e3 = has_flag(fragment.flags, flag_1);
    return _e3;
}

uint slot_of(uint map, Fragment fragment_1) {
    uint slot = 0u;
    slot = map;
    bool _e4 = uses(ATLASES);
    if (_e4) {
        PackedMaterial _e6 = load_material(fragment_1.material);
        slot = ((_e6.slots >> (4u * map)) & 15u);
    }
    uint _e13 = slot;
    return _e13;
}

vec4 read_color(uint slot_1, vec2 uv, float level) {
    vec4 texel = vec4(0.0);
    if ((slot_1 == COLOR_MAP)) {
        vec4 _e8 = textureLod(light2d_color_map, vec2(uv), level);
        texel = _e8;
    } else {
        if ((slot_1 == SPECULAR_MAP)) {
            vec4 _e13 = textureLod(light2d_specular_map, vec2(uv), level);
            texel = _e13;
        } else {
            bool _e17 = has(ATLASES);
            if (((slot_1 == EMISSIVE_MAP) || !(_e17))) {
                vec4 _e22 = textureLod(light2d_emissive_map, vec2(uv), level);
                texel = _e22;
            } else {
                if ((slot_1 == 5u)) {
                    vec4 _e27 = textureLod(light2d_fourth_color_map, vec2(uv), level);
                    texel = _e27;
                } else {
                    vec4 _e30 = textureLod(light2d_fifth_color_map, vec2(uv), level);
                    texel = _e30;
                }
            }
        }
    }
    vec4 _e31 = texel;
    return _e31;
}

vec2 wrapped(Fragment fragment_2, vec2 uv_1) {
    vec2 inside = vec2(0.0);
    bool local_1 = false;
    inside = uv_1;
    bool _e4 = has(REPEAT);
    if (_e4) {
        bool _e8 = is_set(fragment_2, REPEATS);
        local_1 = _e8;
    } else {
        local_1 = false;
    }
    bool _e10 = local_1;
    if (_e10) {
        vec2 extent = (fragment_2.region.zw - fragment_2.region.xy);
        vec2 _e16 = inside;
        inside = (_e16 - (floor(((uv_1 - fragment_2.region.xy) / extent)) * extent));
    }
    vec2 _e24 = inside;
    return _e24;
}

MapPlace map_place(uint map_1, Fragment fragment_3, vec2 size, vec4 uv_steps) {
    float level_1 = 0.0;
    float inset = 0.5;
    vec2 uv_2 = vec2(0.0);
    bool is_at_seam = false;
    bool _e9 = has(MIPMAPS);
    if (_e9) {
        PackedMaterial _e11 = load_material(fragment_3.material);
        uint coarsest = ((_e11.coarsest_levels >> (4u * map_1)) & 15u);
        vec2 across = (uv_steps.xy * size);
        vec2 down = (uv_steps.zw * size);
        level_1 = min((0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0))), float(coarsest));
        float _e32 = level_1;
        inset = ((coarsest == ANY_LEVEL) ? 0.5 : (0.5 * exp2(ceil((_e32 - 0.001953125)))));
    }
    vec2 _e44 = wrapped(fragment_3, fragment_3.uv);
    uv_2 = _e44;
    bool _e49 = has(REGIONS);
    if (_e49) {
        vec2 _e50 = uv_2;
        vec2 _e52 = uv_2;
        bool _e59 = is_set(fragment_3, NEAREST);
        vec2 place = (_e59 ? (floor((_e52 * size)) + vec2(0.5)) : (_e50 * size));
        float _e64 = inset;
        float _e71 = inset;
        vec2 inside_1 = min(max(place, ((fragment_3.region.xy * size) + vec2(_e64))), ((fragment_3.region.zw * size) - vec2(_e71)));
        bool _e76 = has(REPEAT);
        bool _e78 = is_set(fragment_3, REPEATS);
        bool _e81 = is_set(fragment_3, NEAREST);
        float _e87 = level_1;
        is_at_seam = (((((_e76 && _e78) && !(_e81)) && (map_1 != HEIGHT_MAP)) && (_e87 == 0.0)) && any(notEqual(inside_1, place)));
        vec2 _e95 = uv_2;
        bool _e96 = is_at_seam;
        uv_2 = (_e96 ? _e95 : (inside_1 / size));
    }
    vec2 _e98 = uv_2;
    float _e99 = level_1;
    bool _e100 = is_at_seam;
    return MapPlace(_e98, _e99, _e100);
}

vec4 converted(uint slot_2, vec2 uv_3, float level_2, uint conversions_1) {
    vec4 texel_1 = vec4(0.0);
    vec2 upper = vec2(uv_3.x, (((conversions_1 & SEPARATE) != 0u) ? (0.5 * uv_3.y) : uv_3.y));
    vec4 _e15 = read_color(slot_2, upper, level_2);
    texel_1 = _e15;
    if ((conversions_1 != 0u)) {
        if (((conversions_1 & SEPARATE) != 0u)) {
            vec4 _e28 = read_color(slot_2, (upper + vec2(0.0, 0.5)), level_2);
            texel_1.w = _e28.x;
        }
        float _e31 = texel_1.w;
        float alpha_1 = (((conversions_1 & OPAQUE) != 0u) ? 1.0 : clamp(_e31, 0.0, 1.0));
        vec4 _e39 = texel_1;
        vec3 straight = (_e39.xyz / vec3((((conversions_1 & STRAIGHT) != 0u) ? 1.0 : max(alpha_1, 1e-6))));
        vec3 _e51 = transfer(straight, conversions_1);
        texel_1 = vec4((_e51 * alpha_1), alpha_1);
    }
    vec4 _e54 = texel_1;
    return _e54;
}

ColorTexels read_colors(Fragment fragment_4, vec4 uv_steps_1) {
    ColorTexels texels = ColorTexels(vec4(1.0), vec4(1.0), vec4(1.0));
    uint maps = 0u;
    Shine shine = Shine(vec3(0.0), 0.0, vec3(0.0), 0u, vec2(0.0), vec2(0.0));
    bool local_2 = false;
    uint corner = 0u;
    vec4 sum_1 = vec4(0.0);
    vec2 uv_4 = vec2(0.0);
    float weight_1 = 0.0;
    bool is_last = false;
    bool _e11 = is_set(fragment_4, TEXTURED);
    maps = (uint(_e11) << COLOR_MAP);
    bool _e19 = has(SHINE);
    if (_e19) {
        bool _e23 = is_set(fragment_4, SHINES);
        local_2 = _e23;
    } else {
        local_2 = false;
    }
    bool _e25 = local_2;
    if (_e25) {
        PackedMaterial _e27 = load_material(fragment_4.material);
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
            vec2 size_1 = (is_color ? fragment_4.texture_size : (is_emissive ? _e78 : _e76));
            uint _e83 = shine.conversions;
            uint _e87 = shine.conversions;
            uint of_shine = (is_emissive ? (_e87 >> 16u) : (_e83 & 65535u));
            uint of_color = ((fragment_4.flags & 1073741823u) >> FIRST_CONVERSION_BIT);
            bool _e99 = has(HOST_TEXTURES);
            uint conversions_2 = (_e99 ? (is_color ? of_color : of_shine) : 0u);
            MapPlace _e101 = map_place(map_2, fragment_4, size_1, uv_steps_1);
            uv_4 = _e101.uv;
            weight_1 = 1.0;
            is_last = true;
            if ((((conversions_2 != 0u) || _e101.is_at_seam) && (_e101.level == 0.0))) {
                vec2 _e116 = uv_4;
                vec2 place_1 = (roundEven((((_e116 * size_1) - vec2(0.5)) * 256.0)) / vec2(256.0));
                uint _e127 = corner;
                uint _e132 = corner;
                bvec2 is_far = bvec2(((_e127 - 2u * (_e127 / 2u)) == 1u), (_e132 >= 2u));
                vec2 weights = mix((vec2(1.0) - fract(place_1)), fract(place_1), is_far);
                vec2 _e149 = wrapped(fragment_4, ((mix(floor(place_1), ceil(place_1), is_far) + vec2(0.5)) / size_1));
                uv_4 = _e149;
                weight_1 = (weights.x * weights.y);
                uint _e153 = corner;
                float _e156 = weight_1;
                is_last = ((_e153 == 3u) || (_e156 == 1.0));
            }
            vec4 _e160 = sum_1;
            uint _e161 = slot_of(map_2, fragment_4);
            vec2 _e162 = uv_4;
            vec4 _e164 = converted(_e161, _e162, _e101.level, conversions_2);
            float _e165 = weight_1;
            sum_1 = (_e160 + (_e164 * _e165));
            uint _e169 = corner;
            corner = (_e169 + 1u);
            bool _e171 = is_last;
            if (_e171) {
                vec4 _e174 = texels.color;
                vec4 _e175 = sum_1;
                texels.color = (is_color ? _e175 : _e174);
                vec4 _e179 = texels.specular;
                vec4 _e180 = sum_1;
                texels.specular = ((map_2 == SPECULAR_MAP) ? _e180 : _e179);
                vec4 _e186 = texels.emissive;
                vec4 _e187 = sum_1;
                texels.emissive = (is_emissive ? _e187 : _e186);
                bool _e190 = has(67109440u);
                if (!(_e190)) {
                    break;
                }
                uint _e192 = maps;
                uint _e193 = maps;
                maps = (_e192 & (_e193 - 1u));
                corner = 0u;
                sum_1 = vec4(0.0);
            }
        }
    }
    ColorTexels _e199 = texels;
    return _e199;
}

bool is_kept(float alpha, Fragment fragment_5) {
    bool _e5 = has(SWITCHES);
    return ((alpha > 0.0) && (!(_e5) || (alpha >= (fragment_5.alpha_test - 1e-6))));
}

vec3 tinted(vec4 texel_2, vec3 tint, Fragment fragment_6) {
    vec3 _e8 = grayed((texel_2.xyz / vec3(texel_2.w)), fragment_6.flags);
    return (_e8 * tint);
}

SurfaceColors colors_of(vec3 albedo, Shine shine_1, ColorTexels texels_1) {
    vec3 specular = (texels_1.specular.xyz / vec3(max(texels_1.specular.w, texels_1.color.w)));
    vec3 emissive = (texels_1.emissive.xyz / vec3(max(texels_1.emissive.w, texels_1.color.w)));
    return SurfaceColors(albedo, (shine_1.specular * specular), (shine_1.emissive * emissive));
}

vec3 own_light(Radiator radiator, vec2 at_1) {
    Fragment fragment_7 = Fragment(vec4(0.0), vec2(0.0), vec2(0.0), vec4(0.0), vec4(0.0), vec4(0.0), 0u, vec4(0.0), vec2(0.0), vec2(0.0), 0u, 0u, 0.0, vec2(0.0));
    vec3 own = vec3(0.0);
    bool local_3 = false;
    uint _e4 = light2d_view.materials;
    PackedMaterial _e7 = load_material((_e4 + radiator.material));
    vec2 _e12 = transform(radiator.uv_steps, at_1);
    fragment_7.uv = (radiator.uv + _e12);
    uint _e17 = light2d_view.materials;
    fragment_7.material = (_e17 + radiator.material);
    fragment_7.region = _e7.region;
    fragment_7.texture_size = _e7.texture_size;
    fragment_7.flags = _e7.flags;
    fragment_7.alpha_test = _e7.alpha_test;
    vec4 tint_1 = ((radiator.color + (radiator.color_along * at_1.x)) + (radiator.color_across * at_1.y));
    Fragment _e37 = fragment_7;
    ColorTexels _e39 = read_colors(_e37, radiator.uv_steps);
    vec4 texel_3 = _e39.color;
    Fragment _e46 = fragment_7;
    bool _e47 = is_kept((texel_3.w * tint_1.w), _e46);
    if (_e47) {
        Fragment _e48 = fragment_7;
        bool _e50 = is_set(_e48, LIT);
        if (!(_e50)) {
            Fragment _e53 = fragment_7;
            vec3 _e54 = tinted(texel_3, tint_1.xyz, _e53);
            own = _e54;
        } else {
            bool _e56 = has(SHINE);
            if (_e56) {
                Fragment _e59 = fragment_7;
                bool _e61 = is_set(_e59, SHINES);
                local_3 = _e61;
            } else {
                local_3 = false;
            }
            bool _e63 = local_3;
            if (_e63) {
                SurfaceColors _e66 = colors_of(vec3(0.0), _e7.shine, _e39);
                own = _e66.emissive;
            }
        }
    }
    vec3 _e68 = own;
    return max((_e68 * (texel_3.w * tint_1.w)), vec3(0.0));
}

void main() {
    Splat splat = Splat(gl_FragCoord, _vs2fs_location0);
    vec3 sum = vec3(0.0);
    vec2 at = vec2(0.0);
    float weight = 0.0;
    Radiator _e2 = load_radiator(splat.radiator);
    ivec2 probe_4 = ivec2(splat.position.xy);
    vec2 to_origin = (_e2.origin - vec2(probe_4));
    uint _e12 = narrowed(probe_4, ALL_SIDES, vec2(probe_4), 1.0019531);
    vec2 squares = vec2(dot(_e2.steps.xy, _e2.steps.xy), dot(_e2.steps.zw, _e2.steps.zw));
    vec2 middle_1 = (-(vec2(dot(_e2.steps.xy, to_origin), dot(_e2.steps.zw, to_origin))) / squares);
    vec2 spread = ((abs(_e2.steps.xz) + abs(_e2.steps.yw)) / squares);
    float last_row = min((middle_1.y + spread.y), _e2.rows.y);
    at = vec2(0.0, ceil(max((middle_1.y - spread.y), _e2.rows.x)));
    while(true) {
        float _e60 = at.y;
        if ((_e60 <= last_row)) {
        } else {
            break;
        }
        {
            float _e65 = at.y;
            vec2 span = (_e2.span + (_e2.span_step * _e65));
            at.x = ceil(max((middle_1.x - spread.x), (span.x - 0.5)));
            while(true) {
                float _e78 = at.x;
                if ((_e78 < min((middle_1.x + spread.x), (span.y + 0.5)))) {
                } else {
                    break;
                }
                {
                    vec2 _e88 = at;
                    vec2 _e89 = transform(_e2.steps, _e88);
                    vec2 offset = (to_origin + _e89);
                    vec2 tent = max((vec2(1.0) - abs(offset)), vec2(0.0));
                    float _e101 = at.x;
                    float _e107 = at.x;
                    weight = ((tent.x * tent.y) * (min((_e101 + 0.5), span.y) - max((_e107 - 0.5), span.x)));
                    float _e117 = weight;
                    if (((_e12 != 0u) && (_e117 > 0.0))) {
                        float _e121 = weight;
                        vec4 _e125 = links(probe_4, _e12, vec2(probe_4), offset.xxxx, offset.yyyy);
                        weight = (_e121 * floor(_e125.x));
                    }
                    float _e129 = weight;
                    if ((_e129 > 0.0)) {
                        vec3 _e132 = sum;
                        vec2 _e133 = at;
                        vec3 _e134 = own_light(_e2, _e133);
                        float _e135 = weight;
                        sum = (_e132 + (_e134 * _e135));
                    }
                    float _e139 = at.x;
                    at.x = (_e139 + 1.0);
                }
            }
            float _e143 = at.y;
            at.y = (_e143 + 1.0);
        }
    }
    vec3 _e146 = sum;
    _fs2p_location0 = vec4(min((_e146 * _e2.strength), vec3(16000.0)), 0.0);
    return;
}

