//! Sound, made and played on a thread of its own, so that no frame waits for a device.

#[cfg(not(any(windows, target_os = "macos")))]
mod alsa;
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod mixer;
mod spacing;
mod synthesis;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::state::Sound;
use crate::storage::Percent;
use spacing::Spacing;

/// An open device keeps the processor awake, so it is closed after this long without a sound.
const QUIET: Duration = Duration::from_secs(4);
/// How long a missing device is left alone before it is looked for again.
const RETRY: Duration = Duration::from_secs(30);
/// A sound that a slow device has held up for this long no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Speaker {
    spacing: Spacing,
    /// The thread starts with the first sound.
    cues: Option<Sender<Cue>>,
}

struct Cue {
    sound: Sound,
    gain: f32,
    due: Instant,
}

impl Speaker {
    /// Never blocks.
    pub fn play(&mut self, sound: Sound, volume: Percent) {
        // The tests play whole games, which nobody wants to hear.
        if cfg!(test) || volume == Percent(0) {
            return;
        }
        let due = Instant::now();
        let Some(strength) = self.spacing.admit(sound, due) else {
            return;
        };
        let cues = self.cues.get_or_insert_with(|| {
            let (cues, inbox) = mpsc::channel();
            thread::spawn(move || perform(&inbox, QUIET, device::open));
            cues
        });
        // Squared, so that equal steps of the slider are heard as roughly equal.
        let gain = strength * volume.factor().powi(2);
        // If the thread has gone, there is silence.
        let _ = cues.send(Cue { sound, gain, due });
    }
}

/// Plays cues until the speaker is dropped. Dropping what `open` returns closes the device.
fn perform<Device: Fn(Vec<f32>)>(
    inbox: &Receiver<Cue>,
    quiet: Duration,
    open: impl Fn() -> Option<Device>,
) {
    let mut rng = fastrand::Rng::new();
    let mut missed: Option<Instant> = None;
    while let Ok(first) = inbox.recv() {
        if missed.is_some_and(|time| time.elapsed() < RETRY) {
            continue;
        }
        let Some(device) = open() else {
            missed = Some(Instant::now());
            continue;
        };
        let until_quiet = std::iter::from_fn(|| inbox.recv_timeout(quiet).ok());
        for cue in std::iter::once(first).chain(until_quiet) {
            if cue.due.elapsed() < STALE {
                device(synthesis::samples(cue.sound, cue.gain, &mut rng));
            }
        }
    }
}
