//! Goes through a level's layers, and finds what is drawn, what gives light and what casts a shadow.

use std::{collections::HashMap, rc::Rc};

use anyhow::{Context, Result};
use glam::{DAffine2, DMat2, DVec2};
use light2d_core::Grid;
use light2d_level::{Cells, Content, Layer, Object};

use super::{
    art::{Art, Drawing, Palette},
    keys::{Keys, known_class},
    lights::{Lamp, Lights},
    parts::{Parts, Skipped},
    placing::{Locator, rectangle_in_cell, texels_to_cell, texels_to_layer},
    solids::{Outline, Solids},
};
use crate::limits::Budget;

/// What a tile or an object does to light, in its own coordinates. A group is one of the solids'.
#[derive(Default)]
struct Role {
    lamps: Vec<Lamp>,
    outlines: Vec<(usize, Outline)>,
    /// The group that its whole cell or its whole shape belongs to.
    whole: Option<usize>,
}

/// What the layers of cells that have the same keys share.
struct Shared {
    /// Each is made when its kind is first met.
    roles: Vec<Option<Rc<Role>>>,
    palette: Option<usize>,
}

pub(super) struct Planner<'a> {
    parts: &'a Parts<'a>,
    pub skipped: &'a mut Skipped,
    pub art: Art,
    pub lights: Lights,
    pub solids: Solids,
    /// Which kinds a layer of cells may show.
    are_in_cells: Vec<bool>,
    shared: HashMap<String, Shared>,
    /// Counts the work that many layers or objects can multiply.
    work: Budget,
}

impl<'a> Planner<'a> {
    pub fn new(parts: &'a Parts<'a>, skipped: &'a mut Skipped) -> Self {
        let (level, cell) = (parts.level, parts.level.cell.max_element());
        let mut are_in_cells = vec![false; level.kinds.len()];
        for layer in &level.layers {
            let Content::Cells(cells) = &layer.content else { continue };
            cells
                .tiles
                .iter()
                .filter_map(|it| it.number())
                .for_each(|it| are_in_cells[it as usize] = true);
        }
        // A game may lay any tile of an image that is loaded anyway.
        let mut are_loaded = vec![false; level.sets.len()];
        for (number, kind) in level.kinds.iter().enumerate() {
            are_loaded[kind.set] |= are_in_cells[number] && level.sets[kind.set].grid.is_some();
        }
        for (number, kind) in level.kinds.iter().enumerate() {
            are_in_cells[number] |= are_loaded[kind.set] && kind.id.is_some();
        }
        let animated: Vec<_> = level
            .kinds
            .iter()
            .zip(&are_in_cells)
            .filter(|it| *it.1)
            .flat_map(|it| it.0.animation.iter())
            .collect();
        animated.into_iter().for_each(|&(shown, _)| are_in_cells[shown as usize] = true);
        let work = Budget::new(
            "kinds of tile in unlike layers, and shapes and frames of tile objects",
            1 << 22,
        );
        Self {
            parts,
            skipped,
            art: Art::default(),
            lights: Lights::new(cell),
            solids: Solids::new(cell),
            are_in_cells,
            shared: HashMap::new(),
            work,
        }
    }

    /// Takes in the layer at an index.
    pub fn add_layer(&mut self, index: usize, layer: &Layer) -> Result<()> {
        let keys = self.parts.of_layer(layer, self.skipped);
        let is_visible = keys.switch("visible").unwrap_or(layer.is_visible);
        match &layer.content {
            Content::Cells(cells) => {
                let name = serde_json::to_string(&keys.0)?
                    + &format!("{:?}{}{}", cells.grid, cells.cell, cells.to_layer.matrix2);
                let mut shared = match self.shared.remove(&name) {
                    Some(known) => known,
                    None => {
                        self.work.spend(self.are_in_cells.len() as u64)?;
                        Shared { roles: vec![None; self.are_in_cells.len()], palette: None }
                    }
                };
                if keys.switch("visible").unwrap_or(layer.is_visible && !layer.is_guide) {
                    let palette = shared.palette.map_or_else(|| self.palette(&keys), Ok)?;
                    self.art
                        .drawings
                        .push((index, Drawing::Cells(*shared.palette.insert(palette))));
                }
                self.add_cells(cells, (layer, &keys, is_visible), &mut shared.roles)?;
                self.shared.insert(name, shared);
            }
            Content::Objects(objects) => {
                let mut shown = Vec::new();
                for (number, object) in objects.iter().enumerate() {
                    shown.extend(
                        self.add_object(object, (layer, &keys, is_visible))?
                            .map(|materials| (number, materials)),
                    );
                }
                self.art.drawings.push((index, Drawing::Pictures(shown)));
            }
        }
        Ok(())
    }

    /// Makes the palette of a layer that has these keys, and returns its index.
    fn palette(&mut self, layer: &Keys) -> Result<usize> {
        let (parts, mut palette) = (self.parts, Palette::new());
        // The tiles of one image nearly all have the same material.
        let mut plain = None;
        for (number, kind) in
            parts.level.kinds.iter().enumerate().filter(|it| self.are_in_cells[it.0])
        {
            let likeness = parts.is_plain(number).then_some((kind.set, &kind.image, kind.turn));
            let material = match plain.filter(|&(known, _)| Some(known) == likeness) {
                Some((_, material)) => Some(material).flatten(),
                None => {
                    let keys = parts.of_tile(Some(number), layer, &Keys::default());
                    if keys.switch("silhouette") == Some(true) {
                        self.skipped.add(
                            "only objects cast silhouettes, and not the tiles of a layer",
                            || parts.place_of_kind(number),
                        );
                    }
                    let material = || {
                        self.art.material(parts.level, number, keys.art(), || {
                            parts.place_of_kind(number)
                        })
                    };
                    (keys.switch("visible") != Some(false)).then(material).transpose()?
                }
            };
            plain = likeness.map(|it| (it, material)).or(plain);
            palette.resize(number, None);
            palette.push(material);
        }
        self.art.palettes.push(palette);
        Ok(self.art.palettes.len() - 1)
    }

    fn add_cells(
        &mut self,
        cells: &Cells,
        (layer, keys, is_visible): (&Layer, &Keys, bool),
        roles: &mut [Option<Rc<Role>>],
    ) -> Result<()> {
        let (level, locator) =
            (self.parts.level, Locator::new(cells).with_context(|| layer.place())?);
        let (staggered, squares_to_level) =
            (Outline::of_staggered_cell(cells), layer.to_level * Solids::squares_to_layer(cells));
        for (index, &tile) in cells.tiles.iter().enumerate() {
            let Some(number) = tile.number().map(|it| it as usize) else { continue };
            let role = match &mut roles[number] {
                Some(known) => known,
                new => new.insert(self.role_in_cell(number, cells, layer, keys)?.into()),
            };
            if (role.whole.is_none() && role.lamps.is_empty() && role.outlines.is_empty())
                || self.scrolls_apart(layer)
            {
                continue;
            }
            match (role.whole, &staggered) {
                (Some(group), Some(outline)) => self.solids.add_outline(
                    group,
                    outline,
                    layer.to_level
                        * cells.to_layer
                        * DAffine2::from_translation(locator.middle(index)),
                )?,
                (Some(group), None) => {
                    self.solids.add_cell(group, cells, squares_to_level, index)?
                }
                (None, _) => {}
            }
            if !role.lamps.is_empty() || !role.outlines.is_empty() {
                let to_layer = DAffine2::from_translation(locator.corner(index))
                    * texels_to_cell(level, &level.kinds[number], tile, cells.cell);
                self.place(role, layer.to_level * to_layer, is_visible, &|| layer.place())?;
            }
        }
        Ok(())
    }

    fn role_in_cell(
        &mut self,
        number: usize,
        cells: &Cells,
        layer: &Layer,
        of_layer: &Keys,
    ) -> Result<Role> {
        let (parts, kind) = (self.parts, &self.parts.level.kinds[number]);
        let keys = parts.of_tile(Some(number), of_layer, &Keys::default());
        let place = || format!("{}: {}", layer.place(), parts.place_of_kind(number));
        let mut role = self.role_of_shapes(number, &keys, "", &place)?;
        if let Some(light) = keys.of_class("light") {
            role.lamps.push(self.lights.lamp(
                light,
                &Object { size: kind.size(), ..Object::default() },
                place(),
            )?);
        }
        // A shape that fills its cell is far cheaper as a cell of the grid.
        let fits_cell = cells.grid == Grid::Square
            && cells.to_layer.matrix2 == DMat2::IDENTITY
            && cells.cell.x == cells.cell.y
            && rectangle_in_cell(parts.level, kind, cells.cell) == [DVec2::ZERO, cells.cell];
        if let Some(index) =
            role.outlines.iter().position(|it| fits_cell && it.1.fills(kind.size()))
        {
            role.whole = Some(role.outlines.remove(index).0);
        }
        Ok(role)
    }

    /// What the shapes that were drawn over a tile do. A solid tile that has none is solid as a whole.
    fn role_of_shapes(
        &mut self,
        number: usize,
        keys: &Keys,
        name: &str,
        place: &dyn Fn() -> String,
    ) -> Result<Role> {
        let (kind, mut role) = (&self.parts.level.kinds[number], Role::default());
        self.work.spend(kind.shapes.len() as u64)?;
        // Where some shapes are marked as occluders, the others are for the game alone.
        let are_marked = kind.shapes.iter().any(|it| known_class(&it.class) == Some("occluder"));
        for shape in kind.shapes.iter() {
            let place = || format!("{}: {}", place(), shape.place);
            let own = self.parts.of_object(shape, "", &place, self.skipped);
            if let Some(light) =
                own.of_class("light").filter(|_| keys.switch("light") != Some(false))
            {
                role.lamps.push(self.lights.lamp(light, shape, place())?);
            }
            let is_solid = own
                .switch("solid")
                .unwrap_or(!are_marked && keys.switch("collision_shapes") != Some(false));
            if let Some(outline) = Outline::of(shape, Some(kind.size()))
                .filter(|_| is_solid && keys.switch("solid") != Some(false))
            {
                role.outlines.push((
                    self.solids.group(
                        keys.clone().under(&own).of_class("occluder"),
                        name,
                        place,
                    )?,
                    outline,
                ));
            }
        }
        if role.outlines.is_empty() && keys.switch("solid") == Some(true) {
            role.whole = Some(self.solids.group(keys.of_class("occluder"), name, place)?);
        }
        Ok(role)
    }

    /// Returns the materials of its picture, if that is drawn.
    fn add_object(
        &mut self,
        object: &Object,
        (layer, of_layer, is_visible): (&Layer, &Keys, bool),
    ) -> Result<Option<Vec<usize>>> {
        let parts = self.parts;
        let number = object.picture.and_then(|it| it.tile.number()).map(|it| it as usize);
        let place = || {
            let own = if object.place.is_empty() {
                number.map(|it| parts.place_of_kind(it))
            } else {
                Some(object.place.clone())
            };
            format!("{}: {}", layer.place(), own.unwrap_or_default())
        };
        let class = known_class(&layer.class)
            .or((of_layer.switch("solid") == Some(true)).then_some("occluder"))
            .unwrap_or_default();
        let own = parts.of_object(object, class, &place, self.skipped);
        let keys = parts.of_tile(number, of_layer, &own);
        let is_visible = is_visible && own.switch("visible").unwrap_or(object.is_visible);

        let texels = number
            .zip(object.picture)
            .map(|(number, it)| texels_to_layer(&it, &parts.level.kinds[number]));
        let mut role = Role::default();
        if let Some((number, texels)) = number.zip(texels) {
            role = self.role_of_shapes(number, &keys, &object.name, &place)?;
            let is_idle = role.lamps.is_empty() && role.outlines.is_empty();
            if !is_idle && !self.scrolls_apart(layer) {
                self.place(&role, layer.to_level * texels, is_visible, &place)?;
            }
        } else if keys.switch("solid") == Some(true) {
            role.whole = Some(self.solids.group(keys.of_class("occluder"), &object.name, place)?);
        }

        // A tile that lies off its grid has no shape of its own, and takes that of its picture.
        let as_shape = number
            .zip(object.picture)
            .filter(|_| object.size == DVec2::ZERO && object.place.is_empty());
        let as_shape = as_shape.map(|(number, picture)| Object {
            size: parts.level.kinds[number].size(),
            to_layer: picture.to_layer,
            ..Object::default()
        });
        let shape = as_shape.as_ref().unwrap_or(object);
        let mut of_shape = Role::default();
        of_shape.outlines.extend(role.whole.zip(Outline::of(shape, None)));
        if of_shape.outlines.is_empty()
            && role.whole.is_some()
            && known_class(&object.class) == Some("occluder")
        {
            self.skipped.add("an occluder that has no area casts no shadow", place);
        }
        if let Some(light) = keys.of_class("light") {
            // Only a light's own outline shapes it. That of a guard may be the path that he walks.
            let is_light =
                [&*object.class, class].into_iter().find(|it| !it.is_empty()).and_then(known_class)
                    == Some("light");
            let carrier = Object {
                size: shape.size,
                to_layer: shape.to_layer,
                rotation: shape.rotation,
                name: shape.name.clone(),
                ..Object::default()
            };
            let lamp = self.lights.lamp(light, if is_light { shape } else { &carrier }, place())?;
            of_shape.lamps.push(texels.map_or(lamp, |it| lamp.carried(shape, it.matrix2)));
        }
        if let Some(sun) = keys.of_class("sun").filter(|_| self.shines(is_visible, &place)) {
            self.lights.add_sun(sun, object, place())?;
        }
        if (!of_shape.lamps.is_empty() || !of_shape.outlines.is_empty())
            && !self.scrolls_apart(layer)
        {
            self.place(&of_shape, layer.to_level, is_visible, &place)?;
        }

        let Some(number) = number.filter(|_| is_visible && keys.switch("visible") != Some(false))
        else {
            return Ok(None);
        };
        let frames = &parts.level.kinds[number].animation;
        self.work.spend(frames.len() as u64)?;
        let shown = [number].into_iter().chain(frames.iter().map(|it| it.0 as usize));
        shown
            .map(|kind| self.art.material(parts.level, kind, keys.art(), place))
            .collect::<Result<_>>()
            .map(Some)
    }

    /// Puts a role's lamps and outlines into the level. What is hidden still casts its shadow, as a collision layer should.
    fn place(
        &mut self,
        role: &Role,
        to_level: DAffine2,
        is_visible: bool,
        place: &dyn Fn() -> String,
    ) -> Result<()> {
        if !role.lamps.is_empty() && self.shines(is_visible, place) {
            role.lamps
                .iter()
                .try_for_each(|&lamp| self.lights.place(lamp, to_level))
                .with_context(place)?;
        }
        role.outlines
            .iter()
            .try_for_each(|(group, outline)| self.solids.add_outline(*group, outline, to_level))
            .with_context(place)
    }

    fn shines(&mut self, is_visible: bool, place: &dyn Fn() -> String) -> bool {
        if !is_visible {
            self.skipped.add("a light that is hidden is off", place);
        }
        is_visible
    }

    /// Whether a layer has parallax, which is noted.
    #[inline]
    fn scrolls_apart(&mut self, layer: &Layer) -> bool {
        let has_parallax = layer.parallax != DVec2::ONE;
        if has_parallax {
            self.skipped
                .add("a layer with parallax has no lights and casts no shadows", || layer.place());
        }
        has_parallax
    }
}
