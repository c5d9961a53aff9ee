//! The list of names: a pupil says who is there, and a teacher adds, renames and removes.

use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::state::teaching::class_list::ListEdit;
use crate::state::{Allowed, ClassList, Destination, FollowUp, Notice, Outbox, Refusal};

#[derive(Clone, Debug, Default)]
pub struct Learners {
    /// The names to add.
    pub list: ClassList,
    /// Whose name is being changed, and what has been typed for it.
    pub renaming: Option<(Name, String)>,
    /// Whether a teacher is at it, and not someone who is about to learn.
    pub for_a_class: bool,
    /// What waits until it is known who is there.
    next: Option<Destination>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnersCommand {
    Choose(Name),
    Type(String),
    List(ListEdit),
    Add,
    /// Begins to rename this player, or changes what is typed.
    TypeName(Name, String),
    Rename,
    /// Renames to a name that is taken, so that the two records become one.
    Join,
    KeepName,
    Remove(Name),
}

impl Learners {
    pub(in crate::state) fn before(next: Destination) -> Self {
        Self {
            next: Some(next),
            ..Self::default()
        }
    }

    pub(in crate::state) fn for_a_class() -> Self {
        Self {
            for_a_class: true,
            ..Self::default()
        }
    }

    pub(in crate::state) fn paste(&self, text: &str) -> LearnersCommand {
        let typed = format!("{}\n{text}", self.list.typed);
        LearnersCommand::Type(typed.trim_start_matches('\n').to_owned())
    }

    /// What someone has typed to say who they are, if it is one name.
    pub fn own_name(&self) -> Option<&Name> {
        match &self.list.rows[..] {
            [only] if !self.for_a_class && only.name.is_given() => Some(&only.name),
            _ => None,
        }
    }

    /// The other player who has the name that is being typed.
    pub fn namesake<'a>(&self, progress: &'a Progress) -> Option<&'a Name> {
        let (from, typed) = self.renaming.as_ref()?;
        let to = Name::new(typed);
        progress.names().find(|&name| *name == to && name != from)
    }

    pub(in crate::state) fn check(
        &self,
        command: &LearnersCommand,
        progress: &Progress,
    ) -> Allowed {
        match (command, &self.renaming) {
            (LearnersCommand::Add, _)
                if self
                    .own_name()
                    .is_some_and(|it| progress.named(it).is_some()) =>
            {
                Ok(())
            }
            (LearnersCommand::Add, _) => {
                self.list.check()?;
                Refusal::TooManyPlayers.unless(progress.has_room_for(&self.list.names()))
            }
            (LearnersCommand::Rename, Some((from, typed))) => {
                let to = Name::new(typed);
                Refusal::NoName.unless(to.is_given())?;
                Refusal::NameTaken.unless(self.namesake(progress).is_none())?;
                Refusal::TooManyPlayers.unless(from.is_given() || progress.has_room_for(&[to]))
            }
            (LearnersCommand::Rename, None) => Err(Refusal::NotNow),
            (LearnersCommand::Join, _) => Refusal::NotNow.unless(self.namesake(progress).is_some()),
            (LearnersCommand::Remove(_), _) => Refusal::NotNow.unless(self.for_a_class),
            _ => Ok(()),
        }
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: LearnersCommand,
        known: &Progress,
        out: &mut Outbox,
    ) {
        match command {
            LearnersCommand::Choose(name) => self.choose(name, known, out),
            LearnersCommand::Type(typed) => {
                self.list.retype(&typed, known.names().cloned().collect())
            }
            LearnersCommand::List(edit) => self.list.edit(edit),
            LearnersCommand::Add => match self.own_name() {
                Some(name) => self.choose(name.clone(), known, out),
                None => {
                    let names = std::mem::take(&mut self.list).names().into_iter();
                    let new = names.map(|name| (out.fresh_person_id(), name)).collect();
                    out.progress(ProgressChange::Add(new));
                }
            },
            LearnersCommand::TypeName(name, typed) => self.renaming = Some((name, typed)),
            LearnersCommand::Rename | LearnersCommand::Join => self.rename(known, out),
            LearnersCommand::KeepName => self.renaming = None,
            LearnersCommand::Remove(name) => {
                self.renaming = None;
                if let Some(person) = known.named(&name) {
                    let remove = ProgressChange::Remove(person.id);
                    change_with_undo(vec![remove], Notice::PlayerRemoved(name), known, out);
                }
            }
        }
    }

    /// Someone has said who they are.
    fn choose(&mut self, name: Name, progress: &Progress, out: &mut Outbox) {
        let known = progress.named(&name).map(|person| person.id);
        let person = known.unwrap_or_else(|| out.fresh_person_id());
        if known.is_none() {
            out.progress(ProgressChange::Add(vec![(person, name)]));
        }
        out.progress(ProgressChange::Choose(person));
        out.ask(FollowUp::Close);
        match (known, self.next.take()) {
            (None, next) => out.ask(FollowUp::Welcome(person, next)),
            (Some(_), Some(next)) => out.then(next),
            (Some(_), None) => {}
        }
    }

    fn rename(&mut self, progress: &Progress, out: &mut Outbox) {
        let namesake = self.namesake(progress).and_then(|it| progress.named(it));
        let Some((was, typed)) = self.renaming.take() else {
            return;
        };
        let Some(from) = progress.named(&was).map(|person| person.id) else {
            return;
        };
        let name = Name::new(&typed);
        let changes = match namesake.map(|other| other.id) {
            Some(into) => vec![ProgressChange::Join { from, into }],
            None if was.is_given() => return out.progress(ProgressChange::Rename(from, name)),
            None => {
                let into = out.fresh_person_id();
                let add = ProgressChange::Add(vec![(into, name.clone())]);
                vec![add, ProgressChange::Join { from, into }]
            }
        };
        change_with_undo(changes, Notice::PlayersJoined(was, name), progress, out);
    }
}

pub(in crate::state) fn change_with_undo(
    changes: Vec<ProgressChange>,
    notice: Notice,
    known: &Progress,
    out: &mut Outbox,
) {
    let undo = ProgressChange::undo(known, known.after(changes.clone()));
    out.offer_undo(notice, FollowUp::Progress(undo));
    changes.into_iter().for_each(|change| out.progress(change));
}
