//! Questions that ask a learner to predict a move while it is shown.

use crate::playback::{Playback, Transport};
use crate::record::{Lap, Script};
use crate::rules::{Event, Hole, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Hole(Hole),
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Asked when this many events have been shown.
    pub after_steps: usize,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Where does this lap's last seed land?
    Landing(Lap),
    /// Who gets the four just made?
    Four(Hole, Side),
}

impl Question {
    pub fn answer(&self) -> Guess {
        match self.subject {
            Subject::Landing(lap) => Guess::Hole(lap.to),
            Subject::Four(_, by) => Guess::Side(by),
        }
    }
}

/// A question after each lift and at each four, in the order in which they come up.
pub fn questions(script: &Script) -> Vec<Question> {
    // When the game ends in the middle of a lap, its last seed lands nowhere.
    let lands = |event: &Event| matches!(event, Event::Drop { in_hand: 0, .. });
    let at_event = |index: usize| {
        let (after_steps, subject) = match script.events[index] {
            Event::Lift { .. } | Event::Relay { .. }
                if script.events[index..].iter().any(lands) =>
            {
                (index + 1, Subject::Landing(script.lap_at(index)?))
            }
            Event::Capture { hole, by, .. } => (index, Subject::Four(hole, by)),
            _ => return None,
        };
        Some(Question {
            after_steps,
            subject,
        })
    };
    (0..script.events.len()).filter_map(at_event).collect()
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
            .filter(|next| next.after_steps == playback.done())
    }

    /// The question just missed or given away, until the next step is taken.
    pub fn correction(&self, playback: &Playback) -> Option<Question> {
        let (question, guess) = self.answered?;
        let waits = guess != Some(question.answer()) && playback.begun() == question.after_steps;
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
