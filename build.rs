//! Lists the catalogue's files, gives the Windows program its icon and version information, and
//! lets the Mac one start on macOS 11.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ICON: &str = "assets/icon/anywoli.ico";
const MESSAGES: &str = "assets/messages";

fn main() {
    list_messages().expect("the catalogue can be read");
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

/// Writes a `File` for each `.ftl` file, for `text/language/built_in.rs`.
fn list_messages() -> io::Result<()> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let name = |path: &Path| path.file_name().unwrap_or_default().to_owned();
    let mut files = Vec::new();
    for folder in fs::read_dir(MESSAGES)? {
        let folder = folder?.path();
        for file in fs::read_dir(&folder).into_iter().flatten() {
            let file = file?.path();
            if file.extension().is_some_and(|ending| ending == "ftl") {
                let (code, name) = (name(&folder), name(&file));
                // Not an absolute path, which would go stale when the repository is moved.
                let path = format!(
                    "env!(\"CARGO_MANIFEST_DIR\"), \"/{MESSAGES}/\", {code:?}, '/', {name:?}"
                );
                let text = format!("include_str!(concat!({path}))");
                files.push(format!(
                    "File {{ code: {code:?}, name: {name:?}, text: {text} }}"
                ));
            }
        }
    }
    files.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("messages.rs"), format!("&[{}]", files.join(",")))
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
