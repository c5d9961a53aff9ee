use super::*;
use crate::search::last_capture::Proofs;
use crate::search::limit::Limit;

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
