//! The one sowing loop, and the events that it reports.

use super::{
    CAPTURE_SEEDS, Finish, Fours, Hole, MAX_HOLES, MoveError, Position, Seeds, Setup, Side,
};

/// One thing that happens in a move. Events are facts: replaying them needs no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mover takes every seed of the chosen hole into the hand.
    Lift { hole: Hole, seeds: Seeds },
    /// One seed falls from the hand. The hole now `holds` that many.
    Drop {
        hole: Hole,
        holds: Seeds,
        in_hand: Seeds,
    },
    /// The four seeds in a hole go to a store.
    Capture {
        hole: Hole,
        by: Side,
        reason: CaptureReason,
    },
    /// The last seed fell among others, and the mover lifts them all for another lap.
    Relay { hole: Hole, seeds: Seeds },
    /// The sowing has come back to where it was `laps` laps ago, so this hole is not lifted.
    Endless { hole: Hole, laps: u32 },
    /// A last seed that made four has earned this player another turn.
    MoveAgain { side: Side },
    /// This player has no seeds, so the other moves.
    Pass { side: Side },
    /// Every seed on the board and in the hand goes to a store, and the game or round is over.
    LastSeeds { by: Side, seeds: Seeds },
    /// This player is to move and has no seeds, and the game is over. Under
    /// [`Finish::OwnRow`], `LastSeeds` follows if any are left.
    NoMove { side: Side },
    /// Between rounds, a hole gets a new owner.
    HoleWon { hole: Hole, by: Side },
    /// The stores are emptied and every hole holds four again.
    NewRound { starter: Side },
}

/// Which rule made a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaptureReason {
    /// A seed other than the lap's last made four. As a rule, the hole's owner takes them.
    InPassing,
    /// The lap's last seed made four. As a rule, the mover takes them.
    LastSeed,
}

/// How a sowing stopped.
enum Stop {
    NoCapture,
    LastSeedCapture,
    GameOver,
}

impl Position {
    /// The position after the player to move sows from `hole`.
    ///
    /// # Errors
    /// If that is not a legal move.
    pub fn play(&self, hole: Hole) -> Result<Self, MoveError> {
        self.play_observed(hole, |_| {})
    }

    /// Like [`Position::play`], and tells `observe` each thing that happens, in order.
    ///
    /// # Errors
    /// If that is not a legal move. Nothing is observed then.
    pub fn play_observed(
        &self,
        hole: Hole,
        mut observe: impl FnMut(Event),
    ) -> Result<Self, MoveError> {
        let mover = self.check_move(hole)?;
        let mut board = self.0;
        match board.sow(mover, hole, &mut observe) {
            Stop::GameOver => board.to_move = None,
            Stop::LastSeedCapture if board.rules.move_again() => {
                observe(Event::MoveAgain { side: mover });
                board.give_turn(mover, &mut observe);
            }
            Stop::LastSeedCapture | Stop::NoCapture => board.give_turn(mover.other(), &mut observe),
        }
        Ok(Self(board))
    }

    /// The mover, if they may play `hole`.
    pub(crate) fn check_move(&self, hole: Hole) -> Result<Side, MoveError> {
        let mover = self.to_move().ok_or(MoveError::Over)?;
        if !self.rules().has(hole) {
            Err(MoveError::OffBoard(hole))
        } else if self.owner(hole) != mover {
            Err(MoveError::NotOwned { hole, mover })
        } else if self.seeds(hole) == 0 {
            Err(MoveError::Empty(hole))
        } else {
            Ok(mover)
        }
    }
}

impl Setup {
    fn sow(&mut self, mover: Side, from: Hole, observe: &mut impl FnMut(Event)) -> Stop {
        let rules = self.rules;
        let mut at = rules.index_of(from);
        // A lap without a capture can be undone in only one way, so an endless sowing must come
        // back to the first state after its latest capture. That one state is enough to find it.
        let mut remembered = (self.holes, at);
        let mut laps_since = 0;
        let mut in_hand = std::mem::take(&mut self.holes[at]);
        observe(Event::Lift {
            hole: from,
            seeds: in_hand,
        });
        loop {
            let mut captured = false;
            while in_hand > 0 {
                at = if at + 1 == rules.hole_count() {
                    0
                } else {
                    at + 1
                };
                in_hand -= 1;
                self.holes[at] += 1;
                let (hole, holds) = (rules.hole_at(at), self.holes[at]);
                observe(Event::Drop {
                    hole,
                    holds,
                    in_hand,
                });
                if holds == CAPTURE_SEEDS {
                    let reason = match in_hand {
                        0 => CaptureReason::LastSeed,
                        _ => CaptureReason::InPassing,
                    };
                    let by = match (rules.fours(), reason) {
                        (Fours::Mover, _) | (Fours::Usual, CaptureReason::LastSeed) => mover,
                        _ => self.owner(hole),
                    };
                    self.holes[at] = 0;
                    self.stores[by] += CAPTURE_SEEDS;
                    observe(Event::Capture { hole, by, reason });
                    if self.take_last_seeds(by, observe) {
                        return Stop::GameOver;
                    } else if in_hand == 0 {
                        return Stop::LastSeedCapture;
                    }
                    captured = true;
                }
            }
            let hole = rules.hole_at(at);
            if self.holes[at] == 1 {
                return Stop::NoCapture;
            }
            laps_since += 1;
            if captured {
                (remembered, laps_since) = ((self.holes, at), 0);
            } else if remembered.1 == at && remembered.0 == self.holes {
                observe(Event::Endless {
                    hole,
                    laps: laps_since,
                });
                return Stop::NoCapture;
            }
            in_hand = std::mem::take(&mut self.holes[at]);
            observe(Event::Relay {
                hole,
                seeds: in_hand,
            });
        }
    }

    /// Ends the game if the capture that `capturer` has just received left only the last seeds.
    fn take_last_seeds(&mut self, capturer: Side, observe: &mut impl FnMut(Event)) -> bool {
        let by = match self.rules.finish() {
            Finish::LastEight => self.starter,
            Finish::LastFour => capturer,
            Finish::NoMove | Finish::OwnRow => return false,
        };
        let ends = self.in_play() == self.rules.last_seeds();
        if ends {
            self.clear_board(by, observe);
        }
        ends
    }

    /// On the board and in the hand.
    pub(super) fn in_play(&self) -> Seeds {
        self.rules.total_seeds() - self.stores.south - self.stores.north
    }

    fn clear_board(&mut self, by: Side, observe: &mut impl FnMut(Event)) {
        let seeds = self.in_play();
        self.holes = [0; MAX_HOLES];
        self.stores[by] += seeds;
        observe(Event::LastSeeds { by, seeds });
    }

    fn give_turn(&mut self, side: Side, observe: &mut impl FnMut(Event)) {
        let finish = self.rules.finish();
        self.to_move = if self.has_seeds(side) {
            Some(side)
        } else if finish.has_passing() {
            observe(Event::Pass { side });
            Some(side.other())
        } else {
            observe(Event::NoMove { side });
            if finish == Finish::OwnRow && self.in_play() > 0 {
                self.clear_board(side.other(), observe);
            }
            None
        };
    }
}
