//! The level: an island of 512 × 512 isometric tiles, with woods and ruins.

use glam::{Affine2, IVec2, Vec2};
use kit::{
    Textures,
    isometric::{self, BLOCK, CELL, Ground, VARIANTS, WALL_HEIGHT},
    paint::{Relief, hash, noise},
};
use light2d::{
    Color, Cutout, Error, Grid, Occluder, OccluderId, OccluderSet, Sprite, Tile, TileLayer,
    TileSet, Upright,
};

pub const SIDE: u32 = 512;
/// Takes a place in columns and rows to the world, whose y is down.
pub const TO_WORLD: Affine2 =
    Affine2::from_cols(Vec2::new(16.0, 8.0), Vec2::new(-16.0, 8.0), Vec2::ZERO);
/// The side of a plot, which may have a ruin or a shrine.
const PLOT: i32 = 16;
/// The number of an altar's block among the standing tiles. Those of walls come before it.
const ALTAR: u32 = VARIANTS;
/// The number of the first kind of tree.
pub const TREES: u32 = ALTAR + 1;

pub struct Land {
    pub ground: TileLayer,
    pub rubble: TileLayer,
    /// The walls, the altars and the trees.
    pub standing: TileLayer,
    pub occluders: OccluderSet,
    /// That of each kind of tree.
    pub trees: Vec<Cutout>,
    /// Points on the faces of walls.
    pub torches: Vec<Vec2>,
    /// The middle of each shrine, in columns and rows.
    pub shrines: Vec<Vec2>,
    walls: OccluderId,
}

/// Above 0 on dry land.
fn altitude(cell: IVec2) -> f32 {
    let at = cell.as_vec2();
    0.7 * noise(at / 23.0, 1) + 0.3 * noise(at / 7.0, 2)
        - 0.33
        - (at / (SIDE / 2) as f32 - 1.0).length().powi(6)
}

/// If a cell is within a ruin, how many cells it is from the outer walls, and its place in the plot.
fn in_ruin(cell: IVec2) -> Option<(i32, IVec2)> {
    let (plot, local) = (cell / PLOT, cell % PLOT);
    let chance = |salt| hash(plot.as_vec2(), salt);
    let end = IVec2::new(8 + (4.0 * chance(3)) as i32, 8 + (4.0 * chance(4)) as i32);
    let inset = (local - 2).min(end - local).min_element();
    (inset >= 0 && altitude(plot * PLOT + 6) > 0.12 && chance(5) < 0.6).then_some((inset, local))
}

/// If a cell's plot has a shrine, the way to that cell from its middle.
fn from_shrine(cell: IVec2) -> Option<IVec2> {
    let middle = cell / PLOT * PLOT + 6;
    (in_ruin(middle).is_none() && altitude(middle) > 0.16).then_some(cell - middle)
}

fn is_wall(cell: IVec2) -> bool {
    // The walls at the front have gaps, and some of them have fallen.
    let stands = |local: IVec2| {
        local.min_element() == 2
            || (local.x != 5 && local.y != 6 && noise(cell.as_vec2() / 2.0, 6) > 0.35)
    };
    in_ruin(cell)
        .is_some_and(|(inset, local)| (inset == 0 && stands(local)) || local == IVec2::splat(6))
}

fn ground_of(cell: IVec2) -> Option<Ground> {
    match altitude(cell) {
        _ if in_ruin(cell).is_some() => Some(Ground::Paving),
        0.05.. => Some(Ground::Grass),
        0.0.. => Some(Ground::Sand),
        -0.04.. => Some(Ground::Shallows),
        _ => None,
    }
}

impl Land {
    pub fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let layer = |set: &TileSet| {
            TileLayer::new(set, [SIDE; 2], CELL.map(|it| it as f32))
                .map(|it| it.with_grid(Grid::Isometric))
        };
        let variant = |cell: IVec2| (hash(cell.as_vec2(), 7) * VARIANTS as f32) as u32;
        let at = |column: u32, row: u32| IVec2::new(column as i32, row as i32);

        let mut set =
            TileSet::from_atlas(isometric::ground().material(textures)?.with_wrap(0.3), CELL)?;
        let shallows = Ground::Shallows as u32 * VARIANTS;
        set.animate(shallows, (shallows..shallows + VARIANTS).map(|frame| (frame, 0.3)))?;
        let mut ground = layer(&set)?;
        ground.fill(|column, row| match ground_of(at(column, row)) {
            None => Tile::EMPTY,
            Some(Ground::Shallows) => Tile::new(shallows),
            Some(kind) => Tile::new(kind as u32 * VARIANTS + variant(at(column, row)))
                .with_flip_x(column % 3 == 0),
        })?;

        // The foot of a block runs up the screen to each side of its front corner.
        let faces = Upright::at_anchor().with_slopes([0.5, -0.5]).with_top(WALL_HEIGHT);
        let mut set = TileSet::from_atlas(
            isometric::blocks().material(textures)?.with_upright(faces).with_wrap(0.3),
            BLOCK,
        )?;
        let block = *set.get(0).expect("the atlas has blocks");
        set.push(block.with_color(Color::hex(0x8880a8)))?;
        let (atlas, frames) =
            Relief::pack(&[1, 20, 300].map(|seed| isometric::tree(seed).outlined()));
        let leaves = atlas.material(textures)?.with_upright(Upright::at_anchor()).with_wrap(1.2);
        for &frame in &frames {
            set.push(Sprite::new(leaves.with_frame(frame), [0.0, -8.0]).with_anchor([0.5, 1.0]))?;
        }
        let trees = atlas.with_image(|image| {
            frames.iter().map(|&it| Cutout::of_frame(image, it)).collect::<Result<_, _>>()
        })?;
        let mut standing = layer(&set)?;
        standing.fill(|column, row| {
            let cell = at(column, row);
            let is_wooded = ground_of(cell) == Some(Ground::Grass)
                && hash(cell.as_vec2(), 8) < 0.14 * noise(cell.as_vec2() / 11.0, 9).powi(2);
            if is_wall(cell) {
                Some(variant(cell))
            } else if let Some(step) = from_shrine(cell).filter(|it| it.length_squared() < 25) {
                (step.length_squared() <= 1).then_some(ALTAR)
            } else {
                is_wooded.then(|| TREES + variant(cell) % frames.len() as u32)
            }
        })?;

        let masonry = Occluder::tiles([SIDE; 2], [1.0; 2], |column, row| {
            is_wall(at(column as u32, row as u32))
        });
        let mut occluders = OccluderSet::default();
        let walls = occluders
            .insert(&masonry.with_transform(TO_WORLD.to_cols_array()).with_height(WALL_HEIGHT))?;
        let plots = (0..SIDE / PLOT as u32)
            .flat_map(|row| (0..SIDE / PLOT as u32).map(move |column| at(column, row) * PLOT));
        let middles = plots.clone().map(|it| it + 6).filter(|&it| from_shrine(it).is_some());
        let shrines = middles.map(|it| it.as_vec2() + 0.5).collect();
        let torches = plots.filter(|&it| in_ruin(it + 6).is_some()).flat_map(|it| {
            [Vec2::new(7.5, 3.0), Vec2::new(3.0, 5.5)].map(|spot| it.as_vec2() + spot)
        });
        let torches = torches.map(|it| TO_WORLD.transform_point2(it)).collect();
        let rubble = layer(&TileSet::from_atlas(
            isometric::rubble().material(textures)?.with_wrap(0.3),
            CELL,
        )?)?;
        Ok(Self { ground, rubble, standing, occluders, trees, torches, shrines, walls })
    }

    pub fn cell_at(point: Vec2) -> [u32; 2] {
        TO_WORLD.inverse().transform_point2(point).as_uvec2().into()
    }

    pub fn has_wall(&self, cell: [u32; 2]) -> bool {
        self.standing.get(cell).number().is_some_and(|it| it < VARIANTS)
    }

    /// Whether a figure can stand at a point.
    pub fn is_open(&self, point: Vec2) -> bool {
        let feet = [Vec2::X * 7.0, Vec2::X * -7.0, Vec2::Y * 3.5, Vec2::Y * -3.5]
            .map(|step| Self::cell_at(point + step));
        let is_blocked = |cell| self.standing.get(cell).number().is_some_and(|it| it < TREES);
        feet.iter().all(|&cell| self.ground.get(cell) != Tile::EMPTY && !is_blocked(cell))
    }

    /// Turns a wall to rubble, and takes its torches down. Only the lights near it look for their edges again.
    pub fn break_wall(&mut self, cell: [u32; 2]) -> Result<(), Error> {
        self.standing.set(cell, Tile::EMPTY)?;
        self.rubble.set(cell, Tile::new(0).with_flip_x(cell[0].is_multiple_of(2)))?;
        self.torches.retain(|&torch| Self::cell_at(torch - Vec2::Y) != cell);
        self.occluders.set_tile(self.walls, cell, false)
    }

    /// The colour of a cell on the map.
    pub fn color(&self, cell: [u32; 2]) -> u32 {
        match (self.standing.get(cell).number(), self.ground.get(cell).number()) {
            (Some(..TREES), _) => 0xf0e8d8,
            (Some(_), _) => 0x2c5c38,
            (None, Some(number)) => {
                [0x58884a, 0xd4c090, 0x8c8478, 0x5496ac][(number / VARIANTS) as usize]
            }
            (None, None) => 0x30648c,
        }
    }
}
