//! Lines of moves, with a title above and a result after. Any other word is refused.

use super::PasteError;
use super::words::{Kind, Word, has_time, has_two_holes, without_sender, words};
use crate::record::Action;
use crate::rules::{Hole, Side};

/// With one of these, or a score, a result may share the last move's line.
const RESULT_WORDS: [&str; 7] = ["result", "win", "wins", "won", "draw", "drawn", "resigned"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub action: Action,
    pub number: Option<u32>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub list: Vec<Written>,
    pub title: String,
    pub result: String,
}

impl Moves {
    pub fn holes(&self) -> impl Iterator<Item = Hole> {
        self.list.iter().filter_map(|written| match written.action {
            Action::Sow(hole) => Some(hole),
            _ => None,
        })
    }

    /// Whether the letters' case says nothing: it is the same in all, but for a first capital.
    pub fn is_in_one_case(&self) -> bool {
        self.holes().all(|hole| hole.row() == Side::South)
            || self.holes().skip(1).all(|hole| hole.row() == Side::North)
    }
}

struct Line<'a> {
    text: &'a str,
    words: Vec<Word<'a>>,
    is_quoted: bool,
}

impl<'a> Line<'a> {
    fn new(line: &'a str) -> Self {
        let text = without_sender(line);
        Self {
            text,
            words: words(text),
            is_quoted: line.trim_start().starts_with('>'),
        }
    }

    /// Whether it is meant as moves, even if one has gone wrong.
    fn is_of_moves(&self) -> bool {
        let is_move = |word: &Word<'_>| matches!(word.kind, Kind::Move(_)) || word.is_slip();
        let first = self.words.iter().position(|word| !word.is_number());
        let spelt = &self.words[first.unwrap_or(0)..];
        has_two_holes(spelt) || (spelt.first().is_some_and(is_move) && !is_english(spelt))
    }

    /// As in `Ama — Today at 14:03`.
    fn only_names_a_sender(&self) -> bool {
        has_time(self.text) && !self.is_of_moves() && !may_hide_a_move(&self.words)
    }
}

pub fn read_lines(text: &str) -> Result<Moves, PasteError> {
    let mut lines: Vec<_> = text.lines().map(Line::new).collect();
    lines.retain(|line| !line.words.is_empty() && !line.only_names_a_sender());
    let first = lines.iter().position(Line::is_of_moves);
    let (title, lines) = lines.split_at(first.unwrap_or(lines.len()));
    // A reply stands above the older moves that it quotes, so they would be read out of order.
    let of_moves = lines.iter().filter(|line| line.is_of_moves());
    if !of_moves.is_sorted_by_key(|line| !line.is_quoted) {
        return Err(PasteError::Word(">".to_owned()));
    }

    let words: Vec<_> = lines.iter().flat_map(|line| line.words.clone()).collect();
    let (list, rest) = leading_moves(&words)?;
    let last_move = words[..words.len() - rest.len()].last();
    if !rest.is_empty() && !last_move.is_some_and(|last| is_result(last, rest)) {
        return Err(refusal(rest));
    }
    let moves = Moves {
        list,
        title: Vec::from_iter(title.iter().map(|line| line.text.trim())).join(" "),
        result: String::from_iter(rest.first().map(|word| word.onwards.trim())),
    };
    match title.iter().find(|line| may_begin(&moves, &line.words)) {
        Some(line) => Err(refusal(&line.words)),
        None => Ok(moves),
    }
}

/// Names the first word that is no move.
pub fn refusal(words: &[Word<'_>]) -> PasteError {
    let other = words.iter().find(|word| word.kind == Kind::Other);
    let word = other.or(words.first()).map(|word| word.text.to_owned());
    word.map_or(PasteError::NoMoves, PasteError::Word)
}

/// The moves that `words` begin with, and the words after them.
fn leading_moves<'a>(
    mut words: &'a [Word<'a>],
) -> Result<(Vec<Written>, &'a [Word<'a>]), PasteError> {
    let mut list = Vec::new();
    let mut are_bracketed = None;
    loop {
        let (number, from_move) = match words.first().map(|word| word.kind) {
            Some(Kind::Number(number)) => (Some(number), &words[1..]),
            _ => (None, words),
        };
        let [word, rest @ ..] = from_move else {
            return Ok((list, words));
        };
        let Kind::Move(action) = word.kind else {
            return Ok((list, words));
        };
        // “I won” and “A draw”, but not “A South wins”.
        let opens_remark = number.is_none()
            && begins_sentence(word)
            && is_english(from_move)
            && rest[0].text.starts_with(char::is_lowercase);
        if opens_remark {
            return Ok((list, words));
        }
        // Moves in brackets among others may be an aside, which was never played.
        if *are_bracketed.get_or_insert(word.is_bracketed) != word.is_bracketed {
            return Err(PasteError::Word(format!("({})", word.text)));
        }
        list.push(Written { action, number });
        words = rest;
    }
}

fn begins_sentence(word: &Word<'_>) -> bool {
    word.gap.is_none_or(|gap| gap.contains(['.', '።']))
}

/// Whether they begin with “a” or “I” and a word, as in “A good game”.
fn is_english(words: &[Word<'_>]) -> bool {
    matches!(words, [letter, next, ..] if ["a", "A", "I"].contains(&letter.text)
        && next.kind == Kind::Other
        && next.gap == Some(" ")
        && next.text.starts_with(char::is_alphabetic)
        && !next.is_slip())
}

fn may_hide_a_move(words: &[Word<'_>]) -> bool {
    (0..words.len()).any(|index| {
        words[index].is_slip() || (words[index].hole().is_some() && !is_english(&words[index..]))
    })
}

fn is_result(last_move: &Word<'_>, words: &[Word<'_>]) -> bool {
    let tells_result = |word: &Word<'_>| {
        let is_score = word.kind == Kind::Other && word.text.starts_with(char::is_numeric);
        is_score || RESULT_WORDS.contains(&&*word.text.to_lowercase())
    };
    // In `J k A draw`, the A may be a move or a word.
    let is_unclear =
        is_english(&[*last_move, words[0]]) && words[0].text.starts_with(char::is_lowercase);
    let is_set_apart = begins_sentence(&words[0]) || words.iter().any(tells_result);
    is_set_apart && !is_unclear && !may_hide_a_move(words)
}

/// Whether a letter in a title could be the move before the first, as in “We began with J”.
fn may_begin(moves: &Moves, title: &[Word<'_>]) -> bool {
    let Some(first) = moves.holes().next() else {
        return false;
    };
    (0..title.len()).any(|index| {
        let is_article = index > 0 && is_english(&title[index..]);
        !is_article
            && title[index]
                .hole()
                .is_some_and(|hole| hole.row() != first.row())
    })
}
