//! Keeps a type's lines in the listing the same when its private module moves.
//!
//! Where one crate names a type of another, rustdoc prints the path at which the type is defined,
//! such as `light2d_core::frame::view::Encoding`. No program can write that path, so it is no part
//! of the API.

/// Each type that has moved since its release: its present path, and then its released path.
///
/// When a type moves again, change its present path here.
pub const MOVED: &[(&str, &str)] = &[
    ("light2d_core::color::Color", "light2d_core::scene::color::Color"),
    ("light2d_core::encoding::Encoding", "light2d_core::frame::view::Encoding"),
];

/// Rewrites each whole path in `line` that `moved` lists to the path under which it was released.
pub fn with_released_paths(line: &str, moved: &[(&str, &str)]) -> String {
    let is_in_path = |it: char| it.is_alphanumeric() || it == '_' || it == ':';
    let mut rewritten = String::new();
    // Each piece is a path, which may be empty, and the character that ends it.
    for piece in line.split_inclusive(|it| !is_in_path(it)) {
        // The path may go on to a member, but `Light` must not match the start of `Lighting`.
        let released = moved.iter().find_map(|(present, released)| {
            let rest = piece.strip_prefix(present)?;
            (rest.starts_with(':') || !rest.starts_with(is_in_path)).then_some([*released, rest])
        });
        rewritten.extend(released.unwrap_or([piece, ""]));
    }
    rewritten
}

#[cfg(test)]
mod tests {
    use super::with_released_paths;

    #[test]
    fn only_whole_paths_are_rewritten() {
        let moved = [("a::new::Light", "a::old::Light")];
        assert_eq!(
            with_released_paths("fn a::new::Light::f(&[a::new::Light]) -> a::new::Light", &moved),
            "fn a::old::Light::f(&[a::old::Light]) -> a::old::Light"
        );
        let others = "fn f(a::new::Lighting<'_>, b::a::new::Light)";
        assert_eq!(with_released_paths(others, &moved), others);
    }

    #[test]
    fn a_released_path_is_not_rewritten_again() {
        let moved = [("a::T", "b::T"), ("b::T", "c::T")];
        assert_eq!(with_released_paths("(a::T, b::T)", &moved), "(b::T, c::T)");
    }
}
