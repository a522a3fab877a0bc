//! Replays a frame's steps with the passes' Rust twins.

use alloc::{vec, vec::Vec};

use glam::{UVec2, Vec4};

use crate::{
    Frame,
    layout::{
        Bindings, HalfColor, Texel, View,
        bindings::{CELLS, INPUTS, LIGHTMAP, Plane, SHARED_TEXTURES},
    },
    passes::Step,
};

/// The width and the texels of each of a frame's textures that a step has filled.
type Filled = (u32, Vec<Texel>);

fn bind<'a>(
    frame: &'a Frame,
    view: &'a View,
    textures: &'a [Filled],
    reads: [Option<usize>; INPUTS],
) -> Bindings<'a> {
    let plane = |index: usize| Plane { width: textures[index].0, texels: &textures[index].1 };
    Bindings {
        view,
        data: &frame.data,
        light_colors: frame.light_colors(),
        cells: plane(CELLS),
        lightmap: plane(LIGHTMAP),
        inputs: reads.map(|read| read.map(plane).unwrap_or_default()),
    }
}

/// Four floats, as a texture of 16-bit floats keeps them.
fn rounded(texel: Texel) -> Texel {
    let floats = Vec4::from(texel.map(f32::from_bits))
        .clamp(Vec4::splat(-HalfColor::MOST), Vec4::splat(HalfColor::MOST));
    HalfColor::new(floats).values().to_array().map(f32::to_bits)
}

/// Runs a frame's steps, and shows `draw` all that is then bound. The inputs then hold the working texture
/// that a draw reads. `sprites` gives the texels of a step that draws sprites.
pub(crate) fn with_steps<T>(
    frame: &Frame,
    view: &View,
    sprites: impl Fn(&Bindings<'_>, &Step) -> Vec<Texel>,
    draw: impl FnOnce(&Bindings<'_>) -> T,
) -> T {
    let mut textures = vec![Filled::default(); SHARED_TEXTURES + frame.steps.textures.len()];
    for step in &frame.steps.list {
        let (pass, [width, height]) = (step.program.pass, step.size);
        let bound = bind(frame, view, &textures, step.reads);
        let Some(run) = pass.run else {
            textures[step.target] =
                (width, sprites(&bound, step).into_iter().map(rounded).collect());
            continue;
        };
        let places = (0..height).flat_map(|y| (0..width).map(move |x| UVec2::new(x, y)));
        let texels = places.map(|place| run(&bound, place, view.parameters + step.parameters));
        textures[step.target] =
            (width, texels.map(|it| if pass.is_float { rounded(it) } else { it }).collect());
    }
    let working = frame.draws().iter().find_map(|it| it.frame_texture());
    draw(&bind(frame, view, &textures, [working; INPUTS]))
}
