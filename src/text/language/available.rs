//! The languages on offer: those built in, and the folders that people have added.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in::{self, ENGLISH, ENGLISH_CODE, File, NAME_FILE};
use super::{Language, Listed, folder, speak};
use crate::storage::LanguageCode;

pub struct Languages {
    /// A folder with the code of a built-in language corrects that language.
    folders: BTreeMap<LanguageCode, Option<PathBuf>>,
    listed: OnceCell<Vec<Listed>>,
    /// What is spoken while the setting names no language, or one that has gone.
    usual: LanguageCode,
}

thread_local! {
    /// The languages that the window can speak.
    static OFFER: RefCell<Languages> = RefCell::new(Languages::built_in());
}

impl Languages {
    pub fn built_in() -> Self {
        let codes = built_in::FILES
            .iter()
            .filter_map(|file| LanguageCode::new(file.code));
        Self {
            folders: codes.map(|code| (code, None)).collect(),
            usual: ENGLISH.listed.code,
            listed: OnceCell::new(),
        }
    }

    /// With the folders inside `added`. Reads no message yet.
    pub fn new(added: &Path) -> Self {
        let added = fs::read_dir(added).into_iter().flatten().flatten();
        let added = added.filter_map(|entry| {
            let code = LanguageCode::new(entry.file_name().to_str()?)?;
            let has_messages = folder::files(&entry.path()).is_ok_and(|files| !files.is_empty());
            has_messages.then(|| (code, Some(entry.path())))
        });
        let mut languages = Self::built_in();
        languages.folders.extend(added);
        languages
    }

    pub fn codes(&self) -> impl Iterator<Item = LanguageCode> {
        self.folders.keys().copied()
    }

    /// The first of `wanted` that is here. `am-ET` is content with `am`.
    pub fn find<T: AsRef<str>>(&self, wanted: impl IntoIterator<Item = T>) -> Option<LanguageCode> {
        wanted.into_iter().find_map(|wanted| {
            let whole = LanguageCode::new(wanted.as_ref())?;
            let mut codes = std::iter::successors(Some(whole), |code| code.wider());
            codes.find(|code| self.folders.contains_key(code))
        })
    }

    /// English first.
    pub fn listed(&self) -> Vec<Listed> {
        let mut codes = Vec::from_iter(self.codes());
        codes.sort_by_key(|code| code.as_str() != ENGLISH_CODE);
        let listed = |code| self.read_files(code, |name| name == NAME_FILE).listed;
        codes.into_iter().map(listed).collect()
    }

    pub fn read(&self, code: LanguageCode) -> Arc<Language> {
        // The rest of English stands behind every language already.
        let is_english = code.as_str() == ENGLISH_CODE;
        Arc::new(self.read_files(code, |name| !is_english || name == NAME_FILE))
    }

    fn read_files(&self, code: LanguageCode, wanted: impl Fn(&str) -> bool) -> Language {
        let built_in = built_in::files(code.as_str()).filter(|file| wanted(file.name));
        let added = self.folders.get(&code).and_then(Option::as_ref);
        let added = added.map(|path| folder::read(path)).unwrap_or_default();
        let resources = built_in.map(File::parse).chain(added.good);
        Language::new(code, resources, added.faults)
    }
}

/// `system` is the user's languages, the best liked first.
pub fn offer(mut languages: Languages, system: impl IntoIterator<Item = String>) {
    languages.usual = languages.find(system).unwrap_or(languages.usual);
    OFFER.set(languages);
}

pub fn offered() -> Vec<Listed> {
    OFFER.with_borrow(|offer| offer.listed.get_or_init(|| offer.listed()).clone())
}

/// The language that a setting stands for, read afresh from its files.
pub fn of_setting(setting: Option<LanguageCode>) -> Arc<Language> {
    OFFER.with_borrow(|offer| {
        let code = offer.find(setting.map(String::from));
        offer.read(code.unwrap_or(offer.usual))
    })
}

pub fn choose(setting: Option<LanguageCode>) {
    speak(of_setting(setting));
}

/// Whoever chooses the system's language goes back to following the system.
pub fn setting_for(code: LanguageCode) -> Option<LanguageCode> {
    OFFER.with_borrow(|offer| Some(code).filter(|&code| code != offer.usual))
}
