//! Moves as text: `A f B g`.

use super::{Action, ActionError, Ending, MAX_MOVES, Standing, Status};
use crate::rules::{Hole, Side};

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
    pub fault: MovesFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesFault {
    NotAMove,
    Refused(ActionError),
}

pub fn write_moves(actions: impl IntoIterator<Item = Action>) -> String {
    let word = |action| match action {
        Action::Sow(hole) => Some(hole.to_string()),
        _ => WORDS
            .iter()
            .find(|(_, meaning)| *meaning == action)
            .map(|(word, _)| (*word).to_owned()),
    };
    let words: Vec<_> = actions.into_iter().filter_map(word).collect();
    words.join(" ")
}

/// Reads moves that are legal one after another from `standing`. Forgives move numbers, commas,
/// line breaks and a left-out `next`.
pub fn read_moves(standing: Standing, text: &str) -> Result<Vec<Action>, MovesError> {
    read(standing, text, |_, hole| hole)
}

/// Forgives letter case too, where only one hole can be meant. A file is not read this way, since
/// a move left out of it would silently hand all the rest to the wrong player.
pub fn read_pasted_moves(standing: Standing, text: &str) -> Result<Vec<Action>, MovesError> {
    read(standing, text, hole_meant)
}

fn read(
    mut standing: Standing,
    text: &str,
    meant: fn(&Standing, Hole) -> Hole,
) -> Result<Vec<Action>, MovesError> {
    let is_gap = |c: char| c.is_whitespace() || ",;.:)\u{2026}\u{200b}\u{feff}".contains(c);
    let words = text
        .split(is_gap)
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|word| !word.is_empty());
    let mut actions = Vec::new();
    for word in words {
        let number = standing.moves + 1;
        let error = |fault| MovesError {
            number,
            word: word.to_owned(),
            fault,
        };
        let mut take = |standing: &mut Standing, action| {
            if actions.len() == MAX_MOVES {
                return Err(ActionError::RecordFull);
            }
            *standing = standing.after(action)?;
            actions.push(action);
            Ok(())
        };
        let taken = if let Ok(hole) = word.parse::<Hole>() {
            if let Status::RoundOver(_) = standing.status() {
                take(&mut standing, Action::NextRound)
                    .map_err(|refusal| error(MovesFault::Refused(refusal)))?;
            }
            let hole = meant(&standing, hole);
            take(&mut standing, Action::Sow(hole))
        } else {
            let known = WORDS
                .iter()
                .find(|(known, _)| word.eq_ignore_ascii_case(known));
            take(&mut standing, known.ok_or(error(MovesFault::NotAMove))?.1)
        };
        taken.map_err(|refusal| error(MovesFault::Refused(refusal)))?;
    }
    Ok(actions)
}

/// The mover's own hole of that letter, unless they own both or neither.
fn hole_meant(standing: &Standing, written: Hole) -> Hole {
    let position = &standing.position;
    let owned =
        |hole| position.rules().has(hole) && Some(position.owner(hole)) == standing.to_move();
    if !owned(written) && owned(written.namesake()) {
        written.namesake()
    } else {
        written
    }
}
