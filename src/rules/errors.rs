//! What the rules refuse. The English here is for programmers; `text` has the players' words.

use thiserror::Error;

use super::{Finish, Hole, HouseOption, HouseRule, Rules, Seeds, Side};

/// No such game, or it cannot be played that way.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this id.
    #[error("There is no game called “{0}”. Allowed: {all}.", all = self.allowed())]
    Unknown(String),
    /// The game is not played with this many holes a row.
    #[error("{} cannot have {holes} holes a row. Allowed: {all}.", rules.id(), all = self.allowed())]
    Size {
        /// The game asked for.
        rules: Rules,
        /// The holes a row asked for.
        holes: usize,
    },
    /// No house rule has this name.
    #[error("There is no house rule called “{0}”. Allowed: {all}.", all = self.allowed())]
    HouseName(String),
    /// The option has no such value; [`HouseOption::values`] lists those that it has.
    #[error("{option} cannot be “{found}”. Allowed: {all}.", all = self.allowed())]
    HouseValue { option: HouseOption, found: String },
    /// The option is given twice.
    #[error("{0} is given twice.")]
    Repeated(HouseOption),
    /// Holes and seeds are both odd, so the seeds do not make fours.
    #[error("Holes or seeds must be even, but are {holes} and {seeds}.")]
    OddSeeds { holes: u8, seeds: Seeds },
    /// A game of rounds cannot have this rule.
    #[error("{} cannot have {rule}. Allowed: {all}.", rules.id(), all = self.allowed())]
    NotInRounds { rules: Rules, rule: HouseRule },
}

/// The text is not the name of a hole on any board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("“{0}” is not a hole (A to L, or a to l).")]
pub struct HoleNameError(pub(crate) String);

/// Why a text is not a position, or a position is impossible.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text lacks a part, or has one too many.
    #[error("A position is written as 4,4,4,4/4,4,4,4 0-0 S S")]
    Shape,
    /// A hole or store is not a number of seeds.
    #[error("“{0}” is not a possible number of seeds.")]
    Count(String),
    /// The rows differ in length.
    #[error("South's row has {south} holes, but North's has {north}.")]
    UnevenRows { south: usize, north: usize },
    /// The rows do not suit the game.
    #[error("{}", unsuitable(.0))]
    Size(RulesError),
    /// The player to move is not `S`, `N` or `-`.
    #[error("The player to move must be S, N or -, not “{0}”.")]
    Turn(String),
    /// The starter is not `S` or `N`.
    #[error("The starter must be S or N, not “{0}”.")]
    Starter(String),
    /// South cannot own that many holes in this game.
    #[error("South cannot own “{found}” holes in {}.", rules.id())]
    Ownership { rules: Rules, found: String },
    /// Seeds are missing, or there are too many.
    #[error("{}: the holes and stores must hold {needed} in all.", miscounted(*found, *needed))]
    Total { found: u32, needed: Seeds },
    /// A store is not a multiple of four.
    #[error("{side:?}'s store holds {seeds}, which is no multiple of four.")]
    Store { side: Side, seeds: Seeds },
    /// The player to move has no seeds.
    #[error("{0:?} is to move, but has no seeds.")]
    NothingToSow(Side),
    /// So few seeds are in play that the game would have ended.
    #[error("The board holds {in_play}, and the game ends at {last_seeds}.")]
    AlreadyEnded { in_play: Seeds, last_seeds: Seeds },
    /// The rows stand on two lines with no `/`, so nothing says which is whose.
    #[error("A / must stand between South's row and North's.")]
    RowOrder,
    /// The game is marked as over, but its ending does not leave these seeds on the board.
    #[error("The game cannot end with these seeds on the board.")]
    NotEnded(Finish),
    /// The game is marked as over, but the starter's store lacks the last eight.
    #[error("The game is over, but {0:?} started and lacks the last eight.")]
    StarterLacksLastSeeds(Side),
}

/// Why a hole cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game or round is over.
    #[error("The game is over.")]
    Over,
    /// The board is too short to have this hole.
    #[error("This board has no hole {0}.")]
    OffBoard(Hole),
    /// The hole belongs to the player who is not to move.
    #[error("{mover:?} is to move, and does not own hole {hole}.")]
    NotOwned { hole: Hole, mover: Side },
    /// The hole has no seeds.
    #[error("Hole {0} is empty.")]
    Empty(Hole),
}

impl RulesError {
    /// What could have stood in place of the refused id, name or value, with commas between.
    pub(crate) fn allowed(&self) -> String {
        let values = |rules: Vec<HouseRule>| rules.into_iter().map(HouseRule::value).collect();
        let words: Vec<String> = match self {
            Self::Unknown(_) => Rules::family().map(|rules| rules.id().into()).collect(),
            Self::HouseName(_) => HouseOption::ALL.map(|option| option.to_string()).into(),
            Self::Size { rules, .. } => values(rules.allowed(HouseOption::Holes)),
            Self::HouseValue { option, .. } => values(option.values()),
            Self::NotInRounds { rules, rule } => values(rules.allowed(rule.option())),
            Self::Repeated(_) | Self::OddSeeds { .. } => Vec::new(),
        };
        words.join(", ")
    }
}

fn unsuitable(error: &RulesError) -> String {
    match error {
        RulesError::Size { rules, holes } => {
            format!("Rows of {holes} holes do not suit {}.", rules.id())
        }
        error => error.to_string(),
    }
}

fn miscounted(found: u32, needed: Seeds) -> String {
    match i64::from(found) - i64::from(needed) {
        -1 => "One seed is missing".to_owned(),
        1 => "There is one seed too many".to_owned(),
        extra if extra < 0 => format!("{} seeds are missing", -extra),
        extra => format!("There are {extra} seeds too many"),
    }
}
