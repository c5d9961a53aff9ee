//! The game's moves, to and from the clipboard.

use super::Play;
use crate::record::{
    Action, Game, MovesError, Standing, read_moves, read_pasted_moves, write_moves,
};
use crate::rules::Position;
use crate::state::outbox::Outbox;
use crate::state::{Destination, Edit, EditorCommand, Effect, Remark};

impl Play {
    pub(super) fn copy_moves(&self, out: &mut Outbox) {
        out.effect(Effect::Copy(write_moves(self.game().actions())));
        out.remark(Remark::CopiedMoves);
    }

    /// Takes a position to the set-up screen, and moves to the board.
    pub(in crate::state) fn paste(&mut self, text: &str, out: &mut Outbox) {
        if text.contains('/') {
            out.then(Destination::SetUp);
            return out.then(EditorCommand::Edit(Edit::pasted(text)));
        }
        let pasted = self.paste_moves(text, out);
        out.remark(pasted.map_or_else(Remark::NotPasted, Remark::Pasted));
    }

    /// A whole game's moves open as a game of their own, unless this one is still empty. Moves that
    /// only fit from the cursor go on from there.
    fn paste_moves(&mut self, text: &str, out: &mut Outbox) -> Result<usize, MovesError> {
        let current = self.game();
        let (mut game, actions) = match read_from_start(current, text) {
            Ok((start, actions)) => {
                let mut game = Game::new(start);
                if current.tree().entries() == 0 && start == *current.start() {
                    game = current.clone();
                }
                (game, actions)
            }
            Err(error) => (
                current.clone(),
                read_pasted_moves(*current.standing(), text).map_err(|_| error)?,
            ),
        };
        let id = self.id.clone().filter(|_| game == *current);
        let played = game.play_all(&actions);
        if played > 0 {
            self.take_up(id, game, out);
        }
        Ok(played)
    }
}

/// Reads moves from where `game` starts, or with the other starter if their letters say so.
fn read_from_start(game: &Game, text: &str) -> Result<(Position, Vec<Action>), MovesError> {
    let swapped = Position::opening(game.rules(), game.start().starter().other());
    match read_moves(Standing::at_start(swapped), text) {
        Ok(actions) if !game.is_set_up() && actions.len() > 1 => Ok((swapped, actions)),
        _ => Ok((
            *game.start(),
            read_pasted_moves(Standing::at_start(*game.start()), text)?,
        )),
    }
}
