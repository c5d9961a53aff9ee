//! What the app is doing. A `Command` goes in, `Effect`s come out, and nothing here touches a
//! file, a thread or the screen.

mod advice;
mod availability;
mod command;
mod editor;
mod exercise;
mod in_view;
mod library;
mod moves;
mod new_game;
mod notices;
mod play;
mod quiz;
mod rules_page;
mod sharing;
mod showing;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod verbs;

use fastrand::Rng;
use jiff::Timestamp;

pub use crate::storage::Intent;
pub use advice::{Advice, Reviewing};
pub use command::{Command, Effect, HoleKey, Screen, Sound, Verb};
pub use editor::{Edit, Editor};
pub use exercise::{Exercise, Help, Kind, Phase};
pub use library::{Library, LibraryCommand};
pub use new_game::NewGame;
pub use notices::{Notice, Reversal};
pub use play::{Flow, Panel, Play};
pub use rules_page::RulesPage;
pub use sharing::{FileRequest, FileTask};
pub use story::{Story, Tone};

use crate::record::Game;
use crate::rules::{Position, Rules, Side};
use crate::storage::{Problem, Progress, ProgressChange, Request, Settings, Startup};

/// Views read these fields. Only `apply` changes them.
pub struct State {
    pub screen: Screen,
    /// Where `Verb::Leave` goes.
    pub came_from: Screen,
    /// The screen just before this one.
    previous: Screen,
    pub settings: Settings,
    pub progress: Progress,
    pub play: Play,
    pub exercise: Option<Exercise>,
    pub new_game: NewGame,
    pub editor: Editor,
    pub library: Library,
    pub rules_page: RulesPage,
    pub file_request: Option<FileRequest>,
    /// A word on what was just asked for. The next request clears it.
    pub remark: Option<String>,
    /// These stay until they are put away.
    pub notices: Vec<Notice>,
    pub unsaved: Option<Problem>,
    jobs: advice::Jobs,
    effects: Vec<Effect>,
    rng: Rng,
    now: fn() -> Timestamp,
}

impl State {
    pub fn new(startup: Startup, rng: Rng, now: fn() -> Timestamp) -> Self {
        let opening = Position::opening(Rules::default(), Side::South);
        let (id, game) = startup.game.unwrap_or_else(|| (None, Game::new(opening)));
        Self {
            screen: Screen::Play,
            came_from: Screen::Play,
            previous: Screen::Play,
            settings: startup.settings,
            progress: startup.progress,
            new_game: NewGame::like(&game),
            editor: Editor::new(&opening),
            play: Play::new(id, game),
            exercise: None,
            library: Library::default(),
            rules_page: RulesPage::default(),
            file_request: None,
            remark: None,
            notices: startup.problems.iter().map(Notice::trouble).collect(),
            unsaved: None,
            jobs: advice::Jobs::default(),
            effects: Vec::new(),
            rng,
            now,
        }
    }

    #[must_use]
    pub fn apply(&mut self, command: Command) -> Vec<Effect> {
        if !matches!(
            command,
            Command::Tick(_) | Command::Stored(_) | Command::Answered(..)
        ) {
            self.remark = None;
        }
        match command {
            Command::Tick(time) => self.tick(time),
            Command::Do(verb) => self.perform(verb),
            Command::ClickHole(hole) => self.choose_hole(hole),
            Command::HoleKey(key) => self.press_hole_key(key),
            Command::ClickBoard => self.click_board(),
            Command::ReplayMove(id) => self.replay_move(id),
            Command::VisitMove(id) => self.visit_move(id),
            Command::SetNote(note) => self.set_note(note),
            Command::Settings(settings) => self.change_settings(settings),
            Command::EditNewGame(form) => self.new_game = form,
            Command::Edit(edit) => self.editor.apply(edit),
            Command::Begin(kind) => self.begin_exercise(kind),
            Command::ShowRule(topic) => self.show_rule(topic),
            Command::Example(index, transport) => self.rules_page.transport(index, transport),
            Command::Library(command) => self.use_library(command),
            Command::Paste(text) => self.paste(&text),
            Command::OpenFile(path) => self.store(Request::Import(path)),
            Command::FileChosen(path) => self.file_chosen(path),
            Command::TypePath(path) => self.type_path(path),
            Command::Dismiss(index) => drop(self.take_notice(index)),
            Command::Reverse(index) => self.reverse(index),
            Command::Trouble(text) => self.notify(Notice::trouble(&text)),
            Command::Stored(report) => self.hear_store(report),
            Command::Answered(id, answer) => self.hear_answer(id, answer),
        }
        self.carry_on();
        self.keep_thinking();
        std::mem::take(&mut self.effects)
    }

    fn show(&mut self, screen: Screen) {
        if screen == self.screen {
            return;
        }
        match screen {
            Screen::Games => self.store(Request::List),
            Screen::NewGame => self.new_game = NewGame::like(self.play.game()),
            Screen::SetUp => self.editor = Editor::new(&self.play.game().standing().position),
            Screen::Rules => self.rules_page.open(None),
            Screen::Learn if !self.progress.course_offered => {
                self.change_progress(ProgressChange::CourseOffered);
            }
            _ => {}
        }
        if self.screen.is_a_place_to_return_to() {
            self.came_from = self.screen;
        }
        self.retire_notices();
        self.previous = std::mem::replace(&mut self.screen, screen);
    }

    fn store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    fn change_settings(&mut self, mut after: Settings) {
        after.zoom = after
            .zoom
            .clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
        let before = std::mem::replace(&mut self.settings, after);
        if before.step_by_step != after.step_by_step
            && let Some(playback) = self.playback_mut()
        {
            playback.set_step_by_step(after.step_by_step);
        }
        if before.quizzes() != after.quizzes() {
            self.play.restart_quiz(after.quizzes());
        }
        if before != after {
            self.store(Request::ChangeSettings { before, after });
        }
    }

    fn change_progress(&mut self, change: ProgressChange) {
        self.progress.apply(change.clone());
        self.store(Request::ChangeProgress(change));
    }
}
