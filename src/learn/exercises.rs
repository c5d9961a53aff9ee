//! A teacher's own set of exercises. Each runs as a task of the course does.

use std::collections::HashSet;

use super::course::Task;
use super::ids::fingerprint;
use super::progress::Item;
use super::{AnswerBy, Holes};
use crate::rules::{Hole, Position};

pub const MAX_TASKS: usize = 200;
pub const MAX_TITLE_CHARS: usize = 100;
pub const MAX_QUESTION_CHARS: usize = 300;
pub const MAX_EXPLANATION_CHARS: usize = 600;
pub const MAX_ID_CHARS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExerciseSet {
    pub title: String,
    pub tasks: Vec<Exercise>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Results are saved under it. Leave it empty for `ExerciseSet::give_ids` to fill.
    pub id: String,
    pub position: Position,
    pub question: String,
    pub answer_by: AnswerBy,
    /// Any one of these is right.
    pub answers: Holes,
    /// Shown once the task is answered. It may be empty.
    pub explanation: String,
}

/// Why an exercise cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskError {
    NoQuestion,
    LongQuestion,
    LongExplanation,
    NoAnswer,
    /// A move is asked for, and nobody is to move.
    GameOver,
    NotOnBoard(Hole),
    /// A move is asked for, and this hole is the other player's.
    NotMovers(Hole),
    /// A move is asked for, and this hole has no seeds.
    EmptyHole(Hole),
}

impl Exercise {
    pub fn task(&self) -> Task {
        Task::listed(self.id.clone(), self.position, self.answer_by, self.answers)
    }

    /// What its results are saved as.
    pub fn item(&self) -> Item {
        Item::Exercise(self.id.clone())
    }

    pub fn flaw(&self) -> Option<TaskError> {
        let position = &self.position;
        let is_move = self.answer_by == AnswerBy::Move;
        let unfit = |hole| match hole {
            _ if !position.rules().has(hole) => Some(TaskError::NotOnBoard(hole)),
            _ if !is_move => None,
            _ if position.to_move().is_none() => Some(TaskError::GameOver),
            _ if position.to_move() != Some(position.owner(hole)) => {
                Some(TaskError::NotMovers(hole))
            }
            _ => (position.seeds(hole) == 0).then_some(TaskError::EmptyHole(hole)),
        };
        if self.question.trim().is_empty() {
            Some(TaskError::NoQuestion)
        } else if self.question.chars().count() > MAX_QUESTION_CHARS {
            Some(TaskError::LongQuestion)
        } else if self.explanation.chars().count() > MAX_EXPLANATION_CHARS {
            Some(TaskError::LongExplanation)
        } else if self.answers.is_empty() {
            Some(TaskError::NoAnswer)
        } else {
            self.answers.iter().find_map(unfit)
        }
    }
}

impl ExerciseSet {
    /// Whether one is a copy of the other, older or newer: sets are known by their titles.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.plain_title() == other.plain_title()
    }

    fn plain_title(&self) -> String {
        let words: Vec<_> = self.title.split_whitespace().collect();
        words.join(" ").to_lowercase()
    }

    /// Gives an id to each task that has none, or has one that an earlier task has too. It is made
    /// from the title and the task, so every computer gives the same, in any order of tasks.
    pub fn give_ids(&mut self) {
        let title = self.plain_title();
        let mut taken = HashSet::new();
        let lacks = |task: &Exercise| task.id.is_empty() || !taken.insert(task.id.clone());
        let lacking: Vec<_> = self.tasks.iter().map(lacks).collect();
        for (task, _) in self.tasks.iter_mut().zip(lacking).filter(|pair| pair.1) {
            let Exercise {
                position,
                question,
                answers,
                ..
            } = &task;
            task.id = fingerprint(&format!("{title} {position} {question} {answers}"));
            while !taken.insert(task.id.clone()) {
                task.id = fingerprint(&task.id);
            }
        }
    }

    /// Takes the ids of the copy that this one replaces, so that results stay with their tasks. A
    /// task is the same if it has the same id, or the same board with the same question or answers.
    pub fn keep_results_of(&mut self, older: &Self) {
        let likenesses: [fn(&Exercise, &Exercise) -> bool; 4] = [
            |a, b| a.id == b.id,
            |a, b| a.position == b.position && a.question == b.question && a.answers == b.answers,
            |a, b| a.position == b.position && a.question == b.question,
            |a, b| a.position == b.position && (a.answer_by, a.answers) == (b.answer_by, b.answers),
        ];
        let mut old: Vec<_> = older.tasks.iter().collect();
        let mut new: Vec<_> = self.tasks.iter_mut().collect();
        for alike in likenesses {
            new.retain_mut(|task| {
                let found = old.iter().position(|old| alike(old, task));
                let id = found.map(|index| &old.remove(index).id);
                id.map(|id| task.id.clone_from(id)).is_none()
            });
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::learn::Verdict;
    use crate::learn::course::tests::answer;
    use crate::rules::tests::position;

    fn hole(name: &str) -> Hole {
        name.parse().unwrap()
    }

    pub fn exercise(question: &str, answers: &str) -> Exercise {
        Exercise {
            id: String::new(),
            position: position("anywoli-short", "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N"),
            question: question.to_owned(),
            answer_by: AnswerBy::Move,
            answers: answers.split_whitespace().map(hole).collect(),
            explanation: String::new(),
        }
    }

    pub fn set(title: &str, tasks: &[(&str, &str)]) -> ExerciseSet {
        let tasks = tasks
            .iter()
            .map(|(question, answers)| exercise(question, answers));
        let mut set = ExerciseSet {
            title: title.to_owned(),
            tasks: tasks.collect(),
        };
        set.give_ids();
        set
    }

    #[test]
    fn any_listed_answer_is_right_for_whichever_side_is_to_move() {
        let mut north = exercise("Which?", "c f");
        north.position = north.position.with_turn(crate::rules::Side::North).unwrap();
        let task = north.task();
        let verdicts = ["c", "e", "f"].map(|name| task.judge(&answer(&task, &[], hole(name))));
        assert_eq!(verdicts, [Verdict::Solved, Verdict::Wrong, Verdict::Solved]);
        assert_eq!(task.two_choices(&[]), Some([hole("c"), hole("e")]));

        let pointing = Exercise {
            answer_by: AnswerBy::Point,
            ..exercise("Where?", "a")
        }
        .task();
        assert!(pointing.judge_point(hole("a")) && !pointing.judge_point(hole("A")));
    }

    #[test]
    fn an_answer_that_cannot_be_played_is_a_flaw_unless_it_is_pointed_at() {
        let flaw = |answer_by, answers| {
            Exercise {
                answer_by,
                ..exercise("Which?", answers)
            }
            .flaw()
        };
        assert_eq!(flaw(AnswerBy::Move, "B"), None);
        assert_eq!(flaw(AnswerBy::Move, ""), Some(TaskError::NoAnswer));
        assert_eq!(
            flaw(AnswerBy::Move, "A B"),
            Some(TaskError::EmptyHole(hole("A")))
        );
        assert_eq!(
            flaw(AnswerBy::Move, "c"),
            Some(TaskError::NotMovers(hole("c")))
        );
        assert_eq!(flaw(AnswerBy::Point, "A c"), None);
        assert_eq!(
            flaw(AnswerBy::Point, "G"),
            Some(TaskError::NotOnBoard(hole("G")))
        );
    }

    #[test]
    fn results_follow_tasks_that_are_moved_or_corrected_in_a_newer_copy() {
        let old = set("Friday", &[("One?", "B"), ("Two?", "C"), ("Thre?", "D")]);
        let mut new = set(
            " friday",
            &[
                ("New?", "E"),
                ("Three?", "D"),
                ("Two?", "C F"),
                ("One?", "B"),
            ],
        );
        assert!(new.is_copy_of(&old));
        new.keep_results_of(&old);
        let was = |task: &Exercise| old.tasks.iter().position(|old| old.id == task.id);
        let places: Vec<_> = new.tasks.iter().map(was).collect();
        assert_eq!(places, [None, Some(2), Some(1), Some(0)]);
    }

    #[test]
    fn equal_tasks_have_results_of_their_own_in_one_set_or_in_two() {
        let twice = [("One?", "B"); 2];
        let tasks = [set("Friday", &twice).tasks, set("Test", &twice).tasks].concat();
        let ids: HashSet<_> = tasks.iter().map(|task| &task.id).collect();
        assert_eq!(ids.len(), 4);
    }
}
