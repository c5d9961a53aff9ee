//! Why the window would not open or did not last, and what the user can do about it. A panic goes
//! to a log beside the settings, in place of the terminal that nobody has open.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{env, fs, thread};

use crate::platform::dialogs::alert;
use crate::state::Crash;
use crate::text::story::notices::crash_report;
use crate::text::tr;

pub const LOG: &str = "crash.log";

/// The first panic of the main thread.
static FATAL: OnceLock<Crash> = OnceLock::new();
/// Who is told when another thread panics, and the window lives on.
static WITNESS: OnceLock<Box<dyn Fn(Crash) + Send + Sync>> = OnceLock::new();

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
        let in_graphics = ["glow", "glutin", "wgpu"].map(|name| crash.cause.contains(name));
        match missing_library(&crash.cause) {
            Some(failure) => failure,
            None if in_graphics.contains(&true) => Self::NoGraphics(crash.cause),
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
        let details = |details: &str| tr!("start-details", details);
        let system = env::consts::OS;
        match self {
            Self::NoDisplay(cause) => tr!("start-no-display", system, report = details(cause)),
            Self::NoGraphics(cause) => tr!("start-no-graphics", system, report = details(cause)),
            Self::MissingLibrary(SystemLibrary(name, package)) => {
                tr!("start-no-library", name, package)
            }
            Self::CutOff(cause) => tr!("crash-cut-off", report = details(cause)),
            Self::Crashed(crash) => tr!("crash", report = crash_report(crash)),
        }
    }
}

fn missing_library(cause: &str) -> Option<Failure> {
    let is_named = |library: &SystemLibrary| cause.contains(&format!("{}.so", library.0));
    let wayland = cause.contains("NoWaylandLib").then_some(WAYLAND);
    let library = LIBRARIES.into_iter().find(is_named).or(wayland);
    library.map(Failure::MissingLibrary)
}

/// winit starts its errors with the path of its own source file.
pub fn without_source_line(error: &str) -> String {
    let rest = || Some(error.rsplit_once(".rs:")?.1.split_once(": ")?.1);
    rest().unwrap_or(error).to_owned()
}

/// From now on, every panic goes to the log in `folder`, which holds those of one run.
/// `fatal` hears of the main thread's first, before anything unwinds.
pub fn keep_log(folder: &Path, fatal: fn(Crash)) {
    let folder = folder.to_owned();
    let main = thread::current().id();
    let entries = Mutex::new(String::new());
    panic::set_hook(Box::new(move |panic| {
        let mut entries = entries.lock().unwrap_or_else(PoisonError::into_inner);
        // Written here and now, since a second panic on the way out would end the process.
        let crash = record(&folder, &mut entries, panic.to_string());
        drop(entries);
        if thread::current().id() == main {
            if FATAL.set(crash.clone()).is_ok() {
                fatal(crash);
            }
        } else if let Some(witness) = WITNESS.get() {
            witness(crash);
        }
    }));
}

/// Has `tell` called whenever a worker thread panics.
pub fn report_workers(tell: impl Fn(Crash) + Send + Sync + 'static) {
    WITNESS.get_or_init(|| Box::new(tell));
}

/// Runs `work` on the main thread. A panic drops the app on its way here, which saves the game.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Crash> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| FATAL.get().cloned().unwrap_or_default())
}

pub fn record(folder: &Path, entries: &mut String, cause: String) -> Crash {
    use env::consts::{ARCH, OS};
    let (version, now) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now());
    let trace = Backtrace::force_capture();
    *entries += &format!("Anywoli {version} on {OS} {ARCH} at {now:.0}\n{cause}\n{trace}\n");
    let log = folder.join(LOG);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&log, entries));
    let log = written.ok().and(Some(log));
    Crash { cause, log }
}
