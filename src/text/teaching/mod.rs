//! What the teacher's screens say.

mod spreadsheet;

pub use spreadsheet::results_csv;

use super::{Names, Worded, coach, lessons, move_summary, one_line, tr};
use crate::learn::exercises::MAX_TASKS;
use crate::learn::progress::Name;
use crate::learn::puzzles::{Goal, Puzzle};
use crate::playback::Script;
use crate::state::teaching::results::{Outcome, Work};
use crate::state::teaching::{Idea, TeachNotice, TeachRefusal, Words};

const TITLE_IN_A_NOTICE: usize = 40;

pub fn new_set_title() -> String {
    tr!("teach-new-set-title")
}

pub fn notice(notice: &TeachNotice) -> String {
    let short = |title: &str| one_line(title, TITLE_IN_A_NOTICE);
    match notice {
        TeachNotice::SetOpened(title) => tr!("teach-set-opened", title = short(title)),
        TeachNotice::SetReplaced(_, set) => tr!("teach-set-replaced", title = short(&set.title)),
        TeachNotice::SetRemoved(_, set) => tr!("teach-set-removed", title = short(&set.title)),
        TeachNotice::TaskRemoved(..) => tr!("teach-task-removed"),
        TeachNotice::TaskAdded(title, number) => {
            tr!("teach-task-added", title = short(title), number = *number)
        }
        TeachNotice::WordsReplaced(_) => tr!("teach-words-replaced"),
        TeachNotice::TaskUnfinished(_) => tr!("teach-task-unfinished"),
    }
}

pub fn refusal(refusal: &TeachRefusal) -> String {
    match *refusal {
        TeachRefusal::Flaw(flaw) => flaw.worded(),
        TeachRefusal::SetFull => tr!("teach-set-full", most = MAX_TASKS),
        TeachRefusal::NoTasks => tr!("teach-no-tasks"),
    }
}

pub fn idea(idea: Idea) -> Words {
    let (question, explanation) = match idea {
        Idea::MostSeeds(holes, seeds) => (
            tr!("teach-idea-most"),
            tr!(
                "teach-idea-most-why",
                moves = holes.iter().count(),
                holes = holes.to_string(),
                seeds = seeds
            ),
        ),
        Idea::Ends { from, to, laps } => (
            tr!("teach-idea-ends", hole = from),
            tr!("teach-idea-ends-why", hole = to, laps = laps),
        ),
    };
    Words {
        question,
        explanation,
    }
}

/// For a task that asks for the puzzle's first move.
pub fn puzzle(puzzle: &Puzzle) -> Words {
    let mut question = coach::puzzle_goal(puzzle);
    if matches!(puzzle.goal, Goal::Capture { moves: 2.., .. }) {
        question = format!("{question} {}", tr!("teach-first-move"));
    }
    let sown = |hole| Script::sowing(puzzle.start, hole);
    let script = puzzle.good_move(&[]).and_then(sown);
    let explanation = script.and_then(|script| move_summary(&script, &Names::default()));
    Words {
        question,
        explanation: explanation.unwrap_or_default(),
    }
}

pub fn pupil(name: &Name) -> String {
    match name.is_given() {
        true => name.as_str().to_owned(),
        false => tr!("learners-nameless"),
    }
}

pub fn heading(work: Work) -> String {
    match work {
        Work::Exercise(set, _) => set.title.clone(),
        Work::Lesson(..) => tr!("teach-lessons"),
        Work::Puzzle(..) => tr!("learn-puzzles"),
    }
}

pub fn title(work: Work) -> String {
    match work {
        Work::Exercise(set, place) => one_line(&set.tasks[place].question, usize::MAX),
        Work::Lesson(_, lesson) => lessons::title(lesson),
        Work::Puzzle(_, puzzle) => coach::puzzle_goal(puzzle),
    }
}

pub fn numbered(work: Work) -> String {
    tr!(
        "teach-numbered",
        number = work.place() + 1,
        words = title(work)
    )
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::NotBegun => tr!("teach-not-begun"),
        Outcome::Solved => tr!("teach-solved"),
        Outcome::SolvedWithSlips => tr!("teach-solved-with-slips"),
        Outcome::Begun => tr!("teach-begun"),
        Outcome::Stuck => tr!("teach-stuck"),
    }
}

/// A set's title as a name that every kind of disk takes.
pub fn file_stem(title: &str) -> String {
    let is_barred = |c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|."#.contains(c);
    let words: Vec<_> = title
        .split(is_barred)
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join(" ").chars().take(50).collect();
    // Windows keeps some names for devices.
    let device = stem.trim_end_matches(char::is_numeric).to_ascii_lowercase();
    match ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str()) {
        true => format!("{} {stem}", new_set_title()).trim().to_owned(),
        false => stem.trim().to_owned(),
    }
}

#[test]
fn any_title_makes_a_plain_file_name() {
    let stems = ["../4/B: “ዓርብ”?", "NUL", "***", "Week 1."].map(file_stem);
    assert_eq!(
        stems,
        ["4 B “ዓርብ”", "My exercises NUL", "My exercises", "Week 1"]
    );
}
