//! With lights, the picture is the CPU renderer's. The library's values are written out apart from the components.

use std::{f32::consts::FRAC_PI_2, path::Path};

use bevy::{
    asset::uuid_handle,
    camera::{Viewport, visibility::RenderLayers},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite::Anchor,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use bevy_light2d::{Blend, Cookie, HeightMap, light2d, prelude::*};

use crate::{art::*, game::*, reference::*};

const AMBIENT: [f32; 3] = [0.03, 0.04, 0.06];

pub fn linear([red, green, blue]: [f32; 3]) -> Color {
    Color::linear_rgb(red, green, blue)
}

fn lighting() -> Lighting2d {
    Lighting2d { ambient: linear(AMBIENT), ..default() }
}

/// Two lights and a box, in the game and for the library.
fn light_up(game: &mut Game) -> ([light2d::Light; 2], [light2d::Occluder; 1]) {
    game.spawn(floor());
    let warm = Light2d {
        radius: 150.0,
        color: linear([1.0, 0.6, 0.3]),
        shadows: true,
        source_radius: 6.0,
        ..default()
    };
    game.spawn((warm, Transform::from_xyz(-20.0, 5.0, 0.0)));
    game.spawn((
        Light2d { radius: 110.0, color: linear([0.1, 0.3, 0.7]), height: Some(12.0), ..default() },
        Transform::from_xyz(50.0, -10.0, 0.0),
    ));
    game.spawn((Occluder2d::rectangle(Vec2::new(8.0, 14.0)), Transform::from_xyz(10.0, 16.0, 0.0)));
    let warm = light2d::Light::new([-20.0, 5.0], 150.0)
        .with_color([1.0, 0.6, 0.3])
        .with_shadows(true)
        .with_source_radius(6.0);
    let cold =
        light2d::Light::new([50.0, -10.0], 110.0).with_color([0.1, 0.3, 0.7]).with_height(12.0);
    ([warm, cold], [light2d::Occluder::rectangle([8.0, 14.0]).with_position([10.0, 16.0])])
}

fn mapped(game: &mut Game) -> LitMaterial {
    LitMaterial { normal_map: Some(game.add(image(normals()))), ..default() }
}

fn tile(game: &mut Game, index: u32) -> Sprite {
    let layout = game.add(TextureAtlasLayout::from_grid(UVec2::splat(TILE), 1, 2, None, None));
    Sprite::from_atlas_image(
        game.add(image(colors())),
        TextureAtlas { layout, index: index as usize },
    )
}

/// Sprites in every flip and quarter turn, of which some are see-through and overlap.
fn spawn_sprites(game: &mut Game, reference: &Reference) -> Vec<light2d::Sprite> {
    let material = mapped(game);
    let spawn = |index: u32| {
        let ([flip_x, flip_y, is_mirrored], turn) = (flips(index), (index / 3) as f32 * FRAC_PI_2);
        let (place, scale) = (
            Vec2::new((index % 6) as f32 * 28.0 - 70.0, (index / 6) as f32 * 60.0 - 30.0),
            Vec2::new(if is_mirrored { -2.0 } else { 2.0 }, 2.0),
        );
        let (sprite, color) = (
            tile(game, index % 2),
            [1.0, 0.9, 0.8, if index.is_multiple_of(3) { 0.6 } else { 1.0 }],
        );
        let transform = Transform {
            translation: place.extend(index as f32),
            rotation: Quat::from_rotation_z(turn),
            scale: scale.extend(1.0),
        };
        game.spawn((
            Sprite { flip_x, flip_y, color: LinearRgba::from_f32_array(color).into(), ..sprite },
            material.clone(),
            transform,
        ));
        light2d::Sprite::new(reference.tile(index % 2), place)
            .with_size(16.0 * scale)
            .with_rotation(turn)
            .with_flip_x(flip_x)
            .with_flip_y(flip_y)
            .with_color(color)
    };
    (0..12).map(spawn).collect()
}

#[test]
fn normals_turn_and_mirror_with_sprites() {
    let (mut game, reference) = (Game::new(), Reference::new());
    let ((lights, walls), sprites) = (light_up(&mut game), spawn_sprites(&mut game, &reference));
    let entity = game.camera(lighting());
    let lit = light2d::Lighting::new(&lights).with_occluders(&walls).with_ambient(AMBIENT);
    game.picture().assert_near(
        &reference.draw(&camera(), &lit, |it| it.sprites(&sprites)),
        2,
        0,
        "sprites",
    );

    // At any other angle, a pixel on the border of two texels may take either.
    let turned = Transform::from_xyz(7.0, -5.0, 0.0)
        .with_rotation(Quat::from_rotation_z(0.5))
        .with_scale(Vec3::splat(0.8));
    game.entity(entity).insert(turned);
    let turned = camera().with_center([7.0, -5.0]).with_rotation(0.5).with_zoom(1.25);
    game.picture().assert_near(
        &reference.draw(&turned, &lit, |it| it.sprites(&sprites)),
        2,
        40,
        "turned_sprites",
    );
}

#[test]
fn two_lit_viewports_and_an_unlit_one_share_a_target() {
    let (mut game, reference) = (Game::new(), Reference::new());
    let ((lights, walls), sprites) = (light_up(&mut game), spawn_sprites(&mut game, &reference));
    // Only the second camera sees this.
    game.spawn((
        Light2d { radius: 60.0, ..default() },
        RenderLayers::layer(1),
        Transform::from_xyz(30.0, 30.0, 0.0),
    ));
    let third = |order: u32| {
        let viewport = Some(Viewport {
            physical_position: UVec2::new(64 * order, 0),
            physical_size: UVec2::new(64, SIZE.y),
            ..default()
        });
        Camera {
            viewport,
            order: order as isize,
            clear_color: if order == 0 { default() } else { ClearColorConfig::None },
            ..default()
        }
    };
    game.camera((third(0), lighting(), Transform::from_xyz(-20.0, 0.0, 0.0)));
    game.camera((
        third(1),
        lighting(),
        RenderLayers::from_layers(&[0, 1]),
        Transform::from_xyz(30.0, 8.0, 0.0),
    ));
    game.camera(third(2));

    let more = [&lights[..], &[light2d::Light::new([30.0, 30.0], 60.0)]].concat();
    let lit = light2d::Lighting::new(&lights).with_occluders(&walls).with_ambient(AMBIENT);
    let views = [
        ([-20.0, 0.0], lit),
        ([30.0, 8.0], lit.with_lights(&more)),
        ([0.0; 2], light2d::Lighting::new(&[]).with_ambient([1.0; 3])),
    ];
    let thirds = views.map(|(center, lit)| {
        reference.draw(&light2d::Camera::new([64, SIZE.y]).with_center(center), &lit, |it| {
            it.sprites(&sprites)
        })
    });
    let rows = (0..SIZE.y as usize)
        .flat_map(|y| thirds.iter().flat_map(move |it| &it.0[256 * y..][..256]));
    game.picture().assert_near(&Picture(rows.copied().collect()), 2, 0, "viewports");
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct OwnMaterial {
    #[texture(0)]
    #[sampler(1)]
    image: Handle<Image>,
}

const OWN_SHADER: Handle<Shader> = uuid_handle!("0d9a8f3e-4f1b-4c52-8a55-3d6f0b1c9e01");
const OWN_SOURCE: &str = "
#import bevy_light2d::lighting::light
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
@group(2) @binding(0) var image: texture_2d<f32>;
@group(2) @binding(1) var image_sampler: sampler;
@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4f {
    return light(textureSample(image, image_sampler, mesh.uv), mesh.position, mesh.uv);
}";

impl Material2d for OwnMaterial {
    fn fragment_shader() -> ShaderRef {
        OWN_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[test]
fn meshes_and_tile_maps_take_their_normal_maps() {
    let mut game = Game::with(Path::new("."), |app| {
        with_tilemaps(app);
        app.add_plugins((
            Material2dPlugin::<OwnMaterial>::default(),
            LitMaterial2dPlugin::<OwnMaterial>::default(),
        ));
        app.world_mut()
            .resource_mut::<Assets<Shader>>()
            .insert(&OWN_SHADER, Shader::from_wgsl(OWN_SOURCE, "own.wgsl"))
            .unwrap();
    });
    let (reference, (lights, walls), material) =
        (Reference::new(), light_up(&mut game), mapped(&mut game));
    let (quad, atlas) = (game.add(Rectangle::new(16.0, 32.0)), game.add(image(colors())));
    let (color, own) = (
        game.add::<ColorMaterial>(atlas.clone()),
        game.add::<OwnMaterial>(OwnMaterial { image: atlas }),
    );
    let mut sprites = Vec::new();
    // They share a mesh and a material, so Bevy would batch them. The last is given its normals late.
    let meshes = [0, 1, 2, 3, 4].map(|index| {
        let (place, turn, scale) = (
            Vec2::new(index as f32 * 36.0 - 72.0, -40.0),
            index as f32 * FRAC_PI_2,
            if index == 2 { -1.0 } else { 1.0 },
        );
        let entity = game.spawn((
            Mesh2d(quad.clone()),
            Transform {
                translation: place.extend(0.0),
                rotation: Quat::from_rotation_z(turn),
                scale: Vec3::new(scale, 1.0, 1.0),
            },
        ));
        match index {
            0 => game.entity(entity).insert((MeshMaterial2d(own.clone()), material.clone())),
            1 | 2 => game.entity(entity).insert((MeshMaterial2d(color.clone()), material.clone())),
            _ => game.entity(entity).insert(MeshMaterial2d(color.clone())),
        };
        let mut sprite = light2d::Sprite::new(reference.material, place)
            .with_rotation(turn)
            .with_flip_x(scale < 0.0);
        sprite.material.normal_map = sprite.material.normal_map.filter(|_| index != 3);
        sprites.push(sprite);
        entity
    });

    let (chunk, normal_map) =
        (chunk(&mut game, AlphaMode2d::Blend), Some(game.add(array_image(normals()))));
    game.spawn((
        chunk,
        LitMaterial { normal_map, ..default() },
        Transform::from_xyz(-48.0, 32.0, 0.0),
    ));
    let tilemap = spawn_tilemap(&mut game, Transform::from_xyz(48.0, 32.0, 0.0));
    game.entity(tilemap).insert(material.clone());
    let set = light2d::TileSet::from_atlas(reference.material, [TILE; 2]).unwrap();
    let mut layer = light2d::TileLayer::new(&set, [4, 2], [16.0; 2]).unwrap();
    let tile = |column: u32, row: u32| {
        let index = column + 4 * (1 - row);
        let [x, y, diagonal] = flips(index);
        light2d::Tile::new(u32::from(index == 5))
            .with_flip_x(x)
            .with_flip_y(y)
            .with_transpose(diagonal)
    };
    layer.fill(tile).unwrap();

    game.camera(lighting());
    game.picture();
    game.entity(meshes[4]).insert(material);
    let expected = reference.draw(
        &camera(),
        &light2d::Lighting::new(&lights).with_occluders(&walls).with_ambient(AMBIENT),
        |canvas| {
            canvas.sprites(&sprites);
            [-80.0, 16.0]
                .into_iter()
                .for_each(|x| canvas.tiles(&layer.clone().with_position([x, 48.0])));
        },
    );
    game.picture().assert_near(&expected, 2, 0, "meshes");
}

#[test]
fn each_setting_of_a_material_reaches_the_picture() {
    let (mut game, mut reference) = (Game::new(), Reference::new());
    let ((lights, walls), own, plain) = (light_up(&mut game), mapped(&mut game), reference.tile(0));
    let slope = paint(|x, y| [16 * x as u8, if y % TILE > 9 { 255 } else { 0 }, 0, 255]);
    let heights = reference
        .renderer
        .create_texture(&light2d::Image::height_map(ATLAS, &slope).with_mipmaps(false))
        .unwrap();
    let (sparks, slope) = (Some(game.add(image(sparks()))), game.add(image(slope)));
    let height_map =
        |three_quarter| Some(HeightMap { image: slope.clone(), scale: 10.0, three_quarter });
    let raised = |three_quarter| {
        plain.with_height_map(
            light2d::HeightMap::new(heights, 20.0).with_three_quarter(three_quarter),
        )
    };
    let block =
        light2d::Upright::at_anchor().with_top(20.0).with_slopes([-0.5, 0.5]).with_corner(4.0);
    let cases = [
        (
            LitMaterial { emissive_map: sparks.clone(), ..own.clone() },
            plain.with_emissive_map(reference.sparks),
        ),
        (
            LitMaterial { specular_map: sparks, shininess: 4.0, ..own.clone() },
            plain.with_specular_map(reference.sparks).with_shininess(4.0),
        ),
        (
            LitMaterial {
                normal_green: bevy_light2d::Green::Down,
                normal_strength: 2.0,
                ..own.clone()
            },
            plain.with_normal_green(light2d::Green::Down).with_normal_strength(2.0),
        ),
        (
            LitMaterial { wrap: 0.7, gray: true, ambient: Some(linear([0.2; 3])), ..own.clone() },
            plain.with_wrap(0.7).with_gray(true).with_ambient([0.2; 3]),
        ),
        (
            LitMaterial { shadow_layers: 2, depth: 30.0, ..own.clone() },
            plain.with_shadow_layers(2).with_depth(30.0),
        ),
        (
            LitMaterial {
                upright: Some(Upright {
                    top: 10.0,
                    slopes: Vec2::new(-0.5, 0.5),
                    corner: 2.0,
                    ..default()
                }),
                ..own.clone()
            },
            plain.with_upright(block),
        ),
        (LitMaterial { height_map: height_map(false), ..own.clone() }, raised(false)),
        (LitMaterial { height_map: height_map(true), ..own.clone() }, raised(true)),
        (LitMaterial { blend: Blend::Add, ..own.clone() }, plain.with_blend(light2d::Blend::Add)),
        (
            LitMaterial { blend: Blend::Multiply, ..own.clone() },
            plain.with_blend(light2d::Blend::Multiply),
        ),
    ];
    let mut sprites = Vec::new();
    for (index, (own, material)) in cases.into_iter().enumerate() {
        let (place, sprite) = (
            Vec2::new((index % 5) as f32 * 36.0 - 72.0, (index / 5) as f32 * 50.0 - 40.0),
            tile(&mut game, 0),
        );
        game.spawn((
            sprite,
            own,
            Anchor::BOTTOM_CENTER,
            Transform::from_translation(place.extend(0.0)).with_scale(Vec3::splat(2.0)),
        ));
        sprites.push(
            light2d::Sprite::new(material, place).with_size([32.0; 2]).with_anchor([0.5, 1.0]),
        );
    }
    game.camera(lighting());
    let lit = light2d::Lighting::new(&lights).with_occluders(&walls).with_ambient(AMBIENT);
    game.picture().assert_near(
        &reference.draw(&camera(), &lit, |it| it.sprites(&sprites)),
        2,
        0,
        "materials",
    );
}

#[test]
fn lights_and_occluders_follow_a_parent_that_turns_scales_and_mirrors() {
    let (mut game, reference) = (Game::new(), Reference::new());
    game.spawn(floor());
    // It takes x to +y, and y to +x.
    let parent = game.spawn((
        Visibility::default(),
        Transform {
            translation: Vec3::new(-40.0, -30.0, 0.0),
            rotation: Quat::from_rotation_z(FRAC_PI_2),
            scale: Vec3::new(2.0, -2.0, 1.0),
        },
    ));
    let cone = Some(Cone2d { direction: 0.9, inner: 0.8, outer: 1.6 });
    game.spawn((
        Light2d { radius: 70.0, cone, shadows: true, source_radius: 2.0, glow: 0.1, ..default() },
        Transform::from_xyz(1.0, 2.0, 0.0),
        ChildOf(parent),
    ));
    game.spawn((
        Occluder2d { height: 10.0, ..Occluder2d::rectangle(Vec2::new(8.0, 3.0)) },
        Transform::from_xyz(14.0, 16.0, 0.0),
        ChildOf(parent),
    ));
    game.spawn((
        Sun2d { direction: 0.3, intensity: 0.1, shadows: true, source_angle: 0.3, ..default() },
        ChildOf(parent),
    ));
    let cookie = Some(Cookie {
        image: game.add(image(colors())),
        size: Some(Vec2::new(10.0, 20.0)),
        anchor: Vec2::new(0.0, 0.25),
        ..default()
    });
    game.spawn((
        Light2d { radius: 30.0, intensity: 0.5, cookie, ..default() },
        Transform::from_xyz(0.0, 45.0, 0.0),
        ChildOf(parent),
    ));
    game.spawn((Light2d::default(), Visibility::Hidden));
    game.camera(lighting());

    let spot = light2d::Light::new([-36.0, -28.0], 140.0)
        .with_cone(light2d::Cone::new(FRAC_PI_2 - 0.9, 0.8, 1.6))
        .with_shadows(true)
        .with_source_radius(4.0)
        .with_glow(0.1);
    let cookie = light2d::Cookie::new(&light2d::Image::color(ATLAS, &colors()))
        .unwrap()
        .with_size([20.0, -40.0])
        .with_anchor([0.5, 0.25]);
    let lights = [
        spot,
        light2d::Light::new([50.0, -30.0], 60.0)
            .with_intensity(0.5)
            .with_rotation(FRAC_PI_2)
            .with_cookie(cookie),
    ];
    let walls =
        [light2d::Occluder::rectangle([6.0, 16.0]).with_position([-8.0, -2.0]).with_height(20.0)];
    let suns = [light2d::Sun::new(FRAC_PI_2 - 0.3)
        .with_intensity(0.1)
        .with_shadows(true)
        .with_source_angle(0.3)];
    let lit = light2d::Lighting::new(&lights)
        .with_occluders(&walls)
        .with_suns(&suns)
        .with_ambient(AMBIENT);
    game.picture().assert_near(&reference.draw(&camera(), &lit, |_| {}), 2, 0, "parents");
}

#[test]
fn fog_silhouettes_and_traced_occluders_match() {
    let (mut game, reference) = (Game::new(), Reference::new());
    let ((lights, [wall]), material) = (light_up(&mut game), mapped(&mut game));
    let (figure, rock, monster) = (tile(&mut game, 1), tile(&mut game, 1), tile(&mut game, 0));
    game.spawn((
        figure,
        Silhouette2d::default(),
        Anchor::BOTTOM_CENTER,
        Transform::from_xyz(-40.0, -20.0, 0.0),
    ));
    game.spawn((rock, Occluder2d::default(), Transform::from_xyz(-50.0, 30.0, 0.0)));
    game.spawn((
        monster,
        LitMaterial { in_fog: InFog::Hidden, ..material },
        Transform::from_xyz(36.0, 36.0, 0.0),
    ));
    let eyes = game.spawn((
        Viewer2d { range: 70.0, source_radius: 3.0, ..default() },
        Transform::from_xyz(40.0, -30.0, 0.0),
    ));
    let mut memory = light2d::FogMemory::new([-100.0; 2], [50; 2], 4.0).unwrap();
    game.camera((Lighting2d { fog: Some(default()), ..lighting() }, FogMemory2d(memory.clone())));
    game.picture();
    game.entity(eyes).insert(Transform::from_xyz(-15.0, 0.0, 0.0));

    let (pixels, region, mut unmapped) = (colors(), [0, TILE, TILE, TILE], reference.tile(1));
    let picture = light2d::Image::color(ATLAS, &pixels);
    unmapped.normal_map = None;
    let sprites = [
        light2d::Sprite::new(unmapped, [-40.0, -20.0]).with_anchor([0.5, 1.0]),
        light2d::Sprite::new(unmapped, [-50.0, 30.0]),
        light2d::Sprite::new(reference.tile(0).with_in_fog(light2d::InFog::Hidden), [36.0; 2]),
    ];
    let silhouettes = [light2d::Silhouette::new(
        &light2d::Cutout::of_frame(&picture, light2d::AtlasFrame::new(region)).unwrap(),
        [-40.0, -20.0],
        [16.0; 2],
    )];
    let rock =
        light2d::Occluder::traced(&picture, &light2d::Trace::new().with_region(region)).unwrap();
    let walls = [wall, rock.with_transform(sprites[1].uv_to_world(&camera()))];
    let lit = light2d::Lighting::new(&lights)
        .with_occluders(&walls)
        .with_silhouettes(&silhouettes)
        .with_ambient(AMBIENT);
    let viewers = [[40.0, -30.0], [-15.0, 0.0]]
        .map(|place| light2d::Viewer::new(place, 70.0).with_source_radius(3.0));
    light2d::Probe::new(&lit.with_fog(light2d::Fog::new(&viewers))).reveal(&mut memory);
    let lit = lit.with_fog(light2d::Fog::new(&viewers[1..]).with_memory(&memory));
    game.picture().assert_near(
        &reference.draw(&camera(), &lit, |it| it.sprites(&sprites)),
        2,
        0,
        "fog",
    );
}

#[test]
fn bounce_light_comes_from_walls_and_from_sprites_out_of_view() {
    let (mut game, reference) = (Game::new(), Reference::new());
    let ((lights, walls), lava) = (light_up(&mut game), tile(&mut game, 0));
    game.spawn((
        lava,
        Unlit,
        LitMaterial { radiate: 20.0, ..default() },
        Transform::from_xyz(0.0, -74.0, 0.0),
    ));
    let baked_light = Some(bevy_light2d::BakedLight {
        image: game.add(image(sparks())),
        rect: Rect::new(-96.0, -64.0, 96.0, 64.0),
        intensity: 0.1,
        ..default()
    });
    game.camera(Lighting2d {
        bounce: Some(Bounce { reach: 80.0, ..default() }),
        baked_light,
        ..lighting()
    });

    let baked = light2d::BakedLight::new(
        &light2d::Image::color(ATLAS, &sparks()),
        [-96.0, 64.0],
        [192.0, -128.0],
    )
    .unwrap()
    .with_intensity(0.1);
    let lit = light2d::Lighting::new(&lights)
        .with_occluders(&walls)
        .with_ambient(AMBIENT)
        .with_bounce(light2d::Bounce::new(80.0))
        .with_baked_light(&baked);
    let lava =
        light2d::Sprite::new(reference.tile(0).with_lit(false).with_radiate(20.0), [0.0, -74.0]);
    let expected = reference.draw(&camera(), &lit, |it| it.sprite(&lava));
    assert!(expected.outliers(&reference.draw(&camera(), &lit, |_| {}), 10) > 1000);
    game.picture().assert_near(&expected, 2, 0, "bounce");
}
