//! The languages on offer: those built in, and the folders that people have added.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentArgs;

use super::built_in::{self, ENGLISH_CODE, NAME_FILE};
use super::{Language, Messages, folder};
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

pub struct Shelf {
    /// A folder with the code of a built-in language corrects that language.
    folders: BTreeMap<LanguageCode, Option<PathBuf>>,
    listed: OnceCell<Vec<Listed>>,
}

impl Shelf {
    pub fn built_in() -> Self {
        let codes = built_in::FILES.iter().map(|file| file.code);
        Self {
            folders: codes
                .filter_map(|code| Some((LanguageCode::new(code)?, None)))
                .collect(),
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
        let mut shelf = Self::built_in();
        shelf.folders.extend(added);
        shelf
    }

    pub fn codes(&self) -> impl Iterator<Item = LanguageCode> {
        self.folders.keys().copied()
    }

    /// The first of `wanted` that is here. `am-ET` is content with `am`.
    pub fn find<T: AsRef<str>>(&self, wanted: impl IntoIterator<Item = T>) -> Option<LanguageCode> {
        wanted.into_iter().find_map(|wanted| {
            let whole = LanguageCode::new(wanted.as_ref())?;
            let codes = std::iter::successors(Some(whole), |code| code.wider());
            codes
                .into_iter()
                .find(|code| self.folders.contains_key(code))
        })
    }

    /// English first.
    pub fn listed(&self) -> &[Listed] {
        self.listed.get_or_init(|| {
            let mut codes = Vec::from_iter(self.codes());
            codes.sort_by_key(|code| code.as_str() != ENGLISH_CODE);
            let listed = |code| self.read_files(code, |name| name == NAME_FILE).listed;
            codes.into_iter().map(listed).collect()
        })
    }

    pub fn read(&self, code: LanguageCode) -> Language {
        // The rest of English stands behind every language already.
        let is_english = code.as_str() == ENGLISH_CODE;
        self.read_files(code, |name| !is_english || name == NAME_FILE)
    }

    fn read_files(&self, code: LanguageCode, built_in: impl Fn(&str) -> bool) -> Language {
        let mut messages = Messages::new(code.as_str());
        for file in built_in::files(code.as_str()).filter(|file| built_in(file.name)) {
            messages.add(file.parse());
        }
        let added = self.folders.get(&code).and_then(Option::as_ref);
        let added = added.map(|path| folder::read(path)).unwrap_or_default();
        added.good.into_iter().for_each(|good| messages.add(good));
        let line = |id, longest| {
            let text = one_line(&messages.word(id, &FluentArgs::new())?, longest);
            (!text.is_empty()).then_some(text)
        };
        // A folder that began as a copy of the English one may still be called so.
        let english = built_in::ENGLISH.word("language-name", &FluentArgs::new());
        let name = line("language-name", LONGEST_NAME)
            .filter(|name| code.as_str() == ENGLISH_CODE || Some(name) != english.as_ref());
        let listed = Listed {
            code,
            name: name.unwrap_or_else(|| code.as_str().to_owned()),
            note: line("language-note", LONGEST_NOTE),
        };
        let mut faults = added.faults;
        // A message that an earlier release had costs nothing.
        faults.retain(|fault| !fault.is_unknown_message());
        Language {
            listed,
            faults,
            messages,
        }
    }
}
