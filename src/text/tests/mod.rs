mod catalogue;
mod coach;
mod language;
mod lessons;
mod names;
mod rulebook;

use super::*;
use crate::record::tests::{ONE_MOVE_LEFT, game_with};
use crate::record::{Action, Script, Standing};
use crate::rules::tests::{position, vector_moves};

#[test]
fn every_step_of_every_vector_has_a_one_line_sentence() {
    let names = Names::default();
    for (position, hole) in vector_moves() {
        let script = Script::new(Standing::at_start(position), Action::Sow(hole)).unwrap();
        for index in 0..script.events.len() {
            let sentence = step_sentence(&script, index, &names).to_string();
            assert!(
                sentence.ends_with('.') && !sentence.contains(['\n', '{']),
                "{sentence}"
            );
        }
        let result = outcome_sentence(&script.after, &names);
        assert_eq!(result.is_some(), script.after.to_move().is_none());
    }
}

#[test]
fn the_result_explains_the_score() {
    let result = |rules, moves| {
        let game = game_with(position(rules, ONE_MOVE_LEFT), moves);
        outcome_sentence(game.standing(), &Names::default())
            .unwrap()
            .to_string()
    };
    assert_eq!(
        result("anywoli-short", "A"),
        "South wins 28–20. South captured 20, and gets the last 8 for moving first. North captured 20."
    );
    assert_eq!(
        result("obridjie", "agreed"),
        "North wins 20–16. The players agreed to stop. The 12 seeds left on the board count for nobody."
    );
    assert!(result("ba-awa", "A").ends_with("South gets 7 holes and North 5."));
}

#[test]
fn a_game_finished_against_the_computer_was_not_agreed_by_the_players() {
    let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), "agreed");
    game.players.north.computer = Some(crate::record::Level::Easy);
    let result = outcome_sentence(game.standing(), &Names::new(&game.players));
    assert!(
        result
            .unwrap()
            .why
            .starts_with("The game was finished early.")
    );
}
