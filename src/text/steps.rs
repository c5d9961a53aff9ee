//! What each step of a move is, and which rule caused it.

use super::{Names, tr};
use crate::learn::Topic;
use crate::record::Script;
use crate::rules::CaptureReason::{InPassing, LastSeed};
use crate::rules::{CAPTURE_SEEDS, Event, Finish, Fours};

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
    let mover = names.who(mover_side);
    match script.events[index] {
        Event::Lift { hole, seeds } => {
            let what = tr!("step-lift", mover, seeds, hole);
            Topic::Sowing.says(what, tr!("step-lift-why"))
        }
        Event::Drop {
            hole,
            holds,
            in_hand: left,
        } => {
            let drop = || tr!("step-drop", hole, holds);
            let four = |topic: Topic| {
                let what = tr!("step-makes-four", hole, left);
                topic.says(what, tr!("step-makes-four-why"))
            };
            match (holds, left) {
                (CAPTURE_SEEDS, 0) => four(Topic::LastSeedFour),
                (CAPTURE_SEEDS, _) => four(Topic::FourInPassing),
                (1, 0) => {
                    let what = tr!("step-empty-hole", hole);
                    Topic::EmptyHole.says(what, tr!("step-empty-hole-why", mover))
                }
                (_, 0) => {
                    let what = tr!("step-last-seed", hole, holds);
                    Topic::Relay.says(what, tr!("step-last-seed-why"))
                }
                _ if script.lap_at(index).is_some_and(|lap| lap.from == hole) => {
                    Topic::FullCircle.says(drop(), tr!("step-full-circle-why"))
                }
                _ => Topic::Sowing.says(drop(), tr!("step-drop-why", left)),
            }
        }
        Event::Capture { hole, by, reason } => {
            let ends = matches!(script.events.get(index + 1), Some(Event::LastSeeds { .. }));
            let turn_ends = !ends && !rules.move_again();
            let (topic, then) = match reason {
                InPassing => (Topic::FourInPassing, (!ends).then_some("sows-on")),
                LastSeed => (Topic::LastSeedFour, turn_ends.then_some("turn-ends")),
            };
            let then = then.unwrap_or("nothing");
            let why = match (rules.fours(), reason) {
                (Fours::Usual, InPassing) => tr!("step-in-passing-why", mover, ends),
                (Fours::Usual, LastSeed) => tr!("step-last-seed-four-why", mover, ends = turn_ends),
                (Fours::Mover, _) => tr!("step-mover-four-why", mover, then),
                (Fours::Owner, _) => tr!("step-owner-four-why", mover, then),
            };
            topic.says(tr!("step-capture", name = names.who(by), hole), why)
        }
        Event::Relay { hole, seeds } => {
            Topic::Relay.says(tr!("step-relay", mover, seeds, hole), tr!("step-relay-why"))
        }
        Event::Endless { hole, laps } => {
            let why = tr!("step-endless-why", laps, mover);
            Topic::Endless.says(tr!("step-endless", hole), why)
        }
        Event::MoveAgain { side } => {
            let what = tr!("step-move-again", name = names.who(side));
            Topic::MoveAgain.says(what, tr!("step-move-again-why"))
        }
        Event::Pass { side } => {
            let other = names.who(side.other());
            let why = tr!("step-pass-why", other, again = side != mover_side);
            Topic::Pass.says(tr!("step-pass", name = names.who(side)), why)
        }
        Event::LastSeeds { by, seeds } => {
            let what = match rules.finish() {
                Finish::OwnRow => tr!("step-own-row", name = names.who(by), seeds),
                _ => tr!("step-last-seeds", name = names.who(by), seeds),
            };
            let round = rules.holes_to_win().is_some();
            let why = match rules.finish() {
                Finish::LastEight => tr!("step-last-seeds-starter-why", seeds, round),
                Finish::LastFour => tr!("step-last-seeds-capturer-why", seeds, round),
                Finish::NoMove | Finish::OwnRow => tr!("step-last-seeds-own-row-why"),
            };
            Topic::of_ending(rules.finish()).says(what, why)
        }
        Event::NoMove { side } => {
            let why = tr!("step-no-move-why", seeds = script.after.position.in_play());
            Topic::of_ending(rules.finish()).says(tr!("step-no-move", name = names.who(side)), why)
        }
        Event::HoleWon { hole, by } => {
            let (name, holes) = (names.who(by), position.holes_next_round()[by]);
            let why = tr!("step-hole-won-why", name, seeds = position.store(by), holes);
            Topic::Rounds.says(tr!("step-hole-won", name, hole), why)
        }
        Event::NewRound { starter } => {
            let round = script.after.round;
            let what = tr!("step-new-round", round, name = names.who(starter));
            let holes = rules.holes_to_win().unwrap_or_default();
            Topic::Rounds.says(what, tr!("step-new-round-why", holes))
        }
    }
}

impl Topic {
    /// A sentence that rests on this rule.
    pub(super) fn says(self, what: String, why: String) -> Sentence {
        let topic = self;
        Sentence { what, why, topic }
    }
}

/// A whole sowing in a few words: who played what, and who captured.
pub fn move_summary(script: &Script, names: &Names) -> Option<String> {
    let (side, hole) = (script.mover()?, script.hole()?);
    let (mover, other) = (names.who(side), names.of(side.other()));
    let [own, fed] = [side, side.other()].map(|side| script.captured()[side]);
    let case = match (own, fed) {
        (_, 1..) if names.is_you(side.other()) => {
            return Some(tr!("move-summary-gift", mover, hole, own, fed));
        }
        (0, 0) => "none",
        (_, 0) => "mover",
        (0, _) => "other",
        _ => "both",
    };
    Some(tr!("move-summary", case, mover, other, hole, own, fed))
}
