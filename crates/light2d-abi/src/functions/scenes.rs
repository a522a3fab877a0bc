//! Scene files, and the levels of Tiled and LDtk

use std::{
    ffi::{CStr, c_char},
    path::Path,
};

use light2d_scene::Batch;

use super::{destroy_texture, drawing::draw};
use crate::{
    loading,
    objects::{Frame, Objects, Scene, call, with_objects},
    pointers::{In, Out, Text},
    records::{
        Camera, Keep, LevelObject, Light, Lighting, Mirror, SceneInfo, SceneLayer, SceneOptions,
        Sprite, Sprites, tile_from_core,
    },
    scene_object::{Layer, Piece, SceneObject},
    status::{Failure, Result, Status, c_text, guard, lend_text},
};

fn required<'a>(text: &'a Text, name: &str) -> Result<&'a str> {
    text.text(name)?.ok_or_else(|| Failure::new(Status::BadArgument, format!("{name} is null")))
}

fn lacks(what: std::fmt::Arguments<'_>) -> Failure {
    Failure::new(Status::Invalid, format!("the scene has no {what}"))
}

fn layer_of(scene: &SceneObject, index: usize) -> Result<&Layer> {
    let hint =
        if scene.layers.is_empty() { ": its art is loaded only with a `renderer`" } else { "" };
    scene.layers.get(index).ok_or_else(|| lacks(format_args!("layer {index}{hint}")))
}

fn lent(text: &CStr) -> Text {
    // SAFETY: It ends in a zero, and the header says how long it lasts.
    unsafe { In::new(text.as_ptr()) }
}

fn release(objects: &mut Objects, keep: &Keep) {
    // The renderer may have gone first, and taken them along.
    keep.textures.iter().for_each(|it| _ = destroy_texture(objects, it.1));
    keep.ids.iter().for_each(|&id| objects.forget(id));
}

fn load(path: &str, options: &SceneOptions) -> Result<Scene> {
    let mut through_host = options.read_file.map(|read_file| {
        move |path: &Path| {
            let (path, mut size) = (c_text(&path.to_string_lossy()), 0);
            // SAFETY: The caller's function returns null, or so many bytes.
            let bytes = unsafe {
                In::new(read_file(options.context, path.as_ptr(), &raw mut size).cast::<u8>())
            };
            let found = bytes.slice(size, "").ok().filter(|_| !bytes.is_null());
            found.map(<[u8]>::to_vec).ok_or_else(loading::no_such_file)
        }
    });
    // Other threads' calls go on while the files are read.
    let file = loading::read(path, options, through_host.as_mut().map(|it| it as _))?;
    with_objects(|objects| {
        let (mut made, mut keep) = (Vec::new(), Keep::default());
        let loaded = if options.renderer.id == 0 {
            loading::load(&file, options, None)
        } else {
            let mut renderer = objects.get_mut(options.renderer)?;
            loading::load(
                &file,
                options,
                Some(&mut |image| renderer.create_texture(image).inspect(|it| made.push(*it))),
            )
        };
        keep.textures =
            made.into_iter().map(|it| (it, objects.insert((options.renderer, it)))).collect();
        let (scene, warnings) = loaded.inspect_err(|_| release(objects, &keep))?;
        let object = SceneObject::new(scene, &warnings, objects, keep);
        Ok(objects.insert(object))
    })
}

/// Loads a scene file, a Tiled map or an LDtk project. `options` may be null.
///
/// The scene owns each handle and each text that it gives out.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_load_scene(
    path: Text,
    options: In<SceneOptions>,
    scene: Out<Scene>,
) -> Status {
    guard(|| {
        scene.set(Scene::default(), "the place for the handle")?;
        let options =
            if options.is_null() { SceneOptions::default() } else { options.get("options")? };
        scene.set(load(required(&path, "path")?, &options)?, "")
    })
}

/// Destroys a scene, with its textures and its other objects.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_scene(scene: Scene) -> Status {
    call(|objects| {
        if scene.id != 0 {
            let object = objects.remove(scene)?;
            release(objects, &object.keep);
        }
        Ok(())
    })
}

/// Tells what a scene holds. Like each struct that a scene fills in, `info` must come from its default function.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_scene_info(scene: Scene, info: Out<SceneInfo>) -> Status {
    call(|objects| {
        let (object, mut found) = (objects.get(scene)?, SceneInfo::default());
        [found.top_left, found.bottom_right] =
            object.scene.level_bounds().unwrap_or_default().map(|it| Mirror::from_core(&it));
        (found.background, found.warnings) =
            (Mirror::from_core(&object.scene.background), lent(&object.warnings));
        (found.light_count, found.layer_count, found.object_count) =
            (object.lighting.lights.1, object.layers.len(), object.object_names.len());
        info.overwrite(&[found], "info")
    })
}

/// Gives the view of a scene file, or one of all of a level.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_scene_camera(scene: Scene, camera: Out<Camera>) -> Status {
    call(|objects| {
        camera.overwrite(&[Camera::from_core(&objects.get(scene)?.scene.camera)], "camera")
    })
}

/// Gives its lighting, with its occluders as the `fixed_occluders`.
///
/// Its arrays are the scene's, and their structs may be larger than this program's. So pass them on or replace them, but do
/// not look into them.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_scene_lighting(scene: Scene, lighting: Out<Lighting>) -> Status {
    call(|objects| lighting.overwrite(&[objects.get(scene)?.lighting], "lighting"))
}

/// Copies its lights, for a game that moves them or adds its own. The first of `lights` must come from its default function.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_scene_lights(scene: Scene, lights: Out<Light>, room: usize) -> Status {
    call(|objects| {
        let object = objects.get(scene)?;
        let all = object.lighting.lights.slice("lights")?;
        lights.overwrite(&all[..room.min(all.len())], "lights")
    })
}

/// Finds the first of those that has a name.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_find_light(scene: Scene, name: Text, index: Out<usize>) -> Status {
    call(|objects| {
        let (object, name) = (objects.get(scene)?, required(&name, "name")?);
        let found = object.scene.light_names().find(|it| it.0 == name);
        index.set(found.ok_or_else(|| lacks(format_args!("light named `{name}`")))?.1, "index")
    })
}

/// Finds the ids in its set of a level's occluders that have a name, to open a door. `count` gets how many there are.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_find_occluders(
    scene: Scene,
    name: Text,
    ids: Out<u32>,
    room: usize,
    count: Out<usize>,
) -> Status {
    call(|objects| {
        let (object, name) = (objects.get(scene)?, required(&name, "name")?);
        let found = object.occluder_names.iter().filter(|it| it.0 == name).map(|it| it.1);
        count.set(found.clone().count(), "count")?;
        ids.fill(room, "ids", found)
    })
}

/// Finds what to put in one of a level's layers for the tile with an id in the set of a name.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_find_tile(scene: Scene, set: Text, id: u32, tile: Out<u32>) -> Status {
    call(|objects| {
        let set = required(&set, "set")?;
        let found = objects.get(scene)?.scene.level_tile(set, id);
        tile.set(
            tile_from_core(
                found.ok_or_else(|| lacks(format_args!("tile {id} in a set named `{set}`")))?,
            ),
            "tile",
        )
    })
}

/// Describes one of its layers of art. They are numbered from the back.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_scene_layer(
    scene: Scene,
    index: usize,
    layer: Out<SceneLayer>,
) -> Status {
    call(|objects| {
        let (object, mut found) = (objects.get(scene)?, SceneLayer::default());
        let own = layer_of(&object, index)?;
        let tiles = own
            .pieces
            .iter()
            .find_map(|it| if let Piece::Tiles(layer, _) = it { Some(*layer) } else { None });
        (found.name, found.tiles) = (lent(&own.name), tiles.unwrap_or_default());
        layer.overwrite(&[found], "layer")
    })
}

/// Describes one of its level's objects.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_level_object(
    scene: Scene,
    index: usize,
    object: Out<LevelObject>,
) -> Status {
    call(|objects| {
        let (scene, mut found) = (objects.get(scene)?, LevelObject::default());
        let own = scene
            .scene
            .level_objects()
            .get(index)
            .ok_or_else(|| lacks(format_args!("object {index}")))?;
        [found.position, found.size] = [own.position, own.size].map(|it| Mirror::from_core(&it));
        [found.name, found.class_name] = scene.object_names[index].each_ref().map(|it| lent(it));
        object.overwrite(&[found], "object")
    })
}

/// Gives a property of such an object, or null if it has none of that name. One that is no text is written as JSON. It
/// lasts until this thread asks for more text.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_level_property(
    scene: Scene,
    index: usize,
    name: Text,
    value: Out<*const c_char>,
) -> Status {
    call(|objects| {
        let (object, name) = (objects.get(scene)?, required(&name, "name")?);
        let own = object
            .scene
            .level_objects()
            .get(index)
            .ok_or_else(|| lacks(format_args!("object {index}")))?;
        value.set(
            own.properties
                .iter()
                .find(|it| it.0 == name)
                .map_or(std::ptr::null(), |it| lend_text(&it.1)),
            "value",
        )
    })
}

/// Draws one layer, with its tiles as they are animated at a time. Some figures are sorted among those tiles, or else drawn over the layer.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_scene_layer(
    frame: Frame,
    scene: Scene,
    index: usize,
    time: f64,
    sprites: In<Sprite>,
    count: usize,
) -> Status {
    draw(frame, &mut |frame, objects| {
        let (object, mut figures) = (objects.get(scene)?, Sprites::all(objects, sprites, count)?);
        for piece in &layer_of(&object, index)?.pieces {
            match piece {
                Piece::Tiles(layer, own) => {
                    let mut layer = objects.get_mut(*layer)?;
                    layer.time = time;
                    figures.splice(..0, own.iter().copied());
                    frame.draw_tiles(&layer, &std::mem::take(&mut figures));
                }
                Piece::Other(batch) => {
                    let is_admitted = match &**batch {
                        Batch::Sprites(sprite, _) => frame.admits(&sprite.material),
                        Batch::Mesh(mesh) => frame.admits(&mesh.material),
                        Batch::Tiles(..) => true,
                    };
                    if is_admitted {
                        batch.draw(&mut frame.frame.canvas());
                    }
                }
            }
        }
        figures.retain(|it| frame.admits(&it.material));
        frame.frame.canvas().sprites(&figures);
        Ok(())
    })
}
