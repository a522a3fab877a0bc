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

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp sampler2D light2d_first_input;

flat in ivec4 _vs2fs_location0;
flat in ivec4 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

Sweep sweep_of(Part part_1) {
    return Sweep(vec4(0.0), part_1.own.x, part_1.own.y, part_1.own.zw, part_1.other.x, part_1.other.y, part_1.other.z, part_1.other.w);
}

bool sweep_holds(Sweep sweep, int x, int column) {
    return (((x >= sweep.rows.x) && (x < sweep.rows.y)) && (column < sweep.other_count));
}

int rays_at(int level) {
    return ((2 << uint(level)) + 1);
}

ivec2 column_and_ray(int level_1, float y) {
    int _e2 = rays_at(level_1);
    int column_2 = int((y / float(_e2)));
    int _e7 = rays_at(level_1);
    return ivec2(column_2, (int(y) - (column_2 * _e7)));
}

float fade_over(float distance_) {
    float _e4 = light2d_view.bounce.inverse_reach;
    return exp2(((distance_ * _e4) * -1.442695));
}

vec4 join(vec4 near, float fade, vec4 far) {
    return vec4((near.xyz + (far.xyz * (near.w * fade))), (near.w * far.w));
}

vec4 path(Sweep sweep_1, int x_1, int column_1, ivec2 rays, float fade_1) {
    vec4 joined = vec4(0.0);
    int _e8 = rays_at((sweep_1.level - 1));
    int y_1 = (column_1 * _e8);
    vec4 _e15 = texelFetch(light2d_first_input, ivec2(x_1, (y_1 + rays.x)), 0);
    joined = _e15;
    int middle = ((x_1 + rays.x) - (1 << uint((sweep_1.level - 1))));
    bool _e28 = sweep_holds(sweep_1, middle, (column_1 + 1));
    if (_e28) {
        vec4 _e29 = joined;
        int _e34 = rays_at((sweep_1.level - 1));
        vec4 _e40 = texelFetch(light2d_first_input, ivec2(middle, ((y_1 + _e34) + rays.y)), 0);
        vec4 _e41 = join(_e29, fade_1, _e40);
        joined = _e41;
    }
    vec4 _e42 = joined;
    return _e42;
}

void main() {
    Part part = Part(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    Sweep _e1 = sweep_of(part);
    ivec2 _e5 = column_and_ray(_e1.level, part.position.y);
    int run = (1 << uint(_e1.level));
    float _e17 = fade_over((0.5 * length(vec2(ivec2(run, (_e5.y - run))))));
    int column_3 = ((2 * (_e5.x + _e1.first)) - _e1.other_first);
    ivec2 rays_1 = (ivec2(_e5.y, (_e5.y + 1)) >> uvec2(1u));
    int x_2 = int(part.position.x);
    vec4 _e36 = path(_e1, x_2, column_3, rays_1, _e17);
    vec4 _e38 = path(_e1, x_2, column_3, rays_1.yx, _e17);
    _fs2p_location0 = (0.5 * (_e36 + _e38));
    return;
}

