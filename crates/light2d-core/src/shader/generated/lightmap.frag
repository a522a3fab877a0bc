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
};
struct Total {
    vec3 diffuse;
    vec3 gloss;
    vec3 glow;
    vec3 red;
    vec3 green;
    vec3 blue;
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
const float TINY = 1e-30;
const float ENDLESS = 1e30;
const float SNAP_BIAS = 0.0009765625;
const uint OUT_OF_REACH = 0u;
const uint UMBRA = 1u;
const uint COLORED_UMBRA = 2u;
const uint UNSHADOWED = 3u;
const uint FIRST_GROUP = 4u;
const uint ALL_GROUPS = 536870908u;
const uint SHORT_LIST = 536870912u;
const uint INDEX_BITS = 7u;
const uint DATA_WIDTH = 2048u;
const uint LIGHT_ADDRESS = 268435455u;
const uint HAS_RECORD = 268435456u;
const uint CONE_CULLED = 536870912u;
const uint HAS_EXTRAS = 1073741824u;
const uint TWO_SLOPES = 0u;
const uint SMOOTH = 1u;
const uint INVERSE_SQUARE = 2u;
const uint FLAT = 3u;
const uint CURVE = 4u;
const uint TILE_SIDE = 8u;
const uint PATCHES_IN_A_ROW = 256u;
const uint MORE_BLOCKS = 2147483648u;
const uint FIRST_CONVERSION_BIT = 20u;
const uint USUAL = 83u;
const uint SWITCHED = 804979u;
const uint ANY_LEVEL = 15u;
const uint MIRRORED = 2147483648u;
const uint RESTORES_GLOW = 2147483648u;
const float SHIFT_STEPS = 16384.0;
const float SUBPIXELS = 256.0;
const uint WIDE_EDGES = 2147483648u;
const uint LISTED_EDGES = 1073741824u;
const uint EDGE_ADDRESS = 1073741823u;
const uint SECTORS = 16u;
const uint RINGS = 8u;
const uint MASKS = 24u;
const uint BLOCKER = 0u;
const uint RIM = 1u;
const uint ENCLOSURE = 2u;
const uint PANE = 3u;
const uint NEUTRAL = 1u;
const uint REINHARD = 2u;
const uint FILMIC = 3u;
const uint SHOW_NORMALS = 1u;
const uint SHOW_LIGHT = 2u;
const uint SHOW_COUNT = 3u;
const float SLOPE_MARGIN = 1e-6;
const float LEAST_SPREAD = 1e-9;
const float SLACK = 4.7683716e-7;
const float NEAREST_HIT = 1e-18;
const float LEAST_CLIMB = 1e-7;
const float STEEPEST = 2.0;
const uint COLOR_MAP = 0u;
const uint NORMAL_MAP = 1u;
const uint HEIGHT_MAP = 2u;
const uint SPECULAR_MAP = 3u;
const uint EMISSIVE_MAP = 4u;
const float COARSE_STEP = 16.0;
const float CELL_REACH = 0.5078125;
const float RADIUS_MARGIN = 1.001;
const float COSINE_MARGIN = 0.0001;
const float CORNER_REACH = 1.4156278;
const float CELL_SLACK = 4e-6;
const float SHORTEST = 1e-15;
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
const uint LIGHT_TEXELS = 4u;
const uint LIGHT_DETAIL_TEXELS = 2u;
const uint EXTRAS_TEXELS = 6u;
const uint SOURCE_TEXELS = 2u;
const uint SUN_TEXELS = 5u;
const uint MATERIAL_TEXELS = 10u;
const uint SHINE_TEXELS = 3u;
const uint PLACEMENT_TEXELS = 3u;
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

flat in uint _vs2fs_location0;
layout(location = 0) out uvec4 _fs2p_location0;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

LightDetail load_light_detail(uint address_1) {
    uvec4 _e1 = words(address_1);
    uvec4 _e4 = words((address_1 + 1u));
    return LightDetail(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.x), _e4.y);
}

PackedLight load_light(uint address_2) {
    uvec4 _e1 = words(address_2);
    uvec4 _e4 = words((address_2 + 1u));
    LightDetail _e17 = load_light_detail((address_2 + 2u));
    return PackedLight(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), uintBitsToFloat(_e4.w), _e17);
}

PackedExtras load_extras(uint address_3) {
    uvec4 _e1 = words(address_3);
    uvec4 _e4 = words((address_3 + 1u));
    uvec4 _e7 = words((address_3 + 2u));
    uvec4 _e10 = words((address_3 + 3u));
    uvec4 _e13 = words((address_3 + 4u));
    uvec4 _e16 = words((address_3 + 5u));
    return PackedExtras(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), _e4.w, _e7.xy, _e7.zw, uintBitsToFloat(_e10.xy), uintBitsToFloat(_e10.zw), _e13.xy, _e13.z, uintBitsToFloat(_e13.w), _e16.xy);
}

PackedShadow unpack_shadow(uvec4 texel0_) {
    return PackedShadow(texel0_.x, texel0_.y, uintBitsToFloat(texel0_.z), texel0_.w);
}

PackedShadow load_shadow(uint address_4) {
    uvec4 _e1 = words(address_4);
    PackedShadow _e2 = unpack_shadow(_e1);
    return _e2;
}

PackedSource load_source(uint address_5) {
    uvec4 _e1 = words(address_5);
    PackedShadow _e6 = load_shadow((address_5 + 1u));
    return PackedSource(uintBitsToFloat(_e1.xy), _e6);
}

SunGrid unpack_sun_grid(uvec4 texel0_1) {
    return SunGrid(uintBitsToFloat(texel0_1.xy), uintBitsToFloat(texel0_1.zw));
}

SunGrid load_sun_grid(uint address_6) {
    uvec4 _e1 = words(address_6);
    SunGrid _e2 = unpack_sun_grid(_e1);
    return _e2;
}

PackedSun load_sun(uint address_7) {
    uvec4 _e1 = words(address_7);
    uvec4 _e4 = words((address_7 + 1u));
    uvec4 _e7 = words((address_7 + 4u));
    PackedShadow _e17 = load_shadow((address_7 + 2u));
    SunGrid _e20 = load_sun_grid((address_7 + 3u));
    return PackedSun(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.xyz), _e4.w, _e17, _e20, uintBitsToFloat(_e7.xyz), uintBitsToFloat(_e7.w));
}

Entry unpack_entry(uvec4 texel0_2) {
    return Entry(uintBitsToFloat(texel0_2.xy), uintBitsToFloat(texel0_2.z), texel0_2.w);
}

Entry load_entry(uint address_8) {
    uvec4 _e1 = words(address_8);
    Entry _e2 = unpack_entry(_e1);
    return _e2;
}

PatchTask unpack_patch_task(uvec4 texel0_3) {
    return PatchTask(texel0_3.x, texel0_3.y, texel0_3.z, texel0_3.w);
}

Bin unpack_bin(uvec4 texel0_4) {
    return Bin(uintBitsToFloat(texel0_4.x), uintBitsToFloat(texel0_4.y), texel0_4.z, texel0_4.w);
}

Bin load_bin(uint address_9) {
    uvec4 _e1 = words(address_9);
    Bin _e2 = unpack_bin(_e1);
    return _e2;
}

PackedEdge load_edge(uint address_10) {
    uvec4 _e1 = words(address_10);
    uvec4 _e4 = words((address_10 + 1u));
    return PackedEdge(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.x), _e4.y, _e4.z, _e4.w);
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

vec3 unpack_color(uint word) {
    vec3 root = (vec3(((uvec3(word) >> uvec3(22u, 12u, 2u)) & uvec3(1023u))) / vec3(1023.0));
    return (root * root);
}

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

bool uses(uint feature_1) {
    bool _e1 = has(feature_1);
    uint _e4 = light2d_view.features;
    return (_e1 && ((_e4 & feature_1) != 0u));
}

vec2 point_at(uint address_11, uint index) {
    uvec4 _e5 = words((address_11 + (index / 2u)));
    vec4 pair = uintBitsToFloat(_e5);
    return (((index - 2u * (index / 2u)) == 1u) ? pair.zw : pair.xy);
}

vec4 light_color_at(uint address_12) {
    uint _e5 = light2d_view.list_row;
    uint row = ((address_12 / DATA_WIDTH) - _e5);
    vec4 _e12 = texelFetch(light2d_light_colors, ivec2(uvec2((address_12 - DATA_WIDTH * (address_12 / DATA_WIDTH)), row)), 0);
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

vec2 ground_of(vec2 place) {
    vec4 _e3 = light2d_view.to_ground;
    vec2 _e6 = light2d_view.cell_offset;
    float _e10 = light2d_view.pixels_per_cell;
    vec2 _e12 = transform(_e3, ((place - _e6) * _e10));
    return _e12;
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

bool is_listed(PackedShadow shadow_2) {
    return ((shadow_2.address & LISTED_EDGES) != 0u);
}

uvec2 counts(PackedShadow shadow_3) {
    return uvec2((shadow_3.dimensions & 65535u), (shadow_3.dimensions >> 16u));
}

uint edge_address(PackedShadow shadow_4, uint offset, uint index_1) {
    bool _e7 = has_wide_edges(shadow_4);
    return (((shadow_4.address & EDGE_ADDRESS) + offset) + (index_1 << uint(_e7)));
}

Surface new_surface(vec2 position) {
    vec3 flat_normal = vec3(0.0, 0.0, 1.0);
    vec3 _e12 = light2d_view.ambient;
    return Surface(position, 0.0, flat_normal, false, false, 1u, ALL_LAYERS, 0u, 0.0, _e12, 0.0, 32.0, FOR_MATTE, false);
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
    float share_6 = ((gap_1 > 0.0) ? min((max(((2.0 * small) - gap_1), 0.0) / (small + TINY)), 1.0) : 0.0);
    float path = (inside_2.entry.x + (share_6 * max((inside_2.thickness - inside_2.entry.x), 0.0)));
    float left_1 = (1.0 - (min(path, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left_1 * left_1) : 1.0));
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
    while(true) {
        uint _e41 = next;
        uint _e42 = group_end;
        if ((_e41 >= _e42)) {
            uint _e44 = mask_1;
            if ((_e44 == 0u)) {
                break;
            }
            uint _e48 = take_bit(mask_1);
            next = (edges.first + (_e48 * edges.group));
            uint _e52 = next;
            group_end = min((_e52 + edges.group), edges.end);
            uint _e57 = next;
            uint _e58 = group_end;
            if ((_e57 >= _e58)) {
                break;
            }
        }
        uint address_19 = next;
        uint _e61 = next;
        next = (_e61 + edges.stride);
        PackedEdge _e64 = load_edge(address_19);
        Ends _e65 = along_rays(rays_5, _e64);
        bool is_past = (max(_e65.along.x, _e65.along.y) < behind);
        bool _e72 = is_behind(rays_5, _e65);
        blocks = _e72;
        stretch_1 = vec2(NEAREST_HIT, rays_5.length_);
        bool _e79 = has(OCCLUDER_DETAIL);
        if (_e79) {
            local_3 = (edges.stride == 2u);
        } else {
            local_3 = false;
        }
        bool _e86 = local_3;
        if (_e86) {
            PackedEdge _e87 = load_edge(address_19);
            if ((is_past && (_e87.role != ENCLOSURE))) {
                break;
            }
            bool is_own = ((_e87.owner != 0u) && (_e87.owner == surface_3.owner));
            bool applies = (!(is_own) && ((_e87.layers & surface_3.shadow_layers) != 0u));
            vec2 _e109 = stretch_below(rays_5, (_e87.size - surface_3.height));
            stretch_1 = _e109;
            if ((applies && ((_e87.role == RIM) || (_e87.role == ENCLOSURE)))) {
                cross_rim(inside_3, _e87, _e65, rays_5.length_);
            } else {
                bool _e120 = has(GLASS);
                bool _e122 = blocks;
                if ((((_e120 && applies) && _e122) && (_e87.role >= PANE))) {
                    vec2 _e128 = stretch_1;
                    vec2 _e130 = hidden_span(rays_5, _e65, _e128, 0.0);
                    float _e132 = coverage_4.spread;
                    vec2 _e133 = disc_shares(_e130, _e132);
                    vec3 _e135 = unpack_color(_e87.role);
                    add_pane(glass_2, _e133, _e135);
                }
            }
            bool _e136 = blocks;
            blocks = (_e136 && (applies && (_e87.role == BLOCKER)));
        } else {
            if (is_past) {
                break;
            }
        }
        bool _e142 = blocks;
        if (_e142) {
            vec2 _e143 = stretch_1;
            vec2 _e145 = hidden_span(rays_5, _e65, _e143, 1.0);
            cover(coverage_4, _e145);
            Coverage _e146 = coverage_4;
            bool _e147 = is_settled(_e146);
            if (_e147) {
                break;
            }
        }
    }
    Coverage _e148 = coverage_4;
    float _e149 = uncovered(_e148);
    Inside _e150 = inside_3;
    float _e152 = light_left(_e150, rays_5.spread);
    Glass _e154 = glass_2;
    vec3 _e155 = passed(_e154);
    return ((_e149 * _e152) * _e155);
}

vec2 span_of(Rays rays_6, PackedShadow shadow_5, uint short_list) {
    float scale = (0.5 / max(rays_6.spread, LEAST_SPREAD));
    vec2 outwards_1 = vec2(-1.0, 1.0);
    uint _e16 = edge_address(shadow_5, MASKS, ((short_list - 128u * (short_list / 128u)) - 1u));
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

float past_short_list(Rays rays_7, PackedShadow shadow_6, uint short_list_1) {
    vec2 hull = vec2(0.0);
    uint rest = 0u;
    float open_1 = 1.0;
    vec2 gap = vec2(1.0, 0.0);
    vec2 _e3 = span_of(rays_7, shadow_6, short_list_1);
    hull = _e3;
    rest = ((short_list_1 - SHORT_LIST) >> INDEX_BITS);
    uint _e12 = rest;
    if ((_e12 != 0u)) {
        while(true) {
            uint _e19 = rest;
            vec2 _e20 = span_of(rays_7, shadow_6, _e19);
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

float pseudo_angle(vec2 offset_1) {
    float tilt = (offset_1.y / ((abs(offset_1.x) + abs(offset_1.y)) + TINY));
    return ((offset_1.x < 0.0) ? (3.0 - tilt) : (1.0 + tilt));
}

Lookup look_up_light(PackedShadow shadow_7, vec3 to_light_1, Surface surface_4) {
    Rays _e4 = rays_to_light(to_light_1, shadow_7.source, surface_4);
    return Lookup(shadow_7, _e4, NO_SQUARE, _e4.length_);
}

Lookup look_up_sun(PackedSun sun, Surface surface_5) {
    Rays _e6 = rays_to_sun(sun.toward, sun.slant, sun.shadow.source, surface_5);
    uint side = uint(uintBitsToFloat(sun.shadow.dimensions));
    vec2 place_1 = (vec2(-(_e6.offset.x), (_e6.offset.y + _e6.slack)) - sun.grid.corner);
    uvec2 square_1 = min(uvec2(clamp((place_1 * sun.grid.squares_per_unit), vec2(0.0), vec2(65535.0))), uvec2((side - 1u)));
    return Lookup(sun.shadow, _e6, ((square_1.y * side) + square_1.x), _e6.offset.y);
}

Bin bin_of(Lookup lookup) {
    float _e4 = pseudo_angle(-(lookup.rays.toward));
    uvec2 wedges = uvec2((vec2(_e4, 4.0) * uintBitsToFloat(lookup.shadow.dimensions)));
    bool _e17 = has(SUNS);
    uint index_5 = ((!(_e17) || (lookup.square == NO_SQUARE)) ? min(wedges.x, wedges.y) : lookup.square);
    Bin _e29 = load_bin(((lookup.shadow.address & EDGE_ADDRESS) + index_5));
    return _e29;
}

vec3 walk_shadow(Lookup lookup_1, uint cell_visibility, Surface surface_6) {
    float open_2 = 0.0;
    vec3 seen = vec3(0.0);
    Edges edges_1 = Edges(0u, 0u, 0u, 0u, 0u, false);
    bool is_dark = false;
    PackedShadow shadow_8 = lookup_1.shadow;
    bool _e8 = has(LIGHT_EXTRAS);
    bool may_miss = ((surface_6.shadow_layers != ALL_LAYERS) || _e8);
    open_2 = ((cell_visibility < UNSHADOWED) ? 0.0 : -1.0);
    if ((may_miss && ((surface_6.shadow_layers & shadow_8.layers) == 0u))) {
        open_2 = 1.0;
    } else {
        if ((cell_visibility >= SHORT_LIST)) {
            float _e26 = past_short_list(lookup_1.rays, shadow_8, cell_visibility);
            open_2 = _e26;
        }
    }
    float _e27 = open_2;
    seen = vec3(_e27);
    float _e30 = open_2;
    if ((_e30 < 0.0)) {
        bool _e35 = has_wide_edges(shadow_8);
        uint stride = (_e35 ? 2u : 1u);
        uint _e39 = edge_address(shadow_8, MASKS, 0u);
        uvec2 _e40 = counts(shadow_8);
        uvec2 lengths = (_e40 * stride);
        uint groups = (min(cell_visibility, ALL_GROUPS) / FIRST_GROUP);
        edges_1 = Edges(_e39, (_e39 + lengths.x), stride, groups, lengths.y, false);
        bool _e54 = is_listed(shadow_8);
        if (!(_e54)) {
            Bin _e56 = bin_of(lookup_1);
            is_dark = (lookup_1.depth > _e56.dark_from);
            uint _e62 = edge_address(shadow_8, _e56.first, 0u);
            bool _e63 = is_dark;
            bool must_walk = (!(_e63) && (lookup_1.depth > _e56.lit_until));
            edges_1 = Edges(_e62, (_e62 + (_e56.count * stride)), stride, uint(must_walk), (_e56.count * stride), true);
        }
        seen = vec3(0.0);
        bool _e78 = is_dark;
        if (!(_e78)) {
            Edges _e81 = edges_1;
            vec3 _e82 = visibility(lookup_1.rays, surface_6, _e81);
            seen = _e82;
        }
    }
    vec3 _e83 = seen;
    return _e83;
}

float two_slopes(float share_2, float half_radius) {
    float left_2 = (half_radius - share_2);
    return clamp((0.5 + (left_2 * (0.5 / ((left_2 > 0.0) ? half_radius : (1.0 - half_radius))))), 0.0, 1.0);
}

float bent_line(float x_1, float middle) {
    float left_3 = (middle * (1.0 - x_1));
    return (left_3 / (left_3 + (x_1 * (1.0 - middle))));
}

float ease(float t) {
    return ((t * t) * (3.0 - (2.0 * t)));
}

float along_curve(uvec2 curve, float share_3) {
    vec2 before = vec2(0.0);
    float rise = 0.0;
    uint index_2 = 0u;
    vec2 _e4 = point_at(curve.x, 0u);
    before = vec2(-1.0, _e4.y);
    while(true) {
        uint _e13 = index_2;
        if ((_e13 < curve.y)) {
        } else {
            break;
        }
        {
            uint _e17 = index_2;
            vec2 _e18 = point_at(curve.x, _e17);
            if ((share_3 < _e18.x)) {
                float _e23 = before.y;
                float _e26 = before.x;
                float _e30 = before.x;
                rise = ((_e18.y - _e23) * ((share_3 - _e26) / (_e18.x - _e30)));
                break;
            }
            before = _e18;
            uint _e35 = index_2;
            index_2 = (_e35 + 1u);
        }
    }
    float _e38 = before.y;
    float _e39 = rise;
    return (_e38 + _e39);
}

float fade(uint kind, uvec2 curve_1, float share_4, float half_radius_1) {
    float left = 1.0;
    if ((kind == TWO_SLOPES)) {
        float _e8 = two_slopes(share_4, half_radius_1);
        left = _e8;
    } else {
        if ((kind == SMOOTH)) {
            float _e11 = bent_line(share_4, half_radius_1);
            float _e12 = ease(_e11);
            left = _e12;
        } else {
            if ((kind == INVERSE_SQUARE)) {
                float _e17 = bent_line((share_4 * share_4), (half_radius_1 * half_radius_1));
                left = _e17;
            } else {
                if ((kind == CURVE)) {
                    float _e20 = along_curve(curve_1, share_4);
                    left = _e20;
                }
            }
        }
    }
    float _e21 = left;
    return _e21;
}

float spot_falloff(float cosine, float cos_outer, float sharpness) {
    float _e6 = ease(clamp(((cosine - cos_outer) * sharpness), 0.0, 1.0));
    return _e6;
}

vec3 mix_pair(uvec4 four, uint first_1, float share_5) {
    uvec2 pair_1 = ((first_1 == 0u) ? four.xy : ((first_1 == 1u) ? four.yz : four.zw));
    vec3 _e13 = unpack_color(pair_1.x);
    vec3 _e15 = unpack_color(pair_1.y);
    return mix(_e13, _e15, share_5);
}

vec3 level_at(uint address_13, uvec2 size_1, vec2 uv) {
    bool is_inside = (all(greaterThanEqual(uv, vec2(0.0))) && all(lessThanEqual(uv, vec2(1.0))));
    vec2 place_2 = (is_inside ? clamp(((uv * vec2(size_1)) - vec2(0.5)), vec2(0.0), (vec2(size_1) - vec2(1.0))) : vec2(0.0));
    uvec2 low = uvec2(place_2);
    vec2 share_7 = (place_2 - vec2(low));
    uvec2 rows = (uvec2((address_13 + (low.x / 3u))) + (uvec2(low.y, min((low.y + 1u), (size_1.y - 1u))) * ((size_1.x + 2u) / 3u)));
    uvec4 _e49 = words(rows.x);
    uint _e50 = low.x;
    vec3 _e54 = mix_pair(_e49, (_e50 - 3u * (_e50 / 3u)), share_7.x);
    uvec4 _e56 = words(rows.y);
    uint _e57 = low.x;
    vec3 _e61 = mix_pair(_e56, (_e57 - 3u * (_e57 / 3u)), share_7.x);
    return (mix(_e54, _e61, share_7.y) * float(is_inside));
}

vec3 cookie_at(PackedExtras extras, vec2 local_4) {
    vec3 color = vec3(0.0);
    vec2 uv_1 = ((local_4 * extras.cookie_scale) + extras.cookie_anchor);
    uvec2 size_2 = extras.cookie_size;
    vec3 _e8 = level_at(extras.cookie, size_2, uv_1);
    color = _e8;
    if ((extras.cookie_blend != 0.0)) {
        vec3 _e28 = level_at((extras.cookie + (((size_2.x + 2u) / 3u) * size_2.y)), max((size_2 / uvec2(2u)), uvec2(1u)), uv_1);
        vec3 _e29 = color;
        color = mix(_e29, _e28, extras.cookie_blend);
    }
    vec3 _e32 = color;
    return _e32;
}

Surface air_over(vec2 position_1) {
    Surface air = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false);
    Surface _e1 = new_surface(position_1);
    air = _e1;
    air.layers = ALL_LAYERS;
    air.receiver = FOR_AIR;
    Surface _e7 = air;
    return _e7;
}

bool is_air(Surface surface_7) {
    bool _e2 = has(GLOW);
    return (_e2 && (surface_7.receiver == FOR_AIR));
}

float facing(Surface surface_8, vec3 to_light_2) {
    vec3 normal = (surface_8.normal * (surface_8.has_normal ? (1.0 / (1.0 + surface_8.wrap)) : 0.0));
    float bias = (surface_8.has_normal ? (surface_8.wrap / (1.0 + surface_8.wrap)) : 1.0);
    bool is_below = ((surface_8.lid && !(surface_8.has_normal)) && (to_light_2.z <= 0.0));
    float squared_1 = (((to_light_2.x * to_light_2.x) + (to_light_2.y * to_light_2.y)) + ((to_light_2.z * to_light_2.z) + TINY));
    return (is_below ? 0.0 : max(0.0, ((dot(normal, to_light_2) * inversesqrt(squared_1)) + bias)));
}

float highlight(Surface surface_9, vec3 to_light_3) {
    float _e3 = inverse_sqrt(dot(to_light_3, to_light_3));
    vec3 between = ((to_light_3 * _e3) + vec3(0.0, 0.0, 1.0));
    float along = dot(surface_9.normal, between);
    float _e13 = inverse_sqrt(dot(between, between));
    return pow(clamp((along * _e13), TINY, 1.0), surface_9.shininess);
}

float cone(LightDetail detail, vec2 to_light_4) {
    float _e6 = inverse_sqrt(dot(to_light_4, to_light_4));
    float cosine_1 = (-(dot(to_light_4, detail.cone_axis)) * _e6);
    float _e10 = spot_falloff(cosine_1, detail.cos_outer, detail.cone_sharpness);
    return _e10;
}

float plain_strength(vec3 toward_2, float inverse_radius, float half_radius_2, float depth, Surface surface_10) {
    float squared = 0.0;
    squared = ((toward_2.x * toward_2.x) + (toward_2.y * toward_2.y));
    bool _e14 = has(3u);
    if (_e14) {
        float _e15 = squared;
        squared = (_e15 + (depth * depth));
    }
    float _e18 = squared;
    float _e21 = two_slopes((sqrt(_e18) * inverse_radius), half_radius_2);
    float _e22 = facing(surface_10, toward_2);
    return (_e21 * _e22);
}

Term plain_light(uint address_14, Surface surface_11) {
    Entry _e2 = load_entry(address_14);
    vec4 _e3 = light_color_at(address_14);
    vec3 toward_3 = (vec3(_e2.position, uintBitsToFloat(_e2.height_or_record)) - vec3(surface_11.position, surface_11.height));
    float _e16 = plain_strength(toward_3, _e2.inverse_reach, _e3.w, surface_11.depth, surface_11);
    return Term((_e3.xyz * _e16), toward_3);
}

Incoming point_light(uint address_15, Entry entry_1, uint cell_visibility_1, Surface surface_12) {
    float height = 0.0;
    float inverse_radius_1 = 0.0;
    vec4 color_1 = vec4(0.0);
    float strength = 1.0;
    float depth_1 = 0.0;
    bool local_5 = false;
    height = uintBitsToFloat(entry_1.height_or_record);
    inverse_radius_1 = entry_1.inverse_reach;
    depth_1 = surface_12.depth;
    bool _e15 = has(LIGHT_DETAIL);
    if (_e15) {
        uint _e18 = record_of(entry_1);
        local_5 = (_e18 != 0u);
    } else {
        local_5 = false;
    }
    bool _e22 = local_5;
    if (_e22) {
        uint _e23 = record_of(entry_1);
        PackedLight _e26 = load_light((_e23 & LIGHT_ADDRESS));
        height = _e26.height;
        inverse_radius_1 = _e26.inverse_radius;
        color_1 = vec4(_e26.color, _e26.half_radius);
        float _e36 = cone(_e26.detail, (entry_1.position - surface_12.position));
        strength = _e36;
        float _e37 = strength;
        strength = (((_e26.detail.layers & surface_12.layers) == 0u) ? 0.0 : _e37);
        float _e46 = depth_1;
        depth_1 = (_e46 - _e26.detail.depth);
    } else {
        vec4 _e50 = light_color_at(address_15);
        color_1 = _e50;
        strength = ((surface_12.layers == 0u) ? 0.0 : 1.0);
    }
    float _e58 = height;
    vec3 toward_4 = (vec3(entry_1.position, _e58) - vec3(surface_12.position, surface_12.height));
    float _e64 = strength;
    float _e65 = inverse_radius_1;
    float _e67 = color_1.w;
    float _e68 = depth_1;
    float _e69 = plain_strength(toward_4, _e65, _e67, _e68, surface_12);
    strength = (_e64 * _e69);
    float _e73 = strength;
    uint sources = uint(((cell_visibility_1 != UNSHADOWED) && (_e73 > 0.0)));
    vec4 _e78 = color_1;
    float _e80 = strength;
    return Incoming(Term((_e78.xyz * _e80), toward_4), vec3(0.0), address_15, sources, 0.0, cell_visibility_1, false, false);
}

Incoming sunlight(uint address_16, Surface surface_13) {
    float strength_1 = 0.0;
    PackedSun _e2 = load_sun(address_16);
    vec3 toward_5 = vec3((_e2.toward * _e2.slant.x), _e2.slant.y);
    float _e10 = facing(surface_13, toward_5);
    bool _e12 = is_air(surface_13);
    strength_1 = (_e12 ? _e2.glow : _e10);
    float _e15 = strength_1;
    strength_1 = (((_e2.layers & surface_13.layers) == 0u) ? 0.0 : _e15);
    bool _e24 = is_some(_e2.shadow);
    float _e25 = strength_1;
    uint sources_1 = uint((_e24 && (_e25 > 0.0)));
    float _e31 = strength_1;
    Term term_1 = Term((_e2.color * _e31), toward_5);
    return Incoming(term_1, _e2.shadow_color, address_16, sources_1, 0.0, ALL_GROUPS, true, (_e2.glow > 0.0));
}

float outside_polygon(uvec2 corners, vec2 point_1) {
    float nearest = ENDLESS;
    bool inside_4 = false;
    vec2 a_1 = vec2(0.0);
    uint index_3 = 0u;
    bool local_6 = false;
    vec2 _e10 = point_at(corners.x, (corners.y - 1u));
    a_1 = (_e10 - point_1);
    while(true) {
        uint _e15 = index_3;
        if ((_e15 < corners.y)) {
        } else {
            break;
        }
        {
            uint _e19 = index_3;
            vec2 _e20 = point_at(corners.x, _e19);
            vec2 b_1 = (_e20 - point_1);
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
            uint _e67 = index_3;
            index_3 = (_e67 + 1u);
        }
    }
    float _e69 = nearest;
    bool _e70 = inside_4;
    return (_e70 ? 0.0 : _e69);
}

float source_weight(vec2 to_source, float spacing) {
    return (1.0 / ((dot(to_source, to_source) + (spacing * spacing)) + 1e-20));
}

Incoming general_light(uint address_17, uint cell_visibility_2, Surface surface_14) {
    float planar = 0.0;
    vec3 strength_2 = vec3(0.0);
    PackedLight _e3 = load_light(address_17);
    PackedExtras _e6 = load_extras((address_17 + LIGHT_TEXELS));
    vec2 offset_2 = (surface_14.position - _e3.position);
    float _e13 = perp_dot(_e6.axis, offset_2);
    vec2 local_11 = vec2(dot(offset_2, _e6.axis), _e13);
    vec2 to_light_5 = ((_e6.axis * clamp(local_11.x, -(_e6.half_length), _e6.half_length)) - offset_2);
    vec3 toward_6 = vec3(to_light_5, (_e3.height - surface_14.height));
    planar = dot(to_light_5, to_light_5);
    if ((_e6.polygon.y != 0u)) {
        float _e34 = outside_polygon(_e6.polygon, local_11);
        planar = _e34;
    }
    float depth_2 = (_e3.detail.depth - surface_14.depth);
    float _e39 = planar;
    float share_8 = (sqrt((_e39 + (depth_2 * depth_2))) * _e3.inverse_radius);
    if (((share_8 < 1.0) && ((_e3.detail.layers & surface_14.layers) != 0u))) {
        float _e59 = fade(_e6.falloff, _e6.curve, share_8, _e3.half_radius);
        float _e61 = cone(_e3.detail, to_light_5);
        float _e63 = facing(surface_14, toward_6);
        bool _e65 = is_air(surface_14);
        strength_2 = vec3(((_e59 * _e61) * (_e65 ? _e6.glow : _e63)));
        if ((_e6.cookie_size.x != 0u)) {
            vec3 _e73 = strength_2;
            vec3 _e74 = cookie_at(_e6, local_11);
            strength_2 = (_e73 * _e74);
        }
    }
    uint chosen = ((_e6.sources.y == 1u) ? cell_visibility_2 : ALL_GROUPS);
    vec3 _e83 = strength_2;
    vec3 _e92 = strength_2;
    return Incoming(Term((_e3.color * _e83), toward_6), _e6.shadow_color, _e6.sources.x, ((any(notEqual(_e92, vec3(0.0))) && (chosen != UNSHADOWED)) ? _e6.sources.y : 0u), ((2.0 * _e6.half_length) / float(max(_e6.sources.y, 1u))), chosen, false, (_e6.glow > 0.0));
}

vec3 combine(vec3 sum, vec3 light) {
    bool _e5 = uses(BRIGHTEST);
    return (_e5 ? max(sum, light) : (sum + light));
}

void add_term(inout Total total, Term term, Surface surface_15) {
    bool local_7 = false;
    vec3 _e5 = total.diffuse;
    vec3 _e7 = combine(_e5, term.light);
    total.diffuse = _e7;
    uint _e10 = total.count;
    total.count = (_e10 + 1u);
    bool _e13 = has(SHINE);
    if (_e13) {
        local_7 = (surface_15.receiver == FOR_SHINY);
    } else {
        local_7 = false;
    }
    bool _e20 = local_7;
    if (_e20) {
        vec3 _e23 = total.gloss;
        float _e26 = highlight(surface_15, term.toward);
        vec3 _e28 = combine(_e23, (term.light * _e26));
        total.gloss = _e28;
    }
    if ((surface_15.receiver == FOR_LIGHTMAP)) {
        float _e36 = inverse_sqrt(dot(term.toward, term.toward));
        vec3 direction = (term.toward * _e36);
        vec3 _e39 = total.red;
        total.red = (_e39 + (direction * term.light.x));
        vec3 _e45 = total.green;
        total.green = (_e45 + (direction * term.light.y));
        vec3 _e51 = total.blue;
        total.blue = (_e51 + (direction * term.light.z));
        return;
    } else {
        return;
    }
}

uint add_blocks(inout Total total_1, PatchTask head, uvec2 within_1, Surface surface_16) {
    uint next_1 = 0u;
    PatchTask block = PatchTask(0u, 0u, 0u, 0u);
    uint mask_2 = 0u;
    next_1 = head.link;
    block = head;
    while(true) {
        uint _e8 = block.count;
        mask_2 = ((surface_16.layers == 0u) ? 0u : _e8);
        while(true) {
            uint _e15 = mask_2;
            if ((_e15 != 0u)) {
            } else {
                break;
            }
            {
                uint _e19 = block.address;
                uint _e22 = take_bit(mask_2);
                Term _e24 = plain_light(((_e19 & 2147483647u) + _e22), surface_16);
                add_term(total_1, _e24, surface_16);
            }
        }
        uint _e26 = block.address;
        if ((_e26 < MORE_BLOCKS)) {
            break;
        }
        uint _e29 = next_1;
        uvec4 _e30 = cell_words(_e29, within_1);
        PatchTask _e31 = unpack_patch_task(_e30);
        block = _e31;
        uint _e33 = next_1;
        next_1 = (_e33 + 1u);
    }
    uint _e35 = next_1;
    return _e35;
}

Incoming listed_light(uint address_18, uint cell_visibility_3, Surface surface_17) {
    Incoming incoming = Incoming(Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false);
    bool local_8 = false;
    Entry _e3 = load_entry(address_18);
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
        Incoming _e19 = general_light((_e16 & LIGHT_ADDRESS), cell_visibility_3, surface_17);
        incoming = _e19;
    } else {
        Incoming _e20 = point_light(address_18, _e3, cell_visibility_3, surface_17);
        incoming = _e20;
    }
    Incoming _e21 = incoming;
    return _e21;
}

vec4 see_source(Incoming incoming_1, Surface surface_18) {
    Lookup lookup_2 = Lookup(PackedShadow(0u, 0u, 0.0, 0u), Rays(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0), 0u, 0.0);
    float weight = 1.0;
    bool local_9 = false;
    vec3 to_source_1 = vec3(0.0);
    bool _e6 = has(SUNS);
    if (_e6) {
        local_9 = incoming_1.is_sun;
    } else {
        local_9 = false;
    }
    bool _e11 = local_9;
    if (_e11) {
        PackedSun _e13 = load_sun(incoming_1.source);
        Lookup _e14 = look_up_sun(_e13, surface_18);
        lookup_2 = _e14;
    } else {
        PackedSource _e16 = load_source(incoming_1.source);
        to_source_1 = incoming_1.term.toward;
        bool _e21 = has(LIGHT_EXTRAS);
        if (_e21) {
            float _e26 = to_source_1.z;
            to_source_1 = vec3((_e16.position - surface_18.position), _e26);
            vec3 _e28 = to_source_1;
            float _e31 = source_weight(_e28.xy, incoming_1.spacing);
            weight = _e31;
        }
        vec3 _e33 = to_source_1;
        Lookup _e34 = look_up_light(_e16.shadow, _e33, surface_18);
        lookup_2 = _e34;
    }
    Lookup _e35 = lookup_2;
    vec3 _e37 = walk_shadow(_e35, incoming_1.cell_visibility, surface_18);
    float _e40 = weight;
    return (vec4(_e37, 1.0) * _e40);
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

void add_shadowed(inout Total total_2, PatchTask head_1, uint first_patch, uvec2 within_2, Surface surface_19) {
    Cursor cursor_1 = Cursor(uvec4(0u), 0u, 0u, 0u);
    uint suns_begun = 0u;
    Incoming incoming_2 = Incoming(Term(vec3(0.0), vec3(0.0)), vec3(0.0), 0u, 0u, 0.0, 0u, false, false);
    vec4 seen_1 = vec4(0.0);
    bool for_air = false;
    Surface receiver = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false);
    vec3 light_1 = vec3(0.0);
    bool _e6 = has(265u);
    uint least = (((surface_19.shadow_layers == ALL_LAYERS) ? COLORED_UMBRA : UMBRA) << 2u);
    uint end = (head_1.address & 2147483647u);
    uint texel = (((first_patch * TILE_SIDE) + within_2.x) + (within_2.y << 29u));
    cursor_1 = Cursor(uvec4(0u), (end - (2u * head_1.classified)), end, texel);
    while(true) {
        while(true) {
            bool _e42 = has(SHADOWS);
            uint _e45 = cursor_1.codes.x;
            uint _e49 = cursor_1.address;
            uint _e51 = cursor_1.end;
            if (((_e42 && (_e45 < least)) && (_e49 < _e51))) {
            } else {
                break;
            }
            {
                fetch_codes(cursor_1);
            }
        }
        bool _e55 = has(SHADOWS);
        uint _e60 = cursor_1.codes.x;
        uint _e64 = cursor_1.address;
        uint _e66 = cursor_1.end;
        if ((((_e6 && !(_e55)) && (_e60 < least)) && (_e64 < _e66))) {
            fetch_codes(cursor_1);
            continue;
        }
        uint _e71 = cursor_1.codes.x;
        if ((_e71 < least)) {
            bool _e74 = has(SUNS);
            uint _e76 = suns_begun;
            uint _e79 = light2d_view.sun_count;
            if ((!(_e74) || (_e76 >= _e79))) {
                break;
            }
            cursor_1.codes.x = least;
            uint _e85 = suns_begun;
            suns_begun = (_e85 + 1u);
        }
        receiver = surface_19;
        bool _e89 = has(GLOW);
        bool _e90 = for_air;
        if ((_e89 && _e90)) {
            Surface _e93 = air_over(surface_19.position);
            receiver = _e93;
        }
        bool _e95 = has(LIGHT_EXTRAS);
        uint _e98 = incoming_2.source_count;
        if ((!(_e95) || (_e98 == 0u))) {
            bool _e103 = has(SUNS);
            uint _e105 = suns_begun;
            if ((_e103 && (!(_e6) || (_e105 != 0u)))) {
                uint _e112 = light2d_view.suns;
                uint _e113 = suns_begun;
                Surface _e119 = receiver;
                Incoming _e120 = sunlight((_e112 + ((_e113 - 1u) * SUN_TEXELS)), _e119);
                incoming_2 = _e120;
            } else {
                uint code = cursor_1.codes.x;
                uint _e125 = cursor_1.address;
                Surface _e135 = receiver;
                Incoming _e136 = listed_light(((_e125 - 8u) + (2u * (code & 3u))), (code >> 2u), _e135);
                incoming_2 = _e136;
            }
            seen_1 = vec4(0.0);
        }
        vec3 _e140 = incoming_2.term.light;
        light_1 = _e140;
        bool _e143 = has(SHADOWS);
        uint _e145 = incoming_2.source_count;
        if ((_e143 && (_e145 != 0u))) {
            Incoming _e149 = incoming_2;
            Surface _e150 = receiver;
            vec4 _e151 = see_source(_e149, _e150);
            bool _e153 = has(LIGHT_EXTRAS);
            if (_e153) {
                vec4 _e154 = seen_1;
                seen_1 = (_e154 + _e151);
                uint _e157 = incoming_2.source;
                incoming_2.source = (_e157 + SOURCE_TEXELS);
                uint _e162 = incoming_2.source_count;
                incoming_2.source_count = (_e162 - 1u);
                vec3 _e164 = light_1;
                vec3 _e166 = incoming_2.shadow_color;
                vec4 _e169 = seen_1;
                float _e172 = seen_1.w;
                light_1 = (_e164 * mix(_e166, vec3(1.0), (_e169.xyz / vec3(_e172))));
            } else {
                vec3 _e177 = light_1;
                light_1 = (_e177 * _e151.xyz);
            }
        }
        uint _e181 = incoming_2.source_count;
        bool _e183 = has(SHADOWS);
        bool _e185 = has(LIGHT_EXTRAS);
        incoming_2.source_count = (_e181 * uint((_e183 && _e185)));
        uint _e190 = incoming_2.source_count;
        if ((_e190 == 0u)) {
            bool _e194 = has(GLOW);
            bool _e195 = for_air;
            if ((_e194 && _e195)) {
                vec3 _e199 = total_2.glow;
                vec3 _e200 = light_1;
                vec3 _e201 = combine(_e199, _e200);
                total_2.glow = _e201;
            } else {
                vec3 _e202 = light_1;
                vec3 _e205 = incoming_2.term.toward;
                add_term(total_2, Term(_e202, _e205), surface_19);
            }
            bool _e208 = has(GLOW);
            bool _e212 = incoming_2.glows;
            bool _e214 = for_air;
            for_air = (((_e208 && surface_19.in_glow) && _e212) && !(_e214));
            bool _e217 = for_air;
            if (!(_e217)) {
                uvec4 _e221 = cursor_1.codes;
                cursor_1.codes = uvec4(_e221.yzw, 0u);
            }
        }
    }
    return;
}

bool is_cut_short() {
    uint bits_1 = 1u;
    uint index_4 = 0u;
    uint _e3 = light2d_view.revision;
    uint wanted_1 = (2u | (_e3 & 1u));
    while(true) {
        uint _e11 = index_4;
        if ((_e11 < wanted_1)) {
        } else {
            break;
        }
        {
            uint _e13 = bits_1;
            bits_1 = (_e13 << 1u);
            uint _e17 = index_4;
            index_4 = (_e17 + 1u);
        }
    }
    uint _e19 = bits_1;
    return (_e19 == 2u);
}

Total total_light(Surface surface_20) {
    Total total_3 = Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0u);
    bool local_10 = false;
    bool _e7 = has(GLOW);
    if (((surface_20.layers != 0u) || (_e7 && surface_20.in_glow))) {
        uvec2 _e12 = cell_at(surface_20.position);
        uvec2 _e14 = uvec2(8u);
        uvec2 within_3 = (_e12 - _e14 * (_e12 / _e14));
        uint _e21 = light2d_view.tile_columns;
        uint tile = (((_e12.y / TILE_SIDE) * _e21) + (_e12.x / TILE_SIDE));
        uvec4 _e27 = cell_words(tile, within_3);
        PatchTask _e28 = unpack_patch_task(_e27);
        uint _e29 = add_blocks(total_3, _e28, within_3, surface_20);
        bool _e31 = has(131337u);
        if (_e31) {
            add_shadowed(total_3, _e28, _e29, within_3, surface_20);
        }
    }
    bool _e33 = has(264u);
    if (_e33) {
        bool _e36 = is_cut_short();
        local_10 = _e36;
    } else {
        local_10 = false;
    }
    bool _e38 = local_10;
    if (_e38) {
        total_3.diffuse = vec3(1000.0, -1000.0, 1000.0);
    }
    Total _e44 = total_3;
    return _e44;
}

uint pack_three(vec3 values, float per_step) {
    uvec3 steps = uvec3(ivec3(floor(((values * per_step) + vec3(0.5)))));
    uvec3 fields = ((steps & uvec3(1023u)) << uvec3(22u, 12u, 2u));
    return ((fields.x | fields.y) | fields.z);
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    Surface surface = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u, false);
    vec2 _e5 = light2d_view.lightmap_corner;
    float _e9 = light2d_view.texels_per_cell;
    vec2 _e12 = ground_of(((fill.position.xy + _e5) / vec2(_e9)));
    Surface _e13 = new_surface(_e12);
    surface = _e13;
    surface.receiver = FOR_LIGHTMAP;
    Surface _e17 = surface;
    Total _e18 = total_light(_e17);
    vec3 peaks = max(max(abs(_e18.red), abs(_e18.green)), max(abs(_e18.blue), abs(_e18.diffuse)));
    float peak = max(max(peaks.x, peaks.y), max(peaks.z, 1e-20));
    uint exponent = ((floatBitsToUint((peak * 1.002)) >> 23u) - 8u);
    float per_step_1 = uintBitsToFloat(((254u - exponent) << 23u));
    uint _e50 = pack_three(_e18.red, per_step_1);
    uint _e52 = pack_three(_e18.green, per_step_1);
    uint _e54 = pack_three(_e18.blue, per_step_1);
    uint _e56 = pack_three(_e18.diffuse, per_step_1);
    uvec4 fields_1 = uvec4(_e50, _e52, _e54, _e56);
    _fs2p_location0 = (fields_1 | ((uvec4((exponent - 22u)) >> uvec4(0u, 2u, 4u, 6u)) & uvec4(3u)));
    return;
}

