//! Saving, resuming and looking after games, in one copy of the app.

use std::time::{Duration, SystemTime};

use super::*;
use crate::record::Level;

fn set_age(place: &Place, name: &str, days: u64) {
    let file = fs::File::options().write(true).open(place.path(name));
    let day = Duration::from_secs(24 * 60 * 60);
    let time = SystemTime::UNIX_EPOCH + day * (10_000 - days as u32);
    file.unwrap().set_modified(time).unwrap();
}

fn titles(reports: Vec<Report>) -> Vec<String> {
    let entries = listed(reports).into_iter();
    entries.map(|entry| entry.summary.unwrap().title).collect()
}

#[test]
fn the_first_launch_finds_nothing_wrong_and_writes_nothing() {
    let place = Place::new();
    let startup = place.launch().1;
    assert_eq!((startup.game, startup.problems), (None, vec![]));
    assert_eq!(startup.settings, Settings::default());
    assert_eq!(names_in(&place.path("")), [""; 0]);
}

#[test]
fn the_next_launch_resumes_the_game_in_play() {
    let place = Place::new();
    let mut store = place.launch().0;
    let typed = "Game(moves: \"A f\") // typed";
    place.put("games/typed.ron", typed);
    let window = WindowShape {
        width: 1000,
        height: 600,
        maximized: true,
    };
    quietly(&mut store, Request::RememberWindow(window));
    quietly(&mut store, save("a.ron", &game("A")));
    drop(store);
    let (mut store, startup) = place.launch();
    assert_eq!(startup.game, Some((Some(id("a.ron")), game("A"))));
    assert_eq!(startup.window, Some(window));

    let found = opened(store.handle(Request::Open(id("typed.ron"), Intent::Resume)));
    quietly(&mut store, Request::Resume(id("typed.ron")));
    drop(store);
    assert_eq!(place.launch().1.game, Some(found));
    assert_eq!(place.text("games/typed.ron"), typed);
    assert!(
        !names_in(&place.path(".locks"))
            .iter()
            .any(|name| name.ends_with(".lock"))
    );
}

#[test]
fn a_blank_game_is_remembered_without_a_file_unless_it_has_one() {
    let place = Place::new();
    let mut store = place.launch().0;
    let mut blank = game("north-resigns").rematch();
    blank.players.north.computer = Some(Level::Master);
    quietly(&mut store, save("a.ron", &game("A")));
    quietly(&mut store, save("b.ron", &blank));
    assert_eq!(place.games(), ["a.ron"]);
    assert_eq!(place.launch().1.game, Some((None, blank.clone())));
    quietly(&mut store, save("a.ron", &blank));
    assert_eq!(place.game("a.ron"), blank);
}

#[test]
fn without_a_usable_session_the_newest_game_is_resumed() {
    let place = Place::new();
    for (name, days) in [("games/a.ron", 2), ("games/b.ron", 1), ("games/c.ron", 3)] {
        place.put(name, "Game(moves: \"A\")");
        set_age(&place, name, days);
    }
    let resumed = || place.launch().1.game.unwrap().0;
    assert_eq!(resumed(), Some(id("b.ron")));
    for session in ["Sess", "Session(last_game: \"gone.ron\")"] {
        place.put("session.ron", session);
        assert_eq!(resumed(), Some(id("b.ron")));
    }
}

#[test]
fn the_list_is_newest_first_and_holds_only_games() {
    let place = Place::new();
    place.put(
        "games/a.ron",
        "Game(title: \"old\", started: \"1990-01-01\")",
    );
    place.put(
        "games/b.RON",
        "Game(title: \"new\", started: \"2020-01-01\")",
    );
    place.put("games/c.ron", "Game(title: \"undated\")");
    set_age(&place, "games/c.ron", 0);
    for other in ["._a.ron", "notes.txt", "folder.ron/d.ron"] {
        place.put(&format!("games/{other}"), "");
    }
    let list = titles(place.launch().0.handle(Request::List));
    assert_eq!(list, ["new", "undated", "old"]);
}

#[test]
fn the_list_reads_a_file_again_only_if_it_may_have_changed() {
    let place = Place::new();
    let mut store = place.launch().0;
    for (title, days, shown) in [("a", 2, "a"), ("b", 2, "a"), ("c", 1, "c"), ("dd", 1, "dd")] {
        place.put("games/a.ron", format!("Game(title: \"{title}\")"));
        set_age(&place, "games/a.ron", days);
        assert_eq!(titles(store.handle(Request::List)), [shown]);
    }
}

#[test]
fn a_save_goes_ahead_of_a_list_under_way_and_shows_in_it() {
    let place = Place::new();
    let mut store = place.launch().0;
    for name in ["a.ron", "b.ron"] {
        quietly(&mut store, save(name, &game("A")));
    }
    store.accept(Request::List);
    assert!((0..3).all(|_| store.list_more().is_none()));
    store.accept(save("b.ron", &game("A f")));
    store.flush();
    assert!(store.is_listing() && place.game("b.ron") == game("A f"));
    let list = std::iter::repeat_with(|| store.list_more())
        .flatten()
        .take(1);
    let entries = listed(list.collect()).into_iter();
    let moves: u32 = entries
        .map(|entry| entry.summary.unwrap().standing.moves)
        .sum();
    assert_eq!(moves, 3);
}

#[test]
fn games_are_renamed_duplicated_deleted_and_restored() {
    let place = Place::new();
    let mut store = place.launch().0;
    quietly(&mut store, save("a.ron", &game("A")));
    quietly(&mut store, save("blank.ron", &game("")));
    for title in ["one", "two"] {
        let rename = Request::Rename(id("a.ron"), title.into());
        assert_eq!(titles(store.handle(rename)), [title]);
    }
    store.handle(Request::Duplicate {
        of: id("a.ron"),
        copy: id("b.ron"),
        title: String::new(),
    });
    assert_eq!(place.game("b.ron"), game("A"));

    let before = place.text("games/a.ron");
    let reports = store.handle(Request::Delete(id("a.ron")));
    assert!(matches!(&reports[0], Report::Deleted(gone) if *gone == id("a.ron")));
    assert_eq!(titles(reports), [""]);
    assert_eq!(listed(store.handle(Request::Restore(id("a.ron")))).len(), 2);
    assert_eq!(place.text("games/a.ron"), before);
    assert_says(
        failure(&store.handle(Request::Restore(id("a.ron")))),
        &["a.ron"],
    );
}

#[test]
fn deleting_and_restoring_never_write_over_a_namesake() {
    let place = Place::new();
    let mut store = place.launch().0;
    for text in ["first", "second"] {
        place.put("games/a.ron", text);
        store.handle(Request::Delete(id("a.ron")));
    }
    place.put("games/a.ron", "third");
    store.handle(Request::Restore(id("a.ron")));
    let files = ["deleted/a-2.ron", "games/a-2.ron", "games/a.ron"];
    assert_eq!(
        files.map(|name| place.text(name)),
        ["first", "second", "third"]
    );
}

#[test]
fn a_game_is_exported_and_imported_but_never_over_the_library() {
    let place = Place::new();
    let mut store = place.launch().0;
    quietly(&mut store, save("a.ron", &game("A")));
    let mut export = |name, moves| {
        let bytes = write_game(&game(moves)).unwrap().into_bytes();
        store.handle(Request::Export(place.path(name), bytes))
    };
    for (name, moves) in [("copy.ron", "A"), ("copy.ron", "B"), ("games/a.ron", "A")] {
        assert!(matches!(&export(name, moves)[..], [Report::Exported(_)]));
    }
    assert_says(
        failure(&export("games/../games/a.ron", "B")),
        &["would be lost"],
    );
    assert_says(
        failure(&export("nowhere/a.ron", "B")),
        &["no such file or folder"],
    );
    assert_says(failure(&export("games", "B")), &["is a folder"]);
    assert_eq!(place.game("a.ron"), game("A"));
    let import = Request::Import(place.path("copy.ron"));
    assert_eq!(opened(store.handle(import)), (None, game("B")));
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_and_unix_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let place = Place::new();
    let mode = |name| place.path(name).metadata().unwrap().permissions().mode() & 0o777;
    let set_mode =
        |name, mode| fs::set_permissions(place.path(name), PermissionsExt::from_mode(mode));
    place.put("plain", "");
    write_file(&place.path("new"), "").unwrap();
    assert_eq!(mode("new"), mode("plain"));

    symlink(place.path("plain"), place.path("link")).unwrap();
    set_mode("plain", 0o640).unwrap();
    write_file(&place.path("link"), "through").unwrap();
    assert_eq!(
        (place.text("plain"), mode("plain")),
        ("through".into(), 0o640)
    );
}

#[test]
fn a_read_only_file_is_not_written_over() {
    let place = Place::new();
    place.put("plain", "");
    let mut permissions = place.path("plain").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(place.path("plain"), permissions).unwrap();
    assert_says(
        write_file(&place.path("plain"), "").unwrap_err(),
        &["read-only"],
    );
}
