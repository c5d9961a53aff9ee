//! `progress.ron`: the players, and what each has done. Its lists are flat, one row a line. A
//! class's results, to be carried or put away, are the same rows with the sets that they belong to.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::exercises::SetFile;
use super::fields::{moment, read_board, read_holes};
use super::rows::{Value, read_rows};
use super::syntax::{
    Format, MAX_FILE_BYTES, Source, decode, decode_any_size, find_start, is_default, legible,
};
use super::typed::{plain, without_strings};
use crate::learn::exercises::{ExerciseSet, TaskError};
use crate::learn::progress::{Effort, Item, Name, OwnMistake, Progress, ProgressChange, Stars};
use crate::storage::FileErrorKind;
use crate::storage::store::Contents;

/// Progress that has outgrown its own file must still fit.
pub const MAX_RESULTS_BYTES: u64 = 4 * MAX_FILE_BYTES;
/// Enough of a file to tell its kind by, after any title or comment.
const HEAD_BYTES: usize = 4096;
const FIELDS: [&str; 6] = [
    "course_offered",
    "current",
    "players",
    "efforts",
    "mistakes",
    "sets",
];
const LISTS: &[&str] = FIELDS.split_at(2).1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub progress: Progress,
    pub sets: Vec<ExerciseSet>,
}

#[derive(Default, Deserialize, Serialize)]
struct ProgressFile {
    version: u64,
    #[serde(skip_serializing_if = "is_default")]
    course_offered: bool,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    current: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    efforts: Vec<EffortRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<MistakeRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sets: Vec<SetFile>,
}

impl Format for ProgressFile {
    const NAME: &str = "Progress";
    const VERSION: u64 = 2;
}

#[derive(Deserialize, Serialize)]
#[serde(transparent)]
struct ResultsFile(ProgressFile);

impl Format for ResultsFile {
    const NAME: &str = "Results";
    const VERSION: u64 = 1;
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct PlayerRow {
    #[serde(serialize_with = "legible")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    best_streak: u32,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct EffortRow {
    #[serde(serialize_with = "legible")]
    player: String,
    item: Item,
    #[serde(default, skip_serializing_if = "is_default")]
    tries: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    shown: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    stars: u8,
    #[serde(skip_serializing_if = "is_default")]
    solved: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    last: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct MistakeRow {
    #[serde(serialize_with = "legible")]
    player: String,
    rules: String,
    #[serde(default, skip_serializing_if = "is_default")]
    house: String,
    position: String,
    played: String,
    good: String,
}

impl EffortRow {
    fn new(player: &Name, item: &Item, effort: &Effort) -> Self {
        let written = |at: Timestamp| at.to_string();
        Self {
            player: player.as_str().to_owned(),
            item: item.clone(),
            tries: effort.tries,
            hints: effort.hints,
            shown: effort.shown,
            stars: effort.stars.map_or(0, Stars::count),
            solved: effort.solved_at.map(written),
            last: effort.last_at.map(written),
        }
    }

    fn add_to(self, progress: &mut Progress) -> Result<(), FileErrorKind> {
        let stars = [None, Some(Stars::One), Some(Stars::Two), Some(Stars::Three)];
        let stars = stars.get(usize::from(self.stars));
        let effort = Effort {
            tries: self.tries,
            hints: self.hints,
            shown: self.shown,
            stars: *stars.ok_or_else(|| FileErrorKind::OutOfRange(0..=3).in_field("stars"))?,
            solved_at: self.solved.as_deref().map(moment).transpose()?,
            last_at: self.last.as_deref().map(moment).transpose()?,
        };
        let efforts = &mut progress.player(Name::new(&self.player)).efforts;
        efforts.entry(self.item).or_default().join(effort);
        Ok(())
    }
}

impl MistakeRow {
    fn new(player: &Name, mistake: &OwnMistake) -> Self {
        let rules = mistake.position.rules();
        Self {
            player: player.as_str().to_owned(),
            rules: rules.id().to_owned(),
            house: rules.house(),
            position: mistake.position.to_string(),
            played: mistake.played.to_string(),
            good: mistake.good.to_string(),
        }
    }

    fn add_to(self, progress: &mut Progress) -> Result<(), FileErrorKind> {
        let played = self.played.trim().parse();
        let mistake = OwnMistake {
            position: read_board(Some(&self.rules), &self.house, &self.position)?,
            played: played.map_err(|_| FileErrorKind::NotAHole(self.played).in_field("played"))?,
            good: read_holes("good", &self.good)?,
        };
        if mistake.task().good_hole(&[]).is_none() {
            return Err(FileErrorKind::Task(TaskError::NoAnswer).in_field("good"));
        }
        let player = progress.player(Name::new(&self.player));
        player.add_mistake(mistake);
        Ok(())
    }
}

impl Results {
    /// Those of the pupils who have names, with the sets in which they have any.
    pub fn of(mut progress: Progress, mut sets: Vec<ExerciseSet>) -> Self {
        progress.players.remove(&Name::default());
        sets.retain(|set| set.items().any(|item| progress.is_tried(&item)));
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
        let is = |name| find_start(&head, name).is_some();
        if is(ResultsFile::NAME) {
            let mut results = Self::read_as::<ResultsFile>(&decode_any_size(bytes)?, faults)?;
            results.progress.players.remove(&Name::default());
            return Ok(Some(results));
        }
        let read = || Self::read_as::<ProgressFile>(&decode_any_size(bytes)?, faults);
        is(ProgressFile::NAME).then(read).transpose()
    }

    /// Adds to `faults` those of the rows that it leaves out, unless no row at all is sound.
    fn read_as<T: Format>(
        text: &str,
        faults: &mut Vec<FileErrorKind>,
    ) -> Result<Self, FileErrorKind> {
        let mut read = Self::default();
        let take = |field: &str, value: &mut Value| read.take(field, value);
        let mut found = read_rows(&Source::of::<T>(text)?, &FIELDS, LISTS, take);
        if read.progress.players.is_empty() && !found.is_empty() {
            return Err(found.remove(0));
        }
        faults.extend(found);
        Ok(read)
    }

    fn take(&mut self, field: &str, value: &mut Value) -> Result<(), FileErrorKind> {
        let progress = &mut self.progress;
        // Version 1 says only what its one player has done, which is worth one star.
        let mut done = |item| {
            let efforts = &mut progress.player(Name::default()).efforts;
            efforts.entry(item).or_default().stars = Some(Stars::One);
        };
        match field {
            "lessons" => done(Item::Lesson(value.parse()?)),
            "puzzles" => done(Item::Puzzle(value.parse()?)),
            "best_streak" => match value.parse()? {
                0 => {}
                streak => progress.apply(ProgressChange::Streak(Name::default(), streak)),
            },
            "version" => drop(value.parse::<u64>()?),
            "course_offered" => progress.course_offered = value.parse()?,
            "current" => progress.current = Name::new(&value.parse::<String>()?),
            "players" => {
                let PlayerRow { name, best_streak } = value.parse()?;
                progress.apply(ProgressChange::Streak(Name::new(&name), best_streak));
            }
            "efforts" => value.parse::<EffortRow>()?.add_to(progress)?,
            "mistakes" => value.parse::<MistakeRow>()?.add_to(progress)?,
            "sets" => self.sets.push(value.parse::<SetFile>()?.build()?),
            _ => Err(ron::Error::NoSuchStructField {
                expected: &FIELDS,
                found: field.to_owned(),
                outer: None,
            })?,
        }
        Ok(())
    }

    pub fn write(&self) -> Result<String, FileErrorKind> {
        let file = ProgressFile {
            version: ResultsFile::VERSION,
            course_offered: false,
            current: String::new(),
            sets: self.sets.iter().map(SetFile::of).collect(),
            ..ProgressFile::of(&self.progress)
        };
        ResultsFile(file).to_text_within(MAX_RESULTS_BYTES)
    }
}

/// The text of `progress.ron`, even if it is too big to be saved as that.
pub fn copy_of_progress(progress: &Progress) -> Result<String, FileErrorKind> {
    ProgressFile::of(progress).to_text_within(MAX_RESULTS_BYTES)
}

impl ProgressFile {
    fn of(progress: &Progress) -> Self {
        let mut file = Self {
            version: Self::VERSION,
            course_offered: progress.course_offered,
            current: progress.current.as_str().to_owned(),
            ..Self::default()
        };
        for (name, learner) in &progress.players {
            file.players.push(PlayerRow {
                name: name.as_str().to_owned(),
                best_streak: learner.best_streak,
            });
            for (item, effort) in &learner.efforts {
                file.efforts.push(EffortRow::new(name, item, effort));
            }
            for mistake in &learner.mistakes {
                file.mistakes.push(MistakeRow::new(name, mistake));
            }
        }
        file
    }
}

impl Contents for Progress {
    fn read(bytes: &[u8], faults: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let mut progress = Results::read_as::<ProgressFile>(&decode(bytes)?, faults)?.progress;
        progress.apply(ProgressChange::Choose(progress.current.clone()));
        Ok(progress)
    }

    fn fill_from(&mut self, known: &Self) {
        self.apply(ProgressChange::Join(known.players.clone()));
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        match ProgressFile::of(self).to_text() {
            Err(FileErrorKind::TooBig) => Err(FileErrorKind::ProgressFull),
            text => text,
        }
    }
}
