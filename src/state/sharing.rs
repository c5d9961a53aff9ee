//! Games and positions going in and out, as files and through the clipboard.

use std::path::PathBuf;

use super::outbox::{FollowUp, Outbox};
use super::{Allowed, Effect, Notice, Refusal, Stage};
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::Progress;
use crate::learn::{Caption, Printout};
use crate::record::{Game, copy_position};
use crate::rules::Position;
use crate::storage::Request;

/// These work on every screen.
#[derive(Clone, Debug, PartialEq)]
pub enum ShareCommand {
    Open,
    SaveCopy,
    Diagram,
    Sheet,
    PrintGame,
    Print(Printout),
    CopyPosition,
    Paste,
}

/// What a file is being chosen for.
#[derive(Clone, Debug)]
pub enum FileQuestion {
    Open,
    Save(Export),
}

/// What to write, as it was when the user asked.
#[derive(Clone, Debug)]
pub enum Export {
    Game(Box<Game>),
    Pages(Printout),
    Set(Box<ExerciseSet>),
    /// Who did what.
    Results(Box<Progress>, Vec<ExerciseSet>),
}

impl ShareCommand {
    /// `game` is the game in play, and `shown` the position on the screen.
    fn effect(self, game: &Stage, shown: Result<Position, Refusal>) -> Result<Effect, Refusal> {
        let save = |export| Effect::ChooseFile(FileQuestion::Save(export));
        let print = |printout| save(Export::Pages(printout));
        let (players, here) = (&game.game().players, game.game().here());
        let caption = |position: Position| Caption {
            players: players.clone(),
            note: if position == here.standing.position {
                here.note.clone()
            } else {
                String::new()
            },
        };
        Ok(match self {
            Self::Open => Effect::ChooseFile(FileQuestion::Open),
            Self::SaveCopy => save(Export::Game(Box::new(game.game().clone()))),
            Self::Diagram => {
                let position = shown?;
                print(Printout::Position(position.into(), caption(position)))
            }
            Self::Sheet => {
                let sowing = game.last_sowing().ok_or(Refusal::NoSowing)?;
                print(Printout::Move(
                    sowing.clone().into(),
                    caption(sowing.after.position),
                ))
            }
            Self::PrintGame => print(Printout::Game(game.game().clone().into())),
            Self::Print(printout) => print(printout),
            Self::CopyPosition => Effect::Copy(copy_position(&shown?)),
            Self::Paste => Effect::FetchClipboard,
        })
    }

    pub(super) fn check(&self, game: &Stage, shown: Result<Position, Refusal>) -> Allowed {
        match self {
            Self::Open | Self::SaveCopy | Self::PrintGame | Self::Print(_) | Self::Paste => Ok(()),
            Self::Diagram | Self::CopyPosition => shown.map(drop),
            Self::Sheet => Refusal::NoSowing.unless(game.last_sowing().is_some()),
        }
    }

    pub(super) fn handle(self, game: &Stage, shown: Result<Position, Refusal>, out: &mut Outbox) {
        if self == Self::CopyPosition {
            out.remark(Notice::CopiedPosition);
        }
        if let Ok(effect) = self.effect(game, shown) {
            out.effect(effect);
        }
    }
}

impl FileQuestion {
    /// How the file's name may end. The first is added to a name that has none of them.
    pub fn endings(&self) -> &'static [&'static str] {
        match self {
            Self::Open | Self::Save(Export::Game(_) | Export::Set(_)) => &["ron"],
            Self::Save(Export::Results(..)) => &["csv"],
            Self::Save(Export::Pages(_)) => &["pdf", "svg"],
        }
    }

    pub fn opens(&self) -> bool {
        matches!(self, Self::Open)
    }

    pub(super) fn answer(self, path: PathBuf, out: &mut Outbox) {
        match self {
            Self::Open => out.store(Request::Import(path)),
            Self::Save(export) => out.effect(Effect::Export(path, export)),
        }
    }
}

/// Stands in for a file dialog where the desktop has none.
pub struct TypePath {
    pub question: FileQuestion,
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypePathCommand {
    Type(String),
    Use,
}

impl TypePath {
    pub(super) fn check(&self, command: &TypePathCommand) -> Allowed {
        Refusal::NoPath.unless(*command != TypePathCommand::Use || !self.typed.trim().is_empty())
    }

    pub(super) fn handle(&mut self, command: TypePathCommand, out: &mut Outbox) {
        match command {
            TypePathCommand::Type(typed) => self.typed = typed,
            TypePathCommand::Use => {
                out.effect(Effect::ResolvePath(
                    self.question.clone(),
                    self.typed.clone(),
                ));
                out.ask(FollowUp::Close);
            }
        }
    }
}
