//! Sound, made and played on a thread of its own, so that no frame waits for a device.

#[cfg(not(any(windows, target_os = "macos")))]
mod alsa;
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) mod mixer;
pub(super) mod synthesis;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::state::Sound;
use crate::storage::Percent;

/// An open device keeps the processor awake, so it is closed after this long without a sound.
pub(super) const QUIET: Duration = Duration::from_secs(4);
/// How long a missing device is left alone before it is looked for again.
const RETRY: Duration = Duration::from_secs(30);
/// A sound that a slow device has held up for this long no longer belongs to what is on the screen.
pub(super) const STALE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Speaker {
    spacing: Spacing,
    /// The thread starts with the first sound.
    cues: Option<Sender<Cue>>,
}

pub(super) struct Cue {
    pub sound: Sound,
    pub gain: f32,
    pub due: Instant,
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
            thread::spawn(move || perform(&inbox, QUIET, open_device));
            cues
        });
        // Squared, so that equal steps of the slider are heard as roughly equal.
        let gain = strength * volume.factor().powi(2);
        // If the thread has gone, there is silence.
        let _ = cues.send(Cue { sound, gain, due });
    }
}

/// Plays cues until the speaker is dropped. Dropping what `open` returns closes the device.
pub(super) fn perform<Device: Fn(Vec<f32>)>(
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

/// Drops at least this far apart, as at the normal speed, have their full strength.
const UNHURRIED: Duration = Duration::from_millis(140);

/// Thins out sounds that come too fast, so that a quick sowing patters and never buzzes.
#[derive(Default)]
pub struct Spacing {
    /// When each sound, or a weightier one, was last let through.
    last: [Option<Instant>; 4],
}

fn least_gap(sound: Sound) -> Duration {
    Duration::from_millis(match sound {
        Sound::Drop => 70,
        Sound::Given | Sound::Capture => 170,
        Sound::End => 1500,
    })
}

impl Spacing {
    /// The strength, up to 1, at which to play a sound, or `None` to leave it out.
    pub fn admit(&mut self, sound: Sound, now: Instant) -> Option<f32> {
        let gap = self.last[sound as usize].map_or(Duration::MAX, |last| now - last);
        if gap < least_gap(sound) {
            return None;
        }
        self.last[..=sound as usize].fill(Some(now));
        Some(gap.div_duration_f32(UNHURRIED).min(1.0).sqrt())
    }
}

/// What is returned plays samples at once, over any that are still playing.
#[cfg(any(windows, target_os = "macos"))]
fn open_device() -> Option<impl Fn(Vec<f32>)> {
    use rodio::buffer::SamplesBuffer;
    use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, cpal};

    let rate = SampleRate::new(synthesis::RATE)?;
    let mut sink = DeviceSinkBuilder::from_default_device()
        .ok()?
        // A sound starts with a buffer, and longer ones make an even sowing limp.
        .with_buffer_size(cpal::BufferSize::Fixed(1024))
        .with_error_callback(drop)
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    Some(move |samples: Vec<f32>| {
        sink.mixer()
            .add(SamplesBuffer::new(ChannelCount::MIN, rate, samples));
    })
}

/// What is returned plays samples at once, over any that are still playing.
#[cfg(not(any(windows, target_os = "macos")))]
fn open_device() -> Option<impl Fn(Vec<f32>)> {
    let (sender, sounds) = mpsc::channel();
    let (opened, answer) = mpsc::channel();
    thread::spawn(move || {
        if let Some(mut pcm) = alsa::Pcm::open()
            && opened.send(()).is_ok()
        {
            mixer::feed(&sounds, |block| pcm.write(block));
        }
    });
    answer.recv().ok()?;
    // A device that is unplugged stays silent until it is next opened.
    Some(move |samples| drop(sender.send(samples)))
}
