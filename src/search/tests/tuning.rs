use super::*;
use crate::rules::Sower;
use crate::search::network::{HIDDEN, Network, ROWS};
use crate::search::tuning::{FIRST_RATE, Sample, Weights, tune};

#[test]
fn the_rounded_network_gives_the_value_that_was_learned() {
    let position = Position::opening(Rules::default(), Side::South);
    let mut weights = Weights(vec![[0.05; HIDDEN]; ROWS]);
    for _ in 0..200 {
        weights.learn(&Sample::new(&position, -1.5), FIRST_RATE);
    }
    let network = Network::rounded(&weights.0);
    let value = network.evaluate(&Sower::new(&position), &Board::of(&position));
    assert_eq!(Margin(0).plus(value), Margin(-6));
}

#[test]
fn the_seed_decides_the_weights() {
    let weights = |seed| tune(60, seed, |_, _| {});
    assert!(weights(1) == weights(1) && weights(1) != weights(2));
}
