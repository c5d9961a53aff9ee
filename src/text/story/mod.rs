//! What the screens say of the state: whose turn it is, what just happened, and why.

mod advice;
mod exercise;
mod game;
pub mod games;
pub mod notices;
pub mod own_rules;
pub mod race;
pub mod standings;
pub mod table;

pub use exercise::exercise_label;

use crate::learn::Topic;
use crate::learn::course::LEARNER;
use crate::playback::Playback;
use crate::record::Action;
use crate::rules::Side;
use crate::state::{PlayCommand, State};
use crate::text::{self, Names, Sentence, tr};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub caption: String,
    pub headline: String,
    pub detail: String,
    /// Said in place of the detail, about what was just tried or is pointed at.
    pub aside: Option<String>,
    /// What is left to play for. It stays, whatever is said above it.
    pub outlook: String,
    /// The place in the course of a lesson that helps with it.
    pub lesson: Option<usize>,
    /// The rule that the sentence rests on.
    pub topic: Option<Topic>,
    pub tone: Tone,
    /// What may be done about it, the likeliest first.
    pub offers: Vec<PlayCommand>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// A hint or an explanation.
    Remark,
}

impl Story {
    fn say(&mut self, (headline, detail): (String, String)) {
        (self.headline, self.detail, self.topic) = (headline, detail, None);
    }

    /// The step on show. With `secret`, nothing is said of how long the move is.
    pub fn of_step(playback: &Playback, names: &Names, secret: bool) -> Self {
        let (mut story, script) = (Self::default(), playback.script());
        match (playback.current(), script.action, script.mover()) {
            (Some(index), ..) => {
                let Sentence { what, why, topic } = text::step_sentence(script, index, names);
                (story.headline, story.detail, story.topic) = (what, why, Some(topic));
            }
            (None, Action::Sow(hole), Some(mover)) => {
                let what = tr!("story-about-to-play", mover = names.who(mover), hole);
                story.say((what, tr!("story-step-forward")));
            }
            (None, ..) => story.say((tr!("story-round-over"), tr!("story-step-forward"))),
        }
        if let Action::End(_) = script.action {
            let seeds = script.before.position.rules().starters_seeds();
            story.detail = tr!("table-stopped-why", seeds);
            story.topic = Some(Topic::Stopping);
            return story;
        }
        story.caption = match script.lap_at(playback.current().unwrap_or(0)) {
            Some(lap) if secret => tr!("story-lap", lap = lap.number),
            Some(lap) => tr!("story-lap-of", lap = lap.number, laps = script.laps.len()),
            None => tr!("story-between-rounds"),
        };
        story
    }
}

/// The names on the board in view. A learner is “you”, and so is one person against the computer.
pub fn names(state: &State) -> Names {
    let game = state.stage().unwrap_or(&state.play.stage).game();
    let is_alone = |&side: &Side| !game.is_computer(side) && game.is_computer(side.other());
    Names::new(&game.players).with_you(match state.exercise() {
        Some(exercise) => exercise.kind.speaks_to_you().then_some(LEARNER),
        None => Side::BOTH.into_iter().find(is_alone),
    })
}

pub fn story(state: &State) -> Story {
    let mut story = match state.exercise() {
        Some(exercise) => exercise::story(exercise, &names(state), state.nav.is_projected()),
        None => game::story(state),
    };
    story.aside = notices::remark(state).or(story.aside);
    story
}
