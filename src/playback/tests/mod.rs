use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::record::{Action, Game};
use crate::rules::tests::{
    ENDLESS, every_game_and_size, hole, position, random_position, vector_moves,
};
use crate::rules::{Event, Hole, Position, Rules, Side};

const STEPPED: Pace = Pace {
    speed: Speed::Normal,
    step_by_step: true,
};
const AGES: Duration = Duration::from_secs(3600);

impl Speed {
    pub const ALL: [Self; 5] = [
        Self::Slow,
        Self::Normal,
        Self::Fast,
        Self::Faster,
        Self::Instant,
    ];
}

fn start(position: Position, hole: Hole, pace: Pace) -> Playback {
    let mut game = Game::new(position);
    game.play(Action::Sow(hole)).unwrap();
    Playback::at_cursor(&game, pace).unwrap()
}

fn opening_move(pace: Pace) -> Playback {
    start(
        Position::opening(Rules::default(), Side::South),
        hole("A"),
        pace,
    )
}

fn finishes_within(mut playback: Playback, seconds: u64) -> bool {
    playback.advance(Duration::from_secs(seconds), Speed::Normal);
    playback.is_finished()
}

#[test]
fn the_opening_move_takes_between_four_and_six_seconds() {
    assert!(finishes_within(opening_move(Pace::default()), 6));
    assert!(!finishes_within(opening_move(Pace::default()), 4));
}

#[test]
fn no_move_takes_more_than_twenty_seconds() {
    let mut rng = Rng::with_seed(5);
    let mut moves: Vec<_> = vector_moves().collect();
    for rules in every_game_and_size() {
        for _ in 0..200 {
            let position = random_position(rules, &mut rng);
            moves.extend(position.moves().map(|hole| (position, hole)));
        }
    }
    for (position, hole) in moves {
        assert!(
            finishes_within(start(position, hole, Pace::default()), 20),
            "{hole} in {position}"
        );
    }
}

#[test]
fn the_same_moment_is_the_same_picture_at_any_frame_rate() {
    for speed in Speed::ALL {
        let pace = Pace {
            speed,
            step_by_step: false,
        };
        let frame_after = |frames: u32| {
            let mut playback = start(position("anywoli", ENDLESS), hole("A"), pace);
            for _ in 0..frames {
                playback.advance(Duration::from_millis(3600) / frames, speed);
            }
            playback.frame()
        };
        for frames in [9, 120, 225, 1000] {
            assert_eq!(frame_after(frames), frame_after(1));
        }
    }
}

#[test]
fn step_mode_waits_after_every_event_and_ends_on_the_new_position() {
    for (position, hole) in vector_moves() {
        let mut playback = start(position, hole, STEPPED);
        for index in 0..playback.steps() {
            assert_eq!(playback.advance(AGES, Speed::Normal), index..index + 1);
            assert_eq!(playback.advance(AGES, Speed::Normal).len(), 0);
            playback.apply(Transport::Forward);
        }
        let (frame, after) = (playback.frame(), position.play(hole).unwrap());
        assert!(playback.is_finished());
        for hole in after.rules().holes() {
            assert_eq!(frame.count(Place::Hole(hole)), after.seeds(hole).into());
        }
        for side in Side::BOTH {
            assert_eq!(frame.count(Place::Store(side)), after.store(side).into());
        }
    }
}

#[test]
fn back_shows_what_was_shown_before() {
    let mut playback = opening_move(STEPPED);
    let mut frames = Vec::new();
    while !playback.is_finished() {
        playback.advance(AGES, Speed::Normal);
        frames.push(playback.frame());
        playback.apply(Transport::Forward);
    }
    while let Some(frame) = frames.pop() {
        assert_eq!(playback.frame(), frame);
        playback.apply(Transport::Back);
    }
    assert_eq!((playback.current(), playback.is_moving()), (None, false));
}

#[test]
fn lifted_seeds_count_in_their_hole_until_they_have_left_it() {
    let mut playback = opening_move(STEPPED);
    let counts =
        |frame: Frame| [Place::Hole(hole("A")), Place::Hand].map(|place| frame.count(place));
    playback.advance(Duration::from_millis(20), Speed::Normal);
    assert_eq!(counts(playback.frame()), [4, 0]);
    playback.advance(Duration::from_millis(300), Speed::Normal);
    assert_eq!(counts(playback.frame()), [0, 4]);
}

#[test]
fn a_pause_stops_on_the_whole_step_that_is_being_told() {
    for millis in (10..2000).step_by(70) {
        let mut playback = opening_move(Pace::default());
        playback.advance(Duration::from_millis(millis), Speed::Normal);
        let told = playback.current();
        playback.apply(Transport::PauseOrResume);
        let paused = playback.frame();
        playback.advance(AGES, Speed::Normal);
        assert_eq!((playback.current(), paused.progress), (told, 1.0));
        if let Some(crate::rules::Event::Drop { hole, holds, .. }) = paused.event {
            assert_eq!(paused.count(Place::Hole(hole)), usize::from(holds));
        }
        assert_eq!(playback.frame(), paused);
        playback.apply(Transport::PauseOrResume);
        assert!(finishes_within(playback, 6));
    }
}

#[test]
fn next_lap_goes_from_lift_to_lift_and_then_to_the_end() {
    let mut playback = opening_move(Pace::default());
    for name in ["E", "J", "c", "h"] {
        playback.apply(Transport::NextLap);
        playback.advance(AGES, Speed::Normal);
        assert_eq!(
            playback.frame().event,
            Some(Event::Relay {
                hole: hole(name),
                seeds: 5
            })
        );
    }
    playback.apply(Transport::NextLap);
    assert!(playback.is_finished());
}

#[test]
fn a_four_reads_four_for_a_beat_and_scores_only_when_it_arrives() {
    let before = position("anywoli-short", "1,3,1,0,0,5/1,1,1,1,1,1 16-16 S S");
    let mut playback = start(before, hole("A"), STEPPED);
    playback.apply(Transport::Seek(2));
    playback.apply(Transport::Forward);
    let places = [Place::Hole(hole("B")), Place::Store(Side::South)];
    for (milliseconds, counts) in [(350, [4, 16]), (600, [0, 16]), (100, [0, 20])] {
        playback.advance(Duration::from_millis(milliseconds), Speed::Normal);
        assert_eq!(places.map(|place| playback.frame().count(place)), counts);
    }
}

#[test]
fn only_skipping_passes_a_barrier() {
    let mut playback = opening_move(STEPPED);
    playback.set_barrier(Some(1));
    for transport in [
        Transport::Forward,
        Transport::NextLap,
        Transport::Seek(9),
        Transport::PauseOrResume,
    ] {
        playback.apply(transport);
        playback.advance(AGES, Speed::Normal);
        assert_eq!(playback.done(), 1);
    }
    playback.apply(Transport::SkipToEnd);
    assert!(playback.is_finished());
}

#[test]
fn instant_speed_shows_the_result_at_once() {
    assert!(
        opening_move(Pace {
            speed: Speed::Instant,
            step_by_step: false
        })
        .is_finished()
    );
    assert_eq!(
        opening_move(Pace {
            speed: Speed::Instant,
            ..STEPPED
        })
        .done(),
        1
    );
}

#[test]
fn seeds_keep_their_places_from_one_move_to_the_next() {
    let mut game = Game::new(Position::opening(Rules::default(), Side::South));
    let [mut first, second] = ["A", "a"].map(|name| {
        game.play(Action::Sow(hole(name))).unwrap();
        Playback::at_cursor(&game, Pace::default()).unwrap()
    });
    first.apply(Transport::SkipToEnd);
    assert_eq!(second.frame().from, first.frame().to);
}
