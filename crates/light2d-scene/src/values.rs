//! The small values of a scene file: words, numbers, paths and colours.

use std::{fmt, path::PathBuf};

use light2d_core::{ColorSpace, limits::MAX_TILE_KINDS};
use serde::{Deserialize, Deserializer, de};

use crate::strict::strict;

/// Declares a choice of words that stands for one of the library's enums.
macro_rules! choice {
    ($(#[$meta:meta])* $visibility:vis $name:ident = $library:ty: $($(#[$mark:meta])* $variant:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(remote = "Self", rename_all = "snake_case")]
        $(#[$meta])*
        $visibility enum $name { $($(#[$mark])* $variant),* }

        strict!($name);

        impl From<$name> for $library {
            fn from(choice: $name) -> Self {
                match choice { $($name::$variant => Self::$variant),* }
            }
        }
    };
}

choice!(pub(crate) Space = ColorSpace: Linear, Gamma);
choice!(pub(crate) Filter = light2d_core::Filter: Linear, Nearest);
choice!(pub(crate) Green = light2d_core::Green: Up, Down);
choice!(pub(crate) Blend = light2d_core::Blend: Over, Add, Multiply);
choice!(pub(crate) Combine = light2d_core::Combine: Add, Max, SignedMax);
choice!(pub(crate) Turn = light2d_core::Turn: None, Clockwise, Counterclockwise);
choice!(pub(crate) InFog = light2d_core::InFog: Remembered, Hidden, Shown);
choice!(pub(crate) ToneMap = light2d_core::ToneMap: Neutral, Reinhard, Filmic);
choice!(pub(crate) FalloffName = light2d_core::Falloff: TwoSlopes, Smooth, InverseSquare, Flat);
choice!(#[derive(Default)] pub(crate) Alpha = light2d_core::Alpha: #[default] Straight, Premultiplied, Separate, Opaque);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", rename_all = "snake_case")]
pub(crate) enum Normals {
    Face,
    Ground,
}

strict!(Normals);

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a threshold, or true for 0.5")]
pub(crate) enum AlphaTest {
    Switch(bool),
    Threshold(f32),
}

impl From<AlphaTest> for f32 {
    fn from(test: AlphaTest) -> Self {
        match test {
            AlphaTest::Switch(on) => 0.5 * Self::from(on),
            AlphaTest::Threshold(threshold) => threshold,
        }
    }
}

/// Some settings, or `true` for their defaults, or `false` for none.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Switched<T>(pub Option<T>);

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for Switched<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "true, false, or settings in braces";
        deserializer.deserialize_any(SwitchVisitor { on: Some(T::default()), expected }).map(Self)
    }
}

/// Some settings that have no defaults, or `false` to turn off those of a level.
#[derive(Debug)]
pub(crate) struct OrFalse<T>(pub Option<T>);

/// Says what a message asks for in place of a wrong value.
pub(crate) trait Expected {
    const EXPECTED: &str;
}

impl<'de, T: Expected + Deserialize<'de>> Deserialize<'de> for OrFalse<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SwitchVisitor { on: None, expected: T::EXPECTED }).map(Self)
    }
}

struct SwitchVisitor<T> {
    /// What `true` stands for.
    on: Option<T>,
    expected: &'static str,
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for SwitchVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<Option<T>, E> {
        if is_on && self.on.is_none() {
            return Err(E::invalid_type(de::Unexpected::Bool(true), &self));
        }
        Ok(self.on.filter(|_| is_on))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, settings: A) -> Result<Option<T>, A::Error> {
        T::deserialize(de::value::MapAccessDeserializer::new(settings)).map(Some)
    }
}

/// A whole number. Many programs write 320 as `320.0`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Whole(pub u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let (whole, most) = (number as u32, u32::MAX);
        let refusal = || format!("expected a whole number from 0 to {most}, but it is {number}");
        (f64::from(whole) == number).then_some(Self(whole)).ok_or_else(refusal)
    }
}

impl From<Whole> for u32 {
    fn from(Whole(number): Whole) -> Self {
        number
    }
}

/// The path of an image or of another file. Either slash parts its folders, so that a scene from Windows opens anywhere.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ImagePath(pub PathBuf);

impl TryFrom<String> for ImagePath {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        if path.contains(char::is_control) {
            return Err(format!(
                "JSON reads the \\ in {path:?} as an escape, so write a path with /"
            ));
        }
        Ok(Self(path.replace('\\', "/").into()))
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub(crate) struct Degrees(pub f64);

/// Into radians.
impl From<Degrees> for f32 {
    fn from(degrees: Degrees) -> Self {
        degrees.0.to_radians() as Self
    }
}

/// Three or four numbers. The fourth is 1 if it is left out.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub(crate) struct Vector(pub [f64; 4]);

impl TryFrom<Vec<f64>> for Vector {
    type Error = String;

    fn try_from(numbers: Vec<f64>) -> Result<Self, String> {
        match numbers[..] {
            [x, y, z] => Ok(Self([x, y, z, 1.0])),
            [x, y, z, w] => Ok(Self([x, y, z, w])),
            _ => Err(format!("expected 3 or 4 numbers, but there are {}", numbers.len())),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Color {
    Working(Vector),
    Srgb([u8; 4]),
    Kelvin(f32),
}

impl Color {
    pub fn in_space(self, space: ColorSpace) -> light2d_core::Color {
        match self {
            Self::Working(Vector(channels)) => channels.map(|channel| channel as f32).into(),
            Self::Srgb(bytes) => light2d_core::Color::from_srgba8(bytes, space),
            Self::Kelvin(temperature) => {
                let linear = light2d_core::Color::kelvin(temperature);
                if space == ColorSpace::Linear {
                    linear
                } else {
                    Self::Srgb(linear.to_srgba8(ColorSpace::Linear)).in_space(space)
                }
            }
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ColorVisitor)
    }
}

struct ColorVisitor;

impl<'de> de::Visitor<'de> for ColorVisitor {
    type Value = Color;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r##"a colour: "#rrggbb", "#rrggbbaa", [r, g, b], [r, g, b, a], or "1000K" to "20000K""##)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Color, E> {
        let kelvin =
            text.strip_suffix(['K', 'k']).and_then(|number| number.trim_end().parse().ok());
        if let Some(temperature @ 1e3..=2e4) = kelvin {
            return Ok(Color::Kelvin(temperature));
        }
        let digits = text.strip_prefix('#').filter(|it| it.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(code))) => Ok(Color::Srgb((code << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(code))) => Ok(Color::Srgb(code.to_be_bytes())),
            _ => Err(E::invalid_value(de::Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, numbers: A) -> Result<Color, A::Error> {
        Vector::deserialize(de::value::SeqAccessDeserializer::new(numbers)).map(Color::Working)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Falloff(pub light2d_core::Falloff);

impl<'de> Deserialize<'de> for Falloff {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FalloffVisitor).map(Self)
    }
}

struct FalloffVisitor;

impl<'de> de::Visitor<'de> for FalloffVisitor {
    type Value = light2d_core::Falloff;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a falloff, or a list of [share, brightness] points")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        FalloffName::deserialize(de::value::StrDeserializer::new(name)).map(Into::into)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, points: A) -> Result<Self::Value, A::Error> {
        let points = de::value::SeqAccessDeserializer::new(points);
        Vec::<[f32; 2]>::deserialize(points).map(light2d_core::Falloff::curve)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile(pub light2d_core::Tile);

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TileVisitor).map(Self)
    }
}

struct TileVisitor;

impl de::Visitor<'_> for TileVisitor {
    type Value = light2d_core::Tile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            r#"a tile: its number, -1 or null for none, or its number and flips as in "7dxy""#,
        )
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(light2d_core::Tile::EMPTY)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        match Whole::try_from(number) {
            Ok(Whole(number @ ..MAX_TILE_KINDS)) => Ok(number.into()),
            // Tiled keeps flips in the top bits, and that is the likely cause.
            Ok(_) => Err(E::custom(format!(
                "no set has a tile {number}: write flips as letters, as in \"7dxy\""
            ))),
            Err(_) if number == -1.0 => self.visit_unit(),
            Err(_) => Err(E::invalid_value(de::Unexpected::Float(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        let digits = text.trim_end_matches(['d', 'x', 'y']);
        let number: u32 =
            digits.parse().map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))?;
        let has = |flip| text.matches(flip).count() % 2 == 1;
        Ok(self
            .visit_u64(number.into())?
            .with_transpose(has('d'))
            .with_flip_x(has('x'))
            .with_flip_y(has('y')))
    }
}
