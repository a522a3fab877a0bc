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

uniform highp usampler2D light2d_input_words;

uniform highp sampler2D light2d_first_input;

uniform highp sampler2D light2d_second_input;

flat in uint _vs2fs_location0;
layout(location = 0) out uvec4 _fs2p_location0;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

Sweep load_sweep(uint address_1) {
    uvec4 _e1 = words(address_1);
    uvec4 _e4 = words((address_1 + 1u));
    uvec4 _e7 = words((address_1 + 2u));
    return Sweep(uintBitsToFloat(_e1.xyzw), int(_e4.x), int(_e4.y), ivec2(_e4.zw), int(_e7.x), int(_e7.y), int(_e7.z), int(_e7.w));
}

vec2 transform(vec4 columns, vec2 point) {
    return ((columns.xy * point.x) + (columns.zw * point.y));
}

ivec2 turned(int quarter_1, ivec2 own) {
    ivec2 signed_own = ivec2(((quarter_1 >= 2) ? -(own.x) : own.x), own.y);
    return (((quarter_1 & 1) == 1) ? signed_own.yx : signed_own);
}

bool sweep_holds(Sweep sweep, int x, int column) {
    return (((x >= sweep.rows.x) && (x < sweep.rows.y)) && (column < sweep.other_count));
}

float fade_over(float distance_) {
    float _e4 = light2d_view.bounce.inverse_reach;
    return exp2(((distance_ * _e4) * -1.442695));
}

vec4 join(vec4 near, float fade, vec4 far) {
    return vec4((near.xyz + (far.xyz * (near.w * fade))), (near.w * far.w));
}

vec4 through(Sweep sweep_1, ivec2 texel, int ray, int above, int cone_1) {
    vec4 far_1 = vec4(0.0);
    bool _e11 = sweep_holds(sweep_1, ((texel.x + ray) - 1), above);
    if (_e11) {
        vec4 _e22 = texelFetch(light2d_second_input, ivec2(((texel.x + ray) - 1), ((4 * above) + cone_1)), 0);
        far_1 = _e22;
    }
    vec4 _e28 = texelFetch(light2d_first_input, (texel + ivec2(0, ray)), 0);
    float _e34 = fade_over(((ray == 1) ? 1.0 : 1.4142135));
    vec4 _e35 = far_1;
    vec4 _e36 = join(_e28, _e34, _e35);
    return _e36;
}

vec4 cone_at(Sweep sweep_2, int x_1, int column_1, int cone_2) {
    vec4 light = vec4(0.0);
    int above_1 = (((column_1 + 1) >> 1u) - sweep_2.other_first);
    if (((column_1 & 1) == 0)) {
        vec4 _e22 = texelFetch(light2d_second_input, ivec2(x_1, ((4 * above_1) + cone_2)), 0);
        light = _e22;
    } else {
        int y = (3 * ((column_1 >> 1u) - sweep_2.first));
        ivec2 rays = ivec2(((cone_2 + 1) >> 1u), (((cone_2 >> 1u) + 1) - (cone_2 & 1)));
        vec4 _e43 = through(sweep_2, ivec2(x_1, y), rays.x, above_1, cone_2);
        vec4 _e48 = through(sweep_2, ivec2(x_1, y), rays.y, above_1, cone_2);
        light = ((0.75 * _e43) + (0.25 * _e48));
    }
    vec4 _e52 = light;
    return _e52;
}

uvec3 pack_probe(vec3 mean_1, vec3 xs_1, vec3 ys_1) {
    vec3 per_step = (vec3(127.0) / (mean_1 + vec3(1e-30)));
    uvec3 top = ((floatBitsToUint((min(mean_1, vec3(2000.0)) * PROBE_UNIT)) << uvec3(4u)) & uvec3(4294901760u));
    uvec3 bytes = ((uvec3(clamp(((xs_1 * per_step) + vec3(128.5)), vec3(1.0), vec3(255.0))) << uvec3(8u)) | uvec3(clamp(((ys_1 * per_step) + vec3(128.5)), vec3(1.0), vec3(255.0))));
    return ((top | bytes) * uvec3(greaterThanEqual(mean_1, vec3(9.536743e-7))));
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    vec3 mean = vec3(0.0);
    vec3 xs = vec3(0.0);
    vec3 ys = vec3(0.0);
    int quarter = 0;
    int cone = 0;
    ivec2 probe = ivec2(fill.position.xy);
    uvec4 _e5 = words(fill.parameters);
    ivec4 wanted = ivec4(_e5);
    quarter = ((all(greaterThanEqual(probe, wanted.xy)) && all(lessThanEqual(probe, wanted.zw))) ? 4 : 0);
    while(true) {
        int _e24 = quarter;
        if ((_e24 != 0)) {
        } else {
            break;
        }
        {
            int _e28 = quarter;
            quarter = (_e28 - 1);
            int _e33 = quarter;
            Sweep _e38 = load_sweep(((fill.parameters + 1u) + (uint(_e33) * SWEEP_TEXELS)));
            int _e39 = quarter;
            ivec2 _e43 = turned(_e39, ivec2(1, 0));
            int _e44 = quarter;
            ivec2 _e48 = turned(_e44, ivec2(0, 1));
            ivec4 axes = ivec4(_e43, _e48);
            ivec2 _e50 = axes.xy;
            int column_2 = (( + _e50.x * probe.x + _e50.y * probe.y) - _e38.origin);
            ivec2 _e54 = axes.zw;
            int x_2 = (( + _e54.x * probe.x + _e54.y * probe.y) + _e38.rows.x);
            cone = 0;
            while(true) {
                int _e61 = cone;
                if ((_e61 < 4)) {
                } else {
                    break;
                }
                {
                    int _e64 = cone;
                    vec4 _e65 = cone_at(_e38, x_2, column_2, _e64);
                    vec3 _e71 = light2d_view.bounce.sky;
                    vec3 light_1 = (_e65.xyz + (_e65.w * _e71));
                    int _e74 = cone;
                    int _e77 = cone;
                    bool is_inner = ((_e74 == 1) || (_e77 == 2));
                    vec3 shares = (is_inner ? vec3(0.07379181, 0.07117625, 0.016802436) : vec3(0.05120819, 0.041363284, 0.02981297));
                    int _e95 = cone;
                    vec2 _e100 = transform(vec4(axes), vec2(shares.y, ((_e95 < 2) ? -(shares.z) : shares.z)));
                    vec3 _e101 = mean;
                    mean = (_e101 + (light_1 * shares.x));
                    vec3 _e105 = xs;
                    xs = (_e105 + (light_1 * _e100.x));
                    vec3 _e109 = ys;
                    ys = (_e109 + (light_1 * _e100.y));
                    int _e114 = cone;
                    cone = (_e114 + 1);
                }
            }
        }
    }
    vec3 _e116 = mean;
    vec3 _e117 = xs;
    vec3 _e118 = ys;
    uvec3 _e119 = pack_probe(_e116, _e117, _e118);
    uvec4 _e122 = texelFetch(light2d_input_words, probe, 0);
    _fs2p_location0 = uvec4(_e119, _e122.y);
    return;
}

