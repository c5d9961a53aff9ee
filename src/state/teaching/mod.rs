//! What a teacher does: sets of exercises, the class and its results, and the projector.

mod ideas;
mod note_pages;
pub mod results;
mod set_page;
mod sets;
mod task_form;
#[cfg(test)]
mod tests;
mod tour;

pub use ideas::Idea;
pub use note_pages::NotePages;
pub use set_page::{SetCommand, SetPage, TitleFault, is_taken_from};
pub use sets::Sets;
pub use task_form::{TaskCommand, TaskForm, Words};
pub use tour::Tour;

use super::exercise::{Kind, SetTask};
use super::outbox::{Errand, Outbox};
use super::{Allowed, Effect, Export, FileQuestion, Learners, Notice, Refusal, Screen};
use crate::learn::exercises::{Exercise, ExerciseSet, Flaw};
use crate::learn::progress::Progress;
use crate::rules::Position;
use crate::storage::SetId;

/// The screens behind "For teachers".
pub enum Teaching {
    Home,
    Set(SetPage),
    /// Our puzzles, to be taken into this set.
    Puzzles(SetId),
    Task(Box<TaskForm>),
    Class,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachCommand {
    /// From the position in view, on any screen.
    MakeExercise,
    /// A set's task, for whoever is learning.
    Start(SetId, usize),
    NewSet,
    OpenSet(SetId),
    /// Undoes a change to a set.
    RestoreSet(SetId, Box<ExerciseSet>),
    ReopenTask(Box<TaskForm>),
    OpenClass,
    EditClass,
    ExportResults,
    Set(SetCommand),
    Task(TaskCommand),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeachRefusal {
    Flaw(Flaw),
    SetFull,
    NoTasks,
}

/// Each holds what it takes to undo it.
#[derive(Clone, Debug)]
pub enum TeachNotice {
    SetOpened(String),
    SetReplaced(SetId, ExerciseSet),
    SetRemoved(SetId, ExerciseSet),
    TaskRemoved(SetId, ExerciseSet),
    /// The set's title, and the task's number in it.
    TaskAdded(String, usize),
    TaskUnfinished(Box<TaskForm>),
    WordsReplaced(Exercise),
}

/// What the teacher's screens work with.
pub(super) struct Desk<'a> {
    pub sets: &'a mut Sets,
    pub progress: &'a Progress,
    pub out: &'a mut Outbox,
}

impl Desk<'_> {
    fn open(&mut self, page: Teaching) {
        self.out.open(Screen::Teaching(page));
    }

    fn start(&mut self, set: ExerciseSet, index: usize, trial: bool) {
        let task = SetTask {
            set: set.into(),
            index,
            trial,
        };
        self.out.open(super::Exercise::screen(Kind::Set(task)));
    }

    fn save_as(&mut self, export: Export) {
        self.out
            .effect(Effect::ChooseFile(FileQuestion::Save(export)));
    }

    fn notify(&mut self, notice: TeachNotice) {
        self.out.notify(Notice::Teaching(Box::new(notice)));
    }
}

impl TeachRefusal {
    fn unless(self, holds: bool) -> Allowed {
        Refusal::Teaching(self).unless(holds)
    }
}

impl TeachNotice {
    pub(super) fn undoing(self) -> Option<Errand> {
        let command = match self {
            Self::SetOpened(_) | Self::TaskAdded(..) => return None,
            Self::SetReplaced(id, set) | Self::SetRemoved(id, set) | Self::TaskRemoved(id, set) => {
                TeachCommand::RestoreSet(id, Box::new(set))
            }
            Self::WordsReplaced(task) => TeachCommand::Task(TaskCommand::Restore(Box::new(task))),
            Self::TaskUnfinished(form) => TeachCommand::ReopenTask(form),
        };
        Some(Errand::Do(command.into()))
    }

    pub(super) fn can_be_undone(&self) -> bool {
        !matches!(self, Self::SetOpened(_) | Self::TaskAdded(..))
    }

    /// Whether the chance to undo it waits beneath a newer notice.
    pub(super) fn waits(&self) -> bool {
        matches!(self, Self::SetRemoved(..))
    }
}

impl TeachCommand {
    pub(super) fn check(
        &self,
        top: &Screen,
        sets: &Sets,
        shown: Result<Position, Refusal>,
    ) -> Allowed {
        let page = match top {
            Screen::Teaching(page) => Some(page),
            _ => None,
        };
        match (self, page) {
            (Self::MakeExercise, None) => shown.map(drop),
            (&Self::Start(id, task), _) if matches!(top, Screen::LearnPage(_)) => {
                Refusal::NotNow.unless(sets.by_id(id).is_some_and(|set| task < set.tasks.len()))
            }
            (Self::RestoreSet(..) | Self::ReopenTask(_), _)
            | (Self::NewSet | Self::OpenSet(_) | Self::OpenClass, Some(Teaching::Home)) => Ok(()),
            (
                Self::Set(command),
                Some(&(Teaching::Set(SetPage { id, .. }) | Teaching::Puzzles(id))),
            ) => command.check(sets.by_id(id).ok_or(Refusal::NotNow)?),
            (Self::Task(command), Some(Teaching::Task(form))) => form.check(command, sets),
            (Self::EditClass | Self::ExportResults, Some(Teaching::Class)) => Ok(()),
            _ => Err(Refusal::OtherScreen),
        }
    }

    pub(super) fn handle(self, top: &mut Screen, shown: Result<Position, Refusal>, mut desk: Desk) {
        match (self, top) {
            (Self::MakeExercise, _) => {
                if let Ok(position) = shown {
                    let form = TaskForm::new(position, desk.sets);
                    desk.open(Teaching::Task(Box::new(form)));
                }
            }
            (Self::Start(id, task), _) => {
                if let Some(set) = desk.sets.by_id(id).cloned() {
                    desk.start(set, task, false);
                }
            }
            (Self::NewSet, _) => {
                let id = desk.sets.begin(desk.out);
                desk.open(Teaching::Set(SetPage::new(id)));
            }
            (Self::OpenSet(id), _) => {
                desk.sets.work_on(id);
                desk.open(Teaching::Set(SetPage::new(id)));
            }
            (Self::RestoreSet(id, set), _) => desk.sets.put(id, *set, desk.out),
            (Self::ReopenTask(form), _) => desk.open(Teaching::Task(form)),
            (Self::OpenClass, _) => desk.open(Teaching::Class),
            (Self::Set(command), Screen::Teaching(page)) => command.handle(page, desk),
            (Self::Task(command), Screen::Teaching(Teaching::Task(form))) => {
                form.handle(command, desk)
            }
            (Self::EditClass, _) => desk.out.open(Screen::Learners(Learners::for_a_class(""))),
            (Self::ExportResults, _) => {
                desk.save_as(Export::Results(
                    Box::new(desk.progress.clone()),
                    desk.sets.to_vec(),
                ));
            }
            _ => debug_assert!(false, "`check` refuses another screen's command"),
        }
    }
}

macro_rules! verbs {
    ($($page:ident($command:ty)),*) => {$(
        impl From<$command> for super::Verb {
            fn from(command: $command) -> Self {
                TeachCommand::$page(command).into()
            }
        }
    )*};
}
verbs!(Set(SetCommand), Task(TaskCommand));
