//! What can be asked of the game in play, and when.

use super::{Advice, Flow, Play};
use crate::learn::quiz::Guess;
use crate::record::{Action, Ending, Game, Level, NodeId};
use crate::rules::{Hole, Side};
use crate::state::outbox::Outbox;
use crate::state::{Allowed, Notice, Refusal};
use crate::storage::{Intent, Request, Settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Undo,
    Redo,
    /// Shows the board after a move.
    Visit(NodeId),
    /// Shows a move from its beginning.
    Replay(NodeId),
    StopReplay,
    Guess(Side),
    /// Offers the ways to end the game, and ends nothing yet.
    AskHowToEnd,
    KeepPlaying,
    End(Ending),
    /// Stops by agreement, once the computer has agreed.
    Finish,
    NextRound,
    Rematch,
    /// Against another level of the computer.
    RematchAt(Level),
    /// Steps through the last move, or stops doing so.
    ShowHow,
    /// Opens or closes the list of moves.
    Moves,
    /// Opens or closes the note.
    Note,
    WriteNote(String),
    Promote,
    DeleteVariation,
    LetComputerPlay,
    Hint,
    Values,
    /// Plays through the coach's line that begins with this hole.
    Watch(Hole),
    StopWatching,
    /// Shows the mistake that the review found in this move.
    Study(NodeId),
    ShowBetter,
    Retry,
    NextMistake,
    TakeBack,
    KeepMove,
    Review,
    CopyMoves,
}

impl Play {
    pub(in crate::state) fn check(&self, command: &PlayCommand) -> Allowed {
        use PlayCommand::*;
        let game = self.game();
        let allows = |action| {
            // The record is ahead of the screen, and must not give away how the move ends.
            Refusal::MoveUnderWay.unless(self.stage.is_at_rest())?;
            game.standing()
                .after(action)
                .map(drop)
                .map_err(Refusal::Action)
        };
        match *command {
            Undo => Refusal::NothingToUndo.unless(self.undo_depth().is_some()),
            Redo => {
                Refusal::NothingToRedo.unless(!game.is_at_end() || self.ending_to_redo().is_some())
            }
            Review | CopyMoves => Refusal::NoMoves.unless(game.line().len() > 1),
            Guess(_) => Refusal::NotNow.unless(self.asks_for_a_side()),
            End(Ending::Resigned(side)) if game.players[side].computer.is_some() => {
                Err(Refusal::ComputerResigning)
            }
            End(Ending::OnHoles) if self.computer_would_lose_on_holes() => {
                Err(Refusal::ComputerResigning)
            }
            End(ending) => allows(Action::End(ending)),
            AskHowToEnd => Refusal::Action(crate::rules::MoveError::Over.into())
                .unless(self.stage.shown_standing().outcome().is_none()),
            KeepPlaying => Refusal::NotNow.unless(self.is_asking_how_to_end),
            NextRound => allows(Action::NextRound),
            Finish => Refusal::Action(crate::rules::MoveError::Over.into())
                .unless(self.stage.shown_standing().to_move().is_some()),
            ShowHow => Refusal::NotNow.unless(self.stage.last_sowing().is_some()),
            NextMistake => Refusal::NotNow.unless(self.next_mistake().is_some()),
            Rematch | RematchAt(_) => {
                Refusal::NotNow.unless(game.tree().main_end().outcome().is_some())
            }
            Promote | DeleteVariation => Refusal::NotNow.unless(game.variation_start().is_some()),
            Hint => Refusal::NoHint.unless(self.person_to_move().is_some()),
            Watch(first) => Refusal::NotNow.unless(self.line_from(first).is_some()),
            Study(id) => Refusal::NotNow.unless(self.mistake_at(id).is_some()),
            ShowBetter => {
                Refusal::NotNow.unless(self.study().is_some_and(|study| study.tried.is_none()))
            }
            Retry => Refusal::NotNow.unless(matches!(self.advice, Advice::Study(_))),
            TakeBack | KeepMove => {
                Refusal::NotNow.unless(matches!(self.advice, Advice::Warning(_)))
            }
            Visit(_) | Replay(_) | StopReplay | Moves | Note | WriteNote(_) | LetComputerPlay
            | Values | StopWatching => Ok(()),
        }
    }

    pub fn asks_for_a_side(&self) -> bool {
        self.question()
            .is_some_and(|question| matches!(question.answer, Guess::Side(_)))
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: PlayCommand,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        self.watching = None;
        match command {
            PlayCommand::Undo | PlayCommand::TakeBack => self.undo(out),
            PlayCommand::Redo => match self.ending_to_redo() {
                Some(ending) => self.act(Action::End(ending), settings, out),
                None => self.go_to_depth(self.redo_depth(), out),
            },
            PlayCommand::Visit(id) => self.browse(|game| game.go_to(id), out),
            PlayCommand::Replay(id) => self.replay(id, settings, Flow::Browsing, out),
            PlayCommand::StopReplay => self.flow = Flow::Browsing,
            PlayCommand::Guess(side) => self.guess(Some(Guess::Side(side))),
            PlayCommand::End(ending) => self.act(Action::End(ending), settings, out),
            PlayCommand::AskHowToEnd => self.ask_how_to_end(),
            PlayCommand::KeepPlaying => self.is_asking_how_to_end = false,
            PlayCommand::Finish => self.finish(settings, out),
            PlayCommand::Moves if self.moves_open => self.close_moves(out),
            PlayCommand::Moves => self.moves_open = true,
            PlayCommand::ShowHow if self.showing_how => self.stop_showing_how(),
            PlayCommand::ShowHow => {
                let stepping = Settings {
                    step_by_step: true,
                    quiz: false,
                    ..*settings
                };
                self.replay(self.game().cursor(), &stepping, Flow::Browsing, out);
                self.showing_how = true;
            }
            PlayCommand::RematchAt(level) => self.rematch_at(level, out),
            PlayCommand::NextMistake => {
                if let Some(id) = self.next_mistake() {
                    self.study_mistake(id, out);
                }
            }
            PlayCommand::NextRound => self.act(Action::NextRound, settings, out),
            PlayCommand::Rematch => match self.second_game.clone() {
                Some(second) => out.store(Request::Open(second, Intent::Resume)),
                None => out.begin(self.game().rematch()),
            },
            PlayCommand::Note if self.note.is_some() => self.note = None,
            PlayCommand::Note => self.open_note(out),
            PlayCommand::WriteNote(text) => self.write_note(text, out),
            PlayCommand::Promote => {
                self.stage.edit(Game::promote);
                self.advice = Advice::None;
                self.check_review();
            }
            PlayCommand::DeleteVariation => self.delete_variation(out),
            PlayCommand::LetComputerPlay => {
                self.flow = Flow::Live;
                self.advice = Advice::None;
                self.computer_joins = true;
                self.computer_waits = false;
            }
            PlayCommand::Hint => self.ask_for_hint(),
            PlayCommand::Values => {
                self.values ^= true;
                if self.values {
                    out.remark(Notice::Done(PlayCommand::Values.into()));
                }
            }
            PlayCommand::Watch(first) => {
                if let Some(line) = self.line_from(first) {
                    self.watch(line.clone());
                }
            }
            PlayCommand::StopWatching => {}
            PlayCommand::Study(id) => self.study_mistake(id, out),
            PlayCommand::ShowBetter => self.show_better(),
            PlayCommand::Retry => self.ask_for_a_try(out),
            PlayCommand::KeepMove => self.advice = Advice::None,
            PlayCommand::Review => self.start_review(),
            PlayCommand::CopyMoves => self.copy_moves(out),
        }
    }
}
