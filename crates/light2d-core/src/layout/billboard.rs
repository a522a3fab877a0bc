//! Silhouettes as the shader reads them: billboards that turn to face each source.
//!
//! A source that has some has a table of them, which ends where its edges start. So the two need only one
//! address, and edges that are copied from the last frame stay as they were.
//!
//! ```text
//!     | the first bin's entries | the second's | ... | bin 1 | bin 0 | the source's edges ...
//! ```
//!
//! A light has a [`Bin`](super::shadow::Bin) for each wedge around it, and a sun one for each tile of the screen.
//! Their `first` is an address, and their shadows lie between `lit_until` and `dark_from`.

use glam::{UVec2, Vec2};

use crate::{Silhouette, limits::MAX_MAGNITUDE};

shared_constants! {
    /// How many wedges a light's table has.
    pub(crate) const BILLBOARD_WEDGES: u32 = 16;
    /// Half the side of the square that blurs as much as a disc of radius 1: √3 / 2.
    pub(crate) const SQUARE_OF_DISC: f32 = 0.866;
    /// Half the side of the least such square, in a cutout's pixels. It keeps a hard shadow from aliasing.
    pub(crate) const LEAST_BLUR: f32 = 0.125;
}

shared_records! {
    /// A billboard in a bin: enough of it to see that most rays pass it by.
    pub(crate) struct BillboardEntry {
        pub position: Vec2,
        /// How far it reaches to either side of that.
        pub half_width: f32,
        /// That of its [`Billboard`].
        pub address: u32,
    }

    /// A silhouette's picture, and what it shades.
    pub(crate) struct Billboard {
        /// With `anchor`, takes a distance to the right and a height to the cutout's pixels.
        pub scale: Vec2,
        pub anchor: Vec2,

        /// The cutout's size, and the address of its summed-area table.
        pub size: Vec2,
        pub table: u32,
        pub opacity: f32,

        pub layers: u32,
        pub owner: u32,
        /// A face whose foot is within this of its own y is its own.
        pub thickness: f32,
        pub padding: u32,
    }
}

impl Billboard {
    /// Packs a valid silhouette, unless it casts nothing. It stands at `position` on the ground, whose y is
    /// `stretch` times the world's, and faces stand `standoff` before their foot. Both addresses are left at 0.
    #[inline]
    pub fn new(
        silhouette: &Silhouette,
        position: Vec2,
        stretch: f32,
        standoff: f32,
    ) -> Option<(BillboardEntry, Self)> {
        let &Silhouette { ref cutout, size: [width, height], opacity, layers, owner, .. } =
            silhouette;
        if opacity == 0.0 || width.abs().min(height) < 1.0 / MAX_MAGNITUDE {
            return None;
        }
        let ([start, end], size) =
            (cutout.kept.map(|it| it.as_vec2()), UVec2::from(cutout.pixels.size).as_vec2());
        let pixels = size / (end - start);
        let (scale, anchor) =
            (pixels / Vec2::new(width, -height), (Vec2::from(silhouette.anchor) - start) * pixels);
        // It holds the least blur too.
        let half_width =
            (anchor.x.abs().max((size.x - anchor.x).abs()) + LEAST_BLUR) / scale.x.abs();
        let rounding = 2.0 * f32::EPSILON * silhouette.position[1].abs();
        let thickness = (height / 128.0 + rounding + 2.0 * standoff) * stretch;
        let billboard =
            Self { scale, anchor, size, table: 0, opacity, layers, owner, thickness, padding: 0 };
        Some((BillboardEntry { position, half_width, address: 0 }, billboard))
    }

    /// The height of its top.
    pub fn top(&self) -> f32 {
        ((self.anchor.y + LEAST_BLUR) / -self.scale.y).max(0.0)
    }

    /// Whether it shades a source that has these settings.
    #[inline]
    pub fn blocks(&self, shadow_layers: u32, owner: u32) -> bool {
        (self.layers & shadow_layers != 0) & (owner == 0 || owner != self.owner)
    }
}
