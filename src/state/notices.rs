//! What the user is told, and the undoing of it in place of asking "are you sure".

use std::path::PathBuf;

use super::outbox::{FollowUp, Outbox};
use super::play::GameChange;
use super::teaching::{TaskCommand, TaskForm, TeachCommand};
use super::{Allowed, Refusal, SettingsCommand};
use crate::learn::exercises::{Exercise, ExerciseSet};
use crate::learn::progress::{Learner, Name, ProgressChange};
use crate::record::{Game, PasteError, Taken};
use crate::storage::{Entry, FileError, Request, RuleSet, RuleSetChange, SetId, Settings};

pub struct Notices {
    /// The newest is the one in view.
    pub posted: Vec<Notice>,
    /// A word on what was just asked for. The next request clears it.
    pub remark: Option<Remark>,
    pub unsaved: Option<FileError>,
    /// Whether nothing has been asked for since the notice in view was posted.
    pub is_fresh: bool,
}

/// Each holds what it takes to undo it.
#[derive(Clone, Debug)]
pub enum Notice {
    Trouble(Trouble),
    Exported(PathBuf),
    GameDeleted(Box<Entry>),
    VariationDeleted(Box<Game>),
    PlayersRemoved(Vec<(Name, Learner)>),
    Defaults(Settings),
    SetOpened(String),
    SetReplaced(SetId, ExerciseSet),
    SetRemoved(SetId, ExerciseSet),
    /// With the place that it had.
    TaskRemoved(SetId, usize, Box<Exercise>),
    /// The set's title, and the task's number in it.
    TaskAdded(String, usize),
    TaskUnfinished(Box<TaskForm>),
    WordsReplaced(Box<Exercise>),
    RuleSetRemoved(RuleSet),
    RuleSetChanged(RuleSet),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    File(FileError),
    /// Closing the window would lose what is not saved.
    ClosingUnsaved,
    NoFileManager(PathBuf),
    /// The first in the translation that has been chosen.
    BrokenMessage {
        file: PathBuf,
        line: usize,
    },
    /// A worker thread has panicked. `cause` is the panic's own text.
    Crash {
        cause: String,
        log: Option<PathBuf>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Refused(Refusal),
    NewVariation,
    ComputerPlaysOn,
    ValuesShown,
    CopiedMoves,
    CopiedPosition,
    PastedMoves(Taken),
    PastedGame(Taken),
    NotPasted(PasteError),
    OpenedCopy,
    FirstNote(String),
    /// With the copy's title.
    Duplicated(String),
}

/// For the notice in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeCommand {
    Dismiss,
    Undo,
}

impl Notice {
    fn undoing(&self) -> Option<FollowUp> {
        Some(match self.clone() {
            Self::Trouble(_) | Self::Exported(_) | Self::SetOpened(_) | Self::TaskAdded(..) => {
                return None;
            }
            Self::GameDeleted(entry) => {
                FollowUp::Effect(super::Effect::Store(Request::Restore(entry.id)))
            }
            Self::VariationDeleted(game) => FollowUp::Game(GameChange::Restore(game)),
            Self::PlayersRemoved(players) => FollowUp::Progress(ProgressChange::Restore(players)),
            Self::RuleSetRemoved(set) | Self::RuleSetChanged(set) => {
                FollowUp::RuleSets(RuleSetChange::Keep(set))
            }
            Self::SetReplaced(id, set) | Self::SetRemoved(id, set) => {
                FollowUp::Do(TeachCommand::RestoreSet(id, Box::new(set)).into())
            }
            Self::TaskRemoved(id, place, task) => {
                FollowUp::Do(TeachCommand::RestoreTask(id, place, task).into())
            }
            Self::WordsReplaced(task) => FollowUp::Do(TaskCommand::Restore(task).into()),
            Self::TaskUnfinished(form) => FollowUp::Do(TeachCommand::ReopenTask(form).into()),
            Self::Defaults(earlier) => FollowUp::Do(SettingsCommand::Set(earlier).into()),
        })
    }

    /// Letters missing from a page are news of that printing, and go as other news does.
    fn must_be_read(&self) -> bool {
        self.is_trouble()
            && !matches!(
                self,
                Self::Trouble(Trouble::File(FileError::MissingLetters(..)))
            )
    }

    pub fn is_trouble(&self) -> bool {
        matches!(self, Self::Trouble(_))
    }

    pub fn can_be_undone(&self) -> bool {
        !matches!(
            self,
            Self::Trouble(_) | Self::Exported(_) | Self::SetOpened(_) | Self::TaskAdded(..)
        )
    }
}

impl Notices {
    pub(super) fn new(problems: Vec<FileError>) -> Self {
        let troubles = problems.into_iter().map(Trouble::File);
        Self {
            posted: troubles.map(Notice::Trouble).collect(),
            remark: None,
            unsaved: None,
            is_fresh: false,
        }
    }

    /// Trouble waits beneath a newer notice until it has been read, and so does the chance to
    /// bring back what was removed.
    pub(super) fn post(&mut self, notice: Notice) {
        self.posted.retain(|old| match (old, &notice) {
            (Notice::Trouble(was), Notice::Trouble(new)) if was == new => false,
            (Notice::GameDeleted(_) | Notice::PlayersRemoved(_), _) => true,
            (Notice::SetRemoved(..) | Notice::TaskRemoved(..) | Notice::RuleSetRemoved(_), _) => {
                true
            }
            _ => old.must_be_read(),
        });
        self.posted.push(notice);
        self.is_fresh = true;
    }

    /// News of what was done is stale once the user has moved on. Trouble stays until put away.
    pub(super) fn retire(&mut self) {
        self.posted.retain(Notice::must_be_read);
    }

    /// Its copy of the game is stale once the game has changed again.
    pub(super) fn forget_deleted_variation(&mut self) {
        self.posted
            .retain(|notice| !matches!(notice, Notice::VariationDeleted(_)));
    }

    pub(super) fn check(&self, command: NoticeCommand) -> Allowed {
        let can_undo = self.posted.last().is_some_and(Notice::can_be_undone);
        Refusal::NothingToUndo.unless(can_undo || command == NoticeCommand::Dismiss)
    }

    pub(super) fn handle(&mut self, command: NoticeCommand, out: &mut Outbox) {
        let undoing = self.posted.pop().and_then(|notice| notice.undoing());
        if let Some(follow_up) = undoing.filter(|_| command == NoticeCommand::Undo) {
            out.ask(follow_up);
        }
    }
}
