//! Meshes that last, against those that do not.

use glam::{Affine2, Vec2};
use light2d_core::{Camera, Frame, Light, Lighting, Material, Mesh, RetainedMesh, Vertex, cpu};

use crate::{assert_alike, draw, random::Random};

#[test]
fn a_retained_mesh_is_drawn_as_the_mesh_is_from_anywhere() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(1));
    let material = random.atlas(&mut renderer, [8, 8]);
    for _ in 0..40 {
        let side = random.0.u32(1..24);
        let vertex =
            |index: u32| Vec2::new((index % (side + 1)) as f32, (index / (side + 1)) as f32);
        // The picture is mirrored along the middle.
        let vertices: Vec<_> = (0..(side + 1).pow(2))
            .map(vertex)
            .map(|it| {
                Vertex::new(
                    (it - 0.5 * side as f32) * 9.0 + random.point(2.0),
                    (it / 12.0 - 0.5).abs(),
                )
            })
            .collect();
        let indices: Vec<_> = (0..side * side)
            .map(|it| it + it / side)
            .flat_map(|it| [it, it + 1, it + side + 1, it + 1, it + side + 2, it + side + 1])
            .collect();
        let mut retained = RetainedMesh::new(&Mesh::new(material, &vertices, &indices)).unwrap();
        let scale =
            Vec2::new(1.0, if random.0.bool() { 1.0 } else { -1.0 }) * random.between(0.5, 2.0);
        retained.transform = Affine2::from_scale_angle_translation(
            scale,
            random.between(0.0, 6.0),
            random.point(30.0),
        )
        .to_cols_array();
        let (camera, lights) =
            (random.camera([40, 30]), [Light::new(random.point(30.0), 200.0).with_height(20.0)]);
        let expected =
            draw(&renderer, &camera, &Lighting::new(&lights), |it| it.mesh(&retained.as_mesh()));
        assert_alike(
            &draw(&renderer, &camera, &Lighting::new(&lights), |it| it.retained_mesh(&retained)),
            &expected,
            1e-3,
            0,
        );
    }
}

#[test]
fn a_bad_mesh_is_refused_once_and_an_empty_one_draws_nothing() {
    let error = RetainedMesh::new(&Mesh::new(Material::new(), &[], &[0, 1, 2])).unwrap_err();
    assert_eq!(error.to_string(), "mesh 0: index 0 names none of its 0 vertices");
    let (empty, mut frame) =
        (RetainedMesh::new(&Mesh::new(Material::new(), &[], &[])).unwrap(), Frame::new());
    frame.build(&Camera::new([4, 4]), &Lighting::new(&[]), |it| it.retained_mesh(&empty)).unwrap();
    assert_eq!((frame.skipped(), frame.draw_calls()), (&[][..], 1));
}
