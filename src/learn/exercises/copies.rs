//! Two copies of one set: which of their tasks are the same, and how their changes are joined.

use super::{Exercise, ExerciseSet, SetId, derived_id};

type Likeness<'a> = &'a dyn Fn(&Exercise, &Exercise) -> bool;

impl ExerciseSet {
    /// A typed set has only its title to be known by.
    pub fn is_known_by_title(&self) -> bool {
        self.id == SetId::of_title(&self.title)
    }

    /// Whether this is an older or newer copy of `known`.
    pub fn is_copy_of(&self, known: &Self) -> bool {
        self.id == known.id || (self.is_known_by_title() && known.has_title(&self.title))
    }

    /// A board alone says little, since many teachers ask about the same few.
    pub fn shares_a_task_with(&self, other: &Self) -> bool {
        let alike = |a: &Exercise, b: &Exercise| {
            a.position == b.position && (a.question == b.question || a.answers == b.answers)
        };
        let mut ours = self.tasks.iter();
        ours.any(|ours| other.tasks.iter().any(|theirs| alike(ours, theirs)))
    }

    /// The same set with an id of its own, which is the same each time and on every computer.
    pub fn set_apart(&self) -> Self {
        let words = |task: &Exercise| {
            format!("{} {} {}", task.position, task.question, task.explanation)
                + &task.answers.to_string()
        };
        let tasks: String = self.tasks.iter().map(words).collect();
        Self {
            id: SetId::named(&format!("{} {} {tasks}", self.id, self.title)),
            ..self.clone()
        }
    }

    /// Takes the ids of `known`, so that results stay with their tasks. A task is the same if it
    /// has the same board, and the same id or question, or has no id of its own and the same answers.
    pub fn keep_results_of(&mut self, known: &Self) {
        let is_typed = |task: &Exercise| task.id == derived_id(&self.title, task);
        let likenesses: [Likeness; 5] = [
            &|a, b| a.id == b.id && a.question == b.question,
            // Before the id alone, since a typed set's tasks may have been numbered anew.
            &|a, b| a.question == b.question && a.answers == b.answers,
            &|a, b| a.id == b.id,
            &|a, b| a.question == b.question,
            &|a, b| a.answer_by == b.answer_by && a.answers == b.answers && is_typed(b),
        ];
        let mut old: Vec<_> = known.tasks.iter().collect();
        let mut new: Vec<_> = self.tasks.iter_mut().collect();
        for alike in likenesses {
            new.retain_mut(|task| {
                let is_same = |old: &&Exercise| old.position == task.position && alike(old, task);
                let Some(index) = old.iter().position(is_same) else {
                    return true;
                };
                task.id.clone_from(&old.remove(index).id);
                false
            });
        }
        // A new task gives up an id that has just gone to another.
        for task in new {
            if known.place_of(&task.id).is_some() && old.iter().all(|old| old.id != task.id) {
                task.id.clear();
            }
        }
        self.id = known.id;
        self.give_ids();
    }

    /// Adds a task, or puts it in the place of what it `was`. If someone else has changed that
    /// meanwhile, theirs is kept after it.
    pub fn put(&mut self, task: Exercise, was: Option<&Exercise>) {
        let Some(place) = self.place_of(&task.id) else {
            return self.tasks.push(task);
        };
        let found = std::mem::replace(&mut self.tasks[place], task);
        if Some(&found) != was && found != self.tasks[place] {
            self.tasks.insert(place + 1, found);
            self.give_ids();
        }
    }

    /// Does to this copy what turned `before` into `after`, and keeps its own changes.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        if before.title != after.title {
            self.title.clone_from(&after.title);
        }
        self.tasks
            .retain(|task| after.place_of(&task.id).is_some() || !before.tasks.contains(task));
        for task in &after.tasks {
            let was = before.place_of(&task.id).map(|place| &before.tasks[place]);
            if was != Some(task) {
                self.put(task.clone(), was);
            }
        }
        let mut pairs = before.tasks.iter().zip(&after.tasks);
        if pairs.any(|(before, after)| before.id != after.id) {
            let place = |task: &Exercise| after.place_of(&task.id).unwrap_or(usize::MAX);
            self.tasks.sort_by_cached_key(place);
        }
    }
}
