//! The fields that several formats share, as people type them: rules, boards, holes and dates.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use crate::learn::Holes;
use crate::rules::{Hole, Position, Rules};
use crate::storage::{FileErrorKind, in_field};

/// Ten times what any of these fields needs.
pub const LONGEST: usize = 1000;

const DATES: [&str; 7] = [
    "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y",
];
const TIMES: [&str; 4] = ["%H:%M", "%H:%M:%S%.f", "%I:%M%p", "%I:%M:%S%p"];

pub fn check_length(field: &str, text: &str, most: usize) -> Result<(), FileErrorKind> {
    match text.chars().nth(most) {
        Some(_) => Err(FileErrorKind::TooLong(most).in_field(field)),
        None => Ok(()),
    }
}

pub fn read_rules(id: Option<&str>, house: &str) -> Result<Rules, FileErrorKind> {
    check_length("house", house, LONGEST)?;
    let game = id.map_or(Ok(Rules::default()), str::parse);
    let rules = game.map_err(in_field("rules"))?.with_house(house);
    rules.map_err(in_field("house"))
}

pub fn read_board(id: Option<&str>, house: &str, text: &str) -> Result<Position, FileErrorKind> {
    let rules = read_rules(id, house)?;
    check_length("position", text, LONGEST)?;
    Position::parse(rules, text).map_err(in_field("position"))
}

/// Letters with any spaces or marks between them, such as `B D`, `B, D` or `hole B or D`.
pub fn read_holes(field: &str, text: &str) -> Result<Holes, FileErrorKind> {
    check_length(field, text, LONGEST)?;
    let is_filler =
        |word: &str| ["", "or", "and", "hole", "holes"].contains(&&*word.to_lowercase());
    let words = text.split(|c: char| !c.is_alphanumeric());
    let wrong = |word: &str| FileErrorKind::NotAHole(word.to_owned()).in_field(field);
    let hole = |word: &str| word.parse::<Hole>().map_err(|_| wrong(word));
    // “B-D” might mean two holes or three.
    match text.contains(['-', '–']) {
        true => Err(wrong(text)),
        false => words.filter(|word| !is_filler(word)).map(hole).collect(),
    }
}

/// A date or time without an offset is local.
pub fn moment(typed: &str) -> Result<Timestamp, FileErrorKind> {
    let text = typed.trim().replace(char::is_whitespace, " ");
    let wrong = || FileErrorKind::NotADate(typed.into());
    let local = |time: DateTime| TimeZone::system().to_timestamp(time).map_err(|_| wrong());
    if let Ok(moment) = text.parse() {
        return Ok(moment);
    }
    if let Ok(time) = text.parse() {
        return local(time);
    }

    let before_hour = |(before, _): (&str, &str)| before.trim_end_matches(char::is_numeric).len();
    let hour = text.split_once(':').map(before_hour);
    let (day, clock) = hour.map_or((&*text, "0:00"), |hour| text.split_at(hour));
    let words = day.trim_end_matches('T').split([' ', '-', '/', '.', ',']);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let readings = DATES.map(|format| Date::strptime(format, words.join(" ")).ok());
    // A year of two digits could as well be the day.
    let mut dates = readings.into_iter().flatten().filter(|d| d.year() >= 1000);
    let date = dates.next().filter(|_| words.len() == 3);
    let date = date.ok_or_else(wrong)?;
    if dates.any(|other| other != date) {
        return Err(FileErrorKind::AmbiguousDate(typed.into()));
    }

    let clock = clock.to_uppercase().replace(' ', "").replace("UTC", "Z");
    let (clock, offset) = clock.split_at(clock.find(['Z', '+', '-']).unwrap_or(clock.len()));
    let time = TIMES.iter().find_map(|f| Time::strptime(f, clock).ok());
    let time = date.to_datetime(time.ok_or_else(wrong)?);
    match offset {
        "" => local(time),
        _ => format!("{time}{offset}").parse().map_err(|_| wrong()),
    }
}
