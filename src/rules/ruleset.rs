//! The rules in play: a game of the family, with any house rules.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::family::{FAMILY, Member, Options};
use super::{Finish, Fours, Hole, HouseOption, HouseRule, RulesError, Seeds, Side};

/// A game of the family, with any house rules. Parse one from its id; the default is `anywoli`.
///
/// ```
/// use anywoli::rules::{Finish, Fours, HouseRule, Rules};
///
/// let obridjie: Rules = "obridjie".parse()?;
/// let ours = obridjie.with_house("fours=owner,ending=own-row")?;
/// assert_eq!((ours.fours(), ours.finish()), (Fours::Owner, Finish::OwnRow));
///
/// let ours = ours.with_house_rules([HouseRule::Seeds(5)])?;
/// assert_eq!(ours.house(), "seeds=5,fours=owner,ending=own-row");
/// assert!(ours.with_holes_per_row(7).is_err(), "70 seeds do not make fours");
/// # Ok::<(), anywoli::rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    member: u8,
    options: Options,
}

impl Default for Rules {
    fn default() -> Self {
        Self::of_member(0)
    }
}

impl Rules {
    pub(crate) const SIZES: RangeInclusive<u8> = 4..=12;

    fn of_member(member: u8) -> Self {
        let options = FAMILY[usize::from(member)].options;
        Self { member, options }
    }

    fn member(self) -> &'static Member {
        &FAMILY[usize::from(self.member)]
    }

    /// Every game of the family, without house rules.
    pub fn family() -> impl Iterator<Item = Self> {
        (0..FAMILY.len() as u8).map(Self::of_member)
    }

    /// The name that files and the command line use, such as `ba-awa`. House rules leave it as it is.
    pub fn id(self) -> &'static str {
        self.member().id
    }

    /// The length of a row.
    pub const fn holes_per_row(self) -> u8 {
        self.options.holes
    }

    /// The seeds in each hole at the start.
    pub const fn seeds_per_hole(self) -> Seeds {
        self.options.seeds
    }

    /// Who gets a four.
    pub const fn fours(self) -> Fours {
        self.options.fours
    }

    /// Whether a last seed that makes four earns another turn.
    pub const fn move_again(self) -> bool {
        self.options.again
    }

    /// How the game, or each round, ends.
    pub const fn finish(self) -> Finish {
        self.options.ending
    }

    /// The same game on another board.
    ///
    /// # Errors
    /// If the game is not played on a board of that size.
    pub fn with_holes_per_row(self, holes: usize) -> Result<Self, RulesError> {
        let count = u8::try_from(holes).map_err(|_| RulesError::Size { rules: self, holes })?;
        self.with_house_rules([HouseRule::Holes(count)])
    }

    /// The same game with these changes, which are judged together.
    ///
    /// # Errors
    /// If an option is given twice, the game does not allow a value, or the seeds do not make fours.
    pub fn with_house_rules(
        self,
        changes: impl IntoIterator<Item = HouseRule>,
    ) -> Result<Self, RulesError> {
        let (mut options, mut given) = (self.options, Vec::new());
        for rule in changes {
            if given.contains(&rule.option()) {
                return Err(RulesError::Repeated(rule.option()));
            }
            self.check(rule)?;
            given.push(rule.option());
            options.set(rule);
        }
        let Options { holes, seeds, .. } = options;
        if !(holes * seeds).is_multiple_of(2) {
            return Err(RulesError::OddSeeds { holes, seeds });
        }
        Ok(Self { options, ..self })
    }

    /// Like [`Rules::with_house_rules`], from `NAME=VALUE,…`.
    ///
    /// # Errors
    /// Also if a name or a value is unknown.
    pub fn with_house(self, text: &str) -> Result<Self, RulesError> {
        // One more than there are options is enough to show a repeat.
        let changes = HouseRule::parse_list(text).take(HouseOption::ALL.len() + 1);
        self.with_house_rules(changes.collect::<Result<Vec<_>, _>>()?)
    }

    /// How this differs from the game that [`Rules::id`] names.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        let changed = move |rule: &HouseRule| *rule != self.usual().value_of(rule.option());
        let all = HouseOption::ALL.map(|option| self.value_of(option));
        all.into_iter().filter(changed)
    }

    /// The house rules as [`Rules::with_house`] reads them; empty if there are none.
    pub fn house(self) -> String {
        let items: Vec<_> = self.house_rules().map(|rule| rule.to_string()).collect();
        items.join(",")
    }

    pub(crate) fn value_of(self, option: HouseOption) -> HouseRule {
        self.options.get(option)
    }

    /// The values that this game allows. Rounds need every seed won, and a hole for each four.
    pub(crate) fn allowed(self, option: HouseOption) -> Vec<HouseRule> {
        let mut values = option.values();
        if self.holes_to_win().is_some() {
            values.retain(|&rule| match rule {
                HouseRule::Holes(_) | HouseRule::Seeds(_) => rule == self.value_of(option),
                HouseRule::Ending(finish) => finish.has_passing(),
                HouseRule::Fours(_) | HouseRule::Again(_) => true,
            });
        }
        values
    }

    fn check(self, rule: HouseRule) -> Result<(), RulesError> {
        let (rules, option) = (self, rule.option());
        Err(match rule {
            _ if self.allowed(option).contains(&rule) => return Ok(()),
            HouseRule::Holes(holes) => RulesError::Size {
                rules,
                holes: holes.into(),
            },
            _ if option.values().contains(&rule) => RulesError::NotInRounds { rules, rule },
            _ => RulesError::HouseValue {
                option,
                found: rule.value(),
            },
        })
    }

    /// The same game without house rules.
    pub(crate) fn usual(self) -> Self {
        Self::of_member(self.member)
    }

    /// The lengths of row that a position may have. Only the default game takes its size from one.
    pub(crate) fn sizes(self) -> RangeInclusive<u8> {
        if self.usual() == Self::default() {
            Self::SIZES
        } else {
            self.holes_per_row()..=self.holes_per_row()
        }
    }

    /// `Some` for a game played in rounds.
    pub(crate) fn holes_to_win(self) -> Option<u8> {
        self.member().holes_to_win
    }

    /// The seeds in play at which a capture ends the game; none if it ends otherwise.
    pub(crate) const fn last_seeds(self) -> Seeds {
        self.finish().last_seeds()
    }

    /// The seeds that are the starter's however the game ends.
    pub(crate) fn starters_seeds(self) -> Seeds {
        match self.finish() {
            Finish::LastEight => self.last_seeds(),
            _ => 0,
        }
    }

    pub(crate) const fn hole_count(self) -> usize {
        2 * self.holes_per_row() as usize
    }

    pub(crate) const fn total_seeds(self) -> Seeds {
        2 * self.holes_per_row() * self.seeds_per_hole()
    }

    /// The board's holes in sowing order, from `A`.
    ///
    /// ```
    /// let rules: anywoli::rules::Rules = "obridjie".parse()?;
    /// let names: String = rules.holes().map(|hole| hole.to_string()).collect();
    /// assert_eq!(names, "ABCDEFabcdef");
    /// # Ok::<(), anywoli::rules::RulesError>(())
    /// ```
    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        (0..self.hole_count()).map(move |index| self.hole_at(index))
    }

    pub(crate) const fn has(self, hole: Hole) -> bool {
        hole.column() < self.holes_per_row()
    }

    /// A hole's place in sowing order.
    pub(crate) const fn index_of(self, hole: Hole) -> usize {
        match hole.row() {
            Side::South => hole.column() as usize,
            Side::North => (self.holes_per_row() + hole.column()) as usize,
        }
    }

    pub(crate) const fn hole_at(self, index: usize) -> Hole {
        let index = index as u8;
        if index < self.holes_per_row() {
            Hole::new(Side::South, index)
        } else {
            Hole::new(Side::North, index - self.holes_per_row())
        }
    }

    /// The hole that lies `steps` further on in sowing order.
    pub(crate) const fn hole_after(self, hole: Hole, steps: usize) -> Hole {
        self.hole_at((self.index_of(hole) + steps) % self.hole_count())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        Self::family()
            .find(|rules| rules.id().eq_ignore_ascii_case(id.trim()))
            .ok_or_else(|| RulesError::Unknown(id.to_owned()))
    }
}
