//! Each WGSL function has a Rust twin of the same name, in the file beside it.

use std::{collections::BTreeMap, format, string::String, vec::Vec};

use super::{files, words_of};

/// Whether some Rust has the twin of a WGSL function. WGSL has no methods, so `Rays::to_sun` is
/// `rays_to_sun` there, and `Coverage::new` is `new_coverage`.
fn has_twin(rust: &str, name: &str) -> bool {
    let declares =
        |name: &str| ["(", "<"].iter().any(|next| rust.contains(&format!("fn {name}{next}")));
    let has_type =
        |name: &str| rust.to_lowercase().contains(&format!("struct {} ", name.replace('_', "")));
    declares(name)
        || name.strip_prefix("new_").is_some_and(|kind| has_type(kind) && declares("new"))
        || name.split_once('_').is_some_and(|(kind, method)| has_type(kind) && declares(method))
}

#[test]
fn each_shader_function_has_its_twin_or_says_why_not() {
    let rust: BTreeMap<String, String> = files("rs").into_iter().collect();
    let (mut missing, mut twins) = (Vec::new(), 0);
    // The include is the interface for a host's shader, and has no logic of its own.
    for (path, text) in files("wgsl")
        .iter()
        .filter(|(path, _)| !path.contains("generated") && !path.starts_with("shader/"))
    {
        let twin = rust.get(&path.replace(".wgsl", ".rs")).map_or("", String::as_str);
        let mut is_excused = false;
        for line in text.lines() {
            is_excused |= line.contains("// Shader only: ");
            if let Some(name) = line.strip_prefix("fn ").and_then(|rest| words_of(rest).next()) {
                if has_twin(twin, name) {
                    twins += 1;
                } else if !is_excused {
                    missing.push(format!("{path}: {name}"));
                }
                is_excused = false;
            }
        }
    }
    assert_eq!(missing, [""; 0]);
    assert!(twins > 50, "the files were not found");
}
