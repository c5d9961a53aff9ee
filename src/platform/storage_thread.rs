//! The thread that reads and writes files, so that no frame waits for a disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::storage::{Report, Request, Store};

/// How soon what could not be saved is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// After a slow try the wait is this many times as long, so that trying never keeps a core busy.
const REST_PER_TRY: u32 = 30;

/// The longest that listing goes on without a look for new requests.
const LISTING_SLICE: Duration = Duration::from_millis(5);

/// The most requests taken between two writes, so that a flood of them still gets saved.
const BATCH: usize = 256;

/// Dropping it writes out all that was sent, and waits for that.
pub struct StorageThread {
    worker: Option<(Sender<Request>, JoinHandle<()>)>,
}

impl StorageThread {
    /// `deliver` is called on that thread.
    pub fn new(store: Store, deliver: impl Fn(Report) + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let thread = thread::spawn(move || serve(store, &inbox, &deliver));
        Self {
            worker: Some((requests, thread)),
        }
    }

    /// Never blocks.
    pub fn send(&self, request: Request) {
        if let Some((requests, _)) = &self.worker {
            // The thread listens until we are dropped.
            let _ = requests.send(request);
        }
    }

    /// Sends what `make` gives on a thread of its own. Dropping this waits for that too.
    pub fn send_when_made(&self, make: impl FnOnce() -> Option<Request> + Send + 'static) {
        if let Some((requests, _)) = &self.worker {
            let requests = requests.clone();
            thread::spawn(move || make().map(|request| drop(requests.send(request))));
        }
    }
}

impl Drop for StorageThread {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.worker.take() {
            drop(requests);
            // A panic there has been reported already.
            let _ = thread.join();
        }
    }
}

fn serve(mut store: Store, inbox: &Receiver<Request>, deliver: &impl Fn(Report)) {
    let mut retry_at = Instant::now();
    loop {
        let next = if store.is_listing() {
            inbox.recv_timeout(Duration::ZERO)
        } else if store.has_unsaved() {
            inbox.recv_timeout(retry_at.saturating_duration_since(Instant::now()))
        } else {
            inbox.recv().map_err(RecvTimeoutError::from)
        };
        if matches!(next, Err(RecvTimeoutError::Disconnected)) {
            return store.close().into_iter().for_each(deliver);
        }
        let due = next.is_ok() || Instant::now() >= retry_at;
        // Saves of one game that have queued up behind a slow disk become one write.
        if let Ok(first) = next {
            for request in std::iter::once(first).chain(inbox.try_iter().take(BATCH)) {
                store.accept(request).into_iter().for_each(deliver);
            }
        }
        if due {
            let began = Instant::now();
            store.flush().into_iter().for_each(deliver);
            retry_at = Instant::now() + RETRY.max(began.elapsed() * REST_PER_TRY);
        }
        let slice = Instant::now();
        while store.is_listing() && slice.elapsed() < LISTING_SLICE {
            store.list_more().into_iter().for_each(deliver);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::tests::{Place, game, id, save};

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
}
