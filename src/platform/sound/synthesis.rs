//! Makes each sound from knocks on wood: a few overtones that die away, and a puff of noise.

use std::f32::consts::TAU;

use fastrand::Rng;

use crate::state::Sound;

/// Samples a second.
pub const RATE: u32 = 48_000;

/// The overtones of a hollow block and of a tuned bar: multiple of the pitch, and strength.
type Timbre = [(f32, f32); 3];
const BLOCK: Timbre = [(1.0, 0.62), (1.83, 0.24), (3.1, 0.1)];
const BAR: Timbre = [(1.0, 0.8), (3.98, 0.14), (9.1, 0.02)];

/// Seconds in which a knock swells. A sudden start would sound like a fault in the wire.
const ATTACK: f32 = 0.0012;
/// Seconds in which the noise of the contact falls to a third.
const CONTACT: f32 = 0.003;
/// After this many of its ring times, a knock is too faint to hear.
const RINGS: f32 = 7.0;

struct Knock {
    /// Seconds from the start of the sound.
    at: f32,
    /// In hertz.
    pitch: f32,
    /// Seconds in which it falls to a third.
    ring: f32,
    strength: f32,
    timbre: Timbre,
}

/// One channel of a sound, a little different each time.
pub fn samples(sound: Sound, gain: f32, rng: &mut Rng) -> Vec<f32> {
    let mut samples = Vec::new();
    for knock in knocks(sound, rng) {
        knock.add_to(&mut samples, gain, rng);
    }
    samples
}

fn knocks(sound: Sound, rng: &mut Rng) -> Vec<Knock> {
    let mut about = |value: f32, spread: f32| value * (1.0 + spread * (2.0 * rng.f32() - 1.0));
    let block = |at, pitch, strength| Knock {
        at,
        pitch,
        ring: 0.011,
        strength,
        timbre: BLOCK,
    };
    let bar = |at, pitch, ring, strength| Knock {
        at,
        pitch,
        ring,
        strength,
        timbre: BAR,
    };
    let rises = sound == Sound::Capture;
    match sound {
        // A seed lands, and bounces once.
        Sound::Drop => vec![
            block(0.0, about(680.0, 0.09), about(0.5, 0.15)),
            block(about(0.026, 0.25), about(940.0, 0.1), about(0.09, 0.4)),
        ],
        // Seeds rattle into a store, over two notes that rise for the sower's own and else fall.
        Sound::Capture | Sound::Given => vec![
            block(0.0, about(900.0, 0.08), 0.2),
            block(about(0.03, 0.2), about(1100.0, 0.08), 0.14),
            block(about(0.055, 0.1), about(1000.0, 0.08), 0.12),
            bar(0.0, 523.3, 0.05, 0.3),
            bar(0.09, if rises { 784.0 } else { 349.2 }, 0.07, 0.36),
        ],
        // Four notes climb to a chord.
        Sound::End => vec![
            bar(0.0, 392.0, 0.11, 0.32),
            bar(0.14, 523.3, 0.11, 0.32),
            bar(0.28, 659.3, 0.11, 0.32),
            bar(0.46, 784.0, 0.2, 0.3),
            bar(0.46, 261.6, 0.22, 0.26),
        ],
    }
}

impl Knock {
    fn add_to(&self, samples: &mut Vec<f32>, gain: f32, rng: &mut Rng) {
        let count = |seconds: f32| (seconds * RATE as f32) as usize;
        let (start, end) = (count(self.at), count(self.at + self.ring * RINGS));
        samples.resize(end.max(samples.len()), 0.0);
        let mut noise = 0.0;
        for (index, sample) in samples[start..end].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            // The higher an overtone, the sooner wood damps it.
            let overtones = self.timbre.map(|(multiple, strength)| {
                let fading = (-time * multiple / self.ring).exp();
                strength * fading * (TAU * self.pitch * multiple * time).sin()
            });
            // Each value leans on the last, which takes the hiss out.
            noise += 0.2 * (2.0 * rng.f32() - 1.0 - noise);
            let contact = 0.6 * noise * (-time / CONTACT).exp();
            let swell = (time / ATTACK).min(1.0);
            *sample += gain * self.strength * swell * (overtones.iter().sum::<f32>() + contact);
        }
    }
}
