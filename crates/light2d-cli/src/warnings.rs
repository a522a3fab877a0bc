//! Prints a scene file's warnings.

use light2d::scene::SceneFile;

/// A generated scene may repeat one mistake a million times.
const MOST_SHOWN: usize = 5;

/// Prints the first few, and counts the rest.
pub fn print(file: &SceneFile) {
    let mut warnings = file.warnings();
    warnings.by_ref().take(MOST_SHOWN).for_each(|warning| eprintln!("warning: {warning}"));
    match warnings.count() {
        0 => {}
        rest => eprintln!("warning: and {rest} more"),
    }
}
