//! Threads, sound and dialogs: what the state machine asks of the machine it runs on.

pub mod dialogs;
#[cfg(target_os = "macos")]
pub mod macos;
pub mod search_thread;
pub mod sound;
pub mod storage_thread;
#[cfg(test)]
mod tests;
