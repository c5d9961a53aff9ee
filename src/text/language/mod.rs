//! Which language is spoken, and which could be.
//!
//! The choice belongs to a thread, so that tests running side by side cannot disturb each other.
//! A thread speaks English until it calls [`speak`].

mod available;
pub(super) mod built_in;
pub(super) mod error;
mod folder;
mod messages;
pub(super) mod variables;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use fluent_bundle::FluentArgs;
use unicode_bidi::{BidiClass, bidi_class};

pub use available::{Languages, choose, of_setting, offer, offered, setting_for};
pub use built_in::to_translate;
pub use error::MessageError;
pub use folder::check;
use messages::Messages;
pub use messages::{ENGLISH_CODE, Listed};

/// A language that has been read.
pub struct Language {
    pub listed: Listed,
    /// The messages that could not be used, in order of file and line.
    pub faults: Vec<MessageError>,
    messages: Messages,
}

thread_local! {
    static SPOKEN: RefCell<Option<Arc<Language>>> = const { RefCell::new(None) };
    static ISOLATING: Cell<bool> = const { Cell::new(false) };
}

pub fn speak(language: Arc<Language>) {
    SPOKEN.set(Some(language));
}

/// `None` until a language has been chosen.
pub fn spoken() -> Option<Arc<Language>> {
    // A crash may be worded while its thread is being taken down.
    SPOKEN.try_with(|spoken| spoken.borrow().clone()).ok()?
}

/// Does `work` in another language, and without the marks that only the screen needs.
pub fn on_paper<T>(language: Option<Arc<Language>>, work: impl FnOnce() -> T) -> T {
    let spoken = SPOKEN.replace(language);
    let isolating = ISOLATING.replace(false);
    let result = work();
    SPOKEN.set(spoken);
    ISOLATING.set(isolating);
    result
}

/// In the language spoken, or else in English.
pub(super) fn word(id: &str, arguments: &FluentArgs) -> Option<String> {
    spoken()
        .and_then(|language| language.messages.word(id, arguments))
        .or_else(|| built_in::ENGLISH.word(id, arguments))
}

pub fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// This thread's sentences are for the screen, which orders right-to-left text.
pub fn isolate_right_to_left() {
    ISOLATING.set(true);
}

/// Fenced by invisible marks, so that an Arabic name does not draw the score beside it into its
/// own order.
pub(super) fn isolated(text: Cow<'_, str>) -> Cow<'_, str> {
    match ISOLATING.get() && text.chars().any(is_right_to_left) {
        true => format!("\u{2068}{text}\u{2069}").into(),
        false => text,
    }
}
