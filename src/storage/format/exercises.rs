//! A teacher's set of exercises, which may be typed by hand.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::fields::{check_length, read_board, read_holes};
use super::syntax::{Format, Source, decode, find_start, is_default, legible};
use super::typed::{fields, items_begun, plain, without_strings};
use crate::learn::AnswerBy;
use crate::learn::exercises::{
    Exercise, ExerciseSet, MAX_ID_CHARS, MAX_TASKS, MAX_TITLE_CHARS, Part, PartHistory, SetHistory,
    SetId,
};
use crate::learn::progress::{History, comparable};
use crate::storage::{FileError, FileErrorKind};

#[derive(Deserialize, Serialize)]
#[serde(rename = "Exercises", deny_unknown_fields)]
pub struct SetFile {
    #[serde(default)]
    version: u64,
    #[serde(serialize_with = "legible")]
    title: String,
    #[serde(default)]
    id: String,
    tasks: Vec<TaskEntry>,
    #[serde(default, skip_serializing_if = "is_default")]
    first_seen: String,
    /// For each part, a fingerprint of what it was last made, a colon, and its edits.
    #[serde(default, skip_serializing_if = "is_default")]
    history: BTreeMap<Part, String>,
}

impl Format for SetFile {
    const NAME: &str = "Exercises";
    const VERSION: u64 = 3;
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Task", deny_unknown_fields)]
pub struct TaskEntry {
    rules: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    house: String,
    position: String,
    #[serde(serialize_with = "legible")]
    question: String,
    #[serde(default, skip_serializing_if = "is_default")]
    point: bool,
    #[serde(alias = "answer")]
    answers: String,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(serialize_with = "legible")]
    explanation: String,
    #[serde(default, skip_serializing_if = "is_default")]
    id: String,
}

/// Whether these bytes are meant as a set, however faulty.
pub fn is_exercise_set(bytes: &[u8]) -> bool {
    let text = plain(&decode(bytes).unwrap_or_default());
    let unnamed = text.trim_start().strip_prefix('(');
    // What stands in a game's title or notes does not count.
    find_start(&without_strings(&text), SetFile::NAME).is_some()
        || unnamed.is_some_and(|body| fields(body).any(|(_, name, _)| name == "tasks"))
}

/// Reads the bytes of a set's file, and gives each task an id. `name` is for the message.
pub fn read_exercises(name: impl AsRef<Path>, bytes: &[u8]) -> Result<ExerciseSet, FileError> {
    set_from(bytes).map_err(|cause| cause.reading(name))
}

pub fn read_pasted_set(text: &str) -> Option<Result<ExerciseSet, FileError>> {
    let is_set = text.contains("tasks") && is_exercise_set(text.as_bytes());
    is_set.then(|| set_from(text.as_bytes()).map_err(FileError::PasteUnreadable))
}

fn set_from(bytes: &[u8]) -> Result<ExerciseSet, FileErrorKind> {
    Ok(SetAsTyped::read(bytes)?.with_ids())
}

/// A set with only those ids that its file gives.
#[derive(Clone)]
pub struct SetAsTyped {
    id: Option<SetId>,
    set: ExerciseSet,
}

impl SetAsTyped {
    pub fn read(bytes: &[u8]) -> Result<Self, FileErrorKind> {
        let file = SetFile::from_bytes(bytes).map_err(|cause| in_its_task(cause, bytes));
        file?.build()
    }

    pub fn has_ids(&self) -> bool {
        let mut seen = HashSet::from([""]);
        self.id.is_some() && self.set.tasks.iter().all(|task| seen.insert(&task.id))
    }

    pub fn with_ids(mut self) -> ExerciseSet {
        self.set.id = self.id.unwrap_or(self.set.id_of_content());
        self.set.give_ids();
        self.set
    }

    /// As an earlier release read it.
    pub fn with_former_ids(mut self) -> ExerciseSet {
        self.set.id = self.id.unwrap_or(SetId::of_title(&self.set.title));
        self.set.give_former_ids();
        self.set
    }
}

/// Adds the task's number to a fault that ron has found by line and column.
fn in_its_task(cause: FileErrorKind, bytes: &[u8]) -> FileErrorKind {
    let source = decode(bytes).and_then(|text| Source::of::<SetFile>(&text));
    let (&FileErrorKind::At(line, column, _), Ok(source)) = (&cause, source) else {
        return cause;
    };
    let mut lines = source.text.split_inclusive('\n');
    let mut before: String = lines.by_ref().take(line - 1).collect();
    before.extend(lines.next().unwrap_or_default().chars().take(column - 1));
    match items_begun(&before) {
        0 => cause,
        number => FileErrorKind::InTask(number, Box::new(cause)),
    }
}

/// The text of a set's file. A set that could not be opened again is refused.
pub fn write_exercises(set: &ExerciseSet) -> Result<String, FileErrorKind> {
    let file = SetFile::of(set);
    let text = file.to_text()?;
    file.build().map(|_| text)
}

impl SetFile {
    pub fn of(set: &ExerciseSet) -> Self {
        let written = |(part, its): (&Part, &PartHistory)| {
            (part.clone(), format!("{}: {}", its.made, its.edits))
        };
        Self {
            version: Self::VERSION,
            title: set.title.clone(),
            id: set.id.to_string(),
            tasks: set.tasks.iter().map(TaskEntry::of).collect(),
            first_seen: set.history.start.to_string(),
            history: set.history.parts.iter().map(written).collect(),
        }
    }

    pub fn build(self) -> Result<SetAsTyped, FileErrorKind> {
        if comparable(&self.title).is_empty() {
            return Err(FileErrorKind::NoTitle);
        }
        check_length("title", &self.title, MAX_TITLE_CHARS)?;
        if self.tasks.len() > MAX_TASKS {
            return Err(FileErrorKind::TooManyTasks);
        }
        let numbered = |(entry, number): (TaskEntry, _)| {
            let in_task = |fault| FileErrorKind::InTask(number, Box::new(fault));
            entry.build().map_err(in_task)
        };
        let tasks = self.tasks.into_iter().zip(1..).map(numbered);
        let id = Some(self.id.trim()).filter(|id| !id.is_empty());
        let mut history = SetHistory::default();
        // Without its id it is the beginning of another set.
        if id.is_some() && !self.first_seen.trim().is_empty() {
            history.start = History::read(&self.first_seen);
            for (part, text) in self.history {
                let (made, edits) = text.split_once(':').unwrap_or_default();
                let (made, edits) = (made.trim().to_owned(), History::read(edits));
                history.parts.insert(part, PartHistory { made, edits });
            }
        }
        let set = ExerciseSet {
            id: SetId::default(),
            title: self.title.trim().to_owned(),
            tasks: tasks.collect::<Result<_, _>>()?,
            history,
        };
        let id = id.map(SetId::named);
        Ok(SetAsTyped { id, set })
    }
}

impl TaskEntry {
    pub fn of(task: &Exercise) -> Self {
        Self {
            rules: Some(task.position.rules().id().to_owned()),
            house: task.position.rules().house(),
            position: task.position.to_string(),
            question: task.question.clone(),
            point: task.answer_by == AnswerBy::Point,
            answers: task.answers.to_string(),
            explanation: task.explanation.clone(),
            id: task.id.clone(),
        }
    }

    fn build(self) -> Result<Exercise, FileErrorKind> {
        let task = self.build_unfinished()?;
        task.flaw()
            .map_or(Ok(task), |flaw| Err(FileErrorKind::Task(flaw)))
    }

    pub fn build_unfinished(self) -> Result<Exercise, FileErrorKind> {
        check_length("id", &self.id, MAX_ID_CHARS)?;
        Ok(Exercise {
            position: read_board(self.rules.as_deref(), &self.house, &self.position)?,
            answers: read_holes("answers", &self.answers)?,
            answer_by: match self.point {
                true => AnswerBy::Point,
                false => AnswerBy::Move,
            },
            question: self.question.trim().to_owned(),
            explanation: self.explanation.trim().to_owned(),
            id: self.id,
        })
    }
}
