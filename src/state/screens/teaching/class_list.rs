//! A class list as it comes from a letter, a chat message or a spreadsheet. Nothing in it is taken
//! for a heading or an age: the teacher ticks the columns and the rows that are names.

use std::collections::{BTreeMap, BTreeSet};

use crate::learn::progress::{MAX_PLAYERS, Name};
use crate::state::{Allowed, Refusal};

const LINE_ENDS: [char; 4] = ['\r', '\u{b}', '\u{2028}', '\u{2029}'];
/// Those that a name is least likely to hold come first.
const SEPARATORS: [char; 5] = [';', '፤', ',', '፣', '،'];
/// Stands in for the separator, since `csv` takes only a byte.
const UNIT_SEPARATOR: char = '\u{1f}';
/// The last is what Word puts on the clipboard.
const BULLETS: [char; 10] = ['-', '*', '•', '·', '–', '—', '●', '▪', '◦', '\u{f0b7}'];
const MAX_ROWS: usize = 2 * MAX_PLAYERS;
const MAX_COLUMNS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassList {
    pub typed: String,
    /// Whether each is part of the name. An only column always is.
    pub columns: Vec<bool>,
    pub rows: Vec<ListRow>,
    is_too_long: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListRow {
    pub cells: Vec<String>,
    pub is_ticked: bool,
    pub name: Name,
    /// Two pupils of one name would share their results.
    pub is_repeated: bool,
}

impl ClassList {
    /// Far more than the largest class takes.
    pub const MAX_CHARS: usize = 500 * MAX_PLAYERS;

    /// The ticks stay where the columns, or a row, are as they were.
    pub(in crate::state) fn retype(&mut self, typed: &str) {
        self.typed = typed.chars().take(Self::MAX_CHARS).collect();
        let mut table = table_in(&self.typed);
        let width = table.iter().map(Vec::len).max().unwrap_or(0);
        self.is_too_long = self.typed.chars().count() == Self::MAX_CHARS
            || table.len() > MAX_ROWS
            || width > MAX_COLUMNS;
        if self.is_too_long {
            table.clear();
        }
        let is_used = |&column: &usize| table.iter().any(|row| !cell(row, column).is_empty());
        let used = Vec::from_iter((0..width).filter(is_used));
        if used.len() != self.columns.len() {
            self.columns = vec![used.len() == 1; used.len()];
        }
        let row = |(place, row): (usize, &Vec<String>)| {
            let cells = Vec::from_iter(used.iter().map(|&column| cell(row, column).to_owned()));
            let before = self.rows.get(place).filter(|before| before.cells == cells);
            ListRow {
                is_ticked: before.is_none_or(|before| before.is_ticked),
                cells,
                ..ListRow::default()
            }
        };
        self.rows = table.iter().enumerate().map(row).collect();
        self.find_names();
    }

    pub(in crate::state) fn tick_column(&mut self, column: usize) {
        if let Some(is_ticked) = self.columns.get_mut(column) {
            *is_ticked ^= true;
        }
        self.find_names();
    }

    pub(in crate::state) fn tick_row(&mut self, row: usize) {
        if let Some(row) = self.rows.get_mut(row) {
            row.is_ticked ^= true;
        }
        self.find_names();
    }

    fn find_names(&mut self) {
        let mut counts = BTreeMap::<Name, usize>::new();
        for row in &mut self.rows {
            let cells = row.cells.iter().zip(&self.columns);
            let parts = cells.filter_map(|(cell, is_ticked)| is_ticked.then_some(cell.as_str()));
            row.name = Name::new(without_mark(Vec::from_iter(parts).join(" ").trim()));
            if row.is_ticked {
                *counts.entry(row.name.clone()).or_default() += 1;
            }
        }
        for row in &mut self.rows {
            row.is_repeated = row.is_ticked && row.name.is_given() && counts[&row.name] > 1;
        }
    }

    /// Each once, in the order of the list.
    pub fn names(&self) -> Vec<Name> {
        let mut seen = BTreeSet::new();
        let names = self.rows.iter().filter(|row| row.is_ticked);
        let names = names.map(|row| row.name.clone()).filter(Name::is_given);
        names.filter(|name| seen.insert(name.clone())).collect()
    }

    pub fn check(&self) -> Allowed {
        Refusal::ListTooLong.unless(!self.is_too_long)?;
        Refusal::NoColumn.unless(self.columns.is_empty() || self.columns.contains(&true))?;
        Refusal::NoName.unless(!self.names().is_empty())
    }
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// There are columns if there is a tab, or another separator in most of the rows. So a title may
/// stand above them, and "Ojulu, Obang" among other lines is one pupil.
fn table_in(typed: &str) -> Vec<Vec<String>> {
    let text = typed.replace("\r\n", "\n").replace(LINE_ENDS, "\n");
    let has_columns =
        |rows: &Vec<Vec<_>>| 2 * rows.iter().filter(|row| row.len() > 1).count() > rows.len();
    let separators = SEPARATORS.into_iter().filter(|_| !text.contains('\t'));
    let mut tables = separators.map(|separator| split(&text, separator));
    let table = tables.find(has_columns);
    table.unwrap_or_else(|| split(&text, '\t'))
}

/// Without the rows that are blank, or only ruled.
fn split(text: &str, separator: char) -> Vec<Vec<String>> {
    // `csv` takes a quotation mark after a space for part of the cell.
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let text = text.replace(separator, &UNIT_SEPARATOR.to_string());
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(UNIT_SEPARATOR as u8)
        // A quotation mark that is never closed would swallow the rest of the class.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    let tidy = |cell: &str| {
        let cell = Name::new(&cell.replace(UNIT_SEPARATOR, &separator.to_string()));
        cell.as_str().trim_end_matches(SEPARATORS).to_owned()
    };
    let rows = reader.into_records().flatten();
    let rows = rows.map(|row| Vec::from_iter(row.iter().map(tidy)));
    Vec::from_iter(rows.filter(|row| row.concat().contains(char::is_alphanumeric)))
}

/// Without the bullet or the number that it has in a list.
fn without_mark(line: &str) -> &str {
    let number = line.trim_start_matches('(');
    let unnumbered = number.trim_start_matches(char::is_numeric);
    let is_gap = |c: char| c.is_whitespace() || ".):".contains(c) || BULLETS.contains(&c);
    let is_numbered = unnumbered.len() < number.len() && unnumbered.starts_with(is_gap);
    let rest = unnumbered.trim_start_matches(is_gap);
    // "1.5" and "-1" are no numbers in a list.
    let goes_on = rest.starts_with(char::is_numeric) && !line.contains(' ');
    match (line.starts_with(BULLETS) || is_numbered) && !goes_on {
        true => rest,
        false => line,
    }
}
