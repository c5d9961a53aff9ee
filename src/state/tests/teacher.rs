//! A teacher's sets, class and projector.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::learn::exercises::TaskError;
use crate::learn::progress::{Name, ProgressChange, TaskEvent};
use crate::learn::{AnswerBy, Topic};
use crate::state::teaching::*;
use crate::storage::Request;
use crate::text::teaching as words;

const FRIDAY: &str = r#"Exercises(
    title: "Friday",
    tasks: [
        (rules: "anywoli-short", position: "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N",
         question: "Which move captures four?", answers: "B", explanation: "One seed makes four in C."),
    ],
)"#;

fn texts_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect()
}

impl Rig {
    fn open_text(&mut self, text: &str) -> PathBuf {
        let path = self.home.path().join("stick.ron");
        fs::write(&path, text).unwrap();
        self.send(Command::FileChosen(FileQuestion::Open, path.clone()));
        path
    }

    fn open_first_set(&mut self) {
        self.perform(Destination::Teachers);
        let id = self.state.sets.with_ids().next().unwrap().0;
        self.perform(TeachCommand::OpenSet(id));
    }

    fn questions(&self) -> Vec<&str> {
        let tasks = self.state.sets.iter().flat_map(|set| &set.tasks);
        tasks.map(|task| task.question.as_str()).collect()
    }

    fn tour(&self) -> Option<&Tour> {
        match self.state.nav.top() {
            Screen::Tour(tour) => Some(tour),
            _ => None,
        }
    }
}

#[test]
fn a_newer_copy_replaces_a_set_and_keeps_its_results_and_the_old_file() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    assert!(matches!(
        rig.state.nav.top(),
        Screen::LearnPage(LearnPage::Teacher)
    ));
    let item = rig.state.sets[0].tasks[0].item();
    let id = rig.state.sets.latest_first()[0].0;
    rig.perform(TeachCommand::Start(id, 0));
    rig.perform(StageCommand::Hole(hole("B")));
    assert!(rig.state.progress.learner().has_solved(&item));
    rig.open_text(FRIDAY);
    assert!(texts_in(&rig.home.path().join("deleted")).is_empty());

    rig.open_text(&FRIDAY.replace("Which move", "What"));
    assert_eq!(rig.questions(), ["What captures four?"]);
    assert_eq!(rig.state.sets[0].tasks[0].item(), item);
    assert!(texts_in(&rig.home.path().join("deleted"))[0].contains("Which move"));
    rig.perform(NoticeCommand::Undo);
    let mut rig = rig.restart();
    assert_eq!(rig.questions(), ["Which move captures four?"]);
    assert_eq!(rig.state.sets[0].tasks[0].item(), item);

    rig.open_text(&FRIDAY.replace("\"B\"", "\"A\""));
    let said = rig.banner();
    assert!(
        said.to_lowercase().contains("task 1") && said.contains(" A "),
        "{said}"
    );
    assert_eq!(rig.state.sets[0].tasks[0].answers.to_string(), "B");
}

#[test]
fn a_set_typed_into_the_folder_is_kept_when_the_app_changes_it() {
    let rig = Rig::new();
    let (sets, typed) = (
        rig.home.path().join("exercises"),
        format!("// Mine\n{FRIDAY}"),
    );
    fs::create_dir(&sets).unwrap();
    fs::write(sets.join("friday.ron"), &typed).unwrap();
    let mut rig = rig.restart();
    rig.open_first_set();
    for title in ["Mon", " ", "Monday"] {
        rig.perform(SetCommand::Title(title.into()));
    }
    assert_eq!(texts_in(&rig.home.path().join("deleted")), [typed]);
    rig.perform(SetCommand::Remove);
    assert!(rig.state.sets.is_empty() && texts_in(&sets).is_empty());
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.restart().state.sets[0].title, "Monday");
}

#[test]
fn a_task_is_saved_from_the_moment_that_it_is_whole() {
    let mut rig = Rig::at("anywoli-short", "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N");
    rig.perform(TeachCommand::MakeExercise);
    rig.perform(TaskCommand::Question("Mine?".into()));
    rig.perform(TaskCommand::Mark(hole("A")));
    let unplayable = Refusal::TaskError(TaskError::EmptyHole(hole("A")));
    assert_eq!(rig.state.check(&TaskCommand::Try.into()), Err(unplayable));
    rig.perform(Verb::Back);
    assert!(rig.state.sets.is_empty());
    rig.perform(NoticeCommand::Undo);
    rig.perform(TaskCommand::AnswerBy(AnswerBy::Point));
    assert_eq!(rig.questions(), ["Mine?"]);

    let idea = Idea::about(*rig.game().start())[0];
    rig.perform(TaskCommand::Take(idea, words::idea(idea)));
    assert_eq!(rig.questions(), ["Which move captures the most seeds?"]);
    let saved = &rig.state.sets[0].tasks[0];
    assert_eq!(
        saved.explanation,
        "Playing B captures 4 seeds. No other move captures as many."
    );
    rig.perform(TaskCommand::MoveTo(None));
    rig.perform(NoticeCommand::Undo);
    rig.perform(TaskCommand::Try);
    rig.perform(StageCommand::Hole(hole("A")));
    assert_eq!(rig.exercise().attempt.phase(), Phase::Solved);
    assert!(rig.state.progress.learner().efforts.is_empty());
    let rig = rig.restart();
    let [first, second] = &rig.state.sets[..] else {
        panic!("two sets")
    };
    assert!(first.tasks.is_empty());
    assert_eq!(rig.questions(), ["Mine?"]);
    assert_eq!(second.tasks[0].answers.to_string(), "A");
}

#[test]
fn puzzles_become_tasks_that_can_be_moved_and_removed() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.open_first_set();
    let puzzles = crate::learn::puzzles::puzzles();
    for index in [0, puzzles.len() - 1] {
        rig.perform(SetCommand::TakePuzzle(
            index,
            words::puzzle(&puzzles[index]),
        ));
    }
    rig.perform(SetCommand::Move { from: 0, to: 1 });
    rig.perform(SetCommand::RemoveTask(0));
    assert_eq!(rig.questions().len(), 2);
    rig.perform(NoticeCommand::Undo);
    let rig = rig.restart();
    assert_eq!(rig.questions()[1], "Which move captures four?");
    assert!(rig.questions()[2].ends_with("Play the first move."));
}

#[test]
fn a_class_is_pasted_exported_removed_and_brought_back() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    let missed = ProgressChange::Did {
        player: Name::new("አበበ"),
        item: rig.state.sets[0].tasks[0].item(),
        event: TaskEvent::Missed,
        at: Timestamp::now(),
    };
    rig.store.handle(Request::ChangeProgress(missed));
    let mut rig = rig.restart();
    rig.perform(Destination::Teachers);
    rig.perform(TeachCommand::OpenClass);
    rig.send(Command::Paste("አበበ\n=1+1\n".into()));
    rig.perform(LearnersCommand::Add);
    let class = rig.state.progress.players.clone();

    let csv = words::results_csv(&rig.state.progress, &rig.state.sets);
    assert!(csv.starts_with(b"\xef\xbb\xbf"));
    let rows: Vec<_> = csv::Reader::from_reader(&csv[..])
        .into_records()
        .map(Result::unwrap)
        .collect();
    let friday = rows.iter().filter(|row| &row[1] == "Friday");
    let friday: Vec<_> = friday.map(|row| [&row[0], &row[5], &row[7]]).collect();
    assert_eq!(friday, [["'=1+1", "not_begun", "0"], ["አበበ", "begun", "1"]]);
    let keys: std::collections::BTreeSet<_> = rows.iter().map(|row| (&row[0], &row[13])).collect();
    assert_eq!(keys.len(), rows.len());

    rig.perform(LearnersCommand::Remove(Name::new("አበበ")));
    rig.perform(LearnersCommand::Remove(Name::new("=1+1")));
    assert!(rig.state.progress.players.is_empty());
    rig.perform(NoticeCommand::Undo);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.restart().state.progress.players, class);
}

#[test]
fn a_clicker_goes_through_every_rule_of_every_game_and_out() {
    for rules in crate::rules::Rules::family() {
        let opening = crate::rules::Position::opening(rules, Side::South);
        let mut rig = Rig::at(rules.id(), &opening.to_string());
        rig.perform(Destination::Teachers);
        rig.perform(Destination::Tour);
        let (mut seen, mut presses) = (Vec::new(), 0);
        while let Some(tour) = rig.tour() {
            seen.push(tour.topic());
            presses += 1;
            assert!(presses < 80 && rig.state.nav.is_projected());
            rig.perform(FORWARD);
            rig.send(Command::Tick(Duration::from_secs(600)));
        }
        seen.dedup();
        let sections = crate::learn::rulebook::sections_for(rules);
        assert!(
            seen.into_iter()
                .eq(sections.iter().map(|section| section.topic))
        );
        assert!(matches!(
            rig.state.nav.top(),
            Screen::Teaching(Teaching::Home)
        ));
    }
}

#[test]
fn the_projector_enlarges_the_rule_in_view_and_returns_to_it() {
    let mut rig = Rig::new();
    rig.perform(Destination::Rule(Topic::Relay));
    rig.perform(Destination::Classroom);
    assert_eq!(rig.tour().unwrap().topic(), Topic::Relay);
    rig.perform(FORWARD);
    assert!(rig.tour().unwrap().under_way().is_some());
    rig.perform(StageCommand::BackAcrossMoves);
    rig.perform(StageCommand::BackAcrossMoves);
    assert_eq!(rig.tour().unwrap().topic(), Topic::EmptyHole);
    rig.perform(Destination::Classroom);
    assert!(matches!(rig.state.nav.top(), Screen::Rules(_)));
}

#[test]
fn a_clicker_goes_on_from_a_solved_task_to_the_next() {
    let mut rig = Rig::new();
    rig.perform(Destination::Lesson(0));
    rig.perform(Destination::Classroom);
    rig.perform(FORWARD);
    let right = rig.exercise().good_hole().unwrap();
    rig.perform(StageCommand::Hole(right));
    assert_eq!(rig.exercise().attempt.phase(), Phase::Solved);
    rig.perform(FORWARD);
    assert_eq!(rig.exercise().attempt.phase(), Phase::Asking);
    assert!(rig.state.nav.is_projected());
}

#[test]
fn an_opened_games_note_is_shown_at_once_and_paged_before_the_first_move() {
    let mut rig = Rig::new();
    let mut game = crate::storage::tests::game("A");
    game.go_to_depth(0);
    assert!(game.set_note("Count the seeds. ".repeat(15)).is_ok());
    rig.open_text(&crate::storage::write_game(&game).unwrap());
    assert!(rig.story().detail.contains("Count") && rig.story().aside.is_none());
    rig.perform(Destination::Classroom);
    rig.perform(FORWARD);
    assert_eq!(
        (rig.state.note_pages.place(), rig.game().depth()),
        ((2, 2), 0)
    );
    rig.perform(FORWARD);
    assert_eq!((rig.state.note_pages.text(), rig.game().depth()), (None, 1));
}

#[test]
fn a_task_outlives_a_header_tab_and_a_finished_one_returns_to_its_set() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.open_first_set();
    for question in ["Done?", "Dropped?"] {
        assert!(matches!(
            rig.state.nav.top(),
            Screen::Teaching(Teaching::Set(_))
        ));
        rig.perform(Destination::SetUp);
        rig.perform(TeachCommand::MakeExercise);
        rig.perform(TaskCommand::Question(question.into()));
        if question == "Done?" {
            rig.perform(TaskCommand::Mark(hole("A")));
            rig.perform(Verb::Back);
        }
    }
    rig.perform(Destination::Games);
    rig.perform(Destination::Play);
    rig.perform(NoticeCommand::Undo);
    rig.perform(TaskCommand::Mark(hole("B")));
    assert_eq!(rig.questions()[1..], ["Done?", "Dropped?"]);
}

#[test]
fn with_two_holes_to_choose_from_the_only_help_is_the_answer() {
    let mut rig = Rig::new();
    rig.open_text(&FRIDAY.replace("0,1,3,1,1,1/0,0,2", "0,1,3,0,0,0/0,0,5"));
    let id = rig.state.sets.latest_first()[0].0;
    rig.perform(TeachCommand::Start(id, 0));
    assert!(!rig.exercise().has_a_hint_left());
    rig.perform(ExerciseCommand::Hint);
    assert_eq!(rig.story().detail, "The answer is hole B. Click it.");
}

#[test]
fn an_unfinished_task_is_offered_back_when_a_game_is_opened_over_it() {
    let mut rig = Rig::new();
    rig.perform(TeachCommand::MakeExercise);
    rig.perform(TaskCommand::Question("Mine?".into()));
    rig.open_text("Game(moves: \"A\")");
    assert!(matches!(
        rig.state.notices.banner().unwrap().notice,
        Notice::TaskUnfinished
    ));
}

#[test]
fn a_teacher_types_one_pupil_after_another() {
    let mut rig = Rig::new();
    rig.perform(Destination::Teachers);
    rig.perform(TeachCommand::OpenClass);
    rig.perform(TeachCommand::EditClass);
    for name in ["Ariet", "Omot"] {
        rig.perform(LearnersCommand::Type(name.into()));
        rig.perform(LearnersCommand::Add);
    }
    let progress = &rig.state.progress;
    assert!(progress.names().count() == 2 && !progress.current.is_given());
}

#[test]
fn removed_tasks_come_back_one_by_one_in_their_places() {
    let mut rig = Rig::new();
    let set = crate::learn::exercises::tests::set("Friday", &[("1", "B"), ("2", "B"), ("3", "B")]);
    rig.send(Command::Paste(
        crate::storage::write_exercises(&set).unwrap(),
    ));
    rig.open_first_set();
    for place in [1, 0, 0] {
        rig.perform(SetCommand::RemoveTask(place));
    }
    (0..3).for_each(|_| rig.perform(NoticeCommand::Undo));
    assert_eq!(rig.restart().state.sets[..], [set]);
}

#[test]
fn a_set_that_another_window_has_opened_is_found() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    let (mut store, startup) = Store::open(Home::at(rig.home.path()));
    let (id, mut newer) = startup.sets[0].clone();
    newer.tasks[0].question = "Newer?".into();
    let other = crate::learn::exercises::tests::set("Monday", &[("Other?", "B")]);
    store.handle(Request::RemoveSet(id));
    store.handle(Request::SaveSet(
        crate::storage::SetId::Made(1),
        other.into(),
    ));
    store.handle(Request::SaveSet(id, newer.into()));
    for _ in 0..2 {
        let reports = rig.store.handle(Request::FindSets);
        reports
            .into_iter()
            .for_each(|report| rig.send(Command::Stored(report)));
        assert_eq!(rig.questions(), ["Newer?", "Other?"]);
    }
    rig.open_first_set();
    rig.perform(SetCommand::Title("Friday again".into()));
    assert_eq!(rig.restart().questions(), ["Newer?", "Other?"]);
}

#[test]
fn a_clicker_turns_the_pages_of_a_long_explanation_and_then_goes_on() {
    let mut rig = Rig::new();
    rig.open_text(&FRIDAY.replace(
        "One seed makes four in C.",
        &"One seed makes four. ".repeat(20),
    ));
    let id = rig.state.sets.with_ids().next().unwrap().0;
    rig.perform(TeachCommand::Start(id, 0));
    rig.perform(Destination::Classroom);
    rig.play("B");
    for page in 1..=3 {
        assert_eq!(rig.state.note_pages.place(), (page, 3));
        rig.perform(FORWARD);
    }
    assert!(!rig.state.nav.is_projected());
}

#[test]
fn a_game_that_opens_at_its_end_still_shows_its_first_note() {
    let mut rig = Rig::new();
    rig.open_text(r#"Game(moves: "A f", notes: [(after: 0, text: "Watch the fours.")])"#);
    assert_eq!(rig.story().aside.unwrap(), "Note: Watch the fours.");
}

#[test]
fn a_refused_title_leaves_the_one_from_before_the_typing() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.perform(Destination::Teachers);
    rig.perform(TeachCommand::NewSet);
    let titles = |rig: &Rig| Vec::from_iter(rig.state.sets.iter().map(|set| set.title.clone()));
    let before = titles(&rig);
    for refused in [&before[0][..], ""] {
        rig.perform(SetCommand::Title("Fri".into()));
        assert!(titles(&rig).contains(&"Fri".to_owned()));
        rig.perform(SetCommand::Title(refused.into()));
        assert_eq!(titles(&rig), before);
    }
    assert_eq!(titles(&rig.restart()), before);
}

#[test]
fn undoing_the_idea_that_made_a_task_whole_takes_the_task_out_of_its_set() {
    let mut rig = Rig::new();
    rig.perform(TeachCommand::MakeExercise);
    rig.perform(TaskCommand::Question("Mine?".into()));
    let idea = Idea::about(*rig.game().start())[0];
    rig.perform(TaskCommand::Take(idea, words::idea(idea)));
    assert_eq!(rig.questions().len(), 1);
    rig.perform(NoticeCommand::Undo);
    assert!(rig.questions().is_empty());
    rig.perform(TaskCommand::Mark(hole("A")));
    assert_eq!(rig.restart().questions(), ["Mine?"]);
}

#[test]
fn a_set_pasted_over_the_teachers_list_joins_it_there() {
    let mut rig = Rig::new();
    rig.perform(Destination::Teachers);
    rig.send(Command::Paste(FRIDAY.into()));
    assert_eq!(rig.state.sets.len(), 1);
    assert!(matches!(rig.state.nav.top(), Screen::Teaching(_)));
}
