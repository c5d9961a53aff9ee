use std::cmp::Ordering;

use super::{BySide, Hole, Rules, Seeds, Setup, Side};

/// A valid state of the board between moves. It prints as one line of text, which
/// [`Position::parse`] reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Setup);

/// How a game, or a round, came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One player has more seeds.
    Decisive { winner: Side },
    /// Both have the same.
    Draw,
}

impl Outcome {
    pub(crate) fn of(score: BySide<Seeds>) -> Self {
        let won = |winner| Self::Decisive { winner };
        match score.south.cmp(&score.north) {
            Ordering::Greater => won(Side::South),
            Ordering::Less => won(Side::North),
            Ordering::Equal => Self::Draw,
        }
    }

    /// `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Decisive { winner } => Some(winner),
            Self::Draw => None,
        }
    }
}

impl Position {
    /// The full board, with `starter` to move.
    pub fn opening(rules: Rules, starter: Side) -> Self {
        Self(Setup::opening(rules, starter))
    }

    /// The game and the size of its board.
    pub const fn rules(&self) -> Rules {
        self.0.rules
    }

    /// The seeds in a hole: none, if this board has no such hole.
    pub fn seeds(&self, hole: Hole) -> Seeds {
        self.0.seeds(hole)
    }

    /// The seeds that a player has captured.
    pub fn store(&self, side: Side) -> Seeds {
        self.0.stores[side]
    }

    /// Whose turn it is; `None` when the game or round is over.
    pub const fn to_move(&self) -> Option<Side> {
        self.0.to_move
    }

    /// Who moved first in this game or round.
    pub const fn starter(&self) -> Side {
        self.0.starter
    }

    /// Who won this game or round; `None` until it is over.
    ///
    /// ```
    /// use anywoli::rules::{Outcome, Position, Rules, Side};
    ///
    /// let position = Position::parse(Rules::default(), "1,3,1,0,0,1/1,1,1,1,1,1 16-20 S S")?;
    /// assert_eq!(position.outcome(), None);
    /// let end = position.play("A".parse()?)?;
    /// assert_eq!(end.outcome(), Some(Outcome::Decisive { winner: Side::South }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.to_move().is_none().then(|| Outcome::of(self.0.stores))
    }

    /// The holes that may be played, in sowing order.
    pub fn moves(&self) -> impl Iterator<Item = Hole> + use<> {
        let position = *self;
        self.rules().holes().filter(move |&hole| {
            position.seeds(hole) > 0 && Some(position.owner(hole)) == position.to_move()
        })
    }

    /// The position's parts, to be changed and validated again.
    pub const fn setup(&self) -> &Setup {
        &self.0
    }

    /// The same board if the turn were `side`'s. `None` if it is over, or they have no seeds.
    pub(crate) fn with_turn(&self, side: Side) -> Option<Self> {
        self.to_move()?;
        let to_move = Some(side);
        Setup { to_move, ..self.0 }.validate().ok()
    }

    /// Who may sow from one of the board's holes: the player at its row, except in Ba-awa.
    pub fn owner(&self, hole: Hole) -> Side {
        self.0.owner(hole)
    }

    pub(crate) fn in_play(&self) -> Seeds {
        self.0.in_play()
    }

    /// The score if the game stopped here: the stores, and the starter's last seeds unless the
    /// ending has already given them.
    pub(crate) fn score_if_stopped(&self) -> BySide<Seeds> {
        let mut score = self.0.stores;
        if self.to_move().is_some() {
            score[self.starter()] += self.rules().starters_seeds();
        }
        score
    }

    /// The seeds on the board that either player could still win.
    pub(crate) fn still_to_win(&self) -> Seeds {
        match self.to_move() {
            Some(_) => self.in_play() - self.rules().starters_seeds(),
            None => 0,
        }
    }

    /// The player who will win whatever is played. Never in a game of rounds, where every seed
    /// counts towards the next.
    pub(crate) fn cannot_be_caught(&self) -> Option<Side> {
        if self.to_move().is_none() || self.rules().holes_to_win().is_some() {
            return None;
        }
        let score = self.score_if_stopped();
        Side::BOTH
            .into_iter()
            .find(|&side| score[side] > score[side.other()] + self.still_to_win())
    }
}
