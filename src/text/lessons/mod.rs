//! What the course and the quiz say.

mod misses;
mod puzzles;
#[cfg(test)]
pub(super) mod tests;

pub use misses::{happened, not_the_answer, why_wrong, why_wrong_point};
pub use puzzles::{puzzle_clue, puzzle_failure};

use super::{Names, tr};
use crate::learn::course::{Chapter, Goal, Lesson, Task};
use crate::learn::quiz::{Guess, Question, Subject};
use crate::record::Script;
use crate::rules::{CaptureReason, Fours};

pub fn chapter_name(chapter: Chapter) -> String {
    match chapter {
        Chapter::Basics => tr!("chapter-basics"),
        Chapter::Tactics => tr!("chapter-tactics"),
        Chapter::Family => tr!("chapter-family"),
    }
}

pub fn chapter_finished(chapter: Chapter) -> String {
    match chapter {
        Chapter::Basics => tr!("finished-basics"),
        Chapter::Tactics => tr!("finished-tactics"),
        Chapter::Family => tr!("finished-family"),
    }
}

pub fn title(lesson: &Lesson) -> String {
    tr!(format!("lesson-{}-title", lesson.id))
}

pub fn blurb(lesson: &Lesson) -> String {
    tr!(format!("lesson-{}-blurb", lesson.id))
}

/// What to do now, and the idea behind it.
pub fn prompt(lesson: &Lesson, index: usize, played: &[Script]) -> (String, String) {
    let task = &lesson.tasks[index];
    match (goal_in_words(task.goals(played)), task.turn_state(played).0) {
        (Some(what), 0) if task.is_fuller() => (what, tr!("fuller-idea")),
        (Some(what), _) if task.is_fuller() => (what, tr!("fuller-again")),
        _ => {
            let turn = turn_id(lesson, index, played);
            (tr!(format!("{turn}-do")), tr!(format!("{turn}-idea")))
        }
    }
}

fn goal_in_words(goals: &[Goal]) -> Option<String> {
    Some(match *goals {
        [Goal::EndsIn(hole)] => tr!("goal-ends-in", hole = hole),
        [Goal::Captures(seeds)] => tr!("goal-captures", seeds = seeds),
        [Goal::CapturesWithLastSeed] => tr!("goal-last-seed"),
        [Goal::FeedsNothing] => tr!("goal-feeds-nothing"),
        [Goal::StaysHome] => tr!("goal-stays-home"),
        [Goal::StaysHome, Goal::KeepsSpareMove] => tr!("goal-spare-move"),
        [Goal::Safe] => tr!("goal-safe"),
        [Goal::MakesThree, Goal::Safe] => tr!("goal-three"),
        [.., Goal::Wins] => tr!("goal-wins"),
        _ => return None,
    })
}

pub fn hint(lesson: &Lesson, task: usize, played: &[Script]) -> String {
    match lesson.tasks[task].is_fuller() {
        true => narrowing_hint(&lesson.tasks[task], played),
        false => tr!(format!("{}-hint", turn_id(lesson, task, played))),
    }
}

/// The hint for a task that has none of its own.
pub fn narrowing_hint(task: &Task, played: &[Script]) -> String {
    match task.two_choices(played) {
        Some([first, second]) => tr!("hint-two-holes", first = first, second = second),
        None => tr!("hint-any-hole"),
    }
}

pub fn praise(lesson: &Lesson, task: usize) -> String {
    match lesson.tasks[task].is_fuller() {
        true => tr!("fuller-praise"),
        false => tr!(format!("{}-praise", task_id(lesson, task))),
    }
}

fn task_id(lesson: &Lesson, task: usize) -> String {
    format!("lesson-{}-{}", lesson.id, lesson.tasks[task].id)
}

fn turn_id(lesson: &Lesson, task: usize, played: &[Script]) -> String {
    let id = task_id(lesson, task);
    match lesson.tasks[task].turn_state(played).0 {
        0 => id,
        turn => format!("{id}-{}", turn + 1),
    }
}

/// The question, and how to answer it.
pub fn question(question: &Question, names: &Names) -> (String, String) {
    let mover = names.of(question.mover);
    match question.subject {
        Subject::Landing { lap, .. } => (
            tr!(
                "ask-landing",
                mover = mover,
                seeds = lap.seeds,
                hole = lap.from
            ),
            tr!("ask-landing-how"),
        ),
        Subject::Four { hole, .. } => (
            tr!("ask-four", mover = mover, hole = hole),
            tr!("ask-four-how"),
        ),
    }
}

/// Whether the guess is right, and the answer.
pub fn feedback(question: &Question, guess: Guess, names: &Names) -> String {
    let verdict = match guess == question.answer {
        true => tr!("answer-right"),
        false => tr!("answer-wrong"),
    };
    format!("{verdict} {}", answer(question, names))
}

/// The answer, with its reason.
pub fn answer(question: &Question, names: &Names) -> String {
    match question.subject {
        Subject::Landing { lap, first } => {
            tr!(
                "answer-landing",
                seeds = lap.seeds,
                next = first,
                to = lap.to
            )
        }
        Subject::Four {
            by, reason, fours, ..
        } => {
            let name = names.of(by);
            match (fours, reason) {
                (Fours::Mover, _) => tr!("answer-always-mover", name = name),
                (Fours::Owner, _) => tr!("answer-always-owner", name = name),
                (_, CaptureReason::LastSeed) => tr!("answer-last-seed", name = name),
                (_, CaptureReason::InPassing) => tr!("answer-in-passing", name = name),
            }
        }
    }
}
