//! Games and positions, to and from the clipboard.

use super::{Driver, Play};
use crate::record::{Game, PasteError, Pasted, Reading, Taken, copy_game, read_paste};
use crate::rules::Rules;
use crate::state::{Destination, Edit, Effect, Notice, Outbox, Readings, Screen};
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
                Ok(Pasted::Moves(vec![Reading {
                    game,
                    is_new: true,
                    taken,
                }]))
            }
            Some(Err(problem)) => return out.warn(Notice::File(problem)),
            None => read_paste(self.game(), text),
        };
        match pasted {
            Ok(Pasted::Moves(readings)) => match <[_; 1]>::try_from(readings) {
                Ok([only]) => self.take_reading(only, out),
                Err(several) => out.open(Screen::Readings(Readings(several))),
            },
            Ok(Pasted::Position { rules, text }) => {
                out.then(Destination::SetUp);
                set_up(self.game().rules(), rules, &text, out);
            }
            Err(error) => out.remark(Notice::NotPasted(error)),
        }
    }

    pub(in crate::state) fn take_reading(&mut self, reading: Reading, out: &mut Outbox) {
        if *reading.game != *self.game() {
            let id = self.id.clone().filter(|_| !reading.is_new);
            self.take_up(id, *reading.game, out);
            self.driver = Driver::Reader;
        }
        out.remark(match reading.is_new {
            true => Notice::PastedGame(reading.taken),
            false => Notice::PastedMoves(reading.taken),
        });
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
