//! Plans an object, an entity, or a tile that lies off its grid.

use anyhow::Result;
use glam::DVec2;
use light2d_level::{Layer, Object};

use super::{Planner, Role};
use crate::level::{
    keys::{Keys, known_class},
    placing::texels_to_layer,
    solids::Outline,
};

impl Planner<'_> {
    /// Returns the materials of its picture, if that is drawn.
    pub(super) fn add_object(
        &mut self,
        object: &Object,
        (layer, of_layer, is_visible): (&Layer, &Keys, bool),
    ) -> Result<Option<Vec<usize>>> {
        let parts = self.parts;
        let shown = object.picture.and_then(|it| Some((it.tile.number()? as usize, it)));
        let place = || match shown.filter(|_| object.place.is_empty()) {
            Some((kind, _)) => format!("{}: {}", layer.place(), parts.place_of_kind(kind)),
            None => format!("{}: {}", layer.place(), object.place),
        };
        let is_in_solid_layer = of_layer.switch("solid") == Some(true);
        let inherited = known_class(&layer.class)
            .or(is_in_solid_layer.then_some("occluder"))
            .unwrap_or_default();
        let own = parts.of_object(object, inherited, &place, self.skipped);
        let keys = parts.of_tile(shown.map(|it| it.0), of_layer, &own);
        let is_visible = is_visible && own.switch("visible").unwrap_or(object.is_visible);

        // What its tile's shapes do is in that tile's texels.
        let texels =
            shown.map(|(kind, picture)| texels_to_layer(&picture, &parts.level.kinds[kind]));
        let mut of_tile = Role::default();
        if let Some((kind, _)) = shown {
            of_tile = self.role_of_shapes(kind, &keys, &object.name, &place)?;
        } else if keys.switch("solid") == Some(true) {
            of_tile.whole =
                Some(self.solids.group(keys.of_class("occluder"), &object.name, place)?);
        }

        // A tile that lies off its grid has no shape of its own, and takes that of its picture.
        let loose = shown.filter(|_| object.size == DVec2::ZERO && object.place.is_empty());
        let loose = loose.map(|(kind, it)| Object {
            size: parts.level.kinds[kind].size(),
            to_layer: it.to_layer,
            ..Object::default()
        });
        let (body, class) = (
            loose.as_ref().unwrap_or(object),
            if object.class.is_empty() { inherited } else { &object.class },
        );
        let mut of_body = self.role_of_body(body, (&keys, class), of_tile.whole, &place)?;
        if let Some(texels) = texels {
            of_body.lamps.iter_mut().for_each(|lamp| *lamp = lamp.carried(body, texels.matrix2));
        }
        for (role, to_level) in
            [(of_tile, layer.to_level * texels.unwrap_or_default()), (of_body, layer.to_level)]
        {
            if (!role.lamps.is_empty() || !role.outlines.is_empty()) && !self.scrolls_apart(layer) {
                self.place(&role, to_level, is_visible, &place)?;
            }
        }
        if let Some(sun) = keys.of_class("sun").filter(|_| self.shines(is_visible, &place)) {
            self.lights.add_sun(sun, object, place())?;
        }

        let Some((kind, _)) = shown.filter(|_| is_visible && keys.switch("visible") != Some(false))
        else {
            return Ok(None);
        };
        let frames = &parts.level.kinds[kind].animation;
        self.work.spend(frames.len() as u64)?;
        let kinds = [kind].into_iter().chain(frames.iter().map(|it| it.0 as usize));
        kinds
            .map(|kind| self.art.material(parts.level, kind, keys.art(), place))
            .collect::<Result<_>>()
            .map(Some)
    }

    /// What an object's own shape does, in its layer. `group` is the one that it is a solid of.
    fn role_of_body(
        &mut self,
        body: &Object,
        (keys, class): (&Keys, &str),
        group: Option<usize>,
        place: &dyn Fn() -> String,
    ) -> Result<Role> {
        let mut role = Role::default();
        role.outlines.extend(group.and_then(|it| Some((it, Outline::of(body, None)?))));
        if role.outlines.is_empty()
            && group.is_some()
            && known_class(&body.class) == Some("occluder")
        {
            self.skipped.add("an occluder that has no area casts no shadow", place);
        }
        if let Some(light) = keys.of_class("light") {
            // Only a light's own outline shapes it. That of a guard may be the path that he walks.
            let Object { size, to_layer, rotation, .. } = *body;
            let carrier =
                Object { size, to_layer, rotation, name: body.name.clone(), ..Object::default() };
            let shaped = if known_class(class) == Some("light") { body } else { &carrier };
            role.lamps.push(self.lights.lamp(light, shaped, place())?);
        }
        Ok(role)
    }
}
