use super::*;
use crate::search::last_capture::{Forced, Proofs};
use crate::search::limit::Limit;
use crate::search::review::Suspect;

/// Each position, with who can force the last capture after each move.
fn endings() -> impl Iterator<Item = (Standing, Vec<Forced>)> {
    let table = rows(include_str!("../../../tests/vectors/last-capture.tsv"));
    table.filter(|row| !row[0].starts_with('#')).map(|row| {
        let standing = Standing::at_start(position("anywoli", row[0]));
        let forced = |word: &str| Forced {
            hole: hole(&word[..1]),
            by: match &word[1..2] {
                "+" => mover(&standing),
                _ => mover(&standing).other(),
            },
            within: word[2..].parse().unwrap(),
        };
        (standing, row[1].split(' ').map(forced).collect())
    })
}

/// The quickest of the moves that win, or else the longest defences.
fn best_of(standing: &Standing, moves: &[Forced]) -> Vec<Forced> {
    let rank = |forced: &Forced| match forced.by == mover(standing) {
        true => (true, -i16::from(forced.within)),
        false => (false, i16::from(forced.within)),
    };
    let top = moves.iter().map(rank).max();
    let is_best = |forced: &&Forced| Some(rank(forced)) == top;
    moves.iter().filter(is_best).copied().collect()
}

/// With the app's budget, of which other tests get a fiftieth.
fn prove(standing: &Standing, moves: &[Hole]) -> Option<Forced> {
    let mut limit = Limit::new(&Stop::default());
    limit.allow(Some(Budget::Nodes(2_000_000)));
    Proofs::default().prove(standing, moves, &mut limit)
}

#[test]
fn the_quickest_way_or_the_longest_defence_is_proved() {
    let mut out_of_reach = Vec::new();
    for (standing, moves) in endings() {
        let best = best_of(&standing, &moves);
        match prove(&standing, &Vec::from_iter(standing.position.moves())) {
            Some(forced) => assert!(best.contains(&forced), "{}", standing.position),
            None => out_of_reach.push(best[0].within),
        }
    }
    assert_eq!(out_of_reach, [39]);
}

#[test]
fn what_is_proved_of_each_move_is_exact() {
    for (standing, moves) in endings() {
        for truth in moves.into_iter().filter(|truth| truth.within <= 10) {
            let proved = prove(&standing, &[truth.hole]);
            assert_eq!(proved, Some(truth), "{}", standing.position);
        }
    }
}

#[test]
fn a_capture_is_not_forced_if_the_game_can_be_called_first() {
    let nine_moves = "1,0,0,0,0,1,0,0,1,1,0,0/3,0,0,1,0,0,1,1,0,1,0,1 48-36 N N";
    let within = |quiet_moves| {
        let standing = Standing {
            quiet_moves,
            ..Standing::at_start(position("anywoli", nine_moves))
        };
        last_capture(&standing, &Stop::default()).map(|forced| forced.within)
    };
    assert_eq!([91, 92, 150].map(within), [Some(9), None, Some(9)]);
}

/// Those whose proofs fit the budget of a test.
fn short_endings() -> impl Iterator<Item = (Standing, Vec<Forced>)> {
    endings().filter(|(_, moves)| moves.iter().all(|forced| forced.within <= 11))
}

#[test]
fn a_hint_plays_a_forced_capture_to_its_end() {
    let mut longest = 0;
    for (standing, moves) in short_endings().step_by(4) {
        let hint = hint(&standing, &Stop::default()).unwrap();
        let (forced, line) = (hint.values.forced.unwrap(), hint.line.unwrap());
        assert!(best_of(&standing, &moves).contains(&forced));
        assert_eq!(line.holes.len(), usize::from(forced.within));
        assert_eq!(line.captured[forced.by], 4);
        longest = longest.max(forced.within);
    }
    assert!(longest > 6);
}

#[test]
fn a_review_lists_just_the_moves_that_give_the_last_capture_away() {
    let mut longest = 0;
    for (standing, moves) in short_endings() {
        let could_win = moves.iter().any(|it| it.by == mover(&standing));
        let Some(played) = moves.iter().find(|it| it.by != mover(&standing)) else {
            continue;
        };
        let actions = [Action::Sow(played.hole)];
        let review = review(&standing, &actions, true, &Stop::default(), |_| {}).unwrap();
        let listed = review.mistakes.get(&0).map(|it| it.lines.worse.holes.len());
        let expected = could_win.then_some(usize::from(played.within));
        assert_eq!(listed, expected, "{}", standing.position);
        longest = longest.max(listed.unwrap_or(0));
    }
    assert!(longest > 6);
}

#[test]
fn of_several_slips_at_the_last_capture_a_review_lists_each_players_last() {
    let start = short("1,1,2,0,1,1/1,2,0,1,1,1 16-20 S S");
    let (stop, mut rng) = (Stop::default(), Rng::with_seed(1));
    let holder = |standing: &Standing| match last_capture(standing, &stop) {
        Some(forced) => forced.by,
        None if captured_between(&start.position, &standing.position).south > 0 => Side::South,
        None => Side::North,
    };
    let mut passed_over = 0;
    for _ in 0..20 {
        let (mut standing, mut actions, mut slips) = (start, Vec::new(), Vec::new());
        while let Some(hole) = rng.choice(Vec::from_iter(standing.position.moves())) {
            let after = standing.after(Action::Sow(hole)).unwrap();
            if holder(&standing) != holder(&after) {
                slips.push(actions.len());
            }
            actions.push(Action::Sow(hole));
            standing = after;
        }
        // The slips go by turns, so the last two are one for each player.
        let last_two = slips.split_off(slips.len().saturating_sub(2));
        let review = review(&start, &actions, false, &stop, |_| {}).unwrap();
        assert_eq!(Vec::from_iter(review.mistakes.into_keys()), last_two);
        passed_over += slips.len();
    }
    assert!(passed_over > 0);
}

#[test]
fn of_equally_bad_mistakes_those_with_the_shorter_reasons_are_listed() {
    let mut engine = Engine::new(Budget::Nodes(0), &Stop::default());
    let (mut standings, mut weighed) = (Vec::new(), Vec::new());
    for (standing, moves) in short_endings() {
        let wins = |forced: &&Forced| forced.by == mover(&standing);
        let Some(played) = moves.iter().find(|it| !wins(it)) else {
            continue;
        };
        if moves.iter().any(|it| wins(&it)) {
            let suspect = Suspect {
                depth: standings.len(),
                hole: played.hole,
                cost: Margin(8),
                is_decisive: false,
            };
            weighed.push((suspect, engine.values(&standing, Budget::Nodes(0)).unwrap()));
            standings.push(standing);
        }
    }
    let length = |(suspect, values): &(Suspect, Values)| {
        let mistake = engine.mistake(&standings[suspect.depth], suspect.hole, values.clone());
        mistake.unwrap().lines.length_of_reason()
    };
    let as_played = Vec::from_iter(weighed.iter().map(length));
    let mut shortest = as_played.clone();
    shortest.sort();
    assert_ne!(as_played[..3], shortest[..3]);
    let listed = engine.worst_of(weighed, &standings);
    let lengths = listed.iter().map(|(_, it)| it.lines.length_of_reason());
    assert_eq!(Vec::from_iter(lengths), shortest[..3]);
}
