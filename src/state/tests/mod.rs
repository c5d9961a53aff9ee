//! Drives the state machine with real files and no window.

mod class;
mod class_files;
mod class_lists;
mod computer;
mod earlier_games;
mod ending;
mod identity;
mod learning;
mod own_rules;
mod pasting;
mod people;
mod players;
mod playing;
mod race;
mod random;
mod saved_games;
mod screens;
mod sets;
mod standings;
mod swapping;
mod tasks;
mod teacher;
mod teaching;
mod typed_games;
mod upgrade;

use std::time::Duration;

use fastrand::Rng;
use jiff::Timestamp;
use tempfile::TempDir;

use super::exercise::{Help, Kind, Phase};
use super::*;
use crate::playback::Transport;
use crate::record::Game;
use crate::record::write_moves;
use crate::rules::Position;
use crate::rules::Side;
use crate::rules::tests::{hole, position};
use crate::search::{Job, JobId, Stop};
use crate::storage::Report;
use crate::storage::{Entry, Home, Intent, Store};
use crate::text::story::{self, Story, Tone, games};

const SKIP: StageCommand = StageCommand::Transport(Transport::SkipToEnd);
const FORWARD: StageCommand = StageCommand::Transport(Transport::Forward);

fn surroundings(rng: Rng) -> Surroundings {
    Surroundings {
        rng,
        now: Timestamp::now,
        words_of: games::words_of,
        new_set_title: crate::text::teaching::new_set_title,
    }
}

struct Rig {
    state: State,
    store: Store,
    home: TempDir,
    /// The search that was asked for, and has been neither run nor stopped.
    job: Option<(JobId, Job)>,
    /// The effects that the rig does not carry out.
    others: Vec<Effect>,
}

impl Rig {
    /// The words of the banner in view.
    pub fn banner(&self) -> String {
        let banner = self.state.notices.banner().expect("a banner is in view");
        story::notices::notice(&banner.notice, &self.state)
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self.state.notices.remark()? {
            Notice::Refused(why) => Some(why),
            _ => None,
        }
    }

    fn new() -> Self {
        Self::open(tempfile::tempdir().unwrap())
    }

    fn open(home: TempDir) -> Self {
        let (store, startup) = Store::open(Home::at(home.path()));
        let state = State::new(startup, surroundings(Rng::new()));
        Self {
            state,
            store,
            home,
            job: None,
            others: Vec::new(),
        }
    }

    /// On a position that was set up.
    fn at(rules: &str, text: &str) -> Self {
        let mut rig = Self::new();
        rig.perform(Destination::SetUp);
        rig.perform(SetUpCommand::Edit(Edit::Opening(rules.parse().unwrap())));
        rig.send(Command::Paste(text.to_owned()));
        rig.perform(SetUpCommand::Start {
            step_by_step: false,
        });
        assert_eq!(*rig.game().start(), position(rules, text));
        rig
    }

    fn restart(self) -> Self {
        drop(self.store);
        Self::open(self.home)
    }

    fn send(&mut self, command: Command) {
        let mut reports = Vec::new();
        for effect in self.state.apply(command) {
            match effect {
                Effect::Store(request) => reports.extend(self.store.handle(request)),
                Effect::Search(id, job) => self.job = Some((id, job)),
                Effect::StopSearching => self.job = None,
                Effect::Export(path, Export::Game(game)) => reports.extend(self.store.handle(
                    Request::Export(path, crate::storage::write_game(&game).unwrap().into()),
                )),
                other => self.others.push(other),
            }
        }
        reports
            .into_iter()
            .for_each(|report| self.send(Command::Stored(report)));
    }

    fn perform(&mut self, verb: impl Into<Verb>) {
        self.send(Command::Do(verb.into()));
    }

    fn story(&self) -> Story {
        story::story(&self.state)
    }

    fn exercise(&self) -> &ExerciseScreen {
        let Screen::Exercise(exercise) = self.state.nav.top() else {
            panic!("no exercise is in view")
        };
        exercise
    }

    /// The games that the list shows.
    fn listed(&self) -> Vec<&Entry> {
        let Screen::Games(games) = self.state.nav.top() else {
            panic!("the list is not in view")
        };
        let entries = games.entries.as_ref().unwrap();
        games.matches.iter().map(|&index| &entries[index]).collect()
    }

    fn ask_for_file(&mut self, command: ShareCommand) -> FileQuestion {
        self.perform(command);
        let Some(Effect::ChooseFile(question)) = self.others.pop() else {
            panic!("no file was asked for")
        };
        question
    }

    fn click(&mut self, name: &str) {
        self.perform(StageCommand::Hole(hole(name)));
    }

    fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            self.click(name);
            self.perform(SKIP);
        }
    }

    /// Lets time pass until nothing moves.
    fn wait(&mut self) {
        for _ in 0..10_000 {
            if !self.state.is_animating() {
                return;
            }
            self.send(Command::Tick(Duration::from_secs(1)));
        }
        panic!("the board never came to rest");
    }

    /// Runs the search that is wanted.
    fn think(&mut self) {
        let (id, job) = self.job.take().expect("no search was asked for");
        job.run(&Stop::default(), |answer| {
            self.send(Command::Answered(id, answer))
        });
    }

    fn game(&self) -> &Game {
        self.state.play.game()
    }

    /// The moves up to the cursor.
    fn moves(&self) -> String {
        write_moves(self.game().actions().take(self.game().depth()))
    }

    fn start(&mut self, change: impl FnOnce(&mut NewGame)) {
        self.perform(Destination::NewGame);
        let Screen::NewGame(form) = self.state.nav.top() else {
            panic!("New game is not in view")
        };
        let mut form = form.clone();
        change(&mut form);
        self.perform(NewGameCommand::Edit(form.into()));
        self.perform(NewGameCommand::Start);
    }
}
