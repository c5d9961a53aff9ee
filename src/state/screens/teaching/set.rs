//! One set: its title, and its tasks in order.

use super::{Sets, TaskDraft, TeachCommand, Teaching, TeachingContext, Words};
use crate::learn::exercises::{Exercise, ExerciseSet, MAX_TASKS, MAX_TITLE_CHARS, SetId};
use crate::learn::progress::{ProgressChange, comparable};
use crate::learn::puzzles::{Puzzle, puzzles};
use crate::learn::{AnswerBy, Printout};
use crate::rules::Position;
use crate::state::{Allowed, FollowUp, Notice, PrintCommand, Refusal};

pub struct SetPage {
    pub id: SetId,
    /// The title as it is being typed.
    pub typed: String,
    /// What the set is called while the typed title cannot be used.
    first_title: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleError {
    Missing,
    Taken,
}

/// Tasks are named by their places in the set.
#[derive(Clone, Debug, PartialEq)]
pub enum SetCommand {
    Title(String),
    /// On the board of the last one.
    NewTask,
    Edit(usize),
    /// From the first place to the second.
    Move(usize, usize),
    RemoveTask(usize),
    ChoosePuzzles,
    /// Its first move becomes a task, with these words.
    TakePuzzle(usize, Words),
    Print,
    Remove,
}

impl SetPage {
    pub(super) fn new(set: &ExerciseSet) -> Self {
        Self {
            id: set.id,
            typed: set.title.clone(),
            first_title: set.title.clone(),
        }
    }

    pub fn title(&self, sets: &Sets) -> Result<String, TitleError> {
        let title: String = self.typed.trim().chars().take(MAX_TITLE_CHARS).collect();
        match title.trim_end().to_owned() {
            title if title == self.first_title => Ok(title),
            _ if comparable(&title).is_empty() => Err(TitleError::Missing),
            _ if sets.is_title_taken(self.id, &title) => Err(TitleError::Taken),
            title => Ok(title),
        }
    }
}

impl SetCommand {
    pub(super) fn check(&self, set: &ExerciseSet) -> Allowed {
        let tasks = set.tasks.len();
        let has_room = Refusal::SetFull.unless(tasks < MAX_TASKS);
        match *self {
            Self::Edit(task) | Self::RemoveTask(task) => Refusal::NotNow.unless(task < tasks),
            Self::Move(from, to) => Refusal::NotNow.unless(from.max(to) < tasks && from != to),
            Self::NewTask => has_room,
            Self::TakePuzzle(index, _) => {
                let is_new = |puzzle| place_of_puzzle(set, puzzle).is_none();
                has_room.and(Refusal::NotNow.unless(puzzles().get(index).is_some_and(is_new)))
            }
            Self::Print => Refusal::NoTasks.unless(tasks > 0),
            Self::Title(_) | Self::ChoosePuzzles | Self::Remove => Ok(()),
        }
    }

    /// `board` is that of the game in play.
    pub(super) fn handle(
        self,
        page: &mut Teaching,
        mut set: ExerciseSet,
        board: Position,
        mut context: TeachingContext,
    ) {
        let undo = TeachCommand::Restore(vec![set.clone()]);
        let out = &mut *context.out;
        match self {
            Self::NewTask => {
                let board = set.tasks.last().map_or(board, |task| task.position);
                let draft = TaskDraft::new(board, Some(set.id), out);
                return context.write(draft);
            }
            Self::Edit(place) => {
                return context.write(TaskDraft::editing(set.tasks.remove(place), Some(set.id)));
            }
            Self::ChoosePuzzles => return context.open(Teaching::Puzzles(set.id)),
            Self::Print => {
                return out.then(PrintCommand::Open(Some(Printout::Set(set.into()))));
            }
            Self::Remove => {
                context.sets.remove(set.id, out);
                out.progress(ProgressChange::SetRemoved(set.id, true));
                out.ask(FollowUp::Close);
                return out.offer_undo(Notice::Removed(set.title), undo);
            }
            Self::RemoveTask(place) => {
                out.offer_undo(Notice::Removed(set.tasks.remove(place).question), undo);
                return context.sets.put(set, out);
            }
            Self::Title(typed) => {
                let Teaching::Set(page) = page else { return };
                page.typed = typed;
                set.title = page.title(context.sets).unwrap_or(page.first_title.clone());
            }
            Self::Move(from, to) => {
                let task = set.tasks.remove(from);
                set.tasks.insert(to, task);
            }
            Self::TakePuzzle(index, words) => {
                let task = puzzles()[index].first_move(words.question, words.explanation);
                set.tasks.extend(task.flaw().is_none().then_some(task));
            }
        }
        // An older Undo would take this change back too.
        out.ask(FollowUp::RetireNotices);
        context.sets.put(set, out);
    }
}

/// Where a puzzle is in a set, whatever its words have become. Sets from earlier releases did not
/// give a task its puzzle's id.
pub fn place_of_puzzle(set: &ExerciseSet, puzzle: &Puzzle) -> Option<usize> {
    let asks_the_same = |task: &Exercise| {
        task.answer_by == AnswerBy::Move && task.answers.iter().eq(puzzle.good_move(&[]))
    };
    set.tasks.iter().position(|task| {
        task.position == puzzle.start && (task.id == puzzle.id || asks_the_same(task))
    })
}
