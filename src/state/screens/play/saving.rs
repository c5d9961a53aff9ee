//! Which game is in play, and its file.

use super::{Advice, Driver, Play};
use crate::learn::progress::{Progress, ProgressChange};
use crate::record::{Game, Leg, Player, RecordId, Tree};
use crate::rules::{BySide, Side};
use crate::state::{Destination, GameChange, Notice, Outbox};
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
        if self.id.is_none() && !self.game().is_over() && self.game().started.is_none() {
            let now = (out.surroundings.now)();
            self.stage.edit(|game| game.started = Some(now));
            self.identify(out);
            self.stage.take_changed();
        }
        let id = self.id.get_or_insert_with(|| out.fresh_game_id()).clone();
        Some(Request::Save(id, Box::new(self.game().clone())))
    }

    /// The game's id, which it is given now if it has none.
    fn identify(&mut self, out: &mut Outbox) -> RecordId {
        let fresh = || RecordId::fresh(&mut out.surroundings.rng);
        self.stage.edit(|game| *game.id.get_or_insert_with(fresh))
    }

    /// A corrected name is no change to the game. Its file takes it with the next one.
    pub(in crate::state) fn follow_names(&mut self, progress: &Progress) {
        for side in Side::BOTH {
            let player = &self.game().players[side];
            let name = player.person.and_then(|id| progress.name_of(id));
            if let Some(name) = name.filter(|name| name.as_str() != player.name) {
                let was_changed = self.stage.take_changed();
                self.stage
                    .edit(|game| game.players[side].name = name.as_str().to_owned());
                if !was_changed {
                    self.stage.take_changed();
                }
            }
        }
    }

    /// Sets out a board that nobody has played on.
    pub(in crate::state) fn clear(&mut self, out: &mut Outbox) {
        self.take_up(None, Game::opening(self.game().rules()), out);
    }

    fn begin(&mut self, mut game: Game, out: &mut Outbox) {
        // A first game that was typed or pasted has had no id for the second to record.
        let is_unlinked = matches!(game.leg, Some(Leg::Second { .. })) && game.first_game.is_none();
        if let Some(file) = self.id.clone().filter(|_| is_unlinked) {
            game.first_game = Some(self.identify(out));
            out.store(Request::Keep(file, self.game().clone().into()));
        }
        self.take_up(None, game, out);
    }

    fn seat(&mut self, players: BySide<Player>, out: &mut Outbox) {
        let game = self.game();
        if players == game.players && game.id.is_some() {
            return;
        }
        // A level goes with the game that won it, to whoever is seated now.
        if let Some(((side, _), id)) = game.level_beaten().zip(game.id)
            && let Some(winner) = game.players[side].person
            && players[side].person != Some(winner)
        {
            out.progress(ProgressChange::Unbeat(winner, id));
        }
        self.identify(out);
        self.stage.edit(|game| game.change_players(players));
        // Both were meant for whoever sat there before.
        self.reply = None;
        self.advise(Advice::None);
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
        if self.game().leg == Some(Leg::First) {
            // To find the second.
            out.store(Request::List);
        }
        self.driver = Driver::Reader;
        // The list gives the result of the main line, so that is the one to see.
        let last = self.game().tree().main_last();
        if intent != Intent::Resume && self.game().line().last() != Some(&last) {
            self.browse(|game| game.go_to(last), out);
        }
        match intent {
            Intent::Resume => {}
            Intent::PlayOn => {
                self.browse(|game| game.go_to(last), out);
                self.driver = Driver::default();
            }
            Intent::SayWhoPlayed => out.then(Destination::Players),
            Intent::Replay => {
                self.go_to_depth(0, out);
                self.driver = Driver::Record;
            }
            Intent::Review => out.then(super::PlayCommand::Review),
        }
    }

    pub(in crate::state) fn run(&mut self, change: GameChange, out: &mut Outbox) {
        match change {
            GameChange::Begin(game) => self.begin(*game, out),
            GameChange::Restore(game) => self.take_up(self.id.clone(), *game, out),
            GameChange::Rename(id, title) if self.id.as_ref() == Some(&id) => {
                self.stage.edit(|game| game.title = title);
                out.store(Request::List);
            }
            GameChange::Rename(id, title) => out.store(Request::Rename(id, title)),
            GameChange::Players(players) => self.seat(players, out),
            GameChange::Delete(id) => {
                if self.id.as_ref() == Some(&id) {
                    self.clear(out);
                }
                out.store(Request::Delete(id));
            }
        }
    }
}
