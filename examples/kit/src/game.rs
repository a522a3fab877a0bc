//! What an example is, whatever it runs on.

use anyhow::{Result, ensure};
use glam::Vec2;
use light2d::{Error, Features, Frame, Image, Texture};

/// Makes textures on whichever renderer is in use.
pub type Textures<'a> = dyn FnMut(&Image<'_>) -> Result<Texture, Error> + 'a;

/// Replaces a part of a texture there.
pub type Updates<'a> = dyn FnMut(Texture, [u32; 2], &Image<'_>) -> Result<(), Error> + 'a;

/// What the player is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    /// The window's size in pixels.
    pub size: [u32; 2],
    /// The time since the last frame.
    pub seconds: f32,
    /// The arrow keys or WASD, with y down the screen.
    pub movement: Vec2,
    /// Whether the space bar is held.
    pub space: bool,
    /// Whether B is held, to compare the picture with one that is lit another way.
    pub compares: bool,
    /// The mouse's pixel, once it has been in the window.
    pub mouse: Option<Vec2>,
}

/// A game that does not care which back end draws it.
pub trait Game: Sized {
    /// The name of its example.
    const NAME: &str;
    /// Its controls.
    const HELP: &str;

    /// What to compile while it loads. Whatever this lacks is compiled by the first frame that needs it.
    fn features() -> Features {
        Features::default()
    }

    /// Makes its art and its world.
    fn new(textures: &mut Textures<'_>) -> Result<Self, Error>;

    /// Moves it on by one frame.
    fn update(&mut self, input: &Input);

    /// Brings its textures up to date.
    fn repaint(&self, _updates: &mut Updates<'_>) -> Result<(), Error> {
        Ok(())
    }

    /// Builds its picture.
    fn build(&self, frame: &mut Frame) -> Result<(), Error>;
}

pub(crate) fn step(
    game: &mut impl Game,
    input: &Input,
    frame: &mut Frame,
    updates: &mut Updates<'_>,
) -> Result<()> {
    game.update(input);
    game.repaint(updates)?;
    game.build(frame)?;
    ensure!(frame.skipped().is_empty(), "{}", frame.skipped()[0]);
    Ok(())
}
