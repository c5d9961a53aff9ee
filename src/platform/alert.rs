//! The system's own message box, for when there is no window to say something in.

/// The same in every language, as a title bar is not drawn with our fonts.
pub const TITLE: &str = "Anywoli";

/// Waits until the box is closed. Call it on the main thread, as macOS needs.
#[cfg(any(windows, target_os = "macos"))]
pub fn show(message: &str) {
    rfd::MessageDialog::new()
        .set_title(TITLE)
        .set_description(message)
        .show();
}

/// Waits until the box is closed. Desktops differ in which program they have for one.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn show(message: &str) {
    use std::process::{Command, Stdio};

    // xmessage garbles curly quotes.
    let message = message.replace('’', "'").replace(['“', '”'], "\"");
    let programs: [(&str, &[&str]); 3] = [
        (
            "zenity",
            &[
                "--error",
                "--no-markup",
                "--width=480",
                "--title",
                TITLE,
                "--text",
            ],
        ),
        ("kdialog", &["--title", TITLE, "--error"]),
        (
            "xmessage",
            &[
                "-center",
                "-title",
                TITLE,
                "-xrm",
                "*message.wrap: word",
                "-geometry",
                "640x300",
            ],
        ),
    ];
    for (program, options) in programs {
        let mut command = Command::new(program);
        command.args(options).arg(&message);
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        // 1 is a box that was dismissed, or no display. Any other failure is worth another try.
        if ended.is_ok_and(|status| matches!(status.code(), Some(0 | 1))) {
            return;
        }
    }
}
