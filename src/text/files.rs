//! What went wrong with a file.

use std::fmt::{self, Display, Formatter};
use std::io::ErrorKind;
use std::path::Path;

use ron::Error;

use super::{Worded, one_line, tr};
use crate::learn::exercises::{MAX_TASKS, TaskError};
use crate::record::MAX_NOTE_BYTES;

use crate::storage::{FileError, FileErrorKind, MAX_FILE_BYTES};

impl Display for FileError {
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
            Self::NoHome(folder) => tr!("file-no-home", folder = shown(folder)),
        })
    }
}

impl std::error::Error for FileError {}

fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy(), 400)
}

/// Enough of a faulty word to find it by.
fn excerpt(text: &str) -> String {
    one_line(text, 40)
}

fn why(cause: &FileErrorKind) -> String {
    match cause {
        FileErrorKind::Disk(kind, description) => match kind {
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
        FileErrorKind::NotOrdinary => tr!("disk-not-ordinary"),
        FileErrorKind::ReadOnly => tr!("disk-file-read-only"),
        FileErrorKind::InUse => tr!("file-in-use"),
        FileErrorKind::Changed => tr!("file-changed"),
        FileErrorKind::InLibrary => tr!("file-is-in-library"),
        FileErrorKind::Empty => tr!("format-empty"),
        FileErrorKind::TooBig => tr!("format-too-big", most = MAX_FILE_BYTES >> 20),
        FileErrorKind::ProgressFull => tr!("class-progress-full", most = MAX_FILE_BYTES >> 20),
        FileErrorKind::NotText => tr!("format-not-text"),
        FileErrorKind::NotUtf8 => tr!("format-not-utf8"),
        FileErrorKind::CutShort => tr!("format-cut-short"),
        FileErrorKind::OtherFormat("Game") => tr!("format-not-a-game"),
        FileErrorKind::OtherFormat(name) => tr!("format-other-kind", name = *name),
        FileErrorKind::Newer => tr!("format-newer"),
        FileErrorKind::Syntax(error) => syntax(error),
        FileErrorKind::At(line, at, fault) => {
            tr!("format-at", line = *line, column = *at, fault = why(fault))
        }
        FileErrorKind::InField(name, fault) => {
            tr!("format-in-field", field = excerpt(name), fault = why(fault))
        }
        FileErrorKind::InVariation(line, fault) => {
            tr!("format-in-variation", line = *line, fault = why(fault))
        }
        FileErrorKind::InTask(task, fault) => {
            tr!("format-in-task", task = *task, fault = why(fault))
        }
        FileErrorKind::NotAHole(word) => tr!("format-not-a-hole", word = excerpt(word)),
        FileErrorKind::NoTitle => tr!("teach-title-missing"),
        FileErrorKind::TooManyTasks => tr!("format-too-many-tasks", most = MAX_TASKS),
        FileErrorKind::TaskError(
            flaw @ (TaskError::NotMovers(_) | TaskError::EmptyHole(_) | TaskError::GameOver),
        ) => {
            format!("{} {}", flaw.worded(), tr!("format-add-point"))
        }
        FileErrorKind::TaskError(flaw) => flaw.worded(),
        FileErrorKind::Rules(error) => error.worded(),
        FileErrorKind::Position(error) => error.worded(),
        FileErrorKind::Action(error) => error.worded(),
        FileErrorKind::Moves(error) => error.worded(),
        FileErrorKind::TooLong(most) => tr!("format-too-long", most = *most),
        FileErrorKind::OutOfRange(all) => {
            tr!("format-range", least = *all.start(), most = *all.end())
        }
        FileErrorKind::MatchOfRounds => tr!("format-match-of-rounds"),
        FileErrorKind::FirstScoreTooHigh(seeds) => tr!("format-first-score", seeds = *seeds),
        FileErrorKind::AgainstPosition => tr!("format-against-position"),
        FileErrorKind::NotADate(word) => tr!("format-date", word = excerpt(word)),
        FileErrorKind::AmbiguousDate(word) => tr!("format-date-ambiguous", word = excerpt(word)),
        FileErrorKind::OnlyNumbers => tr!("format-only-numbers"),
        FileErrorKind::NoSuchMove(after, line) => {
            let (first, last) = (*line.start(), *line.end());
            tr!("format-no-move", after = *after, first = first, last = last)
        }
        FileErrorKind::NoSuchLine(line) => tr!("format-no-such-line", line = *line),
        FileErrorKind::LineTaken => tr!("format-line-taken"),
        FileErrorKind::TwoNotes(after) => tr!("format-two-notes", after = *after),
        FileErrorKind::NotesFull => tr!("format-notes-full", most = MAX_NOTE_BYTES),
        FileErrorKind::NotAFileName(word) => tr!("format-not-a-file-name", word = excerpt(word)),
        FileErrorKind::InRuleSet(number, fault) => {
            tr!("own-file-set", number = *number, fault = why(fault))
        }
        FileErrorKind::TooManyRuleSets(most) => tr!("own-file-full", most = *most),
        FileErrorKind::SettingTwice => tr!("format-setting-twice"),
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
