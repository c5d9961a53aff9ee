//! The two ways of showing a screen, and all in which they differ.

use super::theme::Type;
use crate::state::{NotePages, State};

pub struct Medium {
    /// Whether someone sits at it: it then has the header, side panels and the tools of a player.
    pub is_at_hand: bool,
    /// The size of the sentence beneath the board, in the smallest window and in the usual one.
    pub headline: (f32, f32),
    pub lines_of_detail: f32,
    pub question: Type,
    /// The most characters of a note that are shown at once.
    pub note_chars: usize,
}

impl Medium {
    const WINDOW: Self = Self {
        is_at_hand: true,
        headline: (18.0, 21.0),
        lines_of_detail: 2.0,
        question: Type::Headline,
        note_chars: usize::MAX,
    };
    const PROJECTOR: Self = Self {
        is_at_hand: false,
        headline: (26.0, 36.0),
        lines_of_detail: 3.0,
        question: Type::Display,
        note_chars: NotePages::CHARS,
    };

    pub fn of(state: &State) -> Self {
        match state.nav.is_projected() {
            true => Self::PROJECTOR,
            false => Self::WINDOW,
        }
    }
}
