//! Whether a ray reaches the sky.
//!
//! A wall hides the sky however far off it is. So a ray that leaves the grid is tested, from its probe on, against
//! a copy of the occluders' tree. That is stored in the order of a walk, and a box says where to go on if it is missed.

use glam::{IVec2, Vec2};

use crate::{
    layout::{
        Bindings,
        bounce::{SKIN, SKY_EDGE, SKY_GROUP, SKY_MURKY, SKY_TWO_SIDED, SkyNode},
        data::texels_in,
    },
    math::TINY,
};

/// Whether a ray meets a box, whose corners are relative to its start.
fn meets_box(corners: [Vec2; 2], per_unit: Vec2) -> bool {
    let [one, other] = corners.map(|corner| corner * per_unit);
    one.min(other).max_element().max(0.0) <= one.max(other).min_element()
}

/// The share of the sky's light that comes to a probe against a unit vector, which lies along neither axis.
pub(super) fn sky_through(frame: &Bindings<'_>, probe: IVec2, way: Vec2) -> f32 {
    let ([mut address, end], mut leave) = (frame.view.bounce.sky_tree.to_array(), None::<f32>);
    while address < end {
        let SkyNode { points, kind, next, .. } = frame.data.get(address);
        let points @ [a, b] = points.map(|point| point - probe.as_vec2());
        address += texels_in::<SkyNode>();
        if kind < SKY_EDGE {
            if !meets_box(points, 1.0 / way) {
                address = next;
            } else if kind != SKY_GROUP {
                return 0.0;
            }
            continue;
        }
        let sides = Vec2::new(way.perp_dot(a), way.perp_dot(b));
        let slack = SKIN + 1e-6 * Vec2::new(a.abs().element_sum(), b.abs().element_sum());
        let distance = a.perp_dot(b) / (sides.y - sides.x + TINY);
        if sides.cmple(slack).any() && sides.cmpge(-slack).any() && distance >= 0.0 {
            if sides.x >= sides.y || kind & SKY_TWO_SIDED != 0 {
                return 0.0;
            }
            if kind & SKY_MURKY != 0 {
                leave = Some(leave.map_or(distance, |it| it.min(distance)));
            }
        }
    }
    let extinction = f32::from_bits(frame.inputs[0].load(probe.as_uvec2())[2]);
    libm::expf(-extinction * leave.unwrap_or(0.0))
}
