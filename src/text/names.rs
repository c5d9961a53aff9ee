//! What players, levels and games are called.

use super::{Argument, list, tr};
use crate::record::{Level, MAX_NAME_CHARS, Player};
use crate::rules::{BySide, HouseOption, HouseRule, Rules, Side};

/// In characters.
pub(super) const LONGEST_NAME: usize = 24;

/// The players' names as sentences use them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    names: BySide<String>,
    /// Whom the screen speaks to.
    pub(super) you: Option<Side>,
    pub(super) has_a_computer: bool,
}

impl Names {
    pub fn new(players: &BySide<Player>) -> Self {
        let one_computer = players.south.computer.is_some() != players.north.computer.is_some();
        let whole = BySide::from_fn(|side| one_line(&players[side].name, MAX_NAME_CHARS));
        let short = BySide::from_fn(|side| shortened(&whole[side], LONGEST_NAME));
        let confused = short.south == short.north && whole.south != whole.north;
        let names = BySide::from_fn(|side| {
            let name = match confused {
                true => from_difference(&whole[side], &whole[side.other()]),
                false => short[side].clone(),
            };
            match players[side].computer {
                _ if !name.is_empty() => name,
                Some(_) if one_computer => tr!("name-computer"),
                _ => side_name(side),
            }
        });
        Self {
            names,
            you: None,
            has_a_computer: players.south.computer.or(players.north.computer).is_some(),
        }
    }

    /// For the screen, where a sentence that can say “you” does so to this player.
    #[must_use]
    pub fn with_you(self, you: Option<Side>) -> Self {
        Self { you, ..self }
    }

    pub fn is_you(&self, side: Side) -> bool {
        self.you == Some(side)
    }

    pub fn of(&self, side: Side) -> &str {
        &self.names[side]
    }

    /// For the one player of a message who may be spoken to as “you”.
    pub fn who(&self, side: Side) -> Who<'_> {
        Who(self, side)
    }

    /// A name that stands alone, as beside a store.
    pub fn label(&self, side: Side) -> String {
        match self.is_you(side) && self.names[side] == side_name(side) {
            true => tr!("name-you"),
            false => self.names[side].clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Who<'a>(&'a Names, Side);

impl Argument for Who<'_> {
    fn value(&self) -> fluent_bundle::FluentValue<'static> {
        self.0.of(self.1).value()
    }

    fn is_you(&self) -> bool {
        self.0.is_you(self.1)
    }
}

/// South and North.
impl Default for Names {
    fn default() -> Self {
        Self::new(&BySide::default())
    }
}

/// A long name loses its middle, since names such as
/// those of a school's classes differ at the end.
pub fn shortened(name: &str, longest: usize) -> String {
    let name: Vec<char> = one_line(name, MAX_NAME_CHARS).chars().collect();
    if name.len() <= longest {
        return String::from_iter(name);
    }
    let end = &name[name.len() - longest / 2..];
    let end = &end[end.iter().position(|&c| c == ' ').unwrap_or(0)..];
    let start = &name[..longest - end.len()];
    let gap = start.iter().rposition(|&c| c == ' ').filter(|&gap| gap > 2);
    let start = &start[..gap.unwrap_or(start.len())];
    start.iter().chain(&['…']).chain(end).collect()
}

/// From the word in which `name` first differs from `other`.
fn from_difference(name: &str, other: &str) -> String {
    let pairs = name.chars().zip(other.chars());
    let same = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    let name: Vec<char> = name.chars().collect();
    let earliest = same.saturating_sub(LONGEST_NAME / 2);
    let word = name[earliest..same].iter().rposition(|&c| c == ' ');
    let rest = String::from_iter(&name[earliest + word.map_or(0, |gap| gap + 1)..]);
    format!("…{}", one_line(&rest, LONGEST_NAME - 1))
}

/// A user's text with no line breaks or control characters, cut after `longest` characters.
pub fn one_line(text: &str, longest: usize) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut shown = text.trim().chars().map(printable);
    let mut line: String = shown.by_ref().take(longest).collect();
    if shown.next().is_some() {
        line.push('…');
    }
    line
}

pub fn side_name(side: Side) -> String {
    match side {
        Side::South => tr!("name-south"),
        Side::North => tr!("name-north"),
    }
}

pub fn level_name(level: Level) -> String {
    tr!(format!("level-{}", level.word()))
}

/// The game's name, with its house rules.
pub fn game_name(rules: Rules) -> String {
    let rules = as_named(rules);
    let name = tr!(format!("family-{}-name", rules.id()));
    let changes: Vec<_> = rules.house_rules().map(house_rule_name).collect();
    match &changes[..] {
        [] => name,
        [change] => tr!("game-with-house-rule", name, rule = change),
        _ => tr!("game-with-house-rules", name, rules = list(&changes)),
    }
}

/// Anywoli and Short Anywoli differ only in size, so the size says which of the two a game is.
pub fn as_named(rules: Rules) -> Rules {
    let long = Rules::default();
    let short: Rules = "anywoli-short".parse().unwrap_or(long);
    let named = match rules.usual() {
        usual if usual != long && usual != short => return rules,
        _ if rules.holes_per_row() == short.holes_per_row() => short,
        _ => long,
    };
    let options = HouseOption::ALL.map(|option| rules.value_of(option));
    named.with_house_rules(options).unwrap_or(rules)
}

/// A few words, as for a list.
fn house_rule_name(rule: HouseRule) -> String {
    match rule {
        HouseRule::Holes(holes) => tr!("house-holes", holes),
        HouseRule::Seeds(seeds) => tr!("house-seeds", seeds),
        HouseRule::Fours(_) => tr!("house-fours", value = rule.value()),
        HouseRule::Again(_) => tr!("house-again", value = rule.value()),
        HouseRule::Ending(_) => tr!("house-ending", value = rule.value()),
    }
}

/// Who plays whom.
pub fn versus(players: &BySide<Player>) -> String {
    let BySide { south, north } = Names::new(players).names;
    tr!("versus", south, north)
}

/// A moment, in the computer's time zone.
pub fn date(moment: jiff::Timestamp) -> String {
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    let (day, month) = (local.day(), local.month());
    let [year, time] = ["%Y", "%H:%M"].map(|format| local.strftime(format).to_string());
    tr!("date", day, month, year, time)
}
