use fastrand::Rng;

use super::{Aid, Challenge, Kind};
use crate::learn::Verdict;
use crate::learn::course::{self, course};
use crate::learn::progress::{Item, Learner, Stars, TaskEvent};
use crate::record::{Game, Script};
use crate::rules::Hole;
use crate::state::outbox::Outbox;
use crate::state::{Destination, LearnPage, Verb};

/// One task of a lesson, and how the lesson has gone before it.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub lesson: &'static course::Lesson,
    pub task: usize,
    /// The tasks that follow. One whose answer is shown joins them, to be done again.
    pub to_come: Vec<usize>,
    earlier: Aid,
    ends_chapter: bool,
}

/// Whether this lesson is all that the learner lacks of its chapter.
pub(super) fn ends_chapter(lesson: &course::Lesson, learner: &Learner) -> bool {
    let chapter = course()
        .iter()
        .filter(|other| other.chapter == lesson.chapter);
    let left = chapter.filter(|other| learner.stars(other).is_none());
    left.map(|other| &other.id).eq([&lesson.id])
}

impl Lesson {
    pub(in crate::state) fn new(lesson: &'static course::Lesson, learner: &Learner) -> Self {
        Self {
            lesson,
            task: 0,
            to_come: (1..lesson.tasks.len()).collect(),
            earlier: Aid::default(),
            ends_chapter: ends_chapter(lesson, learner),
        }
    }

    pub fn task(&self) -> &'static course::Task {
        &self.lesson.tasks[self.task]
    }

    fn with(&self, aid: Aid) -> Aid {
        Aid {
            slips: self.earlier.slips + aid.slips,
            answer_shown: self.earlier.answer_shown || aid.answer_shown,
        }
    }

    /// The lesson's stars, if a right answer now finishes it.
    pub fn stars(&self, aid: Aid) -> Option<Stars> {
        let finished = self.to_come.is_empty() && !aid.answer_shown;
        finished.then(|| self.with(aid).stars().unwrap_or(Stars::One))
    }
}

impl Challenge for Lesson {
    fn start(&self) -> Game {
        Game::new(self.task().start)
    }

    fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        self.task().judge_either(played, pointed)
    }

    fn wants_pointing(&self) -> bool {
        self.task().wants_pointing()
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.task().good_hole(played)
    }

    fn has_hint(&self, played: &[Script]) -> bool {
        !(self.task().is_fuller() && self.task().is_one_of_two(played))
    }

    fn item(&self) -> Option<Item> {
        Some(Item::task(self.lesson, self.task()))
    }

    fn credit(&self, aid: Aid, out: &mut Outbox) {
        if let Some(stars) = self.stars(aid) {
            out.did(Item::lesson(self.lesson), TaskEvent::Solved(stars));
        }
    }

    fn next(&self, aid: Aid, _: &mut Rng) -> Option<Kind> {
        let again = aid.answer_shown.then_some(self.task);
        let mut tasks = self.to_come.iter().copied().chain(again);
        Some(Kind::Lesson(Self {
            task: tasks.next()?,
            to_come: tasks.collect(),
            earlier: self.with(aid),
            ..*self
        }))
    }

    fn afterwards(&self) -> Option<Verb> {
        let party = Destination::LearnPage(LearnPage::Finished(self.lesson.chapter));
        self.ends_chapter.then_some(party.into())
    }
}
