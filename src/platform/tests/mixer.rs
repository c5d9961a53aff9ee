use std::sync::mpsc::channel;

use crate::platform::sound::mixer::{BLOCK, TRAIL, feed};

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
