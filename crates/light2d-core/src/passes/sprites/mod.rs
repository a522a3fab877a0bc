//! The pass that draws sprites and meshes.

mod colors;
pub(crate) mod maps;
#[cfg(test)]
mod tests;
pub(crate) mod vertex;

use glam::{Vec2, Vec3, Vec4};
use maps::{COLOR_MAP, HEIGHT_MAP, Map};
use vertex::Fragments;

use super::{Pass, Primitives};
use crate::{
    Surface, Upright,
    layout::{
        Bindings, FeatureFlags,
        material::{MaterialFlags as Flags, PackedMaterial, Placement},
    },
    scene::{MAPS, height::stand_on},
    shading::{
        fog::{fogged, seen_now},
        look::{glow_over, light_on, shade},
        output::for_target,
        surface::{raise, unpack_normal},
    },
    texture::Sampler,
    wide::{LANES, Mask, Wide, Wide2, Wide3, each_lane, set_color},
};

shared_constants! {
    /// The source of a bloom is kept below this, so that many sprites that add up still fit a 16-bit float.
    const BRIGHTEST_BLOOM: f32 = 1000.0;
}

/// What any pass needs to read a material's maps.
pub(super) const MAPS_WGSL: &str = concat!(
    include_str!("fragment.wgsl"),
    include_str!("slots.wgsl"),
    include_str!("maps.wgsl"),
    include_str!("host_texture.wgsl"),
    include_str!("colors.wgsl"),
);

pub(crate) static PASS: Pass = Pass {
    name: "sprites",
    wgsl: concat!(include_str!("vertex.wgsl"), include_str!("mod.wgsl")),
    glsl: include_str!("../../shader/generated/sprites.frag"),
    features: u32::MAX,
    is_float: false,
    primitives: Primitives::Sprites,
};

/// What stays the same across a triangle.
pub(crate) struct Shader<'a> {
    pub frame: &'a Bindings<'a>,
    pub material: &'a PackedMaterial,
    maps: [Option<Map<'a>>; MAPS],
    /// The UV's change along a pixel's two sides.
    uv_steps: [Vec2; 2],
    /// Whether it is drawn as the source of a bloom.
    for_bloom: bool,
    /// Has the material's settings.
    surface: Surface,
}

impl<'a> Shader<'a> {
    pub fn new(
        frame: &'a Bindings<'a>,
        (material, samplers): (&'a PackedMaterial, [Option<&'a Sampler>; MAPS]),
        uv_steps: [Vec2; 2],
        for_bloom: bool,
    ) -> Self {
        let placement = &material.placement;
        let surface = Surface {
            normal: material.has(Flags::FLAT_NORMALS).then_some(Vec3::Z.into()),
            layers: material.layers,
            shadow_layers: placement.shadow_layers,
            owner: placement.owner,
            depth: placement.depth,
            ambient: material.has(Flags::OWN_AMBIENT).then(|| placement.ambient.to_array().into()),
            wrap: placement.wrap,
            shininess: material.shine.shininess,
            ..Surface::new([0.0; 2])
        };
        let maps =
            core::array::from_fn(|map| Map::new(map as u32, samplers[map], material, uv_steps));
        Self { frame, material, maps, uv_steps, for_bloom, surface }
    }

    /// Working memory for `fragment_main`.
    pub fn surfaces(&self) -> [Surface; LANES] {
        [self.surface; LANES]
    }

    /// The premultiplied colour of each lane. It is clear for those that are not drawn.
    pub fn fragment_main(
        &self,
        fragments: &Fragments,
        surfaces: &mut [Surface; LANES],
    ) -> [Vec4; LANES] {
        let material = self.material;
        let mut texel = self.sample(COLOR_MAP, fragments.uv).unwrap_or([Wide::ONE; 4]);
        if material.has(Flags::IS_BLOOM) {
            for lane in each_lane(fragments.lanes) {
                set_color(&mut texel, lane, self.bloom_at(fragments.pixel.lane(lane)));
            }
        }
        let [x, y, z, opacity] = fragments.color;
        let mut alpha = texel[3] * opacity;
        let lanes = fragments.lanes & self.is_kept(alpha);
        if lanes == 0 {
            return [Vec4::ZERO; LANES];
        }

        let mut rgb = self.tinted(texel, Wide3 { x, y, z });
        let in_glow = self.frame.uses(FeatureFlags::GLOW)
            && (fragments.restores_glow || !material.has(Flags::NO_GLOW));
        let in_fog = self.frame.uses(FeatureFlags::FOG) && !material.has(Flags::SHOWN_IN_FOG);
        if material.has(Flags::LIT) || in_glow || in_fog {
            self.surface_of(fragments, surfaces);
            let (shaded, share) =
                self.lit((rgb, texel[3]), fragments, (surfaces, lanes), in_glow, in_fog);
            (rgb, alpha) = (shaded, alpha * share);
        }
        rgb = if self.for_bloom {
            rgb.max(0.0).min(BRIGHTEST_BLOOM)
        } else {
            for_target(rgb, fragments.pixel, self.frame.view.output_conversions)
        };
        let adds = material.has(Flags::ADDS) || fragments.restores_glow;
        let (Wide3 { x, y, z }, is_drawn) = (rgb * alpha, Mask::of(lanes));
        let drawn = |channel| Wide::select(is_drawn, channel, Wide::ZERO);
        Wide::colors_of([
            drawn(x),
            drawn(y),
            drawn(z),
            if adds { Wide::ZERO } else { drawn(alpha) },
        ])
    }

    /// The frame's bloom at a pixel.
    fn bloom_at(&self, pixel: Vec2) -> Vec4 {
        let last = self.frame.view.half_size.ceil() - 1.0;
        let place = (0.5 * pixel - 0.25).min(last);
        let texel =
            |offset: Vec2| self.frame.inputs[0].load_floats((place + offset).min(last).as_uvec2());
        let [top, bottom] =
            [Vec2::ZERO, Vec2::Y].map(|it| texel(it).lerp(texel(it + Vec2::X), place.fract().x));
        top.lerp(bottom, place.fract().y)
    }

    /// Some lanes' colours with the light on them, unless they are unlit, and with the glow and the fog over
    /// them. It takes the texture's alpha, and gives the share of that which the fog leaves.
    #[inline(always)]
    fn lit(
        &self,
        (albedo, alpha): (Wide3, Wide),
        fragments: &Fragments,
        (surfaces, lanes): (&[Surface; LANES], u32),
        in_glow: bool,
        in_fog: bool,
    ) -> (Wide3, Wide) {
        let (frame, look) = (self.frame, &self.frame.view.look);
        let seen = if in_fog { seen_now(frame, (surfaces, lanes)) } else { Wide::ONE };
        let shown = (surfaces, lanes & seen.cmpgt(Wide::ZERO).bitmask());
        let glow = if in_glow { glow_over(frame, shown) } else { Wide3::ZERO };
        let own_glow = if fragments.restores_glow { Wide3::ZERO } else { glow };
        let mut rgb = if self.material.has(Flags::LIT) {
            let colors = self.colors_of(albedo, alpha, fragments.uv);
            let shiny = colors.specular.length_squared().cmpne(Wide::ZERO).bitmask();
            let (light, is_factor) =
                (light_on(frame, shown, shiny), self.material.has(Flags::FACTOR));
            shade(frame, &colors, shown, (&light, own_glow), is_factor, self.for_bloom)
        } else {
            albedo + look.develop(own_glow, self.for_bloom)
        };
        if fragments.restores_glow {
            rgb = look.develop(glow, self.for_bloom) * (Wide3::ONE - rgb);
        }
        // What only changes the colour under it has nothing to change where that is fogged.
        let fades_out = fragments.restores_glow
            || self.material.flags.intersects(Flags::HIDDEN_BY_FOG | Flags::FACTOR | Flags::ADDS);
        if !in_fog || fades_out {
            return (rgb, seen);
        }
        let fogged =
            |it: usize| fogged(frame, rgb.lane(it), albedo.lane(it), &surfaces[it], seen[it]);
        (Wide3::one_by_one(lanes, fogged), Wide::ONE)
    }

    /// Places a surface with the material's settings at each fragment.
    #[inline(always)]
    fn surface_of(&self, fragments: &Fragments, surfaces: &mut [Surface; LANES]) {
        let (view, material, placement) =
            (self.frame.view, self.material, &self.material.placement);
        let (texels, with_normals) = self.normal_texel(fragments.uv);
        let right = fragments.tangent * Wide::splat(material.normal_strength);
        let up = Wide2 { x: -right.y, y: right.x };
        let turned = fragments.is_mirrored != material.has(Flags::GREEN_DOWN);
        let normals = unpack_normal(
            texels,
            [right, if turned { -up } else { up }],
            material.has(Flags::UNIT_NORMALS),
        );
        let drawn = view.ground_at(fragments.pixel) + fragments.shift.transformed(view.to_ground);
        let snapped = view.look.snap(drawn);
        // Nothing else is left changed by the last fragments, unless they were raised.
        if material.flags.intersects(Flags::UPRIGHT | Flags::HEIGHT_MAPPED) {
            *surfaces = self.surfaces();
        }
        for (lane, surface) in surfaces.iter_mut().enumerate() {
            let has_normal = with_normals >> lane & 1 != 0;
            surface.position = snapped.lane(lane).into();
            surface.normal =
                if has_normal { Some(normals.lane(lane).into()) } else { self.surface.normal };
        }

        if material.has(Flags::UPRIGHT) {
            let ground_normals = material.has(Flags::GROUND_NORMALS);
            let &Placement { foot, top, corner, slopes, .. } = placement;
            let upright = Upright {
                foot,
                top,
                ground_normals,
                corner,
                slopes: slopes.into(),
                relative: false,
            };
            for surface in surfaces.iter_mut() {
                stand_on(surface, &upright, view.up, view.standoff, view.stretch);
            }
        }
        if let Some(map) = &self.maps[HEIGHT_MAP as usize] {
            self.apply_heights(map, (fragments.uv, drawn), surfaces);
        }
    }

    /// Raises surfaces, which are drawn over these ground points, by the height map.
    fn apply_heights(
        &self,
        map: &Map<'_>,
        (uv, drawn): (Wide2, Wide2),
        surfaces: &mut [Surface; LANES],
    ) {
        let (filtered, scale) = (
            self.sample(HEIGHT_MAP, uv).unwrap_or([Wide::ZERO; 4]),
            self.material.placement.height_scale,
        );
        let texels =
            self.material.has(Flags::THREE_QUARTER).then(|| self.height_texel(map, uv, drawn));
        for (lane, surface) in surfaces.iter_mut().enumerate() {
            let filtered = Vec2::new(filtered[0][lane], filtered[1][lane]);
            match &texels {
                Some(texels) => raise(surface, filtered, &texels[lane], scale, self.frame.view),
                None => surface.height = filtered.x.clamp(0.0, 1.0) * scale,
            }
        }
    }
}
