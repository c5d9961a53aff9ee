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
pub use set_page::{SetCommand, SetPage, TitleFault};
pub use sets::Sets;
pub use task_form::{TaskCommand, TaskForm, Words};
pub use tour::Tour;

use super::exercise::{Kind, SetTask};
use super::outbox::Outbox;
use super::{Allowed, Effect, Export, FileQuestion, Learners, Refusal, Screen};
use crate::learn::exercises::{Exercise, ExerciseSet};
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
    RestoreTask(SetId, usize, Box<Exercise>),
    ReopenTask(Box<TaskForm>),
    OpenClass,
    EditClass,
    ExportResults,
    Set(SetCommand),
    Task(TaskCommand),
}

/// What the teacher's screens work with.
pub(super) struct TeachingContext<'a> {
    pub sets: &'a mut Sets,
    pub progress: &'a Progress,
    pub out: &'a mut Outbox,
}

impl TeachingContext<'_> {
    fn open(&mut self, page: Teaching) {
        self.out.open(Screen::Teaching(page));
    }

    fn start(&mut self, set: ExerciseSet, index: usize, trial: bool) {
        let task = SetTask {
            set: set.into(),
            index,
            trial,
        };
        self.out
            .open(super::ExerciseScreen::screen(Kind::Set(task)));
    }

    fn save_as(&mut self, export: Export) {
        self.out
            .effect(Effect::ChooseFile(FileQuestion::Save(export)));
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
            (&Self::RestoreTask(id, ..), _) => Refusal::SetFull.unless(sets.has_room(id)),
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

    pub(super) fn handle(
        self,
        top: &mut Screen,
        shown: Result<Position, Refusal>,
        mut context: TeachingContext,
    ) {
        match (self, top) {
            (Self::MakeExercise, _) => {
                if let Ok(position) = shown {
                    let form = TaskForm::new(position, context.sets);
                    context.open(Teaching::Task(Box::new(form)));
                }
            }
            (Self::Start(id, task), _) => {
                if let Some(set) = context.sets.by_id(id).cloned() {
                    context.start(set, task, false);
                }
            }
            (Self::NewSet, _) => {
                let id = context.sets.begin(context.out);
                context.open(Teaching::Set(SetPage::new(id)));
            }
            (Self::OpenSet(id), _) => {
                context.sets.work_on(id);
                context.open(Teaching::Set(SetPage::new(id)));
            }
            (Self::RestoreSet(id, set), _) => context.sets.put(id, *set, context.out),
            (Self::RestoreTask(id, place, task), _) => {
                context.sets.change(id, context.out, |set| {
                    set.tasks.insert(place.min(set.tasks.len()), *task)
                })
            }
            (Self::ReopenTask(form), _) => context.open(Teaching::Task(form)),
            (Self::OpenClass, _) => context.open(Teaching::Class),
            (Self::Set(command), Screen::Teaching(page)) => command.handle(page, context),
            (Self::Task(command), Screen::Teaching(Teaching::Task(form))) => {
                form.handle(command, context)
            }
            (Self::EditClass, _) => context
                .out
                .open(Screen::Learners(Learners::for_a_class(""))),
            (Self::ExportResults, _) => {
                context.save_as(Export::Results(
                    Box::new(context.progress.clone()),
                    context.sets.to_vec(),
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
