//! What helps a family to describe its own rules.

use super::{Example, Scene, entry};
use crate::learn::Topic;
use crate::rules::{Hole, HouseOption, Position, Rules, Side};

/// A move that shows how `rules` answer the question of one house option.
pub fn house_example(rules: Rules, option: HouseOption) -> Option<Example> {
    let topic = match option {
        HouseOption::Holes | HouseOption::Seeds => Topic::Board,
        HouseOption::Fours => return both_kinds_of_four().under(rules),
        HouseOption::Again => Topic::MoveAgain,
        HouseOption::Ending => Topic::of_ending(rules.finish()),
    };
    entry(topic)?.scene.under(rules)
}

/// A four in passing and a last-seed four, both in North's row.
fn both_kinds_of_four() -> Scene {
    let (south, north) = (vec![5, 0, 2, 0, 0, 3], vec![3, 0, 3, 0, 2, 2]);
    Scene::Sow(south, north, Hole::new(Side::South, 5))
}

/// Whether the game often lasts only two or three moves: more than one random game in five does.
pub fn is_very_short(rules: Rules) -> bool {
    chance_to_end(Position::opening(rules, Side::South), 3) > 0.2
}

fn chance_to_end(position: Position, moves: u8) -> f32 {
    if position.to_move().is_none() || moves == 0 {
        return f32::from(position.to_move().is_none());
    }
    let after = position.moves().filter_map(|hole| position.play(hole).ok());
    let sum: f32 = after.map(|next| chance_to_end(next, moves - 1)).sum();
    sum / position.moves().count() as f32
}
