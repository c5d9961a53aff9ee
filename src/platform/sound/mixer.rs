//! Adds up overlapping sounds, for a device that takes one stream.

use std::sync::mpsc::Receiver;

use super::synthesis::RATE;

/// Ten milliseconds. A sound starts with a block, and longer ones make an even sowing limp.
const BLOCK: usize = RATE as usize / 100;
/// Blocks of silence after a sound, so that the device does not stop between two seeds.
const TRAIL: usize = 100;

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

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_sound_joins_the_one_that_is_playing_and_the_stream_then_rests() {
        let (sender, sounds) = channel();
        sender.send(vec![0.25; 2 * BLOCK]).unwrap();
        let (mut sender, mut heard) = (Some(sender), Vec::new());
        feed(&sounds, |block| {
            if let Some(sender) = sender.take() {
                sender.send(vec![0.5; BLOCK + 1]).unwrap();
            }
            heard.extend_from_slice(block);
            true
        });
        let mut expected = [vec![0.25; BLOCK], vec![0.75; BLOCK], vec![0.5]].concat();
        expected.resize((3 + TRAIL) * BLOCK, 0.0);
        assert_eq!(heard, expected);
    }

    #[test]
    fn a_device_that_has_gone_is_not_written_to_again() {
        let (sender, sounds) = channel();
        sender.send(vec![0.25; 2 * BLOCK]).unwrap();
        drop(sender);
        let mut writes = 0;
        feed(&sounds, |_| {
            writes += 1;
            false
        });
        assert_eq!(writes, 1);
    }
}
