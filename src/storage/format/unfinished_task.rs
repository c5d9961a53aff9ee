//! `unfinished-task.ron`: a task that is being written, and that no set can take yet.

use serde::{Deserialize, Serialize};

use super::exercises::TaskEntry;
use super::syntax::Format;
use crate::learn::exercises::{Exercise, SetId};
use crate::storage::FileErrorKind;
use crate::storage::store::Contents;

#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedTask {
    /// `None` for a set that is yet to be begun.
    pub set: Option<SetId>,
    pub task: Exercise,
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "UnfinishedTask", deny_unknown_fields)]
struct TaskFile {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<TaskEntry>,
}

impl Format for TaskFile {
    const NAME: &str = "UnfinishedTask";
    const VERSION: u64 = 1;
}

impl Contents for Option<UnfinishedTask> {
    fn read(bytes: &[u8], _: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let file = TaskFile::from_bytes(bytes)?;
        let set = file.set.as_deref().map(SetId::named);
        let task = file.task.map(TaskEntry::build_unfinished).transpose()?;
        Ok(task.map(|task| UnfinishedTask { set, task }))
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        let file = TaskFile {
            version: TaskFile::VERSION,
            set: self.as_ref().and_then(|it| Some(it.set?.to_string())),
            task: self.as_ref().map(|it| TaskEntry::of(&it.task)),
        };
        file.to_text()
    }
}
