//! Decides what kind of file an export is, and on what paper.

use std::path::{Path, PathBuf};

use crate::learn::{Printed, Printout};
use crate::paper::{self, Format, Paper};
use crate::state::Export;
use crate::storage::{Document, Request, Settings};
use crate::text::teaching::results_csv;

pub fn request(path: PathBuf, export: Export, settings: &Settings) -> Request {
    let print: fn(&Printout, &Path) -> Printed = match settings.letter_paper {
        true => |printout, path| print(printout, path, Paper::Letter),
        false => |printout, path| print(printout, path, Paper::A4),
    };
    let document = match export {
        Export::Game(game) if Format::of(&path).is_none() => Document::Game(game),
        Export::Game(game) => Document::Pages(Printout::Game(game), print),
        Export::Set(set) => Document::Set(set),
        Export::Results(progress, sets) => Document::Bytes(results_csv(&progress, &sets)),
        Export::Pages(printout) => Document::Pages(printout, print),
    };
    Request::Export(path, document)
}

fn print(printout: &Printout, path: &Path, paper: Paper) -> Printed {
    paper::print(printout, paper, Format::of(path).unwrap_or(Format::Pdf))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::{FileError, Home, Report, Store};

    #[test]
    fn the_setting_decides_the_paper() {
        let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (mut store, _) = Store::open(Home::at(home.path()));
        for (letter_paper, width) in [(false, "595"), (true, "612")] {
            let (path, settings) = (
                folder.path().join("rules.pdf"),
                Settings {
                    letter_paper,
                    ..Settings::default()
                },
            );
            store.handle(request(
                path.clone(),
                Export::Pages(Printout::Rules(Default::default())),
                &settings,
            ));
            let pdf = String::from_utf8_lossy(&std::fs::read(path).unwrap())
                .replace("MediaBox [", "MediaBox[");
            assert!(pdf.contains(&format!("MediaBox[0 0 {width}")));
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
            let reports = store.handle(request(
                path.clone(),
                Export::Game(game.clone().into()),
                &Settings::default(),
            ));
            assert!(std::fs::read(&path).unwrap().starts_with(start.as_bytes()));
            let told = |report: &Report| matches!(report, Report::Failed(FileError::MissingLetters(_, letters)) if letters == &['名']);
            assert_eq!(reports.iter().any(told), lacks, "{name}");
        }
    }
}
