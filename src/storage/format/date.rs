//! Dates and times as people type them.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use crate::storage::FileErrorKind;

const DATES: [&str; 7] = [
    "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y",
];
const TIMES: [&str; 4] = ["%H:%M", "%H:%M:%S%.f", "%I:%M%p", "%I:%M:%S%p"];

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
    let date = dates
        .next()
        .filter(|_| words.len() == 3)
        .ok_or_else(wrong)?;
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
