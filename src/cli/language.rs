//! The language of the output, and the check of a translation.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Subcommand;

use super::{Failure, in_option};
use crate::storage::Home;
use crate::text::language::{self, Shelf};
use crate::text::{list, tr};

#[derive(Subcommand)]
pub enum Command {
    /// Says which messages of a translation are missing, unknown or broken
    CheckLanguage {
        /// A folder of .ftl files
        folder: PathBuf,
    },
}

/// A broken message is reported, and English stands in for it.
pub fn speak(wanted: &str) -> Result<(), Failure> {
    let shelf = Shelf::new(&Home::locate().languages_folder());
    let Some(code) = shelf.find([wanted]) else {
        let known = list(shelf.codes().map(String::from));
        let cause = tr!("language-unknown", code = wanted, known = known);
        return Err(in_option("--language", cause));
    };
    let language = shelf.read(code);
    for fault in &language.faults {
        writeln!(io::stderr(), "warning: {fault}")?;
    }
    language::speak(language);
    Ok(())
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Self::CheckLanguage { folder } = self;
        let shown = folder.display().to_string();
        let checked = language::check(&folder).map_err(|error| in_option(&shown, error))?;
        if checked.translated == 0 && checked.faults.is_empty() {
            return Err(tr!("language-empty", folder = shown).into());
        }
        for (file, ids) in &checked.missing {
            let heading = tr!("language-missing", file = *file, count = ids.len());
            writeln!(out, "{heading}\n  {}", ids.join("\n  "))?;
        }
        let (done, total) = (checked.translated, checked.total);
        writeln!(out, "{}", tr!("language-done", done = done, total = total))?;
        // The faults come last, where a long list cannot push them out of sight.
        for fault in &checked.faults {
            writeln!(out, "{fault}")?;
        }
        match checked.faults.len() {
            0 => Ok(()),
            count => Err(tr!("language-faults", count = count).into()),
        }
    }
}
