//! Textures that are updated, and those that a renderer cannot use, on all three.

use light2d::{Camera, Color, Error, Frame, Image, Lighting, Material, Sprite, Texture};
use light2d_offscreen::{Backend, Offscreen};

fn draw(device: &mut dyn Offscreen, texture: Texture) -> Result<[u8; 4], String> {
    let sprites =
        [Material::new(), texture.into()].map(|it| Sprite::new(it.with_lit(false), [0.0; 2]));
    let mut frame = Frame::new();
    frame.build(&Camera::new([1, 1]), &Lighting::new(&[]), |it| it.sprites(&sprites)).unwrap();
    let picture = device.picture(&frame, Color::BLACK);
    picture
        .map(|picture| picture[(0, 0)].0)
        .map_err(|error| error.downcast::<Error>().unwrap().to_string())
}

#[test]
fn a_stale_or_foreign_handle_is_an_error_that_names_its_sprite() {
    let stale =
        Err("sprite 1: its texture has been destroyed, or belongs to another renderer".into());
    let image = |bytes| Image::color([1, 1], bytes);
    let foreign = Backend::Cpu.open().unwrap().create_texture(&image(&[255; 4])).unwrap();
    for backend in
        [Backend::Cpu, Backend::Gl, Backend::Wgpu].into_iter().filter(Backend::is_supported)
    {
        let device = &mut *backend.open().unwrap();
        let red = device.create_texture(&image(&[255, 0, 0, 255])).unwrap();
        assert_eq!(draw(device, red), Ok([255, 0, 0, 255]));
        assert_eq!(draw(device, foreign), stale);
        device.destroy_texture(red);
        device.destroy_texture(red);
        let blue = device.create_texture(&image(&[0, 0, 255, 255])).unwrap();
        assert_eq!(draw(device, red), stale);
        assert_eq!(draw(device, blue), Ok([0, 0, 255, 255]));
    }
}

#[test]
fn a_texture_past_the_limit_is_an_error_that_gives_the_limit() {
    let bytes = vec![0; 40_000 * 4];
    for backend in
        [Backend::Cpu, Backend::Gl, Backend::Wgpu].into_iter().filter(Backend::is_supported)
    {
        let mut device = backend.open().unwrap();
        let error = device.create_texture(&Image::color([40_000, 1], &bytes)).unwrap_err();
        let Error::TooLarge { requested: 40_000, limit, .. } = error else { panic!("{error}") };
        device
            .create_texture(&Image::color([limit as u32, 1], &bytes[..limit as usize * 4]))
            .unwrap();
    }
}

#[test]
fn an_update_reaches_every_mipmap_level_of_its_part_and_no_other() {
    for mut device in crate::gpus().chain([Backend::Cpu.open().unwrap()]) {
        let (red, blue) = ([255, 0, 0, 255].repeat(64), [0, 0, 255, 255].repeat(16));
        let texture = device
            .create_texture(&Image::color([8, 8], &red).with_mipmaps(true).with_keep_copy(true))
            .unwrap();
        device.update_texture(texture, [4, 0], &Image::color([4, 4], &blue)).unwrap();
        for side in [8, 4, 2] {
            let mut frame = Frame::new();
            frame
                .build(&Camera::new([side; 2]), &Lighting::new(&[]), |it| {
                    it.picture(Material::from(texture).with_lit(false))
                })
                .unwrap();
            for (x, y, pixel) in device.picture(&frame, Color::BLACK).unwrap().enumerate_pixels() {
                let expected = if x >= side / 2 && y < side / 2 { &blue[..4] } else { &red[..4] };
                assert!(
                    crate::greatest_difference(&pixel.0, expected) <= 20,
                    "{x}, {y} of {side} on {}",
                    device.adapter()
                );
            }
        }
    }
}
