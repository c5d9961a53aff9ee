//! One screen's doings never reach another's.

use super::*;

#[test]
fn a_file_answers_the_question_that_it_was_chosen_for() {
    let mut rig = Rig::new();
    let path = rig.home.path().join("from a friend.ron");
    std::fs::write(&path, r#"(moves: "B")"#).unwrap();
    rig.play("A");
    let open = rig.ask_for_file(ShareCommand::Open);
    rig.ask_for_file(ShareCommand::SaveCopy);
    rig.send(Command::FileChosen(open, path.clone()));
    assert_eq!(std::fs::read_to_string(path).unwrap(), r#"(moves: "B")"#);
    assert_eq!(rig.moves(), "B");
}

#[test]
fn a_note_stays_on_its_move_while_the_computer_replies() {
    let mut rig = Rig::new();
    rig.start(|form| form.players.north.computer = Some(crate::record::Level::Easy));
    rig.play("A");
    rig.perform(PlayCommand::Note);
    rig.perform(PlayCommand::WriteNote("A goo".into()));
    let open = rig.state.play.note;
    rig.think();
    rig.wait();
    rig.perform(PlayCommand::WriteNote("A good start".into()));
    let notes = rig
        .game()
        .line()
        .iter()
        .map(|&id| &rig.game().tree()[id].note);
    assert_eq!(Vec::from_iter(notes), ["", "A good start", ""]);
    assert_eq!(rig.state.play.note, open);
}

#[test]
fn resuming_the_game_in_play_shows_its_file_as_it_now_is() {
    let mut rig = Rig::new();
    rig.play("A");
    rig.perform(Destination::Games);
    let entry = rig.listed()[0].clone();
    std::fs::write(&entry.path, r#"(moves: "B a")"#).unwrap();
    rig.perform(GamesCommand::Open(entry.id, Intent::Resume));
    assert_eq!(rig.moves(), "B a");
}

#[test]
fn credit_comes_with_the_choice() {
    let mut rig = Rig::new();
    rig.perform(Destination::Puzzle(0));
    rig.perform(StageCommand::Hole(rig.exercise().good_hole().unwrap()));
    assert_eq!(rig.exercise().attempt.phase(), Phase::Watching);
    rig.perform(Verb::Back);
    assert_eq!(rig.restart().state.progress.learner().efforts.len(), 1);
}

#[test]
fn back_returns_to_where_one_came_from() {
    use Destination::*;
    for from in [Play, Lesson(1), Drill, Rules, Settings, Games, SetUp] {
        for to in [Projector, Keys, NewGame] {
            let mut rig = Rig::new();
            rig.perform(from);
            let visit = rig.state.nav.visit();
            rig.perform(to);
            rig.perform(Verb::Back);
            let nav = &rig.state.nav;
            assert!(
                nav.visit() == visit && !nav.is_projected(),
                "{from:?} {to:?}"
            );
        }
    }
}

#[test]
fn a_command_for_a_screen_out_of_view_does_nothing() {
    let mut rig = Rig::new();
    rig.play("A");
    rig.perform(Destination::Learn);
    rig.perform(PlayCommand::Undo);
    assert_eq!(rig.moves(), "A");
    assert_eq!(rig.refusal(), Some(&Refusal::OtherScreen));
}

#[test]
fn a_refused_move_changes_nothing_and_is_not_saved() {
    let mut rig = Rig::new();
    rig.click("a");
    assert!(rig.state.play.id.is_none() && rig.state.play.is_untouched());
}

#[test]
fn leaving_the_projector_keeps_the_position_that_was_being_set_up() {
    let mut rig = Rig::new();
    rig.perform(Destination::Projector);
    rig.perform(Destination::SetUp);
    rig.perform(SetUpCommand::Edit(Edit::Clear));
    rig.perform(Destination::Projector);
    assert!(!rig.state.nav.is_projected());
    assert!(matches!(rig.state.nav.top(), Screen::SetUp(set_up) if set_up.setup.on_board() == 0));
}
