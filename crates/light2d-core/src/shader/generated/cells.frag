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
    vec2 taper;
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
    vec4 _e9 = light2d_view.to_cell;
    vec2 _e15 = light2d_view.cell_offset;
    return ((_e3.xy * ground.x) + ((_e9.zw * ground.y) + _e15));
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

float pseudo_angle(vec2 offset) {
    float tilt = (offset.y / ((abs(offset.x) + abs(offset.y)) + TINY));
    return ((offset.x < 0.0) ? (3.0 - tilt) : (1.0 + tilt));
}

Beam new_beam(vec2 light, vec2 middle, vec4 sides) {
    vec2 offset_1 = (middle - light);
    float far = length(offset_1);
    vec2 axis = ((far > 1e-15) ? (offset_1 / vec2(far)) : vec2(1.0, 0.0));
    float slack = (4e-6 * ((far + abs(middle.x)) + abs(middle.y)));
    float cell = ((abs(dot(axis, sides.xy)) + abs(dot(axis, sides.zw))) + slack);
    return Beam(axis, max(far, 1e-15), cell, (slack + (cell / 256.0)));
}

Shaft new_shaft(Beam beam, float radius) {
    float source = (radius + beam.slack);
    float depth = ((source * beam.cell) / max((beam.length_ - beam.cell), beam.cell));
    float gap = ((beam.length_ - beam.cell) - depth);
    float lean = ((gap > (0.01 * (source + beam.cell))) ? ((source + beam.cell) / gap) : 1000000000000000.0);
    float growth = (beam.cell - source);
    return Shaft(vec2(source, depth), ((gap > 0.0) ? (vec2(depth, (beam.length_ - beam.cell)) / vec2(beam.length_)) : vec2(1e30)), (vec2(min(-(depth), (beam.length_ - beam.cell)), (beam.length_ + beam.cell)) / vec2(beam.length_)), vec2((source + (lean * depth)), (beam.cell + (lean * beam.cell))), vec2((source + ((abs(growth) * max(beam.cell, depth)) / beam.length_)), growth));
}

vec4 along_beam(Beam beam_1, vec4 ends) {
    vec2 ahead = (beam_1.axis * (1.0 / beam_1.length_));
    return vec4(((ends.xz * beam_1.axis.y) - (ends.yw * beam_1.axis.x)), ((ends.xz * ahead.x) + (ends.yw * ahead.y)));
}

vec2 half_widths(Shaft shaft, vec2 along) {
    return ((shaft.widths.x * abs((vec2(1.0) - along))) + (shaft.widths.y * abs(along)));
}

bool is_outside(Shaft shaft_1, vec4 ends_1) {
    vec2 widths = (vec2(shaft_1.taper.x) + (shaft_1.taper.y * ends_1.zw));
    return (((all(greaterThan(ends_1.xy, widths)) || all(greaterThan(-(ends_1.xy), widths))) || all(greaterThan(ends_1.zw, shaft_1.whole.yy))) || all(lessThan(ends_1.zw, shaft_1.whole.xx)));
}

void look_at(inout Findings found, uvec4 shadow, uint index_2, Beam beam_2, Shaft shaft_2) {
    bool local_2 = false;
    bool is_plain = true;
    uint role = BLOCKER;
    bool local_3 = false;
    bool local_4 = false;
    bool local_5 = false;
    bool _e6 = has(OCCLUDER_DETAIL);
    if (_e6) {
        local_2 = (shadow.x >= WIDE_EDGES);
    } else {
        local_2 = false;
    }
    bool is_wide = local_2;
    uint address_3 = (((shadow.x & EDGE_ADDRESS) + MASKS) + (index_2 << uint(is_wide)));
    vec4 _e22 = floats(address_3);
    if (is_wide) {
        uvec4 _e29 = words((address_3 + 1u));
        is_plain = all(equal(_e29, uvec4(floatBitsToUint(ENDLESS), shadow.w, 0u, BLOCKER)));
        role = _e29.w;
    }
    vec4 _e39 = along_beam(beam_2, _e22);
    bool _e40 = is_outside(shaft_2, _e39);
    if (_e40) {
        uint _e43 = role;
        local_3 = (_e43 != ENCLOSURE);
    } else {
        local_3 = false;
    }
    bool _e47 = local_3;
    if (_e47) {
        return;
    }
    vec2 run = vec2((_e39.y - _e39.x), ((_e39.w - _e39.z) * beam_2.length_));
    float source_left = ((_e39.x * run.y) - ((_e39.z * beam_2.length_) * run.x));
    float cell_left = (source_left + (beam_2.length_ * run.x));
    float cell_margin = (beam_2.cell * (abs(run.x) + abs(run.y)));
    float source_margin = (beam_2.slack * (abs(run.x) + abs(run.y)));
    bool _e84 = is_plain;
    bool runs_by = ((_e84 && (source_left < -(source_margin))) && any(lessThan(_e39.zw, -(shaft_2.between.xx))));
    if ((cell_left > cell_margin)) {
        uint _e98 = role;
        local_4 = (_e98 != RIM);
    } else {
        local_4 = false;
    }
    bool _e102 = local_4;
    if (_e102) {
        uint _e105 = role;
        local_5 = (_e105 != ENCLOSURE);
    } else {
        local_5 = false;
    }
    bool _e109 = local_5;
    if ((runs_by || _e109)) {
        return;
    }
    uint _e112 = found.mask;
    found.mask = (_e112 | (FIRST_GROUP << uint(((float(index_2) + 0.5) / float((shadow.y >> 16u))))));
    bool faces_source = (source_left > dot(shaft_2.source, abs(run.yx)));
    bool is_ahead = all(greaterThan(_e39.zw, shaft_2.between.xx));
    bool passes = ((source_left > source_margin) && any(greaterThan(_e39.zw, shaft_2.between.xx)));
    bool _e142 = is_plain;
    uint _e147 = found.names;
    bool has_name = ((_e142 && ((faces_source || is_ahead) || passes)) && (_e147 < 2097152u));
    uint _e154 = found.names;
    found.names = (has_name ? ((_e154 << NAME_BITS) | (index_2 + 1u)) : NAMED);
    bool parts = (faces_source && (cell_left < -(cell_margin)));
    bool _e164 = is_plain;
    if ((_e164 && (parts || (is_ahead && all(lessThan(_e39.zw, shaft_2.between.yy)))))) {
        vec4 _e175 = found.chain;
        bool follows = all(equal(_e22.xy, _e175.zw));
        vec4 _e181 = found.chain;
        bool leads = (all(equal(_e22.zw, _e181.xy)) && !(follows));
        vec2 _e192 = half_widths(shaft_2, _e39.zw);
        bvec2 clear = greaterThan(vec2(_e39.x, -(_e39.y)), _e192);
        vec4 _e196 = found.chain;
        found.chain = mix(_e22, _e196, bvec4(follows, follows, leads, leads));
        bvec2 _e201 = found.clear;
        bvec2 _e202 = bvec2(follows, leads);
        found.clear = bvec2(_e202.x ? _e201.x : clear.x, _e202.y ? _e201.y : clear.y);
        return;
    } else {
        return;
    }
}

uvec4 edges_around(uvec4 shadow_1, Beam beam_3, float inverse_reach) {
    uvec4 masks = uvec4(0u);
    uint sector = 0u;
    float fringe = min((beam_3.cell / max((beam_3.length_ - beam_3.cell), (0.5 * beam_3.cell))), 2.0);
    float ring = (((beam_3.length_ + (1.415 * beam_3.cell)) * inverse_reach) * 8.0);
    uvec4 _e31 = words((((shadow_1.x & EDGE_ADDRESS) + SECTORS) + uint(min(ring, 7.0))));
    float _e33 = pseudo_angle(beam_3.axis);
    vec2 angles = (vec2((_e33 + 4.0)) + vec2(-(fringe), fringe));
    uvec2 sectors = uvec2((angles * 4.0));
    sector = sectors.x;
    while(true) {
        uint _e47 = sector;
        if ((_e47 <= sectors.y)) {
        } else {
            break;
        }
        {
            uvec4 _e50 = masks;
            uint _e54 = sector;
            uvec4 _e58 = words(((shadow_1.x & EDGE_ADDRESS) + (_e54 - SECTORS * (_e54 / SECTORS))));
            masks = (_e50 | _e58);
            uint _e61 = sector;
            sector = (_e61 + 1u);
        }
    }
    uvec4 _e63 = masks;
    return (_e63 & _e31);
}

uint judge_shadow(uvec4 shadow_2, Beam beam_4, float inverse_reach_1) {
    uvec4 masks_1 = uvec4(0u);
    Findings found_1 = Findings(0u, 0u, vec4(1e30), bvec2(false));
    uint start = 0u;
    uint mask_2 = 0u;
    if ((shadow_2.y == 0u)) {
        return LIT_UP;
    }
    if (((shadow_2.x & LISTED_EDGES) == 0u)) {
        return UNKNOWN;
    }
    Shaft _e15 = new_shaft(beam_4, uintBitsToFloat(shadow_2.z));
    uvec4 _e16 = edges_around(shadow_2, beam_4, inverse_reach_1);
    masks_1 = _e16;
    while(true) {
        uvec4 _e28 = masks_1;
        if (any(notEqual(_e28, uvec4(0u)))) {
        } else {
            break;
        }
        {
            while(true) {
                uint _e33 = masks_1.x;
                if ((_e33 == 0u)) {
                } else {
                    break;
                }
                {
                    uvec4 _e36 = masks_1;
                    masks_1 = uvec4(_e36.yzw, 0u);
                    uint _e40 = start;
                    start = (_e40 + 32u);
                }
            }
            uint _e44 = masks_1.x;
            mask_2 = _e44;
            uint _e46 = start;
            uint _e47 = take_bit(mask_2);
            look_at(found_1, shadow_2, (_e46 + _e47), beam_4, _e15);
            uint _e50 = mask_2;
            masks_1.x = _e50;
            bvec2 _e52 = found_1.clear;
            if (all(_e52)) {
                return DARK;
            }
        }
    }
    uint _e56 = found_1.mask;
    uint _e58 = found_1.names;
    uint _e62 = found_1.names;
    uint _e68 = found_1.mask;
    return ((_e68 == 0u) ? LIT_UP : ((_e62 < NAMED) ? (_e58 | NAMED) : _e56));
}

bool touches(vec2 middle_1, vec4 place_1) {
    float _e4 = light2d_view.pixels_per_cell;
    vec4 _e7 = light2d_view.to_ground;
    float side = (_e4 * length(_e7.xy));
    vec2 _e12 = in_cells(place_1.xy);
    vec2 gap_1 = (max((abs((_e12 - middle_1)) - vec2(0.5078125)), vec2(0.0)) * (side * place_1.z));
    return (dot(gap_1, gap_1) < RADIUS_MARGIN);
}

bool misses(vec4 stored, Beam beam_5) {
    bool local_6 = false;
    bool local_7 = false;
    float sine = ((1.415 * beam_5.cell) / beam_5.length_);
    float cosine = sqrt(max((1.0 - (sine * sine)), 0.0));
    float along_1 = dot(beam_5.axis, stored.xy);
    float _e19 = perp_dot(beam_5.axis, stored.xy);
    float nearest = ((along_1 * cosine) + (abs(_e19) * sine));
    if ((sine < 1.0)) {
        local_6 = (along_1 < cosine);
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
    vec4 sides_1 = (_e22 * (_e25 * CELL_REACH));
    vec2 _e30 = ground_of(middle_2);
    Beam _e31 = new_beam(place_2.xy, _e30, sides_1);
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
    uint _e55 = judge_shadow(_e10, _e31, abs(place_2.z));
    if ((_e55 == DARK)) {
        local_9 = ((entry & STYLED) != 0u);
    } else {
        local_9 = false;
    }
    bool _e66 = local_9;
    return (_e66 ? DIMMED : _e55);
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
        while(true) {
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
                uint _e87 = index;
                index = (_e87 + 1u);
            }
        }
        uint _e90 = mask;
        _fs2p_location0 = uvec4(_e16.x, _e90, _e16.zw);
        return;
    }
    while(true) {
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
            uint _e117 = index_1;
            index_1 = (_e117 + 1u);
        }
    }
    uvec4 _e119 = verdicts;
    uvec4 _e120 = descending(_e119);
    _fs2p_location0 = _e120;
    return;
}

