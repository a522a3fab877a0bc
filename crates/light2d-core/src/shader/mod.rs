//! The one shader, as WGSL and as the GLSL that is generated from it.

mod features;
#[cfg(test)]
mod generate;
mod program;
#[cfg(test)]
mod tests;

use alloc::{collections::BTreeSet, format, string::String};

pub use features::Features;

pub use program::{Glsl, GlslVersion, Program};

/// What light2d's own program and a host's have in common.
const LIGHTING: &str = concat!(
    include_str!("../frame/view.wgsl"),
    include_str!("../frame/lists.wgsl"),
    include_str!("../shading/falloff.wgsl"),
    include_str!("../shading/cookie.wgsl"),
    include_str!("../shading/surface.wgsl"),
    include_str!("../shadow/coverage.wgsl"),
    include_str!("../shadow/glass.wgsl"),
    include_str!("../shadow/visibility.wgsl"),
    include_str!("../shadow/few.wgsl"),
    include_str!("../shadow/packed.wgsl"),
    include_str!("../shading/light.wgsl"),
    include_str!("../shading/style.wgsl"),
    include_str!("../shading/total.wgsl"),
    include_str!("../shading/lightmap.wgsl"),
    include_str!("../shading/output.wgsl"),
    include_str!("../shading/look.wgsl"),
);

/// A frame cannot tell whether a host's surfaces need these. They compile away where they do not.
const HOSTS_OWN: Features =
    Features(Features::SHINE.0 | Features::MATERIAL_DETAIL.0 | Features::OF_SPRITES.0);

/// A hash of the code that reads a frame's bytes, by which a host's stale copy of it is noticed.
pub(crate) const REVISION: u32 = {
    let (mut hash, mut text) = (0x811c_9dc5_u32, LIGHTING.as_bytes());
    while let [byte, rest @ ..] = text {
        if *byte != b'\r' {
            hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        }
        text = rest;
    }
    hash
};

/// The lighting as WGSL to add to a host's module, with its bindings in `group`.
///
/// It declares `light2d_surface`, `light2d_shade` and their helpers. All its other names start
/// with `l2d_`, and are private.
pub fn wgsl_include(group: u32, features: Features) -> String {
    let revision = format!("const REVISION: u32 = {REVISION}u;\n");
    let source = [LIGHTING, &revision, include_str!("include.wgsl")].concat();
    let source = with_features(&source, "FEATURES: u32 = ", features | HOSTS_OWN);
    prefixed(&source.replace("@group(0)", &format!("@group({group})")))
}

/// The lighting as GLSL to put after the `#version` line of a host's fragment shader, which may be
/// `300 es`, `330` or any later one. It makes `highp` the default precision.
///
/// It declares `light2d_surface`, `light2d_shade` and their helpers. All its other names start
/// with `light2d_` or `l2d_`.
pub fn glsl_include(features: Features) -> String {
    with_features(include_str!("generated/include.glsl"), "FEATURES = ", features | HOSTS_OWN)
}

fn with_features(source: &str, declaration: &str, features: Features) -> String {
    let [all, some] = [Features::ALL, features].map(|it| format!("{declaration}{}u", it.0));
    source.replacen(&all, &some, 1)
}

/// Puts `l2d_` before every name that a module declares, unless it is a public one.
fn prefixed(source: &str) -> String {
    let is_break = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let declared: BTreeSet<&str> = (source.lines())
        .filter_map(|line| match line.split_once(' ')? {
            ("fn" | "const" | "struct", rest) => rest.split(is_break).next(),
            (first, rest) if first.starts_with("@group") => {
                rest.split_once(':')?.0.rsplit(' ').next()
            }
            _ => None,
        })
        .filter(|name| !name.starts_with("light2d_"))
        .collect();
    let mut renamed = String::new();
    for line in source.split_inclusive('\n') {
        let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        for word in code.split_inclusive(is_break) {
            if declared.contains(word.trim_end_matches(is_break)) {
                renamed.push_str("l2d_");
            }
            renamed.push_str(word);
        }
        renamed.push_str(comment);
    }
    renamed
}
