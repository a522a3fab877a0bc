//! The one shader, as WGSL and as the GLSL that is generated from it.

use alloc::{collections::BTreeSet, format, string::String};
use core::fmt::Display;

use crate::{Features, layout::FeatureFlags};

/// What light2d's own programs and a host's have in common.
const LIGHTING: &str = concat!(
    include_str!("../layout/generated/constants.wgsl"),
    include_str!("../layout/generated/records.wgsl"),
    include_str!("../math.wgsl"),
    include_str!("../color.wgsl"),
    include_str!("../encoding.wgsl"),
    include_str!("../layout/bindings.wgsl"),
    include_str!("../layout/view.wgsl"),
    include_str!("../layout/lists.wgsl"),
    include_str!("../layout/shadow.wgsl"),
    include_str!("../scene/surface.wgsl"),
    include_str!("../scene/height.wgsl"),
    include_str!("../shadow/coverage.wgsl"),
    include_str!("../shadow/glass.wgsl"),
    include_str!("../shadow/visibility.wgsl"),
    include_str!("../shadow/short_list.wgsl"),
    include_str!("../shadow/billboard.wgsl"),
    include_str!("../shadow/lookup.wgsl"),
    include_str!("../shadow/sides.wgsl"),
    include_str!("../shading/baked.wgsl"),
    include_str!("../shading/bounce.wgsl"),
    include_str!("../shading/falloff.wgsl"),
    include_str!("../shading/cookie.wgsl"),
    include_str!("../shading/surface.wgsl"),
    include_str!("../shading/light.wgsl"),
    include_str!("../shading/general_light.wgsl"),
    include_str!("../shading/total.wgsl"),
    include_str!("../shading/lightmap.wgsl"),
    include_str!("../shading/output.wgsl"),
    include_str!("../shading/look.wgsl"),
    include_str!("../shading/fog.wgsl"),
);

/// What a host's shader always has. A frame cannot tell whether a host's surfaces need the first
/// three, and those compile away where they do not, as does the glow, which no host's surface has.
/// Suns are here so that a shader that was made before a scene had one still draws it. The rest concern
/// only light2d's own sprites.
const HOSTS_OWN: FeatureFlags = FeatureFlags::SHINE
    .union(FeatureFlags::MATERIAL_DETAIL)
    .union(FeatureFlags::OF_SPRITES)
    .union(FeatureFlags::GLOW)
    .union(FeatureFlags::SUNS)
    .union(FeatureFlags::SLANTS)
    .union(FeatureFlags::REPEAT)
    .union(FeatureFlags::BLOOM);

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
    wgsl_include_at(group, 0, features)
}

/// As [`wgsl_include`], with its bindings numbered from `first_binding`, so that it can share a group
/// with the host's own.
pub fn wgsl_include_at(group: u32, first_binding: u32, features: Features) -> String {
    wgsl_template(group, first_binding, include_bits(features, true))
}

/// As [`wgsl_include_at`], for a host whose preprocessor fills in the group and the [`include_bits`].
pub fn wgsl_template(group: impl Display, first_binding: u32, bits: impl Display) -> String {
    let revision = format!("const REVISION: u32 = {REVISION}u;\n");
    let own = [include_str!("include.wgsl"), include_str!("host_material.wgsl")].concat();
    let source = prefixed(&[LIGHTING, &revision, probes_wgsl(false), &own].concat());
    let source = with_bits(&source, "FEATURES: u32 = ", bits);
    let mut parts = source.split("@group(0) @binding(");
    let mut moved = String::from(parts.next().unwrap_or_default());
    // They are declared in the order of their numbers.
    for (binding, part) in (u64::from(first_binding)..).zip(parts) {
        moved += &format!("@group({group}) @binding({binding}");
        moved += part.trim_start_matches(char::is_numeric);
    }
    moved
}

/// The value of an include's constant of features. A shader that only calls `light2d_shade_material` describes no
/// surfaces of its own, and so needs no more than its frames do.
pub fn include_bits(features: Features, has_own_surfaces: bool) -> u32 {
    if has_own_surfaces { features.0 | HOSTS_OWN } else { features.0 }.bits()
}

/// As [`glsl_include`], for some [`include_bits`].
pub fn glsl_template(bits: u32) -> String {
    with_bits(include_str!("generated/include.glsl"), "FEATURES = ", bits)
}

/// The lighting as GLSL to put after the `#version` line of a host's fragment shader, which may be
/// `300 es`, `330` or any later one. It makes `highp` the default precision.
///
/// It declares `light2d_surface`, `light2d_shade` and their helpers. All its other names start
/// with `light2d_` or `l2d_`.
pub fn glsl_include(features: Features) -> String {
    glsl_template(include_bits(features, true))
}

/// What the lighting calls to read the probes of bounce light quickly, or else not at all.
pub(crate) fn probes_wgsl(is_filtered: bool) -> &'static str {
    if is_filtered {
        include_str!("../shading/filtered_probes.wgsl")
    } else {
        include_str!("../shading/unfiltered_probes.wgsl")
    }
}

/// The lighting, followed by a program's own parts.
pub(crate) fn wgsl_with_features(own: &[&str], features: FeatureFlags) -> String {
    with_bits(&[LIGHTING, &own.concat()].concat(), "FEATURES: u32 = ", features.bits())
}

pub(crate) fn glsl_with_features(source: &str, features: FeatureFlags) -> String {
    with_bits(source, "FEATURES = ", features.bits())
}

fn with_bits(source: &str, declaration: &str, bits: impl Display) -> String {
    source.replacen(&format!("{declaration}{}u", u32::MAX), &format!("{declaration}{bits}u"), 1)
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
