//! The ways in which progress changes.

use jiff::Timestamp;

use super::{Bookmark, Class, Item, Name, OwnMistake, Progress, TaskEvent};
use crate::learn::exercises::SetId;
use crate::record::{Level, PersonId, RecordId};

/// Changes are saved rather than totals, so that two copies of the app lose nothing of each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    Did(PersonId, Item, TaskEvent, Timestamp),
    Streak(PersonId, u32),
    /// Those that the player has already are left as they are.
    Mistakes(PersonId, Vec<OwnMistake>),
    /// Where the lesson with this id was left, or `None` once it is finished.
    Bookmark(PersonId, String, Option<Bookmark>),
    /// The first game to beat a level is the one that is kept.
    Beat(PersonId, Level, RecordId),
    Unbeat(PersonId, RecordId),
    /// A name that is on the list already stays one person. Ask `has_room_for` first.
    Add(Vec<(PersonId, Name)>),
    Choose(PersonId),
    /// For someone who has a name. The player with none is joined to a person instead.
    Rename(PersonId, Name),
    Remove(PersonId),
    /// Puts someone who was removed on the list again, under this name.
    BringBack(PersonId, Name),
    /// The two become one, with the name of `into`. Either id may be the one that stays in use.
    Join {
        from: PersonId,
        into: PersonId,
    },
    NameClass(Class),
    SetRemoved(SetId, bool),
    /// Takes in a class's file.
    TakeIn(Box<Progress>),
    /// Clears the class, which has been written to a file as it is here.
    PutAway(Box<Progress>),
    /// From the second state back to the first. What has been done since stays.
    Undo(Box<(Progress, Progress)>),
    CourseOffered,
}

impl ProgressChange {
    pub fn undo(before: &Progress, after: Progress) -> Self {
        Self::Undo(Box::new((before.clone(), after)))
    }
}

impl Progress {
    pub fn after(&self, changes: impl IntoIterator<Item = ProgressChange>) -> Self {
        let mut after = self.clone();
        changes.into_iter().for_each(|change| after.apply(change));
        after
    }

    pub fn apply(&mut self, change: ProgressChange) {
        match change {
            ProgressChange::Did(id, item, event, at) => {
                let efforts = &mut self.person_mut(id).record.efforts;
                efforts.entry(item).or_default().record(event, at);
            }
            ProgressChange::Streak(id, streak) => {
                let best = &mut self.person_mut(id).record.best_streak;
                *best = streak.max(*best);
            }
            ProgressChange::Mistakes(id, mistakes) => {
                let record = &mut self.person_mut(id).record;
                mistakes.into_iter().for_each(|new| record.add_mistake(new));
            }
            ProgressChange::Bookmark(id, lesson, bookmark) => {
                let bookmarks = &mut self.person_mut(id).record.bookmarks;
                match bookmark {
                    Some(bookmark) => bookmarks.insert(lesson, bookmark),
                    None => bookmarks.remove(&lesson),
                };
            }
            ProgressChange::Beat(id, level, game) => {
                let beaten = &mut self.person_mut(id).record.beaten;
                beaten.entry(level).or_insert(game);
            }
            ProgressChange::Unbeat(id, game) => {
                let beaten = &mut self.person_mut(id).record.beaten;
                beaten.retain(|_, won| *won != game);
            }
            ProgressChange::Add(people) => {
                for (id, name) in people {
                    match self.named(&name).map(|known| known.id) {
                        Some(known) => self.join_people(id, known),
                        None => self.person_mut(id).name.set(name),
                    }
                }
            }
            ProgressChange::Choose(id) => self.current = id,
            ProgressChange::Rename(id, name) => {
                let person = self.person_mut(id);
                if person.name().is_given() && name.is_given() {
                    person.name.set(name);
                }
            }
            ProgressChange::Remove(id) => {
                self.person_mut(id).removed.set(true);
                if self.resolve(id) == self.nameless {
                    self.renew_nameless();
                }
            }
            ProgressChange::BringBack(id, name) => {
                let person = self.person_mut(id);
                person.removed.set(false);
                person.name.set(name);
            }
            ProgressChange::Join { from, into } => self.join_people(from, into),
            ProgressChange::NameClass(named) => {
                // Another window may have changed to another class.
                if self.class.as_ref().is_none_or(|class| class.is(&named)) {
                    self.class = Some(named);
                }
            }
            ProgressChange::SetRemoved(id, true) => {
                self.removed_sets.entry(id).or_default().set(true)
            }
            ProgressChange::SetRemoved(id, false) => self.keep_set(id),
            ProgressChange::TakeIn(file) => self.join(&file),
            ProgressChange::PutAway(written) => self.put_away(&written),
            ProgressChange::Undo(states) => self.undo(&states.0, &states.1),
            ProgressChange::CourseOffered => self.course_offered = true,
        }
        self.choose(self.current);
    }
}
