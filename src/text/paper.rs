//! What is said about printed pages.

use super::tr;

/// A sentence that names the letters that our fonts lack, if there are any.
pub fn missing_letters(missing: &[char]) -> Option<String> {
    const MOST_NAMED: usize = 12;
    let mut letters: Vec<_> = missing
        .iter()
        .take(MOST_NAMED)
        .map(char::to_string)
        .collect();
    letters.extend((missing.len() > MOST_NAMED).then(|| "…".to_owned()));
    let (count, letters) = (missing.len(), letters.join(" "));
    (count > 0).then(|| tr!("paper-missing", count = count, letters = letters))
}
