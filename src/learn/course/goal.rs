//! What a move is asked to do.

use serde::Deserialize;

use super::{LEARNER, moves_of};
use crate::learn::{Holes, written};
use crate::record::{Script, Status};
use crate::rules::{CAPTURE_SEEDS, CaptureReason, Event, Hole, Seeds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    /// A seed falls in the other row.
    Crosses,
    /// No seed falls in the other row.
    StaysHome,
    /// The whole sowing ends in this hole.
    EndsIn(#[serde(deserialize_with = "written::hole")] Hole),
    Relays,
    CapturesInPassing,
    CapturesWithLastSeed,
    /// At least this many seeds, in either way.
    Captures(Seeds),
    /// The opponent gets a four.
    Feeds,
    FeedsNothing,
    /// A hole comes to hold three.
    MakesThree,
    /// The opponent has no capture in reply.
    Safe,
    /// On the board that it leaves, the learner has a move that stays home.
    KeepsSpareMove,
    /// The game ends, and the learner has won it.
    Wins,
    /// The move is one of these.
    #[serde(skip)]
    PlaysFrom(Holes),
}

impl Goal {
    pub fn is_met_by(self, script: &Script) -> bool {
        let (before, after) = (&script.before.position, &script.after.position);
        let captures = |wanted| {
            script.events.iter().any(
                |event| matches!(*event, Event::Capture { by: LEARNER, reason, .. } if reason == wanted),
            )
        };
        match self {
            Self::Crosses => script
                .events
                .iter()
                .any(|event| matches!(event, Event::Drop { hole, .. } if hole.row() != LEARNER)),
            Self::StaysHome => !Self::Crosses.is_met_by(script),
            Self::EndsIn(hole) => script.laps.last().is_some_and(|lap| lap.to == hole),
            Self::PlaysFrom(holes) => script
                .laps
                .first()
                .is_some_and(|lap| holes.contains(lap.from)),
            Self::Relays => script.laps.len() > 1,
            Self::CapturesInPassing => captures(CaptureReason::InPassing),
            Self::CapturesWithLastSeed => captures(CaptureReason::LastSeed),
            Self::Captures(seeds) => script.captured()[LEARNER] >= seeds,
            Self::Feeds => script.captured()[LEARNER.other()] > 0,
            Self::FeedsNothing => !Self::Feeds.is_met_by(script),
            Self::MakesThree => before.rules().holes().any(|hole| {
                after.seeds(hole) == CAPTURE_SEEDS - 1 && before.seeds(hole) != CAPTURE_SEEDS - 1
            }),
            Self::Safe => self.punishment(script).is_none(),
            Self::KeepsSpareMove => {
                moves_of(LEARNER, after).any(|next| Self::StaysHome.is_met_by(&next))
            }
            Self::Wins => matches!(
                script.after.status(),
                Status::Over(outcome) if outcome.winner == Some(LEARNER)
            ),
        }
    }

    /// The reply that shows why a move misses this goal, where the move alone does not show it.
    pub fn punishment(self, script: &Script) -> Option<Script> {
        if self != Self::Safe {
            return None;
        }
        let opponent = LEARNER.other();
        Script::every_sowing(script.after)
            .map(|(_, reply)| reply)
            .filter(|reply| reply.mover() == Some(opponent) && reply.captured()[opponent] > 0)
            .min_by_key(|reply| reply.events.len())
    }
}
