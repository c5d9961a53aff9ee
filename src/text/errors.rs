//! Why a move, a position, a list of moves or an exercise was refused.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use super::{game_name, one_line, side_name, tr};
use crate::learn::exercises::{MAX_EXPLANATION_CHARS, MAX_QUESTION_CHARS, TaskError};
use crate::record::{ActionError, MAX_MOVES, MovesError, MovesErrorKind};
use crate::rules::{
    Finish, HoleNameError, MOVES_TO_CALL, MoveError, Position, PositionError, Rules, RulesError,
    Side,
};

/// A refusal in the players' words.
pub trait Worded {
    fn worded(&self) -> String;
}

/// Enough of a faulty word to find it by.
fn quoted(text: &str) -> String {
    one_line(text, 30)
}

fn wrong_size(rules: Rules, holes: usize, sizes: RangeInclusive<u8>) -> String {
    let (least, most) = sizes.into_inner();
    tr!(
        "error-rules-size",
        id = rules.id(),
        holes = holes,
        fixed = least == most,
        least = least,
        most = most,
    )
}

impl Worded for RulesError {
    fn worded(&self) -> String {
        let known = self.allowed();
        match *self {
            Self::Unknown(ref id) => tr!("error-rules-unknown", id = quoted(id), known = known),
            Self::Size { rules, holes } => match rules.holes_to_win() {
                Some(_) => wrong_size(rules, holes, rules.sizes()),
                None => wrong_size(rules, holes, Rules::SIZES),
            },
            Self::HouseName(ref name) => {
                tr!("error-house-name", word = quoted(name), known = known)
            }
            Self::HouseValue { option, ref found } => tr!(
                "error-house-value",
                option = option.name(),
                word = quoted(found),
                known = known
            ),
            Self::Repeated(option) => tr!("error-house-repeated", option = option.name()),
            Self::OddSeeds { holes, seeds } => {
                let total = 2 * u32::from(holes) * u32::from(seeds);
                tr!(
                    "error-house-odd",
                    holes = holes,
                    seeds = seeds,
                    total = total
                )
            }
            Self::NotInRounds { rules, rule } => tr!(
                "error-house-in-rounds",
                game = game_name(rules.usual()),
                option = rule.option().name(),
                known = known
            ),
        }
    }
}

impl Worded for HoleNameError {
    fn worded(&self) -> String {
        tr!("error-hole-name", word = quoted(&self.0))
    }
}

impl Worded for PositionError {
    fn worded(&self) -> String {
        match self {
            Self::Shape => {
                let smallest = Rules::default().with_holes_per_row(4).unwrap_or_default();
                let example = Position::opening(smallest, Side::South).to_string();
                tr!("error-position-shape", example = example)
            }
            Self::Count(word) => tr!("error-position-count", word = quoted(word)),
            Self::UnevenRows { south, north } => {
                tr!("error-position-rows", south = *south, north = *north)
            }
            Self::RowOrder => tr!("error-position-row-order"),
            Self::NotEnded(Finish::NoMove) => tr!("error-position-both-can-move"),
            Self::NotEnded(_) => tr!("error-position-not-ended"),
            Self::StarterLacksLastSeeds(side) => {
                tr!("error-position-no-last-eight", name = side_name(*side))
            }
            Self::Size(RulesError::Size { rules, holes }) => {
                wrong_size(*rules, *holes, rules.sizes())
            }
            Self::Size(error) => error.worded(),
            Self::Turn(word) => tr!("error-position-turn", word = quoted(word)),
            Self::Starter(word) => tr!("error-position-starter", word = quoted(word)),
            Self::Ownership { rules, found } => {
                let opening = Position::opening(*rules, Side::South);
                let (least, most) = opening.setup().possible_ownership().into_inner();
                tr!(
                    "error-position-ownership",
                    word = quoted(found),
                    fixed = least == most,
                    least = least,
                    most = most,
                )
            }
            Self::Total { found, needed } => match found.checked_sub(u32::from(*needed)) {
                Some(extra) => tr!("error-position-extra", seeds = extra, needed = *needed),
                None => tr!(
                    "error-position-missing",
                    seeds = u32::from(*needed) - found,
                    needed = *needed
                ),
            },
            Self::Store { side, seeds } => {
                tr!(
                    "error-position-store",
                    name = side_name(*side),
                    seeds = *seeds
                )
            }
            Self::NothingToSow(side) => tr!("error-position-no-seeds", name = side_name(*side)),
            Self::AlreadyEnded {
                in_play,
                last_seeds,
            } => {
                tr!("error-position-ended", seeds = *in_play, last = *last_seeds)
            }
        }
    }
}

impl Worded for MoveError {
    fn worded(&self) -> String {
        match *self {
            Self::Over => tr!("error-move-over"),
            Self::OffBoard(hole) => tr!("flaw-not-on-board", hole = hole),
            Self::NotOwned { hole, mover } => {
                tr!(
                    "error-move-not-owned",
                    hole = hole,
                    mover = side_name(mover)
                )
            }
            Self::Empty(hole) => tr!("error-move-empty", hole = hole),
        }
    }
}

impl Worded for ActionError {
    fn worded(&self) -> String {
        match *self {
            Self::Move(error) => error.worded(),
            Self::NoNextRound => tr!("error-no-next-round"),
            Self::TooSoonToCall { quiet_moves } => {
                tr!(
                    "error-too-soon-to-call",
                    moves = quiet_moves,
                    needed = MOVES_TO_CALL
                )
            }
            Self::RecordFull => tr!("error-record-full", most = MAX_MOVES),
        }
    }
}

impl Worded for MovesError {
    fn worded(&self) -> String {
        let cause = match self.fault {
            MovesErrorKind::NotAMove => HoleNameError(self.word.clone()).worded(),
            MovesErrorKind::Refused(error) => error.worded(),
        };
        let word = quoted(&self.word);
        tr!(
            "error-in-moves",
            number = self.number,
            word = word,
            cause = cause
        )
    }
}

impl Display for ActionError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded())
    }
}

impl Display for MovesError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded())
    }
}

impl std::error::Error for ActionError {}
impl std::error::Error for MovesError {}

impl Worded for TaskError {
    fn worded(&self) -> String {
        match *self {
            Self::NoQuestion => tr!("flaw-no-question"),
            Self::LongQuestion => tr!("flaw-long-question", most = MAX_QUESTION_CHARS),
            Self::LongExplanation => tr!("flaw-long-explanation", most = MAX_EXPLANATION_CHARS),
            Self::NoAnswer => tr!("flaw-no-answer"),
            Self::GameOver => tr!("error-move-over"),
            Self::NotOnBoard(hole) => tr!("flaw-not-on-board", hole = hole),
            Self::NotMovers(hole) => tr!("flaw-not-movers", hole = hole),
            Self::EmptyHole(hole) => tr!("error-move-empty", hole = hole),
        }
    }
}
