//! Why an answer fails, from what really happened.

use super::hint;
use crate::learn::course::{Clue, Goal, LEARNER, Lesson, Miss, TurnState};
use crate::record::{Outcome, Script};
use crate::rules::{CAPTURE_SEEDS, Hole, Side};
use crate::text::tr;

/// What the learner's latest move did, against what it was meant to do. If it did not fail, the hint.
pub fn why_wrong(lesson: &Lesson, task: usize, played: &[Script]) -> String {
    let why = match lesson.tasks[task].turn_state(played).1 {
        TurnState::Missed(miss) => explain(&miss),
        _ => None,
    };
    why.unwrap_or_else(|| hint(lesson, task, played))
}

fn explain(&Miss { goal, script, .. }: &Miss<'_>) -> Option<String> {
    let captured = script.captured();
    let made_no_four = captured.south + captured.north == 0;
    let wanted = match goal {
        Goal::Safe => return punished(&goal.punishment(script)?),
        Goal::PlaysFrom(_) => return Some(not_the_answer(script.laps.first()?.from)),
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
            None => tr!("miss-not-over"),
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

/// For a task that lists its answers without a reason.
pub fn not_the_answer(hole: Hole) -> String {
    tr!("miss-other-hole", hole = hole)
}

/// Why this is not the hole that the task asks for. If it is, the hint.
pub fn why_wrong_point(lesson: &Lesson, task: usize, hole: Hole) -> String {
    let position = &lesson.tasks[task].start;
    let (rules, seeds) = (position.rules(), position.seeds(hole));
    match lesson.tasks[task].clue_missed(hole) {
        None => hint(lesson, task, &[]),
        Some(Clue::Among(_)) => not_the_answer(hole),
        Some(Clue::InRow(LEARNER)) => tr!("miss-point-norths-row", hole = hole),
        Some(Clue::InRow(_)) => tr!("miss-point-your-row", hole = hole),
        Some(Clue::Empty) => tr!("miss-point-empty", hole = hole),
        Some(Clue::LapEnd(from)) => {
            let (seeds, next) = (position.seeds(from), rules.hole_after(from, 1));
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
        Some(Clue::InDanger) if seeds == CAPTURE_SEEDS - 1 => {
            tr!("miss-point-out-of-reach", hole = hole)
        }
        Some(Clue::InDanger) => tr!("miss-point-no-three", hole = hole),
    }
}
