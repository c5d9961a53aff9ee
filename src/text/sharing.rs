//! What became of a pasted text.

use super::{Worded, game_name, one_line, tr};
use crate::record::{MAX_PASTE_BYTES, PasteError, Taken};

/// Enough of the sender's words to know them by.
const QUOTED_CHARS: usize = 30;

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
        PasteError::Word(word) => tr!("paste-word", word = one_line(word, QUOTED_CHARS)),
        PasteError::Aside(hole) => tr!("paste-aside", hole = *hole),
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
        PasteError::Gap { first, played } => tr!("paste-gap", first = *first, next = played + 1),
    };
    format!("{} {cause}", tr!("paste-refused"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::tests::game_with;
    use crate::record::{Pasted, read_paste};
    use crate::rules::{Position, Rules, Side};

    #[test]
    fn a_paste_says_what_became_of_it() {
        let game = game_with(Position::opening(Rules::default(), Side::South), "J k");
        let said = |text| match read_paste(&game, text) {
            Ok(Pasted::Continues { taken, .. }) => pasted(&taken, false),
            Ok(Pasted::Game { taken, .. }) => pasted(&taken, true),
            Ok(Pasted::Position { .. }) => unreachable!(),
            Err(error) => not_pasted(&error),
        };
        assert_eq!(
            said("K k, your turn"),
            "Moves 3 to 4 were added to this game. “your turn” was left out."
        );
        assert_eq!(said("J k"), "The text has no new moves.");
        assert_eq!(
            said("1. A f"),
            "A game of 2 moves was pasted. The text names no rules, so it is played as Anywoli."
        );
        assert_eq!(
            said("7. A"),
            "Nothing was pasted. The text begins at move 7, but this game needs move 3 next."
        );
    }
}
