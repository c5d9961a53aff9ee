//! Time passing: the move on show, and whatever follows it by itself.

use std::time::Duration;

use super::{Advice, Effect, Flow, Phase, Screen, Sound, State};
use crate::playback::{Playback, ShownGame, Speed, Transport};
use crate::rules::Event;
use crate::text::tr;

/// The rest between two moves that follow each other unasked, so that the first can be read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Breather(Duration);

impl Breather {
    const LENGTH: Duration = Duration::from_millis(900);
    const OVER: Self = Self(Self::LENGTH);

    fn is_over(self) -> bool {
        self.0 >= Self::LENGTH
    }
}

fn sound_of(event: &Event) -> Option<Sound> {
    match event {
        Event::Drop { .. } => Some(Sound::Drop),
        Event::Capture { .. } | Event::HoleWon { .. } => Some(Sound::Capture),
        Event::LastSeeds { .. } | Event::NoMove { .. } => Some(Sound::End),
        _ => None,
    }
}

impl State {
    fn table_mut(&mut self) -> Option<(&mut ShownGame, &mut Breather)> {
        match (self.screen, &mut self.exercise) {
            (Screen::Play | Screen::Classroom, _) => {
                Some((&mut self.play.table, &mut self.play.breather))
            }
            (Screen::Exercise, Some(exercise)) => {
                Some((&mut exercise.table, &mut exercise.breather))
            }
            _ => None,
        }
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.table_mut()?.0.playback_mut()
    }

    /// Whether the board is at rest and another move is ready to follow by itself.
    pub(super) fn move_is_due(&self) -> bool {
        let play = &self.play;
        let due = match self.active_exercise() {
            Some(exercise) => exercise.phase == Phase::Watching,
            None if play.flow == Flow::Replaying => true,
            None => {
                play.reply.is_some() && !matches!(play.advice, Advice::Judging | Advice::Warning(_))
            }
        };
        due && self.table().is_some_and(|table| table.showing().is_none())
    }

    /// In step mode the next move waits to be asked for, like any step.
    fn rest_is_timed(&self) -> bool {
        let hands_free = self.is_playing() && self.play.flow == Flow::Replaying;
        self.move_is_due() && (hands_free || !self.settings.step_by_step)
    }

    /// Whether anything will change as time passes. While not, no frame need be drawn.
    pub fn is_animating(&self) -> bool {
        match self.table() {
            Some(table) => {
                table.playback().is_some_and(Playback::is_moving) || self.rest_is_timed()
            }
            None if self.screen == Screen::Rules => {
                self.rules_page.examples.iter().any(Playback::is_moving)
            }
            None => false,
        }
    }

    pub(super) fn tick(&mut self, time: Duration) {
        let (speed, resting) = (self.settings.speed, self.rest_is_timed());
        let mut loudest = None;
        let mut advance = |playback: &mut Playback, speed| {
            let steps = playback.advance(time, speed);
            loudest = playback.script().events[steps]
                .iter()
                .filter_map(sound_of)
                .max()
                .max(loudest);
        };
        if self.screen == Screen::Rules {
            for example in &mut self.rules_page.examples {
                advance(example, Speed::Slow);
            }
        } else if let Some((table, breather)) = self.table_mut() {
            if resting {
                breather.0 += time;
            } else if let Some(playback) = table.playback_mut() {
                advance(playback, speed);
            }
        }
        self.effects.extend(loudest.map(Effect::Sound));
    }

    /// A move at instant speed takes no time in which to be heard.
    pub(super) fn sound_if_instant(&mut self) {
        let shown = self
            .table()
            .and_then(ShownGame::playback)
            .filter(|playback| playback.is_finished());
        let loudest =
            shown.and_then(|playback| playback.script().events.iter().filter_map(sound_of).max());
        self.effects.extend(loudest.map(Effect::Sound));
    }

    /// Plays whatever has become due.
    pub(super) fn carry_on(&mut self) {
        if self.screen == Screen::Exercise {
            self.judge_exercise();
        }
        if !self.move_is_due()
            || !self
                .table_mut()
                .is_some_and(|(_, breather)| breather.is_over())
        {
            return;
        }
        if self.screen == Screen::Exercise {
            self.reply_in_exercise();
        } else if self.play.flow == Flow::Replaying {
            self.replay_next(Flow::Replaying, false);
        } else if let Some(reply) = self.play.reply {
            // A refused reply is kept, or the computer would be asked for it again and again.
            self.play.breather = Breather::default();
            self.act(reply);
        }
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        if transport == Transport::Forward && self.question().is_some() {
            return self.guess(None);
        }
        let (due, playing) = (self.move_is_due(), self.is_playing());
        let Some((table, breather)) = self.table_mut() else {
            return;
        };
        match transport {
            Transport::Forward if due => *breather = Breather::OVER,
            Transport::Forward if playing && table.showing().is_none() => {
                self.replay_next(Flow::Browsing, true);
            }
            Transport::PauseOrResume if playing && table.showing().is_none() => {
                self.play.flow = Flow::Browsing
            }
            _ => {
                table.transport(transport);
                match (transport, self.play.quiz.as_mut().filter(|_| playing)) {
                    (Transport::SkipToEnd, Some(_)) => self.play.quiz = None,
                    (Transport::Back | Transport::Seek(_), Some(quiz)) => quiz.feedback = None,
                    _ => {}
                }
            }
        }
    }

    /// During a sowing, a click plays no move: it takes one step, or skips to the end.
    pub(super) fn click_board(&mut self) {
        let showing = self.table().is_some_and(|table| table.showing().is_some());
        if self.question().is_some() {
            self.remark = Some(tr!("refuse-answer-first"));
        } else if showing && !self.settings.step_by_step {
            self.transport(Transport::SkipToEnd);
        } else if showing || self.move_is_due() {
            self.transport(Transport::Forward);
        }
    }
}
