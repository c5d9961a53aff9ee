use fastrand::Rng;

use super::{Kind, Task};
use crate::learn::Verdict;
use crate::learn::course::{self, Chapter, course};
use crate::learn::progress::{Deed, Item, Stars};
use crate::playback::Script;
use crate::record::Game;
use crate::rules::Hole;
use crate::state::outbox::Outbox;
use crate::storage::Progress;

/// One task of a lesson: indices into the course, and into that lesson's tasks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub index: usize,
    pub task: usize,
}

impl Lesson {
    pub fn first_to_do(progress: &Progress) -> Option<Self> {
        let index = course()
            .iter()
            .position(|lesson| progress.learner().stars(lesson).is_none())?;
        Some(Self { index, task: 0 })
    }

    pub fn lesson(self) -> &'static course::Lesson {
        &course()[self.index]
    }

    pub fn task(self) -> &'static course::Task {
        &self.lesson().tasks[self.task]
    }

    pub fn is_last_task(self) -> bool {
        self.task + 1 == self.lesson().tasks.len()
    }

    /// After a chapter of the course, the learner is ready for a game.
    pub fn ends_a_chapter(self) -> bool {
        let next = course().get(self.index + 1);
        self.is_last_task() && next.is_none_or(|next| next.chapter != self.lesson().chapter)
    }

    /// The family's lessons are a choice, not the next step of the course.
    pub fn following(self) -> Option<Self> {
        if !self.is_last_task() {
            return Some(Self {
                task: self.task + 1,
                ..self
            });
        }
        let next = course().get(self.index + 1)?;
        let same_game = !self.ends_a_chapter() || Some(&next.chapter) != Chapter::ALL.last();
        same_game.then_some(Self {
            index: self.index + 1,
            task: 0,
        })
    }
}

impl Task for Lesson {
    fn start(&self) -> Game {
        Game::new(self.task().start)
    }

    fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        match pointed {
            Some(hole) if self.task().judge_point(hole) => Verdict::Solved,
            Some(_) => Verdict::Wrong,
            None => self.task().judge(played),
        }
    }

    fn wants_pointing(&self) -> bool {
        self.task().wants_pointing()
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.task().good_hole(played)
    }

    fn credit(&self, out: &mut Outbox) {
        if self.is_last_task() {
            out.did(Item::lesson(self.lesson()), Deed::Solved(Stars::One));
        }
    }

    fn next(&self, _: &mut Rng) -> Option<Kind> {
        self.following().map(Kind::Lesson)
    }
}
