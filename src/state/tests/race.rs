//! The line in the stores, the last capture, and stopping while the result is open.

use super::*;
use crate::playback::Place;
use crate::record::{Action, Ending, Leg, Level, Outlook, Standing};
use crate::rules::{BySide, Rules};

/// South started, and has 48 with the last eight.
const TWELVE_LEFT: &str = "1,0,1,0,1,0,1,0,1,0,1,0/1,0,1,0,1,0,1,0,1,0,1,0 40-44 S S";
/// A takes South from 40 to 44.
const PASSING: &str = "1,3,0,0,0,0,0,0,0,0,2,2/2,2,2,2,0,0,0,0,0,0,0,0 40-40 S S";

fn in_a_match(start: &str, leg: Leg) -> Rig {
    let mut game = Game::new(position("anywoli", start));
    game.leg = Some(leg);
    Rig::with(game)
}

#[test]
fn what_the_outlook_promises_is_how_games_end_under_every_ending() {
    let mut rng = Rng::with_seed(29);
    let (mut passed, mut last_fours) = (0, 0);
    for ending in ["eight", "four", "no-move", "own-row"] {
        for house in [
            "holes=6",
            "holes=6,seeds=3",
            "holes=5,seeds=6,fours=owner",
            "holes=4,again=yes",
        ] {
            let rules = Rules::default().with_house(&format!("{house},ending={ending}"));
            let game = Game::opening(rules.unwrap());
            for _ in 0..20 {
                let (mut now, mut promised) = (Standing::at_start(*game.start()), Vec::new());
                while let Some(hole) = rng.choice(Vec::from_iter(now.position.moves())) {
                    let script = crate::record::Script::new(now, Action::Sow(hole)).unwrap();
                    match (game.outlook(&now), script.captures().next()) {
                        (Some(Outlook::Won(side)), _) => {
                            passed += 1;
                            promised.push(Some(side));
                        }
                        (Some(Outlook::LastFour(winners)), Some((_, taker, _))) => {
                            last_fours += 1;
                            assert_eq!(script.after.to_move(), None);
                            promised.push(winners[taker]);
                        }
                        _ => {}
                    }
                    now = script.after;
                    if now.quiet_moves == 100 {
                        now = now.after(Action::End(Ending::Called)).unwrap();
                        break;
                    }
                }
                let winner = now.outcome().unwrap().winner;
                assert!(promised.iter().all(|&it| it == winner), "{}", now.position);
            }
        }
    }
    assert!(passed > 100 && last_fours > 20, "{passed} {last_fours}");
}

#[test]
fn the_last_eight_are_outlines_until_they_arrive() {
    let mut rig = Rig::at("anywoli", PASSING);
    let owed = |rig: &Rig| Side::BOTH.map(|side| rig.state.play.stage.frame().from.owed(side));
    assert_eq!(owed(&rig), [8, 0]);
    rig.play("A");
    rig.perform(PlayCommand::Finish);
    assert_eq!(owed(&rig), [8, 0]);
    rig.wait();
    let stored = rig
        .state
        .play
        .stage
        .frame()
        .count(Place::Store(Side::South));
    assert_eq!((owed(&rig), stored), ([0, 0], 52));
    let last_four = Rig::at("anywoli-again", PASSING);
    assert_eq!(owed(&last_four), [0, 0]);
}

#[test]
fn passing_the_line_is_told_with_its_sum_once_the_seeds_have_arrived() {
    let mut rig = Rig::at("anywoli", PASSING);
    rig.click("A");
    assert!(!rig.state.play.is_decided() && rig.story().outlook.is_empty());
    rig.wait();
    let story = rig.story();
    assert_eq!(story.headline, "South has passed the line, and wins!");
    assert!(
        story
            .detail
            .starts_with("44 and the last 8 make 52, more than half.")
    );
    assert!(
        rig.others
            .iter()
            .any(|it| matches!(it, Effect::Sound(Sound::End)))
    );
    rig.play("d");
    assert!(rig.story().outlook.starts_with("South has won. 44 and"));
    rig.perform(PlayCommand::Finish);
    assert_eq!(rig.game().standing().ending, Some(Ending::Agreed));
}

#[test]
fn the_computer_lets_the_winner_choose_before_it_plays_on() {
    let mut rig = Rig::against(Level::Easy, "1,3,0,0,2,2/2,2,2,2,0,0 16-16 S S");
    rig.play("A");
    rig.think();
    rig.wait();
    assert_eq!(rig.moves(), "A");
    assert!(
        rig.story()
            .offers
            .ends_with(&[PlayCommand::Finish, PlayCommand::KeepPlaying])
    );
    rig.perform(PlayCommand::KeepPlaying);
    rig.wait();
    assert_eq!(rig.game().depth(), 2);
}

#[test]
fn where_every_seed_counts_the_line_ends_nothing() {
    let mut in_a_match = in_a_match(PASSING, Leg::First);
    let mut ba_awa = Rig::at("ba-awa", "1,3,0,0,2,2/2,2,2,2,0,0 16-16 S S");
    for rig in [&mut in_a_match, &mut ba_awa] {
        rig.play("A");
        assert_eq!(rig.state.play.outlook(), Some(Outlook::LastFourOfMany));
        assert!(!rig.state.play.suggests_finishing() && !rig.story().headline.contains("wins"));
        rig.perform(PlayCommand::Finish);
        assert_eq!(rig.game().standing().ending, None);
    }
    let early = Rig::at("ba-awa", "4,4,4,0,0,0/4,4,4,0,0,0 20-4 S S");
    assert!(
        early
            .story()
            .outlook
            .starts_with("South is past the line, but play goes on")
    );
}

#[test]
fn with_twelve_left_the_strip_says_what_the_next_four_decides() {
    assert_eq!(
        Rig::at("anywoli", TWELVE_LEFT).story().outlook,
        "The next four ends the game. If South takes it, South wins. If North takes it, it is a draw."
    );
    let first_score = BySide {
        south: 44,
        north: 52,
    };
    assert_eq!(
        in_a_match(TWELVE_LEFT, Leg::Second { first_score })
            .story()
            .outlook,
        "The next four ends the game. If North takes it, North wins the match. \
         If South takes it, the match is a draw."
    );
}

#[test]
fn a_quiet_game_gets_the_habit_and_its_lesson() {
    let mut rig = Rig::at("anywoli", TWELVE_LEFT);
    for _ in 0..6 {
        assert_eq!(rig.story().lesson, None);
        rig.play_quietly();
    }
    let story = rig.story();
    assert!(story.outlook.contains("keep your seeds in your own row"));
    assert!(story.detail.contains("The next four ends the game."));
    assert_eq!(story.lesson, Some(crate::learn::course::last_capture()));
}

#[test]
fn stopping_an_open_game_gives_the_result_and_asks_whoever_would_lose() {
    let mut rig = Rig::at("anywoli", TWELVE_LEFT);
    rig.perform(PlayCommand::Finish);
    let story = rig.story();
    assert_eq!(story.headline, "Stop now? South would win 48–44.");
    assert!(story.outlook.ends_with("North, do you agree to stop?"));
    rig.perform(PlayCommand::KeepPlaying);
    rig.perform(PlayCommand::AgreeToStop);
    assert_eq!(rig.game().standing().ending, None);
    rig.perform(PlayCommand::Finish);
    rig.perform(PlayCommand::AgreeToStop);
    assert_eq!(rig.game().standing().ending, Some(Ending::Agreed));
}

#[test]
fn stopping_between_rounds_asks_the_player_with_fewer_holes() {
    let mut rig = Rig::at("ba-awa", "1,3,0,0,0,2/3,0,0,1,1,1 16-20 S S");
    rig.play("A");
    rig.perform(PlayCommand::End(Ending::OnHoles));
    let story = rig.story();
    assert_eq!(story.headline, "Stop now? South would win the match 7–5.");
    assert_eq!(story.outlook, "North, do you agree to stop?");
    rig.perform(PlayCommand::AgreeToStop);
    assert_eq!(rig.game().standing().ending, Some(Ending::OnHoles));
}

#[test]
fn the_computer_is_asked_only_if_stopping_would_not_hand_it_the_win() {
    let mut behind = Rig::against(Level::Easy, "1,1,1,1,1,1/1,1,1,1,1,1 16-20 S S");
    behind.perform(PlayCommand::Finish);
    assert!(behind.story().outlook.ends_with("has to agree first."));
    behind.perform(PlayCommand::AgreeToStop);
    assert!(behind.job.is_some() && !behind.game().is_over());

    let mut ahead = Rig::against(Level::Easy, "1,1,1,1,1,1/1,1,1,1,1,1 20-16 S N");
    ahead.perform(PlayCommand::Finish);
    assert_eq!(
        ahead.story().headline,
        "Stop now? Computer would win 24–20."
    );
    ahead.perform(PlayCommand::AgreeToStop);
    assert!(ahead.game().is_over());
}

#[test]
fn the_strip_explains_the_four_that_is_likeliest_to_surprise() {
    for (start, hole, said) in [
        (
            "0,0,0,0,3,3/3,0,0,3,6,6 8-16 S S",
            "E",
            "so the four went to its owner, North.",
        ),
        (
            "0,0,0,0,2,3/3,0,0,4,6,6 8-16 S S",
            "E",
            "made four in hole a, so South took them.",
        ),
    ] {
        let mut rig = Rig::at("anywoli-short", start);
        rig.play(hole);
        assert!(rig.story().detail.contains(said), "{:?}", rig.story());
    }
}

#[test]
fn the_quiz_asks_who_gets_the_last_eight() {
    let mut rig = Rig::at("anywoli-short", "1,3,0,0,0,2/3,0,0,1,1,1 20-16 S N");
    rig.perform(SettingsCommand::Quiz);
    rig.click("A");
    rig.wait();
    rig.click("B");
    rig.wait();
    rig.perform(PlayCommand::Guess(Side::South));
    rig.wait();
    assert_eq!(
        rig.story().headline,
        "Only 8 seeds are left. Who gets them?"
    );
    rig.perform(PlayCommand::Guess(Side::South));
    assert_eq!(
        rig.story().headline,
        "Not quite. North takes the last 8 seeds."
    );
    rig.perform(StageCommand::Wood);
    rig.wait();
    assert!(rig.state.play.has_result());
}

#[test]
fn after_a_wrong_answer_only_the_right_hole_is_lit_and_it_takes_the_click() {
    let mut rig = Rig::new();
    rig.perform(SettingsCommand::Quiz);
    for name in ["A", "D"] {
        rig.click(name);
        rig.wait();
    }
    assert_eq!(rig.state.play.stage.showing().unwrap().next_place(), None);
    rig.click("E");
    rig.wait();
    assert!(rig.refusal().is_none());
    assert_eq!(
        rig.state.play.question().unwrap().answer().place(),
        hole("J").into()
    );
}

#[test]
fn beating_a_level_is_said_and_a_finished_file_opens_on_its_result() {
    let mut game = Game::opening("anywoli-short".parse().unwrap());
    game.players.north.computer = Some(Level::Easy);
    let moves = "C a D c F a D b"
        .split(' ')
        .map(|name| Action::Sow(hole(name)));
    game.play_all(&Vec::from_iter(moves));
    game.go_to_depth(2);
    let story = Rig::with(game.clone()).story();
    assert_eq!(
        (story.headline.as_str(), story.aside),
        ("You win 28–20.", None)
    );
    assert_eq!(
        story.outlook,
        "You have beaten Easy! Are you ready for Medium?"
    );
    game.opponents_changed = true;
    assert_eq!(Rig::with(game).story().outlook, "");
}

#[test]
fn the_first_offers_stay_until_somebody_chooses_or_north_moves() {
    let mut rig = Rig::new();
    rig.play("A");
    let mut rig = rig.restart();
    assert!(rig.state.awaits_first_choice());
    assert!(rig.story().detail.starts_with("It is North’s turn."));
    rig.play("a");
    rig.perform(PlayCommand::Undo);
    assert!(!rig.state.awaits_first_choice());

    let mut chosen = Rig::new();
    chosen.start(|_| {});
    assert!(!chosen.state.awaits_first_choice());
    chosen.play("A");
    assert!(!chosen.state.awaits_first_choice());
}
