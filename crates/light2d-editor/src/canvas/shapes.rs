//! Where items lie, and which is under the pointer.

use eframe::egui::{Pos2, Rect, Vec2 as Points};
use glam::{Affine2, DAffine2, DVec2, UVec2, Vec2};
use light2d::{
    Occluder, Sprite,
    scene::{Images, pieces::Shape},
};

use super::view::Projection;
use crate::{
    model::{
        Content, Item, Kind, Selection,
        numbers::{placement, point},
        traced_sprite,
    },
    stage::Stage,
};

/// How near the pointer must be, in points.
pub(super) const REACH: f32 = 8.0;
pub(super) const UNIT_SQUARE: [DVec2; 4] = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];

/// A scene as it lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Overlay<'a> {
    pub stage: &'a Stage,
    pub content: &'a Content,
    pub view: Projection,
}

impl<'a> Overlay<'a> {
    /// The corners of the scene's own picture, from the top left.
    pub fn frame(self) -> [DVec2; 4] {
        let camera = self.stage.scene().camera;
        UNIT_SQUARE.map(|it| {
            self.stage.in_file(
                camera.pixel_to_world(it.as_vec2() * UVec2::from(camera.size_in_pixels).as_vec2()),
            )
        })
    }

    /// The point that an item is at. A sun is drawn at the edge of the picture, on the side that it shines from.
    pub fn place(self, item: Item) -> DVec2 {
        let value = self.content.get(item);
        if item.kind != Kind::Sun {
            return placement(value).translation;
        }
        let way = DVec2::from_angle(value["direction"].as_f64().unwrap_or(0.0).to_radians());
        let away = 0.42 * self.view.rect.size().min_elem() - 24.0 * (item.index % 4) as f32;
        self.view.to_world(self.view.rect.center()) - way * f64::from(away) * self.view.step()
    }

    /// The lines that an occluder is drawn with. Those of a solid end where they begin.
    pub fn lines(self, occluder: &'a Occluder) -> impl Iterator<Item = Vec<DVec2>> {
        let transform = Affine2::from_cols_array(&occluder.to_world());
        occluder.paths().map(move |path| {
            let closed = path.iter().chain(path.first().filter(|_| occluder.is_solid()));
            closed
                .map(|&point| self.stage.in_file(transform.transform_point2(point.into())))
                .collect()
        })
    }

    /// Points of the world that an item lies within.
    pub fn hull(self, item: Item) -> Vec<DVec2> {
        let (entry, camera) = (self.stage.entry(item), &self.view.camera);
        let value = self.content.get(item);
        let hull: Vec<_> = match self.stage.shape(item) {
            Some(Shape::Sprite(sprite)) => {
                let to_world = Affine2::from_cols_array(&sprite.uv_to_world(camera));
                UNIT_SQUARE
                    .map(|it| self.stage.in_file(to_world.transform_point2(it.as_vec2())))
                    .into()
            }
            Some(Shape::Mesh(_)) => {
                let vertices = value["mesh"]["vertices"].as_array().into_iter().flatten();
                vertices
                    .map(|it| placement(value).transform_point2(point(&it["position"])))
                    .collect()
            }
            Some(Shape::Tiles(layer)) => {
                let (last, cell) =
                    (UVec2::from(layer.size()) - 1, Vec2::from(layer.tile_size).as_dvec2());
                let middles = UNIT_SQUARE.map(|it| {
                    self.stage.in_file(layer.tile_to_world(last * it.as_uvec2(), camera))
                });
                let corners = |middle: DVec2| {
                    UNIT_SQUARE.map(|it| middle + placement(value).matrix2 * ((it - 0.5) * cell))
                };
                middles.into_iter().flat_map(corners).collect()
            }
            None => entry
                .and_then(|it| it.occluder())
                .into_iter()
                .flat_map(|it| self.lines(it))
                .flatten()
                .collect(),
        };
        if hull.is_empty() { vec![self.place(item)] } else { hull }
    }

    /// Takes the unit square to a box round some items. That of a single one is turned as the item is.
    pub fn bounds(self, items: &Selection) -> Option<DAffine2> {
        let placed = || items.iter().filter(|it| it.kind != Kind::Sun);
        let own =
            placed().next().filter(|_| items.len() == 1).map(|&it| placement(self.content.get(it)));
        let axes = own.filter(|it| it.matrix2.determinant() != 0.0).unwrap_or(DAffine2::IDENTITY);
        let to_own = axes.inverse();
        let points =
            placed().flat_map(|&it| self.hull(it)).map(|it| [to_own.transform_point2(it); 2]);
        let [min, max] =
            points.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)])?;
        Some(axes * DAffine2::from_scale_angle_translation(max - min, 0.0, min))
    }

    /// A sprite's width and height, whether it gives them or takes them from its art.
    pub fn size_of(self, sprite: Item) -> DVec2 {
        let diagonal =
            self.bounds(&[sprite].into()).map_or(DVec2::ZERO, |it| it.matrix2 * DVec2::ONE);
        placement(self.content.get(sprite)).matrix2.inverse_or_zero() * diagonal
    }

    /// The item at a place. Dots come first, then occluders, and then sprites from the front. A drag takes a sprite that is
    /// `selected` before those, and by any part of its box.
    pub fn pick(
        self,
        place: Pos2,
        selected: Option<&Selection>,
        images: &mut Images,
    ) -> Option<Item> {
        let free = |kind| {
            self.content
                .of_kind(kind)
                .rev()
                .map(|it| it.0)
                .filter(move |&it| self.content.is_free(it))
        };
        let dots = [Kind::Light, Kind::Sun, Kind::Viewer].into_iter().flat_map(free);
        let dots = dots
            .map(|it| (self.view.to_screen(self.place(it)).distance(place), it))
            .filter(|it| it.0 < REACH + 2.0);
        let nearest = dots.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1);
        let is_held = |&item: &Item| {
            item.kind == Kind::Sprite
                && self.content.is_free(item)
                && self.box_holds(item, place)
                && !self.is_floor(item)
        };
        let mut under = free(Kind::Occluder).chain(free(Kind::Sprite));
        nearest
            .or_else(|| selected?.iter().rev().copied().find(is_held))
            .or_else(|| under.find(|&it| self.covers(it, place, images)))
    }

    fn box_holds(self, item: Item, place: Pos2) -> bool {
        self.bounds(&[item].into()).is_some_and(|it| {
            is_in_square(it.inverse().transform_point2(self.view.to_world(place)))
        })
    }

    /// Whether it is a sprite that covers most of the picture.
    pub fn is_floor(self, item: Item) -> bool {
        let [corner, right, _, below] = self.frame();
        let area = self.bounds(&[item].into()).map_or(0.0, |it| it.matrix2.determinant().abs());
        item.kind == Kind::Sprite && area > 0.5 * (right - corner).perp_dot(below - corner).abs()
    }

    /// The items that lie wholly inside a part of the screen.
    pub fn within(self, rect: Rect) -> impl Iterator<Item = Item> {
        let free = self
            .content
            .items()
            .filter(move |it| self.content.is_free(it.0) && traced_sprite(it.1).is_none());
        free.map(|it| it.0).filter(move |&it| {
            self.hull(it).into_iter().all(|it| rect.contains(self.view.to_screen(it)))
        })
    }

    fn covers(self, item: Item, place: Pos2, images: &mut Images) -> bool {
        let Some(entry) = self.stage.entry(item) else { return false };
        let at = self.view.to_world(place);
        match (entry.art(), entry.occluder()) {
            (Some(art), _) => match &art.shape {
                Shape::Sprite(sprite) => {
                    self.shows(sprite, at, || images.read(art.texture.as_ref()?).ok())
                }
                Shape::Tiles(layer) => layer
                    .world_to_tile(self.view.to_scene(at), &self.view.camera)
                    .is_some_and(|it| layer.get(it) != light2d::Tile::EMPTY),
                Shape::Mesh(_) => self.box_holds(item, place),
            },
            (_, Some(occluder)) => {
                traced_sprite(self.content.get(item)).is_none() && self.is_on(occluder, place)
            }
            _ => false,
        }
    }

    /// Whether a sprite's art is there at a point. A click goes through its clear parts.
    fn shows<'i>(
        self,
        sprite: &Sprite,
        at: DVec2,
        image: impl FnOnce() -> Option<light2d::Image<'i>>,
    ) -> bool {
        let to_region =
            Affine2::from_cols_array(&sprite.region_to_world(&self.view.camera)).inverse();
        let (mut share, material) =
            (to_region.transform_point2(self.view.to_scene(at)).as_dvec2(), &sprite.material);
        if !is_in_square(share) {
            return false;
        }
        let Some(image) = image().filter(|_| material.repeat.is_none()) else { return true };
        let region = material.frame.map(|it| it.stored_region()).or(material.region);
        let [x, y, width, height] = region.unwrap_or([0, 0, image.size[0], image.size[1]]);
        share = share * UVec2::new(width, height).as_dvec2() + UVec2::new(x, y).as_dvec2();
        if material.flip_texture {
            share.y = f64::from(image.size[1]) - share.y;
        }
        let texel = share.y as usize * image.size[0] as usize + share.x as usize;
        image.rgba.get(4 * texel + 3).is_none_or(|&alpha| alpha > 16)
    }

    /// Whether a place is inside an occluder or near its outline.
    fn is_on(self, occluder: &'a Occluder, place: Pos2) -> bool {
        let (mut inside, mut near) = (false, false);
        for line in self.lines(occluder) {
            for pair in line.windows(2) {
                let [a, b] = [pair[0], pair[1]].map(|end| self.view.to_screen(end) - place);
                let share = (-a.dot(b - a) / (b - a).length_sq()).clamp(0.0, 1.0);
                near |= (a + (b - a) * share).length() < REACH * 0.75;
                inside ^=
                    (a.y > 0.0) != (b.y > 0.0) && (Points::dot(a.rot90(), b) < 0.0) == (b.y > 0.0);
            }
        }
        near || (inside && occluder.is_solid())
    }
}

fn is_in_square(point: DVec2) -> bool {
    point.min_element() >= 0.0 && point.max_element() < 1.0
}
