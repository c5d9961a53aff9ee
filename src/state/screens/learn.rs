//! The pages of the Learn screen, and the levels that its path goes on to.

use std::collections::BTreeSet;

use crate::learn::course::Chapter;
use crate::learn::progress::{Name, Progress};
use crate::record::Level;
use crate::rules::Rules;
use crate::storage::Entry;

/// A page that stands behind the first chapter's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnPage {
    Chapter(Chapter),
    /// The celebration of a chapter's last lesson.
    Finished(Chapter),
    Puzzles,
    Mistakes,
    Teacher,
}

/// Who has beaten which of the computer's levels in a whole game of Anywoli. Like the standings,
/// it is worked out from the saved games.
#[derive(Default)]
pub struct Victories(BTreeSet<(Name, Level)>);

impl Victories {
    pub(in crate::state) fn of(entries: &[Entry]) -> Self {
        let victory = |entry: &Entry| {
            let game = entry.summary.as_ref().ok()?;
            let side = game.standing.outcome()?.winner?;
            let winner = &game.players[side];
            let level = game.players[side.other()].computer?;
            let counts = game.standing.position.rules() == Rules::default()
                && game.from_opening
                && !game.opponents_changed
                && winner.computer.is_none();
            counts.then(|| (Name::new(&winner.name), level))
        };
        Self(entries.iter().filter_map(victory).collect())
    }

    /// By whoever is learning. The only person with a name is also the one who played with none.
    pub fn has_beaten(&self, level: Level, progress: &Progress) -> bool {
        let by = |name: Name| self.0.contains(&(name, level));
        by(progress.current_name().clone())
            || (progress.names().count() == 1 && by(Name::default()))
    }

    pub fn next_level(&self, progress: &Progress) -> Option<Level> {
        let mut levels = Level::ALL.into_iter();
        levels.find(|&level| !self.has_beaten(level, progress))
    }
}
