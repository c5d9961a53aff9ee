//! The system's default sound device.

/// What is returned plays samples at once, over any that are still playing.
#[cfg(any(windows, target_os = "macos"))]
pub fn open() -> Option<impl Fn(Vec<f32>)> {
    use rodio::buffer::SamplesBuffer;
    use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, cpal};

    let rate = SampleRate::new(super::synthesis::RATE)?;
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
pub fn open() -> Option<impl Fn(Vec<f32>)> {
    use std::sync::mpsc::channel;

    let (sender, sounds) = channel();
    let (opened, answer) = channel();
    std::thread::spawn(move || {
        if let Some(mut pcm) = super::alsa::Pcm::open()
            && opened.send(()).is_ok()
        {
            super::mixer::feed(&sounds, |block| pcm.write(block));
        }
    });
    answer.recv().ok()?;
    // A device that is unplugged stays silent until it is next opened.
    Some(move |samples| drop(sender.send(samples)))
}
