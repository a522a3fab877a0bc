//! Derives the JSON Schema from the types that the loader parses into, and keeps the shipped copy
//! in step with them. Only tests build this, so games do not depend on `schemars`.

use std::{borrow::Cow, env, fs};

use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};

use crate::{
    format,
    values::{Color, Falloff, FalloffName, ImagePath, OrFalse, Switched, Tile, Vector, Whole},
};

/// Gives a schema to a type whose parser is written by hand.
macro_rules! schema {
    ($name:ident, |$generator:pat_param| $schema:tt) => {
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

schema!(Whole, |_| { "type": "integer", "minimum": 0, "maximum": u32::MAX });
schema!(Tile, |_| { "type": ["integer", "string", "null"], "minimum": -1, "pattern": "^[0-9]+[dxy]*$" });
schema!(ImagePath, |_| { "type": "string" });
schema!(Vector, |_| { "type": "array", "items": { "type": "number" }, "minItems": 3, "maxItems": 4 });
schema!(Color, |generator| {
    "anyOf": [
        { "type": "string", "pattern": "^#([0-9a-fA-F]{2}){3,4}$|^[0-9.eE+]+ *[Kk]$" },
        generator.subschema_for::<Vector>(),
    ]
});
schema!(Falloff, |generator| {
    "anyOf": [generator.subschema_for::<FalloffName>(), generator.subschema_for::<Vec<[f32; 2]>>()]
});

impl<T: JsonSchema> JsonSchema for Switched<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}OrSwitch", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "boolean" }, generator.subschema_for::<T>()] })
    }
}

impl<T: JsonSchema> JsonSchema for OrFalse<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}OrFalse", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "const": false }, generator.subschema_for::<T>()] })
    }
}

#[test]
fn the_shipped_schema_is_that_of_the_loader() {
    // Draft 7 is the newest that most text editors know well.
    let settings = SchemaSettings::draft07().with(|it| it.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<format::Scene>();
    schema.insert("title".into(), "A light2d scene".into());
    schema.insert(
        "anyOf".into(),
        serde_json::json!([{ "required": ["size"] }, { "required": ["level"] }]),
    );
    // Otherwise the order of keys depends on the features that other crates give serde_json.
    let mut schema = schema.to_value();
    schema.sort_all_objects();
    let text = format!("{schema:#}\n");
    if env::var_os("LIGHT2D_WRITE_SCHEMA").is_some() {
        return fs::write("src/scene.schema.json", text).unwrap();
    }
    assert!(text == crate::SCHEMA, "it is stale: run this test with LIGHT2D_WRITE_SCHEMA=1");
}
