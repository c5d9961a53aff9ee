//! How a saved game is listed.

use crate::record::MAX_NAME_CHARS;
use crate::rules::Side;
use crate::storage::Entry;
use crate::text::{self, Names};

/// Its title, or else its players, or else its file's name.
pub fn heading(entry: &Entry) -> String {
    match &entry.summary {
        Ok(summary) if summary.title.trim().is_empty() => text::versus(&summary.players),
        Ok(summary) => text::one_line(&summary.title, MAX_NAME_CHARS),
        Err(_) => entry
            .path
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string(),
    }
}

/// Its players unless the heading has them, its rules and its date.
pub fn details(entry: &Entry) -> String {
    let mut parts = Vec::new();
    if let Ok(summary) = &entry.summary {
        parts.extend((!summary.title.trim().is_empty()).then(|| text::versus(&summary.players)));
        parts.push(text::game_name(summary.standing.position.rules()));
    }
    parts.push(text::date(entry.date));
    parts.join(" · ")
}

/// Its result, how far it has come, or why it cannot be read.
pub fn result(entry: &Entry) -> String {
    match &entry.summary {
        Ok(summary) => text::standing_line(&summary.standing, &Names::new(&summary.players)),
        Err(problem) => problem.to_string(),
    }
}

/// All that a search looks through.
pub fn words_of(entry: &Entry) -> String {
    let mut words = vec![heading(entry), details(entry), result(entry)];
    if let Ok(summary) = &entry.summary {
        words.extend(Side::BOTH.map(|side| summary.players[side].name.clone()));
    }
    words.join(" ")
}
