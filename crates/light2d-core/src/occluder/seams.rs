//! Joins solids where they touch, by removing each stretch of edge that two of them share.
//!
//! ```text
//!     +--<--+                 +--<--+
//!     |     +--<--+           |     +--<--+
//!     v    ^|v    ^    ==>    v           ^
//!     +-->--+     |           +-->--+     |
//!           +-->--+                 +-->--+
//! ```
//!
//! A solid's inside is left of its edges, so two that touch run along their seam in opposite directions.
//! Taking the same stretch out of both leaves every corner with as many edges in as out, so the outline
//! stays closed. Corners that differ only by rounding are then welded into one, which leaves no crack.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};

use glam::DVec2;

use super::{OccluderSet, set::Edge};
use crate::math::Bounds;

/// The pairs of leaves that the search may try at first, and for each further leaf. Only a great heap
/// of solids that all overlap uses that up, and then keeps some of its seams.
const FIRST_ALLOWANCE: usize = 1 << 20;
const ALLOWANCE_PER_LEAF: usize = 64;

type Segment = [DVec2; 2];

/// The stretch that two edges share if they run opposite ways, in the direction of the first. Each of
/// its ends is a corner of one of them.
fn shared_stretch([a, b]: Segment, [c, d]: Segment, rounding: DVec2) -> Option<Segment> {
    let along = b - a;
    if along.dot(d - c) >= 0.0 {
        return None;
    }
    let (start, end) =
        (if along.dot(d - a) > 0.0 { d } else { a }, if along.dot(c - b) < 0.0 { c } else { b });
    let is_on = |from: DVec2, to: DVec2| {
        let allowed = (to - from).perp().abs().dot(rounding);
        [start, end].iter().all(|&point| (to - from).perp_dot(point - from).abs() <= allowed)
    };
    (along.dot(end - start) > along.abs().dot(rounding) && is_on(a, b) && is_on(c, d))
        .then_some([start, end])
}

/// Sets of things that have been joined, each of which leads to one of its members.
struct Joined<T>(BTreeMap<T, T>);

impl<T: Copy + Ord> Joined<T> {
    fn leader(&mut self, member: T) -> T {
        let mut leader = member;
        while let Some(&next) = self.0.get(&leader) {
            leader = next;
        }
        // Shortening the way keeps a long row of solids quick.
        let mut on_the_way = member;
        while let Some(next) = self.0.get_mut(&on_the_way) {
            on_the_way = core::mem::replace(next, leader);
        }
        leader
    }

    /// The second one's leader leads both.
    fn join(&mut self, one: T, other: T) {
        let (one, other) = (self.leader(one), self.leader(other));
        if one != other {
            self.0.insert(one, other);
        }
    }
}

fn key(point: DVec2) -> [u64; 2] {
    // Adding 0 makes −0 the same as 0.
    (point + 0.0).to_array().map(f64::to_bits)
}

impl OccluderSet {
    /// Shows `found` each of its edges that shares a stretch with one of `other`, with that edge and its
    /// leaf's node. `other` may be this same set.
    fn find_seams(&self, other: &Self, mut found: impl FnMut(u32, u32, usize)) {
        let (is_own, mut allowance) = (core::ptr::eq(self, other), FIRST_ALLOWANCE);
        for path in &self.paths {
            let number = self.edges[path.edges.start as usize].body;
            let body = &self.bodies[number as usize];
            let margin = (body.rounding + other.variety.rounding).max_element();
            // An occluder has no seam with itself.
            let partner = |node: usize| {
                let theirs = other.edges[other.nodes[node].edges.start as usize].body;
                Some(&other.bodies[theirs as usize])
                    .filter(|it| (!is_own || theirs > number) && body.joins(it))
            };
            let mut search = |bounds: Bounds, visit: &mut dyn FnMut(usize) -> bool| {
                allowance += ALLOWANCE_PER_LEAF;
                other.wide_bvh.visit(bounds.grown(margin), |node| {
                    allowance -= 1;
                    visit(node) && allowance > 0
                });
            };
            let mut is_alone = true;
            if body.solid {
                search(path.bounds, &mut |node| {
                    is_alone = partner(node).is_none();
                    is_alone
                });
            }
            if is_alone {
                continue;
            }
            for first in path.edges.clone().step_by(4) {
                let own = || {
                    (first..path.edges.end.min(first + 4))
                        .map(|it| (it, self.edges[it as usize].ends))
                };
                search(Bounds::around(own().flat_map(|(_, ends)| ends)), &mut |node| {
                    let Some(partner) = partner(node) else { return true };
                    for theirs in other.nodes[node].edges.clone() {
                        let shares = |ends| {
                            shared_stretch(
                                ends,
                                other.edges[theirs as usize].ends,
                                body.rounding + partner.rounding,
                            )
                        };
                        own()
                            .filter(|(_, ends)| shares(*ends).is_some())
                            .for_each(|(index, _)| found(index, theirs, node));
                    }
                    true
                });
            }
        }
    }

    /// Copies in the leaves of `fixed` that these moving solids have a seam with, and lists them as
    /// replaced. A solid that is shaded inside must keep its whole outline in one set, and is left alone.
    pub(super) fn take_over_touching(&mut self, fixed: &Self) {
        let mut nodes = BTreeSet::new();
        self.find_seams(fixed, |own, _, node| {
            if self.bodies[self.edges[own as usize].body as usize].shaded_inside.is_empty() {
                nodes.insert(node);
            }
        });
        for &node in &nodes {
            let (leaf, start, body) =
                (&fixed.nodes[node], self.edges.len(), self.bodies.len() as u32);
            let edges = &fixed.edges[leaf.edges.start as usize..leaf.edges.end as usize];
            self.bodies.push(fixed.bodies[edges[0].body as usize]);
            self.edges.extend(edges.iter().map(|&edge| Edge { body, ..edge }));
            self.end_path(start);
            self.replaced.push((node as u32, leaf.extent.bounds));
        }
        if !nodes.is_empty() {
            self.variety.rounding = self.variety.rounding.max(fixed.variety.rounding);
            self.index();
        }
    }

    /// Removes the seams of a set that has been indexed, and indexes it again if there were any.
    pub(super) fn close_seams(&mut self) {
        // What is left of each edge that has a seam, in order.
        let mut left: BTreeMap<u32, Vec<Segment>> = BTreeMap::new();
        let (mut solids, mut corners) = (Joined(BTreeMap::new()), Joined(BTreeMap::new()));
        self.find_seams(self, |one, other, _| {
            let edges = [one, other].map(|index| self.edges[index as usize]);
            let rounding = edges.iter().map(|edge| self.bodies[edge.body as usize].rounding).sum();
            let mut pieces = [0, 1].map(|side| {
                left.remove(&[one, other][side]).unwrap_or_else(|| vec![edges[side].ends])
            });
            while cancel(&mut pieces, rounding, &mut corners) {}
            solids.join(edges[0].body, edges[1].body);
            left.extend([one, other].into_iter().zip(pieces));
        });
        if left.is_empty() {
            return;
        }

        // Whether a point is inside is counted over the outline of all that have been joined.
        let members: Vec<u32> = solids.0.keys().copied().collect();
        for is_gathering in [true, false] {
            for &member in &members {
                let pair = [member, solids.leader(member)].map(|it| it as usize);
                let all =
                    self.bodies[pair[0]].shaded_inside.union(self.bodies[pair[1]].shaded_inside);
                self.bodies[pair[usize::from(is_gathering)]].shaded_inside = all;
            }
        }
        let edges = core::mem::take(&mut self.edges);
        for path in core::mem::take(&mut self.paths) {
            let start = self.edges.len();
            for (index, edge) in path.edges.map(|index| (index, edges[index as usize])) {
                for piece in left.get(&index).map_or(&[edge.ends][..], Vec::as_slice) {
                    let ends = piece.map(|end| corners.leader(key(end)).map(f64::from_bits).into());
                    self.edges.extend((ends[0] != ends[1]).then_some(Edge { ends, ..edge }));
                }
            }
            self.end_path(start);
        }
        self.index();
    }
}

/// Takes one stretch that they share out of two edges' pieces, and returns whether there was one. Corners
/// are welded to those of the second edge, which may belong to a fixed solid.
fn cancel(
    [own, theirs]: &mut [Vec<Segment>; 2],
    rounding: DVec2,
    corners: &mut Joined<[u64; 2]>,
) -> bool {
    let mut pairs =
        (0..own.len()).rev().flat_map(|one| (0..theirs.len()).rev().map(move |other| (one, other)));
    let shared = |(one, other): (usize, usize)| {
        Some((one, other, shared_stretch(own[one], theirs[other], rounding)?))
    };
    let Some((one, other, [start, end])) = pairs.find_map(shared) else { return false };
    let ([a, b], [c, d]) = (own[one], theirs[other]);
    let [same_start, same_end] = [(a, d), (b, c)].map(|(mine, partner)| {
        let is_same = (mine - partner).abs().cmple(rounding).all();
        if is_same {
            corners.join(key(mine), key(partner));
        }
        is_same
    });
    let kept =
        |piece: Segment, is_welded: bool| (!is_welded && piece[0] != piece[1]).then_some(piece);
    own.splice(
        one..=one,
        [kept([a, start], same_start), kept([end, b], same_end)].into_iter().flatten(),
    );
    theirs.splice(
        other..=other,
        [kept([c, end], same_end), kept([start, d], same_start)].into_iter().flatten(),
    );
    true
}
