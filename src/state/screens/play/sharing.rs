//! Games and positions, to and from the clipboard.

use super::{Driver, Play};
use crate::record::{ActionError, Game, PasteError, Pasted, Taken, copy_game, read_paste};
use crate::rules::Rules;
use crate::state::{Destination, Edit, Effect, Notice, Outbox, Refusal};
use crate::storage::read_pasted_game;

impl Play {
    pub(super) fn copy_moves(&self, out: &mut Outbox) {
        out.effect(Effect::Copy(copy_game(self.game())));
        let tree = self.game().tree();
        let line = self.game().line();
        let first = line.iter().find(|&&id| tree.begins_variation(id));
        let fork = first.and_then(|&id| tree[id].parent());
        out.remark(Notice::CopiedMoves {
            try_from: fork.map(|id| tree[id].standing.moves + 1),
            has_more: tree.entries() >= line.len() || tree.notes().next().is_some(),
        });
    }

    pub(in crate::state) fn paste(&mut self, text: &str, out: &mut Outbox) {
        let pasted = match read_pasted_game(text) {
            Some(Ok(game)) => {
                let (moves, game) = (game.tree().main_end().moves, Box::new(game));
                let taken = Taken {
                    moves,
                    ..Taken::default()
                };
                Ok(Pasted::Game { game, taken })
            }
            Some(Err(problem)) => return out.warn(Notice::File(problem)),
            None => read_paste(self.game(), text),
        };
        match pasted {
            Ok(Pasted::Continues {
                from,
                actions,
                taken,
            }) => {
                if !actions.is_empty() {
                    let mut game = self.game().clone();
                    game.go_to(from);
                    if game.play_all(&actions) < actions.len() {
                        return out.refuse(Refusal::Action(ActionError::RecordFull));
                    }
                    self.take_up(self.id.clone(), game, out);
                    self.driver = Driver::Reader;
                }
                out.remark(Notice::PastedMoves(taken));
            }
            Ok(Pasted::Game { game, taken }) => {
                if *game != *self.game() {
                    self.take_up(None, *game, out);
                    self.driver = Driver::Reader;
                }
                out.remark(Notice::PastedGame(taken));
            }
            Ok(Pasted::Position { rules, text }) => {
                out.then(Destination::SetUp);
                set_up(self.game().rules(), rules, &text, out);
            }
            Err(error) => out.remark(Notice::NotPasted(error)),
        }
    }

    /// Set up takes any text, and says itself what is wrong with one that is no position.
    pub(in crate::state) fn paste_into_set_up(in_view: Rules, text: &str, out: &mut Outbox) {
        match read_paste(&Game::opening(in_view), text) {
            Ok(Pasted::Position { rules, text }) => set_up(in_view, rules, &text, out),
            Err(error @ PasteError::TooLong) => out.remark(Notice::NotPasted(error)),
            _ => set_up(in_view, in_view, text, out),
        }
    }
}

fn set_up(in_view: Rules, rules: Rules, text: &str, out: &mut Outbox) {
    if rules != in_view {
        out.then(Edit::Opening(rules));
    }
    out.then(Edit::Text(text.trim().to_owned()));
}
