//! The course: lessons of small tasks, read from `assets/lessons.ron`.

mod goal;
mod task;

use std::sync::LazyLock;

use serde::Deserialize;

pub use goal::{Clue, Goal, LEARNER};
pub use task::{Mark, Task};

use super::first_game::{self, Happening};
use super::written::embedded;
use crate::rules::{Hole, Rules, Setup, Side};

/// Few enough holes a row for the seeds to be seen in a small picture.
const COLUMNS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Chapter {
    Basics,
    Tactics,
    Family,
}

impl Chapter {
    /// Its lessons, with their places in the course.
    pub fn lessons(self) -> impl Iterator<Item = (usize, &'static Lesson)> + Clone {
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
    /// The rule that it is about, which no earlier lesson shows. The learner's sowings stop there.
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

    /// The fullest part of its first board that has the hole which it is about, and that hole.
    pub fn picture(&self) -> (Setup, Option<Hole>) {
        let task = self.tasks.first();
        let game = first_game::opening();
        let begun = || game.play(game.rules().hole_at(0)).unwrap_or(game);
        let start = task.map_or_else(begun, |task| task.start);
        let about = task
            .iter()
            .flat_map(|task| &task.marks)
            .find_map(|mark| match *mark {
                Mark::Hole(hole) | Mark::Arrow(_, hole) => Some(hole),
                Mark::Store(_) => None,
            });
        let spare = start.rules().holes_per_row() - COLUMNS;
        let small = Rules::default()
            .with_holes_per_row(COLUMNS.into())
            .unwrap_or_default();
        let part = |left: u8| {
            let (mut part, mut ringed) = (Setup::opening(small, Side::South), None);
            for hole in small.holes() {
                // North's holes are counted from the right.
                let skipped = if hole.row() == Side::South {
                    left
                } else {
                    spare - left
                };
                let whole = Hole::new(hole.row(), hole.column() + skipped);
                part.holes[small.index_of(hole)] = start.seeds(whole);
                ringed = ringed.or((about == Some(whole)).then_some(hole));
            }
            (part, ringed)
        };
        let best = (0..=spare)
            .map(part)
            .max_by_key(|(part, ringed)| (ringed.is_some(), part.on_board()));
        best.unwrap_or_else(|| part(0))
    }
}

/// Every lesson, in teaching order.
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| embedded("lessons.ron", include_str!("../../../assets/lessons.ron")));
    &COURSE
}
