//! When each verb can be done, and why not.

use super::{Advice, FileTask, Flow, Phase, Screen, State, Verb};
use crate::learn::quiz::Guess;
use crate::playback::Transport;
use crate::record::{Action, Ending, Status};
use crate::storage::Settings;
use crate::text::tr;

/// `Err` with the reason unless `holds`. The reason is only put into words when it is needed.
macro_rules! require {
    ($holds:expr, $reason:expr) => {
        if $holds { Ok(()) } else { Err($reason) }
    };
}

impl State {
    /// Why `verb` cannot be done now, or `None` if it can.
    pub fn refusal(&self, verb: Verb) -> Option<String> {
        self.check(verb).err()
    }

    fn check(&self, verb: Verb) -> Result<(), String> {
        let (settings, editing) = (&self.settings, self.screen == Screen::SetUp);
        match verb {
            Verb::Show(Screen::Exercise | Screen::TypePath) => Err(tr!("refuse-not-now")),
            Verb::Transport(transport) => self.check_transport(transport),
            Verb::BackAcrossMoves if self.is_playing() && self.play.game().depth() > 0 => Ok(()),
            Verb::BackAcrossMoves => self.check_transport(Transport::Back),
            Verb::Guess(_) => {
                let asked = self
                    .question()
                    .is_some_and(|question| matches!(question.answer, Guess::Side(_)));
                require!(asked, tr!("refuse-not-now"))
            }
            Verb::ZoomIn => require!(settings.zoom < *Settings::ZOOMS.end(), tr!("refuse-zoom")),
            Verb::ZoomOut => require!(settings.zoom > *Settings::ZOOMS.start(), tr!("refuse-zoom")),
            Verb::DefaultSettings => {
                require!(*settings != Settings::default(), tr!("refuse-defaults"))
            }
            Verb::Undo if editing => require!(!self.editor.earlier.is_empty(), tr!("refuse-undo")),
            Verb::Redo if editing => require!(!self.editor.later.is_empty(), tr!("refuse-redo")),
            Verb::Undo if !self.is_playing() => {
                let newest = self.notices.last();
                require!(
                    newest.is_some_and(|notice| notice.reversal.is_some()),
                    tr!("refuse-undo-here")
                )
            }
            Verb::File(FileTask::Diagram) if editing => self.check_set_up(),
            Verb::StartSetUp { .. } => self.check_set_up(),
            Verb::File(FileTask::Sheet) => {
                let sown = self
                    .play
                    .table
                    .playback()
                    .is_some_and(|playback| playback.script().mover().is_some());
                require!(sown, tr!("refuse-no-sowing"))
            }
            Verb::UseTypedPath => {
                let typed = self
                    .file_request
                    .as_ref()
                    .is_some_and(|request| !request.typed.trim().is_empty());
                require!(typed, tr!("refuse-no-path"))
            }
            Verb::Hint if self.screen == Screen::Exercise => {
                let exercise = self
                    .active_exercise()
                    .filter(|exercise| exercise.is_asking());
                require!(
                    exercise.is_some_and(|exercise| exercise.good_hole().is_some()),
                    tr!("refuse-hint")
                )
            }
            Verb::Continue => {
                let over = |phase| matches!(phase, Phase::Failed | Phase::Solved);
                require!(
                    self.active_exercise()
                        .is_some_and(|exercise| over(exercise.phase)),
                    tr!("refuse-not-now")
                )
            }
            Verb::ResetProgress => {
                let progress = &self.progress;
                let any =
                    progress.lessons.len() + progress.puzzles.len() > 0 || progress.best_streak > 0;
                require!(any, tr!("refuse-no-progress"))
            }
            Verb::Show(_)
            | Verb::Leave
            | Verb::StepByStep
            | Verb::Quiz
            | Verb::NextPreview
            | Verb::NextSpeed
            | Verb::Flip
            | Verb::ZoomReset
            | Verb::StartGame
            | Verb::CopyPosition
            | Verb::Paste
            | Verb::File(_)
            | Verb::StartCourse
            | Verb::FirstGame
            | Verb::DeclineCourse => Ok(()),
            _ => self.check_on_game(verb),
        }
    }

    fn check_set_up(&self) -> Result<(), String> {
        self.editor
            .position()
            .map(drop)
            .map_err(|fault| fault.to_string())
    }

    fn check_transport(&self, transport: Transport) -> Result<(), String> {
        let table = self.table().ok_or_else(|| tr!("refuse-nothing-moving"))?;
        let (showing, playing) = (table.showing().is_some(), self.is_playing());
        match transport {
            Transport::Back => {
                let shown = table
                    .playback()
                    .is_some_and(|playback| playback.current().is_some());
                require!(shown, tr!("refuse-no-step-back"))
            }
            Transport::Seek(_) => {
                require!(table.playback().is_some(), tr!("refuse-nothing-moving"))
            }
            Transport::SkipToEnd => require!(showing, tr!("refuse-nothing-moving")),
            // A class answers aloud, and a clicker has no way to point at a hole.
            Transport::Forward if self.question().is_some() && self.screen == Screen::Classroom => {
                Ok(())
            }
            _ if self.question().is_some() => Err(tr!("refuse-answer-first")),
            Transport::Forward if self.move_is_due() || (playing && !table.game().is_at_end()) => {
                Ok(())
            }
            Transport::PauseOrResume if playing && self.play.flow == Flow::Replaying => Ok(()),
            _ => require!(showing, tr!("refuse-nothing-moving")),
        }
    }

    /// For the verbs that are about the game in play.
    fn check_on_game(&self, verb: Verb) -> Result<(), String> {
        require!(self.is_playing(), tr!("refuse-not-on-board"))?;
        let (play, game) = (&self.play, self.play.game());
        let allows = |action| {
            // The record is ahead of the screen, and must not give away how the move ends.
            require!(play.table.showing().is_none(), tr!("refuse-wait"))?;
            game.standing()
                .after(action)
                .map(drop)
                .map_err(|refusal| self.explain(refusal))
        };
        match verb {
            Verb::Undo => require!(play.undo_depth().is_some(), tr!("refuse-undo")),
            Verb::Redo | Verb::GoToLatest => require!(!game.is_at_end(), tr!("refuse-redo")),
            Verb::ReplayGame | Verb::Review | Verb::CopyMoves => {
                require!(game.line().len() > 1, tr!("refuse-no-moves"))
            }
            Verb::End(Ending::Resigned(side)) if game.players[side].computer.is_some() => {
                Err(tr!("refuse-computer-resigns"))
            }
            Verb::End(ending) => allows(Action::End(ending)),
            Verb::NextRound => allows(Action::NextRound),
            Verb::Rematch => require!(
                matches!(game.tree().main_end().status(), Status::Over(_)),
                tr!("refuse-not-over")
            ),
            Verb::Promote | Verb::DeleteVariation => {
                require!(game.variation_start().is_some(), tr!("refuse-main-line"))
            }
            Verb::Hint => require!(play.person_to_move().is_some(), tr!("refuse-hint")),
            Verb::ShowLine => require!(play.advice.analysis().is_some(), tr!("refuse-not-now")),
            Verb::TakeBack | Verb::KeepMove => require!(
                matches!(play.advice, Advice::Warning(_)),
                tr!("refuse-not-now")
            ),
            _ => Ok(()),
        }
    }
}
