//! How the game in play comes to its end: passing the line, going quiet, and stopping early.

use super::{Advice, Play};
use crate::playback::Transport;
use crate::record::{Action, Ending, Level, Outlook, Stop};
use crate::rules::{Finish, Side};
use crate::search::DRAGGING;
use crate::state::{Destination, Outbox};
use crate::storage::Settings;

/// Late in a game, so many moves without a capture mean that nobody has a plan.
const QUIET: u32 = 6;

/// A question to the players. The computer waits for their answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asking {
    HowToEnd,
    /// The result is still open, so stopping costs somebody their chance.
    WhetherToStop,
    /// A player has just passed the line.
    WhetherToPlayOn,
}

impl Play {
    /// As far as the screen has told it.
    pub fn outlook(&self) -> Option<Outlook> {
        self.game().outlook(self.stage.shown_standing())
    }

    /// Whether a player has won by passing the line, and the game goes on.
    pub fn is_decided(&self) -> bool {
        matches!(self.outlook(), Some(Outlook::Won(_)))
    }

    /// The player who has won by the move at the cursor.
    pub fn just_passed_the_line(&self) -> Option<Side> {
        let script = self.stage.last_sowing()?;
        match [script.before, script.after].map(|it| self.game().outlook(&it)) {
            [Some(Outlook::Won(_)), _] => None,
            [_, Some(Outlook::Won(side))] => Some(side),
            _ => None,
        }
    }

    /// A person may simply play on, but the computer's reply would talk over the news.
    pub(super) fn cheer_the_passing(&mut self, out: &mut Outbox) {
        self.cheer_is_due = false;
        self.stage.cheer(out);
        if self.computer_will_move() && !self.is_between_computers() {
            self.asking = Some(Asking::WhetherToPlayOn);
        }
    }

    pub fn asks_whether_to_play_on(&self) -> bool {
        self.asking == Some(Asking::WhetherToPlayOn)
    }

    /// Whether the players need the habit that wins the last capture.
    pub fn has_gone_quiet(&self) -> bool {
        let shown = self.stage.shown_standing();
        let (position, rules) = (shown.position, shown.position.rules());
        let is_late = position.in_play() <= rules.total_seeds() / 2;
        let is_quiet = shown.quiet_moves >= if is_late { QUIET } else { DRAGGING };
        // Under this ending, an empty row stops the game and the piles count for nobody.
        let habit_helps = rules.finish() != Finish::NoMove;
        is_quiet && habit_helps && shown.to_move().is_some() && !self.is_decided()
    }

    /// Whether the game is decided or has dragged. Once true, it stays so until the game or round ends.
    pub fn suggests_finishing(&self) -> bool {
        let (game, shown) = (self.game(), self.stage.shown_standing());
        let seen = match self.stage.is_at_rest() {
            true => game.depth(),
            false => game.depth() - 1,
        };
        let behind = game.line()[..=seen]
            .iter()
            .rev()
            .map(|&id| &game.tree()[id].standing);
        let mut this_round = behind.take_while(|standing| standing.round == shown.round);
        // An ending that was undone still lies ahead.
        let next = game.next().and_then(|id| game.tree()[id].action());
        let was_undone = !self.is_replaying() && self.review.is_none() && !game.is_over();
        let playing = shown.to_move().is_some()
            && (was_undone || matches!(next, None | Some(Action::End(_))));
        playing && (self.is_decided() || this_round.any(|it| it.quiet_moves >= DRAGGING))
    }

    /// The computer that sits across from a person, and so has a say in stopping.
    pub(super) fn must_be_asked(&self) -> Option<Side> {
        let computer = Side::BOTH
            .into_iter()
            .find(|&side| self.game().is_computer(side));
        computer.filter(|_| !self.is_between_computers() && !self.is_moved_by_hand())
    }

    /// What stopping would mean, while the players are asked about it.
    pub fn proposed_stop(&self) -> Option<Stop> {
        (self.asking == Some(Asking::WhetherToStop)).then(|| self.game().if_stopped())
    }

    /// The computer is spared the question only where stopping hands it the win.
    pub fn stop_needs_the_computer(&self) -> bool {
        let stop = self.game().if_stopped();
        let wins = |side: Side| stop.is_final && stop.loser == Some(side.other());
        // Between rounds, stopping is on offer only where it is no loss to the computer.
        let is_in_play = self.game().standing().to_move().is_some();
        is_in_play && stop.needs_consent && self.must_be_asked().is_some_and(|side| !wins(side))
    }

    /// Whether this ending would be a loss that the computer has not chosen.
    pub(super) fn is_for_the_computer(&self, ending: Ending) -> bool {
        let holes = self.game().standing().position.holes_next_round();
        match ending {
            Ending::Resigned(side) => self.game().is_computer(side),
            Ending::OnHoles => self
                .must_be_asked()
                .is_some_and(|side| holes[side] < holes[side.other()]),
            _ => false,
        }
    }

    pub(super) fn ask_how_to_end(&mut self) {
        self.stage.transport(Transport::SkipToEnd);
        let goes_on = self.game().standing().outcome().is_none();
        self.asking = goes_on.then_some(Asking::HowToEnd);
    }

    pub(super) fn finish(&mut self, settings: &Settings, out: &mut Outbox) {
        self.asking = None;
        self.stage.transport(Transport::SkipToEnd);
        if self.is_decided() {
            self.act(Action::End(Ending::Agreed), settings, out);
        } else if self.game().standing().to_move().is_some() {
            self.asking = Some(Asking::WhetherToStop);
        }
    }

    pub(super) fn agree_to_stop(&mut self, settings: &Settings, out: &mut Outbox) {
        self.asking = None;
        if self.game().standing().to_move().is_none() {
            self.act(Action::End(Ending::OnHoles), settings, out);
        } else if self.stop_needs_the_computer() {
            self.advise(Advice::AskedToFinish);
        } else if self.game().if_stopped().needs_consent {
            self.act(Action::End(Ending::Agreed), settings, out);
        } else {
            self.act(Action::End(Ending::Called), settings, out);
        }
    }

    /// Whether the main line's end is in view, and has a result.
    pub fn has_result(&self) -> bool {
        let game = self.game();
        let at_the_end = game.is_at_end() && game.variation_start().is_none();
        at_the_end && self.stage.is_at_rest() && game.standing().to_move().is_none()
    }

    /// The level that a person has beaten, in the game or match whose result is in view.
    pub fn level_just_beaten(&self) -> Option<Level> {
        let (game, standing) = (self.game(), self.game().standing());
        let winner = match game.leg {
            Some(leg) => leg.result(standing)?.winner()?,
            None => standing.outcome()?.winner?,
        };
        let is_fair = !game.is_set_up() && !game.opponents_changed;
        let counts = self.has_result() && is_fair && !game.is_computer(winner);
        game.players[winner.other()].computer.filter(|_| counts)
    }

    pub(super) fn rematch_at(&self, level: Level, out: &mut Outbox) {
        let now = self.game();
        let is_learners = |(side, _): (Side, Level)| now.players[side].person == Some(out.learner);
        // They may have begun a game against it already.
        if now.leg.is_none() && now.challenge().is_some_and(is_learners) {
            return out.then(Destination::Level(level));
        }
        let mut game = now.rematch();
        for side in Side::BOTH {
            game.players[side].computer = game.players[side].computer.and(Some(level));
        }
        out.begin(game);
    }
}
