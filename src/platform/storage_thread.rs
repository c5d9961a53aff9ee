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
pub(super) const BATCH: usize = 256;

/// The longest that closing waits to hear whether the last changes were saved.
const PATIENCE: Duration = Duration::from_secs(5);

enum Job {
    Request(Request),
    /// Answered once all that came before has been tried, and reported.
    Confirm(Sender<()>),
}

/// Dropping it writes out all that was sent, and waits for that.
pub struct StorageThread {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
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
            let _ = requests.send(Job::Request(request));
        }
    }

    /// Blocks until all that was sent has been written, or reported as unsaved.
    pub fn wait_for_the_disk(&self) {
        let (done, confirmed) = mpsc::channel();
        if let Some((requests, _)) = &self.worker {
            let _ = requests.send(Job::Confirm(done));
            let _ = confirmed.recv_timeout(PATIENCE);
        }
    }

    /// Sends what `make` gives on a thread of its own. Dropping this waits for that too.
    pub fn send_when_made(&self, make: impl FnOnce() -> Option<Request> + Send + 'static) {
        if let Some((requests, _)) = &self.worker {
            let requests = requests.clone();
            thread::spawn(move || make().map(|request| drop(requests.send(Job::Request(request)))));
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

fn serve(mut store: Store, inbox: &Receiver<Job>, deliver: &impl Fn(Report)) {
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
            for job in std::iter::once(first).chain(inbox.try_iter().take(BATCH)) {
                match job {
                    Job::Request(request) => store.accept(request).into_iter().for_each(deliver),
                    Job::Confirm(done) => {
                        store.flush().into_iter().for_each(deliver);
                        let _ = done.send(());
                    }
                }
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
