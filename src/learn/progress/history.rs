//! Which of two copies is the newer, told by the edits that each has been through. No clock is asked.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;

/// Eight hexadecimal digits that stand for some content. Stored files depend on how it is made.
pub fn fingerprint(content: &str) -> String {
    // FNV-1a: the standard library's hash may change between releases.
    let hash = content.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{hash:08x}")
}

/// For an id that must come out the same wherever and whenever it is made from this content.
pub fn digest(content: &str) -> u64 {
    content.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// The edits that led to a value. Each is named by what it made and by the edits before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(BTreeSet<String>);

impl History {
    /// Reads what `Display` writes.
    pub fn read(text: &str) -> Self {
        Self(text.split_whitespace().map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, content: &str) {
        self.0.insert(fingerprint(&format!("{self} {content}")));
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// `Greater` if this is the newer. `Equal` also if each has an edit that the other lacks.
    pub fn compare(&self, other: &Self) -> Ordering {
        let has_all = self.0.is_superset(&other.0);
        has_all.cmp(&other.0.is_superset(&self.0))
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(String::as_str)).join(" "))
    }
}

/// A value that can be changed on any computer. Values are compared as they are written, since a
/// name's letter case can be corrected too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edited<T> {
    pub value: T,
    pub history: History,
}

impl<T: Clone + Default + fmt::Display> Edited<T> {
    pub fn new(value: T) -> Self {
        let mut new = Self::default();
        new.set(value);
        new
    }

    pub fn set(&mut self, value: T) {
        if value.to_string() != self.value.to_string() {
            self.settle(value, &History::default());
        }
    }

    /// Makes `value` newer than both this and the `other` copy.
    pub fn settle(&mut self, value: T, other: &History) {
        self.history.merge(other);
        self.history.add(&value.to_string());
        self.value = value;
    }

    /// Whether the two differ, and neither is known to be the newer.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.history.compare(&other.history).is_eq()
            && self.value.to_string() != other.value.to_string()
    }

    /// Takes the newer value. Of two in conflict, every computer takes the same.
    pub fn join(&mut self, other: &Self) {
        let by_spelling = other.value.to_string().cmp(&self.value.to_string());
        if self
            .history
            .compare(&other.history)
            .then(by_spelling)
            .is_lt()
        {
            self.value = other.value.clone();
        }
        self.history.merge(&other.history);
    }
}
