//! How long the GPU spends on each part of a frame.

use core::time::Duration;

use super::{Step, bloom, cells, lightmap, sprites};

/// How long the GPU took for each part of one prepared frame, by its own clock. A part that the frame lacks takes no
/// time, and the upload is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuTimes {
    /// Finding the lights and the edges that matter to each few pixels.
    pub cells: Duration,
    /// Filling the lightmap of a lower [`Quality`](crate::Quality).
    pub lightmap: Duration,
    /// Working out bounce light.
    pub bounce: Duration,
    /// Drawing the sprites for a bloom, and blurring them.
    pub bloom: Duration,
    /// Drawing and lighting the sprites on the host's target.
    pub sprites: Duration,
}

impl GpuTimes {
    /// The sum of them all.
    pub fn total(&self) -> Duration {
        let &Self { cells, lightmap, bounce, bloom, sprites } = self;
        [cells, lightmap, bounce, bloom, sprites]
            .into_iter()
            .fold(Duration::ZERO, Duration::saturating_add)
    }
}

/// Names a field of [`GpuTimes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields say what these are")]
pub enum Timed {
    Cells,
    Lightmap,
    Bounce,
    Bloom,
    Sprites,
}

impl Timed {
    fn of(step: &Step) -> Self {
        match step.program.name() {
            name if name == cells::PASS.name => Self::Cells,
            name if name == lightmap::PASS.name => Self::Lightmap,
            name if name == bloom::PASS.name || name == sprites::PASS.name => Self::Bloom,
            _ => Self::Bounce,
        }
    }

    /// Parts a frame's steps into runs that are each timed as one.
    pub fn runs(steps: &[Step]) -> impl Iterator<Item = (Self, &[Step])> {
        steps
            .chunk_by(|one, next| Self::of(one) == Self::of(next))
            .map(|run| (Self::of(&run[0]), run))
    }

    /// Adds some nanoseconds to its field.
    pub fn add(self, times: &mut GpuTimes, nanoseconds: u64) {
        let field = match self {
            Self::Cells => &mut times.cells,
            Self::Lightmap => &mut times.lightmap,
            Self::Bounce => &mut times.bounce,
            Self::Bloom => &mut times.bloom,
            Self::Sprites => &mut times.sprites,
        };
        *field += Duration::from_nanos(nanoseconds);
    }
}

/// The most frames whose times a back end holds. Further ones are not timed until the host takes some.
pub const MOST_TIMED_FRAMES: usize = 64;
