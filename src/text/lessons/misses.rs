//! Why an answer fails, from what really happened.

use crate::learn::course::{Clue, Goal, LEARNER, Task};
use crate::learn::puzzles::{Puzzle, Shortfall};
use crate::record::{Outcome, Script};
use crate::rules::{CAPTURE_SEEDS, Hole, Side};
use crate::text::{Names, tr};

/// What the move `script` did after the moves `asked`, against what it was meant to do.
pub fn why_wrong(task: &Task, asked: &[Script], script: &Script) -> Option<String> {
    let goal = task.goal_missed(asked, script)?;
    let captured = script.captured();
    let made_no_four = captured.south + captured.north == 0;
    let wanted = match goal {
        Goal::Safe => return punished(&goal.punishment(script)?),
        Goal::PlaysFrom(_) => {
            return Some(tr!("miss-other-hole", hole = script.laps.first()?.from));
        }
        Goal::Crosses => tr!("miss-crosses"),
        Goal::StaysHome => tr!("miss-stays-home"),
        Goal::EndsIn(hole) => tr!("miss-ends-in", hole = hole),
        Goal::Relays => tr!("miss-relays"),
        Goal::CapturesInPassing | Goal::CapturesWithLastSeed | Goal::Captures(_)
            if made_no_four =>
        {
            tr!("miss-no-four")
        }
        Goal::CapturesInPassing => tr!("miss-in-passing"),
        Goal::CapturesWithLastSeed => tr!("miss-last-seed"),
        Goal::Captures(seeds) => tr!("miss-captures", got = captured[LEARNER], seeds = seeds),
        Goal::Feeds => tr!("miss-feeds"),
        Goal::FeedsNothing => tr!("miss-feeds-nothing"),
        Goal::MakesThree => tr!("miss-makes-three"),
        Goal::KeepsSpareMove => tr!("miss-spare-move"),
        Goal::Wins => match script.after.outcome() {
            Some(Outcome {
                winner: None,
                score,
                ..
            }) => tr!("miss-drawn", seeds = score.south),
            Some(Outcome { score, .. }) => {
                tr!("miss-lost", yours = score.south, norths = score.north)
            }
            None => tr!("miss-not-won"),
        },
    };
    Some(format!("{} {wanted}", happened(script)?))
}

/// Who got fours in the learner's move, or else where it ended.
pub fn happened(script: &Script) -> Option<String> {
    let captured = fours_of(LEARNER, script)
        .map(|(hole, fours)| tr!("miss-captured", hole = hole, fours = fours));
    let fed = fours_of(LEARNER.other(), script)
        .map(|(hole, fours)| tr!("miss-fed", hole = hole, fours = fours));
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
    Some(tr!(
        "miss-punished",
        hole = hole,
        fours = fours,
        reply = reply.laps.first()?.from,
    ))
}

/// `played` ends with the move that was judged wrong.
pub fn puzzle_failure(puzzle: &Puzzle, played: &[Script], names: &Names) -> String {
    let other = names.of(LEARNER.other());
    match puzzle.shortfall(played) {
        Shortfall::TooFew(seeds) => tr!("puzzle-too-few", seeds = seeds),
        Shortfall::Refuted { reply, most } => {
            let answer = match reply {
                Some(hole) => tr!("puzzle-refuted", other = other, hole = hole),
                None => tr!("puzzle-refuted-by-pass", other = other),
            };
            format!("{answer} {}", tr!("puzzle-at-most", seeds = most))
        }
        Shortfall::Gave(seeds) => tr!("miss-puzzle-gave", seeds = seeds),
        Shortfall::Exposed { reply, seeds } => {
            tr!("miss-puzzle-exposed", seeds = seeds, hole = reply)
        }
    }
}

/// Why this is not the hole that the task asks for.
pub fn why_wrong_point(task: &Task, hole: Hole) -> Option<String> {
    let position = &task.start;
    Some(match task.clue_missed(hole)? {
        Clue::Among(_) => tr!("miss-other-hole", hole = hole),
        Clue::InRow(LEARNER) => tr!("miss-point-norths-row", hole = hole),
        Clue::InRow(_) => tr!("miss-point-your-row", hole = hole),
        Clue::Empty => tr!("miss-point-empty", hole = hole),
        Clue::LapEnd(from) => {
            let rules = position.rules();
            let seeds = position.seeds(from);
            let next = rules.hole_after(from, 1);
            match (0..seeds).find(|&steps| rules.hole_after(from, steps.into()) == hole) {
                Some(0) => tr!("miss-point-start", hole = hole, next = next),
                Some(number) => tr!(
                    "miss-point-short",
                    hole = hole,
                    number = number,
                    seeds = seeds
                ),
                None => tr!("miss-point-beyond", hole = hole, seeds = seeds, next = next),
            }
        }
        Clue::InDanger if position.seeds(hole) == CAPTURE_SEEDS - 1 => {
            tr!("miss-point-out-of-reach", hole = hole)
        }
        Clue::InDanger => tr!("miss-point-no-three", hole = hole),
    })
}
