//! The games of the family, as named sets of options. A new one is an entry here and its texts.

use super::{Finish, Fours, HouseOption, HouseRule, Seeds};

/// A value for each house option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Options {
    pub holes: u8,
    pub seeds: Seeds,
    pub fours: Fours,
    pub again: bool,
    pub ending: Finish,
}

impl Options {
    pub fn get(self, option: HouseOption) -> HouseRule {
        match option {
            HouseOption::Holes => HouseRule::Holes(self.holes),
            HouseOption::Seeds => HouseRule::Seeds(self.seeds),
            HouseOption::Fours => HouseRule::Fours(self.fours),
            HouseOption::Again => HouseRule::Again(self.again),
            HouseOption::Ending => HouseRule::Ending(self.ending),
        }
    }

    pub fn set(&mut self, rule: HouseRule) {
        match rule {
            HouseRule::Holes(holes) => self.holes = holes,
            HouseRule::Seeds(seeds) => self.seeds = seeds,
            HouseRule::Fours(fours) => self.fours = fours,
            HouseRule::Again(again) => self.again = again,
            HouseRule::Ending(ending) => self.ending = ending,
        }
    }
}

pub(super) struct Member {
    pub id: &'static str,
    pub options: Options,
    /// For a game played in rounds, the holes that win the match.
    pub holes_to_win: Option<u8>,
}

const fn game(id: &'static str, holes: u8, options: Options) -> Member {
    Member {
        id,
        options: Options { holes, ..options },
        holes_to_win: None,
    }
}

const ANYWOLI: Options = Options {
    holes: 12,
    seeds: 4,
    fours: Fours::Usual,
    again: false,
    ending: Finish::LastEight,
};

const MOVE_AGAIN: Options = Options {
    again: true,
    ending: Finish::LastFour,
    ..ANYWOLI
};

const NO_PASSING: Options = Options {
    ending: Finish::NoMove,
    ..ANYWOLI
};

/// The first is the default.
pub(super) const FAMILY: &[Member] = &[
    game("anywoli", 12, ANYWOLI),
    game("anywoli-short", 6, ANYWOLI),
    game("anywoli-again", 12, MOVE_AGAIN),
    Member {
        holes_to_win: Some(10),
        ..game("ba-awa", 6, ANYWOLI)
    },
    game("obridjie", 6, NO_PASSING),
    game("yit-nuri", 7, MOVE_AGAIN),
];
