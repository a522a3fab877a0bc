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
struct Shaft {
    vec2 source;
    vec2 between;
    vec2 whole;
    vec2 widths;
};
struct Findings {
    uint mask;
    uint names;
    vec4 chain;
    bvec2 clear;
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
const float CELL_REACH = 0.5078125;
const float RADIUS_MARGIN = 1.001;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp usampler2D light2d_data;

layout(location = 0) out uvec4 _fs2p_location0;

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

uint take_bit(inout uint mask_1) {
    uint _e1 = mask_1;
    uint _e3 = mask_1;
    uint lowest = (_e1 & (0u - _e3));
    uint _e6 = mask_1;
    mask_1 = (_e6 ^ lowest);
    return ((floatBitsToUint(float(lowest)) >> 23u) - 127u);
}

Beam new_beam(vec2 light, vec2 middle, vec4 sides) {
    vec2 offset = (middle - light);
    float far = length(offset);
    vec2 axis = ((far > 1e-15) ? (offset / vec2(far)) : vec2(1.0, 0.0));
    float slack = (4e-6 * ((far + abs(middle.x)) + abs(middle.y)));
    float cell = ((abs(dot(axis, sides.xy)) + abs(dot(axis, sides.zw))) + slack);
    return Beam(axis, max(far, 1e-15), cell, (slack + (cell / 256.0)));
}

Shaft new_shaft(Beam beam, float radius) {
    float source = (radius + beam.slack);
    float depth = ((source * beam.cell) / max((beam.length_ - beam.cell), beam.cell));
    float gap = ((beam.length_ - beam.cell) - depth);
    float lean = ((gap > (0.01 * (source + beam.cell))) ? ((source + beam.cell) / gap) : 1000000000000000.0);
    return Shaft(vec2(source, depth), ((gap > 0.0) ? (vec2(depth, (beam.length_ - beam.cell)) / vec2(beam.length_)) : vec2(1e30)), (vec2(min(-(depth), (beam.length_ - beam.cell)), (beam.length_ + beam.cell)) / vec2(beam.length_)), vec2((source + (lean * depth)), (beam.cell + (lean * beam.cell))));
}

vec4 along_beam(Beam beam_1, vec4 ends) {
    vec2 ahead = (beam_1.axis / vec2(beam_1.length_));
    return vec4(((ends.xz * beam_1.axis.y) - (ends.yw * beam_1.axis.x)), ((ends.xz * ahead.x) + (ends.yw * ahead.y)));
}

vec2 half_widths(Shaft shaft, vec2 along) {
    return ((shaft.widths.x * abs((vec2(1.0) - along))) + (shaft.widths.y * abs(along)));
}

bool is_outside(Shaft shaft_1, vec4 ends_1) {
    vec2 _e3 = half_widths(shaft_1, ends_1.zw);
    return (((all(greaterThan(ends_1.xy, _e3)) || all(greaterThan(-(ends_1.xy), _e3))) || all(greaterThan(ends_1.zw, shaft_1.whole.yy))) || all(lessThan(ends_1.zw, shaft_1.whole.xx)));
}

void look_at(inout Findings found, uvec4 shadow, uint index_2, Beam beam_2, Shaft shaft_2) {
    bool local_2 = false;
    bool is_plain = true;
    bool is_counted = false;
    bool local_3 = false;
    bool local_4 = false;
    bool _e6 = has(OCCLUDER_DETAIL);
    if (_e6) {
        local_2 = (shadow.x >= WIDE_EDGES);
    } else {
        local_2 = false;
    }
    bool is_wide = local_2;
    uint address_4 = ((shadow.x & EDGE_ADDRESS) + (index_2 << uint(is_wide)));
    vec4 _e20 = floats(address_4);
    if (is_wide) {
        uvec4 _e27 = words((address_4 + 1u));
        is_plain = all(equal(_e27, uvec4(floatBitsToUint(ENDLESS), shadow.w, 0u, BLOCKER)));
        if (!((_e27.w == RIM))) {
            local_3 = (_e27.w == ENCLOSURE);
        } else {
            local_3 = true;
        }
        bool _e46 = local_3;
        is_counted = _e46;
    }
    vec4 _e47 = along_beam(beam_2, _e20);
    vec2 run = vec2((_e47.y - _e47.x), ((_e47.w - _e47.z) * beam_2.length_));
    float source_left = ((_e47.x * run.y) - ((_e47.z * beam_2.length_) * run.x));
    float cell_left = (source_left + (beam_2.length_ * run.x));
    float cell_margin = (beam_2.cell * (abs(run.x) + abs(run.y)));
    if ((cell_left > cell_margin)) {
        bool _e80 = is_counted;
        local_4 = !(_e80);
    } else {
        local_4 = false;
    }
    bool _e83 = local_4;
    if (_e83) {
        return;
    }
    uint _e85 = found.mask;
    found.mask = (_e85 | (FIRST_GROUP << uint(((float(index_2) + 0.5) / float((shadow.y >> 16u))))));
    bool faces_source = (source_left > dot(shaft_2.source, abs(run.yx)));
    bool is_ahead = all(greaterThan(_e47.zw, shaft_2.between.xx));
    bool _e108 = is_plain;
    uint _e112 = found.names;
    bool has_name = ((_e108 && (faces_source || is_ahead)) && (_e112 < 2097152u));
    uint _e119 = found.names;
    found.names = (has_name ? ((_e119 << NAME_BITS) | (index_2 + 1u)) : NAMED);
    bool parts = (faces_source && (cell_left < -(cell_margin)));
    bool _e129 = is_plain;
    if ((_e129 && (parts || (is_ahead && all(lessThan(_e47.zw, shaft_2.between.yy)))))) {
        vec4 _e140 = found.chain;
        bool follows = all(equal(_e20.xy, _e140.zw));
        vec4 _e146 = found.chain;
        bool leads = (all(equal(_e20.zw, _e146.xy)) && !(follows));
        vec2 _e157 = half_widths(shaft_2, _e47.zw);
        bvec2 clear = greaterThan(vec2(_e47.x, -(_e47.y)), _e157);
        vec4 _e161 = found.chain;
        found.chain = mix(_e20, _e161, bvec4(follows, follows, leads, leads));
        bvec2 _e166 = found.clear;
        bvec2 _e167 = bvec2(follows, leads);
        found.clear = bvec2(_e167.x ? _e166.x : clear.x, _e167.y ? _e166.y : clear.y);
        return;
    } else {
        return;
    }
}

uint judge_shadow(uvec4 shadow_1, Beam beam_3) {
    bool local_5 = false;
    Findings found_1 = Findings(0u, 0u, vec4(1e30), bvec2(false));
    uint start = 0u;
    uint inside = 0u;
    uint address_2 = 0u;
    uint bit = 0u;
    bool local_6 = false;
    if ((shadow_1.y == 0u)) {
        return LIT_UP;
    }
    if (((shadow_1.x & LISTED_EDGES) == 0u)) {
        return UNKNOWN;
    }
    Shaft _e14 = new_shaft(beam_3, uintBitsToFloat(shadow_1.z));
    bool _e16 = has(OCCLUDER_DETAIL);
    if (_e16) {
        local_5 = (shadow_1.x >= WIDE_EDGES);
    } else {
        local_5 = false;
    }
    bool is_wide_1 = local_5;
    uint count = (shadow_1.y & 65535u);
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e99 = start;
            start = (_e99 + 32u);
        }
        loop_init = false;
        uint _e37 = start;
        if ((_e37 < count)) {
        } else {
            break;
        }
        {
            inside = 0u;
            uint _e44 = start;
            address_2 = ((shadow_1.x & EDGE_ADDRESS) + (_e44 << uint(is_wide_1)));
            uint _e49 = address_2;
            uint _e50 = start;
            uint end = (_e49 + (min((count - _e50), 32u) << uint(is_wide_1)));
            bit = 1u;
            bool loop_init_1 = true;
            while(true) {
                if (!loop_init_1) {
                    uint _e86 = bit;
                    uint _e87 = bit;
                    bit = (_e86 + _e87);
                }
                loop_init_1 = false;
                uint _e59 = address_2;
                if ((_e59 < end)) {
                } else {
                    break;
                }
                {
                    if (is_wide_1) {
                        uint _e63 = address_2;
                        uvec4 _e66 = words((_e63 + 1u));
                        local_6 = (_e66.w == ENCLOSURE);
                    } else {
                        local_6 = false;
                    }
                    bool is_enclosure = local_6;
                    uint _e72 = address_2;
                    vec4 _e73 = floats(_e72);
                    vec4 _e74 = along_beam(beam_3, _e73);
                    bool _e75 = is_outside(_e14, _e74);
                    if ((is_enclosure || !(_e75))) {
                        uint _e78 = inside;
                        uint _e79 = bit;
                        inside = (_e78 | _e79);
                    }
                    uint _e81 = address_2;
                    address_2 = (_e81 + (1u << uint(is_wide_1)));
                }
            }
            while(true) {
                uint _e89 = inside;
                if ((_e89 != 0u)) {
                } else {
                    break;
                }
                {
                    uint _e92 = start;
                    uint _e93 = take_bit(inside);
                    look_at(found_1, shadow_1, (_e92 + _e93), beam_3, _e14);
                    bvec2 _e96 = found_1.clear;
                    if (all(_e96)) {
                        return DARK;
                    }
                }
            }
        }
    }
    uint _e103 = found_1.mask;
    uint _e105 = found_1.names;
    uint _e109 = found_1.names;
    uint _e115 = found_1.mask;
    return ((_e115 == 0u) ? LIT_UP : ((_e109 < NAMED) ? (_e105 | NAMED) : _e103));
}

bool touches(vec2 middle_1, vec4 place_1) {
    float _e4 = light2d_view.pixels_per_cell;
    vec4 _e7 = light2d_view.to_ground;
    float side = (_e4 * length(_e7.xy));
    vec2 _e12 = in_cells(place_1.xy);
    vec2 gap_1 = (max((abs((_e12 - middle_1)) - vec2(0.5078125)), vec2(0.0)) * (side * place_1.z));
    return (dot(gap_1, gap_1) < RADIUS_MARGIN);
}

bool misses(vec4 stored, Beam beam_4) {
    bool local_7 = false;
    bool local_8 = false;
    float sine = ((1.415 * beam_4.cell) / beam_4.length_);
    float cosine = sqrt(max((1.0 - (sine * sine)), 0.0));
    float along_1 = dot(beam_4.axis, stored.xy);
    float _e19 = perp_dot(beam_4.axis, stored.xy);
    float nearest = ((along_1 * cosine) + (abs(_e19) * sine));
    if ((sine < 1.0)) {
        local_7 = (along_1 < cosine);
    } else {
        local_7 = false;
    }
    bool _e29 = local_7;
    if (_e29) {
        local_8 = (nearest < (stored.z - 0.0001));
    } else {
        local_8 = false;
    }
    bool _e37 = local_8;
    return _e37;
}

uint verdict_on(uint address_3, vec2 middle_2, bool open) {
    bool local_9 = false;
    bool local_10 = false;
    uvec4 _e3 = words(address_3);
    vec4 place_2 = uintBitsToFloat(uvec4(_e3.xyz, 0u));
    uvec4 _e10 = words((address_3 + 1u));
    if (open) {
        return ((_e10.y == 0u) ? LIT_UP : UNKNOWN);
    }
    bool _e17 = touches(middle_2, place_2);
    if (!(_e17)) {
        return UNLIT;
    }
    vec4 _e22 = light2d_view.to_ground;
    float _e25 = light2d_view.pixels_per_cell;
    vec4 sides_1 = (_e22 * (_e25 * CELL_REACH));
    vec2 _e30 = ground_of(middle_2);
    Beam _e31 = new_beam(place_2.xy, _e30, sides_1);
    uint entry = ((_e3.z >= HAS_RECORD) ? _e3.w : 0u);
    if (((entry & CONE_CULLED) != 0u)) {
        vec4 _e48 = floats(((entry & LIGHT_ADDRESS) + 2u));
        bool _e49 = misses(_e48, _e31);
        local_9 = _e49;
    } else {
        local_9 = false;
    }
    bool _e51 = local_9;
    if (_e51) {
        return UNLIT;
    }
    uint _e53 = judge_shadow(_e10, _e31);
    if ((_e53 == DARK)) {
        local_10 = ((entry & STYLED) != 0u);
    } else {
        local_10 = false;
    }
    bool _e64 = local_10;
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
        bool loop_init_2 = true;
        while(true) {
            if (!loop_init_2) {
                uint _e87 = index;
                index = (_e87 + 1u);
            }
            loop_init_2 = false;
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
    bool loop_init_3 = true;
    while(true) {
        if (!loop_init_3) {
            uint _e117 = index_1;
            index_1 = (_e117 + 1u);
        }
        loop_init_3 = false;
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

