//! Generates the WGSL constants, structs and loaders from their declarations in Rust.

use std::{fmt::Write, format, string::String, vec::Vec};

use bitflags::Flags;
use naga::TypeInner;

use super::{check_generated, files, parse};
use crate::{
    ALL_LAYERS,
    declare::Record,
    encoding::Conversions,
    layout::{self, FeatureFlags, material::MaterialFlags},
    math, passes, scene,
    shader::{probes_wgsl, wgsl_with_features},
    shading::{self, Receiver},
    shadow,
};

const HEADER: &str = "// Generated from the declarations in light2d's Rust. Do not edit.\n";

/// Each module that uses `shared_constants`.
const CONSTANTS: &[&[(&str, &str, f64)]] = &[
    math::CONSTANTS,
    scene::look::CONSTANTS,
    layout::billboard::CONSTANTS,
    layout::bounce::CONSTANTS,
    layout::cell_codes::CONSTANTS,
    layout::data::CONSTANTS,
    layout::light::CONSTANTS,
    layout::lists::CONSTANTS,
    layout::material::CONSTANTS,
    layout::quad::CONSTANTS,
    layout::shadow::CONSTANTS,
    layout::view::CONSTANTS,
    shadow::sides::CONSTANTS,
    shadow::visibility::CONSTANTS,
    shading::bounce::CONSTANTS,
    shading::surface::CONSTANTS,
    passes::sprites::CONSTANTS,
    passes::sprites::maps::CONSTANTS,
    passes::sprites::vertex::CONSTANTS,
    passes::bounce::collect::CONSTANTS,
    passes::bounce::merge::CONSTANTS,
    passes::cells::CONSTANTS,
    passes::cells::cell_visibility::CONSTANTS,
];

/// The records that lie in the data texture. Those of `layout::view` lie in the uniform block.
const RECORDS: &[&[Record]] = &[
    layout::billboard::RECORDS,
    layout::bounce::RECORDS,
    layout::light::RECORDS,
    passes::bloom::RECORDS,
    layout::lists::RECORDS,
    layout::material::RECORDS,
    layout::quad::RECORDS,
    layout::shadow::RECORDS,
];

fn constants() -> String {
    fn flags<T: Flags<Bits = u32>>() -> Vec<(&'static str, &'static str, f64)> {
        T::FLAGS.iter().map(|flag| (flag.name(), "u32", flag.value().bits().into())).collect()
    }
    let others = [
        ("ALL_LAYERS", ALL_LAYERS),
        ("FOR_MATTE", Receiver::Matte as u32),
        ("FOR_SHINY", Receiver::Shiny as u32),
        ("FOR_AIR", Receiver::Air as u32),
        ("FOR_LIGHTMAP", Receiver::Lightmap as u32),
    ]
    .map(|(name, value)| (name, "u32", value.into()));
    let flags = [flags::<FeatureFlags>(), flags::<MaterialFlags>(), flags::<Conversions>()];

    let mut wgsl = String::from(HEADER);
    for group in
        CONSTANTS.iter().copied().chain(flags.iter().map(Vec::as_slice)).chain([&others[..]])
    {
        wgsl.push('\n');
        for &(name, kind, value) in group {
            let literal =
                if kind == "f32" { format!("{:?}", value as f32) } else { format!("{value}u") };
            writeln!(wgsl, "const {name}: {kind} = {literal};").unwrap();
        }
    }
    wgsl
}

/// A field's type in WGSL, and how many words it takes unless it is a record.
fn wgsl_type(rust: &str) -> (&str, Option<usize>) {
    match rust {
        "u32" | "MaterialFlags" | "FeatureFlags" | "Conversions" => ("u32", Some(1)),
        "f32" => ("f32", Some(1)),
        "i32" => ("i32", Some(1)),
        "IVec2" => ("vec2i", Some(2)),
        "UVec2" => ("vec2u", Some(2)),
        "Vec2" => ("vec2f", Some(2)),
        "Vec3" => ("vec3f", Some(3)),
        "[Vec2; 2]" | "[f32; 4]" => ("vec4f", Some(4)),
        record => (record, None),
    }
}

/// `PackedLight` becomes `light`, and `PatchTask` becomes `patch_task`.
fn short_name(record: &str) -> String {
    let letters = record.trim_start_matches("Packed").chars();
    let snake: String = letters
        .flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain(it.to_lowercase()))
        .collect();
    snake.trim_start_matches('_').into()
}

fn fields(record: &Record) -> impl Iterator<Item = &(&'static str, &'static str, usize)> {
    record.fields.iter().filter(|(name, ..)| !name.starts_with("padding"))
}

fn declaration(record: &Record) -> String {
    let lines =
        fields(record).map(|(name, kind, _)| format!("    {name}: {},\n", wgsl_type(kind).0));
    format!("\nstruct {} {{\n{}}}\n", record.name, lines.collect::<String>())
}

/// A record of one texel can be unpacked from a value too.
fn loader(record: &Record) -> String {
    let (name, short, texels) = (record.name, short_name(record.name), record.size / 16);
    let (mut fetches, mut arguments) = (String::new(), String::new());
    for &(_, kind, offset) in fields(record) {
        let (texel, lane) = (offset / 16, offset % 16 / 4);
        let address = if texel == 0 { "address".into() } else { format!("address + {texel}u") };
        let value = match wgsl_type(kind) {
            (inner, None) => format!("load_{}({address})", short_name(inner)),
            (kind, Some(words)) => {
                let fetch = format!("    let texel{texel} = words({address});\n");
                if !fetches.contains(&fetch) {
                    fetches += &fetch;
                }
                let lanes = format!("texel{texel}.{}", &"xyzw"[lane..lane + words]);
                if kind.contains('u') { lanes } else { format!("bitcast<{kind}>({lanes})") }
            }
        };
        writeln!(arguments, "        {value},").unwrap();
    }
    let body = format!("    return {name}(\n{arguments}    );\n");
    let size = format!("\nconst {}_TEXELS: u32 = {texels}u;\n", short.to_uppercase());
    let head = format!("\nfn load_{short}(address: u32) -> {name} {{\n");
    if texels == 1 {
        format!(
            "\nfn unpack_{short}(texel0: vec4u) -> {name} {{\n{body}}}\n{head}    return unpack_{short}(words(address));\n}}\n"
        )
    } else {
        format!("{size}{head}{fetches}{body}}}\n")
    }
}

fn records() -> String {
    let note = "//\n// A compiler drops the fetches of the fields that are not used. So load a record where a field is\n\
                // needed, again if need be, and do not carry it there.\n";
    let uniforms = layout::view::RECORDS.iter().map(declaration);
    let stored =
        RECORDS.iter().copied().flatten().map(|record| declaration(record) + &loader(record));
    [HEADER.into(), note.into()].into_iter().chain(uniforms).chain(stored).collect()
}

#[test]
fn generated_wgsl_is_fresh() {
    check_generated("layout/generated/constants.wgsl", &constants());
    check_generated("layout/generated/records.wgsl", &records());
}

#[test]
fn every_shared_declaration_is_generated() {
    let uses = |name: &str| {
        files("rs").iter().filter(|(_, text)| text.contains(&format!("\n{name}! {{"))).count()
    };
    assert_eq!(uses("shared_constants"), CONSTANTS.len());
    assert_eq!(uses("shared_records"), RECORDS.len() + 1);
}

#[test]
fn the_uniform_block_has_the_offsets_that_naga_gives_it() {
    let module = parse(&wgsl_with_features(&[probes_wgsl(false)], FeatureFlags::all()));
    for record in layout::view::RECORDS {
        let (_, found) =
            module.types.iter().find(|(_, it)| it.name.as_deref() == Some(record.name)).unwrap();
        let TypeInner::Struct { members, span } = &found.inner else { panic!("it is no struct") };
        let in_wgsl: Vec<_> = members.iter().map(|it| it.offset as usize).collect();
        assert_eq!(
            in_wgsl,
            fields(record).map(|field| field.2).collect::<Vec<_>>(),
            "{}",
            record.name
        );
        // In a uniform block, whatever follows a struct begins on a multiple of 16.
        assert_eq!(span.next_multiple_of(16) as usize, record.size);
    }
}
