//! Moves as text: `A f B g`.

use super::{Action, ActionError, Ending, MAX_MOVES, Standing, Status};
use crate::rules::Side;

/// The actions that are not a hole's name.
const WORDS: [(&str, Action); 6] = [
    ("next", Action::NextRound),
    ("agreed", Action::End(Ending::Agreed)),
    ("called", Action::End(Ending::Called)),
    ("counted", Action::End(Ending::OnHoles)),
    ("south-resigns", Action::End(Ending::Resigned(Side::South))),
    ("north-resigns", Action::End(Ending::Resigned(Side::North))),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovesError {
    /// The move's number in the game, counted from one.
    pub number: u32,
    pub word: String,
    /// `None` if the word is no move at all.
    pub refusal: Option<ActionError>,
}

impl MovesError {
    pub fn new(number: u32, word: impl Into<String>, refusal: Option<ActionError>) -> Self {
        let word = word.into();
        Self {
            number,
            word,
            refusal,
        }
    }
}

pub fn write_moves(actions: impl IntoIterator<Item = Action>) -> String {
    let word = |action| match action {
        Action::Sow(hole) => Some(hole.to_string()),
        _ => Some(WORDS.iter().find(|it| it.1 == action)?.0.to_owned()),
    };
    let words: Vec<_> = actions.into_iter().filter_map(word).collect();
    words.join(" ")
}

/// A hole's letter, or one of the other actions' words.
pub fn action_named(word: &str) -> Option<Action> {
    let word = word.replace(' ', "-");
    let known = WORDS.iter().find(|it| word.eq_ignore_ascii_case(it.0));
    word.parse()
        .ok()
        .map(Action::Sow)
        .or(known.map(|&(_, action)| action))
}

/// Reads moves that are legal one after another from `standing`. Forgives move numbers, commas,
/// line breaks and a left-out `next`, but not letter case, which would hide a move left out.
pub fn read_moves(mut standing: Standing, text: &str) -> Result<Vec<Action>, MovesError> {
    let is_gap = |c: char| c.is_whitespace() || ",;.:)\u{2026}\u{200b}\u{feff}".contains(c);
    let words = text
        .split(is_gap)
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|word| !word.is_empty());
    let mut actions = Vec::new();
    for word in words {
        let number = standing.moves + 1;
        let error = |refusal| MovesError::new(number, word, refusal);
        let action = action_named(word).ok_or_else(|| error(None))?;
        let is_round_over = matches!(standing.status(), Status::RoundOver(_));
        let opening =
            (is_round_over && matches!(action, Action::Sow(_))).then_some(Action::NextRound);
        for action in opening.into_iter().chain([action]) {
            let next = match actions.len() {
                MAX_MOVES => Err(ActionError::RecordFull),
                _ => standing.after(action),
            };
            standing = next.map_err(|refusal| error(Some(refusal)))?;
            actions.push(action);
        }
    }
    Ok(actions)
}
