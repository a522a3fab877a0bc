// Generated from light2d's WGSL. Do not edit.

precision highp float;
precision highp int;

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


void main() {
    uint index = uint(gl_VertexID);
    gl_Position = vec4(mix(vec2(-1.0), vec2(3.0), equal(uvec2(index), uvec2(1u, 2u))), 0.0, 1.0);
    return;
}

