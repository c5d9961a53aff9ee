//! The house rules that people have named.

use super::shared::SharedFile;
use crate::learn::progress::Name;
use crate::rules::Rules;
use crate::storage::Home;

pub const MAX_RULE_SETS: usize = 100;
pub(super) const RULE_SETS_FILE: &str = "house-rules.ron";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub name: Name,
    pub rules: Rules,
}

/// In the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleSets(Vec<RuleSet>);

/// Changes are saved rather than the list, so that two copies of the app lose nothing of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleSetChange {
    /// In place of any set with the same name or the same rules.
    Keep(RuleSet),
    Remove(RuleSet),
}

impl RuleSet {
    fn gives_way_to(&self, other: &Self) -> bool {
        self.name == other.name || self.rules == other.rules
    }
}

impl FromIterator<RuleSet> for RuleSets {
    fn from_iter<T: IntoIterator<Item = RuleSet>>(sets: T) -> Self {
        let mut sets = Vec::from_iter(sets);
        sets.sort_by(|one, other| one.name.cmp(&other.name));
        Self(sets)
    }
}

impl RuleSets {
    /// As much of the file as can be read. The window is what reports its faults.
    pub fn of(home: &Home) -> Self {
        let path = home.data_folder().join(RULE_SETS_FILE);
        SharedFile::open(path, home, &mut Vec::new()).contents
    }

    pub fn names(&self) -> Vec<(Rules, String)> {
        let named = |set: &RuleSet| (set.rules, set.name.as_str().to_owned());
        self.iter().map(named).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &RuleSet> {
        self.0.iter()
    }

    pub fn name_of(&self, rules: Rules) -> Option<&Name> {
        let set = self.iter().find(|set| set.rules == rules);
        set.map(|set| &set.name)
    }

    /// The other rules that go by this set's name.
    pub fn namesake(&self, new: &RuleSet) -> Option<&RuleSet> {
        self.iter()
            .find(|set| set.name == new.name && set.rules != new.rules)
    }

    pub fn has_room_for(&self, new: &RuleSet) -> bool {
        self.iter().filter(|set| !set.gives_way_to(new)).count() < MAX_RULE_SETS
    }

    pub fn apply(&mut self, change: &RuleSetChange) {
        match change {
            RuleSetChange::Keep(new) => {
                let others = self.0.drain(..).filter(|set| !set.gives_way_to(new));
                *self = others.chain([new.clone()]).collect();
            }
            RuleSetChange::Remove(old) => self.0.retain(|set| set != old),
        }
    }
}
