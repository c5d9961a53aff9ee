//! Finds a position among other text.

use std::ops::Range;

use super::tokens::{DASHES, Kind, Token, tokens};

/// Fewer numbers than this beside a slash are a date or a result.
const SHORTEST_ROW: usize = 3;

const COMMAS: &str = ",;፣،、";
const SIDES: &[&str] = &["s", "n", "south", "north"];

pub fn find(text: &str) -> Option<Range<usize>> {
    let tokens = tokens(text);
    let mut slashes = (0..tokens.len()).filter(|&index| tokens[index].is_mark("/"));
    slashes.find_map(|slash| Some(start_of(&tokens[..slash])?..end_of(&tokens[slash + 1..])?))
}

/// Where South's row begins. A number before it, as in `Puzzle 3`, is set off in another way.
fn start_of(before: &[Token<'_>]) -> Option<usize> {
    let (mut numbers, mut start) = (0, 0);
    let (mut comma, mut new_line, mut row_has_commas) = (false, false, false);
    for token in before.iter().rev() {
        match token.kind {
            Kind::Number(_) if numbers > 0 && !comma && (row_has_commas || new_line) => break,
            Kind::Number(_) => {
                row_has_commas |= comma;
                (numbers, start, comma, new_line) = (numbers + 1, token.at, false, false);
            }
            Kind::Mark('\n') => new_line = true,
            _ if token.is_mark(COMMAS) => comma = true,
            _ => break,
        }
    }
    (numbers >= SHORTEST_ROW).then_some(start)
}

/// Where the position ends: after North's row, the stores, the two sides and the holes owned.
fn end_of(after: &[Token<'_>]) -> Option<usize> {
    let (mut numbers, mut sides, mut end) = (0, 0, 0);
    for (index, token) in after.iter().enumerate() {
        let is_gap = token.is_mark(COMMAS) || token.is_mark(DASHES) || token.is_mark(":\n");
        match token.kind {
            Kind::Number(_) | Kind::Clock if sides == 0 => numbers += 1,
            Kind::Number(_) => {
                let numbers_a_move = after[index + 1..]
                    .iter()
                    .find(|next| !next.is_mark(".):"))
                    .is_some_and(Token::is_letter);
                end = if numbers_a_move { end } else { token.end() };
                break;
            }
            _ if sides < 2 && token.is(SIDES) => sides += 1,
            _ if is_gap => continue,
            _ => break,
        }
        end = token.end();
    }
    (numbers >= SHORTEST_ROW).then_some(end)
}
