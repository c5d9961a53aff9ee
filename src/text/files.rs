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
        let with_cause = |id: &str, file: &Path, cause| tr!(id, file, cause = why(cause));
        f.write_str(&match self {
            Self::Unreadable(file, cause) => with_cause("file-unreadable", file, cause),
            Self::Unwritable(file, cause) => with_cause("file-unwritable", file, cause),
            Self::PartLeftOut(file, cause) => with_cause("file-part", file, cause),
            Self::NotDeleted(file, cause) => with_cause("file-not-deleted", file, cause),
            Self::NotRestored(file, cause) => with_cause("file-not-restored", file, cause),
            Self::NotRenamed(file, cause) => with_cause("file-not-renamed", file, cause),
            Self::LeftToNewer(file) => tr!("file-left-to-newer", file),
            Self::SetAside(file, to) => tr!("file-set-aside", file, to),
            Self::Diverted(file, to, cause) => tr!("file-diverted", file, to, cause = why(cause)),
            Self::GameUnwritable(cause) => tr!("file-game-unwritable", cause = why(cause)),
            Self::PasteUnreadable(cause) => tr!("file-paste-unreadable", cause = why(cause)),
            Self::NoHome(folder) => tr!("file-no-home", folder),
        })
    }
}

impl std::error::Error for FileError {}

/// Enough of a faulty word to find it by.
fn excerpt(text: &str) -> String {
    one_line(text, 40)
}

fn why(cause: &FileErrorKind) -> String {
    use FileErrorKind::*;
    match cause {
        Disk(kind, description) => match kind {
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
        NotOrdinary => tr!("disk-not-ordinary"),
        ReadOnly => tr!("disk-file-read-only"),
        InUse => tr!("file-in-use"),
        Changed => tr!("file-changed"),
        InLibrary => tr!("file-is-in-library"),
        Empty => tr!("format-empty"),
        TooBig(bytes) => tr!("format-too-big", most = bytes >> 20),
        OtherClass => tr!("classes-other-in-file"),
        ProgressFull => tr!("classes-progress-full", most = MAX_FILE_BYTES >> 20),
        NotText => tr!("format-not-text"),
        NotUtf8 => tr!("format-not-utf8"),
        CutShort => tr!("format-cut-short"),
        OtherFormat("Game") => tr!("format-not-a-game"),
        OtherFormat(name) => tr!("format-other-kind", name),
        Newer => tr!("format-newer"),
        Syntax(error) => syntax(error),
        At(line, at, fault) => {
            tr!("format-at", line, column = at, fault = why(fault))
        }
        InField(name, fault) => {
            tr!("format-in-field", field = excerpt(name), fault = why(fault))
        }
        InVariation(line, fault) => {
            tr!("format-in-variation", line, fault = why(fault))
        }
        InTask(task, fault) => {
            tr!("format-in-task", task, fault = why(fault))
        }
        NotAHole(word) => tr!("format-not-a-hole", word = excerpt(word)),
        NoTitle => tr!("teach-title-missing"),
        TooManyTasks => tr!("teach-set-full", most = MAX_TASKS),
        Task(flaw @ (TaskError::NotMovers(_) | TaskError::EmptyHole(_) | TaskError::GameOver)) => {
            format!("{} {}", flaw.worded(), tr!("format-add-point"))
        }
        Task(flaw) => flaw.worded(),
        Rules(error) => error.worded(),
        Position(error) => error.worded(),
        Action(error) => error.worded(),
        Moves(error) => error.worded(),
        TooLong(most) => tr!("format-too-long", most),
        OutOfRange(all) => {
            tr!("format-range", least = all.start(), most = all.end())
        }
        MatchOfRounds => tr!("format-match-of-rounds"),
        FirstScoreTooHigh(seeds) => tr!("format-first-score", seeds),
        AgainstPosition => tr!("format-against-position"),
        NotADate(word) => tr!("format-date", word = excerpt(word)),
        AmbiguousDate(word) => tr!("format-date-ambiguous", word = excerpt(word)),
        OnlyNumbers => tr!("format-only-numbers"),
        NoSuchMove(after, line) => {
            let (first, last) = (*line.start(), *line.end());
            tr!("format-no-move", after, first, last)
        }
        NoSuchLine(line) => tr!("format-no-such-line", line),
        LineTaken => tr!("format-line-taken"),
        TwoNotes(after) => tr!("format-two-notes", after),
        NotesFull => tr!("format-notes-full", most = MAX_NOTE_BYTES),
        NotAFileName(word) => tr!("format-not-a-file-name", word = excerpt(word)),
        InRuleSet(number, fault) => {
            tr!("own-file-set", number, fault = why(fault))
        }
        TooManyRuleSets(most) => tr!("own-file-full", most),
        SettingTwice => tr!("format-setting-twice"),
    }
}

fn syntax(error: &Error) -> String {
    let missing = |mark: &str| tr!("format-missing-mark", mark);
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
        Error::MissingStructField { field, .. } => tr!("format-missing-field", field),
        Error::DuplicateStructField { field, .. } => tr!("format-twice", field),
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
