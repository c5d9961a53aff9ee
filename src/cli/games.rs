//! `play` and `show`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::start::Start;
use super::{Failure, load};
use crate::record::{
    Action, Game, MAX_NAME_CHARS, MAX_NOTE_BYTES, MovesError, Script, Tree, write_moves,
};
use crate::rules::Side;
use crate::storage::{read_game, write_file, write_game};
use crate::text::{
    Names, Worded, labelled, match_line, one_line, outcome_sentence, step_sentence, tally_line, tr,
    turn_line,
};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
    /// First print a sentence for each step of each move
    #[arg(long)]
    steps: bool,
    /// Save the game as a file that the app can open
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The holes to play: A to L in South's row, a to l in North's
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Play {
    /// Prints nothing unless every move is legal and the game is saved.
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let game = self.game()?;
        if let Some(path) = &self.save {
            write_file(path, &write_game(&game)?)?;
        }
        let mut out = BufWriter::new(out);
        if self.steps {
            let names = Names::default();
            for (&before, action) in game.line().iter().zip(game.actions()) {
                let script = Script::new(game.tree()[before].standing, action)
                    .map_err(|error| error.worded())?;
                for index in 0..script.events.len() {
                    writeln!(out, "{}", step_sentence(&script, index, &names))?;
                }
            }
        }
        writeln!(out, "{}", game.standing().position)?;
        Ok(out.flush()?)
    }

    fn game(&self) -> Result<Game, Failure> {
        let mut tree = Tree::new(self.start.position()?);
        let mut at = Tree::ROOT;
        for (number, word) in (1..).zip(&self.moves) {
            let error = |refusal| MovesError::new(number, word, refusal).worded();
            let action = Action::Sow(word.parse().map_err(|_| error(None))?);
            at = tree.add(at, action).map_err(|why| error(Some(why)))?;
        }
        Ok(Game::from_tree(tree))
    }
}

pub fn show(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let game = load(file, read_game)?;
    for line in facts(&game).into_iter().chain(story(&game)) {
        writeln!(out, "{line}")?;
    }
    Ok(writeln!(out, "{}", game.tree().main_end().position)?)
}

/// What was played, by whom and when.
fn facts(game: &Game) -> Vec<String> {
    let mut lines = Vec::new();
    let title = one_line(&game.title, MAX_NAME_CHARS);
    lines.extend((!game.title.is_empty()).then(|| labelled(tr!("games-title"), title)));
    lines.push(labelled(tr!("compare-game"), game.rules()));
    for side in Side::BOTH {
        let player = &game.players[side];
        let name = one_line(&player.name, MAX_NAME_CHARS);
        lines.extend(match (name.is_empty(), player.computer) {
            (true, None) => None,
            (false, None) => Some(labelled(side, name)),
            (true, Some(level)) => Some(tr!("show-computer", side, level)),
            (false, Some(level)) => Some(tr!("show-named-computer", side, name, level)),
        });
    }
    let started = game.started.map(|time| time.strftime("%Y-%m-%d %H:%M UTC"));
    lines.extend(started.map(|time| tr!("show-started", time = time.to_string())));
    let names = Names::new(&game.players);
    let end = game.tree().main_end();
    lines.extend(tally_line(game.tally, &names));
    lines.extend(game.leg.map(|leg| match_line(leg, end, &names)));
    if game.is_set_up() {
        lines.push(tr!("show-set-up", position = game.start()));
    }
    lines
}

/// The main line, with its notes and its result.
fn story(game: &Game) -> Vec<String> {
    let tree = game.tree();
    let names = Names::new(&game.players);
    let main: Vec<_> = tree.onwards(Tree::ROOT).map(|id| &tree[id]).collect();
    let end = tree.main_end();
    let mut lines = vec![match write_moves(tree.main_actions()) {
        moves if moves.is_empty() => tr!("show-no-moves"),
        moves => tr!("show-moves", count = end.moves, moves),
    }];
    for node in main.iter().filter(|node| !node.note.is_empty()) {
        let note = one_line(&node.note, MAX_NOTE_BYTES);
        lines.push(tr!("show-note", number = node.standing.moves, note));
    }
    let elsewhere = tree.entries() + 1 - main.len();
    if elsewhere > 0 {
        lines.push(tr!("show-variations", moves = elsewhere));
    }
    lines.push(match outcome_sentence(end, &names) {
        Some(result) => result.to_string(),
        None => turn_line(end.to_move(), &names),
    });
    lines
}
