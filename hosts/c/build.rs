//! Gives the shared library the name that it is installed under.

fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "macos" => {
            println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/liblight2d.0.dylib")
        }
        "linux" | "freebsd" => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,liblight2d.so.0"),
        _ => {}
    }
}
