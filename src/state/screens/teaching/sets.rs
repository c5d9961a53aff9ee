//! The sets of exercises on this computer. Every change is saved as it is made.

use std::ops::Deref;

use super::{Arrival, TeachCommand, TeachingContext};
use crate::learn::exercises::{ExerciseSet, SetId};
use crate::learn::progress::{ProgressChange, comparable};
use crate::state::{Notice, Outbox};
use crate::storage::{Request, SetChange, SetNews};

/// In the order of their titles.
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

    pub(super) fn is_title_taken(&self, id: SetId, title: &str) -> bool {
        self.iter().any(|set| set.id != id && set.has_title(title))
    }

    /// An empty set with the usual title, and a number after it if that is taken.
    pub(super) fn new_set(&self, out: &mut Outbox) -> ExerciseSet {
        let id = SetId::fresh(&mut out.surroundings.rng);
        let usual = (out.surroundings.new_set_title)();
        let numbered = (2..).map(|number| format!("{usual} {number}"));
        let mut titles = [usual.clone()].into_iter().chain(numbered);
        let title = titles.find(|title| !self.is_title_taken(id, title));
        let set = ExerciseSet {
            id,
            title: title.unwrap_or_default(),
            ..ExerciseSet::default()
        };
        set.recorded()
    }

    fn insert(&mut self, set: ExerciseSet) {
        self.sets.retain(|other| other.id != set.id);
        let key = |set: &ExerciseSet| (comparable(&set.title), set.id);
        let place = self.partition_point(|other| key(other) < key(&set));
        self.sets.insert(place, set);
    }

    fn save(&mut self, before: Option<ExerciseSet>, after: ExerciseSet, out: &mut Outbox) {
        if before.as_ref() != Some(&after) {
            self.insert(after.clone());
            out.store(Request::SaveSet(Box::new(SetChange { before, after })));
        }
    }

    /// Adds a set, or changes the one with its id. Its history goes on, even if this is an Undo.
    pub(super) fn put(&mut self, mut set: ExerciseSet, out: &mut Outbox) {
        let before = self.by_id(set.id).cloned();
        if let Some(before) = &before {
            set.history.clone_from(&before.history);
        }
        set.give_ids();
        self.latest = Some(set.id);
        self.save(before, set, out);
    }

    /// For a set from elsewhere, with its history. The file of any that reads otherwise is kept.
    pub(super) fn take_in(&mut self, set: ExerciseSet, out: &mut Outbox) {
        let same = self.by_id(set.id).filter(|it| it.reads_as(&set)).cloned();
        if same.is_none() {
            self.latest = Some(set.id);
        }
        self.save(same, set, out);
    }

    /// Brings their histories up to date, as copies are about to leave the computer.
    pub(super) fn record(&mut self, out: &mut Outbox) {
        let recorded = Vec::from_iter(self.iter().map(ExerciseSet::recorded));
        for set in recorded {
            self.take_in(set, out);
        }
    }

    pub(super) fn remove(&mut self, id: SetId, out: &mut Outbox) {
        self.sets.retain(|set| set.id != id);
        out.store(Request::RemoveSet(id));
    }
}

impl TeachingContext<'_> {
    /// Takes in what a text editor or another window has done to the folder of sets.
    pub(in crate::state) fn hear_of_sets(&mut self, news: SetNews) {
        let sets = &mut *self.sets;
        sets.latest = sets.latest.or(news.found.first().map(|set| set.id));
        sets.sets.retain(|set| !news.gone.contains(&set.id));
        for set in news.found {
            let stale = |set: &ExerciseSet| set.all_stale_marks(self.progress);
            if let Some(known) = sets
                .by_id(set.id)
                .filter(|known| stale(&set) > stale(known))
            {
                let undo = TeachCommand::Restore(vec![known.clone()]);
                self.out.offer_undo(Notice::NewAnswer, undo);
            }
            sets.insert(set);
        }
        for problem in news.problems {
            self.out.warn(Notice::File(problem));
        }
        if let Some((path, copy)) = news.copy {
            self.out.then(Arrival::Set(copy, Some(path)));
        }
    }

    /// Undoes a change to a set, or its removal.
    pub(super) fn restore(&mut self, set: ExerciseSet) {
        if self.progress.is_set_removed(set.id) {
            self.out.progress(ProgressChange::SetRemoved(set.id, false));
        }
        self.sets.put(set, self.out);
    }
}
