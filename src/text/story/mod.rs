//! What the screens say of the state: whose turn it is, what just happened, and why.

mod exercise;
mod game;
pub mod games;
pub mod notices;
pub mod own_rules;
pub mod table;

use crate::learn::Topic;
use crate::learn::course::LEARNER;
use crate::playback::Playback;
use crate::record::Action;
use crate::rules::Side;
use crate::state::{ExerciseCommand, Screen, Stage, State, Verb};
use crate::text::{self, Names, Sentence, tr};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub caption: String,
    pub headline: String,
    pub detail: String,
    /// Said in place of the detail, about what was just tried or is pointed at.
    pub aside: Option<String>,
    /// The rule that the sentence rests on.
    pub topic: Option<Topic>,
    pub tone: Tone,
    /// What may be done about it, the likeliest first.
    pub offers: Vec<Verb>,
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

    fn tell(&mut self, sentence: Sentence) {
        self.say((sentence.what, sentence.why));
        self.topic = Some(sentence.topic);
    }

    /// The step on show. With `secret`, nothing is said of how long the move is.
    pub fn of_step(playback: &Playback, names: &Names, secret: bool) -> Self {
        let (mut story, script) = (Self::default(), playback.script());
        match (playback.current(), script.action, script.mover()) {
            (Some(index), ..) => story.tell(text::step_sentence(script, index, names)),
            (None, Action::Sow(hole), Some(mover)) => story.say((
                tr!(
                    "story-about-to-play",
                    you = names.is_you(mover),
                    mover = names.of(mover),
                    hole = hole
                ),
                tr!("story-step-forward"),
            )),
            (None, ..) => story.say((tr!("story-round-over"), tr!("story-step-forward"))),
        }
        if let Action::End(_) = script.action {
            let seeds = script.before.position.rules().starters_seeds();
            story.detail = tr!("table-stopped-why", seeds = seeds);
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

    /// A board that is showing a move, or the last step of the move that it showed.
    fn of_stage(stage: &Stage, names: &Names, secret: bool) -> Self {
        let playback = stage.playback().filter(|playback| playback.steps() > 0);
        playback.map_or_else(Self::default, |playback| {
            Self::of_step(playback, names, secret)
        })
    }
}

/// The names on the board in view. A learner is “you”, and so is one person against the computer.
pub fn names(state: &State) -> Names {
    let stage = state.stage().map_or(&state.play.stage, |(stage, _)| stage);
    let players = &stage.game().players;
    let is_alone =
        |&side: &Side| players[side].computer.is_none() && players[side.other()].computer.is_some();
    Names::new(players).with_you(match state.nav.top() {
        Screen::Exercise(exercise) => exercise.kind.speaks_to_you().then_some(LEARNER),
        _ => Side::BOTH.into_iter().find(is_alone),
    })
}

pub fn exercise_label(state: &State, command: ExerciseCommand) -> String {
    match state.nav.top() {
        Screen::Exercise(exercise) => exercise::label(command, exercise, state.progress.learner()),
        _ => String::new(),
    }
}

pub fn story(state: &State) -> Story {
    let story = match state.nav.top() {
        Screen::Exercise(exercise) => exercise::story(exercise, &names(state)),
        _ => game::story(state),
    };
    Story {
        aside: notices::remark(state).or(story.aside),
        ..story
    }
}
