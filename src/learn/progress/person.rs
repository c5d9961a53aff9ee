//! Who someone is, and which class they are in.

use std::collections::BTreeSet;

use super::Edited;
use super::{Learner, Name};
use crate::record::{PersonId, id_type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: Edited<Name>,
    /// Someone who is removed keeps their record, out of sight.
    pub removed: Edited<bool>,
    /// Whether they have been put away with their class, whose file has their record.
    pub is_away: bool,
    pub record: Learner,
}

impl Person {
    pub fn new(id: PersonId) -> Self {
        Self {
            id,
            name: Edited::default(),
            removed: Edited::default(),
            is_away: false,
            record: Learner::default(),
        }
    }

    pub fn name(&self) -> &Name {
        &self.name.value
    }

    /// Whether they belong to the class in use, even if they have been removed from it.
    pub fn is_of_the_class(&self) -> bool {
        self.name().is_given() && !self.is_away
    }

    /// Whether they are on the list of names.
    pub fn is_present(&self) -> bool {
        self.is_of_the_class() && !self.removed.value
    }

    /// Takes in another computer's copy of the same person.
    pub(super) fn join(&mut self, other: &Self) {
        self.name.join(&other.name);
        self.removed.join(&other.removed);
        self.is_away &= other.is_away;
        self.record.join(other.record.clone());
    }
}

id_type! {
    /// A class, whatever it is called.
    ClassId
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// More than one if classes that were begun apart have been joined.
    pub ids: BTreeSet<ClassId>,
    pub name: Edited<Name>,
}

impl Class {
    pub fn new(id: ClassId) -> Self {
        Self {
            ids: [id].into(),
            name: Edited::default(),
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        !self.ids.is_disjoint(&other.ids)
    }

    pub(super) fn join(&mut self, other: &Self) {
        self.ids.extend(&other.ids);
        self.name.join(&other.name);
    }
}
