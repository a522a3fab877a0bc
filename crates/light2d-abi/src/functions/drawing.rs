//! Drawing on a frame, from the back to the front

use light2d_core as core;

use super::FrameObject;
use crate::{
    objects::{Frame, Objects, RetainedMesh, call, create, destroy},
    pointers::{In, Out},
    records::{
        AtlasFrame, Color, Instance, Material, Mesh, Mirror, Sprite, Sprites, Transform, Vec2,
    },
    status::{Result, Status, check_finite},
};

/// Does the work of a call that draws.
pub(crate) fn draw(
    frame: Frame,
    work: &mut dyn FnMut(&mut FrameObject, &Objects) -> Result,
) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(frame)?;
        object.check_begun()?;
        work(&mut object, objects)
    })
}

fn on_canvas(frame: Frame, work: fn(&mut core::Canvas<'_>)) -> Status {
    draw(frame, &mut |object, _| {
        work(&mut object.frame.canvas());
        Ok(())
    })
}

/// Draws sprites.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_sprites(frame: Frame, sprites: In<Sprite>, count: usize) -> Status {
    draw(frame, &mut |object, objects| {
        let (mut translator, mut is_admitted) = (Sprites::new(objects), true);
        sprites.each(count, "sprites", |sprite| {
            let (sprite, is_new) = translator.translate(sprite)?;
            is_admitted = if is_new { object.admits(&sprite.material) } else { is_admitted };
            object.frame.canvas().sprites(is_admitted.then_some(&sprite));
            Ok(())
        })
    })
}

/// Draws copies of one sprite, several times faster. If there are `frames`, each copy shows the one that it names.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_instances(
    frame: Frame,
    sprite: In<Sprite>,
    instances: In<Instance>,
    count: usize,
    frames: In<AtlasFrame>,
    frame_count: usize,
) -> Status {
    draw(frame, &mut |object, objects| {
        let (sprite, _) = Sprites::new(objects).translate(&sprite.get("sprite")?)?;
        let instances = instances
            .slice(count, "instances")?
            .iter()
            .map(Mirror::to_core)
            .collect::<Result<Vec<_>>>()?;
        let empty = core::AtlasFrame::new([0; 4]);
        let frames = frames
            .slice(frame_count, "frames")?
            .iter()
            .map(|it| Ok(it.to_core()?.unwrap_or(empty)))
            .collect::<Result<Vec<_>>>()?;
        match (object.admits(&sprite.material), object.frame.canvas()) {
            (false, _) => {}
            (true, mut canvas) if frames.is_empty() => canvas.instances(&sprite, &instances),
            (true, mut canvas) => canvas.animated_instances(&sprite, &frames, &instances),
        }
        Ok(())
    })
}

/// Draws a mesh.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_mesh(frame: Frame, mesh: In<Mesh>) -> Status {
    draw(frame, &mut |object, objects| {
        mesh.get("mesh")?.with_core(objects, |mesh| {
            if object.admits(&mesh.material) {
                object.frame.canvas().mesh(mesh);
            }
        })
    })
}

/// Keeps a copy of a mesh and its material.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_retained_mesh(
    mesh: In<Mesh>,
    retained: Out<RetainedMesh>,
) -> Status {
    create(retained, |objects| {
        Ok(mesh.get("mesh")?.with_core(objects, core::RetainedMesh::new)??)
    })
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_retained_mesh(mesh: RetainedMesh) -> Status {
    destroy(mesh)
}

/// Draws it. A transform and a colour take the place of its own from now on, unless they are null.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_retained_mesh(
    frame: Frame,
    mesh: RetainedMesh,
    transform: In<Transform>,
    color: In<Color>,
) -> Status {
    draw(frame, &mut |object, objects| {
        let mut mesh = objects.get_mut(mesh)?;
        for transform in transform.slice((!transform.is_null()).into(), "transform")? {
            mesh.transform = transform.to_core()?;
        }
        for color in color.slice((!color.is_null()).into(), "color")? {
            mesh.color = color.to_core()?;
        }
        if object.admits(&mesh.material) {
            object.frame.canvas().retained_mesh(&mesh);
        }
        Ok(())
    })
}

/// Fills the view with a picture that the host has drawn, and lights that. Its normals are in the screen's axes.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_picture(frame: Frame, material: In<Material>) -> Status {
    draw(frame, &mut |object, objects| {
        let material = material.get("material")?.to_core(objects)?;
        if object.admits(&material) {
            object.frame.canvas().picture(material);
        }
        Ok(())
    })
}

/// Multiplies whatever the target holds by the light. It is the cheapest way to light a game, and has no normals.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_multiply_by_light(frame: Frame) -> Status {
    on_canvas(frame, |canvas| canvas.multiply_by_light())
}

/// Puts the glow of the lights here in the order. Without this, it lies over everything.
///
/// To have it over what the host draws too, call this first and then split the frame. Render part 0 last.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_glow(frame: Frame) -> Status {
    on_canvas(frame, |canvas| canvas.glow())
}

/// Puts the bloom here in the order, so that what follows does not bloom.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_draw_bloom(frame: Frame) -> Status {
    on_canvas(frame, |canvas| canvas.bloom())
}

/// Starts the next part of the frame, so that the host can draw between two. `part` gets its number, unless it is null.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_split(frame: Frame, part: Out<usize>) -> Status {
    draw(frame, &mut |object, _| {
        part.fill((!part.is_null()).into(), "part", [object.frame.canvas().split()])
    })
}

/// For a host's own shader: lights the ground under upright things of some height, and so far outside the view.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_allow(frame: Frame, height: f32, margin: f32) -> Status {
    draw(frame, &mut |object, _| {
        check_finite("the height or the margin", &[height, margin])?;
        object.frame.canvas().allow_height(height);
        object.frame.canvas().allow_margin(margin);
        Ok(())
    })
}

/// Stores a material for a host's own shader, once for each of some places that its foot line may count from.
///
/// Each number is for `light2d_shade_material` in this frame. The host reads the maps, but the material must name those
/// that it has. A plain material stands in for one that is invalid or past the frame's limit.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_host_material(
    frame: Frame,
    material: In<Material>,
    anchors: In<Vec2>,
    count: usize,
    numbers: Out<u32>,
) -> Status {
    draw(frame, &mut |object, objects| {
        let mut material = material.to_core(objects)?;
        let mut plain = core::Material::new().with_in_fog(material.in_fog).with_lit(material.lit);
        // The frame never reads the host's textures, so it needs no features for them.
        if !object
            .limit
            .admits(|| core::internal::host_features(&material, object.frame.color_space()))
        {
            plain.normal_map = material.normal_map;
            material = plain;
        }
        let (mut canvas, anchors) = (object.frame.canvas(), anchors.slice(count, "anchors")?);
        let store = |at: &Vec2| {
            canvas
                .host_material(&material, [at.x, at.y])
                .or_else(|| canvas.host_material(&plain, [0.0; 2]))
                .unwrap_or(0)
        };
        numbers.fill(count, "numbers", anchors.iter().map(store).collect::<Vec<_>>())
    })
}

/// Lets sprites that the host draws itself shed bounce light.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_radiate(frame: Frame, sprites: In<Sprite>, count: usize) -> Status {
    draw(frame, &mut |object, objects| {
        Sprites::all(objects, sprites, count)?
            .iter()
            .for_each(|it| object.frame.canvas().radiate(it));
        Ok(())
    })
}
