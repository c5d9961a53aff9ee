//! What a teacher does: sets of exercises, the class, and its results.

pub mod class;
pub mod class_list;
mod classes;
mod joining;
pub mod results;
mod set;
mod sets;
mod task;

pub use class::{ClassCommand, ClassPage};
pub use class_list::ClassList;
pub use classes::{ClassesCommand, ClassesPage};
pub use joining::{Arrival, JoinCommand, Joining, Occasion, PastJoin};
pub use set::{SetCommand, SetPage, TitleError, place_of_puzzle};
pub use sets::Sets;
pub use task::{Idea, TaskCommand, TaskDraft, Words};

use crate::learn::Queue;
use crate::learn::exercises::{ExerciseSet, SetId};
use crate::learn::progress::Progress;
use crate::rules::Position;
use crate::state::exercise::Kind;
use crate::state::{
    Allowed, Effect, Export, FileQuestion, FollowUp, Nav, Outbox, Refusal, Screen, SetUpScreen,
    State, Verb,
};
use crate::storage::UnfinishedTask;

/// The screens behind "For teachers".
pub enum Teaching {
    Home,
    Set(SetPage),
    /// Our puzzles, to be taken into this set.
    Puzzles(SetId),
    /// Shows `State::draft`, which outlasts it long enough to be committed.
    Task,
    Classes(ClassesPage),
    Joining(Box<Joining>),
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
    /// Of a file that has been read, or a set that was pasted.
    Receive(Box<Arrival>),
    Join(JoinCommand),
    /// The last one.
    UndoJoin,
    Classes(ClassesCommand),
    /// Undoes a change to these sets.
    Restore(Vec<ExerciseSet>),
    Reopen(Box<TaskDraft>),
    Set(SetCommand),
    Task(TaskCommand),
}

/// What the teacher's screens work with.
pub(in crate::state) struct TeachingContext<'a> {
    pub sets: &'a mut Sets,
    pub draft: &'a mut Option<TaskDraft>,
    pub joins: &'a mut Vec<PastJoin>,
    pub progress: &'a Progress,
    pub out: &'a mut Outbox,
}

impl TeachingContext<'_> {
    /// After every command, since a task can be left in many ways.
    pub(in crate::state) fn follow(&mut self, nav: &mut Nav) {
        if let Screen::Teaching(Teaching::Joining(joining)) = nav.top_mut() {
            joining.keep_up(self);
        }
        let is_task = |screen: &Screen| matches!(screen, Screen::Teaching(Teaching::Task));
        if !is_task(nav.top()) {
            self.commit();
        }
        if let Some(draft) = self.draft.take_if(|_| !nav.screens().any(is_task)) {
            draft.finish(self.sets, self.out);
        }
    }

    pub(in crate::state) fn commit(&mut self) {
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

    /// Goes on with a task that was left unfinished, unless another is being written.
    pub(in crate::state) fn resume(&mut self, unfinished: UnfinishedTask) {
        match self.draft {
            Some(_) => self.out.refuse(Refusal::OtherScreen),
            None => self.write(TaskDraft::resumed(unfinished, self.sets)),
        }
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

impl From<Arrival> for Verb {
    fn from(arrival: Arrival) -> Self {
        TeachCommand::Receive(Box::new(arrival)).into()
    }
}

impl From<JoinCommand> for Verb {
    fn from(command: JoinCommand) -> Self {
        TeachCommand::Join(command).into()
    }
}

impl From<ClassesCommand> for Verb {
    fn from(command: ClassesCommand) -> Self {
        TeachCommand::Classes(command).into()
    }
}

impl TeachCommand {
    pub(in crate::state) fn check(&self, state: &State) -> Allowed {
        let (top, progress) = (state.nav.top(), &state.progress);
        let (sets, draft) = (&state.sets, &state.draft);
        let page = match top {
            Screen::Teaching(page) => Some(page),
            _ => None,
        };
        let set = set_in_view(top, sets, draft).ok_or(Refusal::NotNow);
        let here = |is_so| Refusal::OtherScreen.unless(is_so);
        let on_a_set = here(matches!(
            page,
            Some(Teaching::Set(_) | Teaching::Puzzles(_))
        ));
        let task = draft
            .as_ref()
            .filter(|_| matches!(page, Some(Teaching::Task)));
        let task = task.ok_or(Refusal::OtherScreen);
        match self {
            Self::MakeExercise => {
                here((page.is_none() && draft.is_none()) || matches!(top, Screen::SetUp(_)))?;
                state.shown_position().map(drop)
            }
            Self::Set(command) => {
                on_a_set?;
                command.check(set?)
            }
            Self::SaveCopy if on_a_set.is_ok() => Refusal::NoTasks.unless(!set?.tasks.is_empty()),
            Self::SaveCopy | Self::TryTask => task?.check_whole(),
            Self::Task(command) => task?.check(command, sets),
            Self::ChangeBoard => task.map(drop),
            Self::Restore(_) | Self::Receive(_) => Ok(()),
            Self::UndoJoin => {
                let last = state.joins.last();
                Refusal::NothingToUndo.unless(last.is_some_and(|it| it.can_be_undone(sets)))
            }
            Self::Reopen(_) => here(draft.is_none()),
            Self::Classes(command) => command.check(page, progress),
            Self::Join(command) => match page {
                Some(Teaching::Joining(it)) => it.check(*command, progress.class.as_ref()),
                _ => Err(Refusal::OtherScreen),
            },
            Self::NewSet | Self::OpenSet(_) => here(matches!(page, Some(Teaching::Home))),
        }
    }

    pub(in crate::state) fn handle(
        self,
        nav: &mut Nav,
        shown: Result<Position, Refusal>,
        mut context: TeachingContext,
    ) -> Allowed {
        if matches!(self, Self::TryTask | Self::SaveCopy) {
            context.commit();
        }
        let set = set_in_view(nav.top(), context.sets, context.draft).cloned();
        let set = set.ok_or(Refusal::NotNow);
        let draft = context.draft.as_mut().ok_or(Refusal::NotNow);
        match self {
            Self::MakeExercise => context.make_exercise(shown?),
            Self::ChangeBoard => {
                let set_up = SetUpScreen::new(&draft?.task.position);
                context.out.open(Screen::SetUp(set_up.into()));
            }
            Self::TryTask => {
                let set = set?;
                let place = set.place_of(&draft?.task.id);
                if let Some(trial) = place.and_then(|at| Queue::of_set(set.into(), at, true)) {
                    context.out.open(Screen::exercise(Kind::Queue(trial)));
                }
            }
            Self::NewSet => {
                let set = context.sets.new_set(context.out);
                context.sets.put(set.clone(), context.out);
                context.open_set(set.id);
            }
            Self::OpenSet(id) => context.open_set(id),
            Self::SaveCopy => {
                let set = set?.recorded();
                context.sets.take_in(set.clone(), context.out);
                let question = FileQuestion::Save(Export::Set(Box::new(set)));
                context.out.effect(Effect::ChooseFile(question));
            }
            Self::Receive(arrival) => context.receive(*arrival, nav),
            Self::Join(command) => context.decide(command, nav)?,
            Self::UndoJoin => context.undo_join(),
            Self::Classes(command) => context.manage_classes(command, nav),
            Self::Restore(sets) => sets.into_iter().for_each(|set| context.restore(set)),
            Self::Reopen(draft) => context.write(*draft),
            Self::Set(command) => command.handle(nav.showing_mut()?, set?, shown?, context),
            Self::Task(command) => draft?.handle(command, context.sets, context.out),
        }
        Ok(())
    }
}
