//! Finds the edges that can shade a region from a sun.

use core::cell::RefCell;

use glam::DVec2;

use super::{
    Casters,
    gather::{Caster, pack, rim_size},
    open_rays::OpenRays,
};
use crate::{
    Sun,
    layout::shadow::{PackedEdge, RIM},
    math::{Bounds, ENDLESS, heading, sqrt64},
    occluder::{Body, Extent, Leaf, Occluders},
};

/// Among fewer edges than this, it is quicker to take all than to learn which are hidden.
const FEW_EDGES: usize = 1024;

/// The rays from a sun to a region. In the sun's axes, x runs across them and y is the depth along them.
struct Beam {
    origin: DVec2,
    travel: DVec2,
    /// The slopes of the outermost rays to the side, and of all of them to the ground.
    spread: f64,
    climb: f64,
    /// The region relative to the origin, in the sun's axes, and in the world.
    region: Bounds,
    lit: Bounds,
    in_world: Bounds,
}

impl Beam {
    fn in_axes(&self, relative: DVec2) -> DVec2 {
        DVec2::new(self.travel.perp_dot(relative), self.travel.dot(relative))
    }

    fn turned(&self, world: Bounds) -> Bounds {
        let [min, max] = [world.min - self.origin, world.max - self.origin];
        // Each of the world's axes adds its own least and greatest.
        let along = |axis: DVec2, ends: [f64; 2]| Bounds::around([axis * ends[0], axis * ends[1]]);
        let DVec2 { x, y } = self.travel;
        let (of_x, of_y) =
            (along(DVec2::new(-y, x), [min.x, max.x]), along(DVec2::new(x, y), [min.y, max.y]));
        Bounds { min: of_x.min + of_y.min, max: of_x.max + of_y.max }
    }

    fn shadow_length(&self, height: f32) -> f64 {
        if self.climb > 0.0 { f64::from(height) / self.climb } else { f64::MAX }
    }

    /// Whether a ray may meet what is within `world`, no higher than it is or within its shaded insides.
    #[inline]
    fn meets(&self, world: Bounds, height: f32, solids: Bounds) -> bool {
        let (lit, length, slope) = (self.lit, self.shadow_length(height), self.spread + 1e-5);
        let is_inside = solids.overlaps(self.in_world);
        // In the sun's axes, the bounds of a region hold up to twice as much as it does.
        if !is_inside && !world.grown(length * (1.0 + slope)).overlaps(self.in_world) {
            return false;
        }
        let turned = self.turned(world);
        let furthest = lit.max.y - turned.min.y;
        furthest >= 0.0
            && turned.min.x - furthest * slope <= lit.max.x
            && turned.max.x + furthest * slope >= lit.min.x
            && (is_inside || lit.min.y - turned.max.y <= length)
    }
}

impl Casters {
    /// Gathers what can come between `sun` and the points in `region`, which like the edges is
    /// relative to the world point `origin`. They come nearest first.
    pub fn gather_for_sun(
        &mut self,
        sun: &Sun,
        occluders: &Occluders<'_>,
        origin: DVec2,
        region: Bounds,
    ) {
        let slope = |angle: f32| heading(angle).y / heading(angle).x.max(1e-7);
        let (travel, spread, climb) =
            (heading(sun.direction), slope(sun.source_angle / 2.0), slope(sun.elevation));
        let mut beam = Beam {
            origin,
            travel,
            spread,
            climb,
            region,
            lit: region,
            in_world: region.moved(origin),
        };
        beam.lit = beam.turned(beam.in_world);
        (self.source, self.is_far) = (spread as f32, false);
        self.list.clear();
        if occluders.variety().plain && occluders.edge_count() > FEW_EDGES {
            self.gather_unhidden(sun, &beam, occluders);
        } else {
            let wanted = |it: &Extent| beam.meets(it.bounds, it.height, it.shaded_solids);
            occluders.visit(wanted, |leaf| self.add_for_sun(sun, &beam, leaf));
        }
        self.sort();
    }

    /// Goes towards the sun in ever deeper slabs, and takes only what some ray still reaches.
    fn gather_unhidden(&mut self, sun: &Sun, beam: &Beam, occluders: &Occluders<'_>) {
        let (open, layers) =
            (RefCell::new(OpenRays::new(beam.lit, beam.spread)), occluders.variety().all_layers());
        // A leaf belongs to the slab that its greatest depth is in.
        let mut take_slab = |from: f64, to: f64| {
            let wanted = |&Extent { bounds, height, shaded_solids }: &Extent| {
                let turned = beam.turned(bounds);
                // Rims are counted in pairs, so none is left out.
                (turned.max.y >= from
                    && turned.min.y < to
                    && beam.meets(bounds, height, shaded_solids))
                    && (shaded_solids.overlaps(beam.in_world) || open.borrow().may_meet(turned))
            };
            occluders.visit(wanted, |leaf| {
                if beam.turned(leaf.bounds).max.y >= to {
                    return;
                }
                let first = self.list.len();
                self.add_for_sun(sun, beam, leaf);
                // It must shade every surface that any occluder can.
                let shades_all = layers & sun.shadow_layers & !leaf.body.layers == 0;
                if to <= beam.lit.min.y && leaf.body.is_plain() && shades_all {
                    let blockers = self.list[first..]
                        .iter()
                        .map(|it| it.edge)
                        .filter(PackedEdge::has_penumbra);
                    open.borrow_mut().block(
                        blockers.map(|it| [it.a, it.b].map(|end| beam.in_axes(end.as_dvec2()))),
                    );
                }
            });
        };
        let (mut to, furthest) = (beam.lit.min.y, beam.turned(occluders.bounds()).min.y);
        let mut depth = ((beam.lit.max.x - beam.lit.min.x) / 8.0)
            .max((to - furthest) / 1024.0)
            .max(1e-9 * to.abs());
        while to > furthest {
            take_slab(to - depth, to);
            (to, depth) = (to - depth, 1.5 * depth);
        }
        take_slab(beam.lit.min.y, f64::INFINITY);
    }

    fn add_for_sun(&mut self, sun: &Sun, beam: &Beam, leaf: Leaf<'_>) {
        let (body, solid) = (leaf.body, leaf.shaded_inside());
        self.examined += leaf.ends().len() as u64;
        if !body.blocks(sun.shadow_layers, sun.owner) {
            return;
        }
        let counts_rims =
            body.roles_for([false; 2]) == Body::HAS_RIMS && solid.overlaps(beam.in_world);
        // Rims are counted in pairs, so all of them must reach equally far, even those of joined solids.
        let rims_end =
            if counts_rims && !body.is_joined { beam.turned(solid).max.y } else { f64::MAX };
        let local = |ends: [DVec2; 2]| {
            let is_met = beam.meets(Bounds::around(ends), body.height, solid);
            is_met.then(|| {
                shorten(ends.map(|end| end - beam.origin), beam.region, beam.spread, beam.travel)
            })
        };
        let mut add = |edge: PackedEdge, depths: [f64; 2]| {
            let far = if edge.role == RIM {
                rims_end
            } else {
                depths[0].max(depths[1]) + beam.shadow_length(body.height)
            };
            let (near, far) = (depths[0].min(depths[1]) as f32, far.min(ENDLESS.into()) as f32);
            self.list.push(Caster { edge, stored_ends: [edge.a, edge.b], near, far });
        };
        for ends in leaf.ends().filter_map(local) {
            let [a, b] = ends.map(|end| beam.in_axes(end));
            let (left, width) = (b.x - a.x, (beam.spread + 1e-6) * (b.y - a.y).abs());
            let sides = [left >= -width, left <= width];
            pack(
                body,
                sides,
                (sun.shadow_layers, ENDLESS),
                ends.map(|end| end.as_vec2()),
                |edge, _| {
                    if edge.role != RIM || counts_rims {
                        add(edge, [a.y, b.y]);
                    }
                },
            );
        }
        // Where a joined solid is too far off to count, the seam with it closes the outline.
        let closing =
            leaf.seams().filter(|seam| counts_rims && !seam.partner.overlaps(beam.in_world));
        for ends in closing.filter_map(|seam| local(seam.ends)) {
            let ([a, b], size, layers) = (
                ends.map(|end| end.as_vec2()),
                rim_size(body, ENDLESS),
                body.layers & sun.shadow_layers,
            );
            add(
                PackedEdge { a, b, size, layers, owner: body.owner, role: RIM },
                ends.map(|end| beam.in_axes(end).y),
            );
        }
    }
}

/// Cuts off the ends of a very long edge that no ray from `region` to the sun meets, since an `f32`
/// could not place the rest of it well.
fn shorten(ends: [DVec2; 2], region: Bounds, spread: f64, travel: DVec2) -> [DVec2; 2] {
    let (corner, [a, b]) = (region.max.abs().max(region.min.abs()), ends);
    if a.abs().max(b.abs()).max_element() <= 8.0 * corner.max_element() {
        return ends;
    }
    let size = corner.length();
    let along = (b - a).normalize_or_zero();
    // The rays meet the edge's line at no flatter an angle than the one with this sine.
    let sine = (travel.perp_dot(along).abs() - spread) / sqrt64(1.0 + spread * spread);
    if sine <= 1e-6 {
        return ends;
    }
    let furthest = size + (size + a.perp_dot(along).abs()) / sine;
    Bounds::point(DVec2::ZERO).grown(4.0 * furthest).clip(ends).unwrap_or(ends)
}
