//! What players, levels and games are called.

use super::tr;
use crate::record::{Level, Player};
use crate::rules::{BySide, HouseOption, HouseRule, Rules, Side};

/// The players' names as sentences use them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(BySide<String>);

impl Names {
    /// Longer names are cut, so that a sentence still fits.
    const LONGEST: usize = 24;

    pub fn new(players: &BySide<Player>) -> Self {
        let one_computer = players.south.computer.is_some() != players.north.computer.is_some();
        Self(BySide::from_fn(|side| {
            let name = shortened(&players[side].name, Self::LONGEST);
            match players[side].computer {
                _ if !name.is_empty() => name,
                Some(_) if one_computer => tr!("name-computer"),
                _ => side_name(side),
            }
        }))
    }

    pub fn of(&self, side: Side) -> &str {
        &self.0[side]
    }
}

/// South and North.
impl Default for Names {
    fn default() -> Self {
        Self(BySide::from_fn(side_name))
    }
}

/// The whole words that fit, unless too little would be left.
fn shortened(name: &str, longest: usize) -> String {
    let line = one_line(name, longest);
    let is_cut = line.chars().count() > longest;
    match line.rsplit_once(' ') {
        Some((words, _)) if is_cut && words.chars().count() >= longest / 3 => {
            words.trim_end().to_owned()
        }
        _ => line,
    }
}

/// A user's text with no line breaks or control characters, cut after `longest` characters.
pub fn one_line(text: &str, longest: usize) -> String {
    let mut shown = text
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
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
    match level {
        Level::Beginner => tr!("level-beginner"),
        Level::Easy => tr!("level-easy"),
        Level::Medium => tr!("level-medium"),
        Level::Hard => tr!("level-hard"),
        Level::Master => tr!("level-master"),
    }
}

/// The game's name, with its house rules.
pub fn game_name(rules: Rules) -> String {
    let rules = as_named(rules);
    let name = tr!(format!("family-{}-name", rules.id()));
    let changes: Vec<_> = rules.house_rules().map(house_rule_name).collect();
    match &changes[..] {
        [] => name,
        [change] => tr!("game-with-house-rule", name = name, rule = change),
        _ => tr!(
            "game-with-house-rules",
            name = name,
            rules = changes.join(", ")
        ),
    }
}

/// Anywoli and Short Anywoli differ only in size, so the size says which of the two a game is.
fn as_named(rules: Rules) -> Rules {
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
        HouseRule::Holes(holes) => tr!("house-holes", holes = holes),
        HouseRule::Seeds(seeds) => tr!("house-seeds", seeds = seeds),
        HouseRule::Fours(_) => tr!("house-fours", value = rule.value()),
        HouseRule::Again(_) => tr!("house-again", value = rule.value()),
        HouseRule::Ending(_) => tr!("house-ending", value = rule.value()),
    }
}

/// Who plays whom.
pub fn versus(players: &BySide<Player>) -> String {
    let names = Names::new(players);
    tr!(
        "versus",
        south = names.of(Side::South),
        north = names.of(Side::North)
    )
}

/// A moment, in the computer's time zone.
pub fn date(moment: jiff::Timestamp) -> String {
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    let time = local.strftime("%H:%M").to_string();
    tr!(
        "date",
        day = local.day(),
        month = local.month(),
        year = local.year().to_string(),
        time = time
    )
}
