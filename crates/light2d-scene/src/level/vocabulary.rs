//! The keys that the parts of a level can have. Most are read off the types of the scene file.

use serde::{
    Deserializer,
    de::{self, Visitor},
    forward_to_deserialize_any,
};

use crate::format;

/// The keys of a sprite that a level's art can have. The rest come from the level itself.
pub(super) const ART: &[&str] = &[
    "normal_map",
    "height_map",
    "specular_map",
    "emissive_map",
    "find_maps",
    "generate_normals",
    "normal_green",
    "normal_strength",
    "flat_normals",
    "filter",
    "mipmaps",
    "lit",
    "layers",
    "shadow_layers",
    "owner",
    "upright",
    "depth",
    "ambient",
    "wrap",
    "specular",
    "shininess",
    "emissive",
    "radiate",
    "silhouette",
    "in_fog",
];
/// Those of them that a whole map can have.
pub(super) const ART_OF_MAP: &[&str] =
    &["find_maps", "generate_normals", "normal_green", "normal_strength", "filter", "mipmaps"];
/// The keys of a scene that a whole map can have.
pub(super) const SCENE: &[&str] = &[
    "ambient",
    "background",
    "color_space",
    "combine",
    "dither",
    "pixel_size",
    "bands",
    "exposure",
    "tone_map",
    "bloom",
    "foreshortening",
    "flat_normals",
    "bounce",
];
/// The classes that light2d knows. Any part can also have a key of such a name.
pub(super) const CLASSES: &[&str] = &["light", "sun", "occluder"];
pub(super) const SWITCHES: &[&str] = &["solid", "collision_shapes", "visible"];
/// What has several of these is probably meant as a light.
pub(super) const SIGNS_OF_LIGHT: &[&str] =
    &["color", "radius", "intensity", "source_radius", "flicker", "position_y", "lit"];
/// The keys whose value is a text whatever it looks like, and those of them that are paths.
pub(super) const TEXTS: &[&str] = &["name", "join"];
pub(super) const PATHS: &[&str] = &["normal_map", "specular_map", "emissive_map", "texture"];

/// The keys that are true or false, which a level may also give as 1 or 0.
pub(super) const FLAGS: &[&str] = &[
    "solid",
    "collision_shapes",
    "visible",
    "lit",
    "shadows",
    "keep_source_radius",
    "dynamic",
    "flicker",
    "pulse",
    "hidden",
    "self_shadow",
    "silhouette",
];

/// The one of some words that another is a slip of the finger away from. Short words are too alike to tell.
pub(super) fn misspelt(word: &str, among: &[&[&'static str]]) -> Option<&'static str> {
    let is_near = |known: &&str| {
        known.len() >= 5
            && known.len().abs_diff(word.len()) <= 1
            && word.starts_with(&known[..1])
            && strsim::osa_distance(word, known) == 1
    };
    among.iter().copied().flatten().copied().find(is_near)
}

/// The keys inside a key. An occluder's shape comes from the level, so it has only its settings.
pub(super) fn inside(key: &str) -> &'static [&'static str] {
    match key {
        "light" => fields(|it| format::Light::deserialize(it)),
        "sun" => fields(|it| format::Sun::deserialize(it)),
        "cone" => fields(|it| format::Cone::deserialize(it)),
        "cookie" => fields(|it| format::Cookie::deserialize(it)),
        "flicker" => fields(|it| format::Flicker::deserialize(it)),
        "pulse" => fields(|it| format::Pulse::deserialize(it)),
        "upright" => fields(|it| format::Upright::deserialize(it)),
        "height_map" => fields(|it| format::HeightMap::deserialize(it)),
        "generate_normals" => fields(|it| format::GeneratedNormals::deserialize(it)),
        "bounce" => fields(|it| format::Bounce::deserialize(it)),
        "bloom" => fields(|it| format::Bloom::deserialize(it)),
        "occluder" => &[
            "join",
            "self_shadow",
            "height",
            "light_depth",
            "tint",
            "albedo",
            "emission",
            "layers",
            "owner",
        ],
        "position" => &["x", "y"],
        _ => &[],
    }
}

/// The keys that a derived parser asks for.
fn fields<T>(
    parse: impl FnOnce(Listener<'_>) -> Result<T, de::value::Error>,
) -> &'static [&'static str] {
    let mut fields: &[&str] = &[];
    drop(parse(Listener(&mut fields)));
    fields
}

/// Notes the keys of a struct, and gives nothing.
struct Listener<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for Listener<'_> {
    type Error = de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_unit()
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        *self.0 = fields;
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct newtype_struct
        seq tuple tuple_struct map enum identifier ignored_any
    }
}
