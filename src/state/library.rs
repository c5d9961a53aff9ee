//! The saved games and the people in them. A game knows its players by their ids, so their names
//! are looked up here, and their wins are handed to them.

use super::screens::games::standings::readable;
use super::{Destination, Doer, Newcomer, Outbox, Screen, Serial, State};
use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::record::{Game, Leg, Level, PersonId, Player, RecordId};
use crate::rules::{Rules, Side};
use crate::storage::{Entry, GameId, Intent, Request, Summary};

/// What is kept from one listing of the games to the next.
#[derive(Default)]
pub struct Library {
    /// The level that waits for the listing, and the visit to the screen that asked for it.
    wanted: Option<(Level, Serial)>,
    /// The player of each game against the computer.
    lone_players: Vec<PersonId>,
    /// Each seat of someone who is in a game, but not on this computer's list.
    guests: Vec<GuestSeat>,
    /// Who was learning when the game in play was last checked.
    learner: Option<PersonId>,
}

struct GuestSeat {
    id: PersonId,
    name: Name,
    beat: Option<(Level, RecordId)>,
}

/// Under the id and the name that they have now.
pub fn as_known(player: &Player, progress: &Progress) -> Player {
    match player.person.and_then(|id| progress.person(id)) {
        Some(person) => Player::person(person.id, person.name().as_str()),
        None => player.clone(),
    }
}

impl Library {
    /// Undoing a join may change the learner's id, although nobody else has come.
    pub(super) fn forget_learner(&mut self) {
        self.learner = None;
    }

    /// How many games they have played against the computer.
    pub fn games_of(&self, person: PersonId) -> usize {
        self.lone_players.iter().filter(|&&id| id == person).count()
    }

    fn guests_called(&self, name: &Name, newcomer: PersonId) -> Vec<Doer> {
        let mut seats = Vec::from_iter(self.guests.iter());
        seats.retain(|seat| seat.name == *name && seat.id != newcomer);
        seats.sort_by_key(|seat| seat.id);
        let guest = |seats: &[&GuestSeat]| Doer::Guest {
            id: seats[0].id,
            games: seats.len(),
            beaten: seats.iter().filter_map(|seat| seat.beat).collect(),
        };
        seats.chunk_by(|a, b| a.id == b.id).map(guest).collect()
    }
}

fn guest_seats(entries: &[Entry], progress: &Progress) -> Vec<GuestSeat> {
    let mut seats = Vec::new();
    for (_, game) in readable(entries) {
        for side in Side::BOTH {
            let player = &game.players[side];
            if let Some(id) = player.person.filter(|&id| progress.person(id).is_none()) {
                let level = game.level_beaten.filter(|&(winner, _)| winner == side);
                seats.push(GuestSeat {
                    id,
                    name: Name::new(&player.name),
                    beat: level.map(|(_, level)| level).zip(game.id),
                });
            }
        }
    }
    seats
}

impl State {
    pub(super) fn hear_listing(&mut self, mut entries: Vec<Entry>) {
        let (progress, out) = (&self.progress, &mut self.out);
        for game in entries.iter_mut().flat_map(|it| it.summary.as_mut()) {
            for side in Side::BOTH {
                game.players[side] = as_known(&game.players[side], progress);
            }
        }
        credit_levels(&entries, progress, out);
        let lone = readable(&entries).filter_map(|(_, game)| game.players[game.lone_seat?].person);
        self.library.lone_players = lone.collect();
        self.library.guests = guest_seats(&entries, progress);
        self.standing.hear(&entries, self.play.game(), progress);
        self.play.second_game = second_game(self.play.game(), &entries);
        if let Some((level, visit)) = self.library.wanted.take()
            && visit == self.nav.visit()
        {
            match unfinished(level, progress.current, &entries) {
                Some(id) => out.store(Request::Open(id, Intent::PlayOn)),
                None => out.begin(Game::against(level, out.learning(), Rules::default())),
            }
        }
        if let Some(games) = self.nav.games() {
            games.list(entries, &self.rule_sets, out);
        }
    }

    /// Goes on with the learner's unfinished game against it, or else begins one.
    pub(super) fn start_level(&mut self, level: Level) {
        self.library.wanted = Some((level, self.nav.visit()));
        // The game will record the learner's id, which a player with no name may not have saved.
        self.out
            .progress(ProgressChange::Choose(self.progress.current));
        self.out.store(Request::List);
    }

    /// A new name may belong to whoever has been playing with none, or to a guest in saved games.
    pub(super) fn welcome(&mut self, person: PersonId, mut next: Option<Destination>) {
        let (progress, library) = (&self.progress, &self.library);
        let nameless = progress.nameless();
        let has_learnt = progress.people().iter().any(|it| it.id == nameless);
        let is_alone = person == progress.current || self.play.game().lone_seat().is_some();
        let mut doers = Vec::new();
        if is_alone && (has_learnt || library.games_of(nameless) > 0) {
            doers.push(Doer::Nameless);
        }
        if let Some(name) = progress.name_of(person) {
            doers.extend(library.guests_called(name, person));
        }
        // The first question to be opened is the last to be answered.
        for doer in doers {
            let next = next.take();
            self.nav
                .open(Screen::Newcomer(Newcomer { person, doer, next }));
        }
        if let Some(next) = next {
            self.out.then(next);
        }
    }

    /// Keeps the game in play under its players' present names, and takes it away when someone
    /// else comes to learn. It stays under Games.
    pub(super) fn follow_people(&mut self) {
        let progress = &self.progress;
        self.play.follow_names(progress);
        // The game may yet prove to be theirs.
        if matches!(self.nav.top(), Screen::Newcomer(_)) {
            return;
        }
        let is_learner = |id| progress.resolve(id) == progress.current;
        let before = self.library.learner.replace(progress.current);
        let players = &self.play.game().players;
        let people = Vec::from_iter(
            [players.south.person, players.north.person]
                .into_iter()
                .flatten(),
        );
        let is_anothers = !people.is_empty() && !people.into_iter().any(is_learner);
        if is_anothers && before.is_some_and(|id| !is_learner(id)) {
            self.play.clear(&mut self.out);
        }
    }
}

/// A level stays with the person once it is theirs, whatever becomes of the game.
fn credit_levels(entries: &[Entry], progress: &Progress, out: &mut Outbox) {
    let mut credited = Vec::new();
    for (_, game) in readable(entries) {
        let Some(((side, level), id)) = game.level_beaten.zip(game.id) else {
            continue;
        };
        let Some(winner) = game.players[side].person.and_then(|id| progress.person(id)) else {
            continue;
        };
        let is_here = winner.is_present() || winner.id == progress.nameless();
        let is_known =
            winner.record.beaten.contains_key(&level) || credited.contains(&(winner.id, level));
        if is_here && !is_known {
            credited.push((winner.id, level));
            out.progress(ProgressChange::Beat(winner.id, level, id));
        }
    }
}

/// The game that follows this one in its match, unless this one has been played to another end since.
fn second_game(first: &Game, entries: &[Entry]) -> Option<GameId> {
    let (id, first_score) = (first.id?, first.tree().main_end().outcome()?.score);
    let follows = |game: &Summary| {
        game.first_game == Some(id) && game.leg == Some(Leg::Second { first_score })
    };
    let (entry, _) = readable(entries).find(|(_, game)| follows(game))?;
    Some(entry.id.clone())
}

/// The latest that would beat the level if it were won.
fn unfinished(level: Level, person: PersonId, entries: &[Entry]) -> Option<GameId> {
    let is_wanted = |game: &Summary| {
        game.challenge.is_some_and(|(side, its_level)| {
            its_level == level && game.players[side].person == Some(person)
        })
    };
    let mut open = readable(entries).filter(|(_, game)| game.standing.outcome().is_none());
    let (entry, _) = open.find(|(_, game)| is_wanted(game))?;
    Some(entry.id.clone())
}
