//! Classes and joins, in words.

use std::cmp::Ordering;

use super::numbered_words;
use crate::learn::AnswerBy;
use crate::learn::class::{Answer, Changes, Question};
use crate::learn::exercises::{Exercise, ExerciseSet, Part, Whose};
use crate::learn::progress::Name;
use crate::text::{list, one_line, sentences, tr};

const NAME_CHARS: usize = 40;
/// Any more changes of name are only counted.
const RENAMINGS_TOLD: usize = 3;

pub fn class_name(name: &Name) -> String {
    match name.is_given() {
        true => one_line(name.as_str(), NAME_CHARS),
        false => tr!("classes-nameless"),
    }
}

pub fn class_changed(put_away: &Name, in_use: Option<&Name>) -> String {
    let in_use = in_use.map(|name| tr!("classes-now-in-use", name = class_name(name)));
    let put_away = tr!("classes-is-put-away", name = class_name(put_away));
    sentences([in_use, Some(put_away)])
}

/// `None` if nothing changes.
fn changes(changes: &Changes) -> Option<String> {
    let renamed = &changes.renamed_pupils;
    let (told, counted) = match renamed.len() <= RENAMINGS_TOLD {
        true => (&renamed[..], 0),
        false => (&renamed[..0], renamed.len()),
    };
    let counts = [
        ("join-count-new-pupils", changes.new_pupils),
        ("join-count-renamed", counted),
        ("join-count-joined", changes.joined_pupils),
        ("join-count-removed-pupils", changes.removed_pupils),
        ("join-count-results", changes.results),
        ("join-count-new-sets", changes.new_sets),
        ("join-count-changed-sets", changes.changed_sets),
        ("join-count-removed-sets", changes.removed_sets),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut parts = Vec::from_iter(counts.map(|(id, count)| tr!(id, count)));
    for names in told {
        let [from, to] = names.each_ref().map(|it| one_line(it.as_str(), NAME_CHARS));
        parts.push(tr!("join-renamed", from, to));
    }
    parts.extend(changes.is_class_renamed.then(|| tr!("join-class-renamed")));
    (!parts.is_empty()).then(|| list(parts))
}

pub fn preview(all: &Changes) -> String {
    match changes(all) {
        Some(changes) => tr!("join-would-bring", changes),
        None => tr!("join-nothing-new"),
    }
}

pub fn joined(all: &Changes) -> String {
    let what = match changes(all) {
        Some(changes) => tr!("join-brought", changes),
        None => tr!("join-nothing-new"),
    };
    sentences([Some(what), stale_marks(all.stale_marks)])
}

pub fn stale_marks(marks: usize) -> Option<String> {
    (marks > 0).then(|| tr!("join-stale-marks", marks))
}

pub fn whose(whose: Whose) -> String {
    match whose {
        Whose::Ours => tr!("join-ours"),
        Whose::Theirs => tr!("join-theirs"),
    }
}

pub fn question(question: &Question) -> String {
    let short = |text: &str| one_line(text, NAME_CHARS);
    let removal = |name: &str, whose: &Whose| match whose {
        Whose::Ours => tr!("join-ask-removed-here", name = short(name)),
        Whose::Theirs => tr!("join-ask-removed-there", name = short(name)),
    };
    match question {
        Question::SameChild { name, solved, .. } => {
            let (name, [here, there]) = (short(name.as_str()), *solved);
            tr!("join-ask-same-child", name, here, there)
        }
        Question::PupilsName(..) => tr!("join-ask-name"),
        Question::ClassName(_) => tr!("join-ask-class-name"),
        Question::KeepPupil(_, name, whose) => removal(name.as_str(), whose),
        Question::KeepSet(_, title, whose) => removal(title, whose),
        Question::Part { part, age, copies } => {
            let title = short(&copies[0].title);
            let asked = match part {
                Part::Title => tr!("join-ask-title", title),
                Part::Order => tr!("join-ask-order", title),
                Part::Task(id) => match copies.each_ref().map(|set| set.place_of(id)) {
                    [Some(place), Some(_)] => tr!("join-ask-task", title, number = place + 1),
                    [Some(place), None] => tr!("join-ask-keep-task", title, number = place + 1),
                    [None, _] => tr!("join-ask-add-task", title),
                },
            };
            let newer = (*age == Ordering::Greater).then(|| tr!("join-ours-is-newer"));
            sentences([Some(asked), newer])
        }
    }
}

pub fn answer(question: &Question, answer: Answer) -> String {
    let spelt = |name: &Name| one_line(name.as_str(), NAME_CHARS);
    match (answer, question) {
        (Answer::Same, _) => tr!("join-same-child"),
        (Answer::Different, _) => tr!("join-another-child"),
        (Answer::Keep, _) => tr!("join-keep"),
        (Answer::Remove, _) => tr!("join-remove"),
        (Answer::Take(whose), Question::PupilsName(_, names) | Question::ClassName(names)) => {
            match whose {
                Whose::Ours => spelt(&names[0]),
                Whose::Theirs => spelt(&names[1]),
            }
        }
        (Answer::Take(side), _) => whose(side),
    }
}

pub fn right_answers(task: &Exercise) -> String {
    match task.answer_by {
        AnswerBy::Move => tr!("teach-answers", holes = task.answers),
        AnswerBy::Point => tr!("join-answers-clicked", holes = task.answers),
    }
}

/// The lines that show a part as one copy has it.
pub fn version(set: &ExerciseSet, part: &Part) -> Vec<String> {
    let whole = |text: &str| one_line(text, usize::MAX);
    match part {
        Part::Title => vec![whole(&set.title)],
        Part::Order => {
            let line = |(place, task): (usize, &Exercise)| numbered_words(place, &task.question);
            set.tasks.iter().enumerate().map(line).collect()
        }
        Part::Task(id) => match set.task(id) {
            Some(task) => {
                let mut lines = vec![whole(&task.question), right_answers(task)];
                lines.extend(Some(whole(&task.explanation)).filter(|it| !it.is_empty()));
                lines
            }
            None => vec![tr!("join-no-such-task")],
        },
    }
}
