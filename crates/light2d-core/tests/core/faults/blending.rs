//! Glow, tone maps and blends, taken together.

use glam::Vec2;
use light2d_core::{
    Blend, Camera, Canvas, Color, Frame, Lighting, Look, Material, Occluder, Quality, Sprite,
    ToneMap, Upright, cpu,
};

use super::flat_lamp;
use crate::{assert_close, draw, pixel_points};

fn sheet(material: Material, color: Color) -> Sprite {
    Sprite::new(material, [0.0; 2]).with_size([500.0; 2]).with_color(color)
}

fn red(lighting: &Lighting<'_>, items: impl FnOnce(&mut Canvas<'_>)) -> [f32; 1] {
    [draw(&cpu::Renderer::new(), &Camera::new([1, 1]), lighting, items)[0].r]
}

#[test]
fn glow_is_added_before_the_tone_map() {
    let lights = [flat_lamp([0.0; 2], 99.0).with_intensity(4.0).with_glow(0.5)];
    for quality in [Quality::Full, Quality::Quarter] {
        let lighting = Lighting::new(&lights)
            .with_look(Look::new().with_tone_map(ToneMap::Reinhard))
            .with_quality(quality);
        assert_close(
            red(&lighting, |it| it.sprite(&sheet(Material::new(), Color::WHITE))),
            [6.0 / 7.0],
            1e-3,
        );
        assert_close(red(&lighting, |_| {}), [2.0 / 3.0], 1e-3);
    }
}

#[test]
fn glow_counts_once_under_any_pile_of_sprites() {
    let (lamp, unlit) =
        (flat_lamp([0.0; 2], 99.0).with_intensity(0.5), Material::new().with_lit(false));
    let pile = [
        sheet(Material::new().with_blend(Blend::Multiply), Color::WHITE),
        sheet(Material::new(), Color::gray(0.8).with_alpha(0.6)),
        sheet(unlit.with_blend(Blend::Add), Color::gray(0.1)),
        sheet(unlit.with_blend(Blend::Multiply), Color::gray(0.3).with_alpha(0.7)),
        sheet(unlit, Color::gray(0.2).with_alpha(0.5)),
        sheet(Material::new().with_blend(Blend::Multiply), Color::gray(0.9)),
    ];
    for count in 0..=pile.len() {
        let [[plain], [glowing]] = [0.0, 0.4].map(|glow| {
            red(&Lighting::new(&[lamp.clone().with_glow(glow)]), |it| it.sprites(&pile[..count]))
        });
        assert_close([glowing - plain], [0.2], 1e-4);
    }
}

#[test]
fn an_upright_wall_has_the_glow_of_the_air_before_it() {
    let wall = Sprite::new(Material::new().with_upright(Upright::new(0.0)), [0.0, 20.0])
        .with_size([60.0, 40.0])
        .with_color(Color::BLACK);
    let (footprint, camera) = (
        [Occluder::rectangle([60.0, 10.0]).with_position([0.0, 5.0])],
        Camera::new([20, 38]).with_center([0.0, 20.0]),
    );
    for (lamp, expected) in [(Vec2::new(-5.0, 25.0), 0.0), (Vec2::new(-5.0, -15.0), 0.3)] {
        let lights = [flat_lamp(lamp, 200.0).with_glow(0.3)];
        let pixels = draw(
            &cpu::Renderer::new(),
            &camera,
            &Lighting::new(&lights).with_occluders(&footprint),
            |it| it.sprite(&wall),
        );
        assert_close(
            pixels.iter().map(|it| it.r).collect::<Vec<_>>(),
            vec![expected; pixel_points(&camera).len()],
            1e-4,
        );
    }
}

#[test]
fn a_white_sprite_that_multiplies_changes_nothing_under_a_tone_map() {
    let look = Look::new().with_tone_map(ToneMap::Reinhard).with_exposure(1.0);
    let pile = [Blend::Over, Blend::Multiply]
        .map(|blend| sheet(Material::new().with_blend(blend), Color::WHITE));
    assert_close(
        red(&Lighting::new(&[]).with_ambient(Color::WHITE).with_look(look), |it| it.sprites(&pile)),
        [2.0 / 3.0],
        1e-4,
    );
}

#[test]
fn a_picture_of_bytes_holds_nothing_above_white_between_two_sprites() {
    let (unlit, mut frame) = (Material::new().with_lit(false), Frame::new());
    let pile = [
        sheet(unlit.with_blend(Blend::Add), Color::WHITE),
        sheet(unlit, Color::BLACK.with_alpha(0.5)),
    ];
    frame.build(&Camera::new([1, 1]), &Lighting::new(&[]), |it| it.sprites(&pile)).unwrap();
    assert_eq!(cpu::Renderer::new().render(&frame, Color::WHITE).unwrap().pixels()[0].r, 0.5);
    assert_eq!(
        cpu::Renderer::new().render_unclamped(&frame, Color::WHITE).unwrap().pixels()[0].r,
        1.0
    );
}
