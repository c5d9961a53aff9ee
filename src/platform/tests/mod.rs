#[cfg(not(any(windows, target_os = "macos")))]
mod mixer;
mod sound;
