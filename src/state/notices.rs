//! What the user is told, and the undoing of it in place of asking "are you sure".

use std::path::PathBuf;

use super::{Allowed, FollowUp, Outbox, Refusal, Verb};
use crate::learn::class::Changes;
use crate::learn::progress::Name;
use crate::record::{PasteError, Taken};
use crate::storage::{Entry, FileError, FileErrorKind};

/// The facts that its sentence needs, and no more.
#[derive(Clone, Debug)]
pub enum Notice {
    Refused(Refusal),
    /// For a command whose sentence needs no more than the command holds.
    Done(Verb),
    File(FileError),
    /// Closing the window would lose what is not saved.
    ClosingUnsaved,
    NoFileManager(PathBuf),
    /// The file and line of the first in the translation that has been chosen.
    BrokenMessage(PathBuf, usize),
    /// A worker thread has panicked.
    Crash(Crash),
    Exported(PathBuf),
    /// Where the text of a typed game is, now that the game has been changed.
    OriginalKept(PathBuf),
    /// The first file, and how many there are.
    UnsavedCopied(PathBuf, usize),

    NewVariation,
    VariationDeleted,
    ComputerPlaysOn,
    CopiedMoves {
        /// If the line is a try, the number of the move at which it leaves the game.
        try_from: Option<u32>,
        /// Whether the game has notes or other lines.
        has_more: bool,
    },
    PastedMoves(Taken),
    PastedGame(Taken),
    NotPasted(PasteError),
    OpenedCopy,
    FirstNote(String),

    GameDeleted(Box<Entry>),
    /// With the copy's title.
    Duplicated(String),
    /// A set, a task or some house rules, by name.
    Removed(String),
    RuleSetChanged(Name),

    /// With the file that the class was then saved to.
    Joined(Changes, Option<PathBuf>),
    ClassChanged {
        put_away: Name,
        in_use: Option<Name>,
    },
    PupilBack(Name),
    PlayerRemoved(Name),
    /// The first one's record has gone to the second.
    PlayersJoined(Name, Name),

    /// Its title, and how many marks have ceased to count.
    SetOpened(String, usize),
    /// The set's title, and the task's number in it.
    TaskAdded(String, usize),
    TaskUnfinished,
    NewBoard,
    NewAnswer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crash {
    /// The panic's place and message.
    pub cause: String,
    /// `None` if it could not be written.
    pub log: Option<PathBuf>,
}

/// How long a notice stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// A remark on what was just asked for, which a screen with a board says beneath it.
    NextRequest,
    /// News of what was done, which is stale after a move or a change of screen.
    MovedOn,
    /// A warning.
    Dismissed,
}

pub struct Posted {
    pub notice: Notice,
    pub until: Until,
    pub(super) undo: Option<Box<FollowUp>>,
}

#[derive(Default)]
pub struct Notices {
    /// The newest is last.
    posted: Vec<Posted>,
    pub unsaved: Option<FileError>,
    /// Whether nothing has been asked for since the banner was posted.
    pub is_fresh: bool,
}

/// For the banner in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeCommand {
    Dismiss,
    Undo,
}

impl Posted {
    fn is_banner(&self) -> bool {
        self.until != Until::NextRequest
    }

    /// Whether `newer` takes its place. A warning waits beneath newer notices until it has been
    /// read, and so does the chance to undo.
    fn gives_way_to(&self, newer: &Self) -> bool {
        match (self.until, &self.notice, &newer.notice) {
            (Until::NextRequest, ..) => !newer.is_banner(),
            (Until::MovedOn, ..) => newer.is_banner() && self.undo.is_none(),
            (_, Notice::File(one), Notice::File(other)) => one == other,
            (_, one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
        }
    }
}

impl Notices {
    pub fn banner(&self) -> Option<&Posted> {
        self.posted.iter().rfind(|posted| posted.is_banner())
    }

    pub fn remark(&self) -> Option<&Notice> {
        let remark = self.posted.iter().find(|posted| !posted.is_banner());
        remark.map(|posted| &posted.notice)
    }

    /// If the banner tells of a join that can be undone, its place for the file that was saved.
    pub(super) fn join_in_view(&mut self) -> Option<&mut Option<PathBuf>> {
        let banner = self.posted.iter_mut().rfind(|posted| posted.is_banner())?;
        match &mut banner.notice {
            Notice::Joined(_, saved_as) if banner.undo.is_some() => Some(saved_as),
            _ => None,
        }
    }

    /// The warning that a file holds another class is stale once the class is saved or changed.
    pub(super) fn forget_other_class(&mut self) {
        self.posted.retain(|posted| match &posted.notice {
            Notice::File(FileError::Unwritable(_, cause)) => *cause != FileErrorKind::OtherClass,
            _ => true,
        });
    }

    pub(super) fn post(&mut self, newer: Posted) {
        self.posted.retain(|old| !old.gives_way_to(&newer));
        self.is_fresh |= newer.is_banner();
        self.posted.push(newer);
    }

    pub(super) fn expire(&mut self, now: Until) {
        self.posted.retain(|posted| posted.until != now);
        self.is_fresh &= now != Until::NextRequest;
    }

    /// Its copy of the game is stale once the game has changed again.
    pub(super) fn forget_deleted_variation(&mut self) {
        self.posted
            .retain(|posted| !matches!(posted.notice, Notice::VariationDeleted));
    }

    pub(super) fn check(&self, command: NoticeCommand) -> Allowed {
        let can_undo = self.banner().is_some_and(|posted| posted.undo.is_some());
        Refusal::NothingToUndo.unless(can_undo || command == NoticeCommand::Dismiss)
    }

    pub(super) fn handle(&mut self, command: NoticeCommand, out: &mut Outbox) {
        let place = self.posted.iter().rposition(Posted::is_banner);
        let undo = place.and_then(|place| self.posted.remove(place).undo);
        if let Some(undo) = undo.filter(|_| command == NoticeCommand::Undo) {
            out.ask(*undo);
        }
    }
}
