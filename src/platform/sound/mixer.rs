//! Adds up overlapping sounds, for a device that takes one stream.

use std::sync::mpsc::Receiver;

use super::synthesis::RATE;

/// Ten milliseconds. A sound starts with a block, and longer ones make an even sowing limp.
pub const BLOCK: usize = RATE as usize / 100;
/// Blocks of silence after a sound, so that the device does not stop between two seeds.
pub const TRAIL: usize = 100;

/// Runs until the sender is dropped or `write` fails. The device sets the pace by making it wait.
pub fn feed(sounds: &Receiver<Vec<f32>>, mut write: impl FnMut(&[f32]) -> bool) {
    while let Ok(mut mix) = sounds.recv() {
        let mut silent = 0;
        while silent < TRAIL {
            for sound in sounds.try_iter() {
                mix.resize(mix.len().max(sound.len()), 0.0);
                for (sum, sample) in mix.iter_mut().zip(sound) {
                    *sum += sample;
                }
            }
            silent = if mix.is_empty() { silent + 1 } else { 0 };
            mix.resize(mix.len().max(BLOCK), 0.0);
            if !write(&mix[..BLOCK]) {
                return;
            }
            mix.drain(..BLOCK);
        }
    }
}
