//! The sets of exercises on this computer. Every change is saved as it is made.

use std::collections::HashSet;
use std::ops::Deref;

use crate::learn::exercises::{Exercise, ExerciseSet, MAX_TASKS, MAX_TITLE_CHARS, SetId};
use crate::learn::progress::{Item, comparable};
use crate::state::Outbox;
use crate::storage::{Request, SetChange};

/// In the order of their titles, no two of which are the same.
#[derive(Default)]
pub struct Sets {
    sets: Vec<ExerciseSet>,
    /// The one that was last worked on.
    pub(super) latest: Option<SetId>,
}

impl Deref for Sets {
    type Target = [ExerciseSet];

    fn deref(&self) -> &[ExerciseSet] {
        &self.sets
    }
}

impl Sets {
    /// Takes in sets that are saved already, of which the first was written last.
    pub(in crate::state) fn find(&mut self, mut found: Vec<ExerciseSet>) {
        self.latest = self.latest.or(found.first().map(|set| set.id));
        // So that it is always the same one of two namesakes that gets a number.
        found.sort_by_cached_key(|set| (!set.is_known_by_title(), set.id));
        found.into_iter().for_each(|set| drop(self.insert(set)));
    }

    /// The one that was last opened or changed, and then the others.
    pub fn latest_first(&self) -> impl Iterator<Item = &ExerciseSet> {
        let others = self.iter().filter(|set| Some(set.id) != self.latest);
        self.latest
            .and_then(|id| self.by_id(id))
            .into_iter()
            .chain(others)
    }

    pub fn by_id(&self, id: SetId) -> Option<&ExerciseSet> {
        self.iter().find(|set| set.id == id)
    }

    /// The set here that `set` is a copy of.
    pub(super) fn original_of(&self, set: &ExerciseSet) -> Option<&ExerciseSet> {
        let kept_beside = self.by_id(set.set_apart().id);
        let by_title = || self.iter().find(|known| set.is_copy_of(known));
        kept_beside.or(self.by_id(set.id)).or_else(by_title)
    }

    /// The same set, with an id that none here has.
    pub(super) fn set_apart(&self, set: &ExerciseSet) -> ExerciseSet {
        match self.by_id(set.id) {
            Some(_) => self.set_apart(&set.set_apart()),
            None => set.clone(),
        }
    }

    /// Its title, with a number after it if another set has that.
    pub(super) fn title_for(&self, id: SetId, title: &str) -> String {
        let others = self.iter().filter(|other| other.id != id);
        let taken: HashSet<_> = others.map(|other| comparable(&other.title)).collect();
        let stem: String = title.chars().take(MAX_TITLE_CHARS - 5).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let mut titles = [title.to_owned()].into_iter().chain(numbered);
        let free = titles.find(|title| !taken.contains(&comparable(title)));
        free.unwrap_or_default()
    }

    /// Gives it back as it is kept.
    fn insert(&mut self, mut set: ExerciseSet) -> ExerciseSet {
        set.give_ids();
        set.title = self.title_for(set.id, &set.title);
        self.sets.retain(|other| other.id != set.id);
        let title = comparable(&set.title);
        let place = self.partition_point(|other| comparable(&other.title) < title);
        self.sets.insert(place, set.clone());
        set
    }

    fn save(&mut self, before: Option<ExerciseSet>, set: ExerciseSet, out: &mut Outbox) {
        self.latest = Some(set.id);
        let after = self.insert(set);
        if before.as_ref() != Some(&after) {
            out.store(Request::SaveSet(Box::new(SetChange { before, after })));
        }
    }

    /// Adds a set, or changes the one with its id.
    pub(super) fn put(&mut self, set: ExerciseSet, out: &mut Outbox) {
        self.save(self.by_id(set.id).cloned(), set, out);
    }

    /// For a whole set from elsewhere, or from earlier. The file of any that it replaces is kept.
    pub(super) fn take_in(&mut self, set: ExerciseSet, out: &mut Outbox) {
        let same = self.by_id(set.id).filter(|&known| *known == set).cloned();
        self.save(same, set, out);
    }

    pub(super) fn remove(&mut self, id: SetId, out: &mut Outbox) {
        self.sets.retain(|set| set.id != id);
        out.store(Request::RemoveSet(id));
    }

    /// Takes in a set that came with results. A set that is here keeps its words, and gains the
    /// tasks that it lacks. Gives the items that have another name here, with that name.
    pub fn join(&mut self, set: ExerciseSet, out: &mut Outbox) -> Vec<(Item, Item)> {
        // Two sets of an earlier release may have one id and nothing else in common.
        let original = self.original_of(&set).filter(|ours| {
            ours.tasks.is_empty() || set.tasks.is_empty() || ours.shares_a_task_with(&set)
        });
        let mut joined = original.cloned().unwrap_or_else(|| self.set_apart(&set));
        let mut copy = set.clone();
        copy.keep_results_of(&joined);
        let mut renamed = Vec::new();
        for (theirs, task) in set.tasks.iter().zip(copy.tasks) {
            let is_same = |ours: &Exercise| ours.id == task.id && ours.position == task.position;
            let place = joined.tasks.iter().position(is_same);
            if place.is_none() && joined.tasks.len() < MAX_TASKS {
                joined.tasks.push(task);
                joined.give_ids();
            } else if place.is_none() {
                continue;
            }
            let ours = &joined.tasks[place.unwrap_or(joined.tasks.len() - 1)];
            renamed.push((set.item(theirs), joined.item(ours)));
        }
        self.put(joined, out);
        renamed.retain(|(theirs, ours)| theirs != ours);
        renamed
    }
}

/// An empty set with the usual title.
pub(super) fn new_set(out: &mut Outbox) -> ExerciseSet {
    ExerciseSet {
        id: SetId(out.surroundings.rng.u32(..)),
        title: (out.surroundings.new_set_title)(),
        tasks: Vec::new(),
    }
}
