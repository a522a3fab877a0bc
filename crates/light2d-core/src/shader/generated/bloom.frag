// Generated from light2d's WGSL. Do not edit.

precision highp float;
precision highp int;

struct BloomStep {
    uvec2 size;
    uint doubles;
    float threshold;
    float weight;
    float own_weight;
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

uniform highp sampler2D light2d_first_input;

uniform highp sampler2D light2d_second_input;

flat in uint _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

BloomStep load_bloom_step(uint address_1) {
    uvec4 _e1 = words(address_1);
    uvec4 _e4 = words((address_1 + 1u));
    return BloomStep(_e1.xy, _e1.z, uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.x), uintBitsToFloat(_e4.y));
}

vec4 weights_for(BloomStep task, uint place) {
    vec4 of_odd = vec4(0.0703125, 0.6119792, 0.31510416, 0.0026041667);
    return ((task.doubles == 0u) ? vec4(0.125, 0.375, 0.375, 0.125) : (((place - 2u * (place / 2u)) == 0u) ? of_odd.wzyx : of_odd));
}

vec3 excess(vec3 sum, float threshold) {
    vec3 rgb_1 = min(sum, vec3(65504.0));
    float peak = max(rgb_1.x, max(rgb_1.y, rgb_1.z));
    return (rgb_1 * (max((peak - threshold), 0.0) / (peak + TINY)));
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    vec4 down = vec4(0.0);
    vec3 rgb = vec3(0.0);
    int row = 0;
    BloomStep _e2 = load_bloom_step(fill.parameters);
    uvec2 texel = uvec2(fill.position.xy);
    ivec2 first = ((_e2.doubles == 0u) ? ((2 * ivec2(texel)) - ivec2(1)) : (ivec2(((texel + uvec2(1u)) / uvec2(2u))) - ivec2(2)));
    vec4 _e27 = weights_for(_e2, texel.x);
    vec4 _e29 = weights_for(_e2, texel.y);
    down = _e29;
    ivec4 columns = min(max((ivec4(first.x) + ivec4(0, 1, 2, 3)), ivec4(0)), ivec4((int(_e2.size.x) - 1)));
    while(true) {
        int _e51 = row;
        if ((_e51 < 4)) {
        } else {
            break;
        }
        {
            int _e55 = row;
            int y = min(max((first.y + _e55), 0), (int(_e2.size.y) - 1));
            vec4 _e68 = texelFetch(light2d_first_input, ivec2(columns.x, y), 0);
            vec3 _e71 = excess(_e68.xyz, _e2.threshold);
            vec4 _e76 = texelFetch(light2d_first_input, ivec2(columns.y, y), 0);
            vec3 _e79 = excess(_e76.xyz, _e2.threshold);
            vec4 _e84 = texelFetch(light2d_first_input, ivec2(columns.z, y), 0);
            vec3 _e87 = excess(_e84.xyz, _e2.threshold);
            vec4 _e92 = texelFetch(light2d_first_input, ivec2(columns.w, y), 0);
            vec3 _e95 = excess(_e92.xyz, _e2.threshold);
            mat4x3 four = mat4x3(_e71, _e79, _e87, _e95);
            vec3 _e97 = rgb;
            float _e100 = down.x;
            rgb = (_e97 + ((four * _e27) * _e100));
            vec4 _e103 = down;
            down = _e103.yzwx;
            int _e106 = row;
            row = (_e106 + 1);
        }
    }
    vec3 _e108 = rgb;
    rgb = (_e108 * _e2.weight);
    if ((_e2.own_weight != 0.0)) {
        vec3 _e114 = rgb;
        vec4 _e117 = texelFetch(light2d_second_input, ivec2(texel), 0);
        rgb = (_e114 + (_e117.xyz * _e2.own_weight));
    }
    vec3 _e122 = rgb;
    _fs2p_location0 = vec4(_e122, 1.0);
    return;
}

