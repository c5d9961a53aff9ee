//! Why the window would not open or did not last, and what the user can do about it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use super::crash::Crash;
use crate::platform::alert;
use crate::text::tr;

/// The libraries that are loaded as the window opens, with their packages in Debian and Ubuntu.
const LIBRARIES: [SystemLibrary; 7] = [
    SystemLibrary("libxkbcommon-x11", "libxkbcommon-x11-0"),
    SystemLibrary("libxkbcommon", "libxkbcommon0"),
    SystemLibrary("libX11-xcb", "libx11-xcb1"),
    SystemLibrary("libX11", "libx11-6"),
    SystemLibrary("libXcursor", "libxcursor1"),
    SystemLibrary("libXi", "libxi6"),
    WAYLAND,
];
const WAYLAND: SystemLibrary = SystemLibrary("libwayland-client", "libwayland-client0");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SystemLibrary(&'static str, &'static str);

/// The strings are the system's own words, for whoever helps the user.
#[derive(Debug, PartialEq)]
pub enum Failure {
    NoDisplay(String),
    NoGraphics(String),
    MissingLibrary(SystemLibrary),
    /// The display or the graphics went away under an open window.
    CutOff(String),
    Crashed(Crash),
}

impl Failure {
    /// What an error means that came before the window was open.
    pub fn of_error(error: &eframe::Error) -> Self {
        let details = without_source_line(&error.to_string());
        match error {
            // Only the debugging text names the library.
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                missing_library(&format!("{error:?}")).unwrap_or(Self::NoDisplay(details))
            }
            // Its own text is mostly a dump of what was asked for.
            eframe::Error::NoGlutinConfigs(_, cause) => {
                Self::NoGraphics(format!("OpenGL: {cause}"))
            }
            _ => Self::NoGraphics(details),
        }
    }

    /// What a panic means that came before the window was open.
    pub fn of_panic(crash: Crash) -> Self {
        let in_graphics = ["glow", "glutin", "wgpu"]
            .iter()
            .any(|name| crash.cause.contains(name));
        match missing_library(&crash.cause) {
            Some(failure) => failure,
            None if in_graphics => Self::NoGraphics(crash.cause),
            None => Self::Crashed(crash),
        }
    }

    pub fn cut_off(error: &eframe::Error) -> Self {
        Self::CutOff(without_source_line(&error.to_string()))
    }

    /// Says it on stderr, and in a box where one can be shown. Only the first failure is told.
    pub fn announce(&self) {
        static TOLD: AtomicBool = AtomicBool::new(false);
        if TOLD.swap(true, Ordering::Relaxed) {
            return;
        }
        let message = self.message();
        // There may be no stderr.
        let _ = writeln!(io::stderr(), "{message}");
        alert::show(&message);
    }

    fn message(&self) -> String {
        let details = |details: &str| tr!("start-details", details = details);
        let system = std::env::consts::OS;
        match self {
            Self::NoDisplay(cause) => {
                tr!("start-no-display", system = system, report = details(cause))
            }
            Self::NoGraphics(cause) => {
                tr!(
                    "start-no-graphics",
                    system = system,
                    report = details(cause)
                )
            }
            Self::MissingLibrary(SystemLibrary(name, package)) => {
                tr!("start-no-library", name = *name, package = *package)
            }
            Self::CutOff(cause) => tr!("crash-cut-off", report = details(cause)),
            Self::Crashed(crash) => tr!("crash", report = crash.report()),
        }
    }
}

fn missing_library(cause: &str) -> Option<Failure> {
    let named = LIBRARIES
        .into_iter()
        .find(|SystemLibrary(name, _)| cause.contains(&format!("{name}.so")));
    named
        .or(cause.contains("NoWaylandLib").then_some(WAYLAND))
        .map(Failure::MissingLibrary)
}

/// winit starts its errors with the path of its own source file.
fn without_source_line(error: &str) -> String {
    let rest = error
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    rest.map_or(error, |(_, rest)| rest).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_panic(cause: &str) -> String {
        let (cause, log) = (cause.into(), Some("crash.log".into()));
        Failure::of_panic(Crash { cause, log }).message()
    }

    #[test]
    fn a_missing_library_is_named_with_its_package() {
        for (cause, package) in [
            (
                "Library libxkbcommon-x11.so could not be loaded.",
                "libxkbcommon-x11-0",
            ),
            (
                "Library libxkbcommon.so could not be loaded.",
                "libxkbcommon0",
            ),
            ("libXi.so.6: cannot open shared object file", "libxi6"),
            (
                "WaylandError(Connection(NoWaylandLib))",
                "libwayland-client0",
            ),
        ] {
            let message = after_panic(cause);
            assert!(
                message.ends_with(&format!("apt install {package}")),
                "{message}"
            );
        }
    }

    #[test]
    fn the_debian_package_depends_on_every_such_library() {
        let mut manifest = include_str!("../../Cargo.toml").lines();
        let depends = manifest.find(|line| line.starts_with("depends")).unwrap();
        for SystemLibrary(_, package) in LIBRARIES {
            assert!(depends.contains(package), "{package}");
        }
    }

    #[test]
    fn only_a_panic_in_the_graphics_is_blamed_on_them() {
        let graphics =
            after_panic("failed to find a matching configuration for creating glutin config");
        assert!(graphics.contains("graphics") && !graphics.contains("crash.log"));
        let ours = after_panic("panicked at src/storage/store.rs:1:1:\nindex out of bounds");
        assert!(!ours.contains("graphics") && ours.contains("crash.log"));
    }

    #[test]
    fn the_details_leave_out_the_paths_of_the_build() {
        let error = "winit EventLoopError: os error at /a/winit/src/mod.rs:765: DISPLAY: not set.";
        assert_eq!(without_source_line(error), "DISPLAY: not set.");
        assert_eq!(
            without_source_line("glutin: not found"),
            "glutin: not found"
        );
    }
}
