//! Disks that cannot sync, refuse for a while, or lose their files.

use std::io::{self, ErrorKind};

use super::obstacles::{delete_home, while_unreadable};
use super::*;

fn lesson(id: &str) -> Request {
    Request::ChangeProgress(lesson_done(id))
}

#[test]
fn a_disk_that_cannot_sync_has_not_failed_but_one_that_is_full_has() {
    let saved = |kind: ErrorKind| disk::forgive_unsupported(Err(kind.into())).is_ok();
    assert!(saved(ErrorKind::Unsupported) && saved(ErrorKind::InvalidInput));
    assert!(!saved(ErrorKind::StorageFull) && !saved(ErrorKind::ReadOnlyFilesystem));
}

#[test]
fn a_rename_is_tried_again_only_while_the_file_is_held() {
    for (kind, succeeds) in [
        (ErrorKind::PermissionDenied, true),
        (ErrorKind::NotFound, false),
    ] {
        let renamed = disk::patiently(0, |tries| match tries {
            2 => Ok(()),
            _ => Err((tries + 1, io::Error::from(kind))),
        });
        assert_eq!(renamed.is_ok(), succeeds);
    }
}

#[test]
fn a_file_that_cannot_be_read_for_a_while_is_not_taken_for_damaged() {
    let place = Place::new();
    let mut store = place.launch().0;
    for (file, first, second) in [
        ("progress.ron", lesson("board"), lesson("relay")),
        (
            "games/a.ron",
            save("a.ron", &game("A")),
            save("a.ron", &game("A f")),
        ),
    ] {
        quietly(&mut store, first);
        let reports = while_unreadable(&place.path(file), || store.handle(second));
        assert!(matches!(reports[..], [Report::Unsaved(_)]), "{reports:?}");
        assert!(matches!(store.flush()[..], [Report::Saved]));
    }
    assert_eq!(lessons_done(&place.launch().1.progress), 2);
    assert_eq!(place.games(), ["a.ron"]);
    assert_eq!(place.game("a.ron"), game("A f"));

    store.accept(save("a.ron", &game("A f B")));
    while_unreadable(&place.path("games/a.ron"), || store.close());
    assert_eq!(place.game("a-2.ron"), game("A f B"));
}

#[test]
fn a_home_that_is_deleted_during_play_is_written_again() {
    let place = Place::new();
    let mut store = place.launch().0;
    quietly(&mut store, changing(|settings| settings.muted = true));
    quietly(&mut store, lesson("board"));
    quietly(&mut store, save("a.ron", &game("A")));
    drop(store);
    let (store, before) = place.launch();
    delete_home(&place.path(""));
    assert!(store.close().is_empty());
    let (mut store, after) = place.launch();
    assert_eq!(
        (after.settings, after.progress),
        (before.settings, before.progress)
    );
    assert_eq!(after.game, Some((Some(id("a.ron")), game("A"))));

    delete_home(&place.path(""));
    quietly(&mut store, save("b.ron", &game("B")));
    assert_eq!(place.games(), ["a.ron", "b.ron"]);
    store.handle(Request::Delete(id("b.ron")));
    store.close();
    assert_eq!(place.games(), ["a.ron"]);
}
