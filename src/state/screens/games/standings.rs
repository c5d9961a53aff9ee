//! How any two players stand. It is worked out from the saved games, so there is no second record
//! to go wrong.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::learn::progress::Progress;
use crate::record::{Game, Level, MatchResult, PersonId, Player, RecordId, Standing, Tally};
use crate::rules::{BySide, Side};
use crate::state::library::as_known;
use crate::state::{Outbox, Play};
use crate::storage::{Entry, GameId, Request, Summary};

/// People sort before the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Opponent {
    Person(PersonId),
    /// Anyone who gave no name.
    Nobody,
    Computer(Level),
}

/// All the games of two players, who are seated as the question seated them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub tally: Tally,
    pub seeds: BySide<u32>,
    /// Matches of two games won.
    pub matches: BySide<u32>,
    /// Who won the latest game, and how many they have won running.
    pub run: Option<(Side, u32)>,
}

pub struct Pair {
    pub players: BySide<Player>,
    pub standing: HeadToHead,
}

#[derive(Default)]
pub struct Standings {
    /// Those who played last come first.
    pairs: Vec<Pair>,
    /// Finished games that would count if it were known who played them.
    pub unclaimed: Vec<GameId>,
}

fn opponents(players: &BySide<Player>) -> [Opponent; 2] {
    Side::BOTH.map(|side| match &players[side] {
        Player {
            computer: Some(level),
            ..
        } => Opponent::Computer(*level),
        Player {
            person: Some(id),
            name,
            ..
        } if !name.is_empty() => Opponent::Person(*id),
        _ => Opponent::Nobody,
    })
}

fn turned<T: Clone>(pair: &BySide<T>) -> BySide<T> {
    BySide::from_fn(|side| pair[side.other()].clone())
}

impl HeadToHead {
    /// With each in the other's seat.
    fn turned(self) -> Self {
        Self {
            tally: Tally {
                wins: turned(&self.tally.wins),
                ..self.tally
            },
            seeds: turned(&self.seeds),
            matches: turned(&self.matches),
            run: self.run.map(|(side, games)| (side.other(), games)),
        }
    }

    fn count(&mut self, game: &Summary) {
        let (ours, told) = (&mut self.tally, game.tally);
        // The games that a tally speaks of are usually counted already, from their own files.
        ours.draws = ours.draws.max(told.draws);
        ours.wins = BySide::from_fn(|side| ours.wins[side].max(told.wins[side]));
        let Some(outcome) = game.standing.outcome() else {
            return;
        };
        ours.add(outcome.winner);
        self.seeds = BySide::from_fn(|side| self.seeds[side].saturating_add(game.seeds[side]));
        let result = game.leg.and_then(|leg| leg.result(&game.standing));
        if let Some(winner) = result.and_then(MatchResult::winner) {
            self.matches[winner] += 1;
        }
        self.run = outcome.winner.map(|winner| match self.run {
            Some((side, games)) if side == winner => (winner, games + 1),
            _ => (winner, 1),
        });
    }
}

impl Pair {
    /// As it is for these two in these seats, if they are this pair. Two who cannot be told apart,
    /// such as people with no names, are counted by their seats.
    fn seated_as(&self, players: &BySide<Player>) -> Option<HeadToHead> {
        match (opponents(&self.players), opponents(players)) {
            (ours, theirs) if ours == theirs => Some(self.standing),
            ([south, north], theirs) if [north, south] == theirs => Some(self.standing.turned()),
            _ => None,
        }
    }

    /// Whoever has won more games, or else more seeds.
    pub fn leader(&self) -> Side {
        let HeadToHead { tally, seeds, .. } = self.standing;
        let ranks = BySide::from_fn(|side| (tally.wins[side], seeds[side]));
        crate::record::leader(ranks).unwrap_or(Side::South)
    }
}

pub(in crate::state) fn readable(entries: &[Entry]) -> impl Iterator<Item = (&Entry, &Summary)> {
    entries
        .iter()
        .filter_map(|entry| Some((entry, entry.summary.as_ref().ok()?)))
}

impl Standings {
    /// The entries have each person's present id and name.
    pub fn of(entries: &[Entry]) -> Self {
        let has_result =
            |game: &Summary| game.standing.outcome().is_some() || game.tally != Tally::default();
        let mut games = Vec::from_iter(readable(entries).filter(|(_, game)| has_result(game)));
        let unclaimed = games.iter().filter(|(_, game)| game.lacks_people);
        let unclaimed = unclaimed.map(|(entry, _)| entry.id.clone()).collect();
        // Of games with one date, the later has the larger tally.
        games.sort_by_cached_key(|(entry, game)| (entry.date, game.tally.games(), &entry.id));
        games.retain(|(_, game)| game.counts);
        // A duplicate counts only if it was played on to another end. A game that was pasted in
        // finished has no date, and is not counted beside one with its moves and its people.
        let play = |game: &Summary| (game.fingerprint, opponents(&game.players));
        let dated = games.iter().filter(|(_, game)| game.is_dated);
        let mut seen = BTreeSet::from_iter(dated.map(|(_, game)| (None, play(game))));
        games.retain(|(_, game)| seen.insert((game.id.filter(|_| game.is_dated), play(game))));

        let mut pairs = BTreeMap::<_, (usize, Pair)>::new();
        // A guest is known only from games, and is spelt as in the latest.
        let mut spellings = BTreeMap::new();
        for (place, (_, game)) in games.into_iter().enumerate() {
            let mut key = opponents(&game.players);
            spellings.extend(key.into_iter().zip(game.seats()));
            key.sort();
            let so_far = pairs
                .get(&key)
                .and_then(|(_, it)| it.seated_as(&game.players));
            let mut standing = so_far.unwrap_or_default();
            standing.count(game);
            let players = game.players.clone();
            pairs.insert(key, (place, Pair { players, standing }));
        }
        let mut pairs = Vec::from_iter(pairs.into_values());
        pairs.sort_by_key(|(place, _)| Reverse(*place));
        let respelt = |(_, mut pair): (usize, Pair)| {
            let [south, north] = opponents(&pair.players).map(|who| spellings[&who].clone());
            pair.players = BySide { south, north };
            pair
        };
        let pairs = pairs.into_iter().map(respelt).collect();
        Self { pairs, unclaimed }
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub fn between(&self, players: &BySide<Player>) -> Option<HeadToHead> {
        self.pairs.iter().find_map(|pair| pair.seated_as(players))
    }
}

/// The standing of the two who have just finished the game in play.
#[derive(Default)]
pub struct StandingInPlay {
    /// The finished game that the store was last asked about.
    asked: Option<Asked>,
    /// By the seats of the game in play, and with that game counted. `None` unless it is over and
    /// counts, and until the saved games have been read.
    pub head_to_head: Option<HeadToHead>,
    in_mid_match: bool,
}

#[derive(PartialEq)]
struct Asked {
    file: Option<GameId>,
    game: Option<RecordId>,
    players: BySide<Player>,
    end: Standing,
}

impl StandingInPlay {
    /// The games are read only once one has ended, so that neither start-up nor play waits for them.
    pub(in crate::state) fn follow(&mut self, play: &Play, out: &mut Outbox) {
        let game = play.game();
        let is_over = game.standing().outcome().is_some();
        let question = is_over.then(|| Asked {
            file: play.id.clone(),
            game: game.id,
            players: game.players.clone(),
            end: *game.tree().main_end(),
        });
        self.in_mid_match = game
            .leg
            .is_some_and(|leg| leg.result(game.standing()).is_none());
        if question != self.asked {
            self.asked = question;
            self.head_to_head = None;
            if is_over {
                out.store(Request::List);
            }
        }
    }

    pub(in crate::state) fn hear(&mut self, entries: &[Entry], game: &Game, progress: &Progress) {
        if self.asked.is_some() && game.counts() {
            let players = BySide::from_fn(|side| as_known(&game.players[side], progress));
            self.head_to_head = Standings::of(entries).between(&players);
        }
    }

    /// The level below, after two losses running against the computer.
    pub fn easier_level(&self) -> Option<Level> {
        let (players, (winner, run)) = (&self.asked.as_ref()?.players, self.head_to_head?.run?);
        let next = match (players[winner].computer, players[winner.other()].computer) {
            (Some(victor), None) => victor.easier()?,
            _ => return None,
        };
        (run >= 2 && !self.in_mid_match).then_some(next)
    }
}
