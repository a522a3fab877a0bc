//! Three-quarter views and side-scrollers.

use std::f32::consts::FRAC_PI_2;

use light2d_core::{
    Camera, Color, Image, Light, Lighting, Material, Mesh, Occluder, Probe, Sun, Surface, Upright,
    Vertex, cpu,
};

use crate::{assert_close, backdrop, draw, light_on, pixel_points};

/// One column of pixels, from y = 39.5 down to 0.5.
fn column() -> Camera {
    Camera::new([1, 40]).with_center([0.0, 20.0])
}

fn standing(foot: f32) -> Material {
    Material::new().with_upright(Upright::new(foot))
}

#[test]
fn a_face_is_lit_from_its_foot_even_far_below_the_screen() {
    for up in [1.0, -1.0] {
        let lights = [Light::new([0.0, up * -2010.0], 20.0)];
        let light = light_on(
            standing(up * -2000.0),
            &column().with_y_down(up < 0.0),
            &Lighting::new(&lights),
        );
        assert_close(light, [0.5; 40], 2e-3);
    }
}

#[test]
fn a_torch_behind_a_wall_lights_its_lid_but_not_its_face() {
    let wall = Material::new().with_upright(Upright::new(0.0).with_top(30.0));
    let footprint = [Occluder::rectangle([80.0, 10.0]).with_position([0.0, 5.0]).with_height(30.0)];
    let lit_rows = |y: f32, height: f32| {
        let lights = [Light::new([0.0, y], 200.0).with_shadows(true).with_height(height)];
        let light = light_on(wall, &column(), &Lighting::new(&lights).with_occluders(&footprint));
        [&light[..10], &light[10..]].map(|part| part.iter().filter(|&&light| light > 0.0).count())
    };
    assert_eq!(lit_rows(30.0, 35.0), [10, 0]);
    assert_eq!(lit_rows(-30.0, 20.0), [0, 30]);
}

#[test]
fn a_shadow_climbs_a_wall() {
    // From 10 up at 20 away, a ray over a fence of 15 at 10 away meets the wall at 20.
    let fence = [Occluder::polyline([[-9.0, -10.0], [9.0, -10.0]]).with_height(15.0)];
    let lights = [Light::new([0.0, -20.0], 200.0).with_shadows(true).with_height(10.0)];
    let light = light_on(standing(0.0), &column(), &Lighting::new(&lights).with_occluders(&fence));
    assert!(light[..20].iter().all(|&light| light > 0.8) && light[20..] == [0.0; 20]);
}

#[test]
fn a_figure_neither_shadows_itself_nor_smothers_its_torch() {
    let limb =
        |x| Occluder::circle(3.0).with_position([x, 0.0]).with_self_shadow(true).with_owner(1);
    let (limbs, camera) = ([limb(0.0), limb(4.0)], column());
    let torch = Light::new([0.0, 0.0], 100.0).with_shadows(true).with_source_radius(2.0);
    let lamp = torch.clone().with_position([50.0, 0.0]);
    let probe = Probe::new(&Lighting::new(&[]).with_occluders(&limbs));
    let (floor, hero) = (Surface::new([-30.0, 0.0]), standing(0.0).with_owner(1));
    assert_eq!(probe.light_visibility(&torch, &floor), 0.0);
    assert_eq!(probe.light_visibility(&torch.with_owner(1), &floor), 1.0);
    assert_eq!(probe.light_visibility(&lamp, &floor), 0.0);

    // The player's own position, with the player's owner, is what the player is drawn with.
    let lights = [lamp];
    let lighting = Lighting::new(&lights).with_occluders(&limbs);
    let asked = Probe::new(&lighting).light_at(&Surface::new([0.0, 0.0]).with_owner(1)).r;
    assert_close([asked], [0.5], 1e-6);
    assert_close(light_on(hero, &camera, &lighting), [asked; 40], 1e-4);
}

#[test]
fn an_upright_mesh_is_lit_as_an_upright_sprite_is() {
    let mut renderer = cpu::Renderer::new();
    let normals =
        renderer.create_texture(&Image::normal_map([1, 1], &[180, 90, 220, 255])).unwrap();
    let material = standing(-30.0).with_normal_map(normals).with_wrap(0.3);
    let corner = |u: f32, v: f32| Vertex::new([1000.0 * u - 500.0, 520.0 - 1000.0 * v], [u, v]);
    let corners = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)];
    let lights = [Light::new([20.0, -60.0], 100.0)];
    let (camera, lighting) = (column(), Lighting::new(&lights));
    let sprite = draw(&renderer, &camera, &lighting, |it| it.sprite(&backdrop(material, &camera)));
    let mesh = Mesh::new(material, &corners, &[0, 1, 2, 0, 2, 3]);
    assert!(sprite[39].r > 0.2);
    assert_eq!(draw(&renderer, &camera, &lighting, |canvas| canvas.mesh(&mesh)), sprite);
}

#[test]
fn a_parallax_layer_has_its_own_depth_ambient_and_no_shadows() {
    let layer =
        Material::new().with_depth(40.0).with_shadow_layers(0).with_ambient(Color::gray(0.2));
    let lights = [Light::new([30.0, 0.0], 100.0).with_shadows(true)];
    let hero = [Occluder::circle(5.0).with_position([15.0, 0.0])];
    let lighting = Lighting::new(&lights).with_occluders(&hero).with_ambient(Color::gray(0.05));
    assert_close(light_on(layer, &Camera::new([1, 1]), &lighting), [0.7], 1e-6);
    assert_close(light_on(Material::new(), &Camera::new([1, 1]), &lighting), [0.05], 1e-6);
}

#[test]
fn light_soaks_into_terrain_and_fades_out() {
    let ground =
        [Occluder::rectangle([4e4, 2e4]).with_position([0.0, 30.0 - 1e4]).with_light_depth(16.0)];
    let fade = |path: f32| (1.0 - path.clamp(0.0, 16.0) / 16.0).powi(2);
    let expect = |of: &dyn Fn(f32) -> f32| -> Vec<f32> {
        pixel_points(&column()).iter().map(|point| of(point.y)).collect()
    };
    let in_ground = |lighting: Lighting<'_>| {
        light_on(Material::new(), &column(), &lighting.with_occluders(&ground))
    };

    // A slanting sun's path through the ground is longer.
    for slant in [0.0, 1.0_f32] {
        let suns = [Sun::new(slant - FRAC_PI_2).with_shadows(true).with_source_angle(0.05)];
        let light = in_ground(Lighting::new(&[]).with_suns(&suns));
        assert_close(light, expect(&|y| fade((30.0 - y) / slant.cos())), 1e-3);
    }
    let above = [Light::new([0.0, 50.0], 100.0).with_shadows(true)];
    assert_close(
        in_ground(Lighting::new(&above)),
        expect(&|y| (0.5 + y / 100.0) * fade(30.0 - y)),
        1e-3,
    );
    let buried = [Light::new([0.0, 0.0], 100.0).with_shadows(true)];
    assert_close(in_ground(Lighting::new(&buried)), expect(&|y| (1.0 - y / 100.0) * fade(y)), 1e-3);
}
