//! What each part of a set has been through, and the joining of two computers' copies by that.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::{Exercise, ExerciseSet};
use crate::learn::progress::{History, fingerprint};

/// What can be changed on one computer without a thought of what another does to the rest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, serde::Serialize)]
pub enum Part {
    Title,
    /// By its id. One that has been removed still has a history.
    Task(String),
    Order,
}

/// It is brought up to date only as the set leaves the computer or meets a copy. So it stays
/// short, and an edit made in a text editor counts like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetHistory {
    /// The set as it was first seen. It is also the history of any part that is not listed.
    pub start: History,
    pub parts: BTreeMap<Part, PartHistory>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartHistory {
    /// A fingerprint of what the last of the edits made.
    pub made: String,
    pub edits: History,
}

impl SetHistory {
    pub fn is_empty(&self) -> bool {
        self.start.is_empty()
    }

    fn of(&self, part: &Part) -> &History {
        self.parts.get(part).map_or(&self.start, |it| &it.edits)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (part, theirs) in &other.parts {
            let ours = self.parts.entry(part.clone()).or_insert(theirs.clone());
            ours.edits.merge(&theirs.edits);
        }
        self.start.merge(&other.start);
    }
}

/// One of the two copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Ours,
    Theirs,
}

impl ExerciseSet {
    fn content(&self, part: &Part) -> String {
        fingerprint(&match part {
            Part::Title => self.title.clone(),
            Part::Task(id) => self.task(id).map(Exercise::content).unwrap_or_default(),
            Part::Order => self.ids().join("\n"),
        })
    }

    fn ids(&self) -> Vec<&str> {
        self.tasks.iter().map(|task| task.id.as_str()).collect()
    }

    fn parts(&self) -> BTreeSet<Part> {
        let tasks = self.tasks.iter().map(|task| Part::Task(task.id.clone()));
        let parts = tasks.chain([Part::Title, Part::Order]);
        parts.chain(self.history.parts.keys().cloned()).collect()
    }

    /// With whatever has changed since the last time added to its history.
    pub fn recorded(&self) -> Self {
        let mut history = self.history.clone();
        if history.is_empty() {
            let contents = self.parts().into_iter().map(|part| self.content(&part));
            history.start.add(&String::from_iter(contents));
        }
        for part in self.parts() {
            // A part that is first seen the same on two computers has the same history on both.
            let (made, mut edits) = (self.content(&part), self.history.of(&part).clone());
            let was_made = history.parts.get(&part).map(|it| &it.made);
            if was_made != Some(&made) {
                edits.add(&made);
            }
            history.parts.insert(part, PartHistory { made, edits });
        }
        Self {
            history,
            ..self.clone()
        }
    }

    /// The parts in which two recorded copies differ. Each is `Greater` if ours is the newer, and
    /// `Equal` if that cannot be told.
    pub fn differences(&self, theirs: &Self) -> Vec<(Part, Ordering)> {
        let differs = |part: &Part| match part {
            Part::Order => self.ids_shared_with(theirs) != theirs.ids_shared_with(self),
            _ => self.content(part) != theirs.content(part),
        };
        let parts = &self.parts() | &theirs.parts();
        let dated = |part: Part| {
            let age = self.history.of(&part).compare(theirs.history.of(&part));
            (part, age)
        };
        parts.into_iter().filter(differs).map(dated).collect()
    }

    fn ids_shared_with(&self, other: &Self) -> Vec<&str> {
        let mut ids = self.ids();
        ids.retain(|id| other.task(id).is_some());
        ids
    }

    /// Of two recorded copies, the newer of each part, or else the one that was `chosen`. A choice
    /// is newer than both, so it is asked for only once.
    pub fn joined(&self, theirs: &Self, chosen: &BTreeMap<Part, Whose>) -> Self {
        let age = |part: &Part| self.history.of(part).compare(theirs.history.of(part));
        let newer = |part: &Part| match age(part) {
            Ordering::Greater => Some(Whose::Ours),
            Ordering::Less => Some(Whose::Theirs),
            Ordering::Equal => None,
        };
        // The winner first. With nothing to go by, every computer takes the same.
        let ranked = |part: &Part| match chosen.get(part).copied().or(newer(part)) {
            Some(Whose::Ours) => [self, theirs],
            None if self.content(part) < theirs.content(part) => [self, theirs],
            _ => [theirs, self],
        };
        let [leader, follower] = ranked(&Part::Order);
        let kept = |id: &str| ranked(&Part::Task(id.to_owned()))[0].task(id).cloned();
        let tasks = interleaved(leader.ids(), &follower.ids());
        let mut joined = Self {
            id: self.id,
            title: ranked(&Part::Title)[0].title.clone(),
            tasks: tasks.into_iter().filter_map(kept).collect(),
            history: SetHistory::default(),
        };
        for part in &self.parts() | &theirs.parts() {
            let (made, mut edits) = (joined.content(&part), self.history.of(&part).clone());
            edits.merge(theirs.history.of(&part));
            if chosen
                .get(&part)
                .is_some_and(|&it| newer(&part) != Some(it))
            {
                edits.add(&made);
            }
            let parts = &mut joined.history.parts;
            parts.insert(part, PartHistory { made, edits });
        }
        joined.history.start.merge(&self.history.start);
        joined.history.start.merge(&theirs.history.start);
        joined
    }
}

/// With each of the `others` that is missing put after the one that it follows there.
fn interleaved<'a>(mut ids: Vec<&'a str>, others: &[&'a str]) -> Vec<&'a str> {
    let mut next = 0;
    for other in others {
        match ids.iter().position(|id| id == other) {
            Some(place) => next = place + 1,
            None => {
                ids.insert(next, other);
                next += 1;
            }
        }
    }
    ids
}
