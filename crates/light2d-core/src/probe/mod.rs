//! Questions about light, for game logic.

mod bounce;
mod fog;
mod polygon;

use alloc::vec::Vec;

pub use bounce::BounceLight;
use glam::{DVec2, Vec3};

use crate::{
    ALL_LAYERS, Color, Combine, Fog, Invalid, Item, Light, Lighting, Look, Sun, Surface,
    layout::{
        billboard::Billboard,
        light::{Extras, PackedLight, PackedSun},
        view::{PackedBaked, PackedLook},
    },
    math::{Bounds, widen},
    occluder::{MovingOccluders, Occluders},
    scene::{GroundPlan, Packet},
    shading::{
        Receiver, Term, Total, baked::baked_light, blend_sources, general_light, point_light,
        sunlight, surface::air_over,
    },
    shadow::{Casters, Rays, Source, billboard::past_billboard, visibility},
    wide::{Wide2, Wide3},
};

/// Answers questions about a [`Lighting`] with no GPU, anywhere in the world.
///
/// It uses the maths that the shader does, so its answers agree with the drawn pixel. Making one
/// indexes the moving occluders, so make one for each tick and ask it many things.
///
/// ```
/// # use light2d_core::{Light, Lighting, Occluder, Probe, Sight, Surface};
/// let lights = [Light::new([0.0, 0.0], 100.0).with_shadows(true)];
/// let walls = [Occluder::rectangle([4.0, 40.0]).with_position([20.0, 0.0])];
/// let probe = Probe::new(&Lighting::new(&lights).with_occluders(&walls));
///
/// assert_eq!(probe.light_at(&Surface::new([-50.0, 0.0])).r, 0.5);
/// assert_eq!(probe.light_at(&Surface::new([50.0, 0.0])).r, 0.0);
/// assert!(!probe.line_of_sight(&Sight::new([-50.0, 0.0], [50.0, 0.0])));
/// ```
#[derive(Clone, Debug)]
pub struct Probe<'a> {
    lighting: Lighting<'a>,
    plan: GroundPlan,
    moving: MovingOccluders,
    skipped: Vec<Invalid>,
    bounce: Option<&'a BounceLight>,
}

impl<'a> Probe<'a> {
    /// A probe of `lighting`, less whatever in it is invalid.
    pub fn new(lighting: &Lighting<'a>) -> Self {
        let (mut lighting, mut moving, mut skipped) =
            (*lighting, MovingOccluders::default(), Vec::new());
        if let Err(problem) = lighting.check() {
            skipped.push(problem.of(Item::Lighting));
            (lighting.ambient, lighting.look, lighting.bounce) = (Color::BLACK, Look::new(), None);
            (lighting.baked_light, lighting.time) = (None, None);
            if lighting.check().is_err() {
                let fog = lighting.fog.map(|it| Fog::new(it.viewers));
                let is_valid = (0.1..=1.0).contains(&lighting.foreshortening);
                lighting = Lighting {
                    fog,
                    foreshortening: if is_valid { lighting.foreshortening } else { 1.0 },
                    ..lighting
                };
            }
        }
        moving.rebuild(lighting.occluders, lighting.fixed_occluders, &mut skipped);
        let lights = lighting
            .lights
            .iter()
            .enumerate()
            .map(|(i, it)| (Item::Light(i), it.check(lighting.color_space)));
        let suns = lighting.suns.iter().enumerate().map(|(i, it)| (Item::Sun(i), it.check()));
        let silhouettes = lighting
            .silhouettes
            .iter()
            .enumerate()
            .map(|(i, it)| (Item::Silhouette(i), it.check()));
        let viewers =
            lighting.viewers().iter().enumerate().map(|(i, it)| (Item::Viewer(i), it.check()));
        let checks = lights.chain(suns).chain(silhouettes).chain(viewers);
        skipped.extend(checks.filter_map(|(item, check)| Some(check.err()?.of(item))));
        let mut plan = GroundPlan::default();
        plan.rebuild(&lighting);
        Self { lighting, plan, moving, skipped, bounce: None }
    }

    /// Adds a frame's bounce light to [`light_at`](Self::light_at), within that frame's view. Without this, a probe
    /// knows direct light alone.
    #[must_use]
    pub fn with_bounce_light(self, bounce: &'a BounceLight) -> Self {
        Self { bounce: Some(bounce), ..self }
    }

    /// What was invalid, and so counts for nothing.
    pub fn skipped(&self) -> &[Invalid] {
        &self.skipped
    }

    /// All the light on a surface, ambient and baked light included: what its colour is multiplied by.
    ///
    /// The [`Look`]'s bands apply, and for a surface on the ground its pixel grid; for an upright
    /// one, [`snap`](Look::snap) the point first. Exposure and tone map act on colours, and do not.
    /// A surface with a number that is NaN or out of range gets only ambient light.
    pub fn light_at(&self, surface: &Surface) -> Color {
        let ambient = surface.ambient.unwrap_or(self.lighting.ambient).to_vec3();
        let direct =
            (ambient + self.total(surface, Receiver::Matte).diffuse.lane(0)).max(Vec3::ZERO);
        let bounced = self.bounce.and_then(|it| it.at(&self.snapped(surface)));
        (direct + bounced.map_or(Vec3::ZERO, Color::to_vec3)).to_array().into()
    }

    /// The highlights on a surface: what a material's `specular` is multiplied by.
    pub fn highlight_at(&self, surface: &Surface) -> Color {
        self.total(surface, Receiver::Shiny).gloss.lane(0).to_array().into()
    }

    /// The [glow](Light::glow) of the air over a point.
    pub fn glow_at(&self, point: impl Into<[f32; 2]>) -> Color {
        self.total(&air_over(point.into()), Receiver::Air)
            .diffuse
            .max(0.0)
            .lane(0)
            .to_array()
            .into()
    }

    /// The share of a light's source that a surface sees past the occluders and silhouettes, from 0 to 1. Through
    /// tinted ones, it is that of the channel that passes best.
    ///
    /// The light's radius, cone and layers play no part, and it need not be in the lighting. One
    /// without shadows is always seen whole, and an invalid one never.
    pub fn light_visibility(&self, light: &Light, surface: &Surface) -> f32 {
        if !self.is_valid(light) || !surface.is_valid() {
            return 0.0;
        }
        let stretch = self.lighting.stretch();
        let light = self.lighting.on_the_ground(light);
        self.see_light(&light, &stretch.surface(surface), &mut Casters::default()).max_element()
    }

    /// As [`light_visibility`](Self::light_visibility), for a sun.
    pub fn sun_visibility(&self, sun: &Sun, surface: &Surface) -> f32 {
        if sun.check().is_err() || !surface.is_valid() {
            return 0.0;
        }
        let stretch = self.lighting.stretch();
        self.see_sun(&stretch.sun(sun), &stretch.surface(surface), &mut Casters::default())
            .max_element()
    }

    /// Whether a light is inside an opaque solid that blocks it, and so lights nothing outside.
    pub fn is_trapped(&self, light: &Light) -> bool {
        if !light.shadows {
            return false;
        }
        let light = &self.lighting.on_the_ground(light);
        let source = Source { position: widen(light.position), ..Source::of(light, 0) };
        self.occluders().enclose(source.placed(&self.occluders()), |body| {
            body.glass.is_none()
                && body.height >= light.height
                && body.blocks(light.shadow_layers, light.owner)
        })
    }

    /// Whether a straight line meets no opaque occluder's edge, from either side. Its own two ends
    /// may touch one. A line that is not finite is never clear.
    pub fn line_of_sight(&self, sight: &Sight) -> bool {
        let (from, to) = (widen(sight.from), widen(sight.to));
        let (line, bounds) = (to - from, Bounds::around([from, to]));
        let [start_height, end_height] = sight.heights.map(f64::from);
        let mut clear = line.is_finite() && (end_height - start_height).is_finite();
        let straddles = |points: &[DVec2]| {
            let sides = || points.iter().map(|point| line.perp_dot(point - from));
            sides().any(|side| side >= 0.0) && sides().any(|side| side <= 0.0)
        };
        Occluders { stretch: DVec2::ONE, ..self.occluders() }.visit(
            |extent| extent.bounds.overlaps(bounds) && straddles(&extent.bounds.corners()),
            |leaf| {
                for ([a, b], body) in leaf.ends().map(|ends| (ends, leaf.body)) {
                    let share = (a - from).perp_dot(b - a) / line.perp_dot(b - a);
                    clear &= !(share > 0.0
                        && share < 1.0
                        && body.glass.is_none()
                        && straddles(&[a, b])
                        && start_height + share * (end_height - start_height) < body.height.into()
                        && sight.owners.iter().all(|&owner| body.blocks(sight.layers, owner)));
                }
            },
        );
        clear
    }

    fn occluders(&self) -> Occluders<'_> {
        Occluders {
            moving: &self.moving,
            fixed: self.lighting.fixed_occluders,
            stretch: self.lighting.stretch().factors(),
        }
    }

    fn is_valid(&self, light: &Light) -> bool {
        light.check(self.lighting.color_space).is_ok()
    }

    /// Moves a surface that is on the ground to the pixel grid.
    fn snapped(&self, surface: &Surface) -> Surface {
        let on_ground = surface.height == 0.0 && !surface.lid;
        let position =
            if on_ground { self.lighting.look.snap(surface.position) } else { surface.position };
        Surface { position, ..*surface }
    }

    /// What the lights and suns give to a surface, in bands.
    fn total(&self, surface: &Surface, receiver: Receiver) -> Total {
        let Lighting { lights, suns, look, color_space, combine, .. } =
            self.plan.of(&self.lighting);
        let drawn = &self.snapped(surface);
        let surface = &self.lighting.stretch().surface(drawn);
        if !surface.is_valid() {
            return Total::NONE;
        }
        let (origin, local) = centered(surface);
        let (local, mut total, casters) =
            (Packet::of(&local), Total::NONE, &mut Casters::default());
        let mut add = |term: Term| total.add_term(term, &local, receiver, combine != Combine::Add);

        let reaches = |light: &&Light| {
            (widen(light.position) - origin).abs().max_element() <= light.reach().into()
        };
        for light in lights.iter().filter(reaches).filter(|it| self.is_valid(it) && it.is_on()) {
            let (mut packed, seen) = (PackedLight::new(light, origin), |lanes| {
                Wide3::one_by_one(lanes, |_| self.see_light(light, surface, casters))
            });
            if PackedLight::is_plain(light, &look) {
                packed.set_half_color(packed.half_color());
            }
            if light.has_extras() {
                add(general_light(&packed, &Extras::new(light), &local, receiver, seen));
            } else if receiver != Receiver::Air {
                add(point_light(&packed, &local, seen));
            }
        }
        for sun in suns.iter().filter(|sun| sun.check().is_ok()) {
            add(sunlight(&PackedSun::new(sun), &local, receiver, |_| {
                Wide3::splat(self.see_sun(sun, surface, casters))
            }));
        }
        if combine == Combine::SignedMax && receiver != Receiver::Air {
            total.darken();
        }
        if let Some(baked) = self.lighting.baked_light.filter(|_| receiver != Receiver::Air) {
            let (origin, local) = centered(drawn);
            let words = |it| baked.pixels.texels[it as usize];
            let light = baked_light(&PackedBaked::new(baked, origin, 0), words, &local);
            total.diffuse = total.diffuse + Wide3::splat(light);
        }
        let look = PackedLook::new(&look, color_space, [0.0; 2]);
        Total { diffuse: look.band(total.diffuse), gloss: look.band(total.gloss), ..total }
    }

    fn see_light(&self, light: &Light, surface: &Surface, casters: &mut Casters) -> Vec3 {
        let (origin, local) = centered(surface);
        let count = if light.shadows { Source::count(light) } else { 0 };
        blend_sources(Extras::new(light).packed.half_length, count, |index| {
            let source = Source { reach: f32::MAX, ..Source::of(light, index) };
            let position = casters.gather_for_light(
                &source,
                &self.occluders(),
                source.between(Bounds::point(origin)),
                None,
            );
            let position = (position - origin).as_vec2();
            let rays = Rays::to_light(
                position.extend(light.height - surface.height),
                casters.source,
                &local,
            );
            let open = self.past_silhouettes(&rays, surface, (light.shadow_layers, light.owner));
            let seen = visibility(&rays, &local, casters.edges(), false) * open;
            (Wide2::splat(position), Wide3::splat(seen))
        })
        .lane(0)
    }

    fn see_sun(&self, sun: &Sun, surface: &Surface, casters: &mut Casters) -> Vec3 {
        if !sun.shadows {
            return Vec3::ONE;
        }
        let (origin, local) = centered(surface);
        casters.gather_for_sun(sun, &self.occluders(), origin, Bounds::point(DVec2::ZERO));
        let packed = PackedSun::new(sun);
        let rays = Rays::to_sun(packed.toward, packed.slant, casters.source, &local);
        visibility(&rays, &local, casters.edges(), false)
            * self.past_silhouettes(&rays, surface, (sun.shadow_layers, sun.owner))
    }

    /// The share of the rays from a surface on the ground that pass the silhouettes, on their way to a source
    /// that has these settings.
    fn past_silhouettes(
        &self,
        rays: &Rays,
        surface: &Surface,
        (shadow_layers, owner): (u32, u32),
    ) -> f32 {
        let ((origin, local), stretch) = (centered(surface), self.lighting.stretch());
        let passed = self.lighting.silhouettes.iter().filter(|it| it.check().is_ok()).filter_map(
            |silhouette| {
                let position = (widen(silhouette.position) * stretch.factors() - origin).as_vec2();
                let (entry, billboard) =
                    Billboard::new(silhouette, position, stretch.0 as f32, 0.0)?;
                let table = &silhouette.cutout.pixels.texels;
                billboard
                    .blocks(shadow_layers, owner)
                    .then(|| past_billboard(rays, &entry, &billboard, table, &local))
            },
        );
        passed.product()
    }
}

/// A surface's place in the world, and the surface relative to that, where an `f32` is finest.
fn centered(surface: &Surface) -> (DVec2, Surface) {
    (widen(surface.position), Surface { position: [0.0; 2], ..*surface })
}

/// A line of sight, for [`Probe::line_of_sight`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sight {
    /// Where it starts, on the ground.
    pub from: [f32; 2],
    /// Where it ends.
    pub to: [f32; 2],
    /// Its heights at the start and the end, to look over low occluders. Default: both 0.
    pub heights: [f32; 2],
    /// It is blocked by occluders whose layers share a bit with these. Default: all.
    pub layers: u32,
    /// The owners of who looks and who is looked at, whose own occluders do not count.
    /// Default: both 0, for none.
    pub owners: [u32; 2],
}

impl Sight {
    /// A line along the ground.
    pub fn new(from: impl Into<[f32; 2]>, to: impl Into<[f32; 2]>) -> Self {
        let (from, to) = (from.into(), to.into());
        Self { from, to, heights: [0.0; 2], layers: ALL_LAYERS, owners: [0; 2] }
    }

    setters! {
        with_heights(heights: [f32; 2]);
        with_layers(layers: u32);
        with_owners(owners: [u32; 2]);
    }
}
