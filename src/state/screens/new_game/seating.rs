//! From the names in the form to the people who play. A name that has been typed over may be the
//! same person better spelt, or someone else, and only they can say which.

use super::{NewGame, Purpose};
use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::record::{PersonId, Player};
use crate::rules::{BySide, Side};
use crate::state::{Notice, Outbox};

/// What must be answered about a seat before the form is done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatQuestion {
    /// The name that the person in this seat had, and whether the one typed is somebody's already.
    Retyped { was: Name, is_taken: bool },
    /// The game came from elsewhere, and someone on this computer has this player's name.
    Namesake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    SamePerson,
    SomeoneElse,
}

/// All that follows from the form.
#[derive(Default)]
pub(super) struct Seating {
    pub players: BySide<Player>,
    pub changes: Vec<ProgressChange>,
    /// If two people have been made one, which can be undone.
    pub joined: Option<Notice>,
    /// Those who play under a name that is new here.
    pub newcomers: Vec<PersonId>,
}

impl NewGame {
    pub fn question(&self, side: Side, known: &Progress) -> Option<SeatQuestion> {
        let typed = self.person(side).filter(Name::is_given)?;
        let (before, was) = (&self.before[side], Name::new(&self.before[side].name));
        if self.purpose == Purpose::Begin || before.computer.is_some() || !was.is_given() {
            return None;
        }
        let is_taken = known.named(&typed).is_some();
        match before.person {
            Some(_) if typed != was => Some(SeatQuestion::Retyped { was, is_taken }),
            Some(id) if known.person(id).is_some() => None,
            _ => (typed == was && is_taken).then_some(SeatQuestion::Namesake),
        }
    }

    pub(super) fn is_answered(&self, known: &Progress) -> bool {
        let is_open = |side| self.question(side, known).is_some() && self.answers[side].is_none();
        !Side::BOTH.into_iter().any(is_open)
    }

    pub(super) fn seating(&self, known: &Progress, out: &mut Outbox) -> Seating {
        let mut seating = Seating {
            players: self.players.clone(),
            ..Seating::default()
        };
        for side in Side::BOTH {
            let Some(typed) = self.person(side) else {
                continue;
            };
            let person = match typed.is_given() {
                true => Some(self.identify(side, &typed, known, &mut seating, out)),
                false => self.lone_seat().map(|_| known.nameless()),
            };
            seating.players[side].person = person;
            let after = known.after(seating.changes.clone());
            let name = person.and_then(|id| after.name_of(id)).unwrap_or(&typed);
            seating.players[side].name = name.as_str().to_owned();
        }
        // Whoever sits down against the computer is the one who is learning.
        if let Some(side) = self.lone_seat()
            && let Some(person) = seating.players[side].person
        {
            let is_seated_anew = self.before[side].person != Some(person);
            let plays_on = self.purpose == Purpose::ChangePlayers && is_seated_anew;
            if self.purpose == Purpose::Begin || plays_on {
                seating.changes.push(ProgressChange::Choose(person));
            }
        }
        seating
    }

    fn identify(
        &self,
        side: Side,
        typed: &Name,
        known: &Progress,
        seating: &mut Seating,
        out: &mut Outbox,
    ) -> PersonId {
        let (before, namesake) = (&self.before[side], known.named(typed).map(|it| it.id));
        let was = Name::new(&before.name);
        let question = self.question(side, known);
        let answer = self.answers[side].filter(|_| question.is_some());
        match (before.person, answer) {
            (Some(id), Some(Identity::SamePerson)) => {
                seating.correct(id, (was, typed.clone()), known);
                id
            }
            (id, Some(Identity::SomeoneElse)) if question == Some(SeatQuestion::Namesake) => {
                id.unwrap_or_else(|| out.fresh_person_id())
            }
            (Some(id), None) if self.purpose != Purpose::Begin && was == *typed => {
                // Only capitals or accents can have been mended.
                if was.as_str() != typed.as_str() {
                    seating.correct(id, (was, typed.clone()), known);
                }
                id
            }
            _ if let Some(id) = namesake => id,
            (id, _) => {
                // A guest from another computer's game keeps their id when they play here.
                let guest = id.filter(|_| was == *typed);
                let id = guest.unwrap_or_else(|| out.fresh_person_id());
                if known.has_room_for(std::slice::from_ref(typed)) {
                    let add = ProgressChange::Add(vec![(id, typed.clone())]);
                    seating.changes.push(add);
                    if !before.is_only_a_name() {
                        seating.newcomers.push(id);
                    }
                }
                id
            }
        }
    }
}

impl Seating {
    /// Gives someone another name everywhere. If it is taken, the two are one person.
    fn correct(&mut self, id: PersonId, (was, name): (Name, Name), known: &Progress) {
        let other = known.named(&name).filter(|it| it.id != known.resolve(id));
        self.changes.push(match other {
            Some(other) => {
                self.joined = Some(Notice::PlayersJoined(was, name));
                let (from, into) = (id, other.id);
                ProgressChange::Join { from, into }
            }
            None if known.person(id).is_some() => ProgressChange::Rename(id, name),
            None => ProgressChange::Add(vec![(id, name)]),
        });
    }
}
