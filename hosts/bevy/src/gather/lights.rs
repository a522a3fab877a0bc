//! Keeps the list of lights up to date.

use bevy::{
    camera::visibility::RenderLayers, ecs::change_detection::Tick, math::Mat3A, prelude::*,
};
use light2d_core::internal::changes_with_time;

use super::{
    Loaded, parent_of,
    sources::{List, Place, shown},
};
use crate::{Cookie, Light2d, Mirror};

/// A game may have thousands of lights, so one that has at most moved keeps the rest of its value.
#[derive(Clone, Default)]
pub(crate) struct Lights {
    pub list: List<light2d::Light>,
    /// For each that can be kept, when its component had last changed.
    ticks: Vec<Option<Tick>>,
    /// Whether any flickers or pulses.
    pub wavers: bool,
}

pub(super) type LightQuery<'w, 's> =
    Query<'w, 's, ((Ref<'static, Light2d>, Option<&'static Loaded<light2d::Cookie>>), Place)>;

/// Replaces the value at `index`, or adds one there at the end.
fn put<T>(values: &mut Vec<T>, index: usize, value: T) {
    match values.get_mut(index) {
        Some(old) => *old = value,
        None => values.push(value),
    }
}

impl Lights {
    /// As `List::refill`, where `cookie_of` gives an entity's cookie, or nothing if the light must be left out.
    pub(super) fn refill(
        &mut self,
        layers: &RenderLayers,
        lights: &LightQuery,
        mut cookie_of: impl FnMut(Entity, &Cookie) -> Option<light2d::Cookie>,
    ) {
        let (Self { list: List { values, entities }, ticks, wavers }, mut count) = (self, 0);
        *wavers = false;
        for ((own, loaded), entity, transform) in shown(layers, lights) {
            let is_only_moved = transform.affine().matrix3 == Mat3A::IDENTITY && loaded.is_none();
            let tick = Some(own.last_changed());
            if is_only_moved && ticks.get(count) == Some(&tick) && entities[count] == entity {
                values[count].position = transform.translation().xy().into();
            } else {
                let mut light = own.to_core();
                light.height =
                    own.height.unwrap_or(light2d::Light::new([0.0; 2], own.radius).height);
                light.cookie = loaded.map(|loaded| loaded.0.clone());
                if let Some(cookie) = &own.cookie {
                    let Some(cookie) = cookie_of(entity, cookie) else { continue };
                    light.cookie = Some(cookie);
                }
                parent_of(transform).light(&mut light);
                let is_steady = !changes_with_time(&light);
                *wavers |= !is_steady;
                put(
                    ticks,
                    count,
                    tick.filter(|_| is_only_moved && is_steady && light.cookie.is_none()),
                );
                put(entities, count, entity);
                put(values, count, light);
            }
            count += 1;
        }
        values.truncate(count);
        entities.truncate(count);
        ticks.truncate(count);
    }
}
