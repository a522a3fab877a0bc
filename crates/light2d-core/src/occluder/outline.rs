//! The outlines of the solid cells of a grid.

use alloc::{vec, vec::Vec};

use glam::{IVec2, Vec2};

use crate::{Problem, limits::MAX_EDGES};

/// Each ring between solid and empty cells, as its corners, with the solid on its left. Cells that
/// touch only at a corner get separate outlines, which meet there.
pub(super) fn outlines(
    size: [u32; 2],
    mut is_solid: impl FnMut(usize, usize) -> bool,
) -> Result<Vec<Vec<Vec2>>, Problem> {
    let [width, height] = size.map(|side| side as usize);
    let cells: Vec<bool> =
        (0..width * height).map(|index| is_solid(index % width, index / width)).collect();
    let index_of = |cell: IVec2| cell.y as usize * width + cell.x as usize;
    let solid = |cell: IVec2| {
        (0..width as i32).contains(&cell.x)
            && (0..height as i32).contains(&cell.y)
            && cells[index_of(cell)]
    };

    // Every ring runs along the low side of some cell, in the direction of +x.
    let mut low_side_done = vec![false; cells.len()];
    let (mut rings, mut edges) = (Vec::new(), 0);
    for start in (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| IVec2::new(x, y))) {
        if !solid(start) || solid(start - IVec2::Y) || low_side_done[index_of(start)] {
            continue;
        }
        let mut ring = Vec::new();
        // The walk keeps `cell` on its left.
        let (mut cell, mut forward) = (start, IVec2::X);
        while forward != IVec2::X || !low_side_done[index_of(cell)] {
            low_side_done[index_of(cell)] |= forward == IVec2::X;
            let right = -forward.perp();
            let corner = cell.as_vec2() + 0.5 * (IVec2::ONE + forward + right).as_vec2();
            if !solid(cell + forward) {
                ring.push(corner);
                forward = -right;
            } else if solid(cell + forward + right) {
                ring.push(corner);
                (cell, forward) = (cell + forward + right, right);
            } else {
                cell += forward;
            }
            if edges + ring.len() > MAX_EDGES {
                return Err(Problem::TooManyEdges);
            }
        }
        edges += ring.len();
        rings.push(ring);
    }
    Ok(rings)
}
