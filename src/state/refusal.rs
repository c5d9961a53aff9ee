use crate::learn::exercises::TaskError;
use crate::record::ActionError;
use crate::rules::{Event, PositionError, RulesError};

/// Why a command cannot be done now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It belongs to a screen that is not in view.
    OtherScreen,
    NotNow,
    Action(ActionError),
    Position(PositionError),
    Rules(RulesError),
    RuleSetsFull,
    MoveUnderWay,
    NothingMoving,
    NoEarlierStep,
    AnswerFirst,
    /// While sowing by hand, a click missed the place of this step.
    NotThere(Event),
    ComputersTurn,
    ComputerResigning,
    NothingToUndo,
    NothingToRedo,
    NoMoves,
    NoSowing,
    NotOver,
    OnMainLine,
    NoHint,
    NotesFull,
    ZoomLimit,
    AtDefaults,
    NoName,
    NameTaken,
    NoPupils,
    NoColumn,
    ListTooLong,
    TooManyPlayers,
    NoPath,
    TaskError(TaskError),
    SetFull,
    NoTasks,
    SameName,
}

pub type Allowed = Result<(), Refusal>;

impl Refusal {
    pub(super) fn unless(self, holds: bool) -> Allowed {
        if holds { Ok(()) } else { Err(self) }
    }

    /// A stepping key that is pressed with nothing to step is ignored in silence.
    pub(super) fn is_worth_a_word(&self) -> bool {
        !matches!(
            self,
            Self::NotNow | Self::NothingMoving | Self::NoEarlierStep
        )
    }
}
