//! Gives the Windows program its icon and version information, and lets the Mac one start on macOS 11.

use std::env;

const ICON: &str = "assets/icon/anywoli.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_FEATURE_WINDOW").is_none() {
        return;
    }
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => describe_for_windows(),
        // cpal names two functions of macOS 14.2, which it calls only to record sound. An older
        // system starts the program only if they are allowed to be missing.
        Ok("macos") => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        _ => {}
    }
}

fn describe_for_windows() {
    let compiled = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Anywoli")
        // Windows shows this as the program's name.
        .set("FileDescription", "Anywoli")
        .set("OriginalFilename", "anywoli.exe")
        .set("LegalCopyright", "The Anywoli contributors, MIT licence")
        .compile_for("anywoli");
    // Not every toolchain has a resource compiler, and the game plays as well without.
    if let Err(error) = compiled {
        println!("cargo::warning=anywoli.exe will have no icon or version information: {error}");
    }
}
