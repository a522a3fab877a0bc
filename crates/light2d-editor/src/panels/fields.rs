//! Every key of the scene format, and the control that changes it.

use Control::{
    Choice, Color, File, Group, Json, Mask, Number, Numbers, Painted, Points, Switch, Text, Whole,
    Wholes,
};
use light2d::Falloff;

use crate::model::Kind;

pub(crate) struct Field {
    pub key: &'static str,
    pub control: Control,
    /// As JSON: its default, or what it starts as when it is set.
    pub start: &'static str,
    pub presence: Presence,
}

#[derive(Clone, Copy)]
pub(crate) enum Control {
    /// How much a point of dragging changes it, and its least and greatest value.
    Number(f64, f64, f64),
    Numbers(f64),
    /// The ends of its track.
    Slider(f64, f64),
    Whole,
    Wholes,
    Mask,
    Switch,
    Color,
    Choice(&'static [&'static str]),
    Falloff,
    Text,
    File,
    Json,
    /// It is changed in the picture.
    Painted,
    Points,
    Group(&'static [Field]),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    Required,
    /// Leaving it out is the same as giving its start.
    Defaulted,
    /// Leaving it out means something of its own.
    Optional,
    /// Optional, and setting it removes the others of this kind.
    OneOf,
}

const fn required(key: &'static str, control: Control, start: &'static str) -> Field {
    Field { key, control, start, presence: Presence::Required }
}

const fn defaulted(key: &'static str, control: Control, start: &'static str) -> Field {
    Field { key, control, start, presence: Presence::Defaulted }
}

const fn optional(key: &'static str, control: Control, start: &'static str) -> Field {
    Field { key, control, start, presence: Presence::Optional }
}

const fn one_of(key: &'static str, control: Control, start: &'static str) -> Field {
    Field { key, control, start, presence: Presence::OneOf }
}

pub(crate) fn of(kind: Kind) -> &'static [Field] {
    [SPRITE, LIGHT, SUN, OCCLUDER, VIEWER][kind as usize]
}

/// The keys that are on show for a kind of item, or with none for the scene. The rest fold away.
pub(crate) fn common(kind: Option<Kind>) -> &'static [&'static str] {
    match kind {
        None => &["ambient", "exposure", "tone_map", "size", "bounce", "bloom", "fog"],
        Some(Kind::Sprite) => &[
            "name", "texture", "position", "size", "rotation", "color", "flip_x", "repeat",
            "upright", "emissive",
        ],
        Some(Kind::Light) => &[
            "name",
            "position",
            "color",
            "intensity",
            "radius",
            "height",
            "falloff",
            "shadows",
            "source_radius",
            "glow",
            "cone",
            "flicker",
            "pulse",
        ],
        Some(Kind::Sun) => {
            &["name", "color", "intensity", "direction", "elevation", "shadows", "source_angle"]
        }
        Some(Kind::Occluder) => &[
            "name",
            "position",
            "rotation",
            "height",
            "light_depth",
            "self_shadow",
            "tint",
            "albedo",
            "emission",
        ],
        Some(Kind::Viewer) => &["name", "position", "range", "cone", "source_radius"],
    }
}

pub(crate) static FALLOFFS: [(&str, Falloff); 4] = [
    ("two_slopes", Falloff::TwoSlopes),
    ("smooth", Falloff::Smooth),
    ("inverse_square", Falloff::InverseSquare),
    ("flat", Falloff::Flat),
];

const LENGTH: Control = Number(0.5, 0.0, 1e12);
const PLACE: Control = Number(0.5, -1e12, 1e12);
const FACTOR: Control = Number(0.01, -1e12, 1e12);
const AMOUNT: Control = Number(0.01, 0.0, 1e4);
const SHARE: Control = Number(0.005, 0.0, 1.0);
const ANGLE: Control = Number(1.0, -1e12, 1e12);
const OPENING: Control = Number(1.0, 0.0, 360.0);
const POINT: Control = Numbers(0.5);

const BLACK: &str = r##""#000000""##;
const WHITE: &str = r##""#ffffff""##;
const GRAY: &str = "[0.5, 0.5, 0.5]";
const ALL_LAYERS: &str = "4294967295";

pub(crate) const SCENE: &[Field] = &[
    optional("size", Wholes, "[640, 360]"),
    optional("level", Group(LEVEL), r#"{"file": ""}"#),
    defaulted("background", Color, BLACK),
    defaulted("ambient", Color, BLACK),
    defaulted("color_space", Choice(&["linear", "gamma"]), r#""linear""#),
    defaulted("combine", Choice(&["add", "max", "signed_max"]), r#""add""#),
    defaulted("exposure", Number(0.02, -32.0, 32.0), "0"),
    optional("tone_map", Choice(&["neutral", "reinhard", "filmic"]), r#""neutral""#),
    defaulted("pixel_size", Number(0.05, 0.0, 1e12), "0"),
    defaulted("bands", Whole, "0"),
    defaulted("dither", Switch, "false"),
    optional("bloom", Group(BLOOM), r#"{"radius": 48}"#),
    defaulted("foreshortening", Number(0.005, 0.1, 1.0), "1"),
    defaulted("flat_normals", Switch, "false"),
    optional("bounce", Group(BOUNCE), r#"{"reach": 200}"#),
    optional(
        "baked_light",
        Json,
        r#"{"texture": "light.png", "position": [0, 0], "size": [640, 360], "directional": true}"#,
    ),
    optional("fog", Group(FOG), "{}"),
    defaulted("camera", Group(CAMERA), "{}"),
];

const LEVEL: &[Field] = &[
    required("file", File, r#""""#),
    optional("name", Text, r#""""#),
    optional("depth", Json, "0"),
    optional("project", File, r#""""#),
    defaulted("all", Json, "{}"),
    defaulted("layers", Json, "{}"),
    defaulted("tile_sets", Json, "{}"),
    defaulted("tiles", Json, "{}"),
    defaulted("objects", Json, "{}"),
];

const NAME: Field = defaulted("name", Text, r#""""#);
const HIDDEN: Field = defaulted("hidden", Switch, "false");
const LOCKED: Field = defaulted("locked", Switch, "false");

const VIEWER: &[Field] = &[
    required("position", POINT, "[0, 0]"),
    required("range", LENGTH, "200"),
    optional("fade", LENGTH, "20"),
    optional("cone", Group(CONE), r#"{"direction": 0, "inner": 70, "outer": 100}"#),
    defaulted("source_radius", Number(0.1, 0.0, 1e12), "0"),
    defaulted("height", LENGTH, "0"),
    defaulted("shadow_layers", Mask, ALL_LAYERS),
    defaulted("owner", Whole, "0"),
    NAME,
    HIDDEN,
    LOCKED,
];

const FLICKER: &[Field] = &[
    defaulted("amount", SHARE, "0.3"),
    defaulted("speed", Number(0.05, 0.0, 1e3), "8"),
    defaulted("sway", Number(0.05, 0.0, 1e12), "0"),
    optional("seed", Whole, "0"),
];

const PULSE: &[Field] = &[
    defaulted("period", Number(0.02, 0.001, 1e12), "2"),
    defaulted("amount", SHARE, "0.5"),
    defaulted("phase", Number(0.005, -1e12, 1e12), "0"),
];

pub(crate) const GENERATED_NORMALS: &[Field] = &[
    defaulted("width", Control::Slider(0.0, 2.0), "0.5"),
    defaulted("detail", Control::Slider(0.0, 4.0), "1"),
    defaulted("invert", Switch, "false"),
    optional("max_width", LENGTH, "8"),
];

const BLOOM: &[Field] = &[
    required("radius", LENGTH, "48"),
    defaulted("threshold", AMOUNT, "1"),
    defaulted("intensity", Number(0.01, 0.0, 100.0), "0.5"),
];

const BOUNCE: &[Field] = &[
    required("reach", Number(0.5, 0.01, 1e12), "200"),
    defaulted("bounces", Whole, "1"),
    defaulted("intensity", AMOUNT, "1"),
    defaulted("sky", Color, BLACK),
    defaulted("albedo", Color, GRAY),
    defaulted("floor", Color, BLACK),
    optional("margin", LENGTH, "100"),
    optional("cell", Number(0.05, 0.01, 1e12), "4"),
    defaulted("layers", Mask, "1"),
    defaulted("shadow_layers", Mask, ALL_LAYERS),
];

const FOG: &[Field] = &[
    defaulted("remembered", Color, "[0.06, 0.07, 0.1]"),
    defaulted("unseen", Color, BLACK),
    optional("memory", Json, r#"{"position": [0, 0], "size": [128, 128], "cell_size": 8}"#),
];

const CAMERA: &[Field] = &[
    defaulted("center", POINT, "[0, 0]"),
    defaulted("zoom", Number(0.01, 1e-6, 1e9), "1"),
    defaulted("rotation", ANGLE, "0"),
    defaulted("y_down", Switch, "false"),
    defaulted("pixel_ratio", Number(0.01, 0.01, 100.0), "1"),
];

const LIGHT: &[Field] = &[
    required("position", POINT, "[0, 0]"),
    required("radius", LENGTH, "100"),
    defaulted("color", Color, WHITE),
    defaulted("intensity", FACTOR, "1"),
    defaulted("falloff", Control::Falloff, r#""two_slopes""#),
    defaulted("half_radius", SHARE, "0.5"),
    optional("height", PLACE, "30"),
    defaulted("dynamic", Switch, "false"),
    defaulted("glow", AMOUNT, "0"),
    defaulted("shadows", Switch, "false"),
    defaulted("source_radius", Number(0.1, 0.0, 1e12), "0"),
    defaulted("keep_source_radius", Switch, "false"),
    defaulted("shadow_color", Color, BLACK),
    defaulted("rotation", ANGLE, "0"),
    optional("cone", Group(CONE), r#"{"direction": 0, "inner": 40, "outer": 80}"#),
    one_of("line", LENGTH, "100"),
    one_of("polygon", Points, "[[-40, -30], [40, -30], [0, 40]]"),
    optional("cookie", Group(COOKIE), r#"{"texture": ""}"#),
    defaulted("depth", PLACE, "0"),
    defaulted("layers", Mask, ALL_LAYERS),
    defaulted("shadow_layers", Mask, ALL_LAYERS),
    defaulted("owner", Whole, "0"),
    optional("flicker", Group(FLICKER), "{}"),
    optional("pulse", Group(PULSE), "{}"),
    NAME,
    HIDDEN,
    LOCKED,
];

const CONE: &[Field] = &[
    required("direction", ANGLE, "0"),
    required("inner", OPENING, "40"),
    required("outer", OPENING, "80"),
];

const COOKIE: &[Field] = &[
    required("texture", File, r#""""#),
    optional("size", POINT, "[100, 100]"),
    defaulted("filter", Choice(&["linear", "nearest"]), r#""linear""#),
    defaulted("anchor", Numbers(0.005), "[0.5, 0.5]"),
];

const SUN: &[Field] = &[
    required("direction", ANGLE, "0"),
    defaulted("elevation", Number(0.5, -90.0, 90.0), "45"),
    defaulted("color", Color, WHITE),
    defaulted("intensity", FACTOR, "1"),
    defaulted("glow", AMOUNT, "0"),
    defaulted("shadows", Switch, "false"),
    defaulted("source_angle", Number(0.1, 0.0, 179.0), "0"),
    defaulted("shadow_color", Color, BLACK),
    defaulted("layers", Mask, ALL_LAYERS),
    defaulted("shadow_layers", Mask, ALL_LAYERS),
    defaulted("owner", Whole, "0"),
    defaulted("dynamic", Switch, "false"),
    NAME,
    HIDDEN,
    LOCKED,
];

const OCCLUDER: &[Field] = &[
    defaulted("position", POINT, "[0, 0]"),
    defaulted("rotation", ANGLE, "0"),
    optional("height", LENGTH, "20"),
    defaulted("tint", Color, BLACK),
    optional("albedo", Color, GRAY),
    defaulted("emission", Color, BLACK),
    defaulted("self_shadow", Switch, "false"),
    optional("light_depth", LENGTH, "10"),
    optional("join", Text, r#""walls""#),
    defaulted("layers", Mask, "1"),
    defaulted("owner", Whole, "0"),
    optional("transform", Json, "[1, 0, 0, 1, 0, 0]"),
    one_of("polygon", Points, "[[-20, -20], [20, -20], [20, 20], [-20, 20]]"),
    one_of("polyline", Points, "[[-20, 0], [20, 0]]"),
    one_of("rectangle", POINT, "[40, 40]"),
    one_of("circle", LENGTH, "20"),
    one_of("capsule", Group(CAPSULE), r#"{"length": 40, "radius": 10}"#),
    one_of("tiles", Group(TILES), r###"{"rows": ["##", "#."], "tile_size": [16, 16]}"###),
    one_of("trace", Group(TRACE), r#"{"sprite": 0}"#),
    NAME,
    HIDDEN,
    LOCKED,
];

const CAPSULE: &[Field] = &[required("length", LENGTH, "40"), required("radius", LENGTH, "10")];

const TILES: &[Field] =
    &[required("rows", Painted, "[]"), required("tile_size", POINT, "[16, 16]")];

const TRACE: &[Field] = &[
    required("sprite", Whole, "0"),
    defaulted("threshold", SHARE, "0.5"),
    defaulted("tolerance", AMOUNT, "1"),
];

const SPRITE: &[Field] = &[
    defaulted("position", POINT, "[0, 0]"),
    optional("size", POINT, "[64, 64]"),
    defaulted("rotation", ANGLE, "0"),
    defaulted("color", Color, WHITE),
    optional("texture", File, r#""""#),
    optional("sheet", File, r#""""#),
    optional("frame", Text, r#""""#),
    optional("transparent_color", Color, r##""#ff00ff""##),
    optional("find_maps", Switch, "true"),
    optional("generate_normals", Group(GENERATED_NORMALS), "{}"),
    optional("normal_map", File, r#""""#),
    defaulted("normal_green", Choice(&["up", "down"]), r#""up""#),
    defaulted("normal_strength", Number(0.01, -1e4, 1e4), "1"),
    optional("flat_normals", Switch, "true"),
    optional("specular", Color, WHITE),
    defaulted("radiate", Number(0.2, 0.0, 1e12), "0"),
    defaulted("shininess", Number(0.5, 0.0, 16_384.0), "32"),
    optional("specular_map", File, r#""""#),
    optional("emissive", Color, WHITE),
    optional("emissive_map", File, r#""""#),
    optional("height_map", Group(HEIGHT_MAP), r#"{"texture": "", "scale": 32}"#),
    defaulted("blend", Choice(&["over", "add", "multiply"]), r#""over""#),
    defaulted("lit", Switch, "true"),
    optional("ambient", Color, BLACK),
    defaulted("wrap", AMOUNT, "0"),
    defaulted("depth", PLACE, "0"),
    optional("upright", Group(UPRIGHT), r#"{"foot": 0}"#),
    defaulted("silhouette", Switch, "false"),
    defaulted("in_fog", Choice(&["remembered", "hidden", "shown"]), r#""remembered""#),
    defaulted("layers", Mask, "1"),
    defaulted("shadow_layers", Mask, ALL_LAYERS),
    defaulted("owner", Whole, "0"),
    defaulted("filter", Choice(&["linear", "nearest"]), r#""linear""#),
    defaulted("mipmaps", Switch, "false"),
    optional("region", Wholes, "[0, 0, 1, 1]"),
    optional("turn", Choice(&["none", "clockwise", "counterclockwise"]), r#""clockwise""#),
    optional("trim", Group(TRIM), r#"{"offset": [0, 0], "size": [64, 64]}"#),
    optional("repeat", Group(REPEAT), r#"{"times": [2, 2]}"#),
    defaulted(
        "alpha",
        Choice(&["straight", "premultiplied", "separate", "opaque"]),
        r#""straight""#,
    ),
    defaulted("alpha_test", SHARE, "0"),
    defaulted("gray", Switch, "false"),
    optional("normalize_normals", Switch, "false"),
    defaulted("anchor", Numbers(0.005), "[0.5, 0.5]"),
    defaulted("flip_x", Switch, "false"),
    defaulted("flip_y", Switch, "false"),
    defaulted("flip_texture", Switch, "false"),
    defaulted("pixel_align", Switch, "false"),
    optional("transform", Json, "[1, 0, 0, 1, 0, 0]"),
    optional("mesh", Json, r#"{"vertices": [], "indices": []}"#),
    optional("tiles", Group(TILE_LAYER), r#"{"rows": [[0]], "tile_size": [16, 16]}"#),
    defaulted("among_tiles", Switch, "false"),
    NAME,
    HIDDEN,
    LOCKED,
];

const TRIM: &[Field] =
    &[required("offset", Wholes, "[0, 0]"), required("size", Wholes, "[64, 64]")];

const REPEAT: &[Field] =
    &[required("times", Numbers(0.02), "[2, 2]"), defaulted("offset", Numbers(0.005), "[0, 0]")];

pub(crate) const TILE_LAYER: &[Field] = &[
    required("tile_size", Wholes, "[16, 16]"),
    defaulted("margin", Whole, "0"),
    defaulted("spacing", Whole, "0"),
    optional("cell_size", POINT, "[16, 16]"),
    defaulted("grid", Choice(&["square", "isometric", "staggered"]), r#""square""#),
    optional("stagger", Group(STAGGER), "{}"),
    defaulted("parallax", Numbers(0.005), "[1, 1]"),
    defaulted("time", FACTOR, "0"),
    defaulted("kinds", Json, "[]"),
    required("rows", Painted, "[]"),
];

const STAGGER: &[Field] = &[
    defaulted("columns", Switch, "false"),
    defaulted("even", Switch, "false"),
    defaulted("side", LENGTH, "0"),
];

const HEIGHT_MAP: &[Field] = &[
    required("texture", File, r#""""#),
    required("scale", LENGTH, "32"),
    defaulted("three_quarter", Switch, "false"),
];

const UPRIGHT: &[Field] = &[
    required("foot", PLACE, "0"),
    defaulted("corner", PLACE, "0"),
    defaulted("slopes", Numbers(0.005), "[0, 0]"),
    defaulted("relative", Switch, "false"),
    optional("top", LENGTH, "32"),
    defaulted("normals", Choice(&["face", "ground"]), r#""face""#),
];

pub(crate) const COCOS: &[Field] = &[
    required("light_worldpos", POINT, "[0, 0, 0]"),
    defaulted("light_radius", Number(0.05, 0.0, 1e5), "10"),
    defaulted("light_halfRadius", SHARE, "0.5"),
    defaulted("light_brightness", FACTOR, "1"),
    defaulted("light_lightColor", Numbers(1.0), "[255, 255, 255, 255]"),
    defaulted("light_ambientColor", Numbers(1.0), "[127, 127, 127, 127]"),
];
