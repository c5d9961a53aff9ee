//! Which language is spoken, and which could be.
//!
//! The choice belongs to a thread, so that tests running side by side cannot disturb each other.
//! A thread speaks English until it calls [`speak`], or follows another's [`SharedLanguage`].

mod available;
pub(super) mod built_in;
pub(super) mod error;
mod folder;
mod messages;
pub(super) mod variables;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::sync::{Arc, PoisonError, RwLock};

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

/// The language of a thread and of those that follow it.
#[derive(Clone, Default)]
pub struct SharedLanguage(Arc<RwLock<Option<Arc<Language>>>>);

thread_local! {
    static SHARED: RefCell<SharedLanguage> = RefCell::default();
    static ISOLATING: Cell<bool> = const { Cell::new(false) };
}

impl SharedLanguage {
    pub fn of_this_thread() -> Self {
        SHARED.with_borrow(Self::clone)
    }

    /// From now on this thread speaks whatever the thread that shares it does.
    pub fn follow(self) {
        SHARED.set(self);
    }
}

pub fn speak(language: Arc<Language>) {
    SHARED.with_borrow(|shared| {
        *shared.0.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
    });
}

/// `None` until a language has been chosen.
pub fn spoken() -> Option<Arc<Language>> {
    // A crash may be worded while its thread is being taken down.
    let shared = SHARED.try_with(|shared| shared.borrow().clone()).ok()?;
    let language = shared.0.read().unwrap_or_else(PoisonError::into_inner);
    language.clone()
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
