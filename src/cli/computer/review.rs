//! `review`: each player's costliest moves in a saved game.

use std::io::Write;
use std::path::Path;

use crate::cli::{Failure, told};
use crate::record::Tree;
use crate::rules::Side;
use crate::search::{Stop, review};
use crate::storage::load_game;
use crate::text::{Names, coach, tr};

pub fn run(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let game = told(load_game(file)?)?;
    let (tree, names) = (game.tree(), Names::new(&game.players));
    let main: Vec<_> = tree.onwards(Tree::ROOT).map(|id| &tree[id]).collect();
    let actions: Vec<_> = main.iter().filter_map(|node| node.action()).collect();
    // Nothing raises this stop, so there is always a review.
    let Some(review) = review(&main[0].standing, &actions, &Stop::default(), |_, _| {}) else {
        return Ok(());
    };
    for side in Side::BOTH {
        let heading = match review.mistakes_of(side).next() {
            Some(_) => tr!("mistakes-of", name = names.of(side)),
            None => tr!("mistakes-none", name = names.of(side)),
        };
        writeln!(out, "{heading}")?;
        for mistake in review.mistakes_of(side) {
            let before = &main[mistake.depth].standing;
            let (cost, why) = coach::mistake_sentence(before, mistake, &names);
            writeln!(
                out,
                "  {}",
                tr!(
                    "mistakes-entry",
                    number = before.moves + 1,
                    cost = cost,
                    why = why
                )
            )?;
        }
    }
    if let Some(&margin) = review.margins.last() {
        writeln!(
            out,
            "{}",
            coach::review_point(tree.main_end(), margin, &names)
        )?;
    }
    Ok(())
}
