//! Every key of the scene format, and the control that changes it.

use Control::{
    Choice, Color, Group, Json, Mask, Number, Numbers, Points, Switch, Text, Whole, Wholes,
};
use light2d::Falloff;

use super::items::Kind;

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
    Whole,
    Wholes,
    Mask,
    Switch,
    Color,
    Choice(&'static [&'static str]),
    Falloff,
    Text,
    Json,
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
    [LIGHT, SUN, OCCLUDER, SPRITE][kind as usize]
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
    optional("level", Json, r#"{"file": "level.tmx"}"#),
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
    optional("fog", Group(FOG), r#"{"viewers": [{"position": [0, 0], "range": 200}]}"#),
    defaulted("camera", Group(CAMERA), "{}"),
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
    defaulted("viewers", Json, "[]"),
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
    optional("cookie", Group(COOKIE), r#"{"texture": "cookie.png"}"#),
    defaulted("depth", PLACE, "0"),
    defaulted("layers", Mask, ALL_LAYERS),
    defaulted("shadow_layers", Mask, ALL_LAYERS),
    defaulted("owner", Whole, "0"),
    defaulted("name", Text, r#""""#),
];

const CONE: &[Field] = &[
    required("direction", ANGLE, "0"),
    required("inner", OPENING, "40"),
    required("outer", OPENING, "80"),
];

const COOKIE: &[Field] = &[
    required("texture", Text, r#""""#),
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
];

const CAPSULE: &[Field] = &[required("length", LENGTH, "40"), required("radius", LENGTH, "10")];

const TILES: &[Field] = &[required("rows", Json, "[]"), required("tile_size", POINT, "[16, 16]")];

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
    optional("texture", Text, r#""texture.png""#),
    optional("sheet", Text, r#""sheet.json""#),
    optional("frame", Text, r#""""#),
    optional("transparent_color", Color, r##""#ff00ff""##),
    optional("find_maps", Switch, "true"),
    optional("generate_normals", Json, r#"{"width": 0.5, "detail": 1}"#),
    optional("normal_map", Text, r#""normals.png""#),
    defaulted("normal_green", Choice(&["up", "down"]), r#""up""#),
    defaulted("normal_strength", Number(0.01, -1e4, 1e4), "1"),
    optional("flat_normals", Switch, "true"),
    optional("specular", Color, WHITE),
    defaulted("radiate", Number(0.2, 0.0, 1e12), "0"),
    defaulted("shininess", Number(0.5, 0.0, 16_384.0), "32"),
    optional("specular_map", Text, r#""specular.png""#),
    optional("emissive", Color, WHITE),
    optional("emissive_map", Text, r#""emissive.png""#),
    optional("height_map", Group(HEIGHT_MAP), r#"{"texture": "heights.png", "scale": 32}"#),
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
];

const TRIM: &[Field] =
    &[required("offset", Wholes, "[0, 0]"), required("size", Wholes, "[64, 64]")];

const REPEAT: &[Field] =
    &[required("times", Numbers(0.02), "[2, 2]"), defaulted("offset", Numbers(0.005), "[0, 0]")];

const TILE_LAYER: &[Field] = &[
    required("tile_size", Wholes, "[16, 16]"),
    defaulted("margin", Whole, "0"),
    defaulted("spacing", Whole, "0"),
    optional("cell_size", POINT, "[16, 16]"),
    defaulted("grid", Choice(&["square", "isometric", "staggered"]), r#""square""#),
    optional("stagger", Group(STAGGER), "{}"),
    defaulted("parallax", Numbers(0.005), "[1, 1]"),
    defaulted("time", FACTOR, "0"),
    defaulted("kinds", Json, "[]"),
    required("rows", Json, "[]"),
];

const STAGGER: &[Field] = &[
    defaulted("columns", Switch, "false"),
    defaulted("even", Switch, "false"),
    defaulted("side", LENGTH, "0"),
];

const HEIGHT_MAP: &[Field] = &[
    required("texture", Text, r#""""#),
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

#[cfg(test)]
mod tests {
    use light2d::scene::SceneFile;
    use serde_json::{Value, json};

    use super::*;

    /// Checks a table against the parser, which lists an object's keys as it refuses another.
    fn check(fields: &[Field], skipped: &[&str], wrap: &dyn Fn(Value) -> Value) {
        let parse = |object| SceneFile::check_text(&wrap(object).to_string(), "");
        let starts = fields.iter().map(|it| (it.key, it.start.parse::<Value>().unwrap()));
        parse(starts.clone().collect()).unwrap();

        let message = parse(json!({ "no such key": 0 })).unwrap_err().to_string();
        let mut known: Vec<_> = message.split('`').skip(3).step_by(2).collect();
        let mut offered: Vec<_> =
            fields.iter().map(|it| it.key).chain(skipped.iter().copied()).collect();
        known.sort_unstable();
        offered.sort_unstable();
        assert_eq!(offered, known);

        for field in fields {
            let with = |value| wrap(starts.clone().chain([(field.key, value)]).collect());
            match field.control {
                Group(inner) => check(inner, &[], &with),
                Choice(words) => words.iter().for_each(|&word| {
                    SceneFile::check_text(&with(word.into()).to_string(), "").unwrap()
                }),
                _ => {}
            }
        }
    }

    #[test]
    fn every_key_of_the_format_has_a_control() {
        let scene = |key: &str, value: Value| json!({ "version": 1, "size": [1, 1], key: value });
        let lists = ["$schema", "version", "cocos", "lights", "suns", "occluders", "sprites"];
        check(SCENE, &lists, &|mut settings| {
            settings["version"] = 1.into();
            settings
        });
        check(COCOS, &[], &|it| scene("cocos", it));
        for kind in Kind::ALL {
            check(of(kind), &[], &|it| scene(kind.key(), json!([it])));
        }
    }
}
