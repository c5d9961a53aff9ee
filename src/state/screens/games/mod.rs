//! The list of saved games, and their standings.

pub mod standings;

use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::record::MAX_NAME_CHARS;
use crate::state::{Effect, FollowUp, GameChange, Notice, Outbox, Standings};
use crate::storage::{Entry, GameId, Intent, Request, RuleSets};

/// In bytes.
const NOTES_QUOTED: usize = 2000;

#[derive(Default)]
pub struct GamesScreen {
    /// `None` until the first listing arrives.
    pub entries: Option<Vec<Entry>>,
    pub tab: GamesTab,
    pub standings: Standings,
    pub query: String,
    /// Indices of the entries that match the query.
    pub matches: Vec<usize>,
    /// The game whose title is being typed.
    pub renaming: Option<(GameId, String)>,
    /// The words of each entry, gathered at the first search.
    haystacks: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GamesTab {
    #[default]
    Games,
    Standings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GamesCommand {
    Show(GamesTab),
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

fn has_all(text: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| text.contains(word))
}

impl GamesScreen {
    pub(in crate::state) fn handle(
        &mut self,
        command: GamesCommand,
        sets: &RuleSets,
        out: &mut Outbox,
    ) {
        match command {
            GamesCommand::Show(tab) => self.tab = tab,
            GamesCommand::Search(query) => {
                self.query = query;
                self.search(sets, out);
            }
            // Even the game in play is read afresh, since its file is what the list shows.
            GamesCommand::Open(id, intent) => out.store(Request::Open(id, intent)),
            GamesCommand::TypeTitle(typed) => self.renaming = typed,
            GamesCommand::Rename => {
                if let Some((id, title)) = self.renaming.take() {
                    let title = title.trim().chars().take(MAX_NAME_CHARS).collect();
                    out.ask(FollowUp::Game(GameChange::Rename(id, title)));
                }
            }
            GamesCommand::Duplicate(of, title) => {
                let copy = out.fresh_game_id();
                out.remark(Notice::Duplicated(title.clone()));
                out.store(Request::Duplicate { of, copy, title });
            }
            GamesCommand::Delete(id) => out.ask(FollowUp::Game(GameChange::Delete(id))),
            GamesCommand::ShowInFolder(path) => out.effect(Effect::ShowInFolder(path)),
        }
    }

    pub(in crate::state) fn list(&mut self, entries: Vec<Entry>, sets: &RuleSets, out: &Outbox) {
        self.standings = Standings::of(&entries);
        self.entries = Some(entries);
        self.haystacks.clear();
        self.search(sets, out);
    }

    /// A line of the game's notes that has all that was searched for.
    pub fn note_found<'a>(&self, entry: &'a Entry) -> Option<&'a str> {
        let query = Some(plain(&self.query)).filter(|query| !query.trim().is_empty())?;
        // This is asked in every frame, so very long notes are not read to their end.
        let notes = &entry.summary.as_ref().ok()?.notes;
        let mut lines = notes[..notes.floor_char_boundary(NOTES_QUOTED)].lines();
        lines.find(|line| has_all(&plain(line), &query))
    }

    pub(in crate::state) fn deleted(&self, id: &GameId, out: &mut Outbox) {
        if let Some(entry) = self.entries.iter().flatten().find(|entry| entry.id == *id) {
            let undo = FollowUp::Effect(Effect::Store(Request::Restore(id.clone())));
            out.offer_undo(Notice::GameDeleted(Box::new(entry.clone())), undo);
        }
    }

    fn search(&mut self, sets: &RuleSets, out: &Outbox) {
        let entries = self.entries.as_deref().unwrap_or_default();
        let query = plain(&self.query);
        if self.haystacks.is_empty() && !query.trim().is_empty() {
            let words = |entry| plain(&(out.surroundings.words_of)(entry, sets));
            self.haystacks = entries.iter().map(words).collect();
        }
        let found =
            |&index: &usize| query.trim().is_empty() || has_all(&self.haystacks[index], &query);
        self.matches = (0..entries.len()).filter(found).collect();
    }
}
