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
struct SkyNode {
    vec4 points;
    uint kind;
    uint next;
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

uniform highp sampler2D light2d_second_input;

flat in ivec4 _vs2fs_location0;
flat in ivec4 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

SkyNode load_sky_node(uint address_1) {
    uvec4 _e1 = words(address_1);
    uvec4 _e4 = words((address_1 + 1u));
    return SkyNode(uintBitsToFloat(_e1.xyzw), _e4.x, _e4.y);
}

float perp_dot(vec2 a, vec2 b) {
    return ((a.x * b.y) - (a.y * b.x));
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

bool sweep_holds(Sweep sweep_1, int x_1, int column_1) {
    return (((x_1 >= sweep_1.rows.x) && (x_1 < sweep_1.rows.y)) && (column_1 < sweep_1.other_count));
}

int rays_at(int level) {
    return ((2 << uint(level)) + 1);
}

float fade_over(float distance_) {
    float _e4 = light2d_view.bounce.inverse_reach;
    return exp2(((distance_ * _e4) * -1.442695));
}

vec4 join(vec4 near, float fade, vec4 far) {
    return vec4((near.xyz + (far.xyz * (near.w * fade))), (near.w * far.w));
}

bool meets_box(vec4 corners, vec2 per_unit) {
    vec4 shares = (corners * per_unit.xyxy);
    vec2 enter = min(shares.xy, shares.zw);
    vec2 leave_1 = max(shares.xy, shares.zw);
    return (max(max(enter.x, enter.y), 0.0) <= min(leave_1.x, leave_1.y));
}

float sky_through(ivec2 probe, vec2 way) {
    float leave = 1000000000.0;
    uint address_2 = 0u;
    bool is_open = true;
    vec2 per_unit_1 = (vec2(1.0) / way);
    uint _e11 = light2d_view.bounce.sky_tree.x;
    address_2 = _e11;
    while(true) {
        bool _e15 = is_open;
        uint _e16 = address_2;
        uint _e21 = light2d_view.bounce.sky_tree.y;
        if ((_e15 && (_e16 < _e21))) {
        } else {
            break;
        }
        {
            uint _e24 = address_2;
            SkyNode _e25 = load_sky_node(_e24);
            vec4 points = (_e25.points - vec2(probe).xyxy);
            uint _e30 = address_2;
            address_2 = (_e30 + SKY_NODE_TEXELS);
            if ((_e25.kind < SKY_EDGE)) {
                bool _e36 = meets_box(points, per_unit_1);
                is_open = (!(_e36) || (_e25.kind == SKY_GROUP));
                uint _e43 = address_2;
                address_2 = (_e36 ? _e43 : _e25.next);
            } else {
                float _e46 = perp_dot(way, points.xy);
                float _e48 = perp_dot(way, points.zw);
                vec2 sides = vec2(_e46, _e48);
                vec2 slack = (vec2(0.0009765625) + (1e-6 * (abs(points.xz) + abs(points.yw))));
                float _e62 = perp_dot(points.xy, points.zw);
                float distance_1 = (_e62 / ((sides.y - sides.x) + TINY));
                bool meets = ((any(lessThanEqual(sides, slack)) && any(greaterThanEqual(sides, -(slack)))) && (distance_1 >= 0.0));
                is_open = (!(meets) || ((sides.x < sides.y) && ((_e25.kind & SKY_TWO_SIDED) == 0u)));
                float _e89 = leave;
                float _e90 = leave;
                leave = ((meets && ((_e25.kind & SKY_MURKY) != 0u)) ? min(_e90, distance_1) : _e89);
            }
        }
    }
    uvec4 _e101 = texelFetch(light2d_input_words, probe, 0);
    float _e105 = leave;
    float _e106 = leave;
    bool _e113 = is_open;
    return (_e113 ? exp((-(uintBitsToFloat(_e101.z)) * ((_e106 == 1000000000.0) ? 0.0 : _e105))) : 0.0);
}

vec4 halves(Sweep sweep_2, int x_2, int column_2, int cone, vec2 weights) {
    int y = ((column_2 << uint((sweep_2.level + 2))) + (2 * cone));
    vec4 _e16 = texelFetch(light2d_second_input, ivec2(x_2, y), 0);
    vec4 _e24 = texelFetch(light2d_second_input, ivec2(x_2, (y + 1)), 0);
    return ((_e16 * weights.x) + (_e24 * weights.y));
}

vec4 carried(Sweep sweep_3, ivec2 place, int cone_1, int ray, vec2 weights_1, float fade_1) {
    vec4 far_1 = vec4(0.0, 0.0, 0.0, -1.0);
    int _e10 = rays_at(sweep_3.level);
    vec4 near_1 = texelFetch(light2d_first_input, ivec2(place.x, ((place.y * _e10) + ray)), 0);
    int x_3 = ((place.x + ray) - (1 << uint(sweep_3.level)));
    int column_3 = ((((place.y + sweep_3.first) + 1) >> 1u) - sweep_3.other_first);
    bool _e38 = sweep_holds(sweep_3, x_3, column_3);
    if (_e38) {
        vec4 _e39 = halves(sweep_3, x_3, column_3, cone_1, weights_1);
        far_1 = _e39;
    }
    vec4 _e47 = far_1;
    vec4 _e48 = join(vec4((near_1.xyz * (weights_1.x + weights_1.y)), near_1.w), fade_1, _e47);
    return _e48;
}

vec4 followed(Sweep sweep_4, ivec2 start, int ray_1, float fade_2) {
    vec4 joined = vec4(0.0, 0.0, 0.0, -1.0);
    ivec2 place_1 = ivec2(0);
    float left = -1.0;
    place_1 = start;
    while(true) {
        int _e14 = place_1.x;
        int _e16 = place_1.y;
        bool _e17 = sweep_holds(sweep_4, _e14, _e16);
        float _e19 = joined.w;
        float _e20 = left;
        if ((_e17 && ((_e19 * _e20) > FAINT))) {
        } else {
            break;
        }
        {
            vec4 _e25 = joined;
            float _e26 = left;
            int _e29 = place_1.x;
            int _e31 = place_1.y;
            int _e33 = rays_at(sweep_4.level);
            vec4 _e38 = texelFetch(light2d_first_input, ivec2(_e29, ((_e31 * _e33) + ray_1)), 0);
            vec4 _e39 = join(_e25, _e26, _e38);
            joined = _e39;
            ivec2 _e40 = place_1;
            place_1 = (_e40 + ivec2((ray_1 - (1 << uint(sweep_4.level))), 1));
            float _e49 = left;
            left = (_e49 * fade_2);
        }
    }
    vec4 _e51 = joined;
    float _e56 = joined.w;
    return vec4((0.5 * _e51.xyz), _e56);
}

void main() {
    Part part = Part(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    vec4 light = vec4(0.0);
    vec4 one = vec4(0.0);
    vec4 other = vec4(0.0);
    Sweep _e1 = sweep_of(part);
    int run = (1 << uint(_e1.level));
    ivec2 texel = ivec2(part.position.xy);
    ivec2 place_2 = ivec2(texel.x, (texel.y >> uint((_e1.level + 1))));
    int cone_2 = (texel.y & ((2 * run) - 1));
    float step_ = (1.0 / float(run));
    float slope = (((float(cone_2) + 0.5) * step_) - 1.0);
    float cosine = inversesqrt((1.0 + (slope * slope)));
    vec2 widths = (vec2(0.5) + (vec2(0.25, -0.25) * (((slope * step_) * cosine) * cosine)));
    int column_4 = (place_2.y + _e1.first);
    int _e53 = light2d_view.bounce.top_level;
    bool is_top = (_e1.level == _e53);
    if ((!(is_top) && ((column_4 & 1) == 0))) {
        vec4 _e67 = halves(_e1, place_2.x, ((column_4 >> 1u) - _e1.other_first), cone_2, widths);
        light = _e67;
    } else {
        float _e71 = fade_over((1.0 / (step_ * cosine)));
        if (is_top) {
            vec4 _e74 = followed(_e1, place_2, cone_2, _e71);
            one = _e74;
            vec4 _e77 = followed(_e1, place_2, (cone_2 + 1), _e71);
            other = _e77;
        } else {
            vec4 _e82 = carried(_e1, place_2, cone_2, cone_2, (widths * vec2(0.75, 0.25)), _e71);
            one = _e82;
            vec4 _e89 = carried(_e1, place_2, cone_2, (cone_2 + 1), (widths * vec2(0.25, 0.75)), _e71);
            other = _e89;
        }
        vec4 _e90 = one;
        vec4 _e92 = other;
        float _e96 = one.w;
        float _e100 = other.w;
        light = vec4((_e90.xyz + _e92.xyz), (max(_e96, 0.0) + max(_e100, 0.0)));
        float _e106 = one.w;
        float _e111 = other.w;
        float escapes = (0.5 * (float((_e106 < 0.0)) + float((_e111 < 0.0))));
        uint _e124 = light2d_view.bounce.sky_tree.y;
        if (((escapes != 0.0) && (_e124 != 0u))) {
            ivec2 _e137 = turned(_e1.quarter, ivec2((2 * run), ((2 * (cone_2 - run)) + 1)));
            vec2 way_1 = normalize(vec2(_e137));
            float _e141 = light.w;
            ivec2 _e144 = sweep_probe(_e1, (column_4 * run), place_2.x);
            float _e145 = sky_through(_e144, way_1);
            light.w = (_e141 + (escapes * _e145));
        }
    }
    vec4 _e148 = light;
    _fs2p_location0 = _e148;
    return;
}

