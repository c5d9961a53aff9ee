//! Choosing a language, and every screen in languages other than English.

mod inspect;
mod stretched;
mod tour;

use std::fs;

use eframe::egui::Shape;

use super::*;
use crate::storage::{LanguageCode, Settings};
use crate::text::language::{self, Languages};
use tour::Tour;

/// Opens the app as `launch` does, on a system that speaks `locale`.
fn open_offering(home: &Path, size: Vec2, locale: &str) -> Driver {
    let folder = Home::at(home).languages_folder();
    language::offer(Languages::new(&folder), [locale.to_owned()]);
    language::choose(Store::open(Home::at(home)).1.settings.language);
    Driver::open(home, size)
}

fn assert_flawless(code: &'static str, size: Vec2) {
    let flaws = Tour::flaws(code, size);
    assert_eq!(flaws.len(), 0, "each flaw is printed with its place");
}

#[test]
fn amharic_fits_the_smallest_window() {
    assert_flawless("am", ui::SMALLEST);
}

#[test]
fn a_longer_language_fits_the_smallest_window() {
    assert_flawless(stretched::CODE, ui::SMALLEST);
}

#[test]
fn the_bundled_fonts_have_every_letter_of_every_message() {
    let messages = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messages");
    let entries = |folder| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    for file in entries(messages).flat_map(entries) {
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(inspect::missing_glyphs(&text).next(), None, "{file:?}");
    }
}

fn home_with(messages: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("languages/xx")).unwrap();
    let text = format!("language-name = Ɔ̈\nlanguage-note = Not checked\n{messages}");
    fs::write(home.path().join("languages/xx/all.ftl"), text).unwrap();
    home
}

fn choose(app: &mut Driver, code: &str) {
    app.perform(SettingsCommand::Set(Settings {
        language: LanguageCode::new(code),
        ..app.state().settings
    }));
}

#[test]
fn the_language_follows_the_system_until_another_is_chosen() {
    let home = home_with("screen-rules = Ŋ");
    let mut app = open_offering(home.path(), ui::USUAL, "xx-ET");
    assert!(app.shows("Ŋ") && app.shows("Games"));
    app.click("Language: Ɔ̈");
    assert!(app.shows("Not checked") && app.shows("አማርኛ"));
    app.click("English");
    assert!(app.shows("Rules"));
    drop(app);

    let mut app = open_offering(home.path(), ui::USUAL, "xx-ET");
    assert!(app.shows("Rules"));
    app.perform(Destination::Settings);
    app.click("Language: English");
    app.click("Ɔ̈");
    assert!(app.shows("Ŋ") && app.shows("Not checked"));
    assert_eq!(app.state().settings.language, None);
    app.perform(Destination::About);
    assert!(app.shows("Not checked"));
}

#[test]
fn a_broken_message_is_reported_with_its_file_and_line() {
    let home = home_with("screen-rules = { $rules }\nscreen-games = Ŋ");
    let mut app = open_offering(home.path(), ui::USUAL, "xx");
    assert!(app.shows("line 3 of") && app.shows("all.ftl"));
    assert!(app.shows("Rules") && app.shows("Ŋ"));
    app.perform(Destination::Settings);
    assert!(app.shows("all.ftl:3: $rules is unknown"));
}

#[test]
fn searches_and_printed_pages_follow_a_change_and_copies_do_not() {
    let home = home_with("family-anywoli-name = Qqq");
    let mut app = open_offering(home.path(), ui::USUAL, "en");
    app.key(Key::A);
    app.perform(Destination::Games);
    app.until(|state| Driver::listed(state) == Some(1));
    app.perform(GamesCommand::Search("qqq".into()));
    let found =
        |state: &State| matches!(state.nav.top(), Screen::Games(games) if games.matches.len() == 1);
    assert!(!found(app.state()));
    choose(&mut app, "xx");
    app.until(found);

    let page = home.path().join("game.svg");
    app.perform(PrintCommand::Open(None));
    let question = app.question_of(PrintCommand::Save);
    app.send(Command::FileChosen(question, page.clone()));
    app.until(|state| {
        state
            .notices
            .banner()
            .is_some_and(|banner| matches!(banner.notice, Notice::Exported(_)))
    });
    assert!(fs::read_to_string(page).unwrap().contains("Qqq"));

    app.perform(Destination::Play);
    let state = &mut app.0.state_mut().as_mut().unwrap().state;
    let effects = state.apply(Command::Do(PlayCommand::CopyMoves.into()));
    let is_plain = |effect: &Effect| matches!(effect, Effect::Copy(text) if !text.contains("Qqq"));
    assert!(effects.iter().any(is_plain), "{effects:?}");
}

#[test]
fn an_arabic_name_leaves_its_sentence_in_order_where_no_font_has_it() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.0
        .ctx
        .set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    app.perform(Destination::NewGame);
    let mut form = app.form();
    form.players.south.name = "ا".into();
    app.perform(NewGameCommand::Edit(form.into()));
    app.perform(NewGameCommand::Start);
    let mut rows = app
        .0
        .output()
        .shapes
        .iter()
        .filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains("begins") => {
                Some(&text.galley.rows[0])
            }
            _ => None,
        });
    let mut glyphs = rows.next().unwrap().glyphs.clone();
    glyphs.retain(|glyph| glyph.chr.is_alphanumeric() && glyph.advance_width > 0.0);
    glyphs.sort_by(|a, b| a.pos.x.total_cmp(&b.pos.x));
    let from_the_left = Vec::from_iter(glyphs.iter().map(|glyph| glyph.chr));
    assert_eq!(from_the_left[..4], ['ا', 'b', 'e', 'g']);
}

#[test]
fn the_rules_keep_to_one_sheet_in_a_longer_language() {
    use crate::learn::{Paper, Printout};
    use crate::paper::{Format, lay_out, tests::job};

    let folder = tempfile::tempdir().unwrap();
    stretched::install(folder.path());
    let code = LanguageCode::new(stretched::CODE).unwrap();
    language::speak(Languages::new(folder.path()).read(code));
    for rules in crate::rules::Rules::family() {
        for paper in [Paper::A4, Paper::Letter] {
            let sheet = lay_out(&job(Printout::Rules(rules), paper), Format::Pdf);
            assert_eq!(sheet.pages.len(), 2, "{} {paper:?}", rules.id());
        }
    }
}
