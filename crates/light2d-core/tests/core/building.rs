//! Frames that are built without a closure, and the features that are known before any frame.

use light2d_core::{
    Camera, Color, ColorSpace, Encoding, Error, Features, Frame, Light, Lighting, Material,
    Quality, Sprite,
    backend::{Program, Upload},
    cpu,
};

use crate::wild::{Wild, images};

fn square(x: f32) -> Sprite {
    Sprite::new(Material::new(), [x, 0.0]).with_size([6.0; 2]).with_color(Color::gray(0.5))
}

fn picture(frame: &Frame) -> cpu::Pixmap {
    cpu::Renderer::new().render(frame, Color::BLACK).unwrap()
}

#[test]
fn items_gathered_over_time_give_the_picture_of_one_closure() {
    let (camera, lights) = (Camera::new([16, 8]), [Light::new([0.0; 2], 20.0).with_glow(0.2)]);
    let [mut whole, mut gathered] = [Frame::new(), Frame::new()];
    whole
        .build(&camera, &Lighting::new(&lights), |canvas| {
            canvas.sprites(&[square(-2.0), square(f32::NAN)]);
            canvas.glow();
            canvas.sprite(&square(2.0));
        })
        .unwrap();

    gathered.begin(&camera, ColorSpace::Linear).unwrap();
    gathered.canvas().sprite(&square(-2.0));
    gathered.canvas().sprite(&square(f32::NAN));
    gathered.canvas().glow();
    gathered.canvas().sprite(&square(2.0));
    assert!(picture(&gathered).pixels().is_empty(), "it is not finished");
    gathered.finish(&Lighting::new(&lights)).unwrap();
    assert_eq!(gathered.skipped()[0].to_string(), whole.skipped()[0].to_string());
    assert_eq!(picture(&gathered), picture(&whole));

    // What comes too late is not taken.
    gathered.canvas().sprite(&square(5.0));
    gathered.canvas().multiply_by_light();
    assert_eq!(picture(&gathered), picture(&whole));
}

#[test]
fn finishing_needs_a_beginning_in_the_same_colour_space() {
    let (mut frame, camera, lighting) = (Frame::new(), Camera::new([4, 4]), Lighting::new(&[]));
    assert_eq!(frame.finish(&lighting), Err(Error::NotBegun));
    frame.begin(&camera, ColorSpace::Gamma).unwrap();
    let error = frame.finish(&lighting).unwrap_err().to_string();
    assert_eq!(
        error,
        "lighting: `color_space` was made for `Linear` frames, but this one is `Gamma`"
    );
    frame.build(&camera, &lighting, |_| {}).unwrap();
    assert_eq!(frame.finish(&lighting), Err(Error::NotBegun));
}

#[test]
fn the_features_of_a_lighting_and_its_materials_cover_every_frame_of_them() {
    let mut renderer = cpu::Renderer::new();
    let textures = images().map(|it| renderer.create_texture(&it).unwrap());
    let mut built = 0;
    for seed in 0..2000 {
        let (wild, mut frame) = (&mut Wild::new(seed), Frame::new());
        let (lights, suns, occluders) =
            ([wild.light(), wild.light()], [wild.sun()], [wild.occluder(), wild.occluder()]);
        let lighting = Lighting::new(&lights)
            .with_suns(&suns)
            .with_occluders(&occluders)
            .with_look(wild.look());
        let (lighting, material) = (
            lighting.with_quality([Quality::Full, Quality::Half][seed as usize % 2]),
            wild.material(textures),
        );
        let known =
            Features::of_lighting(&lighting) | Features::of_material(&material, ColorSpace::Linear);
        if frame.build(&wild.camera(), &lighting, |canvas| canvas.picture(material)).is_ok() {
            let upload = Upload::with_steps(&frame, Encoding::Srgb, u32::MAX).unwrap();
            let mut needed =
                upload.steps().iter().map(|step| step.program()).chain([upload.program()]);
            assert!(
                needed.all(|it| Program::all_for(known).any(|warm| warm.covers(it))),
                "seed {seed}"
            );
            built += 1;
        }
    }
    assert!(built > 500);
}
