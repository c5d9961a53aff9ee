//! Writes a panic to a log beside the settings, in place of the terminal that nobody has open.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{env, fs, thread};

use crate::text::tr;

pub const LOG: &str = "crash.log";

/// The first panic of the main thread.
static FATAL: OnceLock<Crash> = OnceLock::new();
/// Who is told when another thread panics, and the window lives on.
static WITNESS: OnceLock<Box<dyn Fn(Crash) + Send + Sync>> = OnceLock::new();

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crash {
    /// The panic's place and message.
    pub cause: String,
    /// `None` if it could not be written.
    pub log: Option<PathBuf>,
}

impl Crash {
    /// Where to find what happened.
    pub fn report(&self) -> String {
        match &self.log {
            Some(log) => tr!("crash-log", path = log.display().to_string()),
            None => tr!("start-details", details = &self.cause),
        }
    }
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
    *entries += &format!(
        "Anywoli {} on {} {} at {:.0}\n{cause}\n{}\n",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        jiff::Timestamp::now(),
        Backtrace::force_capture(),
    );
    let log = folder.join(LOG);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&log, entries));
    Crash {
        cause,
        log: written.ok().map(|()| log),
    }
}
