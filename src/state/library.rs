//! The list of saved games, and their standings.

use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::outbox::{FollowUp, GameChange, Outbox};
use super::{Effect, Notice, Standings};
use crate::learn::progress::Name;
use crate::record::MAX_NAME_CHARS;
use crate::storage::{Entry, GameId, Intent, Request, RuleSets};

/// In bytes.
const NOTES_QUOTED: usize = 2000;

pub struct Library {
    /// `None` until the first listing arrives.
    pub entries: Option<Vec<Entry>>,
    pub tab: GamesTab,
    pub standings: Standings,
    /// Whose standings were asked for.
    chosen: Option<Name>,
    pub query: String,
    /// Indices of the entries that match the query.
    pub matches: Vec<usize>,
    /// The game whose title is being typed.
    pub renaming: Option<(GameId, String)>,
    words_of: fn(&Entry, &RuleSets) -> String,
    /// The words of each entry, gathered at the first search.
    haystacks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamesTab {
    Games,
    Standings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    Show(GamesTab),
    /// Whose standings to show.
    Person(Name),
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
            tab: GamesTab::Games,
            standings: Standings::default(),
            chosen: None,
            query: String::new(),
            matches: Vec::new(),
            renaming: None,
            words_of: out.surroundings.words_of,
            haystacks: Vec::new(),
        }
    }

    pub(super) fn handle(&mut self, command: LibraryCommand, sets: &RuleSets, out: &mut Outbox) {
        match command {
            LibraryCommand::Show(tab) => self.tab = tab,
            LibraryCommand::Person(name) => self.chosen = Some(name),
            LibraryCommand::Search(query) => {
                self.query = query;
                self.search(sets);
            }
            // Even the game in play is read afresh, since its file is what the list shows.
            LibraryCommand::Open(id, intent) => out.store(Request::Open(id, intent)),
            LibraryCommand::TypeTitle(typed) => self.renaming = typed,
            LibraryCommand::Rename => {
                if let Some((id, title)) = self.renaming.take() {
                    let title = title.trim().chars().take(MAX_NAME_CHARS).collect();
                    out.ask(FollowUp::Game(GameChange::Rename(id, title)));
                }
            }
            LibraryCommand::Duplicate(of, title) => {
                let copy = out.fresh_game_id();
                out.remark(Notice::Duplicated(title.clone()));
                out.store(Request::Duplicate { of, copy, title });
            }
            LibraryCommand::Delete(id) => out.ask(FollowUp::Game(GameChange::Delete(id))),
            LibraryCommand::ShowInFolder(path) => out.effect(Effect::ShowInFolder(path)),
        }
    }

    pub(super) fn list(&mut self, entries: Vec<Entry>, sets: &RuleSets) {
        self.standings = Standings::of(&entries);
        // Until someone is chosen, a person from the latest game.
        let games = entries
            .iter()
            .filter_map(|entry| entry.summary.as_ref().ok());
        let players = games.flat_map(|game| [&game.players.south, &game.players.north]);
        let people = players.filter(|player| player.computer.is_none());
        let names = people.map(|player| Name::new(&player.name));
        let has_results = |name: &Name| self.standings.of_person(name).next().is_some();
        self.chosen = self
            .chosen
            .take()
            .into_iter()
            .chain(names)
            .find(has_results);
        self.entries = Some(entries);
        self.haystacks.clear();
        self.search(sets);
    }

    /// Whose standings are on show, if anyone has any.
    pub fn person(&self) -> Option<&Name> {
        self.chosen.as_ref()
    }

    /// A line of the game's notes that has all that was searched for.
    pub fn note_found<'a>(&self, entry: &'a Entry) -> Option<&'a str> {
        let query = Some(plain(&self.query)).filter(|query| !query.trim().is_empty())?;
        // This is asked in every frame, so very long notes are not read to their end.
        let notes = &entry.summary.as_ref().ok()?.notes;
        notes[..notes.floor_char_boundary(NOTES_QUOTED)]
            .lines()
            .find(|line| {
                let line = plain(line);
                query.split_whitespace().all(|word| line.contains(word))
            })
    }

    pub(super) fn deleted(&self, id: &GameId, out: &mut Outbox) {
        if let Some(entry) = self.entries.iter().flatten().find(|entry| entry.id == *id) {
            let undo = FollowUp::Effect(Effect::Store(Request::Restore(id.clone())));
            out.offer_undo(Notice::GameDeleted(Box::new(entry.clone())), undo);
        }
    }

    fn search(&mut self, sets: &RuleSets) {
        let entries = self.entries.as_deref().unwrap_or_default();
        let query = plain(&self.query);
        if self.haystacks.is_empty() && !query.trim().is_empty() {
            let words = entries.iter().map(|entry| (self.words_of)(entry, sets));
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
