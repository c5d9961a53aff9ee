//! Keeps the language spoken in step with the setting, and asks the system for its own.

use super::App;
use crate::state::{Command, Notice};
use crate::storage::Request;
use crate::text::language;

impl App {
    pub(super) fn change_language(&mut self) {
        language::choose(self.state.settings.language);
        // A list of games keeps the words that it is searched by.
        self.storage.send(Request::List);
        self.report_broken_messages();
    }

    pub(super) fn report_broken_messages(&mut self) {
        let spoken = language::spoken();
        if let Some(fault) = spoken.as_ref().and_then(|spoken| spoken.faults.first()) {
            let notice = Notice::BrokenMessage(fault.file.clone(), fault.line);
            self.apply([Command::Warn(notice)]);
        }
    }
}

/// The user's languages, the best liked first.
pub fn of_system() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        sys_locale::get_locales().collect()
    } else {
        of_environment(|name| std::env::var(name).ok())
    }
}

/// As gettext reads it. `sys_locale` also lists the variables that have been overridden.
pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let liked = set("LANGUAGE").unwrap_or_default();
    let locales = liked.split_terminator(':').chain(locale.as_deref());
    let without_encoding = |locale: &str| Some(locale.split(['.', '@']).next()?.to_owned());
    locales.filter_map(without_encoding).collect()
}
