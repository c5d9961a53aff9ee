//! The task that is being written. It is saved as it is typed: in its set if it is whole, and
//! otherwise by itself.

use std::time::Duration;

use super::{Sets, TeachCommand};
use crate::learn::exercises::{Exercise, ExerciseSet, MAX_TASKS, SetId};
use crate::learn::{AnswerBy, Holes};
use crate::record::{Script, Standing};
use crate::rules::{Event, Hole, Position, Seeds};
use crate::state::{Allowed, Notice, Outbox, Refusal};
use crate::storage::{Request, UnfinishedTask};

/// The longest that a change waits to be saved.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq)]
pub struct TaskDraft {
    pub task: Exercise,
    /// `None` for a set that is yet to be begun.
    pub set: Option<SetId>,
    pub ideas: Vec<Idea>,
    /// The words of the idea last taken.
    offered: Words,
    /// As it was in its set when it was opened.
    first: Option<Exercise>,
    committed: Option<Exercise>,
    saved_unfinished: Option<UnfinishedTask>,
    /// What is left of the pause since the first change that is not saved.
    due_in: Option<Duration>,
    /// The sets that it has changed, as they were before.
    earlier: Vec<ExerciseSet>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub question: String,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskCommand {
    Question(String),
    Explanation(String),
    /// Marks a hole as right, or takes its mark away.
    Mark(Hole),
    AnswerBy(AnswerBy),
    Take(Idea, Words),
    /// To another set, or to a new one.
    MoveTo(Option<SetId>),
}

fn fresh_id(out: &mut Outbox) -> String {
    format!("{:016x}", out.surroundings.rng.u64(..))
}

impl TaskDraft {
    pub(super) fn new(position: Position, set: Option<SetId>, out: &mut Outbox) -> Self {
        let task = Exercise {
            id: fresh_id(out),
            position,
            question: String::new(),
            answer_by: match position.to_move() {
                Some(_) => AnswerBy::Move,
                None => AnswerBy::Point,
            },
            answers: Holes::default(),
            explanation: String::new(),
        };
        Self {
            first: None,
            committed: None,
            ..Self::editing(task, set)
        }
    }

    pub(super) fn resumed(unfinished: UnfinishedTask, sets: &Sets) -> Self {
        let set = unfinished.set.and_then(|id| sets.by_id(id));
        let in_set = set.and_then(|set| set.task(&unfinished.task.id));
        Self {
            first: in_set.cloned(),
            committed: in_set.cloned(),
            saved_unfinished: Some(unfinished.clone()),
            ..Self::editing(unfinished.task, set.map(|set| set.id))
        }
    }

    pub(super) fn editing(task: Exercise, set: Option<SetId>) -> Self {
        Self {
            set,
            ideas: Idea::about(task.position),
            offered: Words::default(),
            first: Some(task.clone()),
            saved_unfinished: None,
            committed: Some(task.clone()),
            due_in: None,
            earlier: Vec::new(),
            task,
        }
    }

    /// Its set and its place there, once it has one.
    pub fn place<'a>(&self, sets: &'a Sets) -> Option<(&'a ExerciseSet, usize)> {
        let set = sets.by_id(self.set?)?;
        Some((set, set.place_of(&self.task.id)?))
    }

    pub fn has_new_board(&self) -> bool {
        let first = self.first.as_ref();
        first.is_some_and(|it| it.position != self.task.position)
    }

    pub fn has_new_answer(&self) -> bool {
        let first = self.first.as_ref();
        first.is_some_and(|it| !it.has_answers_of(&self.task))
    }

    /// Only while an idea would overwrite nothing that the teacher wrote.
    pub fn offers_ideas(&self) -> bool {
        let is_own = |words: &String, offered| !words.trim().is_empty() && words != offered;
        !self.ideas.is_empty()
            && !is_own(&self.task.question, &self.offered.question)
            && !is_own(&self.task.explanation, &self.offered.explanation)
    }

    pub(super) fn check_whole(&self) -> Allowed {
        let flaw = self.task.flaw();
        flaw.map_or(Ok(()), |flaw| Err(Refusal::TaskError(flaw)))
    }

    pub(super) fn check(&self, command: &TaskCommand, sets: &Sets) -> Allowed {
        let is_full = |id| sets.by_id(id).is_some_and(|it| it.tasks.len() >= MAX_TASKS);
        match *command {
            TaskCommand::Mark(hole) => Refusal::NotNow.unless(self.task.position.rules().has(hole)),
            TaskCommand::Take(..) => Refusal::NotNow.unless(self.offers_ideas()),
            TaskCommand::MoveTo(Some(id)) if is_full(id) => Err(Refusal::SetFull),
            // It would leave one set without reaching the other.
            TaskCommand::MoveTo(_) if self.committed.is_some() => self.check_whole(),
            _ => Ok(()),
        }
    }

    pub(super) fn handle(&mut self, command: TaskCommand, sets: &mut Sets, out: &mut Outbox) {
        let task = &mut self.task;
        self.due_in.get_or_insert(PAUSE);
        match command {
            TaskCommand::Question(typed) => task.question = typed,
            TaskCommand::Explanation(typed) => task.explanation = typed,
            TaskCommand::Mark(hole) => task.answers.toggle(hole),
            TaskCommand::AnswerBy(answer) => task.answer_by = answer,
            TaskCommand::Take(idea, words) => {
                (task.answer_by, task.answers) = idea.answer();
                task.question.clone_from(&words.question);
                task.explanation.clone_from(&words.explanation);
                self.offered = words;
            }
            TaskCommand::MoveTo(set) if set == self.set => {}
            TaskCommand::MoveTo(set) => self.move_to(set, sets, out),
        }
    }

    pub(super) fn use_board(&mut self, position: Position) {
        let marks = self.task.answers.iter();
        self.task.answers = marks.filter(|&hole| position.rules().has(hole)).collect();
        self.task.position = position;
        self.ideas = Idea::about(position);
        self.due_in.get_or_insert(PAUSE);
    }

    /// It is in the new set before it leaves the old one.
    fn move_to(&mut self, set: Option<SetId>, sets: &mut Sets, out: &mut Outbox) {
        let left = self.place(sets).map(|(set, place)| (set.clone(), place));
        self.task.id = fresh_id(out);
        self.committed = None;
        self.set = set;
        self.commit(sets, out);
        if let Some((mut set, place)) = left {
            self.keep_for_undo(&set);
            set.tasks.remove(place);
            sets.put(set, out);
            sets.latest = self.set;
        }
    }

    fn keep_for_undo(&mut self, set: &ExerciseSet) {
        if self.earlier.iter().all(|earlier| earlier.id != set.id) {
            self.earlier.push(set.clone());
        }
    }

    pub(in crate::state) fn is_waiting(&self) -> bool {
        self.due_in.is_some()
    }

    pub(in crate::state) fn tick(&mut self, time: Duration, sets: &mut Sets, out: &mut Outbox) {
        self.due_in = self.due_in.map(|left| left.saturating_sub(time));
        if self.due_in == Some(Duration::ZERO) {
            self.commit(sets, out);
        }
    }

    pub(in crate::state) fn commit(&mut self, sets: &mut Sets, out: &mut Outbox) {
        self.due_in = None;
        self.put_in_set(sets, out);
        let unfinished = self.is_unfinished().then(|| UnfinishedTask {
            set: self.set,
            task: self.task.clone(),
        });
        self.save_unfinished(unfinished, out);
    }

    fn save_unfinished(&mut self, unfinished: Option<UnfinishedTask>, out: &mut Outbox) {
        if self.saved_unfinished != unfinished {
            self.saved_unfinished.clone_from(&unfinished);
            out.store(Request::SaveUnfinishedTask(unfinished.map(Box::new)));
        }
    }

    /// If it is whole. A set that is full leaves it to a new one.
    fn put_in_set(&mut self, sets: &mut Sets, out: &mut Outbox) {
        let task = Exercise {
            question: self.task.question.trim().to_owned(),
            explanation: self.task.explanation.trim().to_owned(),
            ..self.task.clone()
        };
        if task.flaw().is_some() || self.committed.as_ref() == Some(&task) {
            return;
        }
        let was = self.committed.replace(task.clone());
        let with_task = |mut set: ExerciseSet| {
            set.put(task.clone(), was.as_ref());
            set
        };
        let chosen = self.set.and_then(|id| sets.by_id(id)).cloned();
        let open = chosen.filter(|set| with_task(set.clone()).tasks.len() <= MAX_TASKS);
        let set = open.unwrap_or_else(|| sets.new_set(out));
        self.keep_for_undo(&set);
        self.set = Some(set.id);
        sets.put(with_task(set), out);
    }

    /// Whether something has been written that its set cannot take.
    fn is_unfinished(&self) -> bool {
        let task = &self.task;
        let is_blank = self.committed.is_none()
            && task.answers.is_empty()
            && task.question.is_empty()
            && task.explanation.is_empty();
        task.flaw().is_some() && !is_blank
    }

    /// Says what became of the task, once its screen has been left.
    pub(super) fn finish(mut self, sets: &Sets, out: &mut Outbox) {
        self.save_unfinished(None, out);
        if self.is_unfinished() {
            self.due_in = Some(PAUSE);
            out.offer_undo(Notice::TaskUnfinished, TeachCommand::Reopen(Box::new(self)));
        } else if let Some((set, place)) = self.place(sets).filter(|_| !self.earlier.is_empty()) {
            let notice = if self.has_new_board() {
                Notice::NewBoard
            } else if self.has_new_answer() {
                Notice::NewAnswer
            } else {
                Notice::TaskAdded(set.title.clone(), place + 1)
            };
            out.offer_undo(notice, TeachCommand::Restore(self.earlier));
        }
    }
}

/// A question about a position that the app can answer itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Each of these moves captures this many seeds for the mover, and no move captures more.
    MostSeeds(Holes, Seeds),
    /// The last seed of the whole sowing from one hole falls in another.
    Ends { from: Hole, to: Hole, laps: usize },
}

impl Idea {
    pub fn about(position: Position) -> Vec<Self> {
        let moves = Vec::from_iter(Script::every_sowing(Standing::at_start(position)));
        let gain = |script: &Script| script.mover().map_or(0, |side| script.captured()[side]);
        let most = moves.iter().map(gain).max().filter(|&seeds| seeds > 0);
        let best = most.map(|seeds| {
            let best = moves.iter().filter(|sowing| gain(sowing) == seeds);
            Self::MostSeeds(best.filter_map(Script::hole).collect(), seeds)
        });
        let ends = moves.iter().filter_map(|script| {
            let (from, to, laps) = (script.hole()?, last_seed(script)?, script.laps.len());
            Some(Self::Ends { from, to, laps })
        });
        best.into_iter().chain(ends).collect()
    }

    pub fn answer(self) -> (AnswerBy, Holes) {
        match self {
            Self::MostSeeds(holes, _) => (AnswerBy::Move, holes),
            Self::Ends { to, .. } => (AnswerBy::Point, [to].into_iter().collect()),
        }
    }
}

/// A sowing has none if it is endless, or if the game ends with seeds still in the hand.
fn last_seed(script: &Script) -> Option<Hole> {
    script.events.iter().rev().find_map(|event| match *event {
        Event::Endless { .. } => Some(None),
        Event::Drop { hole, in_hand, .. } => Some((in_hand == 0).then_some(hole)),
        _ => None,
    })?
}
