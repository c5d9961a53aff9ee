//! The course: lessons of small tasks, read from `assets/lessons.ron`.

mod attempt;
mod goal;
mod picture;
mod pointing;
#[cfg(test)]
pub(crate) mod tests;
mod written;

use std::sync::LazyLock;

use serde::Deserialize;

pub use attempt::{Miss, TurnState};
pub use goal::Goal;
pub use pointing::Clue;
pub use written::Mark;

use super::written::embedded;
use super::{AnswerBy, Holes, Topic};
use crate::record::{Action, Script, Standing};
use crate::rules::{Hole, Position, Side};

pub const LEARNER: Side = Side::South;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Chapter {
    Basics,
    Tactics,
    Family,
}

impl Chapter {
    #[cfg(test)]
    pub const ALL: [Self; 3] = [Self::Basics, Self::Tactics, Self::Family];

    /// Its lessons, with their places in the course.
    pub fn lessons(self) -> impl Iterator<Item = (usize, &'static Lesson)> {
        course()
            .iter()
            .enumerate()
            .filter(move |(_, lesson)| lesson.chapter == self)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is saved under it, so it never changes.
    pub id: String,
    pub chapter: Chapter,
    /// The rules that earlier lessons neither show nor name.
    #[serde(default)]
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "the tests hold the course to it")
    )]
    teaches: Vec<Topic>,
    pub tasks: Vec<Task>,
}

impl Lesson {
    /// Whether it is a whole game in place of tasks.
    pub fn is_game(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Whether the topic is still to come in a later lesson.
    #[cfg(test)]
    pub fn comes_before(&self, topic: Topic) -> bool {
        let mut later = course()
            .iter()
            .rev()
            .take_while(|other| other.id != self.id);
        later.any(|lesson| lesson.teaches.contains(&topic))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// Names the task's texts within its lesson.
    pub id: String,
    #[serde(deserialize_with = "written::position")]
    pub start: Position,
    /// Shown with the prompt, before the first move.
    #[serde(default)]
    pub marks: Vec<Mark>,
    ask: Ask,
    /// A hole that the learner has been told is wrong, which a hint would not name.
    #[serde(skip)]
    pub known_wrong: Option<Hole>,
}

impl Task {
    /// One question, whose right answers are listed. Either side may be the one to move.
    pub fn listed(id: String, start: Position, answer: AnswerBy, right: Holes) -> Self {
        let ask = match answer {
            AnswerBy::Point => Ask::Point(vec![Clue::Among(right)]),
            AnswerBy::Move => Ask::Play(vec![Turn {
                goals: vec![Goal::PlaysFrom(right)],
                replies: Vec::new(),
            }]),
        };
        Self {
            id,
            start,
            marks: Vec::new(),
            ask,
            known_wrong: None,
        }
    }

    /// Whether this is the task that ends a lesson, worded from its goals.
    pub fn is_fuller(&self) -> bool {
        self.id == "fuller"
    }
}

#[derive(Clone, Debug, Deserialize)]
enum Ask {
    /// Click a hole that fits every clue. Nothing is sown.
    Point(Vec<Clue>),
    Play(Vec<Turn>),
}

/// One move of the learner's, and what is played in answer.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Turn {
    /// The move must meet them all. The first that it misses is the one explained.
    goals: Vec<Goal>,
    #[serde(default, deserialize_with = "written::actions")]
    replies: Vec<Action>,
}

/// Every lesson, in teaching order.
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| embedded("lessons.ron", include_str!("../../../assets/lessons.ron")));
    &COURSE
}

/// Every move that `side` could make on this board if the turn were theirs.
fn moves_of(side: Side, position: &Position) -> impl Iterator<Item = Script> + use<> {
    let standing = position.with_turn(side).map(Standing::at_start);
    standing
        .into_iter()
        .flat_map(Script::every_sowing)
        .map(|(_, script)| script)
}
