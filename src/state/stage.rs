//! A board with its playback, shared by the screens that show one.

use std::ops::{Deref, Range};
use std::time::Duration;

use super::outbox::Outbox;
use super::{Allowed, Effect, Refusal, Sound};
use crate::playback::{Finale, FinaleClock, Frame, Pace, Playback, ShownGame, Speed, Transport};
use crate::record::{Action, Game, NodeId, Script};
use crate::rules::{Event, Hole, Side};
use crate::storage::Settings;

/// Between two moves that follow each other unasked, so that the first can be read.
const REST: Duration = Duration::from_millis(900);
/// After a move that captured nothing, there is little to read.
const SHORT_REST: Duration = Duration::from_millis(350);

/// The game can be changed only through this, so that no change goes unnoticed.
pub struct Stage {
    shown: ShownGame,
    rested: Duration,
    finale: Option<FinaleClock>,
    changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageCommand {
    Transport(Transport),
    /// A step back, on into the move before. A presenter's clicker has only two buttons.
    BackAcrossMoves,
    Hole(Hole),
    Key(HoleKey),
    /// A click on the wood, or on any place but the lit one while a move is sown by hand.
    Wood,
}

/// A letter from `a` to `l` on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoleKey {
    pub column: u8,
    pub shift: bool,
}

/// What a board is waiting for from a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Nothing,
    Move(Side),
    /// As an answer, in either row.
    AnyHole,
}

impl HoleKey {
    /// The hole of exactly this name: Shift makes South's capital.
    pub fn as_typed(self) -> Hole {
        Hole::new(
            if self.shift { Side::South } else { Side::North },
            self.column,
        )
    }
}

impl Deref for Stage {
    type Target = ShownGame;

    fn deref(&self) -> &ShownGame {
        &self.shown
    }
}

impl Stage {
    pub(super) fn new(game: Game) -> Self {
        Self {
            shown: ShownGame::new(game),
            rested: Duration::ZERO,
            finale: None,
            changed: false,
        }
    }

    /// The move at the cursor, if it is a sowing.
    pub fn last_sowing(&self) -> Option<&Script> {
        self.playback()
            .map(Playback::script)
            .filter(|script| script.mover().is_some())
    }

    pub fn frame(&self) -> Frame {
        Frame {
            finale: self.finale.and_then(FinaleClock::finale),
            ..self.shown.frame()
        }
    }

    /// Whether the stores are being counted, and the result has yet to be told.
    pub fn is_counting(&self) -> bool {
        matches!(
            self.finale.and_then(FinaleClock::finale),
            Some(Finale::Counting(_))
        )
    }

    pub fn is_at_rest(&self) -> bool {
        self.showing().is_none()
    }

    /// Whether a move is on show and stands still.
    pub fn is_paused(&self) -> bool {
        self.showing().is_some_and(|playback| !playback.is_moving())
    }

    pub(super) fn is_moving(&self) -> bool {
        self.playback().is_some_and(Playback::is_moving) || self.finale.is_some()
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.shown.playback_mut()
    }

    fn changing(&mut self) -> &mut ShownGame {
        self.changed = true;
        self.rested = Duration::ZERO;
        self.finale = None;
        &mut self.shown
    }

    /// Whether the game has changed since this was last asked.
    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.changing().edit(change)
    }

    pub(super) fn replay(&mut self, id: NodeId, pace: Pace) {
        self.changing().replay(id, pace);
    }

    pub(super) fn play(&mut self, action: Action, pace: Pace, out: &mut Outbox) -> Allowed {
        self.shown.play(action, pace).map_err(Refusal::Action)?;
        self.changing();
        // A move at instant speed takes no time in which to be heard.
        if let Some(playback) = self.playback().filter(|playback| playback.is_finished()) {
            sound(playback.script(), 0..playback.steps(), out);
            if self.has_ended() {
                self.finale = (pace.speed != Speed::Instant).then(FinaleClock::cheering);
                out.effect(Effect::Sound(Sound::End));
            }
        }
        Ok(())
    }

    /// Whether a game or a round has been shown to its end.
    fn has_ended(&self) -> bool {
        self.is_at_rest() && self.game().standing().to_move().is_none()
    }

    /// While `resting`, the time counts towards the next move.
    pub(super) fn tick(&mut self, time: Duration, speed: Speed, resting: bool, out: &mut Outbox) {
        let had_ended = self.has_ended();
        if self.finale.is_some() {
            self.tick_finale(time, speed, out);
        } else if resting {
            self.rested += time;
        } else if let Some(playback) = self.playback_mut() {
            advance(playback, time, speed, out);
        }
        if self.has_ended() && !had_ended {
            let [south, north] = Side::BOTH.map(|side| self.frame().score(side));
            self.finale = Some(FinaleClock::counting(south.max(north)));
        }
    }

    fn tick_finale(&mut self, time: Duration, speed: Speed, out: &mut Outbox) {
        let scores = |stage: &Self| {
            let frame = stage.frame();
            frame
                .is_counting()
                .then(|| Side::BOTH.map(|side| frame.score(side)))
        };
        let before = scores(self);
        self.finale = self.finale.and_then(|clock| clock.after(time, speed));
        match (before, scores(self)) {
            (Some(_), None) => out.effect(Effect::Sound(Sound::End)),
            (before, after) if before != after => out.effect(Effect::Sound(Sound::Drop)),
            _ => {}
        }
    }

    pub(super) fn has_rested(&self) -> bool {
        let quiet = self.game().standing().quiet_moves > 0;
        self.rested >= if quiet { SHORT_REST } else { REST }
    }

    /// `due` says whether another move is ready to follow by itself.
    pub(super) fn check(&self, transport: Transport, due: bool) -> Allowed {
        match transport {
            Transport::Back => {
                Refusal::NoEarlierStep.unless(self.playback().and_then(Playback::current).is_some())
            }
            Transport::Seek(_) => Refusal::NothingMoving.unless(self.playback().is_some()),
            Transport::Forward if due => Ok(()),
            Transport::SkipToEnd if self.is_counting() => Ok(()),
            _ => Refusal::NothingMoving.unless(!self.is_at_rest()),
        }
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        let was_untold = !self.has_ended() || self.is_counting();
        match transport {
            Transport::Forward if self.is_at_rest() => self.rested = REST,
            _ => self.shown.transport(transport),
        }
        // Whoever skips the count still sees the winner cheered.
        self.finale = (was_untold && self.has_ended()).then(FinaleClock::cheering);
    }

    /// While a move is sown by hand, a click anywhere but on the lit place takes no step.
    pub(super) fn check_by_hand(&self, command: StageCommand) -> Allowed {
        let by_hand = self
            .showing()
            .filter(|playback| playback.next_place().is_some());
        match by_hand.filter(|_| command == StageCommand::Wood) {
            Some(playback) => Err(Refusal::NotThere(playback.steps_by_hand()[0])),
            None => Ok(()),
        }
    }

    /// During a sowing, a click plays no move: it takes one step, or skips to the end.
    pub(super) fn meaning_of_click(&self, settings: &Settings) -> Transport {
        match self.showing().is_none_or(Playback::is_stepped) || settings.step_by_step {
            true => Transport::Forward,
            false => Transport::SkipToEnd,
        }
    }

    pub(super) fn hole_for(&self, key: HoleKey, wanted: Wanted) -> Hole {
        let position = self.shown_standing().position;
        let own = Hole::new(position.to_move().unwrap_or(Side::South), key.column);
        let owned = |hole| position.rules().has(hole) && position.owner(hole) == own.row();
        match wanted {
            Wanted::AnyHole => key.as_typed(),
            _ if key.shift && owned(own.namesake()) => own.namesake(),
            _ => own,
        }
    }

    pub(super) fn follow_settings(&mut self, before: &Settings, after: &Settings) {
        let changed = before.step_by_step != after.step_by_step;
        if let Some(playback) = self.playback_mut().filter(|_| changed) {
            playback.set_step_by_step(after.step_by_step);
        }
    }
}

/// Lets time pass, with the sound of the steps that it completes.
pub(super) fn advance(playback: &mut Playback, time: Duration, speed: Speed, out: &mut Outbox) {
    let steps = playback.advance(time, speed);
    sound(playback.script(), steps, out);
}

fn sound(script: &Script, steps: Range<usize>, out: &mut Outbox) {
    let sounds = script.events[steps]
        .iter()
        .filter_map(|event| match *event {
            Event::Drop { .. } => Some(Sound::Drop),
            Event::Capture { by, .. } if script.mover() != Some(by) => Some(Sound::Given),
            Event::Capture { .. } | Event::HoleWon { .. } | Event::LastSeeds { .. } => {
                Some(Sound::Capture)
            }
            _ => None,
        });
    if let Some(loudest) = sounds.max() {
        out.effect(Effect::Sound(loudest));
    }
}
