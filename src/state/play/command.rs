//! What can be asked of the game in play, and when.

use super::{Advice, Flow, Play};
use crate::learn::quiz::Guess;
use crate::record::{Action, Ending, Game, NodeId};
use crate::rules::Side;
use crate::state::outbox::Outbox;
use crate::state::{Allowed, Refusal, Remark};
use crate::storage::{ProgressChange, Settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Undo,
    Redo,
    GoToLatest,
    /// Shows the board after a move.
    Visit(NodeId),
    /// Shows a move from its beginning.
    Replay(NodeId),
    ReplayGame,
    StopReplay,
    Guess(Side),
    End(Ending),
    PlayOn,
    NextRound,
    Rematch,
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
    TakeBack,
    KeepMove,
    Review,
    CloseReview,
    CopyMoves,
    DeclineCourse,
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
            Redo | GoToLatest => Refusal::NothingToRedo.unless(!game.is_at_end()),
            ReplayGame | Review | CopyMoves => Refusal::NoMoves.unless(game.line().len() > 1),
            Guess(_) => Refusal::NotNow.unless(self.asks_for_a_side()),
            End(Ending::Resigned(side)) if game.players[side].computer.is_some() => {
                Err(Refusal::ComputerResigning)
            }
            End(ending) => allows(Action::End(ending)),
            NextRound => allows(Action::NextRound),
            Rematch => Refusal::NotOver.unless(game.tree().main_end().outcome().is_some()),
            Promote | DeleteVariation => {
                Refusal::OnMainLine.unless(game.variation_start().is_some())
            }
            Hint => Refusal::NoHint.unless(self.person_to_move().is_some()),
            ShowLine => Refusal::NotNow.unless(self.line_to_show().is_some()),
            Retry => Refusal::NotNow.unless(self.mistake_in_view().is_some()),
            TakeBack | KeepMove => {
                Refusal::NotNow.unless(matches!(self.advice, Advice::Warning(_)))
            }
            Visit(_) | Replay(_) | StopReplay | PlayOn | Note | WriteNote(_) | LetComputerPlay
            | Values | CloseReview | DeclineCourse => Ok(()),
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
            PlayCommand::GoToLatest => self.go_to_depth(usize::MAX, out),
            PlayCommand::Visit(id) => self.browse(|game| game.go_to(id), out),
            PlayCommand::Replay(id) => self.replay(id, settings, Flow::Browsing, out),
            PlayCommand::ReplayGame => self.replay_game(out),
            PlayCommand::StopReplay => self.flow = Flow::Browsing,
            PlayCommand::Guess(side) => self.guess(Some(Guess::Side(side))),
            PlayCommand::End(ending) => self.act(Action::End(ending), settings, out),
            PlayCommand::PlayOn => self.stage.edit(|game| game.playing_on = true),
            PlayCommand::NextRound => self.act(Action::NextRound, settings, out),
            PlayCommand::Rematch => out.begin(self.game().rematch()),
            PlayCommand::Note if self.note.is_some() => self.note = None,
            PlayCommand::Note => self.open_note(out),
            PlayCommand::WriteNote(text) => self.write_note(text, out),
            PlayCommand::Promote => self.stage.edit(Game::promote),
            PlayCommand::DeleteVariation => self.delete_variation(out),
            PlayCommand::LetComputerPlay => self.flow = Flow::Live,
            PlayCommand::Hint => self.ask_for_hint(),
            PlayCommand::Values => {
                self.values ^= true;
                if self.values {
                    out.remark(Remark::ValuesShown);
                }
            }
            PlayCommand::ShowLine => self.show_line(out),
            PlayCommand::Retry => self.retry(out),
            PlayCommand::KeepMove => self.advice = Advice::None,
            PlayCommand::Review => self.start_review(),
            PlayCommand::CloseReview => self.review = None,
            PlayCommand::CopyMoves => self.copy_moves(out),
            PlayCommand::DeclineCourse => out.progress(ProgressChange::CourseOffered),
        }
    }
}
