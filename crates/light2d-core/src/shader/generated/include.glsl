// Generated from light2d's WGSL. Do not edit.

precision highp float;
precision highp int;

struct l2d_View {
    vec4 to_ground;
    vec4 to_tile;
    vec2 tile_offset;
    vec2 last_tile;
    vec2 half_size;
    float up;
    float standoff;
    vec3 ambient;
    uint output_steps;
    uint tiles;
    uint tile_columns;
    uint suns;
    uint sun_count;
    vec2 center;
    uint revision;
    uint features;
};
struct l2d_Surface {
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
};
struct l2d_Coverage {
    float spread;
    bool sampled;
    vec2 window;
    bool has_islands;
    vec2 first_island;
    vec2 second_island;
    bool spilled;
    uvec4 mask;
};
struct l2d_Rays {
    vec2 toward;
    vec2 offset;
    float slack;
    float length_;
    float spread;
    float climb;
};
struct l2d_Inside {
    float dark;
    float soaking;
    vec2 entry;
};
struct light2d_Surface {
    vec2 position;
    float height;
    vec3 normal;
    bool lid;
    uint layers;
    uint shadow_layers;
    uint owner;
    float depth;
    vec3 ambient;
    float wrap;
};
const uint l2d_FEATURES = 4294967295u;
const uint l2d_LIGHT_DETAIL = 1u;
const uint l2d_MATERIAL_DETAIL = 2u;
const uint l2d_MIPMAPS = 4u;
const uint l2d_SHADOWS = 8u;
const uint l2d_OCCLUDER_DETAIL = 16u;
const uint l2d_FAR_LIGHTS = 32u;
const uint l2d_HOST_TEXTURES = 64u;
const uint l2d_HEIGHT_MAPS = 128u;
const uint l2d_DATA_WIDTH = 2048u;
const float l2d_TINY = 1e-30;
const float l2d_ENDLESS = 1e30;
const vec2 l2d_NO_SPAN = vec2(1e30);
const float l2d_SPILLED = -1.0;
const float l2d_SLOPE_MARGIN = 1e-6;
const float l2d_LEAST_SPREAD = 1e-9;
const float l2d_SLACK = 4.7683716e-7;
const float l2d_NEAREST_HIT = 1e-18;
const uint l2d_BLOCKER = 0u;
const uint l2d_RIM = 1u;
const uint l2d_ENCLOSURE = 2u;
const uint l2d_WIDE_EDGES = 2147483648u;
const uint l2d_LIGHT_ADDRESS = 268435455u;
const uint l2d_SHADOWED = 268435456u;
const uint l2d_DETAILED = 536870912u;
const uint l2d_SUN_TEXELS = 4u;
const uint l2d_CLAMP = 1u;
const uint l2d_ENCODE = 2u;
const uint l2d_DECODE = 4u;
const uint l2d_REVISION = 1188065571u;

layout(std140) uniform light2d_View { l2d_View light2d_view; };

uniform highp usampler2D light2d_data;


bool l2d_has(uint feature) {
    return ((l2d_FEATURES & feature) != 0u);
}

uvec4 l2d_words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - l2d_DATA_WIDTH * (address / l2d_DATA_WIDTH)), (address / l2d_DATA_WIDTH))), 0);
    return _e8;
}

vec4 l2d_floats(uint address_1) {
    uvec4 _e1 = l2d_words(address_1);
    return uintBitsToFloat(_e1);
}

float l2d_inverse_sqrt(float square) {
    return inversesqrt((square + l2d_TINY));
}

float l2d_perp_dot(vec2 a, vec2 b) {
    return ((a.x * b.y) - (a.y * b.x));
}

vec2 l2d_transform(vec4 columns, vec2 point) {
    return ((columns.xy * point.x) + (columns.zw * point.y));
}

uvec2 l2d_lights_near(vec2 ground) {
    vec4 _e3 = light2d_view.to_tile;
    vec2 _e4 = l2d_transform(_e3, ground);
    vec2 _e7 = light2d_view.tile_offset;
    vec2 place = (_e4 + _e7);
    vec2 _e12 = light2d_view.last_tile;
    uvec2 tile = uvec2(clamp(place, vec2(0.0), _e12));
    uint _e17 = light2d_view.tiles;
    uint _e21 = light2d_view.tile_columns;
    uvec4 _e26 = l2d_words(((_e17 + (tile.y * _e21)) + tile.x));
    return _e26.xy;
}

float l2d_two_slopes(float share, float half_radius) {
    float run = ((share < half_radius) ? half_radius : (1.0 - half_radius));
    return (0.5 + ((0.5 * (half_radius - share)) / run));
}

float l2d_beam(float cosine, float cos_outer, float sharpness) {
    float t = clamp(((cosine - cos_outer) * sharpness), 0.0, 1.0);
    return ((t * t) * (3.0 - (2.0 * t)));
}

l2d_Surface l2d_new_surface(vec2 position) {
    vec3 flat_normal = vec3(0.0, 0.0, 1.0);
    vec3 _e12 = light2d_view.ambient;
    return l2d_Surface(position, 0.0, flat_normal, false, false, 1u, 4294967295u, 0u, 0.0, _e12, 0.0);
}

vec3 l2d_unpack_normal(vec3 rgb, bool green_down, float strength, bool unit) {
    vec3 tilt = vec3(strength, (green_down ? -(strength) : strength), 1.0);
    vec3 normal_1 = (((2.0 * rgb) - vec3(1.0)) * tilt);
    float _e15 = l2d_inverse_sqrt(dot(normal_1, normal_1));
    return (normal_1 * (unit ? _e15 : 1.0));
}

vec3 l2d_face_down_screen(vec3 normal) {
    float _e4 = light2d_view.up;
    float _e8 = light2d_view.up;
    return (normal.xzy * vec3(1.0, -(_e4), _e8));
}

l2d_Surface l2d_stand_up(l2d_Surface drawn, float foot, float top, bool ground_normals) {
    l2d_Surface surface_1 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    bool local = false;
    bool local_1 = false;
    surface_1 = drawn;
    float y_2 = drawn.position.y;
    float _e9 = light2d_view.up;
    float rise = (_e9 * (y_2 - foot));
    surface_1.height = clamp(rise, 0.0, top);
    surface_1.lid = (rise >= top);
    float _e19 = light2d_view.up;
    float _e21 = surface_1.height;
    if ((rise > 0.0)) {
        bool _e29 = surface_1.lid;
        local = !(_e29);
    } else {
        local = false;
    }
    bool _e32 = local;
    float ground_1 = (_e32 ? foot : (y_2 - (_e19 * _e21)));
    float _e38 = light2d_view.up;
    float _e41 = light2d_view.standoff;
    surface_1.position.y = (ground_1 - (_e38 * _e41));
    bool _e45 = surface_1.lid;
    if (!(_e45)) {
        local_1 = !(ground_normals);
    } else {
        local_1 = false;
    }
    bool _e51 = local_1;
    if (_e51) {
        vec3 _e54 = l2d_face_down_screen(drawn.normal);
        surface_1.normal = _e54;
    }
    l2d_Surface _e55 = surface_1;
    return _e55;
}

float l2d_facing(l2d_Surface surface_2, vec3 to_light) {
    bool local_2 = false;
    bool local_3 = false;
    vec3 normal_2 = (surface_2.normal * (surface_2.has_normal ? (1.0 / (1.0 + surface_2.wrap)) : 0.0));
    float bias = (surface_2.has_normal ? (surface_2.wrap / (1.0 + surface_2.wrap)) : 1.0);
    if (surface_2.lid) {
        local_2 = !(surface_2.has_normal);
    } else {
        local_2 = false;
    }
    bool _e26 = local_2;
    if (_e26) {
        local_3 = (to_light.z <= 0.0);
    } else {
        local_3 = false;
    }
    bool _e33 = local_3;
    if (_e33) {
        return 0.0;
    }
    float _e37 = l2d_inverse_sqrt(dot(to_light, to_light));
    return max(0.0, ((dot(normal_2, to_light) * _e37) + bias));
}

l2d_Coverage l2d_no_coverage(float spread, bool sampled) {
    vec2 window = vec2(-(spread), spread);
    return l2d_Coverage(spread, sampled, window, false, l2d_NO_SPAN, l2d_NO_SPAN, false, uvec4(0u));
}

bool l2d_is_settled(l2d_Coverage coverage) {
    return (coverage.window.x >= coverage.window.y);
}

void l2d_absorb(inout vec2 span, inout vec2 island) {
    bool local_4 = false;
    float _e3 = island.x;
    float _e5 = span.y;
    if ((_e3 <= _e5)) {
        float _e10 = span.x;
        float _e12 = island.y;
        local_4 = (_e10 <= _e12);
    } else {
        local_4 = false;
    }
    bool _e15 = local_4;
    if (_e15) {
        float _e17 = span.x;
        float _e19 = island.x;
        float _e22 = span.y;
        float _e24 = island.y;
        span = vec2(min(_e17, _e19), max(_e22, _e24));
        island = l2d_NO_SPAN;
        return;
    } else {
        return;
    }
}

uvec4 l2d_bits_below(float share_1) {
    vec4 wanted = (vec4((share_1 * 128.0)) + vec4(0.5, -31.5, -63.5, -95.5));
    uvec4 count = uvec4(clamp(wanted, vec4(0.0), vec4(32.0)));
    uvec4 step_ = (count >> uvec4(1u));
    return ~(((uvec4(4294967295u) << step_) << (count - step_)));
}

uvec4 l2d_share_bits(vec2 shares) {
    uvec4 _e2 = l2d_bits_below(shares.y);
    uvec4 _e4 = l2d_bits_below(shares.x);
    return (_e2 & ~(_e4));
}

vec2 l2d_disc_shares(vec2 span_1, float radius) {
    vec2 u = clamp((min(abs(span_1), vec2(radius)) / vec2(radius)), vec2(0.0), vec2(1.0));
    vec2 segment = (((vec2(1.0) - u) * sqrt((vec2(1.0) - u))) * (vec2(0.5) + (u * (vec2(0.1129) - (0.0134 * u)))));
    return mix((vec2(1.0) - segment), segment, lessThan(span_1, vec2(0.0)));
}

void l2d_cover(inout l2d_Coverage coverage_1, vec2 hidden) {
    vec2 span_2 = vec2(0.0);
    vec2 first = vec2(0.0);
    vec2 second = vec2(0.0);
    bool _e3 = coverage_1.sampled;
    if (_e3) {
        uvec4 _e5 = coverage_1.mask;
        float _e7 = coverage_1.spread;
        vec2 _e8 = l2d_disc_shares(hidden, _e7);
        uvec4 _e9 = l2d_share_bits(_e8);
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
        l2d_absorb(span_2, first);
        l2d_absorb(span_2, second);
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
            coverage_1.window = l2d_NO_SPAN;
            return;
        }
    }
}

float l2d_count_ones(uvec4 bits) {
    uvec4 pairs = (bits - ((bits >> uvec4(1u)) & uvec4(1431655765u)));
    uvec4 nibbles = ((pairs & uvec4(858993459u)) + ((pairs >> uvec4(2u)) & uvec4(858993459u)));
    uvec4 bytes = ((nibbles + (nibbles >> uvec4(4u))) & uvec4(252645135u));
    return float((((((bytes.x + bytes.y) + bytes.z) + bytes.w) * 16843009u) >> 24u));
}

float l2d_uncovered(l2d_Coverage coverage_2) {
    float open = 0.0;
    if (coverage_2.sampled) {
        float _e4 = l2d_count_ones(~(coverage_2.mask));
        return (_e4 / 128.0);
    }
    bool _e7 = l2d_is_settled(coverage_2);
    if (_e7) {
        return (coverage_2.spilled ? l2d_SPILLED : 0.0);
    }
    if ((((coverage_2.window.y - coverage_2.window.x) == (2.0 * coverage_2.spread)) && !(coverage_2.has_islands))) {
        return 1.0;
    }
    vec2 _e27 = l2d_disc_shares(coverage_2.window, coverage_2.spread);
    open = (_e27.y - _e27.x);
    if (coverage_2.has_islands) {
        vec2 _e35 = l2d_disc_shares(coverage_2.first_island, coverage_2.spread);
        vec2 _e38 = l2d_disc_shares(coverage_2.second_island, coverage_2.spread);
        float _e39 = open;
        open = (_e39 - ((_e35.y - _e35.x) + (_e38.y - _e38.x)));
    }
    float _e48 = open;
    return max(_e48, 0.0);
}

vec4 l2d_along_rays(l2d_Rays rays, vec4 ends) {
    vec2 x_2 = ((ends.xz * rays.toward.y) + (vec2(rays.offset.x) - (ends.yw * rays.toward.x)));
    vec2 y_3 = ((ends.xz * rays.toward.x) + (vec2(rays.offset.y) + (ends.yw * rays.toward.y)));
    return vec4(x_2, y_3);
}

vec2 l2d_stretch_below(l2d_Rays rays_1, float headroom) {
    float level = (headroom / max(abs(rays_1.climb), 1e-7));
    vec2 rising = vec2(l2d_NEAREST_HIT, min(level, rays_1.length_));
    return ((rays_1.climb < 0.0) ? vec2(max(-(level), l2d_NEAREST_HIT), rays_1.length_) : rising);
}

vec2 l2d_hidden_span(l2d_Rays rays_2, vec2 across, vec2 along, vec2 stretch) {
    vec2 x = vec2(0.0);
    vec2 y = vec2(0.0);
    x = (across + vec2(-(rays_2.slack), rays_2.slack));
    y = along;
    float _e12 = y.x;
    float _e14 = y.y;
    float _e19 = y.x;
    float _e21 = y.y;
    if (((min(_e12, _e14) < stretch.x) || (max(_e19, _e21) > stretch.y))) {
        y = min(max(along, stretch.xx), stretch.yy);
        float _e31 = y.x;
        float _e33 = y.y;
        if ((_e31 == _e33)) {
            return l2d_NO_SPAN;
        }
        vec2 _e36 = x;
        vec2 _e40 = y;
        x = (_e36 + ((across.y - across.x) * ((_e40 - along) / vec2((along.y - along.x)))));
    }
    vec2 _e49 = x;
    vec2 _e50 = y;
    return ((_e49 / _e50) + vec2(-1e-6, 1e-6));
}

void l2d_count_crossing(inout l2d_Inside inside, float entering, float how_far, float light_depth) {
    bool local_5 = false;
    if ((light_depth == 0.0)) {
        float _e7 = inside.dark;
        inside.dark = (_e7 + entering);
        return;
    }
    float _e10 = inside.soaking;
    inside.soaking = (_e10 + entering);
    if ((entering > 0.0)) {
        float _e18 = inside.entry.x;
        local_5 = (how_far < _e18);
    } else {
        local_5 = false;
    }
    bool _e21 = local_5;
    if (_e21) {
        inside.entry = vec2(how_far, light_depth);
        return;
    } else {
        return;
    }
}

void l2d_cross_rim(inout l2d_Inside inside_1, vec2 x_1, vec2 y_1, float whole, float light_depth_1) {
    bool local_6 = false;
    float entering_1 = (float((x_1.x > 0.0)) - float((x_1.y > 0.0)));
    if ((entering_1 != 0.0)) {
        float how_far_1 = (y_1.x + ((y_1.y - y_1.x) * (x_1.x / (x_1.x - x_1.y))));
        if ((how_far_1 > 0.0)) {
            local_6 = (how_far_1 < whole);
        } else {
            local_6 = false;
        }
        bool _e33 = local_6;
        if (_e33) {
            l2d_count_crossing(inside_1, entering_1, how_far_1, light_depth_1);
            return;
        } else {
            return;
        }
    } else {
        return;
    }
}

float l2d_light_left(l2d_Inside inside_2) {
    float left = (1.0 - (min(inside_2.entry.x, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left * left) : 1.0));
}

float l2d_walk_edges(l2d_Rays rays_3, l2d_Surface surface_3, uvec2 edges, uint stride, bool sampled_1) {
    l2d_Coverage coverage_3 = l2d_Coverage(0.0, false, vec2(0.0), false, vec2(0.0), vec2(0.0), false, uvec4(0u));
    l2d_Inside inside_3 = l2d_Inside(0.0, 0.0, vec2(1e30, 1.0));
    uint address_2 = 0u;
    vec2 stretch_1 = vec2(0.0);
    bool local_7 = false;
    bool local_8 = false;
    bool local_9 = false;
    bool local_10 = false;
    l2d_Coverage _e8 = l2d_no_coverage(max(rays_3.spread, l2d_LEAST_SPREAD), sampled_1);
    coverage_3 = _e8;
    float behind = ((rays_3.spread <= 1.0) ? 0.0 : -1e30);
    address_2 = edges.x;
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e104 = address_2;
            address_2 = (_e104 + stride);
        }
        loop_init = false;
        uint _e25 = address_2;
        if ((_e25 < edges.y)) {
        } else {
            break;
        }
        {
            uint _e28 = address_2;
            vec4 _e29 = l2d_floats(_e28);
            vec4 _e30 = l2d_along_rays(rays_3, _e29);
            bool beyond = (max(_e30.z, _e30.w) < behind);
            stretch_1 = vec2(l2d_NEAREST_HIT, rays_3.length_);
            bool _e40 = l2d_has(l2d_OCCLUDER_DETAIL);
            if (_e40) {
                local_7 = (stride == 2u);
            } else {
                local_7 = false;
            }
            bool _e46 = local_7;
            if (_e46) {
                uint _e47 = address_2;
                uvec4 _e50 = l2d_words((_e47 + 1u));
                float size = uintBitsToFloat(_e50.x);
                uint owner = _e50.z;
                uint role = _e50.w;
                if (beyond) {
                    local_8 = (role != l2d_ENCLOSURE);
                } else {
                    local_8 = false;
                }
                bool _e60 = local_8;
                if (_e60) {
                    break;
                }
                if ((owner != 0u)) {
                    local_9 = (owner == surface_3.owner);
                } else {
                    local_9 = false;
                }
                bool _e68 = local_9;
                if (!(_e68)) {
                    local_10 = ((_e50.y & surface_3.shadow_layers) == 0u);
                } else {
                    local_10 = true;
                }
                bool _e78 = local_10;
                if (_e78) {
                    continue;
                }
                if ((role == l2d_RIM)) {
                    l2d_cross_rim(inside_3, _e30.xy, _e30.zw, rays_3.length_, size);
                } else {
                    if ((role == l2d_ENCLOSURE)) {
                        l2d_count_crossing(inside_3, _e29.x, rays_3.length_, size);
                    }
                }
                if ((role != l2d_BLOCKER)) {
                    continue;
                }
                vec2 _e92 = l2d_stretch_below(rays_3, (size - surface_3.height));
                stretch_1 = _e92;
            } else {
                if (beyond) {
                    break;
                }
            }
            float _e95 = l2d_perp_dot(_e30.xz, _e30.yw);
            if ((_e95 < 0.0)) {
                vec2 _e100 = stretch_1;
                vec2 _e101 = l2d_hidden_span(rays_3, _e30.xy, _e30.zw, _e100);
                l2d_cover(coverage_3, _e101);
                l2d_Coverage _e102 = coverage_3;
                bool _e103 = l2d_is_settled(_e102);
                if (_e103) {
                    break;
                }
            }
        }
    }
    l2d_Coverage _e106 = coverage_3;
    float _e107 = l2d_uncovered(_e106);
    l2d_Inside _e108 = inside_3;
    float _e109 = l2d_light_left(_e108);
    return ((_e107 < 0.0) ? l2d_SPILLED : (_e107 * _e109));
}

float l2d_visibility(l2d_Rays rays_4, l2d_Surface surface_4, uvec2 edges_1, uint stride_1) {
    float _e5 = l2d_walk_edges(rays_4, surface_4, edges_1, stride_1, false);
    if ((_e5 >= 0.0)) {
        return _e5;
    }
    float _e9 = l2d_walk_edges(rays_4, surface_4, edges_1, stride_1, true);
    return _e9;
}

float l2d_walk_bin(uvec4 shadow, uint index, float depth, l2d_Rays rays_5, l2d_Surface surface_5) {
    bool local_11 = false;
    bool local_12 = false;
    bool _e8 = l2d_has(l2d_OCCLUDER_DETAIL);
    if (_e8) {
        local_11 = (shadow.x >= l2d_WIDE_EDGES);
    } else {
        local_11 = false;
    }
    bool _e15 = local_11;
    uint stride_2 = (_e15 ? 2u : 1u);
    uvec4 _e24 = l2d_words(((shadow.x - ((stride_2 - 1u) * l2d_WIDE_EDGES)) + index));
    float lit_until = uintBitsToFloat(_e24.x);
    float dark_from = uintBitsToFloat(_e24.y);
    if (!((depth <= lit_until))) {
        local_12 = ((surface_5.shadow_layers & shadow.w) == 0u);
    } else {
        local_12 = true;
    }
    bool _e39 = local_12;
    if (_e39) {
        return 1.0;
    }
    if ((depth > dark_from)) {
        return 0.0;
    }
    float _e49 = l2d_visibility(rays_5, surface_5, uvec2(_e24.z, (_e24.z + (_e24.w * stride_2))), stride_2);
    return _e49;
}

float l2d_pseudo_angle(vec2 offset) {
    float tilt_1 = (offset.y / ((abs(offset.x) + abs(offset.y)) + l2d_TINY));
    return ((offset.x < 0.0) ? (3.0 - tilt_1) : (1.0 + tilt_1));
}

float l2d_point_shadow(uvec4 shadow_1, vec2 to_light_1, float height, l2d_Surface surface_6) {
    float slack = 0.0;
    vec2 offset_1 = vec2(0.0);
    float source = 0.0;
    bool local_13 = false;
    float _e5 = l2d_inverse_sqrt(dot(to_light_1, to_light_1));
    float ray_length = (dot(to_light_1, to_light_1) * _e5);
    vec2 toward_1 = (to_light_1 * _e5);
    vec2 at = surface_6.position;
    slack = (l2d_SLACK * ((abs(at.x) + abs(at.y)) + ray_length));
    float _e19 = slack;
    offset_1 = vec2(0.0, (ray_length - _e19));
    source = uintBitsToFloat(shadow_1.z);
    bool _e28 = l2d_has(l2d_FAR_LIGHTS);
    if (_e28) {
        float _e31 = source;
        local_13 = (_e31 < 0.0);
    } else {
        local_13 = false;
    }
    bool _e35 = local_13;
    if (_e35) {
        slack = (l2d_SLACK * (abs(at.x) + abs(at.y)));
        float _e43 = l2d_perp_dot(at, toward_1);
        float _e47 = slack;
        offset_1 = vec2(-(_e43), (-(dot(at, toward_1)) - _e47));
        float _e50 = source;
        source = -(_e50);
    }
    float climb = ((height - surface_6.height) * _e5);
    vec2 _e55 = offset_1;
    float _e56 = slack;
    float _e57 = slack;
    float _e59 = source;
    l2d_Rays rays_6 = l2d_Rays(toward_1, _e55, _e56, (ray_length - _e57), (_e59 * _e5), climb);
    float _e63 = l2d_pseudo_angle(-(to_light_1));
    uint wedge = uint((_e63 * uintBitsToFloat(shadow_1.y)));
    float _e69 = l2d_walk_bin(shadow_1, wedge, rays_6.length_, rays_6, surface_6);
    return _e69;
}

float l2d_sun_shadow(uvec4 shadow_2, vec4 grid, vec2 toward, vec2 slant, l2d_Surface surface_7) {
    float side = uintBitsToFloat(shadow_2.y);
    if ((side == 0.0)) {
        return 1.0;
    }
    vec2 origin = surface_7.position;
    float slack_1 = (l2d_SLACK * (abs(origin.x) + abs(origin.y)));
    float _e18 = l2d_perp_dot(origin, toward);
    vec2 place_1 = vec2(_e18, -(dot(origin, toward)));
    vec2 offset_2 = vec2(-(place_1.x), (place_1.y - slack_1));
    l2d_Rays rays_7 = l2d_Rays(toward, offset_2, slack_1, l2d_ENDLESS, uintBitsToFloat(shadow_2.z), (slant.y / slant.x));
    uvec2 cell = uvec2(clamp(((place_1 - grid.xy) * grid.zw), vec2(0.0), vec2((side - 1.0))));
    float _e50 = l2d_walk_bin(shadow_2, ((cell.y * uint(side)) + cell.x), offset_2.y, rays_7, surface_7);
    return _e50;
}

vec3 l2d_point_light(uint entry, l2d_Surface surface_8) {
    float strength_1 = 1.0;
    float depth_1 = 0.0;
    bool local_14 = false;
    uint address_5 = (entry & l2d_LIGHT_ADDRESS);
    vec4 _e4 = l2d_floats(address_5);
    float inverse_radius = _e4.z;
    float height_1 = _e4.w;
    vec2 to_light_2 = (_e4.xy - surface_8.position);
    float planar = dot(to_light_2, to_light_2);
    depth_1 = -(surface_8.depth);
    bool _e17 = l2d_has(l2d_LIGHT_DETAIL);
    if (_e17) {
        local_14 = ((entry & l2d_DETAILED) != 0u);
    } else {
        local_14 = false;
    }
    bool _e25 = local_14;
    if (_e25) {
        vec4 _e28 = l2d_floats((address_5 + 3u));
        uvec4 _e31 = l2d_words((address_5 + 4u));
        if (((_e31.y & surface_8.layers) == 0u)) {
            return vec3(0.0);
        }
        float _e41 = l2d_inverse_sqrt(planar);
        float _e45 = l2d_beam((-(dot(to_light_2, _e28.xy)) * _e41), _e28.z, _e28.w);
        strength_1 = _e45;
        float _e46 = depth_1;
        depth_1 = (_e46 + uintBitsToFloat(_e31.x));
    }
    float _e50 = depth_1;
    float _e51 = depth_1;
    float squared = (planar + (_e50 * _e51));
    if ((((squared * inverse_radius) * inverse_radius) >= 1.0)) {
        return vec3(0.0);
    }
    float _e59 = l2d_inverse_sqrt(squared);
    float share_2 = clamp(((squared * _e59) * inverse_radius), 0.0, 1.0);
    vec4 _e65 = l2d_floats((address_5 + 1u));
    float half_radius_1 = _e65.w;
    float _e67 = strength_1;
    float _e68 = l2d_two_slopes(share_2, half_radius_1);
    strength_1 = (_e67 * _e68);
    float _e70 = strength_1;
    float _e74 = l2d_facing(surface_8, vec3(to_light_2, (height_1 - surface_8.height)));
    strength_1 = (_e70 * _e74);
    bool _e77 = l2d_has(l2d_SHADOWS);
    float _e83 = strength_1;
    if (((_e77 && ((entry & l2d_SHADOWED) != 0u)) && (_e83 > 0.0))) {
        float _e87 = strength_1;
        uvec4 _e90 = l2d_words((address_5 + 2u));
        float _e91 = l2d_point_shadow(_e90, to_light_2, height_1, surface_8);
        strength_1 = (_e87 * _e91);
    }
    float _e94 = strength_1;
    return (_e65.xyz * _e94);
}

vec3 l2d_sunlight(uint address_3, l2d_Surface surface_9) {
    float strength_2 = 0.0;
    bool local_15 = false;
    vec4 _e2 = l2d_floats(address_3);
    vec2 toward_2 = _e2.xy;
    vec2 slant_1 = _e2.zw;
    uvec4 _e7 = l2d_words((address_3 + 1u));
    if (((_e7.w & surface_9.layers) == 0u)) {
        return vec3(0.0);
    }
    float _e18 = l2d_facing(surface_9, vec3((toward_2 * slant_1.x), slant_1.y));
    strength_2 = _e18;
    bool _e21 = l2d_has(l2d_SHADOWS);
    if (_e21) {
        float _e24 = strength_2;
        local_15 = (_e24 > 0.0);
    } else {
        local_15 = false;
    }
    bool _e28 = local_15;
    if (_e28) {
        float _e29 = strength_2;
        uvec4 _e32 = l2d_words((address_3 + 2u));
        vec4 _e35 = l2d_floats((address_3 + 3u));
        float _e36 = l2d_sun_shadow(_e32, _e35, toward_2, slant_1, surface_9);
        strength_2 = (_e29 * _e36);
    }
    float _e40 = strength_2;
    return (uintBitsToFloat(_e7.xyz) * _e40);
}

vec3 l2d_total_light(l2d_Surface surface_10) {
    vec3 sum = vec3(0.0);
    uint address_4 = 0u;
    uvec4 entries = uvec4(0u);
    uint index_1 = 0u;
    sum = surface_10.ambient;
    uvec2 _e4 = l2d_lights_near(surface_10.position);
    uint end = ((surface_10.layers == 0u) ? 0u : _e4.y);
    address_4 = _e4.x;
    bool loop_init_1 = true;
    while(true) {
        if (!loop_init_1) {
            uint _e32 = address_4;
            address_4 = (_e32 + 1u);
        }
        loop_init_1 = false;
        uint _e13 = address_4;
        if ((_e13 < end)) {
        } else {
            break;
        }
        {
            uint _e15 = address_4;
            uvec4 _e16 = l2d_words(_e15);
            entries = _e16;
            bool loop_init_2 = true;
            while(true) {
                if (!loop_init_2) {
                    uvec4 _e23 = entries;
                    entries = uvec4(_e23.yzw, 0u);
                    uint _e28 = entries.x;
                    if ((_e28 == 0u)) {
                        break;
                    }
                }
                loop_init_2 = false;
                vec3 _e18 = sum;
                uint _e20 = entries.x;
                vec3 _e21 = l2d_point_light(_e20, surface_10);
                sum = (_e18 + _e21);
            }
        }
    }
    bool loop_init_3 = true;
    while(true) {
        if (!loop_init_3) {
            uint _e52 = index_1;
            index_1 = (_e52 + 1u);
        }
        loop_init_3 = false;
        uint _e36 = index_1;
        uint _e39 = light2d_view.sun_count;
        if ((_e36 < _e39)) {
        } else {
            break;
        }
        {
            vec3 _e41 = sum;
            uint _e44 = light2d_view.suns;
            uint _e45 = index_1;
            vec3 _e49 = l2d_sunlight((_e44 + (_e45 * l2d_SUN_TEXELS)), surface_10);
            sum = (_e41 + _e49);
        }
    }
    vec3 _e54 = sum;
    return max(_e54, vec3(0.0));
}

vec3 l2d_srgb_to_linear(vec3 encoded) {
    vec3 curve = pow(((max(encoded, vec3(0.0)) + vec3(0.055)) / vec3(1.055)), vec3(2.4));
    return mix(curve, (encoded / vec3(12.92)), lessThanEqual(encoded, vec3(0.04045)));
}

vec3 l2d_linear_to_srgb(vec3 linear_rgb) {
    vec3 curve_1 = ((1.055 * pow(max(linear_rgb, vec3(1e-30)), vec3(0.41666666))) - vec3(0.055));
    return mix(curve_1, (linear_rgb * 12.92), lessThanEqual(linear_rgb, vec3(0.0031308)));
}

vec3 l2d_transfer(vec3 rgb_1, uint steps) {
    if (((steps & l2d_ENCODE) != 0u)) {
        vec3 _e6 = l2d_linear_to_srgb(rgb_1);
        return _e6;
    }
    if (((steps & l2d_DECODE) != 0u)) {
        vec3 _e11 = l2d_srgb_to_linear(rgb_1);
        return _e11;
    }
    return rgb_1;
}

vec3 l2d_for_target(vec3 rgb_2) {
    uint _e4 = light2d_view.output_steps;
    vec3 clamped = (((_e4 & l2d_CLAMP) != 0u) ? clamp(rgb_2, vec3(0.0), vec3(1.0)) : rgb_2);
    uint _e12 = light2d_view.output_steps;
    vec3 _e13 = l2d_transfer(clamped, _e12);
    return _e13;
}

light2d_Surface light2d_surface(vec2 position_1) {
    light2d_Surface surface_11 = light2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    surface_11.position = position_1;
    surface_11.layers = 1u;
    surface_11.shadow_layers = 4294967295u;
    vec3 _e10 = light2d_view.ambient;
    surface_11.ambient = _e10;
    light2d_Surface _e11 = surface_11;
    return _e11;
}

l2d_Surface l2d_from_host(light2d_Surface host) {
    l2d_Surface surface_12 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    vec2 _e4 = light2d_view.center;
    l2d_Surface _e6 = l2d_new_surface((host.position - _e4));
    surface_12 = _e6;
    surface_12.height = host.height;
    surface_12.has_normal = any(notEqual(host.normal, vec3(0.0)));
    vec3 _e17 = surface_12.normal;
    bool _e20 = surface_12.has_normal;
    surface_12.normal = (_e20 ? host.normal : _e17);
    surface_12.lid = host.lid;
    surface_12.layers = host.layers;
    surface_12.shadow_layers = host.shadow_layers;
    surface_12.owner = host.owner;
    surface_12.depth = host.depth;
    surface_12.ambient = host.ambient;
    surface_12.wrap = host.wrap;
    l2d_Surface _e36 = surface_12;
    return _e36;
}

vec3 light2d_shade(vec3 albedo, light2d_Surface surface_13) {
    bool local_16 = false;
    uint _e4 = light2d_view.revision;
    if (!((_e4 != l2d_REVISION))) {
        uint _e12 = light2d_view.features;
        uint _e17 = light2d_view.features;
        local_16 = ((_e12 & l2d_FEATURES) != _e17);
    } else {
        local_16 = true;
    }
    bool _e20 = local_16;
    if (_e20) {
        return vec3(1.0, 0.0, 1.0);
    }
    l2d_Surface _e25 = l2d_from_host(surface_13);
    vec3 _e26 = l2d_total_light(_e25);
    return (albedo * _e26);
}

vec3 light2d_for_target(vec3 rgb_3) {
    vec3 _e1 = l2d_for_target(rgb_3);
    return _e1;
}

vec3 light2d_normal(vec3 rgb_4, vec2 right, vec2 top_1) {
    vec3 _e6 = l2d_unpack_normal(rgb_4, false, 1.0, true);
    return vec3(((normalize(right) * _e6.x) + (normalize(top_1) * _e6.y)), _e6.z);
}

light2d_Surface light2d_stand_up(light2d_Surface drawn_1, float foot_1, float top_2) {
    l2d_Surface local_17 = l2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    light2d_Surface surface_14 = light2d_Surface(vec2(0.0), 0.0, vec3(0.0), false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    l2d_Surface _e3 = l2d_from_host(drawn_1);
    local_17 = _e3;
    local_17.normal = drawn_1.normal;
    l2d_Surface _e7 = local_17;
    float _e11 = light2d_view.center.y;
    l2d_Surface _e14 = l2d_stand_up(_e7, (foot_1 - _e11), top_2, false);
    local_17 = _e14;
    surface_14 = drawn_1;
    float _e18 = light2d_view.up;
    float coarse = ((_e18 * abs(foot_1)) * 1.2e-7);
    float _e27 = local_17.position.y;
    float _e31 = light2d_view.center.y;
    surface_14.position.y = ((_e27 + _e31) - coarse);
    float _e36 = local_17.height;
    surface_14.height = _e36;
    vec3 _e39 = local_17.normal;
    surface_14.normal = _e39;
    bool _e42 = local_17.lid;
    surface_14.lid = _e42;
    light2d_Surface _e43 = surface_14;
    return _e43;
}
