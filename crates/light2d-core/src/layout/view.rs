//! The uniform block.

use glam::{DVec2, IVec2, UVec2, Vec2, Vec3};

use super::{FeatureFlags, lists::TILE_SIDE};
use crate::{
    BakedLight, ColorSpace, Inspect, Look, ToneMap,
    encoding::Conversions,
    math::{transform, widen},
    wide::Wide2,
};

shared_constants! {
    /// A lightmap's texel that is within this many texels of an edge is on neither side. It covers rounding.
    pub(crate) const WALL_MARGIN: f32 = 1.0 / 64.0;

    pub(crate) const NEUTRAL: u32 = 1;
    pub(crate) const REINHARD: u32 = 2;
    pub(crate) const FILMIC: u32 = 3;

    pub(crate) const SHOW_NORMALS: u32 = 1;
    pub(crate) const SHOW_LIGHT: u32 = 2;
    pub(crate) const SHOW_COUNT: u32 = 3;
}

shared_records! {
    /// A frame's [`Look`].
    #[derive(Default)]
    pub(crate) struct PackedLook {
        /// Where the frame's origin is within its square of the pixel grid.
        pub grid_phase: Vec2,
        pub pixel_size: f32,
        pub bands: f32,
        /// Raises a brightness to the working space from one in which bands look even.
        pub gamma: f32,
        pub gain: f32,
        pub tone_map: u32,
        pub inspect: u32,
    }

    /// A fog's colours, and where the part of its memory is that is in view. Its viewers are in the tiles' lists.
    ///
    /// A texel of that memory holds 4 × 4 cells, a row in each word, and starts two cells after its neighbour.
    /// So any 3 × 3 cells are read at once.
    #[derive(Default)]
    pub(crate) struct PackedFog {
        pub remembered: Vec3,
        /// The address of the memory's first texel.
        pub memory: u32,
        pub unseen: [f32; 4],
        /// With `cells_per_unit`, takes a point that is relative to the frame's origin to the cells.
        pub offset: Vec2,
        /// The last column and the last row of texels.
        pub last: UVec2,
        pub cells_per_unit: f32,
        pub padding: [u32; 3],
    }

    /// A frame's [`Bounce`](crate::Bounce), and where its records are. Lengths are in cells.
    #[derive(Default)]
    pub(crate) struct PackedBounce {
        /// With `cells_per_unit`, takes a ground point to its place on the grid of probes.
        pub offset: Vec2,
        pub cells_per_unit: f32,
        pub intensity: f32,
        /// The least and the greatest place at which the last bounce can be read.
        pub received: [Vec2; 2],
        /// How many columns and rows of probes there are.
        pub size: IVec2,
        /// The address of the first `SideBlock`.
        pub blocks: u32,
        pub layers: u32,
        /// The middle of the view's bounds on the grid, and half of their size.
        pub view_bounds: [Vec2; 2],
        pub sky: Vec3,
        pub inverse_margin: f32,
        pub floor: Vec3,
        pub inverse_reach: f32,
        /// The addresses of the first `SkyNode`, and after the last. Both are 0 under a black sky.
        pub sky_tree: UVec2,
        /// The address of the first `Wall`, and how many there are.
        pub walls: UVec2,
        /// The row of the sources' texture at which the patches start. It is 0 if the ground gives no light.
        pub patch_row: i32,
        pub top_level: i32,
        /// 1 if light dies in some solid, and 1 if some sprite radiates.
        pub is_murky: u32,
        pub has_radiators: u32,
    }

    /// A frame's [`BakedLight`], and where its texels are.
    #[derive(Default)]
    pub(crate) struct PackedBaked {
        /// With `pixels_per_unit`, takes a point that is relative to the frame's origin to its pixels, from the middle of
        /// the first.
        pub offset: Vec2,
        pub pixels_per_unit: Vec2,
        /// The last column and the last row.
        pub last: UVec2,
        pub address: u32,
        pub layers: u32,
        pub intensity: f32,
        /// 1 if it has directions.
        pub is_directional: u32,
        pub padding: [u32; 2],
    }

    /// The uniform block. Ground points are in the world's axes and units, relative to the camera's
    /// centre. Those of the lights, the cells and the lightmap have their y stretched.
    #[derive(Default)]
    pub(crate) struct View {
        /// The columns of the matrix from a pixel's offset from the middle of the view to the ground.
        pub to_ground: [Vec2; 2],
        /// The columns of the matrix that, with `cell_offset`, takes a ground point to its cell.
        pub to_cell: [Vec2; 2],
        pub cell_offset: Vec2,
        pub last_cell: UVec2,
        /// Half of the viewport, in pixels.
        pub half_size: Vec2,
        /// The sign of world y that is up on an unturned screen.
        pub up: f32,
        /// How far an upright face stands before its foot line.
        pub standoff: f32,
        pub ambient: Vec3,
        pub output_conversions: Conversions,
        /// The row that the tiles' lists start at. The lights' colours count from there.
        pub list_row: u32,
        pub tile_columns: u32,
        /// The address of the first sun.
        pub suns: u32,
        pub sun_count: u32,
        /// The camera's centre in the world.
        pub center: Vec2,
        /// These two tell a host's shader whether it can read the frame.
        pub revision: u32,
        pub features: FeatureFlags,
        pub look: PackedLook,
        /// The least and the greatest cell that stand for no ground outside them.
        pub closed_cells: [Vec2; 2],
        /// Where the lightmap starts on the grid, and its size, in its own texels.
        pub lightmap_corner: Vec2,
        pub lightmap_size: Vec2,
        pub texels_per_cell: f32,
        pub pixels_per_cell: f32,
        pub tile_count: u32,
        /// The address that quads count their UVs, attributes and materials from.
        pub materials: u32,
        /// The address that steps count their parameters from.
        pub parameters: u32,
        /// The sign of clip space's y at the top of the picture.
        pub clip_top: f32,
        /// With shadows and a lightmap, the address of the edges between its texels: see `frame/walls.rs`.
        pub walls: u32,
        /// Multiplies the y of a point in the world, to give that on the ground.
        pub stretch: f32,
        pub fog: PackedFog,
        pub bounce: PackedBounce,
        pub baked: PackedBaked,
    }
}

impl PackedLook {
    pub fn new(look: &Look, space: ColorSpace, origin: [f32; 2]) -> Self {
        let pixel_size = if look.snaps() { look.pixel_size } else { 0.0 };
        let phase = |place| if look.snaps() { libm::fmod(place, pixel_size.into()) } else { 0.0 };
        Self {
            grid_phase: widen(origin).map(phase).as_vec2(),
            pixel_size,
            bands: look.bands as f32,
            gamma: if space == ColorSpace::Linear { 2.0 } else { 1.0 },
            gain: libm::exp2f(look.exposure),
            tone_map: look.tone_map.map_or(0, |map| match map {
                ToneMap::Neutral => NEUTRAL,
                ToneMap::Reinhard => REINHARD,
                ToneMap::Filmic => FILMIC,
            }),
            inspect: look.inspect.map_or(0, |view| match view {
                Inspect::Normals => SHOW_NORMALS,
                Inspect::Light => SHOW_LIGHT,
                Inspect::LightCount => SHOW_COUNT,
            }),
        }
    }
}

impl PackedBaked {
    pub fn new(baked: &BakedLight, origin: DVec2, address: u32) -> Self {
        let pixels = UVec2::from(baked.pixels.size);
        let pixels_per_unit = pixels.as_dvec2() / widen(baked.size);
        Self {
            offset: ((origin - widen(baked.position)) * pixels_per_unit - 0.5).as_vec2(),
            pixels_per_unit: pixels_per_unit.as_vec2(),
            last: pixels - 1,
            address,
            layers: baked.layers,
            intensity: baked.intensity,
            is_directional: baked.is_directional.into(),
            padding: [0; 2],
        }
    }
}

impl View {
    /// The ground points under the middles of some pixels.
    #[inline]
    pub fn ground_at(&self, middles: Wide2) -> Wide2 {
        (middles - Wide2::splat(self.half_size)).transformed(self.to_ground)
    }

    /// Where a ground point is on the grid, in cells.
    pub fn in_cells(&self, ground: Vec2) -> Vec2 {
        transform(self.to_cell, ground) + self.cell_offset
    }

    /// The cell that holds a ground point, or else the nearest one.
    #[inline]
    pub fn cell_at(&self, ground: Vec2) -> UVec2 {
        self.cells_at(Wide2::splat(ground)).lane(0).as_uvec2()
    }

    /// The same for each lane, as floats.
    #[inline]
    pub fn cells_at(&self, ground: Wide2) -> Wide2 {
        let places = ground.transformed(self.to_cell) + Wide2::splat(self.cell_offset);
        places.clamp(Vec2::ZERO, self.last_cell.as_vec2()).floor()
    }

    /// The number of the tile that holds a cell.
    pub fn tile_of(&self, cell: UVec2) -> u32 {
        cell.y / TILE_SIDE * self.tile_columns + cell.x / TILE_SIDE
    }

    /// Where a ground point is in the lightmap, counted from the middle of its first texel.
    pub fn lightmap_place(&self, ground: Vec2) -> Vec2 {
        self.in_cells(ground) * self.texels_per_cell - self.lightmap_corner - 0.5
    }

    /// The way back from [`in_cells`](Self::in_cells).
    pub fn ground_of(&self, place: Vec2) -> Vec2 {
        transform(self.to_ground, (place - self.cell_offset) * self.pixels_per_cell)
    }
}
