//! Threads, sound and dialogs: what the state machine asks of the machine it runs on.

pub mod alert;
#[cfg(not(any(windows, target_os = "macos")))]
pub mod appearance;
pub mod dialogs;
#[cfg(target_os = "macos")]
pub mod finder;
#[cfg(target_os = "macos")]
pub mod quit;
pub mod search_thread;
pub mod sound;
pub mod storage_thread;
#[cfg(test)]
mod tests;
