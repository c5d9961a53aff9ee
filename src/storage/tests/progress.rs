//! Progress and results, as files.

use super::*;
use crate::learn::class::ClassFile;
use crate::learn::progress::{Effort, Learner};
use crate::storage::format::{read_class, write_class};

const PROGRESS_2: &str = include_str!("../../../tests/samples/progress-2.ron");
const RESULTS_1: &str = include_str!("../../../tests/samples/results-1.ron");

fn read_results(text: &str) -> (ClassFile, Vec<FileErrorKind>) {
    let mut faults = Vec::new();
    let results = read_class(text.as_bytes(), &mut faults);
    (results.unwrap().unwrap(), faults)
}

fn without_line(text: &str, number: usize) -> String {
    let lines = text.lines().zip(1..).filter(|&(_, at)| at != number);
    Vec::from_iter(lines.map(|(line, _)| line)).join("\n")
}

#[test]
fn any_slip_in_a_row_costs_that_row_alone_and_is_told_with_its_line() {
    let (expected, _) = read_shared::<Progress>(without_line(PROGRESS_2, 11)).unwrap();
    let row = PROGRESS_2.lines().nth(10).unwrap();
    for (sound, slip) in [
        ("tries", "trys"),
        ("tries: 3", "tries: three"),
        ("tries: 3", "tries: -3"),
        ("tries: 3", "tries 3"),
        ("tries: 3,", "tries: 3"),
        ("tries: 3", "tries: 3, tries: 4"),
        ("tries: 3", "tries: 99999999999"),
        ("stars: 2", "stars: 9"),
        ("Task", "Taks"),
        ("player: \"Pupil 1\", ", ""),
        ("\"Pupil 1\"", "\"Pupil 1"),
        ("\"Pupil 1\"", "Pupil 1\""),
        ("far\")", "far\""),
        ("(player", "player"),
        ("Z\"),", "Z\","),
        ("2026-03-21T", "2026-13-21T"),
        (row, "<<<<<<< mine"),
    ] {
        let text = PROGRESS_2.replace(row, &row.replacen(sound, slip, 1));
        let (progress, faults) = read_shared::<Progress>(text).unwrap();
        assert_eq!((&progress, faults.len()), (&expected, 1), "{slip}");
        assert_says(&faults[0], &["Line 11"]);
    }
}

#[test]
fn a_slip_outside_the_rows_costs_none_of_them() {
    let (whole, _) = read_shared::<Progress>(PROGRESS_2).unwrap();
    for text in [
        PROGRESS_2.replace("efforts", "effort"),
        PROGRESS_2.replace("course_offered", "course_ofered"),
        PROGRESS_2.replace("true", "yes"),
        without_line(PROGRESS_2, 9),
        without_line(PROGRESS_2, 17),
    ] {
        let (progress, faults) = read_shared::<Progress>(&text).unwrap();
        assert_eq!(
            (&progress.everyone, faults.len()),
            (&whole.everyone, 1),
            "{text}"
        );
    }
}

#[test]
fn bad_rows_are_each_told_however_the_file_is_laid_out() {
    let text = PROGRESS_2
        .replace("stars: 1", "star: 1")
        .replace("hints", "hint");
    for text in [
        text.clone(),
        text.replace('\n', " "),
        text.replace(", ", ",\n"),
    ] {
        let (progress, faults) = read_shared::<Progress>(&text).unwrap();
        let efforts = progress.everyone.values().flat_map(|it| &it.record.efforts);
        assert_eq!((efforts.count(), faults.len()), (1, 2), "{text}");
        assert_eq!(progress.learner().mistakes.len(), 1);
    }
}

#[test]
fn a_file_cut_anywhere_keeps_its_whole_rows_and_says_so() {
    let first_row = PROGRESS_2.find("7),").unwrap() + 2;
    for end in first_row..PROGRESS_2.trim_end().len() {
        let (progress, faults) = read_shared::<Progress>(&PROGRESS_2[..end]).unwrap();
        assert_eq!(progress.people()[0].record.best_streak, 7);
        assert!(!faults.is_empty(), "{end}");
    }
}

#[test]
fn stored_names_that_look_the_same_become_one_record() {
    let text = "Progress(version: 2, current: \"Zoe\u{308}\", efforts: [
        (player: \"Zoë\", item: Puzzle(\"a\"), tries: 1, stars: 3),
        (player: \"Zoe\u{308}\", item: Puzzle(\"a\"), tries: 2),
        (player: \"\u{200e}Zoë\", item: Puzzle(\"b\"), tries: 1),
    ])";
    let (progress, faults) = read_shared::<Progress>(text).unwrap();
    assert_eq!((progress.people().len(), faults), (1, vec![]));
    assert!(progress.learner().has_solved(&Item::Puzzle("a".into())));
    assert_eq!(progress.learner().efforts.len(), 2);
}

#[test]
fn results_of_version_1_open() {
    let (results, faults) = read_results(RESULTS_1);
    assert_eq!((faults, &results), (vec![], &read_results(RESULTS_1).0));
    let (set, pupils) = (&results.sets[0], results.progress.pupils());
    let effort = pupils[1].record.effort(&set.former_items(&set.tasks[0])[1]);
    assert_eq!((set.title.as_str(), effort.shown), ("Friday", 1));

    let (rest, faults) = read_results(&RESULTS_1.replace("shown", "shwon"));
    assert_eq!((rest.sets, faults.len()), (results.sets, 1));
    let (named, _) = read_results(&RESULTS_1.replace("Pupil 2", ""));
    assert_eq!(named.progress.people().len(), 1);
    let newer = RESULTS_1.replacen("version: 1", "version: 3", 1);
    let refusal = read_class(newer.as_bytes(), &mut Vec::new());
    assert_eq!(refusal, Err(FileErrorKind::Newer));
    let game = b"Game(title: \"Results(version: 1)\")";
    assert_eq!(read_class(game, &mut Vec::new()), Ok(None));
}

#[test]
fn progress_that_is_full_is_not_tried_again_and_can_be_put_away() {
    let place = Place::new();
    let mut store = place.launch().0;
    quietly(&mut store, Request::ChangeProgress(lesson_done("board")));
    let long_item = |number| Item::Puzzle(format!("{number}{}", "x".repeat(1 << 16)));
    let record = Learner {
        efforts: (0..260)
            .map(|n| (long_item(n), Effort::default()))
            .collect(),
        ..Learner::default()
    };
    let mut class = Progress::default();
    class.person_mut(pupil()).name.set(Name::new("Ariet"));
    class.person_mut(pupil()).record = record.clone();
    let class = ProgressChange::TakeIn(class.into());
    let reports = store.handle(Request::ChangeProgress(class));
    let [Report::Unsaved(problem)] = &reports[..] else {
        panic!("{} reports", reports.len())
    };
    assert_says(problem, &["16 MB", "Put the class away"]);

    // Another try would meet this folder, and have that to report.
    fs::rename(place.path("progress.ron"), place.path("away")).unwrap();
    fs::create_dir(place.path("progress.ron")).unwrap();
    assert!(store.flush().is_empty() && place.path("progress.ron").is_dir());
    fs::remove_dir(place.path("progress.ron")).unwrap();
    fs::rename(place.path("away"), place.path("progress.ron")).unwrap();

    store.handle(Request::CopyUnsaved(place.path("copy.ron")));
    let reports = store.handle(Request::ChangeClass {
        sets: Vec::new(),
        wanted: None,
        opened: None,
    });
    let [Report::ClassChanged(change)] = &reports[..] else {
        panic!("the class was not put away")
    };
    let removal = Request::ChangeProgress(ProgressChange::PutAway(change.put_away.clone().into()));
    assert!(matches!(store.handle(removal)[..], [Report::Saved]));
    let kept = format!("classes/{}", names_in(&place.path("classes"))[0]);
    for file in ["copy.ron", &kept] {
        let reports = store.handle(Request::Import(place.path(file)));
        let [Report::ClassRead(results)] = &reports[..] else {
            panic!("{file} was not read")
        };
        assert!(results.progress.pupils()[0].record.efforts.len() > record.efforts.len());
    }
}

#[test]
fn a_file_that_is_damaged_while_the_app_runs_loses_nothing_that_it_knew() {
    let place = Place::new();
    place.put("progress.ron", PROGRESS_2);
    let (mut store, Startup { mut progress, .. }) = place.launch();
    let whole = place.text("progress.ron");
    place.put("progress.ron", &whole[..whole.len() / 2]);
    store.handle(Request::RereadProgress(0));
    store.handle(Request::ChangeProgress(lesson_done("relay")));
    progress.apply(lesson_done("relay"));
    assert_eq!(place.launch().1.progress, progress);
}

#[test]
fn the_newest_samples_open_whole_and_are_written_back_the_same() {
    let sample = include_str!("../../../tests/samples/progress-3.ron").replace('\r', "");
    let (progress, faults) = read_shared::<Progress>(&sample).unwrap();
    assert_eq!((progress.write().unwrap(), faults), (sample, vec![]));
    let names = Vec::from_iter(progress.names().map(Name::as_str));
    assert_eq!(
        (names, progress.class_name().as_str()),
        (vec!["Pupil 1"], "4B")
    );
    assert_eq!((progress.joined.len(), progress.claimed.len()), (1, 1));

    let sample = include_str!("../../../tests/samples/results-2.ron").replace('\r', "");
    let (class, faults) = read_results(&sample);
    assert_eq!((write_class(&class).unwrap(), faults), (sample, vec![]));
    assert_eq!(class.progress.pupils(), progress.pupils());
    assert!(class.sets[0].items().all(|item| progress.is_tried(&item)));

    let sample = include_str!("../../../tests/samples/unfinished-task-1.ron").replace('\r', "");
    let (task, _) = read_shared::<Option<UnfinishedTask>>(&sample).unwrap();
    assert_eq!(task.write().unwrap(), sample);
    assert_eq!(task.unwrap().task.question, "Which move");
}

#[test]
fn work_whose_pupils_row_is_damaged_is_still_shown() {
    let sample = include_str!("../../../tests/samples/progress-3.ron");
    let damaged = sample.replace("name: \"Pupil 1\"", "nam: \"Pupil 1\"");
    let (progress, faults) = read_shared::<Progress>(damaged).unwrap();
    assert_eq!(
        (progress.current_name().as_str(), faults.len()),
        ("? c665", 1)
    );
    assert_eq!(progress.learner().efforts.len(), 2);
}
