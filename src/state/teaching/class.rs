//! Adding pupils, removing them, and taking their results away.

use super::{ClassList, Desk, TeachRefusal, Teaching};
use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::state::outbox::Errand;
use crate::state::{Allowed, Export, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum ClassCommand {
    OpenList,
    Type(String),
    Add,
    Remove(Name),
    RemoveAll,
    Export,
}

impl ClassCommand {
    pub(super) fn check(&self, page: &Teaching, progress: &Progress) -> Allowed {
        match (self, page) {
            (Self::Type(_), Teaching::AddPupils(_)) | (Self::OpenList, Teaching::Class) => Ok(()),
            (Self::Add, Teaching::AddPupils(list)) => {
                TeachRefusal::NoPupils.unless(!list.names.is_empty())?;
                Refusal::TooManyPlayers.unless(progress.has_room_for(&list.names))
            }
            (Self::RemoveAll, Teaching::Class) => {
                TeachRefusal::NoPupils.unless(progress.names().next().is_some())
            }
            (Self::Remove(_) | Self::Export, Teaching::Class) => {
                TeachRefusal::NoPupils.unless(!progress.players.is_empty())
            }
            _ => Err(Refusal::OtherScreen),
        }
    }

    pub(super) fn handle(self, page: &mut Teaching, mut desk: Desk) {
        match (self, page) {
            (Self::OpenList, _) => desk.open(Teaching::AddPupils(ClassList::default())),
            (Self::Type(typed), Teaching::AddPupils(list)) => *list = ClassList::read(&typed),
            (Self::Add, Teaching::AddPupils(list)) => {
                desk.out.progress(ProgressChange::Add(list.names.clone()));
                desk.out.ask(Errand::Close);
            }
            (Self::Remove(name), _) => desk.out.remove_players(vec![name], desk.progress),
            (Self::RemoveAll, _) => {
                let all = desk.progress.names().cloned().collect();
                desk.out.remove_players(all, desk.progress);
            }
            (Self::Export, _) => {
                let results = Export::Results(Box::new(desk.progress.clone()), desk.sets.to_vec());
                desk.save_as(results);
            }
            (Self::Type(_) | Self::Add, _) => {}
        }
    }
}
