//! What can be asked of the game in play, and when.

use super::{Advice, Flow, Play};
use crate::learn::quiz::Guess;
use crate::record::{Action, Ending, Game, Level, NodeId};
use crate::rules::{Hole, Side};
use crate::state::outbox::Outbox;
use crate::state::{Allowed, Notice, Refusal};
use crate::storage::Settings;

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
    /// Puts the final board in the place of the result, or the other way round.
    FinalBoard,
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
    /// Of the mistake at the cursor, or else of the hint.
    ShowLine,
    /// The mistake at the cursor.
    Retry,
    NextMistake,
    /// Plays this move in place of the one at the cursor, and goes on from there.
    PlayInstead(Hole),
    TakeBack,
    KeepMove,
    Review,
    CloseReview,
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
            Redo => Refusal::NothingToRedo.unless(!game.is_at_end()),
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
            ShowHow => Refusal::NoSowing.unless(self.stage.last_sowing().is_some()),
            NextMistake => Refusal::NotNow.unless(self.next_mistake().is_some()),
            Rematch | RematchAt(_) => {
                Refusal::NotOver.unless(game.tree().main_end().outcome().is_some())
            }
            Promote | DeleteVariation => {
                Refusal::OnMainLine.unless(game.variation_start().is_some())
            }
            Hint => Refusal::NoHint.unless(self.person_to_move().is_some()),
            ShowLine => Refusal::NotNow.unless(self.line_to_show().is_some()),
            Retry | PlayInstead(_) => Refusal::NotNow.unless(self.mistake_in_view().is_some()),
            TakeBack | KeepMove => {
                Refusal::NotNow.unless(matches!(self.advice, Advice::Warning(_)))
            }
            Visit(_) | Replay(_) | StopReplay | FinalBoard | Moves | Note | WriteNote(_)
            | LetComputerPlay | Values | CloseReview => Ok(()),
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
        match command {
            PlayCommand::Undo | PlayCommand::TakeBack => {
                self.go_to_depth(self.undo_depth().unwrap_or(0), out);
            }
            PlayCommand::Redo => self.go_to_depth(self.redo_depth(), out),
            PlayCommand::Visit(id) => self.browse(|game| game.go_to(id), out),
            PlayCommand::Replay(id) => self.replay(id, settings, Flow::Browsing, out),
            PlayCommand::StopReplay => self.flow = Flow::Browsing,
            PlayCommand::Guess(side) => self.guess(Some(Guess::Side(side))),
            PlayCommand::End(ending) => self.act(Action::End(ending), settings, out),
            PlayCommand::AskHowToEnd => self.ask_how_to_end(),
            PlayCommand::KeepPlaying => self.is_asking_how_to_end = false,
            PlayCommand::Finish => self.finish(settings, out),
            PlayCommand::FinalBoard => {
                (self.final_board, self.review) = (self.shows_result(), None)
            }
            PlayCommand::Moves => {
                (self.moves_open, self.note, self.review) = (!self.moves_open, None, None)
            }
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
                    self.browse(|game| game.go_to(id), out);
                }
            }
            PlayCommand::PlayInstead(hole) => {
                self.go_to_depth(self.game().depth() - 1, out);
                self.computer_joins = true;
                self.act(Action::Sow(hole), settings, out);
            }
            PlayCommand::NextRound => self.act(Action::NextRound, settings, out),
            PlayCommand::Rematch => out.begin(self.game().rematch()),
            PlayCommand::Note if self.note.is_some() => self.note = None,
            PlayCommand::Note => self.open_note(out),
            PlayCommand::WriteNote(text) => self.write_note(text, out),
            PlayCommand::Promote => self.stage.edit(Game::promote),
            PlayCommand::DeleteVariation => self.delete_variation(out),
            PlayCommand::LetComputerPlay => (self.flow, self.computer_joins) = (Flow::Live, true),
            PlayCommand::Hint => self.ask_for_hint(),
            PlayCommand::Values => {
                self.values ^= true;
                if self.values {
                    out.remark(Notice::ValuesShown);
                }
            }
            PlayCommand::ShowLine => self.show_line(out),
            PlayCommand::Retry => self.retry(out),
            PlayCommand::KeepMove => self.advice = Advice::None,
            PlayCommand::Review => self.start_review(),
            PlayCommand::CloseReview => self.close_review(out),
            PlayCommand::CopyMoves => self.copy_moves(out),
        }
    }
}
