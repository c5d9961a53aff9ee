//! Finishing early, and the result.

use super::*;
use crate::playback::Place;
use crate::record::tests::ONE_MOVE_LEFT;
use crate::record::{Ending, Leg, Level};

const DECIDED: &str = "1,0,1,0,4,0/1,0,1,0,4,0 28-8 S S";
const LEVEL: &str = "1,0,1,0,1,0,1,0,1,0,1,0/1,0,1,0,1,0,1,0,1,0,1,0 40-44 S S";

impl Rig {
    pub(super) fn play_quietly(&mut self) {
        let position = self.game().standing().position;
        let quiet = |&hole: &_| position.play(hole).unwrap().in_play() == position.in_play();
        self.play(&position.moves().find(quiet).unwrap().to_string());
    }

    pub(super) fn with(game: Game) -> Self {
        let mut rig = Self::new();
        rig.send(Command::Stored(Report::Opened(
            None,
            Box::new(game),
            Intent::Resume,
        )));
        rig
    }

    pub(super) fn against(level: Level, start: &str) -> Self {
        let mut rig = Self::at("anywoli-short", start);
        rig.change_players(|form| form.players.north.computer = Some(level));
        rig
    }
}

#[test]
fn finish_stays_in_view_once_the_game_is_decided_unless_every_seed_counts() {
    let mut rig = Rig::at("anywoli-short", DECIDED);
    rig.play("A a");
    rig.click("B");
    assert!(rig.state.play.suggests_finishing());
    let mut in_a_match = rig.game().clone();
    in_a_match.leg = Some(Leg::First);
    rig.perform(PlayCommand::Undo);
    assert!(rig.state.play.suggests_finishing());
    assert!(rig.restart().state.play.suggests_finishing());
    assert!(!Rig::with(in_a_match).state.play.suggests_finishing());
    assert!(!Rig::at("ba-awa", DECIDED).state.play.suggests_finishing());
}

#[test]
fn finish_comes_after_20_quiet_moves_and_needs_no_consent_after_100() {
    let mut rig = Rig::at("anywoli", LEVEL);
    for moves in 0..100 {
        assert_eq!(rig.state.play.suggests_finishing(), moves >= 20);
        rig.play_quietly();
    }
    rig.perform(PlayCommand::Finish);
    assert!(rig.story().outlook.ends_with("either player may stop."));
    rig.perform(PlayCommand::AgreeToStop);
    assert_eq!(rig.game().standing().ending, Some(Ending::Called));
}

#[test]
fn in_a_stopped_game_the_last_eight_travel_to_the_starter() {
    let mut rig = Rig::at("anywoli-short", DECIDED);
    rig.perform(PlayCommand::Finish);
    assert!(!rig.state.play.has_result());
    rig.wait();
    let frame = rig.state.play.stage.frame();
    let on_board = rig
        .game()
        .rules()
        .holes()
        .map(|hole| frame.count(Place::Hole(hole)));
    assert_eq!(
        (frame.count(Place::Store(Side::South)), on_board.sum()),
        (36, 4_usize)
    );
    assert!(rig.state.play.has_result());
    assert_eq!(rig.story().headline, "South wins 36–8.");
    rig.perform(PlayCommand::Undo);
    assert!(rig.state.play.suggests_finishing());
}

#[test]
fn the_computer_finishes_only_when_it_has_nothing_to_gain() {
    let north_wins_by_playing_on = "3,0,0,1,1,1/1,3,0,0,0,2 16-20 N S";
    for (start, ending) in [
        ("0,0,0,0,0,1/0,0,0,0,0,11 20-16 S N", Some(Ending::Agreed)),
        (north_wins_by_playing_on, None),
        ("4,4,4,4,4,4/4,4,4,4,4,4 0-0 S S", None),
    ] {
        let mut rig = Rig::against(Level::Easy, start);
        rig.perform(PlayCommand::Finish);
        rig.perform(PlayCommand::AgreeToStop);
        if rig.game().standing().ending.is_none() {
            rig.think();
        }
        assert_eq!(rig.game().standing().ending, ending, "{start}");
        assert_eq!(
            matches!(rig.state.notices.remark(), Some(Notice::ComputerPlaysOn)),
            ending.is_none()
        );
    }
}

#[test]
fn once_the_game_is_over_both_sides_are_moved_by_hand() {
    let mut rig = Rig::against(Level::Easy, ONE_MOVE_LEFT);
    rig.play("A");
    rig.perform(PlayCommand::Undo);
    rig.play("C");
    assert!(rig.job.is_none());
    assert_eq!(rig.state.play.person_to_move(), Some(Side::North));
    rig.perform(PlayCommand::LetComputerPlay);
    assert!(matches!(
        rig.job,
        Some((
            _,
            Job {
                ask: crate::search::Ask::Move { .. },
                ..
            }
        ))
    ));
}

#[test]
fn show_me_how_steps_through_one_move_and_leaves_the_table_calm() {
    let mut rig = Rig::new();
    rig.play("A");
    assert_eq!(rig.story().offers, [PlayCommand::ShowHow]);
    rig.perform(PlayCommand::ShowHow);
    rig.wait();
    assert_eq!(rig.state.play.stage.showing().unwrap().done(), 1);
    rig.perform(SKIP);
    rig.play("a");
    assert!(!rig.state.play.is_stepping(&rig.state.settings));
    assert_eq!(rig.moves(), "A a");
}

#[test]
fn a_quiet_move_of_a_seed_or_two_is_over_in_half_a_second() {
    for start in [
        "2,0,0,0,5,0/0,0,1,0,4,0 16-20 S S",
        "1,1,0,0,5,0/0,0,1,0,4,0 16-20 S S",
    ] {
        let mut rig = Rig::at("anywoli-short", start);
        rig.click("A");
        rig.send(Command::Tick(Duration::from_millis(400)));
        assert!(!rig.state.play.stage.is_at_rest());
        rig.send(Command::Tick(Duration::from_millis(101)));
        assert!(rig.state.play.stage.is_at_rest());
    }
}

#[test]
fn two_losses_running_offer_the_level_below() {
    for (loser, offered) in [(Side::North, None), (Side::South, Some(Level::Beginner))] {
        let mut rig = Rig::new();
        for (day, expected) in [(1, None), (2, offered)] {
            let mut game = Game::new(crate::rules::Position::opening(
                Default::default(),
                Side::South,
            ));
            game.id = Some(crate::record::RecordId::fresh(&mut Rng::new()));
            game.players.south = rig.state.out.learning();
            game.players.north.computer = Some(Level::Easy);
            game.started = Timestamp::from_second(day * 86_400).ok();
            let sow = crate::record::Action::Sow(hole("A"));
            game.play_all(&[sow, crate::record::Action::End(Ending::Resigned(loser))]);
            rig.send(Command::Stored(Report::Opened(
                None,
                Box::new(game),
                Intent::Resume,
            )));
            assert_eq!(rig.state.standing.easier_level(), expected);
        }
        rig.perform(PlayCommand::RematchAt(Level::Beginner));
        assert_eq!(rig.game().players.north.computer, Some(Level::Beginner));
    }
}

#[test]
fn a_reviewed_mistake_becomes_a_puzzle_and_a_better_try_can_be_played_on() {
    let mut rig = Rig::against(Level::Easy, "1,3,0,0,0,2/3,0,0,1,1,1 16-20 S S");
    let learner = Some(rig.state.progress.current);
    let stage = &mut rig.state.play.stage;
    stage.edit(|game| game.players.south.person = learner);
    rig.play("F");
    rig.perform(PlayCommand::Review);
    rig.think();
    let puzzles = &rig.state.progress.learner().mistakes;
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(|own| own.played)),
        [hole("F")]
    );
    assert!(puzzles[0].good.contains(hole("A")) && !puzzles[0].good.contains(hole("F")));
    let story = rig.story();
    assert!(!format!("{} {}", story.headline, story.detail).contains("A was"));
    rig.perform(PlayCommand::Retry);
    rig.play("A");
    assert!(rig.state.nav.shows_play());
    assert_eq!(
        (rig.moves().as_str(), rig.game().tree().entries()),
        ("A", 2)
    );
}

#[test]
fn the_stores_are_counted_in_fours_before_the_winner_is_cheered() {
    let mut rig = Rig::at("anywoli-short", DECIDED);
    rig.perform(PlayCommand::Finish);
    let mut counts = Vec::new();
    while rig.state.is_animating() {
        let frame = rig.state.play.stage.frame();
        counts.extend(
            frame
                .is_counting()
                .then(|| Side::BOTH.map(|side| frame.score(side))),
        );
        rig.send(Command::Tick(Duration::from_millis(20)));
    }
    counts.dedup();
    let expected = (0..=36).step_by(4).map(|seeds| [seeds, seeds.min(8)]);
    assert_eq!(counts, Vec::from_iter(expected));
    let is_the_end = |effect: &&Effect| matches!(effect, Effect::Sound(Sound::End));
    assert_eq!(rig.others.iter().filter(is_the_end).count(), 1);
}

#[test]
fn a_four_for_the_other_player_has_a_sound_of_its_own() {
    let mut rig = Rig::at("anywoli-short", "0,0,0,0,5,2/3,0,1,1,0,4 16-16 S S");
    rig.click("F");
    while rig.state.is_animating() {
        rig.send(Command::Tick(Duration::from_millis(20)));
    }
    let sounds = rig.others.iter().filter_map(|effect| match effect {
        Effect::Sound(sound) => Some(*sound),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(sounds),
        [Sound::Drop, Sound::Given, Sound::Drop]
    );
}
