//! A handler's only way to anything beyond its own screen.

use std::collections::VecDeque;

use fastrand::Rng;
use jiff::Timestamp;

use super::{Destination, Effect, Notice, Posted, Refusal, Screen, Until, Verb};
use crate::learn::progress::{Item, Name, Progress, ProgressChange, TaskEvent};
use crate::record::{Game, Level, PersonId, Player};
use crate::rules::{BySide, Rules};
use crate::storage::{Entry, GameId, Request, RuleSetChange, RuleSets};

/// What the state cannot work out for itself.
pub struct Surroundings {
    pub rng: Rng,
    pub now: fn() -> Timestamp,
    /// The words that a saved game is listed with, to be searched.
    pub words_of: fn(&Entry, &RuleSets) -> String,
    /// What a set of exercises is called until its teacher names it.
    pub new_set_title: fn() -> String,
}

/// Tells one opening of a screen or a note from every other. Widgets are named by it, so that
/// nothing typed or scrolled in one can turn up in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Serial(u64);

impl Serial {
    pub(super) fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// The router does these in the order asked, once the handler has returned.
pub enum FollowUp {
    Effect(Effect),
    Do(Verb),
    Open(Screen),
    Close,
    Game(GameChange),
    Notify(Posted),
    RetireNotices,
    RuleSets(RuleSetChange),
    /// For the screen on top, which asked for them.
    UseRules(Rules),
    Progress(ProgressChange),
    StartLevel(Level),
    /// Someone has given a new name, and this is where they are going.
    Welcome(PersonId, Option<Destination>),
    /// Keeps what has been done in an exercise. On the projector that is nobody's, and is dropped.
    Record(Box<FollowUp>),
}

/// What other screens may ask that could concern the game in play.
pub enum GameChange {
    Begin(Box<Game>),
    /// The same game, as it was.
    Restore(Box<Game>),
    Rename(GameId, String),
    Delete(GameId),
    Players(BySide<Player>),
}

impl<T: Into<Verb>> From<T> for FollowUp {
    fn from(verb: T) -> Self {
        Self::Do(verb.into())
    }
}

pub struct Outbox {
    /// Whoever is learning.
    pub learner: PersonId,
    learner_name: Name,
    follow_ups: VecDeque<FollowUp>,
    notes: Serial,
    /// Tells whether progress that has been read again is out of date already.
    pub progress_changes: u64,
    pub surroundings: Surroundings,
}

impl Outbox {
    pub fn new(surroundings: Surroundings, progress: &Progress) -> Self {
        Self {
            learner: progress.current,
            learner_name: progress.current_name().clone(),
            follow_ups: VecDeque::new(),
            notes: Serial::default(),
            progress_changes: 0,
            surroundings,
        }
    }

    pub fn follow_learner(&mut self, progress: &Progress) {
        self.learner = progress.current;
        self.learner_name.clone_from(progress.current_name());
    }

    /// Whoever is learning, to be seated.
    pub fn learning(&self) -> Player {
        Player::person(self.learner, self.learner_name.as_str())
    }

    pub fn fresh_person_id(&mut self) -> PersonId {
        PersonId::fresh(&mut self.surroundings.rng)
    }

    pub fn next(&mut self) -> Option<FollowUp> {
        self.follow_ups.pop_front()
    }

    pub fn ask(&mut self, follow_up: FollowUp) {
        self.follow_ups.push_back(follow_up);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.ask(FollowUp::Effect(effect));
    }

    pub fn store(&mut self, request: Request) {
        self.effect(Effect::Store(request));
    }

    pub fn then(&mut self, verb: impl Into<Verb>) {
        self.ask(FollowUp::Do(verb.into()));
    }

    pub fn open(&mut self, screen: Screen) {
        self.ask(FollowUp::Open(screen));
    }

    /// Makes this the game in play, and shows it.
    pub fn begin(&mut self, game: Game) {
        self.ask(FollowUp::Game(GameChange::Begin(Box::new(game))));
        self.then(Destination::Play);
    }

    fn post(&mut self, notice: Notice, until: Until, undo: Option<Box<FollowUp>>) {
        self.ask(FollowUp::Notify(Posted {
            notice,
            until,
            undo,
        }));
    }

    pub fn remark(&mut self, notice: Notice) {
        self.post(notice, Until::NextRequest, None);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.post(notice, Until::MovedOn, None);
    }

    pub fn offer_undo(&mut self, notice: Notice, undo: impl Into<FollowUp>) {
        self.post(notice, Until::MovedOn, Some(Box::new(undo.into())));
    }

    pub fn warn(&mut self, notice: Notice) {
        self.post(notice, Until::Dismissed, None);
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        if refusal != Refusal::NotNow {
            self.remark(Notice::Refused(refusal));
        }
    }

    pub fn progress(&mut self, change: ProgressChange) {
        self.ask(FollowUp::Progress(change));
    }

    pub fn record(&mut self, work: FollowUp) {
        self.ask(FollowUp::Record(Box::new(work)));
    }

    pub fn reread_progress(&mut self) {
        self.store(Request::RereadProgress(self.progress_changes));
    }

    pub fn did(&mut self, item: Item, event: TaskEvent) {
        // Whole seconds keep the file easy to read.
        let now = (self.surroundings.now)();
        let at = Timestamp::from_second(now.as_second()).unwrap_or(now);
        self.record(FollowUp::Progress(ProgressChange::Did(
            self.learner,
            item,
            event,
            at,
        )));
    }

    pub fn note_serial(&mut self) -> Serial {
        self.notes.advance()
    }

    pub fn fresh_game_id(&mut self) -> GameId {
        GameId::fresh((self.surroundings.now)(), &mut self.surroundings.rng)
    }
}
