//! The textures that a GPU draws before the sprites.

use alloc::vec::Vec;

use glam::UVec2;

use crate::{
    Frame,
    frame::{
        Bound, Texel, View, cells,
        lists::{PATCHES_IN_A_ROW, TILE_SIDE},
    },
    shading::lightmap,
};

fn texels(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)))
}

/// Runs a frame's passes, and shows `draw` all that is then bound.
pub(crate) fn with_passes<T>(frame: &Frame, view: &View, draw: impl FnOnce(&Bound<'_>) -> T) -> T {
    let (data, (tones, patch_rows)) = (&frame.data, frame.lists());
    let patch = |patch| {
        texels(UVec2::splat(TILE_SIDE)).map(move |it| cells::fragment_main(view, data, patch, it))
    };
    let cells: Vec<Texel> = (0..patch_rows * PATCHES_IN_A_ROW).flat_map(patch).collect();
    let bound = Bound { view, data, tones, cells: &cells, lightmap: &[] };
    let lightmap: Vec<Texel> =
        texels(view.lightmap_size()).map(|it| lightmap::fragment_main(&bound, it)).collect();
    draw(&Bound { lightmap: &lightmap, ..bound })
}
