//! Pages in black and white, drawn once and written as PDF or SVG.

mod board;
pub mod fonts;
mod game;
pub mod ink;
mod laps;
mod layout;
mod mat;
mod pdf;
mod rules;
mod shaping;
mod svg;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod worksheet;

use std::path::Path;

use ink::{MM, Point};
pub use layout::Document;

use crate::learn::{Paper, PrintJob, Printout};
use crate::rules::{Position, Rules};
use crate::text::{game_name, language, one_line, tr};

const LONGEST_RULES_NAME: usize = 60;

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

impl PrintJob {
    /// What people have called these rules, or else the game's name with its changes.
    fn name_of(&self, rules: Rules) -> String {
        match self.named_rules.iter().find(|(named, _)| *named == rules) {
            Some((_, name)) => one_line(name, LONGEST_RULES_NAME),
            None => game_name(rules),
        }
    }
}

pub fn lay_out(job: &PrintJob, format: Format) -> Document {
    language::isolating(true, || pages(job, format))
}

fn pages(job: &PrintJob, format: Format) -> Document {
    let described = |document, position: &Position| Document {
        description: Some(tr!("paper-position", position)),
        ..document
    };
    match &job.printout {
        Printout::Rules(rules) => rules::sheet(*rules, job).finish(),
        Printout::Board(rules) => mat::pages(*rules, job),
        Printout::Puzzles => worksheet::of_puzzles(job).finish(),
        Printout::Set(set) => worksheet::of_set(set, job).finish(),
        Printout::Position(position, caption) => {
            let page = laps::position(position, caption, job);
            match format {
                Format::Pdf => page.finish(),
                Format::Svg => described(page.cropped(), position),
            }
        }
        Printout::Move(script, caption) => {
            let pages = laps::sowing(script, caption, job);
            described(pages.finish(), &script.before.position)
        }
        Printout::Game(game) => game::pages(game, job).finish(),
    }
}

pub fn write(document: &Document, format: Format) -> Vec<u8> {
    match format {
        Format::Pdf => pdf::write(document),
        Format::Svg => svg::write(document).into_bytes(),
    }
}
