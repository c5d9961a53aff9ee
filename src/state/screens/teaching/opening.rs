//! A set that is opened or pasted, which may be another copy of one that is here.

use super::{TeachCommand, Teaching, TeachingContext};
use crate::learn::exercises::ExerciseSet;
use crate::state::{Destination, FollowUp, LearnPage, Notice, Screen};

/// A copy that would drop or change something, while the teacher chooses what to do with it.
pub struct OpenedCopy {
    pub original: ExerciseSet,
    /// With the ids of the original, so that it would keep its results.
    pub replacement: ExerciseSet,
    /// With an id of its own.
    separate: ExerciseSet,
    /// The places of the original's tasks that the replacement would drop or change.
    pub losses: Vec<usize>,
}

impl TeachingContext<'_> {
    /// Takes in a set, and shows it in a list of sets.
    pub(in crate::state) fn receive(&mut self, set: ExerciseSet, top: &Screen) {
        self.commit();
        if !matches!(top, Screen::Teaching(Teaching::Home)) {
            self.out.then(Destination::LearnPage(LearnPage::Teacher));
        }
        let Some(original) = self.sets.original_of(&set).cloned() else {
            return self.accept(set);
        };
        let separate = self.sets.set_apart(&set);
        let mut replacement = set;
        replacement.keep_results_of(&original);
        replacement.title = self.sets.title_for(original.id, &replacement.title);
        let is_lost = |&place: &usize| !replacement.tasks.contains(&original.tasks[place]);
        let losses: Vec<_> = (0..original.tasks.len()).filter(is_lost).collect();
        if losses.is_empty() && original.has_title(&replacement.title) {
            return self.accept(replacement);
        }
        self.open(Teaching::Copy(Box::new(OpenedCopy {
            original,
            replacement,
            separate,
            losses,
        })));
    }

    pub(super) fn settle(&mut self, copy: &OpenedCopy, keep_both: bool) {
        self.out.ask(FollowUp::Close);
        self.accept(match keep_both {
            true => copy.separate.clone(),
            false => copy.replacement.clone(),
        });
    }

    fn accept(&mut self, set: ExerciseSet) {
        let notice = Notice::SetOpened(self.sets.title_for(set.id, &set.title));
        let replaced = self.sets.by_id(set.id).filter(|&known| *known != set);
        match replaced.map(|known| TeachCommand::Restore(vec![known.clone()])) {
            Some(undo) => self.out.offer_undo(notice, undo),
            None => self.out.notify(notice),
        }
        self.sets.take_in(set, self.out);
    }
}
