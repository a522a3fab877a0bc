//! A host's own textures, against those that light2d makes of the same bytes.

use light2d::{
    Alpha, Camera, Color, ColorSpace, Encoding, Filter, Frame, HostTexture, Image, Light, Lighting,
    Material, Sprite,
};

use super::{Screen, assert_close, hosts};

#[test]
fn every_encoding_and_kind_of_alpha_draws_as_a_copy_would() {
    // See-through texels have colours of their own, which would show as fringes.
    let random = &mut fastrand::Rng::with_seed(5);
    let mut texel =
        |_| [random.u8(..), random.u8(..), random.u8(..), [0, 160, 255][random.usize(..3)]];
    let straight: Vec<[u8; 4]> = (0..6 * 8).map(&mut texel).collect();
    let multiply = |&[r, g, b, a]: &[u8; 4]| {
        [r, g, b, 255].map(|it| (u32::from(it) * u32::from(a) / 255) as u8)
    };
    let premultiplied: Vec<_> = straight.iter().map(multiply).collect();
    let lights = [Light::new([0.0; 2], 60.0)];

    for mut host in hosts() {
        for (space, target) in
            [(ColorSpace::Linear, Encoding::Srgb), (ColorSpace::Gamma, Encoding::Unorm)]
        {
            for (encoding, alpha, bytes) in [
                (Encoding::Unorm, Alpha::Straight, &straight),
                (Encoding::Srgb, Alpha::Straight, &straight),
                (Encoding::Unorm, Alpha::Premultiplied, &premultiplied),
                (Encoding::Unorm, Alpha::Separate, &straight),
                (Encoding::Srgb, Alpha::Opaque, &straight),
            ] {
                let bytes = bytes.as_flattened();
                let image = Image::color([6, 8], bytes).with_alpha(alpha).with_color_space(space);
                let lent =
                    host.import(bytes, &HostTexture::color([6, 8], encoding, alpha)).unwrap();
                let [copied, lent] = [host.create_texture(&image), lent].map(|texture| {
                    let material = Material::from(texture).with_region([1, 0, 4, 4]);
                    let sprites =
                        [(Filter::Linear, -8.0), (Filter::Nearest, 8.0)].map(|(filter, x)| {
                            Sprite::new(material.with_filter(filter), [x, 0.0]).with_size([16.0; 2])
                        });
                    let (lighting, mut frame) =
                        (Lighting::new(&lights).with_color_space(space), Frame::new());
                    frame
                        .build(&Camera::new([32, 16]), &lighting, |it| it.sprites(&sprites))
                        .unwrap();
                    let screen =
                        Screen { background: Color::WHITE, ..Screen::new([32, 16], target) };
                    host.draw(screen, &[(&frame, [0, 0])])
                });
                assert_close(&*host, (space, encoding, alpha), [&lent, &copied], 2);
            }
        }
    }
}
