//! What went wrong with a file.

use std::fmt::{self, Display, Formatter};
use std::io::ErrorKind;
use std::path::Path;

use ron::Error;

use super::{Worded, one_line, tr};
use crate::learn::exercises::{Flaw, MAX_TASKS};
use crate::record::MAX_NOTE_BYTES;

use crate::storage::{Cause, MAX_FILE_BYTES, Problem};

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let with_cause = |id: &str, file, cause| tr!(id, file = shown(file), cause = why(cause));
        f.write_str(&match self {
            Self::Unreadable(file, cause) => with_cause("file-unreadable", file, cause),
            Self::Unwritable(file, cause) => with_cause("file-unwritable", file, cause),
            Self::PartLeftOut(file, cause) => with_cause("file-part", file, cause),
            Self::NotDeleted(file, cause) => with_cause("file-not-deleted", file, cause),
            Self::NotRestored(file, cause) => with_cause("file-not-restored", file, cause),
            Self::NotRenamed(file, cause) => with_cause("file-not-renamed", file, cause),
            Self::LeftToNewer(file) => tr!("file-left-to-newer", file = shown(file)),
            Self::SetAside(file, to) => tr!("file-set-aside", file = shown(file), to = shown(to)),
            Self::Diverted(file, to, cause) => {
                let (file, to) = (shown(file), shown(to));
                tr!("file-diverted", file = file, to = to, cause = why(cause))
            }
            Self::GameUnwritable(cause) => tr!("file-game-unwritable", cause = why(cause)),
            Self::PasteUnreadable(cause) => tr!("file-paste-unreadable", cause = why(cause)),
            Self::MissingLetters(file, letters) => {
                let missing = super::paper::missing_letters(letters);
                format!("{} {missing}", tr!("paper-saved", file = shown(file)))
            }
            Self::NoHome(folder) => tr!("file-no-home", folder = shown(folder)),
        })
    }
}

impl std::error::Error for Problem {}

fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy(), 400)
}

/// Enough of a faulty word to find it by.
fn excerpt(text: &str) -> String {
    one_line(text, 40)
}

fn why(cause: &Cause) -> String {
    match cause {
        Cause::Disk(kind, description) => match kind {
            ErrorKind::NotFound => tr!("disk-not-found"),
            ErrorKind::PermissionDenied => tr!("disk-denied"),
            ErrorKind::ReadOnlyFilesystem => tr!("disk-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("disk-full"),
            ErrorKind::IsADirectory => tr!("disk-is-folder"),
            // The second comes from making a folder where a file is.
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!("disk-file-in-the-way"),
            ErrorKind::WouldBlock | ErrorKind::ResourceBusy => tr!("disk-busy"),
            _ => tr!("disk-other", error = description),
        },
        Cause::NotOrdinary => tr!("disk-not-ordinary"),
        Cause::ReadOnly => tr!("disk-file-read-only"),
        Cause::InUse => tr!("file-in-use"),
        Cause::Changed => tr!("file-changed"),
        Cause::InLibrary => tr!("file-is-in-library"),
        Cause::Empty => tr!("format-empty"),
        Cause::TooBig => tr!("format-too-big", most = MAX_FILE_BYTES >> 20),
        Cause::NotText => tr!("format-not-text"),
        Cause::NotUtf8 => tr!("format-not-utf8"),
        Cause::CutShort => tr!("format-cut-short"),
        Cause::OtherFormat("Game") => tr!("format-not-a-game"),
        Cause::OtherFormat(name) => tr!("format-other-kind", name = *name),
        Cause::Newer => tr!("format-newer"),
        Cause::Syntax(error) => syntax(error),
        Cause::At(line, at, fault) => {
            tr!("format-at", line = *line, column = *at, fault = why(fault))
        }
        Cause::InField(name, fault) => {
            tr!("format-in-field", field = excerpt(name), fault = why(fault))
        }
        Cause::InVariation(line, fault) => {
            tr!("format-in-variation", line = *line, fault = why(fault))
        }
        Cause::InTask(task, fault) => tr!("format-in-task", task = *task, fault = why(fault)),
        Cause::NotAHole(word) => tr!("format-not-a-hole", word = excerpt(word)),
        Cause::NoTitle => tr!("teach-title-missing"),
        Cause::TooManyTasks => tr!("format-too-many-tasks", most = MAX_TASKS),
        Cause::Flaw(flaw @ (Flaw::NotMovers(_) | Flaw::EmptyHole(_) | Flaw::GameOver)) => {
            format!("{} {}", flaw.worded(), tr!("format-add-point"))
        }
        Cause::Flaw(flaw) => flaw.worded(),
        Cause::Rules(error) => error.worded(),
        Cause::Position(error) => error.worded(),
        Cause::Action(error) => error.worded(),
        Cause::Moves(error) => error.worded(),
        Cause::TooLong(most) => tr!("format-too-long", most = *most),
        Cause::OutOfRange(all) => tr!("format-range", least = *all.start(), most = *all.end()),
        Cause::MatchOfRounds => tr!("format-match-of-rounds"),
        Cause::FirstScoreTooHigh(seeds) => tr!("format-first-score", seeds = *seeds),
        Cause::AgainstPosition => tr!("format-against-position"),
        Cause::NotADate(word) => tr!("format-date", word = excerpt(word)),
        Cause::AmbiguousDate(word) => tr!("format-date-ambiguous", word = excerpt(word)),
        Cause::OnlyNumbers => tr!("format-only-numbers"),
        Cause::NoSuchMove(after, line) => {
            let (first, last) = (*line.start(), *line.end());
            tr!("format-no-move", after = *after, first = first, last = last)
        }
        Cause::NoSuchLine(line) => tr!("format-no-such-line", line = *line),
        Cause::LineTaken => tr!("format-line-taken"),
        Cause::TwoNotes(after) => tr!("format-two-notes", after = *after),
        Cause::NotesFull => tr!("format-notes-full", most = MAX_NOTE_BYTES),
        Cause::NotAFileName(word) => tr!("format-not-a-file-name", word = excerpt(word)),
        Cause::InRuleSet(number, fault) => {
            tr!("own-file-set", number = *number, fault = why(fault))
        }
        Cause::TooManyRuleSets(most) => tr!("own-file-full", most = *most),
        Cause::SettingTwice => tr!("format-setting-twice"),
    }
}

fn syntax(error: &Error) -> String {
    let missing = |mark: &str| tr!("format-missing-mark", mark = mark);
    let unknown =
        |id: &str, word, known: &[&str]| tr!(id, word = excerpt(word), known = known.join(", "));
    match error {
        Error::NoSuchStructField {
            expected, found, ..
        } => unknown("format-unknown-field", found, expected),
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => unknown("format-unknown-word", found, expected),
        Error::ExpectedDifferentStructName { found, .. } => {
            tr!("format-stray-word", word = excerpt(found))
        }
        Error::MissingStructField { field, .. } => tr!("format-missing-field", field = *field),
        Error::DuplicateStructField { field, .. } => tr!("format-twice", field = *field),
        Error::ExpectedComma => tr!("format-missing-comma"),
        Error::ExpectedMapColon => missing(":"),
        Error::ExpectedArray => missing("["),
        Error::ExpectedArrayEnd => missing("]"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => missing("("),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => missing(")"),
        Error::ExpectedString => tr!("format-needs-quotes"),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => tr!("format-needs-word"),
        Error::ExpectedBoolean => tr!("format-needs-boolean"),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => tr!("format-needs-number"),
        Error::IntegerOutOfBounds => tr!("format-number-range"),
        Error::InvalidEscape(_) => tr!("format-backslash"),
        Error::TrailingCharacters => tr!("format-trailing"),
        other => tr!("format-other", error = one_line(&other.to_string(), 200)),
    }
}
