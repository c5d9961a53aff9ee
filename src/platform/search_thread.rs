//! The thread that searches.

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::search::{Answer, Job, JobId, Stop};

/// Does one job at a time. Between jobs its thread sleeps and holds no table.
pub struct SearchThread {
    jobs: Sender<(JobId, Job, Stop)>,
    /// Of the latest job.
    stop: Stop,
}

impl SearchThread {
    /// `deliver` is called on the searching thread.
    pub fn new(deliver: impl Fn(JobId, Answer) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(JobId, Job, Stop)>();
        thread::spawn(move || {
            for (id, job, stop) in queue {
                job.run(&stop, |answer| deliver(id, answer));
            }
        });
        let stop = Stop::default();
        Self { jobs, stop }
    }

    /// Cancels the job before.
    pub fn start(&mut self, id: JobId, job: Job) {
        self.cancel();
        self.stop = Stop::default();
        // The thread listens for as long as this sender lives.
        let _ = self.jobs.send((id, job, self.stop.clone()));
    }

    pub fn cancel(&mut self) {
        self.stop.raise();
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        self.cancel();
    }
}
