//! Copies the occluders' trees for the rays that [look for the sky](crate::passes::bounce).
//!
//! A large level would take too long to copy for each frame. So all that touches the grid is copied, and of the rest
//! the groups that look largest from there. Any other group stands in as a solid box. That hides a little too much
//! of the sky near the horizon, and never lets any into a closed room.

use alloc::{collections::BinaryHeap, vec::Vec};

use glam::DVec2;

use super::Grid;
use crate::{
    Error,
    layout::{
        Data,
        bounce::{SKIN, SKY_EDGE, SKY_GROUP, SKY_MURKY, SKY_SOLID_BOX, SKY_TWO_SIDED, SkyNode},
        data::texels_in,
    },
    math::{Bounds, nearest_on_segment},
    occluder::{Branch, Leaf, Node, Occluders},
};

/// How many groups off the grid are copied. Each has up to four groups or leaves, and each leaf up to four edges.
const MOST_GROUPS: usize = 1024;
/// In cells. A longer edge is cut near the grid, where an `f32` can still place it.
const LONGEST_EDGE: f64 = 4096.0;

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct SkyTree {
    met: Vec<Node>,
    /// The bits of how large a group looks, which are in the order of that, and its place in `met`.
    waiting: BinaryHeap<(u64, usize)>,
}

/// Writes the copy.
struct Copier<'a> {
    grid: &'a Grid,
    occluders: &'a Occluders<'a>,
    layers: u32,
    /// Groups that look no larger become solid boxes.
    least_size: f64,
    data: &'a mut Data,
}

fn on_grid(grid: &Grid, bounds: Bounds) -> Bounds {
    Bounds { min: grid.place(bounds.min), max: grid.place(bounds.max) }
}

/// A group's size over its distance from the grid, which is never less for the group that holds it.
fn apparent_size(grid: &Grid, node: Node) -> f64 {
    let (Bounds { min, max }, probes) = (on_grid(grid, node.bounds), grid.bounds());
    let gap = (min - probes.max).max(probes.min - max).max(DVec2::ZERO);
    ((max - min).element_sum() + 1.0) / gap.max_element().abs()
}

impl SkyTree {
    /// Appends the copy, and returns the addresses of its start and its end.
    pub fn pack(
        &mut self,
        grid: &Grid,
        occluders: &Occluders<'_>,
        layers: u32,
        data: &mut Data,
    ) -> Result<[u32; 2], Error> {
        let (first, least_size) = (data.next_address(), self.least_size(grid, occluders));
        let mut copier = Copier { grid, occluders, layers, least_size, data };
        occluders.roots().for_each(|root| copier.group(root));
        data.check_room(0)?;
        Ok([first, data.next_address()])
    }

    /// How large the largest group looks for which there is no room.
    fn least_size(&mut self, grid: &Grid, occluders: &Occluders<'_>) -> f64 {
        self.met.clear();
        self.waiting.clear();
        occluders.roots().for_each(|root| self.meet(grid, root));
        let mut opened = 0;
        while let Some((size, index)) =
            self.waiting.pop().map(|(bits, index)| (f64::from_bits(bits), index))
        {
            opened += usize::from(size.is_finite());
            if opened > MOST_GROUPS {
                return size;
            }
            for branch in occluders.branches(self.met[index]) {
                if let Branch::Node(node) = branch {
                    self.meet(grid, node);
                }
            }
        }
        0.0
    }

    fn meet(&mut self, grid: &Grid, node: Node) {
        self.waiting.push((apparent_size(grid, node).to_bits(), self.met.len()));
        self.met.push(node);
    }
}

impl Copier<'_> {
    fn group(&mut self, node: Node) {
        if apparent_size(self.grid, node) <= self.least_size {
            return self.boxed(node.bounds, SKY_SOLID_BOX, |_| ());
        }
        self.boxed(node.bounds, SKY_GROUP, |copier| {
            for branch in copier.occluders.branches(node) {
                match branch {
                    Branch::Node(node) => copier.group(node),
                    Branch::Leaf(leaf) if leaf.body.bounces(copier.layers) => {
                        copier.boxed(leaf.bounds, SKY_GROUP, |copier| copier.edges(&leaf));
                    }
                    Branch::Leaf(_) => {}
                }
            }
        });
    }

    /// Appends a box, and after it what it holds.
    fn boxed(&mut self, bounds: Bounds, kind: u32, fill: impl FnOnce(&mut Self)) {
        let Bounds { min, max } = on_grid(self.grid, bounds);
        let slack = |corner: DVec2| corner.abs() * 1e-5 + 8.0 * f64::from(SKIN);
        let points = [min - slack(min), max + slack(max)].map(|it| it.as_vec2());
        let node = SkyNode { points, kind, next: 0, padding: [0; 2] };
        let address = self.data.push(&node);
        fill(self);
        self.data.set(address, &SkyNode { next: self.data.next_address(), ..node });
    }

    fn edges(&mut self, leaf: &Leaf<'_>) {
        let kind = SKY_EDGE
            | (SKY_TWO_SIDED * u32::from(leaf.body.has_two_sides()))
            | (SKY_MURKY * u32::from(leaf.body.murky_depth().is_some()));
        let mut push = |ends: [DVec2; 2]| {
            let (points, next) =
                (ends.map(|it| it.as_vec2()), self.data.next_address() + texels_in::<SkyNode>());
            if points[0] != points[1] {
                self.data.push(&SkyNode { points, kind, next, padding: [0; 2] });
            }
        };
        for [a, b] in leaf.ends().map(|ends| ends.map(|end| self.grid.place(end))) {
            if (b - a).abs().max_element() > LONGEST_EDGE {
                let cut = nearest_on_segment(a, b);
                push([a, cut]);
                push([cut, b]);
            } else {
                push([a, b]);
            }
        }
    }
}
