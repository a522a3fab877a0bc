//! The files that a scene names, which nothing may be written over.

use std::{
    collections::BTreeSet,
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use light2d::scene::SceneFile;
use same_file::is_same_file;

/// All the files that a scene is made from.
pub fn of_scene(file: &SceneFile) -> impl Iterator<Item = PathBuf> {
    file.image_paths().chain(file.source_paths().map(Into::into))
}

/// Refuses an output that is one of `inputs` under any name. The system is asked which file each
/// name leads to, so links, `..` and a file system that ignores case are all seen through.
pub fn check_spared(inputs: impl IntoIterator<Item = PathBuf>, output: &Path) -> Result<()> {
    // Comparing opens both files, and opening a pipe can wait for ever.
    if !output.is_file() {
        return Ok(());
    }
    for input in BTreeSet::from_iter(inputs).iter().filter(|input| input.is_file()) {
        // A file that cannot be opened under one of the names cannot be read as an input either.
        ensure!(
            !is_same_file(input, output).unwrap_or(false),
            "cannot write {}: it is the same file as the input {}; give another name",
            output.display(),
            input.display()
        );
    }
    Ok(())
}

/// The path that a scene names a file by, from its own folder.
pub fn relative_to(scene: &Path, file: &Path) -> Result<PathBuf> {
    let folder = |path: &Path| std::path::absolute(path)?.with_file_name("").canonicalize();
    let (from, to) = (folder(scene)?, folder(file).with_context(|| file.display().to_string())?);
    let shared =
        from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    Ok(up
        .chain(to.components().skip(shared))
        .collect::<PathBuf>()
        .join(file.file_name().unwrap_or_default()))
}
