//! Takes the objects of a scene that no options describe from one module to the other, as words.

use light2d_abi::{
    objects::{CookieImage, Cutout, Handle, Lightmap, Outline, create},
    pointers::{In, Out},
    status::{Failure, Status},
};
use light2d_core::{
    Occluder,
    internal::{Transfer, outline_of_paths},
};

/// Whether it is solid, and then for each path the number of its points and their bits.
#[cfg(feature = "extras")]
pub fn outline_to_words(outline: &Occluder) -> Vec<u32> {
    let mut words = vec![outline.is_solid().into()];
    for path in outline.paths() {
        words.push(path.len() as u32);
        words.extend(path.as_flattened().iter().map(|it| it.to_bits()));
    }
    words
}

fn outline_from_words(words: &[u32]) -> Option<Occluder> {
    let ((&is_solid, mut rest), mut paths) = (words.split_first()?, Vec::new());
    while let Some((&count, after)) = rest.split_first() {
        let (points, after) = after.split_at_checked(2 * count as usize)?;
        paths.push(points.as_chunks().0.iter().map(|it| it.map(f32::from_bits)).collect());
        rest = after;
    }
    Some(outline_of_paths(paths, is_solid != 0))
}

fn import<H: Handle>(
    words: In<u32>,
    count: usize,
    out: Out<H>,
    read: fn(&[u32]) -> Option<H::Object>,
) -> Status {
    create(out, |_| {
        read(words.slice(count, "words")?)
            .ok_or_else(|| Failure::new(Status::Bug, "the two modules differ"))
    })
}

/// Makes one of a scene's from its words.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_import_cookie_image(
    words: In<u32>,
    count: usize,
    made: Out<CookieImage>,
) -> Status {
    import(words, count, made, Transfer::from_words)
}

/// Makes one of a scene's from its words.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_import_cutout(words: In<u32>, count: usize, made: Out<Cutout>) -> Status {
    import(words, count, made, Transfer::from_words)
}

/// Makes one of a scene's from its words.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_import_lightmap(
    words: In<u32>,
    count: usize,
    made: Out<Lightmap>,
) -> Status {
    import(words, count, made, Transfer::from_words)
}

/// Makes one of a scene's from its words.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_import_outline(
    words: In<u32>,
    count: usize,
    made: Out<Outline>,
) -> Status {
    import(words, count, made, outline_from_words)
}
