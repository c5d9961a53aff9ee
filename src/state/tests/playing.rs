use super::*;
use crate::record::tests::ONE_MOVE_LEFT;

#[test]
fn a_click_during_a_sowing_skips_or_steps_and_plays_no_move() {
    let mut rig = Rig::new();
    rig.click("A");
    rig.click("a");
    assert!(rig.state.play.stage.showing().is_none());
    assert_eq!(rig.moves(), "A");
    rig.perform(SettingsCommand::StepByStep);
    rig.click("a");
    rig.click("B");
    rig.wait();
    assert_eq!(rig.state.play.stage.showing().unwrap().done(), 2);
    assert_eq!(rig.moves(), "A a");
}

#[test]
fn end_does_nothing_between_moves() {
    let mut rig = Rig::new();
    rig.play("A a");
    rig.perform(PlayCommand::Undo);
    rig.perform(SKIP);
    assert_eq!(rig.moves(), "A");
    assert!(rig.state.notices.remark().is_none());
}

#[test]
fn quitting_or_undoing_in_mid_sowing_neither_loses_nor_doubles_the_move() {
    let mut rig = Rig::new();
    rig.click("A");
    let mut rig = rig.restart();
    assert_eq!(rig.moves(), "A");
    rig.click("a");
    rig.perform(PlayCommand::Undo);
    let mut rig = rig.restart();
    assert_eq!(rig.moves(), "A");
    rig.perform(PlayCommand::Redo);
    assert_eq!(
        (rig.moves().as_str(), rig.game().tree().entries()),
        ("A a", 2)
    );
}

#[test]
fn a_refused_move_says_why_with_the_players_names() {
    let mut rig = Rig::new();
    rig.start(|form| form.players.north.name = "Blue team".into());
    rig.click("c");
    assert_eq!(
        rig.story().aside.as_deref(),
        Some("Hole c belongs to Blue team, and it is South’s turn.")
    );
}

#[test]
fn a_pass_is_announced() {
    let mut rig = Rig::at(
        "anywoli",
        "2,1,1,1,0,0,2,1,0,1,2,1/0,0,0,0,0,0,0,0,0,0,0,0 40-44 S N",
    );

    rig.play("B");
    assert_eq!(rig.story().detail, "North has no seeds and passes.");
    assert_eq!(
        story::table::player_status(&rig.state, Side::North).unwrap(),
        "Passes"
    );
}

#[test]
fn the_result_waits_for_the_sowing_and_a_rematch_changes_the_starter() {
    let mut rig = Rig::at("anywoli-short", ONE_MOVE_LEFT);
    rig.click("A");
    assert_eq!(rig.story().offers, []);
    rig.wait();
    assert_eq!(rig.story().headline, "South wins 28–20.");
    rig.perform(PlayCommand::Rematch);
    let rig = rig.restart();
    assert_eq!(rig.game().standing().to_move(), Some(Side::North));
}

#[test]
fn a_match_resumes_and_undoes_across_rounds_and_shift_reaches_the_other_row() {
    let mut rig = Rig::at("ba-awa", ONE_MOVE_LEFT);
    rig.play("A");
    rig.perform(PlayCommand::NextRound);
    assert_eq!(rig.story().headline, "Hole a now belongs to South.");
    rig.wait();
    rig.play("c");
    let mut rig = rig.restart();
    rig.perform(StageCommand::Key(HoleKey {
        column: 0,
        shift: true,
    }));
    assert_eq!(rig.moves(), "A next c a");
    (0..4).for_each(|_| rig.perform(PlayCommand::Undo));
    assert_eq!(
        rig.game().standing().position,
        position("ba-awa", ONE_MOVE_LEFT)
    );
}

#[test]
fn a_game_replays_hands_free_and_a_clicker_steps_across_moves() {
    let mut rig = Rig::new();
    rig.play("A a B");
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Open(
        rig.state.play.id.clone().unwrap(),
        crate::storage::Intent::Replay,
    ));
    assert_eq!(rig.moves(), "");
    rig.wait();
    assert_eq!(
        (rig.moves().as_str(), rig.state.play.is_replaying()),
        ("A a B", false)
    );
    rig.perform(StageCommand::Transport(Transport::Seek(0)));
    rig.perform(StageCommand::BackAcrossMoves);
    assert_eq!(rig.moves(), "A a");
    rig.perform(FORWARD);
    rig.wait();
    assert_eq!(
        (
            rig.moves().as_str(),
            rig.state.play.stage.showing().unwrap().done()
        ),
        ("A a B", 1)
    );
    rig.perform(StageCommand::BackAcrossMoves);
    assert_eq!(rig.moves(), "A a", "one press back undoes one press on");
}

#[test]
fn a_variation_that_ends_the_game_can_be_promoted_and_is_not_the_one_replayed() {
    let mut rig = Rig::at("anywoli-short", "1,3,0,0,0,2/3,0,0,1,1,1 16-20 S S");
    rig.play("A");
    assert!(
        rig.state.progress.course_offered,
        "a first move ends the offer"
    );
    rig.perform(PlayCommand::Undo);
    rig.play("F");
    assert!(rig.state.check(&PlayCommand::Promote.into()).is_ok() && !rig.state.play.has_result());
    let id = rig.state.play.id.clone().unwrap();
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Open(id, Intent::Replay));
    rig.wait();
    assert_eq!(rig.moves(), "A");
}

#[test]
fn scrubbing_is_silent_and_sowing_is_not() {
    let mut rig = Rig::new();
    rig.click("A");
    (0..20).for_each(|step| rig.perform(StageCommand::Transport(Transport::Seek(step))));
    assert!(rig.others.is_empty());
    rig.perform(StageCommand::Transport(Transport::PauseOrResume));
    rig.wait();
    assert!(matches!(rig.others[..], [Effect::Sound(Sound::Drop), ..]));
}

#[test]
fn the_defaults_come_back_and_that_can_be_undone() {
    let mut rig = Rig::new();
    rig.perform(SettingsCommand::Flip);
    rig.perform(SettingsCommand::Defaults);
    assert_eq!(rig.state.settings, Settings::default());
    rig.perform(NoticeCommand::Undo);
    let mut rig = rig.restart();
    assert!(rig.state.settings.flipped);
    rig.perform(SettingsCommand::Defaults);
    rig.play("A");
    assert!(
        rig.state.notices.banner().is_none(),
        "the notice goes when play goes on"
    );
}

#[test]
fn the_last_eight_are_named_and_a_lone_player_is_told_you_win() {
    let mut game = Game::new(position("anywoli-short", ONE_MOVE_LEFT));
    game.players.north.computer = Some(crate::record::Level::Easy);
    let mut rig = Rig::new();
    rig.send(Command::Stored(Report::Opened(
        None,
        Box::new(game),
        Intent::Resume,
    )));
    rig.click("A");
    let mut headlines = Vec::new();
    while rig.state.is_animating() {
        headlines.push(rig.story().headline);
        rig.send(Command::Tick(Duration::from_millis(50)));
    }
    headlines.dedup();
    let expected = [
        "You play hole A.",
        "You take the last 8 seeds.",
        "You win 28–20.",
    ];
    assert_eq!(headlines, expected);
    assert!(
        rig.story()
            .detail
            .starts_with("You captured 20, and get the last 8")
    );
}
