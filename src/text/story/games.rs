//! How saved games are listed.

use super::own_rules::rules_name;
use crate::learn::progress::Name;
use crate::record::{Leg, MAX_NAME_CHARS};
use crate::rules::Side;
use crate::storage::{Entry, RuleSets};
use crate::text::{self, Names, tr};

/// Its title, or else its players, or else its file's name.
pub fn heading(entry: &Entry) -> String {
    match &entry.summary {
        Ok(summary) if summary.title.trim().is_empty() => text::versus(&summary.players),
        Ok(summary) => text::one_line(&summary.title, MAX_NAME_CHARS),
        Err(_) => entry.id.as_ref().display().to_string(),
    }
}

/// Its players unless the heading has them, the computer's level, its rules and its date.
pub fn details(entry: &Entry, sets: &RuleSets) -> String {
    let mut parts = Vec::new();
    if let Ok(summary) = &entry.summary {
        parts.extend((!summary.title.trim().is_empty()).then(|| text::versus(&summary.players)));
        let levels = Side::BOTH.map(|side| summary.players[side].computer);
        match summary.is_lesson {
            true => parts.push(tr!("games-lesson")),
            false => parts.extend(levels.into_iter().flatten().map(text::level_name)),
        }
        parts.push(rules_name(summary.standing.position.rules(), sets));
    }
    parts.push(text::date(entry.date));
    parts.join(" · ")
}

/// Its result, how far it has come, or why it cannot be read.
pub fn result(entry: &Entry) -> String {
    match &entry.summary {
        Ok(summary) => {
            let (standing, names) = (&summary.standing, Names::new(&summary.players));
            let mut sentences = vec![text::standing_line(standing, &names)];
            sentences.extend(summary.leg.map(|leg| match leg.result(standing) {
                // The second game may have been played since.
                None if leg == Leg::First => tr!("match-first"),
                _ => text::match_line(leg, standing, &names),
            }));
            sentences.join(" ")
        }
        Err(problem) => problem.to_string(),
    }
}

/// All that a search looks through.
pub fn words_of(entry: &Entry, sets: &RuleSets) -> String {
    let mut words = vec![heading(entry), details(entry, sets), result(entry)];
    if let Ok(summary) = &entry.summary {
        words.extend(Side::BOTH.map(|side| summary.players[side].name.clone()));
        words.push(text::game_name(summary.standing.position.rules()));
        words.push(summary.notes.to_string());
    }
    words.join(" ")
}

/// A list has room for a longer name than a sentence has.
pub fn person(name: &Name) -> String {
    match name.as_str().chars().count() {
        0 => tr!("learners-nameless"),
        _ => text::shortened(name.as_str(), 48),
    }
}
