//! What is said about printed pages.

use super::tr;
use crate::learn::Printout;

/// Without its ending.
pub fn file_name(printout: &Printout) -> String {
    match printout {
        Printout::Rules(_) => tr!("paper-file-rules"),
        Printout::Board(_) => tr!("paper-file-board"),
        Printout::Puzzles => tr!("paper-puzzles"),
        Printout::Set(_) => tr!("paper-file-worksheet"),
        Printout::Position(..) => tr!("paper-file-position"),
        Printout::Move(script, _) => tr!("paper-file-move", number = script.after.moves),
        Printout::Game(_) => tr!("file-kind-game"),
    }
}

/// Names the letters that our fonts lack.
pub fn missing_letters(missing: &[char]) -> String {
    const MOST_NAMED: usize = 12;
    let named = missing.iter().take(MOST_NAMED).copied();
    let more = (missing.len() > MOST_NAMED).then_some('…');
    let letters: Vec<_> = named.chain(more).map(String::from).collect();
    tr!(
        "paper-missing",
        count = missing.len(),
        letters = letters.join(" ")
    )
}
