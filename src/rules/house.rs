//! The five ways in which any game of the family can be changed.

use std::fmt;
use std::str::FromStr;

use super::{RulesError, Seeds};

/// Who gets a four: the house rule `fours`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fours {
    /// The mover if a lap's last seed made it, and otherwise the hole's owner.
    Usual,
    /// Always the mover.
    Mover,
    /// Always the hole's owner.
    Owner,
}

/// How a game, or a round, comes to its end: the house rule `ending`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// A capture leaves eight seeds in play, and the starter takes them.
    LastEight,
    /// A capture leaves four seeds in play, and whoever received it takes those too.
    LastFour,
    /// The player to move has no seeds. What is on the board counts for nobody.
    NoMove,
    /// The player to move has no seeds, and the other takes what is on the board.
    OwnRow,
}

impl Finish {
    /// The seeds in play at which a capture ends the game; none if it ends otherwise.
    pub(crate) const fn last_seeds(self) -> Seeds {
        match self {
            Self::LastEight => 8,
            Self::LastFour => 4,
            Self::NoMove | Self::OwnRow => 0,
        }
    }

    /// Whether a player with no seeds passes. If not, the game ends there.
    pub(crate) const fn has_passing(self) -> bool {
        self.last_seeds() > 0
    }
}

/// Something that a house rule can change. It prints as its name, such as `fours`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseOption {
    /// The holes in a row.
    Holes,
    /// The seeds in each hole at the start.
    Seeds,
    /// Who gets a four.
    Fours,
    /// Whether a last seed that makes four earns another turn.
    Again,
    /// How the game ends.
    Ending,
}

/// An option with its value. It prints and parses as `NAME=VALUE`, such as `fours=owner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// From 4 to 12 holes a row.
    Holes(u8),
    /// From 3 to 6 seeds a hole at the start.
    Seeds(Seeds),
    /// Who gets a four.
    Fours(Fours),
    /// Whether a last seed that makes four earns another turn, whoever gets the four.
    Again(bool),
    /// How the game ends.
    Ending(Finish),
}

impl HouseOption {
    pub(crate) const ALL: [Self; 5] = [
        Self::Holes,
        Self::Seeds,
        Self::Fours,
        Self::Again,
        Self::Ending,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Seeds => "seeds",
            Self::Fours => "fours",
            Self::Again => "again",
            Self::Ending => "ending",
        }
    }

    /// Every value that it can have in some game.
    pub fn values(self) -> Vec<HouseRule> {
        use Finish::{LastEight, LastFour, NoMove, OwnRow};
        match self {
            Self::Holes => (4..=12).map(HouseRule::Holes).collect(),
            Self::Seeds => (3..=6).map(HouseRule::Seeds).collect(),
            Self::Fours => [Fours::Usual, Fours::Mover, Fours::Owner]
                .map(HouseRule::Fours)
                .into(),
            Self::Again => [false, true].map(HouseRule::Again).into(),
            Self::Ending => [LastEight, LastFour, NoMove, OwnRow]
                .map(HouseRule::Ending)
                .into(),
        }
    }
}

impl HouseRule {
    /// What it changes.
    pub const fn option(self) -> HouseOption {
        match self {
            Self::Holes(_) => HouseOption::Holes,
            Self::Seeds(_) => HouseOption::Seeds,
            Self::Fours(_) => HouseOption::Fours,
            Self::Again(_) => HouseOption::Again,
            Self::Ending(_) => HouseOption::Ending,
        }
    }

    /// What is written after the `=`.
    pub(crate) fn value(self) -> String {
        let word = match self {
            Self::Holes(count) | Self::Seeds(count) => return count.to_string(),
            Self::Fours(Fours::Usual) => "usual",
            Self::Fours(Fours::Mover) => "mover",
            Self::Fours(Fours::Owner) => "owner",
            Self::Again(false) => "no",
            Self::Again(true) => "yes",
            Self::Ending(Finish::LastEight) => "eight",
            Self::Ending(Finish::LastFour) => "four",
            Self::Ending(Finish::NoMove) => "no-move",
            Self::Ending(Finish::OwnRow) => "own-row",
        };
        word.to_owned()
    }

    /// Whether `NAME=VALUE,…` gives a size, which a position must then agree with.
    pub(crate) fn list_sets_holes(text: &str) -> bool {
        Self::parse_list(text).any(|rule| matches!(rule, Ok(Self::Holes(_))))
    }

    /// Reads `NAME=VALUE,…`, lazily.
    pub(crate) fn parse_list(text: &str) -> impl Iterator<Item = Result<Self, RulesError>> {
        let items = text.split([',', ';', '\n']);
        items.filter(|item| !item.trim().is_empty()).map(str::parse)
    }
}

impl fmt::Display for HouseOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.option(), self.value())
    }
}

impl FromStr for HouseRule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (name, value) = text.split_once(['=', ':']).unwrap_or((text, ""));
        let (name, value) = (name.trim(), value.trim());
        let option = HouseOption::ALL
            .into_iter()
            .find(|option| option.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| RulesError::HouseName(name.to_owned()))?;
        let hyphenated = value.replace([' ', '_', '\u{2010}', '\u{2011}', '\u{2013}'], "-");
        let mut values = option.values().into_iter();
        values
            .find(|rule| rule.value().eq_ignore_ascii_case(&hyphenated))
            .ok_or_else(|| RulesError::HouseValue {
                option,
                found: value.to_owned(),
            })
    }
}
