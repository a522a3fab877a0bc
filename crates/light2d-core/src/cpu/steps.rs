//! Replays a frame's steps with the passes' Rust twins.

use alloc::{vec, vec::Vec};

use glam::{UVec2, Vec2, Vec4};

use crate::{
    Frame,
    layout::{
        Bindings, HalfColor, Texel, View,
        bindings::{CELLS, INPUTS, LIGHTMAP, PROBES, Plane, SHARED_TEXTURES},
        bounce::Sweep,
        data::texels_in,
    },
    passes::{Primitives, Step, Twin},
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
        probes: plane(PROBES),
        inputs: reads.map(|read| read.map(plane).unwrap_or_default()),
    }
}

/// Four floats, as a texture of 16-bit floats keeps them.
fn rounded(texel: Texel) -> Texel {
    let floats = Vec4::from(texel.map(f32::from_bits))
        .clamp(Vec4::splat(-HalfColor::MOST), Vec4::splat(HalfColor::MOST));
    HalfColor::new(floats).values().to_array().map(f32::to_bits)
}

/// The texels that a step fills with a twin.
fn fill(bound: &Bindings<'_>, step: &Step, run: Twin) -> Vec<Texel> {
    let (pass, size) = (step.program.pass, UVec2::from(step.size));
    let mut texels = vec![Texel::default(); size.element_product() as usize];
    for index in 0..step.count {
        let parameters = bound.view.parameters + step.parameters + index * texels_in::<Sweep>();
        let texel_at =
            |clip: Vec2| ((clip * Vec2::new(0.5, -0.5) + 0.5) * size.as_vec2()).round().as_uvec2();
        let [first, end] = match pass.primitives {
            Primitives::Sweeps(_) => bound.data.get::<Sweep>(parameters).rectangle.map(texel_at),
            _ => [UVec2::ZERO, size],
        };
        for (x, y) in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| (x, y))) {
            let texel = run(bound, UVec2::new(x, y), parameters);
            texels[(y * size.x + x) as usize] = if pass.is_float { rounded(texel) } else { texel };
        }
    }
    texels
}

/// Runs some of a frame's steps, and shows `draw` all that is then bound. The inputs then hold the working texture
/// that a draw reads. `quads` gives the texels of a step that draws quads.
pub(crate) fn with_steps<'s, T>(
    frame: &Frame,
    view: &View,
    steps: impl IntoIterator<Item = &'s Step>,
    quads: impl Fn(&Bindings<'_>, &Step) -> Vec<Texel>,
    draw: impl FnOnce(&Bindings<'_>) -> T,
) -> T {
    let mut textures = vec![Filled::default(); SHARED_TEXTURES + frame.steps.textures.len()];
    for step in steps {
        let bound = bind(frame, view, &textures, step.reads);
        let texels = match step.program.pass.primitives {
            Primitives::Cover(run) | Primitives::Sweeps(run) => fill(&bound, step, run),
            Primitives::Sprites | Primitives::Radiators => {
                quads(&bound, step).into_iter().map(rounded).collect()
            }
        };
        textures[step.target] = (step.size[0], texels);
    }
    let working = frame.draws().iter().find_map(|it| it.frame_texture());
    draw(&bind(frame, view, &textures, [working; INPUTS]))
}
