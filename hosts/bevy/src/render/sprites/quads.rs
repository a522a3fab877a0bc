//! Lays sprites and their slices out as Bevy does.

use bevy::{
    prelude::*,
    sprite::SpriteScalingMode,
    sprite_render::{ExtractedSlice, ExtractedSprite, ExtractedSpriteKind},
};

/// One instance, as `sprite.wgsl` takes it. Its corners count from the bottom left.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Quad {
    right: Vec3,
    up: Vec3,
    origin: Vec3,
    color: [f32; 4],
    first_uv: Vec2,
    uv_extent: Vec2,
    material: u32,
}

/// Adds the quads of a sprite whose image has this size.
#[inline]
pub(super) fn add(
    quads: &mut Vec<Quad>,
    sprite: &ExtractedSprite,
    slices: &[ExtractedSlice],
    image_size: Vec2,
    material: u32,
) {
    let (to_world, flips) = (sprite.transform.affine(), BVec2::new(sprite.flip_x, sprite.flip_y));
    let uvs_of = |rect: Rect| {
        let (first, extent) = (
            Vec2::new(rect.min.x, rect.max.y) / image_size,
            rect.size() * Vec2::new(1.0, -1.0) / image_size,
        );
        (Vec2::select(flips, first + extent, first), Vec2::select(flips, -extent, extent))
    };
    let quad = |corner: Vec2, size: Vec2, (first_uv, uv_extent)| Quad {
        right: (to_world.x_axis * size.x).into(),
        up: (to_world.y_axis * size.y).into(),
        origin: to_world.transform_point3(corner.extend(0.0)),
        color: sprite.color.to_f32_array(),
        first_uv,
        uv_extent,
        material,
    };
    match sprite.kind {
        ExtractedSpriteKind::Single { anchor, rect, scaling_mode, custom_size } => {
            let rect = rect.unwrap_or(Rect { min: Vec2::ZERO, max: image_size });
            let (mut size, mut uvs, mut slack) =
                (custom_size.unwrap_or(rect.size()), uvs_of(rect), Vec2::ZERO);
            if let Some(mode) = scaling_mode {
                keep_proportions(mode, rect.size(), (&mut size, &mut slack), &mut uvs);
            }
            quads.push(quad((size + slack) * (-anchor - 0.5), size, uvs));
        }
        ExtractedSpriteKind::Slices { ref indices } => {
            let of_slice =
                |it: &ExtractedSlice| quad(it.offset - 0.5 * it.size, it.size, uvs_of(it.rect));
            quads.extend(slices[indices.clone()].iter().map(of_slice));
        }
    }
}

/// Crops the UVs to fill a quad, or shrinks the quad to fit the picture. `slack` is what the anchor then counts beside its size.
fn keep_proportions(
    mode: SpriteScalingMode,
    picture: Vec2,
    (size, slack): (&mut Vec2, &mut Vec2),
    (first_uv, uv_extent): &mut (Vec2, Vec2),
) {
    use SpriteScalingMode::*;
    let towards_end = match mode {
        FillStart | FitStart => 0.0,
        FillCenter | FitCenter => 0.5,
        FillEnd | FitEnd => 1.0,
    };
    let zoom = (*size / picture).abs();
    if matches!(mode, FillStart | FillCenter | FillEnd) {
        let kept = *uv_extent * zoom / zoom.max_element();
        *first_uv += (*uv_extent - kept) * Vec2::new(towards_end, 1.0 - towards_end);
        *uv_extent = kept;
    } else {
        let fitted = *size * zoom.min_element() / zoom;
        *slack = (*size - fitted) * Vec2::new(1.0, -1.0) * (1.0 - 2.0 * towards_end);
        *size = fitted;
    }
}
