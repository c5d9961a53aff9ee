//! The kinds of step that a lesson is about, and that the first game explains once.

use crate::record::Script;
use crate::rules::{CaptureReason, Event};

/// A kind of step that a sowing stops before, to explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Happening {
    Relay,
    EmptyHole,
    FourInPassing,
    /// A four in passing goes to the player who is not sowing.
    Feeding,
    LastSeedFour,
    Pass,
    Endless,
    LastSeeds,
}

impl Happening {
    /// The steps of the latest move at which something happens for the first time in the game.
    pub fn firsts(played: &[Script]) -> Vec<usize> {
        let mut seen = Vec::new();
        let mut firsts = Vec::new();
        for script in played {
            firsts.clear();
            for index in 0..script.events.len() {
                if let Some(new) = Self::at(script, index).filter(|kind| !seen.contains(kind)) {
                    seen.push(new);
                    firsts.push(index);
                }
            }
        }
        firsts
    }

    /// The step at which this first happens in a move.
    pub fn first_in(self, script: &Script) -> Option<usize> {
        (0..script.events.len()).find(|&index| Self::at(script, index) == Some(self))
    }

    pub fn at(script: &Script, index: usize) -> Option<Self> {
        Some(match *script.events.get(index)? {
            Event::Relay { .. } => Self::Relay,
            Event::Drop { holds, in_hand, .. } if (holds, in_hand) == (1, 0) => Self::EmptyHole,
            Event::Capture { by, reason, .. } => match reason {
                CaptureReason::LastSeed => Self::LastSeedFour,
                _ if Some(by) == script.mover() => Self::FourInPassing,
                _ => Self::Feeding,
            },
            Event::Pass { .. } => Self::Pass,
            Event::Endless { .. } => Self::Endless,
            Event::LastSeeds { .. } if script.mover().is_some() => Self::LastSeeds,
            _ => return None,
        })
    }
}
