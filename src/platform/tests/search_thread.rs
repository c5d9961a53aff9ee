//! The thread that searches.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::platform::search_thread::SearchThread;
use crate::record::{Action, Level, Standing};
use crate::rules::{Position, Rules, Side};
use crate::search::{Answer, Ask, Job, JobId};

fn job(ask: Ask) -> Job {
    Job {
        standing: opening(),
        every_seed_counts: false,
        ask,
    }
}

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
    let review = job(Ask::Review(vec![Action::Sow("A".parse().unwrap())]));
    search.start(JobId(1), review);
    let first = answers.recv().unwrap();
    assert!(matches!(first, (JobId(1), Answer::Reviewing(_))));
    (search, gate, answers)
}

#[test]
fn a_new_job_silences_those_before() {
    let (mut search, gate, answers) = busy_search();
    search.start(JobId(2), job(Ask::Hint));
    let level = Level::Easy;
    search.start(JobId(3), job(Ask::Move { level, seed: 1 }));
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
