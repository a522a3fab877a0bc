//! Occluders as edges in the world, in a bounding volume hierarchy.

use alloc::vec::Vec;
use core::{
    borrow::Borrow,
    ops::Range,
    sync::atomic::{AtomicU32, Ordering},
};

use glam::DVec2;

use super::{Occluder, bvh::WideBvh};
use crate::{
    Error, Invalid, Item, Problem,
    color::pack_color,
    error::{ANY, check},
    limits::MAX_EDGES,
    math::{Bounds, ENDLESS, ROUNDING, widen},
};

/// As many as fit the lanes of a vector.
const EDGES_IN_A_LEAF: usize = 4;

/// Occluders that stay put, indexed once so that those far from a light cost it nothing.
///
/// Build one for a level, keep it, and lend it through
/// [`Lighting::fixed_occluders`](crate::Lighting::fixed_occluders).
///
/// ```
/// # use light2d_core::{Lighting, Occluder, OccluderSet};
/// let pillars = (0..100).map(|x| Occluder::circle(4.0).with_position([32.0 * x as f32, 0.0]));
/// let level = OccluderSet::new(pillars)?;
/// let lighting = Lighting::new(&[]).with_fixed_occluders(&level);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct OccluderSet {
    pub(super) bodies: Vec<Body>,
    /// Each path's are together, in their order.
    pub(super) edges: Vec<Edge>,
    pub(super) paths: Vec<Path>,
    /// Each node is followed by its descendants.
    pub(super) nodes: Vec<Node>,
    pub(super) wide_bvh: WideBvh,
    pub(super) variety: Variety,
    /// For moving occluders, the nodes of the fixed leaves that they touch, in order, with their bounds.
    /// This set has what is left of those leaves.
    pub(super) replaced: Vec<(u32, Bounds)>,
    /// Only its clones share it.
    identity: u32,
}

/// A ring or a line, while the tree is built.
#[derive(Clone, Debug)]
pub(super) struct Path {
    pub edges: Range<u32>,
    pub bounds: Bounds,
}

/// What the edges of one occluder share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub solid: bool,
    /// What its edges do: some of `BLOCKS_LEAVING`, `BLOCKS_ENTERING` and `HAS_RIMS`.
    roles: u8,
    pub height: f32,
    /// 0 for a solid that shadows itself.
    pub light_depth: f32,
    /// Its tint, packed, unless it is opaque.
    pub glass: Option<u32>,
    pub layers: u32,
    pub owner: u32,
    /// The bounds of a solid that is not evenly lit inside. Otherwise empty.
    pub shaded_inside: Bounds,
    /// How far along each axis the rounding of the host's numbers may have moved its edges.
    pub rounding: DVec2,
}

/// What kinds of occluder a set has, which decides how much of the shader its shadows need.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Variety {
    /// Whether some have a height, an owner, a tint, or rims.
    pub details: bool,
    /// Whether some have a tint.
    pub glass: bool,
    /// Whether some are not evenly lit inside.
    pub shaded_insides: bool,
    /// The greatest of any.
    pub rounding: DVec2,
    /// The layers that some have, and those that some lack.
    layers: [u32; 2],
}

impl Variety {
    fn of(body: &Body) -> Self {
        let (glass, has_rims) = (body.glass.is_some(), body.roles & Body::HAS_RIMS != 0);
        Self {
            details: body.height < ENDLESS || body.owner != 0 || has_rims || glass,
            glass,
            shaded_insides: !body.shaded_inside.is_empty(),
            rounding: body.rounding,
            layers: [body.layers, !body.layers],
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            details: self.details | other.details,
            glass: self.glass | other.glass,
            shaded_insides: self.shaded_insides | other.shaded_insides,
            rounding: self.rounding.max(other.rounding),
            layers: [self.layers[0] | other.layers[0], self.layers[1] | other.layers[1]],
        }
    }

    /// Whether they are not all on the same layers.
    pub fn has_mixed_layers(self) -> bool {
        self.layers[0] & self.layers[1] != 0
    }
}

/// A solid's inside is to the left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub ends: [DVec2; 2],
    pub body: u32,
}

/// What is known of a group of edges without looking at each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub bounds: Bounds,
    /// The greatest height.
    pub height: f32,
    /// Holds the `shaded_inside` of each.
    pub shaded_solids: Bounds,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub extent: Extent,
    /// Empty unless it is a leaf.
    pub edges: Range<u32>,
    /// The first node after its descendants.
    pub next: u32,
}

impl Body {
    /// Its edges stop rays that cross from their left, which is out of a solid.
    pub const BLOCKS_LEAVING: u8 = 1;
    /// They stop rays that cross from their right.
    pub const BLOCKS_ENTERING: u8 = 2;
    /// They are counted, to learn if a surface is inside it.
    pub const HAS_RIMS: u8 = 4;

    /// Which roles an edge plays for a source that is partly on its left, its right, or both.
    #[inline]
    pub fn roles_for(&self, [left, right]: [bool; 2]) -> u8 {
        self.roles
            & ((Self::BLOCKS_LEAVING * u8::from(left))
                | (Self::BLOCKS_ENTERING * u8::from(right))
                | Self::HAS_RIMS)
    }

    /// [`roles_for`](Self::roles_for) for four edges at once: a bit for each that plays any, given a
    /// bit for each that has some of the source on its left, and on its right.
    #[inline]
    pub fn playing(&self, on_left: u32, on_right: u32) -> u32 {
        let if_it = |role: u8, edges: u32| if self.roles & role != 0 { edges } else { 0 };
        if_it(Self::BLOCKS_LEAVING, on_left)
            | if_it(Self::BLOCKS_ENTERING, on_right)
            | if_it(Self::HAS_RIMS, 0b1111)
    }

    /// Whether both are solids with the same settings, which are one solid where they touch.
    pub(super) fn joins(&self, other: &Self) -> bool {
        let settings = |it: &Self| {
            (it.solid, it.roles, it.height, it.light_depth, it.glass, it.layers, it.owner)
        };
        self.solid && settings(self) == settings(other)
    }

    /// Whether it counts for a source, or a line of sight, with these layers and this owner.
    pub fn blocks(&self, layers: u32, owner: u32) -> bool {
        (self.layers & layers != 0) & ((owner == 0) | (owner != self.owner))
    }
}

impl OccluderSet {
    /// Indexes some occluders, given by value or by reference.
    ///
    /// # Errors
    ///
    /// Names the first occluder with too few points, with a number that is out of range, or that
    /// takes the set past [`MAX_EDGES`].
    pub fn new(occluders: impl IntoIterator<Item = impl Borrow<Occluder>>) -> Result<Self, Error> {
        static LAST_IDENTITY: AtomicU32 = AtomicU32::new(0);
        let identity = LAST_IDENTITY.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
        let mut set = Self { identity, ..Self::default() };
        for (index, occluder) in occluders.into_iter().enumerate() {
            set.add(occluder.borrow()).map_err(|problem| problem.of(Item::Occluder(index)))?;
        }
        set.index();
        set.close_seams();
        Ok(set)
    }

    pub(crate) fn identity(&self) -> u32 {
        self.identity
    }

    /// Indexes other occluders in the same memory, and lists the bad ones in `skipped`. They will be
    /// used together with `fixed`.
    pub(crate) fn rebuild(
        &mut self,
        occluders: &[Occluder],
        fixed: Option<&Self>,
        skipped: &mut Vec<Invalid>,
    ) {
        self.bodies.clear();
        self.edges.clear();
        self.paths.clear();
        self.replaced.clear();
        self.variety = Variety::default();
        for (index, occluder) in occluders.iter().enumerate() {
            if let Err(problem) = self.add(occluder) {
                skipped.push(problem.of(Item::Occluder(index)));
            }
        }
        self.index();
        fixed.into_iter().for_each(|fixed| self.take_over_touching(fixed));
        self.close_seams();
    }

    /// Makes a path of the edges from `start` on, if there are any.
    pub(super) fn end_path(&mut self, start: usize) {
        if self.edges.len() > start {
            let bounds = Bounds::around(self.edges[start..].iter().flat_map(|edge| edge.ends));
            self.paths.push(Path { edges: start as u32..self.edges.len() as u32, bounds });
        }
    }

    pub(super) fn index(&mut self) {
        self.nodes.clear();
        if !self.paths.is_empty() {
            self.index_paths(0..self.paths.len());
        }
        self.wide_bvh.rebuild(&self.nodes);
    }

    fn add(&mut self, occluder: &Occluder) -> Result<(), Problem> {
        occluder.check()?;
        let edges = occluder.paths().map(|path| path.len() - usize::from(!occluder.solid));
        if self.edges.len() + edges.sum::<usize>() > MAX_EDGES {
            return Err(Problem::TooManyEdges);
        }
        let transform = occluder.placement();
        let place = |point: &[f32; 2]| transform.transform_point2(widen(*point));
        let bounds = Bounds::around(occluder.paths().flatten().map(place));
        if bounds.is_empty() {
            return Ok(());
        }
        let corners = [bounds.min, bounds.max].map(|corner| corner.as_vec2().to_array());
        check("transformed points", corners.as_flattened(), ANY)?;

        let (first, body) = (self.edges.len(), self.bodies.len() as u32);
        for path in occluder.paths() {
            let closing = path.first().filter(|_| occluder.solid);
            let pairs = path.iter().zip(path[1..].iter().chain(closing));
            let edges = pairs.map(|(a, b)| Edge { ends: [place(a), place(b)], body });
            let start = self.edges.len();
            self.edges.extend(edges.filter(|edge| edge.ends[0] != edge.ends[1]));
            self.end_path(start);
        }
        let edges = &mut self.edges[first..];
        let area = |&Edge { ends: [a, b], .. }: &Edge| (a - bounds.min).perp_dot(b - bounds.min);
        if occluder.solid && edges.iter().map(area).sum::<f64>() < 0.0 {
            edges.iter_mut().for_each(|edge| edge.ends.reverse());
        }

        let &Occluder { solid, height, layers, owner, .. } = occluder;
        let self_shadow = solid && occluder.self_shadow;
        let glass = Some(pack_color(occluder.tint.to_vec3())).filter(|&tint| tint != 0);
        let light_depth = if glass.is_some() {
            ENDLESS
        } else if self_shadow {
            0.0
        } else {
            occluder.light_depth
        };
        let shaded_inside = if solid && light_depth < ENDLESS { bounds } else { Bounds::EMPTY };
        let roles = if self_shadow && (height >= ENDLESS || glass.is_some()) {
            // Each ray is stopped or tinted on its way in, so none needs that on the way out.
            Body::BLOCKS_ENTERING
        } else {
            Body::BLOCKS_LEAVING
                | (Body::BLOCKS_ENTERING * u8::from(self_shadow || !solid))
                | (Body::HAS_RIMS * u8::from(!shaded_inside.is_empty()))
        };
        let largest = bounds.min.abs().max(bounds.max.abs()).max(transform.translation.abs());
        // The rounding of an angle moves a point across, by a share of how far along it is.
        let is_turned = transform.matrix2.x_axis.y != 0.0 || transform.matrix2.y_axis.x != 0.0;
        let rounding =
            ROUNDING * if is_turned { DVec2::splat(largest.max_element()) } else { largest };
        let body = Body {
            solid,
            roles,
            height,
            light_depth,
            glass,
            layers,
            owner,
            shaded_inside,
            rounding,
        };
        self.variety = self.variety.union(Variety::of(&body));
        self.bodies.push(body);
        Ok(())
    }

    /// Appends the nodes for some paths, halving them across their longer side.
    fn index_paths(&mut self, range: Range<usize>) -> Extent {
        let paths = &mut self.paths[range.clone()];
        if let [path] = paths {
            let edges = path.edges.clone();
            return self.index_edges(edges);
        }
        let middle = |path: &Path| path.bounds.min + path.bounds.max;
        let middles = Bounds::around(paths.iter().map(middle));
        let (axis, half) = ((middles.max - middles.min).max_position(), paths.len() / 2);
        paths.select_nth_unstable_by(half, |one, other| {
            middle(one)[axis].total_cmp(&middle(other)[axis])
        });
        self.branch(
            [range.start..range.start + half, range.start + half..range.end],
            Self::index_paths,
        )
    }

    /// Appends the nodes for some edges of one path. They stay in order, so that the cell pass can
    /// tell which of them join.
    fn index_edges(&mut self, range: Range<u32>) -> Extent {
        if range.len() > EDGES_IN_A_LEAF {
            // Rounded so that the leaves come out full.
            let middle = range.start + (range.len() / 2).next_multiple_of(EDGES_IN_A_LEAF) as u32;
            return self.branch([range.start..middle, middle..range.end], Self::index_edges);
        }
        let edges = &self.edges[range.start as usize..range.end as usize];
        let body = &self.bodies[edges[0].body as usize];
        let bounds = Bounds::around(edges.iter().flat_map(|edge| edge.ends));
        let extent = Extent { bounds, height: body.height, shaded_solids: body.shaded_inside };
        self.nodes.push(Node { extent, edges: range, next: self.nodes.len() as u32 + 1 });
        extent
    }

    /// Appends a node, and then those that `index` makes of its halves.
    fn branch<T>(&mut self, halves: [T; 2], index: fn(&mut Self, T) -> Extent) -> Extent {
        let node = self.nodes.len();
        let unknown = Extent { bounds: Bounds::EMPTY, height: 0.0, shaded_solids: Bounds::EMPTY };
        self.nodes.push(Node { extent: unknown, edges: 0..0, next: 0 });
        let [one, other] = halves.map(|half| index(self, half));
        let extent = Extent {
            bounds: one.bounds.union(other.bounds),
            height: one.height.max(other.height),
            shaded_solids: one.shaded_solids.union(other.shaded_solids),
        };
        self.nodes[node] = Node { extent, edges: 0..0, next: self.nodes.len() as u32 };
        extent
    }
}
