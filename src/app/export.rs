//! Decides what kind of file an export is, and on what paper.

use std::path::{Path, PathBuf};

use jiff::tz::{Offset, TimeZone};

use crate::learn::{Printed, Printout};
use crate::paper::{self, Format, Paper};
use crate::state::Export;
use crate::storage::{Document, Request};
use crate::text::teaching::results_csv;

/// Where Letter is the usual paper, as Unicode's locale data has it.
const LETTER_IN_THE_AMERICAS: [&str; 13] = [
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PR", "SV", "US", "VE",
];
const PHILIPPINES: &str = "PH";

pub fn request(path: PathBuf, export: Export) -> Request {
    let document = match export {
        Export::Game(game) if Format::of(&path).is_none() => Document::Game(game),
        Export::Game(game) => Document::Pages(Printout::Game(game), print),
        Export::Set(set) => Document::Set(set),
        Export::Results(progress, sets) => Document::Bytes(results_csv(&progress, &sets)),
        Export::Pages(printout) => Document::Pages(printout, print),
    };
    Request::Export(path, document)
}

fn print(printout: &Printout, path: &Path) -> Printed {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let clock = TimeZone::system().to_offset(jiff::Timestamp::now());
    let format = Format::of(path).unwrap_or(Format::Pdf);
    paper::print(printout, local_paper(&locale, clock), format)
}

/// Computers everywhere are left set to American English, so the clock has to agree.
fn local_paper(locale: &str, clock: Offset) -> Paper {
    let uses_letter = |region| {
        region == PHILIPPINES || LETTER_IN_THE_AMERICAS.contains(&region) && clock.is_negative()
    };
    if locale.split('-').any(uses_letter) {
        Paper::Letter
    } else {
        Paper::A4
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::{Home, Problem, Report, Store};

    #[test]
    fn letter_is_only_for_those_who_have_it() {
        for (locale, hours, paper) in [
            ("en-US", -6, Paper::Letter),
            ("fil-PH", 8, Paper::Letter),
            ("en-US", 3, Paper::A4),
            ("pt-BR", -3, Paper::A4),
            ("", 0, Paper::A4),
        ] {
            assert_eq!(
                local_paper(locale, Offset::constant(hours)),
                paper,
                "{locale}"
            );
        }
    }

    #[test]
    fn the_name_decides_what_a_game_becomes_and_missing_letters_are_told() {
        let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (mut store, _) = Store::open(Home::at(home.path()));
        let mut game = crate::storage::tests::game("A");
        game.title = "名".to_owned();
        for (name, start, lacks) in [
            ("a.ron", "Game(", false),
            ("a.svg", "<?xml", false),
            ("a.pdf", "%PDF", true),
        ] {
            let path = folder.path().join(name);
            let reports = store.handle(request(path.clone(), Export::Game(game.clone().into())));
            assert!(std::fs::read(&path).unwrap().starts_with(start.as_bytes()));
            let told = |report: &Report| matches!(report, Report::Failed(Problem::MissingLetters(_, letters)) if letters == &['名']);
            assert_eq!(reports.iter().any(told), lacks, "{name}");
        }
    }
}
