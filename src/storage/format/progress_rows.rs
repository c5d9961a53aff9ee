//! The rows of `progress.ron` and of a class's file.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::fields::{moment, read_board, read_holes};
use super::syntax::{is_default, legible};
use crate::learn::exercises::{SetId, TaskError};
use crate::learn::progress::{
    Bookmark, Class, ClassId, Effort, Item, Name, OwnMistake, Person, Progress, Stars,
};
use crate::learn::progress::{Edited, History};
use crate::record::{Level, PersonId, RecordId};
use crate::rules::Hole;
use crate::storage::FileErrorKind;

/// Nothing is written for a name that has never been changed.
fn name_history(name: &Edited<Name>) -> String {
    match name.history == Edited::new(name.value.clone()).history {
        true => String::new(),
        false => name.history.to_string(),
    }
}

/// For a value that was given once if it has no history.
fn edited<T: Clone + Default + std::fmt::Display>(value: T, history: &str) -> Edited<T> {
    match History::read(history) {
        history if history.is_empty() => Edited::new(value),
        history => Edited { value, history },
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ClassRow {
    #[serde(serialize_with = "legible")]
    name: String,
    id: ClassId,
    #[serde(default, skip_serializing_if = "is_default")]
    joined: BTreeSet<ClassId>,
    #[serde(default, skip_serializing_if = "is_default")]
    renamings: String,
}

impl ClassRow {
    pub fn new(class: &Class) -> Option<Self> {
        let mut joined = class.ids.clone();
        Some(Self {
            name: class.name.value.to_string(),
            id: joined.pop_first()?,
            joined,
            renamings: name_history(&class.name),
        })
    }

    pub fn build(self) -> Class {
        Class {
            ids: self.joined.into_iter().chain([self.id]).collect(),
            name: edited(Name::new(&self.name), &self.renamings),
        }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRow {
    /// Earlier releases wrote none.
    pub id: Option<String>,
    #[serde(serialize_with = "legible")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    best_streak: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    beaten: BTreeMap<Level, RecordId>,
    #[serde(default, skip_serializing_if = "is_default")]
    joined: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    claimed: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    renamings: String,
    #[serde(default, skip_serializing_if = "is_default")]
    removed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    removals: String,
    #[serde(default, skip_serializing_if = "is_default")]
    away: bool,
}

impl PlayerRow {
    pub fn new(person: &Person, progress: &Progress) -> Self {
        let leading_here = |ids: &BTreeMap<PersonId, PersonId>| {
            let ids = ids.iter().filter(|(_, now)| **now == person.id);
            ids.map(|(former, _)| *former).collect()
        };
        Self {
            id: Some(person.id.to_string()),
            name: person.name().to_string(),
            best_streak: person.record.best_streak,
            beaten: person.record.beaten.clone(),
            joined: leading_here(&progress.joined),
            claimed: leading_here(&progress.claimed),
            renamings: name_history(&person.name),
            removed: person.removed.value,
            removals: person.removed.history.to_string(),
            away: person.is_away,
        }
    }

    pub fn add_to(self, id: PersonId, progress: &mut Progress) {
        let person = progress.person_mut(id);
        if !person.name().is_given() {
            person.name = edited(Name::new(&self.name), &self.renamings);
        }
        person.removed = edited(self.removed, &self.removals);
        person.is_away = self.away;
        person.record.best_streak = self.best_streak.max(person.record.best_streak);
        person.record.beaten.extend(self.beaten);
        let leading_here = |former| (former, id);
        let (joined, claimed) = (self.joined.into_iter(), self.claimed.into_iter());
        progress.joined.extend(joined.map(leading_here));
        progress.claimed.extend(claimed.map(leading_here));
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct EffortRow {
    pub player: String,
    item: Item,
    #[serde(default, skip_serializing_if = "is_default")]
    tries: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    shown: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    stars: u8,
    #[serde(skip_serializing_if = "is_default")]
    solved: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    last: Option<String>,
}

impl EffortRow {
    pub fn new(player: PersonId, item: &Item, effort: &Effort) -> Self {
        let written = |at: Timestamp| at.to_string();
        Self {
            player: player.to_string(),
            item: item.clone(),
            tries: effort.tries,
            hints: effort.hints,
            shown: effort.shown,
            stars: effort.stars.map_or(0, Stars::count),
            solved: effort.solved_at.map(written),
            last: effort.last_at.map(written),
        }
    }

    pub fn build(&self) -> Result<(Item, Effort), FileErrorKind> {
        let stars = [None, Some(Stars::One), Some(Stars::Two), Some(Stars::Three)];
        let stars = stars.get(usize::from(self.stars));
        let effort = Effort {
            tries: self.tries,
            hints: self.hints,
            shown: self.shown,
            stars: *stars.ok_or_else(|| FileErrorKind::OutOfRange(0..=3).in_field("stars"))?,
            solved_at: self.solved.as_deref().map(moment).transpose()?,
            last_at: self.last.as_deref().map(moment).transpose()?,
        };
        Ok((self.item.clone(), effort))
    }
}

fn read_hole(field: &str, text: &str) -> Result<Hole, FileErrorKind> {
    let wrong = |_| FileErrorKind::NotAHole(text.to_owned()).in_field(field);
    text.trim().parse().map_err(wrong)
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeRow {
    pub player: String,
    rules: String,
    #[serde(default, skip_serializing_if = "is_default")]
    house: String,
    position: String,
    played: String,
    good: String,
}

impl MistakeRow {
    pub fn new(player: PersonId, mistake: &OwnMistake) -> Self {
        let rules = mistake.position.rules();
        Self {
            player: player.to_string(),
            rules: rules.id().to_owned(),
            house: rules.house(),
            position: mistake.position.to_string(),
            played: mistake.played.to_string(),
            good: mistake.good.to_string(),
        }
    }

    pub fn build(&self) -> Result<OwnMistake, FileErrorKind> {
        let mistake = OwnMistake {
            position: read_board(Some(&self.rules), &self.house, &self.position)?,
            played: read_hole("played", &self.played)?,
            good: read_holes("good", &self.good)?,
        };
        match mistake.task().good_hole(&[]) {
            Some(_) => Ok(mistake),
            None => Err(FileErrorKind::Task(TaskError::NoAnswer).in_field("good")),
        }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct BookmarkRow {
    pub player: String,
    pub lesson: String,
    #[serde(default, skip_serializing_if = "is_default")]
    task: String,
    #[serde(default, skip_serializing_if = "is_default")]
    slips: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    moves: String,
}

impl BookmarkRow {
    pub fn new(player: PersonId, lesson: &str, bookmark: &Bookmark) -> Self {
        Self {
            player: player.to_string(),
            lesson: lesson.to_owned(),
            task: bookmark.task.clone(),
            slips: bookmark.slips,
            moves: Vec::from_iter(bookmark.moves.iter().map(Hole::to_string)).join(" "),
        }
    }

    pub fn build(&self) -> Result<Bookmark, FileErrorKind> {
        let moves = self.moves.split_whitespace();
        let moves = moves.map(|hole| read_hole("moves", hole));
        Ok(Bookmark {
            task: self.task.clone(),
            slips: self.slips,
            moves: moves.collect::<Result<_, _>>()?,
        })
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RemovedSetRow {
    set: String,
    removed: bool,
    removals: String,
}

impl RemovedSetRow {
    pub fn new(id: SetId, removed: &Edited<bool>) -> Self {
        Self {
            set: id.to_string(),
            removed: removed.value,
            removals: removed.history.to_string(),
        }
    }

    pub fn build(self) -> (SetId, Edited<bool>) {
        let removed = edited(self.removed, &self.removals);
        (SetId::named(&self.set), removed)
    }
}
