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
struct Quad {
    uvec4 xs;
    uvec4 ys;
};
struct Fragment {
    vec4 clip;
    vec2 pixel;
    vec2 uv;
    vec4 color;
    vec4 axes;
    vec4 flat_axes;
    uint material;
    vec4 region;
    vec4 map_sizes;
    uvec3 settings;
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
const uint OPAQUE = 1u;
const uint STRAIGHT = 8u;
const uint SEPARATE = 16u;
const uint MIRRORED = 2147483648u;
const float SUBPIXELS = 256.0;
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
const uint GLOWS = 32768u;
const uint SHINES = 65536u;
const uint FIRST_STEP_BIT = 17u;
const uint USUAL = 83u;
const uint SWITCHED = 51315u;

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp usampler2D light2d_data;

layout(location = 0) in uvec4 _p2vs_location0;
layout(location = 1) in uvec4 _p2vs_location1;
smooth out vec2 _vs2fs_location0;
smooth out vec2 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
smooth out vec4 _vs2fs_location3;
flat out vec4 _vs2fs_location4;
flat out uint _vs2fs_location5;
flat out vec4 _vs2fs_location6;
flat out vec4 _vs2fs_location7;
flat out uvec3 _vs2fs_location8;

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

vec4 floats(uint address_1) {
    uvec4 _e1 = words(address_1);
    return uintBitsToFloat(_e1);
}

uint of_corner(uvec4 four, uint corner_1) {
    uvec2 pair = ((corner_1 >= 2u) ? four.zw : four.xy);
    return (((corner_1 - 2u * (corner_1 / 2u)) == 1u) ? pair.y : pair.x);
}

uint link(uvec4 coordinates) {
    uvec4 parts = ((coordinates & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u));
    return (((parts.x | parts.y) | parts.z) | parts.w);
}

void main() {
    Quad quad = Quad(_p2vs_location0, _p2vs_location1);
    uint corner = uint(gl_VertexID);
    uint _e3 = of_corner(quad.xs, corner);
    uint _e5 = of_corner(quad.ys, corner);
    ivec2 steps = ivec2(uvec2(_e3, _e5));
    vec2 pixel = (vec2((steps >> uvec2(8u))) / vec2(256.0));
    vec2 _e17 = light2d_view.half_size;
    vec2 _e21 = light2d_view.half_size;
    vec2 clip = ((pixel - _e17) / _e21);
    uint _e25 = light2d_view.materials;
    uint _e27 = link(quad.xs);
    uint uvs = (_e25 + _e27);
    uvec4 _e29 = words(uvs);
    uint _e30 = of_corner(_e29, corner);
    uvec4 _e33 = words((uvs + 1u));
    uint _e34 = of_corner(_e33, corner);
    vec2 uv = uintBitsToFloat(uvec2(_e30, _e34));
    uint _e38 = link(quad.ys);
    uint _e41 = light2d_view.materials;
    uint paint = ((_e41 + (_e38 / 2u)) + (((_e38 - 2u * (_e38 / 2u)) == 1u) ? (2u * corner) : 0u));
    uvec4 _e56 = words((paint + 1u));
    uint _e59 = light2d_view.materials;
    uint material = (_e59 + (_e56.z & 2147483647u));
    uvec4 _e66 = words((material + 2u));
    bool turned = ((_e56.z >= MIRRORED) != ((_e66.x & GREEN_DOWN) != 0u));
    vec2 right = (uintBitsToFloat(_e56.xy) * uintBitsToFloat(_e66.w));
    vec4 axes = vec4(right, (vec2(-(right.y), right.x) * (turned ? -1.0 : 1.0)));
    vec4 _e96 = floats(paint);
    vec4 _e97 = floats(material);
    vec4 _e100 = floats((material + 1u));
    Fragment _tmp_return = Fragment(vec4(clip.x, -(clip.y), 0.0, 1.0), pixel, uv, _e96, axes, axes, material, _e97, _e100, _e66.xyz);
    gl_Position = _tmp_return.clip;
    _vs2fs_location0 = _tmp_return.pixel;
    _vs2fs_location1 = _tmp_return.uv;
    _vs2fs_location2 = _tmp_return.color;
    _vs2fs_location3 = _tmp_return.axes;
    _vs2fs_location4 = _tmp_return.flat_axes;
    _vs2fs_location5 = _tmp_return.material;
    _vs2fs_location6 = _tmp_return.region;
    _vs2fs_location7 = _tmp_return.map_sizes;
    _vs2fs_location8 = _tmp_return.settings;
    return;
}

