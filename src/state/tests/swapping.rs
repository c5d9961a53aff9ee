//! Several computers rename, edit, answer and swap files in any order.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::sets::FRIDAY;
use super::*;
use crate::learn::class::{Answer, Question};
use crate::learn::exercises::Exercise;
use crate::learn::progress::{Name, ProgressChange, Stars, TaskEvent};
use crate::record::PersonId;
use crate::state::teaching::*;

const COMPUTERS: usize = 3;
const CHILDREN: u8 = 5;
/// Few, so that different children are often namesakes.
const NAMES: [&str; 4] = ["Ariet", "Omot", "Obang", "Ujulu"];
const HOLES: [&str; 3] = ["B", "C", "D"];

/// A child, a task and the answers that it had. The app is never told the first two.
type Mark = (u8, String, String);

struct Computer {
    rig: Rig,
    /// Those that were made here, or have come in a file.
    marks: BTreeSet<Mark>,
}

struct School {
    rng: Rng,
    computers: Vec<Computer>,
    children: BTreeMap<PersonId, u8>,
    /// Every file that was ever saved, with the marks that it carries.
    files: Vec<(PathBuf, BTreeSet<Mark>)>,
    steps: usize,
}

/// A task's explanation is never edited, so it tells which task it really is.
fn mark(child: u8, task: &Exercise) -> Mark {
    (child, task.explanation.clone(), task.answers.to_string())
}

impl School {
    fn new(seed: u64) -> Self {
        let computer = |number| {
            let mut rig = Rig::new();
            rig.state.out.surroundings.rng = Rng::with_seed(seed << 8 | number as u64);
            let marks = BTreeSet::new();
            Computer { rig, marks }
        };
        let mut school = Self {
            rng: Rng::with_seed(seed),
            computers: (0..COMPUTERS).map(computer).collect(),
            children: BTreeMap::new(),
            files: Vec::new(),
            steps: 0,
        };
        school.computers[0].rig.open_text(FRIDAY);
        school.computers[0].rig.name_class("4B");
        school.save(0);
        (1..COMPUTERS).for_each(|at| school.open(at, 0));
        school
    }

    fn save(&mut self, at: usize) {
        let computer = &mut self.computers[at];
        self.files
            .push((computer.rig.saved(), computer.marks.clone()));
    }

    /// Says truly who is who, and answers anything else at random.
    fn open(&mut self, at: usize, file: usize) {
        let Computer { rig, marks } = &mut self.computers[at];
        rig.open_path(&self.files[file].0);
        marks.extend(self.files[file].1.clone());
        while let Some(joining) = rig.joining() {
            let mut questions = joining.plan.questions.iter().enumerate();
            let Some((place, (question, _))) = questions.find(|(_, it)| it.1.is_none()) else {
                rig.perform(JoinCommand::Finish);
                assert!(rig.joining().is_none());
                break;
            };
            let answer = match question {
                Question::SameChild { ids, .. } => match ids.map(|id| self.children[&id]) {
                    [one, other] if one == other => Answer::Same,
                    _ => Answer::Different,
                },
                _ => self.rng.choice(question.answers()).unwrap(),
            };
            rig.perform(JoinCommand::Answer(place, answer));
        }
    }

    fn step(&mut self) {
        self.steps += 1;
        let at = self.rng.usize(..COMPUTERS);
        match self.rng.u8(..14) {
            0..3 => self.change_pupils(at),
            3..6 => self.change_set(at),
            6..9 => self.answer(at),
            9..11 => self.save(at),
            _ => {
                let file = self
                    .rng
                    .usize(self.files.len().saturating_sub(4)..self.files.len());
                let before = self.computers[at].marks.clone();
                self.open(at, file);
                let computer = &mut self.computers[at];
                let is_join = |it: &Posted| matches!(it.notice, Notice::Joined(..));
                let has_undo = computer.rig.state.notices.banner().is_some_and(is_join)
                    && computer.rig.state.allows(NoticeCommand::Undo);
                if has_undo && self.rng.u8(..4) == 0 {
                    computer.rig.perform(NoticeCommand::Undo);
                    computer.marks = before;
                }
            }
        }
        // An Undo that has not been taken is gone before anything else is done.
        self.computers[at].rig.perform(Destination::Play);
        self.check(&self.computers[at]);
    }

    fn change_pupils(&mut self, at: usize) {
        let (rng, rig) = (&mut self.rng, &mut self.computers[at].rig);
        let progress = &rig.state.progress;
        let pupils = Vec::from_iter(progress.pupils().iter().map(|it| it.id));
        let name = progress.free_name(&Name::new(rng.choice(NAMES).unwrap()));
        let (Some(&one), 0..2) = (rng.choice(&pupils), rng.u8(..3)) else {
            let id = rig.add_pupil(name.as_str());
            self.children.insert(id, rng.u8(..CHILDREN));
            return;
        };
        let is_twin =
            |&&other: &&PersonId| other != one && self.children[&other] == self.children[&one];
        rig.change_progress(match pupils.iter().find(is_twin) {
            Some(&into) => ProgressChange::Join { from: one, into },
            None => ProgressChange::Rename(one, name),
        });
    }

    fn change_set(&mut self, at: usize) {
        let (rng, rig) = (&mut self.rng, &mut self.computers[at].rig);
        let tasks = rig.state.sets[0].tasks.len();
        let (place, words) = (rng.usize(..tasks.max(1)), format!("Step {}", self.steps));
        let right = TaskCommand::Mark(hole(rng.choice(HOLES).unwrap()));
        let verbs: Vec<Verb> = match rng.u8(..7) {
            0 => vec![SetCommand::Title(words).into()],
            1 => vec![SetCommand::Move(place, 0).into()],
            2 if tasks > 1 => vec![SetCommand::RemoveTask(place).into()],
            3 => vec![
                SetCommand::Edit(place).into(),
                TaskCommand::Question(words).into(),
            ],
            4 => vec![SetCommand::Edit(place).into(), right.into()],
            // All on one board and in the same words, so that only their ids tell them apart.
            _ => vec![
                SetCommand::NewTask.into(),
                TaskCommand::Question("Which?".into()).into(),
                TaskCommand::Explanation(words).into(),
                right.into(),
            ],
        };
        rig.open_first_set();
        verbs.into_iter().for_each(|verb| rig.perform(verb));
    }

    fn answer(&mut self, at: usize) {
        let Computer { rig, marks } = &mut self.computers[at];
        let (set, pupils) = (&rig.state.sets[0], rig.state.progress.pupils());
        if let (Some(task), Some(pupil)) = (self.rng.choice(&set.tasks), self.rng.choice(pupils)) {
            marks.insert(mark(self.children[&pupil.id], task));
            let event = TaskEvent::Solved(Stars::Three);
            let did = ProgressChange::Did(pupil.id, set.item(task), event, Timestamp::UNIX_EPOCH);
            rig.change_progress(did);
        }
    }

    /// It shows every mark that has reached it and still counts, and no other.
    fn check(&self, computer: &Computer) {
        let (state, mut shown) = (&computer.rig.state, BTreeSet::new());
        let [set] = &state.sets[..] else {
            panic!("{} sets", state.sets.len())
        };
        for pupil in state.progress.pupils() {
            let solved = set
                .tasks
                .iter()
                .filter(|it| pupil.record.has_solved(&set.item(it)));
            shown.extend(solved.map(|task| mark(self.children[&pupil.id], task)));
        }
        let mut expected = computer.marks.clone();
        expected.retain(|it| set.tasks.iter().any(|task| mark(it.0, task) == *it));
        assert_eq!(shown, expected, "step {}", self.steps);
        let names = BTreeSet::from_iter(state.progress.names());
        assert_eq!(names.len(), state.progress.pupils().len());
    }

    /// The first computer collects every file, and gives its own to the others.
    fn gather(&mut self) {
        (1..COMPUTERS).for_each(|at| self.save(at));
        (0..self.files.len()).for_each(|file| self.open(0, file));
        self.save(0);
        for at in 1..COMPUTERS {
            self.open(at, self.files.len() - 1);
        }
    }
}

#[test]
fn no_mark_is_ever_lost_or_moved_to_another_pupil_or_task() {
    let seeds = std::env::var("SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    let mut marks_seen = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut school = School::new(seed);
        (0..120).for_each(|_| school.step());
        school.gather();
        let mut seen = BTreeSet::new();
        for Computer { rig, marks } in std::mem::take(&mut school.computers) {
            let rig = rig.restart();
            seen.insert(format!(
                "{} {:?} {:?}",
                rig.class_marks(),
                rig.titles(),
                rig.questions()
            ));
            marks_seen += rig.class_marks().matches('+').count();
            school.check(&Computer { rig, marks });
        }
        assert_eq!(seen.len(), 1, "the computers differ: {seen:#?}");
    }
    assert!(marks_seen > 0);
}
