//! Who did what: the class's table.

use crate::state::teaching::Sets;
use crate::state::teaching::results::Group;
use crate::state::{Effect, FileQuestion, Learners, Outbox, Screen};

#[derive(Default)]
pub struct ClassPage {
    chosen: Option<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassCommand {
    Show(Group),
    Pupils,
    /// For a spreadsheet, with what the table shows.
    SaveTable(Group),
}

impl ClassPage {
    /// Until the teacher chooses, it is the set that was last worked on, or else the lessons.
    pub fn shown(&self, groups: &[Group], sets: &Sets) -> Group {
        let latest = sets.latest_first().map(|set| Group::Set(set.id));
        let mut wanted = self.chosen.into_iter().chain(latest);
        let shown = wanted.find(|group| groups.contains(group));
        shown.unwrap_or(Group::Lessons)
    }

    pub(in crate::state) fn handle(&mut self, command: ClassCommand, out: &mut Outbox) {
        out.reread_progress();
        match command {
            ClassCommand::Show(group) => self.chosen = Some(group),
            ClassCommand::Pupils => out.open(Screen::Learners(Learners::for_a_class())),
            ClassCommand::SaveTable(shown) => {
                out.effect(Effect::ChooseFile(FileQuestion::Table(shown)))
            }
        }
    }
}
