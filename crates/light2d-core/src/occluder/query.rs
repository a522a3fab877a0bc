//! Finds the edges near a place, in the moving and the fixed occluders together.

use core::cell::Cell;

use glam::DVec2;

use super::{
    Body, Extent, OccluderSet,
    set::{Edge, Node, Variety},
};
use crate::math::Bounds;

/// Up to four edges that follow each other in a path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf<'a> {
    pub bounds: Bounds,
    edges: &'a [Edge],
    pub body: &'a Body,
}

impl Leaf<'_> {
    #[inline]
    pub fn ends(&self) -> impl ExactSizeIterator<Item = [DVec2; 2]> {
        self.edges.iter().map(|edge| edge.ends)
    }
}

impl OccluderSet {
    #[inline]
    fn leaf(&self, node: &Node) -> Leaf<'_> {
        let edges = &self.edges[node.edges.start as usize..node.edges.end as usize];
        Leaf { bounds: node.extent.bounds, edges, body: &self.bodies[edges[0].body as usize] }
    }
}

/// The moving and the fixed occluders together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occluders<'a> {
    pub moving: &'a OccluderSet,
    pub fixed: Option<&'a OccluderSet>,
}

impl Occluders<'_> {
    fn sets(&self) -> impl Iterator<Item = &OccluderSet> {
        self.fixed.into_iter().chain([self.moving])
    }

    /// Whether a leaf is a fixed one that the moving occluders have taken over.
    #[inline]
    fn is_replaced(&self, set: &OccluderSet, node: usize) -> bool {
        let replaced = &self.moving.replaced;
        !replaced.is_empty()
            && !core::ptr::eq(set, self.moving)
            && replaced.binary_search_by_key(&(node as u32), |it| it.0).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.sets().all(|set| set.edges.is_empty())
    }

    pub fn variety(&self) -> Variety {
        self.sets().fold(Variety::default(), |all, set| all.union(set.variety))
    }

    /// Whether a moving occluder may have an edge or a shaded inside within `bounds`.
    #[inline]
    pub fn any_moving_in(&self, bounds: Bounds) -> bool {
        let found = Cell::new(false);
        Self { fixed: None, ..*self }.visit_leaves(
            |it| !found.get() && (it.bounds.overlaps(bounds) || it.shaded_solids.overlaps(bounds)),
            |_| found.set(true),
        );
        found.get() || self.moving.replaced.iter().any(|(_, it)| it.overlaps(bounds))
    }

    /// Shows `found` every leaf that touches `bounds`, and perhaps some that all but do.
    #[inline]
    pub fn leaves_in(&self, bounds: Bounds, mut found: impl FnMut(Leaf<'_>)) {
        for set in self.sets().filter(|set| !set.nodes.is_empty()) {
            set.wide_bvh.visit(bounds, |node| {
                if !self.is_replaced(set, node) {
                    found(set.leaf(&set.nodes[node]));
                }
                true
            });
        }
    }

    /// Shows `found` every leaf in the groups that `wanted` accepts.
    #[inline]
    fn visit_leaves(&self, wanted: impl Fn(&Extent) -> bool, mut found: impl FnMut(Leaf<'_>)) {
        for set in self.sets() {
            let mut index = 0;
            while let Some(node) = set.nodes.get(index) {
                if !wanted(&node.extent) {
                    index = node.next as usize;
                    continue;
                }
                if !node.edges.is_empty() && !self.is_replaced(set, index) {
                    found(set.leaf(node));
                }
                index += 1;
            }
        }
    }

    /// Shows `found` every edge in the groups that `wanted` accepts.
    #[inline]
    pub fn visit(
        &self,
        wanted: impl Fn(&Extent) -> bool,
        mut found: impl FnMut([DVec2; 2], &Body),
    ) {
        self.visit_leaves(wanted, |leaf| leaf.ends().for_each(|ends| found(ends, leaf.body)));
    }

    /// Shows `found` a 1 or a −1 for each edge that passes to the right of `point`, of the solids
    /// that are shaded inside. A solid's numbers add up to 0 unless the point is inside it.
    pub fn crossings_right_of(&self, point: DVec2, mut found: impl FnMut(&Body, f32)) {
        let ray = ray_right_of(point);
        self.visit(
            |extent| extent.shaded_solids.contains(point) && extent.bounds.overlaps(ray),
            |ends, body| {
                let rising = crossing(ends, point);
                if rising != 0.0 && body.shaded_inside.contains(point) {
                    found(body, rising);
                }
            },
        );
    }

    /// Whether `point` is inside one of the solids that `counts` accepts.
    pub fn enclose(&self, point: DVec2, counts: impl Fn(&Body) -> bool) -> bool {
        let mut winding = 0.0;
        self.visit(
            |extent| extent.bounds.overlaps(ray_right_of(point)),
            |ends, body| {
                if body.solid && counts(body) {
                    winding += crossing(ends, point);
                }
            },
        );
        winding != 0.0
    }
}

fn ray_right_of(point: DVec2) -> Bounds {
    Bounds { min: point, max: DVec2::new(f64::MAX, point.y) }
}

/// 1 if an edge rises past the right of a point, −1 if it falls there, and else 0.
fn crossing(ends: [DVec2; 2], point: DVec2) -> f32 {
    let [a, b] = ends.map(|end| end - point);
    let rising = f32::from(b.y > 0.0) - f32::from(a.y > 0.0);
    if f64::from(rising) * a.perp_dot(b) > 0.0 { rising } else { 0.0 }
}
