//! The commands behind the figures in `docs/computer.md`.

use std::hint::black_box;
use std::io::Write;
use std::time::Instant;

use clap::builder::PossibleValue;
use clap::{ValueEnum, value_parser};
use fastrand::Rng;

use super::{Failure, Seed, Start, Time, unfinished};
use crate::record::{Level, Standing};
use crate::rules::{MoveError, Position, Rules, Side, plain_perft};
use crate::search::best_to_depth;
use crate::search::self_play::{Contestant, play_pair, play_whole};
use crate::text::tr;

impl ValueEnum for Contestant {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Random,
            Self::Baseline,
            Self::Level(Level::Beginner),
            Self::Level(Level::Easy),
            Self::Level(Level::Medium),
            Self::Level(Level::Hard),
            Self::Level(Level::Master),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Random => "random",
            Self::Baseline => "baseline",
            Self::Level(level) => level.word(),
        }))
    }
}

/// The result and the seconds it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

pub fn bench(out: &mut impl Write) -> Result<(), Failure> {
    let decimal = |number: f64| format!("{number:.2}");
    let (opening, depth) = (Position::opening(Rules::default(), Side::South), 8);
    let (count, plain) = timed(|| plain_perft(black_box(depth)));
    let (singly, by_laps) = timed(|| opening.perft_singly(depth));
    let (batched, fast) = timed(|| opening.perft_by_laps(depth));
    if singly != count || batched != count {
        return Err(tr!("bench-counts-differ").into());
    }
    for (id, seconds) in [
        ("bench-seed-by-seed", plain),
        ("bench-lap-at-a-time", by_laps),
        ("bench-in-batches", fast),
    ] {
        say!(out, id, depth, count, seconds = decimal(seconds))?;
    }
    say!(out, "bench-ratio", ratio = decimal(plain / fast))?;

    let mut total = 0;
    for (game, depth) in [("anywoli", 11), ("anywoli-short", 60)] {
        let opening = Standing::at_start(Position::opening(game.parse()?, Side::South));
        let (best, seconds) = timed(|| best_to_depth(&opening, depth));
        let (nodes, seconds) = (best.ok_or(MoveError::Over)?.nodes, decimal(seconds));
        say!(out, "bench-search", game, depth, nodes, seconds)?;
        total += nodes;
    }
    Ok(say!(out, "bench-nodes", nodes = total)?)
}

#[derive(clap::Args)]
struct Conditions {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    time: Time,
    #[command(flatten)]
    seed: Seed,
}

#[derive(clap::Args)]
pub struct Match {
    /// The player whose margin is given
    #[arg(default_value = "master")]
    first: Contestant,
    /// Its opponent
    #[arg(default_value = "baseline")]
    second: Contestant,
    /// Pairs of games, each from four random moves and with sides swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pairs: u32,
    #[command(flatten)]
    conditions: Conditions,
}

impl Match {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Conditions { start, time, seed } = self.conditions;
        let (start, players) = (unfinished(&start)?.position, [self.first, self.second]);
        let mut rng = Rng::with_seed(seed.seed);
        let mut means = Vec::new();
        for number in 1..=self.pairs {
            // A generator for each pair, so that its opening does not depend on earlier games.
            let margins = play_pair(start, players, time.duration(), &mut rng.fork());
            means.push(f64::from(margins[0].0 + margins[1].0) / 2.0);
            let [first, second] = margins.map(|margin| margin.to_string());
            say!(out, "match-pair", number, first, second)?;
        }

        let won = means.iter().filter(|&&mean| mean > 0.0).count();
        let lost = means.iter().filter(|&&mean| mean < 0.0).count();
        let level = means.len() - won - lost;
        say!(out, "match-pairs", won, level, lost)?;
        let pairs = f64::from(self.pairs);
        let mean = means.iter().sum::<f64>() / pairs;
        if self.pairs > 1 {
            let squares: f64 = means.iter().map(|each| (each - mean).powi(2)).sum();
            let error = (squares / (pairs - 1.0) / pairs).sqrt();
            say!(out, "match-error", error = format!("{error:.2}"))?;
        }
        Ok(say!(out, "match-mean", mean = format!("{mean:+.2}"))?)
    }
}

#[derive(clap::Args)]
pub struct Lengths {
    /// Who plays both sides
    #[arg(default_value = "medium")]
    player: Contestant,
    /// Games, or whole matches in a game of rounds
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    conditions: Conditions,
}

impl Lengths {
    /// Strong players can hold each other off for ever.
    const MOST_ROUNDS: u32 = 200;

    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Conditions { start, time, seed } = self.conditions;
        let (start, rounds) = (unfinished(&start)?.position, Self::MOST_ROUNDS);
        let mut rng = Rng::with_seed(seed.seed);
        let play = |_| play_whole(start, self.player, rounds, time.duration(), &mut rng);
        let ends = (0..self.games).filter_map(play);
        let mut lengths: Vec<_> = ends.map(|end| end.moves).collect();
        lengths.sort_unstable();
        match self.games as usize - lengths.len() {
            _ if lengths.is_empty() => return Err(tr!("lengths-none", rounds).into()),
            0 => {}
            games => say!(out, "lengths-undecided", rounds, games)?,
        }
        let [low, median, high] = [1, 2, 3].map(|quarters| lengths[lengths.len() * quarters / 4]);
        say!(out, "lengths-quartiles", low, high)?;
        Ok(say!(out, "lengths-median", median)?)
    }
}
