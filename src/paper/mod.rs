//! Pages in black and white, drawn once and written as PDF or SVG.

mod board;
mod figure;
pub mod fonts;
mod game;
mod ink;
mod laps;
mod layout;
mod mat;
mod pdf;
mod rules;
mod svg;
#[cfg(test)]
mod tests;
mod track;
mod worksheet;
mod wrap;

use std::path::Path;

use ink::{MM, Point};

use crate::learn::{Caption, Printed, Printout};
use crate::text::{Names, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
}

impl Paper {
    /// Upright.
    fn size(self) -> Point {
        match self {
            Self::A4 => (210.0 * MM, 297.0 * MM),
            Self::Letter => (215.9 * MM, 279.4 * MM),
        }
    }
}

impl Format {
    /// By how the file's name ends.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }
}

pub fn print(printout: &Printout, paper: Paper, format: Format) -> Printed {
    let (document, position) = match printout {
        Printout::Rules(game) => {
            let sheet = rules::sheet(*game, rules::in_play(*game), paper);
            (sheet.finish(), None)
        }
        Printout::Board(game) => (mat::pages(*game, paper), None),
        Printout::Puzzles => {
            let pages = worksheet::pages(tr!("paper-puzzles"), &worksheet::of_puzzles(), paper);
            (pages.finish(), None)
        }
        Printout::Set(set) => {
            let pages = worksheet::pages(set.title.clone(), &[worksheet::of_set(set)], paper);
            (pages.finish(), None)
        }
        Printout::Position(position, Caption { players, note }) => {
            let page = laps::position(position, &Names::new(players), note, paper);
            match format {
                Format::Pdf => (page.finish(), None),
                Format::Svg => (page.cropped(), Some(**position)),
            }
        }
        Printout::Move(script, Caption { players, note }) => {
            let pages = laps::sowing(script, &Names::new(players), note, paper);
            (pages.finish(), Some(script.before.position))
        }
        Printout::Game(game) => (game::pages(game, paper).finish(), None),
    };
    match format {
        Format::Pdf => pdf::write(&document),
        Format::Svg => {
            let code = position.map(|code| tr!("paper-position", position = code.to_string()));
            Printed {
                bytes: svg::write(&document, code.as_deref()).into_bytes(),
                missing: Vec::new(),
            }
        }
    }
}
