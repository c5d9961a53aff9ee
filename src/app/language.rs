//! Keeps the language spoken in step with the setting.

use super::App;
use crate::state::{Command, Trouble};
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
            let (file, line) = (fault.file.clone(), fault.line);
            self.apply([Command::Trouble(Trouble::BrokenMessage { file, line })]);
        }
    }
}
