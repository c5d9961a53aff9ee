//! Disks that refuse, and processes that are killed.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::sizes::long_game;
use super::*;

#[test]
fn games_wait_while_the_folder_refuses_them_and_are_saved_when_it_can() {
    let place = Place::new();
    place.put("games", "a file in the way");
    let mut store = place.launch().0;
    let reports = store.handle(save("a.ron", &game("A")));
    let [Report::Unsaved(problem)] = &reports[..] else {
        panic!("{reports:?}");
    };
    assert_says(problem, &["a.ron", "file where its folder should be"]);
    quietly(&mut store, save("a.ron", &game("A f")));
    quietly(&mut store, save("b.ron", &game("B")));
    quietly(&mut store, save("c.ron", &game("")));
    assert_eq!(
        opened(store.handle(Request::Open(id("a.ron"), Intent::Resume))).1,
        game("A f")
    );
    assert_eq!(listed(store.handle(Request::Delete(id("b.ron")))).len(), 1);
    assert_eq!(listed(store.handle(Request::Restore(id("b.ron")))).len(), 2);

    fs::remove_file(place.path("games")).unwrap();
    assert!(matches!(store.flush()[..], [Report::Saved]));
    assert_eq!(
        (place.game("a.ron"), place.game("b.ron")),
        (game("A f"), game("B"))
    );
}

#[test]
fn everything_waits_while_the_whole_home_refuses() {
    let place = Place::new();
    place.put("home", "a file in the way");
    let launch = || Store::open(Home::at(&place.path("home")));
    let (mut store, startup) = launch();
    assert_eq!(startup.problems, []);
    store.handle(changing(|settings| settings.muted = true));
    store.handle(Request::ChangeProgress(ProgressChange::Streak(pupil(), 4)));
    store.handle(save("a.ron", &game("A")));
    assert!(store.has_unsaved());

    fs::remove_file(place.path("home")).unwrap();
    assert!(matches!(store.flush()[..], [Report::Saved]));
    drop(store);
    let startup = launch().1;
    assert_eq!(
        (
            startup.settings.muted,
            startup.progress.person(pupil()).unwrap().record.best_streak
        ),
        (true, 4)
    );
    assert_eq!(startup.game, Some((Some(id("a.ron")), game("A"))));
}

#[test]
fn only_the_drafts_of_dead_writers_are_swept_away() {
    let place = Place::new();
    place.put("games/.anywoli-dead.tmp", "Game(");
    place.put("games/other.tmp", "");
    let live = disk::Draft::new(&place.path("games/b.ron"), b"Game()").unwrap();
    quietly(&mut place.launch().0, save("a.ron", &game("A")));
    live.commit().unwrap();
    assert_eq!(place.games(), ["a.ron", "b.ron", "other.tmp"]);
}

/// Set for the process that is to be killed.
const VICTIM_HOME: &str = "ANYWOLI_TEST_VICTIM_HOME";

/// Counts its saves in the tally, and tells each one once it is done.
fn save_until_killed(home: &Path) {
    let (mut store, startup) = Store::open(Home::at(home));
    let mut game = startup.game.unwrap().1;
    loop {
        game.tally.draws += 1;
        quietly(&mut store, save("a.ron", &game));
        let streak = ProgressChange::Streak(pupil(), game.tally.draws);
        quietly(&mut store, Request::ChangeProgress(streak));
        println!("\nsaved {}", game.tally.draws);
    }
}

#[test]
fn two_hundred_kills_lose_at_most_the_save_under_way() {
    if let Some(home) = std::env::var_os(VICTIM_HOME) {
        return save_until_killed(Path::new(&home));
    }
    let place = Place::new();
    let played = long_game(200, &[], "A note, so that the file spans several blocks.");
    quietly(&mut place.launch().0, save("a.ron", &played));
    let mut rng = fastrand::Rng::with_seed(6);
    let mut caught_writing = 0;
    // Goes on past two hundred where writing is so quick that no kill has fallen within it.
    for kills in 0..2000 {
        if kills >= 200 && caught_writing > 0 {
            break;
        }
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["two_hundred_kills", "--nocapture"])
            .env(VICTIM_HOME, place.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut told = lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse().ok());
        let first: u32 = told.next().unwrap();
        std::thread::sleep(Duration::from_micros(rng.u64(..5000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = told.last().unwrap_or(first);

        caught_writing += usize::from(place.games().len() > 1);
        let (mut store, startup) = place.launch();
        assert_eq!(startup.problems, []);
        let (resumed, game) = startup.game.expect("a killed copy leaves nothing locked");
        assert!((last..=last + 1).contains(&game.tally.draws));
        assert!(
            game.tree() == played.tree()
                && startup.progress.person(pupil()).unwrap().record.best_streak >= last
        );
        quietly(&mut store, Request::Resume(resumed.unwrap()));
        assert_eq!(place.games(), ["a.ron"]);
    }
    assert!(caught_writing > 0, "no kill fell within a write");
}
