//! Asks someone who has just given a name whether what was done without one is theirs.

use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::record::PersonId;
use crate::state::{Destination, FollowUp, Notice, Outbox};

pub struct Newcomer {
    pub person: PersonId,
    /// What waits for the answer.
    pub(in crate::state) next: Option<Destination>,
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
        let (from, into) = (known.nameless(), self.person);
        let claim =
            (command == NewcomerCommand::Mine).then_some(ProgressChange::Join { from, into });
        if let Some(claim) = &claim {
            out.progress(claim.clone());
        }
        // It begins from what they have done, and would clear away a notice.
        if let Some(next) = self.next {
            out.then(next);
        }
        if let Some((claim, name)) = claim.zip(known.name_of(into)) {
            let undo = ProgressChange::undo(known, known.after([claim]));
            let notice = Notice::PlayersJoined(Name::default(), name.clone());
            out.offer_undo(notice, FollowUp::Progress(undo));
        }
    }
}
