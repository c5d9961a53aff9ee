//! What a puzzle asks for, and whether it can still be forced.

use serde::{Deserialize, Serialize};

use super::Shortfall;
use crate::rules::{BySide, CAPTURE_SEEDS, Event, Hole, Position, Seeds, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// South captures at least `seeds` by the end of that many moves of its own. Fours that North
    /// makes for South count; the last seeds of the game do not.
    Capture { seeds: Seeds, moves: u8 },
    /// North captures nothing, either in South's move or in its own reply.
    Defend,
}

/// Some moves into a puzzle.
#[derive(Clone, Copy)]
pub struct PuzzleState {
    pub position: Position,
    goal: Goal,
    captured: BySide<Seeds>,
    moves: BySide<u8>,
}

impl PuzzleState {
    pub fn new(position: Position, goal: Goal) -> Self {
        Self {
            position,
            goal,
            captured: BySide::default(),
            moves: BySide::default(),
        }
    }

    /// An illegal move changes nothing.
    pub fn after(mut self, hole: Hole) -> Self {
        let count = |event| {
            if let Event::Capture { by, .. } = event {
                self.captured[by] += CAPTURE_SEEDS;
            }
        };
        if let Ok(next) = self.position.play_observed(hole, count) {
            let moves = &mut self.moves[self.position.owner(hole)];
            *moves = moves.saturating_add(1);
            self.position = next;
        }
        self
    }

    /// Whether the learner has nothing more to do.
    pub fn is_finished(&self) -> bool {
        let is_settled = match self.goal {
            Goal::Capture { seeds, moves } => {
                self.captured.south >= seeds || self.moves.south >= moves
            }
            Goal::Defend => self.moves.south > 0,
        };
        is_settled || self.position.to_move().is_none()
    }

    fn north_is_to_move(&self) -> bool {
        self.position.to_move() == Some(Side::North)
    }

    /// Whether South reaches the goal against any defence.
    pub fn can_succeed(&self) -> bool {
        let mut moves = self.position.moves();
        let succeeds = |hole| self.after(hole).can_succeed();
        match (self.is_finished(), self.goal) {
            (true, Goal::Capture { seeds, .. }) => self.captured.south >= seeds,
            (true, Goal::Defend) => self.captured.north == 0 && self.norths_capture().is_none(),
            (false, _) if self.north_is_to_move() => moves.all(succeeds),
            (false, _) => moves.any(succeeds),
        }
    }

    pub fn good_moves(self) -> impl Iterator<Item = Hole> {
        let moves = self.position.moves();
        moves.filter(move |&hole| self.after(hole).can_succeed())
    }

    /// North's largest capture, if it has yet to reply and has one.
    fn norths_capture(&self) -> Option<(Hole, Seeds)> {
        if !self.north_is_to_move() || self.moves.north > 0 {
            return None;
        }
        let taken = |hole| (hole, self.after(hole).captured.north - self.captured.north);
        let largest = self.position.moves().map(taken).max_by_key(|it| it.1);
        largest.filter(|&(_, seeds)| seeds > 0)
    }

    /// The most that South can be sure to have captured when its moves run out.
    pub fn most_seeds(&self) -> Seeds {
        let Goal::Capture { moves, .. } = self.goal else {
            return self.captured.south;
        };
        let mut most = self.captured.south;
        loop {
            let seeds = most + CAPTURE_SEEDS;
            let goal = Goal::Capture { seeds, moves };
            if !(Self { goal, ..*self }).can_succeed() {
                return most;
            }
            most = seeds;
        }
    }

    /// The reply that holds South to least, then leaves it fewest ways, then captures most.
    pub fn best_defence(&self) -> Option<Hole> {
        let replies = self.position.moves().filter(|_| self.north_is_to_move());
        replies.min_by_key(|&hole| {
            let next = self.after(hole);
            let ways = next.good_moves().count();
            (next.most_seeds(), ways, Seeds::MAX - next.captured.north)
        })
    }

    pub fn shortfall(&self) -> Shortfall {
        match (self.goal, self.norths_capture()) {
            (Goal::Defend, Some((reply, seeds))) if self.captured.north == 0 => {
                Shortfall::Exposed { reply, seeds }
            }
            (Goal::Defend, _) => Shortfall::Gave(self.captured.north),
            _ if self.is_finished() => Shortfall::TooFew(self.captured.south),
            _ => Shortfall::Refuted {
                reply: self.best_defence(),
                most: self.most_seeds(),
            },
        }
    }
}
