//! Occluders as edges in the world, four to a leaf of a tree.

use alloc::{boxed::Box, collections::VecDeque, vec::Vec};

use glam::DVec2;

use super::{
    Body, Extent, Occluder, Variety,
    bvh::{Bvh, Path},
    seams::Cut,
};
use crate::{
    Problem,
    limits::MAX_EDGES,
    math::{Bounds, widen},
    sort,
};

/// An edge's two ends. A solid's inside is to the left.
pub(super) type Segment = [DVec2; 2];

/// As many as fit the lanes of a vector.
pub(super) const EDGES_IN_A_LEAF: usize = 4;

/// Up to four edges that follow each other in a path.
#[derive(Clone, Debug)]
pub(super) struct StoredLeaf {
    ends: [Segment; EDGES_IN_A_LEAF],
    count: u32,
    pub body: u32,
    /// Those of its edges, cut or not.
    pub bounds: Bounds,
    /// What is left of them, if they touch another solid.
    pub cut: Option<Box<Cut>>,
    /// The one before it in its body.
    previous: Option<u32>,
}

impl StoredLeaf {
    /// Its edges as the host gave them.
    #[inline]
    pub fn given(&self) -> &[Segment] {
        &self.ends[..self.count as usize]
    }

    pub fn set_cut(&mut self, cut: Option<Box<Cut>>) {
        let pieces =
            cut.iter().flat_map(|cut| cut.edges.iter().chain(cut.seams.iter().map(|it| &it.ends)));
        self.bounds = Bounds::around(self.given().iter().chain(pieces).flatten().copied());
        self.cut = cut;
    }
}

/// Bodies and leaves keep their numbers for as long as they last, and those of removed ones are used again.
#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    pub bodies: Vec<Body>,
    last_leaves: Vec<Option<u32>>,
    unused_bodies: Vec<u32>,
    pub leaves: Vec<StoredLeaf>,
    unused_leaves: Vec<u32>,
    pub bvh: Bvh,
    /// The paths that have been stored, but are not in the tree yet.
    pub paths: Vec<Path>,
    /// Of all that it has ever held, so that an edit does not call for another program.
    pub variety: Variety,
    pub edge_count: usize,
}

/// Puts a value in an unused place, or else a new one, and returns the number of that.
fn store<T>(all: &mut Vec<T>, unused: Option<u32>, value: T) -> u32 {
    match unused {
        Some(place) => all[place as usize] = value,
        None => all.push(value),
    }
    unused.unwrap_or(all.len() as u32 - 1)
}

impl Index {
    pub fn clear(&mut self) {
        self.bodies.clear();
        self.last_leaves.clear();
        self.unused_bodies.clear();
        self.leaves.clear();
        self.unused_leaves.clear();
        (self.variety, self.edge_count) = (Variety::default(), 0);
    }

    /// Checks an occluder, and that there is room for it once `freed` edges have gone. Returns its bounds.
    pub fn admit(&self, occluder: &Occluder, freed: usize) -> Result<Bounds, Problem> {
        occluder.check()?;
        let edges = occluder.paths().map(|path| path.len() - usize::from(!occluder.solid));
        if self.edge_count - freed + edges.sum::<usize>() > MAX_EDGES {
            return Err(Problem::TooManyEdges);
        }
        occluder.checked_bounds(occluder.paths().flatten().copied())
    }

    pub fn add_body(&mut self, body: Body) -> u32 {
        self.variety = self.variety.union(Variety::of(&body));
        let unused = self.unused_bodies.pop();
        store(&mut self.last_leaves, unused, None);
        store(&mut self.bodies, unused, body)
    }

    /// Stores some of a valid occluder's paths as one body, unless there are none.
    pub fn add(&mut self, occluder: &Occluder, paths: &[Vec<[f32; 2]>]) -> Option<u32> {
        let transform = occluder.placement();
        let place = |point: &[f32; 2]| transform.transform_point2(widen(*point));
        let bounds =
            Some(Bounds::around(paths.iter().flatten().map(place))).filter(|it| !it.is_empty())?;
        let body = self.add_body(Body::new(occluder, bounds));
        let mut area = 0.0;
        for path in paths {
            let closing = path.first().filter(|_| occluder.solid);
            let pairs = path.iter().zip(path[1..].iter().chain(closing));
            let mut edges =
                pairs.map(|(a, b)| [place(a), place(b)]).filter(|[a, b]| a != b).peekable();
            let first_path = self.paths.len();
            while edges.peek().is_some() {
                let (mut ends, mut count) = ([[DVec2::ZERO; 2]; EDGES_IN_A_LEAF], 0);
                for (slot, [a, b]) in ends.iter_mut().zip(&mut edges) {
                    (*slot, count) = ([a, b], count + 1);
                    area += (a - bounds.min).perp_dot(b - bounds.min);
                }
                let leaf = self.add_leaf(body, &ends[..count]);
                let bounds = self.leaves[leaf as usize].bounds;
                match self.paths[first_path..].last_mut().filter(|path| path.leaves.end == leaf) {
                    Some(path) => {
                        (path.leaves.end, path.bounds) = (leaf + 1, path.bounds.union(bounds))
                    }
                    None => self.paths.push(Path { leaves: leaf..leaf + 1, bounds }),
                }
            }
        }
        let mut reversed = self.last_leaves[body as usize].filter(|_| occluder.solid && area < 0.0);
        while let Some(leaf) = reversed.map(|leaf| &mut self.leaves[leaf as usize]) {
            leaf.ends.iter_mut().for_each(|ends| ends.reverse());
            reversed = leaf.previous;
        }
        Some(body)
    }

    pub fn add_leaf(&mut self, body: u32, edges: &[Segment]) -> u32 {
        let (mut ends, bounds) =
            ([[DVec2::ZERO; 2]; EDGES_IN_A_LEAF], Bounds::around(edges.iter().flatten().copied()));
        ends[..edges.len()].copy_from_slice(edges);
        let last = &mut self.last_leaves[body as usize];
        let leaf = StoredLeaf {
            ends,
            count: edges.len() as u32,
            body,
            bounds,
            cut: None,
            previous: *last,
        };
        self.edge_count += edges.len();
        *last.insert(store(&mut self.leaves, self.unused_leaves.pop(), leaf))
    }

    pub fn leaves_of(&self, body: u32) -> impl Iterator<Item = u32> {
        core::iter::successors(self.last_leaves[body as usize], |&leaf| {
            self.leaves[leaf as usize].previous
        })
    }

    pub fn edges_in(&self, body: u32) -> usize {
        self.leaves_of(body).map(|leaf| self.leaves[leaf as usize].given().len()).sum()
    }

    pub fn body_of(&self, leaf: u32) -> &Body {
        &self.bodies[self.leaves[leaf as usize].body as usize]
    }

    pub fn extent_of(&self, leaf: u32) -> Extent {
        let (bounds, body) = (self.leaves[leaf as usize].bounds, self.body_of(leaf));
        Extent { bounds, height: body.height, shaded_solids: body.shaded_inside }
    }

    /// Builds the tree anew, of the paths that have been stored since it was cleared. They stay listed.
    pub fn build_tree(&mut self) {
        let (mut bvh, mut paths) =
            (core::mem::take(&mut self.bvh), core::mem::take(&mut self.paths));
        bvh.rebuild(&mut paths, &|leaf| self.extent_of(leaf));
        (self.bvh, self.paths) = (bvh, paths);
    }

    /// Takes some bodies out of the tree, puts the paths that have been stored since the last edit into it,
    /// and mends the seams around both.
    pub fn edit(&mut self, removed: impl Iterator<Item = u32>) {
        let mut touched = Vec::new();
        let added: Vec<u32> = self.paths.drain(..).flat_map(|path| path.leaves).collect();
        let mut homeless = VecDeque::from(added.clone());
        for body in removed {
            let leaves: Vec<u32> = self.leaves_of(body).collect();
            self.find_touched(leaves.iter().copied(), &mut touched);
            self.edge_count -= self.edges_in(body);
            for leaf in leaves.into_iter().rev() {
                // Most of a chunk of tiles comes back as it was, and in the same order.
                let bounds = self.leaves[leaf as usize].bounds;
                let is_alike = |&new: &u32| self.leaves[new as usize].bounds == bounds;
                let heir = homeless.iter().take(4).position(is_alike);
                match heir.and_then(|place| homeless.remove(place)) {
                    Some(new) => self.bvh.exchange(leaf, new, self.extent_of(new)),
                    None => self.bvh.remove(leaf),
                }
                (self.leaves[leaf as usize].count, self.leaves[leaf as usize].cut) = (0, None);
                self.unused_leaves.push(leaf);
            }
            self.unused_bodies.push(body);
        }
        for leaf in homeless {
            self.bvh.insert(leaf, self.extent_of(leaf));
        }
        self.find_touched(added.iter().copied(), &mut touched);
        touched.extend(added);
        sort::ascending(&mut touched);
        touched.dedup();
        touched.retain(|&leaf| self.leaves[leaf as usize].count != 0);
        self.cut_seams(&touched, None);
    }
}
