//! What a join cannot know, and has to ask.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::learn::exercises::{ExerciseSet, Part, SetId, Whose};
use crate::learn::progress::Name;
use crate::record::PersonId;

/// Of each pair, the first is this computer's and the second the file's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Two pupils have this name.
    SameChild {
        name: Name,
        ids: [PersonId; 2],
        /// How many things each has solved.
        solved: [usize; 2],
    },
    PupilsName(PersonId, [Name; 2]),
    ClassName([Name; 2]),
    /// The file removes them, or brings new work by someone who was removed here.
    KeepPupil(PersonId, Name, Whose),
    /// The same for a set, with its title. `Whose` is the side that has removed it.
    KeepSet(SetId, String, Whose),
    Part {
        part: Part,
        /// `Greater` if ours is known to be the newer.
        age: Ordering,
        copies: Arc<[ExerciseSet; 2]>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Same,
    Different,
    Take(Whose),
    Keep,
    Remove,
}

impl Question {
    pub fn answers(&self) -> [Answer; 2] {
        match self {
            Self::SameChild { .. } => [Answer::Same, Answer::Different],
            Self::KeepPupil(..) | Self::KeepSet(..) => [Answer::Remove, Answer::Keep],
            _ => [Whose::Ours, Whose::Theirs].map(Answer::Take),
        }
    }
}
