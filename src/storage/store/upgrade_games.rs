//! Earlier releases knew a game's players by their names, and a match by its score. At the first
//! start after one of them, its rules are applied for the last time, and the answers kept as ids.
//! No game's file is changed.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::Store;
use crate::learn::progress::{Name, Progress, ProgressChange};
use crate::record::{Game, Leg, Level, PersonId, RecordId, unpredictable};
use crate::rules::{BySide, Rules, Seeds, Side};
use crate::storage::format::{EarlierGames, is_session_with_ids};
use crate::storage::{GameId, Summary, disk};

/// What two seats were compared by. The computer's name made no difference.
type Seat = (Option<Level>, Name);

struct Earlier {
    file: GameId,
    game: Game,
    seats: [Seat; 2],
    fingerprint: u64,
}

impl Store {
    pub(super) fn upgrade_games(&mut self) {
        let session = disk::read(&self.home.data_folder().join("session.ron"));
        let is_done = session.is_ok_and(|bytes| bytes.is_some_and(|it| is_session_with_ids(&it)));
        if is_done || !self.earlier.contents.is_empty() {
            return;
        }
        let files = self.listing.game_ids().unwrap_or_default().into_iter();
        let read = |file: GameId| Earlier::new(self.games.read(&file).ok()?, file);
        let mut games = Vec::from_iter(files.filter_map(read));
        if games.is_empty() {
            return;
        }
        let (progress, rng) = (self.progress.latest(), &mut unpredictable());
        name_games(&mut games, rng);
        name_people(&mut games, &progress, rng);
        link_matches(&mut games);

        let mut found = EarlierGames::default();
        games
            .iter()
            .for_each(|it| found.remember(&it.file, &it.game));
        let beaten = levels_beaten(&games, &progress);
        // Even with no level to add, this saves the id of the player with no name.
        self.progress.change(move |now| {
            now.know_as_nameless(progress.nameless());
            beaten.iter().for_each(|change| now.apply(change.clone()));
        });
        self.earlier.change(move |earlier| {
            // Another copy of the app may have been quicker.
            if earlier.is_empty() {
                earlier.clone_from(&found);
            }
        });
        // What cannot be written now goes on waiting, and the next flush tells of it.
        let _ = self.flush_people(&mut Vec::new());
    }

    /// The pupils of a class that an earlier release put away were not here to be matched, and
    /// became guests in their own games. Its file brings them back.
    pub(super) fn reunite_with_games(&self, file: &mut Progress) {
        if !file.predates_ids {
            return;
        }
        let here = self.progress.latest();
        let guests = self.games.earlier.people();
        for (name, guest) in guests.filter(|&(_, id)| here.person(id).is_none()) {
            if let Some(pupil) = file.named(&Name::new(name)).filter(|it| it.is_present()) {
                file.claimed.insert(guest, pupil.id);
            }
        }
    }

    /// For the game without a move that an earlier release left in its session.
    pub(super) fn upgrade_blank(&self, game: &mut Game) {
        if game.id.is_none() && game.started.is_some() {
            game.id = Some(RecordId::fresh(&mut unpredictable()));
            if let Some(side) = game.lone_seat() {
                game.players[side].person = Some(self.progress.latest().nameless());
            }
        }
    }
}

impl Earlier {
    fn new(game: Game, file: GameId) -> Option<Self> {
        let seat = |side: Side| match game.players[side].computer {
            None => (None, Name::new(&game.players[side].name)),
            level => (level, Name::default()),
        };
        game.id.is_none().then(|| Self {
            seats: Side::BOTH.map(seat),
            fingerprint: Summary::of(&game).fingerprint,
            game: game.clone(),
            file,
        })
    }

    /// What the two games of a match had in common.
    fn half_time(&self) -> Option<(BySide<Seeds>, Rules, &[Seat; 2])> {
        let score = match self.game.leg? {
            Leg::First => self.game.tree().main_end().outcome()?.score,
            Leg::Second { first_score } => first_score,
        };
        Some((score, self.game.rules(), &self.seats))
    }
}

/// Games with the same moves, names and date were one game. So was one with no date, such as a
/// pasted one, and any that had its moves and names.
fn name_games(games: &mut [Earlier], rng: &mut Rng) {
    games.sort_by_key(|it| it.game.started.is_none());
    let mut ids = BTreeMap::new();
    for earlier in games {
        let key = |started| (earlier.fingerprint, earlier.seats.clone(), started);
        let same = ids.entry(key(earlier.game.started));
        let id = *same.or_insert_with(|| RecordId::fresh(rng));
        ids.entry(key(None)).or_insert(id);
        earlier.game.id = Some(id);
    }
}

/// A name that is not on this computer's list is a guest's, who stays off it.
fn name_people(games: &mut [Earlier], progress: &Progress, rng: &mut Rng) {
    let mut ids = BTreeMap::new();
    for Earlier { game, seats, .. } in games {
        for (side, (level, name)) in Side::BOTH.into_iter().zip(&*seats) {
            if level.is_none() && (name.is_given() || game.lone_seat().is_some()) {
                let find = || {
                    progress
                        .named(name)
                        .map_or(PersonId::fresh(rng), |it| it.id)
                };
                game.players[side].person = Some(*ids.entry(name.clone()).or_insert_with(find));
            }
        }
    }
}

/// The second game was the next in time with the first's players, rules and score.
fn link_matches(games: &mut [Earlier]) {
    let halves = Vec::from_iter(games.iter().filter(|it| it.half_time().is_some()));
    let mut firsts = BTreeMap::new();
    for first in halves.iter().filter(|it| it.game.leg == Some(Leg::First)) {
        let is_candidate = |other: &&&Earlier| {
            other.game.started >= first.game.started
                && other.game.id != first.game.id
                && other.half_time() == first.half_time()
        };
        let candidates = halves.iter().filter(is_candidate);
        let next = candidates.min_by_key(|it| (it.game.started, it.game.leg == Some(Leg::First)));
        if let Some(second) = next.filter(|it| it.game.leg != Some(Leg::First)) {
            firsts.insert(second.game.id, first.game.id);
        }
    }
    for Earlier { game, .. } in games {
        game.first_game = firsts.get(&game.id).copied().flatten();
    }
}

/// The only person with a name was also credited with what had been won with none.
fn levels_beaten(games: &[Earlier], progress: &Progress) -> Vec<ProgressChange> {
    let mut beaten = Vec::new();
    for Earlier { game, .. } in games {
        let Some(((side, level), id)) = game.level_beaten().zip(game.id) else {
            continue;
        };
        let Some(winner) = game.players[side].person.and_then(|id| progress.person(id)) else {
            continue;
        };
        beaten.push(ProgressChange::Beat(winner.id, level, id));
        if let ([only], false) = (&progress.pupils()[..], winner.name().is_given()) {
            beaten.push(ProgressChange::Beat(only.id, level, id));
        }
    }
    beaten
}
