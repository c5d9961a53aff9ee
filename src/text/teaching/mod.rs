//! What the teacher's screens say.

pub mod joining;
mod spreadsheet;
mod workbook;

pub use spreadsheet::results_csv;
pub use workbook::results_xlsx;

use super::{Names, coach, lessons, move_summary, one_line, tr};
use crate::learn::Printout;
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Effort, Name};
use crate::learn::puzzles::{Goal, Puzzle};
use crate::record::Script;
use crate::state::teaching::results::{Attainment, ClassResults, Group, PupilRow, Work};
use crate::state::teaching::{Idea, Words};

pub fn new_set_title() -> String {
    tr!("teach-new-set-title")
}

pub fn idea(idea: Idea) -> Words {
    match idea {
        Idea::MostSeeds(holes, seeds) => Words {
            question: tr!("teach-idea-most"),
            explanation: tr!(
                "teach-idea-most-why",
                moves = holes.iter().count(),
                holes,
                seeds
            ),
        },
        Idea::Ends { from, to, laps } => Words {
            question: tr!("teach-idea-ends", hole = from),
            explanation: tr!("teach-idea-ends-why", hole = to, laps),
        },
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

pub fn printout(printout: &Printout) -> String {
    match printout {
        Printout::Rules(_) => tr!("teach-print-rules"),
        Printout::Board(_) => tr!("teach-print-board"),
        Printout::Puzzles => tr!("learn-puzzles"),
        Printout::Set(_) => tr!("print-set"),
        Printout::Position(..) => tr!("print-position"),
        Printout::Move(..) => tr!("print-move"),
        Printout::Game(_) => tr!("print-game"),
    }
}

pub fn pupil(name: &Name) -> String {
    match name.is_given() {
        true => name.as_str().to_owned(),
        false => tr!("learners-nameless"),
    }
}

pub fn heading(group: Group, sets: &[ExerciseSet]) -> String {
    match group {
        Group::Set(id) => {
            let set = sets.iter().find(|set| set.id == id);
            set.map(|set| set.title.clone()).unwrap_or_default()
        }
        Group::Lessons => tr!("teach-lessons"),
        Group::Puzzles => tr!("learn-puzzles"),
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
    let question = one_line(words, usize::MAX);
    tr!("paper-question", number = place + 1, question)
}

pub fn outcome(outcome: Attainment) -> String {
    match outcome {
        Attainment::NotBegun => tr!("teach-not-begun"),
        Attainment::Solved => tr!("teach-solved"),
        Attainment::SolvedWithSlips => tr!("teach-solved-with-slips"),
        Attainment::SolvedWithHelp => tr!("class-solved-with-help"),
        Attainment::Begun => tr!("teach-begun"),
        Attainment::Stuck => tr!("teach-stuck"),
    }
}

pub fn total(row: &PupilRow) -> String {
    let solved = row.outcomes.iter().filter(|outcome| outcome.is_solved());
    let (done, total) = (solved.count(), row.outcomes.len());
    tr!("learn-count", done, total)
}

/// What lies behind one mark of the table.
pub fn cell(work: Work, row: &PupilRow, attainment: Attainment) -> String {
    let efforts = work.efforts(&work.tasks(), row.record);
    let sum = |count: fn(&Effort) -> u32| efforts.iter().map(count).fold(0, u32::saturating_add);
    let [tries, hints, shown] = [sum(|it| it.tries), sum(|it| it.hints), sum(|it| it.shown)];
    let (name, outcome) = (pupil(row.name), outcome(attainment));
    let counts = tr!("class-cell", name, outcome, tries, hints, shown);
    format!("{}\n{counts}", numbered(work))
}

/// A row of the table, for a screen reader.
pub fn spoken(results: &ClassResults, row: &PupilRow) -> String {
    let numbers = |wanted| {
        let works = results.works.iter().zip(&row.outcomes);
        let works = works.filter(|(_, outcome)| **outcome == wanted);
        match Vec::from_iter(works.map(|(work, _)| (work.place() + 1).to_string())) {
            none if none.is_empty() => "–".to_owned(),
            numbers => super::list(numbers),
        }
    };
    let [helped, stuck] = [Attainment::SolvedWithHelp, Attainment::Stuck].map(numbers);
    let (name, total) = (pupil(row.name), total(row));
    tr!("class-row", name, total, helped, stuck)
}

/// A set's title as a name that every kind of disk takes.
pub fn file_stem(title: &str) -> String {
    let is_barred = |c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|."#.contains(c);
    let words = Vec::from_iter(title.split(is_barred).filter(|word| !word.is_empty()));
    let stem: String = words.join(" ").chars().take(50).collect();
    // Windows keeps some names for devices.
    let device = stem.trim_end_matches(char::is_numeric).to_ascii_lowercase();
    match ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str()) {
        true => format!("{} {stem}", new_set_title()).trim().to_owned(),
        false => stem.trim().to_owned(),
    }
}
