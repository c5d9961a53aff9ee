//! Writing one task. It is in its set from the moment that it is whole.

use super::{Idea, Sets, TeachingContext};
use crate::learn::exercises::{Exercise, ExerciseSet};
use crate::learn::{AnswerBy, Holes};
use crate::rules::{Hole, Position};

use crate::state::{Allowed, Notice, Refusal};
use crate::storage::SetId;

#[derive(Clone, Debug, PartialEq)]
pub struct TaskForm {
    /// Its id is empty until it has been in a set.
    pub task: Exercise,
    /// `None` for a set that is yet to be begun.
    pub set: Option<SetId>,
    pub ideas: Vec<Idea>,
    /// The words of the idea last taken. Another idea replaces these without a notice.
    offered: Words,
    is_new: bool,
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
    /// Undoes `Take`.
    Restore(Box<Exercise>),
    /// To another set, or to a new one.
    MoveTo(Option<SetId>),
    Try,
}

impl TaskForm {
    pub(super) fn new(position: Position, sets: &Sets) -> Self {
        let task = Exercise {
            id: String::new(),
            position,
            question: String::new(),
            answer_by: position
                .to_move()
                .map_or(AnswerBy::Point, |_| AnswerBy::Move),
            answers: Holes::default(),
            explanation: String::new(),
        };
        Self {
            ideas: Idea::about(position),
            task,
            set: sets.latest().filter(|&id| sets.has_room(id)),
            offered: Words::default(),
            is_new: true,
        }
    }

    pub(super) fn editing(set: SetId, task: Exercise) -> Self {
        Self {
            ideas: Idea::about(task.position),
            task,
            set: Some(set),
            offered: Words::default(),
            is_new: false,
        }
    }

    /// Its place in its set, once it is there.
    pub fn place(&self, sets: &Sets) -> Option<usize> {
        let tasks = &sets.by_id(self.set?)?.tasks;
        tasks.iter().position(|task| task.id == self.task.id)
    }

    pub(super) fn check(&self, command: &TaskCommand, sets: &Sets) -> Allowed {
        match (command, self.task.flaw()) {
            (TaskCommand::Try, Some(flaw)) => Err(Refusal::TaskError(flaw)),
            (&TaskCommand::MoveTo(Some(id)), _) => {
                Refusal::SetFull.unless(self.set == Some(id) || sets.has_room(id))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn handle(&mut self, command: TaskCommand, mut context: TeachingContext) {
        let task = &mut self.task;
        match command {
            TaskCommand::Question(typed) => task.question = typed,
            TaskCommand::Explanation(typed) => task.explanation = typed,
            TaskCommand::Mark(hole) if task.position.rules().has(hole) => task.answers.toggle(hole),
            TaskCommand::Mark(_) => {}
            TaskCommand::AnswerBy(answer) => task.answer_by = answer,
            TaskCommand::Take(idea, words) => self.take(idea, words, &mut context),
            TaskCommand::Restore(earlier) => self.restore(*earlier, &mut context),
            TaskCommand::MoveTo(set) => self.move_to(set, &mut context),
            TaskCommand::Try => {
                let set = self.set.and_then(|id| context.sets.by_id(id)).cloned();
                if let Some((set, index)) = set.zip(self.place(context.sets)) {
                    context.start(set, index, true);
                }
            }
        }
        self.save(&mut context);
    }

    fn take(&mut self, idea: Idea, words: Words, context: &mut TeachingContext) {
        let (task, offered) = (&mut self.task, &self.offered);
        let is_own = |written: &String, offered| !written.trim().is_empty() && written != offered;
        if is_own(&task.question, &offered.question)
            || is_own(&task.explanation, &offered.explanation)
        {
            context.out.offer_undo(
                Notice::WordsReplaced,
                TaskCommand::Restore(task.clone().into()),
            );
        }
        (task.answer_by, task.answers) = idea.answer();
        self.offered = words.clone();
        (task.question, task.explanation) = (words.question, words.explanation);
    }

    fn restore(&mut self, mut earlier: Exercise, context: &mut TeachingContext) {
        // Only the idea had made it whole.
        if earlier.id.is_empty() && earlier.flaw().is_some() {
            self.withdraw(context);
        } else {
            earlier.id = self.task.id.clone();
        }
        self.task = earlier;
    }

    /// Takes what was saved of it out of its set.
    fn withdraw(&self, context: &mut TeachingContext) -> Option<Exercise> {
        let (id, place) = self.set.zip(self.place(context.sets))?;
        let mut saved = None;
        let remove = |set: &mut ExerciseSet| saved = Some(set.tasks.remove(place));
        context.sets.change(id, context.out, remove);
        saved
    }

    /// What was saved of it goes along, even while the form has a flaw.
    fn move_to(&mut self, set: Option<SetId>, context: &mut TeachingContext) {
        if set == self.set {
            return;
        }
        let saved = self.withdraw(context);
        (self.set, self.is_new) = (set, true);
        if let Some(task) = saved {
            self.append(task, context);
        }
    }

    fn append(&mut self, task: Exercise, context: &mut TeachingContext) {
        let open = self.set.filter(|&id| context.sets.has_room(id));
        let id = open.unwrap_or_else(|| context.sets.begin(context.out));
        context
            .sets
            .change(id, context.out, |set| set.tasks.push(task));
        let added = context.sets.by_id(id).and_then(|set| set.tasks.last());
        self.task.id = added.map(|task| task.id.clone()).unwrap_or_default();
        self.set = Some(id);
    }

    fn save(&mut self, context: &mut TeachingContext) {
        if self.task.flaw().is_some() {
            return;
        }
        let task = Exercise {
            question: self.task.question.trim().to_owned(),
            explanation: self.task.explanation.trim().to_owned(),
            ..self.task.clone()
        };
        match self.set.zip(self.place(context.sets)) {
            Some((id, place)) => context
                .sets
                .change(id, context.out, |set| set.tasks[place] = task),
            None => self.append(task, context),
        }
    }

    /// What became of the task, to be told as its screen is left.
    pub(in crate::state) fn farewell(&self, sets: &Sets, out: &mut crate::state::outbox::Outbox) {
        let task = &self.task;
        let is_blank =
            task.question.is_empty() && task.explanation.is_empty() && task.answers.is_empty();
        let set = self.set.and_then(|id| sets.by_id(id));
        if task.flaw().is_some() && !is_blank {
            let undo = super::TeachCommand::ReopenTask(Box::new(self.clone()));
            out.offer_undo(Notice::TaskUnfinished, undo);
        } else if let Some((set, place)) = set.zip(self.place(sets)).filter(|_| self.is_new) {
            out.notify(Notice::TaskAdded(set.title.clone(), place + 1));
        }
    }
}
