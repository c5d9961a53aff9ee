//! Everything that can be asked of the app, why it may be refused, and all that it asks in return.

use std::path::PathBuf;
use std::time::Duration;

use super::teaching::{SetCommand, TaskCommand};
use super::{
    ClassCommand, Destination, Edit, ExerciseCommand, Export, FileQuestion, GamesCommand,
    LearnersCommand, NewGameCommand, NewcomerCommand, Notice, NoticeCommand, OwnRulesCommand,
    PlayCommand, PrintCommand, RulesCommand, SetUpCommand, SettingsCommand, ShareCommand,
    StageCommand, TakeReading, TeachCommand, TypePathCommand,
};
use crate::learn::exercises::TaskError;
use crate::playback::Transport;
use crate::record::ActionError;
use crate::rules::{Event, PositionError, RulesError};
use crate::search::{Answer, Job, JobId};
use crate::storage::{Report, Request};

#[derive(Clone, Debug)]
pub enum Command {
    Do(Verb),
    Tick(Duration),
    Paste(String),
    /// The window is asked to close. It may yet be held open.
    Closing,
    /// Another copy of the app may have changed the files meanwhile.
    WindowFocused,
    /// The question travels with its answer, so that no two can be mixed up.
    FileChosen(FileQuestion, PathBuf),
    /// The path must be typed, starting from this text.
    NoFileDialog(FileQuestion, String),
    Warn(Notice),
    Stored(Report),
    Answered(JobId, Answer),
}

macro_rules! verbs {
    ($($handler:ident($command:ty),)*) => {
        /// What a person asks for with a button, a menu or a key: one handler's command.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Verb {
            /// To the screen that this one was opened from.
            Back,
            $($handler($command),)*
        }

        $(impl From<$command> for Verb {
            fn from(command: $command) -> Self {
                Self::$handler(command)
            }
        })*
    };
}

verbs! {
    Go(Destination),
    Settings(SettingsCommand),
    Notice(NoticeCommand),
    Share(ShareCommand),
    Print(PrintCommand),
    Stage(StageCommand),
    Play(PlayCommand),
    Exercise(ExerciseCommand),
    SetUp(SetUpCommand),
    Learners(LearnersCommand),
    Newcomer(NewcomerCommand),
    Class(ClassCommand),
    TypePath(TypePathCommand),
    Readings(TakeReading),
    NewGame(NewGameCommand),
    Games(GamesCommand),
    Rules(RulesCommand),
    Teach(TeachCommand),
    OwnRules(OwnRulesCommand),
}

impl From<Transport> for Verb {
    fn from(transport: Transport) -> Self {
        Self::Stage(StageCommand::Transport(transport))
    }
}

impl From<Edit> for Verb {
    fn from(edit: Edit) -> Self {
        Self::SetUp(SetUpCommand::Edit(edit))
    }
}

impl From<SetCommand> for Verb {
    fn from(command: SetCommand) -> Self {
        Self::Teach(TeachCommand::Set(command))
    }
}

impl From<TaskCommand> for Verb {
    fn from(command: TaskCommand) -> Self {
        Self::Teach(TeachCommand::Task(command))
    }
}

#[derive(Clone, Debug)]
pub enum Effect {
    Store(Request),
    Export(PathBuf, Export),
    Search(JobId, Job),
    StopSearching,
    Sound(Sound),
    Copy(String),
    /// Answered by `Command::Paste`.
    FetchClipboard,
    /// Answered by `Command::FileChosen` or `Command::NoFileDialog`, unless it is cancelled.
    ChooseFile(FileQuestion),
    /// Answered by `Command::FileChosen`.
    ResolvePath(FileQuestion, String),
    ShowInFolder(PathBuf),
}

/// From the slightest to the weightiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Drop,
    /// A four that goes to the player who is not sowing.
    Given,
    Capture,
    End,
}

/// Keeps the search at work on just what is wanted now.
#[derive(Default)]
pub struct Searching {
    started: u64,
    job: Option<Job>,
}

impl Searching {
    pub fn keep_to(&mut self, wanted: Option<Job>) -> Option<Effect> {
        if wanted == self.job {
            return None;
        }
        self.started += 1;
        self.job.clone_from(&wanted);
        let id = JobId(self.started);
        Some(wanted.map_or(Effect::StopSearching, |job| Effect::Search(id, job)))
    }

    /// An answer to any other job is late, and is dropped.
    pub fn awaits(&self, id: JobId) -> bool {
        id == JobId(self.started)
    }
}

/// Why a command cannot be done now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It belongs to a screen that is not in view.
    OtherScreen,
    /// The screen makes the reason plain, so a key that is refused in this way gets no answer.
    NotNow,
    Action(ActionError),
    Position(PositionError),
    Rules(RulesError),
    RuleSetsFull,
    MoveUnderWay,
    AnswerFirst,
    /// While sowing by hand, a click missed the place of this step.
    NotThere(Event),
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    NoMoves,
    NoHint,
    NotesFull,
    ZoomLimit,
    NoName,
    NameTaken,
    NoPupils,
    NoClassName,
    /// A join has a question with no answer.
    Unanswered,
    NoColumn,
    ListTooLong,
    TooManyPlayers,
    TaskError(TaskError),
    SetFull,
    NoTasks,
    SameName,
    /// A seat has a question that has not been answered.
    WhoIsIt,
    /// So has a row of a class list.
    Undecided,
}

pub type Allowed = Result<(), Refusal>;

impl Refusal {
    pub(super) fn unless(self, holds: bool) -> Allowed {
        if holds { Ok(()) } else { Err(self) }
    }
}
