//! The kinds of tile that layers are made of.

use alloc::{sync::Arc, vec::Vec};

use glam::{DAffine2, DVec2, UVec2, Vec2Swizzles};

use super::Tile;
use crate::{
    Error, Image, Item, Material, Problem, Sprite, Texture,
    error::{check, check_limit},
    limits::{MAX_MAGNITUDE, MAX_SIDE, MAX_TILE_KINDS},
    math::{Bounds, affine, widen},
    texture::check_region,
};

/// The kinds of tile that a [`TileLayer`](crate::TileLayer) is made of, numbered from 0.
///
/// Each is a [`Sprite`], placed as if the world's origin were the middle of its cell's bottom edge. So a tile
/// can be all that a sprite can, and may be larger than its cell, as a tree or a wall is. An
/// [upright](crate::Upright) one's foot always counts from its own anchor. Clones share their memory.
///
/// ```
/// # use light2d_core::{Image, TileSet, Upright, cpu};
/// # let atlas = cpu::Renderer::new().create_texture(&Image::color([64, 32], &[255; 64 * 32 * 4]))?;
/// let mut set = TileSet::from_atlas(atlas, [16, 16])?;
/// set.edit(3, |wall| wall.material.upright = Some(Upright::at_anchor()))?;
/// set.animate(4, [(4, 0.2), (5, 0.2), (6, 0.4)])?;
/// assert_eq!(set.len(), 8);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileSet {
    kinds: Arc<Vec<Kind>>,
    /// Holds each kind's picture, however it is flipped: in a world whose y is up, and in one whose y is down.
    bounds: [Bounds; 2],
    /// Whether any kind radiates, or has done.
    radiates: bool,
}

#[derive(Clone, Debug)]
struct Kind {
    sprite: Sprite,
    /// The kinds that it shows in turn, each with the time at which it ends.
    animation: Vec<(u32, f64)>,
    /// Whether its texels are known to be opaque.
    is_opaque: bool,
}

impl TileSet {
    /// A kind for each sprite.
    ///
    /// # Errors
    ///
    /// If a sprite is invalid, or there are more than [`MAX_TILE_KINDS`].
    pub fn new(sprites: impl IntoIterator<Item = Sprite>) -> Result<Self, Error> {
        let mut set = Self { kinds: Arc::default(), bounds: [Bounds::EMPTY; 2], radiates: false };
        sprites.into_iter().try_for_each(|sprite| set.push(sprite).map(drop))?;
        Ok(set)
    }

    /// Cuts a [`Material`] or a [`Texture`] into tiles of `tile_size` texels, in reading
    /// order. Each is one world unit for each texel, and stands on its cell's bottom edge.
    ///
    /// # Errors
    ///
    /// If not even one tile fits, or as for [`new`](Self::new).
    pub fn from_atlas(
        atlas: impl Into<Material>,
        tile_size: impl Into<[u32; 2]>,
    ) -> Result<Self, Error> {
        Self::from_spaced_atlas(atlas, tile_size, 0, 0)
    }

    /// As [`from_atlas`](Self::from_atlas), for tiles that have a `margin` of texels around them all, and
    /// `spacing` between them. If the material has a region, only that is cut.
    ///
    /// # Errors
    ///
    /// As for `from_atlas`.
    pub fn from_spaced_atlas(
        atlas: impl Into<Material>,
        tile_size: impl Into<[u32; 2]>,
        margin: u32,
        spacing: u32,
    ) -> Result<Self, Error> {
        let (material, tile) = (atlas.into(), UVec2::from(tile_size.into()));
        let whole = material.map_size().unwrap_or([1, 1]);
        let region @ [x, y, width, height] = material.region.unwrap_or([0, 0, whole[0], whole[1]]);
        check("tile_size", &tile.as_vec2().to_array(), 1.0..=MAX_SIDE as f32)
            .and(check("spacing", &[spacing as f32], 0.0..=MAX_SIDE as f32))
            .and(check_region(region, whole))
            .and(check_region([margin, margin, tile.x, tile.y], [width, height]))
            .map_err(|problem| problem.of(Item::Tile(0)))?;
        let counts = (UVec2::new(width, height) - margin + spacing) / (tile + spacing);
        check_limit(
            "kinds of tile in a set",
            counts.element_product().into(),
            MAX_TILE_KINDS.into(),
        )?;
        Self::new((0..counts.element_product()).map(|number| {
            let start = UVec2::new(x, y)
                + margin
                + UVec2::new(number % counts.x, number / counts.x) * (tile + spacing);
            let material = Material {
                frame: None,
                ..material.with_region([start.x, start.y, tile.x, tile.y])
            };
            Sprite::new(material, [0.0; 2]).with_anchor([0.5, 1.0])
        }))
    }

    /// How many kinds it has.
    pub fn len(&self) -> u32 {
        self.kinds.len() as u32
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    /// The sprite of a kind.
    pub fn get(&self, number: u32) -> Option<&Sprite> {
        self.kinds.get(number as usize).map(|kind| &kind.sprite)
    }

    /// Adds a kind, and returns its number.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). A failed edit, of this kind or any other, changes nothing.
    pub fn push(&mut self, sprite: Sprite) -> Result<u32, Error> {
        let number = self.len();
        check_limit("kinds of tile in a set", u64::from(number) + 1, MAX_TILE_KINDS.into())?;
        let sprite = self.admit(number, sprite)?;
        Arc::make_mut(&mut self.kinds).push(Kind {
            sprite,
            animation: Vec::new(),
            is_opaque: false,
        });
        Ok(number)
    }

    /// Changes the sprite of a kind.
    ///
    /// # Errors
    ///
    /// If there is no such kind, or the sprite is left invalid.
    pub fn edit(&mut self, number: u32, change: impl FnOnce(&mut Sprite)) -> Result<(), Error> {
        self.check(Tile::new(number)).map_err(|problem| problem.of(Item::Tile(number as usize)))?;
        let mut sprite = self.kinds[number as usize].sprite;
        change(&mut sprite);
        let sprite = self.admit(number, sprite)?;
        let kind = &mut Arc::make_mut(&mut self.kinds)[number as usize];
        let texels = |it: &Material| (it.texture, it.atlas_frame(), it.repeat.is_some());
        kind.is_opaque &= texels(&kind.sprite.material) == texels(&sprite.material);
        kind.sprite = sprite;
        Ok(())
    }

    /// Looks at a kind's texels in the image that its texture was made from, and returns whether all are opaque.
    /// If so, a frame neither lights nor draws an earlier tile that lies exactly under one of this kind.
    ///
    /// Call it again after changing those texels, or giving the kind others.
    ///
    /// # Errors
    ///
    /// If there is no such kind, the image is malformed, or the kind's texels are not within it.
    pub fn mark_if_opaque(&mut self, number: u32, image: &Image<'_>) -> Result<bool, Error> {
        let blame = |problem: Problem| problem.of(Item::Tile(number as usize));
        self.check(Tile::new(number)).map_err(blame)?;
        let (size, material) =
            (image.checked_size(MAX_SIDE)?, &self.kinds[number as usize].sprite.material);
        let [across, down] = material.texture.map_or(size, Texture::size);
        let region @ [left, top, width, height] =
            material.atlas_frame().map_or([0, 0, across, down], |it| it.stored_region());
        check_region(region, size).map_err(blame)?;
        let mut rows = (top..top + height).map(|y| (y * size[0] + left) as usize);
        let is_opaque = rows
            .all(|start| (start..start + width as usize).all(|it| image.pixel(it)[3] == u8::MAX));
        Arc::make_mut(&mut self.kinds)[number as usize].is_opaque = is_opaque;
        Ok(is_opaque)
    }

    /// Makes a kind show the sprites of others in turn, each for so many seconds of a layer's
    /// [`time`](crate::TileLayer::time), and then start again. With no frames it stands still.
    ///
    /// # Errors
    ///
    /// If a number names no kind, or a time is not above 0.
    pub fn animate(
        &mut self,
        number: u32,
        frames: impl IntoIterator<Item = (u32, f32)>,
    ) -> Result<(), Error> {
        let blame = |problem: Problem| problem.of(Item::Tile(number as usize));
        self.check(Tile::new(number)).map_err(blame)?;
        let (mut animation, mut end) = (Vec::new(), 0.0);
        for (shown, seconds) in frames {
            check_limit(
                "frames in a tile's animation",
                animation.len() as u64 + 1,
                MAX_TILE_KINDS.into(),
            )?;
            self.check(Tile::new(shown))
                .and(check("seconds", &[seconds], 1e-6..=MAX_MAGNITUDE))
                .map_err(blame)?;
            end += f64::from(seconds);
            animation.push((shown, end));
        }
        Arc::make_mut(&mut self.kinds)[number as usize].animation = animation;
        Ok(())
    }

    /// The sprite that a kind shows at a time, and whether its texels are known to be opaque.
    pub(crate) fn shown(&self, number: u32, time: f64) -> (&Sprite, bool) {
        let animation = &self.kinds[number as usize].animation;
        let shown = animation.last().map_or(number, |&(last, period)| {
            let phase = time - libm::floor(time / period) * period;
            animation
                .get(animation.partition_point(|&(_, end)| end <= phase))
                .map_or(last, |frame| frame.0)
        });
        let Kind { sprite, is_opaque, .. } = &self.kinds[shown as usize];
        (sprite, *is_opaque || sprite.material.texture.is_none())
    }

    pub(crate) fn bounds(&self, y_down: bool) -> Bounds {
        self.bounds[usize::from(y_down)]
    }

    pub(crate) fn radiates(&self) -> bool {
        self.radiates
    }

    /// The transform from the picture of a kind's sprite to around its position, as a tile flips it.
    pub(crate) fn outline(sprite: &Sprite, tile: Tile, y_down: bool) -> DAffine2 {
        let size = if tile.transpose() { sprite.full_size().yx() } else { sprite.full_size() };
        let own = Tile::new(0).with_flip_x(sprite.flip_x).with_flip_y(sprite.flip_y);
        let rectangle = Sprite { flip_x: false, flip_y: false, ..*sprite };
        rectangle.outline(size, 0.0, y_down) * tile.flips() * own.flips()
    }

    pub(super) fn check(&self, tile: Tile) -> Result<(), Problem> {
        let missing = tile.number().filter(|&number| number >= self.len());
        missing.map_or(Ok(()), |number| Err(Problem::NoSuchTile { number, kinds: self.len() }))
    }

    /// Checks a sprite, and makes room for it in the bounds.
    fn admit(&mut self, number: u32, mut sprite: Sprite) -> Result<Sprite, Error> {
        // Which colour space is right is known only to a frame.
        let space = sprite.material.maps().into_iter().flatten().find_map(|map| map.color_space());
        let checked = sprite.check().and(sprite.material.check(space.unwrap_or_default()));
        checked.map_err(|problem| problem.of(Item::Tile(number as usize)))?;
        sprite.material.upright = sprite.material.upright.map(|it| it.with_relative(true));
        self.radiates |= sprite.material.radiate != 0.0;
        let placed = affine(sprite.transform) * DAffine2::from_translation(widen(sprite.position));
        for (y_down, bounds) in [false, true].into_iter().zip(&mut self.bounds) {
            for transpose in [false, true] {
                let to_cell =
                    placed * Self::outline(&sprite, Tile::new(0).with_transpose(transpose), y_down);
                let corners = Bounds { min: DVec2::ZERO, max: DVec2::ONE }.corners();
                *bounds =
                    bounds.union(Bounds::around(corners.map(|it| to_cell.transform_point2(it))));
            }
        }
        Ok(sprite)
    }
}

/// What a kind of tile was given to [`animate`](TileSet::animate) it, for adapters.
pub fn animation_of(set: &TileSet, number: u32) -> Vec<(u32, f32)> {
    let (steps, mut start) = (set.kinds.get(number as usize).map(|it| &it.animation), 0.0);
    let step =
        |&(shown, end): &(u32, f64)| (shown, (end - core::mem::replace(&mut start, end)) as f32);
    steps.into_iter().flatten().map(step).collect()
}
