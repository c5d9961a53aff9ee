use super::*;

const STOP: Action = Action::End(Ending::OnHoles);

fn by_side<T>(south: T, north: T) -> BySide<T> {
    BySide { south, north }
}

fn leg_with(leg: Leg, moves: &str) -> Game {
    let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), moves);
    game.leg = Some(leg);
    game
}

#[test]
fn the_second_game_has_the_other_starter_and_the_first_score() {
    let first = leg_with(Leg::First, "A");
    assert_eq!(Leg::First.result(first.standing()), None);
    let second = first.rematch();
    let first_score = by_side(28, 20);
    assert_eq!(second.leg, Some(Leg::Second { first_score }));
    assert_eq!(second.start().starter(), Side::North);
    assert!(second.every_seed_counts() && second.is_worth_keeping());
    assert_eq!(second.rematch().leg, Some(Leg::First));
}

#[test]
fn a_match_is_decided_on_total_seeds_and_a_stopped_game_counts_the_last_eight() {
    for (first, moves, totals, winner) in [
        ((16, 32), "A", (44, 52), Some(Side::North)),
        ((20, 28), "A", (48, 48), None),
        ((24, 24), "agreed", (48, 44), Some(Side::South)),
    ] {
        let first_score = by_side(first.0, first.1);
        let leg = Leg::Second { first_score };
        let result = leg.result(leg_with(leg, moves).standing()).unwrap();
        assert_eq!(result, MatchResult::OnSeeds(by_side(totals.0, totals.1)));
        assert_eq!(result.winner(), winner);
    }
}

#[test]
fn resigning_either_game_concedes_the_match() {
    let first_score = by_side(48, 0);
    for leg in [Leg::First, Leg::Second { first_score }] {
        let game = leg_with(leg, "south-resigns");
        let result = leg.result(game.standing()).unwrap();
        assert_eq!(result.winner(), Some(Side::North));
        assert_eq!(game.rematch().leg, Some(Leg::First));
    }
}

#[test]
fn ba_awa_is_stopped_on_holes_only_between_rounds() {
    let mut game = game_with(position("ba-awa", ONE_MOVE_LEFT), "");
    assert_eq!(game.play(STOP), Err(ActionError::NoNextRound));
    play(&mut game, "A next agreed");
    game.play(STOP).unwrap();
    assert_eq!(game.standing().outcome().unwrap().winner, Some(Side::South));
    let standings = game.line().iter().map(|&id| &game.tree()[id].standing);
    let played_out = standings.filter_map(Standing::score_played_out);
    assert_eq!(Vec::from_iter(played_out), [by_side(28, 20)]);
    assert_eq!(game.standing().position.holes_next_round(), by_side(7, 5));
    assert!(game.play(Action::NextRound).is_err());

    // South has more seeds in the stopped round, but the holes are still six each.
    let mut even = game_with(position("ba-awa", ONE_MOVE_LEFT), "agreed");
    even.play(STOP).unwrap();
    assert_eq!(even.standing().outcome().unwrap().winner, None);
}
