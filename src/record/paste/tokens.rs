//! Cuts a message into letters, words, numbers and marks.

use crate::rules::Hole;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A hole's name, or a word of one letter that looks like one.
    Letter(Hole),
    Word,
    Number(u32),
    Date,
    Clock,
    Mark(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it begins in the text.
    pub at: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn is(&self, words: &[&str]) -> bool {
        words
            .iter()
            .any(|word| self.text.eq_ignore_ascii_case(word))
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.kind, Kind::Letter(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }
}

pub const QUOTES: &str = "\"“”„«»";
pub const DASHES: &str = "-\u{2010}\u{2011}\u{2012}\u{2013}\u{2014}\u{2015}\u{2212}";

/// Line breaks are marks. Other white space is dropped.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    for chunk in text.split_inclusive(char::is_whitespace) {
        let (start, end) = (at, at + chunk.trim_end().len());
        let is_address = chunk.contains("://") || chunk.contains('@');
        let is_smiley = [":D", ":-D", ";D", ":(", ":-(", "=D"].contains(&chunk.trim_end());
        while at < end && !is_smiley {
            let (kind, length) = match is_address {
                true => (Kind::Word, text[at..end].trim_end_matches(':').len().max(1)),
                false => first_token(&text[at..end]),
            };
            let text = &text[at..at + length];
            let kind = if text == ":" { Kind::Mark(':') } else { kind };
            tokens.push(Token { kind, text, at });
            at += length;
        }
        if chunk.ends_with('\n') {
            let (kind, text) = (Kind::Mark('\n'), "\n");
            tokens.push(Token {
                kind,
                text,
                at: start + chunk.len() - 1,
            });
        }
        at = start + chunk.len();
    }
    tokens
}

fn first_token(text: &str) -> (Kind, usize) {
    let first = text.chars().next().unwrap_or(' ');
    if first.is_ascii_digit() {
        return number(text);
    }
    // Unicode counts some emoji, such as ℹ and 🅰, as letters.
    let is_letter = |c: char| {
        c.is_alphabetic() && !matches!(c, '\u{2100}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
    };
    if !is_letter(first) {
        return (Kind::Mark(first), first.len_utf8());
    }
    let short_forms = ["a.m.", "p.m.", "e.g.", "i.e.", "P.S."];
    if let Some(form) = short_forms.iter().find(|form| text.starts_with(**form)) {
        return (Kind::Word, form.len());
    }
    let letters = |text: &str| text.find(|c| !is_letter(c)).unwrap_or(text.len());
    let mut length = letters(text);
    // I’m, South’s and e-mail are one word each, and J-k is two moves.
    let mut rest = text[length..].chars();
    let (joint, tail) = (rest.next(), rest.as_str());
    let joins = match joint {
        Some('\'' | '’') => letters(tail) > 0 && tail[..letters(tail)].parse::<Hole>().is_err(),
        Some('-') => length == 1 && letters(tail) > 2 && tail.starts_with(char::is_lowercase),
        _ => false,
    };
    if joins {
        length = text.len() - tail.len() + letters(tail);
    }
    (
        text[..length].parse().map_or(Kind::Word, Kind::Letter),
        length,
    )
}

fn number(text: &str) -> (Kind, usize) {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let group_after = |at: usize, joint: u8| {
        (text.as_bytes().get(at) == Some(&joint) && digits(at + 1) > 0)
            .then(|| at + 1 + digits(at + 1))
    };
    let first = digits(0);
    let value = text[..first].parse().unwrap_or(u32::MAX);
    for joint in *b"/.-" {
        if let Some(end) = group_after(first, joint).and_then(|end| group_after(end, joint)) {
            return (Kind::Date, end);
        }
    }
    match group_after(first, b':') {
        Some(end) if value < 24 && end == first + 3 => {
            (Kind::Clock, group_after(end, b':').unwrap_or(end))
        }
        _ => (Kind::Number(value), first),
    }
}

/// Whether two holes' letters stand together, as they do in moves and hardly ever in a sentence.
pub fn has_run(tokens: &[Token<'_>]) -> bool {
    let spelt = tokens
        .iter()
        .filter(|token| token.is_letter() || token.kind == Kind::Word);
    let mut pairs = spelt.clone().zip(spelt.skip(1));
    pairs.any(|(one, next)| one.is_letter() && next.is_letter())
}
