//! Values in which any field may hold any bits.

use std::array::from_fn;

use super::light2d::*;

/// Most numbers are ordinary, so that the odd ones get past the checks and meet each other.
pub struct Wild {
    pub random: fastrand::Rng,
    /// One number in this many is odd.
    rarity: u32,
}

pub const PIXELS: [u8; 64] = *b"\x00\xff\x80\x01Sixteen pixels of no matter what, some of them clear: \xff\xff\xff\xff\x00\x00";

/// A colour image, a normal map and a height map.
pub fn images() -> [Image<'static>; 3] {
    let size = [4, 4];
    [
        Image::color(size, &PIXELS),
        Image::normal_map(size, &PIXELS),
        Image::height_map(size, &PIXELS),
    ]
    .map(|image| image.with_mipmaps(true))
}

impl Wild {
    pub fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), rarity: 3 << (seed % 4) }
    }

    fn is_odd(&mut self) -> bool {
        self.random.u32(..self.rarity) == 0
    }

    pub fn pick<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.random.choice(choices).unwrap()
    }

    /// Unless it is odd, from 0 to `most`, and often a round share of that.
    pub fn up_to(&mut self, most: f32) -> f32 {
        let bits = f32::from_bits(self.random.u32(..));
        let (round, any) = (f32::from(self.random.u8(..=3)) / 3.0, self.random.f32());
        match self.is_odd() {
            true => self.pick([
                bits,
                bits,
                0.0,
                -0.0,
                1e12,
                -1e12,
                1e-12,
                1e-20,
                1e-45,
                1e9,
                1e-6,
                f32::INFINITY,
                f32::NAN,
            ]),
            false => most * self.pick([round, any]),
        }
    }

    pub fn number(&mut self) -> f32 {
        self.up_to(6.0)
    }

    pub fn numbers<const N: usize>(&mut self) -> [f32; N] {
        from_fn(|_| self.number() - 3.0)
    }

    pub fn whole(&mut self, most: u32) -> u32 {
        let bits = self.random.u32(..);
        if self.is_odd() { self.pick([bits, 0, u32::MAX]) } else { self.random.u32(1..=most) }
    }

    pub fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.random.u8(..3) == 0).then(|| make(self))
    }

    pub fn color(&mut self) -> Color {
        from_fn::<_, 4, _>(|_| self.up_to(1.0)).into()
    }

    fn points(&mut self) -> Vec<[f32; 2]> {
        (0..self.pick([0, 1, 2, 3, 3, 4, 4, 7])).map(|_| self.numbers()).collect()
    }

    fn transform(&mut self) -> [f32; 6] {
        self.maybe(Self::numbers).unwrap_or([1.0, 0.0, 0.0, 1.0, 0.0, 0.0])
    }

    fn region(&mut self) -> [u32; 4] {
        from_fn(|_| self.whole(2))
    }

    pub fn camera(&mut self) -> Camera {
        let mut camera =
            Camera::new([9, 7]).with_center(self.numbers()).with_rotation(self.number());
        camera.pixel_ratio = self.maybe(Self::number).unwrap_or(1.0);
        camera.with_zoom(self.number().max(1e-6)).with_y_down(self.random.bool())
    }

    pub fn image(&mut self) -> Image<'static> {
        let mut image = self.pick(images());
        image.size = self.maybe(|it| [it.whole(4), it.whole(4)]).unwrap_or(image.size);
        let bytes = (4 * u128::from(image.size[0]) * u128::from(image.size[1])).min(64);
        image.rgba = &PIXELS[..bytes as usize];
        image.with_alpha(self.pick([
            Alpha::Straight,
            Alpha::Premultiplied,
            Alpha::Separate,
            Alpha::Opaque,
        ]))
    }

    pub fn light(&mut self) -> Light {
        let mut light = Light::new(self.numbers(), 2.0 * self.number())
            .with_color(self.color())
            .with_intensity(self.number())
            .with_half_radius(self.up_to(1.0))
            .with_height(self.number())
            .with_shadows(self.random.u8(..4) > 0)
            .with_source_radius(self.number())
            .with_shadow_layers(self.whole(3))
            .with_owner(self.whole(3));
        self.maybe(|it| {
            light.cone = it.maybe(|it| Cone::new(it.number(), it.number(), it.number()));
            light.keep_source_radius = it.random.bool();
            (light.depth, light.layers, light.rotation) = (it.number(), it.whole(3), it.number());
        });
        self.maybe(|it| {
            (light.glow, light.shadow_color) = (it.number(), it.color());
            let curve =
                Falloff::curve([[it.up_to(0.5), it.number()], [it.up_to(1.0), it.number()]]);
            light.falloff = it.pick([
                Falloff::TwoSlopes,
                Falloff::Smooth,
                Falloff::InverseSquare,
                Falloff::Flat,
                curve,
            ]);
            let shapes = [Shape::Point, Shape::Line(it.number()), Shape::polygon(it.points())];
            light.shape = it.pick(shapes);
            light.cookie = it.maybe(|it| Cookie::new(&it.image()).ok()).flatten();
            if let Some(cookie) = &mut light.cookie {
                (cookie.size, cookie.anchor) = (it.maybe(Self::numbers), it.numbers());
                cookie.filter = it.pick([Filter::Linear, Filter::Nearest]);
            }
        });
        light
    }

    pub fn sun(&mut self) -> Sun {
        Sun::new(self.number())
            .with_elevation(self.up_to(std::f32::consts::FRAC_PI_2) * self.pick([1.0, -1.0]))
            .with_color(self.color())
            .with_intensity(self.number())
            .with_layers(self.whole(3))
            .with_shadows(true)
            .with_source_angle(self.up_to(3.1))
            .with_shadow_layers(self.whole(3))
            .with_glow(self.maybe(Self::number).unwrap_or(0.0))
            .with_shadow_color(self.maybe(Self::color).unwrap_or(Color::BLACK))
    }

    pub fn occluder(&mut self) -> Occluder {
        let shape = match self.random.u8(..8) {
            0 => Occluder::polyline(self.points()),
            1 => Occluder::rectangle([self.number(), self.number()]),
            2 => Occluder::circle(self.number()),
            3 => Occluder::capsule(self.number(), self.number()),
            4 => Occluder::tiles([self.whole(4), self.whole(4)], self.numbers(), |x, y| x != y),
            5 => {
                let mut trace =
                    Trace::new().with_threshold(self.up_to(1.0)).with_tolerance(self.number());
                trace.region = self.maybe(Self::region);
                Occluder::traced(&self.image(), &trace).unwrap_or(Occluder::circle(1.0))
            }
            _ => Occluder::polygon(self.points()),
        };
        shape
            .with_transform(self.transform())
            .with_position(self.numbers())
            .with_rotation(self.maybe(Self::number).unwrap_or(0.0))
            .with_height(self.maybe(Self::number).unwrap_or(f32::INFINITY))
            .with_light_depth(self.maybe(Self::number).unwrap_or(f32::INFINITY))
            .with_tint(self.maybe(Self::color).unwrap_or(Color::BLACK))
            .with_emission(self.maybe(Self::color).unwrap_or(Color::BLACK))
            .with_self_shadow(self.random.bool())
            .with_layers(self.whole(3))
            .with_owner(self.whole(3) / 3)
    }

    pub fn material(&mut self, [colors, normals, heights]: [Texture; 3]) -> Material {
        let mut material = Material::from(colors)
            .with_filter(self.pick([Filter::Linear, Filter::Nearest]))
            .with_blend(self.pick([Blend::Over, Blend::Add, Blend::Multiply]))
            .with_normal_strength(self.number())
            .with_normalize_normals(self.random.bool());
        (material.normal_map, material.region) =
            (self.maybe(|_| normals), self.maybe(Self::region));
        self.maybe(|it| {
            (material.alpha_test, material.pixel_align) = (it.up_to(1.0), it.random.bool());
            (material.layers, material.shadow_layers, material.owner) =
                (it.whole(3), it.whole(3), it.whole(3));
            (material.depth, material.wrap, material.ambient) =
                (it.number(), it.number(), it.maybe(Self::color));
        });
        self.maybe(|it| {
            (material.specular, material.emissive, material.shininess) =
                (it.color(), it.color(), it.number());
            (material.specular_map, material.emissive_map) =
                (it.maybe(|_| colors), it.maybe(|_| colors));
        });
        self.maybe(|it| {
            material.frame = it.maybe(Self::frame);
            material.repeat = it.maybe(|it| Repeat::new(it.numbers()).with_offset(it.numbers()));
            material.flat_normals = it.random.bool();
            material.in_fog = it.pick([InFog::Remembered, InFog::Hidden, InFog::Shown]);
        });
        material.radiate = self.maybe(|it| it.up_to(20.0)).unwrap_or(0.0);
        material.upright = self.maybe(|it| {
            let upright =
                Upright::new(-it.number()).with_top(it.number()).with_relative(it.random.bool());
            upright
                .with_corner(it.number())
                .with_slopes(it.maybe(Self::numbers).unwrap_or_default())
        });
        material.height_map = self
            .maybe(|it| HeightMap::new(heights, it.number()).with_three_quarter(it.random.bool()));
        material
    }

    pub fn sprite(&mut self, textures: [Texture; 3]) -> Sprite {
        Sprite::new(self.material(textures), self.numbers())
            .with_anchor([self.up_to(1.0), self.up_to(1.0)])
            .with_size([self.up_to(40.0), self.up_to(40.0)])
            .with_rotation(self.number())
            .with_transform(self.transform())
            .with_color(self.color())
    }

    pub fn look(&mut self) -> Look {
        let mut look = Look::new().with_pixel_size(self.up_to(2.0)).with_bands(self.whole(9));
        look.tone_map = self.pick([
            None,
            Some(ToneMap::Neutral),
            Some(ToneMap::Reinhard),
            Some(ToneMap::Filmic),
        ]);
        look.inspect =
            self.maybe(|it| it.pick([Inspect::Normals, Inspect::Light, Inspect::LightCount]));
        look.bloom = self.maybe(|it| {
            Bloom::new(it.up_to(30.0)).with_threshold(it.up_to(2.0)).with_intensity(it.up_to(1.0))
        });
        look.with_exposure(self.up_to(32.0)).with_dither(self.random.bool())
    }

    /// Its cells are never so small that it would be slow.
    pub fn bounce(&mut self) -> Bounce {
        let mut bounce = Bounce::new(self.up_to(30.0))
            .with_bounces(self.whole(2))
            .with_intensity(self.up_to(2.0));
        (bounce.sky, bounce.floor) =
            [(); 2].map(|()| self.maybe(Self::color).unwrap_or(Color::BLACK)).into();
        if self.random.bool() {
            let cell = self.number();
            (bounce.cell, bounce.margin) =
                (Some(if cell < 1e-5 { cell } else { cell + 9.0 }), Some(self.number()));
        }
        bounce
            .with_albedo(self.color())
            .with_layers(self.whole(3))
            .with_shadow_layers(self.whole(3))
    }

    fn frame(&mut self) -> AtlasFrame {
        let frame = AtlasFrame::new(self.region()).with_turn(self.pick([
            Turn::None,
            Turn::Clockwise,
            Turn::Counterclockwise,
        ]));
        frame
            .with_trim([self.whole(2), self.whole(2)], [self.whole(2).max(4), self.whole(6).max(4)])
    }

    pub fn silhouettes(&mut self) -> Vec<Silhouette> {
        let silhouette = |it: &mut Self| {
            let cutout = if it.random.bool() {
                Cutout::new(&it.image())
            } else {
                Cutout::of_frame(&it.image(), it.frame())
            };
            let silhouette =
                Silhouette::new(&cutout.ok()?, it.numbers(), [it.number() - 2.0, it.number()]);
            Some(
                silhouette
                    .with_anchor([it.up_to(1.0), it.up_to(1.0)])
                    .with_opacity(it.up_to(1.0))
                    .with_owner(it.whole(3)),
            )
        };
        (0..4).filter_map(|_| self.maybe(silhouette)?).collect()
    }

    pub fn viewer(&mut self) -> Viewer {
        let mut viewer = Viewer::new(self.numbers(), 2.0 * self.number()).with_fade(self.number());
        viewer.cone = self.maybe(|it| Cone::new(it.number(), it.number(), it.number()));
        viewer
            .with_source_radius(self.up_to(2.0))
            .with_height(self.number())
            .with_shadow_layers(self.whole(3))
    }

    pub fn memory(&mut self) -> Option<FogMemory> {
        let size = [self.whole(9).min(99), self.whole(9).min(99)];
        let mut memory = FogMemory::new(self.numbers(), size, self.up_to(2.0)).ok()?;
        memory.cells_mut().fill_with(|| self.pick([0, 99, 255]));
        Some(memory)
    }

    pub fn tile_layer(&mut self, textures: [Texture; 3]) -> Option<TileLayer> {
        let cut = TileSet::from_spaced_atlas(
            self.material(textures),
            [self.whole(2), self.whole(2)],
            self.whole(2) / 2,
            self.whole(2) / 2,
        );
        let mut set = cut.or_else(|_| TileSet::new([self.sprite(textures)])).ok()?;
        _ = set.animate(
            self.whole(2).wrapping_sub(1),
            [(0, self.number()), (self.whole(3), self.number())],
        );
        let size = [self.whole(5).min(9), self.whole(5).min(9)];
        let mut layer = TileLayer::new(&set, size, [self.number(), self.number()]).ok()?;
        _ = layer.fill(|_, _| Tile::new(0).with_transpose(self.random.bool()));
        _ = layer.set([self.whole(4), self.whole(4)], self.whole(3));
        let stagger = Stagger::new()
            .with_columns(self.random.bool())
            .with_even(self.random.bool())
            .with_side(self.up_to(1.0));
        layer.grid = self.pick([Grid::Square, Grid::Isometric, Grid::Staggered(stagger)]);
        (layer.position, layer.transform, layer.parallax) =
            (self.numbers(), self.transform(), self.numbers());
        Some(layer.with_time(self.number().into()).with_color(self.color()))
    }

    /// Makes each call that a canvas has.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, textures: [Texture; 3]) {
        canvas.sprites(&[self.sprite(textures)]);
        let instance =
            Instance::new(self.numbers()).with_rotation(self.number()).with_scale(self.numbers());
        canvas.instances(&self.sprite(textures), &[instance.with_color(self.color())]);
        let vertices: [_; 3] =
            from_fn(|_| Vertex::new(self.numbers(), self.numbers()).with_color(self.color()));
        let indices = [0, 1, self.whole(2)];
        let mesh = Mesh::new(self.material(textures), &vertices, &indices);
        canvas.mesh(&mesh.with_transform(self.transform()).with_color(self.color()));
        self.maybe(|it| {
            RetainedMesh::new(&mesh.with_transform(it.transform()))
                .map(|it| canvas.retained_mesh(&it))
        });
        self.maybe(|it| {
            it.tile_layer(textures)
                .map(|layer| canvas.tiles_and_sprites(&layer, &[it.sprite(textures)]))
        });
        self.maybe(|it| {
            canvas.animated_instances(
                &it.sprite(textures),
                &[it.frame(), it.frame()],
                &[instance.with_frame(it.whole(1))],
            )
        });
        self.maybe(|it| canvas.host_material(&it.material(textures), it.numbers()));
        self.maybe(|it| canvas.radiate(&it.sprite(textures)));
        self.maybe(|_| canvas.split());
        self.maybe(|_| canvas.bloom());
        self.maybe(|it| canvas.picture(it.material(textures)));
        self.maybe(|it| canvas.allow_height(it.number()));
        self.maybe(|it| canvas.allow_margin(it.number()));
        self.maybe(|_| canvas.glow());
        self.maybe(|_| canvas.multiply_by_light());
    }
}
