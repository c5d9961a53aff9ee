//! How saved games and standings are listed.

use super::own_rules::rules_name;
use crate::learn::progress::Name;
use crate::record::{Leg, MAX_NAME_CHARS, Tally};
use crate::rules::Side;
use crate::state::{HeadToHead, Opponent};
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
        parts.extend(levels.into_iter().flatten().map(text::level_name));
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

/// What a row of the standings of `whose` is called.
pub fn opponent(whose: &Name, opponent: &Opponent) -> String {
    match opponent {
        Opponent::Person(name) if name == whose => text::versus(&Default::default()),
        Opponent::Person(name) => person(name),
        Opponent::Computer(level) => tr!("standings-computer", level),
    }
}

pub fn standing_aloud(opponent: &str, standing: &HeadToHead) -> String {
    let (Tally { wins, draws: drawn }, seeds) = (standing.tally, standing.seeds);
    let [won, lost, ours, theirs] = [wins.south, wins.north, seeds.south, seeds.north];
    let games = tr!("standings-row", opponent, won, drawn, lost, ours, theirs);
    match (standing.matches.south, standing.matches.north) {
        (0, 0) => games,
        (won, lost) => format!("{games} {}", tr!("standings-row-matches", won, lost)),
    }
}
