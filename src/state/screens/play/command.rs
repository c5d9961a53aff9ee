//! What can be asked of the game in play, and when.

use super::{Advice, Asking, Driver, Play};
use crate::learn::quiz::{Guess, Question};
use crate::record::{Action, ActionError, Ending, Game, Level, NodeId};
use crate::rules::{Hole, MoveError, Side};
use crate::state::{Allowed, Notice, Outbox, Refusal};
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
    /// Stops a game that is decided, and asks first in one that is not.
    Finish,
    AgreeToStop,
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
        let shown = self.stage.shown_standing();
        let allows = |action| {
            // The record is ahead of the screen, and must not give away how the move ends.
            Refusal::MoveUnderWay.unless(self.stage.is_at_rest())?;
            shown.after(action).map(drop).map_err(Refusal::Action)
        };
        let over = Refusal::Action(ActionError::Move(MoveError::Over));
        let can_redo = || !game.is_at_end() || self.ending_to_redo().is_some();
        let is_apt = match *command {
            Undo => return Refusal::NothingToUndo.unless(self.undo_depth().is_some()),
            Redo => return Refusal::NothingToRedo.unless(can_redo()),
            Review | CopyMoves => return Refusal::NoMoves.unless(game.line().len() > 1),
            Hint => return Refusal::NoHint.unless(self.person_to_move().is_some()),
            End(ending) if self.is_for_the_computer(ending) => false,
            End(ending) => return allows(Action::End(ending)),
            NextRound => return allows(Action::NextRound),
            AskHowToEnd => return over.unless(shown.outcome().is_none()),
            Finish => return over.unless(shown.to_move().is_some()),
            Guess(_) => self.asks_for_a_side(),
            KeepPlaying => self.asking.is_some(),
            AgreeToStop => self.asking == Some(Asking::WhetherToStop),
            ShowHow => self.stage.last_sowing().is_some(),
            NextMistake => self.next_mistake().is_some(),
            Rematch | RematchAt(_) => game.is_over(),
            Promote | DeleteVariation => game.variation_start().is_some(),
            Watch(first) => self.line_from(first).is_some(),
            Study(id) => self.mistake_at(id).is_some(),
            ShowBetter => self.study().is_some_and(|it| it.keeps_back_the_better()),
            Retry => matches!(self.advice, Advice::Study(_)),
            TakeBack | KeepMove => matches!(self.advice, Advice::Warning(_)),
            Visit(_) | Replay(_) | StopReplay | Moves | Note | WriteNote(_) | LetComputerPlay
            | Values | StopWatching => true,
        };
        Refusal::NotNow.unless(is_apt)
    }

    pub fn asks_for_a_side(&self) -> bool {
        matches!(self.question().map(Question::answer), Some(Guess::Side(_)))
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
            PlayCommand::Replay(id) => self.replay(id, settings, out),
            PlayCommand::StopReplay => self.stop_replay(),
            PlayCommand::Guess(side) => self.guess(Some(Guess::Side(side))),
            PlayCommand::End(Ending::OnHoles) => self.asking = Some(Asking::WhetherToStop),
            PlayCommand::End(ending) => self.act(Action::End(ending), settings, out),
            PlayCommand::AskHowToEnd => self.ask_how_to_end(),
            PlayCommand::KeepPlaying => self.asking = None,
            PlayCommand::AgreeToStop => self.agree_to_stop(settings, out),
            PlayCommand::Finish => self.finish(settings, out),
            PlayCommand::Moves if self.moves_open => self.close_moves(out),
            PlayCommand::Moves => self.moves_open = true,
            PlayCommand::ShowHow if self.showing_how => self.stop_showing_how(),
            PlayCommand::ShowHow => {
                let mut stepping = *settings;
                (stepping.step_by_step, stepping.quiz) = (true, false);
                self.replay(self.game().cursor(), &stepping, out);
                self.showing_how = true;
            }
            PlayCommand::RematchAt(level) => self.rematch_at(level, out),
            PlayCommand::NextMistake => self.study_mistake(self.next_mistake(), out),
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
                self.advise(Advice::None);
                self.check_review();
            }
            PlayCommand::DeleteVariation => self.delete_variation(out),
            PlayCommand::LetComputerPlay => {
                self.advise(Advice::None);
                self.driver = Driver::Seats { invited: true };
            }
            PlayCommand::Hint => self.ask_for_hint(),
            PlayCommand::Values => {
                self.values ^= true;
                if self.values {
                    out.remark(Notice::Done(PlayCommand::Values.into()));
                }
            }
            PlayCommand::Watch(first) => self.watch(first),
            PlayCommand::StopWatching => {}
            PlayCommand::Study(id) => self.study_mistake(Some(id), out),
            PlayCommand::ShowBetter => self.show_better(out),
            PlayCommand::Retry => self.ask_for_a_try(out),
            PlayCommand::KeepMove => self.advise(Advice::None),
            PlayCommand::Review => self.start_review(),
            PlayCommand::CopyMoves => self.copy_moves(out),
        }
    }
}
