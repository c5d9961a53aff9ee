//! A language's name and note, for the menu.

use fluent_bundle::FluentArgs;

use super::built_in::{self, ENGLISH_CODE, NAME_FILE};
use super::{Languages, Messages};
use crate::storage::LanguageCode;
use crate::text::one_line;

const LONGEST_NAME: usize = 30;
const LONGEST_NOTE: usize = 400;

/// A language as it is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub code: LanguageCode,
    /// In the language itself.
    pub name: String,
    /// What its translator wants readers to know.
    pub note: Option<String>,
}

impl Listed {
    pub(super) fn new(code: LanguageCode, messages: &Messages) -> Self {
        let line = |id, longest| {
            let text = one_line(&messages.word(id, &FluentArgs::new())?, longest);
            (!text.is_empty()).then_some(text)
        };
        // A folder that began as a copy of the English one may still be called so.
        let english = built_in::ENGLISH.word("language-name", &FluentArgs::new());
        let name = line("language-name", LONGEST_NAME)
            .filter(|name| code.as_str() == ENGLISH_CODE || Some(name) != english.as_ref());
        Self {
            code,
            name: name.unwrap_or_else(|| code.as_str().to_owned()),
            note: line("language-note", LONGEST_NOTE),
        }
    }
}

impl Languages {
    /// English first.
    pub fn listed(&self) -> Vec<Listed> {
        let mut codes = Vec::from_iter(self.codes());
        codes.sort_by_key(|code| code.as_str() != ENGLISH_CODE);
        let listed = |code| self.read_files(code, |name| name == NAME_FILE).listed;
        codes.into_iter().map(listed).collect()
    }
}
