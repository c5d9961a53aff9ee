//! A position with its rules, and a list of holes, as the fields of a file.

use super::game::check_length;
use crate::learn::Holes;
use crate::rules::{Hole, Position, Rules};
use crate::storage::FileErrorKind;

/// Ten times what any of these fields needs.
const LONGEST: usize = 1000;

pub fn read_rules(id: Option<&str>, house: &str) -> Result<Rules, FileErrorKind> {
    check_length("house", house, LONGEST)?;
    let game = id.map_or(Ok(Rules::default()), str::parse);
    let game = game.map_err(|error| FileErrorKind::Rules(error).in_field("rules"))?;
    let rules = game.with_house(house);
    rules.map_err(|error| FileErrorKind::Rules(error).in_field("house"))
}

pub fn read_board(
    id: Option<&str>,
    house: &str,
    position: &str,
) -> Result<Position, FileErrorKind> {
    let rules = read_rules(id, house)?;
    check_length("position", position, LONGEST)?;
    Position::parse(rules, position)
        .map_err(|error| FileErrorKind::Position(error).in_field("position"))
}

/// Letters with any spaces or marks between them, such as `B D`, `B, D` or `hole B or D`.
pub fn read_holes(field: &str, text: &str) -> Result<Holes, FileErrorKind> {
    check_length(field, text, LONGEST)?;
    let is_filler = |word: &str| {
        let fillers = ["", "or", "and", "hole", "holes"];
        fillers
            .iter()
            .any(|filler| filler.eq_ignore_ascii_case(word))
    };
    let words = text.split(|c: char| !c.is_alphanumeric());
    let hole = |word: &str| {
        let hole = word.parse::<Hole>();
        hole.map_err(|_| FileErrorKind::NotAHole(word.to_owned()).in_field(field))
    };
    // “B-D” might mean two holes or three.
    match text.contains(['-', '–']) {
        true => Err(FileErrorKind::NotAHole(text.to_owned()).in_field(field)),
        false => words.filter(|word| !is_filler(word)).map(hole).collect(),
    }
}
