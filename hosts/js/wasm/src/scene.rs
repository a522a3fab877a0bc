//! Describes a scene as JSON, from which the package makes its ordinary objects.
//!
//! The description's records are the options of those objects. Each `{"handle": id}` among them is in its `resources`,
//! and each array of bytes is the address and the length of memory that lasts until `light2d_end_scene`.

use std::{cell::RefCell, collections::HashMap, ffi::c_char, io::ErrorKind, path::Path};

use light2d_abi::{
    layout::Described,
    loading,
    objects::{self, Handle, Objects, call},
    pointers::{In, Out, Text},
    records::*,
    status::{Result, Status, guard, lend_text},
};
use light2d_core::{
    self as core,
    backend::TextureTable,
    internal::{Transfer, animation_of},
};
use light2d_scene::{Batch, Scene};
use serde_json::json;

use crate::transfer::outline_to_words;

thread_local! {
    /// Each file that has been fetched, or none if it is missing.
    static FILES: RefCell<HashMap<String, Option<Vec<u8>>>> = RefCell::default();
    static BYTES: RefCell<Vec<Vec<u8>>> = RefCell::default();
}

/// Hands over a file that a scene lacked. With null bytes, there is no such file.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_give_file(path: Text, bytes: In<u8>, size: usize) -> Status {
    guard(|| {
        let file = Some(bytes.slice(size, "bytes")?.to_vec()).filter(|_| !bytes.is_null());
        let path = path.text("path")?.unwrap_or_default().into();
        FILES.with_borrow_mut(|files| files.insert(path, file));
        Ok(())
    })
}

/// Forgets the files, and the last description's bytes.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_end_scene() -> Status {
    drop((FILES.take(), BYTES.take()));
    Status::Ok
}

/// Gives the description of a scene, or else `{"lacking": [paths]}`.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_describe_scene(
    path: Text,
    options: In<SceneOptions>,
    has_art: Flag,
    json: Out<*const c_char>,
) -> Status {
    call(|objects| {
        let (options, mut lacking) = (options.get("options")?, Vec::new());
        let mut give = |path: &Path| {
            let path = path.to_string_lossy().into_owned();
            match FILES.with_borrow(|files| files.get(&path).cloned()) {
                Some(file) => file.ok_or_else(loading::no_such_file),
                None => {
                    lacking.push(path);
                    Err(ErrorKind::WouldBlock.into())
                }
            }
        };
        let file = loading::read(path.text("path")?.unwrap_or_default(), &options, Some(&mut give));
        if !lacking.is_empty() {
            return json.set(lend_text(&json!({ "lacking": lacking }).to_string()), "json");
        }

        let (mut writer, mut table) = (
            Writer { objects, keep: Keep::default(), resources: Vec::new() },
            TextureTable::default(),
        );
        let mut make_texture = |image: &core::Image<'_>| {
            let texture = table.insert(image, u32::MAX, |_| Ok(()))?;
            writer.texture(texture, image);
            Ok(texture)
        };
        let (scene, warnings) =
            loading::load(&file?, &options, has_art.is_set().then_some(&mut make_texture))?;
        json.set(lend_text(&writer.scene(scene, &warnings)?), "json")
    })
}

fn literal<T: Described>(value: &T) -> String {
    // SAFETY: It is of its own kind, and a `Keep` holds what it points to.
    unsafe { T::KIND.literal(std::ptr::from_ref(value).cast()) }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

/// JSON has no endless number but one that is too large, which `json!` would not keep.
fn object<const N: usize>(entries: [(&str, String); N]) -> String {
    format!("{{{}}}", entries.map(|(key, value)| format!("{key:?}:{value}")).join(","))
}

fn bytes(bytes: Vec<u8>) -> String {
    let place = json!([bytes.as_ptr().addr(), bytes.len()]).to_string();
    BYTES.with_borrow_mut(|all| all.push(bytes));
    place
}

fn words(words: impl IntoIterator<Item = u32>) -> String {
    bytes(words.into_iter().flat_map(u32::to_le_bytes).collect())
}

struct Writer<'a> {
    objects: &'a mut Objects,
    keep: Keep,
    resources: Vec<String>,
}

impl Writer<'_> {
    fn resource(&mut self, id: u32, kind: &str, bytes: String, options: String) {
        self.resources.push(object([
            ("id", id.to_string()),
            ("kind", format!("{kind:?}")),
            ("bytes", bytes),
            ("options", options),
        ]));
    }

    fn texture(&mut self, texture: core::Texture, image: &core::Image<'_>) {
        // Objects' ids count up from 1, and so never reach these.
        let id = u32::MAX - self.keep.textures.len() as u32;
        self.keep.textures.push((texture, objects::Texture { id }));
        self.resource(
            id,
            "Texture",
            bytes(image.rgba.to_vec()),
            literal(&Image::describing(image)),
        );
    }

    /// Moves an object into the resources, if it is of some kind.
    fn export<H: Handle>(&mut self, id: u32, to_words: fn(&H::Object) -> Vec<u32>) {
        if let Ok(found) = self.objects.remove(H::with_id(id)) {
            self.resource(id, H::NAME, words(to_words(&found)), "null".into());
        }
    }

    fn scene(mut self, mut scene: Scene, warnings: &[String]) -> Result<String> {
        let lighting =
            literal(&Lighting::from_core(&scene.lighting(), self.objects, &mut self.keep));
        let names: HashMap<_, _> =
            scene.level_occluder_names().map(|(name, id)| (id, name.to_owned())).collect();
        let (set, mut occluders) = (std::mem::take(scene.occluder_set_mut()), Vec::new());
        for id in set.ids() {
            let options =
                literal(&Occluder::from_core(&set.get(id)?, self.objects, &mut self.keep));
            occluders
                .push(object([("name", json!(names.get(&id)).to_string()), ("options", options)]));
        }
        let layer = |(name, batches): (String, Vec<Batch>)| {
            object([
                ("name", json!(name).to_string()),
                ("pieces", list(batches.iter().map(|it| self.batch(it)))),
            ])
        };
        let layers = list(scene.take_layers().into_iter().map(layer));

        for id in std::mem::take(&mut self.keep.ids) {
            self.export::<objects::CookieImage>(id, Transfer::to_words);
            self.export::<objects::Cutout>(id, Transfer::to_words);
            self.export::<objects::Lightmap>(id, Transfer::to_words);
            self.export::<objects::Outline>(id, outline_to_words);
            if let Ok(memory) = self.objects.remove(objects::FogMemory { id }) {
                let ([x, y], [columns, rows]) = (memory.origin(), memory.size());
                let options = json!({ "x": x, "y": y, "columns": columns, "rows": rows, "cellSize": memory.cell_size() });
                self.resource(id, "FogMemory", bytes(memory.cells().to_vec()), options.to_string());
            }
        }
        let level_objects = scene.level_objects().iter().map(|it| {
            let ([x, y], [width, height]) = (it.position, it.size);
            json!({ "name": it.name, "className": it.class, "x": x, "y": y, "width": width, "height": height, "properties": it.properties })
        });
        let tiles = scene
            .level_tiles()
            .map(|(set, id, tile)| json!([set, id, tile_from_core(tile)]).to_string());
        Ok(object([
            ("resources", list(self.resources)),
            ("camera", literal(&Camera::from_core(&scene.camera))),
            ("background", literal(&Color::from_core(&scene.background))),
            ("lighting", lighting),
            ("lightNames", json!(scene.light_names().collect::<Vec<_>>()).to_string()),
            ("occluders", list(occluders)),
            ("layers", layers),
            ("tiles", list(tiles)),
            ("bounds", json!(scene.level_bounds()).to_string()),
            ("objects", list(level_objects.map(|it| it.to_string()))),
            ("warnings", json!(warnings).to_string()),
        ]))
    }

    /// A material is mostly the last one with another region, so only the keys in which they differ are written.
    fn sprites<'s>(&self, sprites: impl IntoIterator<Item = &'s core::Sprite>) -> String {
        let mut last = [Vec::new(), Vec::new()];
        list(sprites.into_iter().map(|sprite| {
            let now = [
                options(&Sprite::from_core(sprite)),
                options(&Material::from_core(&sprite.material, &self.keep)),
            ];
            let changes = [0, 1].map(|part| {
                let changed = now[part]
                    .iter()
                    .enumerate()
                    .filter(|&(index, it)| last[part].get(index) != Some(it));
                format!(
                    "{{{}}}",
                    changed
                        .map(|(_, (key, value))| format!("{key:?}:{value}"))
                        .collect::<Vec<_>>()
                        .join(",")
                )
            });
            last = now;
            list(changes)
        }))
    }

    fn batch(&self, batch: &Batch) -> String {
        match batch {
            Batch::Sprites(sprite, instances) => object([
                ("sprites", self.sprites([sprite])),
                ("instances", list(instances.iter().map(|it| literal(&Instance::from_core(it))))),
            ]),
            Batch::Mesh(retained) => {
                let mesh = retained.as_mesh();
                let options = object([
                    ("material", literal(&Material::from_core(&mesh.material, &self.keep))),
                    (
                        "vertices",
                        list(mesh.vertices.iter().map(|it| literal(&Vertex::from_core(it)))),
                    ),
                    ("indices", json!(mesh.indices).to_string()),
                    ("transform", literal(&Transform::from_core(&mesh.transform))),
                    ("color", literal(&Color::from_core(&mesh.color))),
                ]);
                object([("mesh", options)])
            }
            Batch::Tiles(layer, sprites) => {
                let (set, numbers) = (layer.tile_set(), 0..layer.tile_set().len());
                let animations: Vec<_> = numbers
                    .clone()
                    .map(|it| (it, animation_of(set, it)))
                    .filter(|it| !it.1.is_empty())
                    .collect();
                object([
                    ("kinds", self.sprites(numbers.filter_map(|it| set.get(it)))),
                    ("animations", json!(animations).to_string()),
                    ("size", json!(layer.size()).to_string()),
                    ("tiles", words(layer.tiles().iter().map(|&it| tile_from_core(it)))),
                    ("placement", literal(&TilePlacement::of(layer))),
                    ("sprites", self.sprites(sprites)),
                ])
            }
        }
    }
}

fn options<T: Described>(record: &T) -> Vec<(String, String)> {
    let fields = light2d_abi::layout::layout_of::<T>().fields;
    // SAFETY: The fields are its own, and none points to anything.
    fields
        .iter()
        .flat_map(|field| unsafe { field.options(std::ptr::from_ref(record).cast()) })
        .collect()
}
