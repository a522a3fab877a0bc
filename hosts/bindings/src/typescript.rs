//! The options of the JavaScript package, and the code that writes them into WebAssembly's memory.

use light2d_abi::{
    layout::{Field, Form, Kind, Layout},
    literal::camel_case,
    pointers::header_of,
};

use crate::interface::{Interface, Type, comment, defaults, snake_case};

const NOTICE: &str = "// Generated from crates/light2d-abi by scripts/regenerate. Do not edit.\n\n";
/// A scene is taken apart into ordinary objects.
const ONLY_FOR_C: [&str; 3] = ["SceneInfo", "SceneLayer", "LevelObject"];
/// The package fills these in itself, or leaves them empty.
const HIDDEN: [(&str, &str); 3] =
    [("Lighting", "occluders"), ("Lighting", "fixed_occluders"), ("SceneOptions", "renderer")];
/// Those that are classes, and so are held as such by a lighting.
const CLASSES: [&str; 4] = ["Light", "Sun", "Viewer", "Silhouette"];

pub fn exports(interface: &Interface) -> String {
    let mut text = format!(
        "{NOTICE}/** The functions that a module may have. Handles and addresses are numbers. */\nexport interface Exports {{\n"
    );
    for function in
        interface.sections.iter().flat_map(|it| &it.functions).filter(|it| !it.is_native)
    {
        // A struct is returned through a first pointer.
        let returns_struct = matches!(&function.result, Type::Named(name) if name == "Color");
        let names = returns_struct
            .then_some("result")
            .into_iter()
            .chain(function.parameters.iter().map(|it| &*it.0));
        let parameters: Vec<_> =
            names.map(|name| format!("{}: number", camel_case(name))).collect();
        let result = if returns_struct { "void" } else { "number" };
        text += &format!("  {}({}): {result};\n", function.name, parameters.join(", "));
    }
    text + "}\n"
}

fn layouts(interface: &Interface) -> impl Iterator<Item = &'static Layout> {
    interface
        .structs
        .iter()
        .copied()
        .filter(|it| it.form != Form::Tuple && !ONLY_FOR_C.contains(&it.name))
}

fn is_shown(layout: &Layout, field: &Field) -> bool {
    !HIDDEN.contains(&(layout.name, field.name)) && !matches!(field.kind, Kind::Opaque(_))
}

fn options_name(layout: &Layout) -> String {
    format!("{}Options", layout.name.trim_end_matches("Options"))
}

fn constant_name(name: &str) -> String {
    snake_case(name).to_uppercase()
}

fn type_of(kind: Kind) -> String {
    match kind {
        Kind::Number(_) => "number".into(),
        Kind::Flag => "boolean".into(),
        Kind::Text | Kind::Opaque(_) => "string | null".into(),
        Kind::Auto(inner) | Kind::Pointer(inner) => {
            format!("{} | null", type_of(*inner).trim_end_matches(" | null"))
        }
        Kind::Enum(words) => words.name.into(),
        Kind::Handle(name) => format!("{name} | null"),
        Kind::Struct(layout) => match (layout.form, layout.name) {
            (Form::Tuple, "Vec2" | "UVec2") => "Point".into(),
            (Form::Tuple, name) => name.into(),
            (_, "Look") => options_name(layout),
            _ => format!("{} | null", options_name(layout)),
        },
        Kind::Range(Kind::Struct(layout)) if CLASSES.contains(&layout.name) => {
            format!("{}[]", options_name(layout))
        }
        Kind::Range(inner @ Kind::Struct(_)) => {
            format!("readonly {}[]", type_of(*inner).trim_end_matches(" | null"))
        }
        Kind::Range(Kind::Flag) => "ArrayLike<boolean | number>".into(),
        Kind::Range(_) => "ArrayLike<number>".into(),
    }
}

/// The name, the kind and the default of each option that a field is.
fn options(layout: &Layout, field: &Field) -> Vec<(String, Kind, String)> {
    let is_point = field.name == "position";
    let option = |(name, json): (String, String)| {
        let value = match (field.kind, &*json) {
            (Kind::Range(_), _) => "[]".into(),
            (Kind::Struct(inner), _) if inner.name == "Look" => "{}".into(),
            (Kind::Struct(inner), _) if inner.form != Form::Tuple => "null".into(),
            (Kind::Struct(inner), "[1,1,1,1]") if inner.name == "Color" => "0xffffff".into(),
            (Kind::Struct(inner), "[0,0,0,1]") if inner.name == "Color" => "0x000000".into(),
            _ => json
                .replace("1e999", "Infinity")
                .replace("4294967295", "0xffffffff")
                .replace(',', ", "),
        };
        (name, if is_point { Kind::Number("f32") } else { field.kind }, value)
    };
    defaults(layout, field).into_iter().map(option).collect()
}

/// A comment in JavaScript's terms.
fn reworded(doc: &str) -> String {
    let part = |(index, it): (usize, &str)| if index % 2 == 1 { camel_case(it) } else { it.into() };
    doc.split('`')
        .enumerate()
        .map(part)
        .collect::<Vec<_>>()
        .join("`")
        .replace("Left to the library", "If this is null")
}

pub fn fields(interface: &Interface) -> String {
    let mut text = String::from(NOTICE);
    text += "import type { FogMemory } from \"../fog-memory.js\";\n";
    text += "import type { CookieImage, Cutout, Lightmap, Outline, Texture } from \"../pictures.js\";\n";
    text += "import type { Color, Point, Region, Transform, Vec3 } from \"../values.js\";\n";
    for words in interface.enums.iter().filter(|it| it.name != "Status") {
        let lines: String = words
            .words
            .iter()
            .map(|(word, doc)| format!("\n- `{}`:{doc}", camel_case(word)))
            .collect();
        let values: Vec<_> =
            words.words.iter().map(|it| format!("{:?}", camel_case(it.0))).collect();
        text += &format!(
            "\n{}export type {} = {};\n",
            comment(&reworded(&format!("{}\n{lines}", words.doc)), ""),
            words.name,
            values.join(" | ")
        );
    }
    for layout in layouts(interface) {
        text += &format!(
            "\n{}export class {}Fields {{\n",
            comment(&reworded(layout.doc), ""),
            layout.name
        );
        for field in layout.fields.iter().filter(|it| is_shown(layout, it)) {
            for (name, kind, value) in options(layout, field) {
                text += &comment(&format!("{} Default: `{value}`.", reworded(field.doc)), "  ");
                text += &format!("  {name}: {} = {value};\n", type_of(kind));
            }
        }
        text += &format!(
            "}}\n\n{}export type {} = Partial<{}Fields>;\n",
            comment(&reworded(layout.doc), ""),
            options_name(layout),
            layout.name
        );
    }
    text
}

/// The size and the alignment of a value, where pointers have some size.
fn measure(kind: Kind, pointer: usize) -> [usize; 2] {
    match kind {
        Kind::Flag | Kind::Number("u8") => [1; 2],
        Kind::Number("f64") => [8; 2],
        Kind::Number("usize") | Kind::Text | Kind::Pointer(_) | Kind::Opaque(_) => [pointer; 2],
        Kind::Number(_) | Kind::Enum(_) | Kind::Handle(_) => [4; 2],
        Kind::Range(_) => [2 * pointer, pointer],
        Kind::Auto(inner) => measure(*inner, pointer),
        Kind::Struct(layout) => lay_out(layout, pointer).1,
    }
}

/// The offsets of a struct's fields by C's rules, and its own measures.
fn lay_out(layout: &Layout, pointer: usize) -> (Vec<usize>, [usize; 2]) {
    let [mut end, mut widest]: [usize; 2] = match layout.form {
        Form::Record => [4; 2],
        Form::Optional => [1; 2],
        Form::Plain | Form::Tuple => [0, 1],
    };
    let place = |field: &Field| {
        let [size, align] = measure(field.kind, pointer);
        (end, widest) = (end.next_multiple_of(align) + size, widest.max(align));
        end - size
    };
    (layout.fields.iter().map(place).collect(), [end.next_multiple_of(widest), widest])
}

/// The call that writes a value, and the rule that checks it.
fn writer(kind: Kind, at: &str, value: &str, name: &str) -> (String, String) {
    let call = |method: &str| format!("w.{method}({at}, {value})");
    let quoted = |rule: &str| format!("{rule:?}");
    match kind {
        Kind::Number(number) => {
            (call(if number == "i32" { "u32" } else { number }), quoted("number"))
        }
        Kind::Flag => (call("flag"), quoted("boolean")),
        Kind::Text | Kind::Opaque(_) => (call("textField"), quoted("string")),
        Kind::Enum(words) => (
            format!("w.word({at}, {value}, {}_WORDS, {name:?})", constant_name(words.name)),
            constant_name(words.name) + "_WORDS",
        ),
        Kind::Handle(handle) => (call("resource"), quoted(handle)),
        Kind::Auto(inner) => {
            let (given, rule) = writer(*inner, at, &format!("o.{name}"), name);
            (format!("if (o.{name} == null) w.auto({at}); else {given}"), rule)
        }
        Kind::Struct(layout) => match (layout.form, layout.name) {
            (Form::Tuple, "Color") => (call("color"), quoted("color")),
            (Form::Tuple, "Vec2") => (call("point"), quoted("point")),
            (Form::Tuple, "UVec2") => (call("wholePoint"), quoted("point")),
            (Form::Tuple, tuple) => {
                let method = if tuple == "Region" { "wholeNumbers" } else { "numbers" };
                (
                    format!("w.{method}({at}, {value}, {})", layout.fields.len()),
                    layout.fields.len().to_string(),
                )
            }
            // A part that is off is read no further than its flag, or its handle.
            (form, part)
                if form == Form::Optional || matches!(layout.fields[0].kind, Kind::Handle(_)) =>
            {
                (
                    format!("if (o.{name}) write{part}(w, {at}, o.{name}); else w.u32({at}, 0)"),
                    constant_name(part),
                )
            }
            _ => (
                format!("write{}(w, {at}, o.{name} ?? NO_OPTIONS)", layout.name),
                constant_name(layout.name),
            ),
        },
        Kind::Pointer(Kind::Struct(layout)) => (
            format!("w.u32({at}, w.shared({}, o.{name}))", constant_name(layout.name)),
            constant_name(layout.name),
        ),
        Kind::Range(Kind::Struct(layout)) if layout.form != Form::Tuple => (
            format!("w.structRange({at}, {}, o.{name})", constant_name(layout.name)),
            quoted("list"),
        ),
        Kind::Range(Kind::Struct(_)) => (format!("w.pointRange({at}, o.{name})"), quoted("points")),
        Kind::Range(Kind::Number("u32")) => {
            (format!("w.wordRange({at}, o.{name})"), quoted("list"))
        }
        Kind::Range(_) | Kind::Pointer(_) => {
            (format!("w.byteRange({at}, o.{name})"), quoted("list"))
        }
    }
}

pub fn structs(interface: &Interface) -> String {
    let mut text = format!(
        "{NOTICE}import type {{ Struct, Writer }} from \"../writer.js\";\nimport type * as fields from \"./fields.js\";\n\n"
    );
    text += "const NO_OPTIONS = {};\n";
    for words in &interface.enums {
        let values: Vec<_> =
            words.words.iter().map(|it| format!("{:?}", camel_case(it.0))).collect();
        text += &format!(
            "export const {}_WORDS = [{}] as const;\n",
            constant_name(words.name),
            values.join(", ")
        );
    }
    for layout in layouts(interface) {
        let ((offsets, [size, _]), name) = (lay_out(layout, 4), layout.name);
        let (mut rules, mut hidden) = (Vec::new(), String::new());
        text += &format!(
            "\nfunction write{name}(w: Writer, at: number, o: fields.{}): void {{\n",
            options_name(layout)
        );
        match layout.form {
            Form::Record => text += &format!("  w.u32(at, {:#x});\n", header_of(name, size)),
            Form::Optional => text += "  w.flag(at, true);\n",
            Form::Plain | Form::Tuple => {}
        }
        for (field, offset) in layout.fields.iter().zip(offsets) {
            if !is_shown(layout, field) {
                text += &format!("  w.clear(at + {offset}, {});\n", measure(field.kind, 4)[0]);
                if let Kind::Handle(_) = field.kind {
                    hidden +=
                        &format!("export const {}_OFFSET = {offset};\n", field.name.to_uppercase());
                }
                continue;
            }
            for (place, (key, kind, value)) in (offset..).step_by(4).zip(options(layout, field)) {
                let value = match (name, &*key, &*value) {
                    ("Cookie", "yDown", _) => "o.yDown ?? w.yDown".into(),
                    (.., "null") => format!("o.{key}"),
                    _ => format!("o.{key} ?? {value}"),
                };
                let (call, rule) = writer(kind, &format!("at + {place}"), &value, &key);
                text += &format!("  {call};\n");
                rules.push(format!("{key}: {rule}"));
            }
        }
        text += &format!(
            "}}\n\nexport const {}: Struct<fields.{}> = {{\n",
            constant_name(name),
            options_name(layout)
        );
        text += &format!(
            "  name: {name:?},\n  size: {size},\n  write: write{name},\n  rules: {{ {} }},\n}};\n{hidden}",
            rules.join(", ")
        );
    }
    text
}

#[test]
fn these_rules_lay_out_each_struct_as_rust_does() {
    for layout in Interface::read().structs {
        let (offsets, [size, _]) = lay_out(layout, size_of::<usize>());
        let expected: Vec<_> = layout.fields.iter().map(|it| it.offset).collect();
        assert_eq!((offsets, size), (expected, layout.size), "{}", layout.name);
    }
}
