//! A class's results, to be carried to another computer or put away. The rows are those of
//! `progress.ron`, with the sets that they belong to.

use serde::{Deserialize, Serialize};

use super::exercises::SetFile;
use super::progress::{EffortRow, MistakeRow, PlayerRow, ProgressFile};
use super::rows::{Rows, Value, read_rows};
use super::syntax::{
    Format, MAX_FILE_BYTES, Source, decode, decode_any_size, find_start, loses_letters,
};
use super::typed::{plain, without_strings};
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Name, Progress};
use crate::storage::FileErrorKind;

/// Progress that has outgrown its own file must still fit.
pub const MAX_RESULTS_BYTES: u64 = 4 * MAX_FILE_BYTES;

/// Enough of a file to tell its kind by, after any title or comment.
const HEAD_BYTES: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub progress: Progress,
    pub sets: Vec<ExerciseSet>,
}

#[derive(Deserialize, Serialize)]
struct ResultsFile {
    version: u64,
    players: Vec<PlayerRow>,
    efforts: Vec<EffortRow>,
    mistakes: Vec<MistakeRow>,
    sets: Vec<SetFile>,
}

impl Format for ResultsFile {
    const NAME: &str = "Results";
    const VERSION: u64 = 1;
}

impl Rows for Results {
    const FIELDS: &[&str] = &["players", "efforts", "mistakes", "sets"];
    const LISTS: &[&str] = Self::FIELDS;

    fn take(&mut self, field: &str, value: &mut Value) -> Result<(), FileErrorKind> {
        match field {
            "sets" => self.sets.push(value.parse::<SetFile>()?.build()?),
            _ => self.progress.take(field, value)?,
        }
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.progress.players.is_empty()
    }
}

impl Results {
    /// Those of the pupils who have names, with the sets in which they have any.
    pub fn of(mut progress: Progress, mut sets: Vec<ExerciseSet>) -> Self {
        progress.players.remove(&Name::default());
        sets.retain(|set| {
            set.tasks
                .iter()
                .any(|task| progress.is_tried(&set.item(task)))
        });
        Self { progress, sets }
    }

    /// `None` if the bytes are meant as something else. A copy of `progress.ron` is read too, and
    /// only that keeps what was done without a name.
    pub fn read(
        bytes: &[u8],
        faults: &mut Vec<FileErrorKind>,
    ) -> Result<Option<Self>, FileErrorKind> {
        let head = decode(&bytes[..bytes.len().min(HEAD_BYTES)]).unwrap_or_default();
        let head = without_strings(&plain(&head));
        let is_results = find_start(&head, ResultsFile::NAME).is_some();
        let source = if is_results {
            Source::of::<ResultsFile>(&decode_any_size(bytes)?)?
        } else if find_start(&head, ProgressFile::NAME).is_some() {
            Source::of::<ProgressFile>(&decode_any_size(bytes)?)?
        } else {
            return Ok(None);
        };
        faults.extend(loses_letters(bytes).then_some(FileErrorKind::NotUtf8));
        let mut results: Self = read_rows(&source, faults)?;
        if is_results {
            results.progress.players.remove(&Name::default());
        }
        Ok(Some(results))
    }

    pub fn write(&self) -> Result<String, FileErrorKind> {
        let rows = ProgressFile::of(&self.progress);
        let file = ResultsFile {
            version: ResultsFile::VERSION,
            players: rows.players,
            efforts: rows.efforts,
            mistakes: rows.mistakes,
            sets: self.sets.iter().map(SetFile::of).collect(),
        };
        file.to_text_within(MAX_RESULTS_BYTES)
    }
}

/// The text of `progress.ron`, even if it is too big to be saved as that.
pub fn copy_of_progress(progress: &Progress) -> Result<String, FileErrorKind> {
    ProgressFile::of(progress).to_text_within(MAX_RESULTS_BYTES)
}
