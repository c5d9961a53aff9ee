//! Who moves the game on.

use super::{Advice, Play};
use crate::record::Level;
use crate::rules::Side;

/// `invited` is whether the computer has been asked into a line that people would else move by
/// hand: a variation, or any line of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Each seat moves in its turn, and the computer unasked.
    Seats { invited: bool },
    /// The computer waits until the coach has been heard, or it has said whether it will stop.
    Coach { invited: bool },
    /// Someone has gone back to look, so the computer waits unless the line has run out.
    Browser { invited: bool },
    /// The game has been opened or pasted, so the computer moves only when asked.
    Reader,
    /// The recorded moves play one after another.
    Record,
    /// Someone is looking at a mistake, and may try moves for either side.
    Student,
}

impl Default for Driver {
    fn default() -> Self {
        Self::Browser { invited: false }
    }
}

impl Driver {
    fn is_invited(self) -> bool {
        match self {
            Self::Seats { invited } | Self::Coach { invited } | Self::Browser { invited } => {
                invited
            }
            Self::Reader | Self::Record | Self::Student => false,
        }
    }

    pub(super) fn after_a_move(self) -> Self {
        Self::Seats {
            invited: self.is_invited(),
        }
    }

    /// After someone has gone to another place in the game.
    pub(super) fn after_browsing(self, in_a_variation: bool) -> Self {
        match self {
            Self::Reader | Self::Record | Self::Student => Self::Reader,
            _ => Self::Browser {
                invited: self.is_invited() && in_a_variation,
            },
        }
    }

    fn after_advice(self, advice: &Advice) -> Self {
        let invited = self.is_invited();
        match (advice, self) {
            (Advice::Study(_), _) => Self::Student,
            (Advice::Judging | Advice::Warning(_) | Advice::AskedToFinish, _) => {
                Self::Coach { invited }
            }
            (_, Self::Coach { .. }) => Self::Seats { invited },
            (_, Self::Student) => Self::Reader,
            _ => self,
        }
    }
}

impl Play {
    /// The one way to change the advice, since the coach may take the game over or give it back.
    pub(super) fn advise(&mut self, advice: Advice) {
        self.driver = self.driver.after_advice(&advice);
        self.advice = advice;
    }

    pub fn is_replaying(&self) -> bool {
        self.driver == Driver::Record
    }

    /// Whether people move both sides.
    pub fn is_moved_by_hand(&self) -> bool {
        let game = self.game();
        let is_aside = game.is_over() || game.variation_start().is_some();
        self.driver == Driver::Student || (is_aside && !self.driver.is_invited())
    }

    /// The level of the computer that sits on the side to move.
    pub fn computer_seated(&self) -> Option<Level> {
        self.game().players[self.game().standing().to_move()?].computer
    }

    /// The computer's level, if the next move is for it to make.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer_seated().filter(|_| !self.is_moved_by_hand())
    }

    /// Whether the computer is to move, and will without being asked.
    pub fn computer_will_move(&self) -> bool {
        let goes_on = match self.driver {
            Driver::Seats { .. } | Driver::Coach { .. } => true,
            Driver::Browser { .. } => self.game().is_at_end(),
            Driver::Reader | Driver::Record | Driver::Student => false,
        };
        goes_on && self.computer_to_move().is_some()
    }

    pub fn computer_is_thinking(&self) -> bool {
        self.computer_will_move() && self.reply.is_none()
    }

    pub(super) fn is_between_computers(&self) -> bool {
        self.game().is_computer(Side::South) && self.game().is_computer(Side::North)
    }
}
