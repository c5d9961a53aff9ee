//! Puzzles: positions from the computer's own games in which only one move reaches a goal.

mod goal;
mod mining;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::exercises::Exercise;
use super::progress::fingerprint;
use super::{AnswerBy, Verdict};
use crate::record::{Action, Script};
use crate::rules::{Hole, Position, Seeds, Side};
pub use goal::Goal;
use goal::PuzzleState;
pub use mining::mine;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// One move of one lap.
    CaptureNow,
    /// One move of several laps.
    Relay,
    Defend,
    TwoMoves,
    ThreeMoves,
}

impl Grade {
    pub const ALL: [Self; 5] = [
        Self::CaptureNow,
        Self::Relay,
        Self::Defend,
        Self::TwoMoves,
        Self::ThreeMoves,
    ];
}

/// The learner is South, and is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the position and the goal, so that progress outlives a change of order.
    pub id: String,
    pub start: Position,
    pub grade: Grade,
    pub goal: Goal,
}

/// Why an attempt has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// No moves are left, and South has captured only this.
    TooFew(Seeds),
    /// After North's best reply, or its pass, South can be sure of only `most` in all.
    Refuted { reply: Option<Hole>, most: Seeds },
    /// South's own move gave North these seeds.
    Gave(Seeds),
    /// North can capture.
    Exposed { reply: Hole, seeds: Seeds },
}

/// A line of `assets/puzzles.ron`.
#[derive(Serialize, Deserialize)]
struct Entry {
    grade: Grade,
    goal: Goal,
    rules: String,
    position: String,
}

/// Easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        read(include_str!("../../../assets/puzzles.ron")).expect("a test reads the same text")
    });
    &PUZZLES
}

pub(super) fn read(text: &str) -> Option<Vec<Puzzle>> {
    let puzzle = |entry: Entry| {
        let start = Position::parse(entry.rules.parse().ok()?, &entry.position).ok()?;
        Some(Puzzle::new(start, entry.grade, entry.goal))
    };
    let entries: Vec<Entry> = ron::from_str(text).ok()?;
    entries.into_iter().map(puzzle).collect()
}

/// The text of `assets/puzzles.ron`.
pub fn write(puzzles: &[Puzzle]) -> Result<String, ron::Error> {
    let entry = |puzzle: &Puzzle| Entry {
        grade: puzzle.grade,
        goal: puzzle.goal,
        rules: puzzle.start.rules().id().to_owned(),
        position: puzzle.start.to_string(),
    };
    let entries: Vec<_> = puzzles.iter().map(entry).collect();
    let one_a_line = ron::ser::PrettyConfig::new().depth_limit(1).new_line("\n");
    ron::ser::to_string_pretty(&entries, one_a_line)
}

impl Puzzle {
    pub(super) fn new(start: Position, grade: Grade, goal: Goal) -> Self {
        let aim = match goal {
            Goal::Capture { seeds, moves } => format!("capture {seeds} in {moves}"),
            Goal::Defend => "defend".to_owned(),
        };
        let content = format!("{} {start} {aim}", start.rules().id());
        Self {
            id: format!("puzzle-{}", fingerprint(&content)),
            start,
            grade,
            goal,
        }
    }

    /// `played` is every move so far, replies included.
    fn attempt(&self, played: &[Script]) -> PuzzleState {
        let holes = played.iter().filter_map(Script::hole);
        holes.fold(PuzzleState::new(self.start, self.goal), PuzzleState::after)
    }

    /// A move is wrong as soon as the goal can no longer be forced.
    pub fn judge(&self, played: &[Script]) -> Verdict {
        let attempt = self.attempt(played);
        if !attempt.can_succeed() {
            Verdict::Wrong
        } else if attempt.is_finished() {
            Verdict::Solved
        } else if let Some(reply) = attempt.best_defence() {
            Verdict::Reply(Action::Sow(reply))
        } else {
            Verdict::YourMove
        }
    }

    /// Like `judge`, but where North's reply is what makes a move wrong, it is played first.
    pub fn judge_on_the_board(&self, played: &[Script]) -> Verdict {
        if let [before @ .., last] = played
            && last.mover() == Some(Side::North)
            && self.judge(before) == Verdict::Wrong
        {
            return Verdict::Wrong;
        }
        let reply = || match self.shortfall(played) {
            Shortfall::Exposed { reply, .. } => Some(reply),
            Shortfall::Refuted { reply, .. } => reply,
            Shortfall::TooFew(_) | Shortfall::Gave(_) => None,
        };
        match self.judge(played) {
            Verdict::Wrong if let Some(reply) = reply() => Verdict::Reply(Action::Sow(reply)),
            verdict => verdict,
        }
    }

    /// A move that forces the goal, if it is the learner's turn and there is one.
    pub fn good_move(&self, played: &[Script]) -> Option<Hole> {
        let attempt = self.attempt(played);
        let learners_turn = attempt.position.to_move() == Some(Side::South);
        let is_asked = learners_turn && !attempt.is_finished();
        is_asked.then_some(attempt)?.good_moves().next()
    }

    /// As a teacher's task.
    pub fn first_move(&self, question: String, explanation: String) -> Exercise {
        Exercise {
            id: self.id.clone(),
            position: self.start,
            question,
            answer_by: AnswerBy::Move,
            answers: self.good_move(&[]).into_iter().collect(),
            explanation,
        }
    }

    /// For an attempt that was judged wrong.
    pub fn shortfall(&self, played: &[Script]) -> Shortfall {
        self.attempt(played).shortfall()
    }
}
