//! The declarations for LuaJIT.

use light2d_abi::layout::{Field, Form, Kind};

use crate::{
    c,
    interface::{Interface, snake_case},
};

pub fn declarations(interface: &Interface) -> String {
    let mut text =
        String::from("-- Generated from crates/light2d-abi by scripts/regenerate. Do not edit.\n");
    text += "-- luacheck: no max line length\n\nrequire(\"ffi\").cdef([[\n";
    let code = c::declarations(interface);
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with(['/', '*']);
    text.extend(code.lines().filter(is_code).map(|line| format!("{line}\n")));
    text += "]])\n\n---@type table<string, light2d.Enum>\nlocal enums = {\n";
    for words in &interface.enums {
        let values: Vec<_> = (0..)
            .zip(words.words)
            .map(|(number, it)| format!("{} = {number}", snake_case(it.0)))
            .collect();
        text += &format!("  {} = {{ {} }},\n", words.name, values.join(", "));
    }
    text += "}\n\n---@type table<string, light2d.Struct>\nlocal structs = {\n";
    for layout in &interface.structs {
        let form = format!("{:?}", layout.form).to_lowercase();
        let init = (layout.form == Form::Record)
            .then(|| format!(" init = \"light2d_init_{}\",", snake_case(layout.name)));
        text += &format!(
            "  {} = {{ form = {form:?},{} fields = {{\n",
            layout.name,
            init.unwrap_or_default()
        );
        text.extend(
            layout
                .fields
                .iter()
                .map(|it| format!("    [{:?}] = {{ {} }},\n", it.name, description(it, it.kind))),
        );
        text += "  } },\n";
    }
    text + "}\n\nreturn { enums = enums, structs = structs }\n"
}

fn description(field: &Field, kind: Kind) -> String {
    let of = |kind: &str, name: &str| format!("kind = {kind:?}, of = {name:?}");
    match kind {
        Kind::Number(name) => of("number", name),
        Kind::Flag => of("boolean", "bool"),
        Kind::Text => of("string", "char"),
        Kind::Opaque(name) => of("cdata", name),
        Kind::Auto(inner) => description(field, *inner),
        Kind::Enum(words) => of("enum", words.name),
        Kind::Handle(name) => of("handle", name),
        Kind::Struct(layout) => of("struct", layout.name),
        Kind::Pointer(inner) => description(field, *inner) + ", pointer = true",
        Kind::Range(inner) => {
            format!("{}, count = {:?}", description(field, *inner), c::count_name(field.name))
        }
    }
}
