//! What the teacher's screens say.

mod spreadsheet;

pub use spreadsheet::results_csv;

use super::{Names, coach, lessons, move_summary, one_line, tr};
use crate::record::Script;

use crate::learn::progress::Name;
use crate::learn::puzzles::{Goal, Puzzle};
use crate::state::teaching::results::{Attainment, Work};
use crate::state::teaching::{Idea, Words};

pub fn new_set_title() -> String {
    tr!("teach-new-set-title")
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
    numbered_words(work.place(), &title(work))
}

pub fn numbered_words(place: usize, words: &str) -> String {
    tr!(
        "teach-numbered",
        number = place + 1,
        words = one_line(words, usize::MAX)
    )
}

pub fn outcome(outcome: Attainment) -> String {
    match outcome {
        Attainment::NotBegun => tr!("teach-not-begun"),
        Attainment::Solved => tr!("teach-solved"),
        Attainment::SolvedWithSlips => tr!("teach-solved-with-slips"),
        Attainment::Begun => tr!("teach-begun"),
        Attainment::Stuck => tr!("teach-stuck"),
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
