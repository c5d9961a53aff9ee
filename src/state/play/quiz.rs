//! The questions that step-through may ask about a move.

use crate::learn::quiz::{Guess, Question, questions};
use crate::playback::{Playback, Transport};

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
