mod bad_files;
mod disks;
mod exercises;
mod faults;
mod formats;
mod library;
pub mod obstacles;
mod pasted;
mod progress;
mod rule_sets;
mod samples;
mod sizes;
mod two_copies;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::format::{Session, is_exercise_set};
use super::*;
use crate::learn::progress::{Item, Name, Progress, ProgressChange, Stars, TaskEvent};
use crate::record::Game;
use crate::record::tests::game_with;
use crate::rules::{Position, Rules, Side};

/// A home of its own, under a path with spaces and Ethiopic letters.
pub struct Place(TempDir);

impl Place {
    pub fn new() -> Self {
        let mut builder = tempfile::Builder::new();
        Self(builder.prefix("ጨዋታ and more ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn launch(&self) -> (Store, Startup) {
        Store::open(Home::at(self.0.path()))
    }

    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn game(&self, name: &str) -> Game {
        read(std::fs::read(self.path("games").join(name)).unwrap())
    }

    pub fn games(&self) -> Vec<String> {
        names_in(&self.path("games"))
    }
}

impl Store {
    /// Carries out a request to its end, and tries again whatever could not be saved before.
    pub fn handle(&mut self, request: Request) -> Vec<Report> {
        let mut reports = self.accept(request);
        reports.extend(self.flush());
        while self.is_listing() {
            reports.extend(self.list_more());
        }
        reports
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

fn lesson_done(id: &str) -> ProgressChange {
    let (item, event) = (Item::Lesson(id.into()), TaskEvent::Solved(Stars::Two));
    ProgressChange::Did(pupil(), item, event, jiff::Timestamp::UNIX_EPOCH)
}

fn pupil() -> crate::record::PersonId {
    crate::learn::progress::derived_person("pupil")
}

/// How many lessons `lesson_done` has recorded.
fn lessons_done(progress: &Progress) -> usize {
    progress.person(pupil()).unwrap().record.efforts.len()
}

pub fn id(name: &str) -> GameId {
    GameId(name.into())
}

pub fn game(moves: &str) -> Game {
    game_with(Position::opening(Rules::default(), Side::South), moves)
}

pub fn save(name: &str, game: &Game) -> Request {
    Request::Save(id(name), Box::new(game.clone()))
}

fn read(text: impl AsRef<[u8]>) -> Game {
    read_game("test.ron".as_ref(), text.as_ref()).unwrap()
}

fn read_shared<T: Contents>(bytes: impl AsRef<[u8]>) -> Result<(T, Vec<String>), String> {
    let worded = |cause: FileErrorKind| cause.reading("test.ron").to_string();
    let mut faults = Vec::new();
    let contents = T::read(bytes.as_ref(), &mut faults).map_err(worded)?;
    Ok((contents, faults.into_iter().map(worded).collect()))
}

fn read_settings(bytes: &[u8]) -> Result<(Settings, Vec<String>), String> {
    read_shared(bytes)
}

#[track_caller]
fn quietly(store: &mut Store, request: Request) {
    let reports = store.handle(request);
    assert!(reports.is_empty(), "{reports:?}");
}

#[track_caller]
fn assert_says(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "“{part}” is not in: {message}");
    }
}

#[track_caller]
fn failure(reports: &[Report]) -> &FileError {
    match reports {
        [Report::Failed(problem)] | [Report::Failed(problem), Report::Listed(_)] => problem,
        _ => panic!("not one failure: {reports:?}"),
    }
}

#[track_caller]
fn listed(mut reports: Vec<Report>) -> Vec<Entry> {
    match reports.pop() {
        Some(Report::Listed(entries)) => entries,
        other => panic!("not a list: {other:?}"),
    }
}

#[track_caller]
fn opened(reports: Vec<Report>) -> (Option<GameId>, Game) {
    match &reports[..] {
        [Report::Opened(id, game, _)] => (id.clone(), (**game).clone()),
        _ => panic!("not opened: {reports:?}"),
    }
}

fn changing(change: impl FnOnce(&mut Settings)) -> Request {
    let (before, mut after) = (Settings::default(), Settings::default());
    change(&mut after);
    Request::ChangeSettings { before, after }
}
