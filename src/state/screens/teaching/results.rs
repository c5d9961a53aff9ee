//! Who did what: how each pupil stands with each lesson, exercise and puzzle.

use crate::learn::course::{Lesson, course};
use crate::learn::exercises::{ExerciseSet, SetId};
use crate::learn::progress::{Effort, Item, Learner, Name, Person, Progress, Stars};
use crate::learn::puzzles::{Puzzle, puzzles};

/// Wrong answers and hints, without solving a task, from which a pupil counts as stuck.
const SLIPS_WHEN_STUCK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attainment {
    NotBegun,
    Solved,
    /// After a wrong answer or a hint.
    SolvedWithSlips,
    /// After many of them, or once the answer was shown.
    SolvedWithHelp,
    Begun,
    Stuck,
}

impl Attainment {
    pub fn of(effort: &Effort) -> Self {
        let slips = effort.tries.saturating_add(effort.hints);
        match effort.stars {
            Some(Stars::Three) => Self::Solved,
            Some(_) if most_stars(effort) == Stars::One => Self::SolvedWithHelp,
            Some(_) => Self::SolvedWithSlips,
            None if effort.shown > 0 || slips >= SLIPS_WHEN_STUCK => Self::Stuck,
            None if slips > 0 => Self::Begun,
            None => Self::NotBegun,
        }
    }

    pub fn is_solved(self) -> bool {
        (Self::Solved..=Self::SolvedWithHelp).contains(&self)
    }
}

/// What the table shows at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Set(SetId),
    Lessons,
    /// Those that anyone has tried.
    Puzzles,
}

impl Group {
    /// Those that have any work in them, the teacher's own first.
    pub fn all(sets: &[ExerciseSet], progress: &Progress) -> Vec<Self> {
        let own = sets.iter().map(|set| Self::Set(set.id));
        let all = own.chain([Self::Lessons, Self::Puzzles]);
        Vec::from_iter(all.filter(|group| !group.works(sets, progress).is_empty()))
    }

    pub fn works<'a>(self, sets: &'a [ExerciseSet], progress: &Progress) -> Vec<Work<'a>> {
        match self {
            Self::Set(id) => sets
                .iter()
                .filter(|set| set.id == id)
                .flat_map(|set| (0..set.tasks.len()).map(move |place| Work::Exercise(set, place)))
                .collect(),
            Self::Lessons => course()
                .iter()
                .enumerate()
                .map(|(place, lesson)| Work::Lesson(place, lesson))
                .collect(),
            Self::Puzzles => puzzles()
                .iter()
                .enumerate()
                .filter(|(_, puzzle)| progress.is_tried(&Item::puzzle(puzzle)))
                .map(|(place, puzzle)| Work::Puzzle(place, puzzle))
                .collect(),
        }
    }
}

/// A column of the table. Places are counted from nought.
#[derive(Clone, Copy, Debug)]
pub enum Work<'a> {
    Exercise(&'a ExerciseSet, usize),
    Lesson(usize, &'static Lesson),
    Puzzle(usize, &'static Puzzle),
}

impl Work<'_> {
    pub fn place(self) -> usize {
        let (Self::Exercise(_, place) | Self::Lesson(place, _) | Self::Puzzle(place, _)) = self;
        place
    }

    /// What each of its tasks is saved as. Only a lesson has more than one.
    pub fn tasks(self) -> Vec<Item> {
        match self {
            Self::Exercise(set, place) => vec![set.item(&set.tasks[place])],
            Self::Lesson(_, lesson) if lesson.is_game() => vec![Item::lesson(lesson)],
            Self::Lesson(_, lesson) => {
                Vec::from_iter(lesson.tasks.iter().map(|task| Item::task(lesson, task)))
            }
            Self::Puzzle(_, puzzle) => vec![Item::puzzle(puzzle)],
        }
    }

    /// The effort for each of `tasks`. A finished lesson solves those of its tasks that have no
    /// record, as in progress saved before tasks were counted.
    pub fn efforts(self, tasks: &[Item], pupil: &Learner) -> Vec<Effort> {
        let mut unrecorded = Effort::default();
        if let Self::Lesson(_, lesson) = self {
            unrecorded.stars = pupil.stars(lesson);
        }
        let effort = |task| pupil.efforts.get(task).copied().unwrap_or(unrecorded);
        tasks.iter().map(effort).map(as_first_solved).collect()
    }
}

/// What its counts allow.
fn most_stars(effort: &Effort) -> Stars {
    match effort.shown {
        0 => Stars::after_slips(effort.tries.saturating_sub(1).saturating_add(effort.hints)),
        _ => Stars::One,
    }
}

/// A second go does not undo the slips of the first.
fn as_first_solved(effort: Effort) -> Effort {
    Effort {
        stars: effort.stars.map(|best| best.min(most_stars(&effort))),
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
    pub works: Vec<Work<'a>>,
    pub rows: Vec<PupilRow<'a>>,
}

pub struct PupilRow<'a> {
    pub name: &'a Name,
    pub record: &'a Learner,
    /// One for each work.
    pub outcomes: Vec<Attainment>,
}

impl<'a> ClassResults<'a> {
    pub fn new(group: Group, sets: &'a [ExerciseSet], progress: &'a Progress) -> Self {
        let works = group.works(sets, progress);
        let tasks = Vec::from_iter(works.iter().map(|work| (work, work.tasks())));
        let row = |person: &'a Person| PupilRow {
            name: person.name(),
            record: &person.record,
            outcomes: tasks
                .iter()
                .map(|(work, tasks)| outcome(&work.efforts(tasks, &person.record)))
                .collect(),
        };
        let rows = progress.people().into_iter().map(row).collect();
        Self { works, rows }
    }

    /// Whether more than half of the pupils who got to the end of a work, or got stuck in it,
    /// slipped. One pupil alone does not make it hard.
    pub fn is_hard(&self, work: usize) -> bool {
        use Attainment::{Solved, SolvedWithHelp, SolvedWithSlips, Stuck};
        let count = |wanted: &[Attainment]| {
            let outcomes = self.rows.iter().map(|row| row.outcomes[work]);
            outcomes.filter(|outcome| wanted.contains(outcome)).count()
        };
        count(&[Stuck, SolvedWithHelp, SolvedWithSlips]) > count(&[Solved]).max(1)
    }
}
