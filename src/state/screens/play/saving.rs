//! Which game is in play, and its file.

use super::{Advice, Driver, Play};
use crate::record::{Game, Tree};
use crate::state::{GameChange, Notice, Outbox};
use crate::storage::{GameId, Intent, Request};

/// A game that is over opens on its result, whichever move was last studied.
fn at_its_result(mut game: Game) -> Game {
    if game.is_over() {
        game.go_to(game.tree().main_last());
    }
    game
}

impl Play {
    pub(in crate::state) fn resume(game: Option<(Option<GameId>, Game)>, out: &mut Outbox) -> Self {
        let (id, game) = game.unwrap_or_default();
        Self::new(id, at_its_result(game), out)
    }

    /// The one place where a game is saved.
    pub(in crate::state) fn save_if_changed(&mut self, out: &mut Outbox) -> Option<Request> {
        if !self.stage.take_changed() {
            return None;
        }
        // Of a game that arrives finished, nobody knows when it began.
        if self.id.is_none() && !self.game().is_over() {
            let now = (out.surroundings.now)();
            self.stage.edit(|game| *game.started.get_or_insert(now));
            self.stage.take_changed();
        }
        let id = self.id.get_or_insert_with(|| out.fresh_game_id()).clone();
        Some(Request::Save(id, Box::new(self.game().clone())))
    }

    /// Takes up a game that its file, if it has one, does not hold yet.
    pub(super) fn take_up(&mut self, id: Option<GameId>, game: Game, out: &mut Outbox) {
        *self = Self::new(id, game, out);
        self.stage.edit(|_| {});
    }

    pub(in crate::state) fn open(
        &mut self,
        id: Option<GameId>,
        game: Game,
        intent: Intent,
        out: &mut Outbox,
    ) {
        if let Some(id) = id {
            out.store(Request::Resume(id.clone()));
            *self = Self::new(Some(id), at_its_result(game), out);
        } else {
            let game = at_its_result(game);
            // A remark would stand in the place of the result, or of a note on the move in view.
            match (game.here().note.trim(), game.tree()[Tree::ROOT].note.trim()) {
                _ if game.is_over() => {}
                ("", "") => out.remark(Notice::OpenedCopy),
                ("", first) => out.remark(Notice::FirstNote(first.to_owned())),
                _ => {}
            }
            self.take_up(None, game, out);
        }
        self.driver = Driver::Reader;
        // The list gives the result of the main line, so that is the one to see.
        let last = self.game().tree().main_last();
        if intent != Intent::Resume && self.game().line().last() != Some(&last) {
            self.browse(|game| game.go_to(last), out);
        }
        match intent {
            Intent::Resume => {}
            Intent::Replay => {
                self.go_to_depth(0, out);
                self.driver = Driver::Record;
            }
            Intent::Review => out.then(super::PlayCommand::Review),
        }
    }

    pub(in crate::state) fn run(&mut self, change: GameChange, out: &mut Outbox) {
        match change {
            GameChange::Begin(game) => self.take_up(None, *game, out),
            GameChange::Restore(game) => self.take_up(self.id.clone(), *game, out),
            GameChange::Rename(id, title) if self.id.as_ref() == Some(&id) => {
                self.stage.edit(|game| game.title = title);
                out.store(Request::List);
            }
            GameChange::Rename(id, title) => out.store(Request::Rename(id, title)),
            GameChange::Players(players) if players == self.game().players => {}
            GameChange::Players(players) => {
                self.stage.edit(|game| game.change_players(players));
                // Both were meant for whoever sat there before.
                self.reply = None;
                self.advise(Advice::None);
            }
            GameChange::Delete(id) => {
                if self.id.as_ref() == Some(&id) {
                    self.take_up(None, Game::opening(self.game().rules()), out);
                }
                out.store(Request::Delete(id));
            }
        }
    }
}
