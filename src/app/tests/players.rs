//! New game, the standings and the list of games, through their controls.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, vec2};

use super::*;
use crate::record::{Ending, Leg};
use crate::rules::Side;

#[test]
fn a_name_is_typed_once_and_picked_for_a_match_that_reaches_the_standings() {
    for size in [ui::SMALLEST, vec2(540.0, 960.0)] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        app.perform(Destination::NewGame);
        let field = app.0.get_by_role_and_label(Role::TextInput, "South’s name");
        field.focus();
        app.0.run_steps(2);
        app.0.event(Event::Text("Class 4".into()));
        app.0.run_steps(2);
        app.click("Start the game");

        app.perform(Destination::NewGame);
        for label in [
            "South: The computer",
            "South’s level: Easy",
            "Pick North’s name",
            "Class 4",
            "Short Anywoli",
            "Play a match, or choose who starts",
            "How many games: Match of two games",
            "Who starts: Class 4 starts",
            "Start the game",
        ] {
            app.click(label);
        }
        let game = app.state().play.game();
        let chosen = (game.leg, game.rules().id(), game.start().starter());
        assert_eq!(chosen, (Some(Leg::First), "anywoli-short", Side::North));

        app.perform(PlayCommand::End(Ending::Resigned(Side::North)));
        app.perform(Destination::Games);
        app.until(|state| Driver::listed(state).is_some());
        assert!(app.shows("Computer wins the match."));
        app.click("Games: Standings");
        assert!(app.shows("Computer (Easy) 1–0 Class 4"));
    }
}

#[test]
fn the_focus_stays_in_the_list_as_games_are_deleted() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    std::fs::create_dir_all(home.path().join("games")).unwrap();
    for day in 11..14 {
        let text = format!(r#"(title: "{day}", started: "2026-01-{day}", moves: "A")"#);
        std::fs::write(home.path().join(format!("games/{day}.ron")), text).unwrap();
    }
    app.perform(Destination::Games);
    app.until(|state| Driver::listed(state).is_some());
    app.focus("More: 12");
    for (left, focused) in [(2, "More: 11"), (1, "More: 13"), (0, "Open a file…")] {
        app.key(Key::Enter);
        app.enter("Delete");
        app.until(|state| Driver::listed(state) == Some(left));
        assert_eq!(app.focused(), focused);
    }
}

#[test]
fn a_register_is_ticked_into_a_class_whose_table_can_be_heard() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::SMALLEST);
    app.perform(Destination::Class);
    app.click("Add pupils");
    app.0
        .event(Event::Paste("Name,Age\nAriet,10\nOmot,9".into()));
    app.0.run_steps(2);
    app.0
        .get_by_role_and_label(Role::CheckBox, "Column 1")
        .focus();
    app.0.run_steps(2);
    app.key(Key::Space);
    assert!(app.shows("1 row needs your decision"));
    app.click("Row 1: Not a pupil");
    app.click("Add 2 pupils");
    app.click("Back");
    assert!(app.shows("Ariet solved 0 of") && app.shows("Omot solved 0 of"));
}

#[test]
fn a_class_of_twenty_four_is_seen_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), vec2(1280.0, 800.0));
    app.perform(Destination::Class);
    let names = String::from_iter(('A'..='X').map(|letter| format!("Pupil {letter}\n")));
    app.send(Command::Paste(names));
    app.click("Add 24 pupils");
    app.click("Back");
    let height = |name| app.0.get_by_label_contains(name).rect().height();
    assert_eq!(height("Pupil X solved"), height("Pupil A solved"));
}

#[test]
fn a_tap_on_a_mark_gives_its_counts_and_the_table_is_saved_as_its_name_ends() {
    use crate::state::FileQuestion;
    use crate::state::teaching::results::Group;

    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(Destination::Class);
    app.send(Command::Paste("Ariet, Omot".into()));
    app.click("Add 2 pupils");
    app.click("Back");
    app.0.get_by_label_contains("Omot solved").click();
    app.0.run_steps(4);
    assert!(app.shows("Omot: Not begun. Tries: 0. Hints: 0."));

    for (name, start) in [("a.xlsx", "PK"), ("a.CSV", "\u{feff}\"pupil\"")] {
        let path = home.path().join(name);
        let question = FileQuestion::Table(Group::Lessons);
        app.send(Command::FileChosen(question, path.clone()));
        app.until(|_| path.exists());
        assert!(std::fs::read(path).unwrap().starts_with(start.as_bytes()));
    }
}
