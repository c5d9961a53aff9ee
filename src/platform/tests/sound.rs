use std::cell::Cell;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::platform::sound::synthesis::{RATE, samples};
use crate::platform::sound::*;
use crate::state::Sound;

const SOUNDS: [Sound; 4] = [Sound::Drop, Sound::Given, Sound::Capture, Sound::End];

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, one| one.abs().max(peak))
}

fn cue(due: Instant) -> Cue {
    Cue {
        sound: Sound::Drop,
        gain: 1.0,
        due,
    }
}

/// A time that cannot go stale, however slowly the test runs.
fn far_ahead() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

#[test]
fn sounds_can_be_heard_and_start_and_end_in_silence() {
    let mut rng = Rng::with_seed(1);
    for sound in SOUNDS {
        for _ in 0..10 {
            let samples = samples(sound, 1.0, &mut rng);
            assert!((0.2..0.6).contains(&peak(&samples)), "{sound:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001);
        }
    }
}

#[test]
fn drops_vary_and_weightier_sounds_last_much_longer() {
    let mut rng = Rng::with_seed(2);
    let [drop, _, capture, end] = SOUNDS.map(|sound| samples(sound, 1.0, &mut rng));
    assert_ne!(drop, samples(Sound::Drop, 1.0, &mut rng));
    assert!(drop.len() * 3 < capture.len() && capture.len() * 3 < end.len());
}

#[test]
fn a_sound_in_every_frame_neither_buzzes_nor_clips() {
    let (start, mut rng, mut spacing) = (Instant::now(), Rng::with_seed(3), Spacing::default());
    let mut mix = vec![0.0; 6 * RATE as usize];
    let mut heard = [0; 4];
    // Three seconds at 120 frames a second.
    for frame in 0..360 {
        let sound = match frame {
            350 | 359 => Sound::End,
            _ if frame >= 240 && frame % 5 == 0 => Sound::Capture,
            _ => Sound::Drop,
        };
        if let Some(gain) = spacing.admit(sound, start + Duration::from_secs(1) * frame / 120) {
            heard[sound as usize] += 1;
            let from = (frame * RATE / 120) as usize;
            for (sum, sample) in mix[from..].iter_mut().zip(samples(sound, gain, &mut rng)) {
                *sum += sample;
            }
        }
    }
    assert!((25..=42).contains(&heard[0]), "{heard:?}");
    assert_eq!(heard[1..], [0, 5, 1]);
    assert!(peak(&mix) < 1.0);
}

#[test]
fn every_drop_at_the_normal_speed_is_heard_in_full() {
    let (start, mut spacing) = (Instant::now(), Spacing::default());
    for drop in 0..10 {
        let now = start + Duration::from_millis(160) * drop;
        assert_eq!(spacing.admit(Sound::Drop, now), Some(1.0));
    }
}

#[test]
fn the_device_closes_when_it_is_quiet_and_opens_for_the_next_sound() {
    let (cues, inbox) = mpsc::channel();
    let (devices, opened) = mpsc::channel();
    thread::spawn(move || {
        perform(&inbox, Duration::from_millis(1), || {
            let (device, heard) = mpsc::channel();
            devices.send(heard).unwrap();
            Some(move |samples| device.send(samples).unwrap())
        });
    });
    // Only so that a broken speaker fails the test rather than hanging it.
    let for_ever = Duration::from_secs(60);
    for _ in 0..2 {
        cues.send(cue(far_ahead())).unwrap();
        let heard = opened.recv_timeout(for_ever).unwrap();
        assert!(heard.recv_timeout(for_ever).is_ok());
        let closed = Err(mpsc::RecvTimeoutError::Disconnected);
        assert_eq!(heard.recv_timeout(for_ever), closed);
    }
}

fn perform_all<Device: Fn(Vec<f32>)>(times: [Instant; 3], open: impl Fn() -> Option<Device>) {
    let (cues, inbox) = mpsc::channel();
    for due in times {
        cues.send(cue(due)).unwrap();
    }
    drop(cues);
    perform(&inbox, QUIET, open);
}

#[test]
fn a_missing_device_is_not_looked_for_at_every_sound() {
    let looks = Cell::new(0);
    perform_all([far_ahead(); 3], || {
        looks.set(looks.get() + 1);
        None::<fn(Vec<f32>)>
    });
    assert_eq!(looks.get(), 1);
}

#[test]
fn sounds_that_a_slow_device_held_up_are_left_out() {
    let (played, late) = (Cell::new(0), Instant::now() - STALE);
    perform_all([late, late, far_ahead()], || {
        Some(|_| played.set(played.get() + 1))
    });
    assert_eq!(played.get(), 1);
}
