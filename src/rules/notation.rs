//! A position as one line: `4,4,4,4/4,4,4,4 0-0 S S`.

use std::fmt;

use super::{BySide, Position, PositionError, Rules, Seeds, Setup, Side};

/// Several times what the longest position needs.
const MOST_TOKENS: usize = 200;

impl Position {
    /// Reads a position of the game that `rules` names. In `anywoli` the text decides the size of
    /// the board. It may be typed freely: with other separators, `South` for `S`, in quotation
    /// marks or after a label.
    ///
    /// # Errors
    /// If the text is malformed or the position impossible.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, PositionError> {
        Setup::parse(rules, text)?.validate()
    }

    /// For the start of a saved game, which may be over on a board that no ending leaves.
    pub(crate) fn parse_saved(rules: Rules, text: &str) -> Result<Self, PositionError> {
        Setup::parse(rules, text)?.validate_saved()
    }
}

/// The mark of the notation that a typed character stands for. Invisible ones stand for nothing.
fn plain(typed: char) -> Option<char> {
    Some(match typed {
        '\u{ad}' | '\u{61c}' | '\u{200c}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        // Full-width forms.
        '\u{ff01}'..='\u{ff5e}' => return plain(char::from_u32(u32::from(typed) - 0xfee0)?),
        '\u{60c}' | '\u{1363}' | '\u{3001}' => ',',
        '\u{61b}' | '\u{1364}' => ';',
        '\u{1361}' | '\u{1365}' => ':',
        '\\' | '|' | '\u{2044}' | '\u{2215}' => '/',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '!' | '?' | '\u{1362}' | '\u{2026}' | '\u{3002}' => '.',
        '\r' => '\n',
        '"' | '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}' | '\u{2022}' => ' ',
        '(' | ')' | '[' | ']' | '<' | '>' | '*' | '_' | '\u{200b}' | '\u{feff}' => ' ',
        _ => typed,
    })
}

/// What follows a title line, or a label that ends in a colon.
fn without_label(south: &str) -> &str {
    let Some(letter) = south.rfind(char::is_alphabetic) else {
        return south.trim_start_matches(|c: char| c == '-' || c.is_whitespace());
    };
    let after = south[letter..].split_once([':', '\n']);
    after.map_or(south, |(_, row)| row)
}

/// Words and dashes. Two commas with nothing between them show that a number is missing.
fn tokens(text: &str) -> Result<Vec<&str>, PositionError> {
    let mut fields = text.trim().split([',', ';']).skip(1).peekable();
    while let Some(field) = fields.next() {
        if field.trim().is_empty() && fields.peek().is_some() {
            return Err(PositionError::Shape);
        }
    }
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    let tokens: Vec<_> = words
        .flat_map(|word| word.split_inclusive(['-', ':']))
        .flat_map(|run| match run.strip_suffix(['-', ':']) {
            Some(word) => [word, "-"],
            None => [run.trim_end_matches('.'), ""],
        })
        .filter(|token| !token.is_empty())
        .take(MOST_TOKENS)
        .collect();
    match tokens.len() {
        1..MOST_TOKENS => Ok(tokens),
        _ => Err(PositionError::Shape),
    }
}

/// South's row, and all that follows it.
fn split_rows(text: &str) -> Result<(&str, &str), PositionError> {
    if let Some(rows) = text.rsplit_once('/') {
        return Ok(rows);
    }
    let is_row = |line: &&str| {
        let numbers = line.split([',', ';', ' ', '\t']).map(count);
        numbers.flatten().count() >= usize::from(*Rules::SIZES.start())
    };
    match text.split_once(';') {
        // A board is drawn with North on top, and written with South first.
        _ if text.lines().filter(is_row).count() == 2 => Err(PositionError::RowOrder),
        Some(rows) if is_row(&rows.0) => Ok(rows),
        _ => Err(PositionError::Shape),
    }
}

fn count(word: &str) -> Result<Seeds, PositionError> {
    word.parse()
        .map_err(|_| PositionError::Count(word.to_owned()))
}

fn row(words: &[&str]) -> Result<Vec<Seeds>, PositionError> {
    words.iter().copied().map(count).collect()
}

fn side_named(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "s" | "south" => Some(Side::South),
        "n" | "north" => Some(Side::North),
        _ => None,
    }
}

fn initial(side: Side) -> &'static str {
    match side {
        Side::South => "S",
        Side::North => "N",
    }
}

impl Setup {
    /// Reads the notation without asking whether the position is possible.
    pub(crate) fn parse(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let text: String = text.chars().filter_map(plain).collect();
        let (south, rest) = split_rows(&text)?;
        let (south, rest) = (tokens(without_label(south))?, tokens(rest)?);
        let dash = rest.iter().position(|&token| token == "-");
        let stores = dash.and_then(|dash| dash.checked_sub(1));
        let (north, rest) = rest.split_at(stores.ok_or(PositionError::Shape)?);
        let [south_store, _, north_store, turn, starter, ref rest @ ..] = *rest else {
            return Err(PositionError::Shape);
        };
        let setup = Self::new(rules, &row(&south)?, &row(north)?)?;
        let rules = setup.rules;
        Ok(Self {
            stores: BySide {
                south: count(south_store)?,
                north: count(north_store)?,
            },
            to_move: match turn {
                "-" => None,
                word => Some(side_named(word).ok_or(PositionError::Turn(word.to_owned()))?),
            },
            starter: side_named(starter).ok_or(PositionError::Starter(starter.to_owned()))?,
            south_owns: match *rest {
                [] => rules.holes_per_row(),
                [owns] => owns.parse().map_err(|_| PositionError::Ownership {
                    rules,
                    found: owns.to_owned(),
                })?,
                _ => return Err(PositionError::Shape),
            },
            ..setup
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hole in self.rules.holes() {
            let before = match (hole.row(), hole.column()) {
                (Side::South, 0) => "",
                (Side::North, 0) => "/",
                _ => ",",
            };
            write!(f, "{before}{}", self.seeds(hole))?;
        }
        let BySide { south, north } = self.stores;
        let turn = self.to_move.map_or("-", initial);
        write!(f, " {south}-{north} {turn} {}", initial(self.starter))?;
        if self.south_owns != self.rules.holes_per_row() {
            write!(f, " {}", self.south_owns)?;
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
