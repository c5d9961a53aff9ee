//! The coach's one kind of reason: a line of play, and what each player captures in it.

use super::engine::{Engine, root};
use super::last_capture::{Forced, PROOF};
use super::limit::{Budget, Stop};
use super::root::Scope;
use crate::record::{Action, Standing};
use crate::rules::{BySide, Hole, Position, Seeds, Side};

/// More than this cannot be followed. Only a line that forces the last capture is longer.
const LONGEST_LINE: usize = 6;

/// For each move of a line but the first.
const NEXT_MOVE: Budget = Budget::thousands(80);

/// A move, and then the best play of both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub start: Position,
    /// Never empty.
    pub holes: Vec<Hole>,
    /// With any seeds that an ending awards, but not the starter's last eight.
    pub captured: BySide<Seeds>,
}

impl Line {
    pub fn first(&self) -> Hole {
        self.holes[0]
    }

    pub fn mover(&self) -> Side {
        self.start.owner(self.first())
    }

    /// What the mover captures, less what the other does.
    pub fn lead(&self) -> i16 {
        let side = self.mover();
        i16::from(self.captured[side]) - i16::from(self.captured[side.other()])
    }
}

/// The starter's last eight are in both scores, and so count for nothing.
pub fn captured_between(before: &Position, after: &Position) -> BySide<Seeds> {
    BySide::from_fn(|side| {
        after.score_if_stopped()[side].saturating_sub(before.score_if_stopped()[side])
    })
}

/// The lines of two moves from one position. The better one always gives the mover more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub worse: Line,
    pub better: Line,
    /// Whether it is proved that whoever takes the last four in each line could force it.
    pub is_forced: bool,
}

impl Comparison {
    /// In seeds. A four that changes hands counts twice.
    pub fn difference(&self) -> i16 {
        self.better.lead() - self.worse.lead()
    }
}

/// `None` if no pair of lines shows that `worse` is worse.
pub fn compare(before: &Standing, worse: Hole, better: Hole, stop: &Stop) -> Option<Comparison> {
    Engine::for_lines(stop).lines_between(before, worse, better)
}

/// A line that is searched only as far as it is asked for.
pub(super) struct Unfolding {
    start: Position,
    /// Each move so far, with the standing after it.
    moves: Vec<(Hole, Standing)>,
}

impl Unfolding {
    /// `None` if `first` cannot be played.
    pub fn new(before: &Standing, first: Hole) -> Option<Self> {
        Some(Self {
            start: before.position,
            moves: vec![(first, before.after(Action::Sow(first)).ok()?)],
        })
    }

    /// The first `length` moves, or fewer if the game or round ends.
    pub fn line(&mut self, length: usize, engine: &mut Engine) -> Line {
        while self.moves.len() < length
            && let Some(&(_, standing)) = self.moves.last()
            && let Some(mut root) = root(&standing, || 0)
        {
            engine.think(&standing, &mut root, Scope::Best, NEXT_MOVE);
            let best = root.candidates[0].hole;
            let Ok(next) = standing.after(Action::Sow(best)) else {
                break;
            };
            self.moves.push((best, next));
        }
        let moves = &self.moves[..length.min(self.moves.len())];
        Line {
            start: self.start,
            holes: moves.iter().map(|&(hole, _)| hole).collect(),
            captured: captured_between(&self.start, &moves[moves.len() - 1].1.position),
        }
    }
}

/// The shortest length at which `gain` is above zero, and the next move leaves at least half of it.
fn fair_length(mut gain: impl FnMut(usize) -> i16) -> Option<usize> {
    (1..=LONGEST_LINE).find(|&length| {
        let shown = gain(length);
        shown > 0 && 2 * gain(length + 1) >= shown
    })
}

impl Engine {
    pub(super) fn for_lines(stop: &Stop) -> Self {
        Self::new(NEXT_MOVE.share(LONGEST_LINE as u32, 1), stop)
    }

    /// The shortest pair of lines that shows fairly what `worse` loses, if there is one.
    pub(super) fn lines_between(
        &mut self,
        before: &Standing,
        worse: Hole,
        better: Hole,
    ) -> Option<Comparison> {
        let mover = before.to_move()?;
        let mut both = [
            Unfolding::new(before, worse)?,
            Unfolding::new(before, better)?,
        ];
        if let Some(better) = self.prove_move(before, better, PROOF)
            && let Some(worse) = self.prove_move(before, worse, PROOF)
        {
            if better.by != mover || worse.by == mover {
                return None;
            }
            return Some(Comparison {
                worse: self.forced_line(before, worse)?,
                better: self.forced_line(before, better)?,
                is_forced: true,
            });
        }
        let mut lines = |length| both.each_mut().map(|line| line.line(length, self));
        let length = fair_length(|length| {
            let [worse, better] = lines(length);
            better.lead() - worse.lead()
        })?;
        let [worse, better] = lines(length);
        Some(Comparison {
            worse,
            better,
            is_forced: false,
        })
    }

    /// The quickest way to the last capture against the longest defence, all of it proved.
    pub(super) fn forced_line(&mut self, before: &Standing, forced: Forced) -> Option<Line> {
        let mut holes = vec![forced.hole];
        let mut standing = before.after(Action::Sow(forced.hole)).ok()?;
        while standing.to_move().is_some() {
            let next = self.prove(&standing, PROOF)?.hole;
            standing = standing.after(Action::Sow(next)).ok()?;
            holes.push(next);
        }
        Some(Line {
            start: before.position,
            holes,
            captured: captured_between(&before.position, &standing.position),
        })
    }

    /// The shortest line in which `hole` wins seeds, or else trades some. `None` if it captures
    /// nothing within reach.
    pub(super) fn line_for(&mut self, before: &Standing, hole: Hole) -> Option<Line> {
        let mover = before.to_move()?;
        let mut unfolding = Unfolding::new(before, hole)?;
        let mut line = |length| unfolding.line(length, self);
        let length = fair_length(|length| line(length).lead()).or_else(|| {
            (1..=LONGEST_LINE).find(|&length| {
                let shown = line(length);
                shown.captured[mover] > 0 && line(length + 1).lead() >= shown.lead()
            })
        })?;
        Some(line(length))
    }
}
