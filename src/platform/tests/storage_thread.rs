//! The thread that writes files.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::platform::storage_thread::{BATCH, StorageThread};
use crate::storage::tests::{Place, game, id, save};
use crate::storage::{Report, Request};

/// Only so that a broken thread fails the test rather than hanging it.
const FOR_EVER: Duration = Duration::from_secs(60);

fn storage(place: &Place) -> (StorageThread, Receiver<Report>) {
    let (reports, heard) = mpsc::channel();
    let deliver = move |report| drop(reports.send(report));
    (StorageThread::new(place.launch().0, deliver), heard)
}

#[test]
fn dropping_it_writes_out_the_latest_of_every_game() {
    let place = Place::new();
    let (storage, _) = storage(&place);
    for name in ["a.ron", "b.ron"] {
        for _ in 0..BATCH {
            storage.send(save(name, &game("A")));
        }
        storage.send(save(name, &game("A f")));
    }
    drop(storage);
    assert_eq!(place.game("a.ron"), game("A f"));
    assert_eq!(
        place.launch().1.game,
        Some((Some(id("b.ron")), game("A f")))
    );
}

#[test]
fn it_tries_again_unasked() {
    let place = Place::new();
    place.put("games", "a file in the way");
    let (storage, heard) = storage(&place);
    storage.send(save("a.ron", &game("A")));
    assert!(matches!(
        heard.recv_timeout(FOR_EVER),
        Ok(Report::Unsaved(_))
    ));
    std::fs::remove_file(place.path("games")).unwrap();
    assert!(matches!(heard.recv_timeout(FOR_EVER), Ok(Report::Saved)));
    assert_eq!(place.game("a.ron"), game("A"));
}

#[test]
fn requests_that_queue_up_keep_their_order() {
    let place = Place::new();
    let (storage, heard) = storage(&place);
    storage.send(save("a.ron", &game("A f")));
    storage.send(save("b.ron", &game("B")));
    storage.send(Request::Delete(id("a.ron")));
    assert!(matches!(
        heard.recv_timeout(FOR_EVER),
        Ok(Report::Deleted(_))
    ));
    let list = heard.recv_timeout(FOR_EVER);
    assert!(matches!(list, Ok(Report::Listed(entries)) if entries.len() == 1));
    storage.send(Request::Restore(id("a.ron")));
    drop(storage);
    assert_eq!(place.game("a.ron"), game("A f"));
}
