//! The sets of exercises on this computer. Every change is saved as it is made.

use std::ops::Deref;

use crate::learn::exercises::{ExerciseSet, MAX_TASKS};
use crate::state::outbox::Outbox;
use crate::state::{Destination, LearnPage, Notice, Screen};
use crate::storage::{Request, SetId};

/// In the order of their titles, no two of which are the same.
pub struct Sets {
    sets: Vec<ExerciseSet>,
    ids: Vec<SetId>,
    made: usize,
    /// The one that was last worked on.
    latest: Option<SetId>,
}

impl Deref for Sets {
    type Target = [ExerciseSet];

    fn deref(&self) -> &[ExerciseSet] {
        &self.sets
    }
}

impl Sets {
    pub(in crate::state) fn new(kept: Vec<(SetId, ExerciseSet)>) -> Self {
        let mut sets = Self {
            sets: Vec::new(),
            ids: Vec::new(),
            made: 0,
            latest: kept.first().map(|(id, _)| *id),
        };
        sets.find(kept);
        sets
    }

    /// Takes in sets that are saved already.
    pub(in crate::state) fn find(&mut self, found: Vec<(SetId, ExerciseSet)>) {
        for (id, set) in found {
            self.take(id);
            self.insert(id, set);
        }
    }

    pub fn with_ids(&self) -> impl Iterator<Item = (SetId, &ExerciseSet)> {
        self.ids.iter().copied().zip(&self.sets)
    }

    /// The one that was last opened or changed, and then the others.
    pub fn latest_first(&self) -> Vec<(SetId, &ExerciseSet)> {
        let mut sets: Vec<_> = self.with_ids().collect();
        sets.sort_by_key(|&(id, _)| Some(id) != self.latest);
        sets
    }

    pub fn by_id(&self, id: SetId) -> Option<&ExerciseSet> {
        self.with_ids()
            .find_map(|(its, set)| (its == id).then_some(set))
    }

    pub(super) fn has_room(&self, id: SetId) -> bool {
        self.by_id(id)
            .is_some_and(|set| set.tasks.len() < MAX_TASKS)
    }

    pub(super) fn latest(&self) -> Option<SetId> {
        let latest = self.latest.filter(|id| self.ids.contains(id));
        latest.or(self.ids.first().copied())
    }

    pub(super) fn work_on(&mut self, id: SetId) {
        self.latest = Some(id);
    }

    pub(super) fn titled(&self, title: &str) -> Option<SetId> {
        let wanted = empty(title);
        self.with_ids()
            .find_map(|(id, set)| set.is_copy_of(&wanted).then_some(id))
    }

    fn insert(&mut self, id: SetId, set: ExerciseSet) {
        let title = set.title.to_lowercase();
        let place = self
            .sets
            .partition_point(|other| other.title.to_lowercase() < title);
        self.sets.insert(place, set);
        self.ids.insert(place, id);
    }

    fn take(&mut self, id: SetId) -> Option<ExerciseSet> {
        let place = self.ids.iter().position(|&its| its == id)?;
        self.ids.remove(place);
        Some(self.sets.remove(place))
    }

    /// Takes the place of any set with this id or this title, whose file is kept.
    pub(super) fn put(&mut self, id: SetId, set: ExerciseSet, out: &mut Outbox) {
        if let Some(namesake) = self.titled(&set.title).filter(|&other| other != id) {
            self.remove(namesake, out);
        }
        if self.take(id).as_ref() != Some(&set) {
            out.store(Request::SaveSet(id, Box::new(set.clone())));
        }
        self.insert(id, set);
        self.work_on(id);
    }

    pub(super) fn change(
        &mut self,
        id: SetId,
        out: &mut Outbox,
        change: impl FnOnce(&mut ExerciseSet),
    ) {
        if let Some(mut set) = self.by_id(id).cloned() {
            change(&mut set);
            set.give_ids();
            self.put(id, set, out);
        }
    }

    fn add(&mut self, set: ExerciseSet, out: &mut Outbox) -> SetId {
        self.made += 1;
        let id = SetId::Made(self.made);
        self.put(id, set, out);
        id
    }

    /// An empty set, with a number after its title if that is taken.
    pub(super) fn begin(&mut self, out: &mut Outbox) -> SetId {
        let title = (out.surroundings.new_set_title)();
        let numbered = (2..).map(|number| format!("{title} {number}"));
        let mut titles = [title.clone()].into_iter().chain(numbered);
        let free = titles.find(|title| self.titled(title).is_none());
        self.add(empty(&free.unwrap_or_default()), out)
    }

    pub(super) fn remove(&mut self, id: SetId, out: &mut Outbox) -> Option<ExerciseSet> {
        out.store(Request::RemoveSet(id));
        self.take(id)
    }

    /// Takes in a set that was opened from a file, and shows it in a list of sets.
    pub(in crate::state) fn receive(
        &mut self,
        mut set: ExerciseSet,
        top: &Screen,
        out: &mut Outbox,
    ) {
        let id = self.titled(&set.title);
        let older = id.and_then(|id| Some((id, self.by_id(id)?.clone())));
        if let Some((_, older)) = &older {
            set.keep_results_of(older);
            set.give_ids();
        }
        let title = set.title.clone();
        if !matches!(top, Screen::Teaching(super::Teaching::Home)) {
            out.then(Destination::LearnPage(LearnPage::Teacher));
        }
        match older {
            Some((id, older)) if older == set => {
                self.work_on(id);
                out.notify(Notice::SetOpened(title));
            }
            Some((id, older)) => {
                self.remove(id, out);
                self.put(id, set, out);
                out.offer_undo(
                    Notice::SetReplaced(title),
                    super::TeachCommand::RestoreSet(id, older.into()),
                );
            }
            None => {
                self.add(set, out);
                out.notify(Notice::SetOpened(title));
            }
        }
    }
}

fn empty(title: &str) -> ExerciseSet {
    ExerciseSet {
        title: title.to_owned(),
        tasks: Vec::new(),
    }
}
