//! Where a game stands after some actions, and which action may come next.

use super::leader;
use crate::rules::{self, BySide, Event, Hole, MOVES_TO_CALL, MoveError, Position, Seeds, Side};

/// One entry in the record. Endings are entries too, so that they undo and redo like moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Sow(Hole),
    /// Fills the board for the next round of a match.
    NextRound,
    End(Ending),
}

/// An ending that the players declare. It leaves the position as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Agreed,
    Called,
    Resigned(Side),
    /// Between two rounds. Whoever owns more holes wins.
    OnHoles,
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

impl From<MoveError> for ActionError {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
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
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The rules ended it.
    PlayedOut,
    Declared(Ending),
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
        let position = &self.position;
        let way = match (self.ending, position.to_move()) {
            (Some(ending), _) => Way::Declared(ending),
            (None, Some(side)) => return Status::ToMove(side),
            (None, None) => Way::PlayedOut,
        };
        if let Way::Declared(Ending::Resigned(loser)) = way {
            return Status::Over(Outcome {
                winner: Some(loser.other()),
                score: BySide::from_fn(|side| position.store(side)),
                way,
            });
        }
        let score = position.score_if_stopped();
        if self.ending == Some(Ending::OnHoles) {
            let winner = leader(position.holes_next_round());
            return Status::Over(Outcome { winner, score, way });
        }
        let winner = rules::Outcome::of(score).winner();
        let outcome = Outcome { winner, score, way };
        if position.next_round().is_some() {
            Status::RoundOver(outcome)
        } else {
            Status::Over(outcome)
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
        match (action, self.status()) {
            (Action::Sow(hole), Status::ToMove(_)) => {
                let position = self.position.play_observed(hole, observe)?;
                let quiet = position.in_play() == self.position.in_play();
                Ok(Self {
                    position,
                    quiet_moves: if quiet { self.quiet_moves + 1 } else { 0 },
                    moves: self.moves + 1,
                    ..*self
                })
            }
            (Action::NextRound, Status::RoundOver(_)) => {
                let opening = self.position.next_round_observed(observe);
                Ok(Self {
                    moves: self.moves,
                    round: self.round + 1,
                    ..Self::at_start(opening.ok_or(ActionError::NoNextRound)?)
                })
            }
            (Action::NextRound, _) | (Action::End(Ending::OnHoles), Status::ToMove(_)) => {
                Err(ActionError::NoNextRound)
            }
            (Action::End(Ending::Called), Status::ToMove(_))
                if self.quiet_moves < MOVES_TO_CALL =>
            {
                Err(ActionError::TooSoonToCall {
                    quiet_moves: self.quiet_moves,
                })
            }
            (Action::End(ending @ (Ending::Agreed | Ending::Called)), Status::ToMove(_)) => {
                // The position stays as it is, but the starter's seeds can be seen to go.
                let by = self.position.starter();
                let seeds = self.position.rules().starters_seeds();
                if seeds > 0 {
                    observe(Event::LastSeeds { by, seeds });
                }
                Ok(Self {
                    ending: Some(ending),
                    ..*self
                })
            }
            (Action::End(ending), Status::ToMove(_))
            | (
                Action::End(ending @ (Ending::Resigned(_) | Ending::OnHoles)),
                Status::RoundOver(_),
            ) => Ok(Self {
                ending: Some(ending),
                ..*self
            }),
            (Action::Sow(_) | Action::End(_), _) => Err(MoveError::Over.into()),
        }
    }
}
