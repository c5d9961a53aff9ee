//! What players, levels and games are called.

use super::tr;
use crate::record::{Level, Player};
use crate::rules::{BySide, Rules, Side};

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

/// The game's name, with the size of its board where that is not the usual one.
pub fn game_name(rules: Rules) -> String {
    let name = tr!(format!("family-{}-name", rules.id()));
    if rules == rules.usual() {
        name
    } else {
        tr!("game-with-size", name = name, holes = rules.holes_per_row())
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
