//! Questions that ask a learner to predict a move while it is shown.

use crate::playback::{Playback, Transport};
use crate::record::{Lap, Script};
use crate::rules::{CaptureReason, Event, Fours, Hole, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Hole(Hole),
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Asked when this many events have been shown.
    pub after_steps: usize,
    pub answer: Guess,
    pub mover: Side,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Where does this lap's last seed land? Its first falls in `first`.
    Landing { lap: Lap, first: Hole },
    /// Who gets the four just made?
    Four {
        hole: Hole,
        by: Side,
        reason: CaptureReason,
        fours: Fours,
    },
}

/// A question after each lift and at each four, in the order in which they come up.
pub fn questions(script: &Script) -> Vec<Question> {
    let Some(mover) = script.mover() else {
        return Vec::new();
    };
    let rules = script.before.position.rules();
    let at_event = |(index, event): (usize, &Event)| {
        let (after_steps, answer, subject) = match *event {
            // When the game ends in the middle of a lap, its last seed lands nowhere.
            Event::Lift { .. } | Event::Relay { .. }
                if last_seed_falls(&script.events[index..]) =>
            {
                let lap = script.lap_at(index)?;
                let first = rules.hole_after(lap.from, 1);
                (
                    index + 1,
                    Guess::Hole(lap.to),
                    Subject::Landing { lap, first },
                )
            }
            Event::Capture { hole, by, reason } => (
                index,
                Guess::Side(by),
                Subject::Four {
                    hole,
                    by,
                    reason,
                    fours: rules.fours(),
                },
            ),
            _ => return None,
        };
        Some(Question {
            after_steps,
            answer,
            mover,
            subject,
        })
    };
    script
        .events
        .iter()
        .enumerate()
        .filter_map(at_event)
        .collect()
}

fn last_seed_falls(events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Drop { in_hand: 0, .. }))
}

/// The questions about the move on show.
#[derive(Clone, Debug)]
pub struct Quiz {
    /// Still to be asked, the next one last.
    ahead: Vec<Question>,
    /// The latest question, and the guess at it if one was made.
    pub answered: Option<(Question, Option<Guess>)>,
}

impl Quiz {
    /// Asks about what `playback` has not shown yet, and holds it at the first question.
    pub fn start(playback: &mut Playback) -> Self {
        let shown = playback.begun();
        let mut ahead = questions(playback.script());
        ahead.retain(|question| question.after_steps >= shown);
        ahead.reverse();
        let quiz = Self {
            ahead,
            answered: None,
        };
        quiz.hold(playback);
        quiz
    }

    fn hold(&self, playback: &mut Playback) {
        playback.set_barrier(self.ahead.last().map(|question| question.after_steps));
    }

    pub fn has_more(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn open_question(&self, playback: &Playback) -> Option<&Question> {
        self.ahead
            .last()
            .filter(|question| question.after_steps == playback.done())
    }

    /// The question just missed or given away, until the next step is taken.
    pub fn correction(&self, playback: &Playback) -> Option<Question> {
        let (question, guess) = self.answered?;
        let waits = guess != Some(question.answer) && playback.begun() == question.after_steps;
        waits.then_some(question)
    }

    /// After a right guess the move runs on to the next question. After a wrong one, or none, it
    /// waits so that the answer can be read and counted.
    pub fn answer(&mut self, guess: Option<Guess>, playback: &mut Playback) {
        self.answered = self.ahead.pop().map(|question| (question, guess));
        self.hold(playback);
        if self.correction(playback).is_none() {
            playback.apply(Transport::PauseOrResume);
        }
    }
}
