//! What can be wrong with a translation.

use std::fmt;
use std::path::PathBuf;

use crate::text::{list, one_line, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageError {
    pub file: PathBuf,
    /// Counted from 1.
    pub line: usize,
    pub cause: MessageErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageErrorKind {
    /// With the system's words.
    Unreadable(String),
    TooLong,
    NotUnicode,
    Syntax,
    UnknownMessage(String),
    Twice(String),
    /// With the variables that English has.
    UnknownVariable(String, Vec<String>),
    MissingVariable(String),
    UnknownChoice(String),
    MissingChoice(String),
    /// Something in braces that is neither a variable nor a term that the language defines.
    UnknownName(String),
    /// A term that has a fault of its own, or that leads back to itself.
    BrokenTerm(String),
    /// A term, and a variable that it shows but is not given.
    MissingParameter(String, String),
}

impl MessageError {
    /// With the file's name, but not its folder.
    pub fn briefly(&self) -> String {
        let file = self.file.file_name().unwrap_or_default().display();
        format!("{file}:{}: {}", self.line, self.why())
    }

    fn why(&self) -> String {
        let shown = |name: &String| one_line(name, 60);
        let variable = |name: &String| format!("${}", shown(name));
        match &self.cause {
            MessageErrorKind::Unreadable(cause) => tr!("translation-unreadable", cause = cause),
            MessageErrorKind::TooLong => tr!("translation-too-long"),
            MessageErrorKind::NotUnicode => tr!("translation-not-unicode"),
            MessageErrorKind::Syntax => tr!("translation-syntax"),
            MessageErrorKind::UnknownMessage(id) => tr!("translation-unknown", id = shown(id)),
            MessageErrorKind::Twice(id) => tr!("translation-twice", id = shown(id)),
            MessageErrorKind::UnknownVariable(name, known) if known.is_empty() => {
                tr!("translation-no-variables", variable = variable(name))
            }
            MessageErrorKind::UnknownVariable(name, known) => tr!(
                "translation-unknown-variable",
                variable = variable(name),
                known = list(known.iter().map(variable))
            ),
            MessageErrorKind::MissingVariable(name) => {
                tr!("translation-missing-variable", variable = variable(name))
            }
            MessageErrorKind::UnknownChoice(key) => {
                tr!("translation-unknown-choice", choice = shown(key))
            }
            MessageErrorKind::MissingChoice(key) => {
                tr!("translation-missing-choice", choice = shown(key))
            }
            MessageErrorKind::UnknownName(name) => {
                tr!("translation-unknown-name", name = shown(name))
            }
            MessageErrorKind::BrokenTerm(term) => {
                tr!("translation-broken-term", term = shown(term))
            }
            MessageErrorKind::MissingParameter(term, name) => tr!(
                "translation-missing-parameter",
                term = shown(term),
                name = shown(name)
            ),
        }
    }
}

/// As compilers write it, so that an editor can go to the line.
impl fmt::Display for MessageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.file.display(), self.line, self.why())
    }
}
