use jiff::Timestamp;

use super::*;
use crate::record::Game;
use crate::record::tests::{ONE_MOVE_LEFT, game_with};
use crate::rules::tests::position;
use crate::storage::tests::id;

/// `A` is a win for South, 28–20. A name that is a level's is the computer.
fn game(south: &str, north: &str, moves: &str) -> Game {
    let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), moves);
    game.players = seats(south, north);
    game
}

fn seats(south: &str, north: &str) -> BySide<Player> {
    let player = |name: &str| Player {
        name: name.into(),
        computer: Level::ALL
            .into_iter()
            .find(|level| format!("{level:?}") == name),
    };
    BySide {
        south: player(south),
        north: player(north),
    }
}

/// One a second, unless they have a date.
fn standings(games: impl IntoIterator<Item = Game>) -> Standings {
    let entry = |(second, mut game): (i64, Game)| Entry {
        id: id(&format!("{second}.ron")),
        path: Default::default(),
        date: *game
            .started
            .get_or_insert(Timestamp::from_second(second).unwrap()),
        summary: Ok(Summary::of(&game)),
    };
    let mut entries: Vec<_> = (0..).zip(games).map(entry).collect();
    entries.reverse();
    Standings::of(&entries)
}

/// Won, drawn and lost.
fn score(standings: &Standings, south: &str, north: &str) -> [u32; 3] {
    let standing = standings.between(&seats(south, north)).unwrap_or_default();
    [standing.wins.south, standing.draws, standing.wins.north]
}

#[test]
fn a_pair_has_one_standing_whatever_their_seats_and_spelling() {
    let all = standings([
        game("Class 4", "Class 5", "A"),
        game("class  5 ", "CLASS 4", "A"),
        game("Class 4", "Class 5", "south-resigns"),
        game("Class 4", "Class 5", ""),
        game("Class 4", "Easy", "A"),
        game("Hard", "Class 4", "A"),
        game("", "", "A"),
    ]);
    let expected = HeadToHead {
        matches: BySide::default(),
        wins: BySide { south: 2, north: 1 },
        draws: 0,
        seeds: BySide {
            south: 20 + 28 + 20,
            north: 28 + 20 + 16,
        },
        run: Some((Side::South, 2)),
    };
    assert_eq!(all.between(&seats("Class 5", "Class 4")), Some(expected));
    assert_eq!(score(&all, "Class 4", "Class 5"), [1, 0, 2]);
    assert_eq!(score(&all, "Class 4", "Easy"), [1, 0, 0]);
    assert_eq!(score(&all, "Class 4", "Hard"), [0, 0, 1]);
    assert_eq!(score(&all, "", ""), [1, 0, 0]);
    let people: Vec<_> = all.people().into_iter().map(Name::as_str).collect();
    assert_eq!(people, ["Class 4", "Class 5", ""]);
}

#[test]
fn a_copy_counts_once_and_a_change_of_level_not_at_all() {
    let mut original = game("Class 4", "Easy", "A");
    original.started = Some(Timestamp::UNIX_EPOCH);
    let mut copy = original.clone();
    copy.title = "Copy".into();
    let mut changed = game("Class 4", "Hard", "A");
    changed.change_players(seats("Class 4", "Easy"));
    let mut renamed = game("Class 3", "Easy", "A");
    renamed.change_players(seats("Class 4", "Easy"));
    let all = standings([original, copy, changed, renamed]);
    assert_eq!(score(&all, "Class 4", "Easy"), [2, 0, 0]);
}

#[test]
fn a_stored_tally_is_kept_and_not_counted_twice() {
    let run = [(0, "A"), (1, "A"), (2, "north-resigns"), (3, "")].map(|(won, moves)| {
        let mut game = game("Class 4", "Class 5", moves);
        game.tally.wins.south = won;
        game
    });
    for kept in 0..run.len() {
        let all = standings(run[kept..].to_vec());
        assert_eq!(score(&all, "Class 5", "Class 4"), [0, 0, 3]);
    }
    let on_one_date = run.into_iter().rev().map(|mut game| {
        game.started = Some(Timestamp::UNIX_EPOCH);
        game
    });
    assert_eq!(
        score(&standings(on_one_date), "Class 4", "Class 5"),
        [3, 0, 0]
    );
}

#[test]
fn ba_awa_counts_once_with_the_seeds_of_its_rounds() {
    let game = game_with(position("ba-awa", ONE_MOVE_LEFT), "A next agreed counted");
    let standing = standings([game]).between(&seats("", "")).unwrap();
    assert_eq!(standing.wins, BySide { south: 1, north: 0 });
    assert_eq!(
        standing.seeds,
        BySide {
            south: 28,
            north: 20
        }
    );
}
