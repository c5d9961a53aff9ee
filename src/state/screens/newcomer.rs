//! Asks someone who has just given a name whether earlier work is theirs.

use std::collections::BTreeMap;

use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::record::{Level, PersonId, RecordId};
use crate::state::{Destination, FollowUp, Notice, Outbox};

pub struct Newcomer {
    pub person: PersonId,
    pub doer: Doer,
    /// What waits for the answer.
    pub(in crate::state) next: Option<Destination>,
}

/// Whose work it is until the newcomer claims it.
pub enum Doer {
    Nameless,
    /// Someone of the same name who is in saved games, but not on this computer's list.
    Guest {
        id: PersonId,
        games: usize,
        beaten: BTreeMap<Level, RecordId>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewcomerCommand {
    Mine,
    NotMine,
}

impl Newcomer {
    pub(in crate::state) fn handle(
        &self,
        command: NewcomerCommand,
        known: &Progress,
        out: &mut Outbox,
    ) {
        out.ask(FollowUp::Close);
        let claim = match command {
            NewcomerCommand::Mine => self.claim(known),
            NewcomerCommand::NotMine => Vec::new(),
        };
        claim.iter().for_each(|it| out.progress(it.clone()));
        // It begins from what they have done, and would clear away a notice.
        if let Some(next) = self.next {
            out.then(next);
        }
        if let (NewcomerCommand::Mine, Some(name)) = (command, known.name_of(self.person)) {
            let was = match self.doer {
                Doer::Nameless => Name::default(),
                Doer::Guest { .. } => name.clone(),
            };
            let undo = ProgressChange::undo(known, known.after(claim));
            let notice = Notice::PlayersJoined(was, name.clone());
            out.offer_undo(notice, FollowUp::Progress(undo));
        }
    }

    fn claim(&self, known: &Progress) -> Vec<ProgressChange> {
        let into = self.person;
        let mut changes = Vec::new();
        match &self.doer {
            Doer::Nameless => {
                let from = known.nameless();
                // An earlier release credited these wins to the only person with a name, too.
                let wins = known.person(from).into_iter();
                for &game in wins.flat_map(|it| it.record.beaten.values()) {
                    let others = known.pupils().into_iter().filter(|it| it.id != into);
                    changes.extend(others.map(|it| ProgressChange::Unbeat(it.id, game)));
                }
                changes.push(ProgressChange::Join { from, into });
            }
            Doer::Guest { id, beaten, .. } => {
                changes.push(ProgressChange::Join { from: *id, into });
                for (&level, &game) in beaten {
                    changes.push(ProgressChange::Beat(into, level, game));
                }
            }
        }
        changes
    }
}
