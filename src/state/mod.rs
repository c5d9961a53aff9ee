//! What the app is doing. A `Command` goes in, `Effect`s come out, and nothing here touches a
//! file, a thread or the screen, or holds a sentence.
//!
//! This file only routes. A screen's handler is given its own data, its own command and the
//! outbox, through which it asks for anything else.

mod command;
mod destination;
mod follow_ups;
mod in_view;
mod library;
mod nav;
mod notices;
mod outbox;
mod projector;
mod reports;
mod screens;
mod sharing;
mod stage;
#[cfg(test)]
pub(crate) mod tests;
mod verbs;

pub use command::{Command, Effect, Refusal, Sound, Verb};
pub use destination::Destination;
pub use nav::{Nav, Screen};
pub use notices::{Crash, Notice, NoticeCommand, Notices, Until};
pub use outbox::{Serial, Surroundings};
pub use projector::{NotePages, Projector};
pub use screens::exercise::{ExerciseCommand, ExerciseScreen};
pub use screens::games::standings::{HeadToHead, Pair, Standings};
pub use screens::games::{GamesCommand, GamesScreen, GamesTab};
pub use screens::learn::LearnPage;
pub use screens::learners::{Learners, LearnersCommand};
pub use screens::new_game::{Identity, NewGame, NewGameCommand, Purpose, SeatQuestion};
pub use screens::newcomer::{Doer, Newcomer, NewcomerCommand};
pub use screens::own_rules::{HouseQuestion, OwnRules, OwnRulesCommand};
pub use screens::play::{Advice, Findings, OpenNote, Play, PlayCommand, Reviewing, Study};
pub use screens::print::{PrintCommand, PrintForm, PrintScreen};
pub use screens::readings::{Readings, TakeReading};
pub use screens::rules::{RulesCommand, RulesScreen};
pub use screens::set_up::{Edit, SetUpCommand, SetUpScreen};
pub use screens::settings::SettingsCommand;
pub use screens::small_board::SmallBoard;
pub use screens::teaching::{ClassCommand, ClassList, ClassPage, TeachCommand};
pub use screens::type_path::{TypePath, TypePathCommand};
pub use screens::{exercise, teaching};
pub use sharing::{Export, FileQuestion, ShareCommand};
pub use stage::{HoleKey, Stage, StageCommand, Wanted};

use crate::learn::progress::Progress;
use crate::search::Answer;
use crate::storage::{Request, RuleSets, Settings, Startup, read_pasted_set};
use command::{Allowed, Searching};
use library::Library;
use notices::Posted;
use outbox::{FollowUp, GameChange, Outbox};
use screens::games::standings::StandingInPlay;
use teaching::{Arrival, PastJoin, Sets, TaskDraft, TeachingContext};

/// Views read these fields. Only `apply` changes them.
pub struct State {
    pub nav: Nav,
    /// The data of `Screen::Play`, which is always at the bottom of the stack.
    pub play: Play,
    pub settings: Settings,
    pub progress: Progress,
    pub sets: Sets,
    pub draft: Option<TaskDraft>,
    /// The newest is last.
    joins: Vec<PastJoin>,
    pub projector: Projector,
    pub rule_sets: RuleSets,
    pub notices: Notices,
    searching: Searching,
    pub standing: StandingInPlay,
    pub library: Library,
    out: Outbox,
}

impl State {
    pub fn new(mut startup: Startup, surroundings: Surroundings) -> Self {
        let mut out = Outbox::new(surroundings, &startup.progress);
        for problem in startup.problems {
            out.warn(Notice::File(problem));
        }
        let mut state = Self {
            play: Play::resume(startup.game, &mut out),
            settings: startup.settings,
            progress: startup.progress,
            rule_sets: startup.rule_sets,
            nav: Nav::new(),
            sets: Sets::default(),
            draft: None,
            joins: Vec::new(),
            projector: Projector::default(),
            notices: Notices::default(),
            searching: Searching::default(),
            standing: StandingInPlay::default(),
            library: Library::default(),
            out,
        };
        let copy = startup.sets.copy.take();
        let (mut teaching, _) = state.teaching();
        teaching.hear_of_sets(startup.sets);
        if let Some(task) = startup.unfinished_task {
            teaching.resume(task);
        }
        state.follow_people();
        // Nothing but notices has been asked for yet.
        state.run_follow_ups();
        // It may save, so it waits for the first command.
        if let Some((path, set)) = copy {
            state.out.then(Arrival::Set(set, Some(path)));
        }
        state
    }

    #[must_use]
    pub fn apply(&mut self, command: Command) -> Vec<Effect> {
        if let Command::Do(_) | Command::Paste(_) = command {
            self.notices.expire(Until::NextRequest);
        }
        let settings = self.settings;
        self.route(command);
        let mut effects = self.run_follow_ups();
        if settings != self.settings {
            self.follow_settings(settings);
        }
        match self.nav.top_mut() {
            Screen::Play => self.play.carry_on(&self.settings, &mut self.out),
            Screen::Exercise(exercise) => exercise.carry_on(&self.settings, &mut self.out),
            _ => {}
        }
        let (mut teaching, nav) = self.teaching();
        teaching.follow(nav);
        self.follow_people();
        self.standing.follow(&self.play, &mut self.out);
        effects.extend(self.run_follow_ups());
        self.follow_projected_note();
        let job = self.exercise().and_then(ExerciseScreen::job);
        let job = job.or_else(|| self.play.job(self.nav.shows_play()));
        effects.extend(self.searching.keep_to(job));
        effects
    }

    fn route(&mut self, command: Command) {
        let out = &mut self.out;
        match command {
            Command::Do(verb) => self.perform(self.meaning_here(verb)),
            Command::Tick(time) => self.tick(time),
            Command::Paste(text) => match (read_pasted_set(&text), self.nav.top_mut()) {
                (Some(Ok(set)), _) => out.then(Arrival::Set(set, None)),
                (Some(Err(problem)), _) => out.warn(Notice::File(problem)),
                (_, Screen::Class(_)) => {
                    out.open(Screen::Learners(Learners::for_a_class()));
                    out.then(LearnersCommand::Type(text));
                }
                (_, Screen::Learners(form)) => out.then(form.paste(&text)),
                (_, Screen::Play) => self.play.paste(&text, out),
                (_, Screen::SetUp(set_up)) => {
                    Play::paste_into_set_up(set_up.setup.rules, &text, out)
                }
                _ => {}
            },
            Command::WindowFocused => {
                out.store(Request::FindSets);
                out.reread_progress();
            }
            Command::Closing => self.prepare_to_close(),
            Command::FileChosen(question, path) => {
                question.answer(path, &self.sets, &self.progress, out)
            }
            Command::NoFileDialog(question, typed) => {
                out.open(Screen::TypePath(TypePath { question, typed }));
            }
            Command::Warn(notice) => out.warn(notice),
            Command::Stored(report) => self.hear_store(report),
            Command::Answered(id, _) if !self.searching.awaits(id) => {}
            Command::Answered(_, answer) => match (answer, self.nav.top_mut()) {
                (Answer::Compared(lines), Screen::Exercise(exercise)) => {
                    exercise.attempt.compared = lines;
                }
                (answer, _) => self.play.hear(answer, &self.settings, out),
            },
        }
    }

    fn teaching(&mut self) -> (TeachingContext<'_>, &mut Nav) {
        let context = TeachingContext {
            sets: &mut self.sets,
            draft: &mut self.draft,
            joins: &mut self.joins,
            progress: &self.progress,
            out: &mut self.out,
        };
        (context, &mut self.nav)
    }

    /// Whether closing the window would lose anything.
    pub fn has_unsaved_work(&self) -> bool {
        self.notices.unsaved.is_some() || self.draft.as_ref().is_some_and(TaskDraft::is_waiting)
    }

    fn prepare_to_close(&mut self) {
        self.teaching().0.commit();
        if self.notices.unsaved.is_some() {
            self.out.warn(Notice::ClosingUnsaved);
        }
    }
}
