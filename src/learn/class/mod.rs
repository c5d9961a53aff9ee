//! A class as one file, and the joining of it to what a computer has.

mod earlier;
mod plan;
mod question;

use fastrand::Rng;

pub use plan::Plan;
pub use question::{Answer, Question};

use super::exercises::{ExerciseSet, SetId};
use super::progress::{Class, ClassId, Name, Person, Progress, digest};

/// The pupils with their results, and the sets.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassFile {
    pub progress: Progress,
    pub sets: Vec<ExerciseSet>,
}

impl ClassFile {
    /// A computer's own, ready to meet another's.
    pub fn of(progress: &Progress, sets: &[ExerciseSet]) -> Self {
        let mut progress = progress.clone();
        // A set's file may have been put back by hand.
        sets.iter().for_each(|set| progress.keep_set(set.id));
        let sets = sets.iter().map(ExerciseSet::recorded).collect();
        Self { progress, sets }
    }

    pub fn set(&self, id: SetId) -> Option<&ExerciseSet> {
        self.sets.iter().find(|set| set.id == id)
    }

    pub fn is_of_the_class(&self, progress: &Progress) -> bool {
        let classes = self.progress.class.as_ref().zip(progress.class.as_ref());
        classes.is_some_and(|(one, other)| one.is(other))
    }

    /// A file that names no class stands for the same one each time that it is opened.
    pub fn with_a_class(&self) -> Self {
        let mut file = self.clone();
        let mut rng = Rng::with_seed(digest(&file.progress.nameless.to_string()));
        let new = Class::new(ClassId::fresh(&mut rng));
        file.progress.class.get_or_insert(new);
        file
    }

    fn stale_marks(&self) -> usize {
        let sets = self.sets.iter();
        sets.map(|set| set.all_stale_marks(&self.progress)).sum()
    }
}

/// What a join did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub new_pupils: usize,
    /// From the first name to the second.
    pub renamed_pupils: Vec<[Name; 2]>,
    pub joined_pupils: usize,
    pub removed_pupils: usize,
    /// Marks, mistakes and levels beaten that are new or fuller.
    pub results: usize,
    pub new_sets: usize,
    pub changed_sets: usize,
    pub removed_sets: usize,
    /// Marks that have ceased to count, or arrive too late to, since an answer was changed.
    pub stale_marks: usize,
    pub is_class_renamed: bool,
}

impl Changes {
    pub fn between(before: &ClassFile, after: &ClassFile) -> Self {
        // So that two who have been joined are compared as one.
        let mut earlier = before.progress.clone();
        earlier.take_joins_of(&after.progress);
        let class_name = |it: &Progress| it.class_name().to_string();
        let mut changes = Self {
            joined_pupils: before
                .progress
                .pupils()
                .len()
                .saturating_sub(earlier.pupils().len()),
            stale_marks: after.stale_marks().saturating_sub(before.stale_marks()),
            is_class_renamed: class_name(&earlier) != class_name(&after.progress),
            ..Self::default()
        };
        for person in after.progress.everyone.values() {
            let new = Person::new(person.id);
            let was = earlier.person(person.id).unwrap_or(&new);
            let gained = person.record.since(&was.record);
            changes.results += gained.efforts.len() + gained.mistakes.len() + gained.beaten.len();
            match (was.is_present(), person.is_present()) {
                (false, true) => changes.new_pupils += 1,
                (true, false) => changes.removed_pupils += 1,
                (true, true) if was.name().as_str() != person.name().as_str() => {
                    let names = [was, person].map(|it| it.name().clone());
                    changes.renamed_pupils.push(names);
                }
                _ => {}
            }
        }
        for set in &after.sets {
            match before.set(set.id) {
                None => changes.new_sets += 1,
                Some(was) if !was.reads_as(set) => changes.changed_sets += 1,
                Some(_) => {}
            }
        }
        let is_gone = |set: &&ExerciseSet| after.set(set.id).is_none();
        changes.removed_sets = before.sets.iter().filter(is_gone).count();
        changes
    }
}
