//! What the library keeps of each game, to list it, search it and count it in the standings.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

use crate::record::{Game, Leg, Level, Player, RecordId, Standing, Tally, Tree, write_moves};
use crate::rules::{BySide, Side};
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
    pub id: Option<RecordId>,
    pub title: String,
    pub players: BySide<Player>,
    pub is_lesson: bool,
    pub is_dated: bool,
    /// This and the next four are what the game says of itself.
    pub counts: bool,
    pub lacks_people: bool,
    pub lone_seat: Option<Side>,
    pub challenge: Option<(Side, Level)>,
    pub level_beaten: Option<(Side, Level)>,
    pub first_game: Option<RecordId>,
    pub leg: Option<Leg>,
    pub tally: Tally,
    /// The end of the main line.
    pub standing: Standing,
    /// The final score, or that of all the rounds that were played out.
    pub seeds: BySide<u32>,
    /// One after another. Shared, since every listing copies every summary.
    pub notes: Arc<str>,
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
            id: game.id,
            title: game.title.clone(),
            players: game.players.clone(),
            is_lesson: game.is_lesson,
            is_dated: game.started.is_some(),
            counts: game.counts(),
            lacks_people: game.lacks_people(),
            lone_seat: game.lone_seat(),
            challenge: game.challenge(),
            level_beaten: game.level_beaten(),
            first_game: game.first_game,
            leg: game.leg,
            tally: game.tally,
            standing,
            seeds: BySide::from_fn(|side| scores.iter().map(|score| u32::from(score[side])).sum()),
            notes: Vec::from_iter(tree.notes()).join("\n").into(),
            fingerprint: hasher.finish(),
        }
    }
}
