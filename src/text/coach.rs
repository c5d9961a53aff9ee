//! What the coach says: hints, mistakes and puzzles.

use super::{Names, outcome_sentence, tr};
use crate::learn::puzzles::{Goal, Grade, Puzzle};
use crate::record::Standing;
use crate::rules::{BySide, Hole, Seeds, Side};
use crate::search::{Hint, Line, Margin, Mistake, Retry};

fn holes_joined(holes: &[Hole], joint: &str) -> String {
    Vec::from_iter(holes.iter().map(Hole::to_string)).join(joint)
}

/// What each player gets, the mover first.
pub fn counts(captured: BySide<Seeds>, mover: Side, names: &Names) -> String {
    let count = |side| tr!("line-count", name = names.who(side), seeds = captured[side]);
    let [first, second] = [mover, mover.other()].map(count);
    tr!("line-counts", first, second)
}

/// What comes of a line. It follows a sentence about its first move.
pub fn outcome(line: &Line, mover: Side, names: &Names) -> String {
    let holes = holes_joined(&line.holes[1..], ", ");
    let counts = counts(line.captured, mover, names);
    tr!("line-outcome", more = line.holes.len() - 1, holes, counts)
}

/// While a line is being watched.
pub fn so_far(line: &Line, captured: BySide<Seeds>, mover: Side, names: &Names) -> String {
    let holes = holes_joined(&line.holes, ", ");
    let counts = counts(captured, mover, names);
    tr!("line-so-far", holes, counts)
}

/// The move with its line, and which others are as good.
pub fn hint_sentence(hint: &Hint, mover: Side, names: &Names) -> (String, String) {
    let mut advice = vec![tr!("hint", hole = hint.values.best)];
    advice.extend(hint.line.as_ref().map(|line| outcome(line, mover, names)));
    let alike = match hint.values.alike()[..] {
        [] => String::new(),
        ref alike => tr!("hint-alike", count = alike.len(), hole = alike[0]),
    };
    (advice.join(" "), alike)
}

pub fn played_line(line: &Line, mover: Side, names: &Names) -> String {
    let played = tr!("line-played", name = names.who(mover), hole = line.first());
    format!("{played} {}", outcome(line, mover, names))
}

pub fn better_line(line: &Line, mover: Side, names: &Names) -> String {
    let better = tr!("line-better", hole = line.first());
    format!("{better} {}", outcome(line, mover, names))
}

pub fn retry_sentence(retry: Retry, hole: Hole) -> String {
    match retry {
        Retry::Best => tr!("retry-best", hole),
        Retry::MuchBetter => tr!("retry-much-better", hole),
        Retry::ALittleBetter => tr!("retry-little-better", hole),
        Retry::NoBetter => tr!("retry-no-better", hole),
        Retry::SameMove => tr!("retry-same", hole),
    }
}

/// For the command line: a heading, and the two lines beneath it.
pub fn mistake_entry(mistake: &Mistake, names: &Names) -> String {
    let line = |id: &str, line: &Line| {
        let BySide { south, north } = line.captured;
        tr!(id, holes = holes_joined(&line.holes, " "), south, north)
    };
    let (number, name) = (mistake.before.moves + 1, names.of(mistake.mover));
    let (played, better) = (mistake.played.first(), mistake.better.first());
    let heading = tr!("mistakes-move", number, name, played, better);
    let played = line("mistakes-line-played", &mistake.played);
    let better = line("mistakes-line-better", &mistake.better);
    format!("{heading}\n  {played}\n  {better}")
}

/// One point of a review: who is expected to win by South's `margin`, or the result if there is one.
pub fn review_point(standing: &Standing, margin: Margin, names: &Names) -> String {
    let leader = if margin.0 < 0 {
        Side::North
    } else {
        Side::South
    };
    let name = names.of(leader);
    match outcome_sentence(standing, names) {
        Some(result) => result.what,
        None => tr!("hint-expected", name, seeds = margin.0.abs()),
    }
}

pub fn puzzle_goal(puzzle: &Puzzle) -> String {
    let other = Side::North;
    match puzzle.goal {
        Goal::Capture { seeds, moves } => {
            tr!("puzzle-capture", seeds, moves, other)
        }
        Goal::Defend => tr!("puzzle-defend", other),
    }
}

pub fn grade_name(grade: Grade) -> String {
    match grade {
        Grade::CaptureNow => tr!("grade-capture-now"),
        Grade::Relay => tr!("grade-relay"),
        Grade::Defend => tr!("grade-defend"),
        Grade::TwoMoves => tr!("grade-two-moves"),
        Grade::ThreeMoves => tr!("grade-three-moves"),
    }
}
