//! The list of names: a pupil says who is there, and a teacher adds, renames and removes.

use crate::learn::progress::{Name, Progress, ProgressChange};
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
    TickColumn(usize),
    TickRow(usize),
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

    pub(in crate::state) fn for_a_class(typed: &str) -> Self {
        let mut form = Self {
            for_a_class: true,
            ..Self::default()
        };
        form.list.retype(typed);
        form
    }

    pub(in crate::state) fn paste(&mut self, text: &str) {
        let typed = format!("{}\n{text}", self.list.typed);
        self.list.retype(typed.trim_start_matches('\n'));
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
            LearnersCommand::Type(typed) => self.list.retype(&typed),
            LearnersCommand::TickColumn(column) => self.list.tick_column(column),
            LearnersCommand::TickRow(row) => self.list.tick_row(row),
            LearnersCommand::Add => match &std::mem::take(&mut self.list).names()[..] {
                [name] if !self.for_a_class => self.choose(name.clone(), known, out),
                names => add(names, known, out),
            },
            LearnersCommand::TypeName(name, typed) => self.renaming = Some((name, typed)),
            LearnersCommand::Rename | LearnersCommand::Join => self.rename(known, out),
            LearnersCommand::KeepName => self.renaming = None,
            LearnersCommand::Remove(name) => {
                self.renaming = None;
                if let Some(person) = known.named(&name) {
                    let remove = ProgressChange::Remove(person.id);
                    change_with_undo(remove, Notice::PlayerRemoved(name), known, out);
                }
            }
        }
    }

    fn choose(&mut self, name: Name, progress: &Progress, out: &mut Outbox) {
        arrive(name, progress, out, |out| {
            out.ask(FollowUp::Close);
            if let Some(next) = self.next.take() {
                out.then(next);
            }
        });
    }

    fn rename(&mut self, progress: &Progress, out: &mut Outbox) {
        let namesake = self.namesake(progress);
        let Some((from, typed)) = self.renaming.take() else {
            return;
        };
        let Some(id) = progress.named(&from).map(|person| person.id) else {
            return;
        };
        let to = Name::new(&typed);
        if let Some(other) = namesake.and_then(|name| progress.named(name)) {
            let (from, into, notice) = (id, other.id, Notice::PlayersJoined(from, to));
            change_with_undo(ProgressChange::Join { from, into }, notice, progress, out);
        } else if from.is_given() {
            out.progress(ProgressChange::Rename(id, to));
        } else {
            let into = out.fresh_person_id();
            out.progress(ProgressChange::Add(vec![(into, to)]));
            out.progress(ProgressChange::Join { from: id, into });
        }
    }
}

fn change_with_undo(change: ProgressChange, notice: Notice, known: &Progress, out: &mut Outbox) {
    let undo = ProgressChange::undo(known, known.after([change.clone()]));
    out.offer_undo(notice, FollowUp::Progress(undo));
    out.progress(change);
}

/// Those of these names that are new.
pub(in crate::state) fn add(names: &[Name], known: &Progress, out: &mut Outbox) {
    let new = names.iter().filter(|name| known.named(name).is_none());
    let new = Vec::from_iter(new.map(|name| (out.fresh_person_id(), name.clone())));
    out.progress(ProgressChange::Add(new));
}

/// Someone who is alone at the computer has said who they are. A new name takes what they have
/// done without one. `go_on` leads to the screen that tells them so.
pub(in crate::state) fn arrive(
    name: Name,
    progress: &Progress,
    out: &mut Outbox,
    go_on: impl FnOnce(&mut Outbox),
) {
    if let Some(known) = progress.named(&name) {
        out.progress(ProgressChange::Choose(known.id));
        return go_on(out);
    }
    let (from, into) = (progress.nameless(), out.fresh_person_id());
    let arrival = [
        ProgressChange::Add(vec![(into, name.clone())]),
        ProgressChange::Choose(into),
    ];
    let arrived = progress.after(arrival.clone());
    arrival.into_iter().for_each(|change| out.progress(change));
    go_on(out);
    if progress.current == from && *progress.learner() != Default::default() {
        let notice = Notice::PlayersJoined(Name::default(), name);
        change_with_undo(ProgressChange::Join { from, into }, notice, &arrived, out);
    }
}
