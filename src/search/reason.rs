//! How lines are told: by the first four on which they differ.

use super::line::{Comparison, Line};
use crate::record::Script;
use crate::rules::{CAPTURE_SEEDS, CaptureReason, Event, Hole, Side};

/// One capture in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Four {
    pub hole: Hole,
    pub by: Side,
    /// How many moves after the line's first it is made.
    pub later: usize,
    /// Among the steps of that move.
    pub step: usize,
    /// Whether it was `by` who sowed, and the last seed of a lap that made it.
    pub by_last_seed: bool,
    /// Whether three seeds lay there from before that move, and the first to join them made it.
    pub was_three: bool,
}

/// Why one move is worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The other player gets this four in the worse line.
    Given(Four),
    /// The mover gets this four in the better line.
    Missed(Four),
    /// The mover could have forced the last capture, and now the other can. This is where it comes.
    LastCapture(Four),
}

impl Reason {
    pub fn four(self) -> Four {
        let (Self::Given(four) | Self::Missed(four) | Self::LastCapture(four)) = self;
        four
    }
}

impl Line {
    /// Those that `side` gets, in order.
    pub fn fours_of(&self, side: Side) -> Vec<Four> {
        let (mut fours, mut position) = (Vec::new(), self.start);
        for (later, &played) in self.holes.iter().enumerate() {
            let Some(script) = Script::sowing(position, played) else {
                break;
            };
            for (step, &event) in script.events.iter().enumerate() {
                if let Event::Capture { hole, by, reason } = event
                    && by == side
                {
                    let is_sower = script.mover() == Some(by);
                    let drops_in =
                        |it: &&Event| matches!(it, Event::Drop { hole: at, .. } if *at == hole);
                    let drops = script.events[..step].iter().filter(drops_in).count();
                    fours.push(Four {
                        hole,
                        by,
                        later,
                        step,
                        by_last_seed: is_sower && reason == CaptureReason::LastSeed,
                        was_three: position.seeds(hole) == CAPTURE_SEEDS - 1 && drops == 1,
                    });
                }
            }
            position = script.after.position;
        }
        fours
    }
}

impl Comparison {
    /// `None` if the lines differ only in the seeds that an ending awards.
    pub fn reason(&self) -> Option<Reason> {
        let mover = self.worse.mover();
        let given = first_extra(&self.worse, &self.better, mover.other());
        let missed = first_extra(&self.better, &self.worse, mover);
        let both = [given.map(Reason::Given), missed.map(Reason::Missed)];
        let first = both
            .into_iter()
            .flatten()
            .min_by_key(|it| it.four().later)?;
        // A four that comes at once says more than the word that it was forced.
        match given {
            Some(four) if self.is_forced && first.four().later > 1 => {
                Some(Reason::LastCapture(four))
            }
            _ => Some(first),
        }
    }

    /// The line in which the reason can be seen.
    pub fn line_of_reason(&self) -> &Line {
        match self.reason() {
            Some(Reason::Missed(_)) => &self.better,
            _ => &self.worse,
        }
    }

    /// The moves that it takes to see the reason.
    pub(super) fn length_of_reason(&self) -> usize {
        let of_four = self.reason().map(|reason| reason.four().later + 1);
        of_four.unwrap_or(self.worse.holes.len())
    }
}

/// If `side` gets more fours in `line` than in `other`, one from the move that first puts it ahead.
fn first_extra(line: &Line, other: &Line, side: Side) -> Option<Four> {
    let (fours, others) = (line.fours_of(side), other.fours_of(side));
    if fours.len() <= others.len() {
        return None;
    }
    let is_extra = |&(index, four): &(usize, &Four)| {
        others.get(index).is_none_or(|its| its.later > four.later)
    };
    let (_, &extra) = fours.iter().enumerate().find(is_extra)?;
    // A hole in which the other line captures too would show no difference.
    let is_shared = |four: &Four| {
        let is_same = |its: &Four| its.hole == four.hole && its.later <= four.later;
        others.iter().any(is_same)
    };
    let mut of_that_move = fours.into_iter().filter(|four| four.later == extra.later);
    Some(of_that_move.find(|four| !is_shared(four)).unwrap_or(extra))
}
