//! Which language is spoken, and which could be.
//!
//! The choice belongs to a thread, so that tests running side by side cannot disturb each other.
//! A thread speaks English until it calls [`speak`].

mod available;
pub(super) mod built_in;
mod direction;
mod folder;
pub(super) mod variables;

use std::cell::RefCell;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Pattern;

pub use available::{Languages, choose, of_setting, offer, offered, setting_for};
pub use built_in::{ENGLISH_CODE, to_translate};
pub(super) use direction::isolated;
pub use direction::{
    begins_on_the_right, direction, is_right_to_left, isolate_right_to_left, isolating, running,
};
pub use folder::{MessageError, check};

use crate::storage::LanguageCode;
use crate::text::one_line;

const LONGEST_NAME: usize = 30;
const LONGEST_NOTE: usize = 400;

type Bundle = FluentBundle<FluentResource>;

/// A language as it is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub code: LanguageCode,
    /// In the language itself.
    pub name: String,
    /// What its translator wants readers to know.
    pub note: Option<String>,
}

/// A language that has been read.
pub struct Language {
    pub listed: Listed,
    /// The messages that could not be used, in order of file and line.
    pub faults: Vec<MessageError>,
    messages: Bundle,
}

impl Language {
    /// A later message replaces an earlier one. Plurals that Fluent does not know are English ones.
    fn new(
        code: LanguageCode,
        resources: impl Iterator<Item = FluentResource>,
        faults: Vec<MessageError>,
    ) -> Self {
        let mut messages = FluentBundle::new_concurrent(Vec::from_iter(code.as_str().parse()));
        // It would mark every variable, for terminals and files too. See `isolated`.
        messages.set_use_isolating(false);
        resources.for_each(|resource| messages.add_resource_overriding(resource));
        let line = |id, longest| {
            let text = one_line(&fill(&messages, id, false, &FluentArgs::new())?, longest);
            (!text.is_empty()).then_some(text)
        };
        // A folder that began as a copy of the English one may still be called so.
        let name = line("language-name", LONGEST_NAME)
            .filter(|name| code.as_str() == ENGLISH_CODE || name != "English");
        let listed = Listed {
            code,
            name: name.unwrap_or_else(|| code.into()),
            note: line("language-note", LONGEST_NOTE),
        };
        Self {
            listed,
            faults,
            messages,
        }
    }

    pub(super) fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.messages.get_message(id)?.value()
    }
}

/// `None` if the message is missing, or cannot be filled in. For the reader, the message `ID-you`
/// takes its place if this language has one.
fn fill(messages: &Bundle, id: &str, is_you: bool, arguments: &FluentArgs) -> Option<String> {
    let mut faults = Vec::new();
    let twin = is_you.then(|| messages.get_message(&format!("{id}-you")));
    let pattern = twin.flatten().or(messages.get_message(id))?.value()?;
    let text = messages.format_pattern(pattern, Some(arguments), &mut faults);
    faults.is_empty().then(|| text.into_owned())
}

thread_local! {
    static SPOKEN: RefCell<Option<Arc<Language>>> = const { RefCell::new(None) };
}

pub fn speak(language: Arc<Language>) {
    SPOKEN.set(Some(language));
}

/// `None` until a language has been chosen.
pub fn spoken() -> Option<Arc<Language>> {
    // A crash may be worded while its thread is being taken down.
    SPOKEN.try_with(|spoken| spoken.borrow().clone()).ok()?
}

/// Names the language spoken to other programs. Its folder may have any name, so not always.
pub fn tag() -> String {
    let code: String = spoken().map_or(ENGLISH_CODE.into(), |spoken| spoken.listed.code.into());
    let is_tag = code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if is_tag { code } else { "und".into() }
}

/// Does `work` in another language, and without the marks that only drawn text needs.
pub fn on_paper<T>(language: Arc<Language>, work: impl FnOnce() -> T) -> T {
    let spoken = SPOKEN.replace(Some(language));
    let result = isolating(false, work);
    SPOKEN.set(spoken);
    result
}

/// In the language spoken, or else in English.
pub(super) fn word(id: &str, is_you: bool, arguments: &FluentArgs) -> Option<String> {
    let in_language = |language: &Language| fill(&language.messages, id, is_you, arguments);
    spoken()
        .as_deref()
        .and_then(in_language)
        .or_else(|| in_language(&built_in::ENGLISH))
}
