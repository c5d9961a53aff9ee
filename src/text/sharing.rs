//! What was copied, and what became of a pasted text.

use super::{Worded, one_line, sentences, tr};
use crate::record::{MAX_PASTE_BYTES, PasteError, Reading, Taken, write_moves};

/// Enough of the sender's words to know them by.
const QUOTED_CHARS: usize = 30;

/// Enough of a game's first and last moves to tell one reading from another.
const MOVES_AT_EACH_END: usize = 10;

const EXAMPLE: &str = "1. A f 2. B g";

/// Which line was copied, and what stayed behind.
pub fn copied(try_from: Option<u32>, has_more: bool) -> String {
    let line = try_from.map_or_else(|| tr!("copied-game"), |number| tr!("copied-try", number));
    sentences([Some(line), has_more.then(|| tr!("copied-without-rest"))])
}

/// What was taken, and what was passed over.
pub fn pasted(taken: &Taken, is_new_game: bool) -> String {
    let Taken { first, moves, .. } = *taken;
    let last = (first + moves).saturating_sub(1);
    let left_out = |words: &String| tr!("pasted-left-out", words = one_line(words, QUOTED_CHARS));
    let [before, after] = [0, 1].map(|place| taken.passed_over.get(place).map(left_out));
    sentences([
        is_new_game.then(|| tr!("pasted-game", moves)),
        (!is_new_game).then(|| tr!("pasted-moves", moves, first, last)),
        taken
            .assumed_rules
            .map(|game| tr!("pasted-rules-assumed", game)),
        taken.case_changed.then(|| tr!("pasted-case-changed")),
        before,
        after,
    ])
}

/// What a reading would do, and the moves that the game would then have.
pub fn reading(reading: &Reading) -> (String, String) {
    let moves = reading.taken.moves;
    let heading = match reading.is_new {
        true => tr!("reading-new-game", moves),
        false => tr!("reading-this-game", moves),
    };
    let all = Vec::from_iter(reading.game.actions());
    if all.len() <= 2 * MOVES_AT_EACH_END {
        return (heading, write_moves(all));
    }
    let first = write_moves(all[..MOVES_AT_EACH_END].to_vec());
    let last = write_moves(all[all.len() - MOVES_AT_EACH_END..].to_vec());
    (heading, format!("{first} … {last}"))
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
            tr!("paste-either-hole", number, hole, other = hole.namesake())
        }
        PasteError::Numbering { expected, found } => {
            tr!("paste-numbering", expected, found)
        }
    };
    let needs_example = matches!(error, PasteError::NoMoves | PasteError::Word(_));
    let example = needs_example.then(|| tr!("paste-example", moves = EXAMPLE));
    sentences([Some(tr!("paste-refused")), Some(cause), example])
}
