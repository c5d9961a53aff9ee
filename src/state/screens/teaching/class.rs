//! Who did what: the class's table, and the file that carries its results.

use std::path::PathBuf;

use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Progress, ProgressChange};
use crate::state::teaching::Sets;
use crate::state::teaching::results::Group;
use crate::state::{
    Allowed, Destination, Effect, Export, FileQuestion, Learners, Notice, Outbox, Refusal, Screen,
};
use crate::storage::{Afterwards, Request, Results};

#[derive(Default)]
pub struct ClassPage {
    chosen: Option<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassCommand {
    Show(Group),
    Pupils,
    Save(ClassFile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassFile {
    /// For a spreadsheet, with what the table shows.
    Table(Group),
    Results,
    /// The results, after which the pupils are cleared.
    PutAway,
}

impl ClassPage {
    /// Until the teacher chooses, it is the set that was last worked on, or else the lessons.
    pub fn shown(&self, groups: &[Group], sets: &Sets) -> Group {
        let latest = sets.latest_first().map(|set| Group::Set(set.id));
        let mut wanted = self.chosen.into_iter().chain(latest);
        let shown = wanted.find(|group| groups.contains(group));
        shown.unwrap_or(Group::Lessons)
    }

    pub(in crate::state) fn check(command: ClassCommand, progress: &Progress) -> Allowed {
        let needs_pupils =
            matches!(command, ClassCommand::Save(file) if !matches!(file, ClassFile::Table(_)));
        Refusal::NoPupils.unless(!needs_pupils || progress.names().next().is_some())
    }

    pub(in crate::state) fn handle(&mut self, command: ClassCommand, out: &mut Outbox) {
        out.reread_progress();
        match command {
            ClassCommand::Show(group) => self.chosen = Some(group),
            ClassCommand::Pupils => out.open(Screen::Learners(Learners::for_a_class())),
            ClassCommand::Save(file) => out.effect(Effect::ChooseFile(FileQuestion::Class(file))),
        }
    }
}

impl ClassFile {
    pub(in crate::state) fn saving(
        self,
        path: PathBuf,
        sets: &Sets,
        progress: &Progress,
    ) -> Effect {
        let sets = sets.to_vec();
        match self {
            Self::Table(shown) => {
                Effect::Export(path, Export::Results(shown, progress.clone().into(), sets))
            }
            Self::Results => Effect::Store(Request::SaveResults(path, sets, Afterwards::Keep)),
            Self::PutAway => Effect::Store(Request::SaveResults(path, sets, Afterwards::PutAway)),
        }
    }
}

/// Joins the results in a file to this computer's.
pub(in crate::state) fn receive(file: Results, sets: &mut Sets, ours: &Progress, out: &mut Outbox) {
    let mut theirs = file.progress;
    let names = Vec::from_iter(theirs.names().cloned());
    if !ours.has_room_for(&names) {
        return out.warn(Notice::Refused(Refusal::TooManyPlayers));
    }
    let before = sets.to_vec();
    let mut moves = Vec::from_iter(file.sets.into_iter().flat_map(|set| sets.join(set, out)));
    let gain = |old: &ExerciseSet| Some(sets.by_id(old.id)?.tasks.len() - old.tasks.len());
    let gained = before.iter().filter_map(gain).sum();
    // A copy of progress.ron may be from before results were kept by set.
    moves.extend(sets.iter().flat_map(|set| set.former_items()));
    let everyone = theirs.everyone.values_mut();
    everyone.for_each(|person| person.record.adopt(&moves));
    out.progress(ProgressChange::TakeIn(theirs.into()));
    out.then(Destination::Class);
    out.notify(Notice::ResultsOpened(names.len(), gained));
}
