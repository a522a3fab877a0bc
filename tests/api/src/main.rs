//! Prints the public items in some files of rustdoc's JSON.

mod moved;

use std::collections::HashSet;

fn main() -> anyhow::Result<()> {
    for path in std::env::args_os().skip(1) {
        let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
        // These say nothing that a program could rely on, or repeat the line of their trait.
        let noise = [
            "::Freeze ",
            "::UnsafeUnpin ",
            "::Structural",
            "::clone(",
            "::eq(",
            "::fmt(",
            "::hash<",
        ];
        // So do the members of Bevy's traits, which its macros write.
        let is_bevys = |line: &str| line.starts_with("impl bevy_") && line.contains(" for ");
        let traits: HashSet<_> =
            api.items().filter(|it| is_bevys(&it.to_string())).map(|it| it.id()).collect();
        let own = api.items().filter(|it| it.parent_id().is_none_or(|id| !traits.contains(&id)));
        let lines = own.map(ToString::to_string);
        for line in lines.filter(|line| !noise.iter().any(|it| line.contains(it))) {
            println!("{}", moved::with_released_paths(&line, moved::MOVED));
        }
    }
    Ok(())
}
