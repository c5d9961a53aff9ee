//! The class's table as an Excel workbook, laid out as it is on the screen.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use super::{file_stem, heading, numbered, outcome, pupil};
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::Progress;
use crate::state::teaching::results::{Attainment, ClassResults, Group};
use crate::text::tr;

/// After the names and the totals.
const FIRST_TASK: u16 = 2;
/// Excel's limit, in characters.
const LONGEST_SHEET_NAME: usize = 31;

pub fn results_xlsx(
    shown: Group,
    progress: &Progress,
    sets: &[ExerciseSet],
) -> Result<Vec<u8>, XlsxError> {
    let results = ClassResults::new(shown, sets, progress);
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    let title = file_stem(&heading(shown, sets)).replace(['[', ']', '\''], "");
    // A title that Excel would refuse leaves the sheet its usual name.
    let _ = sheet.set_name(String::from_iter(title.chars().take(LONGEST_SHEET_NAME)));
    headings(sheet, &results)?;
    for (line, row) in (1..).zip(&results.rows) {
        sheet.write_string_with_format(line, 0, plain(&pupil(row.name)), &text())?;
        let solved = row.outcomes.iter().filter(|outcome| outcome.is_solved());
        let total = cell().set_align(FormatAlign::Center);
        sheet.write_number_with_format(line, 1, solved.count() as f64, &total)?;
        for (column, &attainment) in (FIRST_TASK..).zip(&row.outcomes) {
            match tint(attainment) {
                Some(tint) => {
                    let format = text().set_background_color(tint);
                    sheet.write_string_with_format(line, column, outcome(attainment), &format)?
                }
                None => sheet.write_blank(line, column, &cell())?,
            };
        }
    }
    sheet.set_freeze_panes(1, FIRST_TASK)?.set_landscape();
    sheet.set_repeat_rows(0, 0)?.set_repeat_columns(0, 0)?;
    book.save_to_buffer()
}

fn headings(sheet: &mut Worksheet, results: &ClassResults) -> Result<(), XlsxError> {
    let solved = tr!("class-solved-of", total = results.works.len());
    let mut columns = vec![(tr!("class-pupil"), 28), (solved, 10)];
    for (task, &work) in results.works.iter().enumerate() {
        let title = match results.is_hard(task) {
            true => format!("{} ({})", numbered(work), tr!("teach-hard")),
            false => numbered(work),
        };
        columns.push((title, 24));
    }
    for (column, (title, width)) in (0..).zip(columns) {
        sheet.write_string_with_format(0, column, plain(&title), &text().set_bold())?;
        sheet.set_column_width(column, width)?;
    }
    Ok(())
}

/// Without the marks that a message sets round a name, which Excel may draw as boxes.
fn plain(words: &str) -> String {
    words.replace(['\u{2068}', '\u{2069}'], "")
}

fn cell() -> Format {
    let ruled = Format::new().set_border(FormatBorder::Hair);
    ruled.set_align(FormatAlign::VerticalCenter)
}

/// It stays text even after it has been edited.
fn text() -> Format {
    cell().set_quote_prefix().set_text_wrap()
}

/// What has not been begun is left blank.
fn tint(attainment: Attainment) -> Option<u32> {
    match attainment {
        Attainment::NotBegun => None,
        Attainment::Solved => Some(0xd5ecd0),
        Attainment::SolvedWithSlips => Some(0xfff0bd),
        Attainment::SolvedWithHelp => Some(0xfbd9bd),
        Attainment::Begun => Some(0xeeeeee),
        Attainment::Stuck => Some(0xf5b5ab),
    }
}
