//! What casts shadows.

use light2d_core::{self as core, internal};

use super::{Auto, Color, Flag, Keep, Mirror, Region, Transform, Vec2};
use crate::{
    objects::{Objects, Outline},
    pointers::Range,
    status::{Failure, Result, Status},
};

words! {
    /// The shape of an occluder, around its position.
    Shape {
        /// A solid of its `size`.
        Rectangle,
        /// A solid of its `radius`.
        Circle,
        /// A solid of all that is within its `radius` of a line along x, of its `length`.
        Capsule,
        /// A solid whose corners are its `points`. It may be concave.
        Polygon,
        /// A thin wall through its `points`, which blocks from both sides.
        Polyline,
        /// The `solid` tiles of a grid, as one piece. A tile starts at its column and its row times the `size`.
        Tiles,
        /// Its `outline`.
        Outline,
    }
}

structs! {
    /// A shape on the ground that casts shadows. A solid is itself lit, and its shadow starts behind it.
    Record Occluder for core::Occluder = core::Occluder::rectangle([1.0; 2]); {
        /// Where the origin of its shape is.
        position: Vec2,
        /// How far it is turned about that, in radians.
        rotation: f32,
        /// Takes it, placed as above, into the world: a parent's transform, or a scale.
        transform: Transform,
        /// Rays pass over it above this height, so that its shadow ends.
        height: f32,
        /// Whether a solid is dark inside.
        self_shadow: Flag,
        /// How far light soaks into a solid before it has faded out.
        light_depth: f32,
        /// The share of each channel that passes through, as with stained glass.
        tint: Color,
        /// What it reflects as bounce light. Left to the library, it is the bounce's own `albedo`.
        albedo: Auto<Color>,
        /// The bounce light that its sides give off.
        emission: Color,
        /// It blocks lights, and shades materials, whose shadow layers share a bit with these.
        layers: u32,
        /// It neither blocks a light nor shades a material with the same owner, unless that is 0.
        owner: u32,
        /// Which of the fields below make its shape.
        shape: Shape = Shape::Rectangle,
        /// That of a rectangle, or of one tile.
        size: Vec2 = Vec2 { x: 32.0, y: 32.0 },
        /// That of a circle or a capsule.
        radius: f32 = 16.0,
        /// That of a capsule's line.
        length: f32 = 32.0,
        /// How many tiles are in a row.
        columns: u32 = 0,
        /// A shape that was traced or joined.
        outline: Outline = Outline::default(),
        /// Those of a polygon or a polyline.
        points: Range<Vec2> = Range::EMPTY,
        /// For each tile, row after row, whether it is solid.
        solid: Range<Flag> = Range::EMPTY,
    }

    /// How an outline is traced from an image. It has one unit for each texel, and the middle of its region at the origin.
    Record Trace for core::Trace = core::Trace::new(); {
        /// The part of the image to trace. All zeros stand for all of it.
        region: Region = Region::default(),
        /// Texels with at least this alpha are solid.
        threshold: f32,
        /// How many texels the outline may stray to save edges.
        tolerance: f32,
        /// Whether the image's top points to negative y, as it should in a world whose y is down.
        y_down: Flag = Flag(0),
    }
}

impl Occluder {
    /// The core's occluder.
    pub fn to_core(&self, objects: &Objects) -> Result<core::Occluder> {
        self.copy_to(match self.shape {
            Shape::Rectangle => core::Occluder::rectangle(self.size.to_core()?),
            Shape::Circle => core::Occluder::circle(self.radius),
            Shape::Capsule => core::Occluder::capsule(self.length, self.radius),
            Shape::Polygon => core::Occluder::polygon(self.points.points("points")?),
            Shape::Polyline => core::Occluder::polyline(self.points.points("points")?),
            Shape::Tiles => self.tiles()?,
            Shape::Outline => objects.get(self.outline)?.clone(),
            Shape(number) => return Err(Failure::no_word(number, "Shape")),
        })
    }

    fn tiles(&self) -> Result<core::Occluder> {
        let (solid, columns) = (self.solid.slice("solid")?, self.columns as usize);
        if columns == 0 || solid.len() % columns != 0 {
            let message = format!("{} tiles do not make rows of {columns} columns", solid.len());
            return Err(Failure::new(Status::Invalid, message));
        }
        let grid = [self.columns, (solid.len() / columns) as u32];
        Ok(core::Occluder::tiles(grid, self.size.to_core()?, |x, y| {
            solid[y * columns + x].is_set()
        }))
    }

    /// The way back.
    pub fn from_core(core: &core::Occluder, objects: &mut Objects, keep: &mut Keep) -> Self {
        let plain = Self::copy_of(core);
        match internal::solid_tiles(core) {
            Some((columns, size, solid)) => {
                let solid = keep.range(solid.iter().map(Flag::from_core));
                Self { shape: Shape::Tiles, columns, size: Vec2::from_core(&size), solid, ..plain }
            }
            None => {
                Self { shape: Shape::Outline, outline: keep.object(objects, core.clone()), ..plain }
            }
        }
    }
}

impl Trace {
    pub(crate) fn outline(self, image: &core::Image<'_>) -> Result<core::Occluder> {
        let mut trace = self.copy_to(Self::base())?;
        trace.region = self.region.if_any();
        let [width, height] = trace
            .region
            .map_or(image.size, |[.., width, height]| [width, height])
            .map(|it| it as f32);
        let down = if self.y_down.is_set() { height } else { -height };
        let traced = core::Occluder::traced(image, &trace)?;
        // Joining it to nothing takes its points through the transform.
        Ok(core::Occluder::joined([traced.with_transform([
            width,
            0.0,
            0.0,
            down,
            -width / 2.0,
            -down / 2.0,
        ])])?)
    }
}
