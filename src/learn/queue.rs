//! Tasks that are done one after another: a lesson, a teacher's set, or one's own mistakes.

use std::sync::Arc;

use super::Aid;
use super::course::{Lesson, Task};
use super::exercises::{Exercise, ExerciseSet};
use super::progress::{Bookmark, Item, OwnMistake, Stars};

#[derive(Clone, Debug)]
pub struct Queue {
    pub source: Source,
    entries: Vec<Entry>,
    at: usize,
    /// In the tasks before this one.
    earlier_slips: u32,
}

#[derive(Clone, Debug)]
pub enum Source {
    Lesson(&'static Lesson),
    Set(Arc<ExerciseSet>),
    Mistakes(Vec<OwnMistake>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Among its source's tasks.
    pub place: usize,
    pub task: Task,
    /// What its results are saved as. `None` while its author is only trying it.
    pub item: Option<Item>,
}

impl Queue {
    /// `None` if there is no task at `first`.
    fn new(source: Source, tasks: Vec<(Task, Option<Item>)>, first: usize) -> Option<Self> {
        let entry = |(place, (task, item))| Entry { place, task, item };
        let entries = Vec::from_iter(tasks.into_iter().enumerate().skip(first).map(entry));
        (!entries.is_empty()).then_some(Self {
            source,
            entries,
            at: 0,
            earlier_slips: 0,
        })
    }

    /// From the task at which it was left, or else from its first.
    pub fn of_lesson(lesson: &'static Lesson, left: &Bookmark) -> Option<Self> {
        let task = |task: &Task| (task.clone(), Some(Item::task(lesson, task)));
        let tasks = lesson.tasks.iter().map(task).collect();
        let first = lesson.tasks.iter().position(|task| task.id == left.task);
        let mut queue = Self::new(Source::Lesson(lesson), tasks, first.unwrap_or(0))?;
        queue.earlier_slips = first.map_or(0, |_| left.slips);
        Some(queue)
    }

    /// Where a lesson goes on from, after this much aid with the task in hand.
    pub fn bookmark(&self, aid: Aid, is_solved: bool) -> Option<Bookmark> {
        let entry = self
            .entries
            .get(if is_solved { self.at + 1 } else { self.at })?;
        let slips = self.earlier_slips.saturating_add(aid.slips);
        (entry.place > 0 || slips > 0).then(|| Bookmark {
            task: entry.task.id.clone(),
            slips,
            moves: Vec::new(),
        })
    }

    /// A trial is of that one task, and records nothing.
    pub fn of_set(set: Arc<ExerciseSet>, first: usize, is_trial: bool) -> Option<Self> {
        let task = |exercise: &Exercise| {
            let item = (!is_trial).then(|| set.item(exercise));
            (exercise.task().asked_as(&exercise.question), item)
        };
        let count = if is_trial { first + 1 } else { usize::MAX };
        let tasks = set.tasks.iter().take(count).map(task).collect();
        Self::new(Source::Set(set), tasks, first)
    }

    pub fn of_mistakes(mistakes: Vec<OwnMistake>, first: usize) -> Option<Self> {
        let task = |mistake: &OwnMistake| (mistake.task(), Some(mistake.item()));
        let tasks = mistakes.iter().map(task).collect();
        Self::new(Source::Mistakes(mistakes), tasks, first)
    }

    pub fn current(&self) -> &Entry {
        &self.entries[self.at]
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self.source {
            Source::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// The teacher's task in hand.
    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.source {
            Source::Set(set) => set.tasks.get(self.current().place),
            _ => None,
        }
    }

    pub fn mistake(&self) -> Option<&OwnMistake> {
        match &self.source {
            Source::Mistakes(mistakes) => mistakes.get(self.current().place),
            _ => None,
        }
    }

    /// A lesson's stars, if a right answer with this much aid finishes it.
    pub fn stars(&self, aid: Aid) -> Option<Stars> {
        let finished = self.lesson().is_some() && self.at + 1 == self.entries.len();
        finished.then(|| Stars::after_slips(self.earlier_slips.saturating_add(aid.slips)))
    }

    /// The queue at its next task.
    pub fn next(&self, aid: Aid) -> Option<Self> {
        (self.at + 1 < self.entries.len()).then(|| Self {
            at: self.at + 1,
            earlier_slips: self.earlier_slips.saturating_add(aid.slips),
            ..self.clone()
        })
    }
}
