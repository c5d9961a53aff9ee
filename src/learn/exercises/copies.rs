//! Copies of a set that have no history to go by: one that was typed, and one in another window.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Exercise, ExerciseSet};

impl Exercise {
    /// The rule for a copy with no ids: the same board, and the same question or the same answers.
    fn could_be(&self, other: &Self) -> bool {
        self.position == other.position
            && (self.question == other.question || self.has_answers_of(other))
    }
}

impl ExerciseSet {
    pub fn tasks_shared_with(&self, other: &Self) -> usize {
        let is_shared = |ours: &&Exercise| other.tasks.iter().any(|it| ours.could_be(it));
        self.tasks.iter().filter(is_shared).count()
    }

    /// The set among `known` that this is a copy of: the one with its id or, if it was typed with
    /// none, with its title.
    pub fn original_in<'a>(&self, known: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        let is_typed = self.history.is_empty() && self.id == self.id_of_content();
        let is_it = |it: &&Self| it.id == self.id || (is_typed && it.has_title(&self.title));
        let candidates = known.into_iter().filter(is_it);
        candidates.max_by_key(|it| (it.id == self.id, self.tasks_shared_with(it)))
    }

    /// Becomes a copy of `known`, so that marks stay with their tasks. One with a history has its
    /// ids already.
    pub fn take_ids_of(&mut self, known: &Self) {
        self.id = known.id;
        if !self.history.is_empty() {
            return;
        }
        let mut pairs = Vec::new();
        for (place, task) in self.tasks.iter().enumerate() {
            for old in known.tasks.iter().filter(|old| old.could_be(task)) {
                let same_words = old.question == task.question;
                let is_unchanged = same_words && old.has_answers_of(task);
                pairs.push((
                    Reverse((is_unchanged, old.id == task.id, same_words)),
                    place,
                    old,
                ));
            }
        }
        pairs.sort_by_key(|&(closeness, ..)| closeness);
        let (mut placed, mut taken) = (BTreeSet::new(), BTreeSet::new());
        for (_, place, old) in pairs {
            if !placed.contains(&place) && taken.insert(&old.id) {
                placed.insert(place);
                self.tasks[place].id.clone_from(&old.id);
            }
        }
        // A new task gives up an id that has just gone to another.
        for (place, task) in self.tasks.iter_mut().enumerate() {
            if !placed.contains(&place) && taken.contains(&task.id) {
                task.id.clear();
            }
        }
        self.give_ids();
    }

    /// Adds a task, or puts it in the place of what it `was`. If someone else has changed that
    /// meanwhile, theirs is kept after it.
    pub fn put(&mut self, task: Exercise, was: Option<&Exercise>) {
        let Some(place) = self.place_of(&task.id) else {
            return self.tasks.push(task);
        };
        let found = std::mem::replace(&mut self.tasks[place], task);
        if Some(&found) != was && found != self.tasks[place] {
            self.tasks.insert(place + 1, found);
            self.give_ids();
        }
    }

    /// Does to this copy what turned `before` into `after`, and keeps its own changes.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        if before.title != after.title {
            self.title.clone_from(&after.title);
        }
        self.tasks
            .retain(|task| after.place_of(&task.id).is_some() || !before.tasks.contains(task));
        for task in &after.tasks {
            let was = before.task(&task.id);
            if was != Some(task) {
                self.put(task.clone(), was);
            }
        }
        let mut pairs = before.tasks.iter().zip(&after.tasks);
        if pairs.any(|(before, after)| before.id != after.id) {
            let place = |task: &Exercise| after.place_of(&task.id).unwrap_or(usize::MAX);
            self.tasks.sort_by_cached_key(place);
        }
        match self.history == before.history {
            true => self.history.clone_from(&after.history),
            false => self.history.merge(&after.history),
        }
    }
}
