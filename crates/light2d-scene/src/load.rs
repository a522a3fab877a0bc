//! Turns a parsed file into a scene, and checks it.

use anyhow::{Context, Result, ensure};
use glam::{DAffine2, DVec2};
use light2d_core::{
    Bloom, Bounce, Camera, Color, ColorSpace, Frame, Image, Look, OccluderSet, Quality, Texture,
    cpu, limits::MAX_SIDE,
};

use crate::{
    Error, Images, Scene, SceneFile,
    batches::Batch,
    blame, format,
    images::Loader,
    limits::{Budget, MAX_OUTLINED},
    occluders::Outliner,
    omit::is_shown,
    read::in_file,
    sprites::Shape,
    tile_layers::Tiler,
    values,
};

impl SceneFile {
    /// Makes the scene, and with `create_texture` any texture that `images` does not have yet.
    ///
    /// # Errors
    ///
    /// If an image is missing or damaged, a setting is out of its range, or the scene is past a limit.
    pub fn load(
        &self,
        images: &mut Images,
        mut create_texture: impl FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
    ) -> Result<Scene, Error> {
        self.load_parts(images, &mut create_texture, true)
    }

    /// Makes a scene of the lights, the occluders and the settings alone, for a host that draws the art itself. A level's
    /// art is not opened, and need not be there.
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load).
    pub fn load_lighting(&self) -> Result<Scene, Error> {
        // An occluder that is traced from a sprite needs its texture for a moment.
        let mut renderer = cpu::Renderer::new();
        self.load_parts(&mut Images::new(), &mut |image| renderer.create_texture(image), false)
    }

    fn load_parts(
        &self,
        images: &mut Images,
        create_texture: &mut dyn FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
        has_art: bool,
    ) -> Result<Scene, Error> {
        let file = &self.content;
        in_file(&self.path, || {
            let setting = self.setting()?;
            let mut loader = self.loader(images, create_texture)?;
            let needs_sprites = has_art || file.occluders.iter().any(|it| it.trace.is_some());
            let sprites = if needs_sprites { &file.sprites[..] } else { &[] };
            let (mut scene, shapes) = convert(file, sprites, &setting, &mut loader)?;
            scene.batches = Batch::gather(shapes, sprites)?;
            self.settle_occluders(&mut scene)?;
            if !has_art {
                (scene.batches, scene.silhouettes) = Default::default();
            }
            self.level.iter().try_for_each(|level| {
                level.add_to(&mut scene, file, &setting, &mut loader, has_art)
            })?;
            self.omit_sources(&mut scene);
            Ok(scene)
        })
    }

    pub(crate) fn setting(&self) -> Result<Setting> {
        let file = &self.content;
        Setting::new(file, if self.is_centered { centered_origin(file) } else { DVec2::ZERO })
    }

    pub(crate) fn loader<'a>(
        &'a self,
        images: &'a mut Images,
        create_texture: &'a mut dyn FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
    ) -> Result<Loader<'a>> {
        images.check_total(&self.files, self.image_paths())?;
        Ok(Loader::new(images, (&self.files, self.folder()), create_texture))
    }
}

/// The camera's centre, or a point near it that leaves the grids of `pixel_size` and of bounce light where they are.
fn centered_origin(file: &format::Scene) -> DVec2 {
    let mut center = DVec2::from(file.camera.center.unwrap_or_default());
    if let Some(bounce) = file.bounce() {
        let format::Camera { zoom, pixel_ratio, .. } = file.camera;
        let cell = bounce.cell.unwrap_or(4.0 / zoom.unwrap_or(1.0) / pixel_ratio.unwrap_or(1.0));
        let period = f64::from(cell) * f64::from(Bounce::PERIOD);
        center =
            Some((center / period).round() * period).filter(|it| it.is_finite()).unwrap_or(center);
    }
    // The shortest decimal of an `f32` is the number that the file has.
    let size = file.pixel_size.and_then(|size| size.to_string().parse::<f64>().ok());
    size.map(|size| (center / size).round() * size).filter(|it| it.is_finite()).unwrap_or(center)
}

/// What every part of a file is read against.
#[derive(Debug, PartialEq)]
pub(crate) struct Setting {
    pub origin: DVec2,
    pub camera: Camera,
    pub color_space: ColorSpace,
    pub is_cocos: bool,
    pub flat_normals: bool,
}

impl Setting {
    fn new(file: &format::Scene, origin: DVec2) -> Result<Self> {
        let size @ [width, height] = file.size.unwrap_or_default().map(u32::from);
        ensure!(
            size.iter().all(|side| (1..=MAX_SIDE).contains(side)),
            "`size` is {width} × {height}, but each side must be from 1 to {MAX_SIDE} pixels"
        );
        let is_cocos = file.cocos.is_some();
        let replaced =
            file.lights.is_some() || file.ambient.is_some() || file.color_space.is_some();
        ensure!(
            !(is_cocos && replaced),
            "`cocos` stands in place of `lights`, `ambient` and `color_space`: remove it or them"
        );
        let color_space = if is_cocos {
            ColorSpace::Gamma
        } else {
            file.color_space.map(Into::into).unwrap_or_default()
        };

        let mut camera = Camera::new(size)
            .with_center((DVec2::from(file.camera.center.unwrap_or_default()) - origin).as_vec2())
            .with_rotation(file.camera.rotation.into())
            .with_y_down(file.camera.y_down == Some(true));
        set_given!(camera, file.camera; zoom, pixel_ratio);
        Ok(Self {
            origin,
            camera,
            color_space,
            is_cocos,
            flat_normals: file.flat_normals == Some(true),
        })
    }

    pub fn point(&self, point: impl Into<DVec2>) -> [f32; 2] {
        (point.into() - self.origin).as_vec2().into()
    }

    pub fn transform(&self, transform: DAffine2) -> [f32; 6] {
        (DAffine2::from_translation(-self.origin) * transform).as_affine2().to_cols_array()
    }

    pub fn color(&self, color: Option<values::Color>, default: Color) -> Color {
        color.map_or(default, |color| color.in_space(self.color_space))
    }

    fn bounce(&self, file: &format::Bounce) -> Bounce {
        let mut bounce = Bounce::new(file.reach);
        set_given!(bounce, file; bounces, intensity, layers, shadow_layers);
        (bounce.margin, bounce.cell) = (file.margin, file.cell);
        bounce.sky = self.color(file.sky, bounce.sky);
        bounce.albedo = self.color(file.albedo, bounce.albedo);
        bounce.floor = self.color(file.floor, bounce.floor);
        bounce
    }
}

/// Turns by `rotation`, moves to `position`, and then applies `transform`.
pub(crate) fn placement(
    position: format::Point,
    rotation: values::Degrees,
    transform: Option<[f64; 6]>,
) -> DAffine2 {
    let parent =
        transform.map_or(DAffine2::IDENTITY, |columns| DAffine2::from_cols_array(&columns));
    parent * DAffine2::from_angle_translation(rotation.0.to_radians(), position.into())
}

/// Makes and checks all that a file has but its level. The scene has no batches yet, and its occluders are not joined.
pub(crate) fn convert(
    file: &format::Scene,
    sprites: &[format::Sprite],
    setting: &Setting,
    loader: &mut Loader<'_>,
) -> Result<(Scene, Vec<Shape>)> {
    let Setting { camera, color_space, .. } = *setting;
    let listed = file.lights.as_deref().unwrap_or_default();
    let (lights, ambient) = match &file.cocos {
        Some(cocos) => {
            let block = setting.cocos(cocos);
            (vec![block.light()], block.ambient())
        }
        None => (
            each("lights", listed, |light| setting.light(light, loader))?,
            setting.color(file.ambient, Color::BLACK),
        ),
    };
    let names = listed
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, light)| is_shown(light.hidden))
        .filter_map(|(index, light)| Some((light.name.clone()?, index)));
    let background = <[f32; 4]>::from(setting.color(file.background, Color::BLACK).with_alpha(1.0));
    let mut look = Look::new();
    set_given!(look, file; dither, pixel_size, bands, exposure);
    look.tone_map = file.tone_map.map(Into::into);

    look.bloom = file.bloom().map(|file| {
        let mut bloom = Bloom::new(file.radius);
        set_given!(bloom, file; threshold, intensity);
        bloom
    });

    let (mut tiler, mut outlined) =
        (Tiler::new(setting), Budget::new("tiles and traced texels", MAX_OUTLINED));
    let shapes = each("sprites", sprites, |it| setting.shape(it, loader, &mut tiler))?;
    let casting = sprites.iter().zip(&shapes).enumerate().filter(|(_, (it, _))| it.silhouette);
    let silhouettes = casting.map(|(index, it)| {
        setting.silhouette(it, loader, &mut outlined).with_context(|| format!("sprites[{index}]"))
    });
    let silhouettes = silhouettes.collect::<Result<_>>()?;
    let mut outliner = Outliner::new(setting, sprites, &shapes, outlined);
    let occluders = each("occluders", &file.occluders, |it| outliner.occluder(it, loader))?;
    let mut scene = Scene {
        camera,
        background: background.map(|channel| channel.clamp(0.0, 1.0)).into(),
        ambient,
        lights,
        suns: file.suns.iter().map(|sun| setting.sun(sun)).collect(),
        combine: file.combine.map(Into::into).unwrap_or_default(),
        look,
        color_space,
        occluders,
        fixed: OccluderSet::default(),
        occluder_ids: Vec::new(),
        batches: Vec::new(),
        time: None,
        silhouettes,
        fog: file.fog.as_ref().map(|it| setting.fog(it)).transpose()?,
        bounce: file.bounce().map(|it| setting.bounce(it)),
        baked_light: file
            .baked_light
            .as_ref()
            .map(|it| setting.baked_light(it, loader))
            .transpose()
            .context("baked_light")?,
        light_numbers: None,
        foreshortening: file.foreshortening.unwrap_or(1.0),
        quality: Quality::Full,
        light_names: names.collect(),
        origin: setting.origin.into(),
        level: Default::default(),
    };
    let explain = |error| blame::explain(error, file, setting.origin);
    check(&scene, &shapes).map_err(explain)?;
    scene.fixed = OccluderSet::new(&scene.occluders).map_err(explain)?;
    Ok((scene, shapes))
}

/// Refuses whatever a frame would skip.
fn check(scene: &Scene, shapes: &[Shape]) -> Result<(), light2d_core::Error> {
    let (mut frame, mut camera) = (Frame::new(), scene.camera);
    camera.size_in_pixels = [1, 1];
    frame
        .build(&camera, &scene.lighting(), |canvas| shapes.iter().for_each(|it| it.draw(canvas)))?;
    if let Some(&invalid) = frame.skipped().first() {
        return Err(invalid.into());
    }
    Ok(())
}

/// Converts each entry of the list under `key`, and names the one that fails.
fn each<T, U>(key: &str, list: &[T], mut convert: impl FnMut(&T) -> Result<U>) -> Result<Vec<U>> {
    let named = |(index, entry)| convert(entry).with_context(|| format!("{key}[{index}]"));
    list.iter().enumerate().map(named).collect()
}
