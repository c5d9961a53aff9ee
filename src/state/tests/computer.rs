use super::*;
use crate::record::{Action, Ending, Level, Standing};
use crate::rules::MOVES_TO_CALL;
use crate::search::Answer;
use crate::storage::Report;

fn against_the_computer() -> Rig {
    let mut rig = Rig::new();
    rig.start(|form| {
        form.rules = "anywoli-short".parse().unwrap();
        form.players.north.computer = Some(Level::Easy);
    });
    rig
}

#[test]
fn the_computer_answers_once_the_move_is_seen_and_undo_goes_back_to_the_person() {
    let mut rig = against_the_computer();
    assert!(
        rig.job.is_none(),
        "nothing is searched while a person thinks"
    );
    rig.click("A");
    rig.think();
    assert_eq!(rig.moves(), "A");
    rig.wait();
    assert_eq!(rig.game().depth(), 2);
    rig.perform(PlayCommand::Undo);
    assert_eq!((rig.game().depth(), rig.job.is_none()), (0, true));
    rig.perform(PlayCommand::Redo);
    rig.perform(PlayCommand::End(Ending::Resigned(Side::North)));
    assert_eq!(rig.game().depth(), 2, "nobody can resign for the computer");
}

#[test]
fn a_late_answer_is_never_played() {
    let mut rig = against_the_computer();
    rig.play("A");
    let (late, _) = rig.job.clone().unwrap();
    rig.perform(PlayCommand::Undo);
    rig.play("A");
    let reply = rig.game().standing().position.moves().next().unwrap();
    rig.send(Command::Answered(late, Answer::Move(Action::Sow(reply))));
    rig.wait();
    assert_eq!(rig.moves(), "A");
}

#[test]
fn in_step_mode_the_computers_move_waits_to_be_asked_for() {
    let mut rig = against_the_computer();
    rig.perform(SettingsCommand::StepByStep);
    rig.play("A");
    rig.think();
    rig.wait();
    assert_eq!(rig.moves(), "A");
    rig.perform(FORWARD);
    assert_eq!(rig.game().depth(), 2);
}

#[test]
fn a_computer_calls_a_game_that_it_does_not_win_only_against_another() {
    let north_behind = "1,0,1,0,1,0,1,0,1,0,1,0/1,0,1,0,1,0,1,0,1,0,1,0 44-40 S S";
    let start = Standing::at_start(position("anywoli", north_behind));
    let (mut standing, mut actions) = (start, Vec::new());
    while standing.quiet_moves < MOVES_TO_CALL || standing.to_move() != Some(Side::North) {
        let mut moves = standing.position.moves().map(Action::Sow);
        let quiet = moves.find(|&action| standing.after(action).unwrap().quiet_moves > 0);
        actions.extend(quiet);
        standing = standing.after(quiet.unwrap()).unwrap();
    }
    for other in [None, Some(Level::Easy)] {
        let mut game = Game::new(start.position);
        game.play_all(&actions);
        game.players.north.computer = Some(Level::Easy);
        game.players.south.computer = other;
        let mut rig = Rig::new();
        rig.send(Command::Stored(Report::Opened(
            None,
            Box::new(game),
            Intent::Resume,
        )));
        rig.perform(PlayCommand::LetComputerPlay);
        rig.think();
        rig.wait();
        let ending = rig.game().standing().ending;
        assert_eq!(ending, other.map(|_| Ending::Called));
    }
}

/// `A` captures four and wins 28–20. `F` feeds North the four that ends the game, 24–24.
const A_WINS: &str = "1,3,0,0,0,2/3,0,0,1,1,1 16-20 S S";

#[test]
fn a_line_is_watched_again_and_again_with_its_counts_running() {
    let mut rig = Rig::at("anywoli-short", A_WINS);
    rig.perform(PlayCommand::Hint);
    rig.think();
    let story = rig.story();
    assert_eq!(
        story.headline,
        "Try hole A. South can force the last capture."
    );
    assert_eq!(story.detail, "South’s last seed makes four in hole B.");
    assert_eq!(story.offers, [PlayCommand::Watch(hole("A"))]);
    for _ in 0..2 {
        rig.perform(PlayCommand::Watch(hole("A")));
        assert_eq!(
            rig.story().detail,
            "Move 1 of 1. So far, South gets 0 and North gets 0."
        );
        rig.wait();
        assert!(
            rig.state
                .stage()
                .unwrap()
                .game()
                .standing()
                .outcome()
                .is_some()
        );
        let captured = rig.state.play.watching.as_ref().unwrap().captured();
        assert_eq!((captured.south, captured.north), (4, 0));
    }
    rig.perform(PlayCommand::StopWatching);
    assert_eq!(rig.state.stage().unwrap().game().tree().entries(), 0);
}

fn reviewed(moves: &str) -> Rig {
    let mut rig = Rig::at("anywoli-short", A_WINS);
    rig.play(moves);
    rig.perform(PlayCommand::Review);
    rig.think();
    rig
}

#[test]
fn a_mistake_names_its_four_and_the_better_move_waits_to_be_asked_for() {
    let mut rig = reviewed("F");
    let story = rig.story();
    assert_eq!(
        story.headline,
        "South played F. A seed makes four in hole a, and North captures them."
    );
    assert_eq!(story.detail, "Another move is 8 seeds better.");
    assert_eq!(story.offers[0], PlayCommand::Watch(hole("F")));
    assert_eq!(rig.state.play.four_in_view().unwrap().hole, hole("a"));
    assert!(!rig.state.allows(PlayCommand::Watch(hole("A"))));
    rig.perform(PlayCommand::ShowBetter);
    assert_eq!(rig.story().detail, "Hole A is 8 seeds better.");
}

#[test]
fn no_miss_gives_the_better_move_away() {
    let mut rig = reviewed("F");
    for name in ["B", "F"] {
        rig.perform(PlayCommand::Retry);
        rig.play(name);
        rig.think();
        let story = rig.story();
        assert!(
            story.detail.ends_with("Another move is 8 seeds better."),
            "{story:?}"
        );
        assert!(!rig.state.allows(PlayCommand::Watch(hole("A"))));
    }
    rig.perform(PlayCommand::ShowBetter);
    assert_eq!(
        rig.game().depth(),
        0,
        "it is shown on the board before the move"
    );
}

#[test]
fn a_note_on_a_mistake_lands_on_it_and_is_seen_with_it() {
    let mut rig = reviewed("F");
    rig.perform(PlayCommand::Note);
    rig.perform(PlayCommand::WriteNote("Count first".into()));
    rig.perform(PlayCommand::Note);
    let tree = rig.game().tree();
    assert_eq!(tree[tree.main_last()].note, "Count first");
    assert_eq!(rig.story().outlook, "Note: Count first");
}

#[test]
fn a_second_try_is_not_asked_for_beside_its_answer() {
    let mut rig = reviewed("F");
    rig.perform(PlayCommand::ShowBetter);
    rig.perform(PlayCommand::Retry);
    assert!(rig.story().detail.starts_with("Play it on the board."));
    assert!(!rig.state.allows(PlayCommand::Watch(hole("A"))));
}

#[test]
fn a_second_try_gets_its_own_line_and_leaves_the_game_as_it_was() {
    let mut rig = reviewed("F");
    for (name, said) in [
        ("F", "F is the move from the game."),
        ("B", "B is "),
        ("A", "Yes, A is"),
    ] {
        rig.perform(PlayCommand::Retry);
        rig.play(name);
        rig.think();
        assert!(rig.story().headline.starts_with(said), "{:?}", rig.story());
        let lines = rig.state.play.study().unwrap().comparison().unwrap();
        assert!(
            [&lines.worse, &lines.better]
                .iter()
                .any(|it| it.first() == hole(name))
        );
    }
    assert_eq!(rig.state.play.four_in_view(), None, "A prevents it");
    let tree = rig.game().tree();
    assert_eq!(
        tree[tree.main_last()].action(),
        Some(Action::Sow(hole("F")))
    );
    assert!(tree.entries() == 3 && rig.state.play.review.is_some());
}

#[test]
fn a_mistake_keeps_its_offers_with_step_by_step_on() {
    let mut rig = reviewed("F");
    rig.perform(SettingsCommand::StepByStep);
    for offer in [PlayCommand::Retry, PlayCommand::ShowBetter] {
        assert!(rig.story().offers.contains(&offer));
    }
}

#[test]
fn a_review_puts_a_hint_away() {
    let mut rig = against_the_computer();
    rig.play("A");
    rig.perform(PlayCommand::Undo);
    rig.perform(PlayCommand::Hint);
    rig.think();
    assert!(rig.story().headline.starts_with("Try hole"));
    rig.perform(PlayCommand::Review);
    assert!(!rig.story().headline.starts_with("Try hole"));
}

#[test]
fn the_coach_offers_to_take_a_costly_move_back() {
    let mut rig = Rig::at("anywoli-short", A_WINS);
    rig.perform(SettingsCommand::Set(Settings {
        coach: true,
        ..Settings::default()
    }));
    rig.play("F");
    rig.think();
    assert_eq!(
        rig.story().offers[1..3],
        [PlayCommand::TakeBack, PlayCommand::KeepMove]
    );
    rig.perform(PlayCommand::TakeBack);
    assert_eq!(rig.moves(), "");
}

#[test]
fn a_review_takes_over_the_mistake_that_the_coach_has_warned_of() {
    let mut rig = Rig::at("anywoli-short", A_WINS);
    rig.perform(SettingsCommand::Set(Settings {
        coach: true,
        ..Settings::default()
    }));
    rig.play("F");
    rig.think();
    rig.perform(PlayCommand::Review);
    rig.think();
    assert_eq!(rig.story().offers[1], PlayCommand::Retry);
}

#[test]
fn of_equal_moves_a_hint_takes_one_that_gives_nothing_away() {
    let mut rig = Rig::new();
    rig.start(|form| form.rules = "anywoli-short".parse().unwrap());
    rig.play("C a");
    rig.perform(PlayCommand::Hint);
    rig.think();
    let (hint, position) = (
        rig.state.play.advice.analysis().unwrap(),
        rig.game().standing().position,
    );
    let gives =
        |hole| position.play(hole).unwrap().store(Side::North) > position.store(Side::North);
    assert!(position.moves().any(gives) && !gives(hint.values.best));
}

#[test]
fn a_review_goes_through_both_players_mistakes_and_gives_the_place_back() {
    for close in [Verb::Back, PlayCommand::Moves.into()] {
        let mut rig = Rig::new();
        rig.play("B h E j J a J j E f I b G i");
        rig.perform(PlayCommand::Review);
        rig.think();
        let mut movers = vec![rig.state.play.study().unwrap().mistake.mover];
        while rig.state.play.next_mistake().is_some() {
            rig.perform(PlayCommand::NextMistake);
            movers.push(rig.state.play.study().unwrap().mistake.mover);
        }
        movers.dedup();
        assert!(movers.len() == 2 && rig.state.play.next_mistake().is_none());
        rig.perform(close);
        assert_eq!(rig.game().depth(), 14);
    }
}
