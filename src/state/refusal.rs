use crate::learn::exercises::TaskError;
use crate::record::ActionError;
use crate::rules::{Event, PositionError, RulesError};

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
    ComputerResigning,
    NothingToUndo,
    NothingToRedo,
    NoMoves,
    NoHint,
    NotesFull,
    ZoomLimit,
    NoName,
    NameTaken,
    NoPupils,
    NoColumn,
    ListTooLong,
    TooManyPlayers,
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
}
