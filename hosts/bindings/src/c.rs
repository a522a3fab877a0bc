//! The C header.

use light2d_abi::{
    layout::{Field, Form, Kind, Layout, Words},
    objects::HANDLES,
    records::TILE_FLIPS,
};

use crate::interface::{Function, Interface, Type, comment, defaults, snake_case};

const CALLBACKS: &str = "
/** Gives the address of an OpenGL function, or null. Cast your window library's own to this. */
typedef void *(*light2d_GlLoader)(const char *name);

/** Gives the bytes of a file and sets their `size`, or null if there is no such file. They must last until its next call. */
typedef const void *(*light2d_ReadFile)(void *context, const char *path, size_t *size);
";

pub fn header(interface: &Interface) -> String {
    let mut text = String::from(include_str!("preamble.h"));
    text += "/** The bits of a tile that flip it. It is transposed first. */\n";
    text.extend(TILE_FLIPS.map(|(name, bit)| format!("#define LIGHT2D_TILE_{name} {bit:#x}u\n")));
    text += "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
    text += &declarations(interface);
    for layout in &interface.structs {
        let (name, snake) = (layout.name, snake_case(layout.name));
        let body = match layout.form {
            Form::Record => format!("it; light2d_init_{snake}(&it, sizeof it);"),
            _ if ["Instance", "Vertex"].contains(&name) => format!("it = {};", initializer(layout)),
            _ => continue,
        };
        text += &format!("\nstatic inline light2d_{name} light2d_default_{snake}(void) {{\n");
        text +=
            &format!("    light2d_{name} {}\n    return it;\n}}\n", body.replace("; ", ";\n    "));
    }
    text + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
}

/// All that needs no preprocessor.
pub fn declarations(interface: &Interface) -> String {
    let banner = |title: &str| format!("\n/* {:-<113} */\n", format!("---- {title} "));
    let mut text = banner("Handles");
    for (name, doc) in HANDLES {
        text += &format!(
            "\n{}typedef struct light2d_{name} {{ uint32_t id; }} light2d_{name};\n",
            comment(doc, "")
        );
    }
    text += &banner("Enums");
    text.extend(interface.enums.iter().map(|it| enumeration(it)));
    text += &(banner("Structs") + CALLBACKS);
    text.extend(interface.structs.iter().map(|it| structure(it)));
    for section in &interface.sections {
        text += &banner(&section.title);
        text.extend(section.functions.iter().map(prototype));
    }
    text += &(banner("Defaults") + "\n");
    text += &comment(
        "Each gives a struct of some size its default. In C, call the `light2d_default_` functions below.",
        "",
    );
    for layout in interface.structs.iter().filter(|it| it.form == Form::Record) {
        let snake = snake_case(layout.name);
        text += &format!(
            "light2d_Status light2d_init_{snake}(light2d_{} *it, size_t size);\n",
            layout.name
        );
    }
    text
}

fn constant(words: &Words, word: &str) -> String {
    let prefix = if words.name == "Status" { "" } else { words.name };
    format!("LIGHT2D_{}", snake_case(&format!("{prefix}{word}")).to_uppercase())
}

/// Its type is a number, since the size of an enum is the compiler's to choose.
fn enumeration(words: &Words) -> String {
    let value = |(number, (word, doc)): (usize, &(&str, &str))| {
        format!("{}    {} = {number}", comment(doc, "    "), constant(words, word))
    };
    let values: Vec<_> = words.words.iter().enumerate().map(value).collect();
    format!(
        "\n{}typedef uint32_t light2d_{};\nenum {{\n{}\n}};\n",
        comment(words.doc, ""),
        words.name,
        values.join(",\n")
    )
}

fn named(name: &str) -> String {
    match name {
        "f32" => "float ".into(),
        "f64" => "double ".into(),
        "usize" => "size_t ".into(),
        "i32" => "int32_t ".into(),
        "u8" | "u32" => format!("uint{}_t ", &name[1..]),
        "bool" | "Flag" => "bool ".into(),
        "c_char" => "char ".into(),
        "Text" => "const char *".into(),
        _ => format!("light2d_{name} "),
    }
}

/// It ends so that a name can follow.
fn type_of(kind: Kind) -> String {
    match kind {
        Kind::Number(name) | Kind::Handle(name) => named(name),
        Kind::Flag => named("Flag"),
        Kind::Text => named("Text"),
        Kind::Auto(inner) => type_of(*inner),
        Kind::Enum(words) => named(words.name),
        Kind::Struct(layout) => named(layout.name),
        Kind::Pointer(inner) | Kind::Range(inner) => format!("const {}*", type_of(*inner)),
        Kind::Opaque(name) => format!("{name} ").replace("* ", "*"),
    }
}

/// The name of the field that follows an array's pointer.
pub fn count_name(name: &str) -> String {
    let singular = name.strip_suffix("ices").map(|stem| format!("{stem}ex"));
    format!("{}_count", singular.as_deref().unwrap_or(name.trim_end_matches('s')))
}

fn default_note(layout: &Layout, field: &Field) -> String {
    let values: Vec<_> = defaults(layout, field).into_iter().map(|it| it.1).collect();
    let value = match (field.kind, &values[..]) {
        (Kind::Auto(_), _) => "LIGHT2D_AUTO".into(),
        (Kind::Enum(words), [quoted]) => {
            constant(words, &(quoted[1..2].to_uppercase() + quoted[2..].trim_end_matches('"')))
        }
        (Kind::Struct(inner), _) if inner.form != Form::Tuple => return String::new(),
        (_, [value]) if value != "null" => {
            value.replace("1e999", "LIGHT2D_ENDLESS").replace("4294967295", "all")
        }
        _ => return String::new(),
    };
    let is_zero = value == "false" || value.chars().all(|it| "[0,]".contains(it));
    if is_zero {
        String::new()
    } else {
        format!(" Default: {}.", value.replace(',', ", ").replace('[', "{").replace(']', "}"))
    }
}

fn structure(layout: &Layout) -> String {
    let mut body = String::from(match layout.form {
        Form::Record => "    /** Set by its default function. */\n    uint32_t header;\n",
        Form::Optional => "    /** Turns it on. */\n    bool enabled;\n",
        Form::Plain | Form::Tuple => "",
    });
    for field in layout.fields {
        body += &comment(&(field.doc.to_owned() + &default_note(layout, field)), "    ");
        body += &format!("    {}{};\n", type_of(field.kind), field.name);
        if let Kind::Range(_) = field.kind {
            body += &format!("    size_t {};\n", count_name(field.name));
        }
    }
    format!(
        "\n{}typedef struct light2d_{1} {{\n{body}}} light2d_{1};\n",
        comment(layout.doc, ""),
        layout.name
    )
}

/// Of a struct that holds only numbers and tuples.
fn initializer(layout: &Layout) -> String {
    let value = |field: &Field| match &defaults(layout, field)[..] {
        [(_, x), (_, y)] => format!("[{x},{y}]"),
        other => other[0].1.clone(),
    };
    let values: Vec<_> = layout.fields.iter().map(value).collect();
    format!("[{}]", values.join(",")).replace('[', "{").replace(']', "}").replace(',', ", ")
}

fn written(of: &Type) -> String {
    match of {
        Type::Named(name) => named(name),
        Type::In(inner) => format!("const {}*", written(inner)),
        Type::Out(inner) => format!("{}*", written(inner)),
    }
}

fn prototype(function: &Function) -> String {
    let parameters: Vec<_> =
        function.parameters.iter().map(|(name, of)| written(of) + name).collect();
    let start = format!("{}{}(", written(&function.result), function.name);
    let list = match parameters.join(", ") {
        none if none.is_empty() => "void".into(),
        long if start.len() + long.len() > 117 => format!("\n    {}", parameters.join(",\n    ")),
        short => short,
    };
    format!("\n{}{start}{list});\n", comment(&function.doc, ""))
}

/// A line for the size of each struct, and for the offset of each field, as Rust has them.
pub fn offsets(interface: &Interface) -> String {
    let mut text = String::new();
    for layout in &interface.structs {
        text += &format!("light2d_{} {}\n", layout.name, layout.size);
        for field in layout.fields {
            text += &format!("light2d_{} {} {}\n", layout.name, field.name, field.offset);
            if let Kind::Range(_) = field.kind {
                text += &format!(
                    "light2d_{} {} {}\n",
                    layout.name,
                    count_name(field.name),
                    field.offset + size_of::<usize>()
                );
            }
        }
    }
    text
}
