//! The course: lessons of small tasks, read from `assets/lessons.ron`.

mod ending;
mod goal;
mod task;

use std::sync::LazyLock;

use serde::Deserialize;

pub use goal::{Clue, Goal, LEARNER, moves_of};
pub use task::Task;

use super::written::embedded;
use super::{Happening, Sketch};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Chapter {
    Basics,
    /// It leads from the first game to the levels. Who has done the basics has finished them without it.
    Ending,
    Tactics,
    Family,
}

impl Chapter {
    /// Whether it is on the first page of Learn.
    pub fn is_on_the_path(self) -> bool {
        matches!(self, Self::Basics | Self::Ending)
    }

    /// Its lessons, with their places in the course.
    pub fn lessons(self) -> impl Iterator<Item = (usize, &'static Lesson)> + Clone {
        let all = course().iter().enumerate();
        all.filter(move |(_, lesson)| lesson.chapter == self)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is saved under it, so it never changes.
    pub id: String,
    pub chapter: Chapter,
    /// The rule that it is about. The learner's sowings stop there.
    pub about: Option<Happening>,
    pub tasks: Vec<Task>,
}

impl Lesson {
    /// Whether it is a whole game in place of tasks.
    pub fn is_game(&self) -> bool {
        self.tasks.is_empty()
    }

    /// The first lesson after it in its chapter that is not done, or else the first before it.
    pub fn next(&self, is_done: impl Fn(&Self) -> bool) -> Option<&'static Self> {
        let chapter = self.chapter.lessons().map(|(_, lesson)| lesson);
        let onwards = chapter.clone().skip_while(|other| other.id != self.id);
        let mut others = onwards.chain(chapter).filter(|other| other.id != self.id);
        others.find(|other| !is_done(other))
    }

    /// Whether a later lesson teaches this, so that nothing of it may be shown yet.
    pub fn comes_before(&self, happening: Happening) -> bool {
        let mut later = course().iter().rev().take_while(|it| it.id != self.id);
        later.any(|other| other.about == Some(happening))
    }

    /// Its first board, with the goal there.
    pub fn picture(&self) -> (Position, Sketch) {
        match self.tasks.first() {
            Some(task) => (task.start, task.sketch(&[])),
            None => (opening(), Sketch::default()),
        }
    }
}

/// Of the first game: the short board, with the learner to start.
pub fn opening() -> Position {
    let rules = "anywoli-short".parse().unwrap_or_default();
    Position::opening(rules, LEARNER)
}

/// Every lesson, in teaching order.
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| embedded("lessons.ron", include_str!("../../../assets/lessons.ron")));
    &COURSE
}

/// The place in the course of the lesson on how to play the ending.
pub fn last_capture() -> usize {
    let first = Chapter::Ending.lessons().next();
    first.map_or(0, |(index, _)| index)
}
