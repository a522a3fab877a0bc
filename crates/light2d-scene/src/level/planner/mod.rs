//! Goes through a level's layers, and finds what is drawn, what gives light and what casts a shadow.

mod cells;
mod objects;

use std::{collections::HashMap, rc::Rc};

use anyhow::{Context, Result};
use glam::{DAffine2, DVec2};
use light2d_level::{Content, Layer};

use super::{
    art::{Art, Drawing},
    keys::{Keys, known_class},
    lights::{Lamp, Lights},
    parts::{Parts, Skipped},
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
