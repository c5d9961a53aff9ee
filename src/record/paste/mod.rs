//! Games sent as text: what Copy writes, and what Paste makes of a message from a chat.

mod copied;
mod fit;
mod lines;
mod words;

pub use copied::{copy_game, copy_position};

use super::{Game, MovesError};
use crate::rules::{Hole, Position, PositionError, Rules, RulesError, Setup};
use copied::Copied;
use fit::Start;

pub const MAX_PASTE_BYTES: usize = 1_000_000;

/// Enough for each part of a position to have been wrapped to a line of its own.
const MOST_POSITION_LINES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    /// One, or several for the player to choose from.
    Moves(Vec<Reading>),
    /// For Set up, which says what is wrong with it, if anything.
    Position { rules: Rules, text: String },
}

/// One way to read a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// As it would be afterwards.
    pub game: Box<Game>,
    /// Whether it is another game than the one in view.
    pub is_new: bool,
    pub taken: Taken,
}

/// What was made of a text, so that the player can check it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Taken {
    /// The number of the first move that is new.
    pub first: u32,
    /// Sowings that are new.
    pub moves: u32,
    /// The rules, if the text did not name them and those in view were used.
    pub assumed_rules: Option<Rules>,
    /// Whether any letter was taken for its namesake in the other row.
    pub case_changed: bool,
    /// The words before the moves, and those after.
    pub passed_over: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    NoMoves,
    Rules(RulesError),
    Start(PositionError),
    /// A name has lost a quotation mark.
    Name,
    Moves(MovesError),
    /// A word that is no move, and no part of a title or a result.
    Word(String),
    /// The letter's case says nothing, and the mover could sow either hole.
    EitherHole {
        number: u32,
        hole: Hole,
    },
    /// A move's number does not follow from those before.
    Numbering {
        expected: u32,
        found: u32,
    },
}

/// Reads a copied game, a position, or lines of moves.
pub fn read_paste(in_view: &Game, text: &str) -> Result<Pasted, PasteError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteError::TooLong);
    }
    let text: String = text.chars().filter_map(words::plain).collect();
    let copied = Copied::find(&text);
    let (named, body) = match &copied {
        Some(copied) => (Some(copied.rules()?), &copied.body),
        None => (copied::rules_named(&text, in_view.rules()), &text),
    };
    let rules = named.unwrap_or(in_view.rules());

    let (position, body) = split_position(rules, body);
    let mut message = lines::read_message(&body)?;
    if message.moves.is_empty() {
        if let Some(text) = position {
            return Ok(Pasted::Position { rules, text });
        }
        // A copied game with no moves has a dash for them.
        if copied.is_none() || !body.trim_start().starts_with('-') {
            let said = format!("{} {}", message.title, message.remark);
            return Err(lines::refusal(&words::words(&said)));
        }
    }
    let set_up = position.map(|text| Position::parse(rules, &text));
    let set_up = set_up.transpose().map_err(PasteError::Start)?;
    if let Some(copied) = &copied {
        message.title.insert_str(0, &copied.before);
    }

    let mut readings: Vec<Reading> = Vec::new();
    for (place, list) in message.lists().iter().enumerate() {
        let start = match (&copied, set_up) {
            (Some(copied), _) => Start::Stated(copied.game(set_up, list)?.into()),
            (None, Some(start)) => Start::Stated(Game::new(start).into()),
            (None, None) => Start::Unstated(rules),
        };
        let found = match fit::readings(in_view, &start, list) {
            Err(error) if place == 0 => return Err(error),
            found => found.unwrap_or_default(),
        };
        for mut reading in found {
            // A letter in a sentence is no move if it fits only in its other case.
            let is_forced =
                place > 0 && reading.taken.case_changed && !readings[0].taken.case_changed;
            if is_forced || readings.iter().any(|known| known.is_like(&reading)) {
                continue;
            }
            reading.taken.assumed_rules = (reading.is_new && named.is_none()).then_some(rules);
            if place == 0 {
                reading.taken.passed_over = passed_over(&message, &reading.game);
            }
            readings.push(reading);
        }
    }
    Ok(Pasted::Moves(readings))
}

impl Reading {
    fn is_like(&self, other: &Self) -> bool {
        self.game.start() == other.game.start() && self.game.actions().eq(other.game.actions())
    }
}

/// Of a result, only one that the moves do not lead to is worth a word: some may have been lost.
fn passed_over(message: &lines::Message, game: &Game) -> Vec<String> {
    let score = copied::result_of(game);
    let mut said = vec![message.title.clone(), message.remark.clone()];
    said.retain(|words| {
        let is_score = Some(words.trim_start_matches("Result: ")) == score.as_deref();
        words.contains(char::is_alphanumeric) && !is_score
    });
    said
}

/// The position in a text, if it has one, and the other lines.
fn split_position(rules: Rules, text: &str) -> (Option<String>, String) {
    let lines: Vec<_> = text.lines().collect();
    let said: Vec<_> = lines.iter().copied().map(words::without_sender).collect();
    let has_row = |line: &&str| {
        let words = words::words(line);
        let is_count = |word: &words::Word<'_>| word.is_number() && word.text.len() <= 2;
        // The slash joins the last count of one row to the first of the next.
        words.len() > 5 && words.windows(3).any(|three| three.iter().all(is_count))
    };
    let Some(first) = said.iter().position(has_row) else {
        return (None, text.to_owned());
    };
    // It may have been wrapped. What cannot be read goes whole to Set up, which says why.
    let position = |end: usize| said[first..end].join("\n").trim().to_owned();
    let mut ends = (first + 1..=said.len().min(first + MOST_POSITION_LINES)).rev();
    let end = ends.find(|&end| Setup::parse(rules, &position(end)).is_ok());
    let end = end.unwrap_or(said.len());
    let others = [&lines[..first], &lines[end..]].concat();
    (Some(position(end)), others.join("\n"))
}
