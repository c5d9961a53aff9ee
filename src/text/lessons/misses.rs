//! Why an answer fails, from what really happened.

use crate::learn::course::{Clue, Goal, LEARNER, Task};
use crate::learn::puzzles::{Puzzle, Shortfall};
use crate::record::Script;
use crate::rules::{CAPTURE_SEEDS, Hole, Side};
use crate::text::{Names, tr};

/// What the move `script` did after the moves `asked`, against what it was meant to do.
pub fn why_wrong(task: &Task, asked: &[Script], script: &Script) -> Option<String> {
    let goal = task.goal_missed(asked, script)?;
    let captured = script.captured();
    let made_no_four = captured.south + captured.north == 0;
    let wanted = match goal {
        Goal::Safe => return punished(&goal.punishment(script)?),
        Goal::PlaysFrom(_) => return Some(tr!("miss-other-hole", hole = script.hole()?)),
        Goal::Crosses => tr!("miss-crosses"),
        Goal::StaysHome => tr!("miss-stays-home"),
        Goal::EndsIn(hole) => tr!("miss-ends-in", hole),
        Goal::Relays => tr!("miss-relays"),
        Goal::CapturesInPassing | Goal::CapturesWithLastSeed | Goal::Captures(_)
            if made_no_four =>
        {
            tr!("miss-no-four")
        }
        Goal::CapturesInPassing => tr!("miss-in-passing"),
        Goal::CapturesWithLastSeed if captured[LEARNER.other()] == 0 => tr!("miss-not-last-seed"),
        Goal::CapturesWithLastSeed => tr!("miss-last-seed"),
        Goal::Captures(seeds) => tr!("miss-captures", got = captured[LEARNER], seeds),
        Goal::Feeds => tr!("miss-feeds"),
        Goal::FeedsNothing => tr!("miss-feeds-nothing"),
        Goal::MakesThree => tr!("miss-makes-three"),
        Goal::KeepsSpareMove => tr!("miss-spare-move"),
        Goal::Wins => match script.after.outcome().map(|end| (end.winner, end.score)) {
            Some((None, score)) => tr!("miss-drawn", seeds = score.south),
            Some((_, score)) => tr!("miss-lost", yours = score.south, norths = score.north),
            None => tr!("miss-not-won"),
        },
    };
    Some(format!("{} {wanted}", happened(script)?))
}

/// Who got fours in the learner's move, or else where it ended.
pub fn happened(script: &Script) -> Option<String> {
    let captured = fours_of(LEARNER, script).map(|(hole, fours)| tr!("miss-captured", hole, fours));
    let fed = fours_of(LEARNER.other(), script).map(|(hole, fours)| tr!("miss-fed", hole, fours));
    let said: Vec<_> = captured.into_iter().chain(fed).collect();
    if !said.is_empty() {
        return Some(said.join(" "));
    }
    match script.laps[..] {
        [] => None,
        [lap] => Some(tr!("miss-landed", hole = lap.to)),
        [first, .., last] => Some(tr!("miss-relayed", relay = first.to, hole = last.to)),
    }
}

/// Where a side's first four was, and how many it got.
fn fours_of(side: Side, script: &Script) -> Option<(Hole, u8)> {
    let fours = script.captured()[side] / CAPTURE_SEEDS;
    Some((script.first_capture(side)?, fours))
}

fn punished(reply: &Script) -> Option<String> {
    let (hole, fours) = fours_of(LEARNER.other(), reply)?;
    Some(tr!("miss-punished", hole, fours, reply = reply.hole()?))
}

/// `played` ends with the move that was judged wrong.
pub fn puzzle_failure(puzzle: &Puzzle, played: &[Script], names: &Names) -> String {
    let other = names.of(LEARNER.other());
    match puzzle.shortfall(played) {
        Shortfall::TooFew(seeds) => tr!("puzzle-too-few", seeds),
        Shortfall::Refuted { reply, most } => {
            let answer = match reply {
                Some(hole) => tr!("puzzle-refuted", other, hole),
                None => tr!("puzzle-refuted-by-pass", other),
            };
            format!("{answer} {}", tr!("puzzle-at-most", seeds = most))
        }
        Shortfall::Gave(seeds) => tr!("miss-puzzle-gave", seeds),
        Shortfall::Exposed { reply, seeds } => {
            tr!("miss-puzzle-exposed", seeds, hole = reply)
        }
    }
}

/// Why this is not the hole that the task asks for.
pub fn why_wrong_point(task: &Task, hole: Hole) -> Option<String> {
    let position = &task.start;
    Some(match task.clue_missed(hole)? {
        Clue::Among(_) => tr!("miss-other-hole", hole),
        Clue::InRow(LEARNER) => tr!("miss-point-norths-row", hole),
        Clue::InRow(_) => tr!("miss-point-your-row", hole),
        Clue::Empty => tr!("miss-point-empty", hole),
        Clue::LapEnd(from) => {
            let rules = position.rules();
            let seeds = position.seeds(from);
            let next = rules.hole_after(from, 1);
            match (0..seeds).find(|&steps| rules.hole_after(from, steps.into()) == hole) {
                Some(0) => tr!("miss-point-start", hole, next),
                Some(number) => tr!("miss-point-short", hole, number, seeds),
                None => tr!("miss-point-beyond", hole, seeds, next),
            }
        }
        Clue::InDanger if position.seeds(hole) == CAPTURE_SEEDS - 1 => {
            tr!("miss-point-out-of-reach", hole)
        }
        Clue::InDanger => tr!("miss-point-no-three", hole),
    })
}
