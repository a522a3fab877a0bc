//! The pass that works out what the ground and the walls give off at the first bounce.

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{
    floats,
    patches::{Patch, patch_at},
};
use crate::{
    Surface,
    layout::{
        Bindings, FeatureFlags, Texel,
        bounce::{BRIGHTEST_SOURCE, SKIN},
    },
    passes::{Pass, Primitives},
    scene::Packet,
    shading::{Receiver, total::total_light},
    shadow::sides::{links, sides_near},
};

/// It reads what is near each probe, and what sprites radiate.
pub(crate) static PASS: Pass = Pass {
    name: "sources",
    wgsl: concat!(include_str!("patches.wgsl"), include_str!("sources.wgsl")),
    glsl: include_str!("../../shader/generated/sources.frag"),
    features: FeatureFlags::OF_SOURCES
        .union(FeatureFlags::BRIGHTEST)
        .union(FeatureFlags::DARKEST)
        .bits(),
    is_float: true,
    primitives: Primitives::Cover(fragment_main),
};

/// How far it is from a patch's middle to a wall that rises from it, each way, in 31sts of its length.
///
/// ```text
///      lit room  |  dark room
///     -----+---o-+-+-----o---+---      A ray that lands past the wall takes the next patch's light instead.
/// ```
fn room_around(frame: &Bindings<'_>, patch: &Patch) -> f32 {
    let probe = (patch.place + 0.5).as_ivec2();
    let sides = sides_near(frame, probe, frame.inputs[0].load(probe.as_uvec2())[0]);
    let room = sides.fold(Vec2::ONE, |room, (_, side)| {
        let [a, b] = side.ends.map(|end| end - patch.place);
        let [from, to] = [a, b].map(|end| patch.normal.dot(end));
        if (from > 2.0 * SKIN) == (to > 2.0 * SKIN) {
            return room;
        }
        let aside = patch.normal.perp().dot(a.lerp(b, (from / (from - to)).clamp(0.0, 1.0)));
        let distances = Vec2::new(-aside, aside);
        let nearer = room.min((distances - SKIN) / patch.length);
        // One that rises from the very end parts nothing.
        let parts = (distances + SKIN).min(patch.to_ends - SKIN - distances).cmpgt(Vec2::ZERO);
        Vec2::select(parts, nearer, room)
    });
    (room.saturate() * 31.0).floor().dot(Vec2::new(32.0, 1.0))
}

/// The share of the tent around a probe that is on its side of the walls. Dividing by it keeps lava that runs up to
/// a wall as bright there as elsewhere.
fn open_share(frame: &Bindings<'_>, probe: IVec2) -> f32 {
    let mask = frame.inputs[0].load(probe.as_uvec2())[0];
    if mask == 0 {
        return 1.0;
    }
    let share = |index: u32| {
        let offset = (UVec2::new(index % 3, index / 3).as_vec2() + 0.5) / 3.0;
        let offsets = Vec4::from((offset, -offset));
        let open = links(frame, (probe, mask), probe.as_vec2(), [offsets.xzxz(), offsets.yyww()]);
        open.element_sum() * (1.0 - offset).element_product() / 9.0
    };
    (0..9).map(share).sum::<f32>().max(0.25)
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, _parameters: u32) -> Texel {
    let (bounce, texel) = (&frame.view.bounce, texel.as_ivec2());
    let (patch, is_wall) = (patch_at(frame, texel), texel.y >= bounce.patch_row);
    let (mut light, mut room) = (patch.emission, 0.0);
    if patch.albedo != Vec3::ZERO {
        let position = (patch.place - bounce.offset) / bounce.cells_per_unit;
        let surface = Surface {
            layers: bounce.layers,
            normal: is_wall.then(|| patch.normal.extend(0.0).into()),
            ..Surface::new(position + patch.normal * frame.view.standoff)
        };
        let direct = total_light(frame, &Packet::of(&surface), Receiver::Matte).diffuse.lane(0);
        light += patch.albedo * direct.max(Vec3::ZERO);
    }
    if patch.window != 0.0 && is_wall {
        room = room_around(frame, &patch);
    } else if patch.window != 0.0 && bounce.has_radiators != 0 {
        let radiated = frame.inputs[1].floats_at(texel).xyz();
        if radiated != Vec3::ZERO {
            light += radiated * (patch.window / open_share(frame, texel));
        }
    }
    floats(light.extend(room).min(Vec4::splat(BRIGHTEST_SOURCE)))
}
