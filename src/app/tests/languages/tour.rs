//! Visits every screen in one language, and gathers what is wrong with their text.

use std::collections::BTreeSet;

use eframe::egui::Popup;
use egui_kittest::kittest::NodeT;

use super::super::*;
use super::inspect::{self, Flaw};
use super::stretched;
use crate::learn::course::course;
use crate::playback::Speed;
use crate::record::{Ending, Level};
use crate::rules::{Rules, Side};

use crate::storage::{LanguageCode, Settings};
use crate::text::language::{self, Listed};
use crate::text::tr;

/// In letters that no check takes for English.
const NAMES: [&str; 2] = ["ኦባንግ ኡጁሉ", "Ɔ̈ŋɔ̈ Ŋɛ̈ŋɛ̈"];

/// More than any page is long.
const MOST_PAGES: usize = 40;

pub struct Tour {
    app: Driver,
    code: &'static str,
    flaws: BTreeSet<Flaw>,
}

impl Tour {
    pub fn flaws(code: &'static str, size: Vec2) -> BTreeSet<Flaw> {
        let home = tempfile::tempdir().unwrap();
        stretched::install(&Home::at(home.path()).languages_folder());
        let app = super::open_offering(home.path(), size, "en-GB");
        let flaws = BTreeSet::new();
        let mut tour = Self { app, code, flaws };
        tour.app.perform(SettingsCommand::Set(Settings {
            language: LanguageCode::new(code),
            speed: Speed::Instant,
            ..Settings::default()
        }));
        assert_eq!(language::spoken().unwrap().faults, []);
        tour.table();
        tour.end_of_a_game();
        tour.matches();
        tour.warning();
        tour.forms();
        tour.learning();
        tour.teaching();
        tour.pages();
        tour.flaws
    }

    fn look(&mut self, place: &str) {
        let (harness, shapes) = (&self.app.0, &self.app.0.output().shapes);
        let mut flaws = inspect::layout_flaws(&harness.ctx, shapes);
        if self.code == stretched::CODE {
            let spoken =
                harness.query_all_by(|node| node.role() != eframe::egui::accesskit::Role::TextRun);
            let spoken = spoken.filter_map(|node| node.accesskit_node().label());
            let texts = inspect::texts(shapes).into_iter().chain(spoken);
            let texts = texts.filter(|text| inspect::has_plain_words(text));
            let texts = texts.filter(|text| !is_the_same_in_every_language(text));
            flaws.extend(texts.map(Flaw::Untranslated));
        }
        flaws.into_iter().for_each(|flaw| self.note(place, flaw));
    }

    fn note(&mut self, place: &str, flaw: Flaw) {
        if self.flaws.insert(flaw.clone()) {
            println!("{place}: {flaw:?}");
        }
    }

    fn visit(&mut self, verb: impl Into<Verb>) {
        let verb = verb.into();
        let place = format!("{verb:?}");
        if self.app.state().check(&verb).is_err() {
            return self.note(&place, Flaw::Unreached(place.clone()));
        }
        self.app.perform(verb);
        self.look(place.split('{').next().unwrap());
    }

    /// To the foot of the page.
    fn read(&mut self, verb: impl Into<Verb> + Copy + std::fmt::Debug) {
        self.visit(verb);
        for _ in 0..MOST_PAGES {
            let before = inspect::texts(&self.app.0.output().shapes);
            self.app.key(Key::PageDown);
            if before == inspect::texts(&self.app.0.output().shapes) {
                return;
            }
            self.look(&format!("{verb:?}"));
        }
    }

    fn click(&mut self, label: &str) {
        let Some(button) = self.app.0.query_all_by_label(label).last() else {
            return self.note(label, Flaw::Unreached(label.to_owned()));
        };
        button.focus();
        button.click_accesskit();
        self.app.0.run_steps(3);
        self.look(label);
    }

    fn key(&mut self, key: Key) {
        self.app.key(key);
        self.look(key.name());
    }

    fn open_menu(&mut self, label: &str) {
        self.click(label);
        if !Popup::is_any_open(&self.app.0.ctx) {
            self.note(label, Flaw::Unreached(label.to_owned()));
        }
        Popup::close_all(&self.app.0.ctx);
        self.app.0.step();
    }

    fn start(&mut self, rules: &str, computer: Option<Level>) {
        self.app.perform(Destination::NewGame);
        let mut form = self.app.form();
        form.rules = rules.parse().unwrap();
        [form.players.south.name, form.players.north.name] = NAMES.map(String::from);
        form.players.north.computer = computer;
        self.visit(NewGameCommand::Edit(form.into()));
        self.visit(NewGameCommand::Start);
    }

    fn table(&mut self) {
        self.look("the first screen");
        let language = tr!("language-name");
        self.open_menu(&crate::text::labelled(tr!("settings-language"), language));
        self.open_menu(&tr!("menu"));
        self.start("anywoli", None);
        self.key(Key::J);
        self.visit(PlayCommand::Hint);
        self.app
            .until(|state| state.play.advice.analysis().is_some());
        self.look("a hint");
        self.visit(PlayCommand::ShowHow);
        self.visit(PlayCommand::ShowHow);
        self.visit(PlayCommand::Moves);
        self.visit(PlayCommand::Note);
        self.visit(Verb::Back);
        self.visit(Verb::Back);
        self.visit(SettingsCommand::FaceToFace);
        self.app.perform(SettingsCommand::FaceToFace);
        self.visit(SettingsCommand::StepByStep);
        self.key(Key::K);
        (0..8).for_each(|_| self.key(Key::ArrowRight));
        self.visit(Destination::Projector);
        self.app.perform(Destination::Projector);
        self.key(Key::End);
        self.visit(SettingsCommand::Quiz);
        self.key(Key::A);
        self.key(Key::ArrowRight);
        self.key(Key::End);
        self.app.perform(SettingsCommand::Quiz);
        self.app.perform(SettingsCommand::StepByStep);
        self.app.send(Command::Warn(Notice::ClosingUnsaved));
        self.look("a notice");
        self.app.perform(NoticeCommand::Dismiss);
    }

    fn end_of_a_game(&mut self) {
        self.start("ba-awa", Some(Level::Beginner));
        self.start("anywoli", None);
        for _ in 0..10 {
            let position = self.app.state().play.game().standing().position;
            self.visit(StageCommand::Hole(position.moves().next().unwrap()));
        }
        self.visit(PlayCommand::End(Ending::Resigned(Side::South)));
        self.app
            .until(|state| state.standing.head_to_head.is_some());
        self.look("the result");
        self.visit(PlayCommand::Review);
        self.app.until(|state| {
            matches!(
                state.play.review,
                Some(Reviewing {
                    findings: Findings::Done(_),
                    ..
                })
            )
        });
        self.look("the review");
        if self.app.state().play.study().is_none() {
            self.visit(PlayCommand::NextMistake);
        }
        self.visit(PlayCommand::Retry);
        self.app.perform(Destination::Play);
    }

    fn matches(&mut self) {
        self.start("ba-awa", None);
        self.visit(PlayCommand::Finish);
        self.visit(PlayCommand::AgreeToStop);
        self.visit(PlayCommand::End(Ending::OnHoles));
        self.visit(PlayCommand::AgreeToStop);
        self.start("anywoli-short", None);
        self.app.perform(Destination::NewGame);
        let mut form = self.app.form();
        (form.two_games, form.starter) = (true, Side::North);
        for disclosed in [true, false] {
            form.disclosed = disclosed;
            self.visit(NewGameCommand::Edit(form.clone().into()));
        }
        self.visit(NewGameCommand::Start);
        self.visit(PlayCommand::Finish);
        self.visit(PlayCommand::AgreeToStop);
        self.visit(PlayCommand::Rematch);
        self.visit(PlayCommand::Finish);
        self.visit(PlayCommand::AgreeToStop);
    }

    fn warning(&mut self) {
        let (before, moves) = (
            self.app.state().settings,
            "C g B k K f G g J a K b F d L c I b G c",
        );
        self.start("anywoli", None);
        self.app.send(Command::Paste(moves.into()));
        self.look("pasted moves");
        self.app.perform(SettingsCommand::Set(Settings {
            coach: true,
            ..before
        }));
        self.app.key(Key::B);
        self.app
            .until(|state| matches!(state.play.advice, Advice::Warning(_)));
        self.look("the coach's warning");
        self.app.perform(SettingsCommand::Set(before));
    }

    fn forms(&mut self) {
        self.read(Destination::PlayComputer);
        self.read(Destination::Players);
        self.visit(Destination::OwnRules(Rules::default()));
        for question in HouseQuestion::all() {
            self.visit(OwnRulesCommand::Ask(question));
        }
        self.visit(Destination::SetUp);
        self.visit(SetUpCommand::Edit(Edit::Opening("ba-awa".parse().unwrap())));
        self.app
            .send(Command::NoFileDialog(FileQuestion::Open, String::new()));
        self.look("a typed path");
        self.app.perform(Destination::Games);
        self.app.until(|state| Driver::listed(state).is_some());
        self.look("Games");
        self.visit(GamesCommand::Show(GamesTab::Standings));
    }

    fn learning(&mut self) {
        self.read(Destination::Learn);
        self.visit(Destination::Learners);
        for page in [LearnPage::Puzzles, LearnPage::Mistakes, LearnPage::Teacher] {
            self.visit(Destination::LearnPage(page));
        }
        self.visit(Destination::Drill);
        self.visit(Destination::Puzzle(0));
        self.visit(Destination::Projector);
        self.app.perform(Destination::Projector);
        for (index, lesson) in course().iter().enumerate() {
            if index == 0 || course()[index - 1].chapter != lesson.chapter {
                self.visit(Destination::LearnPage(LearnPage::Chapter(lesson.chapter)));
                self.visit(Destination::LearnPage(LearnPage::Finished(lesson.chapter)));
            }
            if !lesson.is_game() {
                self.visit(Destination::Lesson(index));
                lesson.tasks.iter().for_each(|_| self.solve(&lesson.id));
            }
        }
    }

    fn solve(&mut self, lesson: &str) {
        self.look(lesson);
        self.app.perform(ExerciseCommand::Hint);
        for _ in 0..100 {
            self.look(lesson);
            let exercise = self.app.exercise();
            match (exercise.attempt.phase(), exercise.good_hole()) {
                (exercise::Phase::Solved, _) => return self.app.perform(ExerciseCommand::Continue),
                (exercise::Phase::Asking, Some(hole)) => self.app.perform(StageCommand::Hole(hole)),
                _ => self.app.perform(ExerciseCommand::Continue),
            }
        }
        panic!("{lesson} was never solved");
    }

    fn teaching(&mut self) {
        self.read(Destination::Teachers);
        self.click(&tr!("teach-new-set"));
        self.click(&tr!("teach-from-puzzles"));
        self.click(&tr!("teach-puzzle-take", number = 1));
        self.visit(Verb::Back);
        self.open_menu(&tr!("menu-more"));
        self.visit(Destination::LearnPage(LearnPage::Teacher));
        self.app.perform(Destination::Play);
        self.start("anywoli", None);
        self.visit(TeachCommand::MakeExercise);
        self.open_menu(&tr!("teach-ideas"));
        self.app.perform(Destination::Teachers);
        self.app.perform(NoticeCommand::Dismiss);
        self.visit(Destination::Classes);
        self.app.perform(Verb::Back);
        self.visit(Destination::Class);
        self.visit(crate::state::ClassCommand::Pupils);
        let list = "ሀ\nለ\nለ".to_owned();
        self.visit(LearnersCommand::Type(list));
        self.click(&crate::text::labelled(
            tr!("class-list-row", number = 3),
            tr!("register-another-pupil"),
        ));
        self.visit(LearnersCommand::Add);
        self.visit(LearnersCommand::TypeName(
            crate::learn::progress::Name::new("ሀ"),
            String::new(),
        ));
        self.visit(Verb::Back);
        self.visit(Destination::Learners);
        self.visit(LearnersCommand::Type("መ".into()));
        self.visit(LearnersCommand::Add);
        self.visit(Destination::Tour);
        (0..4).for_each(|_| self.key(Key::PageDown));
        self.app.perform(Destination::Play);
    }

    fn pages(&mut self) {
        for page in [Destination::Rules, Destination::Settings, Destination::Keys] {
            self.read(page);
        }
        self.visit(Destination::About);
        self.app.perform(Destination::Play);
        self.visit(PrintCommand::Open(None));
        for printout in [tr!("teach-print-board"), tr!("learn-puzzles")] {
            self.click(&printout);
        }
    }
}

/// The licences, and the other languages' names and notes.
fn is_the_same_in_every_language(text: &str) -> bool {
    let licences = [
        include_str!("../../../../LICENSE"),
        include_str!("../../../../assets/fonts/OFL.txt"),
    ];
    let mut lines = licences.iter().flat_map(|licence| licence.lines());
    let begins = |line: &str| line.len() > 7 && text.starts_with(line.trim());
    let is_its = |listed: &Listed| listed.name == text || listed.note.as_deref() == Some(text);
    lines.any(begins) || language::offered().iter().any(is_its)
}
