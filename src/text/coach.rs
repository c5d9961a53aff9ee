//! What the coach says: hints, mistakes and puzzles.

use super::{Names, outcome_sentence, sentences, tr};
use crate::learn::puzzles::{Goal, Grade, Puzzle};
use crate::record::Standing;
use crate::rules::{BySide, Hole, Seeds, Side};
use crate::search::{Comparison, Four, Hint, Line, Margin, Mistake, Reason, Retry};

/// What each player gets, the mover first.
pub fn counts(captured: BySide<Seeds>, mover: Side, names: &Names) -> String {
    let count = |side| tr!("line-count", name = names.who(side), seeds = captured[side]);
    let [first, second] = [mover, mover.other()].map(count);
    tr!("line-counts", first, second)
}

/// What a whole line captures.
pub fn totals(line: &Line, names: &Names) -> String {
    let counts = counts(line.captured, line.mover(), names);
    tr!("line-totals", moves = line.holes.len(), counts)
}

/// While the move of this `number` in a line is being watched.
pub fn so_far(line: &Line, number: usize, captured: BySide<Seeds>, names: &Names) -> String {
    let counts = counts(captured, line.mover(), names);
    tr!("line-progress", number, moves = line.holes.len(), counts)
}

/// How a four is made. It follows a sentence about the first move of its line.
fn four_made(four: Four, names: &Names) -> String {
    let (name, hole, later) = (names.who(four.by), four.hole, four.later);
    match four.by_last_seed {
        true => tr!("four-by-last-seed", name, hole, later),
        false => tr!("four-by-any-seed", name, hole, later),
    }
}

/// Why the worse move is worse, and for a last capture that is far off, how it comes.
pub fn what_is_lost(lines: &Comparison, names: &Names) -> (Option<String>, Option<String>) {
    let Some(reason) = lines.reason() else {
        return (None, None);
    };
    let four = reason.four();
    let (name, hole, last_seed) = (names.who(four.by), four.hole, four.by_last_seed);
    let why = match reason {
        Reason::Given(_) if four.later == 1 && four.was_three => {
            tr!("reason-leaves-three", name, hole, last_seed)
        }
        Reason::Given(_) => four_made(four, names),
        Reason::Missed(_) if four.later == 0 && last_seed => {
            tr!("reason-misses-last-seed", name, hole)
        }
        Reason::Missed(_) => tr!("reason-misses", hole, later = four.later),
        Reason::LastCapture(_) => tr!("reason-last-capture", name),
    };
    let how = matches!(reason, Reason::LastCapture(_)).then(|| four_made(four, names));
    (Some(why), how)
}

/// The same reason, as it is said of the better move.
pub fn what_is_gained(lines: &Comparison, names: &Names) -> Option<String> {
    Some(match lines.reason()? {
        Reason::Given(four) => tr!("reason-saves", name = names.who(four.by), hole = four.hole),
        Reason::Missed(four) => four_made(four, names),
        Reason::LastCapture(four) => tr!("last-capture-forced", name = names.who(four.by.other())),
    })
}

pub fn difference(lines: &Comparison, names_the_better: bool) -> String {
    let seeds = lines.difference();
    match names_the_better {
        true => tr!("difference-named", hole = lines.better.first(), seeds),
        false => tr!("difference-unnamed", seeds),
    }
}

pub fn better_with_reason(lines: &Comparison, names: &Names) -> String {
    sentences([Some(difference(lines, true)), what_is_gained(lines, names)])
}

/// The move with its reason, and beneath them what it wins.
pub fn hint_sentence(hint: &Hint, names: &Names) -> (String, String) {
    let advice = Some(tr!("hint", hole = hint.values.best));
    let four = hint.four().map(|four| four_made(four, names));
    if let Some((forced, line)) = hint.values.forced.zip(hint.line.as_ref()) {
        let claim = tr!("last-capture-forced", name = names.who(forced.by));
        let moves = forced.within;
        let how = match forced.by == line.mover() {
            true => four.unwrap_or_else(|| tr!("last-capture-within", moves)),
            false => tr!("last-capture-held-off", moves),
        };
        return (sentences([advice, Some(claim)]), how);
    }
    let gain = hint.line.as_ref().map(|line| match line.lead() {
        seeds @ 1.. => {
            let (name, moves) = (names.who(line.mover()), line.holes.len());
            tr!("hint-gain", name, seeds, moves)
        }
        _ => totals(line, names),
    });
    (sentences([advice, four]), gain.unwrap_or_default())
}

/// Which other moves are as good. Of the ways to the last capture, only the quickest is sure to end.
pub fn alike_sentence(hint: &Hint) -> Option<String> {
    let alike = hint.values.alike();
    let hole = alike.first().filter(|_| hint.values.forced.is_none())?;
    Some(tr!("hint-alike", count = alike.len(), hole))
}

pub fn retry_sentence(retry: Retry, hole: Hole) -> String {
    match retry {
        Retry::Best => tr!("retry-best", hole),
        Retry::Better => tr!("retry-better", hole),
        Retry::BetterForNow => tr!("retry-better-for-now", hole),
        Retry::StillLoses => tr!("retry-still-loses", hole),
        Retry::NoBetter => tr!("retry-no-better", hole),
        Retry::SameMove => tr!("retry-same", hole),
    }
}

/// For the command line: a heading, and the two lines beneath it.
pub fn mistake_entry(mistake: &Mistake, names: &Names) -> String {
    let line = |id: &str, line: &Line| {
        let BySide { south, north } = line.captured;
        let holes = Vec::from_iter(line.holes.iter().map(Hole::to_string)).join(" ");
        tr!(id, holes, south, north)
    };
    let (number, name) = (mistake.before.moves + 1, names.of(mistake.mover));
    let (played, better) = (mistake.played(), mistake.lines.better.first());
    let heading = tr!("mistakes-move", number, name, played, better);
    let played = line("mistakes-line-played", &mistake.lines.worse);
    let better = line("mistakes-line-better", &mistake.lines.better);
    format!("{heading}\n  {played}\n  {better}")
}

/// One point of a review: who is expected to win by South's `margin`, or the result if there is one.
pub fn review_point(standing: &Standing, margin: Margin, names: &Names) -> String {
    let leader = if margin.0 < 0 {
        Side::North
    } else {
        Side::South
    };
    let name = names.who(leader);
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
