//! Lines of moves, with a title above and a remark after. Any word among the moves is refused.

use super::PasteError;
use super::words::{Kind, Word, has_time, has_two_holes, without_sender, words};
use crate::record::Action;
use crate::rules::{Hole, Side};

/// With more letters of holes than this, the words above the moves are no title.
const MOST_LETTERS_IN_A_TITLE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub action: Action,
    pub number: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Message {
    pub title: String,
    pub moves: Vec<Written>,
    pub remark: String,
    /// The title's letters, which may be the first moves: “We opened with A”.
    before: Vec<Written>,
    /// The remark's first word, if it may be the last move: “A draw”.
    after: Option<Written>,
}

impl Message {
    /// Each list of moves that may be meant. The first takes no letter from a sentence.
    pub fn lists(&self) -> Vec<Moves> {
        let mut lists = Vec::new();
        for first in (0..=self.before.len()).rev() {
            let list = [&self.before[first..], &self.moves].concat();
            lists.push(Moves(list.clone()));
            lists.extend(self.after.map(|last| Moves([list, vec![last]].concat())));
        }
        lists
    }
}

pub struct Moves(pub Vec<Written>);

impl Moves {
    pub fn holes(&self) -> impl Iterator<Item = Hole> {
        self.0.iter().filter_map(|written| match written.action {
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
        let first = self.words.iter().position(|word| !word.is_number());
        let spelt = &self.words[first.unwrap_or(0)..];
        let begins_with_a_move = match spelt.first().map(|word| word.kind) {
            Some(Kind::Move(_)) => !is_english(spelt),
            Some(_) => spelt.iter().all(|it| it.is_slip() || it.hole().is_some()),
            None => false,
        };
        begins_with_a_move || has_two_holes(spelt)
    }

    /// As in `Ama — Today at 14:03`.
    fn only_names_a_sender(&self) -> bool {
        has_time(self.text) && !self.is_of_moves() && !names_a_hole(&self.words)
    }
}

pub fn read_message(text: &str) -> Result<Message, PasteError> {
    let mut lines: Vec<_> = text.lines().map(Line::new).collect();
    lines.retain(|line| !line.words.is_empty() && !line.only_names_a_sender());
    let first = lines.iter().position(Line::is_of_moves);
    let (title, lines) = lines.split_at(first.unwrap_or(lines.len()));
    let of_moves = lines.iter().filter(|line| line.is_of_moves());
    // A reply stands above the older moves that it quotes, so they would be read out of order.
    if !of_moves.clone().is_sorted_by_key(|line| !line.is_quoted) {
        return Err(PasteError::Word(">".to_owned()));
    }

    let words: Vec<_> = lines.iter().flat_map(|line| line.words.clone()).collect();
    let (moves, remark) = leading_moves(&words)?;
    if names_a_hole(remark) {
        return Err(refusal(remark));
    }
    if let Some(slip) = of_moves
        .flat_map(|line| &line.words)
        .find(|it| it.is_slip())
    {
        return Err(PasteError::Word(slip.text.to_owned()));
    }
    let above_moves = if moves.is_empty() { &[] } else { title };
    let before = above_moves.iter().flat_map(|line| &line.words);
    let before = Vec::from_iter(before.filter_map(as_sowing));
    if before.len() > MOST_LETTERS_IN_A_TITLE {
        return Err(refusal(&title[0].words));
    }
    let last_move = words[..words.len() - remark.len()].last();
    let has_stop = last_move.is_some_and(|last| last.onwards[last.text.len()..].starts_with('.'));
    Ok(Message {
        title: Vec::from_iter(title.iter().map(|line| line.text.trim())).join(" "),
        moves,
        remark: String::from_iter(remark.first().map(|word| word.onwards.trim())),
        before,
        after: remark.first().and_then(as_sowing).filter(|_| !has_stop),
    })
}

fn as_sowing(word: &Word<'_>) -> Option<Written> {
    Some(Written {
        action: Action::Sow(word.hole()?),
        number: None,
    })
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
    while !is_english(words) {
        let (number, from_move) = match words.first().map(|word| word.kind) {
            Some(Kind::Number(number)) => (Some(number), &words[1..]),
            _ => (None, words),
        };
        let [word, rest @ ..] = from_move else { break };
        let Kind::Move(action) = word.kind else { break };
        // Moves in brackets among others may be an aside, which was never played.
        if *are_bracketed.get_or_insert(word.is_bracketed) != word.is_bracketed {
            return Err(PasteError::Word(format!("({})", word.text)));
        }
        list.push(Written { action, number });
        words = rest;
    }
    Ok((list, words))
}

/// Whether they begin with “a” or “I” and a word, as in “A good game”.
fn is_english(words: &[Word<'_>]) -> bool {
    matches!(words, [letter, next, ..] if ["a", "A", "I"].contains(&letter.text)
        && next.kind == Kind::Other
        && next.gap == Some(" ")
        && next.text.starts_with(char::is_alphabetic))
}

fn names_a_hole(words: &[Word<'_>]) -> bool {
    (0..words.len()).any(|index| words[index].hole().is_some() && !is_english(&words[index..]))
}
