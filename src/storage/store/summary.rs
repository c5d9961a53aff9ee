//! What the library keeps of each game, to list it, search it and count it in the standings.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

use crate::record::{Game, Leg, Player, Standing, Tally, Tree, write_moves};
use crate::rules::BySide;
use crate::storage::{FileError, GameId};

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    pub path: PathBuf,
    /// When the game was started, or else when its file was written.
    pub date: Timestamp,
    pub summary: Result<Summary, FileError>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub title: String,
    pub players: BySide<Player>,
    pub opponents_changed: bool,
    /// Not so for a board that was set up.
    pub from_opening: bool,
    pub leg: Option<Leg>,
    pub tally: Tally,
    /// The end of the main line.
    pub standing: Standing,
    /// The final score, or that of all the rounds that were played out.
    pub seeds: BySide<u32>,
    /// One after another. Shared, since every listing copies every summary.
    pub notes: Arc<str>,
    pub started: Option<Timestamp>,
    /// The same for games with the same moves, whatever their titles, notes and variations.
    pub fingerprint: u64,
}

impl Summary {
    pub fn seats(&self) -> [&Player; 2] {
        [&self.players.south, &self.players.north]
    }
    pub fn of(game: &Game) -> Self {
        let tree = game.tree();
        let main_line = || tree.onwards(Tree::ROOT).map(|id| &tree[id]);
        let standing = *tree.main_end();
        let scores: Vec<_> = if game.rules().holes_to_win().is_some() {
            Vec::from_iter(main_line().filter_map(|node| node.standing.score_played_out()))
        } else {
            Vec::from_iter(standing.outcome().map(|outcome| outcome.score))
        };
        let (start, moves) = (game.start().to_string(), write_moves(tree.main_actions()));
        let mut hasher = DefaultHasher::new();
        (game.rules(), start, game.tally.games(), moves).hash(&mut hasher);
        Self {
            title: game.title.clone(),
            players: game.players.clone(),
            opponents_changed: game.opponents_changed,
            from_opening: !game.is_set_up(),
            leg: game.leg,
            tally: game.tally,
            standing,
            seeds: BySide::from_fn(|side| scores.iter().map(|score| u32::from(score[side])).sum()),
            notes: Vec::from_iter(tree.notes()).join("\n").into(),
            started: game.started,
            fingerprint: hasher.finish(),
        }
    }
}
