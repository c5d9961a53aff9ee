//! The languages inside the program: every `.ftl` file under `assets/messages`.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;

use super::Language;
use crate::storage::LanguageCode;

pub const ENGLISH_CODE: &str = "en";

/// Holds a language's name and note, so that listing it costs no more than this file.
pub const NAME_FILE: &str = "language.ftl";

/// What a child needs comes first. docs/translating.md gives the same order.
const FIRST_TO_TRANSLATE: [&str; 17] = [
    "language", "table", "race", "steps", "learn", "lessons", "players", "people", "family",
    "rulebook", "coach", "app", "house", "teacher", "class", "joining", "paper",
];

pub struct File {
    pub code: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

/// In order of code and name.
pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

pub static ENGLISH: LazyLock<Arc<Language>> = LazyLock::new(|| {
    let code = LanguageCode::new(ENGLISH_CODE).expect("it is a code");
    Language::new(code, files(ENGLISH_CODE).map(File::parse), Vec::new()).into()
});

/// Whether a release had a message of this id. Translations that people have made may still have it.
pub fn was_released(id: &str) -> bool {
    const LIST: &str = include_str!("../../../assets/released-messages.txt");
    static IDS: LazyLock<HashSet<&str>> = LazyLock::new(|| LIST.lines().collect());
    IDS.contains(id)
}

pub fn files(code: &str) -> impl Iterator<Item = &'static File> {
    FILES.iter().filter(move |file| file.code == code)
}

/// The English files, those that matter most first.
pub fn to_translate() -> Vec<&'static File> {
    // Only programmers meet these messages.
    let mut files =
        Vec::from_iter(files(ENGLISH_CODE).filter(|file| file.name != "programmers.ftl"));
    let place = |name| {
        FIRST_TO_TRANSLATE
            .iter()
            .position(|&first| Some(first) == name)
    };
    files.sort_by_key(|file| place(file.name.strip_suffix(".ftl")).unwrap_or(usize::MAX));
    files
}

impl File {
    /// A test holds these files free of faults.
    pub fn parse(&self) -> FluentResource {
        FluentResource::try_new(self.text.to_owned()).unwrap_or_else(|(rest, _)| rest)
    }
}
