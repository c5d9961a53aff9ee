//! What is said and logged when the window will not open, or does not last.

use std::fs;

use crate::app::failure::{Failure, LIBRARIES, LOG, record, without_source_line};
use crate::state::Crash;
use crate::text::story::notices::crash_report;

#[test]
fn the_log_holds_every_panic_of_the_last_run_that_had_one() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not made yet");
    record(&folder, &mut String::new(), "last week".into());
    let mut entries = String::new();
    record(&folder, &mut entries, "the cause".into());
    let crash = record(&folder, &mut entries, "its effect".into());
    assert!(crash_report(&crash).contains(folder.join(LOG).to_str().unwrap()));
    let log = fs::read_to_string(folder.join(LOG)).unwrap();
    assert!(log.contains("\nthe cause\n") && log.contains("\nits effect\n"));
    assert!(!log.contains("last week"));
}

#[test]
fn with_nowhere_to_write_the_user_is_given_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let crash = record(file.path(), &mut String::new(), "the cause".into());
    assert!(crash_report(&crash).ends_with("the cause"));
}

fn after_panic(cause: &str) -> String {
    let cause = cause.into();
    let log = Some("crash.log".into());
    Failure::of_panic(Crash { cause, log }).message()
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    for (cause, package) in [
        (
            "GamesScreen libxkbcommon-x11.so could not be loaded.",
            "libxkbcommon-x11-0",
        ),
        (
            "GamesScreen libxkbcommon.so could not be loaded.",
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
    let mut manifest = include_str!("../../../Cargo.toml").lines();
    let depends = manifest.find(|line| line.starts_with("depends")).unwrap();
    for package in LIBRARIES.map(|library| library.1) {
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
