//! One set: its title, and its tasks in order.

use super::{TaskForm, Teaching, TeachingContext, Words};
use crate::learn::exercises::{Exercise, ExerciseSet, MAX_TASKS, MAX_TITLE_CHARS};
use crate::learn::puzzles::{Puzzle, puzzles};
use crate::learn::{AnswerBy, Printout};
use crate::state::outbox::FollowUp;
use crate::state::{Allowed, Export, Notice, Refusal};
use crate::storage::SetId;

pub struct SetPage {
    pub id: SetId,
    /// The title as it is being typed. While it has a fault, the set has the one from before.
    pub typed: Option<String>,
    before: Option<String>,
    pub fault: Option<TitleFault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleFault {
    Missing,
    Taken,
}

/// Tasks are named by their places in the set.
#[derive(Clone, Debug, PartialEq)]
pub enum SetCommand {
    Title(String),
    Edit(usize),
    Move {
        from: usize,
        to: usize,
    },
    RemoveTask(usize),
    ChoosePuzzles,
    /// Its first move becomes a task, with these words.
    TakePuzzle(usize, Words),
    SaveCopy,
    Print,
    Remove,
}

impl SetPage {
    pub(super) fn new(id: SetId) -> Self {
        Self {
            id,
            typed: None,
            before: None,
            fault: None,
        }
    }

    fn retitle(&mut self, typed: String, context: TeachingContext) {
        let sets = context.sets;
        let fault_of = |title: &str| match sets.titled(title) {
            _ if title.is_empty() => Some(TitleFault::Missing),
            Some(other) if other != self.id => Some(TitleFault::Taken),
            _ => None,
        };
        let now = || sets.by_id(self.id).map(|set| set.title.clone());
        let before = self.before.take().or_else(now);
        let title: String = typed.trim().chars().take(MAX_TITLE_CHARS).collect();
        self.fault = fault_of(&title);
        let mut titles = [Some(title), before.clone()].into_iter().flatten();
        if let Some(title) = titles.find(|title| fault_of(title).is_none()) {
            sets.change(self.id, context.out, |set| set.title = title);
        }
        (self.typed, self.before) = (Some(typed), before);
    }
}

impl SetCommand {
    pub(super) fn check(&self, set: &ExerciseSet) -> Allowed {
        let tasks = set.tasks.len();
        match *self {
            Self::Edit(task) | Self::RemoveTask(task) => Refusal::NotNow.unless(task < tasks),
            Self::Move { from, to } => Refusal::NotNow.unless(from.max(to) < tasks && from != to),
            Self::TakePuzzle(..) => Refusal::SetFull.unless(tasks < MAX_TASKS),
            Self::SaveCopy | Self::Print => Refusal::NoTasks.unless(tasks > 0),
            Self::Title(_) | Self::ChoosePuzzles | Self::Remove => Ok(()),
        }
    }

    pub(super) fn handle(self, page: &mut Teaching, mut context: TeachingContext) {
        let (Teaching::Set(SetPage { id, .. }) | Teaching::Puzzles(id)) = *page else {
            return;
        };
        let Some(before) = context.sets.by_id(id).cloned() else {
            return;
        };

        match self {
            Self::Title(typed) => {
                if let Teaching::Set(page) = page {
                    page.retitle(typed, context);
                }
            }
            Self::Edit(task) => {
                let form = TaskForm::editing(id, before.tasks[task].clone());
                context.open(Teaching::Task(Box::new(form)));
            }
            Self::Move { from, to } => context.sets.change(id, context.out, |set| {
                let task = set.tasks.remove(from);
                set.tasks.insert(to, task);
            }),
            Self::RemoveTask(task) => {
                context
                    .sets
                    .change(id, context.out, |set| drop(set.tasks.remove(task)));
                let undo =
                    super::TeachCommand::RestoreTask(id, task, before.tasks[task].clone().into());
                context.out.offer_undo(Notice::TaskRemoved, undo);
            }
            Self::ChoosePuzzles => context.open(Teaching::Puzzles(id)),
            Self::TakePuzzle(index, words) => {
                let task = puzzles()
                    .get(index)
                    .map(|puzzle| first_move_of(puzzle, words));
                let task = task.filter(|task| task.flaw().is_none());
                context
                    .sets
                    .change(id, context.out, |set| set.tasks.extend(task));
            }
            Self::SaveCopy => context.save_as(Export::Set(Box::new(before))),
            Self::Print => context.save_as(Export::Pages(Printout::Set(Box::new(before)))),
            Self::Remove => {
                context.sets.remove(id, context.out);
                context.out.ask(FollowUp::Close);
                context.out.offer_undo(
                    Notice::Removed(before.title.clone()),
                    super::TeachCommand::RestoreSet(id, before.into()),
                );
            }
        }
    }
}

fn first_move_of(puzzle: &Puzzle, words: Words) -> Exercise {
    Exercise {
        id: String::new(),
        position: puzzle.start,
        question: words.question,
        answer_by: AnswerBy::Move,
        answers: puzzle.good_move(&[]).into_iter().collect(),
        explanation: words.explanation,
    }
}
