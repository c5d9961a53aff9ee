//! A handler's only way to anything beyond its own screen.

use std::collections::VecDeque;

use fastrand::Rng;
use jiff::Timestamp;

use super::play::GameErrand;
use super::{Destination, Effect, Notice, Refusal, Remark, Screen, Verb};
use crate::learn::progress::{Deed, Item, Name, ProgressChange};
use crate::record::Game;
use crate::rules::Rules;
use crate::storage::{Entry, GameId, Request, RuleSetChange};

/// What the state cannot work out for itself.
pub struct Surroundings {
    pub rng: Rng,
    pub now: fn() -> Timestamp,
    /// The words that a saved game is listed with, to be searched.
    pub words_of: fn(&Entry) -> String,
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
pub enum Errand {
    Effect(Effect),
    Do(Verb),
    Open(Screen),
    /// In place of the screen on top.
    Replace(Screen),
    Close,
    Game(GameErrand),
    Notify(Notice),
    Remark(Remark),
    RetireNotices,
    RuleSets(RuleSetChange),
    /// For the screen on top, which asked for them.
    UseRules(Rules),
    Progress(ProgressChange),
    /// A change to the record of whoever is learning.
    ForLearner(Box<dyn FnOnce(Name) -> ProgressChange>),
}

pub struct Outbox {
    errands: VecDeque<Errand>,
    notes: Serial,
    pub surroundings: Surroundings,
}

impl Outbox {
    pub fn new(surroundings: Surroundings) -> Self {
        Self {
            errands: VecDeque::new(),
            notes: Serial::default(),
            surroundings,
        }
    }

    pub fn next(&mut self) -> Option<Errand> {
        self.errands.pop_front()
    }

    pub fn ask(&mut self, errand: Errand) {
        self.errands.push_back(errand);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.ask(Errand::Effect(effect));
    }

    pub fn store(&mut self, request: Request) {
        self.effect(Effect::Store(request));
    }

    pub fn then(&mut self, verb: impl Into<Verb>) {
        self.ask(Errand::Do(verb.into()));
    }

    pub fn open(&mut self, screen: Screen) {
        self.ask(Errand::Open(screen));
    }

    /// Makes this the game in play, and shows it.
    pub fn begin(&mut self, game: Game) {
        self.ask(Errand::Game(GameErrand::Begin(Box::new(game))));
        self.then(Destination::Play);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.ask(Errand::Notify(notice));
    }

    pub fn remark(&mut self, remark: Remark) {
        self.ask(Errand::Remark(remark));
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        if refusal.is_worth_a_word() {
            self.remark(Remark::Refused(refusal));
        }
    }

    pub fn progress(&mut self, change: ProgressChange) {
        self.ask(Errand::Progress(change));
    }

    pub fn for_learner(&mut self, change: impl FnOnce(Name) -> ProgressChange + 'static) {
        self.ask(Errand::ForLearner(Box::new(change)));
    }

    pub fn did(&mut self, item: Item, deed: Deed) {
        // Whole seconds keep the file easy to read.
        let now = (self.surroundings.now)();
        let at = Timestamp::from_second(now.as_second()).unwrap_or(now);
        self.for_learner(move |player| ProgressChange::Did {
            player,
            item,
            deed,
            at,
        });
    }

    pub fn note_serial(&mut self) -> Serial {
        self.notes.advance()
    }

    pub fn fresh_game_id(&mut self) -> GameId {
        GameId::fresh((self.surroundings.now)(), &mut self.surroundings.rng)
    }
}
