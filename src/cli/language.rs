//! The language of the output, and the check of a translation.

use std::io::{self, Write};
use std::path::Path;

use super::{Failure, in_option};
use crate::storage::{FileErrorKind, Home, write_file};
use crate::text::language::{self, Languages};
use crate::text::{list, tr};

/// A broken message is reported, and English stands in for it.
pub fn speak(wanted: &str) -> Result<(), Failure> {
    let languages = Languages::new(&Home::locate().languages_folder());
    let Some(code) = languages.find([wanted]) else {
        let known = list(languages.codes().map(String::from));
        let cause = tr!("language-unknown", code = wanted, known);
        return Err(in_option("--language")(cause));
    };
    let language = languages.read(code);
    for fault in &language.faults {
        writeln!(io::stderr(), "warning: {fault}")?;
    }
    language::speak(language);
    Ok(())
}

pub fn copy_english(folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    std::fs::create_dir_all(folder).map_err(|error| FileErrorKind::from(error).writing(folder))?;
    for file in language::to_translate() {
        let path = folder.join(file.name);
        if !path.exists() {
            write_file(&path, file.text)?;
            writeln!(out, "{}", path.display())?;
        }
    }
    Ok(())
}

pub fn check(folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let checked = language::check(folder).map_err(in_option(&folder.to_string_lossy()))?;
    if checked.translated == 0 && checked.faults.is_empty() {
        return Err(tr!("language-empty", folder).into());
    }
    for (file, ids) in &checked.missing {
        let heading = tr!("language-missing", file, count = ids.len());
        writeln!(out, "{heading}\n  {}", ids.join("\n  "))?;
    }
    let (done, total) = (checked.translated, checked.total);
    say!(out, "language-done", done, total)?;
    // The faults come last, where a long list cannot push them out of sight.
    for fault in &checked.faults {
        writeln!(out, "{fault}")?;
    }
    match checked.faults.len() {
        0 => Ok(()),
        count => Err(tr!("language-faults", count).into()),
    }
}
