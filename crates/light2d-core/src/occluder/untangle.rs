//! The outline of a polygon that crosses or touches itself.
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

use crate::math::{Bounds, ROUNDING, widen};

/// The most pairs of edges that are tried, for each of the two searches. It takes a tangle of thousands of
/// edges to need more, and such a one is left as it is.
const MOST_PAIRS: usize = 1 << 25;

/// A corner by the bits of its coordinates, so that equal ones can be found.
type Corner = [u32; 2];

fn corner(point: DVec2) -> Corner {
    // Adding 0 makes −0 the same as 0.
    (point.as_vec2() + 0.0).to_array().map(f32::to_bits)
}

fn point(corner: Corner) -> DVec2 {
    widen(corner.map(f32::from_bits))
}

/// The rings of a polygon's outline, or none if it can stay as it is.
pub(super) fn untangle(polygon: &[[f32; 2]]) -> Option<Vec<Vec<[f32; 2]>>> {
    let mut points: Vec<DVec2> = polygon.iter().map(|&it| widen(it)).collect();
    points.dedup();
    let first = *points.first()?;
    points.pop_if(|last| *last == first);
    if points.len() < 2 || polygon.len() < 3 || !points.iter().all(|it| it.is_finite()) {
        return None;
    }
    let edges: Vec<[DVec2; 2]> =
        (0..points.len()).map(|it| [points[it], points[(it + 1) % points.len()]]).collect();
    let pieces = cut(&edges, &meetings(&edges)?);
    let mut outline: BTreeMap<Corner, Vec<Corner>> = BTreeMap::new();
    let runs = runs(&pieces);
    if runs.len().saturating_mul(pieces.len()) > MOST_PAIRS {
        return None;
    }
    for mut run in runs {
        let right = winding_right_of(&run, &pieces);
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
        rings.extend((ring.len() >= 3).then_some(ring));
    }
    Some(rings)
}

/// Removes one of the ways on from a corner.
fn take(ways: &mut BTreeMap<Corner, Vec<Corner>>, from: Corner) -> Option<Corner> {
    let mut ends = ways.remove(&from)?;
    let end = ends.pop();
    ways.extend((!ends.is_empty()).then_some((from, ends)));
    end
}

/// Each edge that another meets, with the place. None if they meet only at the corners between neighbours.
fn meetings(edges: &[[DVec2; 2]]) -> Option<Vec<(usize, DVec2)>> {
    let whole = Bounds::around(edges.iter().map(|edge| edge[0]));
    let (axis, rounding) = (
        (whole.max - whole.min).max_position(),
        whole.min.abs().max(whole.max.abs()) * (ROUNDING / 2.0),
    );
    let bounds = |index: usize| Bounds::around(edges[index]).grown(rounding.max_element());
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by(|&one, &other| bounds(one).min[axis].total_cmp(&bounds(other).min[axis]));

    let (mut found, mut tried) = (Vec::new(), 0);
    for (place, &one) in order.iter().enumerate() {
        for &other in order[place + 1..]
            .iter()
            .take_while(|&&it| bounds(it).min[axis] <= bounds(one).max[axis])
        {
            tried += 1;
            if tried > MOST_PAIRS || found.len() > 1 << 16 {
                return None;
            }
            if !bounds(one).overlaps(bounds(other)) {
                continue;
            }
            let mut touches = false;
            for (edge, toucher) in [(one, other), (other, one)] {
                let [a, b] = edges[edge];
                for (which, end) in edges[toucher].into_iter().enumerate() {
                    let is_beside =
                        (b - a).perp_dot(end - a).abs() <= (b - a).perp().abs().dot(rounding);
                    if is_beside && (b - a).dot(end - a) >= 0.0 && (b - a).dot(end - b) <= 0.0 {
                        touches = true;
                        let is_own_corner = [edge, (edge + 1) % edges.len()]
                            .contains(&((toucher + which) % edges.len()));
                        found.extend((!is_own_corner || edges.len() == 2).then_some((edge, end)));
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
    let along = |&(edge, place): &(usize, DVec2)| {
        (edges[edge][1] - edges[edge][0]).dot(place - edges[edge][0])
    };
    found.sort_by(|one, other| one.0.cmp(&other.0).then(along(one).total_cmp(&along(other))));
    (!found.is_empty()).then_some(found)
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
fn winding_right_of(run: &[Corner], pieces: &BTreeMap<[Corner; 2], i32>) -> i32 {
    let length = |pair: &&[Corner]| point(pair[0]).distance_squared(point(pair[1]));
    let Some(own) = run.windows(2).max_by(|one, other| length(one).total_cmp(&length(other)))
    else {
        return 0;
    };
    let (middle, along) = (point(own[0]).midpoint(point(own[1])), point(own[1]) - point(own[0]));
    // A ray leaves the middle to the right. A piece that crosses it forwards has the middle on its left.
    let crossings = pieces.iter().filter(|(piece, _)| *piece != own).map(|(piece, times)| {
        let [a, b] = piece.map(|end| point(end) - middle);
        let forwards = i32::from(b.dot(along) > 0.0) - i32::from(a.dot(along) > 0.0);
        if f64::from(forwards) * a.perp_dot(b) > 0.0 { forwards * times } else { 0 }
    });
    crossings.sum()
}
