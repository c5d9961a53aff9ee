//! The Print screen, from its buttons to the file.

use std::fs;

use super::*;
use crate::learn::{Caption, Printout};
use crate::text::tr;

impl Driver {
    /// What a file dialog would be opened for.
    pub(super) fn question_of(&mut self, verb: impl Into<Verb>) -> FileQuestion {
        let state = &mut self.0.state_mut().as_mut().unwrap().state;
        let mut effects = state.apply(Command::Do(verb.into())).into_iter();
        let question = effects.find_map(|effect| match effect {
            Effect::ChooseFile(question) => Some(question),
            _ => None,
        });
        question.unwrap()
    }

    fn printout(&self) -> Printout {
        let Screen::Print(screen) = self.state().nav.top() else {
            panic!("Print is not in view")
        };
        screen.job(&self.state().rule_sets).printout
    }

    /// Closes the app at once, which must not lose the file.
    fn save_and_close(mut self, path: &Path) -> String {
        let question = self.question_of(PrintCommand::Save);
        self.send(Command::FileChosen(question, path.to_owned()));
        drop(self);
        String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
    }
}

#[test]
fn a_board_is_printed_at_any_size_and_in_any_language_without_a_game() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::SMALLEST);
    app.perform(PrintCommand::Open(None));
    app.click("A board");
    assert!(app.shows("Page 1 of 2"));
    app.click("Holes a row: 6");
    assert!(app.shows("Page 1 of 1") && app.shows("Short Anywoli"));
    app.click("Language: English");
    app.click("አማርኛ");
    assert_eq!(tr!("name-south"), "South");
    assert_eq!(app.state().settings.language, None);
    let svg = app.save_and_close(&home.path().join("a.svg"));
    assert_eq!(svg.matches("class=\"hole\"").count(), 12);
    assert!(svg.contains("ደቡብ") && !svg.contains("South"));
}

#[test]
fn puzzles_are_one_page_until_more_are_asked_for() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::SMALLEST);
    app.perform(PrintCommand::Open(Some(Printout::Puzzles)));
    assert!(app.shows("Page 1 of 1"));
    app.click("Add the answers, on a page of their own");
    assert!(app.shows("Page 1 of 2"));
    app.click("How many: Whole grade");
    assert!(app.shows("Page 1 of 3"));
}

#[test]
fn the_paper_is_remembered_even_when_the_settings_are_reset() {
    let home = tempfile::tempdir().unwrap();
    let pdf = home.path().join("a.pdf");
    let width = |pdf: String, points| {
        pdf.replace("Box [", "Box[")
            .contains(&format!("MediaBox[0 0 {points}"))
    };
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(PrintCommand::Open(None));
    assert!(width(app.save_and_close(&pdf), 595));

    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(PrintCommand::Open(None));
    app.click("Paper: Letter");
    app.perform(SettingsCommand::Flip);
    app.perform(SettingsCommand::Defaults);
    drop(app);

    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(PrintCommand::Open(None));
    assert!(width(app.save_and_close(&pdf), 612));
}

#[test]
fn a_game_has_its_names_and_a_position_being_set_up_has_none() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.0
        .ctx
        .set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    app.perform(Destination::NewGame);
    let mut form = app.form();
    form.players.south.name = "名".into();
    app.perform(NewGameCommand::Edit(form.into()));
    app.perform(NewGameCommand::Start);
    app.key(Key::A);
    app.perform(PrintCommand::Open(None));
    assert!(matches!(app.printout(), Printout::Game(_)));
    assert!(app.shows("lack this letter") && app.shows("This move"));

    app.perform(Verb::Back);
    app.perform(Destination::SetUp);
    app.perform(PrintCommand::Open(None));
    assert!(
        matches!(app.printout(), Printout::Position(_, caption) if caption == Caption::default())
    );
    assert!(!app.shows("lack this letter") && !app.shows("This game"));
}

#[test]
fn the_next_file_is_offered_in_the_last_folder_after_a_restart_too() {
    let [home, stick] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut app = Driver::open(home.path(), ui::USUAL);
    let typed = stick.path().join("rescued").display().to_string();
    app.send(Command::NoFileDialog(FileQuestion::CopyUnsaved, typed));
    app.perform(TypePathCommand::Use);
    drop(app);
    let app = Driver::open(home.path(), ui::USUAL);
    let dialogs = &app.0.state().as_ref().unwrap().dialogs;
    assert_eq!(dialogs.folder.as_deref(), Some(stick.path()));
}
