#version 300 es
// Generated from the WGSL by `shader/tests.rs`. Do not edit.

precision highp float;
precision highp int;

struct View {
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
struct Vertex {
    vec2 pixel;
    vec2 uv;
    vec4 color;
    vec2 tangent;
    uint material;
};
struct Fragment {
    vec4 clip;
    vec2 pixel;
    vec2 uv;
    vec4 color;
    vec2 tangent;
    uint material;
    vec4 region;
    vec4 map_sizes;
    uvec4 settings;
};
const uint FEATURES = 4294967295u;
const uint LIGHT_DETAIL = 1u;
const uint MATERIAL_DETAIL = 2u;
const uint MIPMAPS = 4u;
const uint SHADOWS = 8u;
const uint OCCLUDER_DETAIL = 16u;
const uint FAR_LIGHTS = 32u;
const uint DATA_WIDTH = 2048u;
const float TINY = 1e-30;
const float ENDLESS = 1e30;
const vec2 NO_SPAN = vec2(1e30);
const float SPILLED = -1.0;
const float SLOPE_MARGIN = 1e-6;
const float LEAST_SPREAD = 1e-9;
const float SLACK = 4.7683716e-7;
const float NEAREST_HIT = 1e-18;
const uint BLOCKER = 0u;
const uint RIM = 1u;
const uint ENCLOSURE = 2u;
const uint LIGHT_ADDRESS = 268435455u;
const uint SHADOWED = 268435456u;
const uint DETAILED = 536870912u;
const uint SUN_TEXELS = 4u;
const uint MIRRORED = 2147483648u;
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
const uint CLAMP = 1u;
const uint ENCODE = 2u;
const uint DECODE = 4u;

layout(std140) uniform View_block_0Vertex { View _group_0_binding_0_vs; };

uniform highp usampler2D _group_0_binding_1_vs;

layout(location = 0) in vec2 _p2vs_location0;
layout(location = 1) in vec2 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec2 _p2vs_location3;
layout(location = 4) in uint _p2vs_location4;
smooth out vec2 _vs2fs_location0;
smooth out vec2 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec2 _vs2fs_location3;
flat out uint _vs2fs_location4;
flat out vec4 _vs2fs_location5;
flat out vec4 _vs2fs_location6;
flat out uvec4 _vs2fs_location7;

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(_group_0_binding_1_vs, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

vec4 floats(uint address_1) {
    uvec4 _e1 = words(address_1);
    return uintBitsToFloat(_e1);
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

vec2 ground_at(vec2 pixel) {
    vec4 _e3 = _group_0_binding_0_vs.to_ground;
    vec2 _e10 = _group_0_binding_0_vs.half_size;
    vec2 _e12 = transform(_e3, ((floor(pixel) + vec2(0.5)) - _e10));
    return _e12;
}

uvec2 lights_near(vec2 ground) {
    vec4 _e3 = _group_0_binding_0_vs.to_tile;
    vec2 _e4 = transform(_e3, ground);
    vec2 _e7 = _group_0_binding_0_vs.tile_offset;
    vec2 place_1 = (_e4 + _e7);
    vec2 _e12 = _group_0_binding_0_vs.last_tile;
    uvec2 tile = uvec2(clamp(place_1, vec2(0.0), _e12));
    uint _e17 = _group_0_binding_0_vs.tiles;
    uint _e21 = _group_0_binding_0_vs.tile_columns;
    uvec4 _e26 = words(((_e17 + (tile.y * _e21)) + tile.x));
    return _e26.xy;
}

float two_slopes(float share, float half_radius) {
    float run = ((share < half_radius) ? half_radius : (1.0 - half_radius));
    return (0.5 + ((0.5 * (half_radius - share)) / run));
}

float beam(float cosine, float cos_outer, float sharpness) {
    float t = clamp(((cosine - cos_outer) * sharpness), 0.0, 1.0);
    return ((t * t) * (3.0 - (2.0 * t)));
}

Surface new_surface(vec2 position) {
    vec3 flat_normal = vec3(0.0, 0.0, 1.0);
    vec3 _e12 = _group_0_binding_0_vs.ambient;
    return Surface(position, 0.0, flat_normal, false, false, 1u, 4294967295u, 0u, 0.0, _e12, 0.0);
}

vec3 unpack_normal(vec3 rgb_1, bool green_down, float strength, bool unit) {
    vec3 tilt = vec3(strength, (green_down ? -(strength) : strength), 1.0);
    vec3 normal_1 = (((2.0 * rgb_1) - vec3(1.0)) * tilt);
    float _e15 = inverse_sqrt(dot(normal_1, normal_1));
    return (normal_1 * (unit ? _e15 : 1.0));
}

vec3 turn_normal(vec3 normal, vec2 tangent, bool mirrored) {
    float _e4 = inverse_sqrt(dot(tangent, tangent));
    vec2 right = (tangent * _e4);
    vec2 up = (vec2(-(right.y), right.x) * (mirrored ? -1.0 : 1.0));
    return vec3(((right * normal.x) + (up * normal.y)), normal.z);
}

Surface stand_up(Surface drawn, float foot, float top, bool ground_normals) {
    Surface surface = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    bool local_1 = false;
    bool local_2 = false;
    surface = drawn;
    float y_2 = drawn.position.y;
    float _e9 = _group_0_binding_0_vs.up;
    float rise = (_e9 * (y_2 - foot));
    surface.height = clamp(rise, 0.0, top);
    surface.lid = (rise >= top);
    float _e19 = _group_0_binding_0_vs.up;
    float _e21 = surface.height;
    if ((rise > 0.0)) {
        bool _e29 = surface.lid;
        local_1 = !(_e29);
    } else {
        local_1 = false;
    }
    bool _e32 = local_1;
    float ground_1 = (_e32 ? foot : (y_2 - (_e19 * _e21)));
    float _e38 = _group_0_binding_0_vs.up;
    float _e41 = _group_0_binding_0_vs.standoff;
    surface.position.y = (ground_1 - (_e38 * _e41));
    bool _e45 = surface.lid;
    if (!(_e45)) {
        local_2 = !(ground_normals);
    } else {
        local_2 = false;
    }
    bool _e51 = local_2;
    if (_e51) {
        float _e57 = _group_0_binding_0_vs.up;
        float _e61 = _group_0_binding_0_vs.up;
        surface.normal = (drawn.normal.xzy * vec3(1.0, -(_e57), _e61));
    }
    Surface _e65 = surface;
    return _e65;
}

float facing(Surface surface_1, vec3 to_light) {
    bool local_3 = false;
    bool local_4 = false;
    vec3 normal_2 = (surface_1.normal * (surface_1.has_normal ? (1.0 / (1.0 + surface_1.wrap)) : 0.0));
    float bias = (surface_1.has_normal ? (surface_1.wrap / (1.0 + surface_1.wrap)) : 1.0);
    if (surface_1.lid) {
        local_3 = !(surface_1.has_normal);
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
    float _e37 = inverse_sqrt(dot(to_light, to_light));
    return max(0.0, ((dot(normal_2, to_light) * _e37) + bias));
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

uvec4 bits_below(float share_1) {
    vec4 wanted = (vec4((share_1 * 128.0)) + vec4(0.5, -31.5, -63.5, -95.5));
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
    return max(_e48, 0.0);
}

vec4 along_rays(Rays rays, vec4 ends) {
    vec2 x_2 = ((ends.xz * rays.toward.y) + (vec2(rays.offset.x) - (ends.yw * rays.toward.x)));
    vec2 y_3 = ((ends.xz * rays.toward.x) + (vec2(rays.offset.y) + (ends.yw * rays.toward.y)));
    return vec4(x_2, y_3);
}

vec2 stretch_below(Rays rays_1, float headroom) {
    float level = (headroom / max(abs(rays_1.climb), 1e-7));
    vec2 rising = vec2(NEAREST_HIT, min(level, rays_1.length_));
    return ((rays_1.climb < 0.0) ? vec2(max(-(level), NEAREST_HIT), rays_1.length_) : rising);
}

vec2 hidden_span(Rays rays_2, vec2 across, vec2 along, vec2 stretch) {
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
            return NO_SPAN;
        }
        vec2 _e36 = x;
        vec2 _e40 = y;
        x = (_e36 + ((across.y - across.x) * ((_e40 - along) / vec2((along.y - along.x)))));
    }
    vec2 _e49 = x;
    vec2 _e50 = y;
    return ((_e49 / _e50) + vec2(-1e-6, 1e-6));
}

void count_crossing(inout Inside inside, float entering, float how_far, float light_depth) {
    bool local_6 = false;
    if ((light_depth == 0.0)) {
        float _e7 = inside.dark;
        inside.dark = (_e7 + entering);
        return;
    }
    float _e10 = inside.soaking;
    inside.soaking = (_e10 + entering);
    if ((entering > 0.0)) {
        float _e18 = inside.entry.x;
        local_6 = (how_far < _e18);
    } else {
        local_6 = false;
    }
    bool _e21 = local_6;
    if (_e21) {
        inside.entry = vec2(how_far, light_depth);
        return;
    } else {
        return;
    }
}

void cross_rim(inout Inside inside_1, vec2 x_1, vec2 y_1, float whole, float light_depth_1) {
    bool local_7 = false;
    float entering_1 = (float((x_1.x > 0.0)) - float((x_1.y > 0.0)));
    if ((entering_1 != 0.0)) {
        float how_far_1 = (y_1.x + ((y_1.y - y_1.x) * (x_1.x / (x_1.x - x_1.y))));
        if ((how_far_1 > 0.0)) {
            local_7 = (how_far_1 < whole);
        } else {
            local_7 = false;
        }
        bool _e33 = local_7;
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
    float left = (1.0 - (min(inside_2.entry.x, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left * left) : 1.0));
}

float walk_edges(Rays rays_3, Surface surface_2, uvec2 edges, uint stride, bool sampled_1) {
    Coverage coverage_3 = Coverage(0.0, false, vec2(0.0), false, vec2(0.0), vec2(0.0), false, uvec4(0u));
    Inside inside_3 = Inside(0.0, 0.0, vec2(1e30, 1.0));
    uint address_2 = 0u;
    vec2 stretch_1 = vec2(0.0);
    bool local_8 = false;
    bool local_9 = false;
    bool local_10 = false;
    bool local_11 = false;
    Coverage _e8 = no_coverage(max(rays_3.spread, LEAST_SPREAD), sampled_1);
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
            vec4 _e29 = floats(_e28);
            vec4 _e30 = along_rays(rays_3, _e29);
            bool beyond = (max(_e30.z, _e30.w) < behind);
            stretch_1 = vec2(NEAREST_HIT, rays_3.length_);
            bool _e40 = has(OCCLUDER_DETAIL);
            if (_e40) {
                local_8 = (stride == 2u);
            } else {
                local_8 = false;
            }
            bool _e46 = local_8;
            if (_e46) {
                uint _e47 = address_2;
                uvec4 _e50 = words((_e47 + 1u));
                float size_2 = uintBitsToFloat(_e50.x);
                uint owner = _e50.z;
                uint role = _e50.w;
                if (beyond) {
                    local_9 = (role != ENCLOSURE);
                } else {
                    local_9 = false;
                }
                bool _e60 = local_9;
                if (_e60) {
                    break;
                }
                if ((owner != 0u)) {
                    local_10 = (owner == surface_2.owner);
                } else {
                    local_10 = false;
                }
                bool _e68 = local_10;
                if (!(_e68)) {
                    local_11 = ((_e50.y & surface_2.shadow_layers) == 0u);
                } else {
                    local_11 = true;
                }
                bool _e78 = local_11;
                if (_e78) {
                    continue;
                }
                if ((role == RIM)) {
                    cross_rim(inside_3, _e30.xy, _e30.zw, rays_3.length_, size_2);
                } else {
                    if ((role == ENCLOSURE)) {
                        count_crossing(inside_3, _e29.x, rays_3.length_, size_2);
                    }
                }
                if ((role != BLOCKER)) {
                    continue;
                }
                vec2 _e92 = stretch_below(rays_3, (size_2 - surface_2.height));
                stretch_1 = _e92;
            } else {
                if (beyond) {
                    break;
                }
            }
            float _e95 = perp_dot(_e30.xz, _e30.yw);
            if ((_e95 < 0.0)) {
                vec2 _e100 = stretch_1;
                vec2 _e101 = hidden_span(rays_3, _e30.xy, _e30.zw, _e100);
                cover(coverage_3, _e101);
                Coverage _e102 = coverage_3;
                bool _e103 = is_settled(_e102);
                if (_e103) {
                    break;
                }
            }
        }
    }
    Coverage _e106 = coverage_3;
    float _e107 = uncovered(_e106);
    Inside _e108 = inside_3;
    float _e109 = light_left(_e108);
    return ((_e107 < 0.0) ? SPILLED : (_e107 * _e109));
}

float visibility(Rays rays_4, Surface surface_3, uvec2 edges_1, uint stride_1) {
    float _e5 = walk_edges(rays_4, surface_3, edges_1, stride_1, false);
    if ((_e5 >= 0.0)) {
        return _e5;
    }
    float _e9 = walk_edges(rays_4, surface_3, edges_1, stride_1, true);
    return _e9;
}

float walk_bin(uvec4 shadow, uint index, float depth, Rays rays_5, Surface surface_4) {
    bool local_12 = false;
    uvec4 _e7 = words((shadow.x + index));
    float lit_until = uintBitsToFloat(_e7.x);
    float dark_from = uintBitsToFloat(_e7.y);
    if (!((depth <= lit_until))) {
        local_12 = (surface_4.shadow_layers == 0u);
    } else {
        local_12 = true;
    }
    bool _e20 = local_12;
    if (_e20) {
        return 1.0;
    }
    if ((depth > dark_from)) {
        return 0.0;
    }
    float _e32 = visibility(rays_5, surface_4, uvec2(_e7.z, (_e7.z + (_e7.w * shadow.w))), shadow.w);
    return _e32;
}

float pseudo_angle(vec2 offset) {
    float tilt_1 = (offset.y / ((abs(offset.x) + abs(offset.y)) + TINY));
    return ((offset.x < 0.0) ? (3.0 - tilt_1) : (1.0 + tilt_1));
}

float point_shadow(uvec4 shadow_1, vec2 to_light_1, float height, Surface surface_5) {
    float slack = 0.0;
    vec2 offset_1 = vec2(0.0);
    float source = 0.0;
    bool local_13 = false;
    float _e5 = inverse_sqrt(dot(to_light_1, to_light_1));
    float ray_length = (dot(to_light_1, to_light_1) * _e5);
    vec2 toward_1 = (to_light_1 * _e5);
    vec2 at = surface_5.position;
    slack = (SLACK * ((abs(at.x) + abs(at.y)) + ray_length));
    float _e19 = slack;
    offset_1 = vec2(0.0, (ray_length - _e19));
    source = uintBitsToFloat(shadow_1.z);
    bool _e28 = has(FAR_LIGHTS);
    if (_e28) {
        float _e31 = source;
        local_13 = (_e31 < 0.0);
    } else {
        local_13 = false;
    }
    bool _e35 = local_13;
    if (_e35) {
        slack = (SLACK * (abs(at.x) + abs(at.y)));
        float _e43 = perp_dot(at, toward_1);
        float _e47 = slack;
        offset_1 = vec2(-(_e43), (-(dot(at, toward_1)) - _e47));
        float _e50 = source;
        source = -(_e50);
    }
    float climb = ((height - surface_5.height) * _e5);
    vec2 _e55 = offset_1;
    float _e56 = slack;
    float _e57 = slack;
    float _e59 = source;
    Rays rays_6 = Rays(toward_1, _e55, _e56, (ray_length - _e57), (_e59 * _e5), climb);
    float _e63 = pseudo_angle(-(to_light_1));
    uint wedge = uint((_e63 * uintBitsToFloat(shadow_1.y)));
    float _e69 = walk_bin(shadow_1, wedge, rays_6.length_, rays_6, surface_5);
    return _e69;
}

float sun_shadow(uvec4 shadow_2, vec4 grid, vec2 toward, vec2 slant, Surface surface_6) {
    float side = uintBitsToFloat(shadow_2.y);
    if ((side == 0.0)) {
        return 1.0;
    }
    vec2 origin = surface_6.position;
    float slack_1 = (SLACK * (abs(origin.x) + abs(origin.y)));
    float _e18 = perp_dot(origin, toward);
    vec2 place_2 = vec2(_e18, -(dot(origin, toward)));
    vec2 offset_2 = vec2(-(place_2.x), (place_2.y - slack_1));
    Rays rays_7 = Rays(toward, offset_2, slack_1, ENDLESS, uintBitsToFloat(shadow_2.z), (slant.y / slant.x));
    uvec2 cell = uvec2(clamp(((place_2 - grid.xy) * grid.zw), vec2(0.0), vec2((side - 1.0))));
    float _e50 = walk_bin(shadow_2, ((cell.y * uint(side)) + cell.x), offset_2.y, rays_7, surface_6);
    return _e50;
}

vec3 point_light(uint entry, Surface surface_7) {
    float strength_1 = 1.0;
    float depth_1 = 0.0;
    bool local_14 = false;
    uint address_5 = (entry & LIGHT_ADDRESS);
    vec4 _e4 = floats(address_5);
    float inverse_radius = _e4.z;
    float height_1 = _e4.w;
    vec2 to_light_2 = (_e4.xy - surface_7.position);
    float planar = dot(to_light_2, to_light_2);
    depth_1 = -(surface_7.depth);
    bool _e17 = has(LIGHT_DETAIL);
    if (_e17) {
        local_14 = ((entry & DETAILED) != 0u);
    } else {
        local_14 = false;
    }
    bool _e25 = local_14;
    if (_e25) {
        vec4 _e28 = floats((address_5 + 3u));
        uvec4 _e31 = words((address_5 + 4u));
        if (((_e31.y & surface_7.layers) == 0u)) {
            return vec3(0.0);
        }
        float _e41 = inverse_sqrt(planar);
        float _e45 = beam((-(dot(to_light_2, _e28.xy)) * _e41), _e28.z, _e28.w);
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
    float _e59 = inverse_sqrt(squared);
    float share_2 = clamp(((squared * _e59) * inverse_radius), 0.0, 1.0);
    vec4 _e65 = floats((address_5 + 1u));
    float half_radius_1 = _e65.w;
    float _e67 = strength_1;
    float _e68 = two_slopes(share_2, half_radius_1);
    strength_1 = (_e67 * _e68);
    float _e70 = strength_1;
    float _e74 = facing(surface_7, vec3(to_light_2, (height_1 - surface_7.height)));
    strength_1 = (_e70 * _e74);
    bool _e77 = has(SHADOWS);
    float _e83 = strength_1;
    if (((_e77 && ((entry & SHADOWED) != 0u)) && (_e83 > 0.0))) {
        float _e87 = strength_1;
        uvec4 _e90 = words((address_5 + 2u));
        float _e91 = point_shadow(_e90, to_light_2, height_1, surface_7);
        strength_1 = (_e87 * _e91);
    }
    float _e94 = strength_1;
    return (_e65.xyz * _e94);
}

vec3 sunlight(uint address_3, Surface surface_8) {
    float strength_2 = 0.0;
    bool local_15 = false;
    vec4 _e2 = floats(address_3);
    vec2 toward_2 = _e2.xy;
    vec2 slant_1 = _e2.zw;
    uvec4 _e7 = words((address_3 + 1u));
    if (((_e7.w & surface_8.layers) == 0u)) {
        return vec3(0.0);
    }
    float _e18 = facing(surface_8, vec3((toward_2 * slant_1.x), slant_1.y));
    strength_2 = _e18;
    bool _e21 = has(SHADOWS);
    if (_e21) {
        float _e24 = strength_2;
        local_15 = (_e24 > 0.0);
    } else {
        local_15 = false;
    }
    bool _e28 = local_15;
    if (_e28) {
        float _e29 = strength_2;
        uvec4 _e32 = words((address_3 + 2u));
        vec4 _e35 = floats((address_3 + 3u));
        float _e36 = sun_shadow(_e32, _e35, toward_2, slant_1, surface_8);
        strength_2 = (_e29 * _e36);
    }
    float _e40 = strength_2;
    return (uintBitsToFloat(_e7.xyz) * _e40);
}

vec3 total_light(Surface surface_9) {
    vec3 sum = vec3(0.0);
    uint address_4 = 0u;
    uvec4 entries = uvec4(0u);
    uint index_1 = 0u;
    sum = surface_9.ambient;
    uvec2 _e4 = lights_near(surface_9.position);
    uint end = ((surface_9.layers == 0u) ? 0u : _e4.y);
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
            uvec4 _e16 = words(_e15);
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
                vec3 _e21 = point_light(_e20, surface_9);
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
        uint _e39 = _group_0_binding_0_vs.sun_count;
        if ((_e36 < _e39)) {
        } else {
            break;
        }
        {
            vec3 _e41 = sum;
            uint _e44 = _group_0_binding_0_vs.suns;
            uint _e45 = index_1;
            vec3 _e49 = sunlight((_e44 + (_e45 * SUN_TEXELS)), surface_9);
            sum = (_e41 + _e49);
        }
    }
    vec3 _e54 = sum;
    return max(_e54, vec3(0.0));
}

bool is_set(Fragment fragment_1, uint flag) {
    return ((fragment_1.settings.x & flag) != 0u);
}

vec2 map_uv(Fragment fragment_2, vec2 size) {
    vec2 place = vec2(0.0);
    place = (fragment_2.uv * size);
    bool _e6 = is_set(fragment_2, NEAREST);
    if (_e6) {
        vec2 _e7 = place;
        place = (floor(_e7) + vec2(0.5));
    }
    vec2 _e12 = place;
    return (min(max(_e12, ((fragment_2.region.xy * size) + vec2(0.5))), ((fragment_2.region.zw * size) - vec2(0.5))) / size);
}

float map_level(vec4 uv_steps, vec2 size_1) {
    vec2 across_1 = (uv_steps.xy * size_1);
    vec2 down = (uv_steps.zw * size_1);
    return (0.5 * log2(max(max(dot(across_1, across_1), dot(down, down)), 1.0)));
}

vec3 srgb_to_linear(vec3 encoded) {
    vec3 curve = pow(((encoded + vec3(0.055)) / vec3(1.055)), vec3(2.4));
    return mix(curve, (encoded / vec3(12.92)), lessThanEqual(encoded, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 linear_rgb) {
    vec3 curve_1 = ((1.055 * pow(max(linear_rgb, vec3(1e-30)), vec3(0.41666666))) - vec3(0.055));
    return mix(curve_1, (linear_rgb * 12.92), lessThanEqual(linear_rgb, vec3(0.0031308)));
}

vec3 for_target(vec3 color) {
    vec3 rgb_2 = vec3(0.0);
    rgb_2 = color;
    uint _e4 = _group_0_binding_0_vs.output_steps;
    if (((_e4 & CLAMP) != 0u)) {
        vec3 _e9 = rgb_2;
        rgb_2 = clamp(_e9, vec3(0.0), vec3(1.0));
    }
    uint _e13 = _group_0_binding_0_vs.output_steps;
    if (((_e13 & ENCODE) != 0u)) {
        vec3 _e18 = rgb_2;
        vec3 _e19 = linear_to_srgb(_e18);
        rgb_2 = _e19;
    }
    uint _e22 = _group_0_binding_0_vs.output_steps;
    if (((_e22 & DECODE) != 0u)) {
        vec3 _e27 = rgb_2;
        vec3 _e28 = srgb_to_linear(_e27);
        rgb_2 = _e28;
    }
    vec3 _e29 = rgb_2;
    return _e29;
}

void main() {
    Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4);
    uint address_6 = (vertex.material & 2147483647u);
    vec2 _e7 = _group_0_binding_0_vs.half_size;
    vec2 _e11 = _group_0_binding_0_vs.half_size;
    vec2 clip = ((vertex.pixel - _e7) / _e11);
    vec4 _e24 = floats(address_6);
    vec4 _e27 = floats((address_6 + 1u));
    uvec4 _e30 = words((address_6 + 2u));
    Fragment _tmp_return = Fragment(vec4(clip.x, -(clip.y), 0.0, 1.0), vertex.pixel, vertex.uv, vertex.color, vertex.tangent, vertex.material, _e24, _e27, _e30);
    gl_Position = _tmp_return.clip;
    _vs2fs_location0 = _tmp_return.pixel;
    _vs2fs_location1 = _tmp_return.uv;
    _vs2fs_location2 = _tmp_return.color;
    _vs2fs_location3 = _tmp_return.tangent;
    _vs2fs_location4 = _tmp_return.material;
    _vs2fs_location5 = _tmp_return.region;
    _vs2fs_location6 = _tmp_return.map_sizes;
    _vs2fs_location7 = _tmp_return.settings;
    return;
}

