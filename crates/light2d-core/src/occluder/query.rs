//! Finds the edges near a place, in the moving and the fixed occluders together.
//!
//! Questions and answers are on the ground, where a foreshortened world's y has been stretched. The edges are
//! kept as they are in the world, so one set serves any view.

use alloc::vec::Vec;

use glam::DVec2;

use super::{
    Body, Extent, MovingOccluders, OccluderSet, Variety,
    bvh::Child,
    index::{EDGES_IN_A_LEAF, Index, Segment},
    seams::Seam,
};
use crate::math::Bounds;

/// Some edges of one path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf<'a> {
    pub bounds: Bounds,
    edges: &'a [Segment],
    seams: &'a [Seam],
    pub body: &'a Body,
    stretch: DVec2,
}

impl Leaf<'_> {
    #[inline]
    pub fn ends(&self) -> impl ExactSizeIterator<Item = [DVec2; 2]> {
        self.edges.iter().map(|&[a, b]| [a * self.stretch, b * self.stretch])
    }

    /// The stretches that a solid which is shaded inside shares with others.
    pub fn seams(&self) -> impl Iterator<Item = Seam> {
        let stretch = self.stretch;
        self.seams.iter().map(move |it| Seam {
            ends: it.ends.map(|end| end * stretch),
            partner: it.partner.scaled(stretch),
        })
    }

    /// Its body's.
    pub fn shaded_inside(&self) -> Bounds {
        self.body.shaded_inside.scaled(self.stretch)
    }
}

/// A part of the occluders' trees, for a walk that chooses its own way.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Branch<'a> {
    Leaf(Leaf<'a>),
    Node(Node),
}

/// A node of one of the trees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub bounds: Bounds,
    tree: usize,
    number: u32,
}

/// The moving and the fixed occluders together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occluders<'a> {
    pub moving: &'a MovingOccluders,
    pub fixed: Option<&'a OccluderSet>,
    /// Multiplies a world point, to give its place on the ground.
    pub stretch: DVec2,
}

impl Occluders<'_> {
    /// Each with the leaves of it that do not count.
    #[inline]
    fn indices(&self) -> impl Iterator<Item = (&Index, &[u32])> {
        let fixed = self.fixed.map(|set| (&set.index, &self.moving.replaced[..]));
        fixed.into_iter().chain([(&self.moving.index, &[][..])])
    }

    #[inline]
    fn leaf<'a>(&self, (index, replaced): (&'a Index, &[u32]), number: u32) -> Option<Leaf<'a>> {
        let stored = &index.leaves[number as usize];
        let (edges, seams) =
            stored.cut.as_ref().map_or((stored.given(), &[][..]), |it| (&it.edges, &it.seams));
        let (bounds, body) =
            (stored.bounds.scaled(self.stretch), &index.bodies[stored.body as usize]);
        (replaced.is_empty() || replaced.binary_search(&number).is_err()).then_some(Leaf {
            bounds,
            edges,
            seams,
            body,
            stretch: self.stretch,
        })
    }

    pub fn roots(&self) -> impl Iterator<Item = Node> {
        self.indices().enumerate().filter_map(|(tree, (index, _))| {
            let bounds = index.bvh.whole().bounds.scaled(self.stretch);
            Some(Node { bounds, tree, number: index.bvh.root()? })
        })
    }

    pub fn branches(&self, Node { tree, number, .. }: Node) -> impl Iterator<Item = Branch<'_>> {
        let part = self.indices().nth(tree).expect("the node is of these occluders");
        part.0.bvh.children(number).filter_map(move |(child, bounds)| match child {
            Child::Leaf(number) => self.leaf(part, number).map(Branch::Leaf),
            Child::Node(number) => {
                Some(Branch::Node(Node { bounds: bounds.scaled(self.stretch), tree, number }))
            }
        })
    }

    pub fn edge_count(&self) -> usize {
        self.indices().map(|(index, _)| index.edge_count).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.edge_count() == 0
    }

    /// Holds all their edges.
    pub fn bounds(&self) -> Bounds {
        self.indices()
            .fold(Bounds::EMPTY, |all, (index, _)| all.union(index.bvh.whole().bounds))
            .scaled(self.stretch)
    }

    pub fn variety(&self) -> Variety {
        self.indices().fold(Variety::default(), |all, (index, _)| all.union(index.variety))
    }

    /// Names what the fixed occluders are now.
    pub fn revision(&self) -> u32 {
        self.fixed.map_or(0, |set| set.history.revision)
    }

    /// Adds the places where the fixed occluders differ from an earlier revision. Returns false if they
    /// may differ anywhere.
    pub fn changes_since(&self, revision: u32, changes: &mut Vec<Bounds>) -> bool {
        let Some(set) = self.fixed else { return revision == 0 };
        set.history
            .since(revision)
            .map(|all| changes.extend(all.map(|it| it.scaled(self.stretch))))
            .is_some()
    }

    /// Whether a moving occluder may have an edge or a shaded inside within `bounds`.
    #[inline]
    pub fn any_moving_in(&self, bounds: Bounds) -> bool {
        let (bounds, mut found) = (bounds.scaled(1.0 / self.stretch), false);
        let wanted = |it: &Extent| it.bounds.overlaps(bounds) || it.shaded_solids.overlaps(bounds);
        self.moving.index.bvh.visit_wanted(wanted, |_| {
            found = true;
            false
        });
        found
    }

    /// Shows `found` every leaf that touches `bounds`, and perhaps some that all but do. None has more than
    /// four edges.
    #[inline]
    pub fn leaves_in(&self, bounds: Bounds, mut found: impl FnMut(Leaf<'_>)) {
        let bounds = bounds.scaled(1.0 / self.stretch);
        for part in self.indices() {
            part.0.bvh.visit(bounds, |number| {
                if let Some(leaf) = self.leaf(part, number) {
                    leaf.edges
                        .chunks(EDGES_IN_A_LEAF)
                        .for_each(|edges| found(Leaf { edges, ..leaf }));
                }
                true
            });
        }
    }

    /// Shows `found` every leaf in the groups that `wanted` accepts.
    #[inline]
    pub fn visit(&self, wanted: impl Fn(&Extent) -> bool, mut found: impl FnMut(Leaf<'_>)) {
        let wanted = |it: &Extent| {
            let [bounds, shaded_solids] =
                [it.bounds, it.shaded_solids].map(|it| it.scaled(self.stretch));
            wanted(&Extent { bounds, shaded_solids, ..*it })
        };
        for part in self.indices() {
            part.0.bvh.visit_wanted(wanted, |number| {
                self.leaf(part, number).into_iter().for_each(&mut found);
                true
            });
        }
    }

    /// Shows `found` a 1 or a −1 for each edge that passes to the right of `point`, of the solids
    /// that are shaded inside. A solid's numbers add up to 0 unless the point is inside it.
    pub fn crossings_right_of(&self, point: DVec2, mut found: impl FnMut(&Body, f32)) {
        let ray = ray_right_of(point);
        self.visit(
            |extent| extent.shaded_solids.contains(point) && extent.bounds.overlaps(ray),
            |leaf| {
                let crossings = leaf
                    .ends()
                    .chain(leaf.seams().map(|it| it.ends))
                    .map(|ends| crossing(ends, point));
                crossings.filter(|&it| it != 0.0).for_each(|rising| found(leaf.body, rising));
            },
        );
    }

    /// Whether `point` is inside one of the solids that `counts` accepts.
    pub fn enclose(&self, point: DVec2, counts: impl Fn(&Body) -> bool) -> bool {
        let mut winding = 0.0;
        self.visit(
            |extent| extent.bounds.overlaps(ray_right_of(point)),
            |leaf| {
                if leaf.body.solid && counts(leaf.body) {
                    winding += leaf.ends().map(|ends| crossing(ends, point)).sum::<f32>();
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
