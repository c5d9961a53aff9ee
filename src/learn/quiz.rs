//! Questions that ask a learner to predict a move while it is shown.

use crate::playback::{Place, Playback, Transport};
use crate::record::{Lap, Script};
use crate::rules::{Event, Hole, Seeds, Side};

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
    /// Who gets the seeds that end the game?
    LastSeeds(Seeds, Side),
}

impl Guess {
    /// Where it is on the board.
    pub fn place(self) -> Place {
        match self {
            Self::Hole(hole) => Place::Hole(hole),
            Self::Side(side) => Place::Store(side),
        }
    }
}

impl Question {
    pub fn answer(&self) -> Guess {
        match self.subject {
            Subject::Landing(lap) => Guess::Hole(lap.to),
            Subject::Four(_, by) | Subject::LastSeeds(_, by) => Guess::Side(by),
        }
    }
}

/// A question after each lift, at each four and at the last seeds, in the order of the sowing.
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
            Event::LastSeeds { by, seeds } if script.mover().is_some() => {
                (index, Subject::LastSeeds(seeds, by))
            }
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

    /// The question that the move has come to, and waits at.
    fn due(&self, playback: &Playback) -> Option<&Question> {
        self.ahead
            .last()
            .filter(|next| next.after_steps == playback.done())
    }

    pub fn open_question(&self, playback: &Playback) -> Option<&Question> {
        self.due(playback)
            .filter(|_| self.correction(playback).is_none())
    }

    /// The question just missed or given away. The move waits, so that the answer can be counted.
    pub fn correction(&self, playback: &Playback) -> Option<Question> {
        let (question, _) = self.answered?;
        (self.due(playback) == Some(&question)).then_some(question)
    }

    /// After a right guess the move runs on to the next question.
    pub fn answer(&mut self, guess: Option<Guess>, playback: &mut Playback) {
        let Some(&question) = self.due(playback) else {
            return;
        };
        // Pointing at an answer that has been shown earns no praise.
        if self.correction(playback).is_none() {
            self.answered = Some((question, guess));
        }
        if guess == Some(question.answer()) {
            self.move_on(playback);
            playback.apply(Transport::PauseOrResume);
        }
    }

    /// Lets the move go as far as the next question.
    pub fn move_on(&mut self, playback: &mut Playback) {
        self.ahead.pop();
        self.hold(playback);
    }
}
