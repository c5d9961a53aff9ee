//! The saved games, and what the files report back.

use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Effect, Notice, Reversal, Screen, State, Verb};
use crate::record::{Game, MAX_NAME_CHARS};
use crate::rules::{Position, Side};
use crate::storage::{Entry, GameId, Intent, Report, Request};
use crate::text::{self, tr};

#[derive(Default)]
pub struct Library {
    /// `None` until the first listing arrives.
    pub entries: Option<Vec<Entry>>,
    pub query: String,
    /// Indices of the entries that match the query.
    pub matches: Vec<usize>,
    /// The game whose title is being typed.
    pub renaming: Option<(GameId, String)>,
    /// The words of each entry, gathered at the first search.
    haystacks: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum LibraryCommand {
    Search(String),
    Open(GameId, Intent),
    /// Begins or goes on with typing a title; `None` gives it up.
    TypeTitle(Option<(GameId, String)>),
    Rename,
    Duplicate(GameId),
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
    fn search(&mut self) {
        let entries = self.entries.as_deref().unwrap_or_default();
        let query = plain(&self.query);
        if self.haystacks.is_empty() && !query.trim().is_empty() {
            self.haystacks = entries.iter().map(Entry::words).collect();
        }
        let found = |index: &usize| {
            query
                .split_whitespace()
                .all(|word| self.haystacks[*index].contains(word))
        };
        self.matches = (0..entries.len()).filter(found).collect();
    }

    fn heading_of(&self, id: &GameId) -> String {
        let entry = self.entries.iter().flatten().find(|entry| entry.id == *id);
        entry.map(Entry::heading).unwrap_or_default()
    }
}

impl Entry {
    /// Its title, or else its players, or else its file's name.
    pub fn heading(&self) -> String {
        match &self.summary {
            Ok(summary) if summary.title.trim().is_empty() => text::versus(&summary.players),
            Ok(summary) => text::one_line(&summary.title, MAX_NAME_CHARS),
            Err(_) => self
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
        }
    }

    /// Its players unless the heading has them, its rules and its date.
    pub fn details(&self) -> String {
        let mut parts = Vec::new();
        if let Ok(summary) = &self.summary {
            parts
                .extend((!summary.title.trim().is_empty()).then(|| text::versus(&summary.players)));
            parts.push(text::game_name(summary.standing.position.rules()));
        }
        parts.push(text::date(self.date));
        parts.join(" · ")
    }

    /// Its result, how far it has come, or why it cannot be read.
    pub fn result(&self) -> String {
        match &self.summary {
            Ok(summary) => {
                text::standing_line(&summary.standing, &text::Names::new(&summary.players))
            }
            Err(problem) => problem.to_string(),
        }
    }

    fn words(&self) -> String {
        let mut words = [self.heading(), self.details(), self.result()].join(" ");
        if let Ok(summary) = &self.summary {
            words.extend(Side::BOTH.map(|side| format!(" {}", summary.players[side].name)));
        }
        plain(&words)
    }
}

impl State {
    fn is_in_play(&self, id: &GameId) -> bool {
        self.play.id.as_ref() == Some(id)
    }

    pub(super) fn use_library(&mut self, command: LibraryCommand) {
        match command {
            LibraryCommand::Search(query) => {
                self.library.query = query;
                self.library.search();
            }
            LibraryCommand::Open(id, intent) if self.is_in_play(&id) => self.follow(intent),
            LibraryCommand::Open(id, intent) => {
                self.store(Request::Open(id, intent));
            }
            LibraryCommand::TypeTitle(typed) => self.library.renaming = typed,
            LibraryCommand::Rename => {
                if let Some((id, title)) = self.library.renaming.take() {
                    self.rename(id, title.trim().chars().take(MAX_NAME_CHARS).collect());
                }
            }
            LibraryCommand::Duplicate(of) => {
                let original = text::one_line(&self.library.heading_of(&of), MAX_NAME_CHARS / 2);
                let (title, copy) = (
                    tr!("games-copy-of", title = original),
                    GameId::fresh((self.now)(), &mut self.rng),
                );
                self.remark = Some(tr!("remark-duplicated", title = &title));
                self.store(Request::Duplicate { of, copy, title });
            }
            LibraryCommand::Delete(id) => {
                if self.is_in_play(&id) {
                    self.take_up(
                        None,
                        Game::new(Position::opening(self.play.game().rules(), Side::South)),
                    );
                    self.save();
                }
                self.store(Request::Delete(id));
            }
            LibraryCommand::ShowInFolder(path) => self.effects.push(Effect::ShowInFolder(path)),
        }
    }

    fn rename(&mut self, id: GameId, title: String) {
        if self.is_in_play(&id) {
            self.play.table.edit(|game| game.title = title);
            self.save();
            self.store(Request::List);
        } else {
            self.store(Request::Rename(id, title));
        }
    }

    fn follow(&mut self, intent: Intent) {
        self.show(Screen::Play);
        // The list gives the result of the main line, so that is the one to see.
        let game = self.play.game();
        let last = game.tree().main_last();
        if intent != Intent::Resume && game.line().last() != Some(&last) {
            self.visit_move(last);
        }
        match intent {
            Intent::Resume => {}
            Intent::Replay => self.replay_game(),
            Intent::Review => self.perform(Verb::Review),
        }
    }

    pub(super) fn hear_store(&mut self, report: Report) {
        match report {
            Report::Unsaved(problem) => self.unsaved = Some(problem),
            Report::Saved => self.unsaved = None,
            Report::Listed(entries) => {
                self.library.entries = Some(entries);
                self.library.haystacks.clear();
                self.library.search();
            }
            Report::Opened(id, game, intent) => {
                self.take_up(id.clone(), *game);
                self.retire_notices();
                match id {
                    Some(id) => self.store(Request::Resume(id)),
                    None => {
                        self.save();
                        self.remark = Some(tr!("remark-opened-copy"));
                    }
                }
                self.follow(intent);
            }
            Report::Exported(path) => {
                self.notify(Notice::done(
                    tr!("notice-exported", path = path.display().to_string()),
                    None,
                ));
            }
            Report::Deleted(id) => {
                let title = text::one_line(&self.library.heading_of(&id), 60);
                self.notify(Notice::done(
                    tr!("notice-deleted", title = title),
                    Some(Reversal::DeletedGame(id)),
                ));
            }
            Report::Failed(problem) => {
                self.notify(Notice::trouble(&problem));
            }
        }
    }
}
