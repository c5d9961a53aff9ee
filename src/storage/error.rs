//! What can go wrong with a file. `text` puts it into words.

use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::learn::exercises::TaskError;
use crate::record::{ActionError, MovesError};
use crate::rules::{PositionError, RulesError};

/// Something to tell the user: which file, what became of it, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable(PathBuf, FileErrorKind),
    Unwritable(PathBuf, FileErrorKind),
    /// The file is in use without the part that has this fault.
    PartLeftOut(PathBuf, FileErrorKind),
    /// A shared file of a newer version, to which nothing is saved.
    LeftToNewer(PathBuf),
    /// A shared file with a fault, and where it is kept.
    SetAside(PathBuf, PathBuf),
    /// A game's file, and the new one that it goes on in.
    Diverted(PathBuf, PathBuf, FileErrorKind),
    NotDeleted(PathBuf, FileErrorKind),
    NotRestored(PathBuf, FileErrorKind),
    NotRenamed(PathBuf, FileErrorKind),
    GameUnwritable(FileErrorKind),
    PasteUnreadable(FileErrorKind),
    /// The folder that stands in for a home.
    NoHome(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileErrorKind {
    /// With the system's own description.
    Disk(ErrorKind, String),
    NotOrdinary,
    ReadOnly,
    InUse,
    Changed,
    InLibrary,
    OtherClass,

    Empty,
    /// With the most bytes allowed.
    TooBig(u64),
    ProgressFull,
    NotText,
    NotUtf8,
    CutShort,
    /// With the word that such a file begins with.
    OtherFormat(&'static str),
    Newer,
    Syntax(Box<ron::Error>),

    /// A line and a column.
    At(usize, usize, Box<FileErrorKind>),
    InField(String, Box<FileErrorKind>),
    InVariation(usize, Box<FileErrorKind>),
    /// Counted from one.
    InTask(usize, Box<FileErrorKind>),

    Rules(RulesError),
    Position(PositionError),
    Action(ActionError),
    Moves(MovesError),
    /// With the most characters allowed.
    TooLong(usize),
    OutOfRange(RangeInclusive<u64>),
    AgainstPosition,
    /// A game of rounds is named as part of a two-game match.
    MatchOfRounds,
    /// With the seeds that there are.
    FirstScoreTooHigh(u8),
    NotADate(String),
    AmbiguousDate(String),
    OnlyNumbers,
    /// With the moves that the line has.
    NoSuchMove(usize, RangeInclusive<usize>),
    NoSuchLine(usize),
    LineTaken,
    TwoNotes(usize),
    NotesFull,
    NotAFileName(String),
    SettingTwice,
    InRuleSet(usize, Box<FileErrorKind>),
    /// With the most that are allowed.
    TooManyRuleSets(usize),
    NotAHole(String),
    NoTitle,
    TooManyTasks,
    Task(TaskError),
}

impl From<io::Error> for FileErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.kind(), error.to_string())
    }
}

impl From<ron::Error> for FileErrorKind {
    fn from(error: ron::Error) -> Self {
        Self::Syntax(Box::new(error))
    }
}

impl From<RulesError> for FileErrorKind {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl From<PositionError> for FileErrorKind {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl From<ActionError> for FileErrorKind {
    fn from(error: ActionError) -> Self {
        Self::Action(error)
    }
}

/// Blames a field for a fault.
pub fn in_field<E: Into<FileErrorKind>>(field: &str) -> impl Fn(E) -> FileErrorKind {
    move |error| error.into().in_field(field)
}

impl FileErrorKind {
    pub fn reading(self, path: impl AsRef<Path>) -> FileError {
        FileError::Unreadable(path.as_ref().into(), self)
    }

    pub fn writing(self, path: &Path) -> FileError {
        FileError::Unwritable(path.into(), self)
    }

    pub fn in_field(self, field: &str) -> Self {
        Self::InField(field.into(), Box::new(self))
    }

    /// For a fault that lies just after the text `before`.
    pub fn after(self, before: &str) -> Self {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        Self::At(line, last_line.chars().count() + 1, Box::new(self))
    }

    /// Whether the disk refused, which says nothing of what the file holds.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Disk(kind, _) if *kind != ErrorKind::IsADirectory)
    }
}
