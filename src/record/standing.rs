//! Where a game stands after some actions, and which action may come next.

use serde::{Deserialize, Serialize};

use super::leader;
use crate::rules::{BySide, Event, Hole, MOVES_TO_CALL, MoveError, Position, Seeds, Side};

/// One entry in the record. Endings are entries too, so that they undo and redo like moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Sow(Hole),
    /// Fills the board for the next round of a match.
    NextRound,
    End(Ending),
}

/// An ending that the players declare. It leaves the position as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Ending {
    Agreed,
    Called,
    Resigned(#[serde(with = "WrittenSide")] Side),
    /// Between two rounds. Whoever owns more holes wins.
    OnHoles,
}

/// Keeps serde out of the library's promises.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Side")]
pub enum WrittenSide {
    South,
    North,
}

/// Why an action cannot be taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    Move(MoveError),
    /// No round has ended, or the game has no rounds.
    NoNextRound,
    TooSoonToCall {
        quiet_moves: u32,
    },
    /// The record holds `MAX_MOVES` already.
    RecordFull,
}

/// A position, and what the rules need to know of how it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub position: Position,
    /// Moves in a row without a capture.
    pub quiet_moves: u32,
    /// Sowings since the start.
    pub moves: u32,
    /// Counted from one.
    pub round: u32,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Side),
    /// A round is over, and the match goes on.
    RoundOver(Outcome),
    Over(Outcome),
}

/// The result of a game or a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Seeds, the last ones included.
    pub score: BySide<Seeds>,
    /// `None` if the rules ended it.
    pub ending: Option<Ending>,
}

impl Standing {
    pub fn at_start(position: Position) -> Self {
        Self {
            position,
            quiet_moves: 0,
            moves: 0,
            round: 1,
            ending: None,
        }
    }

    pub fn status(&self) -> Status {
        let (position, ending) = (&self.position, self.ending);
        let (score, stores) = (position.score_if_stopped(), position.setup().stores);
        let outcome = |winner, score| Outcome {
            winner,
            score,
            ending,
        };
        match (ending, position.to_move()) {
            (None, Some(side)) => Status::ToMove(side),
            (Some(Ending::Resigned(loser)), _) => {
                Status::Over(outcome(Some(loser.other()), stores))
            }
            (Some(Ending::OnHoles), _) => {
                Status::Over(outcome(leader(position.holes_next_round()), score))
            }
            _ if position.next_round().is_some() => {
                Status::RoundOver(outcome(leader(score), score))
            }
            _ => Status::Over(outcome(leader(score), score)),
        }
    }

    pub fn to_move(self) -> Option<Side> {
        self.position.to_move().filter(|_| self.ending.is_none())
    }

    /// The result, once the whole game or match is over.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn after(&self, action: Action) -> Result<Self, ActionError> {
        self.after_observed(action, |_| {})
    }

    pub fn after_observed(
        &self,
        action: Action,
        mut observe: impl FnMut(Event),
    ) -> Result<Self, ActionError> {
        let (mut after, quiet_moves) = (*self, self.quiet_moves);
        match (action, self.status()) {
            (Action::Sow(hole), Status::ToMove(_)) => {
                let played = self.position.play_observed(hole, observe);
                after.position = played.map_err(ActionError::Move)?;
                let quiet = after.position.in_play() == self.position.in_play();
                after.quiet_moves = if quiet { quiet_moves + 1 } else { 0 };
                after.moves += 1;
            }
            (Action::NextRound, Status::RoundOver(_)) => {
                let opening = self.position.next_round_observed(observe);
                after = Self::at_start(opening.ok_or(ActionError::NoNextRound)?);
                after.moves = self.moves;
                after.round = self.round + 1;
            }
            (Action::NextRound, _) | (Action::End(Ending::OnHoles), Status::ToMove(_)) => {
                return Err(ActionError::NoNextRound);
            }
            (Action::End(Ending::Called), Status::ToMove(_)) if quiet_moves < MOVES_TO_CALL => {
                return Err(ActionError::TooSoonToCall { quiet_moves });
            }
            (Action::End(ending @ (Ending::Agreed | Ending::Called)), Status::ToMove(_)) => {
                // The position stays as it is, but the starter's seeds can be seen to go.
                let by = self.position.starter();
                let seeds = self.position.rules().starters_seeds();
                if seeds > 0 {
                    observe(Event::LastSeeds { by, seeds });
                }
                after.ending = Some(ending);
            }
            (Action::End(Ending::Agreed | Ending::Called) | Action::Sow(_), _)
            | (_, Status::Over(_)) => {
                return Err(ActionError::Move(MoveError::Over));
            }
            (Action::End(ending), _) => after.ending = Some(ending),
        }
        Ok(after)
    }
}
