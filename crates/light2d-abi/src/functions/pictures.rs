//! Pictures that need no renderer

use light2d_core as core;

use crate::{
    objects::{CookieImage, Cutout, Lightmap, create, destroy},
    pointers::{In, Out},
    records::{AtlasFrame, Flag, Image, Mirror},
    status::Status,
};

/// Makes a picture for lights to shine through. They are dark where it is see-through.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_cookie_image(
    image: In<Image>,
    cookie: Out<CookieImage>,
) -> Status {
    create(cookie, |_| Ok(core::Cookie::new(&image.get("image")?.to_core()?)?))
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_cookie_image(image: CookieImage) -> Status {
    destroy(image)
}

/// Makes the shape that a silhouette casts from an image's alpha: of one frame of it, or of all if `frame` is null.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_cutout(
    image: In<Image>,
    frame: In<AtlasFrame>,
    cutout: Out<Cutout>,
) -> Status {
    create(cutout, |_| {
        let (image, frames) =
            (image.get("image")?, frame.slice((!frame.is_null()).into(), "frame")?);
        Ok(match frames.first().map(Mirror::to_core).transpose()?.flatten() {
            Some(frame) => core::Cutout::of_frame(&image.to_core()?, frame)?,
            None => core::Cutout::new(&image.to_core()?)?,
        })
    })
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_cutout(cutout: Cutout) -> Status {
    destroy(cutout)
}

/// Makes a lightmap of an image, as `light2d bake` writes it. A directional one has its colours above and their directions below.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_lightmap(
    image: In<Image>,
    directional: Flag,
    lightmap: Out<Lightmap>,
) -> Status {
    create(lightmap, |_| {
        let make = if directional.is_set() {
            core::BakedLight::directional
        } else {
            core::BakedLight::new
        };
        Ok(make(&image.get("image")?.to_core()?, [0.0; 2], [1.0; 2])?)
    })
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_lightmap(lightmap: Lightmap) -> Status {
    destroy(lightmap)
}

/// Makes a normal map for art that has none. `normals` takes four bytes for each pixel.
#[cfg(feature = "normals")]
#[unsafe(no_mangle)]
pub extern "C" fn light2d_generate_normals(
    image: In<Image>,
    options: In<crate::records::NormalOptions>,
    normals: Out<u8>,
    size: usize,
) -> Status {
    use light2d_normals::{Cells, Generator};
    crate::status::guard(|| {
        let (image, options) = (image.get("image")?, options.get("options")?);
        let generator = Generator::new()
            .with_width(options.width)
            .with_max_width(options.max_width)
            .with_detail(options.detail)
            .with_invert(options.invert.is_set());
        let tile_size = options.tile_size.to_core()?;
        let cells = if tile_size == [0; 2] { Cells::Whole } else { Cells::tiles(tile_size) };
        normals.fill_exactly(size, "normals", &generator.for_art(&image.to_core()?, cells)?)
    })
}
