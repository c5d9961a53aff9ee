//! The game in play, and what surrounds it on the screen.

mod coach;
mod command;
mod driver;
mod ending;
mod moves;
mod review;
mod saving;
mod sharing;
mod showing;
mod study;
mod watching;

pub use coach::Advice;
pub use command::PlayCommand;
pub use review::{Findings, Reviewing};
pub use study::Study;

use crate::learn::quiz::{Question, Quiz};
use crate::record::{Action, Ending, Game, NodeId, Tree};
use crate::rules::{BySide, Side};
use crate::state::{Outbox, Serial, Stage, Wanted};
use crate::storage::{GameId, Settings};
use driver::Driver;
use ending::Asking;
use watching::Watching;

#[derive(Default)]
pub struct Play {
    /// `None` until the game is first saved.
    pub id: Option<GameId>,
    pub stage: Stage,
    driver: Driver,
    pub note: Option<OpenNote>,
    /// Whether the panel with the moves, the review and the note is open.
    pub moves_open: bool,
    /// Whether this one move is being stepped through, with Step by step off.
    pub showing_how: bool,
    pub asking: Option<Asking>,
    /// Whether the move on show passes the line, which is cheered once it has been seen.
    cheer_is_due: bool,
    /// The ending that Undo has just taken out of the record, which Redo puts back.
    undone_ending: Option<(NodeId, Ending)>,
    /// If this is the first game of a match, the second, once that has been begun.
    pub second_game: Option<GameId>,
    pub advice: Advice,
    /// Whether every hole shows what it is worth.
    pub values: bool,
    pub review: Option<Reviewing>,
    pub watching: Option<Watching>,
    pub quiz: Option<Quiz>,
    /// The computer's choice at the cursor, until the board is ready for it.
    reply: Option<Action>,
    /// Decides the computer's random choices at the cursor.
    seed: u64,
}

/// A note that is being written. It stays on its move while the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenNote {
    pub on: NodeId,
    pub serial: Serial,
}

impl Play {
    fn new(id: Option<GameId>, game: Game, out: &mut Outbox) -> Self {
        Self {
            id,
            stage: Stage::new(game),
            seed: out.surroundings.rng.u64(..),
            ..Self::default()
        }
    }

    pub fn game(&self) -> &Game {
        self.stage.game()
    }

    /// Whether the game is blank, as on a first launch.
    pub fn is_untouched(&self) -> bool {
        self.game().started.is_none() && !self.game().is_worth_keeping()
    }

    /// Whether nobody has chosen this game, and at most its first player has tried a hole.
    pub fn is_a_first_look(&self) -> bool {
        let (game, tree) = (self.game(), self.game().tree());
        let tries = &tree[Tree::ROOT].children;
        let is_unanswered = tries.len() == tree.entries() && !tries.is_empty() && !game.is_over();
        let is_plain =
            game.players == BySide::default() && *game.start() == *Game::default().start();
        self.is_untouched() || (is_unanswered && is_plain)
    }

    /// Empty while a move or the coach has the word.
    pub fn note_in_view(&self) -> &str {
        let is_free =
            matches!(self.advice, Advice::None | Advice::Values(_)) && self.stage.is_at_rest();
        let note = self.game().here().note.trim();
        if is_free { note } else { "" }
    }

    pub fn is_stepping(&self, settings: &Settings) -> bool {
        settings.step_by_step || self.showing_how
    }

    /// The person whose move the board is waiting for.
    pub fn person_to_move(&self) -> Option<Side> {
        let waiting = self.stage.is_at_rest() && self.computer_to_move().is_none();
        self.game().standing().to_move().filter(|_| waiting)
    }

    pub(in crate::state) fn wanted(&self) -> Wanted {
        match self.question() {
            _ if self.watching.is_some() => Wanted::Nothing,
            Some(_) => Wanted::AnyHole,
            None => self.person_to_move().map_or(Wanted::Nothing, Wanted::Move),
        }
    }

    pub fn correction(&self) -> Option<Question> {
        self.quiz.as_ref()?.correction(self.stage.showing()?)
    }

    pub fn question(&self) -> Option<&Question> {
        self.quiz.as_ref()?.open_question(self.stage.showing()?)
    }

    /// Whether the rest of the move must stay out of sight, because questions are still to come.
    pub fn keeps_secrets(&self) -> bool {
        !self.stage.is_at_rest() && self.quiz.as_ref().is_some_and(Quiz::has_more)
    }

    pub(in crate::state) fn close_panels(&mut self, out: &mut Outbox) {
        self.asking = None;
        if self.watching.take().is_none() {
            self.close_moves(out);
        }
        self.stop_showing_how();
    }

    fn close_moves(&mut self, out: &mut Outbox) {
        self.note = None;
        self.moves_open = false;
        self.close_review(out);
    }

    /// Whether the entry at `id` was a person's choice. With no person playing, every one counts.
    fn is_a_choice(&self, id: NodeId) -> bool {
        let (game, tree) = (self.game(), self.game().tree());
        let is_person = |side| !game.is_computer(side);
        match tree[id].reached_by {
            Some((parent, Action::Sow(_) | Action::End(Ending::Called))) => {
                tree[parent].standing.to_move().is_some_and(is_person)
                    || self.is_between_computers()
                    || (self.is_moved_by_hand() && game.variation_start().is_some())
            }
            _ => true,
        }
    }

    /// The depth before a person's last choice.
    fn undo_depth(&self) -> Option<usize> {
        let game = self.game();
        (0..game.depth()).rfind(|&depth| self.is_a_choice(game.line()[depth + 1]))
    }

    /// The depth before a person's next choice, or the end of the line.
    fn redo_depth(&self) -> usize {
        let game = self.game();
        let end = game.line().len() - 1;
        let next = (game.depth() + 1..end).find(|&depth| self.is_a_choice(game.line()[depth + 1]));
        next.unwrap_or(end)
    }
}
