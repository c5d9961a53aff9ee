//! `progress.ron`: the players, and what each has done. Its lists are flat, one row a line.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::board::{read_board, read_holes};
use super::date::moment;
use super::rows::{Rows, Value, read_rows};
use super::syntax::{Format, Source, decode, is_default, legible};
use crate::learn::exercises::TaskError;
use crate::learn::progress::{Effort, Item, Name, OwnMistake, Progress, ProgressChange, Stars};
use crate::storage::FileErrorKind;
use crate::storage::store::Contents;

#[derive(Default, Deserialize, Serialize)]
pub struct ProgressFile {
    version: u64,
    course_offered: bool,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    current: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<PlayerRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub efforts: Vec<EffortRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<MistakeRow>,
}

impl Format for ProgressFile {
    const NAME: &str = "Progress";
    const VERSION: u64 = 2;
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRow {
    #[serde(serialize_with = "legible")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    best_streak: u32,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Item")]
enum ItemWord {
    Lesson(String),
    Task(String),
    Puzzle(String),
    Exercise(String),
    Mistake(String),
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct EffortRow {
    #[serde(serialize_with = "legible")]
    player: String,
    #[serde(with = "ItemWord")]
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
pub struct MistakeRow {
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
            return Err(FileErrorKind::TaskError(TaskError::NoAnswer).in_field("good"));
        }
        progress
            .player(Name::new(&self.player))
            .add_mistake(mistake);
        Ok(())
    }
}

impl Rows for Progress {
    const FIELDS: &[&str] = &[
        "course_offered",
        "current",
        "players",
        "efforts",
        "mistakes",
    ];
    const LISTS: &[&str] = &["players", "efforts", "mistakes"];

    fn take(&mut self, field: &str, value: &mut Value) -> Result<(), FileErrorKind> {
        // Version 1 says only what its one player has done, which is worth one star.
        let mut done = |item| {
            let efforts = &mut self.player(Name::default()).efforts;
            efforts.entry(item).or_default().stars = Some(Stars::One);
        };
        match field {
            "lessons" => done(Item::Lesson(value.parse()?)),
            "puzzles" => done(Item::Puzzle(value.parse()?)),
            "best_streak" => match value.parse()? {
                0 => {}
                streak => self.apply(ProgressChange::Streak(Name::default(), streak)),
            },
            "version" => drop(value.parse::<u64>()?),
            "course_offered" => self.course_offered = value.parse()?,
            "current" => self.current = Name::new(&value.parse::<String>()?),
            "players" => {
                let PlayerRow { name, best_streak } = value.parse()?;
                self.apply(ProgressChange::Streak(Name::new(&name), best_streak));
            }
            "efforts" => value.parse::<EffortRow>()?.add_to(self)?,
            "mistakes" => value.parse::<MistakeRow>()?.add_to(self)?,
            _ => Err(ron::Error::NoSuchStructField {
                expected: Self::FIELDS,
                found: field.to_owned(),
                outer: None,
            })?,
        }
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.players.is_empty()
    }
}

impl ProgressFile {
    pub fn of(progress: &Progress) -> Self {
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
            let efforts = learner.efforts.iter();
            file.efforts
                .extend(efforts.map(|(item, effort)| EffortRow::new(name, item, effort)));
            let mistakes = learner.mistakes.iter();
            file.mistakes
                .extend(mistakes.map(|mistake| MistakeRow::new(name, mistake)));
        }
        file
    }
}

impl Contents for Progress {
    fn read(bytes: &[u8], faults: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let mut progress: Self = read_rows(&Source::of::<ProgressFile>(&decode(bytes)?)?, faults)?;
        progress.apply(ProgressChange::Choose(progress.current.clone()));
        Ok(progress)
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        ProgressFile::of(self)
            .to_text()
            .map_err(|cause| match cause {
                FileErrorKind::TooBig => FileErrorKind::ProgressFull,
                other => other,
            })
    }
}
