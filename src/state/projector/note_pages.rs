//! A note on the projector, a page at a time.

use crate::state::StageCommand;

const SENTENCE_ENDS: [char; 6] = ['.', '!', '?', '።', '፧', ':'];

#[derive(Default)]
pub struct NotePages {
    note: String,
    pages: Vec<String>,
    page: usize,
}

impl NotePages {
    /// What a page holds in type that can be read across a room.
    pub const CHARS: usize = 170;

    /// Keeps to the note on the projector, which is empty if there is none.
    pub(in crate::state) fn follow(&mut self, note: &str) {
        if note != self.note {
            *self = Self {
                note: note.to_owned(),
                pages: pages_of(note),
                page: 0,
            };
        }
    }

    /// The words of the page in view, on one line.
    pub fn text(&self) -> Option<String> {
        self.pages.get(self.page).cloned()
    }

    /// Counted from one, and of how many.
    pub fn place(&self) -> (usize, usize) {
        (self.page + 1, self.pages.len())
    }

    pub fn has_more(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    /// The page that this command turns to, before it may move the game.
    pub(in crate::state) fn page_after(&self, command: StageCommand) -> Option<usize> {
        match command {
            StageCommand::FORWARD => self.has_more().then_some(self.page + 1),
            StageCommand::BACK | StageCommand::BackAcrossMoves => self.page.checked_sub(1),
            _ => None,
        }
    }

    pub(in crate::state) fn turn(&mut self, command: StageCommand) {
        self.page = self.page_after(command).unwrap_or(self.page);
    }
}

/// Each ends with a sentence or a line if that leaves it a third full, or else with a word.
fn pages_of(note: &str) -> Vec<String> {
    let mut rest = note.trim();
    let mut pages = Vec::new();
    while !rest.is_empty() {
        let end = rest.char_indices().nth(NotePages::CHARS).map(|(full, _)| {
            let gaps = rest[..full].rmatch_indices(char::is_whitespace);
            let gaps = gaps.take_while(|&(at, _)| at > full / 3);
            let is_pause =
                |&(at, gap): &(_, &str)| gap == "\n" || rest[..at].ends_with(SENTENCE_ENDS);
            gaps.min_by_key(|gap| !is_pause(gap))
                .map_or(full, |(at, _)| at)
        });
        let (page, after) = rest.split_at(end.unwrap_or(rest.len()));
        pages.push(Vec::from_iter(page.split_whitespace()).join(" "));
        rest = after.trim_start();
    }
    pages
}
