//! What the course and the quiz say.

mod misses;
#[cfg(test)]
pub(super) mod tests;

pub use misses::{why_wrong, why_wrong_point};

use super::{Names, tr};
use crate::learn::course::{Chapter, Lesson};
use crate::learn::quiz::{Guess, Question, Subject};
use crate::playback::Script;
use crate::rules::CaptureReason;

pub fn chapter_name(chapter: Chapter) -> String {
    match chapter {
        Chapter::Basics => tr!("chapter-basics"),
        Chapter::Tactics => tr!("chapter-tactics"),
        Chapter::Family => tr!("chapter-family"),
    }
}

pub fn title(lesson: &Lesson) -> String {
    tr!(format!("lesson-{}-title", lesson.id))
}

pub fn blurb(lesson: &Lesson) -> String {
    tr!(format!("lesson-{}-blurb", lesson.id))
}

/// What to do now, and the idea behind it.
pub fn prompt(lesson: &Lesson, task: usize, played: &[Script]) -> (String, String) {
    let turn = turn_id(lesson, task, played);
    (tr!(format!("{turn}-do")), tr!(format!("{turn}-idea")))
}

pub fn hint(lesson: &Lesson, task: usize, played: &[Script]) -> String {
    tr!(format!("{}-hint", turn_id(lesson, task, played)))
}

pub fn praise(lesson: &Lesson, task: usize) -> String {
    tr!(format!("{}-praise", task_id(lesson, task)))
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
    tr!(
        "answer",
        right = guess == question.answer,
        why = answer(question, names)
    )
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
        Subject::Four { by, reason, .. } => match reason {
            CaptureReason::LastSeed => tr!("answer-last-seed", name = names.of(by)),
            CaptureReason::InPassing => tr!("answer-in-passing", name = names.of(by)),
        },
    }
}
