//! Making one of two people, or of two computers' records, and taking that back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Learner, Person, Progress, derived_person};
use crate::record::PersonId;

impl Progress {
    /// The part that travels: the class and its pupils, with nothing that is this computer's alone.
    pub fn shared(&self) -> Self {
        let mut shared = Self::new(self.nameless);
        let pupils = self.everyone.values().filter(|it| it.is_of_the_class());
        let pupils = pupils.map(|pupil| (pupil.id, pupil.clone()));
        shared.everyone.extend(pupils);
        shared.joined.clone_from(&self.joined);
        shared
            .joined
            .retain(|_, id| shared.everyone.contains_key(id));
        shared.class.clone_from(&self.class);
        shared.removed_sets.clone_from(&self.removed_sets);
        shared
    }

    /// Takes in another computer's records by their ids. It comes to the same in any order and
    /// any number of times.
    pub fn join(&mut self, other: &Self) {
        self.take_joins_of(other);
        let mut other = other.clone();
        other.take_joins_of(self);
        if other.learner_is_blank(other.nameless) {
            other.everyone.remove(&other.nameless);
        } else {
            self.know_as_nameless(other.nameless);
        }
        for (id, person) in &other.everyone {
            let is_new = self.person(*id).is_none();
            let ours = self.person_mut(*id);
            ours.is_away |= is_new;
            ours.join(person);
        }
        for (&from, &into) in &other.claimed {
            if self.person(from).is_none() {
                self.join_people(from, into);
            }
        }
        for (id, removed) in &other.removed_sets {
            self.removed_sets.entry(*id).or_default().join(removed);
        }
        if let Some(theirs) = &other.class {
            let ours = self.class.get_or_insert_with(|| theirs.clone());
            ours.join(theirs);
        }
    }

    fn learner_is_blank(&self, id: PersonId) -> bool {
        let person = self.person(id);
        person.is_none_or(|person| person.record == Learner::default())
    }

    /// Makes one of any two pupils who are one in `other`.
    pub fn take_joins_of(&mut self, other: &Self) {
        for (&one, &another) in &other.joined {
            self.unite(one, another);
        }
    }

    /// For the id that another window or file has for the player with no name.
    pub fn know_as_nameless(&mut self, id: PersonId) {
        if self.person(id).is_none() {
            self.claimed.insert(id, self.nameless);
        }
    }

    pub(super) fn join_people(&mut self, from: PersonId, into: PersonId) {
        let (from, into) = (self.resolve(from), self.resolve(into));
        if from == into {
            return;
        }
        let (one, other) = (self.person_mut(from).clone(), self.person_mut(into).clone());
        if one.name().is_given() && other.name().is_given() {
            self.unite(from, into);
            let both = self.person_mut(into);
            both.name.settle(other.name.value, &one.name.history);
        } else if !one.name().is_given() {
            self.everyone.remove(&from);
            self.person_mut(into).record.join(one.record);
            self.claimed.insert(from, into);
            self.redirect(from, into);
            if from == self.nameless {
                self.renew_nameless();
            }
        }
    }

    /// The lesser id stays in use, so that every computer keeps the same one.
    fn unite(&mut self, one: PersonId, another: PersonId) {
        let (one, another) = (self.resolve(one), self.resolve(another));
        let (kept, dropped) = (one.min(another), one.max(another));
        if kept == dropped {
            return;
        }
        if let Some(person) = self.everyone.remove(&dropped) {
            let new = || Person {
                id: kept,
                ..person.clone()
            };
            let both = self.everyone.entry(kept).or_insert_with(new);
            // Removing one of two spellings did not remove the child.
            let is_removed = both.removed.value && person.removed.value;
            both.join(&person);
            both.removed.value = is_removed;
        }
        self.joined.insert(dropped, kept);
        self.redirect(dropped, kept);
    }

    /// So that `resolve` needs only one step.
    fn redirect(&mut self, from: PersonId, to: PersonId) {
        let targets = self.joined.values_mut().chain(self.claimed.values_mut());
        targets.filter(|id| **id == from).for_each(|id| *id = to);
    }

    /// The next id follows from the last, so that two windows agree on it.
    pub(super) fn renew_nameless(&mut self) {
        while self.person(self.nameless).is_some() {
            self.nameless = derived_person(&self.nameless.to_string());
        }
        self.person_mut(self.nameless);
    }

    /// Work that is not in what was `written` stays here until the class comes back.
    pub(super) fn put_away(&mut self, written: &Self) {
        for pupil in written.everyone.values().filter(|it| it.is_of_the_class()) {
            let person = self.person_mut(pupil.id);
            person.record = person.record.since(&pupil.record);
            person.is_away = true;
        }
        self.class = None;
        self.removed_sets.clear();
    }

    pub(super) fn undo(&mut self, before: &Self, after: &Self) {
        take_back(&mut self.joined, &before.joined, &after.joined);
        take_back(&mut self.claimed, &before.claimed, &after.claimed);
        let removed_sets = &mut self.removed_sets;
        take_back(removed_sets, &before.removed_sets, &after.removed_sets);
        for id in changed(&before.everyone, &after.everyone) {
            let or_new = |person: Option<&Person>| person.cloned().unwrap_or(Person::new(id));
            let mut person = or_new(before.everyone.get(&id));
            if let Some(now) = self.everyone.remove(&id) {
                let then = or_new(after.everyone.get(&id));
                person.record.join(now.record.since(&then.record));
                if now.name != then.name {
                    person.name = now.name;
                }
            }
            if before.everyone.contains_key(&id) || person != Person::new(id) {
                self.everyone.insert(id, person);
            }
        }
        if before.nameless != after.nameless {
            let newer = std::mem::replace(&mut self.nameless, before.nameless);
            self.join_people(newer, before.nameless);
        }
        if self.class == after.class {
            self.class.clone_from(&before.class);
        }
        if self.current == after.current {
            self.current = before.current;
        }
    }
}

fn changed<K: Copy + Ord, V: Eq>(before: &BTreeMap<K, V>, after: &BTreeMap<K, V>) -> BTreeSet<K> {
    let keys = before.keys().chain(after.keys()).copied();
    keys.filter(|key| before.get(key) != after.get(key))
        .collect()
}

fn take_back<K: Copy + Ord, V: Clone + Eq>(
    now: &mut BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    after: &BTreeMap<K, V>,
) {
    for key in changed(before, after) {
        match before.get(&key) {
            Some(value) => now.insert(key, value.clone()),
            None => now.remove(&key),
        };
    }
}
