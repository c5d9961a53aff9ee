//! The list of saved games.

use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::outbox::{Errand, Outbox};
use super::play::GameErrand;
use super::{Effect, Notice, Remark};
use crate::record::MAX_NAME_CHARS;
use crate::storage::{Entry, GameId, Intent, Request};

pub struct Library {
    /// `None` until the first listing arrives.
    pub entries: Option<Vec<Entry>>,
    pub query: String,
    /// Indices of the entries that match the query.
    pub matches: Vec<usize>,
    /// The game whose title is being typed.
    pub renaming: Option<(GameId, String)>,
    words_of: fn(&Entry) -> String,
    /// The words of each entry, gathered at the first search.
    haystacks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    Search(String),
    Open(GameId, Intent),
    /// Begins or goes on with typing a title; `None` gives it up.
    TypeTitle(Option<(GameId, String)>),
    Rename,
    /// With the copy's title.
    Duplicate(GameId, String),
    Delete(GameId),
    ShowInFolder(PathBuf),
}

/// As it would be typed on an English keyboard, so that "obang" finds "Ɔ̈bäŋ".
fn plain(text: &str) -> String {
    let unmarked: String = text.nfd().filter(|&c| !is_combining_mark(c)).collect();
    let small = unmarked.to_lowercase();
    small.replace('ɔ', "o").replace('ɛ', "e").replace('ŋ', "ng")
}

impl Library {
    pub(super) fn new(out: &mut Outbox) -> Self {
        out.store(Request::List);
        Self {
            entries: None,
            query: String::new(),
            matches: Vec::new(),
            renaming: None,
            words_of: out.surroundings.words_of,
            haystacks: Vec::new(),
        }
    }

    pub(super) fn handle(&mut self, command: LibraryCommand, out: &mut Outbox) {
        match command {
            LibraryCommand::Search(query) => {
                self.query = query;
                self.search();
            }
            // Even the game in play is read afresh, since its file is what the list shows.
            LibraryCommand::Open(id, intent) => out.store(Request::Open(id, intent)),
            LibraryCommand::TypeTitle(typed) => self.renaming = typed,
            LibraryCommand::Rename => {
                if let Some((id, title)) = self.renaming.take() {
                    let title = title.trim().chars().take(MAX_NAME_CHARS).collect();
                    out.ask(Errand::Game(GameErrand::Rename(id, title)));
                }
            }
            LibraryCommand::Duplicate(of, title) => {
                let copy = out.fresh_game_id();
                out.remark(Remark::Duplicated(title.clone()));
                out.store(Request::Duplicate { of, copy, title });
            }
            LibraryCommand::Delete(id) => out.ask(Errand::Game(GameErrand::Delete(id))),
            LibraryCommand::ShowInFolder(path) => out.effect(Effect::ShowInFolder(path)),
        }
    }

    pub(super) fn list(&mut self, entries: Vec<Entry>) {
        self.entries = Some(entries);
        self.haystacks.clear();
        self.search();
    }

    pub(super) fn deleted(&self, id: &GameId, out: &mut Outbox) {
        if let Some(entry) = self.entries.iter().flatten().find(|entry| entry.id == *id) {
            out.notify(Notice::GameDeleted(Box::new(entry.clone())));
        }
    }

    fn search(&mut self) {
        let entries = self.entries.as_deref().unwrap_or_default();
        let query = plain(&self.query);
        if self.haystacks.is_empty() && !query.trim().is_empty() {
            let words = entries.iter().map(self.words_of);
            self.haystacks = words.map(|words| plain(&words)).collect();
        }
        let found = |index: &usize| {
            query
                .split_whitespace()
                .all(|word| self.haystacks[*index].contains(word))
        };
        self.matches = (0..entries.len()).filter(found).collect();
    }
}
