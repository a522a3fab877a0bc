//! The outline of a polygon that crosses or touches itself, or of several that overlap.
//!
//! ```text
//!     +-<-+                   +-<-+
//!      \ /                     \ /
//!       X          ==>          +        two rings, each with its inside on the left
//!      / \                     / \
//!     +-<-+                   +->-+
//! ```
//!
//! A point is inside if the polygon winds around it at all. The edges are cut wherever they meet, so that
//! the winding is the same all along each side of a piece. Pieces that are run along both ways cancel, as
//! those of a bridge to a hole do. Of the rest, the outline is those that have the inside on just one side.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use glam::DVec2;

use super::{
    Extent,
    bvh::{Bvh, Path},
    index::Segment,
};
use crate::{
    Error,
    error::check_limit,
    limits::MAX_CROSSINGS,
    math::{Bounds, ROUNDING, widen},
};

/// The most pairs of edges that are tried, for each of the searches: this many, and some more for each edge.
const FIRST_PAIRS: u64 = 1 << 24;
const PAIRS_PER_EDGE: u64 = 512;

/// Some segments in a tree, and a count of the pairs that have been tried.
struct Tree {
    bvh: Bvh,
    tried: u64,
    limit: u64,
}

impl Tree {
    fn new(segments: &[Segment]) -> Self {
        let bounds = |index: u32| Bounds::around(segments[index as usize]);
        let path = |index| Path { leaves: index..index + 1, bounds: bounds(index) };
        let (mut bvh, mut paths) =
            (Bvh::default(), Vec::from_iter((0..segments.len() as u32).map(path)));
        bvh.rebuild(&mut paths, &|index| Extent { bounds: bounds(index), ..Extent::EMPTY });
        Self { bvh, tried: 0, limit: FIRST_PAIRS + PAIRS_PER_EDGE * segments.len() as u64 }
    }

    fn visit(&mut self, bounds: Bounds, mut found: impl FnMut(usize)) -> Result<(), Error> {
        self.bvh.visit(bounds, |index| {
            found(index as usize);
            self.tried += 1;
            true
        });
        check_limit("pairs of edges that overlap in solids to be joined", self.tried, self.limit)
    }
}

/// A corner by the bits of its coordinates, so that equal ones can be found.
type Corner = [u32; 2];

fn corner(point: DVec2) -> Corner {
    // Adding 0 makes −0 the same as 0.
    (point.as_vec2() + 0.0).to_array().map(f32::to_bits)
}

fn point(corner: Corner) -> DVec2 {
    widen(corner.map(f32::from_bits))
}

/// The rings of a polygon's outline, or none if it can stay as it is. So does a tangle of thousands of edges
/// that all cross.
pub(super) fn untangle(polygon: &[[f32; 2]]) -> Option<Vec<Vec<[f32; 2]>>> {
    let rings = Rings::new([polygon.iter().map(|&it| widen(it)).collect()]);
    if polygon.len() < 3 || !rings.edges.iter().all(|it| it[0].is_finite()) {
        return None;
    }
    let meetings = rings.meetings().ok().filter(|it| !it.is_empty())?;
    outline(&cut(&rings.edges, &meetings)).ok()
}

/// The outline of all that some rings wind around.
pub(super) fn join(rings: Vec<Vec<DVec2>>) -> Result<Vec<Vec<[f32; 2]>>, Error> {
    let mut rings = without_shared_edges(rings);
    // Corners that differ only by rounding become one, so that pieces which are meant to touch do.
    let corners: Vec<Segment> = rings.iter().flatten().map(|&it| [point(corner(it)); 2]).collect();
    let rounding = rounding_of(&corners).max_element();
    let (mut tree, mut welded) = (Tree::new(&corners), Vec::<DVec2>::new());
    for (index, &[own, _]) in corners.iter().enumerate() {
        let mut first = index;
        tree.visit(Bounds::point(own).grown(rounding), |other| first = first.min(other))?;
        welded.push(welded.get(first).copied().unwrap_or(own));
    }
    rings.iter_mut().flatten().zip(welded).for_each(|(corner, welded)| *corner = welded);
    let rings = Rings::new(rings);
    outline(&cut(&rings.edges, &rings.meetings()?))
}

/// Rings that wind around each point as often as these do, less the edges that are run along both ways. The shapes of a
/// level's tiles share nearly all of theirs, and sorting finds those far sooner than the search for meetings would.
fn without_shared_edges(rings: Vec<Vec<DVec2>>) -> Vec<Vec<DVec2>> {
    let key = |point: DVec2| bytemuck::cast::<Corner, u64>(corner(point));
    // Each has its ends in ascending order, and whether it runs from the first.
    let mut edges = Vec::new();
    for ring in rings {
        let ends =
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| (key(from), key(to)));
        edges.extend(
            ends.filter(|(from, to)| from != to)
                .map(|(from, to)| ([from.min(to), from.max(to)], from < to)),
        );
    }
    edges.sort_unstable_by_key(|it| it.0);
    let mut left = Vec::new();
    for alike in edges.chunk_by(|one, other| one.0 == other.0) {
        let ([low, high], forwards) = (alike[0].0, alike.iter().filter(|it| it.1).count());
        let ends = if 2 * forwards > alike.len() { (low, Some(high)) } else { (high, Some(low)) };
        left.extend(core::iter::repeat_n(ends, forwards.abs_diff(alike.len() - forwards)));
    }
    drop(edges);

    // As many edges leave each corner as reach it, so a walk can end only where it began.
    left.sort_unstable();
    let mut strung = Vec::new();
    for first in 0..left.len() {
        let (mut ring, mut at) = (Vec::new(), left[first].0);
        // Those that have been taken come first among a corner's edges, so the list stays sorted.
        while let Some(next) = {
            let index = left.partition_point(|&edge| edge <= (at, None));
            left.get_mut(index).filter(|edge| edge.0 == at).and_then(|edge| edge.1.take())
        } {
            ring.push(bytemuck::cast(core::mem::replace(&mut at, next)));
        }
        let ring = without_straight_corners(&ring);
        strung.extend((ring.len() >= 3).then(|| ring.into_iter().map(widen).collect()));
    }
    strung
}

fn rounding_of(edges: &[Segment]) -> DVec2 {
    edges.iter().fold(DVec2::ZERO, |most, edge| most.max(edge[0].abs())) * (ROUNDING / 2.0)
}

/// The pieces that have the inside on just one side, strung into rings.
fn outline(pieces: &BTreeMap<[Corner; 2], i32>) -> Result<Vec<Vec<[f32; 2]>>, Error> {
    let (segments, times): (Vec<Segment>, Vec<i32>) =
        pieces.iter().map(|(ends, &times)| (ends.map(point), times)).unzip();
    let (mut tree, mut outline) = (Tree::new(&segments), BTreeMap::<Corner, Vec<Corner>>::new());
    for mut run in runs(pieces) {
        let right = winding_right_of(&run, (&segments, &times), &mut tree)?;
        let left = right + pieces[&[run[0], run[1]]];
        if (left == 0) != (right == 0) {
            if left == 0 {
                run.reverse();
            }
            run.windows(2).for_each(|pair| outline.entry(pair[0]).or_default().push(pair[1]));
        }
    }

    let mut rings = Vec::new();
    while let Some((&start, _)) = outline.first_key_value() {
        let (mut ring, mut at) = (Vec::new(), start);
        while let Some(next) = take(&mut outline, at) {
            ring.push(at.map(f32::from_bits));
            at = next;
        }
        let ring = without_straight_corners(&ring);
        rings.extend((ring.len() >= 3).then_some(ring));
    }
    Ok(rings)
}

fn without_straight_corners(ring: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let turns = |&index: &usize| {
        let [a, b, c] = [ring.len() - 1, 0, 1].map(|step| widen(ring[(index + step) % ring.len()]));
        (b - a).perp_dot(c - b) != 0.0
    };
    (0..ring.len()).filter(turns).map(|index| ring[index]).collect()
}

/// Removes one of the ways on from a corner.
fn take(ways: &mut BTreeMap<Corner, Vec<Corner>>, from: Corner) -> Option<Corner> {
    let mut ends = ways.remove(&from)?;
    let end = ends.pop();
    ways.extend((!ends.is_empty()).then_some((from, ends)));
    end
}

/// The edges of some rings, and for each the one that follows it.
struct Rings {
    edges: Vec<Segment>,
    next: Vec<usize>,
}

impl Rings {
    fn new(rings: impl IntoIterator<Item = Vec<DVec2>>) -> Self {
        let (mut edges, mut next) = (Vec::new(), Vec::new());
        for mut points in rings {
            points.dedup();
            let (first, start) = (points.first().copied(), edges.len());
            points.pop_if(|last| Some(*last) == first);
            for (index, following) in (0..points.len()).map(|it| (it, (it + 1) % points.len())) {
                edges.push([points[index], points[following]]);
                next.push(start + following);
            }
        }
        Self { edges, next }
    }

    /// Each edge that another meets, with the place, but for the corners between neighbours.
    fn meetings(&self) -> Result<Vec<(usize, DVec2)>, Error> {
        let (edges, rounding) = (&self.edges, rounding_of(&self.edges));
        let (mut tree, mut found) = (Tree::new(edges), Vec::new());
        for (one, &ends) in edges.iter().enumerate() {
            tree.visit(Bounds::around(ends).grown(2.0 * rounding.max_element()), |other| {
                if other > one {
                    self.meet([one, other], rounding, &mut found);
                }
            })?;
            check_limit(
                "places where solids to be joined meet",
                found.len() as u64 / 2,
                MAX_CROSSINGS,
            )?;
        }
        let along = |&(edge, place): &(usize, DVec2)| {
            (edges[edge][1] - edges[edge][0]).dot(place - edges[edge][0])
        };
        found.sort_by(|one, other| one.0.cmp(&other.0).then(along(one).total_cmp(&along(other))));
        Ok(found)
    }

    fn meet(&self, [one, other]: [usize; 2], rounding: DVec2, found: &mut Vec<(usize, DVec2)>) {
        let (Self { edges, next }, mut touches) = (self, false);
        for (edge, toucher) in [(one, other), (other, one)] {
            let [a, b] = edges[edge];
            for (starts, end) in [toucher, next[toucher]].into_iter().zip(edges[toucher]) {
                let is_beside =
                    (b - a).perp_dot(end - a).abs() <= (b - a).perp().abs().dot(rounding);
                if is_beside && (b - a).dot(end - a) >= 0.0 && (b - a).dot(end - b) <= 0.0 {
                    touches = true;
                    let is_own_corner = [edge, next[edge]].contains(&starts);
                    found.extend(
                        (!is_own_corner || next[next[edge]] == edge).then_some((edge, end)),
                    );
                }
            }
        }
        let ([a, b], [c, d]) = (edges[one], edges[other]);
        let [from_a, from_b] = [a, b].map(|end| (d - c).perp_dot(end - c));
        if !touches
            && from_a * from_b < 0.0
            && (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
        {
            let crossing = a + (b - a) * (from_a / (from_a - from_b));
            found.extend([(one, crossing), (other, crossing)]);
        }
    }
}

/// The pieces between the meetings, each with how much more often it is run along than against.
fn cut(edges: &[[DVec2; 2]], meetings: &[(usize, DVec2)]) -> BTreeMap<[Corner; 2], i32> {
    let (mut pieces, mut meetings) = (BTreeMap::new(), meetings.iter().peekable());
    for (index, &[a, b]) in edges.iter().enumerate() {
        let mut from = corner(a);
        let places = core::iter::from_fn(|| meetings.next_if(|it| it.0 == index).map(|it| it.1));
        for to in places.chain([b]).map(corner) {
            *pieces.entry([from, to]).or_insert(0) += 1;
            *pieces.entry([to, from]).or_insert(0) -= 1;
            from = to;
        }
    }
    pieces.retain(|_, times| *times > 0);
    pieces
}

/// The pieces, strung together as far as no other meets them.
fn runs(pieces: &BTreeMap<[Corner; 2], i32>) -> Vec<Vec<Corner>> {
    let (mut ways, mut pieces_at) = (BTreeMap::<Corner, Vec<Corner>>::new(), BTreeMap::new());
    for &[from, to] in pieces.keys() {
        ways.entry(from).or_default().push(to);
        [from, to].into_iter().for_each(|end| *pieces_at.entry(end).or_insert(0) += 1);
    }
    let mut runs = Vec::new();
    // Those that start at a junction come first, so that none is begun in its middle.
    for wants_junctions in [true, false] {
        for (&start, _) in pieces_at.iter().filter(|(_, count)| (**count > 2) == wants_junctions) {
            while let Some(mut at) = take(&mut ways, start) {
                let mut run = vec![start, at];
                while let Some(next) = (pieces_at[&at] == 2).then(|| take(&mut ways, at)).flatten()
                {
                    run.push(next);
                    at = next;
                }
                runs.push(run);
            }
        }
    }
    runs
}

/// How often the pieces wind around the points just right of a run.
fn winding_right_of(
    run: &[Corner],
    (pieces, times): (&[Segment], &[i32]),
    tree: &mut Tree,
) -> Result<i32, Error> {
    let length = |[a, b]: &Segment| a.distance_squared(*b);
    let sides = run.windows(2).map(|pair| [point(pair[0]), point(pair[1])]);
    let Some(own @ [a, b]) = sides.max_by(|one, other| length(one).total_cmp(&length(other)))
    else {
        return Ok(0);
    };
    // A ray leaves the middle to the right, along an axis. A piece that crosses it forwards has the middle on its left.
    let (middle, along) =
        (a.midpoint(b), DVec2::AXES[(b - a).abs().max_position()] * (b - a).signum());
    let mut winding = 0;
    tree.visit(Bounds::spanning(middle, middle - along.perp() * 1e30), |index| {
        let [a, b] = pieces[index].map(|end| end - middle);
        let forwards = i32::from(b.dot(along) > 0.0) - i32::from(a.dot(along) > 0.0);
        if pieces[index] != own && f64::from(forwards) * a.perp_dot(b) > 0.0 {
            winding += forwards * times[index];
        }
    })?;
    Ok(winding)
}
