//! Outlines lights and occluders.

use bevy::{math::Affine2, prelude::*};

use crate::{Light2dSystems, Mirror, gather::Stages};

const OCCLUDER_COLOR: Color = Color::srgb(0.2, 0.9, 1.0);
const VIEWER_COLOR: Color = Color::srgb(0.4, 1.0, 0.4);

/// The gizmos that outline lights, viewers and occluders as the lighting has them.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_light2d::prelude::*;
/// fn toggle(mut store: ResMut<GizmoConfigStore>) {
///     store.config_mut::<LightingGizmos>().1.draw_all ^= true;
/// }
/// ```
#[derive(GizmoConfigGroup, Clone, Debug, Default, Reflect)]
#[reflect(Default, Clone, Debug)]
pub struct LightingGizmos {
    /// Whether to draw them. Default: no.
    pub draw_all: bool,
}

pub(crate) fn plugin(app: &mut App) {
    if app.is_plugin_added::<bevy::gizmos::GizmoPlugin>() {
        let is_on = |store: Res<GizmoConfigStore>| store.config::<LightingGizmos>().1.draw_all;
        app.init_gizmo_group::<LightingGizmos>()
            .add_systems(PostUpdate, draw.run_if(is_on).after(Light2dSystems));
    }
}

fn draw(mut gizmos: Gizmos<LightingGizmos>, stages: Res<Stages>) {
    for stage in stages.values() {
        for light in &stage.sources.lights.list.values {
            let to_world = Affine2::from_angle_translation(light.rotation, light.position.into());
            let color = Color::from_core(&light.color).with_alpha(1.0);
            draw_reach(&mut gizmos, to_world, light.radius, light.cone, color);
            gizmos.circle_2d(
                to_world.translation,
                light.source_radius.max(light.radius / 64.0),
                color,
            );
            let points = match &light.shape {
                light2d::Shape::Line(length) => vec![[-length / 2.0, 0.0], [length / 2.0, 0.0]],
                light2d::Shape::Polygon(points) => points.to_vec(),
                _ => Vec::new(),
            };
            draw_path(&mut gizmos, to_world, &points, true, color);
        }
        for viewer in &stage.sources.viewers.values {
            let to_world = Affine2::from_translation(viewer.position.into());
            draw_reach(&mut gizmos, to_world, viewer.range, viewer.cone, VIEWER_COLOR);
        }
        let set = stage.occluders.fixed();
        let fixed = set.ids().filter_map(|id| set.get(id).ok());
        for occluder in fixed.chain(stage.occluders.moving().iter().cloned()) {
            let to_world = Affine2::from_cols_array(&occluder.to_world());
            occluder.paths().for_each(|path| {
                draw_path(&mut gizmos, to_world, path, occluder.is_solid(), OCCLUDER_COLOR)
            });
        }
    }
}

/// A circle, or the part of one that a cone covers.
fn draw_reach(
    gizmos: &mut Gizmos<LightingGizmos>,
    to_world: Affine2,
    radius: f32,
    cone: Option<light2d::Cone>,
    color: Color,
) {
    const SIDES: u8 = 48;
    let (middle, opening) =
        cone.map_or((0.0, std::f32::consts::TAU), |cone| (cone.direction, cone.outer));
    let rim = (0..=SIDES).map(|index| {
        radius * Vec2::from_angle(middle + opening * (f32::from(index) / f32::from(SIDES) - 0.5))
    });
    let points: Vec<_> = rim.chain(cone.map(|_| Vec2::ZERO)).map(Into::into).collect();
    draw_path(gizmos, to_world, &points, true, color);
}

fn draw_path(
    gizmos: &mut Gizmos<LightingGizmos>,
    to_world: Affine2,
    points: &[[f32; 2]],
    is_closed: bool,
    color: Color,
) {
    let closed = points.iter().chain(points.first().filter(|_| is_closed));
    gizmos.linestrip_2d(closed.map(|&point| to_world.transform_point2(point.into())), color);
}
