//! Threads, sound and dialogs: what the state machine asks of the machine it runs on.

#[cfg(feature = "window")]
pub mod alert;
#[cfg(all(feature = "window", not(any(windows, target_os = "macos"))))]
pub mod appearance;
#[cfg(feature = "window")]
pub mod dialogs;
#[cfg(all(feature = "window", target_os = "macos"))]
pub mod finder;
#[cfg(all(feature = "window", target_os = "macos"))]
pub mod quit;
pub mod search_thread;
#[cfg(feature = "window")]
pub mod sound;
pub mod storage_thread;
