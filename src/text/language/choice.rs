//! From the setting and the system's languages to the language that the window speaks.

use std::cell::{OnceCell, RefCell};

use super::built_in::ENGLISH_CODE;
use super::{Listed, Shelf, speak};
use crate::storage::LanguageCode;

struct Offer {
    shelf: Shelf,
    listed: OnceCell<Vec<Listed>>,
    /// What is spoken while the setting names no language, or one that has gone.
    usual: Option<LanguageCode>,
}

thread_local! {
    static OFFER: RefCell<Offer> = RefCell::new(Offer::new(Shelf::built_in(), []));
}

impl Offer {
    fn new(shelf: Shelf, system: impl IntoIterator<Item = String>) -> Self {
        let usual = shelf.find(system.into_iter().chain([ENGLISH_CODE.to_owned()]));
        Self {
            shelf,
            listed: OnceCell::new(),
            usual,
        }
    }
}

/// `system` is the user's languages, the best liked first.
pub fn offer(shelf: Shelf, system: impl IntoIterator<Item = String>) {
    OFFER.set(Offer::new(shelf, system));
}

pub fn offered() -> Vec<Listed> {
    OFFER.with_borrow(|offer| offer.listed.get_or_init(|| offer.shelf.listed()).clone())
}

/// Reads the language's files afresh.
pub fn choose(setting: Option<LanguageCode>) {
    OFFER.with_borrow(|Offer { shelf, usual, .. }| {
        if let Some(code) = shelf.find(setting.map(String::from)).or(*usual) {
            speak(shelf.read(code));
        }
    });
}

/// Whoever chooses the system's language goes back to following the system.
pub fn setting_for(code: LanguageCode) -> Option<LanguageCode> {
    OFFER.with_borrow(|offer| Some(code).filter(|&code| Some(code) != offer.usual))
}
