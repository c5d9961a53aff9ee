//! Keeps the search at work on just what is wanted now.

use super::Effect;
use crate::search::{Job, JobId};

#[derive(Default)]
pub struct Searching {
    started: u64,
    job: Option<Job>,
}

impl Searching {
    pub fn keep_to(&mut self, wanted: Option<Job>) -> Option<Effect> {
        if wanted == self.job {
            return None;
        }
        self.started += 1;
        self.job.clone_from(&wanted);
        let id = JobId(self.started);
        Some(wanted.map_or(Effect::StopSearching, |job| Effect::Search(id, job)))
    }

    /// An answer to any other job is late, and is dropped.
    pub fn awaits(&self, id: JobId) -> bool {
        id == JobId(self.started)
    }
}
