//! The players, and what each has done.

mod effort;
mod learner;
mod name;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use jiff::Timestamp;

pub use effort::{Effort, Stars, TaskEvent};
pub use learner::*;
pub use name::{Name, comparable};

/// Players that can be added on one computer.
pub const MAX_PLAYERS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The player with no name is among them only after doing something.
    pub players: BTreeMap<Name, Learner>,
    /// Who is learning.
    pub current: Name,
    /// Whether the choices of the first launch have been taken up or put away.
    pub course_offered: bool,
}

/// Changes are saved rather than totals, so that two copies of the app lose nothing of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    Did(Name, Item, TaskEvent, Timestamp),
    Streak(Name, u32),
    /// Those that the player has already are left as they are. It brings back nobody who has gone.
    Mistakes(Name, Vec<OwnMistake>),
    /// Those who are known already are left as they are. Ask `has_room_for` first.
    Add(Vec<Name>),
    Choose(Name),
    /// From the first name to the second. If that is taken, the two records become one.
    Rename(Name, Name),
    Remove(Vec<Name>),
    /// Undoes a removal or a joining, from the records as they were. What has been done since stays.
    Restore(Box<Earlier>),
    /// Takes in records from a file. The same name is the same player.
    Join(BTreeMap<Name, Learner>),
    /// Everyone's results move from the first item of each pair to the second.
    Adopt(Vec<(Item, Item)>),
    CourseOffered,
}

/// A record as it was, and the one that it was then joined to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earlier {
    pub name: Name,
    pub record: Learner,
    pub joined_to: Option<(Name, Learner)>,
    current: Name,
}

impl Progress {
    /// The record of whoever is learning.
    pub fn learner(&self) -> &Learner {
        static NEW: LazyLock<Learner> = LazyLock::new(Learner::default);
        self.players.get(&self.current).unwrap_or(&NEW)
    }

    /// The people who have given a name, in the order of the alphabet.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.players.keys().filter(|name| name.is_given())
    }

    pub fn is_tried(&self, item: &Item) -> bool {
        let mut records = self.players.values();
        records.any(|record| record.efforts.contains_key(item))
    }

    pub fn has_room_for(&self, names: &[Name]) -> bool {
        let all: BTreeSet<_> = self.names().chain(names).collect();
        all.len() <= MAX_PLAYERS
    }

    /// Takes up the records as another copy of the app has left them. Who is learning is a matter
    /// for each window.
    pub fn catch_up(&mut self, saved: Self) {
        self.players = saved.players;
        self.choose(&self.current.clone());
    }

    /// What will undo removing this player or joining them to another, and leave `current` learning.
    pub fn restoring(
        &self,
        name: &Name,
        joined_to: Option<&Name>,
        current: &Name,
    ) -> ProgressChange {
        let record_of = |name| self.players.get(name).cloned().unwrap_or_default();
        ProgressChange::Restore(Box::new(Earlier {
            name: name.clone(),
            record: record_of(name),
            joined_to: joined_to.map(|other| (other.clone(), record_of(other))),
            current: current.clone(),
        }))
    }

    /// The player's record, which is begun if another copy of the app has removed it.
    pub fn player(&mut self, name: Name) -> &mut Learner {
        self.players.entry(name).or_default()
    }

    /// In their own spelling. Someone who is not known is the player with no name.
    fn choose(&mut self, name: &Name) {
        let known = self.players.get_key_value(name);
        self.current = known.map(|(name, _)| name.clone()).unwrap_or_default();
    }

    pub fn apply(&mut self, change: ProgressChange) {
        match change {
            ProgressChange::Did(player, item, event, at) => {
                let efforts = &mut self.player(player).efforts;
                efforts.entry(item).or_default().record(event, at);
            }
            ProgressChange::Streak(player, streak) => {
                let best = &mut self.player(player).best_streak;
                *best = streak.max(*best);
            }
            ProgressChange::Mistakes(player, _)
                if player.is_given() && !self.players.contains_key(&player) => {}
            ProgressChange::Mistakes(player, mistakes) => {
                let record = self.player(player);
                mistakes.into_iter().for_each(|new| record.add_mistake(new));
            }
            ProgressChange::Add(names) => {
                for name in names.into_iter().filter(Name::is_given) {
                    self.player(name);
                }
            }
            ProgressChange::Choose(name) => self.choose(&name),
            ProgressChange::Rename(from, to) => {
                let record = self.players.remove(&from).unwrap_or_default();
                self.player(to.clone()).join(record);
                if self.current == from {
                    self.choose(&to);
                }
            }
            ProgressChange::Remove(names) => {
                self.players.retain(|name, _| !names.contains(name));
                self.choose(&self.current.clone());
            }
            ProgressChange::Restore(earlier) => {
                if let Some((other, own)) = earlier.joined_to {
                    self.player(other).part(own, earlier.record.clone());
                }
                self.player(earlier.name).join(earlier.record);
                self.choose(&earlier.current);
            }
            ProgressChange::Join(players) => {
                for (name, record) in players {
                    self.player(name).join(record);
                }
            }
            ProgressChange::Adopt(moves) => {
                for record in self.players.values_mut() {
                    record.adopt(&moves);
                }
            }
            ProgressChange::CourseOffered => self.course_offered = true,
        }
    }
}
