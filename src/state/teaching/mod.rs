//! What a teacher does: sets of exercises, their results, and the projector.

mod draft;
mod note_pages;
mod opening;
pub mod results;
mod set_page;
mod sets;

pub use draft::{Idea, TaskCommand, TaskDraft, Words};
pub use note_pages::NotePages;
pub use opening::OpenedCopy;
pub use set_page::{SetCommand, SetPage, TitleError, place_of_puzzle};
pub use sets::Sets;

use super::exercise::Kind;
use super::{
    Allowed, Editor, Effect, Export, FileQuestion, FollowUp, Nav, Outbox, Refusal, Screen,
};
use crate::learn::Queue;
use crate::learn::exercises::{ExerciseSet, SetId};
use crate::learn::progress::Progress;
use crate::rules::Position;

/// The screens behind "For teachers".
pub enum Teaching {
    Home,
    Set(SetPage),
    /// Our puzzles, to be taken into this set.
    Puzzles(SetId),
    /// Shows `State::draft`, which outlasts it long enough to be committed.
    Task,
    Copy(Box<OpenedCopy>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachCommand {
    /// From the position in view. While a task is being written, that becomes its board.
    MakeExercise,
    ChangeBoard,
    TryTask,
    NewSet,
    OpenSet(SetId),
    /// Of the set in view.
    SaveCopy,
    UseCopy {
        keep_both: bool,
    },
    /// Undoes a change to these sets.
    Restore(Vec<ExerciseSet>),
    Reopen(Box<TaskDraft>),
    Set(SetCommand),
    Task(TaskCommand),
}

/// What the teacher's screens work with.
pub(super) struct TeachingContext<'a> {
    pub sets: &'a mut Sets,
    pub draft: &'a mut Option<TaskDraft>,
    pub progress: &'a Progress,
    pub out: &'a mut Outbox,
}

impl TeachingContext<'_> {
    /// After every command, since a task can be left in many ways.
    pub(super) fn follow(&mut self, nav: &Nav) {
        self.sets.adopt_results(self.progress, self.out);
        let is_task = |screen: &Screen| matches!(screen, Screen::Teaching(Teaching::Task));
        if !is_task(nav.top()) {
            self.commit();
        }
        if let Some(draft) = self.draft.take_if(|_| !nav.screens().any(is_task)) {
            draft.finish(self.sets, self.out);
        }
    }

    pub(super) fn commit(&mut self) {
        if let Some(draft) = self.draft {
            draft.commit(self.sets, self.out);
        }
    }

    fn open(&mut self, page: Teaching) {
        self.out.open(Screen::Teaching(page));
    }

    fn open_set(&mut self, id: SetId) {
        self.sets.latest = Some(id);
        if let Some(page) = self.sets.by_id(id).map(SetPage::new) {
            self.open(Teaching::Set(page));
        }
    }

    fn write(&mut self, draft: TaskDraft) {
        *self.draft = Some(draft);
        self.open(Teaching::Task);
    }

    fn make_exercise(&mut self, board: Position) {
        if let Some(draft) = self.draft {
            draft.use_board(board);
            return self.out.ask(FollowUp::Close);
        }
        let set = self.sets.latest_first().next().map(|set| set.id);
        let draft = TaskDraft::new(board, set, self.out);
        self.write(draft);
    }
}

pub fn set_in_view<'a>(
    top: &Screen,
    sets: &'a Sets,
    draft: &Option<TaskDraft>,
) -> Option<&'a ExerciseSet> {
    match *top {
        Screen::Teaching(Teaching::Set(SetPage { id, .. }) | Teaching::Puzzles(id)) => {
            sets.by_id(id)
        }
        Screen::Teaching(Teaching::Task) => sets.by_id(draft.as_ref()?.set?),
        _ => None,
    }
}

impl TeachCommand {
    pub(super) fn check(
        &self,
        top: &Screen,
        (sets, draft): (&Sets, &Option<TaskDraft>),
        shown: Result<Position, Refusal>,
    ) -> Allowed {
        let page = match top {
            Screen::Teaching(page) => Some(page),
            _ => None,
        };
        let set = set_in_view(top, sets, draft).ok_or(Refusal::NotNow);
        match (self, page, draft) {
            (Self::MakeExercise, None, None) => shown.map(drop),
            (Self::MakeExercise, ..) if matches!(top, Screen::SetUp(_)) => shown.map(drop),
            (Self::Set(command), Some(Teaching::Set(_) | Teaching::Puzzles(_)), _) => {
                command.check(set?)
            }
            (Self::SaveCopy, Some(Teaching::Set(_) | Teaching::Puzzles(_)), _) => {
                Refusal::NoTasks.unless(!set?.tasks.is_empty())
            }
            (Self::Task(command), Some(Teaching::Task), Some(draft)) => draft.check(command, sets),
            (Self::TryTask | Self::SaveCopy, Some(Teaching::Task), Some(draft)) => {
                draft.check_whole()
            }
            (Self::Restore(_), ..)
            | (Self::Reopen(_), _, None)
            | (Self::ChangeBoard, Some(Teaching::Task), _)
            | (Self::UseCopy { .. }, Some(Teaching::Copy(_)), _)
            | (Self::NewSet | Self::OpenSet(_), Some(Teaching::Home), _) => Ok(()),
            _ => Err(Refusal::OtherScreen),
        }
    }

    pub(super) fn handle(
        self,
        top: &mut Screen,
        shown: Result<Position, Refusal>,
        mut context: TeachingContext,
    ) {
        if matches!(self, Self::TryTask | Self::SaveCopy) {
            context.commit();
        }
        let set = set_in_view(top, context.sets, context.draft).cloned();
        match (self, top, set, context.draft.as_mut()) {
            (Self::MakeExercise, ..) => shown.into_iter().for_each(|at| context.make_exercise(at)),
            (Self::ChangeBoard, _, _, Some(draft)) => {
                let editor = Editor::new(&draft.task.position);
                context.out.open(Screen::SetUp(editor.into()));
            }
            (Self::TryTask, _, Some(set), Some(draft)) => {
                let place = set.place_of(&draft.task.id);
                if let Some(trial) = place.and_then(|at| Queue::of_set(set.into(), at, true)) {
                    context.out.open(Screen::exercise(Kind::Queue(trial)));
                }
            }
            (Self::NewSet, ..) => {
                let set = sets::new_set(context.out);
                context.sets.put(set.clone(), context.out);
                context.open_set(set.id);
            }
            (Self::OpenSet(id), ..) => context.open_set(id),
            (Self::SaveCopy, _, Some(set), _) => {
                let question = FileQuestion::Save(Export::Set(Box::new(set)));
                context.out.effect(Effect::ChooseFile(question));
            }
            (Self::UseCopy { keep_both }, Screen::Teaching(Teaching::Copy(copy)), ..) => {
                context.settle(copy, keep_both)
            }
            (Self::Restore(sets), ..) => {
                for set in sets {
                    context.sets.take_in(set, context.out);
                }
            }
            (Self::Reopen(draft), ..) => context.write(*draft),
            (Self::Set(command), Screen::Teaching(page), Some(set), _) => {
                if let Ok(board) = shown {
                    command.handle(page, set, board, context);
                }
            }
            (Self::Task(command), _, _, Some(draft)) => {
                draft.handle(command, context.sets, context.out)
            }
            _ => debug_assert!(false, "`check` refuses another screen's command"),
        }
    }
}
