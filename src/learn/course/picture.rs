//! The picture that stands for a lesson on the path.

use super::{Lesson, Mark};
use crate::learn::first_game;
use crate::rules::{Hole, Rules, Setup, Side};

/// Few enough holes a row for the seeds to be seen in a small picture.
const COLUMNS: u8 = 4;

impl Lesson {
    /// The fullest part of its first board that has the hole which it is about, and that hole.
    pub fn picture(&self) -> (Setup, Option<Hole>) {
        let task = self.tasks.first();
        let game = first_game::opening();
        let begun = || game.play(game.rules().hole_at(0)).unwrap_or(game);
        let start = task.map_or_else(begun, |task| task.start);
        let about = task
            .iter()
            .flat_map(|task| &task.marks)
            .find_map(|mark| match *mark {
                Mark::Hole(hole) | Mark::Arrow(_, hole) => Some(hole),
                Mark::Store(_) => None,
            });
        let spare = start.rules().holes_per_row() - COLUMNS;
        let small = Rules::default()
            .with_holes_per_row(COLUMNS.into())
            .unwrap_or_default();
        let part = |left: u8| {
            let (mut part, mut ringed) = (Setup::opening(small, Side::South), None);
            for hole in small.holes() {
                // North's holes are counted from the right.
                let skipped = if hole.row() == Side::South {
                    left
                } else {
                    spare - left
                };
                let whole = Hole::new(hole.row(), hole.column() + skipped);
                part.holes[small.index_of(hole)] = start.seeds(whole);
                ringed = ringed.or((about == Some(whole)).then_some(hole));
            }
            (part, ringed)
        };
        let best = (0..=spare)
            .map(part)
            .max_by_key(|(part, ringed)| (ringed.is_some(), part.on_board()));
        best.unwrap_or_else(|| part(0))
    }
}
