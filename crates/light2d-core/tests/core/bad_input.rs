//! Bad input is named, and spoils nothing else.

use light2d_core::{
    Camera, Color, ColorSpace, Error, Frame, Image, Item, Light, Lighting, Material, Mesh,
    Occluder, OccluderSet, Probe, Problem, Sprite, Sun, Surface, Vertex, cpu,
};

use crate::{backdrop, draw};

#[test]
fn each_bad_item_is_listed_and_the_rest_is_drawn_as_without_it() {
    let mut renderer = cpu::Renderer::new();
    let texture = renderer.create_texture(&Image::color([2, 2], &[255; 16])).unwrap();
    let camera = Camera::new([16, 16]);
    let (floor, lamp) =
        (backdrop(Material::new(), &camera), Light::new([0.0; 2], 9.0).with_shadows(true));
    let lights =
        [Light::new([0.0; 2], -1.0), lamp.clone(), lamp.clone().with_intensity(f32::INFINITY)];
    let suns = [Sun::new(f32::NAN)];
    let occluders = [Occluder::polygon([[0.0; 2], [1.0; 2]]), Occluder::circle(-2.0)];
    let vertices = [Vertex::new([0.0; 2], [0.0; 2]); 2];

    let mut frame = Frame::new();
    let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&occluders);
    frame
        .build(&camera, &lighting, |canvas| {
            canvas.sprite(&floor);
            canvas.sprite(&floor.with_size([f32::NAN, 1.0]));
            canvas
                .sprite(&Sprite::new(Material::from(texture).with_region([1, 0, 2, 2]), [0.0; 2]));
            canvas.sprite(&Sprite::new(Material::new().with_normal_map(texture), [0.0; 2]));
            canvas.mesh(&Mesh::new(texture, &vertices, &[0, 1]));
            canvas.mesh(&Mesh::new(texture, &vertices, &[0, 1, 2]));
        })
        .unwrap();
    let listed: Vec<_> = frame.skipped().iter().map(ToString::to_string).collect();
    assert_eq!(
        listed,
        [
            "sprite 1: `size` is NaN, but must be from -1e12 to 1e12",
            "sprite 2: `region` [1, 0, 2, 2] is empty or not inside the 2 × 2 texture",
            "sprite 3: `normal_map` was made as a colour image, but must be a normal map",
            "mesh 0: has 2 indices, but needs three for each triangle",
            "mesh 1: index 2 names none of its 2 vertices",
            "occluder 0: needs at least 3 points, but has 2",
            "occluder 1: `radius` is -2, but must be from 0 to 1e12",
            "sun 0: `direction` is NaN, but must be from -1e12 to 1e12",
            "light 0: `radius` is -1, but must be from 0 to 1e12",
            "light 2: `intensity` is inf, but must be from -1e12 to 1e12",
        ]
    );
    let clean = draw(&renderer, &camera, &Lighting::new(&[lamp]), |canvas| canvas.sprite(&floor));
    assert_eq!(renderer.render_unclamped(&frame, Color::BLACK).unwrap().pixels(), clean);

    let probe = Probe::new(&lighting);
    assert_eq!(probe.skipped().len(), 5);
    assert_eq!(probe.light_at(&Surface::new([0.0; 2])), Color::WHITE);
}

#[test]
fn a_set_names_its_bad_occluder() {
    let occluders = [Occluder::circle(1.0), Occluder::polyline([[0.0, 0.0], [f32::INFINITY, 0.0]])];
    let message = OccluderSet::new(occluders).unwrap_err().to_string();
    assert_eq!(message, "occluder 1: `points` is inf, but must be from -1e12 to 1e12");
}

#[test]
fn a_bad_camera_is_an_error_that_leaves_the_frame_empty() {
    let (good, mut frame) = (Camera::new([4, 4]), Frame::new());
    let sprite = backdrop(Material::new(), &good);
    for camera in [Camera::new([4, 16_385]), good.with_zoom(0.0), good.with_center([f32::NAN; 2])] {
        frame.build(&good, &Lighting::new(&[]), |canvas| canvas.sprite(&sprite)).unwrap();
        let error = frame.build(&camera, &Lighting::new(&[]), |canvas| canvas.sprite(&sprite));
        assert!(matches!(error, Err(Error::Invalid(it)) if it.item == Item::Camera), "{camera:?}");
        assert_eq!(frame.draw_calls(), 0);
    }
}

#[test]
fn a_texture_for_the_other_colour_space_is_named() {
    let texture = cpu::Renderer::new().create_texture(&Image::color([1, 1], &[9; 4])).unwrap();
    let (gamma, mut frame) = (Lighting::new(&[]).with_color_space(ColorSpace::Gamma), Frame::new());
    frame
        .build(&Camera::new([1, 1]), &gamma, |it| it.sprite(&Sprite::new(texture, [0.0; 2])))
        .unwrap();
    assert!(matches!(
        frame.skipped()[0].problem,
        Problem::WrongColorSpace { field: "texture", .. }
    ));
}
