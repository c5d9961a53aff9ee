use super::Challenge;
use crate::learn::Verdict;
use crate::record::{Action, Game, Player, Script};
use crate::rules::{BySide, Hole, Position};
use crate::search::Hint;

/// The coach's line of play, shown move by move.
#[derive(Clone, Debug)]
pub struct Line {
    pub from: Position,
    pub hint: Hint,
    pub players: BySide<Player>,
}

impl Challenge for Line {
    fn start(&self) -> Game {
        Game::between(self.from, self.players.clone())
    }

    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        let next = self.hint.line.get(played.len());
        next.map_or(Verdict::Solved, |&hole| Verdict::Reply(Action::Sow(hole)))
    }
}
