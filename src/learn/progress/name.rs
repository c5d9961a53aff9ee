use std::cmp::Ordering;

use crate::record::MAX_NAME_CHARS;

/// What a player is called. Letter case and extra spaces do not make another player. The default
/// is the player who has given no name, and sorts first.
#[derive(Clone, Debug, Default)]
pub struct Name(String);

impl Name {
    pub fn new(typed: &str) -> Self {
        let is_gap =
            |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}');
        let words: Vec<_> = typed
            .split(is_gap)
            .filter(|word| !word.is_empty())
            .collect();
        let name: String = words.join(" ").chars().take(MAX_NAME_CHARS).collect();
        Self(name.trim_end().to_owned())
    }

    pub fn is_given(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn folded(&self) -> impl Iterator<Item = char> {
        self.0.chars().flat_map(char::to_lowercase)
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded().cmp(other.folded())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Name {}
