//! How earlier releases named sets, tasks and marks. Only what they stored is read with this.

use super::{Exercise, ExerciseSet, SetId};
use crate::learn::progress::{Item, board_id, comparable, fingerprint};

impl SetId {
    /// What a set was known by if its file gave no id.
    pub fn of_title(title: &str) -> Self {
        Self::named(&fingerprint(&comparable(title)))
    }
}

impl ExerciseSet {
    pub fn was_known_by_title(&self) -> bool {
        self.id == SetId::of_title(&self.title)
    }

    pub fn was_copy_of(&self, known: &Self) -> bool {
        self.id == known.id || (self.was_known_by_title() && known.has_title(&self.title))
    }

    /// The ids that a typed task was given.
    pub fn give_former_ids(&mut self) {
        let title = Vec::from_iter(self.title.split_whitespace()).join(" ");
        let title = title.to_lowercase();
        self.give_ids_by(|task| {
            let (position, question, answers) = (task.position, &task.question, task.answers);
            fingerprint(&format!("{title} {position} {question} {answers}"))
        });
    }

    /// What a task's marks were saved under: first its id alone, and later its set and board too.
    pub fn former_items(&self, task: &Exercise) -> [Item; 2] {
        let in_full = format!("{}/{}/{}", self.id, task.id, board_id(&task.position));
        [task.id.clone(), in_full].map(Item::Exercise)
    }
}
