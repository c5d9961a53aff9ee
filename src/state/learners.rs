//! Who is learning: adding, renaming and removing players.

use super::outbox::{FollowUp, Outbox};
use super::{Allowed, ClassList, Notice, Refusal};
use crate::learn::progress::{Name, Progress, ProgressChange};

#[derive(Clone, Debug, Default)]
pub struct Learners {
    /// The names to add.
    pub list: ClassList,
    /// Whose name is being changed, and what has been typed for it.
    pub renaming: Option<(Name, String)>,
    /// Whether a teacher is at it, and not someone who is about to learn.
    for_a_class: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnersCommand {
    Type(String),
    Add,
    /// Begins to rename this player, or changes what is typed.
    TypeName(Name, String),
    Rename,
    KeepName,
    Remove(Name),
    /// What was done without a name stays.
    RemoveAll,
}

impl Learners {
    pub(super) fn for_a_class(typed: &str) -> Self {
        Self {
            list: ClassList::read(typed),
            renaming: None,
            for_a_class: true,
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.list = ClassList::read(format!("{}\n{text}", self.list.typed).trim_start());
    }

    pub(super) fn check(&self, command: &LearnersCommand, progress: &Progress) -> Allowed {
        match (command, &self.renaming) {
            (LearnersCommand::Add, _) => {
                let names = &self.list.names;
                Refusal::NoName.unless(!names.is_empty())?;
                Refusal::TooManyPlayers.unless(progress.has_room_for(names))
            }
            (LearnersCommand::Rename, Some((from, typed))) => {
                let to = Name::new(typed);
                Refusal::NoName.unless(to.is_given())?;
                Refusal::NameTaken.unless(to == *from || !progress.players.contains_key(&to))
            }
            (LearnersCommand::Rename, None) => Err(Refusal::NotNow),
            _ => Ok(()),
        }
    }

    pub(super) fn handle(
        &mut self,
        command: LearnersCommand,
        progress: &Progress,
        out: &mut Outbox,
    ) {
        match command {
            LearnersCommand::Type(typed) => self.list = ClassList::read(&typed),
            LearnersCommand::Add => {
                let names = std::mem::take(&mut self.list).names;
                out.progress(ProgressChange::Add(names.clone()));
                if let ([name], false) = (&names[..], self.for_a_class) {
                    out.progress(ProgressChange::Choose(name.clone()));
                    out.ask(FollowUp::Close);
                }
            }
            LearnersCommand::TypeName(name, typed) => self.renaming = Some((name, typed)),
            LearnersCommand::Rename => {
                if let Some((from, typed)) = self.renaming.take() {
                    let to = Name::new(&typed);
                    out.progress(ProgressChange::Rename { from, to });
                }
            }
            LearnersCommand::KeepName => self.renaming = None,
            LearnersCommand::Remove(name) => self.remove(vec![name], progress, out),
            LearnersCommand::RemoveAll => {
                self.remove(progress.names().cloned().collect(), progress, out);
            }
        }
    }

    fn remove(&mut self, names: Vec<Name>, progress: &Progress, out: &mut Outbox) {
        self.renaming = None;
        let undo = FollowUp::Progress(ProgressChange::Restore(progress.records_of(&names)));
        out.offer_undo(Notice::PlayersRemoved(names.clone()), undo);
        out.progress(ProgressChange::Remove(names));
    }
}
