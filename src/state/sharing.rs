//! Games and positions going in and out, as files and through the clipboard.

use std::path::PathBuf;

use super::teaching::results::Group;
use super::teaching::{ClassesCommand, Sets};
use super::{Effect, Notice, Outbox, Refusal};
use crate::learn::PrintJob;
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Name, Progress};
use crate::record::{Game, copy_position};
use crate::rules::Position;
use crate::storage::{LanguageCode, Request};

/// These work on every screen.
#[derive(Clone, Debug, PartialEq)]
pub enum ShareCommand {
    Open,
    SaveCopy,
    /// Whatever the disk has refused.
    CopyUnsaved,
    CopyPosition,
    Paste,
}

/// What a file is being chosen for.
#[derive(Clone, Debug)]
pub enum FileQuestion {
    Open,
    Save(Export),
    /// A spreadsheet of who did what.
    Table(Group),
    Class(Name),
    CopyUnsaved,
}

/// What to write, as it was when the user asked.
#[derive(Clone, Debug)]
pub enum Export {
    Game(Box<Game>),
    /// In the language that this setting stands for.
    Print(Box<PrintJob>, Option<LanguageCode>),
    Set(Box<ExerciseSet>),
    /// Who did what.
    Results(Group, Box<Progress>, Vec<ExerciseSet>),
}

impl ShareCommand {
    /// `shown` is the position on the screen.
    pub(super) fn handle(self, in_play: &Game, shown: Result<Position, Refusal>, out: &mut Outbox) {
        match self {
            Self::Open => out.effect(Effect::ChooseFile(FileQuestion::Open)),
            Self::CopyUnsaved => out.effect(Effect::ChooseFile(FileQuestion::CopyUnsaved)),
            Self::SaveCopy => {
                let copy = Export::Game(in_play.clone().into());
                out.effect(Effect::ChooseFile(FileQuestion::Save(copy)));
            }
            Self::CopyPosition => {
                if let Ok(position) = shown {
                    out.remark(Notice::Done(self.into()));
                    out.effect(Effect::Copy(copy_position(&position)));
                }
            }
            Self::Paste => out.effect(Effect::FetchClipboard),
        }
    }
}

impl FileQuestion {
    /// How the file's name may end. The first is added to a name that has none of them.
    pub fn endings(&self) -> &'static [&'static str] {
        match self {
            Self::Table(_) => &["xlsx", "csv"],
            Self::Save(Export::Print(..)) => &["pdf", "svg"],
            _ => &["ron"],
        }
    }

    pub fn opens(&self) -> bool {
        matches!(self, Self::Open)
    }

    pub(super) fn answer(self, path: PathBuf, sets: &Sets, progress: &Progress, out: &mut Outbox) {
        match self {
            Self::Open => out.store(Request::Import(path)),
            Self::Table(shown) => {
                let table = Export::Results(shown, progress.clone().into(), sets.to_vec());
                out.effect(Effect::Export(path, table));
            }
            Self::Class(_) => out.then(ClassesCommand::SaveAs(path)),
            Self::CopyUnsaved => out.store(Request::CopyUnsaved(path)),
            Self::Save(export) => out.effect(Effect::Export(path, export)),
        }
    }
}
