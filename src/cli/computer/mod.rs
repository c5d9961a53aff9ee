//! The commands that search, and those that measure and train the search.

mod measure;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;

use super::start::Start;
use super::{Failure, in_option, load};
use crate::learn::puzzles;
use crate::record::{Standing, Tree};
use crate::rules::{MoveError, Side};
use crate::search::{self, Budget, Stop, tuning};
use crate::storage::{FileErrorKind, read_game};
use crate::text::{Names, coach, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the sequences of exactly DEPTH moves
    Perft {
        /// From 0 to 20; on the long board each move more takes nine times as long
        #[arg(value_parser = value_parser!(u8).range(..=20), allow_negative_numbers = true)]
        depth: u8,
        #[command(flatten)]
        start: Start,
    },
    /// Find the best move, and the final margin that the mover can expect
    Best {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        time: Time,
        /// Positions to look at, in place of a time; the answer is then the same on every computer
        #[arg(long, value_name = "N", conflicts_with = "time_ms", allow_negative_numbers = true, value_parser = value_parser!(u64).range(1..=10_000_000_000))]
        nodes: Option<u64>,
    },
    /// List each player's costliest moves in a saved game
    Review {
        /// A saved game
        file: PathBuf,
    },
    /// Time the two ways of sowing, and count the nodes of a fixed search
    Bench,
    /// Play pairs of games between two computer players, and give the first one's mean margin
    Match(measure::Match),
    /// Find how many moves a game usually takes when a computer player plays itself
    Lengths(measure::Lengths),
    /// Train the evaluation by self-play, as for assets/evaluation.bin
    Tune {
        /// The file to write
        file: PathBuf,
        /// Games to learn from
        #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = value_parser!(u32).range(1..))]
        games: u32,
        #[command(flatten)]
        seed: Seed,
    },
    /// Find puzzles by self-play, and print them as in assets/puzzles.ron
    MinePuzzles {
        /// Puzzles of each of the five grades
        #[arg(long, value_name = "N", default_value_t = 24, value_parser = value_parser!(u16).range(1..=200))]
        per_grade: u16,
        #[command(flatten)]
        seed: Seed,
    },
}

#[derive(clap::Args)]
pub struct Time {
    /// Milliseconds that the top level may think about a move, up to an hour
    #[arg(
        long,
        value_name = "N",
        default_value_t = search::MOVE_TIME.as_millis() as u64,
        value_parser = value_parser!(u64).range(1..=3_600_000),
        allow_negative_numbers = true
    )]
    time_ms: u64,
}

impl Time {
    fn duration(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }
}

#[derive(clap::Args)]
pub struct Seed {
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Perft { depth, start } => {
                writeln!(out, "{}", start.position()?.perft_by_laps(depth))?;
            }
            Self::Best { start, time, nodes } => {
                let standing = unfinished(&start)?;
                let budget = nodes.map_or(Budget::Time(time.duration()), Budget::Nodes);
                let best = search::best(&standing, budget).ok_or(MoveError::Over)?;
                let searched = tr!("best-searched", depth = best.depth, nodes = best.nodes);
                writeln!(out, "{searched}\n{} {}", best.hole, best.margin)?;
            }
            Self::Review { file } => review(&file, out)?,
            Self::Bench => measure::bench(out)?,
            Self::Match(contest) => contest.run(out)?,
            Self::Lengths(lengths) => lengths.run(out)?,
            Self::Tune { file, games, seed } => tune(&file, games, seed.seed, out)?,
            Self::MinePuzzles { per_grade, seed } => {
                let mined = puzzles::mine(per_grade.into(), seed.seed);
                writeln!(out, "{}", puzzles::write(&mined)?)?;
            }
        }
        Ok(())
    }
}

fn unfinished(start: &Start) -> Result<Standing, Failure> {
    let position = start.position()?;
    if position.to_move().is_none() {
        return Err(in_option("--position")(MoveError::Over));
    }
    Ok(Standing::at_start(position))
}

fn review(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let game = load(file, read_game)?;
    let tree = game.tree();
    let names = Names::new(&game.players);
    let actions = Vec::from_iter(tree.main_actions());
    let (counts, stop) = (game.every_seed_counts(), Stop::default());
    let start = &tree[Tree::ROOT].standing;
    // Nothing raises this stop, so there is always a review.
    let Some(review) = search::review(start, &actions, counts, &stop, |_| {}) else {
        return Ok(());
    };
    for side in Side::BOTH {
        let heading = match review.mistakes_of(side).next() {
            Some(_) => tr!("mistakes-of", name = names.of(side)),
            None => tr!("mistakes-none", name = names.of(side)),
        };
        writeln!(out, "{heading}")?;
        for mistake in review.mistakes_of(side) {
            writeln!(out, "{}", coach::mistake_entry(mistake, &names))?;
        }
    }
    if let Some(&margin) = review.margins.last() {
        let point = coach::review_point(tree.main_end(), margin, &names);
        writeln!(out, "{point}")?;
    }
    Ok(())
}

fn tune(path: &Path, games: u32, seed: u64, out: &mut impl Write) -> Result<(), Failure> {
    let cannot_write = |error: std::io::Error| FileErrorKind::from(error).writing(path);
    // A bad path should show now and not after the work, yet an old file must last until then.
    let mut options = std::fs::File::options();
    options
        .create(true)
        .append(true)
        .open(path)
        .map_err(cannot_write)?;
    let weights = tuning::tune(games, seed, |played, error| {
        if played.is_multiple_of(10_000) || played == games {
            let error = format!("{error:.2}");
            // The weights are wanted even if nobody reads the progress.
            let _ = say!(out, "tune-progress", games = played, error);
        }
    });
    Ok(std::fs::write(path, weights).map_err(cannot_write)?)
}
