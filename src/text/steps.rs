//! What each step of a move is, and which rule caused it.

use super::{Names, tr};
use crate::learn::Topic;
use crate::record::{Action, Script};
use crate::rules::{CAPTURE_SEEDS, CaptureReason, Event, Finish, Fours, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub what: String,
    pub why: String,
    pub topic: Topic,
}

impl std::fmt::Display for Sentence {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.what, self.why)
    }
}

/// The sentence for the event at `index`. It never tells what a later step will show.
pub fn step_sentence(script: &Script, index: usize, names: &Names) -> Sentence {
    let position = &script.before.position;
    let rules = position.rules();
    let mover_side = script.mover().unwrap_or(position.starter());
    let mover = names.of(mover_side);
    let you = names.is_you(mover_side);
    let (what, why, topic) = match script.events[index] {
        Event::Lift { hole, seeds } => (
            tr!(
                "step-lift",
                you = you,
                mover = mover,
                seeds = seeds,
                hole = hole
            ),
            tr!("step-lift-why"),
            Topic::Sowing,
        ),
        Event::Drop {
            hole,
            holds: CAPTURE_SEEDS,
            in_hand,
        } => (
            tr!("step-makes-four", hole = hole, left = in_hand),
            tr!("step-makes-four-why"),
            if in_hand == 0 {
                Topic::LastSeedFour
            } else {
                Topic::FourInPassing
            },
        ),
        Event::Drop {
            hole,
            holds: 1,
            in_hand: 0,
        } => (
            tr!("step-empty-hole", hole = hole),
            tr!("step-empty-hole-why", you = you, mover = mover),
            Topic::EmptyHole,
        ),
        Event::Drop {
            hole,
            holds,
            in_hand: 0,
        } => (
            tr!("step-last-seed", hole = hole, holds = holds),
            tr!("step-last-seed-why"),
            Topic::Relay,
        ),
        Event::Drop {
            hole,
            holds,
            in_hand,
        } => {
            let what = tr!("step-drop", hole = hole, holds = holds);
            if script.lap_at(index).is_some_and(|lap| lap.from == hole) {
                (what, tr!("step-full-circle-why"), Topic::FullCircle)
            } else {
                (what, tr!("step-drop-why", left = in_hand), Topic::Sowing)
            }
        }
        Event::Capture { hole, by, reason } => {
            let what = tr!(
                "step-capture",
                you = names.is_you(by),
                name = names.of(by),
                hole = hole
            );
            let ends = matches!(script.events.get(index + 1), Some(Event::LastSeeds { .. }));
            let turn_ends = !ends && !rules.move_again();
            let why = match (reason, rules.fours()) {
                (CaptureReason::InPassing, Fours::Usual) => {
                    tr!("step-in-passing-why", you = you, mover = mover, ends = ends)
                }
                (CaptureReason::LastSeed, Fours::Usual) => {
                    tr!(
                        "step-last-seed-four-why",
                        you = you,
                        mover = mover,
                        ends = turn_ends
                    )
                }
                (_, fours) => {
                    let then = match reason {
                        CaptureReason::InPassing if !ends => "sows-on",
                        CaptureReason::LastSeed if turn_ends => "turn-ends",
                        _ => "nothing",
                    };
                    match fours {
                        Fours::Mover => {
                            tr!("step-mover-four-why", you = you, mover = mover, then = then)
                        }
                        _ => tr!("step-owner-four-why", you = you, mover = mover, then = then),
                    }
                }
            };
            match reason {
                CaptureReason::InPassing => (what, why, Topic::FourInPassing),
                CaptureReason::LastSeed => (what, why, Topic::LastSeedFour),
            }
        }
        Event::Relay { hole, seeds } => (
            tr!(
                "step-relay",
                you = you,
                mover = mover,
                seeds = seeds,
                hole = hole
            ),
            tr!("step-relay-why"),
            Topic::Relay,
        ),
        Event::Endless { hole, laps } => (
            tr!("step-endless", hole = hole),
            tr!("step-endless-why", you = you, laps = laps, mover = mover),
            Topic::Endless,
        ),
        Event::MoveAgain { side } => (
            tr!(
                "step-move-again",
                you = names.is_you(side),
                name = names.of(side)
            ),
            tr!("step-move-again-why"),
            Topic::MoveAgain,
        ),
        Event::Pass { side } => (
            tr!("step-pass", you = names.is_you(side), name = names.of(side)),
            tr!(
                "step-pass-why",
                you = names.is_you(side.other()),
                other = names.of(side.other()),
                again = side != mover_side
            ),
            Topic::Pass,
        ),
        Event::LastSeeds { by, seeds } => {
            let what = match rules.finish() {
                Finish::OwnRow => tr!(
                    "step-own-row",
                    you = names.is_you(by),
                    name = names.of(by),
                    seeds = seeds
                ),
                _ => tr!(
                    "step-last-seeds",
                    you = names.is_you(by),
                    name = names.of(by),
                    seeds = seeds
                ),
            };
            let round = rules.holes_to_win().is_some();
            let why = match rules.finish() {
                Finish::LastEight => {
                    tr!("step-last-seeds-starter-why", seeds = seeds, round = round)
                }
                Finish::LastFour => {
                    tr!("step-last-seeds-capturer-why", seeds = seeds, round = round)
                }
                Finish::NoMove | Finish::OwnRow => tr!("step-last-seeds-own-row-why"),
            };
            (what, why, Topic::of_ending(rules.finish()))
        }
        Event::NoMove { side } => (
            tr!(
                "step-no-move",
                you = names.is_you(side),
                name = names.of(side)
            ),
            tr!("step-no-move-why", seeds = script.after.position.in_play()),
            Topic::of_ending(rules.finish()),
        ),
        Event::HoleWon { hole, by } => (
            tr!(
                "step-hole-won",
                you = names.is_you(by),
                name = names.of(by),
                hole = hole
            ),
            tr!(
                "step-hole-won-why",
                you = names.is_you(by),
                name = names.of(by),
                seeds = position.store(by),
                holes = position.holes_next_round()[by],
            ),
            Topic::Rounds,
        ),
        Event::NewRound { starter } => (
            tr!(
                "step-new-round",
                you = names.is_you(starter),
                round = script.after.round,
                name = names.of(starter)
            ),
            tr!(
                "step-new-round-why",
                holes = rules.holes_to_win().unwrap_or_default()
            ),
            Topic::Rounds,
        ),
    };
    Sentence { what, why, topic }
}

/// A whole sowing in a few words: who played what, and who captured.
pub fn move_summary(script: &Script, names: &Names) -> Option<String> {
    let (Action::Sow(hole), Some(mover)) = (script.action, script.mover()) else {
        return None;
    };
    let captured = script.captured();
    let takes = |side: Side| captured[side] > 0;
    let case = match (takes(mover), takes(mover.other())) {
        (false, false) => "none",
        (true, false) => "mover",
        (false, true) => "other",
        (true, true) => "both",
    };
    if names.is_you(mover.other()) && takes(mover.other()) {
        return Some(tr!(
            "move-summary-gift",
            mover = names.of(mover),
            hole = hole,
            own = captured[mover],
            fed = captured[mover.other()]
        ));
    }
    Some(tr!(
        "move-summary",
        you = names.is_you(mover),
        case = case,
        mover = names.of(mover),
        other = names.of(mover.other()),
        hole = hole,
        own = captured[mover],
        fed = captured[mover.other()],
    ))
}
