//! Why a move, a position, a list of moves or an exercise was refused.

use std::ops::RangeInclusive;

use super::{one_line, tr};
use crate::learn::exercises::{MAX_EXPLANATION_CHARS, MAX_QUESTION_CHARS, TaskError};
use crate::record::{ActionError, MAX_MOVES, MovesError};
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
    let (id, fixed) = (rules.id(), least == most);
    tr!("error-rules-size", id, holes, fixed, least, most)
}

impl Worded for RulesError {
    fn worded(&self) -> String {
        let known = self.allowed();
        match *self {
            Self::Unknown(ref id) => tr!("error-rules-unknown", id = quoted(id), known),
            Self::Size { rules, holes } => match rules.holes_to_win() {
                Some(_) => wrong_size(rules, holes, rules.sizes()),
                None => wrong_size(rules, holes, Rules::SIZES),
            },
            Self::HouseName(ref name) => {
                tr!("error-house-name", word = quoted(name), known)
            }
            Self::HouseValue { option, ref found } => {
                let (option, word) = (option.name(), quoted(found));
                tr!("error-house-value", option, word, known)
            }
            Self::Repeated(option) => tr!("error-house-repeated", option = option.name()),
            Self::OddSeeds { holes, seeds } => {
                let total = 2 * u32::from(holes) * u32::from(seeds);
                tr!("error-house-odd", holes, seeds, total)
            }
            Self::NotInRounds { rules, rule } => {
                let option = rule.option().name();
                tr!("error-house-in-rounds", game = rules.usual(), option, known)
            }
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
                let example = Position::opening(smallest, Side::South);
                tr!("error-position-shape", example)
            }
            Self::Count(word) => tr!("error-position-count", word = quoted(word)),
            Self::UnevenRows { south, north } => {
                tr!("error-position-rows", south, north)
            }
            Self::RowOrder => tr!("error-position-row-order"),
            Self::NotEnded(Finish::NoMove) => tr!("error-position-both-can-move"),
            Self::NotEnded(_) => tr!("error-position-not-ended"),
            Self::StarterLacksLastSeeds(side) => {
                tr!("error-position-no-last-eight", name = side)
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
                let (word, fixed) = (quoted(found), least == most);
                tr!("error-position-ownership", word, fixed, least, most)
            }
            &Self::Total { found, needed } => match found.abs_diff(needed.into()) {
                seeds if found > needed.into() => tr!("error-position-extra", seeds, needed),
                seeds => tr!("error-position-missing", seeds, needed),
            },
            Self::Store { side, seeds } => {
                tr!("error-position-store", name = side, seeds)
            }
            Self::NothingToSow(side) => tr!("error-position-no-seeds", name = side),
            Self::AlreadyEnded {
                in_play,
                last_seeds,
            } => {
                tr!("error-position-ended", seeds = in_play, last = last_seeds)
            }
        }
    }
}

impl Worded for MoveError {
    fn worded(&self) -> String {
        match *self {
            Self::Over => tr!("error-move-over"),
            Self::OffBoard(hole) => tr!("flaw-not-on-board", hole),
            Self::NotOwned { hole, mover } => {
                tr!("error-move-not-owned", hole, mover)
            }
            Self::Empty(hole) => tr!("error-move-empty", hole),
        }
    }
}

impl Worded for ActionError {
    fn worded(&self) -> String {
        match *self {
            Self::Move(error) => error.worded(),
            Self::NoNextRound => tr!("error-no-next-round"),
            Self::TooSoonToCall { quiet_moves: moves } => {
                tr!("error-too-soon-to-call", moves, needed = MOVES_TO_CALL)
            }
            Self::RecordFull => tr!("error-record-full", most = MAX_MOVES),
        }
    }
}

impl Worded for MovesError {
    fn worded(&self) -> String {
        let cause = match self.refusal {
            None => HoleNameError(self.word.clone()).worded(),
            Some(error) => error.worded(),
        };
        let word = quoted(&self.word);
        tr!("error-in-moves", number = self.number, word, cause)
    }
}

impl Worded for TaskError {
    fn worded(&self) -> String {
        let too_long = |field, most: usize| super::labelled(field, tr!("format-too-long", most));
        match *self {
            Self::NoQuestion => tr!("flaw-no-question"),
            Self::LongQuestion => too_long(tr!("teach-question"), MAX_QUESTION_CHARS),
            Self::LongExplanation => too_long(tr!("teach-explanation"), MAX_EXPLANATION_CHARS),
            Self::NoAnswer => tr!("flaw-no-answer"),
            Self::GameOver => tr!("error-move-over"),
            Self::NotOnBoard(hole) => tr!("flaw-not-on-board", hole),
            Self::NotMovers(hole) => tr!("flaw-not-movers", hole),
            Self::EmptyHole(hole) => tr!("error-move-empty", hole),
        }
    }
}
