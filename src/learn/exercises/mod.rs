//! A teacher's own set of exercises. Each runs as a task of the course does.

mod copies;
mod earlier;
mod history;

use std::collections::HashSet;
use std::fmt;

pub use history::{Part, PartHistory, SetHistory, Whose};

use super::course::Task;
use super::progress::{Item, Learner, Progress, board_id, comparable, digest, fingerprint};
use super::{AnswerBy, Holes};
use crate::record::Script;
use crate::rules::{Hole, Position};

pub const MAX_TASKS: usize = 200;
pub const MAX_TITLE_CHARS: usize = 100;
pub const MAX_QUESTION_CHARS: usize = 300;
pub const MAX_EXPLANATION_CHARS: usize = 600;
pub const MAX_ID_CHARS: usize = 40;

/// What a set is known by on every computer, whatever becomes of its title. Earlier releases made
/// shorter ones, and a typed file may give any word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SetId(u64);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExerciseSet {
    pub id: SetId,
    pub title: String,
    pub tasks: Vec<Exercise>,
    pub history: SetHistory,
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
        match u64::from_str_radix(text, 16) {
            Ok(number) if [8, 16].contains(&text.len()) => Self(number),
            _ => Self::named(&fingerprint(text)),
        }
    }

    pub fn fresh(rng: &mut fastrand::Rng) -> Self {
        Self::long(rng.u64(..))
    }

    /// With sixteen digits, so that it is none of an earlier release's.
    fn long(bits: u64) -> Self {
        Self(bits | 1 << 63)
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

    /// All but its id.
    fn content(&self) -> String {
        let (board, answers) = (board_id(&self.position), self.answer_key());
        format!("{board} {answers}\n{}\n{}", self.question, self.explanation)
    }

    fn answer_key(&self) -> String {
        let holes = String::from_iter(self.answers.iter().map(|hole| hole.to_string()));
        match self.answer_by {
            AnswerBy::Move => holes,
            AnswerBy::Point => format!("point-{holes}"),
        }
    }

    pub fn has_answers_of(&self, other: &Self) -> bool {
        (self.answer_by, self.answers) == (other.answer_by, other.answers)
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

    /// What a task's marks are saved as. They are earned in one task of one set, on one board and
    /// under one answer, so new words keep them and a new board or answer does not.
    pub fn item(&self, task: &Exercise) -> Item {
        Item::Exercise(self.item_prefix(task) + &task.answer_key())
    }

    fn item_prefix(&self, task: &Exercise) -> String {
        format!("{}/{}/{}/", self.id, task.id, board_id(&task.position))
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.tasks.iter().map(|task| self.item(task))
    }

    /// How many marks were made in this task under other answers, and so do not count.
    pub fn stale_marks(&self, task: &Exercise, progress: &Progress) -> usize {
        let (prefix, current) = (self.item_prefix(task), self.item(task));
        let is_of_task =
            |item: &&Item| matches!(item, Item::Exercise(it) if it.starts_with(&prefix));
        let of_person = |record: &Learner| {
            let from_here = record.efforts.range(Item::Exercise(prefix.clone())..);
            let marks = from_here.map(|(item, _)| item).take_while(is_of_task);
            marks.filter(|&item| *item != current).count()
        };
        progress.counted().map(|it| of_person(&it.record)).sum()
    }

    pub fn all_stale_marks(&self, progress: &Progress) -> usize {
        let tasks = self.tasks.iter();
        tasks.map(|task| self.stale_marks(task, progress)).sum()
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.tasks.iter().position(|task| task.id == id)
    }

    pub fn task(&self, id: &str) -> Option<&Exercise> {
        self.tasks.iter().find(|task| task.id == id)
    }

    /// Where a part comes when they are listed. One that the set lacks comes last.
    pub fn rank(&self, part: &Part) -> usize {
        match part {
            Part::Title => 0,
            Part::Task(id) => self.place_of(id).map_or(usize::MAX, |place| place + 1),
            Part::Order => usize::MAX,
        }
    }

    pub fn has_title(&self, title: &str) -> bool {
        comparable(&self.title) == comparable(title)
    }

    /// Whether a pupil would see no difference.
    pub fn reads_as(&self, other: &Self) -> bool {
        (&self.title, &self.tasks) == (&other.title, &other.tasks)
    }

    /// For a set that was typed with no id. It is the same on every computer that opens the file.
    pub fn id_of_content(&self) -> SetId {
        let tasks = Vec::from_iter(self.tasks.iter().map(Exercise::content));
        SetId::long(digest(&format!("{}\n{}", self.title, tasks.join("\n"))))
    }

    /// Gives an id to each task that has none, or has one that an earlier task has too.
    pub fn give_ids(&mut self) {
        self.give_ids_by(|task| format!("{:016x}", digest(&task.content())));
    }

    fn give_ids_by(&mut self, id_for: impl Fn(&Exercise) -> String) {
        let mut taken = HashSet::new();
        let lacks = |task: &&mut Exercise| task.id.is_empty() || !taken.insert(task.id.clone());
        let lacking: Vec<_> = self.tasks.iter_mut().filter(lacks).collect();
        for task in lacking {
            task.id = id_for(task);
            while !taken.insert(task.id.clone()) {
                task.id = fingerprint(&task.id);
            }
        }
    }
}
