//! What the app asks of its files, and what it hears back.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::learn::class::ClassFile;
use crate::learn::exercises::{ExerciseSet, SetId};
use crate::learn::progress::{Class, Progress, ProgressChange};
use crate::record::Game;
use crate::storage::{
    ClassChange, Entry, FileError, KeptClass, RuleSetChange, RuleSets, SetChange, SetNews,
    Settings, UnfinishedTask,
};

/// A game's file name in the library.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(in crate::storage) std::ffi::OsString);

impl AsRef<Path> for GameId {
    fn as_ref(&self) -> &Path {
        self.0.as_ref()
    }
}

impl GameId {
    pub fn fresh(now: Timestamp, rng: &mut fastrand::Rng) -> Self {
        let time = now.strftime("%Y-%m-%d-%H%M%S");
        Self(format!("{time}-{:08x}.ron", rng.u32(..)).into())
    }
}

/// The window's inner size in the system's points. Its place is not kept, so that it never reopens
/// off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename = "Window", deny_unknown_fields)]
pub struct WindowShape {
    pub width: u16,
    pub height: u16,
    #[serde(default)]
    pub maximized: bool,
}

/// All that is read before the first frame.
#[derive(Debug, Default)]
pub struct Startup {
    pub settings: Settings,
    pub progress: Progress,
    pub sets: SetNews,
    pub unfinished_task: Option<UnfinishedTask>,
    pub rule_sets: RuleSets,
    /// The game to resume, with its id if it has a file of its own.
    pub game: Option<(Option<GameId>, Game)>,
    pub window: Option<WindowShape>,
    /// Where file dialogs begin.
    pub last_folder: Option<PathBuf>,
    pub problems: Vec<FileError>,
}

#[derive(Clone, Debug)]
pub enum Request {
    /// This is the game in play, as it now stands.
    Save(GameId, Box<Game>),
    /// A game that is not the one in play, as it now stands.
    Keep(GameId, Box<Game>),
    /// The game just opened is the game in play. Its file is not rewritten.
    Resume(GameId),
    ChangeSettings {
        before: Settings,
        after: Settings,
    },
    ChangeProgress(ProgressChange),
    /// The answer carries the number back.
    RereadProgress(u64),
    ChangeRuleSets(RuleSetChange),
    RememberWindow(WindowShape),
    RememberFolder(PathBuf),
    List,
    Open(GameId, Intent),
    /// Reads a file from anywhere. Outside the library, it is never changed.
    Import(PathBuf),
    Export(PathBuf, Vec<u8>),
    SaveClass {
        path: PathBuf,
        sets: Vec<ExerciseSet>,
        /// Whether the window has joined what `Report::ClassInTheWay` gave it.
        has_joined: bool,
    },
    /// Puts the class in use away.
    ChangeClass {
        sets: Vec<ExerciseSet>,
        wanted: Option<Class>,
        /// The answer carries it back.
        opened: Option<Box<ClassFile>>,
    },
    ListClasses,
    /// If this class has been put away, its file is read as if it had been opened.
    OpenKeptClass(Class),
    CopyUnsaved(PathBuf),
    /// For a game that is not in play.
    Rename(GameId, String),
    Duplicate {
        of: GameId,
        copy: GameId,
        title: String,
    },
    Delete(GameId),
    Restore(GameId),
    SaveSet(Box<SetChange>),
    /// Its file is kept among the deleted ones.
    RemoveSet(SetId),
    /// A text editor or another copy of the app may have changed the sets, of exercises or of rules.
    FindSets,
    /// For a copy in the folder of sets that has been dealt with.
    KeepTypedSet(PathBuf),
    SaveUnfinishedTask(Option<Box<UnfinishedTask>>),
}

/// What a game is opened for. The answer carries it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Resume,
    /// From its last move, with the computer taking its turn unasked.
    PlayOn,
    SayWhoPlayed,
    Replay,
    Review,
}

#[derive(Clone, Debug)]
pub enum Report {
    /// Something cannot be saved. It is tried again until `Saved` follows.
    Unsaved(FileError),
    /// Everything is on disk again.
    Saved,
    /// The whole library, newest first. Follows `List` and each change that was asked of the library.
    Listed(Vec<Entry>),
    /// Without an id if it came from outside, or if another copy of the app has it open.
    Opened(Option<GameId>, Box<Game>, Intent),
    /// What `Import` found in place of a game.
    SetRead(Box<ExerciseSet>),
    TaskRead(Box<UnfinishedTask>),
    Sets(Box<SetNews>),
    RuleSets(RuleSets),
    /// As it is saved, with any changes that wait to be.
    Progress(u64, Box<Progress>),
    ClassRead(Box<ClassFile>),
    /// The class has not been saved, since this copy of it is in the file.
    ClassInTheWay(PathBuf, Box<ClassFile>),
    ClassSaved(PathBuf),
    ClassChanged(Box<ClassChange>),
    /// Those that have been put away.
    Classes(Vec<KeptClass>),
    /// The first file, and how many there are.
    UnsavedCopied(PathBuf, usize),
    Exported(PathBuf),
    /// A game that was typed has been changed, and this is its text as it was.
    OriginalKept(PathBuf),
    Deleted(GameId),
    Failed(FileError),
}
