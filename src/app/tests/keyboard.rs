//! Going everywhere without the pointer.

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::NodeT;

use super::*;

impl Driver {
    pub(super) fn focus(&mut self, label: &str) {
        self.0.get_by_label_contains(label).focus();
        self.0.run_steps(2);
    }

    pub(super) fn enter(&mut self, label: &str) {
        self.0.get_by_label(label).focus();
        self.0.run_steps(2);
        self.key(Key::Enter);
        self.0.run_steps(3);
    }

    /// The label of what has the focus, which must be in the window.
    pub(super) fn focused(&mut self) -> String {
        self.0.run_steps(4);
        let node = self.0.get_by(|node| node.is_focused());
        assert!(self.0.ctx.content_rect().contains_rect(node.rect()));
        node.accesskit_node().label().unwrap_or_default()
    }
}

fn open() -> (tempfile::TempDir, Driver) {
    let home = tempfile::tempdir().unwrap();
    let app = Driver::open(home.path(), ui::SMALLEST);
    (home, app)
}

#[test]
fn a_hole_is_previewed_and_played_by_keyboard_alone() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    let reached = (0..20).any(|_| {
        app.key(Key::Tab);
        app.0.get_by_label("Hole A, South’s, 4 seeds").is_focused()
    });
    app.key(Key::ArrowRight);
    assert!(reached && app.shows("the last seed lands in hole F"));
    app.key(Key::P);
    assert!(app.shows("the very last seed lands in hole B"));
    app.key(Key::P);
    assert!(!app.shows("From hole"));
    app.key(Key::Enter);
    assert_eq!(app.moves(), "B");
}

#[test]
fn arrows_go_through_the_menus_which_give_the_focus_back() {
    let (_home, mut app) = open();
    app.key(Key::A);
    app.enter("Menu");
    for (key, item) in [
        (Key::ArrowUp, "Settings"),
        (Key::ArrowDown, "Players"),
        (Key::End, "Settings"),
        (Key::Escape, "Menu"),
    ] {
        app.key(key);
        assert_eq!(app.focused(), item);
    }
    app.key(Key::ArrowDown);
    app.enter("End the game…");
    assert_eq!(app.focused(), "Menu");
    app.enter("South resigns");
    app.key(Key::End);
    assert!(app.shows("North wins.") && !app.shows("North resigns"));
}

#[test]
fn tab_goes_from_one_name_to_the_other() {
    let (_home, mut app) = open();
    for [south, north] in [["Ariet", "Omot"], ["Ajulu", "Obang"]] {
        app.perform(Destination::NewGame);
        app.0
            .get_by_role_and_label(Role::TextInput, "South’s name")
            .focus();
        app.0.run_steps(2);
        for name in [south, north] {
            app.press(Modifiers::COMMAND, Key::A);
            app.0.event(Event::Text(name.into()));
            app.0.run_steps(2);
            app.key(if name == south { Key::Tab } else { Key::Enter });
        }
        let players = &app.state().play.game().players;
        assert_eq!([&players.south.name, &players.north.name], [south, north]);
    }
}

#[test]
fn the_page_follows_the_arrows_and_keeps_its_place_round_a_puzzle() {
    let (_home, mut app) = open();
    app.perform(Destination::LearnPage(crate::state::LearnPage::Puzzles));
    app.focus("Puzzle 1 of");
    for _ in 0..4 {
        let before = app.focused();
        app.key(Key::ArrowDown);
        assert_ne!(app.focused(), before);
    }
    let puzzle = app.focused();
    app.enter(&puzzle);
    app.key(Key::Escape);
    assert_eq!(app.focused(), puzzle);
}

#[test]
fn enter_goes_on_from_the_hole_that_solved_a_task() {
    let (_home, mut app) = open();
    app.perform(Destination::Lesson(1));
    app.focus("Hole B, ");
    app.key(Key::Enter);
    assert!(app.shows("Well done!"));
    app.key(Key::Enter);
    assert!(app.exercise().kind.queue().unwrap().current().place == 1);
}

#[test]
fn the_keys_change_the_hole_that_has_the_focus() {
    let (_home, mut app) = open();
    app.perform(Destination::SetUp);
    app.focus("Hole B, ");
    app.key(Key::ArrowUp);
    assert_eq!(app.focused(), "Hole B, South’s, 5 seeds");
}

#[test]
fn the_focus_follows_a_link_to_its_rule() {
    let (_home, mut app) = open();
    app.perform(Destination::Rules);
    app.0.get_by_role_and_label(Role::Button, "Passing").focus();
    app.0.run_steps(2);
    app.key(Key::Enter);
    assert_eq!(app.focused(), "Watch: Passing");
}

#[test]
fn tab_passes_over_the_other_holes_and_idle_step_controls() {
    let (_home, mut app) = open();
    app.perform(Destination::Learn);
    app.perform(Destination::Play);
    app.key(Key::S);
    app.focus("Hole B, ");
    app.key(Key::Tab);
    assert_eq!(app.focused(), "Hint");
}

#[test]
fn tab_never_reaches_beneath_an_open_menu() {
    let (_home, mut app) = open();
    app.enter("Menu");
    app.focus("Settings");
    app.key(Key::Tab);
    assert_eq!(app.focused(), "Menu");
    assert!(!app.shows("Settings"));
}

#[test]
fn a_shortcut_to_new_game_leaves_enter_to_start_it() {
    let (_home, mut app) = open();
    app.key(Key::A);
    app.key(Key::Tab);
    app.key(Key::Tab);
    app.press(Modifiers::COMMAND, Key::N);
    app.key(Key::Enter);
    assert_eq!(
        (app.state().nav.shows_play(), app.moves().as_str()),
        (true, "")
    );
}

#[test]
fn the_arrows_go_through_a_long_list_of_games_row_by_row() {
    let (home, mut app) = open();
    std::fs::create_dir_all(home.path().join("games")).unwrap();
    for day in 10..22 {
        let text = format!(r#"(title: "{day}", started: "2026-01-{day}", moves: "A")"#);
        std::fs::write(home.path().join(format!("games/{day}.ron")), text).unwrap();
    }
    app.perform(Destination::Games);
    app.until(|state| Driver::listed(state).is_some());
    app.focus("More: 21");
    let down = (10..21).rev().map(|day| (Key::ArrowDown, day));
    for (key, day) in down.chain((11..22).map(|day| (Key::ArrowUp, day))) {
        app.key(key);
        assert_eq!(app.focused(), format!("More: {day}"));
    }
}

#[test]
fn a_field_has_the_keyboard_as_it_opens_and_after_its_text_is_refused() {
    let (_home, mut app) = open();
    app.press(Modifiers::COMMAND, Key::E);
    app.enter("More");
    app.enter("Type the position");
    assert_eq!(app.focused(), "Position as text");
    app.0.event(Event::Text("4,4".into()));
    app.key(Key::Enter);
    assert_eq!(app.focused(), "Position as text");

    app.perform(Destination::Learners);
    app.perform(crate::state::LearnersCommand::Type("Ariet\nOmot".into()));
    app.perform(crate::state::LearnersCommand::Add);
    app.click("Omot");
    app.perform(Destination::Learners);
    app.click("Rename Omot");
    app.0.run_steps(2);
    app.0.event(Event::Text("Ariet".into()));
    app.key(Key::Enter);
    assert_eq!(app.focused(), "New name");
}

#[test]
fn the_key_for_undo_takes_back_whichever_was_done_last() {
    let (_home, mut app) = open();
    let leave_a_task = |app: &mut Driver| {
        app.perform(crate::state::TeachCommand::MakeExercise);
        app.perform(crate::state::teaching::TaskCommand::Question(
            "Mine?".into(),
        ));
        app.perform(Verb::Back);
    };
    leave_a_task(&mut app);
    app.key(Key::A);
    assert_eq!(app.moves(), "A");
    app.key(Key::End);
    app.press(Modifiers::COMMAND, Key::Z);
    assert!(app.state().nav.shows_play() && app.moves().is_empty());

    leave_a_task(&mut app);
    app.press(Modifiers::COMMAND, Key::Z);
    assert!(matches!(app.state().nav.top(), Screen::Teaching(_)));
}

#[test]
fn m_mutes_on_any_screen_and_says_so_unless_it_is_typed() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.key(Key::M);
    assert!(app.state().settings.muted && app.shows("The sound is off."));
    app.perform(Destination::NewGame);
    app.key(Key::M);
    assert!(!app.state().settings.muted && app.shows("The sound is on."));
    let is_field = eframe::egui::accesskit::Role::TextInput;
    app.0.get_all_by_role(is_field).next().unwrap().focus();
    app.0.run_steps(2);
    app.key(Key::M);
    assert!(!app.state().settings.muted);
}
