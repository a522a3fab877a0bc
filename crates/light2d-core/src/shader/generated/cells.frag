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
struct BillboardEntry {
    vec2 position;
    float half_width;
    uint address;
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
struct Ends {
    vec2 across;
    vec2 along;
};
struct Fill {
    vec4 position;
    uint parameters;
};
struct CellRays {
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
    uint indices;
    vec4 chain;
    bvec2 clear;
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

flat in uint _vs2fs_location0;
layout(location = 0) out uvec4 _fs2p_location0;

BillboardEntry unpack_billboard_entry(uvec4 texel0_) {
    return BillboardEntry(uintBitsToFloat(texel0_.xy), uintBitsToFloat(texel0_.z), texel0_.w);
}

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

BillboardEntry load_billboard_entry(uint address_1) {
    uvec4 _e1 = words(address_1);
    BillboardEntry _e2 = unpack_billboard_entry(_e1);
    return _e2;
}

LightDetail load_light_detail(uint address_2) {
    uvec4 _e1 = words(address_2);
    uvec4 _e4 = words((address_2 + 1u));
    return LightDetail(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.x), _e4.y);
}

PackedLight load_light(uint address_3) {
    uvec4 _e1 = words(address_3);
    uvec4 _e4 = words((address_3 + 1u));
    LightDetail _e17 = load_light_detail((address_3 + 2u));
    return PackedLight(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.z), uintBitsToFloat(_e1.w), uintBitsToFloat(_e4.xyz), uintBitsToFloat(_e4.w), _e17);
}

PackedShadow unpack_shadow(uvec4 texel0_1) {
    return PackedShadow(texel0_1.x, texel0_1.y, uintBitsToFloat(texel0_1.z), texel0_1.w);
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

Entry unpack_entry(uvec4 texel0_2) {
    return Entry(uintBitsToFloat(texel0_2.xy), uintBitsToFloat(texel0_2.z), texel0_2.w);
}

Entry load_entry(uint address_6) {
    uvec4 _e1 = words(address_6);
    Entry _e2 = unpack_entry(_e1);
    return _e2;
}

PatchTask unpack_patch_task(uvec4 texel0_3) {
    return PatchTask(texel0_3.x, texel0_3.y, texel0_3.z, texel0_3.w);
}

PatchTask load_patch_task(uint address_7) {
    uvec4 _e1 = words(address_7);
    PatchTask _e2 = unpack_patch_task(_e1);
    return _e2;
}

Bin unpack_bin(uvec4 texel0_4) {
    return Bin(uintBitsToFloat(texel0_4.x), uintBitsToFloat(texel0_4.y), texel0_4.z, texel0_4.w);
}

Bin load_bin(uint address_8) {
    uvec4 _e1 = words(address_8);
    Bin _e2 = unpack_bin(_e1);
    return _e2;
}

PackedEdge load_edge(uint address_9) {
    uvec4 _e1 = words(address_9);
    uvec4 _e4 = words((address_9 + 1u));
    return PackedEdge(uintBitsToFloat(_e1.xy), uintBitsToFloat(_e1.zw), uintBitsToFloat(_e4.x), _e4.y, _e4.z, _e4.w);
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

bool has(uint feature) {
    return ((FEATURES & feature) != 0u);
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

bool has_billboards(PackedShadow shadow_2) {
    bool _e2 = has(SILHOUETTES);
    return (_e2 && ((shadow_2.address & HAS_BILLBOARDS) != 0u));
}

bool is_listed(PackedShadow shadow_3) {
    return ((shadow_3.address & LISTED_EDGES) != 0u);
}

uvec2 counts(PackedShadow shadow_4) {
    return (uvec2(shadow_4.dimensions, (shadow_4.dimensions >> 8u)) & uvec2(255u));
}

float plain_height(PackedShadow shadow_5) {
    return uintBitsToFloat((shadow_5.dimensions & 4294901760u));
}

uvec4 edge_mask(PackedShadow shadow_6, uint place_1) {
    uvec4 _e6 = words(((shadow_6.address & EDGE_ADDRESS) + place_1));
    return _e6;
}

uint edge_address(PackedShadow shadow_7, uint offset, uint index_2) {
    bool _e7 = has_wide_edges(shadow_7);
    return (((shadow_7.address & EDGE_ADDRESS) + offset) + (index_2 << uint(_e7)));
}

bool is_plain(PackedEdge edge, uint layers, float height) {
    return ((((edge.role == BLOCKER) && (edge.size >= height)) && (edge.owner == 0u)) && (edge.layers == layers));
}

float pseudo_angle(vec2 offset_1) {
    float tilt = (offset_1.y / ((abs(offset_1.x) + abs(offset_1.y)) + TINY));
    return ((offset_1.x < 0.0) ? (3.0 - tilt) : (1.0 + tilt));
}

CellRays new_cell_rays(vec2 light, vec2 middle, vec4 sides) {
    vec2 offset_2 = (middle - light);
    float far = length(offset_2);
    vec2 axis = ((far > SHORTEST) ? (offset_2 / vec2(far)) : vec2(1.0, 0.0));
    float slack = (CELL_SLACK * ((far + abs(middle.x)) + abs(middle.y)));
    float cell = ((abs(dot(axis, sides.xy)) + abs(dot(axis, sides.zw))) + slack);
    return CellRays(axis, max(far, SHORTEST), cell, (slack + (cell / 256.0)));
}

float cell_radius(CellRays rays) {
    return (CORNER_REACH * rays.cell);
}

Shaft new_shaft(CellRays rays_1, float radius) {
    float source = (radius + rays_1.slack);
    float depth = ((source * rays_1.cell) / max((rays_1.length_ - rays_1.cell), rays_1.cell));
    float gap = ((rays_1.length_ - rays_1.cell) - depth);
    float lean = ((gap > (0.01 * (source + rays_1.cell))) ? ((source + rays_1.cell) / gap) : 1000000000000000.0);
    float growth = (rays_1.cell - source);
    return Shaft(vec2(source, depth), ((gap > 0.0) ? (vec2(depth, (rays_1.length_ - rays_1.cell)) / vec2(rays_1.length_)) : vec2(1e30)), (vec2(min(-(depth), (rays_1.length_ - rays_1.cell)), (rays_1.length_ + rays_1.cell)) / vec2(rays_1.length_)), vec2((source + (lean * depth)), (rays_1.cell + (lean * rays_1.cell))), vec2((source + ((abs(growth) * max(rays_1.cell, depth)) / rays_1.length_)), growth));
}

Ends along_axis(CellRays rays_2, PackedEdge edge_1) {
    vec2 x = vec2(edge_1.a.x, edge_1.b.x);
    vec2 y = vec2(edge_1.a.y, edge_1.b.y);
    vec2 ahead = (rays_2.axis * (1.0 / rays_2.length_));
    return Ends(((x * rays_2.axis.y) - (y * rays_2.axis.x)), ((x * ahead.x) + (y * ahead.y)));
}

vec2 half_widths(Shaft shaft, vec2 along) {
    return ((shaft.widths.x * abs((vec2(1.0) - along))) + (shaft.widths.y * abs(along)));
}

bool is_outside(Shaft shaft_1, Ends ends) {
    vec2 widths = (vec2(shaft_1.taper.x) + (shaft_1.taper.y * ends.along));
    return (((all(greaterThan(ends.across, widths)) || all(greaterThan(-(ends.across), widths))) || all(greaterThan(ends.along, shaft_1.whole.yy))) || all(lessThan(ends.along, shaft_1.whole.xx)));
}

void look_at(inout Findings found, PackedShadow shadow_8, uint index_3, CellRays rays_3, Shaft shaft_2) {
    bool plain = true;
    uint role = BLOCKER;
    bool local_3 = false;
    bool local_4 = false;
    bool local_5 = false;
    uint _e6 = edge_address(shadow_8, MASKS, index_3);
    PackedEdge _e7 = load_edge(_e6);
    bool _e12 = has_wide_edges(shadow_8);
    if (_e12) {
        PackedEdge _e13 = load_edge(_e6);
        float _e15 = plain_height(shadow_8);
        bool _e16 = is_plain(_e13, shadow_8.layers, _e15);
        plain = _e16;
        role = _e13.role;
    }
    Ends _e18 = along_axis(rays_3, _e7);
    bool _e19 = is_outside(shaft_2, _e18);
    if (_e19) {
        uint _e22 = role;
        local_3 = (_e22 != ENCLOSURE);
    } else {
        local_3 = false;
    }
    bool _e26 = local_3;
    if (_e26) {
        return;
    }
    vec2 run = vec2((_e18.across.y - _e18.across.x), ((_e18.along.y - _e18.along.x) * rays_3.length_));
    float source_left = ((_e18.across.x * run.y) - ((_e18.along.x * rays_3.length_) * run.x));
    float cell_left = (source_left + (rays_3.length_ * run.x));
    float cell_margin = (rays_3.cell * (abs(run.x) + abs(run.y)));
    float source_margin = (rays_3.slack * (abs(run.x) + abs(run.y)));
    bool _e69 = plain;
    bool runs_by = ((_e69 && (source_left < -(source_margin))) && any(lessThan(_e18.along, -(shaft_2.between.xx))));
    if ((cell_left > cell_margin)) {
        uint _e83 = role;
        local_4 = (_e83 != RIM);
    } else {
        local_4 = false;
    }
    bool _e87 = local_4;
    if (_e87) {
        uint _e90 = role;
        local_5 = (_e90 != ENCLOSURE);
    } else {
        local_5 = false;
    }
    bool _e94 = local_5;
    if ((runs_by || _e94)) {
        return;
    }
    uint _e97 = found.mask;
    uvec2 _e102 = counts(shadow_8);
    found.mask = (_e97 | (FIRST_GROUP << uint(((float(index_3) + 0.5) / float(_e102.y)))));
    bool faces_source = (source_left > dot(shaft_2.source, abs(run.yx)));
    bool is_ahead = all(greaterThan(_e18.along, shaft_2.between.xx));
    bool passes = ((source_left > source_margin) && any(greaterThan(_e18.along, shaft_2.between.xx)));
    bool _e126 = plain;
    uint _e131 = found.indices;
    bool qualifies = ((_e126 && ((faces_source || is_ahead) || passes)) && (_e131 < 2097152u));
    uint _e138 = found.indices;
    found.indices = (qualifies ? ((_e138 << INDEX_BITS) | (index_3 + 1u)) : SHORT_LIST);
    bool separates = (faces_source && (cell_left < -(cell_margin)));
    bool _e148 = plain;
    if ((_e148 && (separates || (is_ahead && all(lessThan(_e18.along, shaft_2.between.yy)))))) {
        vec4 _e159 = found.chain;
        bool follows = all(equal(_e7.a, _e159.zw));
        vec4 _e165 = found.chain;
        bool leads = (all(equal(_e7.b, _e165.xy)) && !(follows));
        vec2 _e178 = half_widths(shaft_2, _e18.along);
        bvec2 clear = greaterThan(vec2(_e18.across.x, -(_e18.across.y)), _e178);
        vec4 _e185 = found.chain;
        found.chain = mix(vec4(_e7.a, _e7.b), _e185, bvec4(follows, follows, leads, leads));
        bool _e192 = found.clear.x;
        bool _e197 = found.clear.y;
        found.clear = bvec2((follows ? _e192 : clear.x), (leads ? _e197 : clear.y));
        return;
    } else {
        return;
    }
}

uvec4 edges_around(PackedShadow shadow_9, CellRays rays_4, float inverse_reach) {
    uvec4 masks_1 = uvec4(0u);
    uint sector = 0u;
    float fringe = min((rays_4.cell / max((rays_4.length_ - rays_4.cell), (0.5 * rays_4.cell))), 2.0);
    float _e15 = cell_radius(rays_4);
    float ring = (((rays_4.length_ + _e15) * inverse_reach) * 8.0);
    uvec4 _e25 = edge_mask(shadow_9, (SECTORS + uint(min(ring, 7.0))));
    float _e27 = pseudo_angle(rays_4.axis);
    vec2 angles = (vec2((_e27 + 4.0)) + vec2(-(fringe), fringe));
    uvec2 sectors = uvec2((angles * 4.0));
    sector = sectors.x;
    while(true) {
        uint _e41 = sector;
        if ((_e41 <= sectors.y)) {
        } else {
            break;
        }
        {
            uvec4 _e44 = masks_1;
            uint _e45 = sector;
            uvec4 _e48 = edge_mask(shadow_9, (_e45 - SECTORS * (_e45 / SECTORS)));
            masks_1 = (_e44 | _e48);
            uint _e51 = sector;
            sector = (_e51 + 1u);
        }
    }
    uvec4 _e53 = masks_1;
    return (_e53 & _e25);
}

uint classify_wedges(PackedShadow shadow_10, CellRays rays_5) {
    bvec2 found_1 = bvec2(false);
    uvec2 wedges = uvec2(0u);
    float _e2 = cell_radius(rays_5);
    float per_angle = uintBitsToFloat(shadow_10.dimensions);
    float fringe_1 = ((rays_5.cell / (rays_5.length_ - rays_5.cell)) + 0.001);
    float _e13 = pseudo_angle(rays_5.axis);
    vec2 angles_1 = (vec2(_e13) + vec2(-(fringe_1), fringe_1));
    found_1 = bvec2(((((rays_5.length_ > _e2) && (angles_1.x > 0.0)) && (angles_1.y < 4.0)) && ((fringe_1 * per_angle) <= MOST_WEDGES_ASIDE)));
    wedges = uvec2((angles_1 * per_angle));
    while(true) {
        bvec2 _e37 = found_1;
        uint _e40 = wedges.x;
        uint _e42 = wedges.y;
        if ((any(_e37) && (_e40 <= _e42))) {
        } else {
            break;
        }
        {
            uint _e49 = wedges.x;
            Bin _e51 = load_bin(((shadow_10.address & EDGE_ADDRESS) + _e49));
            bool _e53 = found_1.x;
            bool _e60 = found_1.y;
            found_1 = bvec2((_e53 && ((rays_5.length_ + _e2) <= _e51.lit_until)), (_e60 && ((rays_5.length_ - _e2) > max(_e51.dark_from, _e51.lit_until))));
            uint _e71 = wedges.x;
            wedges.x = (_e71 + 1u);
        }
    }
    bool _e76 = found_1.y;
    bool _e80 = found_1.x;
    return (_e80 ? UNSHADOWED : (_e76 ? UMBRA : ALL_GROUPS));
}

uint classify_shadow(PackedShadow shadow_11, CellRays rays_6, float inverse_reach_1) {
    uvec4 masks_2 = uvec4(0u);
    Findings found_2 = Findings(0u, 0u, vec4(1e30), bvec2(false));
    uint start = 0u;
    uint mask_1 = 0u;
    bool _e3 = is_some(shadow_11);
    if (!(_e3)) {
        return UNSHADOWED;
    }
    bool _e6 = is_listed(shadow_11);
    if (!(_e6)) {
        uint _e8 = classify_wedges(shadow_11, rays_6);
        return _e8;
    }
    Shaft _e10 = new_shaft(rays_6, shadow_11.source);
    uvec4 _e11 = edges_around(shadow_11, rays_6, inverse_reach_1);
    masks_2 = _e11;
    while(true) {
        uvec4 _e23 = masks_2;
        if (any(notEqual(_e23, uvec4(0u)))) {
        } else {
            break;
        }
        {
            while(true) {
                uint _e28 = masks_2.x;
                if ((_e28 == 0u)) {
                } else {
                    break;
                }
                {
                    uvec4 _e31 = masks_2;
                    masks_2 = uvec4(_e31.yzw, 0u);
                    uint _e35 = start;
                    start = (_e35 + 32u);
                }
            }
            uint _e39 = masks_2.x;
            mask_1 = _e39;
            uint _e41 = start;
            uint _e42 = take_bit(mask_1);
            look_at(found_2, shadow_11, (_e41 + _e42), rays_6, _e10);
            uint _e45 = mask_1;
            masks_2.x = _e45;
            bvec2 _e47 = found_2.clear;
            if (all(_e47)) {
                return UMBRA;
            }
        }
    }
    uint _e51 = found_2.mask;
    uint _e53 = found_2.indices;
    uint _e57 = found_2.indices;
    uint _e63 = found_2.mask;
    return ((_e63 == 0u) ? UNSHADOWED : ((_e57 < SHORT_LIST) ? (_e53 | SHORT_LIST) : _e51));
}

bvec4 touches(vec2 middle_1, Entry entry_1) {
    float _e4 = light2d_view.pixels_per_cell;
    vec4 _e7 = light2d_view.to_ground;
    float side = (_e4 * length(_e7.xy));
    vec2 _e12 = in_cells(entry_1.position);
    vec4 offsets = ((_e12 - middle_1).xxyy + vec4(0.25, -0.25, 0.25, -0.25));
    vec4 gaps = (max((abs(offsets) - vec4(0.2578125)), vec4(0.0)) * (side * entry_1.inverse_reach));
    vec4 squares = (gaps * gaps);
    return lessThan((squares.xyxy + squares.zzww), vec4(1.001));
}

bool misses(LightDetail detail, CellRays rays_7) {
    bool local_6 = false;
    bool local_7 = false;
    float _e2 = cell_radius(rays_7);
    float sine = (_e2 / rays_7.length_);
    float cosine = sqrt(max((1.0 - (sine * sine)), 0.0));
    float along_1 = dot(rays_7.axis, detail.cone_axis);
    float _e17 = perp_dot(rays_7.axis, detail.cone_axis);
    float nearest = ((along_1 * cosine) + (abs(_e17) * sine));
    if ((sine < 1.0)) {
        local_6 = (along_1 < cosine);
    } else {
        local_6 = false;
    }
    bool _e27 = local_6;
    if (_e27) {
        local_7 = (nearest < (detail.cos_outer - COSINE_MARGIN));
    } else {
        local_7 = false;
    }
    bool _e35 = local_7;
    return _e35;
}

bool meets_billboard(PackedShadow shadow_12, vec2 light_1, CellRays rays_8) {
    uvec2 wedges_1 = uvec2(0u);
    bool meets = false;
    uint left = 0u;
    float _e3 = cell_radius(rays_8);
    float fringe_2 = (min((_e3 / max((rays_8.length_ - _e3), (0.5 * _e3))), 2.0) + 0.001);
    float _e15 = pseudo_angle(rays_8.axis);
    wedges_1 = uvec2(((vec2((_e15 + 4.0)) + vec2(-(fringe_2), fringe_2)) * 4.0));
    while(true) {
        bool _e28 = meets;
        uint _e31 = wedges_1.x;
        uint _e33 = wedges_1.y;
        if ((!(_e28) && (_e31 <= _e33))) {
        } else {
            break;
        }
        {
            uint _e42 = wedges_1.x;
            Bin _e46 = load_bin((((shadow_12.address & EDGE_ADDRESS) - 1u) - (_e42 - BILLBOARD_WEDGES * (_e42 / BILLBOARD_WEDGES))));
            left = ((((rays_8.length_ + _e3) > _e46.lit_until) && ((rays_8.length_ - _e3) < _e46.dark_from)) ? _e46.count : 0u);
            while(true) {
                bool _e60 = meets;
                uint _e62 = left;
                if ((!(_e60) && (_e62 != 0u))) {
                } else {
                    break;
                }
                {
                    uint _e67 = left;
                    left = (_e67 - 1u);
                    uint _e70 = left;
                    BillboardEntry _e72 = load_billboard_entry((_e46.first + _e70));
                    vec2 offset_3 = (_e72.position - light_1);
                    vec2 from_axis = (offset_3 - (rays_8.axis * clamp(dot(offset_3, rays_8.axis), 0.0, rays_8.length_)));
                    meets = (length(from_axis) < (_e72.half_width + max(_e3, abs(shadow_12.source))));
                }
            }
            uint _e92 = wedges_1.x;
            wedges_1.x = (_e92 + 1u);
        }
    }
    bool _e94 = meets;
    return _e94;
}

uint classify_light(uint address_10, vec2 middle_2, bool is_open) {
    bool local_8 = false;
    bool local_9 = false;
    Entry _e3 = load_entry(address_10);
    PackedSource _e4 = load_source(address_10);
    PackedShadow shadow_13 = _e4.shadow;
    if (is_open) {
        bool _e8 = is_some(shadow_13);
        bool _e9 = has_billboards(shadow_13);
        return ((_e8 || _e9) ? ALL_GROUPS : UNSHADOWED);
    }
    bvec4 _e12 = touches(middle_2, _e3);
    if (!(any(_e12))) {
        return OUT_OF_REACH;
    }
    vec4 _e18 = light2d_view.to_ground;
    float _e21 = light2d_view.pixels_per_cell;
    vec4 sides_1 = (_e18 * (_e21 * CELL_REACH));
    vec2 _e26 = ground_of(middle_2);
    CellRays _e27 = new_cell_rays(_e3.position, _e26, sides_1);
    uint _e28 = record_of(_e3);
    if (((_e28 & CONE_CULLED) != 0u)) {
        PackedLight _e37 = load_light((_e28 & LIGHT_ADDRESS));
        bool _e39 = misses(_e37.detail, _e27);
        local_8 = _e39;
    } else {
        local_8 = false;
    }
    bool _e41 = local_8;
    if (_e41) {
        return OUT_OF_REACH;
    }
    uint _e45 = classify_shadow(shadow_13, _e27, abs(_e3.inverse_reach));
    bool _e48 = has_billboards(shadow_13);
    if (((_e45 == UNSHADOWED) && _e48)) {
        bool _e53 = meets_billboard(shadow_13, _e3.position, _e27);
        return (_e53 ? ONLY_BILLBOARDS : UNSHADOWED);
    }
    if ((_e45 == UMBRA)) {
        local_9 = ((_e28 & HAS_EXTRAS) != 0u);
    } else {
        local_9 = false;
    }
    bool _e65 = local_9;
    return (_e65 ? COLORED_UMBRA : _e45);
}

uvec4 descending(uvec4 four) {
    uvec2 high = max(four.xz, four.yw);
    uvec2 low = min(four.xz, four.yw);
    uvec2 inner = uvec2(min(high.x, high.y), max(low.x, low.y));
    return uvec4(max(high.x, high.y), max(inner.x, inner.y), min(inner.x, inner.y), min(low.x, low.y));
}

void main() {
    Fill fill = Fill(gl_FragCoord, _vs2fs_location0);
    bool local = false;
    bool local_1 = false;
    bool local_2 = false;
    uvec4 masks = uvec4(0u);
    uint index = 0u;
    uvec4 codes = uvec4(0u);
    uint index_1 = 0u;
    uvec2 texel = uvec2(fill.position.xy);
    uint patch_index = (((texel.y / TILE_SIDE) * PATCHES_IN_A_ROW) + (texel.x / TILE_SIDE));
    PatchTask _e15 = load_patch_task((fill.parameters + patch_index));
    uint _e18 = light2d_view.tile_count;
    bool is_first = (patch_index < _e18);
    uint tile = (is_first ? patch_index : _e15.link);
    uint _e24 = light2d_view.tile_columns;
    uint columns_1 = max(_e24, 1u);
    uvec2 _e33 = uvec2(8u);
    vec2 cell_1 = vec2(((uvec2((tile - columns_1 * (tile / columns_1)), (tile / columns_1)) * TILE_SIDE) + (texel - _e33 * (texel / _e33))));
    vec4 _e39 = light2d_view.closed_cells;
    if (!(any(lessThan(cell_1, _e39.xy)))) {
        vec4 _e48 = light2d_view.closed_cells;
        local = any(greaterThan(cell_1, _e48.zw));
    } else {
        local = true;
    }
    bool is_open_1 = local;
    if (is_first) {
        local_1 = (_e15.address >= MANY_BLOCKS);
    } else {
        local_1 = false;
    }
    bool _e60 = local_1;
    if (_e60) {
        _fs2p_location0 = uvec4(_e15.address, _e15.count, _e15.link, _e15.classified);
        return;
    }
    if (!(is_first)) {
        local_2 = (_e15.classified == 0u);
    } else {
        local_2 = true;
    }
    bool _e73 = local_2;
    if (_e73) {
        while(true) {
            uint _e78 = index;
            if ((_e78 < _e15.count)) {
            } else {
                break;
            }
            {
                uvec4 _e81 = masks;
                uint _e86 = index;
                Entry _e88 = load_entry((_e15.address + _e86));
                bvec4 _e89 = touches((cell_1 + vec2(0.5)), _e88);
                uint _e94 = index;
                masks = (_e81 | ((uvec4(_e89) | uvec4(uint(is_open_1))) << uvec4(_e94)));
                uint _e99 = index;
                index = (_e99 + 1u);
            }
        }
        uvec4 _e101 = masks;
        uint _e104 = masks.x;
        uint _e106 = masks.y;
        uint _e109 = masks.z;
        uint _e112 = masks.w;
        _fs2p_location0 = (is_first ? uvec4(_e15.address, (((_e104 | _e106) | _e109) | _e112), _e15.link, _e15.classified) : _e101);
        return;
    }
    while(true) {
        uint _e122 = index_1;
        if ((_e122 < _e15.count)) {
        } else {
            break;
        }
        {
            uint _e127 = index_1;
            uint _e133 = classify_light((_e15.address + (2u * _e127)), (cell_1 + vec2(0.5)), is_open_1);
            uint _e136 = index_1;
            uvec4 _e138 = codes;
            codes = uvec4(((_e133 << 2u) | _e136), _e138.xyz);
            uint _e142 = index_1;
            index_1 = (_e142 + 1u);
        }
    }
    uvec4 _e144 = codes;
    uvec4 _e145 = descending(_e144);
    _fs2p_location0 = _e145;
    return;
}

