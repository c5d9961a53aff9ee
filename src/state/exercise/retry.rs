use super::{Challenge, Help};
use crate::learn::Verdict;
use crate::record::{Game, Player, Script};
use crate::rules::{BySide, Hole, Position};
use crate::search::{self, Mistake};
use crate::state::{PlayCommand, Verb};

/// Another go at a move that the review found costly.
#[derive(Clone, Debug)]
pub struct Retry {
    pub from: Position,
    pub mistake: Mistake,
    pub players: BySide<Player>,
    /// Whether another mistake follows.
    pub has_next: bool,
}

impl Retry {
    pub fn tried(played: &[Script]) -> Option<Hole> {
        Some(played.first()?.laps.first()?.from)
    }

    /// How the move that was tried compares with the game's.
    pub fn comparison(&self, played: &[Script]) -> Option<search::Retry> {
        search::Retry::judge(
            &self.mistake.better,
            self.mistake.played,
            Self::tried(played)?,
        )
    }
}

impl Challenge for Retry {
    fn start(&self) -> Game {
        Game::between(self.from, self.players.clone())
    }

    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        match self.comparison(played) {
            _ if played.is_empty() => Verdict::YourMove,
            Some(comparison) if comparison.earns_credit() => Verdict::Solved,
            _ => Verdict::Wrong,
        }
    }

    fn good_hole(&self, _: &[Script]) -> Option<Hole> {
        Some(self.mistake.better.hole)
    }

    fn first_help(&self) -> Help {
        Help::Hole
    }

    fn afterwards(&self) -> Option<Verb> {
        self.has_next.then_some(PlayCommand::NextMistake.into())
    }
}
