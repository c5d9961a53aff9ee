//! What the screen says beneath the board: whose turn it is, what just happened, and why.

mod exercise;
mod game;

use super::{Exercise, State, Verb};
use crate::learn::Topic;
use crate::playback::{Playback, ShownGame};
use crate::record::{Action, Status};
use crate::rules::{Event, Side};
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
    /// The caption holds a remark.
    Remark,
}

impl Story {
    fn say(&mut self, (headline, detail): (String, String)) {
        (self.headline, self.detail, self.topic) = (headline, detail, None);
    }

    fn tell(&mut self, sentence: Sentence) {
        (self.headline, self.detail, self.topic) =
            (sentence.what, sentence.why, Some(sentence.topic));
    }

    /// The step on show. With `secret`, nothing is said of how long the move is.
    pub fn of_step(playback: &Playback, names: &Names, secret: bool) -> Self {
        let (mut story, script) = (Self::default(), playback.script());
        match (playback.current(), script.action, script.mover()) {
            (Some(index), ..) => story.tell(text::step_sentence(script, index, names)),
            (None, Action::Sow(hole), Some(mover)) => story.say((
                tr!("story-about-to-play", mover = names.of(mover), hole = hole),
                tr!("story-step-forward"),
            )),
            (None, ..) => story.say((tr!("story-round-over"), tr!("story-step-forward"))),
        }
        story.caption = match script.lap_at(playback.current().unwrap_or(0)) {
            Some(lap) if secret => tr!("story-lap", lap = lap.number),
            Some(lap) => tr!("story-lap-of", lap = lap.number, laps = script.laps.len()),
            None => tr!("story-between-rounds"),
        };
        story
    }

    /// A board that is showing a move, or the last step of the move that it showed.
    fn of_table(table: &ShownGame, names: &Names, secret: bool) -> Self {
        let playback = table.playback().filter(|playback| playback.steps() > 0);
        playback.map_or_else(Self::default, |playback| {
            Self::of_step(playback, names, secret)
        })
    }
}

impl State {
    pub fn story(&self) -> Story {
        let story = match self.active_exercise() {
            Some(exercise) => exercise::story(exercise, &self.names()),
            None => game::story(self),
        };
        match self.remark.clone() {
            // The learner still needs the words of the task.
            Some(caption) if self.active_exercise().is_some_and(Exercise::is_asking) => Story {
                caption,
                tone: Tone::Remark,
                ..story
            },
            remark => Story {
                aside: remark.or(story.aside),
                ..story
            },
        }
    }

    /// A few words on what a player is doing.
    pub fn player_status(&self, side: Side) -> String {
        let Some(table) = self.table() else {
            return String::new();
        };
        if let Some(playback) = table.showing() {
            let sowing = playback.script().mover() == Some(side);
            return if sowing {
                tr!("status-sowing")
            } else {
                tr!("status-waiting")
            };
        }
        let last_event = table
            .playback()
            .and_then(|playback| playback.script().events.last());
        let is_computer = table.game().players[side].computer.is_some();
        match table.game().standing().status() {
            Status::ToMove(mover) if mover != side && last_event == Some(&Event::Pass { side }) => {
                tr!("status-passes")
            }
            Status::ToMove(mover) if mover != side => tr!("status-waiting"),
            Status::ToMove(_)
                if is_computer && self.play.computer_will_move() && self.play.reply.is_none() =>
            {
                tr!("status-thinking")
            }
            Status::ToMove(_) if self.choosing_side() == Some(side) => tr!("status-your-turn"),
            Status::ToMove(_) => tr!("status-to-move"),
            Status::RoundOver(_) => tr!("status-round-over"),
            Status::Over(outcome) => match outcome.winner {
                Some(winner) if winner == side => tr!("status-winner"),
                Some(_) => tr!("status-game-over"),
                None => tr!("status-draw"),
            },
        }
    }
}
