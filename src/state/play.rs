//! The game in play, and what surrounds it on the screen.

use super::quiz::Quiz;
use super::showing::Breather;
use super::{Advice, Reviewing};
use crate::learn::quiz::Question;
use crate::playback::ShownGame;
use crate::record::{Action, Ending, Game, Level, NodeId};
use crate::rules::Side;
use crate::storage::GameId;
use crate::text::Names;

pub struct Play {
    /// `None` until the game is first saved.
    pub id: Option<GameId>,
    pub table: ShownGame,
    pub flow: Flow,
    pub panel: Panel,
    pub advice: Advice,
    /// Whether every hole shows what it is worth.
    pub values: bool,
    pub review: Option<Reviewing>,
    pub quiz: Option<Quiz>,
    /// The computer's choice at the cursor, until the board is ready for it.
    pub(super) reply: Option<Action>,
    pub(super) breather: Breather,
}

/// Whether the game goes on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// The computer answers in its turn.
    Live,
    /// Someone has gone back to look, so the computer waits unless the line has run out.
    Browsing,
    /// The recorded moves play one after another.
    Replaying,
}

/// What the card beside the sentence holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Moves,
    Note,
}

impl Play {
    pub(super) fn new(id: Option<GameId>, game: Game) -> Self {
        Self {
            id,
            table: ShownGame::new(game),
            flow: Flow::Browsing,
            panel: Panel::Moves,
            advice: Advice::None,
            values: false,
            review: None,
            quiz: None,
            reply: None,
            breather: Breather::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn names(&self) -> Names {
        Names::new(&self.game().players)
    }

    /// The computer's level, if it is the computer's turn at the cursor.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.game().players[self.game().standing().to_move()?].computer
    }

    /// Whether the computer is to move, and will without being asked.
    pub fn computer_will_move(&self) -> bool {
        self.computer_to_move().is_some()
            && match self.flow {
                Flow::Live => true,
                Flow::Browsing => self.game().is_at_end(),
                Flow::Replaying => false,
            }
    }

    fn is_between_computers(&self) -> bool {
        let players = &self.game().players;
        Side::BOTH
            .iter()
            .all(|&side| players[side].computer.is_some())
    }

    /// Whether two computers could go on for ever, since neither gains by calling the game.
    pub(super) fn needs_calling(&self) -> bool {
        let called = self.game().standing().after(Action::End(Ending::Called));
        self.is_between_computers() && called.is_ok()
    }

    /// The person whose move the board is waiting for.
    pub fn person_to_move(&self) -> Option<Side> {
        let waiting = self.table.showing().is_none() && self.computer_to_move().is_none();
        self.game().standing().to_move().filter(|_| waiting)
    }

    /// Who cannot be caught, while the players have yet to say whether they play on.
    pub fn runaway_leader(&self) -> Option<Side> {
        let game = self.game();
        let unasked = !game.playing_on && game.is_at_end() && game.depth() > 0;
        self.person_to_move().filter(|_| unasked)?;
        game.standing().position.cannot_be_caught()
    }

    pub fn question(&self) -> Option<&Question> {
        self.quiz.as_ref()?.open_question(self.table.showing()?)
    }

    /// Whether the rest of the move must stay out of sight, because questions are still to come.
    pub fn keeps_secrets(&self) -> bool {
        self.table.showing().is_some() && self.quiz.as_ref().is_some_and(Quiz::has_more)
    }

    /// Begins the questions afresh from where the move stands, or ends them.
    pub(super) fn restart_quiz(&mut self, wanted: bool) {
        self.quiz = self.table.playback_mut().and_then(|playback| {
            playback.set_barrier(None);
            (wanted && !playback.is_finished()).then(|| Quiz::start(playback))
        });
    }

    /// Whether the entry at `id` was a person's choice. With no person playing, every one counts.
    fn is_a_choice(&self, id: NodeId) -> bool {
        let (game, tree) = (self.game(), self.game().tree());
        let is_person = |side: Side| game.players[side].computer.is_none();
        match tree[id].reached_by {
            Some((parent, Action::Sow(_) | Action::End(Ending::Called))) => {
                tree[parent].standing.to_move().is_some_and(is_person)
                    || self.is_between_computers()
            }
            _ => true,
        }
    }

    /// The depth before a person's last choice.
    pub(super) fn undo_depth(&self) -> Option<usize> {
        let game = self.game();
        (0..game.depth())
            .rev()
            .find(|&depth| self.is_a_choice(game.line()[depth + 1]))
    }

    /// The depth before a person's next choice, or the end of the line.
    pub(super) fn redo_depth(&self) -> Option<usize> {
        let game = self.game();
        let end = game.line().len() - 1;
        (game.depth() + 1..=end)
            .find(|&depth| depth == end || self.is_a_choice(game.line()[depth + 1]))
    }
}
