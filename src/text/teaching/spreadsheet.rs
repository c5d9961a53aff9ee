//! The results as CSV. The columns and their keywords are the same in every language, so that the
//! files of any computers can be stacked.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{heading, pupil, title};
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Item, Progress, Stars};
use crate::state::teaching::results::{Attainment, Group};

const COLUMNS: &str = "pupil,group,number,part,task,result,solved,tries,hints,answers_shown,stars,\
    solved_on,last_tried,id";
/// Without it, Excel reads the file as Latin letters.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What may stand among the numbers of a date, whole or by its first three letters or more. The
/// months are as a spreadsheet in English or in Amharic names them.
const DATE_WORDS: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday st nd rd th am pm \
    ጃንዩወሪ ፌብሩወሪ ማርች ኤፕሪል ሜይ ጁን ጁላይ ኦገስት ሴፕቴምበር ኦክቶበር ኖቬምበር ዲሴምበር";

/// One row for each pupil and each task of the table, whether or not it was begun.
pub fn results_csv(progress: &Progress, sets: &[ExerciseSet]) -> Vec<u8> {
    let zone = TimeZone::system();
    let day = |at: Timestamp| zone.to_datetime(at).date().to_string();
    let groups = Group::all(sets, progress).into_iter();
    let works = groups.flat_map(|group| {
        let name = as_text(&heading(group, sets));
        let works = group.works(sets, progress).into_iter();
        works.map(move |work| (work, work.tasks(), name.clone(), as_text(&title(work))))
    });
    let works = Vec::from_iter(works);
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    // Rows of one length, written to memory, cannot fail.
    let _ = writer.write_record(COLUMNS.split(','));
    for person in progress.people() {
        let (name, record) = (person.name(), &person.record);
        for (work, tasks, group, title) in &works {
            for ((task, effort), part) in tasks.iter().zip(work.efforts(tasks, record)).zip(1..) {
                let row = [
                    as_text(&pupil(name)),
                    group.clone(),
                    (work.place() + 1).to_string(),
                    u32::to_string(&part),
                    title.clone(),
                    keyword(Attainment::of(&effort)).to_owned(),
                    u8::from(effort.is_solved()).to_string(),
                    effort.tries.to_string(),
                    effort.hints.to_string(),
                    effort.shown.to_string(),
                    effort.stars.map_or(0, Stars::count).to_string(),
                    effort.solved_at.map(day).unwrap_or_default(),
                    effort.last_at.map(day).unwrap_or_default(),
                    as_text(&id(task)),
                ];
                let _ = writer.write_record(row);
            }
        }
    }
    writer.into_inner().unwrap_or_default()
}

fn keyword(outcome: Attainment) -> &'static str {
    match outcome {
        Attainment::NotBegun => "not_begun",
        Attainment::Solved => "solved",
        Attainment::SolvedWithSlips | Attainment::SolvedWithHelp => "solved_with_slips",
        Attainment::Begun => "begun",
        Attainment::Stuck => "stuck",
    }
}

fn id(task: &Item) -> String {
    match task {
        Item::Lesson(id) | Item::Task(id) => format!("lesson:{id}"),
        Item::Puzzle(id) | Item::Mistake(id) => id.clone(),
        Item::Exercise(id) => {
            let without_answers = id.rsplit_once('/').map_or(&**id, |(task, _)| task);
            format!("exercise:{without_answers}")
        }
    }
}

/// With an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
/// Where the list separator is a semicolon, one of those may begin a cell too.
fn as_text(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_formula = |cell: &str| {
        cell.trim_start_matches([' ', '"'])
            .starts_with(FORMULA_SIGNS)
    };
    let is_value = line.starts_with(|c: char| c.is_ascii() && !c.is_alphabetic())
        || is_date_or_amount(&line)
        || ["true", "false"].contains(&line.to_lowercase().as_str());
    let guarded = |(place, cell)| match is_formula(cell) || (place == 0 && is_value) {
        true => format!("'{cell}"),
        false => cell.to_owned(),
    };
    Vec::from_iter(line.split(';').enumerate().map(guarded)).join(";")
}

/// Whether it has a number, and no word that a date could not have.
fn is_date_or_amount(text: &str) -> bool {
    let is_of_a_date = |word: &str| {
        let is_short_for = |known: &str| word.chars().count() >= 3 && known.starts_with(word);
        let mut known = DATE_WORDS.split(' ');
        word.is_empty() || known.any(|known| known == word || is_short_for(known))
    };
    let text = text.to_lowercase();
    text.contains(char::is_numeric) && text.split(|c: char| !c.is_alphabetic()).all(is_of_a_date)
}
