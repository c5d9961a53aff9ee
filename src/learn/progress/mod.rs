//! The people on this computer, and what each has done.

mod change;
mod effort;
mod history;
mod joining;
mod learner;
mod name;
mod person;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fastrand::Rng;

pub use change::ProgressChange;
pub use effort::{Effort, Stars, TaskEvent};
pub use history::{Edited, History, digest, fingerprint};
pub use learner::*;
pub use name::{Name, comparable};
pub use person::{Class, ClassId, Person};

use super::exercises::SetId;
use crate::record::{MAX_NAME_CHARS, PersonId, unpredictable};

/// Players that can be added on one computer.
pub const MAX_PLAYERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// `None` until it is named, or a class's file is opened.
    pub class: Option<Class>,
    /// Also those who have been removed or put away, since games still name them.
    pub everyone: BTreeMap<PersonId, Person>,
    /// Of pupils who proved to be one, each id that is no longer used, and the one that is.
    pub joined: BTreeMap<PersonId, PersonId>,
    /// The same for ids that never had a name here. These stay on this computer.
    pub claimed: BTreeMap<PersonId, PersonId>,
    /// Whether each set has been removed from the class. Most never were, and are not listed.
    pub removed_sets: BTreeMap<SetId, Edited<bool>>,
    /// Whoever has given no name.
    pub nameless: PersonId,
    /// Who is learning.
    pub current: PersonId,
    /// Whether the choices of the first launch have been taken up or put away.
    pub course_offered: bool,
    /// Whether it comes from an earlier release, and has yet to be given to `upgrade`.
    pub predates_ids: bool,
}

/// Each computer's nameless player is somebody else.
impl Default for Progress {
    fn default() -> Self {
        Self::new(PersonId::fresh(&mut unpredictable()))
    }
}

/// The id that always comes of this text.
pub fn derived_person(text: &str) -> PersonId {
    PersonId::fresh(&mut Rng::with_seed(digest(text)))
}

impl Progress {
    pub fn new(nameless: PersonId) -> Self {
        Self {
            class: None,
            everyone: [(nameless, Person::new(nameless))].into(),
            joined: BTreeMap::new(),
            claimed: BTreeMap::new(),
            removed_sets: BTreeMap::new(),
            nameless,
            current: nameless,
            course_offered: false,
            predates_ids: false,
        }
    }

    pub fn nameless(&self) -> PersonId {
        self.nameless
    }

    /// The id that this person goes by now.
    pub fn resolve(&self, id: PersonId) -> PersonId {
        let now = self.joined.get(&id).or(self.claimed.get(&id));
        now.copied().unwrap_or(id)
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.everyone.get(&self.resolve(id))
    }

    /// Begins a record for an id that is not known, so that no work is lost.
    pub fn person_mut(&mut self, id: PersonId) -> &mut Person {
        let id = self.resolve(id);
        self.everyone.entry(id).or_insert_with(|| Person::new(id))
    }

    pub fn name_of(&self, id: PersonId) -> Option<&Name> {
        self.person(id).map(Person::name)
    }

    fn current_person(&self) -> &Person {
        static NEW: LazyLock<Person> = LazyLock::new(|| Person::new(derived_person("")));
        self.person(self.current).unwrap_or(&NEW)
    }

    pub fn current_name(&self) -> &Name {
        self.current_person().name()
    }

    /// The record of whoever is learning.
    pub fn learner(&self) -> &Learner {
        &self.current_person().record
    }

    /// Those on the list of names, in the order of the alphabet.
    pub fn pupils(&self) -> Vec<&Person> {
        let mut pupils = Vec::from_iter(self.everyone.values().filter(|it| it.is_present()));
        pupils.sort_by_key(|pupil| pupil.name());
        pupils
    }

    /// The pupils, and before them the player with no name if they have done anything.
    pub fn people(&self) -> Vec<&Person> {
        let nameless = self.person(self.nameless);
        let nameless = nameless.filter(|person| person.record != Learner::default());
        nameless.into_iter().chain(self.pupils()).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.pupils().into_iter().map(Person::name)
    }

    /// The pupil with this name, or the player with none.
    pub fn named(&self, name: &Name) -> Option<&Person> {
        if !name.is_given() {
            return self.person(self.nameless);
        }
        let mut everyone = self.everyone.values();
        everyone.find(|person| person.is_present() && person.name() == name)
    }

    pub fn is_tried(&self, item: &Item) -> bool {
        self.marks_for(item) > 0
    }

    /// Those whose marks are shown, in no order.
    pub fn counted(&self) -> impl Iterator<Item = &Person> {
        let counts = |person: &&Person| person.is_present() || person.id == self.nameless;
        self.everyone.values().filter(counts)
    }

    /// How many have a result for it.
    pub fn marks_for(&self, item: &Item) -> usize {
        let is_marked = |person: &&Person| person.record.efforts.contains_key(item);
        self.counted().filter(is_marked).count()
    }

    /// The name, with a number after it if a pupil has it.
    pub fn free_name(&self, name: &Name) -> Name {
        let stem: String = name.as_str().chars().take(MAX_NAME_CHARS - 5).collect();
        let numbered = (2..).map(|number| Name::new(&format!("{stem} {number}")));
        let mut names = [name.clone()].into_iter().chain(numbered);
        let free = names.find(|name| self.named(name).is_none());
        free.unwrap_or_default()
    }

    pub fn has_room_for(&self, names: &[Name]) -> bool {
        let all: BTreeSet<_> = self.names().chain(names).collect();
        all.len() <= MAX_PLAYERS
    }

    pub fn class_name(&self) -> Name {
        let name = self.class.as_ref().map(|class| class.name.value.clone());
        name.unwrap_or_default()
    }

    /// Whether there is a class to speak of: one with a name, or with pupils.
    pub fn has_class(&self) -> bool {
        self.class_name().is_given() || self.everyone.values().any(Person::is_present)
    }

    pub fn is_set_removed(&self, id: SetId) -> bool {
        self.removed_sets.get(&id).is_some_and(|it| it.value)
    }

    /// Takes back its removal, if it was removed.
    pub fn keep_set(&mut self, id: SetId) {
        if let Some(removed) = self.removed_sets.get_mut(&id) {
            removed.set(false);
        }
    }

    /// Moves the marks that an earlier release saved, from the first item of each pair to the second.
    pub fn upgrade(&mut self, moves: &[(Item, Item)]) {
        if std::mem::take(&mut self.predates_ids) {
            let everyone = self.everyone.values_mut();
            everyone.for_each(|person| person.record.adopt(moves));
        }
    }

    /// Takes up the records as another copy of the app has left them. Who is learning is a matter
    /// for each window.
    pub fn catch_up(&mut self, saved: Self) {
        let current = std::mem::replace(self, saved).current;
        self.choose(current);
    }

    /// Someone who is not on the list is the player with no name.
    fn choose(&mut self, id: PersonId) {
        let present = self.person(id).filter(|person| person.is_present());
        self.current = present.map_or(self.nameless, |person| person.id);
    }
}
