mod dialogs;
#[cfg(not(any(windows, target_os = "macos")))]
mod mixer;
mod search_thread;
mod sound;
mod storage_thread;
