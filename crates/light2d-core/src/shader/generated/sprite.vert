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
    Look look;
    uint materials;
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
const uint HOST_TEXTURES = 64u;
const uint HEIGHT_MAPS = 128u;
const uint LIGHT_STYLE = 256u;
const uint SHINE = 512u;
const uint GLASS = 1024u;
const uint BRIGHTEST = 2048u;
const uint LOOK = 4096u;
const uint DATA_WIDTH = 2048u;
const float TINY = 1e-30;
const float ENDLESS = 1e30;
const uint TWO_SLOPES = 0u;
const uint SMOOTH = 1u;
const uint INVERSE_SQUARE = 2u;
const uint FLAT = 3u;
const uint CURVE = 4u;
const uint MATTE = 0u;
const uint SHINY = 1u;
const uint AIR = 2u;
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
const uint LIGHT_ADDRESS = 268435455u;
const uint SHADOWED = 268435456u;
const uint DETAILED = 536870912u;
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

layout(std140) uniform light2d_View { View light2d_view; };

uniform highp usampler2D light2d_data;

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

uvec4 words(uint address) {
    uvec4 _e8 = texelFetch(light2d_data, ivec2(uvec2((address - DATA_WIDTH * (address / DATA_WIDTH)), (address / DATA_WIDTH))), 0);
    return _e8;
}

vec4 floats(uint address_1) {
    uvec4 _e1 = words(address_1);
    return uintBitsToFloat(_e1);
}

uint material_address(uint material) {
    uint _e3 = light2d_view.materials;
    return (_e3 + (material & 2147483647u));
}

void main() {
    Vertex vertex = Vertex(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3, _p2vs_location4);
    uint _e2 = material_address(vertex.material);
    vec2 _e6 = light2d_view.half_size;
    vec2 _e10 = light2d_view.half_size;
    vec2 clip = ((vertex.pixel - _e6) / _e10);
    vec4 _e23 = floats(_e2);
    vec4 _e26 = floats((_e2 + 1u));
    uvec4 _e29 = words((_e2 + 2u));
    Fragment _tmp_return = Fragment(vec4(clip.x, -(clip.y), 0.0, 1.0), vertex.pixel, vertex.uv, vertex.color, vertex.tangent, vertex.material, _e23, _e26, _e29);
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

