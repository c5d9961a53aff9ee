//! How far the moves played so far have come through a task.

use super::{Ask, Goal, Task, Turn};
use crate::learn::Verdict;
use crate::record::{Action, Script, Standing};
use crate::rules::Hole;

pub enum TurnState<'a> {
    Asking,
    Replying(Action),
    Missed(Miss<'a>),
    Solved,
}

/// A move of the learner's that fails.
pub struct Miss<'a> {
    pub goal: Goal,
    pub script: &'a Script,
    /// Whether anything has been played after it.
    answered: bool,
}

impl Turn {
    fn goal_missed(&self, script: &Script) -> Option<Goal> {
        let mut goals = self.goals.iter().copied();
        goals.find(|goal| !goal.is_met_by(script))
    }
}

impl Task {
    /// Which of the learner's turns is in hand, counted from zero, and how it stands. `played`
    /// holds every move so far, replies included.
    pub fn turn_state<'a>(&self, played: &'a [Script]) -> (usize, TurnState<'a>) {
        let Ask::Play(turns) = &self.ask else {
            return (0, TurnState::Asking);
        };
        let mut played = played.iter();
        for (index, turn) in turns.iter().enumerate() {
            let Some(script) = played.next() else {
                return (index, TurnState::Asking);
            };
            if let Some(goal) = turn.goal_missed(script) {
                let answered = played.next().is_some();
                return (
                    index,
                    TurnState::Missed(Miss {
                        goal,
                        script,
                        answered,
                    }),
                );
            }
            for &reply in &turn.replies {
                if played.next().is_none() {
                    return (index, TurnState::Replying(reply));
                }
            }
        }
        (turns.len().saturating_sub(1), TurnState::Solved)
    }

    pub fn judge(&self, played: &[Script]) -> Verdict {
        match self.turn_state(played).1 {
            TurnState::Asking => Verdict::YourMove,
            TurnState::Replying(action) => Verdict::Reply(action),
            TurnState::Missed(miss) => match miss.goal.punishment(miss.script) {
                Some(reply) if !miss.answered => Verdict::Reply(reply.action),
                _ => Verdict::Wrong,
            },
            TurnState::Solved => Verdict::Solved,
        }
    }

    /// Judges a hole that was pointed at, or else the moves.
    pub fn judge_either(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        match pointed {
            Some(hole) if self.judge_point(hole) => Verdict::Solved,
            Some(_) => Verdict::Wrong,
            None => self.judge(played),
        }
    }

    /// What the move in hand must do.
    pub fn goals(&self, played: &[Script]) -> &[Goal] {
        match &self.ask {
            Ask::Play(turns) => &turns[self.turn_state(played).0].goals,
            Ask::Point(_) => &[],
        }
    }

    /// The right answers and the wrong ones, while one is being waited for.
    fn choices(&self, played: &[Script]) -> (Vec<Hole>, Vec<Hole>) {
        let Ask::Play(turns) = &self.ask else {
            let holes = self.start.rules().holes();
            return holes.partition(|&hole| self.judge_point(hole));
        };
        let (turn, TurnState::Asking) = self.turn_state(played) else {
            return Default::default();
        };
        let start = Standing::at_start(self.start);
        let now = played.last().map_or(start, |last| last.after);
        now.position
            .moves()
            .filter(|&hole| Some(hole) != self.known_wrong)
            .partition(|&hole| {
                Script::new(now, Action::Sow(hole))
                    .is_ok_and(|script| turns[turn].goal_missed(&script).is_none())
            })
    }

    /// A right answer, while one is being waited for.
    pub fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.choices(played).0.first().copied()
    }

    /// Whether `two_choices` would name every hole that can be chosen.
    pub fn is_one_of_two(&self, played: &[Script]) -> bool {
        let (right, wrong) = self.choices(played);
        right.len() == 1 && wrong.len() <= 1
    }

    /// A right answer and a wrong one, in the board's order: a hint for any task.
    pub fn two_choices(&self, played: &[Script]) -> Option<[Hole; 2]> {
        let (right, wrong) = self.choices(played);
        let mut two = [*right.first()?, *wrong.get(wrong.len() / 2)?];
        two.sort();
        Some(two)
    }
}
