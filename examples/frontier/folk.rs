//! The player, and the strangers who wander near the ruins.

use glam::Vec2;
use kit::{
    Textures,
    figures::Walker,
    paint::{Relief, noise},
};
use light2d::{
    AtlasFrame, Camera, Cutout, Error, Image, InFog, Material, Silhouette, Sprite, Texture, Turn,
    Upright,
};

use crate::land::Land;

/// The poses of a walker in one atlas, and the shape of each.
pub struct Costume {
    material: Material,
    poses: Vec<(AtlasFrame, Cutout)>,
}

impl Costume {
    pub fn new(cloak: [u32; 2], textures: &mut Textures<'_>) -> Result<Self, Error> {
        let (atlas, frames) = Relief::pack(&Walker::poses(cloak));
        // The atlas is stored on its side, as a packer may leave it.
        let height = atlas.with_image(|image| image.size[1]);
        let pose = |frame: AtlasFrame| {
            let (mut turned, [x, y, across, down]) =
                (frame.with_turn(Turn::Clockwise), frame.region);
            turned.region = [height - y - down, x, across, down];
            atlas.with_image(|image| Ok((turned, Cutout::of_frame(image, frame)?)))
        };
        let material = atlas
            .material(&mut |image| create_turned(image, textures))?
            .with_upright(Upright::at_anchor())
            .with_wrap(1.0)
            .with_in_fog(InFog::Hidden);
        Ok(Self { material, poses: frames.into_iter().map(pose).collect::<Result<_, Error>>()? })
    }
}

/// Makes a texture of an image that has been turned clockwise.
fn create_turned(image: &Image<'_>, textures: &mut Textures<'_>) -> Result<Texture, Error> {
    let ([width, height], pixels) = (image.size, image.rgba.as_chunks::<4>().0);
    let source = |index: u32| (height - 1 - index % height) * width + index / height;
    let bytes: Vec<u8> = (0..width * height).flat_map(|it| pixels[source(it) as usize]).collect();
    let mut turned = *image;
    (turned.size, turned.rgba) = ([height, width], &bytes);
    textures(&turned)
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub position: Vec2,
    /// The way that it last went, on the screen.
    pub facing: Vec2,
    /// How far it has come since it last stood still.
    walked: f32,
}

impl Figure {
    pub fn new(position: Vec2) -> Self {
        Self { position, facing: Vec2::X, walked: 0.0 }
    }

    /// Goes some way over the ground, and slides along whatever is in the way.
    pub fn walk(&mut self, way: Vec2, land: &Land) {
        let steps = [0.0, 0.8, -0.8]
            .map(|turn: f32| Vec2::from_angle(turn).rotate(way) * turn.cos() * Vec2::new(1.0, 0.5));
        self.facing = steps[0].try_normalize().unwrap_or(self.facing);
        match steps
            .into_iter()
            .find(|&step| step != Vec2::ZERO && land.is_open(self.position + step))
        {
            Some(step) => {
                (self.position, self.walked) = (self.position + step, self.walked + way.length())
            }
            None => self.walked = 0.0,
        }
    }

    pub fn wander(&mut self, seed: u32, (time, seconds): (f32, f32), land: &Land) {
        let [heading, urge] = [0.0, 9.0].map(|row| noise(Vec2::new(time / 4.0, row), seed));
        self.walk(
            Vec2::from_angle(12.0 * heading) * if urge > 0.4 { 24.0 * seconds } else { 0.0 },
            land,
        );
    }

    /// Its sprite, and the silhouette of the same pose.
    pub fn appearance(&self, costume: &Costume, camera: &Camera) -> (Sprite, Silhouette) {
        let (frame, shape) = &costume.poses
            [if self.walked > 0.0 { 1 + (self.walked / 8.0) as usize % 2 } else { 0 }];
        let sprite = Sprite::new(costume.material.with_frame(*frame), self.position)
            .with_anchor([0.5, 1.0])
            .with_flip_x(self.facing.x < 0.0);
        (sprite, Silhouette::of(&sprite, shape, camera))
    }
}
