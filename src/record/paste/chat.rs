//! Takes off what chat and mail programs add: invisible marks, quoting, times and senders.

use super::header::KEYS;
use super::tokens::{Kind, QUOTES, Token, has_run, tokens};

/// A time and its sender take no more tokens than this.
const LONGEST_STAMP: usize = 32;

/// Marks of direction and of word breaks. Joiners stay, since names and emoji need them.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// What a character is read as.
pub fn plain(c: char) -> char {
    match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The Ethiopic colons.
        '፥' | '፦' => ':',
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

pub fn unwrapped(text: &str) -> String {
    let text: String = text
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(plain)
        .collect();
    let mut message = String::new();
    for line in text.lines() {
        push_unstamped(unquoted(line), &mut message);
        message.push('\n');
    }
    message
}

fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
}

fn push_unstamped(line: &str, message: &mut String) {
    let tokens = tokens(line);
    let (mut kept_from, mut index) = (0, 0);
    // After the slash of a position, 16:20 is the stores.
    while index < tokens.len() && !tokens[index].is_mark("/") {
        let stamp = matches!(tokens[index].kind, Kind::Date | Kind::Clock)
            .then(|| stamp_around(&tokens, index))
            .flatten();
        if let Some((first, last)) = stamp {
            if kept_from < tokens[first].at {
                message.push_str(&line[kept_from..tokens[first].at]);
                message.push('\n');
            }
            kept_from = tokens[last].end();
            index = last;
        }
        index += 1;
    }
    message.push_str(unquoted(&line[kept_from..]));
}

/// The first and last token of what a program wrote round the date or time at `index`.
fn stamp_around(line: &[Token<'_>], index: usize) -> Option<(usize, usize)> {
    let end = line.len().min(index + LONGEST_STAMP);
    let (head, tail) = (&line[..index], &line[index..end]);
    let is_name = |tokens: &[Token<'_>]| {
        !has_run(tokens)
            && !tokens
                .iter()
                .any(|token| token.is_mark(QUOTES) || token.is_mark(":"))
    };
    let is_bracketed = head.last().is_some_and(|token| token.is_mark("[("));
    let first = if index < LONGEST_STAMP
        && is_name(head)
        && head.iter().any(|token| token.kind == Kind::Word)
        && !head
            .iter()
            .any(|token| token.is(&["play", "played", "move"]))
    {
        0
    } else {
        index - usize::from(is_bracketed)
    };

    if let Some(colon) = tail.iter().position(|token| token.is_mark(":")) {
        // What a mail quotes is older than what stands above it, so the two must not be joined.
        if tail[colon - 1].is(&["wrote"]) {
            return None;
        }
        if is_name(&tail[..colon]) && !tail[colon - 1].is(KEYS) {
            return Some((first, index + colon));
        }
    }
    let clock = tail.iter().position(|token| token.kind == Kind::Clock)?;
    let is_heading = first == 0
        && !head.is_empty()
        && end == line.len()
        && is_name(tail)
        && !tail.iter().any(Token::is_letter);
    if is_heading {
        return Some((0, end - 1));
    }
    let close = tail.iter().position(|token| token.is_mark("])"))?;
    (is_bracketed && clock < close && is_name(&tail[..close])).then_some((first, index + close))
}
