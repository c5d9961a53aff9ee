//! Tunes the evaluation from nothing, by temporal-difference learning on games against itself.

use fastrand::Rng;

use super::alpha_beta::Sight;
use super::engine::{Engine, root};
use super::limit::{Budget, Stop};
use super::network::{HIDDEN, Network, ROWS, input_rows, output_row};
use super::score::{self, Margin};
use crate::record::{Action, Standing};
use crate::rules::{Board, CAPTURE_SEEDS, MAX_HOLES, Position, Rules, Side, Sower};

const GAMES_IN_BATCH: u32 = 50;
const DEPTH: u8 = 2;
/// The share of moves that are played at random, to meet the positions that mistakes lead to.
const EXPLORATION: f32 = 0.06;
/// How much of a target comes from what happened later, and not from the search on the spot.
const HINDSIGHT: f32 = 0.7;
/// A game that drags is cut short, or it would outweigh the others.
const MOST_QUIET_MOVES: u32 = 50;
const SAMPLES_KEPT: usize = 400_000;
const STEPS_PER_SAMPLE: usize = 3;
pub(super) const FIRST_RATE: f32 = 0.004;

/// A position as the network reads it, and the fours that its mover went on to gain.
pub(super) struct Sample {
    rows: [u16; MAX_HOLES + 2],
    row_count: u8,
    output: u16,
    target: f32,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Self {
        let (sower, board) = (Sower::new(position), Board::of(position));
        let (mut rows, mut row_count) = ([0; _], 0);
        input_rows(&sower, &board, |row| {
            rows[usize::from(row_count)] = row as u16;
            row_count += 1;
        });
        Self {
            rows,
            row_count,
            output: output_row(&sower, &board) as u16,
            target,
        }
    }
}

pub(super) struct Weights(pub Vec<[f32; HIDDEN]>);

impl Weights {
    /// One step of gradient descent. Returns the squared error before it.
    pub fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let rows = &sample.rows[..sample.row_count.into()];
        let mut hidden = [0.0; HIDDEN];
        for &row in rows {
            add(&mut hidden, &self.0[usize::from(row)]);
        }
        let output = &mut self.0[usize::from(sample.output)];
        let weighed = |unit: usize| hidden[unit].max(0.0) * output[unit];
        let error = sample.target - (0..HIDDEN).map(weighed).sum::<f32>();
        let step = rate * error;
        let back = std::array::from_fn(|unit| match hidden[unit] > 0.0 {
            true => step * output[unit],
            false => 0.0,
        });
        add(output, &hidden.map(|unit| step * unit.max(0.0)));
        for &row in rows {
            add(&mut self.0[usize::from(row)], &back);
        }
        error * error
    }
}

fn add(sum: &mut [f32; HIDDEN], other: &[f32; HIDDEN]) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += other;
    }
}

/// The contents of `assets/evaluation.bin`. After each batch, `report` gets the games played and
/// the typical error in seeds.
pub fn tune(games: u32, seed: u64, mut report: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    let mut random_row = |_| std::array::from_fn(|_| (rng.f32() - 0.5) * 0.2);
    let mut weights = Weights((0..ROWS).map(&mut random_row).collect());
    let (mut samples, mut played) = (Vec::new(), 0);
    while played < games {
        let rate = FIRST_RATE * (1.02 - played as f32 / games as f32);
        let network = Network::rounded(&weights.0);
        let batch = GAMES_IN_BATCH.min(games - played);
        let fresh: Vec<_> = (0..batch).flat_map(|_| play(&network, &mut rng)).collect();
        let steps = fresh.len() * STEPS_PER_SAMPLE;
        for sample in fresh {
            if samples.len() < SAMPLES_KEPT {
                samples.push(sample);
            } else {
                samples[rng.u32(..SAMPLES_KEPT as u32) as usize] = sample;
            }
        }
        let learn = |_| weights.learn(&samples[rng.u32(..samples.len() as u32) as usize], rate);
        let error = (0..steps).map(learn).sum::<f32>() / steps as f32;
        played += batch;
        report(played, error.sqrt() * f32::from(CAPTURE_SEEDS));
    }
    Network::rounded(&weights.0).to_bytes()
}

/// The games of the family that `assets/evaluation.bin` learnt from. The others are much like them.
const GAMES_LEARNT: usize = 5;

/// Mostly the main game, and some other games and sizes.
fn some_rules(rng: &mut Rng) -> Rules {
    let main = Rules::default();
    match rng.u8(..10) {
        0..5 => main,
        5..8 => rng
            .choice(Rules::family().take(GAMES_LEARNT).collect::<Vec<_>>())
            .unwrap_or(main),
        _ => main
            .with_holes_per_row(rng.u8(main.sizes()).into())
            .unwrap_or(main),
    }
}

/// The samples of one game.
fn play(network: &Network, rng: &mut Rng) -> Vec<Sample> {
    let mut standing = Standing::at_start(Position::opening(some_rules(rng), Side::South));
    let mut engine = Engine::new(Budget::Nodes(0), &Stop::default());
    let lead = |position: &Position| {
        f32::from(Margin::so_far(position, Side::South).0) / f32::from(CAPTURE_SEEDS)
    };
    let sign = |position: &Position| match position.to_move() {
        Some(Side::North) => -1.0,
        _ => 1.0,
    };
    // Each position, South's final lead as the search saw it, and whether its move was played.
    let mut seen = Vec::new();
    while standing.quiet_moves < MOST_QUIET_MOVES
        && let Some(mut root) = root(&standing, || 0)
    {
        engine.look_ahead(&standing, &mut root, Sight::Tuned(network), DEPTH);
        let position = standing.position;
        let to_come = root.candidates[0].score as f32 / score::PER_CAPTURE as f32;
        let explores = standing.moves < 4 || rng.f32() < EXPLORATION;
        let choices = if explores { root.candidates.len() } else { 1 };
        let choice = rng.u32(..choices as u32) as usize;
        let expected = lead(&position) + sign(&position) * to_come;
        seen.push((position, expected, choice == 0));
        let Ok(next) = standing.after(Action::Sow(root.candidates[choice].hole)) else {
            break;
        };
        standing = next;
    }
    let mut later = standing
        .to_move()
        .is_none()
        .then(|| lead(&standing.position));
    let sample = |(position, expected, followed): (Position, f32, bool)| {
        let target = match later {
            Some(later) if followed => expected + HINDSIGHT * (later - expected),
            _ => expected,
        };
        later = Some(target);
        Sample::new(&position, sign(&position) * (target - lead(&position)))
    };
    seen.into_iter().rev().map(sample).collect()
}
