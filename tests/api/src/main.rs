//! Prints the public items in some files of rustdoc's JSON.

mod moved;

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
        let lines = api.items().map(ToString::to_string);
        for line in lines.filter(|line| !noise.iter().any(|it| line.contains(it))) {
            println!("{}", moved::with_released_paths(&line, moved::MOVED));
        }
    }
    Ok(())
}
