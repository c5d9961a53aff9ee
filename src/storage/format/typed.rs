//! What people and word processors do to RON, and ron does not forgive.

use serde::Deserialize;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The text with plain spaces for comments and odd blanks, and plain quotation marks round its
/// strings. What is inside a string stays as it is, and so does every line and column.
pub fn plain(text: &str) -> String {
    let odd = |c| ('\u{200b}'..='\u{200f}').contains(&c) || "\u{2060}\u{feff}\u{fffd}".contains(c);
    let mut plain = String::with_capacity(text.len());
    for (_, piece) in pieces(text) {
        if let Some(inside) = piece.strip_prefix(QUOTES) {
            plain.push('"');
            match inside.strip_suffix(QUOTES) {
                Some(inside) => plain.extend([inside, "\""]),
                None => plain += inside,
            }
        } else if is_comment(piece) || piece.starts_with(|c: char| c.is_whitespace() || odd(c)) {
            plain.extend(piece.chars().map(|c| if c == '\n' { c } else { ' ' }));
        } else {
            plain += piece;
        }
    }
    plain
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

/// Each string, comment or other character, and where it begins.
fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (at, rest) = (end, &text[end..]);
        end += piece_length(rest, rest.chars().next()?).unwrap_or(rest.len());
        Some((at, &text[at..end]))
    })
}

/// `None` for a piece that never ends.
fn piece_length(rest: &str, first: char) -> Option<usize> {
    let raw = first == 'r' && rest[1..].trim_start_matches('#').starts_with('"');
    if raw || is_comment(rest) {
        let mut ron = ron::Deserializer::from_str(rest).ok()?;
        if raw {
            String::deserialize(&mut ron).ok()?;
        }
        return Some(rest.len() - ron.remainder().len());
    }
    if !QUOTES.contains(&first) {
        return Some(first.len_utf8());
    }
    let mut escaped = false;
    rest.char_indices().skip(1).find_map(|(at, c)| {
        let closes = !escaped && (c == '"' || (first != '"' && QUOTES.contains(&c)));
        escaped = !escaped && c == '\\';
        closes.then_some(at + c.len_utf8())
    })
}

/// The `name: value` pairs of plain text between two brackets, and where each begins. They are
/// found even where a comma is left out or another pair is wrong.
pub fn fields(body: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let (mut depth, mut start) = (0_usize, 0);
    let pieces = pieces(body).chain([(body.len(), "")]);
    pieces.filter_map(move |(at, piece)| {
        match piece {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        let parts =
            depth == 0 && (piece == "," || (piece == "\n" && begins_field(&body[at + 1..])));
        let field = (parts || piece.is_empty()).then(|| body[start..at].trim_start())?;
        start = at + 1;
        let (name, value) = field.split_once(':').unwrap_or((field, ""));
        (!field.is_empty()).then(|| (at - field.len(), name.trim(), value.trim()))
    })
}

pub fn begins_field(line: &str) -> bool {
    let after_name = line.trim_start_matches(|c: char| c.is_alphanumeric() || "_ ".contains(c));
    after_name.starts_with(':') && !line.trim_start_matches(' ').starts_with(':')
}

pub fn without_strings(text: &str) -> String {
    let pieces = pieces(text).map(|(_, piece)| piece);
    pieces.filter(|piece| !piece.starts_with('"')).collect()
}

/// The number of the entry that plain text has reached in a file's list, or 0 outside any list.
pub fn items_begun(before: &str) -> usize {
    let mut items = None;
    let mut depth = 0_usize;
    for (_, piece) in pieces(before) {
        match piece {
            "[" if depth == 1 => items = Some(0),
            "]" if depth == 1 => items = None,
            "(" if depth == 1 => items = items.map(|items| items + 1),
            _ => {}
        }
        match piece {
            "(" => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    items.unwrap_or(0)
}
