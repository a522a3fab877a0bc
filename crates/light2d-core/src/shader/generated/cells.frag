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
    vec2 last_cell;
    vec2 half_size;
    float up;
    float standoff;
    vec3 ambient;
    uint output_steps;
    uint lists;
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
struct Beam {
    vec2 axis;
    float length_;
    float cell;
    float slack;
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
const uint WIDE_EDGES = 2147483648u;
const uint LISTED_EDGES = 1073741824u;
const uint EDGE_ADDRESS = 1073741823u;
const uint UNLIT = 0u;
const uint DARK = 1u;
const uint DIMMED = 2u;
const uint LIT_UP = 3u;
const uint FIRST_GROUP = 4u;
const uint UNKNOWN = 1073741820u;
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
const float CELL_REACH = 0.5078125;
const float RADIUS_MARGIN = 1.001;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp usampler2D light2d_data;

layout(location = 0) out uvec4 _fs2p_location0;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

vec4 floats(uint address_1) {
    uvec4 _e1 = words(address_1);
    return uintBitsToFloat(_e1);
}

float perp_dot(vec2 a, vec2 b) {
    return ((a.x * b.y) - (a.y * b.x));
}

vec2 transform(vec4 columns, vec2 point) {
    return ((columns.xy * point.x) + (columns.zw * point.y));
}

vec2 in_cells(vec2 ground) {
    vec4 _e3 = light2d_view.to_cell;
    vec2 _e4 = transform(_e3, ground);
    vec2 _e7 = light2d_view.cell_offset;
    return (_e4 + _e7);
}

vec2 ground_of(vec2 place) {
    vec4 _e3 = light2d_view.to_ground;
    vec2 _e6 = light2d_view.cell_offset;
    float _e10 = light2d_view.pixels_per_cell;
    vec2 _e12 = transform(_e3, ((place - _e6) * _e10));
    return _e12;
}

Beam new_beam(vec2 light, vec2 middle, vec4 sides) {
    vec2 offset = (middle - light);
    float far = length(offset);
    vec2 axis = ((far > 1e-15) ? (offset / vec2(far)) : vec2(1.0, 0.0));
    float slack = (4e-6 * ((far + abs(middle.x)) + abs(middle.y)));
    float cell = ((abs(dot(axis, sides.xy)) + abs(dot(axis, sides.zw))) + slack);
    return Beam(axis, max(far, 1e-15), cell, (slack + (cell / 256.0)));
}

uint judge_shadow(uvec4 shadow, Beam beam) {
    uint mask_1 = 0u;
    vec4 chain = vec4(1e30);
    vec2 chain_sides = vec2(0.0);
    uint index_2 = 0u;
    bool missed = false;
    uvec4 detail = uvec4(0u);
    bool local_2 = false;
    bool local_3 = false;
    bool local_4 = false;
    bool local_5 = false;
    if ((shadow.y == 0u)) {
        return LIT_UP;
    }
    if (((shadow.x & LISTED_EDGES) == 0u)) {
        return UNKNOWN;
    }
    float source = (uintBitsToFloat(shadow.z) + beam.slack);
    float depth = ((source * beam.cell) / max((beam.length_ - beam.cell), beam.cell));
    vec2 between = vec2(depth, (beam.length_ - beam.cell));
    float lean = ((source + beam.cell) / max((between.y - between.x), (0.0001 * (source + beam.cell))));
    vec2 widths = vec2((source + (lean * depth)), (beam.cell + (lean * beam.cell)));
    bool is_narrow = (lean < 100.0);
    uint first = (shadow.x & EDGE_ADDRESS);
    uint stride = ((shadow.x >= WIDE_EDGES) ? 2u : 1u);
    float groups = (1.0 / float((shadow.y >> 16u)));
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e283 = index_2;
            index_2 = (_e283 + 1u);
        }
        loop_init = false;
        uint _e72 = index_2;
        if ((_e72 < (shadow.y & 65535u))) {
        } else {
            break;
        }
        {
            uint _e77 = index_2;
            vec4 _e80 = floats((first + (_e77 * stride)));
            vec2 x = ((_e80.xz * beam.axis.y) - (_e80.yw * beam.axis.x));
            vec2 y = ((_e80.xz * beam.axis.x) + (_e80.yw * beam.axis.y));
            vec2 share = (y * (1.0 / beam.length_));
            vec2 half_width = ((widths.x * abs((vec2(1.0) - share))) + (widths.y * abs(share)));
            vec2 sides_1 = mix(vec2(0.0), sign(x), bvec2(greaterThan(abs(x), half_width).x && bvec2(is_narrow).x, greaterThan(abs(x), half_width).y && bvec2(is_narrow).y));
            missed = ((((sides_1.x * sides_1.y) > 0.0) || (min(y.x, y.y) > (beam.length_ + beam.cell))) || (max(y.x, y.y) < -(depth)));
            detail = uvec4(floatBitsToUint(ENDLESS), shadow.w, 0u, BLOCKER);
            if ((stride == 2u)) {
                uint _e150 = index_2;
                uvec4 _e155 = words(((first + (2u * _e150)) + 1u));
                detail = _e155;
                bool _e156 = missed;
                if (_e156) {
                    uint _e160 = detail.w;
                    local_2 = (_e160 != ENCLOSURE);
                } else {
                    local_2 = false;
                }
                bool _e164 = local_2;
                missed = _e164;
            }
            bool _e165 = missed;
            if (_e165) {
                continue;
            }
            vec2 run = vec2((x.y - x.x), (y.y - y.x));
            float source_left = ((x.x * run.y) - (y.x * run.x));
            float cell_left = (source_left + (beam.length_ * run.x));
            float cell_margin = (beam.cell * (abs(run.x) + abs(run.y)));
            if ((cell_left > cell_margin)) {
                uint _e195 = detail.w;
                local_3 = (_e195 != RIM);
            } else {
                local_3 = false;
            }
            bool _e199 = local_3;
            if (_e199) {
                uint _e203 = detail.w;
                local_4 = (_e203 != ENCLOSURE);
            } else {
                local_4 = false;
            }
            bool _e207 = local_4;
            if (_e207) {
                continue;
            }
            uint _e208 = mask_1;
            uint _e210 = index_2;
            mask_1 = (_e208 | (FIRST_GROUP << uint(((float(_e210) + 0.5) * groups))));
            bool parts = ((cell_left < -(cell_margin)) && (source_left > ((source * abs(run.y)) + (depth * abs(run.x)))));
            bool is_between = ((min(y.x, y.y) > between.x) && (max(y.x, y.y) < between.y));
            uvec4 _e241 = detail;
            if (((parts || is_between) && all(equal(_e241, uvec4(floatBitsToUint(ENDLESS), shadow.w, 0u, BLOCKER))))) {
                vec4 _e252 = chain;
                bool follows = all(equal(_e80.xy, _e252.zw));
                vec4 _e257 = chain;
                bool leads = (all(equal(_e80.zw, _e257.xy)) && !(follows));
                vec4 _e263 = chain;
                chain = mix(_e80, _e263, bvec4(follows, follows, leads, leads));
                vec2 _e266 = chain_sides;
                chain_sides = mix(sides_1, _e266, bvec2(follows, leads));
                float _e270 = chain_sides.x;
                if ((_e270 > 0.0)) {
                    float _e276 = chain_sides.y;
                    local_5 = (_e276 < 0.0);
                } else {
                    local_5 = false;
                }
                bool _e280 = local_5;
                if (_e280) {
                    return DARK;
                }
            }
        }
    }
    uint _e285 = mask_1;
    uint _e287 = mask_1;
    return ((_e287 == 0u) ? LIT_UP : _e285);
}

bool touches(vec2 middle_1, vec4 place_1) {
    float _e4 = light2d_view.pixels_per_cell;
    vec4 _e7 = light2d_view.to_ground;
    float side = (_e4 * length(_e7.xy));
    vec2 _e12 = in_cells(place_1.xy);
    vec2 gap = (max((abs((_e12 - middle_1)) - vec2(0.5078125)), vec2(0.0)) * (side * place_1.z));
    return (dot(gap, gap) < RADIUS_MARGIN);
}

bool misses(vec4 stored, Beam beam_1) {
    bool local_6 = false;
    bool local_7 = false;
    float sine = ((1.415 * beam_1.cell) / beam_1.length_);
    float cosine = sqrt(max((1.0 - (sine * sine)), 0.0));
    float along = dot(beam_1.axis, stored.xy);
    float _e19 = perp_dot(beam_1.axis, stored.xy);
    float nearest = ((along * cosine) + (abs(_e19) * sine));
    if ((sine < 1.0)) {
        local_6 = (along < cosine);
    } else {
        local_6 = false;
    }
    bool _e29 = local_6;
    if (_e29) {
        local_7 = (nearest < (stored.z - 0.0001));
    } else {
        local_7 = false;
    }
    bool _e37 = local_7;
    return _e37;
}

uint verdict_on(uint address_2, vec2 middle_2, bool open) {
    bool local_8 = false;
    bool local_9 = false;
    uvec4 _e3 = words(address_2);
    vec4 place_2 = uintBitsToFloat(uvec4(_e3.xyz, 0u));
    uvec4 _e10 = words((address_2 + 1u));
    if (open) {
        return ((_e10.y == 0u) ? LIT_UP : UNKNOWN);
    }
    bool _e17 = touches(middle_2, place_2);
    if (!(_e17)) {
        return UNLIT;
    }
    vec4 _e22 = light2d_view.to_ground;
    float _e25 = light2d_view.pixels_per_cell;
    vec4 sides_2 = (_e22 * (_e25 * CELL_REACH));
    vec2 _e30 = ground_of(middle_2);
    Beam _e31 = new_beam(place_2.xy, _e30, sides_2);
    uint entry = ((_e3.z >= HAS_RECORD) ? _e3.w : 0u);
    if (((entry & CONE_CULLED) != 0u)) {
        vec4 _e48 = floats(((entry & LIGHT_ADDRESS) + 2u));
        bool _e49 = misses(_e48, _e31);
        local_8 = _e49;
    } else {
        local_8 = false;
    }
    bool _e51 = local_8;
    if (_e51) {
        return UNLIT;
    }
    uint _e53 = judge_shadow(_e10, _e31);
    if ((_e53 == DARK)) {
        local_9 = ((entry & STYLED) != 0u);
    } else {
        local_9 = false;
    }
    bool _e64 = local_9;
    return (_e64 ? DIMMED : _e53);
}

uvec4 descending(uvec4 four) {
    uvec2 high = max(four.xz, four.yw);
    uvec2 low = min(four.xz, four.yw);
    uvec2 inner = uvec2(min(high.x, high.y), max(low.x, low.y));
    return uvec4(max(high.x, high.y), max(inner.x, inner.y), min(inner.x, inner.y), min(low.x, low.y));
}

void main() {
    vec4 position = gl_FragCoord;
    bool local = false;
    bool local_1 = false;
    uint mask = 0u;
    uint index = 0u;
    uvec4 verdicts = uvec4(0u);
    uint index_1 = 0u;
    uvec2 texel = uvec2(position.xy);
    uint number = (((texel.y / TILE_SIDE) * PATCHES_IN_A_ROW) + (texel.x / TILE_SIDE));
    uint _e14 = light2d_view.patches;
    uvec4 _e16 = words((_e14 + number));
    uint _e19 = light2d_view.tile_count;
    bool is_first = (number < _e19);
    uint tile = (is_first ? number : _e16.z);
    uint _e25 = light2d_view.tile_columns;
    uint columns_1 = max(_e25, 1u);
    uvec2 _e34 = uvec2(8u);
    vec2 cell_1 = vec2(((uvec2((tile - columns_1 * (tile / columns_1)), (tile / columns_1)) * TILE_SIDE) + (texel - _e34 * (texel / _e34))));
    vec4 _e40 = light2d_view.closed_cells;
    if (!(any(lessThan(cell_1, _e40.xy)))) {
        vec4 _e49 = light2d_view.closed_cells;
        local = any(greaterThan(cell_1, _e49.zw));
    } else {
        local = true;
    }
    bool open_1 = local;
    if (!(is_first)) {
        local_1 = (_e16.w == 0u);
    } else {
        local_1 = true;
    }
    bool _e62 = local_1;
    if (_e62) {
        bool loop_init_1 = true;
        while(true) {
            if (!loop_init_1) {
                uint _e87 = index;
                index = (_e87 + 1u);
            }
            loop_init_1 = false;
            uint _e67 = index;
            if ((_e67 < _e16.y)) {
            } else {
                break;
            }
            {
                uint _e76 = index;
                vec4 _e78 = floats(((_e16.x & 2147483647u) + _e76));
                bool _e79 = touches((cell_1 + vec2(0.5)), _e78);
                bool reaches = (open_1 || _e79);
                uint _e81 = mask;
                uint _e83 = index;
                mask = (_e81 | (uint(reaches) << _e83));
            }
        }
        uint _e90 = mask;
        _fs2p_location0 = uvec4(_e16.x, _e90, _e16.zw);
        return;
    }
    bool loop_init_2 = true;
    while(true) {
        if (!loop_init_2) {
            uint _e117 = index_1;
            index_1 = (_e117 + 1u);
        }
        loop_init_2 = false;
        uint _e97 = index_1;
        if ((_e97 < _e16.y)) {
        } else {
            break;
        }
        {
            uint _e102 = index_1;
            uint _e108 = verdict_on((_e16.x + (2u * _e102)), (cell_1 + vec2(0.5)), open_1);
            uint _e111 = index_1;
            uvec4 _e113 = verdicts;
            verdicts = uvec4(((_e108 << 2u) | _e111), _e113.xyz);
        }
    }
    uvec4 _e119 = verdicts;
    uvec4 _e120 = descending(_e119);
    _fs2p_location0 = _e120;
    return;
}

