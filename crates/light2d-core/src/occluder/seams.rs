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
//! stays closed. Corners that differ only by rounding are first welded into one, which leaves no crack.
//!
//! What is left of a leaf depends only on the edges that touch it, as the host gave them. So an edit mends
//! only its neighbours, and any series of edits ends as a fresh build would.

use alloc::{boxed::Box, vec::Vec};

use glam::DVec2;

use super::{
    Body,
    index::{Index, Segment},
};
use crate::{math::Bounds, sort};

/// The pairs of leaves that a search may try at first, and for each further leaf. Only a great heap
/// of solids that all overlap uses that up, and then keeps some of its seams.
const FIRST_ALLOWANCE: i64 = 1 << 20;
const ALLOWANCE_PER_LEAF: i64 = 64;
/// The most edges that one leaf is cut against.
const MOST_TOUCHING: usize = 8192;

/// What is left of a leaf that touches other solids.
#[derive(Clone, Debug, Default)]
pub(super) struct Cut {
    pub edges: Vec<Segment>,
    /// Only a solid that is shaded inside keeps these. With them its own outline is closed, so whether a
    /// point is inside can be counted without following all the solids that it is joined to.
    pub seams: Vec<Seam>,
}

/// A stretch that has been taken out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seam {
    pub ends: Segment,
    /// The `shaded_inside` of the solid on its other side.
    pub partner: Bounds,
}

/// An edge as the host gave it.
#[derive(Clone, Copy)]
struct Given<'a> {
    ends: Segment,
    body: &'a Body,
    /// Whether its body is a moving one, and the number of that.
    rank: (bool, u32),
}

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

/// The one point that stands for a corner of `edge`, and for all others that differ from it by rounding. A
/// fixed solid's corner never gives way to a moving one's.
fn welded(corner: DVec2, edge: &Given<'_>, all: &[Given<'_>]) -> DVec2 {
    let order = |&(is_moving, point): &(bool, DVec2)| (is_moving, point.x, point.y);
    let mut best = (edge.rank.0, corner);
    for other in all.iter().filter(|other| other.rank != edge.rank) {
        for end in other.ends.map(|end| (other.rank.0, end)) {
            let is_same =
                (end.1 - corner).abs().cmple(edge.body.rounding + other.body.rounding).all();
            best = if is_same && order(&end) < order(&best) { end } else { best };
        }
    }
    best.1
}

/// Adds the pieces of one edge to a cut. Where several edges run each way, as many go as can be paired off,
/// in the order of their ranks. Returns how many edges it has welded.
fn cut_edge(own: &Given<'_>, all: &[Given<'_>], cut: &mut Cut) -> usize {
    let [a, b] = own.ends.map(|end| welded(end, own, all));
    let runs_against = |other: &Given<'_>| {
        shared_stretch(own.ends, other.ends, own.body.rounding + other.body.rounding).is_some()
    };
    if !all.iter().any(runs_against) {
        cut.edges.extend((a != b).then_some([a, b]));
        return 1;
    }
    // Each place where another edge starts or stops running along it.
    let mut events = Vec::new();
    for (index, other) in all.iter().enumerate().filter(|(_, other)| other.rank != own.rank) {
        let is_opposite = (b - a).dot(other.ends[1] - other.ends[0]) < 0.0;
        let backwards = if is_opposite { other.ends } else { [other.ends[1], other.ends[0]] };
        let rounding = own.body.rounding + other.body.rounding;
        if shared_stretch(own.ends, backwards, rounding).is_some() {
            let stretch = shared_stretch(
                [a, b],
                backwards.map(|end| welded(end, other, all)),
                2.0 * rounding,
            );
            events.extend(
                stretch
                    .into_iter()
                    .flatten()
                    .map(|point| (point, (is_opposite, other.rank, index))),
            );
        }
    }
    sort::stable_by(&mut events, |one, other| {
        (b - a).dot(one.0 - a).total_cmp(&(b - a).dot(other.0 - a))
    });

    let welded = 1 + events.len() / 2;
    let (mut running, mut from, mut kept_from) = (Vec::new(), a, a);
    for (to, other) in events {
        let same_way =
            running.partition_point(|&(is_opposite, ..): &(bool, _, usize)| !is_opposite);
        let before = running[..same_way].partition_point(|it| it.1 < own.rank);
        if let Some(&(.., partner)) = running.get(same_way + before).filter(|_| from != to) {
            cut.edges.extend((kept_from != from).then_some([kept_from, from]));
            let seam = Seam { ends: [from, to], partner: all[partner].body.shaded_inside };
            cut.seams.extend((!seam.partner.is_empty()).then_some(seam));
            kept_from = to;
        }
        match running.binary_search(&other) {
            Ok(place) => drop(running.remove(place)),
            Err(place) => running.insert(place, other),
        }
        from = to;
    }
    cut.edges.extend((kept_from != b).then_some([kept_from, b]));
    welded
}

/// A search for the solids that touch others, among some fixed occluders and perhaps some moving ones.
pub(super) struct Search<'a> {
    /// By whether they move.
    indices: [Option<&'a Index>; 2],
    allowance: i64,
    edges: Vec<Given<'a>>,
}

impl<'a> Search<'a> {
    pub fn new(fixed: Option<&'a Index>, moving: Option<&'a Index>) -> Self {
        Self { indices: [fixed, moving], allowance: FIRST_ALLOWANCE, edges: Vec::new() }
    }

    /// Shows `found` the leaves within `bounds` that could have a seam with a leaf, until it returns false.
    /// A leaf is given by whether it moves, its index and its number.
    pub fn partners(
        &mut self,
        (is_moving, index, leaf): (bool, &Index, u32),
        bounds: Bounds,
        mut found: impl FnMut((bool, &'a Index, u32)) -> bool,
    ) {
        let (number, body) = (index.leaves[leaf as usize].body, index.body_of(leaf));
        self.allowance += ALLOWANCE_PER_LEAF;
        for (they_move, theirs) in [false, true].into_iter().zip(self.indices) {
            // The seams of a fixed solid that is shaded inside cannot be changed for one frame.
            let may_join = body.solid && (they_move == is_moving || body.shaded_inside.is_empty());
            let Some(theirs) = theirs.filter(|_| may_join) else { continue };
            let margin = (body.rounding + theirs.variety.rounding).max_element();
            theirs.bvh.visit(bounds.grown(margin), |other| {
                self.allowance -= 1;
                let is_own = (they_move, theirs.leaves[other as usize].body) == (is_moving, number);
                let is_partner = !is_own && body.joins(theirs.body_of(other));
                (!is_partner || found((they_move, theirs, other))) && self.allowance > 0
            });
        }
    }

    /// What is left of a leaf, unless that is all of it.
    pub fn cut(&mut self, leaf: (bool, &'a Index, u32)) -> Option<Box<Cut>> {
        let edges_of = |(is_moving, index, leaf): (bool, &'a Index, u32)| {
            let (stored, body) = (&index.leaves[leaf as usize], index.body_of(leaf));
            stored.given().iter().map(move |&ends| Given {
                ends,
                body,
                rank: (is_moving, stored.body),
            })
        };
        let (mut all, stored) = (core::mem::take(&mut self.edges), &leaf.1.leaves[leaf.2 as usize]);
        all.clear();
        all.extend(edges_of(leaf));
        let rounding = leaf.1.body_of(leaf.2).rounding;
        self.partners(leaf, stored.bounds, |other| {
            let touches = |edge: &Given<'_>| {
                let bounds = Bounds::around(edge.ends)
                    .grown(2.0 * (rounding + edge.body.rounding).max_element());
                stored.given().iter().any(|&ends| Bounds::around(ends).overlaps(bounds))
            };
            all.extend(edges_of(other).filter(touches));
            all.len() < MOST_TOUCHING
        });
        let mut cut = Cut::default();
        let is_touched = all.len() > stored.given().len();
        if is_touched {
            let welded: usize =
                all[..stored.given().len()].iter().map(|own| cut_edge(own, &all, &mut cut)).sum();
            // Welding an edge tries all the others. Later leaves pay off a debt.
            self.allowance -= (welded as i64).saturating_mul(all.len() as i64) / 64;
        }
        self.edges = all;
        (is_touched && cut.edges != stored.given()).then(|| Box::new(cut))
    }
}

impl Index {
    /// Adds the leaves that could have a seam with any of some.
    pub fn find_touched(&self, leaves: impl Iterator<Item = u32>, touched: &mut Vec<u32>) {
        let mut search = Search::new(Some(self), None);
        for leaf in leaves {
            search.partners(
                (false, self, leaf),
                self.leaves[leaf as usize].bounds,
                |(.., other)| {
                    touched.push(other);
                    true
                },
            );
        }
    }

    /// Works out what is left of some leaves. If `fixed` is given, this index is of moving occluders.
    pub fn cut_seams(&mut self, leaves: &[u32], fixed: Option<&Self>) {
        let mut search = self.search(fixed);
        let changed = |&leaf: &u32| {
            let cut = search.cut((fixed.is_some(), self, leaf));
            (cut.is_some() || self.leaves[leaf as usize].cut.is_some()).then_some((leaf, cut))
        };
        let cuts: Vec<_> = leaves.iter().filter_map(changed).collect();
        for (leaf, cut) in cuts {
            let before = self.extent_of(leaf);
            self.bodies[self.leaves[leaf as usize].body as usize].is_joined = true;
            self.leaves[leaf as usize].set_cut(cut);
            let after = self.extent_of(leaf);
            if after != before {
                self.bvh.exchange(leaf, leaf, after);
            }
        }
    }

    /// Builds the tree of the paths that have been stored, and removes their seams. Returns the leaves that
    /// may have had any. `fixed` is as for [`cut_seams`](Self::cut_seams).
    pub fn build(&mut self, fixed: Option<&Self>) -> Vec<u32> {
        self.build_tree();
        let (mut search, mut touched) = (self.search(fixed), Vec::new());
        for path in &self.paths {
            let mut is_alone = true;
            search.partners((fixed.is_some(), self, path.leaves.start), path.bounds, |_| {
                is_alone = false;
                false
            });
            touched.extend(path.leaves.clone().filter(|_| !is_alone));
        }
        self.paths.clear();
        self.cut_seams(&touched, fixed);
        touched
    }

    pub fn search<'a>(&'a self, fixed: Option<&'a Self>) -> Search<'a> {
        Search::new(fixed.or(Some(self)), fixed.and(Some(self)))
    }
}
