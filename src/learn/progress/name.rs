//! When two names, or two titles, are the same.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use crate::record::MAX_NAME_CHARS;

const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
/// The combining class of the mark that silences a vowel in the scripts of India.
const VIRAMA: u8 = 9;

/// What names and titles are compared and sorted by. Letter case, extra spaces, invisible
/// characters and the way that an accent, an apostrophe or a hyphen was typed make no difference.
pub fn comparable(text: &str) -> String {
    // Texts are equal in NFD exactly when they are in NFC, and this sorts `ä` next to `a`.
    let plain = |c| match c {
        'ς' => 'σ',
        '‘' | '’' | 'ʼ' => '\'',
        '\u{2010}' | '\u{2011}' | '–' => '-',
        _ => c,
    };
    visible(text).to_lowercase().nfd().map(plain).collect()
}

/// The words with one space between them, and nothing that cannot be seen.
fn visible(text: &str) -> String {
    let mut kept = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c.is_whitespace() || c.is_control() {
            kept.push(' ');
        } else if !is_invisible(c) || changes_shape(kept.chars().last(), c, chars.peek()) {
            kept.push(c);
        }
    }
    Vec::from_iter(kept.split_whitespace()).join(" ")
}

/// Unicode's default ignorable code points, and the marks that enclose an annotation.
fn is_invisible(c: char) -> bool {
    matches!(u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
        | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff
        | 0xffa0 | 0xfff0..=0xfffb | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// Whether `c` is a joiner that changes how its neighbours are drawn: after a virama, inside a
/// word in Arabic letters, or inside an emoji.
fn changes_shape(before: Option<char>, c: char, after: Option<&char>) -> bool {
    let is_arabic = |c: &char| c.is_alphabetic() && ('\u{600}'..='\u{8ff}').contains(c);
    let is_emoji = |c: &char| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}');
    let after_virama = before.map(canonical_combining_class) == Some(VIRAMA);
    let between = |is: fn(&char) -> bool| before.as_ref().is_some_and(is) && after.is_some_and(is);
    match c {
        NON_JOINER => after_virama || between(is_arabic),
        JOINER => after_virama || between(is_emoji),
        _ => false,
    }
}

/// What a player is called. The default is the player who has given no name, and sorts first.
#[derive(Clone, Debug, Default)]
pub struct Name {
    spelling: String,
    comparable: String,
}

impl Name {
    pub fn new(typed: &str) -> Self {
        let cut: String = visible(typed).nfc().take(MAX_NAME_CHARS).collect();
        Self {
            spelling: visible(&cut),
            comparable: comparable(&cut),
        }
    }

    pub fn is_given(&self) -> bool {
        !self.spelling.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.spelling
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.comparable.cmp(&other.comparable)
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.comparable == other.comparable
    }
}

impl Eq for Name {}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.spelling)
    }
}
