//! A class list as it comes from a letter, a chat message or a spreadsheet. Nothing in it is taken
//! for a heading or an age: the teacher ticks the columns that are names, and is asked about any
//! row that is not like the rest.

use std::collections::BTreeSet;

use crate::learn::progress::{MAX_PLAYERS, Name, comparable};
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
/// A row whose name has one of these is asked about.
const REGISTER_WORDS: [&str; 12] = [
    "name",
    "names",
    "total",
    "totals",
    "sum",
    "average",
    "boys",
    "girls",
    "ስም",
    "ድምር",
    "ጠቅላላ",
    "አማካይ",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassList {
    pub typed: String,
    /// `None` unless there are commas, or the like, which can be read in two ways.
    pub commas: Option<Commas>,
    /// Whether each is part of the name. An only column always is.
    pub columns: Vec<bool>,
    pub rows: Vec<ListRow>,
    /// What the teacher has said that the commas do.
    said_of_commas: Option<Commas>,
    /// The pupils who are here already.
    known: BTreeSet<Name>,
    is_too_long: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commas {
    PartPupils,
    PartColumns,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListRow {
    pub cells: Vec<String>,
    /// As the ticked columns have it.
    pub name: Name,
    /// Whether those are empty, so that its name is whatever words it has elsewhere.
    is_astray: bool,
    pub is_known: bool,
    pub doubt: Option<Doubt>,
    /// `None` until the teacher has spoken. A row with no doubt is added without that.
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It may be a title, a heading or a total.
    Unlike,
    /// A row above it, or a pupil who is here, has its name.
    Namesake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Add,
    LeaveOut,
    /// Under a name that tells two namesakes apart.
    AddAs(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEdit {
    Commas(Commas),
    TickColumn(usize),
    Decide(usize, Decision),
}

impl ListRow {
    /// The name that it adds, if it adds one.
    pub fn adds(&self) -> Option<Name> {
        let name = match (&self.decision, self.doubt) {
            (Some(Decision::AddAs(typed)), Some(Doubt::Namesake)) => Name::new(typed),
            (Some(Decision::LeaveOut), _) | (None, Some(_)) | (_, Some(Doubt::Namesake)) => {
                return None;
            }
            _ => self.name.clone(),
        };
        name.is_given().then_some(name)
    }

    fn is_undecided(&self) -> bool {
        match (self.doubt, &self.decision) {
            (None, _) | (_, Some(Decision::LeaveOut)) => false,
            _ => self.adds().is_none(),
        }
    }

    fn has_digit(&self) -> bool {
        self.name.as_str().contains(char::is_numeric)
    }
}

impl ClassList {
    /// Far more than the largest class takes.
    pub const MAX_CHARS: usize = 500 * MAX_PLAYERS;

    /// The ticks stay where the columns, or a row, are as they were.
    pub(in crate::state) fn retype(&mut self, typed: &str, known: BTreeSet<Name>) {
        self.typed = typed.chars().take(Self::MAX_CHARS).collect();
        self.known = known;
        self.read();
    }

    pub(in crate::state) fn edit(&mut self, edit: ListEdit) {
        match edit {
            ListEdit::Commas(commas) => self.said_of_commas = Some(commas),
            ListEdit::TickColumn(column) if column < self.columns.len() => {
                self.columns[column] ^= true;
            }
            ListEdit::Decide(row, decision) if row < self.rows.len() => {
                self.rows[row].decision = Some(decision);
            }
            _ => {}
        }
        self.read();
    }

    fn read(&mut self) {
        let mut table = table_in(&self.typed);
        let is_one_line = table.len() == 1;
        let has_commas = !self.typed.contains('\t') && table.iter().any(|row| filled(row) > 1);
        let usual = match is_one_line {
            true => Commas::PartPupils,
            false => Commas::PartColumns,
        };
        self.commas = has_commas.then(|| self.said_of_commas.unwrap_or(usual));
        if self.commas == Some(Commas::PartPupils) {
            let names = table.into_iter().flatten().filter(|cell| !cell.is_empty());
            table = names.map(|name| vec![name]).collect();
        }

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
            let is_all_name = used.len() == 1 || (is_one_line && has_commas);
            self.columns = vec![is_all_name; used.len()];
        }
        let row = |(place, row): (usize, &Vec<String>)| {
            let cells = Vec::from_iter(used.iter().map(|&column| cell(row, column).to_owned()));
            let before = self.rows.get(place).filter(|before| before.cells == cells);
            let mut name = self.name_in(&cells);
            let is_astray = !name.is_given() && self.columns.contains(&true);
            if is_astray
                && let Some(words) = cells.iter().find(|it| it.contains(char::is_alphabetic))
            {
                name = Name::new(without_mark(words));
            }
            ListRow {
                decision: before.and_then(|before| before.decision.clone()),
                is_known: self.known.contains(&name),
                is_astray,
                doubt: None,
                name,
                cells,
            }
        };
        self.rows = table.iter().enumerate().map(row).collect();
        self.find_doubts();
    }

    fn name_in(&self, cells: &[String]) -> Name {
        let cells = cells.iter().zip(&self.columns);
        let parts = cells.filter_map(|(cell, is_ticked)| is_ticked.then_some(cell.as_str()));
        Name::new(without_mark(Vec::from_iter(parts).join(" ").trim()))
    }

    fn find_doubts(&mut self) {
        let named = Vec::from_iter(self.rows.iter().filter(|row| row.name.is_given()));
        let most = |are: &dyn Fn(&ListRow) -> bool| {
            2 * named.iter().filter(|row| are(row)).count() > named.len()
        };
        let holds_numbers = |&column: &usize| most(&|row| is_number(&row.cells[column]));
        let numbers = Vec::from_iter((0..self.columns.len()).filter(holds_numbers));
        let digits_are_usual = most(&ListRow::has_digit);
        let columns_are_usual = most(&|row| filled(&row.cells) > 1);
        // A list that is pasted again, with a few more names, is not asked about name by name.
        let is_pasted_again = named.len() > 1 && most(&|row| row.is_known);
        let is_alone = self.rows.len() == 1;

        let is_unlike = |row: &ListRow| {
            let name = comparable(row.name.as_str());
            let mut words = name.split(|c: char| !c.is_alphabetic());
            let has_letters = |&column: &usize| row.cells[column].contains(char::is_alphabetic);
            let is_unnumbered = numbers.contains(&0) && row.cells[0].is_empty();
            words.any(|word| REGISTER_WORDS.contains(&word))
                || (row.has_digit() && !digits_are_usual)
                || (filled(&row.cells) == 1 && columns_are_usual)
                || numbers.iter().any(has_letters)
                || is_unnumbered
                || row.is_astray
        };
        let mut above = BTreeSet::new();
        for row in self.rows.iter_mut().filter(|row| row.name.is_given()) {
            if !is_alone && !row.is_known && is_unlike(row) && !above.contains(&row.name) {
                row.doubt = Some(Doubt::Unlike);
            }
            if !above.insert(row.name.clone()) || (row.is_known && !is_pasted_again) {
                row.doubt = Some(Doubt::Namesake);
            }
        }
    }

    /// The name with the first number that makes it nobody else's.
    pub fn free_name(&self, name: &Name) -> String {
        let mut taken = self.known.clone();
        taken.extend(self.rows.iter().filter_map(ListRow::adds));
        let mut numbered = (2..).map(|number| format!("{} {number}", name.as_str()));
        let free = numbered.find(|name| !taken.contains(&Name::new(name)));
        free.unwrap_or_default()
    }

    /// Of the pupils who are new, in the order of the list.
    pub fn names(&self) -> Vec<Name> {
        let is_new = |row: &&ListRow| !row.is_known || row.doubt.is_some();
        let rows = self.rows.iter().filter(is_new);
        rows.filter_map(ListRow::adds).collect()
    }

    pub fn undecided(&self) -> usize {
        self.rows.iter().filter(|row| row.is_undecided()).count()
    }

    pub fn check(&self) -> Allowed {
        Refusal::ListTooLong.unless(!self.is_too_long)?;
        Refusal::NoColumn.unless(self.columns.is_empty() || self.columns.contains(&true))?;
        Refusal::NoName.unless(self.rows.iter().any(|row| row.name.is_given()))?;
        Refusal::Undecided.unless(self.undecided() == 0)?;
        let mut taken = self.known.clone();
        Refusal::NameTaken.unless(self.names().into_iter().all(|name| taken.insert(name)))
    }
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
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
