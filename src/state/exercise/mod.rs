//! A task on a board of its own, so that the game in play is never disturbed.

mod doing;

use super::Screen;
use super::showing::Breather;
use crate::learn::Verdict;
use crate::learn::course::{Chapter, Lesson, Task, course};
use crate::learn::drill::Drill;
use crate::learn::puzzles::puzzles;
use crate::playback::{Script, ShownGame};
use crate::record::Action;
use crate::rules::{Hole, Position};
use crate::search::Hint;

#[derive(Clone, Debug)]
pub enum Kind {
    /// Indices into the course, and into that lesson's tasks.
    Lesson {
        lesson: usize,
        task: usize,
    },
    Puzzle(usize),
    Drill {
        streak: u32,
    },
    /// Another go at a move that the review found costly.
    Retry {
        from: Position,
        better: Hint,
    },
    /// The coach's line of play, shown move by move.
    Line {
        from: Position,
        hint: Hint,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// A move is being shown, or a reply is about to be.
    Watching,
    Failed,
    Solved,
}

/// How much of the answer has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Words,
    Hole,
}

pub struct Exercise {
    pub kind: Kind,
    pub table: ShownGame,
    pub phase: Phase,
    pub played: Vec<Script>,
    pub help: Help,
    /// The hole last pointed at.
    pub pointed: Option<Hole>,
    pub drill: Option<Drill>,
    /// How many moves stood before the learner's latest.
    kept: usize,
    pub(super) breather: Breather,
}

impl Exercise {
    /// A retry succeeds if it is within this many seeds of the best move.
    const NEAR_ENOUGH: i16 = 1;

    pub fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        match self.kind {
            Kind::Lesson { lesson, task } => Some((&course()[lesson], task)),
            _ => None,
        }
    }

    pub fn task(&self) -> Option<&'static Task> {
        self.lesson().map(|(lesson, task)| &lesson.tasks[task])
    }

    pub fn wants_pointing(&self) -> bool {
        let can_point = self.played.is_empty() && self.phase != Phase::Solved;
        can_point && (self.drill.is_some() || self.task().is_some_and(Task::wants_pointing))
    }

    /// Whether the board is at rest and waiting for the learner.
    pub fn is_asking(&self) -> bool {
        self.phase == Phase::Asking && self.table.showing().is_none()
    }

    /// A right answer now, where a hint may give one away.
    pub fn good_hole(&self) -> Option<Hole> {
        match &self.kind {
            Kind::Lesson { .. } => self.task()?.good_hole(&self.played),
            Kind::Puzzle(index) => puzzles()[*index].good_move(&self.played),
            Kind::Retry { better, .. } => Some(better.hole),
            Kind::Drill { .. } | Kind::Line { .. } => None,
        }
    }

    /// How many seeds the retried move gives up against the best.
    pub fn shortfall(&self) -> Option<i16> {
        let (Kind::Retry { better, .. }, Action::Sow(tried)) =
            (&self.kind, self.played.first()?.action)
        else {
            return None;
        };
        Some((better.value_of(better.hole)? - better.value_of(tried)?).0)
    }

    fn verdict(&self) -> Verdict {
        let solved_if = |right| {
            if right {
                Verdict::Solved
            } else {
                Verdict::Wrong
            }
        };
        match &self.kind {
            Kind::Lesson { lesson, task } => course()[*lesson].tasks[*task].judge(&self.played),
            Kind::Puzzle(index) => puzzles()[*index].judge(&self.played),
            Kind::Line { hint, .. } => match hint.line.get(self.played.len()) {
                Some(&hole) => Verdict::Reply(Action::Sow(hole)),
                None => Verdict::Solved,
            },
            _ if self.played.is_empty() => Verdict::YourMove,
            Kind::Drill { .. } => {
                solved_if(self.drill.as_ref().map(|drill| drill.answer) == self.pointed)
            }
            Kind::Retry { .. } => solved_if(
                self.shortfall()
                    .is_some_and(|seeds| seeds <= Self::NEAR_ENOUGH),
            ),
        }
    }

    /// What comes after this one, once it is over.
    pub fn next(&self) -> Option<Kind> {
        match self.kind {
            Kind::Lesson { lesson, task } if task + 1 < course()[lesson].tasks.len() => {
                Some(Kind::Lesson {
                    lesson,
                    task: task + 1,
                })
            }
            Kind::Lesson { lesson, .. } => {
                // The family's lessons are a choice, not the next step of the course.
                let (this, next) = (&course()[lesson], course().get(lesson + 1)?);
                let same_game =
                    this.chapter == next.chapter || Some(&next.chapter) != Chapter::ALL.last();
                same_game.then_some(Kind::Lesson {
                    lesson: lesson + 1,
                    task: 0,
                })
            }
            Kind::Puzzle(index) => (index + 1 < puzzles().len()).then_some(Kind::Puzzle(index + 1)),
            Kind::Drill { streak } => Some(Kind::Drill {
                streak: if self.phase == Phase::Solved {
                    streak + 1
                } else {
                    0
                },
            }),
            Kind::Retry { .. } | Kind::Line { .. } => None,
        }
    }

    /// The screen that this one belongs to.
    pub fn home(&self) -> Screen {
        match self.kind {
            Kind::Retry { .. } | Kind::Line { .. } => Screen::Play,
            _ => Screen::Learn,
        }
    }

    /// A lesson or a puzzle has words to try first.
    pub(super) fn help_more(&mut self) {
        let has_words = matches!(self.kind, Kind::Lesson { .. } | Kind::Puzzle(_));
        self.help = if self.help == Help::None && has_words {
            Help::Words
        } else {
            Help::Hole
        };
    }

    /// Whether it closes a chapter of the course, after which the learner is ready for a game.
    pub fn ends_a_chapter(&self) -> bool {
        let Kind::Lesson { lesson, task } = self.kind else {
            return false;
        };
        let this = &course()[lesson];
        task + 1 == this.tasks.len()
            && course()
                .get(lesson + 1)
                .is_none_or(|next| next.chapter != this.chapter)
    }

    fn take_back(&mut self) {
        self.played.truncate(self.kept);
        self.table.edit(|game| game.go_to_depth(self.kept));
        (self.phase, self.pointed) = (Phase::Asking, None);
    }
}
