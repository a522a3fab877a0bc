// Generated from light2d's WGSL. Do not edit.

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
    vec2 center;
    uint revision;
    uint features;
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
const uint HOST_TEXTURES = 64u;
const uint HEIGHT_MAPS = 128u;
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
const uint WIDE_EDGES = 2147483648u;
const uint LIGHT_ADDRESS = 268435455u;
const uint SHADOWED = 268435456u;
const uint DETAILED = 536870912u;
const uint SUN_TEXELS = 4u;
const uint CLAMP = 1u;
const uint ENCODE = 2u;
const uint DECODE = 4u;
const uint OPAQUE = 1u;
const uint STRAIGHT = 8u;
const uint SEPARATE = 16u;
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
const uint MASKED_NORMALS = 2048u;
const uint HEIGHT_MAPPED = 4096u;
const uint THREE_QUARTER = 8192u;
const uint ADDS = 16384u;
const uint FIRST_STEP_BIT = 17u;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp usampler2D light2d_data;

uniform highp sampler2D light2d_color_map;

uniform highp sampler2D light2d_normal_map;

uniform highp sampler2D light2d_height_map;

smooth in vec2 _vs2fs_location0;
smooth in vec2 _vs2fs_location1;
smooth in vec4 _vs2fs_location2;
smooth in vec2 _vs2fs_location3;
flat in uint _vs2fs_location4;
flat in vec4 _vs2fs_location5;
flat in vec4 _vs2fs_location6;
flat in uvec4 _vs2fs_location7;
layout(location = 0) out vec4 _fs2p_location0;

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
}

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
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
    vec4 _e3 = light2d_view.to_ground;
    vec2 _e10 = light2d_view.half_size;
    vec2 _e12 = transform(_e3, ((floor(pixel) + vec2(0.5)) - _e10));
    return _e12;
}

uvec2 lights_near(vec2 ground) {
    vec4 _e3 = light2d_view.to_tile;
    vec2 _e4 = transform(_e3, ground);
    vec2 _e7 = light2d_view.tile_offset;
    vec2 place_1 = (_e4 + _e7);
    vec2 _e12 = light2d_view.last_tile;
    uvec2 tile = uvec2(clamp(place_1, vec2(0.0), _e12));
    uint _e17 = light2d_view.tiles;
    uint _e21 = light2d_view.tile_columns;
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
    vec3 _e12 = light2d_view.ambient;
    return Surface(position, 0.0, flat_normal, false, false, 1u, 4294967295u, 0u, 0.0, _e12, 0.0);
}

vec3 unpack_normal(vec3 rgb_1, bool green_down, float strength, bool unit) {
    vec3 tilt = vec3(strength, (green_down ? -(strength) : strength), 1.0);
    vec3 normal_2 = (((2.0 * rgb_1) - vec3(1.0)) * tilt);
    float _e15 = inverse_sqrt(dot(normal_2, normal_2));
    return (normal_2 * (unit ? _e15 : 1.0));
}

vec3 turn_normal(vec3 normal, vec2 tangent, bool mirrored) {
    float _e4 = inverse_sqrt(dot(tangent, tangent));
    vec2 right = (tangent * _e4);
    vec2 up = (vec2(-(right.y), right.x) * (mirrored ? -1.0 : 1.0));
    return vec3(((right * normal.x) + (up * normal.y)), normal.z);
}

vec3 face_down_screen(vec3 normal_1) {
    float _e4 = light2d_view.up;
    float _e8 = light2d_view.up;
    return (normal_1.xzy * vec3(1.0, -(_e4), _e8));
}

Surface stand_up(Surface drawn, float foot, float top, bool ground_normals) {
    Surface surface = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    bool local_1 = false;
    bool local_2 = false;
    surface = drawn;
    float y_2 = drawn.position.y;
    float _e9 = light2d_view.up;
    float rise = (_e9 * (y_2 - foot));
    surface.height = clamp(rise, 0.0, top);
    surface.lid = (rise >= top);
    float _e19 = light2d_view.up;
    float _e21 = surface.height;
    if ((rise > 0.0)) {
        bool _e29 = surface.lid;
        local_1 = !(_e29);
    } else {
        local_1 = false;
    }
    bool _e32 = local_1;
    float ground_1 = (_e32 ? foot : (y_2 - (_e19 * _e21)));
    float _e38 = light2d_view.up;
    float _e41 = light2d_view.standoff;
    surface.position.y = (ground_1 - (_e38 * _e41));
    bool _e45 = surface.lid;
    if (!(_e45)) {
        local_2 = !(ground_normals);
    } else {
        local_2 = false;
    }
    bool _e51 = local_2;
    if (_e51) {
        vec3 _e54 = face_down_screen(drawn.normal);
        surface.normal = _e54;
    }
    Surface _e55 = surface;
    return _e55;
}

Surface raise(Surface drawn_1, vec2 texel_1, float scale, bool three_quarter) {
    Surface surface_1 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    bool local_3 = false;
    surface_1 = drawn_1;
    surface_1.height = (clamp(texel_1.x, 0.0, 1.0) * scale);
    if (three_quarter) {
        bool is_face = (texel_1.y > 0.5);
        float _e14 = light2d_view.standoff;
        float standoff = (is_face ? (_e14 + (scale / 510.0)) : 0.0);
        float _e22 = surface_1.position.y;
        float _e25 = light2d_view.up;
        float _e27 = surface_1.height;
        surface_1.position.y = (_e22 - (_e25 * (_e27 + standoff)));
        if (!(is_face)) {
            float _e36 = surface_1.height;
            local_3 = (_e36 > 0.0);
        } else {
            local_3 = false;
        }
        bool _e40 = local_3;
        surface_1.lid = _e40;
        vec3 _e44 = face_down_screen(drawn_1.normal);
        surface_1.normal = (is_face ? _e44 : drawn_1.normal);
    }
    Surface _e46 = surface_1;
    return _e46;
}

float facing(Surface surface_2, vec3 to_light) {
    bool local_4 = false;
    bool local_5 = false;
    vec3 normal_3 = (surface_2.normal * (surface_2.has_normal ? (1.0 / (1.0 + surface_2.wrap)) : 0.0));
    float bias = (surface_2.has_normal ? (surface_2.wrap / (1.0 + surface_2.wrap)) : 1.0);
    if (surface_2.lid) {
        local_4 = !(surface_2.has_normal);
    } else {
        local_4 = false;
    }
    bool _e26 = local_4;
    if (_e26) {
        local_5 = (to_light.z <= 0.0);
    } else {
        local_5 = false;
    }
    bool _e33 = local_5;
    if (_e33) {
        return 0.0;
    }
    float _e37 = inverse_sqrt(dot(to_light, to_light));
    return max(0.0, ((dot(normal_3, to_light) * _e37) + bias));
}

Coverage no_coverage(float spread, bool sampled) {
    vec2 window = vec2(-(spread), spread);
    return Coverage(spread, sampled, window, false, NO_SPAN, NO_SPAN, false, uvec4(0u));
}

bool is_settled(Coverage coverage) {
    return (coverage.window.x >= coverage.window.y);
}

void absorb(inout vec2 span, inout vec2 island) {
    bool local_6 = false;
    float _e3 = island.x;
    float _e5 = span.y;
    if ((_e3 <= _e5)) {
        float _e10 = span.x;
        float _e12 = island.y;
        local_6 = (_e10 <= _e12);
    } else {
        local_6 = false;
    }
    bool _e15 = local_6;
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
    float level_2 = (headroom / max(abs(rays_1.climb), 1e-7));
    vec2 rising = vec2(NEAREST_HIT, min(level_2, rays_1.length_));
    return ((rays_1.climb < 0.0) ? vec2(max(-(level_2), NEAREST_HIT), rays_1.length_) : rising);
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

void cross_rim(inout Inside inside_1, vec2 x_1, vec2 y_1, float whole, float light_depth_1) {
    bool local_8 = false;
    float entering_1 = (float((x_1.x > 0.0)) - float((x_1.y > 0.0)));
    if ((entering_1 != 0.0)) {
        float how_far_1 = (y_1.x + ((y_1.y - y_1.x) * (x_1.x / (x_1.x - x_1.y))));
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
    float left = (1.0 - (min(inside_2.entry.x, inside_2.entry.y) / inside_2.entry.y));
    return ((inside_2.dark != 0.0) ? 0.0 : ((inside_2.soaking > 0.0) ? (left * left) : 1.0));
}

float walk_edges(Rays rays_3, Surface surface_3, uvec2 edges, uint stride, bool sampled_1) {
    Coverage coverage_3 = Coverage(0.0, false, vec2(0.0), false, vec2(0.0), vec2(0.0), false, uvec4(0u));
    Inside inside_3 = Inside(0.0, 0.0, vec2(1e30, 1.0));
    uint address_2 = 0u;
    vec2 stretch_1 = vec2(0.0);
    bool local_9 = false;
    bool local_10 = false;
    bool local_11 = false;
    bool local_12 = false;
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
                local_9 = (stride == 2u);
            } else {
                local_9 = false;
            }
            bool _e46 = local_9;
            if (_e46) {
                uint _e47 = address_2;
                uvec4 _e50 = words((_e47 + 1u));
                float size_4 = uintBitsToFloat(_e50.x);
                uint owner = _e50.z;
                uint role = _e50.w;
                if (beyond) {
                    local_10 = (role != ENCLOSURE);
                } else {
                    local_10 = false;
                }
                bool _e60 = local_10;
                if (_e60) {
                    break;
                }
                if ((owner != 0u)) {
                    local_11 = (owner == surface_3.owner);
                } else {
                    local_11 = false;
                }
                bool _e68 = local_11;
                if (!(_e68)) {
                    local_12 = ((_e50.y & surface_3.shadow_layers) == 0u);
                } else {
                    local_12 = true;
                }
                bool _e78 = local_12;
                if (_e78) {
                    continue;
                }
                if ((role == RIM)) {
                    cross_rim(inside_3, _e30.xy, _e30.zw, rays_3.length_, size_4);
                } else {
                    if ((role == ENCLOSURE)) {
                        count_crossing(inside_3, _e29.x, rays_3.length_, size_4);
                    }
                }
                if ((role != BLOCKER)) {
                    continue;
                }
                vec2 _e92 = stretch_below(rays_3, (size_4 - surface_3.height));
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

float visibility(Rays rays_4, Surface surface_4, uvec2 edges_1, uint stride_1) {
    float _e5 = walk_edges(rays_4, surface_4, edges_1, stride_1, false);
    if ((_e5 >= 0.0)) {
        return _e5;
    }
    float _e9 = walk_edges(rays_4, surface_4, edges_1, stride_1, true);
    return _e9;
}

float walk_bin(uvec4 shadow, uint index, float depth, Rays rays_5, Surface surface_5) {
    bool local_13 = false;
    bool local_14 = false;
    bool _e8 = has(OCCLUDER_DETAIL);
    if (_e8) {
        local_13 = (shadow.x >= WIDE_EDGES);
    } else {
        local_13 = false;
    }
    bool _e15 = local_13;
    uint stride_2 = (_e15 ? 2u : 1u);
    uvec4 _e24 = words(((shadow.x - ((stride_2 - 1u) * WIDE_EDGES)) + index));
    float lit_until = uintBitsToFloat(_e24.x);
    float dark_from = uintBitsToFloat(_e24.y);
    if (!((depth <= lit_until))) {
        local_14 = ((surface_5.shadow_layers & shadow.w) == 0u);
    } else {
        local_14 = true;
    }
    bool _e39 = local_14;
    if (_e39) {
        return 1.0;
    }
    if ((depth > dark_from)) {
        return 0.0;
    }
    float _e49 = visibility(rays_5, surface_5, uvec2(_e24.z, (_e24.z + (_e24.w * stride_2))), stride_2);
    return _e49;
}

float pseudo_angle(vec2 offset) {
    float tilt_1 = (offset.y / ((abs(offset.x) + abs(offset.y)) + TINY));
    return ((offset.x < 0.0) ? (3.0 - tilt_1) : (1.0 + tilt_1));
}

float point_shadow(uvec4 shadow_1, vec2 to_light_1, float height, Surface surface_6) {
    float slack = 0.0;
    vec2 offset_1 = vec2(0.0);
    float source = 0.0;
    bool local_15 = false;
    float _e5 = inverse_sqrt(dot(to_light_1, to_light_1));
    float ray_length = (dot(to_light_1, to_light_1) * _e5);
    vec2 toward_1 = (to_light_1 * _e5);
    vec2 at = surface_6.position;
    slack = (SLACK * ((abs(at.x) + abs(at.y)) + ray_length));
    float _e19 = slack;
    offset_1 = vec2(0.0, (ray_length - _e19));
    source = uintBitsToFloat(shadow_1.z);
    bool _e28 = has(FAR_LIGHTS);
    if (_e28) {
        float _e31 = source;
        local_15 = (_e31 < 0.0);
    } else {
        local_15 = false;
    }
    bool _e35 = local_15;
    if (_e35) {
        slack = (SLACK * (abs(at.x) + abs(at.y)));
        float _e43 = perp_dot(at, toward_1);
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
    Rays rays_6 = Rays(toward_1, _e55, _e56, (ray_length - _e57), (_e59 * _e5), climb);
    float _e63 = pseudo_angle(-(to_light_1));
    uint wedge = uint((_e63 * uintBitsToFloat(shadow_1.y)));
    float _e69 = walk_bin(shadow_1, wedge, rays_6.length_, rays_6, surface_6);
    return _e69;
}

float sun_shadow(uvec4 shadow_2, vec4 grid, vec2 toward, vec2 slant, Surface surface_7) {
    float side = uintBitsToFloat(shadow_2.y);
    if ((side == 0.0)) {
        return 1.0;
    }
    vec2 origin = surface_7.position;
    float slack_1 = (SLACK * (abs(origin.x) + abs(origin.y)));
    float _e18 = perp_dot(origin, toward);
    vec2 place_2 = vec2(_e18, -(dot(origin, toward)));
    vec2 offset_2 = vec2(-(place_2.x), (place_2.y - slack_1));
    Rays rays_7 = Rays(toward, offset_2, slack_1, ENDLESS, uintBitsToFloat(shadow_2.z), (slant.y / slant.x));
    uvec2 cell = uvec2(clamp(((place_2 - grid.xy) * grid.zw), vec2(0.0), vec2((side - 1.0))));
    float _e50 = walk_bin(shadow_2, ((cell.y * uint(side)) + cell.x), offset_2.y, rays_7, surface_7);
    return _e50;
}

vec3 point_light(uint entry, Surface surface_8) {
    float strength_1 = 1.0;
    float depth_1 = 0.0;
    bool local_16 = false;
    uint address_5 = (entry & LIGHT_ADDRESS);
    vec4 _e4 = floats(address_5);
    float inverse_radius = _e4.z;
    float height_1 = _e4.w;
    vec2 to_light_2 = (_e4.xy - surface_8.position);
    float planar = dot(to_light_2, to_light_2);
    depth_1 = -(surface_8.depth);
    bool _e17 = has(LIGHT_DETAIL);
    if (_e17) {
        local_16 = ((entry & DETAILED) != 0u);
    } else {
        local_16 = false;
    }
    bool _e25 = local_16;
    if (_e25) {
        vec4 _e28 = floats((address_5 + 3u));
        uvec4 _e31 = words((address_5 + 4u));
        if (((_e31.y & surface_8.layers) == 0u)) {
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
    float _e74 = facing(surface_8, vec3(to_light_2, (height_1 - surface_8.height)));
    strength_1 = (_e70 * _e74);
    bool _e77 = has(SHADOWS);
    float _e83 = strength_1;
    if (((_e77 && ((entry & SHADOWED) != 0u)) && (_e83 > 0.0))) {
        float _e87 = strength_1;
        uvec4 _e90 = words((address_5 + 2u));
        float _e91 = point_shadow(_e90, to_light_2, height_1, surface_8);
        strength_1 = (_e87 * _e91);
    }
    float _e94 = strength_1;
    return (_e65.xyz * _e94);
}

vec3 sunlight(uint address_3, Surface surface_9) {
    float strength_2 = 0.0;
    bool local_17 = false;
    vec4 _e2 = floats(address_3);
    vec2 toward_2 = _e2.xy;
    vec2 slant_1 = _e2.zw;
    uvec4 _e7 = words((address_3 + 1u));
    if (((_e7.w & surface_9.layers) == 0u)) {
        return vec3(0.0);
    }
    float _e18 = facing(surface_9, vec3((toward_2 * slant_1.x), slant_1.y));
    strength_2 = _e18;
    bool _e21 = has(SHADOWS);
    if (_e21) {
        float _e24 = strength_2;
        local_17 = (_e24 > 0.0);
    } else {
        local_17 = false;
    }
    bool _e28 = local_17;
    if (_e28) {
        float _e29 = strength_2;
        uvec4 _e32 = words((address_3 + 2u));
        vec4 _e35 = floats((address_3 + 3u));
        float _e36 = sun_shadow(_e32, _e35, toward_2, slant_1, surface_9);
        strength_2 = (_e29 * _e36);
    }
    float _e40 = strength_2;
    return (uintBitsToFloat(_e7.xyz) * _e40);
}

vec3 total_light(Surface surface_10) {
    vec3 sum = vec3(0.0);
    uint address_4 = 0u;
    uvec4 entries = uvec4(0u);
    uint index_1 = 0u;
    sum = surface_10.ambient;
    uvec2 _e4 = lights_near(surface_10.position);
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
                vec3 _e21 = point_light(_e20, surface_10);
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
            vec3 _e49 = sunlight((_e44 + (_e45 * SUN_TEXELS)), surface_10);
            sum = (_e41 + _e49);
        }
    }
    vec3 _e54 = sum;
    return max(_e54, vec3(0.0));
}

vec3 srgb_to_linear(vec3 encoded) {
    vec3 curve = pow(((max(encoded, vec3(0.0)) + vec3(0.055)) / vec3(1.055)), vec3(2.4));
    return mix(curve, (encoded / vec3(12.92)), lessThanEqual(encoded, vec3(0.04045)));
}

vec3 linear_to_srgb(vec3 linear_rgb) {
    vec3 curve_1 = ((1.055 * pow(max(linear_rgb, vec3(1e-30)), vec3(0.41666666))) - vec3(0.055));
    return mix(curve_1, (linear_rgb * 12.92), lessThanEqual(linear_rgb, vec3(0.0031308)));
}

vec3 transfer(vec3 rgb_2, uint steps) {
    if (((steps & ENCODE) != 0u)) {
        vec3 _e6 = linear_to_srgb(rgb_2);
        return _e6;
    }
    if (((steps & DECODE) != 0u)) {
        vec3 _e11 = srgb_to_linear(rgb_2);
        return _e11;
    }
    return rgb_2;
}

vec3 for_target(vec3 rgb_3) {
    uint _e4 = light2d_view.output_steps;
    vec3 clamped = (((_e4 & CLAMP) != 0u) ? clamp(rgb_3, vec3(0.0), vec3(1.0)) : rgb_3);
    uint _e12 = light2d_view.output_steps;
    vec3 _e13 = transfer(clamped, _e12);
    return _e13;
}

vec4 converted(highp sampler2D map, vec2 uv, float level, uint steps_1) {
    vec4 texel_2 = vec4(0.0);
    vec2 upper = vec2(uv.x, (((steps_1 & SEPARATE) != 0u) ? (0.5 * uv.y) : uv.y));
    vec4 _e16 = textureLod(map, vec2(upper), level);
    texel_2 = _e16;
    if (((steps_1 & SEPARATE) != 0u)) {
        vec4 _e28 = textureLod(map, vec2((upper + vec2(0.0, 0.5))), level);
        texel_2.w = _e28.x;
    }
    float _e31 = texel_2.w;
    float alpha = (((steps_1 & OPAQUE) != 0u) ? 1.0 : clamp(_e31, 0.0, 1.0));
    vec4 _e39 = texel_2;
    vec3 straight = (_e39.xyz / vec3((((steps_1 & STRAIGHT) != 0u) ? 1.0 : max(alpha, 1e-6))));
    vec3 _e51 = transfer(straight, steps_1);
    return vec4((_e51 * alpha), alpha);
}

vec4 sample_color(highp sampler2D map_1, vec2 uv_1, vec2 size, float level_1, uint steps_2) {
    bool local_18 = false;
    bool local_19 = false;
    bool _e6 = has(HOST_TEXTURES);
    if (!(!(_e6))) {
        local_18 = (steps_2 == 0u);
    } else {
        local_18 = true;
    }
    bool _e14 = local_18;
    if (_e14) {
        vec4 _e16 = textureLod(map_1, vec2(uv_1), level_1);
        return _e16;
    }
    vec2 place_3 = (roundEven((((uv_1 * size) - vec2(0.5)) * 256.0)) / vec2(256.0));
    vec2 share_3 = fract(place_3);
    if (!((level_1 > 0.0))) {
        local_19 = all(equal(share_3, vec2(0.0)));
    } else {
        local_19 = true;
    }
    bool _e37 = local_19;
    if (_e37) {
        vec4 _e38 = converted(map_1, uv_1, level_1, steps_2);
        return _e38;
    }
    vec2 low = ((floor(place_3) + vec2(0.5)) / size);
    vec2 high = ((ceil(place_3) + vec2(0.5)) / size);
    vec4 _e50 = converted(map_1, low, 0.0, steps_2);
    vec4 _e55 = converted(map_1, vec2(high.x, low.y), 0.0, steps_2);
    vec4 top_1 = mix(_e50, _e55, share_3.x);
    vec4 _e62 = converted(map_1, vec2(low.x, high.y), 0.0, steps_2);
    vec4 _e64 = converted(map_1, high, 0.0, steps_2);
    vec4 bottom = mix(_e62, _e64, share_3.x);
    return mix(top_1, bottom, share_3.y);
}

bool is_set(Fragment fragment_1, uint flag) {
    return ((fragment_1.settings.x & flag) != 0u);
}

vec2 map_uv(Fragment fragment_2, vec2 size_1) {
    vec2 place = vec2(0.0);
    place = (fragment_2.uv * size_1);
    bool _e6 = is_set(fragment_2, NEAREST);
    if (_e6) {
        vec2 _e7 = place;
        place = (floor(_e7) + vec2(0.5));
    }
    vec2 _e12 = place;
    return (min(max(_e12, ((fragment_2.region.xy * size_1) + vec2(0.5))), ((fragment_2.region.zw * size_1) - vec2(0.5))) / size_1);
}

float map_level(vec4 uv_steps, vec2 size_2) {
    bool _e3 = has(MIPMAPS);
    if (!(_e3)) {
        return 0.0;
    }
    vec2 across_1 = (uv_steps.xy * size_2);
    vec2 down = (uv_steps.zw * size_2);
    return (0.5 * log2(max(max(dot(across_1, across_1), dot(down, down)), 1.0)));
}

vec4 sample_data(highp sampler2D map_2, Fragment fragment_3, vec2 size_3, vec4 uv_steps_1) {
    vec2 _e5 = map_uv(fragment_3, size_3);
    float _e6 = map_level(uv_steps_1, size_3);
    vec4 _e7 = textureLod(map_2, vec2(_e5), _e6);
    return _e7;
}

Surface surface_of(Fragment fragment_4, vec4 uv_steps_2) {
    Surface surface_11 = Surface(vec2(0.0), 0.0, vec3(0.0), false, false, 0u, 0u, 0u, 0.0, vec3(0.0), 0.0);
    bool local_20 = false;
    bool local_21 = false;
    bool local_22 = false;
    vec2 _e3 = ground_at(fragment_4.pixel);
    Surface _e4 = new_surface(_e3);
    surface_11 = _e4;
    surface_11.layers = fragment_4.settings.y;
    bool _e10 = is_set(fragment_4, NORMAL_MAPPED);
    if (_e10) {
        vec4 _e14 = sample_data(light2d_normal_map, fragment_4, fragment_4.map_sizes.zw, uv_steps_2);
        if (!((_e14.w >= 0.5))) {
            bool _e22 = is_set(fragment_4, MASKED_NORMALS);
            local_20 = !(_e22);
        } else {
            local_20 = true;
        }
        bool _e25 = local_20;
        if (_e25) {
            bool _e28 = is_set(fragment_4, GREEN_DOWN);
            bool _e33 = is_set(fragment_4, UNIT_NORMALS);
            vec3 _e34 = unpack_normal(_e14.xyz, _e28, uintBitsToFloat(fragment_4.settings.w), _e33);
            vec3 _e40 = turn_normal(_e34, fragment_4.tangent, (fragment_4.material >= MIRRORED));
            surface_11.normal = _e40;
            surface_11.has_normal = true;
        }
    }
    bool _e44 = has(MATERIAL_DETAIL);
    if (_e44) {
        bool _e48 = is_set(fragment_4, PLACED);
        local_21 = _e48;
    } else {
        local_21 = false;
    }
    bool _e50 = local_21;
    if (_e50) {
        uint address_6 = (fragment_4.material & 2147483647u);
        vec4 _e56 = floats((address_6 + 3u));
        uvec4 _e59 = words((address_6 + 4u));
        surface_11.depth = _e56.z;
        surface_11.wrap = _e56.w;
        surface_11.owner = _e59.w;
        uvec4 _e68 = words((address_6 + 5u));
        surface_11.shadow_layers = _e68.x;
        bool _e72 = is_set(fragment_4, OWN_AMBIENT);
        if (_e72) {
            surface_11.ambient = uintBitsToFloat(_e59.xyz);
        }
        bool _e77 = is_set(fragment_4, UPRIGHT);
        if (_e77) {
            Surface _e78 = surface_11;
            bool _e82 = is_set(fragment_4, GROUND_NORMALS);
            Surface _e83 = stand_up(_e78, _e56.x, _e56.y, _e82);
            surface_11 = _e83;
        }
        bool _e85 = has(HEIGHT_MAPS);
        if (_e85) {
            bool _e89 = is_set(fragment_4, HEIGHT_MAPPED);
            local_22 = _e89;
        } else {
            local_22 = false;
        }
        bool _e91 = local_22;
        if (_e91) {
            vec4 _e95 = sample_data(light2d_height_map, fragment_4, uintBitsToFloat(_e68.zw), uv_steps_2);
            vec2 texel_3 = _e95.xy;
            Surface _e97 = surface_11;
            bool _e101 = is_set(fragment_4, THREE_QUARTER);
            Surface _e102 = raise(_e97, texel_3, uintBitsToFloat(_e68.y), _e101);
            surface_11 = _e102;
        }
    }
    Surface _e103 = surface_11;
    return _e103;
}

void main() {
    Fragment fragment = Fragment(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location5, _vs2fs_location6, _vs2fs_location7);
    vec4 texel = vec4(1.0);
    bool local = false;
    vec3 rgb = vec3(0.0);
    vec2 _e2 = dFdx(fragment.uv);
    vec2 _e4 = dFdy(fragment.uv);
    vec4 uv_steps_3 = vec4(_e2, _e4);
    bool _e10 = is_set(fragment, TEXTURED);
    if (_e10) {
        vec2 size_5 = fragment.map_sizes.xy;
        uint steps_3 = (fragment.settings.x >> FIRST_STEP_BIT);
        vec2 _e18 = map_uv(fragment, size_5);
        float _e19 = map_level(uv_steps_3, size_5);
        vec4 _e20 = sample_color(light2d_color_map, _e18, size_5, _e19, steps_3);
        texel = _e20;
    }
    float _e22 = texel.w;
    float alpha_1 = (_e22 * fragment.color.w);
    if (!((alpha_1 <= 0.0))) {
        local = (alpha_1 < (uintBitsToFloat(fragment.settings.z) - 1e-6));
    } else {
        local = true;
    }
    bool _e38 = local;
    if (_e38) {
        _fs2p_location0 = vec4(0.0);
        return;
    }
    vec4 _e40 = texel;
    float _e43 = texel.w;
    rgb = (_e40.xyz / vec3(_e43));
    bool _e48 = is_set(fragment, GRAY);
    if (_e48) {
        vec3 _e49 = rgb;
        rgb = vec3(dot(_e49, vec3(0.2126, 0.7152, 0.0722)));
    }
    vec3 _e56 = rgb;
    rgb = (_e56 * fragment.color.xyz);
    bool _e61 = is_set(fragment, LIT);
    if (_e61) {
        vec3 _e62 = rgb;
        Surface _e63 = surface_of(fragment, uv_steps_3);
        vec3 _e64 = total_light(_e63);
        rgb = (_e62 * _e64);
    }
    vec3 _e66 = rgb;
    vec3 _e67 = for_target(_e66);
    bool _e70 = is_set(fragment, ADDS);
    _fs2p_location0 = vec4((_e67 * alpha_1), (_e70 ? 0.0 : alpha_1));
    return;
}

