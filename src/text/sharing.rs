//! What was copied, and what became of a pasted text.

use super::{Worded, game_name, one_line, tr};
use crate::record::{MAX_PASTE_BYTES, PasteError, Taken};

/// Enough of the sender's words to know them by.
const QUOTED_CHARS: usize = 30;

const EXAMPLE: &str = "1. A f 2. B g";

/// Which line was copied, and what stayed behind.
pub fn copied(try_from: Option<u32>, has_more: bool) -> String {
    let mut sentences = vec![match try_from {
        Some(number) => tr!("copied-try", number = number),
        None => tr!("copied-game"),
    }];
    sentences.extend(has_more.then(|| tr!("copied-without-rest")));
    sentences.join(" ")
}

/// What was taken, and what was passed over.
pub fn pasted(taken: &Taken, is_new_game: bool) -> String {
    let Taken { first, moves, .. } = *taken;
    let mut sentences = vec![match (is_new_game, moves) {
        (true, _) => tr!("pasted-game", moves = moves),
        (false, _) => tr!(
            "pasted-moves",
            moves = moves,
            first = first,
            last = (first + moves).saturating_sub(1)
        ),
    }];
    sentences.extend(
        taken
            .assumed_rules
            .map(|rules| tr!("pasted-rules-assumed", game = game_name(rules))),
    );
    sentences.extend(taken.case_changed.then(|| tr!("pasted-case-changed")));
    let quoted = |words: &String| one_line(words, QUOTED_CHARS);
    match &taken.passed_over[..] {
        [] => {}
        [words] => sentences.push(tr!("pasted-left-out", words = quoted(words))),
        [before, after, ..] => sentences.push(tr!(
            "pasted-left-out-two",
            before = quoted(before),
            after = quoted(after)
        )),
    }
    sentences.join(" ")
}

/// Why nothing was taken.
pub fn not_pasted(error: &PasteError) -> String {
    let cause = match error {
        PasteError::TooLong => tr!("paste-too-long", megabytes = MAX_PASTE_BYTES / 1_000_000),
        PasteError::NoMoves => tr!("paste-no-moves"),
        PasteError::Rules(error) => error.worded(),
        PasteError::Start(error) => error.worded(),
        PasteError::Moves(error) => error.worded(),
        PasteError::Name => tr!("paste-name-cut"),
        PasteError::Word(word) => tr!("paste-not-a-move", word = one_line(word, QUOTED_CHARS)),
        PasteError::EitherHole { number, hole } => {
            tr!(
                "paste-either-hole",
                number = *number,
                hole = *hole,
                other = hole.namesake()
            )
        }
        PasteError::Numbering { expected, found } => {
            tr!("paste-numbering", expected = *expected, found = *found)
        }
    };
    let mut sentences = vec![tr!("paste-refused"), cause];
    if matches!(error, PasteError::NoMoves | PasteError::Word(_)) {
        sentences.push(tr!("paste-example", moves = EXAMPLE));
    }
    sentences.join(" ")
}
