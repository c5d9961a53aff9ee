//! Games and positions going in and out, as files and through the clipboard.

use std::path::PathBuf;

use super::outbox::{Errand, Outbox};
use super::{Allowed, Effect, Refusal, Remark, Stage};
use crate::playback::Script;
use crate::record::{Game, Player};
use crate::rules::{BySide, Position};
use crate::storage::Request;

/// These work on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareCommand {
    Open,
    SaveCopy,
    Diagram,
    Sheet,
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
    Diagram(Position, BySide<Player>),
    Sheet(Box<Script>, BySide<Player>),
}

impl ShareCommand {
    /// `game` is the game in play, and `shown` the position on the screen.
    fn effect(self, game: &Stage, shown: Result<Position, Refusal>) -> Result<Effect, Refusal> {
        let players = || game.game().players.clone();
        let save = |export| Effect::ChooseFile(FileQuestion::Save(export));
        Ok(match self {
            Self::Open => Effect::ChooseFile(FileQuestion::Open),
            Self::SaveCopy => save(Export::Game(Box::new(game.game().clone()))),
            Self::Diagram => save(Export::Diagram(shown?, players())),
            Self::Sheet => {
                let sowing = game.last_sowing().ok_or(Refusal::NoSowing)?;
                save(Export::Sheet(Box::new(sowing.clone()), players()))
            }
            Self::CopyPosition => Effect::Copy(shown?.to_string()),
            Self::Paste => Effect::FetchClipboard,
        })
    }

    pub(super) fn check(self, game: &Stage, shown: Result<Position, Refusal>) -> Allowed {
        match self {
            Self::Open | Self::SaveCopy | Self::Paste => Ok(()),
            Self::Diagram | Self::CopyPosition => shown.map(drop),
            Self::Sheet => Refusal::NoSowing.unless(game.last_sowing().is_some()),
        }
    }

    pub(super) fn handle(self, game: &Stage, shown: Result<Position, Refusal>, out: &mut Outbox) {
        if let Ok(effect) = self.effect(game, shown) {
            out.effect(effect);
        }
        if self == Self::CopyPosition {
            out.remark(Remark::CopiedPosition);
        }
    }
}

impl FileQuestion {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Open | Self::Save(Export::Game(_)) => "ron",
            Self::Save(Export::Diagram(..) | Export::Sheet(..)) => "svg",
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
                out.ask(Errand::Close);
            }
        }
    }
}
