//! Tasks that are done one after another: a lesson, a teacher's set, or one's own mistakes.

use std::sync::Arc;

use super::Aid;
use super::course::{Lesson, Task};
use super::exercises::{Exercise, ExerciseSet};
use super::progress::{Item, OwnMistake, Stars};

#[derive(Clone, Debug)]
pub struct Queue {
    pub source: Source,
    entries: Vec<Entry>,
    at: usize,
    /// What the tasks before this one have taken.
    earlier: Aid,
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
        (!entries.is_empty()).then(|| Self {
            source,
            entries,
            at: 0,
            earlier: Aid::default(),
        })
    }

    pub fn of_lesson(lesson: &'static Lesson) -> Option<Self> {
        let task = |task: &Task| (task.clone(), Some(Item::task(lesson, task)));
        let tasks = lesson.tasks.iter().map(task).collect();
        Self::new(Source::Lesson(lesson), tasks, 0)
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

    pub fn to_come(&self) -> &[Entry] {
        &self.entries[self.at + 1..]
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
        let finished = self.lesson().is_some() && self.to_come().is_empty() && !aid.answer_shown;
        finished.then(|| self.earlier.plus(aid).stars().unwrap_or(Stars::One))
    }

    /// The queue at its next task. In a lesson, what was `shown` of this one comes back at the end.
    pub fn next(&self, aid: Aid, shown: Option<Task>) -> Option<Self> {
        let mut next = self.clone();
        if let Some(task) = shown.filter(|_| self.lesson().is_some()) {
            let again = self.current().clone();
            next.entries.push(Entry { task, ..again });
        }
        next.at += 1;
        next.earlier = self.earlier.plus(aid);
        (next.at < next.entries.len()).then_some(next)
    }
}
