//! A note on the projector, a page at a time.

use crate::playback::Transport;
use crate::state::StageCommand;

const SENTENCE_ENDS: [char; 6] = ['.', '!', '?', '።', '፧', ':'];

#[derive(Default)]
pub struct NotePages {
    note: String,
    /// Where each page ends in the note.
    ends: Vec<usize>,
    page: usize,
}

impl NotePages {
    /// What a page holds in type that can be read across a room.
    pub const CHARS: usize = 170;

    /// Keeps to the note on the projector, which is empty if there is none.
    pub(in crate::state) fn follow(&mut self, note: &str) {
        let note = note.trim();
        if note != self.note {
            let after = |&end: &usize| (end < note.len()).then(|| end + first_page(&note[end..]));
            *self = Self {
                note: note.to_owned(),
                ends: std::iter::successors(Some(0), after).skip(1).collect(),
                page: 0,
            };
        }
    }

    /// The words of the page in view, on one line.
    pub fn text(&self) -> Option<String> {
        let start = self
            .page
            .checked_sub(1)
            .map_or(0, |before| self.ends[before]);
        let words = self.note[start..*self.ends.get(self.page)?].split_whitespace();
        Some(words.collect::<Vec<_>>().join(" "))
    }

    /// Counted from one, and of how many.
    pub fn place(&self) -> (usize, usize) {
        (self.page + 1, self.ends.len())
    }

    pub fn has_more(&self) -> bool {
        self.page + 1 < self.ends.len()
    }

    /// The page that this command turns to, before it may move the game.
    pub(in crate::state) fn page_after(&self, command: StageCommand) -> Option<usize> {
        match command {
            StageCommand::Transport(Transport::Forward) => self.has_more().then_some(self.page + 1),
            StageCommand::Transport(Transport::Back) | StageCommand::BackAcrossMoves => {
                self.page.checked_sub(1)
            }
            _ => None,
        }
    }

    pub(in crate::state) fn turn(&mut self, command: StageCommand) {
        self.page = self.page_after(command).unwrap_or(self.page);
    }
}

/// Its length in bytes. It ends with a sentence or a line if that leaves it a third full, or else with a word.
fn first_page(text: &str) -> usize {
    let start = text.len() - text.trim_start().len();
    let text = &text[start..];
    let Some((full, _)) = text.char_indices().nth(NotePages::CHARS) else {
        return start + text.len();
    };
    let gaps = || {
        text[..full]
            .rmatch_indices(char::is_whitespace)
            .take_while(|(at, _)| *at > full / 3)
    };
    let sentence = gaps().find(|&(at, gap)| gap == "\n" || text[..at].ends_with(SENTENCE_ENDS));
    start
        + sentence
            .or_else(|| gaps().next())
            .map_or(full, |(at, _)| at)
}
