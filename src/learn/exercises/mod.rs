//! A teacher's own set of exercises. Each runs as a task of the course does.

mod copies;

use std::collections::HashSet;
use std::fmt;

use super::course::Task;
use super::progress::{Item, Learner, board_id, comparable, fingerprint};
use super::{AnswerBy, Holes};
use crate::record::Script;
use crate::rules::{Hole, Position};

pub const MAX_TASKS: usize = 200;
pub const MAX_TITLE_CHARS: usize = 100;
pub const MAX_QUESTION_CHARS: usize = 300;
pub const MAX_EXPLANATION_CHARS: usize = 600;
pub const MAX_ID_CHARS: usize = 40;

/// What a set is known by on every computer, whatever becomes of its title.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SetId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExerciseSet {
    pub id: SetId,
    pub title: String,
    pub tasks: Vec<Exercise>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Tells it from the others of its set. Leave it empty for `ExerciseSet::give_ids` to fill.
    pub id: String,
    pub position: Position,
    pub question: String,
    pub answer_by: AnswerBy,
    /// Any one of these is right.
    pub answers: Holes,
    /// Shown once the task is answered. It may be empty.
    pub explanation: String,
}

/// Why an exercise cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskError {
    NoQuestion,
    LongQuestion,
    LongExplanation,
    NoAnswer,
    /// A move is asked for, and nobody is to move.
    GameOver,
    NotOnBoard(Hole),
    /// A move is asked for, and this hole is the other player's.
    NotMovers(Hole),
    /// A move is asked for, and this hole has no seeds.
    EmptyHole(Hole),
}

impl SetId {
    /// Reads what `Display` writes. Any other text stands for an id of its own.
    pub fn named(text: &str) -> Self {
        match u32::from_str_radix(text, 16) {
            Ok(number) if text.len() == 8 => Self(number),
            _ => Self::named(&fingerprint(text)),
        }
    }

    /// For a file that gives no id.
    pub fn of_title(title: &str) -> Self {
        Self::named(&fingerprint(&comparable(title)))
    }
}

impl fmt::Display for SetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl Exercise {
    pub fn task(&self) -> Task {
        Task::listed(self.id.clone(), self.position, self.answer_by, self.answers)
    }

    fn right_moves(&self) -> impl Iterator<Item = (Hole, Position)> {
        let is_played = self.answer_by == AnswerBy::Move;
        let moves = self.answers.iter().filter(move |_| is_played);
        moves.filter_map(|hole| Some((hole, Script::sowing(self.position, hole)?.after.position)))
    }

    /// A right move that ends the game, and so leaves nothing on the board to explain.
    pub fn sweeping_answer(&self) -> Option<Hole> {
        let mut moves = self.right_moves();
        Some(moves.find(|(_, after)| after.to_move().is_none())?.0)
    }

    /// The board that a pupil who has played a right move reads the explanation beside.
    pub fn after_answer(&self) -> Option<Position> {
        let moves = self.right_moves().map(|(_, after)| after);
        moves.min_by_key(|after| after.to_move().is_some())
    }

    /// Why this hole cannot be a right answer.
    pub fn flaw_in(&self, hole: Hole) -> Option<TaskError> {
        let position = &self.position;
        match position.to_move() {
            _ if !position.rules().has(hole) => Some(TaskError::NotOnBoard(hole)),
            _ if self.answer_by == AnswerBy::Point => None,
            None => Some(TaskError::GameOver),
            Some(mover) if mover != position.owner(hole) => Some(TaskError::NotMovers(hole)),
            Some(_) => (position.seeds(hole) == 0).then_some(TaskError::EmptyHole(hole)),
        }
    }

    pub fn flaw(&self) -> Option<TaskError> {
        if self.question.trim().is_empty() {
            Some(TaskError::NoQuestion)
        } else if self.question.chars().count() > MAX_QUESTION_CHARS {
            Some(TaskError::LongQuestion)
        } else if self.explanation.chars().count() > MAX_EXPLANATION_CHARS {
            Some(TaskError::LongExplanation)
        } else if self.answers.is_empty() {
            Some(TaskError::NoAnswer)
        } else {
            self.answers.iter().find_map(|hole| self.flaw_in(hole))
        }
    }
}

impl ExerciseSet {
    pub fn first_unsolved(&self, learner: &Learner) -> Option<usize> {
        self.items().position(|item| !learner.has_solved(&item))
    }

    /// What a task's results are saved as. They belong to one task of one set on one board, so new
    /// words keep them and a new board does not.
    pub fn item(&self, task: &Exercise) -> Item {
        let board = board_id(&task.position);
        Item::Exercise(format!("{}/{}/{board}", self.id, task.id))
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.tasks.iter().map(|task| self.item(task))
    }

    /// For each task, what version 2 of the progress saved its results as, and what they are now.
    pub fn former_items(&self) -> impl Iterator<Item = (Item, Item)> {
        let both = |task: &Exercise| (Item::Exercise(task.id.clone()), self.item(task));
        self.tasks.iter().map(both)
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.tasks.iter().position(|task| task.id == id)
    }

    pub fn has_title(&self, title: &str) -> bool {
        comparable(&self.title) == comparable(title)
    }

    /// Gives an id to each task that has none, or has one that an earlier task has too.
    pub fn give_ids(&mut self) {
        let mut taken = HashSet::new();
        let lacks = |task: &&mut Exercise| task.id.is_empty() || !taken.insert(task.id.clone());
        let lacking: Vec<_> = self.tasks.iter_mut().filter(lacks).collect();
        for task in lacking {
            task.id = derived_id(&self.title, task);
            while !taken.insert(task.id.clone()) {
                task.id = fingerprint(&task.id);
            }
        }
    }
}

/// For a typed task. Stored results depend on how it is made, so that must never change.
fn derived_id(title: &str, task: &Exercise) -> String {
    let title = Vec::from_iter(title.split_whitespace()).join(" ");
    let (title, position) = (title.to_lowercase(), task.position);
    let (question, answers) = (&task.question, task.answers);
    fingerprint(&format!("{title} {position} {question} {answers}"))
}
