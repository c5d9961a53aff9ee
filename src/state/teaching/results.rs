//! Who did what: how each pupil stands with each lesson, exercise and puzzle.

use crate::learn::course::{Lesson, course};
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Effort, Item, Learner, Progress, Stars};
use crate::learn::puzzles::{Puzzle, puzzles};

/// Wrong answers and hints, without solving a task, from which a pupil counts as stuck.
const SLIPS_WHEN_STUCK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attainment {
    NotBegun,
    Solved,
    /// After a wrong answer or a hint.
    SolvedWithSlips,
    Begun,
    Stuck,
}

impl Attainment {
    pub fn of(effort: &Effort) -> Self {
        match effort.stars {
            Some(Stars::Three) => Self::Solved,
            Some(_) => Self::SolvedWithSlips,
            None if effort.shown > 0
                || effort.tries.saturating_add(effort.hints) >= SLIPS_WHEN_STUCK =>
            {
                Self::Stuck
            }
            None if effort.tries > 0 || effort.hints > 0 => Self::Begun,
            None => Self::NotBegun,
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedWithSlips)
    }
}

/// A row of the table. Places are counted from nought.
#[derive(Clone, Copy, Debug)]
pub enum Work<'a> {
    Exercise(&'a ExerciseSet, usize),
    Lesson(usize, &'static Lesson),
    Puzzle(usize, &'static Puzzle),
}

impl<'a> Work<'a> {
    fn all(sets: &'a [ExerciseSet]) -> impl Iterator<Item = Self> {
        let tasks = |set: &'a ExerciseSet| {
            (0..set.tasks.len()).map(move |place| Self::Exercise(set, place))
        };
        let lessons = course()
            .iter()
            .enumerate()
            .map(|(place, lesson)| Self::Lesson(place, lesson));
        let puzzles = puzzles()
            .iter()
            .enumerate()
            .map(|(place, puzzle)| Self::Puzzle(place, puzzle));
        sets.iter().flat_map(tasks).chain(lessons).chain(puzzles)
    }

    /// The teacher's own sets come first, and a puzzle is there once someone has tried it.
    pub fn in_the_table(sets: &'a [ExerciseSet], progress: &Progress) -> Vec<Self> {
        let is_tried = |item| {
            progress
                .players
                .values()
                .any(|pupil| pupil.efforts.contains_key(&item))
        };
        let shown = |work: &Self| !matches!(work, Self::Puzzle(_, puzzle) if !is_tried(Item::puzzle(puzzle)));
        Self::all(sets).filter(shown).collect()
    }

    pub fn place(self) -> usize {
        let (Self::Exercise(_, place) | Self::Lesson(place, _) | Self::Puzzle(place, _)) = self;
        place
    }

    /// Whether the two stand under one heading.
    pub fn goes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Exercise(one, _), Self::Exercise(other, _)) => one.title == other.title,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    /// What each of its tasks is saved as. Only a lesson has more than one.
    pub fn tasks(self) -> Vec<Item> {
        match self {
            Self::Exercise(set, place) => vec![set.item(&set.tasks[place])],
            Self::Lesson(_, lesson) if lesson.is_game() => vec![Item::lesson(lesson)],
            Self::Lesson(_, lesson) => lesson
                .tasks
                .iter()
                .map(|task| Item::task(lesson, task))
                .collect(),
            Self::Puzzle(_, puzzle) => vec![Item::puzzle(puzzle)],
        }
    }

    /// The effort for each of `tasks`. A finished lesson solves those of its tasks that have no
    /// record, as in progress saved before tasks were counted.
    pub fn efforts(self, tasks: &[Item], pupil: &Learner) -> Vec<Effort> {
        let stars = match self {
            Self::Lesson(_, lesson) => pupil.stars(lesson),
            _ => None,
        };
        let unrecorded = Effort {
            stars,
            ..Effort::default()
        };
        tasks
            .iter()
            .map(|task| pupil.efforts.get(task).copied().unwrap_or(unrecorded))
            .map(as_first_solved)
            .collect()
    }
}

/// With no more stars than its counts allow, as a second go does not undo the slips of the first.
fn as_first_solved(effort: Effort) -> Effort {
    let most = match effort.shown {
        0 => Stars::after_slips(effort.tries.saturating_sub(1).saturating_add(effort.hints)),
        _ => Stars::One,
    };
    Effort {
        stars: effort.stars.map(|best| best.min(most)),
        ..effort
    }
}

/// Of several tasks together: stuck in any, or else only as far as the least of them.
pub fn outcome(efforts: &[Effort]) -> Attainment {
    let outcomes = || efforts.iter().map(Attainment::of);
    match outcomes().max().unwrap_or(Attainment::NotBegun) {
        worst if worst.is_solved() && !outcomes().all(Attainment::is_solved) => Attainment::Begun,
        worst => worst,
    }
}

pub struct ClassResults<'a> {
    /// With an outcome for each pupil, in the order of `Progress::players`.
    pub rows: Vec<(Work<'a>, Vec<Attainment>)>,
}

impl<'a> ClassResults<'a> {
    pub fn new(sets: &'a [ExerciseSet], progress: &Progress) -> Self {
        let row = |work: Work<'a>| {
            let (tasks, pupils) = (work.tasks(), progress.players.values());
            (
                work,
                pupils
                    .map(|pupil| outcome(&work.efforts(&tasks, pupil)))
                    .collect(),
            )
        };
        let rows = Work::in_the_table(sets, progress)
            .into_iter()
            .map(row)
            .collect();
        Self { rows }
    }

    pub fn is_stuck(&self, pupil: usize) -> bool {
        self.rows
            .iter()
            .any(|(_, outcomes)| outcomes[pupil] == Attainment::Stuck)
    }
}

/// Whether more than half of the pupils who got to the end of a task, or got stuck in it, slipped.
/// One pupil alone does not make it hard.
pub fn is_hard(outcomes: &[Attainment]) -> bool {
    let count = |wanted| {
        outcomes
            .iter()
            .filter(|&&outcome| outcome == wanted)
            .count()
    };
    count(Attainment::Stuck) + count(Attainment::SolvedWithSlips) > count(Attainment::Solved).max(1)
}
