//! The visibility polygon: the nearest edge in each direction around a point.
//!
//! Along the unit vector `d`, the line `n · p = 1` is at the distance `1 / (n · d)`. So the nearest edge is the
//! one with the greatest `n · d`, and no edge at all is `n = 0`. An *envelope* lists the winning `n` for each
//! range of angles. That of one edge is plain, and two are merged in one pass over their ranges, since two lines
//! swap places at most once within half a turn. Merging in pairs takes `N log N` steps, and edges may cross.

use alloc::{vec, vec::Vec};
use core::f64::consts::TAU;

use glam::DVec2;

use crate::{
    Viewer,
    layout::shadow::{BLOCKER, PackedEdge, RIM},
    math::{distance_squared_to_segment, heading},
};

/// The sides of the polygon that stands for the circle of a viewer's range.
const RIM_SIDES: u32 = 96;
/// A range of angles that is narrower than this is the rounding of an edge's end.
const SLIVER: f64 = 1e-6;

/// The angle at which each range ends, and its line. The last ends at a whole turn.
type Envelope = Vec<(f64, DVec2)>;

fn direction(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}

fn angle_of(way: DVec2) -> f64 {
    let angle = libm::atan2(way.y, way.x);
    if angle < 0.0 { angle + TAU } else { angle }
}

/// That of an edge which runs from +x towards +y around the origin.
fn of_edge([a, b]: [DVec2; 2]) -> Envelope {
    let (line, from, to) = (-(b - a).perp() / a.perp_dot(b), angle_of(a), angle_of(b));
    if from - to > 1.0 {
        vec![(to, line), (from, DVec2::ZERO), (TAU, line)]
    } else {
        vec![(from, DVec2::ZERO), (to.max(from), line), (TAU, DVec2::ZERO)]
    }
}

fn merge(one: &Envelope, other: &Envelope) -> Envelope {
    let (mut merged, mut from, mut places) = (Envelope::new(), 0.0, [0, 0]);
    let mut push = |end: f64, line: DVec2| match merged.last_mut() {
        Some(last) if last.1 == line => last.0 = end,
        _ => merged.push((end, line)),
    };
    while let (Some(&(one_end, a)), Some(&(other_end, b))) =
        (one.get(places[0]), other.get(places[1]))
    {
        let to = one_end.min(other_end);
        if to > from && (a == DVec2::ZERO || b == DVec2::ZERO) {
            push(to, a + b);
        } else if to > from {
            let [first, last] = [from, to].map(direction);
            let [before, after] = [first, last].map(|way| (a - b).dot(way));
            if before * after < 0.0 {
                let crossing = first * after.abs() + last * before.abs();
                push(
                    (from + libm::atan2(first.perp_dot(crossing), first.dot(crossing)))
                        .clamp(from, to),
                    if before > 0.0 { a } else { b },
                );
            }
            push(to, if after > 0.0 || (after == 0.0 && before > 0.0) { a } else { b });
        }
        (from, places) = (
            to,
            [places[0] + usize::from(one_end == to), places[1] + usize::from(other_end == to)],
        );
    }
    merged
}

fn envelope(edges: &[[DVec2; 2]]) -> Envelope {
    match edges {
        [] => vec![(TAU, DVec2::ZERO)],
        &[edge] => of_edge(edge),
        _ => merge(&envelope(&edges[..edges.len() / 2]), &envelope(&edges[edges.len() / 2..])),
    }
}

/// The outline of what a viewer sees past some edges. Both are relative to it.
pub(super) fn visibility_polygon(
    viewer: &Viewer,
    edges: impl Iterator<Item = PackedEdge>,
) -> Vec<DVec2> {
    // Half of a cone's strength is where the cosine is halfway between those of its openings.
    let (start, opening) = viewer.cone.map_or((DVec2::X, TAU), |cone| {
        let half = libm::acos(
            (heading(cone.inner.min(cone.outer) / 2.0).x + heading(cone.outer / 2.0).x) / 2.0,
        );
        (heading(cone.direction).rotate(direction(-half)), 2.0 * half)
    });
    let walls = edges.filter_map(|edge| {
        let [a, b] = [edge.a, edge.b]
            .map(|end| DVec2::new(start.dot(end.as_dvec2()), start.perp_dot(end.as_dvec2())));
        match edge.role {
            BLOCKER => Some([a, b]),
            RIM => Some([b, a]),
            _ => None,
        }
    });
    let rim_point = |index: u32| {
        direction(TAU * f64::from(index % RIM_SIDES) / f64::from(RIM_SIDES))
            * f64::from(viewer.range)
    };
    let rim = (0..RIM_SIDES).map(|index| [index, index + 1].map(rim_point));
    let all: Vec<_> = walls.chain(rim).filter(|[a, b]| a.perp_dot(*b) > 0.0).collect();

    let mut points = if opening < TAU - SLIVER { vec![DVec2::ZERO] } else { Vec::new() };
    let mut from = 0.0;
    for (end, line) in envelope(&all) {
        let to = end.min(opening);
        if to - from > SLIVER && line != DVec2::ZERO {
            points.extend([from, to].map(direction).map(|way| start.rotate(way) / line.dot(way)));
        }
        from = to;
    }
    without_needless(points, 1e-6 * f64::from(viewer.range))
}

/// Drops the points of a ring that are within `tolerance` of the segment between their neighbours.
fn without_needless(ring: Vec<DVec2>, tolerance: f64) -> Vec<DVec2> {
    let is_needless = |[before, point, after]: [DVec2; 3]| {
        distance_squared_to_segment(before - point, after - point) <= tolerance * tolerance
    };
    let mut kept: Vec<DVec2> = Vec::new();
    for point in ring {
        while let [.., before, last] = kept[..]
            && is_needless([before, last, point])
        {
            kept.pop();
        }
        kept.push(point);
    }
    while let [first, second, .., before, last] = kept[..] {
        if is_needless([before, last, first]) {
            kept.pop();
        } else if is_needless([last, first, second]) {
            kept.remove(0);
        } else {
            break;
        }
    }
    kept
}
