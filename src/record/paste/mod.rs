//! Games sent as text: what Copy writes, and what Paste makes of a message from a chat.

mod chat;
mod fit;
mod header;
mod position;
mod prose;
#[cfg(test)]
mod tests;
mod tokens;

pub use header::{copy_game, copy_position};

use super::{Action, Game, MovesError, NodeId};
use crate::rules::{Hole, Position, PositionError, Rules, RulesError, Setup, Side};
use header::Header;

pub const MAX_PASTE_BYTES: usize = 1_000_000;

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
    /// A word among the moves.
    Word(String),
    /// A move in brackets, among others that are not.
    Aside(Hole),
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
    /// The moves begin later than the game in view ends.
    Gap {
        first: u32,
        played: u32,
    },
}

/// Reads a copied game, a position, or moves with whatever a chat and its writer put round them.
pub fn read_paste(in_view: &Game, text: &str) -> Result<Pasted, PasteError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(PasteError::TooLong);
    }
    let text = chat::unwrapped(text);
    let (header, body) = Header::read(&text)?;
    let rules_in = |title: &str| match &header {
        Some(header) => Some(header.rules),
        None => header::rules_named(title, in_view.rules()),
    };
    let is_whole_game = header.as_ref().is_some_and(|header| header.has_moves);

    let (set_up, body) = match position::find(body) {
        Some(span) => {
            let rules = rules_in(&body[..span.start]).unwrap_or(in_view.rules());
            let (text, rest) = (body[span.clone()].replace('\n', " "), &body[span.end..]);
            if !is_whole_game && prose::find_moves(rest) == Err(PasteError::NoMoves) {
                return Ok(Pasted::Position { rules, text });
            }
            let start = Position::parse(rules, &text).map_err(PasteError::Start)?;
            (Some(start), rest)
        }
        None if header.as_ref().is_some_and(|header| header.has_start) => {
            return Err(PasteError::Start(PositionError::Shape));
        }
        None => match (rules_in(body).unwrap_or(in_view.rules()), body.trim()) {
            // Its rows are parted by something other than a slash.
            (rules, text)
                if matches!(
                    Setup::parse(rules, text),
                    Ok(_) | Err(PositionError::RowOrder)
                ) =>
            {
                return Ok(Pasted::Position {
                    rules,
                    text: text.to_owned(),
                });
            }
            _ => (None, body),
        },
    };

    match header {
        Some(header) => {
            let (written, result) = header::moves_and_result(body);
            let moves = match prose::find_moves(written) {
                Err(PasteError::NoMoves) if is_whole_game => prose::Moves::default(),
                found => found?,
            };
            let mut pasted = fit::whole_game(in_view, header.game(set_up, &moves), &moves)?;
            // A result that the moves do not lead to may mean that some were lost.
            if let Pasted::Game { game, taken } = &mut pasted
                && !result.is_empty()
                && header::score_in(result).and_then(|said| header::gives_result(said, game))
                    != Some(Side::South)
            {
                taken.passed_over.push(result.trim().to_owned());
            }
            Ok(pasted)
        }
        None => {
            let mut moves = prose::find_moves(body)?;
            match set_up {
                Some(start) => fit::whole_game(in_view, Game::new(start), &moves),
                None => {
                    let named = rules_in(&format!("{}\n{}", moves.before, moves.after));
                    let named = named.or_else(|| fit::rules_by_result(in_view, &moves));
                    if rules_in(&moves.before).is_some() {
                        moves.before.clear();
                    }
                    fit::bare_moves(in_view, named, &moves)
                }
            }
        }
    }
}
