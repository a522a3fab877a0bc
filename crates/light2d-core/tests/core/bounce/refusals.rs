//! Bad values, and more than the limits allow.

use light2d_core::{
    Bounce, Camera, Color, Encoding, Frame, Lighting, Material, Occluder, Sprite, backend::Upload,
};

use super::{camera, fine};

fn refusal(camera: &Camera, lighting: &Lighting<'_>) -> String {
    Frame::new().build(camera, lighting, |_| ()).unwrap_err().to_string()
}

#[test]
fn a_bad_setting_is_named() {
    let good = fine(10.0);
    for (bounce, field) in [
        (good.with_reach(0.0), "reach"),
        (good.with_reach(f32::INFINITY), "reach"),
        (good.with_bounces(0), "bounces"),
        (good.with_bounces(17), "bounces"),
        (good.with_intensity(-1.0), "intensity"),
        (good.with_sky([0.0, f32::NAN, 0.0]), "sky"),
        (good.with_albedo([200.0, 0.0, 0.0]), "albedo"),
        (good.with_floor([-0.1, 0.0, 0.0]), "floor"),
        (good.with_margin(-1.0), "margin"),
        (good.with_cell(0.0), "cell"),
    ] {
        let message = refusal(&camera(), &Lighting::new(&[]).with_bounce(bounce));
        assert!(message.contains(&format!("`bounce.{field}` is ")), "{message}");
    }
}

#[test]
fn a_bad_item_is_skipped() {
    let walls = [
        Occluder::circle(1.0).with_albedo(Color::gray(2.0)),
        Occluder::circle(1.0).with_emission(Color::gray(-1.0)),
    ];
    let (mut frame, sprite) =
        (Frame::new(), Sprite::new(Material::new().with_radiate(f32::NAN), [0.0; 2]));
    frame
        .build(&camera(), &Lighting::new(&[]).with_occluders(&walls).with_bounce(fine(9.0)), |it| {
            it.sprite(&sprite)
        })
        .unwrap();
    let skipped: Vec<_> = frame
        .skipped()
        .iter()
        .map(|it| it.to_string().split(" is ").next().unwrap().to_owned())
        .collect();
    assert_eq!(skipped, ["sprite 0: `radiate`", "occluder 0: `albedo`", "occluder 1: `emission`"]);
}

#[test]
fn too_fine_a_grid_and_too_dense_a_tangle_are_refused() {
    for bounce in
        [fine(9.0).with_cell(0.05), fine(9.0).with_cell(1e-12), fine(9.0).with_margin(1e12)]
    {
        assert!(
            refusal(&camera(), &Lighting::new(&[]).with_bounce(bounce))
                .starts_with("too many cells of bounce light")
        );
    }
    let tangle =
        [Occluder::polyline((0..3000_u16).map(|it| [f32::from(it % 2), f32::from(it) / 1000.0]))];
    let lighting = Lighting::new(&[]).with_occluders(&tangle).with_bounce(fine(9.0));
    assert!(refusal(&camera(), &lighting).starts_with("too many sides of edges"));
    let hatching = [Occluder::polyline(
        (0..900_u16).map(|it| [f32::from(it % 2) * 900.0 - 450.0, f32::from(it) - 450.0]),
    )];
    let lighting = lighting.with_occluders(&hatching).with_bounce(fine(9.0).with_margin(0.0));
    assert!(
        refusal(&Camera::new([900, 900]), &lighting).starts_with("too many half cells of wall")
    );
}

#[test]
fn the_default_cell_fits_a_4k_view() {
    Frame::new()
        .build(
            &Camera::new([3840, 2160]),
            &Lighting::new(&[]).with_bounce(Bounce::new(300.0)),
            |_| (),
        )
        .unwrap();
}

#[test]
fn a_back_end_that_knows_no_steps_is_told_so() {
    let mut frame = Frame::new();
    frame.build(&camera(), &Lighting::new(&[]).with_bounce(fine(9.0)), |_| ()).unwrap();
    assert!(
        Upload::new(&frame, Encoding::Srgb, 4096)
            .unwrap_err()
            .to_string()
            .contains("`Upload::with_steps`")
    );
}
