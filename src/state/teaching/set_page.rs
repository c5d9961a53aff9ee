//! One set: its title, and its tasks in order.

use super::{Desk, TaskForm, TeachNotice, TeachRefusal, Teaching, Words};
use crate::learn::exercises::{Exercise, ExerciseSet, MAX_TASKS, MAX_TITLE_CHARS};
use crate::learn::puzzles::{Puzzle, puzzles};
use crate::learn::{Answer, Printout};
use crate::state::outbox::Errand;
use crate::state::{Allowed, Export, Refusal};
use crate::storage::SetId;

pub struct SetPage {
    pub id: SetId,
    /// The title as it is being typed. While it has a fault, the set keeps the last good one.
    pub typed: Option<String>,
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

pub fn is_taken_from(task: &Exercise, puzzle: &Puzzle) -> bool {
    task.position == puzzle.start && task.answer_by == Answer::Move
}

impl SetPage {
    pub(super) fn new(id: SetId) -> Self {
        Self {
            id,
            typed: None,
            fault: None,
        }
    }

    fn retitle(&mut self, typed: String, desk: Desk) {
        let title: String = typed.trim().chars().take(MAX_TITLE_CHARS).collect();
        self.typed = Some(typed);
        self.fault = match desk.sets.titled(&title) {
            _ if title.is_empty() => Some(TitleFault::Missing),
            Some(other) if other != self.id => Some(TitleFault::Taken),
            _ => None,
        };
        if self.fault.is_none() {
            desk.sets.change(self.id, desk.out, |set| set.title = title);
        }
    }
}

impl SetCommand {
    pub(super) fn check(&self, set: &ExerciseSet) -> Allowed {
        let tasks = set.tasks.len();
        match *self {
            Self::Edit(task) | Self::RemoveTask(task) => Refusal::NotNow.unless(task < tasks),
            Self::Move { from, to } => Refusal::NotNow.unless(from.max(to) < tasks && from != to),
            Self::TakePuzzle(..) => TeachRefusal::SetFull.unless(tasks < MAX_TASKS),
            Self::SaveCopy | Self::Print => TeachRefusal::NoTasks.unless(tasks > 0),
            Self::Title(_) | Self::ChoosePuzzles | Self::Remove => Ok(()),
        }
    }

    pub(super) fn handle(self, page: &mut Teaching, mut desk: Desk) {
        let (Teaching::Set(SetPage { id, .. }) | Teaching::Puzzles(id)) = *page else {
            return;
        };
        let Some(before) = desk.sets.by_id(id).cloned() else {
            return;
        };
        // Undoing an earlier removal would now undo this change too.
        desk.out.ask(Errand::RetireNotices);
        match self {
            Self::Title(typed) => {
                if let Teaching::Set(page) = page {
                    page.retitle(typed, desk);
                }
            }
            Self::Edit(task) => {
                let form = TaskForm::editing(id, before.tasks[task].clone());
                desk.open(Teaching::Task(Box::new(form)));
            }
            Self::Move { from, to } => desk.sets.change(id, desk.out, |set| {
                let task = set.tasks.remove(from);
                set.tasks.insert(to, task);
            }),
            Self::RemoveTask(task) => {
                desk.sets
                    .change(id, desk.out, |set| drop(set.tasks.remove(task)));
                desk.notify(TeachNotice::TaskRemoved(id, before));
            }
            Self::ChoosePuzzles => desk.open(Teaching::Puzzles(id)),
            Self::TakePuzzle(index, words) => {
                let task = puzzles()
                    .get(index)
                    .map(|puzzle| first_move_of(puzzle, words));
                let task = task.filter(|task| task.flaw().is_none());
                desk.sets.change(id, desk.out, |set| set.tasks.extend(task));
            }
            Self::SaveCopy => desk.save_as(Export::Set(Box::new(before))),
            Self::Print => desk.save_as(Export::Pages(Printout::Set(Box::new(before)))),
            Self::Remove => {
                desk.sets.remove(id, desk.out);
                desk.out.ask(Errand::Close);
                desk.notify(TeachNotice::SetRemoved(id, before));
            }
        }
    }
}

fn first_move_of(puzzle: &Puzzle, words: Words) -> Exercise {
    Exercise {
        id: String::new(),
        position: puzzle.start,
        question: words.question,
        answer_by: Answer::Move,
        answers: puzzle.good_move(&[]).into_iter().collect(),
        explanation: words.explanation,
    }
}
