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
        Self {
            jobs,
            stop: Stop::default(),
        }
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

#[cfg(test)]
mod tests {
    use std::sync::mpsc::Receiver;

    use super::*;
    use crate::record::{Action, Level, Standing};
    use crate::rules::{Position, Rules, Side};

    fn opening() -> Standing {
        Standing::at_start(Position::opening(Rules::default(), Side::South))
    }

    /// A thread that is in the middle of job 1, and waits there until the sender is dropped.
    fn busy_search() -> (SearchThread, Sender<()>, Receiver<(JobId, Answer)>) {
        let (sender, answers) = mpsc::channel();
        let (gate, wait) = mpsc::channel::<()>();
        let mut search = SearchThread::new(move |id, answer| {
            sender.send((id, answer)).unwrap();
            let _ = wait.recv();
        });
        let review = Job::Review {
            every_seed_counts: false,
            start: opening(),
            actions: vec![Action::Sow("A".parse().unwrap())],
        };
        search.start(JobId(1), review);
        let first = answers.recv().unwrap();
        assert!(matches!(first, (JobId(1), Answer::Reviewing { .. })));
        (search, gate, answers)
    }

    #[test]
    fn a_new_job_silences_those_before() {
        let (mut search, gate, answers) = busy_search();
        search.start(JobId(2), Job::Hint(opening()));
        let job = Job::Move {
            standing: opening(),
            level: Level::Easy,
            seed: 1,
        };
        search.start(JobId(3), job);
        drop(gate);
        let (JobId(3), Answer::Move(action)) = answers.recv().unwrap() else {
            panic!("a cancelled job answered");
        };
        assert!(opening().after(action).is_ok());
    }

    #[test]
    fn dropping_it_ends_its_job_and_its_thread() {
        let (search, gate, answers) = busy_search();
        drop(search);
        drop(gate);
        assert_eq!(answers.recv(), Err(mpsc::RecvError));
    }
}
