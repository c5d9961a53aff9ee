//! Turns what is to be exported into the bytes of a file.

use std::io;
use std::path::{Path, PathBuf};

use super::App;
use crate::paper::{self, Format};
use crate::state::{Command, Export};
use crate::storage::{FileError, FileErrorKind, Report, Request, write_exercises, write_game};
use crate::text::language;
use crate::text::teaching::{results_csv, results_xlsx};

impl App {
    /// Pages can take a second to draw, which the window cannot spare.
    pub(super) fn export(&self, path: PathBuf, export: Export) {
        let language = language::of_setting(match export {
            Export::Print(_, chosen) => chosen,
            _ => self.state.settings.language,
        });
        let fail = self
            .commands
            .of(|error| Command::Stored(Report::Failed(error)));
        self.storage.send_when_made(move || {
            let bytes = language::on_paper(language, || bytes(export, &path));
            Some(Request::Export(path, bytes.map_err(fail).ok()?))
        });
    }
}

fn bytes(export: Export, path: &Path) -> Result<Vec<u8>, FileError> {
    let is_csv = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    Ok(match export {
        Export::Game(game) => write_game(&game)?.into(),
        Export::Set(set) => write_exercises(&set)
            .map_err(|cause| cause.writing(path))?
            .into(),
        Export::Results(_, progress, sets) if is_csv => results_csv(&progress, &sets),
        Export::Results(shown, progress, sets) => results_xlsx(shown, &progress, &sets)
            .map_err(|error| FileErrorKind::from(io::Error::other(error)).writing(path))?,
        Export::Print(job, _) => {
            let format = Format::of(path).unwrap_or(Format::Pdf);
            paper::write(&paper::lay_out(&job, format), format)
        }
    })
}
