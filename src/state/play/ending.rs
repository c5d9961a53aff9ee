//! Finishing a game early, and its result.

use super::{Advice, Flow, Play};
use crate::record::{Action, Ending, Level};
use crate::rules::Side;
use crate::search::DRAGGING;
use crate::state::outbox::Outbox;
use crate::storage::Settings;

impl Play {
    /// Whether the game is decided or has dragged. Once true, it stays so until the game or round ends.
    pub fn suggests_finishing(&self) -> bool {
        let (game, shown) = (self.game(), self.stage.shown_standing());
        let seen = game.depth() - usize::from(!self.stage.is_at_rest());
        let behind = game.line()[..=seen]
            .iter()
            .rev()
            .map(|&id| &game.tree()[id].standing);
        let mut this_round = behind.take_while(|standing| standing.round == shown.round);
        let decided = !game.every_seed_counts() && shown.position.cannot_be_caught().is_some();
        // An ending that was undone still lies ahead.
        let next = game
            .line()
            .get(game.depth() + 1)
            .and_then(|&id| game.tree()[id].action());
        let was_undone = self.flow != Flow::Replaying
            && self.review.is_none()
            && game.tree().main_end().outcome().is_none();
        let playing = shown.to_move().is_some()
            && (was_undone || matches!(next, None | Some(Action::End(_))));
        playing && (decided || this_round.any(|standing| standing.quiet_moves >= DRAGGING))
    }

    /// The computer whose consent it takes to finish here.
    pub(super) fn must_be_asked(&self) -> Option<Side> {
        let players = &self.game().players;
        let computer = Side::BOTH
            .into_iter()
            .find(|&side| players[side].computer.is_some());
        computer.filter(|_| !self.is_between_computers() && !self.is_moved_by_hand())
    }

    pub(super) fn computer_would_lose_on_holes(&self) -> bool {
        let holes = self.game().standing().position.holes_next_round();
        self.must_be_asked()
            .is_some_and(|side| holes[side] < holes[side.other()])
    }

    pub(super) fn ask_how_to_end(&mut self) {
        self.stage.transport(crate::playback::Transport::SkipToEnd);
        self.is_asking_how_to_end = self.game().standing().outcome().is_none();
    }

    pub(super) fn finish(&mut self, settings: &Settings, out: &mut Outbox) {
        self.is_asking_how_to_end = false;
        self.stage.transport(crate::playback::Transport::SkipToEnd);
        let (standing, call) = (self.game().standing(), Action::End(Ending::Called));
        match self.must_be_asked() {
            _ if standing.to_move().is_none() => {}
            _ if standing.after(call).is_ok() => self.act(call, settings, out),
            Some(_) => self.advice = Advice::AskedToFinish,
            None => self.act(Action::End(Ending::Agreed), settings, out),
        }
    }

    /// Whether the main line's end is in view, and has a result.
    pub fn has_result(&self) -> bool {
        let game = self.game();
        let at_the_end = game.is_at_end() && game.variation_start().is_none();
        at_the_end && self.stage.is_at_rest() && game.standing().to_move().is_none()
    }

    pub(super) fn rematch_at(&self, level: Level, out: &mut Outbox) {
        let mut game = self.game().rematch();
        for side in Side::BOTH {
            game.players[side].computer = game.players[side].computer.and(Some(level));
        }
        out.begin(game);
    }
}
