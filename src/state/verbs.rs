//! What each verb does.

use super::{
    Advice, Edit, Effect, Flow, Kind, NewGame, Notice, Panel, Reversal, Screen, State, Verb,
};
use crate::learn::quiz::Guess;
use crate::playback::{Playback, Speed, Transport};
use crate::record::{Action, Game, write_moves};
use crate::storage::{Percent, Preview, ProgressChange, Settings};
use crate::text::tr;

const ZOOM_STEP: u16 = 10;

fn after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    let place = all.iter().position(|&value| value == current).unwrap_or(0);
    all[(place + 1) % all.len()]
}

impl State {
    pub(super) fn perform(&mut self, verb: Verb) {
        if let Some(reason) = self.refusal(verb) {
            // A stepping key with nothing to step is not worth a word.
            let quiet = matches!(
                verb,
                Verb::Transport(_) | Verb::BackAcrossMoves | Verb::Continue
            );
            self.remark = (!quiet || self.question().is_some()).then_some(reason);
            return;
        }
        let mut settings = self.settings;
        match verb {
            Verb::Show(Screen::Classroom) if self.screen == Screen::Classroom => self.leave(),
            Verb::Show(screen) => self.show(screen),
            Verb::Leave => self.leave(),

            Verb::Transport(transport) => self.transport(transport),
            Verb::BackAcrossMoves => self.step_back_across_moves(),
            Verb::StepByStep => settings.step_by_step ^= true,
            Verb::Quiz => {
                settings.quiz = !settings.quizzes();
                settings.step_by_step |= settings.quiz;
            }
            Verb::Guess(side) => self.guess(Some(Guess::Side(side))),
            Verb::NextPreview => settings.preview = after(settings.preview, &Preview::ALL),
            Verb::NextSpeed => settings.speed = after(settings.speed, &Speed::ALL),
            Verb::Flip => settings.flipped ^= true,
            Verb::ZoomIn => settings.zoom = Percent(settings.zoom.0 + ZOOM_STEP),
            Verb::ZoomOut => settings.zoom = Percent(settings.zoom.0 - ZOOM_STEP),
            Verb::ZoomReset => settings.zoom = Settings::default().zoom,

            Verb::Undo if self.screen == Screen::SetUp => self.editor.apply(Edit::Undo),
            Verb::Redo if self.screen == Screen::SetUp => self.editor.apply(Edit::Redo),
            Verb::Undo if !self.is_playing() => self.reverse(self.notices.len() - 1),
            Verb::Undo | Verb::TakeBack => self.go_to_depth(self.play.undo_depth().unwrap_or(0)),
            Verb::Redo => self.go_to_depth(self.play.redo_depth().unwrap_or(usize::MAX)),
            Verb::GoToLatest => self.go_to_depth(usize::MAX),
            Verb::ReplayGame => self.replay_game(),
            Verb::StopReplay => self.play.flow = Flow::Browsing,
            Verb::End(ending) => self.act(Action::End(ending)),
            Verb::NextRound => self.act(Action::NextRound),
            Verb::PlayOn => self.change_game(|game| game.playing_on = true),
            Verb::Rematch => self.start(self.play.game().rematch()),
            Verb::StartGame => self.start(self.new_game.game()),
            Verb::StartSetUp { step_by_step } => {
                if let Ok(position) = self.editor.position() {
                    self.start(Game::new(position));
                    settings.step_by_step = step_by_step;
                }
            }
            Verb::Note => {
                self.play.panel = after(self.play.panel, &[Panel::Moves, Panel::Note]);
                self.play.review = None;
            }
            Verb::Promote => self.change_game(Game::promote),
            Verb::DeleteVariation => self.delete_variation(),

            Verb::LetComputerPlay => self.play.flow = Flow::Live,
            Verb::Hint => match self
                .exercise
                .as_mut()
                .filter(|_| self.screen == Screen::Exercise)
            {
                Some(exercise) => exercise.help_more(),
                None => self.ask_for_hint(),
            },
            Verb::Values => {
                self.play.values ^= true;
                self.remark = self.play.values.then(|| tr!("remark-values"));
            }
            Verb::ShowLine => {
                let from = self.play.game().standing().position;
                if let Some(hint) = self.play.advice.analysis().cloned() {
                    self.begin_exercise(Kind::Line { from, hint });
                }
            }
            Verb::KeepMove => self.play.advice = Advice::None,
            Verb::Review => self.start_review(),
            Verb::CloseReview => self.play.review = None,

            Verb::CopyMoves => self.copy(
                write_moves(self.play.game().actions()),
                tr!("remark-copied-moves"),
            ),
            Verb::CopyPosition => {
                let text = self
                    .shown_position()
                    .map_or_else(|| self.editor.text.clone(), |shown| shown.to_string());
                self.copy(text, tr!("remark-copied-position"));
            }
            Verb::Paste => self.effects.push(Effect::FetchClipboard),
            Verb::File(task) => self.ask_for_file(task),
            Verb::UseTypedPath => {
                self.effects.extend(
                    self.file_request
                        .as_ref()
                        .map(|request| Effect::ResolvePath {
                            task: request.task,
                            typed: request.typed.clone(),
                        }),
                )
            }

            Verb::Continue => self.continue_exercise(),
            Verb::StartCourse => {
                self.show(Screen::Learn);
                self.begin_exercise(Kind::Lesson {
                    lesson: self.next_lesson().unwrap_or(0),
                    task: 0,
                });
            }
            Verb::FirstGame => {
                self.show(Screen::NewGame);
                self.new_game = NewGame::for_a_beginner();
            }
            Verb::DeclineCourse => self.change_progress(ProgressChange::CourseOffered),
            Verb::ResetProgress => {
                let reversal = Reversal::Progress(self.progress.clone());
                self.change_progress(ProgressChange::Reset);
                self.notify(Notice::done(tr!("notice-progress-reset"), Some(reversal)));
            }
            Verb::DefaultSettings => {
                self.notify(Notice::done(
                    tr!("notice-defaults"),
                    Some(Reversal::Settings(settings)),
                ));
                settings = Settings::default();
            }
        }
        self.change_settings(settings);
    }

    fn change_game(&mut self, change: impl FnOnce(&mut Game)) {
        self.play.table.edit(change);
        self.save();
    }

    /// Undoes one `Transport::Forward`, which goes from the end of a move to the next one's lift.
    fn step_back_across_moves(&mut self) {
        let begun = self.play.table.playback().map_or(0, Playback::begun);
        if self.is_playing() && begun <= 1 {
            self.go_to_depth(self.play.game().depth().saturating_sub(1));
        } else {
            self.transport(Transport::Back);
        }
    }

    fn leave(&mut self) {
        match (self.screen, &self.exercise) {
            (Screen::Play, _) => (self.play.panel, self.play.review) = (Panel::Moves, None),
            (Screen::Exercise, Some(exercise)) => self.show(exercise.home()),
            (Screen::Learn | Screen::Games | Screen::Classroom, _) => self.show(Screen::Play),
            (Screen::Keys | Screen::About, _) if self.previous == Screen::Settings => {
                self.show(Screen::Settings)
            }
            (Screen::TypePath, _) => self.file_chosen(None),
            _ => self.show(self.came_from),
        }
    }
}
