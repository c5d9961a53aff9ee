//! What the projector adds to the screen that it shows: a clicker's two buttons do everything.

mod note_pages;

pub use note_pages::NotePages;

use super::{Allowed, ExerciseCommand, RulesScreen, Screen, StageCommand, State, Verb};

#[derive(Default)]
pub struct Projector {
    /// Of the note in view. There are none in the window.
    pub pages: NotePages,
}

/// What a step means on the projector, where that is not a step of the board's sowing.
#[derive(Clone, Copy)]
pub(super) enum Click {
    TurnPage,
    /// Through the rules, one at a time.
    Tour,
    /// A class answers aloud, and a clicker has no way to point at a hole.
    ShowAnswer,
}

impl State {
    pub(super) fn follow_projected_note(&mut self) {
        self.projector.pages.follow(match self.nav.top() {
            _ if !self.nav.is_projected() => "",
            Screen::Play => self.play.note_in_view(),
            Screen::Exercise(exercise) => exercise.explanation_in_view(),
            _ => "",
        });
    }

    pub(super) fn click_for(&self, command: StageCommand) -> Option<Click> {
        let is_asked = self.play.question().is_some() && command == StageCommand::FORWARD;
        match self.nav.top() {
            _ if !self.nav.is_projected() => None,
            Screen::Rules(_) => Some(Click::Tour),
            _ if self.projector.pages.page_after(command).is_some() => Some(Click::TurnPage),
            Screen::Play if is_asked => Some(Click::ShowAnswer),
            Screen::Exercise(exercise)
                if command == StageCommand::FORWARD && exercise.can_reveal() =>
            {
                Some(Click::ShowAnswer)
            }
            _ => None,
        }
    }

    pub(super) fn check_click(&self, click: Click, command: StageCommand) -> Allowed {
        match click {
            Click::Tour => self.nav.showing::<RulesScreen>()?.check_step(command),
            Click::TurnPage | Click::ShowAnswer => Ok(()),
        }
    }

    pub(super) fn click(&mut self, click: Click, command: StageCommand) -> Allowed {
        match click {
            Click::Tour => self.nav.showing_mut::<RulesScreen>()?.step(command),
            Click::TurnPage => self.projector.pages.turn(command),
            Click::ShowAnswer if let Screen::Exercise(exercise) = self.nav.top_mut() => {
                exercise.reveal(&self.settings, &mut self.out);
            }
            Click::ShowAnswer => self
                .play
                .handle_stage(command, &self.settings, &mut self.out),
        }
        Ok(())
    }

    /// A step forward where there is none goes on with the exercise.
    pub(super) fn beyond_the_last_step(&self) -> Option<Verb> {
        let is_stuck = self.nav.is_projected() && !self.allows(StageCommand::FORWARD);
        let next = ExerciseCommand::Continue;
        (is_stuck && self.allows(next)).then(|| next.into())
    }
}
