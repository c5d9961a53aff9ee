//! A board with its playback, shared by the screens that show one.

use std::ops::Range;
use std::time::Duration;

use super::{Allowed, Effect, Outbox, Refusal, Sound};
use crate::playback::{Arrangement, FinaleClock, Frame, Pace, Playback, Speed, Transport};
use crate::record::{Action, Game, NodeId, Script, Standing};
use crate::rules::{Event, Hole, Side};
use crate::storage::Settings;

/// Between two moves that follow each other unasked, so that the first can be read.
const REST: Duration = Duration::from_millis(900);
/// After a move that captured nothing, there is little to read.
const SHORT_REST: Duration = Duration::from_millis(350);
/// After a move that has a reason to be read as well.
const LONG_REST: Duration = Duration::from_millis(2500);

/// The record is always ahead, and playback is only a view of the entry at its cursor. The game can
/// be changed only through this, so that no change goes unnoticed.
#[derive(Default)]
pub struct Stage {
    game: Game,
    /// `None` at the start of the game.
    playback: Option<Playback>,
    rested: Duration,
    finale: Option<FinaleClock>,
    changed: bool,
    /// Whether the stores show only what has been captured since the game's first position.
    pub(super) hides_earlier_captures: bool,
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

impl StageCommand {
    pub const FORWARD: Self = Self::Transport(Transport::Forward);
    pub const BACK: Self = Self::Transport(Transport::Back);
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
        let row = if self.shift { Side::South } else { Side::North };
        Hole::new(row, self.column)
    }
}

impl Stage {
    pub(super) fn new(game: Game) -> Self {
        Self {
            playback: already_shown(&game),
            game,
            ..Self::default()
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// The move that is not yet wholly shown, if any.
    pub fn showing(&self) -> Option<&Playback> {
        self.playback().filter(|playback| !playback.is_finished())
    }

    /// The game as far as the screen has told it.
    pub fn shown_standing(&self) -> &Standing {
        let before = self.showing().map(|playback| &playback.script().before);
        before.unwrap_or(self.game.standing())
    }

    /// The move at the cursor, if it is a sowing.
    pub fn last_sowing(&self) -> Option<&Script> {
        Some(self.playback()?.script()).filter(|script| script.mover().is_some())
    }

    pub fn frame(&self) -> Frame {
        let at_start = || Frame::at_rest(Arrangement::of(self.game.start().setup()));
        let mut frame = self.playback().map_or_else(at_start, Playback::frame);
        frame.finale = self.finale.and_then(FinaleClock::finale);
        if self.hides_earlier_captures {
            for side in Side::BOTH {
                let earlier = self.game.start().store(side).into();
                frame.from.hide_stored(side, earlier);
                frame.to.hide_stored(side, earlier);
            }
        }
        frame
    }

    /// Whether the stores are being counted, and the result has yet to be told.
    pub fn is_counting(&self) -> bool {
        self.finale.is_some_and(|clock| clock.counted().is_some())
    }

    pub fn is_at_rest(&self) -> bool {
        self.showing().is_none()
    }

    /// Whether a move is on show, and waits after each step.
    pub fn is_stepped(&self) -> bool {
        self.showing().is_some_and(Playback::is_stepped)
    }

    /// Whether a move is on show and stands still.
    pub fn is_paused(&self) -> bool {
        self.showing().is_some_and(|playback| !playback.is_moving())
    }

    pub(super) fn is_moving(&self) -> bool {
        self.playback().is_some_and(Playback::is_moving) || self.finale.is_some()
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.playback.as_mut()
    }

    fn note_change(&mut self) {
        self.changed = true;
        self.rested = Duration::ZERO;
        self.finale = None;
    }

    /// Whether the game has changed since this was last asked.
    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// Changes the game. If that moves the cursor, the board follows at once.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let cursor = self.game.cursor();
        let result = change(&mut self.game);
        if self.game.cursor() != cursor {
            self.playback = already_shown(&self.game);
        }
        self.note_change();
        result
    }

    /// Goes to a move and shows it from its beginning.
    pub(super) fn replay(&mut self, id: NodeId, pace: Pace) {
        self.game.go_to(id);
        self.playback = Playback::at_cursor(&self.game, pace);
        self.note_change();
    }

    pub(super) fn play(&mut self, action: Action, pace: Pace, out: &mut Outbox) -> Allowed {
        self.game.play(action).map_err(Refusal::Action)?;
        self.playback = Playback::at_cursor(&self.game, pace);
        self.note_change();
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
        if let Some(clock) = self.finale {
            self.finale = clock.after(time, speed);
            match (clock.counted(), self.finale.and_then(FinaleClock::counted)) {
                (Some(_), None) => out.effect(Effect::Sound(Sound::End)),
                (before, after) if before != after => out.effect(Effect::Sound(Sound::Drop)),
                _ => {}
            }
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

    pub(super) fn has_rested(&self) -> bool {
        let quiet = self.game().standing().quiet_moves > 0;
        self.rested >= if quiet { SHORT_REST } else { REST }
    }

    pub(super) fn has_rested_long(&self) -> bool {
        self.rested >= LONG_REST
    }

    /// For a player who has won before the game is over.
    pub(super) fn cheer(&mut self, out: &mut Outbox) {
        self.finale = Some(FinaleClock::cheering());
        out.effect(Effect::Sound(Sound::End));
    }

    /// `due` says whether another move is ready to follow by itself.
    pub(super) fn check(&self, transport: Transport, due: bool) -> Allowed {
        Refusal::NotNow.unless(match transport {
            Transport::Back => self.playback().and_then(Playback::current).is_some(),
            Transport::Seek(_) => self.playback().is_some(),
            Transport::Forward if due => true,
            Transport::SkipToEnd if self.is_counting() => true,
            _ => !self.is_at_rest(),
        })
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        let was_untold = !self.has_ended() || self.is_counting();
        if transport == Transport::Forward && self.is_at_rest() {
            self.rested = LONG_REST;
        } else if let Some(playback) = &mut self.playback {
            playback.apply(transport);
        }
        // Whoever skips the count still sees the winner cheered.
        self.finale = (was_untold && self.has_ended()).then(FinaleClock::cheering);
    }

    /// While a move is sown by hand, a click anywhere but on the lit place takes no step.
    pub(super) fn check_by_hand(&self, command: StageCommand) -> Allowed {
        match self.showing() {
            Some(playback) if command == StageCommand::Wood && playback.next_place().is_some() => {
                Err(Refusal::NotThere(playback.steps_by_hand()[0]))
            }
            _ => Ok(()),
        }
    }

    /// During a sowing, a click plays no move: it takes one step, or skips to the end.
    pub(super) fn meaning_of(&self, command: StageCommand, settings: &Settings) -> Transport {
        match command {
            StageCommand::Transport(transport) => transport,
            StageCommand::BackAcrossMoves => Transport::Back,
            _ if self.is_at_rest() || self.is_stepped() => Transport::Forward,
            _ if settings.step_by_step => Transport::Forward,
            _ => Transport::SkipToEnd,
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

fn already_shown(game: &Game) -> Option<Playback> {
    let mut playback = Playback::at_cursor(game, Pace::default())?;
    playback.apply(Transport::SkipToEnd);
    Some(playback)
}

/// Lets time pass, with the sound of the steps that it completes.
pub(super) fn advance(playback: &mut Playback, time: Duration, speed: Speed, out: &mut Outbox) {
    let steps = playback.advance(time, speed);
    sound(playback.script(), steps, out);
}

fn sound(script: &Script, steps: Range<usize>, out: &mut Outbox) {
    let sound_of = |event: &Event| match *event {
        Event::Drop { .. } => Some(Sound::Drop),
        Event::Capture { by, .. } if script.mover() != Some(by) => Some(Sound::Given),
        Event::Capture { .. } | Event::HoleWon { .. } | Event::LastSeeds { .. } => {
            Some(Sound::Capture)
        }
        _ => None,
    };
    if let Some(loudest) = script.events[steps].iter().filter_map(sound_of).max() {
        out.effect(Effect::Sound(loudest));
    }
}
