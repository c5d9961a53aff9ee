//! What the rules refuse. The English here is for programmers; `text` has the players' words.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::{Finish, Hole, HouseOption, HouseRule, Rules, Seeds, Side};

/// No such game, or it cannot be played that way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this id.
    Unknown(String),
    /// The game is not played with this many holes a row.
    Size {
        /// The game asked for.
        rules: Rules,
        /// The holes a row asked for.
        holes: usize,
    },
    /// No house rule has this name.
    HouseName(String),
    /// The option has no such value; [`HouseOption::values`] lists those that it has.
    HouseValue { option: HouseOption, found: String },
    /// The option is given twice.
    Repeated(HouseOption),
    /// Holes and seeds are both odd, so the seeds do not make fours.
    OddSeeds { holes: u8, seeds: Seeds },
    /// A game of rounds cannot have this rule.
    NotInRounds { rules: Rules, rule: HouseRule },
}

/// The text is not the name of a hole on any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HoleNameError(pub(crate) String);

/// Why a text is not a position, or a position is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The text lacks a part, or has one too many.
    Shape,
    /// A hole or store is not a number of seeds.
    Count(String),
    /// The rows differ in length.
    UnevenRows { south: usize, north: usize },
    /// The rows do not suit the game.
    Size(RulesError),
    /// The player to move is not `S`, `N` or `-`.
    Turn(String),
    /// The starter is not `S` or `N`.
    Starter(String),
    /// South cannot own that many holes in this game.
    Ownership { rules: Rules, found: String },
    /// Seeds are missing, or there are too many.
    Total { found: u32, needed: Seeds },
    /// A store is not a multiple of four.
    Store { side: Side, seeds: Seeds },
    /// The player to move has no seeds.
    NothingToSow(Side),
    /// So few seeds are in play that the game would have ended.
    AlreadyEnded { in_play: Seeds, last_seeds: Seeds },
    /// The rows stand on two lines with no `/`, so nothing says which is whose.
    RowOrder,
    /// The game is marked as over, but its ending does not leave these seeds on the board.
    NotEnded(Finish),
    /// The game is marked as over, but the starter's store lacks the last eight.
    StarterLacksLastSeeds(Side),
}

/// Why a hole cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game or round is over.
    Over,
    /// The board is too short to have this hole.
    OffBoard(Hole),
    /// The hole belongs to the player who is not to move.
    NotOwned { hole: Hole, mover: Side },
    /// The hole has no seeds.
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

impl Display for RulesError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(id) => write!(f, "There is no game called “{id}”."),
            Self::Size { rules, holes } => {
                write!(f, "{} cannot have {holes} holes a row.", rules.id())
            }
            Self::HouseName(name) => write!(f, "There is no house rule called “{name}”."),
            Self::HouseValue { option, found } => write!(f, "{option} cannot be “{found}”."),
            Self::NotInRounds { rules, rule } => write!(f, "{} cannot have {rule}.", rules.id()),
            Self::Repeated(option) => return write!(f, "{option} is given twice."),
            Self::OddSeeds { holes, seeds } => {
                return write!(
                    f,
                    "Holes or seeds must be even, but are {holes} and {seeds}."
                );
            }
        }?;
        write!(f, " Allowed: {}.", self.allowed())
    }
}

impl Display for HoleNameError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "“{}” is not a hole (A to L, or a to l).", self.0)
    }
}

impl Display for PositionError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape => f.write_str("A position is written as 4,4,4,4/4,4,4,4 0-0 S S"),
            Self::RowOrder => f.write_str("A / must stand between South's row and North's."),
            Self::Count(word) => write!(f, "“{word}” is not a possible number of seeds."),
            Self::UnevenRows { south, north } => {
                write!(f, "South's row has {south} holes, but North's has {north}.")
            }
            Self::Size(RulesError::Size { rules, holes }) => {
                write!(f, "Rows of {holes} holes do not suit {}.", rules.id())
            }
            Self::Size(error) => error.fmt(f),
            Self::Turn(word) => write!(f, "The player to move must be S, N or -, not “{word}”."),
            Self::Starter(word) => write!(f, "The starter must be S or N, not “{word}”."),
            Self::Ownership { rules, found } => {
                write!(f, "South cannot own “{found}” holes in {}.", rules.id())
            }
            Self::Total { found, needed } => {
                match i64::from(*found) - i64::from(*needed) {
                    -1 => f.write_str("One seed is missing"),
                    1 => f.write_str("There is one seed too many"),
                    extra if extra < 0 => write!(f, "{} seeds are missing", -extra),
                    extra => write!(f, "There are {extra} seeds too many"),
                }?;
                write!(f, ": the holes and stores must hold {needed} in all.")
            }
            Self::Store { side, seeds } => {
                write!(
                    f,
                    "{side:?}'s store holds {seeds}, which is no multiple of four."
                )
            }
            Self::NothingToSow(side) => write!(f, "{side:?} is to move, but has no seeds."),
            Self::AlreadyEnded {
                in_play,
                last_seeds,
            } => {
                write!(
                    f,
                    "The board holds {in_play}, and the game ends at {last_seeds}."
                )
            }
            Self::NotEnded(_) => f.write_str("The game cannot end with these seeds on the board."),
            Self::StarterLacksLastSeeds(side) => {
                write!(
                    f,
                    "The game is over, but {side:?} started and lacks the last eight."
                )
            }
        }
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => f.write_str("The game is over."),
            Self::OffBoard(hole) => write!(f, "This board has no hole {hole}."),
            Self::NotOwned { hole, mover } => {
                write!(f, "{mover:?} is to move, and does not own hole {hole}.")
            }
            Self::Empty(hole) => write!(f, "Hole {hole} is empty."),
        }
    }
}

impl Error for RulesError {}
impl Error for HoleNameError {}
impl Error for PositionError {}
impl Error for MoveError {}
