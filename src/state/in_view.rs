//! Which board is on the screen, and what it is waiting for.

use super::{Exercise, Screen, State};
use crate::learn::quiz::Question;
use crate::playback::ShownGame;
use crate::rules::Side;
use crate::text::Names;

impl State {
    /// The board that the current screen plays on.
    pub fn table(&self) -> Option<&ShownGame> {
        match self.screen {
            Screen::Play | Screen::Classroom => Some(&self.play.table),
            Screen::Exercise => self.exercise.as_ref().map(|exercise| &exercise.table),
            _ => None,
        }
    }

    /// Whether the game in play is on the screen.
    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play | Screen::Classroom)
    }

    pub fn active_exercise(&self) -> Option<&Exercise> {
        self.exercise
            .as_ref()
            .filter(|_| self.screen == Screen::Exercise)
    }

    /// Whether a move is on show and stands still.
    pub fn is_paused(&self) -> bool {
        let showing = self.table().and_then(ShownGame::showing);
        showing.is_some_and(|playback| !playback.is_moving())
    }

    /// Whether North is at the bottom. The lessons speak of South's row as the bottom one.
    pub fn flipped(&self) -> bool {
        self.settings.flipped
            && self
                .active_exercise()
                .is_none_or(|exercise| exercise.home() == Screen::Play)
    }

    /// The names on the board in view.
    pub fn names(&self) -> Names {
        Names::new(&self.table().unwrap_or(&self.play.table).game().players)
    }

    pub fn question(&self) -> Option<&Question> {
        self.play.question().filter(|_| self.is_playing())
    }

    /// Whether the rest of the move on show must stay out of sight.
    pub fn keeps_secrets(&self) -> bool {
        self.is_playing() && self.play.keeps_secrets()
    }

    /// The player whose holes can be played right now.
    pub fn choosing_side(&self) -> Option<Side> {
        match self.active_exercise() {
            Some(exercise) => {
                let choosing = exercise.is_asking() && !exercise.wants_pointing();
                exercise
                    .table
                    .game()
                    .standing()
                    .to_move()
                    .filter(|_| choosing)
            }
            None => self.play.person_to_move().filter(|_| self.is_playing()),
        }
    }
}
