// Generated from the declarations in light2d's Rust. Do not edit.

const TINY: f32 = 1e-30;
const ENDLESS: f32 = 1e30;

const SNAP_BIAS: f32 = 0.0009765625;

const BILLBOARD_WEDGES: u32 = 16u;
const SQUARE_OF_DISC: f32 = 0.866;
const LEAST_BLUR: f32 = 0.125;

const SKIN: f32 = 0.0009765625;
const PROBE_RANGE: f32 = 2.01;
const BLOCK_SHIFT: u32 = 3u;
const BLOCK_ANCHOR_X: f32 = 3.6037;
const BLOCK_ANCHOR_Y: f32 = 3.7719;
const ALL_SIDES: u32 = 4294967295u;
const PATCHES_IN_A_STRIP: u32 = 4096u;
const BRIGHTEST_SOURCE: f32 = 16000.0;
const SKY_GROUP: u32 = 0u;
const SKY_SOLID_BOX: u32 = 1u;
const SKY_EDGE: u32 = 2u;
const SKY_TWO_SIDED: u32 = 4u;
const SKY_MURKY: u32 = 8u;

const OUT_OF_REACH: u32 = 0u;
const UMBRA: u32 = 1u;
const COLORED_UMBRA: u32 = 2u;
const UNSHADOWED: u32 = 3u;
const FIRST_GROUP: u32 = 4u;
const ALL_GROUPS: u32 = 536870908u;
const SHORT_LIST: u32 = 536870912u;
const ONLY_BILLBOARDS: u32 = 536870912u;
const INDEX_BITS: u32 = 7u;

const DATA_WIDTH: u32 = 2048u;

const LIGHT_ADDRESS: u32 = 268435455u;
const HAS_RECORD: u32 = 268435456u;
const CONE_CULLED: u32 = 536870912u;
const HAS_EXTRAS: u32 = 1073741824u;
const IS_VIEWER: u32 = 2147483648u;
const TWO_SLOPES: u32 = 0u;
const SMOOTH: u32 = 1u;
const INVERSE_SQUARE: u32 = 2u;
const FLAT: u32 = 3u;
const CURVE: u32 = 4u;

const TILE_SIDE: u32 = 8u;
const PATCHES_IN_A_ROW: u32 = 256u;
const BLOCK_SIZE: u32 = 32u;
const MANY_BLOCKS: u32 = 2147483648u;
const CLASSIFIED_COUNT: u32 = 16777215u;
const MANY_VIEWERS: u32 = 255u;

const FIRST_CONVERSION_BIT: u32 = 25u;
const USUAL: u32 = 83u;
const SWITCHED: u32 = 2902131u;
const RIGHT_ALONG_V: u32 = 33554432u;
const RIGHT_REVERSED: u32 = 67108864u;
const DOWN_REVERSED: u32 = 134217728u;
const ANY_LEVEL: u32 = 15u;

const MIRRORED: u32 = 2147483648u;
const RESTORES_GLOW: u32 = 2147483648u;
const SHIFT_STEPS: f32 = 16384.0;
const SUBPIXELS: f32 = 256.0;

const WIDE_EDGES: u32 = 2147483648u;
const LISTED_EDGES: u32 = 1073741824u;
const HAS_BILLBOARDS: u32 = 536870912u;
const EDGE_ADDRESS: u32 = 536870911u;
const SECTORS: u32 = 16u;
const RINGS: u32 = 8u;
const MASKS: u32 = 24u;
const BLOCKER: u32 = 0u;
const RIM: u32 = 1u;
const ENCLOSURE: u32 = 2u;
const PANE: u32 = 3u;

const WALL_MARGIN: f32 = 0.015625;
const NEUTRAL: u32 = 1u;
const REINHARD: u32 = 2u;
const FILMIC: u32 = 3u;
const SHOW_NORMALS: u32 = 1u;
const SHOW_LIGHT: u32 = 2u;
const SHOW_COUNT: u32 = 3u;

const LEAVING: f32 = 0.0001;

const SLOPE_MARGIN: f32 = 1e-6;
const LEAST_SPREAD: f32 = 1e-9;
const SLACK: f32 = 4.7683716e-7;
const NEAREST_HIT: f32 = 1e-18;
const LEAST_CLIMB: f32 = 1e-7;

const PROBE_UNIT: f32 = 1.2325952e-32;
const TILT_GAIN: f32 = 0.012368475;
const LEAST_WEIGHT: f32 = 1e-9;

const STEEPEST: f32 = 2.0;

const BRIGHTEST_BLOOM: f32 = 1000.0;

const COLOR_MAP: u32 = 0u;
const NORMAL_MAP: u32 = 1u;
const HEIGHT_MAP: u32 = 2u;
const SPECULAR_MAP: u32 = 3u;
const EMISSIVE_MAP: u32 = 4u;

const COARSE_STEP: f32 = 16.0;

const INNER_WIDTH: f32 = 0.07379181;
const INNER_AHEAD: f32 = 0.07117625;
const INNER_ASIDE: f32 = 0.016802436;
const OUTER_WIDTH: f32 = 0.05120819;
const OUTER_AHEAD: f32 = 0.041363284;
const OUTER_ASIDE: f32 = 0.02981297;

const FAINT: f32 = 0.0001;

const CELL_REACH: f32 = 0.5078125;
const RADIUS_MARGIN: f32 = 1.001;
const COSINE_MARGIN: f32 = 0.0001;

const CORNER_REACH: f32 = 1.4156278;
const CELL_SLACK: f32 = 4e-6;
const SHORTEST: f32 = 1e-15;
const MOST_WEDGES_ASIDE: f32 = 8.0;

const LIGHT_DETAIL: u32 = 1u;
const MATERIAL_DETAIL: u32 = 2u;
const MIPMAPS: u32 = 4u;
const SHADOWS: u32 = 8u;
const OCCLUDER_DETAIL: u32 = 16u;
const FAR_LIGHTS: u32 = 32u;
const HOST_TEXTURES: u32 = 64u;
const HEIGHT_MAPS: u32 = 128u;
const LIGHT_EXTRAS: u32 = 256u;
const SHINE: u32 = 512u;
const GLASS: u32 = 1024u;
const BRIGHTEST: u32 = 2048u;
const LOOK: u32 = 4096u;
const LIGHTMAP: u32 = 8192u;
const REGIONS: u32 = 16384u;
const TINTS: u32 = 32768u;
const SWITCHES: u32 = 65536u;
const SUNS: u32 = 131072u;
const GLOW: u32 = 262144u;
const MOVED_SOURCES: u32 = 524288u;
const FORESHORTENING: u32 = 1048576u;
const SLANTS: u32 = 2097152u;
const DARKEST: u32 = 4194304u;
const SILHOUETTES: u32 = 8388608u;
const FOG: u32 = 16777216u;
const ATLASES: u32 = 33554432u;
const REPEAT: u32 = 67108864u;
const BLOOM: u32 = 134217728u;
const BOUNCE: u32 = 268435456u;
const BAKED_LIGHT: u32 = 536870912u;

const TEXTURED: u32 = 1u;
const NORMAL_MAPPED: u32 = 2u;
const NEAREST: u32 = 4u;
const GREEN_DOWN: u32 = 8u;
const UNIT_NORMALS: u32 = 16u;
const GRAY: u32 = 32u;
const LIT: u32 = 64u;
const PLACED: u32 = 128u;
const UPRIGHT: u32 = 256u;
const GROUND_NORMALS: u32 = 512u;
const OWN_AMBIENT: u32 = 1024u;
const MASKED_NORMALS: u32 = 2048u;
const HEIGHT_MAPPED: u32 = 4096u;
const THREE_QUARTER: u32 = 8192u;
const ADDS: u32 = 16384u;
const NO_GLOW: u32 = 32768u;
const SHINES: u32 = 65536u;
const FACTOR: u32 = 131072u;
const NORMAL_HOLES: u32 = 262144u;
const ALIGNED: u32 = 524288u;
const REPEATS: u32 = 1048576u;
const FLAT_NORMALS: u32 = 2097152u;
const HIDDEN_BY_FOG: u32 = 4194304u;
const SHOWN_IN_FOG: u32 = 8388608u;
const IS_BLOOM: u32 = 16777216u;

const ENCODE: u32 = 1u;
const DECODE: u32 = 2u;
const OPAQUE: u32 = 4u;
const STRAIGHT: u32 = 8u;
const SEPARATE: u32 = 16u;
const CLAMP: u32 = 32u;
const DITHER: u32 = 64u;

const ALL_LAYERS: u32 = 4294967295u;
const FOR_MATTE: u32 = 0u;
const FOR_SHINY: u32 = 1u;
const FOR_AIR: u32 = 2u;
const FOR_LIGHTMAP: u32 = 3u;
