//! The languages on offer: those built in, and the folders that people have added.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::built_in::{self, ENGLISH_CODE, NAME_FILE};
use super::{Language, Messages, folder};
use crate::storage::LanguageCode;

pub struct Languages {
    /// A folder with the code of a built-in language corrects that language.
    folders: BTreeMap<LanguageCode, Option<PathBuf>>,
}

impl Languages {
    pub fn built_in() -> Self {
        let codes = built_in::FILES.iter().map(|file| file.code);
        Self {
            folders: codes
                .filter_map(|code| Some((LanguageCode::new(code)?, None)))
                .collect(),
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
            let codes = std::iter::successors(Some(whole), |code| code.wider());
            codes
                .into_iter()
                .find(|code| self.folders.contains_key(code))
        })
    }

    pub fn read(&self, code: LanguageCode) -> Language {
        // The rest of English stands behind every language already.
        let is_english = code.as_str() == ENGLISH_CODE;
        self.read_files(code, |name| !is_english || name == NAME_FILE)
    }

    pub(super) fn read_files(
        &self,
        code: LanguageCode,
        built_in: impl Fn(&str) -> bool,
    ) -> Language {
        let mut messages = Messages::new(code.as_str());
        for file in built_in::files(code.as_str()).filter(|file| built_in(file.name)) {
            messages.add(file.parse());
        }
        let added = self.folders.get(&code).and_then(Option::as_ref);
        let added = added.map(|path| folder::read(path)).unwrap_or_default();
        added.good.into_iter().for_each(|good| messages.add(good));
        let mut faults = added.faults;
        // A message that an earlier release had costs nothing.
        faults.retain(|fault| !fault.is_unknown_message());
        Language {
            listed: super::Listed::new(code, &messages),
            faults,
            messages,
        }
    }
}
