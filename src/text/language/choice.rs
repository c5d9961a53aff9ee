//! From the setting and the system's languages to the language that the window speaks.

use std::cell::{OnceCell, RefCell};

use super::built_in::ENGLISH_CODE;
use super::{Languages, Listed, speak};
use crate::storage::LanguageCode;

struct Offer {
    languages: Languages,
    listed: OnceCell<Vec<Listed>>,
    /// What is spoken while the setting names no language, or one that has gone.
    usual: Option<LanguageCode>,
}

thread_local! {
    static OFFER: RefCell<Offer> = RefCell::new(Offer::new(Languages::built_in(), []));
}

impl Offer {
    fn new(languages: Languages, system: impl IntoIterator<Item = String>) -> Self {
        let usual = languages.find(system.into_iter().chain([ENGLISH_CODE.to_owned()]));
        Self {
            languages,
            listed: OnceCell::new(),
            usual,
        }
    }
}

/// `system` is the user's languages, the best liked first.
pub fn offer(languages: Languages, system: impl IntoIterator<Item = String>) {
    OFFER.set(Offer::new(languages, system));
}

pub fn offered() -> Vec<Listed> {
    OFFER.with_borrow(|offer| {
        offer
            .listed
            .get_or_init(|| offer.languages.listed())
            .clone()
    })
}

/// Reads the language's files afresh.
pub fn choose(setting: Option<LanguageCode>) {
    OFFER.with_borrow(
        |Offer {
             languages, usual, ..
         }| {
            if let Some(code) = languages.find(setting.map(String::from)).or(*usual) {
                speak(languages.read(code));
            }
        },
    );
}

/// Whoever chooses the system's language goes back to following the system.
pub fn setting_for(code: LanguageCode) -> Option<LanguageCode> {
    OFFER.with_borrow(|offer| Some(code).filter(|&code| Some(code) != offer.usual))
}
