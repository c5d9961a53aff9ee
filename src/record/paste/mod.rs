//! Games sent as text: what Copy writes, and what Paste makes of a message from a chat.

mod copied;
mod fit;
mod lines;
mod words;

pub use copied::{copy_game, copy_position};

use super::{Action, Game, MovesError, NodeId};
use crate::rules::{Hole, Position, PositionError, Rules, RulesError, Setup};
use copied::Copied;

pub const MAX_PASTE_BYTES: usize = 1_000_000;

/// Enough for each part of a position to have been wrapped to a line of its own.
const MOST_POSITION_LINES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    /// Actions that go on from a node of the game in view. They may all be there already.
    Continues {
        from: NodeId,
        actions: Vec<Action>,
        taken: Taken,
    },
    Game {
        game: Box<Game>,
        taken: Taken,
    },
    /// For Set up, which says what is wrong with it, if anything.
    Position {
        rules: Rules,
        text: String,
    },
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
    let mut moves = lines::read_lines(&body)?;
    if moves.list.is_empty() {
        if let Some(text) = position {
            return Ok(Pasted::Position { rules, text });
        }
        // A copied game with no moves has a dash for them.
        if copied.is_none() || !body.trim_start().starts_with('-') {
            return Err(lines::refusal(&words::words(&moves.title)));
        }
    }
    let set_up = position.map(|text| Position::parse(rules, &text));
    let mut pasted = match (copied, set_up.transpose().map_err(PasteError::Start)?) {
        (Some(copied), set_up) => {
            moves.title.insert_str(0, &copied.before);
            fit::whole_game(in_view, copied.game(set_up, &moves)?, &moves)?
        }
        (None, Some(start)) => fit::whole_game(in_view, Game::new(start), &moves)?,
        (None, None) => fit::bare_moves(in_view, rules, &moves)?,
    };

    let mut passed_over = vec![moves.title, moves.result];
    passed_over.retain(|words| words.contains(char::is_alphanumeric));
    if let Pasted::Game { game, taken } = &mut pasted {
        taken.assumed_rules = named.is_none().then_some(rules);
        // Only a result that the moves do not lead to is worth a word: some may have been lost.
        if let Some(score) = copied::result_of(game) {
            passed_over.retain(|words| words.trim_start_matches("Result: ") != score);
        }
    }
    if let Pasted::Game { taken, .. } | Pasted::Continues { taken, .. } = &mut pasted {
        taken.passed_over = passed_over;
    }
    Ok(pasted)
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
