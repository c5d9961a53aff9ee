//! The largest games, and files that are larger still.

use std::time::{Duration, Instant, SystemTime};

use fastrand::Rng;

use super::*;
use crate::record::{Action, Ending, MAX_MOVES, MAX_NOTE_BYTES, Status, Tree};

const RESIGNATIONS: [Action; 2] = [
    Action::End(Ending::Resigned(Side::South)),
    Action::End(Ending::Resigned(Side::North)),
];

/// A match of Ba-awa that is never won. With `dead_ends` before each move, every move begins a
/// variation of the variation before it.
pub fn long_game(entries: usize, dead_ends: &[Action], note: &str) -> Game {
    let mut rng = Rng::with_seed(5);
    let mut tree = Tree::new(Position::opening("ba-awa".parse().unwrap(), Side::South));
    let mut at = Tree::ROOT;
    while tree.entries() < entries {
        let standing = tree[at].standing;
        let goes_on = |&action: &Action| standing.after(action).unwrap().outcome().is_none();
        let action = match standing.status() {
            Status::RoundOver(_) => Action::NextRound,
            _ => {
                let moves = standing.position.moves().map(Action::Sow).filter(goes_on);
                let chosen = rng.choice(moves.collect::<Vec<_>>());
                chosen.unwrap_or(Action::End(Ending::Agreed))
            }
        };
        let (fork, room) = (at, entries - tree.entries());
        for &action in dead_ends.iter().chain([&action]).take(room) {
            at = tree.add(fork, action).unwrap();
            tree.set_note(at, note.to_owned()).unwrap();
        }
    }
    let mut game = Game::from_tree(tree);
    game.go_to(at);
    game
}

#[test]
fn the_largest_games_fit_in_a_file_and_read_back() {
    // No byte takes more room in a file than this one.
    let note = "\u{1f}".repeat(MAX_NOTE_BYTES / MAX_MOVES);
    for dead_ends in [&RESIGNATIONS[..], &[]] {
        let game = long_game(MAX_MOVES, dead_ends, &note);
        let text = write_game(&game).unwrap();
        assert!(read(&text) == game);
        let more = "variations: [(after: 0, moves: \"agreed\")]";
        if dead_ends.is_empty() {
            let one_more = text.replacen("version: 3", more, 1);
            let problem = read_game("big.ron".as_ref(), one_more.as_bytes()).unwrap_err();
            assert_says(problem, &["at most 50000 moves"]);
        }
    }
}

#[test]
fn too_many_notes_are_refused() {
    let note = "x".repeat(MAX_NOTE_BYTES + 1);
    let text = format!("Game(notes: [(after: 0, text: \"{note}\")])");
    assert_says(
        read_game("big.ron".as_ref(), text.as_bytes()).unwrap_err(),
        &["1000000 bytes"],
    );
}

fn best_of(runs: usize, mut job: impl FnMut()) -> Duration {
    let timed = |_| {
        let began = Instant::now();
        job();
        began.elapsed()
    };
    (0..runs).map(timed).min().unwrap()
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_loading() {
    for (shape, dead_ends) in [("one line", &[][..]), ("nested", &RESIGNATIONS[..1])] {
        let [small, large] = [1000, 10_000].map(|entries| {
            let text = write_game(&long_game(entries, dead_ends, "")).unwrap();
            best_of(30, || assert_eq!(read(&text).tree().entries(), entries))
        });
        let ratio = large.div_duration_f64(small);
        println!("{shape}: 1,000 moves {small:.2?}, 10,000 moves {large:.2?}, ratio {ratio:.1}");
    }
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_library() {
    let game = long_game(120, &[], "");
    let text = write_game(&game).unwrap();
    let (small, large) = (Place::new(), Place::new());
    for number in 1..5000 {
        let name = format!("games/{number}.ron");
        large.put(&name, &text);
        let file = fs::File::options().write(true).open(large.path(&name));
        file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let [one, many] = [&small, &large].map(|place| {
        quietly(&mut place.launch().0, save("last.ron", &game));
        best_of(100, || assert!(place.launch().1.game.is_some()))
    });
    let ratio = many.div_duration_f64(one);
    println!("start-up: 1 game {one:.2?}, 5,000 games {many:.2?}, ratio {ratio:.2}");
    let mut store = large.launch().0;
    let mut list = || {
        best_of(1, || {
            assert_eq!(listed(store.handle(Request::List)).len(), 5000)
        })
    };
    let (first, second) = (list(), list());
    let ratio = second.div_duration_f64(first);
    println!("listing 5,000: first {first:.2?}, again {second:.2?}, ratio {ratio:.2}");
}
