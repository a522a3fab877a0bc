//! Defines lights, suns and occluders for Tiled and LDtk, so that their forms offer the keys.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use light2d::scene::SceneFile;
use light2d_offscreen::files;
use serde_json::{Value, json};

/// What a key holds, with its default where that is not "none". A number of 0 and an empty text are none.
#[derive(Clone, Copy)]
enum Kind {
    Number(f64),
    Switch(bool),
    /// LDtk's colours cannot be empty, so one that is not white by default is a text there.
    Color {
        is_white: bool,
    },
    Text,
    File,
    Falloff,
}

use Kind::{Color, Falloff, File, Number, Switch, Text};

const NOT_LDTK: &str = "it is not an LDtk project (for Tiled, give only --output)";
const FALLOFFS: [&str; 4] = ["smooth", "two_slopes", "inverse_square", "flat"];

struct Class {
    name: &'static str,
    color: &'static str,
    /// Each with what it does.
    keys: &'static [(&'static str, Kind, &'static str)],
}

const LIGHT: Class = Class {
    name: "light",
    color: "ffd080",
    keys: &[
        ("color", Color { is_white: true }, "Its colour."),
        ("intensity", Number(1.0), "Multiplies its colour."),
        (
            "radius",
            Number(0.0),
            "How far it reaches, in pixels. Without it, that is the size of its ellipse, or eight cells.",
        ),
        ("falloff", Falloff, "How it fades: smooth, two_slopes, inverse_square or flat."),
        ("height", Number(0.0), "How far it is above the ground, for normal maps and low walls."),
        ("shadows", Switch(true), "Whether occluders block it."),
        ("source_radius", Number(0.0), "The size of its source, which makes its shadows soft."),
        ("glow", Number(0.0), "How much of it shows in the air."),
        ("flicker", Switch(false), "Whether it wavers as a flame does."),
        ("pulse", Switch(false), "Whether it dims and brightens in turn."),
        ("cone_outer", Number(0.0), "The opening of a spotlight, in degrees."),
        ("cone_inner", Number(0.0), "The opening within which a spotlight is at full strength."),
        (
            "cone_direction",
            Number(0.0),
            "Where a spotlight points, in degrees clockwise from the right.",
        ),
        ("position_x", Number(0.0), "Moves it to the right of the middle of whatever carries it."),
        ("position_y", Number(0.0), "Moves it down."),
        (
            "dynamic",
            Switch(false),
            "Keeps it out of baked light, so that a game can move it or change it.",
        ),
        ("cookie", File, "A picture that multiplies it."),
    ],
};
const SUN: Class = Class {
    name: "sun",
    color: "fff2c0",
    keys: &[
        ("color", Color { is_white: true }, "Its colour."),
        ("intensity", Number(1.0), "Multiplies its colour."),
        (
            "direction",
            Number(60.0),
            "The way that its light travels, in degrees clockwise from the right.",
        ),
        ("elevation", Number(45.0), "Its angle above the ground."),
        ("shadows", Switch(true), "Whether occluders block it."),
        ("source_angle", Number(3.0), "Its width in degrees, which makes its shadows soft."),
    ],
};
const OCCLUDER: Class = Class {
    name: "occluder",
    color: "6ebee6",
    keys: &[
        (
            "height",
            Number(0.0),
            "Rays pass over it above this, so its shadow ends. Without it, it is endless.",
        ),
        ("light_depth", Number(0.0), "How far light soaks into it. Without it, that is two cells."),
        ("self_shadow", Switch(false), "Whether it is dark inside."),
        ("tint", Color { is_white: false }, "The colour that passes through it, as #rrggbb."),
        (
            "albedo",
            Color { is_white: false },
            "The colour that it reflects as bounce light, as #rrggbb.",
        ),
        ("emission", Color { is_white: false }, "The bounce light that it gives off, as #rrggbb."),
        ("join", Text, "Solids with the same word here become one."),
    ],
};
/// That of a whole map or level.
const LIGHTING: Class = Class {
    name: "lighting",
    color: "a0a0a4",
    keys: &[
        ("ambient", Color { is_white: false }, "The light that reaches everything, as #rrggbb."),
        ("exposure", Number(0.0), "Brightens all that is lit, in doublings."),
        ("bounce", Switch(false), "Whether walls pass their light on."),
        ("generate_normals", Switch(false), "Whether art that has no normal map gets one."),
    ],
};

/// Writes Tiled's file of types, or a copy of an LDtk `project` that has them.
pub fn write(project: Option<&Path>, output: &Path) -> Result<()> {
    // A slip would put the types in the place of a project.
    ensure!(
        !output.is_file(),
        "{} is there already: give another name, or remove it",
        output.display()
    );
    let folder = |path: &Path| {
        std::path::absolute(path).and_then(|it| it.with_file_name("").canonicalize()).ok()
    };
    let is_ldtk = |path: &Path| path.extension().is_some_and(|it| it == "ldtk");
    let types = match project {
        Some(project) => {
            let types = added_to_ldtk(project)?;
            ensure!(
                folder(project) == folder(output),
                "write the copy beside {}, since its paths are relative",
                project.display()
            );
            types
        }
        None if is_ldtk(output) => bail!(
            "for LDtk, give the project to copy too, as in `light2d types world.ldtk -o lit.ldtk`"
        ),
        None => for_tiled(),
    };
    files::replace(output, format!("{types:#}\n").as_bytes())
        .with_context(|| format!("cannot write {}", output.display()))?;
    eprintln!("wrote {}", output.display());
    Ok(())
}

/// The file that Tiled's Custom Types Editor imports.
fn for_tiled() -> Value {
    let member = |&(name, kind, _): &(&str, Kind, &str)| match kind {
        Number(value) => json!({ "name": name, "type": "float", "value": value }),
        Switch(value) => json!({ "name": name, "type": "bool", "value": value }),
        Color { .. } => json!({ "name": name, "type": "color", "value": "" }),
        Text => json!({ "name": name, "type": "string", "value": "" }),
        File => json!({ "name": name, "type": "file", "value": "" }),
        Falloff => {
            json!({ "name": name, "propertyType": "falloff", "type": "string", "value": FALLOFFS[0] })
        }
    };
    let uses: [&[&str]; 4] = [
        &["property", "object", "tile", "layer"],
        &["object"],
        &["property", "object", "tile", "layer"],
        &["map"],
    ];
    let classes =
        (2..).zip([LIGHT, SUN, OCCLUDER, LIGHTING]).zip(uses).map(|((id, class), uses)| {
            let members: Vec<_> = class.keys.iter().map(member).collect();
            json!({
                "id": id, "name": class.name, "type": "class", "useAs": uses,
                "color": format!("#ff{}", class.color), "drawFill": true, "members": members,
            })
        });
    let falloff = json!({
        "id": 1, "name": "falloff", "type": "enum",
        "storageType": "string", "values": FALLOFFS, "valuesAsFlags": false,
    });
    [falloff].into_iter().chain(classes).collect()
}

/// An LDtk project with the entities and the level fields that it lacks added. LDtk has no file of types to import.
fn added_to_ldtk(path: &Path) -> Result<Value> {
    let text = SceneFile::read_text(path)?;
    let add = || {
        let mut project: Value = serde_json::from_str(&text).context(NOT_LDTK)?;
        let mut next = project["nextUid"].as_u64().filter(|&it| it < 1 << 31).context(NOT_LDTK)?;
        ensure!(
            project["defs"]["entities"].is_array() && project["defs"]["levelFields"].is_array(),
            "save it with LDtk 1.0 or later first"
        );
        let cell = project["defaultGridSize"].as_u64().unwrap_or(16);
        let mut uid = || {
            next += 1;
            next - 1
        };
        let entities = [LIGHT, SUN, OCCLUDER].map(|class| entity(&class, cell, &mut uid));
        let fields: Vec<_> = LIGHTING.keys.iter().map(|it| field(it, uid())).collect();
        for (key, new) in [("entities", &entities[..]), ("levelFields", &fields)] {
            let name = |it: &Value| it["identifier"].as_str().map(str::to_lowercase);
            let Some(list) = project["defs"][key].as_array_mut() else { continue };
            let lacking: Vec<_> = new
                .iter()
                .filter(|it| list.iter().all(|old| name(old) != name(it)))
                .cloned()
                .collect();
            list.extend(lacking);
        }
        project["nextUid"] = next.into();
        anyhow::Ok(project)
    };
    add().with_context(|| path.display().to_string())
}

fn entity(class: &Class, cell: u64, uid: &mut impl FnMut() -> u64) -> Value {
    let (is_solid, is_resizable) = (class.name == OCCLUDER.name, class.name != SUN.name);
    let pivot = if is_solid { 0.0 } else { 0.5 };
    json!({
        "identifier": class.name[..1].to_uppercase() + &class.name[1..], "uid": uid(), "tags": [], "doc": null,
        "exportToToc": false, "allowOutOfBounds": true, "width": cell, "height": cell,
        "resizableX": is_resizable, "resizableY": is_resizable, "keepAspectRatio": !is_solid,
        "tileOpacity": 1, "fillOpacity": 0.15, "lineOpacity": 1, "hollow": !is_solid, "color": format!("#{}", class.color),
        "renderMode": if is_solid { "Rectangle" } else { "Ellipse" }, "showName": true, "tileRenderMode": "FitInside",
        "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
        "pivotX": pivot, "pivotY": pivot, "fieldDefs": Vec::from_iter(class.keys.iter().map(|it| field(it, uid()))),
    })
}

fn field(&(name, kind, doc): &(&str, Kind, &str), uid: u64) -> Value {
    let default = |id: &str, value: Value| json!({ "id": id, "params": [value] });
    let (shown, stored, default) = match kind {
        Number(0.0) => ("Float", "F_Float", Value::Null),
        Number(value) => ("Float", "F_Float", default("V_Float", value.into())),
        Switch(value) => ("Bool", "F_Bool", default("V_Bool", value.into())),
        Color { is_white: true } => ("Color", "F_Color", default("V_Int", 0xff_ffff.into())),
        Color { .. } | Text | Falloff => ("String", "F_String", Value::Null),
        File => ("FilePath", "F_Path", Value::Null),
    };
    json!({
        "identifier": name, "doc": doc, "__type": shown, "uid": uid, "type": stored, "isArray": false,
        "canBeNull": default.is_null(), "defaultOverride": default, "useForSmartColor": shown == "Color",
        "editorDisplayMode": "Hidden", "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow",
        "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true, "exportToToc": false,
        "searchable": false, "symmetricalRef": false, "autoChainRef": true, "allowOutOfLevelRef": true,
        "allowedRefs": "OnlySame", "allowedRefTags": [],
    })
}
