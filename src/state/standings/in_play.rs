//! The standing of the two who have just finished the game in play.

use super::{HeadToHead, Standings};
use crate::record::{Level, Player, Standing};
use crate::rules::BySide;
use crate::state::Play;
use crate::state::outbox::Outbox;
use crate::storage::{Entry, GameId, Request};

#[derive(Default)]
pub struct StandingInPlay {
    /// The finished game that the store was last asked about.
    asked: Option<(Option<GameId>, BySide<Player>, Standing)>,
    answer: Option<HeadToHead>,
    in_mid_match: bool,
}

impl StandingInPlay {
    /// The games are read only once one has ended, so that neither start-up nor play waits for them.
    pub(in crate::state) fn follow(&mut self, play: &Play, out: &mut Outbox) {
        let game = play.game();
        let counts = game.standing().outcome().is_some() && !game.opponents_changed;
        let question = counts.then(|| {
            (
                play.id.clone(),
                game.players.clone(),
                *game.tree().main_end(),
            )
        });
        self.in_mid_match = game
            .leg
            .is_some_and(|leg| leg.result(game.standing()).is_none());
        if question != self.asked {
            (self.asked, self.answer) = (question, None);
            if counts {
                out.store(Request::List);
            }
        }
    }

    pub(in crate::state) fn hear(&mut self, entries: &[Entry]) {
        if let Some((_, players, _)) = &self.asked {
            self.answer = Standings::of(entries).between(players);
        }
    }

    /// By the seats of the game in play, and with that game counted. `None` unless it is over and
    /// counts, and until the saved games have been read.
    pub fn head_to_head(&self) -> Option<HeadToHead> {
        self.answer
    }

    /// The next level up or down, after two wins or two losses running against the computer.
    pub fn level_to_offer(&self) -> Option<Level> {
        let (players, (winner, run)) = (&self.asked.as_ref()?.1, self.answer?.run?);
        let place = |level| Level::ALL.iter().position(|&other| other == level);
        let next = match (players[winner].computer, players[winner.other()].computer) {
            (None, Some(beaten)) => place(beaten)? + 1,
            (Some(victor), None) => place(victor)?.checked_sub(1)?,
            _ => return None,
        };
        Level::ALL
            .get(next)
            .copied()
            .filter(|_| run >= 2 && !self.in_mid_match)
    }
}
