// Generated from light2d's WGSL. Do not edit.

precision highp float;
precision highp int;

struct Look {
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
    uint output_steps;
    uint list_row;
    uint tile_columns;
    uint suns;
    uint sun_count;
    vec2 center;
    uint revision;
    uint features;
    Look look;
    vec4 closed_cells;
    vec4 lightmap;
    float texels_per_cell;
    float pixels_per_cell;
    uint patches;
    uint tile_count;
    uint materials;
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
};
struct Coverage {
    float spread;
    bool sampled;
    vec2 window;
    bool has_islands;
    vec2 first_island;
    vec2 second_island;
    bool spilled;
    uvec4 mask;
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
struct Inside {
    float dark;
    float soaking;
    vec2 entry;
};
struct Term {
    vec3 light;
    vec3 toward;
};
struct Total {
    vec3 diffuse;
    vec3 gloss;
    vec3 red;
    vec3 green;
    vec3 blue;
    uint count;
};
const uint FEATURES = 4294967295u;
const uint LIGHT_DETAIL = 1u;
const uint MATERIAL_DETAIL = 2u;
const uint MIPMAPS = 4u;
const uint SHADOWS = 8u;
const uint OCCLUDER_DETAIL = 16u;
const uint FAR_LIGHTS = 32u;
const uint HOST_TEXTURES = 64u;
const uint HEIGHT_MAPS = 128u;
const uint LIGHT_STYLE = 256u;
const uint SHINE = 512u;
const uint GLASS = 1024u;
const uint BRIGHTEST = 2048u;
const uint LOOK = 4096u;
const uint LIGHTMAP = 8192u;
const uint REGIONS = 16384u;
const uint TINTS = 32768u;
const uint SWITCHES = 65536u;
const uint DATA_WIDTH = 2048u;
const float TINY = 1e-30;
const float ENDLESS = 1e30;
const uint TILE_SIDE = 8u;
const uint PATCHES_IN_A_ROW = 256u;
const uint BLOCK_SIZE = 32u;
const uint MORE_BLOCKS = 2147483648u;
const uint HAS_RECORD = 2147483648u;
const uint TWO_SLOPES = 0u;
const uint SMOOTH = 1u;
const uint INVERSE_SQUARE = 2u;
const uint FLAT = 3u;
const uint CURVE = 4u;
const uint MATTE = 0u;
const uint SHINY = 1u;
const uint AIR = 2u;
const uint FIELD = 3u;
const vec2 NO_SPAN = vec2(1e30);
const float SPILLED = -1.0;
const float SLOPE_MARGIN = 1e-6;
const float LEAST_SPREAD = 1e-9;
const float SLACK = 4.7683716e-7;
const float NEAREST_HIT = 1e-18;
const uint BLOCKER = 0u;
const uint RIM = 1u;
const uint ENCLOSURE = 2u;
const uint PANE = 3u;
const uint NAMED = 536870912u;
const uint NAME_BITS = 7u;
const uint WIDE_EDGES = 2147483648u;
const uint LISTED_EDGES = 1073741824u;
const uint EDGE_ADDRESS = 1073741823u;
const uint SECTORS = 16u;
const uint RINGS = 8u;
const uint MASKS = 24u;
const uint UNLIT = 0u;
const uint DARK = 1u;
const uint DIMMED = 2u;
const uint LIT_UP = 3u;
const uint FIRST_GROUP = 4u;
const uint UNKNOWN = 536870908u;
const uint LIGHT_ADDRESS = 268435455u;
const uint CONE_CULLED = 536870912u;
const uint STYLED = 1073741824u;
const uint SUN_TEXELS = 5u;
const uint CLAMP = 1u;
const uint ENCODE = 2u;
const uint DECODE = 4u;
const uint DITHER = 8u;
const float SNAP_BIAS = 0.0009765625;
const uint NEUTRAL = 1u;
const uint REINHARD = 2u;
const uint FILMIC = 3u;
const uint SHOW_NORMALS = 1u;
const uint SHOW_LIGHT = 2u;
const uint SHOW_COUNT = 3u;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp usampler2D light2d_data;

uniform highp sampler2D light2d_tones;

uniform highp usampler2D light2d_cells;

layout(location = 0) out uvec4 _fs2p_location0;

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

bool uses(uint feature_1) {
    bool local = false;
    bool _e1 = has(feature_1);
    if (_e1) {
        uint _e6 = light2d_view.features;
        local = ((_e6 & feature_1) != 0u);
    } else {
        local = false;
    }
    bool _e11 = local;
    return _e11;
}

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

vec4 floats(uint address_1) {
    uvec4 _e1 = words(address_1);
    return uintBitsToFloat(_e1);
}

vec2 point_at(uint address_2, uint index) {
    vec4 _e5 = floats((address_2 + (index / 2u)));
    return (((index - 2u * (index / 2u)) == 1u) ? _e5.zw : _e5.xy);
}

float inverse_sqrt(float square) {
    return inversesqrt((square + TINY));
}

float perp_dot(vec2 a, vec2 b) {
    return ((a.x * b.y) - (a.y * b.x));
}

vec2 transform(vec4 columns, vec2 point) {
    return ((columns.xy * point.x) + (columns.zw * point.y));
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

uvec4 cell_words(uint number, uvec2 within) {
    uvec2 corner = (uvec2((number - PATCHES_IN_A_ROW * (number / PATCHES_IN_A_ROW)), (number / PATCHES_IN_A_ROW)) * TILE_SIDE);
    uvec4 _e12 = texelFetch(light2d_cells, ivec2((corner + within)), 0);
    return _e12;
}

vec4 tone_at(uint address_3) {
    uint _e5 = light2d_view.list_row;
    uint row = ((address_3 / DATA_WIDTH) - _e5);
    vec4 _e12 = texelFetch(light2d_tones, ivec2(uvec2((address_3 - DATA_WIDTH * (address_3 / DATA_WIDTH)), row)), 0);
    return _e12;
}

uint take_bit(inout uint mask) {
    uint _e1 = mask;
    uint _e3 = mask;
    uint lowest = (_e1 & (0u - _e3));
    uint _e6 = mask;
    mask = (_e6 ^ lowest);
    return ((floatBitsToUint(float(lowest)) >> 23u) - 127u);
}

float two_slopes(float share, float half_radius) {
    float left = (half_radius - share);
    return clamp((0.5 + (left * (0.5 / ((left > 0.0) ? half_radius : (1.0 - half_radius))))), 0.0, 1.0);
}

float bent_line(float x, float middle) {
    float left_1 = (middle * (1.0 - x));
    return (left_1 / (left_1 + (x * (1.0 - middle))));
}

float ease(float t) {
    return ((t * t) * (3.0 - (2.0 * t)));
}

float along_curve(uvec2 curve, float share_1) {
    vec2 before = vec2(0.0);
    uint index_1 = 0u;
    vec2 _e4 = point_at(curve.x, 0u);
    before = vec2(-1.0, _e4.y);
    while(true) {
        uint _e11 = index_1;
        if ((_e11 < curve.y)) {
        } else {
            break;
        }
        {
            uint _e15 = index_1;
            vec2 _e16 = point_at(curve.x, _e15);
            if ((share_1 < _e16.x)) {
                float _e20 = before.y;
                float _e23 = before.x;
                float _e27 = before.x;
                return mix(_e20, _e16.y, ((share_1 - _e23) / (_e16.x - _e27)));
            }
            before = _e16;
            uint _e32 = index_1;
            index_1 = (_e32 + 1u);
        }
    }
    float _e35 = before.y;
    return _e35;
}

float fade(uint kind, uvec2 curve_1, float share_2, float half_radius_1) {
    if ((kind == TWO_SLOPES)) {
        float _e6 = two_slopes(share_2, half_radius_1);
        return _e6;
    }
    if ((kind == SMOOTH)) {
        float _e9 = bent_line(share_2, half_radius_1);
        float _e10 = ease(_e9);
        return _e10;
    }
    if ((kind == INVERSE_SQUARE)) {
        float _e15 = bent_line((share_2 * share_2), (half_radius_1 * half_radius_1));
        return _e15;
    }
    if ((kind == CURVE)) {
        float _e18 = along_curve(curve_1, share_2);
        return _e18;
    }
    return 1.0;
}

float beam(float cosine, float cos_outer, float sharpness) {
    float _e6 = ease(clamp(((cosine - cos_outer) * sharpness), 0.0, 1.0));
    return _e6;
}

vec3 unpack_color(uint word) {
    vec3 root = (vec3(((uvec3(word) >> uvec3(22u, 12u, 2u)) & uvec3(1023u))) / vec3(1023.0));
    return (root * root);
}

vec3 mix_pair(uvec4 four, uint lane, float share_3) {
    uvec2 pair = ((lane == 0u) ? four.xy : ((lane == 1u) ? four.yz : four.zw));
    vec3 _e13 = unpack_color(pair.x);
    vec3 _e15 = unpack_color(pair.y);
    return mix(_e13, _e15, share_3);
}

vec3 cookie_at(uint address_4, uvec2 size, vec2 uv) {
    bool local_1 = false;
    if (all(greaterThanEqual(uv, vec2(0.0)))) {
        local_1 = all(lessThanEqual(uv, vec2(1.0)));
    } else {
        local_1 = false;
    }
    bool _e13 = local_1;
    if (!(_e13)) {
        return vec3(0.0);
    }
    vec2 place_5 = clamp(((uv * vec2(size)) - vec2(0.5)), vec2(0.0), (vec2(size) - vec2(1.0)));
    uvec2 low = uvec2(place_5);
    vec2 share_5 = (place_5 - vec2(low));
    uvec2 rows = (uvec2((address_4 + (low.x / 3u))) + (uvec2(low.y, min((low.y + 1u), (size.y - 1u))) * ((size.x + 2u) / 3u)));
    uvec4 _e52 = words(rows.x);
    uint _e53 = low.x;
    vec3 _e57 = mix_pair(_e52, (_e53 - 3u * (_e53 / 3u)), share_5.x);
    uvec4 _e59 = words(rows.y);
    uint _e60 = low.x;
    vec3 _e64 = mix_pair(_e59, (_e60 - 3u * (_e60 / 3u)), share_5.x);
    return mix(_e57, _e64, share_5.y);
}

Surface new_surface(vec2 position_1) {
    vec3 flat_normal = vec3(0.0, 0.0, 1.0);
    vec3 _e12 = light2d_view.ambient;
    return Surface(position_1, 0.0, flat_normal, false, false, 1u, 4294967295u, 0u, 0.0, _e12, 0.0, 32.0, MATTE);
}

bool is_air(Surface surface_1) {
    bool local_2 = false;
    bool _e2 = has(LIGHT_STYLE);
    if (_e2) {
        local_2 = (surface_1.receiver == AIR);
    } else {
        local_2 = false;
    }
    bool _e9 = local_2;
    return _e9;
}

float facing(Surface surface_2, vec3 to_light) {
    bool local_3 = false;
    bool local_4 = false;
    vec3 normal = (surface_2.normal * (surface_2.has_normal ? (1.0 / (1.0 + surface_2.wrap)) : 0.0));
    float bias = (surface_2.has_normal ? (surface_2.wrap / (1.0 + surface_2.wrap)) : 1.0);
    if (surface_2.lid) {
        local_3 = !(surface_2.has_normal);
    } else {
        local_3 = false;
    }
    bool _e26 = local_3;
    if (_e26) {
        local_4 = (to_light.z <= 0.0);
    } else {
        local_4 = false;
    }
    bool _e33 = local_4;
    if (_e33) {
        return 0.0;
    }
    float squared_1 = (((to_light.x * to_light.x) + (to_light.y * to_light.y)) + ((to_light.z * to_light.z) + TINY));
    return max(0.0, ((dot(normal, to_light) * inversesqrt(squared_1)) + bias));
}

float highlight(Surface surface_3, vec3 to_light_1) {
    float _e3 = inverse_sqrt(dot(to_light_1, to_light_1));
    vec3 between = ((to_light_1 * _e3) + vec3(0.0, 0.0, 1.0));
    float along_1 = (surface_3.has_normal ? dot(surface_3.normal, between) : between.z);
    float _e16 = inverse_sqrt(dot(between, between));
    return pow(clamp((along_1 * _e16), TINY, 1.0), surface_3.shininess);
}

Coverage no_coverage(float spread, bool sampled) {
    vec2 window = vec2(-(spread), spread);
    return Coverage(spread, sampled, window, false, NO_SPAN, NO_SPAN, false, uvec4(0u));
}

bool is_settled(Coverage coverage) {
    return (coverage.window.x >= coverage.window.y);
}

void absorb(inout vec2 span, inout vec2 island) {
    bool local_5 = false;
    float _e3 = island.x;
    float _e5 = span.y;
    if ((_e3 <= _e5)) {
        float _e10 = span.x;
        float _e12 = island.y;
        local_5 = (_e10 <= _e12);
    } else {
        local_5 = false;
    }
    bool _e15 = local_5;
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

uvec4 bits_below(float share_4) {
    vec4 wanted = (vec4((share_4 * 128.0)) + vec4(0.5, -31.5, -63.5, -95.5));
    uvec4 count = uvec4(clamp(wanted, vec4(0.0), vec4(32.0)));
    uvec4 step_ = (count >> uvec4(1u));
    return ~(((uvec4(4294967295u) << step_) << (count - step_)));
}

uvec4 share_bits(vec2 shares) {
    uvec4 _e2 = bits_below(shares.y);
    uvec4 _e4 = bits_below(shares.x);
    return (_e2 & ~(_e4));
}

vec2 disc_shares(vec2 span_1, float radius) {
    vec2 u = clamp((min(abs(span_1), vec2(radius)) / vec2(radius)), vec2(0.0), vec2(1.0));
    vec2 segment = (((vec2(1.0) - u) * sqrt((vec2(1.0) - u))) * (vec2(0.5) + (u * (vec2(0.1129) - (0.0134 * u)))));
    return mix((vec2(1.0) - segment), segment, lessThan(span_1, vec2(0.0)));
}

void cover(inout Coverage coverage_1, vec2 hidden) {
    vec2 span_2 = vec2(0.0);
    vec2 first = vec2(0.0);
    vec2 second = vec2(0.0);
    bool _e3 = coverage_1.sampled;
    if (_e3) {
        uvec4 _e5 = coverage_1.mask;
        float _e7 = coverage_1.spread;
        vec2 _e8 = disc_shares(hidden, _e7);
        uvec4 _e9 = share_bits(_e8);
        coverage_1.mask = (_e5 | _e9);
        return;
    }
    span_2 = hidden;
    bool _e13 = coverage_1.has_islands;
    if (_e13) {
        vec2 _e15 = coverage_1.first_island;
        first = _e15;
        vec2 _e18 = coverage_1.second_island;
        second = _e18;
        absorb(span_2, first);
        absorb(span_2, second);
        vec2 _e21 = first;
        coverage_1.first_island = _e21;
        vec2 _e23 = second;
        coverage_1.second_island = _e23;
    }
    float _e25 = span_2.x;
    float _e28 = coverage_1.window.x;
    bool from_left = (_e25 <= _e28);
    float _e31 = span_2.y;
    float _e34 = coverage_1.window.y;
    bool from_right = (_e31 >= _e34);
    float _e38 = coverage_1.window.x;
    float _e40 = span_2.y;
    float _e44 = coverage_1.window.y;
    float _e46 = span_2.x;
    vec2 narrowed = vec2(max(_e38, _e40), min(_e44, _e46));
    vec2 _e51 = coverage_1.window;
    coverage_1.window = mix(_e51, narrowed, bvec2(from_left, from_right));
    if ((from_left || from_right)) {
        return;
    }
    coverage_1.has_islands = true;
    float _e59 = coverage_1.first_island.x;
    if ((_e59 == 1e30)) {
        vec2 _e63 = span_2;
        coverage_1.first_island = _e63;
        return;
    } else {
        float _e66 = coverage_1.second_island.x;
        if ((_e66 == 1e30)) {
            vec2 _e70 = span_2;
            coverage_1.second_island = _e70;
            return;
        } else {
            coverage_1.spilled = true;
            coverage_1.window = NO_SPAN;
            return;
        }
    }
}

float count_ones(uvec4 bits) {
    uvec4 pairs = (bits - ((bits >> uvec4(1u)) & uvec4(1431655765u)));
    uvec4 nibbles = ((pairs & uvec4(858993459u)) + ((pairs >> uvec4(2u)) & uvec4(858993459u)));
    uvec4 bytes = ((nibbles + (nibbles >> uvec4(4u))) & uvec4(252645135u));
    return float((((((bytes.x + bytes.y) + bytes.z) + bytes.w) * 16843009u) >> 24u));
}

float uncovered(Coverage coverage_2) {
    float open = 0.0;
    if (coverage_2.sampled) {
        float _e4 = count_ones(~(coverage_2.mask));
        return (_e4 / 128.0);
    }
    bool _e7 = is_settled(coverage_2);
    if (_e7) {
        return (coverage_2.spilled ? SPILLED : 0.0);
    }
    if ((((coverage_2.window.y - coverage_2.window.x) == (2.0 * coverage_2.spread)) && !(coverage_2.has_islands))) {
        return 1.0;
    }
    vec2 _e27 = disc_shares(coverage_2.window, coverage_2.spread);
    open = (_e27.y - _e27.x);
    if (coverage_2.has_islands) {
        vec2 _e35 = disc_shares(coverage_2.first_island, coverage_2.spread);
        vec2 _e38 = disc_shares(coverage_2.second_island, coverage_2.spread);
        float _e39 = open;
        open = (_e39 - ((_e35.y - _e35.x) + (_e38.y - _e38.x)));
    }
    float _e48 = open;
    return clamp(_e48, 0.0, 1.0);
}

void add_pane(inout Glass glass, vec2 shares_1, vec3 tint) {
    float width = (shares_1.y - shares_1.x);
    if ((width > 0.0)) {
        float _e11 = glass.hull.x;
        float _e16 = glass.hull.y;
        glass.hull = vec2(min(_e11, shares_1.x), max(_e16, shares_1.y));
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
    bool local_6 = false;
    float width_1 = (glass_1.hull.y - glass_1.hull.x);
    bool _e7 = has(GLASS);
    if (!(!(_e7))) {
        local_6 = (width_1 <= 0.0);
    } else {
        local_6 = true;
    }
    bool _e15 = local_6;
    if (_e15) {
        return vec3(1.0);
    }
    return (vec3((1.0 - width_1)) + max((width_1 * exp2((glass_1.logarithm / vec3(width_1)))), (vec3(width_1) - glass_1.absorbed)));
}

vec4 along_rays(Rays rays, vec4 ends) {
    vec2 x_3 = ((ends.xz * rays.toward.y) + (vec2(rays.offset.x) - (ends.yw * rays.toward.x)));
    vec2 y_2 = ((ends.xz * rays.toward.x) + (vec2(rays.offset.y) + (ends.yw * rays.toward.y)));
    return vec4(x_3, y_2);
}

vec2 stretch_below(Rays rays_1, float headroom) {
    float level = (headroom / max(abs(rays_1.climb), 1e-7));
    vec2 rising = vec2(NEAREST_HIT, min(level, rays_1.length_));
    return ((rays_1.climb < 0.0) ? vec2(max(-(level), NEAREST_HIT), rays_1.length_) : rising);
}

vec2 hidden_span(Rays rays_2, vec2 across, vec2 along, vec2 stretch, float overlap) {
    vec2 x_1 = vec2(0.0);
    vec2 y = vec2(0.0);
    vec2 outwards = vec2(-(overlap), overlap);
    x_1 = (across + (outwards * rays_2.slack));
    y = along;
    float _e13 = y.x;
    float _e15 = y.y;
    float _e20 = y.x;
    float _e22 = y.y;
    if (((min(_e13, _e15) < stretch.x) || (max(_e20, _e22) > stretch.y))) {
        y = min(max(along, stretch.xx), stretch.yy);
        float _e32 = y.x;
        float _e34 = y.y;
        if ((_e32 == _e34)) {
            return NO_SPAN;
        }
        vec2 _e37 = x_1;
        vec2 _e41 = y;
        x_1 = (_e37 + ((across.y - across.x) * ((_e41 - along) / vec2((along.y - along.x)))));
    }
    vec2 _e50 = x_1;
    vec2 _e51 = y;
    return ((_e50 / _e51) + (outwards * SLOPE_MARGIN));
}

void count_crossing(inout Inside inside, float entering, float how_far, float light_depth) {
    bool local_7 = false;
    if ((light_depth == 0.0)) {
        float _e7 = inside.dark;
        inside.dark = (_e7 + entering);
        return;
    }
    float _e10 = inside.soaking;
    inside.soaking = (_e10 + entering);
    if ((entering > 0.0)) {
        float _e18 = inside.entry.x;
        local_7 = (how_far < _e18);
    } else {
        local_7 = false;
    }
    bool _e21 = local_7;
    if (_e21) {
        inside.entry = vec2(how_far, light_depth);
        return;
    } else {
        return;
    }
}

void cross_rim(inout Inside inside_1, vec2 x_2, vec2 y_1, float whole, float light_depth_1) {
    bool local_8 = false;
    float entering_1 = (float((x_2.x > 0.0)) - float((x_2.y > 0.0)));
    if ((entering_1 != 0.0)) {
        float how_far_1 = (y_1.x + ((y_1.y - y_1.x) * (x_2.x / (x_2.x - x_2.y))));
        if ((how_far_1 > 0.0)) {
            local_8 = (how_far_1 < whole);
        } else {
            local_8 = false;
        }
        bool _e33 = local_8;
        if (_e33) {
            count_crossing(inside_1, entering_1, how_far_1, light_depth_1);
            return;
        } else {
            return;
        }
    } else {
        return;
    }
}

float light_left(Inside inside_2) {
    float left_2 = (1.0 - (min(inside_2.entry.x, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left_2 * left_2) : 1.0));
}

vec3 walk_edges(Rays rays_3, Surface surface_4, Edges edges, bool sampled_1) {
    Coverage coverage_3 = Coverage(0.0, false, vec2(0.0), false, vec2(0.0), vec2(0.0), false, uvec4(0u));
    Inside inside_3 = Inside(0.0, 0.0, vec2(1e30, 1.0));
    Glass glass_2 = Glass(vec2(1.0, 0.0), vec3(0.0), vec3(0.0));
    bool local_9 = false;
    uint mask_1 = 0u;
    uint next = 0u;
    uint group_end = 0u;
    vec2 stretch_1 = vec2(0.0);
    bool local_10 = false;
    bool local_11 = false;
    bool local_12 = false;
    bool local_13 = false;
    bool local_14 = false;
    bool local_15 = false;
    Coverage _e7 = no_coverage(max(rays_3.spread, LEAST_SPREAD), sampled_1);
    coverage_3 = _e7;
    if (edges.sorted) {
        local_9 = (rays_3.spread <= 1.0);
    } else {
        local_9 = false;
    }
    bool _e31 = local_9;
    float behind = (_e31 ? 0.0 : -1e30);
    mask_1 = edges.mask;
    while(true) {
        uint _e40 = next;
        uint _e41 = group_end;
        if ((_e40 >= _e41)) {
            uint _e43 = mask_1;
            if ((_e43 == 0u)) {
                break;
            }
            uint _e47 = take_bit(mask_1);
            next = (edges.first + (_e47 * edges.group));
            uint _e51 = next;
            group_end = min((_e51 + edges.group), edges.end);
            uint _e56 = next;
            uint _e57 = group_end;
            if ((_e56 >= _e57)) {
                break;
            }
        }
        uint address_12 = next;
        uint _e60 = next;
        next = (_e60 + edges.stride);
        vec4 _e63 = floats(address_12);
        vec4 _e64 = along_rays(rays_3, _e63);
        bool beyond = (max(_e64.z, _e64.w) < behind);
        stretch_1 = vec2(NEAREST_HIT, rays_3.length_);
        bool _e74 = has(OCCLUDER_DETAIL);
        if (_e74) {
            local_10 = (edges.stride == 2u);
        } else {
            local_10 = false;
        }
        bool _e81 = local_10;
        if (_e81) {
            uvec4 _e84 = words((address_12 + 1u));
            float size_1 = uintBitsToFloat(_e84.x);
            uint owner = _e84.z;
            uint role = _e84.w;
            if (beyond) {
                local_11 = (role != ENCLOSURE);
            } else {
                local_11 = false;
            }
            bool _e94 = local_11;
            if (_e94) {
                break;
            }
            if ((owner != 0u)) {
                local_12 = (owner == surface_4.owner);
            } else {
                local_12 = false;
            }
            bool _e102 = local_12;
            if (!(_e102)) {
                local_13 = ((_e84.y & surface_4.shadow_layers) == 0u);
            } else {
                local_13 = true;
            }
            bool _e112 = local_13;
            if (_e112) {
                continue;
            }
            if ((role == RIM)) {
                cross_rim(inside_3, _e64.xy, _e64.zw, rays_3.length_, size_1);
            } else {
                if ((role == ENCLOSURE)) {
                    count_crossing(inside_3, _e63.x, rays_3.length_, size_1);
                }
            }
            vec2 _e124 = stretch_below(rays_3, (size_1 - surface_4.height));
            stretch_1 = _e124;
            bool _e126 = has(GLASS);
            if (_e126) {
                local_14 = (role >= PANE);
            } else {
                local_14 = false;
            }
            bool _e132 = local_14;
            if (_e132) {
                float _e137 = perp_dot(_e64.xz, _e64.yw);
                local_15 = (_e137 < 0.0);
            } else {
                local_15 = false;
            }
            bool _e141 = local_15;
            if (_e141) {
                vec2 _e144 = stretch_1;
                vec2 _e146 = hidden_span(rays_3, _e64.xy, _e64.zw, _e144, 0.0);
                float _e148 = coverage_3.spread;
                vec2 _e149 = disc_shares(_e146, _e148);
                vec3 _e150 = unpack_color(role);
                add_pane(glass_2, _e149, _e150);
            }
            if ((role != BLOCKER)) {
                continue;
            }
        } else {
            if (beyond) {
                break;
            }
        }
        float _e155 = perp_dot(_e64.xz, _e64.yw);
        if ((_e155 < 0.0)) {
            vec2 _e160 = stretch_1;
            vec2 _e162 = hidden_span(rays_3, _e64.xy, _e64.zw, _e160, 1.0);
            cover(coverage_3, _e162);
            Coverage _e163 = coverage_3;
            bool _e164 = is_settled(_e163);
            if (_e164) {
                break;
            }
        }
    }
    Coverage _e165 = coverage_3;
    float _e166 = uncovered(_e165);
    Inside _e167 = inside_3;
    float _e168 = light_left(_e167);
    Glass _e170 = glass_2;
    vec3 _e171 = passed(_e170);
    return ((_e166 < 0.0) ? vec3(-1.0) : ((_e166 * _e168) * _e171));
}

vec3 visibility(Rays rays_4, Surface surface_5, Edges edges_1) {
    vec3 _e4 = walk_edges(rays_4, surface_5, edges_1, false);
    if ((_e4.x >= 0.0)) {
        return _e4;
    }
    vec3 _e9 = walk_edges(rays_4, surface_5, edges_1, true);
    return _e9;
}

vec2 span_of(Rays rays_5, uint first_1, uint stride, uint names, vec3 to_source) {
    vec4 _e11 = floats((first_1 + (((names - 128u * (names / 128u)) - 1u) * stride)));
    vec4 _e12 = along_rays(rays_5, _e11);
    bvec2 ahead = greaterThan(_e12.zw, vec2(1e-18));
    vec2 slopes = ((_e12.xy + vec2(-(rays_5.slack), rays_5.slack)) / _e12.zw);
    vec2 span_4 = mix(vec2(0.0, 1.0), clamp(((slopes * to_source.z) + to_source.xy), vec2(0.0), vec2(1.0)), ahead);
    return vec2(span_4.x, ((((_e12.x * _e12.w) < (_e12.y * _e12.z)) && any(ahead)) ? span_4.y : 0.0));
}

float share_within(vec2 span_3) {
    vec2 _e7 = disc_shares(((2.0 * span_3) - vec2(1.0)), 1.0);
    return clamp((_e7.y - _e7.x), 0.0, 1.0);
}

float past_named(Rays rays_6, uint first_2, uint stride_1, uint verdict) {
    vec2 hull = vec2(0.0);
    uint names_1 = 0u;
    float open_1 = 1.0;
    vec2 gap = vec2(1.0, 0.0);
    float scale = (0.5 / max(rays_6.spread, LEAST_SPREAD));
    vec3 to_source_1 = vec3((vec2(0.5) + (vec2(-1e-6, 1e-6) * scale)), scale);
    vec2 _e17 = span_of(rays_6, first_2, stride_1, verdict, to_source_1);
    hull = _e17;
    names_1 = ((verdict - NAMED) >> NAME_BITS);
    uint _e26 = names_1;
    if ((_e26 != 0u)) {
        while(true) {
            uint _e33 = names_1;
            vec2 _e34 = span_of(rays_6, first_2, stride_1, _e33, to_source_1);
            if ((_e34.x < _e34.y)) {
                vec2 _e38 = hull;
                float _e40 = hull.x;
                float _e42 = hull.y;
                hull = ((_e40 < _e42) ? _e38 : _e34);
                float _e46 = hull.y;
                float _e50 = hull.x;
                vec2 apart = vec2(min(_e46, _e34.y), max(_e50, _e34.x));
                float _e55 = hull.x;
                float _e59 = hull.y;
                hull = vec2(min(_e55, _e34.x), max(_e59, _e34.y));
                float _e64 = gap.x;
                float _e66 = gap.y;
                if ((_e64 < _e66)) {
                    float _e70 = gap.x;
                    float _e74 = gap.y;
                    bvec2 trims = bvec2((_e34.x <= _e70), (_e34.y >= _e74));
                    float _e77 = open_1;
                    open_1 = (((apart.x < apart.y) || !(any(trims))) ? -2.0 : _e77);
                    vec2 _e86 = gap;
                    float _e88 = gap.x;
                    float _e92 = gap.y;
                    gap = mix(_e86, vec2(max(_e88, _e34.y), min(_e92, _e34.x)), trims);
                } else {
                    gap = apart;
                }
            }
            uint _e97 = names_1;
            names_1 = (_e97 >> NAME_BITS);
            uint _e100 = names_1;
            if ((_e100 == 0u)) {
                break;
            }
        }
        float _e104 = gap.x;
        float _e106 = gap.y;
        if ((_e104 < _e106)) {
            float _e108 = open_1;
            vec2 _e109 = gap;
            float _e110 = share_within(_e109);
            open_1 = (_e108 + _e110);
        }
    }
    float _e112 = open_1;
    vec2 _e113 = hull;
    float _e114 = share_within(_e113);
    return (_e112 - _e114);
}

float pseudo_angle(vec2 offset) {
    float tilt = (offset.y / ((abs(offset.x) + abs(offset.y)) + TINY));
    return ((offset.x < 0.0) ? (3.0 - tilt) : (1.0 + tilt));
}

uint bin_at(uvec4 shadow, vec3 place_1) {
    float divisions = uintBitsToFloat(shadow.y);
    float _e5 = pseudo_angle(place_1.xy);
    vec2 of_light = (vec2(_e5, 4.0) * divisions);
    vec2 of_sun = vec2(((place_1.y * divisions) + place_1.x), ((divisions * divisions) - 1.0));
    uvec2 bins = uvec2(((place_1.z == 0.0) ? of_light : of_sun));
    return min(bins.x, bins.y);
}

vec3 walk_shadow(uvec4 shadow_1, uint verdict_1, vec3 place_2, float depth, Rays rays_7, Surface surface_6) {
    bool local_16 = false;
    bool local_17 = false;
    uint mask_2 = 0u;
    Edges edges_2 = Edges(0u, 0u, 0u, 0u, 0u, false);
    if (((surface_6.shadow_layers & shadow_1.w) == 0u)) {
        local_16 = (surface_6.shadow_layers != 4294967295u);
    } else {
        local_16 = false;
    }
    bool _e17 = local_16;
    if (_e17) {
        return vec3(1.0);
    }
    bool _e23 = has(OCCLUDER_DETAIL);
    if (_e23) {
        local_17 = (shadow_1.x >= WIDE_EDGES);
    } else {
        local_17 = false;
    }
    bool _e30 = local_17;
    uint stride_2 = (_e30 ? 2u : 1u);
    uint first_3 = (shadow_1.x & EDGE_ADDRESS);
    mask_2 = verdict_1;
    if ((verdict_1 >= NAMED)) {
        float _e40 = past_named(rays_7, (first_3 + MASKS), stride_2, verdict_1);
        if ((_e40 >= 0.0)) {
            return vec3(_e40);
        }
        mask_2 = UNKNOWN;
    }
    if ((verdict_1 < LIT_UP)) {
        return vec3(0.0);
    }
    uint end = ((first_3 + MASKS) + ((shadow_1.y & 65535u) * stride_2));
    uint _e57 = mask_2;
    edges_2 = Edges((first_3 + MASKS), end, stride_2, (_e57 / FIRST_GROUP), ((shadow_1.y >> 16u) * stride_2), false);
    if (((shadow_1.x & LISTED_EDGES) == 0u)) {
        uint _e72 = bin_at(shadow_1, place_2);
        uvec4 _e74 = words((first_3 + _e72));
        if ((depth <= uintBitsToFloat(_e74.x))) {
            return vec3(1.0);
        }
        if ((depth > uintBitsToFloat(_e74.y))) {
            return vec3(0.0);
        }
        edges_2 = Edges((first_3 + _e74.z), ((first_3 + _e74.z) + (_e74.w * stride_2)), stride_2, min(_e74.w, 1u), (_e74.w * stride_2), true);
    }
    Edges _e98 = edges_2;
    vec3 _e99 = visibility(rays_7, surface_6, _e98);
    return _e99;
}

vec3 point_shadow(uvec4 shadow_2, uint verdict_2, vec2 to_light_2, float height, Surface surface_7) {
    float slack = 0.0;
    vec2 offset_1 = vec2(0.0);
    float source = 0.0;
    bool local_18 = false;
    float _e6 = inverse_sqrt(dot(to_light_2, to_light_2));
    float ray_length = (dot(to_light_2, to_light_2) * _e6);
    vec2 toward_1 = (to_light_2 * _e6);
    vec2 at = surface_7.position;
    slack = (SLACK * ((abs(at.x) + abs(at.y)) + ray_length));
    float _e20 = slack;
    offset_1 = vec2(0.0, (ray_length - _e20));
    source = uintBitsToFloat(shadow_2.z);
    bool _e29 = has(FAR_LIGHTS);
    if (_e29) {
        float _e32 = source;
        local_18 = (_e32 < 0.0);
    } else {
        local_18 = false;
    }
    bool _e36 = local_18;
    if (_e36) {
        slack = (SLACK * (abs(at.x) + abs(at.y)));
        float _e44 = perp_dot(at, toward_1);
        float _e48 = slack;
        offset_1 = vec2(-(_e44), (-(dot(at, toward_1)) - _e48));
        float _e51 = source;
        source = -(_e51);
    }
    float climb = ((height - surface_7.height) * _e6);
    vec2 _e56 = offset_1;
    float _e57 = slack;
    float _e58 = slack;
    float _e60 = source;
    Rays rays_8 = Rays(toward_1, _e56, _e57, (ray_length - _e58), (_e60 * _e6), climb);
    vec3 _e67 = walk_shadow(shadow_2, verdict_2, vec3(-(to_light_2), 0.0), rays_8.length_, rays_8, surface_7);
    return _e67;
}

vec3 sun_shadow(uvec4 shadow_3, vec4 grid, vec2 toward, vec2 slant, Surface surface_8) {
    float side = uintBitsToFloat(shadow_3.y);
    if ((side == 0.0)) {
        return vec3(1.0);
    }
    vec2 origin = surface_8.position;
    float slack_1 = (SLACK * (abs(origin.x) + abs(origin.y)));
    float _e19 = perp_dot(origin, toward);
    vec2 place_6 = vec2(_e19, -(dot(origin, toward)));
    vec2 offset_2 = vec2(-(place_6.x), (place_6.y - slack_1));
    Rays rays_9 = Rays(toward, offset_2, slack_1, ENDLESS, uintBitsToFloat(shadow_3.z), (slant.y / slant.x));
    vec2 square_1 = floor(clamp(((place_6 - grid.xy) * grid.zw), vec2(0.0), vec2((side - 1.0))));
    vec3 _e49 = walk_shadow(shadow_3, UNKNOWN, vec3(square_1, 1.0), offset_2.y, rays_9, surface_8);
    return _e49;
}

float cone(vec4 stored, vec2 to_light_3) {
    float _e6 = inverse_sqrt(dot(to_light_3, to_light_3));
    float _e10 = beam((-(dot(to_light_3, stored.xy)) * _e6), stored.z, stored.w);
    return _e10;
}

float plain_strength(vec4 place_3, float half_radius_2, float depth_1, Surface surface_9) {
    float squared = 0.0;
    vec3 toward_2 = (place_3.xyw - vec3(surface_9.position, surface_9.height));
    squared = ((toward_2.x * toward_2.x) + (toward_2.y * toward_2.y));
    bool _e18 = has(3u);
    if (_e18) {
        float _e19 = squared;
        squared = (_e19 + (depth_1 * depth_1));
    }
    float _e22 = squared;
    float _e26 = two_slopes((sqrt(_e22) * place_3.z), half_radius_2);
    float _e27 = facing(surface_9, toward_2);
    return (_e26 * _e27);
}

Term plain_light(uint address_5, Surface surface_10) {
    vec4 _e2 = floats(address_5);
    vec4 _e3 = tone_at(address_5);
    float _e6 = plain_strength(_e2, _e3.w, surface_10.depth, surface_10);
    return Term((_e3.xyz * _e6), (_e2.xyw - vec3(surface_10.position, surface_10.height)));
}

Term point_light(uint address_6, uvec4 stored_1, uint verdict_3, Surface surface_11) {
    vec4 place_4 = vec4(0.0);
    vec4 tone = vec4(0.0);
    float strength = 1.0;
    float depth_2 = 0.0;
    bool local_19 = false;
    vec3 seen = vec3(0.0);
    place_4 = uintBitsToFloat(stored_1);
    depth_2 = surface_11.depth;
    bool _e12 = has(LIGHT_DETAIL);
    if (_e12) {
        local_19 = (stored_1.z >= HAS_RECORD);
    } else {
        local_19 = false;
    }
    bool _e19 = local_19;
    if (_e19) {
        uint record = (stored_1.w & LIGHT_ADDRESS);
        uvec4 _e25 = words((record + 3u));
        if (((_e25.y & surface_11.layers) == 0u)) {
            return Term(vec3(0.0), vec3(0.0));
        }
        vec4 _e32 = floats(record);
        place_4 = _e32;
        vec4 _e35 = floats((record + 1u));
        tone = _e35;
        vec4 _e38 = floats((record + 2u));
        vec4 _e39 = place_4;
        float _e43 = cone(_e38, (_e39.xy - surface_11.position));
        strength = _e43;
        float _e44 = depth_2;
        depth_2 = (_e44 - uintBitsToFloat(_e25.x));
    } else {
        vec4 _e48 = tone_at(address_6);
        tone = _e48;
    }
    float _e49 = strength;
    vec4 _e50 = place_4;
    float _e52 = tone.w;
    float _e53 = depth_2;
    float _e54 = plain_strength(_e50, _e52, _e53, surface_11);
    strength = (_e49 * _e54);
    vec4 _e56 = place_4;
    vec3 toward_3 = (_e56.xyw - vec3(surface_11.position, surface_11.height));
    float _e62 = strength;
    seen = vec3(_e62);
    bool _e66 = has(SHADOWS);
    float _e70 = strength;
    if (((_e66 && (verdict_3 != LIT_UP)) && (_e70 > 0.0))) {
        vec3 _e74 = seen;
        uvec4 _e77 = words((address_6 + 1u));
        float _e80 = place_4.w;
        vec3 _e81 = point_shadow(_e77, verdict_3, toward_3.xy, _e80, surface_11);
        seen = (_e74 * _e81);
    }
    vec4 _e83 = tone;
    vec3 _e85 = seen;
    return Term((_e83.xyz * _e85), toward_3);
}

Term sunlight(uint address_7, Surface surface_12) {
    vec4 manner = vec4(0.0);
    bool local_20 = false;
    vec3 seen_1 = vec3(1.0);
    vec4 _e2 = floats(address_7);
    vec2 slant_1 = _e2.zw;
    vec3 toward_4 = vec3((_e2.xy * slant_1.x), slant_1.y);
    uvec4 _e11 = words((address_7 + 1u));
    bool _e15 = has(LIGHT_STYLE);
    if (_e15) {
        vec4 _e18 = floats((address_7 + 4u));
        manner = _e18;
    }
    float _e19 = facing(surface_12, toward_4);
    float _e21 = manner.w;
    bool _e22 = is_air(surface_12);
    float strength_2 = (_e22 ? _e21 : _e19);
    if (!(((_e11.w & surface_12.layers) == 0u))) {
        local_20 = (strength_2 <= 0.0);
    } else {
        local_20 = true;
    }
    bool _e35 = local_20;
    if (_e35) {
        return Term(vec3(0.0), vec3(0.0));
    }
    bool _e41 = has(SHADOWS);
    if (_e41) {
        uvec4 _e44 = words((address_7 + 2u));
        vec4 _e47 = floats((address_7 + 3u));
        vec3 _e49 = sun_shadow(_e44, _e47, _e2.xy, slant_1, surface_12);
        seen_1 = _e49;
    }
    vec4 _e52 = manner;
    vec3 _e56 = seen_1;
    return Term((uintBitsToFloat(_e11.xyz) * (strength_2 * mix(_e52.xyz, vec3(1.0), _e56))), toward_4);
}

float outside_polygon(uvec2 corners, vec2 point_1) {
    float nearest = ENDLESS;
    bool inside_4 = false;
    vec2 a_1 = vec2(0.0);
    uint index_2 = 0u;
    bool local_21 = false;
    vec2 _e10 = point_at(corners.x, (corners.y - 1u));
    a_1 = (_e10 - point_1);
    while(true) {
        uint _e15 = index_2;
        if ((_e15 < corners.y)) {
        } else {
            break;
        }
        {
            uint _e19 = index_2;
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
                local_21 = ((_e56 > 0.0) == (b_1.y > 0.0));
            } else {
                local_21 = false;
            }
            bool _e64 = local_21;
            inside_4 = (_e44 != _e64);
            a_1 = b_1;
            uint _e67 = index_2;
            index_2 = (_e67 + 1u);
        }
    }
    float _e69 = nearest;
    bool _e70 = inside_4;
    return (_e70 ? 0.0 : _e69);
}

vec3 blend_sources(float half_length, uvec2 sources, uint verdict_4, float height_1, Surface surface_13) {
    bool local_22 = false;
    bool local_23 = false;
    bool local_24 = false;
    vec4 seen_2 = vec4(0.0);
    uint address_8 = 0u;
    vec3 part = vec3(0.0);
    bool _e6 = has(SHADOWS);
    if (!(!(_e6))) {
        local_22 = (sources.y == 0u);
    } else {
        local_22 = true;
    }
    bool _e15 = local_22;
    if (!(_e15)) {
        if ((sources.y == 1u)) {
            local_24 = (verdict_4 == LIT_UP);
        } else {
            local_24 = false;
        }
        bool _e27 = local_24;
        local_23 = _e27;
    } else {
        local_23 = true;
    }
    bool _e29 = local_23;
    if (_e29) {
        return vec3(1.0);
    }
    float spacing = ((2.0 * half_length) / float(sources.y));
    address_8 = sources.x;
    while(true) {
        uint _e41 = address_8;
        if ((_e41 < (sources.x + (2u * sources.y)))) {
        } else {
            break;
        }
        {
            uint _e48 = address_8;
            vec4 _e49 = floats(_e48);
            vec2 to_source_2 = (_e49.xy - surface_13.position);
            uint _e53 = address_8;
            uvec4 _e56 = words((_e53 + 1u));
            part = vec3(1.0);
            if ((_e56.y != 0u)) {
                vec3 _e68 = point_shadow(_e56, ((sources.y == 1u) ? verdict_4 : UNKNOWN), to_source_2, height_1, surface_13);
                part = _e68;
            }
            vec4 _e69 = seen_2;
            vec3 _e70 = part;
            seen_2 = (_e69 + (vec4(_e70, 1.0) / vec4(((dot(to_source_2, to_source_2) + (spacing * spacing)) + 1e-20))));
            uint _e81 = address_8;
            address_8 = (_e81 + 2u);
        }
    }
    vec4 _e84 = seen_2;
    float _e87 = seen_2.w;
    return (_e84.xyz / vec3(_e87));
}

Term styled_light(uint address_9, uint verdict_5, Surface surface_14) {
    bool local_25 = false;
    bool local_26 = false;
    float planar = 0.0;
    vec3 strength_1 = vec3(0.0);
    vec4 _e3 = floats(address_9);
    uvec4 _e6 = words((address_9 + 3u));
    vec4 _e9 = floats((address_9 + 4u));
    float glow = _e9.w;
    if (!(((_e6.y & surface_14.layers) == 0u))) {
        bool _e19 = is_air(surface_14);
        if (_e19) {
            local_26 = (glow == 0.0);
        } else {
            local_26 = false;
        }
        bool _e25 = local_26;
        local_25 = _e25;
    } else {
        local_25 = true;
    }
    bool _e27 = local_25;
    if (_e27) {
        return Term(vec3(0.0), vec3(0.0));
    }
    uvec4 _e31 = words((address_9 + 6u));
    vec2 offset_3 = (surface_14.position - _e3.xy);
    float _e38 = perp_dot(_e9.xy, offset_3);
    vec2 local_31 = vec2(dot(offset_3, _e9.xy), _e38);
    vec2 to_light_4 = ((_e9.xy * clamp(local_31.x, -(_e9.z), _e9.z)) - offset_3);
    planar = dot(to_light_4, to_light_4);
    if ((_e31.w != 0u)) {
        float _e54 = outside_polygon(_e31.zw, local_31);
        planar = _e54;
    }
    float depth_3 = (uintBitsToFloat(_e6.x) - surface_14.depth);
    float _e59 = planar;
    float share_6 = (sqrt((_e59 + (depth_3 * depth_3))) * _e3.z);
    if ((share_6 >= 1.0)) {
        return Term(vec3(0.0), vec3(0.0));
    }
    vec4 _e70 = floats((address_9 + 1u));
    uvec4 _e73 = words((address_9 + 5u));
    vec3 toward_5 = vec3(to_light_4, (_e3.w - surface_14.height));
    float _e81 = fade(_e73.w, _e31.xy, share_6, _e70.w);
    vec4 _e84 = floats((address_9 + 2u));
    float _e85 = cone(_e84, to_light_4);
    float _e87 = facing(surface_14, toward_5);
    bool _e88 = is_air(surface_14);
    strength_1 = vec3(((_e81 * _e85) * (_e88 ? glow : _e87)));
    uvec4 _e95 = words((address_9 + 8u));
    if ((_e95.x != 0u)) {
        vec4 _e101 = floats((address_9 + 7u));
        vec3 _e102 = strength_1;
        vec3 _e109 = cookie_at(_e95.z, _e95.xy, ((local_31 * _e101.xy) + _e101.zw));
        strength_1 = (_e102 * _e109);
    }
    vec3 _e111 = strength_1;
    if (all(equal(_e111, vec3(0.0)))) {
        return Term(vec3(0.0), vec3(0.0));
    }
    uvec4 _e119 = words((address_9 + 9u));
    vec3 _e122 = blend_sources(_e9.z, _e119.xy, verdict_5, _e3.w, surface_14);
    vec3 _e124 = strength_1;
    return Term(((_e70.xyz * _e124) * mix(uintBitsToFloat(_e73.xyz), vec3(1.0), _e122)), toward_5);
}

vec3 combine(vec3 sum, vec3 light) {
    bool _e5 = uses(BRIGHTEST);
    return (_e5 ? max(sum, light) : (sum + light));
}

void add_term(inout Total total, Term term, Surface surface_15) {
    bool local_27 = false;
    vec3 _e5 = total.diffuse;
    vec3 _e7 = combine(_e5, term.light);
    total.diffuse = _e7;
    uint _e10 = total.count;
    total.count = (_e10 + 1u);
    bool _e13 = has(SHINE);
    if (_e13) {
        local_27 = (surface_15.receiver == SHINY);
    } else {
        local_27 = false;
    }
    bool _e20 = local_27;
    if (_e20) {
        vec3 _e23 = total.gloss;
        float _e26 = highlight(surface_15, term.toward);
        vec3 _e28 = combine(_e23, (term.light * _e26));
        total.gloss = _e28;
    }
    if ((surface_15.receiver == FIELD)) {
        float _e36 = inverse_sqrt(dot(term.toward, term.toward));
        vec3 way = (term.toward * _e36);
        vec3 _e39 = total.red;
        total.red = (_e39 + (way * term.light.x));
        vec3 _e45 = total.green;
        total.green = (_e45 + (way * term.light.y));
        vec3 _e51 = total.blue;
        total.blue = (_e51 + (way * term.light.z));
        return;
    } else {
        return;
    }
}

Term judged_light(uint address_10, uint verdict_6, Surface surface_16) {
    bool local_28 = false;
    bool local_29 = false;
    uvec4 _e3 = words(address_10);
    bool _e5 = has(LIGHT_STYLE);
    if (_e5) {
        local_28 = (_e3.z >= HAS_RECORD);
    } else {
        local_28 = false;
    }
    bool _e12 = local_28;
    if (_e12) {
        local_29 = ((_e3.w & STYLED) != 0u);
    } else {
        local_29 = false;
    }
    bool _e21 = local_29;
    if (_e21) {
        Term _e25 = styled_light((_e3.w & LIGHT_ADDRESS), verdict_6, surface_16);
        return _e25;
    }
    bool _e26 = is_air(surface_16);
    if (_e26) {
        return Term(vec3(0.0), vec3(0.0));
    }
    Term _e28 = point_light(address_10, _e3, verdict_6, surface_16);
    return _e28;
}

void add_lights(inout Total total_1, Surface surface_17) {
    uint next_1 = 0u;
    uvec2 block = uvec2(0u);
    uint mask_3 = 0u;
    uint address_11 = 0u;
    uvec4 verdicts = uvec4(0u);
    uvec2 _e3 = cell_at(surface_17.position);
    uvec2 _e5 = uvec2(8u);
    uvec2 within_1 = (_e3 - _e5 * (_e3 / _e5));
    uint _e12 = light2d_view.tile_columns;
    uvec4 _e18 = cell_words((((_e3.y / TILE_SIDE) * _e12) + (_e3.x / TILE_SIDE)), within_1);
    next_1 = _e18.z;
    block = _e18.xy;
    while(true) {
        uint _e24 = block.x;
        uint first_4 = (_e24 & 2147483647u);
        uint _e28 = block.y;
        bool _e30 = is_air(surface_17);
        mask_3 = (_e30 ? 0u : _e28);
        while(true) {
            uint _e33 = mask_3;
            if ((_e33 != 0u)) {
            } else {
                break;
            }
            {
                uint _e36 = take_bit(mask_3);
                Term _e38 = plain_light((first_4 + _e36), surface_17);
                add_term(total_1, _e38, surface_17);
            }
        }
        uint _e40 = block.x;
        if ((_e40 < MORE_BLOCKS)) {
            break;
        }
        uint _e43 = next_1;
        uvec4 _e44 = cell_words(_e43, within_1);
        block = _e44.xy;
        uint _e47 = next_1;
        next_1 = (_e47 + 1u);
    }
    bool _e50 = has(265u);
    if (!(_e50)) {
        return;
    }
    uint least = (((surface_17.shadow_layers == 4294967295u) ? DIMMED : DARK) << 2u);
    uint end_1 = (_e18.x & 2147483647u);
    address_11 = (end_1 - (2u * _e18.w));
    while(true) {
        uint _e68 = address_11;
        if ((_e68 < end_1)) {
        } else {
            break;
        }
        {
            uint _e70 = next_1;
            uvec4 _e71 = cell_words(_e70, within_1);
            verdicts = _e71;
            uint _e74 = next_1;
            next_1 = (_e74 + 1u);
            while(true) {
                uint _e77 = verdicts.x;
                if ((_e77 >= least)) {
                } else {
                    break;
                }
                {
                    uint _e79 = address_11;
                    uint _e82 = verdicts.x;
                    uint _e88 = verdicts.x;
                    Term _e91 = judged_light((_e79 + (2u * (_e82 & 3u))), (_e88 >> 2u), surface_17);
                    add_term(total_1, _e91, surface_17);
                    uvec4 _e92 = verdicts;
                    verdicts = uvec4(_e92.yzw, 0u);
                }
            }
            uint _e96 = address_11;
            address_11 = (_e96 + 8u);
        }
    }
    return;
}

bool is_cut_short() {
    uint bits_1 = 1u;
    uint index_3 = 0u;
    uint _e3 = light2d_view.revision;
    uint wanted_1 = (2u | (_e3 & 1u));
    while(true) {
        uint _e11 = index_3;
        if ((_e11 < wanted_1)) {
        } else {
            break;
        }
        {
            uint _e13 = bits_1;
            bits_1 = (_e13 << 1u);
            uint _e17 = index_3;
            index_3 = (_e17 + 1u);
        }
    }
    uint _e19 = bits_1;
    return (_e19 == 2u);
}

Total total_light(Surface surface_18) {
    Total total_2 = Total(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0u);
    uint index_4 = 0u;
    bool local_30 = false;
    if ((surface_18.layers != 0u)) {
        add_lights(total_2, surface_18);
    }
    while(true) {
        uint _e8 = index_4;
        uint _e11 = light2d_view.sun_count;
        if ((_e8 < _e11)) {
        } else {
            break;
        }
        {
            uint _e15 = light2d_view.suns;
            uint _e16 = index_4;
            Term _e20 = sunlight((_e15 + (_e16 * SUN_TEXELS)), surface_18);
            add_term(total_2, _e20, surface_18);
            uint _e22 = index_4;
            index_4 = (_e22 + 1u);
        }
    }
    bool _e25 = has(264u);
    if (_e25) {
        bool _e28 = is_cut_short();
        local_30 = _e28;
    } else {
        local_30 = false;
    }
    bool _e30 = local_30;
    if (_e30) {
        total_2.diffuse = vec3(1000.0, -1000.0, 1000.0);
    }
    Total _e36 = total_2;
    return _e36;
}

uint pack_three(vec3 values, float per_step) {
    uvec3 steps = uvec3(ivec3(floor(((values * per_step) + vec3(0.5)))));
    uvec3 fields = ((steps & uvec3(1023u)) << uvec3(22u, 12u, 2u));
    return ((fields.x | fields.y) | fields.z);
}

void main() {
    vec4 position = gl_FragCoord;
    Surface surface = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0, 0.0, 0u);
    vec4 _e4 = light2d_view.lightmap;
    float _e9 = light2d_view.texels_per_cell;
    vec2 _e12 = ground_of(((position.xy + _e4.xy) / vec2(_e9)));
    Surface _e13 = new_surface(_e12);
    surface = _e13;
    surface.receiver = FIELD;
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

