//! One class has one table.

use std::fs;
use std::path::PathBuf;

use super::people::puzzle;
use super::sets::FRIDAY;
use super::*;
use crate::learn::progress::TaskEvent::{Missed, SawAnswer, Solved, TookHint};
use crate::learn::progress::{Item, Stars};
use crate::state::teaching::results::{Attainment, ClassResults, Group};
use crate::storage::tests::obstacles::while_unreadable;
use crate::text::teaching::{results_csv, total};

impl Rig {
    fn with_friday() -> Self {
        let mut rig = Self::new();
        rig.open_text(FRIDAY);
        rig
    }

    fn first_task(&self) -> Item {
        let set = &self.state.sets[0];
        set.item(&set.tasks[0])
    }

    fn save_to(&mut self, verb: impl Into<Verb>, path: PathBuf) -> PathBuf {
        self.perform(verb);
        let Some(Effect::ChooseFile(question)) = self.others.pop() else {
            panic!("no file was asked for")
        };
        self.send(Command::FileChosen(question, path.clone()));
        path
    }

    fn table(&self) -> ClassResults<'_> {
        let Screen::Class(page) = self.state.nav.top() else {
            panic!("the table is not in view")
        };
        let (sets, progress) = (&self.state.sets, &self.state.progress);
        let shown = page.shown(&Group::all(sets, progress), sets);
        ClassResults::new(shown, sets, progress)
    }

    fn csv(&mut self) -> Vec<csv::StringRecord> {
        self.perform(Destination::Class);
        let path = self.home.path().join("out.csv");
        self.save_to(ClassCommand::SaveTable(Group::Lessons), path);
        let Some(Effect::Export(_, Export::Results(_, progress, sets))) = self.others.pop() else {
            panic!("no spreadsheet was asked for")
        };
        let csv = results_csv(&progress, &sets);
        assert!(csv.starts_with(b"\xef\xbb\xbf"));
        let rows = csv::Reader::from_reader(&csv[..]).into_records();
        rows.map(Result::unwrap).collect()
    }
}

#[test]
fn the_table_has_a_row_and_a_total_for_each_pupil_and_tells_a_slip_from_a_struggle() {
    let mut rig = Rig::with_friday();
    let struggle = [&[Missed; 6][..], &[SawAnswer, Solved(Stars::One)]].concat();
    for (name, events) in [
        ("A", &[Solved(Stars::Three)][..]),
        ("B", &[Missed, Solved(Stars::Two)]),
        ("C", &[&struggle[..], &[Solved(Stars::Three)]].concat()),
        ("D", &[Missed, TookHint]),
        ("E", &[Missed, TookHint, Missed]),
        ("F", &[]),
    ] {
        rig.type_names(name);
        rig.did(&rig.first_task(), events);
    }
    rig.perform(Destination::Class);
    let table = rig.table();
    use Attainment as A;
    assert_eq!(
        Vec::from_iter(table.rows.iter().map(|row| row.outcomes[0])),
        [
            A::Solved,
            A::SolvedWithSlips,
            A::SolvedWithHelp,
            A::Begun,
            A::Stuck,
            A::NotBegun
        ]
    );
    assert_eq!(
        [2, 3].map(|row| total(&table.rows[row])),
        ["1 of 1", "0 of 1"]
    );
    assert!(table.is_hard(0));

    rig.perform(ClassCommand::Show(Group::Lessons));
    assert_eq!(
        rig.table().works.len(),
        crate::learn::course::course().len()
    );
    assert!(!rig.table().is_hard(0));
}

#[test]
fn a_lesson_is_as_far_as_its_tasks() {
    let mut rig = Rig::new();
    rig.perform(Destination::Class);
    let tasks = rig.table().works[0].tasks();
    let mut after = |item: &Item, event| {
        rig.did(item, &[event]);
        assert!(!rig.table().is_hard(0));
        rig.table().rows[0].outcomes[0]
    };
    assert_eq!(after(&tasks[0], Solved(Stars::Three)), Attainment::Begun);
    assert_eq!(after(&tasks[1], Missed), Attainment::Begun);
    assert_eq!(after(&tasks[1], TookHint), Attainment::Begun);
    assert_eq!(after(&tasks[1], Missed), Attainment::Stuck);
    let rest = tasks[1..].iter();
    let last = rest.map(|task| after(task, Solved(Stars::Three))).last();
    assert_eq!(last, Some(Attainment::SolvedWithSlips));
}

#[test]
fn save_a_copy_rescues_whatever_could_not_be_saved() {
    let changes: [fn(&mut Rig); 3] = [
        |rig| rig.solve_puzzle("a"),
        |rig| rig.open_text(FRIDAY),
        |rig| rig.play("A"),
    ];
    for failed in [&[0][..], &[1], &[2], &[0, 1, 2]] {
        let mut rig = Rig::new();
        for folder in ["exercises", "games"] {
            fs::write(rig.home.path().join(folder), "a file in the way").unwrap();
        }
        let stick = tempfile::tempdir().unwrap();
        while_unreadable(&rig.home.path().join("progress.ron"), || {
            for &change in failed {
                rig.perform(Destination::Play);
                // Opening a set visits Learn, which is a change to the progress.
                rig.state.progress.course_offered = true;
                changes[change](&mut rig);
            }
            assert!(rig.state.notices.unsaved.is_some());
            rig.save_to(ShareCommand::CopyUnsaved, stick.path().join("copy.ron"));
        });

        let mut other = Rig::new();
        for file in fs::read_dir(stick.path()).unwrap() {
            other.open_path(&file.unwrap().path());
            other.perform(crate::state::teaching::JoinCommand::Finish);
        }
        let rescued = [
            other.state.progress.learner().has_solved(&puzzle("a")),
            other.state.sets.len() == 1,
            other.moves() == "A",
        ];
        assert_eq!(rescued, [0, 1, 2].map(|change| failed.contains(&change)));
    }
}

#[test]
fn the_spreadsheet_has_one_row_for_each_pupil_and_task() {
    let mut rig = Rig::with_friday();
    rig.type_names("አበበ");
    rig.perform(Destination::Class);
    rig.second_window().did(&rig.first_task(), &[Missed]);
    rig.send(Command::Paste("Ariet\n".into()));
    rig.perform(LearnersCommand::Add);
    let rows = rig.csv();
    let friday = rows.iter().filter(|row| &row[1] == "Friday");
    let friday: Vec<_> = friday.map(|row| [&row[0], &row[5], &row[7]]).collect();
    assert_eq!(friday, [["Ariet", "not_begun", "0"], ["አበበ", "begun", "1"]]);
    let keys: std::collections::BTreeSet<_> = rows.iter().map(|row| (&row[0], &row[13])).collect();
    assert_eq!(keys.len(), rows.len());
}

#[test]
fn what_a_spreadsheet_would_work_out_stays_text() {
    let as_cell = |title: &str| {
        let mut rig = Rig::new();
        rig.open_text(&FRIDAY.replace("Friday", &title.replace('"', "\\\"")));
        rig.type_names("Ariet");
        rig.csv()[0][1].to_owned()
    };
    let formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "\"=1"];
    let values = [
        "007",
        "1/2",
        "TRUE",
        "€5",
        "٥",
        "March 5",
        "mar-5",
        "Sept. 2026",
    ];
    let dates = ["Friday, May 1st", "JAN1", "Dec 5 3:00 PM", "ማርች 5"];
    for title in formulas.into_iter().chain(values).chain(dates) {
        assert_eq!(as_cell(title), format!("'{title}"));
    }
    assert_eq!(as_cell("a;=1+1\n=2"), "a;'=1+1 =2");
    for title in [
        "አበበ; Ɔ̈bäŋ-Ojulu",
        "Week 1",
        "March",
        "Mark 5",
        "March test 2",
    ] {
        assert_eq!(as_cell(title), title);
    }
}
