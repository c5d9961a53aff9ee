//! The board of the screen in view: what it shows, what it waits for, and its clock.

use std::time::Duration;

use super::teaching::TaskDraft;
use super::{ExerciseScreen, Refusal, Screen, Stage, State, Wanted};
use crate::rules::Position;

impl State {
    /// The board that the screen on top plays on.
    pub fn stage(&self) -> Option<&Stage> {
        match self.nav.top() {
            Screen::Play => Some(self.play.shown_stage()),
            _ => Some(&self.exercise()?.attempt.stage),
        }
    }

    /// What that board is waiting for.
    pub fn wanted(&self) -> Wanted {
        match self.nav.top() {
            Screen::Play => self.play.wanted(),
            _ => self.exercise().map_or(Wanted::Nothing, |it| it.wanted()),
        }
    }

    /// Whether the first screen still offers its ways to begin.
    pub fn awaits_first_choice(&self) -> bool {
        !self.progress.course_offered && self.play.is_a_first_look()
    }

    pub fn exercise(&self) -> Option<&ExerciseScreen> {
        match self.nav.top() {
            Screen::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub(super) fn shown_position(&self) -> Result<Position, Refusal> {
        match (self.nav.top(), self.stage()) {
            (Screen::SetUp(set_up), _) => set_up.position().map_err(Refusal::Position),
            (_, stage) => Ok(stage.unwrap_or(&self.play.stage).shown_standing().position),
        }
    }

    pub(super) fn tick(&mut self, time: Duration) {
        let (settings, out) = (&self.settings, &mut self.out);
        if let Some(draft) = &mut self.draft {
            draft.tick(time, &mut self.sets, out);
        }
        match self.nav.top_mut() {
            Screen::Play => self.play.tick(time, settings, out),
            Screen::Exercise(exercise) => exercise.tick(time, settings, out),
            Screen::Rules(page) => {
                for (_, board) in &mut page.sections {
                    board.tick(time, out);
                }
            }
            Screen::OwnRules(own) => {
                if let Some(board) = &mut own.board {
                    board.tick(time, out);
                }
            }
            _ => {}
        }
    }

    /// Whether anything will change as time passes. While not, no frame need be drawn.
    pub fn is_animating(&self) -> bool {
        match self.nav.top() {
            Screen::Play => self.play.is_animating(&self.settings),
            Screen::Exercise(exercise) => exercise.is_animating(&self.settings),
            Screen::Rules(page) => page.sections.iter().any(|(_, board)| board.is_moving()),
            Screen::OwnRules(own) => own.board.iter().any(|board| board.is_moving()),
            _ => self.draft.as_ref().is_some_and(TaskDraft::is_waiting),
        }
    }
}
