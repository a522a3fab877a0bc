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

use alloc::{vec, vec::Vec};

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
    sort,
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
type Corner = u64;

/// The corners that an edge runs from and to.
type Ends = [Corner; 2];

fn corner(point: DVec2) -> Corner {
    // Adding 0 makes −0 the same as 0.
    let [x, y] = (point.as_vec2() + 0.0).to_array().map(f32::to_bits);
    u64::from(x) << 32 | u64::from(y)
}

fn coordinates(corner: Corner) -> [f32; 2] {
    [(corner >> 32) as u32, corner as u32].map(f32::from_bits)
}

fn point(corner: Corner) -> DVec2 {
    widen(coordinates(corner))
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
    let mut edges = Vec::new();
    for ring in rings {
        let ends = ring.iter().zip(ring.iter().cycle().skip(1));
        edges.extend(ends.map(|(&from, &to)| [corner(from), corner(to)]));
    }
    let mut left = Vec::new();
    for (ends, times) in net(edges) {
        left.extend(core::iter::repeat_n(ends, times as usize));
    }
    Ways::new(left).rings().into_iter().map(|ring| ring.into_iter().map(widen).collect()).collect()
}

/// Those of some edges that are run along more often than against, each with how much more often.
fn net(edges: Vec<Ends>) -> Vec<(Ends, i32)> {
    // Each has its ends in ascending order, and whether it runs from the first.
    let undirected = |[from, to]: Ends| ([from.min(to), from.max(to)], from < to);
    let mut edges = Vec::from_iter(edges.into_iter().filter(|it| it[0] != it[1]).map(undirected));
    sort::unstable_by(&mut edges, |one, other| one.0.cmp(&other.0));
    let mut left = Vec::new();
    for alike in edges.chunk_by(|one, other| one.0 == other.0) {
        let [low, high] = alike[0].0;
        let times: i32 = alike.iter().map(|it| if it.1 { 1 } else { -1 }).sum();
        if times != 0 {
            left.push((if times > 0 { [low, high] } else { [high, low] }, times.abs()));
        }
    }
    left
}

fn rounding_of(edges: &[Segment]) -> DVec2 {
    edges.iter().fold(DVec2::ZERO, |most, edge| most.max(edge[0].abs())) * (ROUNDING / 2.0)
}

/// The pieces that have the inside on just one side, strung into rings.
fn outline(pieces: &[(Ends, i32)]) -> Result<Vec<Vec<[f32; 2]>>, Error> {
    let segments = Vec::from_iter(pieces.iter().map(|(ends, _)| ends.map(point)));
    let (mut tree, mut outline) = (Tree::new(&segments), Vec::new());
    for mut run in runs(pieces) {
        let right = winding_right_of(&run, (&segments, pieces), &mut tree)?;
        let left = right + pieces[pieces.partition_point(|it| it.0 < [run[0], run[1]])].1;
        if (left == 0) != (right == 0) {
            if left == 0 {
                run.reverse();
            }
            outline.extend(run.windows(2).map(|pair| [pair[0], pair[1]]));
        }
    }
    Ok(Ways::new(outline).rings())
}

fn without_straight_corners(ring: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let turns = |&index: &usize| {
        let [a, b, c] = [ring.len() - 1, 0, 1].map(|step| widen(ring[(index + step) % ring.len()]));
        (b - a).perp_dot(c - b) != 0.0
    };
    (0..ring.len()).filter(turns).map(|index| ring[index]).collect()
}

/// The ways on from each corner, in the order of those corners. One that has been taken has no end.
struct Ways(Vec<(Corner, Option<Corner>)>);

impl Ways {
    fn new(edges: Vec<Ends>) -> Self {
        let mut ways = Vec::from_iter(edges.into_iter().map(|[from, to]| (from, Some(to))));
        sort::stable_by(&mut ways, |one, other| one.0.cmp(&other.0));
        Self(ways)
    }

    /// Takes the last way on from a corner that is left.
    fn take(&mut self, from: Corner) -> Option<Corner> {
        let after = self.0.partition_point(|way| (way.0, way.1.is_none()) <= (from, false));
        self.0[..after].last_mut().filter(|way| way.0 == from)?.1.take()
    }

    /// Strings them into rings. As many must leave each corner as reach it, so that a walk can end only where it began.
    fn rings(mut self) -> Vec<Vec<[f32; 2]>> {
        let mut rings = Vec::new();
        for first in 0..self.0.len() {
            let (mut ring, mut at) = (Vec::new(), self.0[first].0);
            while let Some(next) = self.take(at) {
                ring.push(coordinates(at));
                at = next;
            }
            let ring = without_straight_corners(&ring);
            rings.extend((ring.len() >= 3).then_some(ring));
        }
        rings
    }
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
        sort::stable_by(&mut found, |one, other| {
            one.0.cmp(&other.0).then(along(one).total_cmp(&along(other)))
        });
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

/// The pieces between the meetings in ascending order, each with how much more often it is run along than against.
fn cut(edges: &[[DVec2; 2]], meetings: &[(usize, DVec2)]) -> Vec<(Ends, i32)> {
    let (mut pieces, mut meetings) = (Vec::new(), meetings.iter().peekable());
    for (index, &[a, b]) in edges.iter().enumerate() {
        let mut from = corner(a);
        let places = core::iter::from_fn(|| meetings.next_if(|it| it.0 == index).map(|it| it.1));
        for to in places.chain([b]).map(corner) {
            pieces.push([from, to]);
            from = to;
        }
    }
    let mut pieces = net(pieces);
    sort::ascending(&mut pieces);
    pieces
}

/// The pieces, strung together as far as no other meets them.
fn runs(pieces: &[(Ends, i32)]) -> Vec<Vec<Corner>> {
    let edges = Vec::from_iter(pieces.iter().map(|it| it.0));
    let mut corners = edges.as_flattened().to_vec();
    sort::ascending(&mut corners);
    let is_junction =
        |at: Corner| corners.get(corners.partition_point(|&it| it < at) + 2) == Some(&at);
    let (mut ways, mut runs) = (Ways::new(edges), Vec::new());
    // Those that start at a junction come first, so that none is begun in its middle.
    for wants_junctions in [true, false] {
        for alike in corners.chunk_by(Corner::eq).filter(|it| (it.len() > 2) == wants_junctions) {
            while let Some(mut at) = ways.take(alike[0]) {
                let mut run = vec![alike[0], at];
                while let Some(next) = (!is_junction(at)).then(|| ways.take(at)).flatten() {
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
    (segments, pieces): (&[Segment], &[(Ends, i32)]),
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
        let [a, b] = segments[index].map(|end| end - middle);
        let forwards = i32::from(b.dot(along) > 0.0) - i32::from(a.dot(along) > 0.0);
        if segments[index] != own && f64::from(forwards) * a.perp_dot(b) > 0.0 {
            winding += forwards * pieces[index].1;
        }
    })?;
    Ok(winding)
}
