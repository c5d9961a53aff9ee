//! One task, of a lesson or not: what it asks, and how far the answers so far have come.

use serde::Deserialize;

use super::ending;
use super::goal::{Clue, Goal};
use crate::learn::{AnswerBy, Holes, Sketch, Verdict, written};
use crate::record::{Action, Lap, Script, Standing};
use crate::rules::{Hole, Position};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// Names the task's texts within its lesson.
    pub id: String,
    #[serde(deserialize_with = "written::position")]
    pub start: Position,
    /// Whether the hand points at the first answer, because the task shows something new.
    #[serde(default)]
    pub guided: bool,
    /// Whether the learner sows a right move seed by seed.
    #[serde(default)]
    pub by_hand: bool,
    /// Whether it has no texts of its own.
    #[serde(default)]
    pub worded_by_goals: bool,
    ask: Ask,
    /// The hole whose sowing a teacher's question is about.
    #[serde(skip)]
    sown: Option<Hole>,
}

#[derive(Clone, Debug, Deserialize)]
enum Ask {
    /// Click a hole that fits every clue.
    Point(Vec<Clue>),
    Play(Vec<Part>),
    /// Play on until someone takes the last four.
    LastCapture,
}

/// One move of the learner's, and what is played in answer.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    /// The move must meet them all. The first that it misses is the one explained.
    goals: Vec<Goal>,
    #[serde(default, deserialize_with = "written::actions")]
    replies: Vec<Action>,
}

impl Part {
    fn goal_missed(&self, script: &Script) -> Option<Goal> {
        let mut goals = self.goals.iter().copied();
        goals.find(|goal| !goal.is_met_by(script))
    }
}

impl Task {
    /// One question, whose right answers are listed. Either side may be the one to move.
    pub fn listed(id: String, start: Position, answer: AnswerBy, right: Holes) -> Self {
        let ask = match answer {
            AnswerBy::Point => Ask::Point(vec![Clue::Among(right)]),
            AnswerBy::Move => Ask::Play(vec![Part {
                goals: vec![Goal::PlaysFrom(right)],
                replies: Vec::new(),
            }]),
        };
        Self {
            id,
            start,
            guided: false,
            by_hand: false,
            worded_by_goals: false,
            ask,
            sown: None,
        }
    }

    /// Takes the task to be about a sowing if the question names just one hole whose sowing ends
    /// in a right answer.
    #[must_use]
    pub fn asked_as(mut self, question: &str) -> Self {
        let words = question.split(|letter: char| !letter.is_ascii_alphanumeric());
        let named = Holes::from_iter(words.filter_map(|word| word.parse().ok()));
        let fitting = Vec::from_iter(named.iter().filter(|&hole| self.lap_from(hole).is_some()));
        self.sown = fitting.first().copied().filter(|_| fitting.len() == 1);
        self
    }

    /// Whether it is the end of a game, in which any move is answered.
    pub fn is_ending(&self) -> bool {
        matches!(self.ask, Ask::LastCapture)
    }

    fn standing(&self, played: &[Script]) -> Standing {
        let start = Standing::at_start(self.start);
        played.last().map_or(start, |last| last.after)
    }

    /// The goal of the question that is asked after the moves `played`.
    pub fn sketch(&self, played: &[Script]) -> Sketch {
        let mut sketch = Sketch::default();
        match (&self.ask, self.solution(played)) {
            (Ask::Point(clues), _) => sketch = Sketch::of_clues(clues, &self.start),
            (Ask::LastCapture, _) => sketch.stay_home(),
            (_, Some(solution)) => sketch = Sketch::of_goals(self.goals(played), &solution),
            (_, None) => {}
        }
        sketch
    }

    /// Whether the learner clicks any hole, in place of playing one.
    pub fn wants_pointing(&self) -> bool {
        matches!(self.ask, Ask::Point(_))
    }

    /// The part in hand, counted from zero, and its verdict.
    fn stage(&self, played: &[Script]) -> (usize, Verdict) {
        let Ask::Play(parts) = &self.ask else {
            return (0, Verdict::YourMove);
        };
        let mut played = played.iter();
        for (index, part) in parts.iter().enumerate() {
            let Some(script) = played.next() else {
                return (index, Verdict::YourMove);
            };
            if let Some(goal) = part.goal_missed(script) {
                let reply = goal.punishment(script).filter(|_| played.next().is_none());
                let verdict = reply.map_or(Verdict::Wrong, |reply| Verdict::Reply(reply.action));
                return (index, verdict);
            }
            if let Some(&reply) = part.replies.iter().find(|_| played.next().is_none()) {
                return (index, Verdict::Reply(reply));
            }
        }
        (parts.len().saturating_sub(1), Verdict::Solved)
    }

    /// How many answers it takes, with an ending as one.
    pub fn questions(&self) -> usize {
        match &self.ask {
            Ask::Play(parts) => parts.len(),
            Ask::Point(_) | Ask::LastCapture => 1,
        }
    }

    /// Counted from zero.
    pub fn part_number(&self, played: &[Script]) -> usize {
        self.stage(played).0
    }

    fn part(&self, played: &[Script]) -> Option<&Part> {
        match &self.ask {
            Ask::Play(parts) => parts.get(self.stage(played).0),
            Ask::Point(_) | Ask::LastCapture => None,
        }
    }

    /// What the move in hand must do.
    pub fn goals(&self, played: &[Script]) -> &[Goal] {
        self.part(played).map_or(&[], |part| &part.goals)
    }

    /// Whether the part in hand asks for the same as the first.
    pub fn repeats_its_goals(&self, played: &[Script]) -> bool {
        self.stage(played).0 > 0 && self.goals(played) == self.goals(&[])
    }

    /// The first goal that `answer` misses, when it follows the moves `played`.
    pub fn goal_missed(&self, played: &[Script], answer: &Script) -> Option<Goal> {
        self.part(played)?.goal_missed(answer)
    }

    /// The first clue that this hole does not fit.
    pub fn clue_missed(&self, hole: Hole) -> Option<Clue> {
        let Ask::Point(clues) = &self.ask else {
            return None;
        };
        let mut clues = clues.iter().copied();
        clues.find(|clue| !clue.fits(hole, &self.start))
    }

    pub fn judge_point(&self, hole: Hole) -> bool {
        self.wants_pointing() && self.start.rules().has(hole) && self.clue_missed(hole).is_none()
    }

    /// `played` holds every move so far, replies included.
    pub fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        match (pointed, self.sown.zip(self.lap())) {
            _ if self.is_ending() => ending::judge(&self.standing(played), played.last()),
            (None, _) => self.stage(played).1,
            (Some(hole), _) if !self.judge_point(hole) => Verdict::Wrong,
            // A later lap can be counted out only once those before it have been sown.
            (_, Some((sown, lap))) if lap.number > 1 && played.is_empty() => {
                Verdict::Reply(Action::Sow(sown))
            }
            _ => Verdict::Solved,
        }
    }

    /// The lap whose last seed is to be pointed at, if the task is about one.
    pub fn lap(&self) -> Option<Lap> {
        match &self.ask {
            Ask::Point(clues) if let [Clue::LapEnd(from)] = clues[..] => self.lap_from(from),
            _ => self.lap_from(self.sown?),
        }
    }

    fn lap_from(&self, hole: Hole) -> Option<Lap> {
        let laps = Script::sowing(self.start, hole)?.laps;
        let ends = [*laps.first()?, *laps.last()?];
        ends.into_iter().find(|lap| self.judge_point(lap.to))
    }

    /// The right move that is easiest to follow, while one is being waited for.
    pub fn solution(&self, played: &[Script]) -> Option<Script> {
        let is_asking = self.stage(played).1 == Verdict::YourMove;
        let part = self.part(played).filter(|_| is_asking)?;
        Script::every_sowing(self.standing(played))
            .filter(|script| part.goal_missed(script).is_none())
            .min_by_key(|script| script.events.len())
    }

    /// A right answer, while one is being waited for.
    pub fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        match self.ask {
            Ask::Point(_) => self
                .start
                .rules()
                .holes()
                .find(|&hole| self.judge_point(hole)),
            Ask::Play(_) => self.solution(played)?.hole(),
            Ask::LastCapture => ending::winning_hole(&self.standing(played)),
        }
    }

    /// A right hole to point at and a wrong one, in the board's order.
    pub fn two_choices(&self) -> Option<[Hole; 2]> {
        let holes = self.start.rules().holes();
        let (right, wrong): (Vec<_>, Vec<_>) = holes.partition(|&hole| self.judge_point(hole));
        let mut two = [*right.first()?, *wrong.get(wrong.len() / 2)?];
        two.sort();
        Some(two)
    }
}
