//! How any two players stand. It is worked out from the saved games, so there is no second record
//! to go wrong.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Play;
use super::outbox::Outbox;
use crate::learn::progress::Name;
use crate::record::{Leg, Level, MatchResult, Player, Standing, Tally};
use crate::rules::{BySide, Side};
use crate::storage::{Entry, GameId, Request, Summary};

/// People sort before the computer, and its levels from the gentlest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Person(Name),
    Computer(Level),
}

/// All the games of two players, who are seated as the question seated them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub wins: BySide<u32>,
    pub draws: u32,
    pub seeds: BySide<u32>,
    /// Matches of two games won.
    pub matches: BySide<u32>,
    /// Who won the latest game, and how many they have won running.
    pub run: Option<(Side, u32)>,
}

#[derive(Default)]
pub struct Standings {
    /// Each pair is here both ways round, with the outer key as South.
    table: BTreeMap<Opponent, BTreeMap<Opponent, HeadToHead>>,
}

/// Numbers the players, since comparing names is slow beside all else that a game needs.
#[derive(Default)]
struct Numbering<'a> {
    all: Vec<Opponent>,
    by_name: BTreeMap<Opponent, usize>,
    by_spelling: HashMap<(&'a str, Option<usize>), usize>,
}

impl<'a> Numbering<'a> {
    fn number(&mut self, player: &'a Player) -> usize {
        let spelling = (
            &player.name[..],
            player.computer.map(|level| level as usize),
        );
        *self.by_spelling.entry(spelling).or_insert_with(|| {
            *self
                .by_name
                .entry(Opponent::of(player))
                .or_insert_with_key(|new| {
                    self.all.push(new.clone());
                    self.all.len() - 1
                })
        })
    }
}

impl Opponent {
    pub fn of(player: &Player) -> Self {
        let person = || Self::Person(Name::new(&player.name));
        player.computer.map_or_else(person, Self::Computer)
    }
}

impl HeadToHead {
    /// Counts a game in which our South sat at `seat`.
    fn count(&mut self, game: &Summary, seat: Side) {
        let theirs = |side| {
            if side == Side::South {
                seat
            } else {
                seat.other()
            }
        };
        // The games that a tally speaks of are usually counted already, from their own files.
        self.draws = self.draws.max(game.tally.draws);
        self.wins = BySide::from_fn(|side| self.wins[side].max(game.tally.wins[theirs(side)]));
        let Some(outcome) = game.standing.outcome() else {
            return;
        };
        let winner = outcome.winner.map(theirs);
        Tally {
            wins: self.wins,
            draws: self.draws,
        } = self.tally().with(winner);
        self.seeds =
            BySide::from_fn(|side| self.seeds[side].saturating_add(game.seeds[theirs(side)]));
        let result = game.leg.and_then(|leg| leg.result(&game.standing));
        if let Some(winner) = result.and_then(MatchResult::winner) {
            self.matches[theirs(winner)] += 1;
        }
        self.run = winner.map(|winner| match self.run {
            Some((side, games)) if side == winner => (winner, games + 1),
            _ => (winner, 1),
        });
    }

    pub fn tally(&self) -> Tally {
        Tally {
            wins: self.wins,
            draws: self.draws,
        }
    }
}

/// The game that was begun as the second of the match that `first` began. A file does not name it,
/// but it has the same players, rules and first score, and is the next such game in time.
pub(super) fn second_game(first: &GameId, entries: &[Entry]) -> Option<GameId> {
    let games = || (entries.iter()).filter_map(|entry| Some((entry, entry.summary.as_ref().ok()?)));
    let first_score = |game: &Summary| match game.leg? {
        Leg::First => Some(game.standing.outcome()?.score),
        Leg::Second { first_score } => Some(first_score),
    };
    let match_of = |game: &Summary| {
        let players = Side::BOTH.map(|side| Opponent::of(&game.players[side]));
        Some((first_score(game)?, game.standing.position.rules(), players))
    };
    let (_, ours) =
        games().find(|(entry, game)| entry.id == *first && game.leg == Some(Leg::First))?;
    let our_match = Some(match_of(ours)?);
    let is_copy =
        |game: &Summary| game.fingerprint == ours.fingerprint && game.started == ours.started;
    let later = games().filter(|(_, game)| game.started >= ours.started && !is_copy(game));
    let (next, game) = later
        .filter(|(_, game)| match_of(game) == our_match)
        .min_by_key(|(_, game)| (game.started, game.leg == Some(Leg::First)))?;
    (game.leg != Some(Leg::First)).then(|| next.id.clone())
}

impl Standings {
    pub fn of(entries: &[Entry]) -> Self {
        let readable = entries
            .iter()
            .filter_map(|entry| Some((entry, entry.summary.as_ref().ok()?)));
        let counts = |game: &Summary| {
            !game.opponents_changed
                && (game.standing.outcome().is_some() || game.tally != Tally::default())
        };
        let mut games: Vec<_> = readable.filter(|(_, game)| counts(game)).collect();
        // Of games with one date, the later has the larger tally.
        games.sort_by_cached_key(|(entry, game)| (entry.date, game.tally.games(), &entry.id));

        let mut numbering = Numbering::default();
        let (mut pairs, mut seen) = (HashMap::<_, HeadToHead>::new(), HashSet::new());
        let games = Vec::from_iter(games.into_iter().map(|(_, game)| {
            let seats = Side::BOTH.map(|side| numbering.number(&game.players[side]));
            (game, (game.fingerprint, seats))
        }));
        let dated = games.iter().filter(|(game, _)| game.started.is_some());
        // A game with no date, such as a pasted one, is a copy of any that has its moves and names.
        seen.extend(dated.map(|&(_, same)| (same, None)));
        for (game, same @ (_, [south, north])) in games {
            if seen.insert((same, game.started)) {
                pairs
                    .entry((south, north))
                    .or_default()
                    .count(game, Side::South);
                // Two who cannot be told apart, such as people with no names, are counted by their seats.
                if south != north {
                    pairs
                        .entry((north, south))
                        .or_default()
                        .count(game, Side::North);
                }
            }
        }
        let mut standings = Self::default();
        for ((one, other), standing) in pairs {
            let opponents = standings
                .table
                .entry(numbering.all[one].clone())
                .or_default();
            opponents.insert(numbering.all[other].clone(), standing);
        }
        standings
    }

    /// Everyone with a result, in the order of the alphabet, and last those who gave no name.
    pub fn people(&self) -> Vec<&Name> {
        let people = self.table.keys().filter_map(|who| match who {
            Opponent::Person(name) => Some(name),
            Opponent::Computer(_) => None,
        });
        let mut people: Vec<_> = people.collect();
        people.sort_by_key(|name| !name.is_given());
        people
    }

    /// The standing of `person`, as South, against each opponent.
    pub fn of_person(
        &self,
        person: &Name,
    ) -> impl Iterator<Item = (&Opponent, &HeadToHead)> + use<'_> {
        self.table
            .get(&Opponent::Person(person.clone()))
            .into_iter()
            .flatten()
    }

    pub fn between(&self, players: &BySide<Player>) -> Option<HeadToHead> {
        let opponents = self.table.get(&Opponent::of(&players.south))?;
        opponents.get(&Opponent::of(&players.north)).copied()
    }
}

/// The standing of the two who have just finished the game in play.
#[derive(Default)]
pub struct StandingInPlay {
    /// The finished game that the store was last asked about.
    asked: Option<(Option<GameId>, BySide<Player>, Standing)>,
    answer: Option<HeadToHead>,
    counts: bool,
    in_mid_match: bool,
}

impl StandingInPlay {
    /// The games are read only once one has ended, so that neither start-up nor play waits for them.
    pub(super) fn follow(&mut self, play: &Play, out: &mut Outbox) {
        let game = play.game();
        let is_over = game.standing().outcome().is_some();
        self.counts = !game.opponents_changed;
        let question = is_over.then(|| {
            (
                play.id.clone(),
                game.players.clone(),
                *game.tree().main_end(),
            )
        });
        self.in_mid_match = game
            .leg
            .is_some_and(|leg| leg.result(game.standing()).is_none());
        if question != self.asked {
            self.asked = question;
            self.answer = None;
            if is_over {
                out.store(Request::List);
            }
        }
    }

    pub(super) fn hear(&mut self, entries: &[Entry]) {
        if let Some((_, players, _)) = &self.asked {
            self.answer = Standings::of(entries)
                .between(players)
                .filter(|_| self.counts);
        }
    }

    /// By the seats of the game in play, and with that game counted. `None` unless it is over and
    /// counts, and until the saved games have been read.
    pub fn head_to_head(&self) -> Option<HeadToHead> {
        self.answer
    }

    /// The next level up or down, after two wins or two losses running against the computer.
    pub fn level_to_offer(&self) -> Option<Level> {
        let (players, (winner, run)) = (&self.asked.as_ref()?.1, self.answer?.run?);
        let place = |level| Level::ALL.iter().position(|&other| other == level);
        let next = match (players[winner].computer, players[winner.other()].computer) {
            (None, Some(beaten)) => place(beaten)? + 1,
            (Some(victor), None) => place(victor)?.checked_sub(1)?,
            _ => return None,
        };
        Level::ALL
            .get(next)
            .copied()
            .filter(|_| run >= 2 && !self.in_mid_match)
    }
}
