//! What a move is asked to do, and what is asked of a hole that is pointed at.

use serde::Deserialize;

use crate::learn::{Holes, written};
use crate::record::{Script, Standing, WrittenSide};
use crate::rules::{CAPTURE_SEEDS, CaptureReason, Hole, Position, Seeds, Side};

pub const LEARNER: Side = Side::South;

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
    /// The learner has won the game, or can no longer be caught.
    Wins,
    /// The move is one of these.
    #[serde(skip)]
    PlaysFrom(Holes),
}

impl Goal {
    pub fn is_met_by(self, script: &Script) -> bool {
        let [before, after] = [&script.before.position, &script.after.position];
        let captures = |wanted| {
            script
                .captures()
                .any(|(_, by, why)| (by, why) == (LEARNER, wanted))
        };
        match self {
            Self::Crosses => script.crosses(),
            Self::StaysHome => !Self::Crosses.is_met_by(script),
            Self::EndsIn(hole) => script.laps.last().is_some_and(|lap| lap.to == hole),
            Self::PlaysFrom(holes) => script.hole().is_some_and(|hole| holes.contains(hole)),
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
            Self::Wins => match script.after.outcome() {
                Some(outcome) => outcome.winner == Some(LEARNER),
                None => after.cannot_be_caught() == Some(LEARNER),
            },
        }
    }

    /// The reply that shows why a move misses this goal, where the move alone does not show it.
    pub fn punishment(self, script: &Script) -> Option<Script> {
        if self != Self::Safe {
            return None;
        }
        let opponent = LEARNER.other();
        Script::every_sowing(script.after)
            .filter(|reply| reply.mover() == Some(opponent) && reply.captured()[opponent] > 0)
            .min_by_key(|reply| reply.events.len())
    }
}

/// Something true of the hole that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Clue {
    InRow(#[serde(with = "WrittenSide")] Side),
    Empty,
    /// The last seed of a lap from this hole falls there.
    LapEnd(#[serde(deserialize_with = "written::hole")] Hole),
    /// The opponent could capture there, given the turn.
    InDanger,
    #[serde(skip)]
    Among(Holes),
}

impl Clue {
    pub(super) fn fits(self, hole: Hole, position: &Position) -> bool {
        match self {
            Self::InRow(side) => hole.row() == side,
            Self::Among(holes) => holes.contains(hole),
            Self::Empty => position.seeds(hole) == 0,
            Self::LapEnd(from) => {
                let seeds = position.seeds(from).into();
                position.rules().hole_after(from, seeds) == hole
            }
            Self::InDanger => moves_of(LEARNER.other(), position).any(|script| {
                script
                    .captures()
                    .any(|(at, by, _)| at == hole && by != LEARNER)
            }),
        }
    }
}

/// Every move that `side` could make on this board if the turn were theirs.
pub fn moves_of(side: Side, position: &Position) -> impl Iterator<Item = Script> + use<> {
    let standing = position.with_turn(side).map(Standing::at_start);
    standing.into_iter().flat_map(Script::every_sowing)
}
