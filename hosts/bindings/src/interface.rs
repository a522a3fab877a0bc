//! Gathers the interface: its types from their descriptions, and its functions from their source.

use std::{fs, path::Path};

use light2d_abi::{
    functions::{RECORDS, SCENE_RECORDS},
    layout::{Described, Field, Form, Kind, Layout, Words},
    records::{Instance, TileStep, Vertex},
    status::Status,
};
use syn::{
    Attribute, Expr, ExprLit, FnArg, GenericArgument, Item, Lit, Pat, PathArguments, ReturnType,
};

/// The files of `functions`, in the order that a reader needs them.
const SECTIONS: [&str; 13] = [
    "basics",
    "gl",
    "cpu",
    "textures",
    "frames",
    "drawing",
    "tiles",
    "occluders",
    "pictures",
    "fog",
    "queries",
    "budgets",
    "scenes",
];

#[derive(Debug, Default)]
pub struct Interface {
    pub enums: Vec<&'static Words>,
    /// Each comes after those that it holds.
    pub structs: Vec<&'static Layout>,
    pub sections: Vec<Section>,
}

#[derive(Debug)]
pub struct Section {
    pub title: String,
    pub functions: Vec<Function>,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub doc: String,
    pub parameters: Vec<(String, Type)>,
    pub result: Type,
    /// Whether WebAssembly lacks it.
    pub is_native: bool,
}

#[derive(Debug)]
pub enum Type {
    Named(String),
    In(Box<Type>),
    Out(Box<Type>),
}

impl Interface {
    pub fn read() -> Self {
        let mut interface = Self { sections: SECTIONS.map(section).into(), ..Self::default() };
        let records = RECORDS.iter().chain(SCENE_RECORDS).map(|it| Kind::Struct(it));
        for kind in [Status::KIND].into_iter().chain(records).chain([
            Instance::KIND,
            Vertex::KIND,
            TileStep::KIND,
        ]) {
            interface.add(kind);
        }
        interface.structs.sort_by_key(|it| it.form != Form::Tuple);
        interface
    }

    fn add(&mut self, kind: Kind) {
        match kind {
            Kind::Auto(inner) | Kind::Pointer(inner) | Kind::Range(inner) => self.add(*inner),
            Kind::Enum(words) if self.enums.iter().all(|it| it.name != words.name) => {
                self.enums.push(words)
            }
            Kind::Struct(layout) if self.structs.iter().all(|it| it.name != layout.name) => {
                layout.fields.iter().for_each(|field| self.add(field.kind));
                self.structs.push(layout);
            }
            _ => {}
        }
    }
}

fn section(name: &str) -> Section {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../../crates/light2d-abi/src/functions/{name}.rs"));
    let file = syn::parse_file(&fs::read_to_string(path).expect("a section's source"))
        .expect("valid Rust");
    let function = |item: &Item| {
        let Item::Fn(item) = item else { return None };
        item.sig.abi.as_ref()?;
        let parameter = |input: &FnArg| match input {
            FnArg::Typed(typed) => match &*typed.pat {
                Pat::Ident(name) => Some((name.ident.to_string(), type_of(&typed.ty))),
                _ => None,
            },
            FnArg::Receiver(_) => None,
        };
        let ReturnType::Type(_, result) = &item.sig.output else {
            panic!("each function returns something")
        };
        let names_wasm = |it: &Attribute| {
            it.meta.require_list().is_ok_and(|it| it.tokens.to_string().contains("wasm"))
        };
        Some(Function {
            name: item.sig.ident.to_string(),
            doc: doc_of(&item.attrs),
            parameters: item
                .sig
                .inputs
                .iter()
                .map(|it| parameter(it).expect("a plain parameter"))
                .collect(),
            result: type_of(result),
            is_native: name == "scenes" || item.attrs.iter().any(names_wasm),
        })
    };
    Section {
        title: doc_of(&file.attrs),
        functions: file.items.iter().filter_map(function).collect(),
    }
}

/// A line for each paragraph.
fn doc_of(attributes: &[Attribute]) -> String {
    let line = |it: &Attribute| match &it.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    };
    let lines: Vec<_> = attributes.iter().filter_map(line).collect();
    lines
        .split(String::is_empty)
        .map(|it| it.concat().trim().to_owned())
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn type_of(written: &syn::Type) -> Type {
    let last = match written {
        syn::Type::Ptr(pointer) => return Type::In(type_of(&pointer.elem).into()),
        syn::Type::Path(path) => path.path.segments.last().expect("a name"),
        _ => panic!("C has no such type"),
    };
    let PathArguments::AngleBracketed(arguments) = &last.arguments else {
        return Type::Named(last.ident.to_string());
    };
    let Some(GenericArgument::Type(inner)) = arguments.args.first() else {
        panic!("a pointer to a type")
    };
    if last.ident == "In" {
        Type::In(type_of(inner).into())
    } else {
        Type::Out(type_of(inner).into())
    }
}

/// `TilePlacement` as `tile_placement`.
pub fn snake_case(name: &str) -> String {
    let parted = |(index, it): (usize, char)| {
        if index > 0 && it.is_uppercase() { format!("_{it}") } else { it.into() }
    };
    name.char_indices().map(parted).collect::<String>().to_lowercase()
}

/// The options that a field is in JavaScript, each with the JSON of its default.
pub fn defaults(layout: &Layout, field: &Field) -> Vec<(String, String)> {
    // SAFETY: That is a whole value of the struct, and has the field.
    unsafe { field.options((layout.default)()) }
}

/// A block comment, on one line if it fits.
pub fn comment(text: &str, indent: &str) -> String {
    let lines = textwrap::wrap(text.trim(), 112 - indent.len());
    match &lines[..] {
        [line] if line.is_empty() => String::new(),
        [line] => format!("{indent}/** {line} */\n"),
        _ => {
            let body: String = lines
                .iter()
                .map(|it| format!("{indent} * {it}").trim_end().to_owned() + "\n")
                .collect();
            format!("{indent}/**\n{body}{indent} */\n")
        }
    }
}
