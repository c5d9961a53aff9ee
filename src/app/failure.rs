//! Why the window would not open or did not last, and what the user can do about it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use super::crash::Crash;
use crate::platform::dialogs::alert;
use crate::text::tr;

/// The libraries that are loaded as the window opens, with their packages in Debian and Ubuntu.
pub const LIBRARIES: [SystemLibrary; 7] = [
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
pub struct SystemLibrary(&'static str, pub &'static str);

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

    /// Says it on stderr, and in a box where one can be shown. Later failures are not announced.
    pub fn announce(&self) {
        static ANNOUNCED: AtomicBool = AtomicBool::new(false);
        if ANNOUNCED.swap(true, Ordering::Relaxed) {
            return;
        }
        let message = self.message();
        // There may be no stderr.
        let _ = writeln!(io::stderr(), "{message}");
        alert(&message);
    }

    pub fn message(&self) -> String {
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
pub fn without_source_line(error: &str) -> String {
    let rest = error
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    rest.map_or(error, |(_, rest)| rest).to_owned()
}
