//! All that one player has done.

use std::collections::BTreeMap;

use super::fingerprint;
use super::{Effort, Stars};
use crate::learn::course::{Chapter, Lesson, Task, course};
use crate::learn::puzzles::Puzzle;
use crate::learn::{AnswerBy, Holes};
use crate::record::{Level, RecordId};
use crate::rules::{Hole, Position};

/// With this many mistakes, a mended one makes way for a new one, or else the oldest does.
pub const MAX_MISTAKES: usize = 50;

/// What an effort is saved as: by id, so that the course and the sets can change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, serde::Serialize)]
pub enum Item {
    /// A whole lesson, or the first game.
    Lesson(String),
    /// A lesson's task, as `lesson/task`.
    Task(String),
    Puzzle(String),
    Exercise(String),
    Mistake(String),
}

impl Item {
    pub fn lesson(lesson: &Lesson) -> Self {
        Self::Lesson(lesson.id.clone())
    }

    pub fn task(lesson: &Lesson, task: &Task) -> Self {
        Self::Task(format!("{}/{}", lesson.id, task.id))
    }

    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::Puzzle(puzzle.id.clone())
    }
}

pub fn board_id(position: &Position) -> String {
    let rules = position.rules();
    fingerprint(&format!("{} {} {position}", rules.id(), rules.house()))
}

/// A move from one of the player's own games, to be tried again as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub position: Position,
    pub played: Hole,
    /// Any one of these mends it.
    pub good: Holes,
}

impl OwnMistake {
    pub fn item(&self) -> Item {
        Item::Mistake(board_id(&self.position))
    }

    pub fn task(&self) -> Task {
        let id = board_id(&self.position);
        Task::listed(id, self.position, AnswerBy::Move, self.good)
    }
}

/// Where a lesson was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// The task's id. It is empty for a game.
    pub task: String,
    pub slips: u32,
    /// Those of a game that is not finished.
    pub moves: Vec<Hole>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    pub efforts: BTreeMap<Item, Effort>,
    /// Oldest first.
    pub mistakes: Vec<OwnMistake>,
    /// In the drill.
    pub best_streak: u32,
    /// The computer's levels, each with a game that beat it.
    pub beaten: BTreeMap<Level, RecordId>,
    /// By the lesson's id.
    pub bookmarks: BTreeMap<String, Bookmark>,
}

impl Learner {
    /// All zeros for what has never been tried.
    pub fn effort(&self, item: &Item) -> Effort {
        self.efforts.get(item).copied().unwrap_or_default()
    }

    pub fn has_solved(&self, item: &Item) -> bool {
        self.effort(item).is_solved()
    }

    /// How many tasks and puzzles they have solved.
    pub fn solved(&self) -> usize {
        let tasks = self
            .efforts
            .iter()
            .filter(|(item, _)| !matches!(item, Item::Lesson(_)));
        tasks.filter(|(_, effort)| effort.is_solved()).count()
    }

    pub fn stars(&self, lesson: &Lesson) -> Option<Stars> {
        self.effort(&Item::lesson(lesson)).stars
    }

    /// The place in the course of the first lesson that is not done, in one chapter or in any.
    /// In a chapter, one that was left part of the way through comes first.
    pub fn next_lesson(&self, chapter: Option<Chapter>) -> Option<usize> {
        let is_in = |lesson: &Lesson| chapter.is_none_or(|chapter| chapter == lesson.chapter);
        let is_open = |lesson: &Lesson| is_in(lesson) && self.stars(lesson).is_none();
        let was_left = |lesson: &Lesson| is_open(lesson) && self.bookmarks.contains_key(&lesson.id);
        let left = chapter.and(course().iter().position(was_left));
        left.or(course().iter().position(is_open))
    }

    /// The gentlest that has not been beaten.
    pub fn next_level(&self) -> Option<Level> {
        let mut levels = Level::ALL.into_iter();
        levels.find(|level| !self.beaten.contains_key(level))
    }

    fn has_mended(&self, mistake: &OwnMistake) -> bool {
        self.effort(&mistake.item()).stars == Some(Stars::Three)
    }

    /// The mistakes not yet solved unaided, those left longest first.
    pub fn mistakes_due(&self) -> Vec<OwnMistake> {
        let mut due = self.mistakes.clone();
        due.retain(|mistake| !self.has_mended(mistake));
        due.sort_by_cached_key(|mistake| self.effort(&mistake.item()).last_at);
        due
    }

    fn has_mistake(&self, new: &OwnMistake) -> bool {
        self.mistakes.iter().any(|old| old.position == new.position)
    }

    /// However many there are already.
    pub fn keep_mistake(&mut self, new: OwnMistake) {
        if !self.has_mistake(&new) {
            self.mistakes.push(new);
        }
    }

    pub fn add_mistake(&mut self, new: OwnMistake) {
        if self.has_mistake(&new) {
            return;
        }
        if self.mistakes.len() >= MAX_MISTAKES {
            let mended = self.mistakes.iter().position(|old| self.has_mended(old));
            let dropped = self.mistakes.remove(mended.unwrap_or(0));
            self.efforts.remove(&dropped.item());
        }
        self.mistakes.push(new);
    }

    /// Takes in another record of the same player's. Doing so again changes nothing.
    pub fn join(&mut self, other: Self) {
        for (item, effort) in other.efforts {
            self.efforts.entry(item).or_default().join(effort);
        }
        for mistake in other.mistakes {
            self.keep_mistake(mistake);
        }
        for (level, game) in other.beaten {
            let kept = self.beaten.entry(level).or_insert(game);
            *kept = game.min(*kept);
        }
        for (lesson, bookmark) in other.bookmarks {
            // An older file would put back the place in a lesson that has been finished since.
            if !self.has_solved(&Item::Lesson(lesson.clone())) {
                self.bookmarks.entry(lesson).or_insert(bookmark);
            }
        }
        self.best_streak = self.best_streak.max(other.best_streak);
    }

    /// What it has that is new or different since it was as `then`.
    pub fn since(&self, then: &Self) -> Self {
        let mut since = self.clone();
        let (efforts, bookmarks) = (&mut since.efforts, &mut since.bookmarks);
        efforts.retain(|item, effort| then.efforts.get(item) != Some(effort));
        bookmarks.retain(|lesson, bookmark| then.bookmarks.get(lesson) != Some(bookmark));
        since.mistakes.retain(|new| !then.has_mistake(new));
        since.beaten.retain(|it, _| !then.beaten.contains_key(it));
        if since.best_streak == then.best_streak {
            since.best_streak = 0;
        }
        since
    }

    /// Moves each effort from its old item to every new one that is paired with that.
    pub(super) fn adopt(&mut self, moves: &[(Item, Item)]) {
        let moved = |(old, new): &(Item, Item)| Some((new.clone(), *self.efforts.get(old)?));
        let found = Vec::from_iter(moves.iter().filter_map(moved));
        for (old, _) in moves {
            self.efforts.remove(old);
        }
        for (new, effort) in found {
            self.efforts.entry(new).or_default().join(effort);
        }
    }
}
