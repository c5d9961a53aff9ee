//! The languages inside the program: every `.ftl` file under `assets/messages`.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;

use super::messages::Messages;

pub const ENGLISH_CODE: &str = "en";

/// Holds a language's name and note, so that listing it costs no more than this file.
pub const NAME_FILE: &str = "language.ftl";

/// What a child needs comes first. docs/translating.md gives the same order.
const FIRST_TO_TRANSLATE: [&str; 13] = [
    "language", "table", "steps", "learn", "lessons", "players", "family", "rulebook", "coach",
    "app", "house", "teacher", "paper",
];

pub struct File {
    pub code: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($code:literal, $name:literal) => {
        File {
            code: $code,
            name: $name,
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/messages/",
                $code,
                "/",
                $name
            )),
        }
    };
}

/// In order of code and name.
pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

pub static ENGLISH: LazyLock<Messages> = LazyLock::new(|| {
    let mut messages = Messages::new(ENGLISH_CODE);
    files(ENGLISH_CODE).for_each(|file| messages.add(file.parse()));
    messages
});

pub fn files(code: &str) -> impl Iterator<Item = &'static File> {
    FILES.iter().filter(move |file| file.code == code)
}

impl File {
    /// A test holds these files free of faults.
    pub fn parse(&self) -> FluentResource {
        FluentResource::try_new(self.text.to_owned()).unwrap_or_else(|(rest, _)| rest)
    }

    pub fn place_in_translating(&self) -> usize {
        let is_this = |&name: &&str| Some(name) == self.name.strip_suffix(".ftl");
        let place = FIRST_TO_TRANSLATE.iter().position(is_this);
        place.unwrap_or(FIRST_TO_TRANSLATE.len())
    }

    /// Only programmers meet these messages, so they need no translation.
    pub fn is_for_programmers(&self) -> bool {
        self.name == "programmers.ftl"
    }
}
