//! How any two players stand. It is worked out from the saved games, so there is no second record
//! to go wrong.

use std::collections::{BTreeMap, BTreeSet};

use crate::learn::progress::Name;
use crate::record::{Game, Leg, Level, MatchResult, Player, Standing, Tally};
use crate::rules::{BySide, Side};
use crate::state::{Outbox, Play};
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
    pub tally: Tally,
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

impl Opponent {
    pub fn of(player: &Player) -> Self {
        let person = || Self::Person(Name::new(&player.name));
        player.computer.map_or_else(person, Self::Computer)
    }
}

impl HeadToHead {
    /// Counts a game in which our South sat at `seat`.
    fn count(&mut self, game: &Summary, seat: Side) {
        let is_turned = seat == Side::North;
        let theirs = |side: Side| if is_turned { side.other() } else { side };
        let (ours, told) = (&mut self.tally, game.tally);
        // The games that a tally speaks of are usually counted already, from their own files.
        ours.draws = ours.draws.max(told.draws);
        ours.wins = BySide::from_fn(|side| ours.wins[side].max(told.wins[theirs(side)]));
        let Some(outcome) = game.standing.outcome() else {
            return;
        };
        let winner = outcome.winner.map(theirs);
        ours.add(winner);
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
}

pub(in crate::state) fn readable(entries: &[Entry]) -> impl Iterator<Item = (&Entry, &Summary)> {
    entries
        .iter()
        .filter_map(|entry| Some((entry, entry.summary.as_ref().ok()?)))
}

/// The game that was begun as the second of the match that `first` began. A file does not name it,
/// but it has the same players, rules and first score, and is the next such game in time.
pub(in crate::state) fn second_game(first: &GameId, entries: &[Entry]) -> Option<GameId> {
    let games = || readable(entries);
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
        let counts = |game: &Summary| {
            !game.opponents_changed
                && (game.standing.outcome().is_some() || game.tally != Tally::default())
        };
        let mut games = Vec::from_iter(readable(entries).filter(|(_, game)| counts(game)));
        // Of games with one date, the later has the larger tally.
        games.sort_by_cached_key(|(entry, game)| (entry.date, game.tally.games(), &entry.id));

        // Reading a name is slow beside all else that a game needs, so each spelling is read once.
        let mut known = BTreeMap::new();
        // Of the spellings that are one person's, the earliest is shown.
        let mut people = BTreeSet::<Opponent>::new();
        for player in games.iter().flat_map(|(_, game)| game.seats()) {
            known.entry(player).or_insert_with(|| {
                let who = Opponent::of(player);
                people.insert(who.clone());
                people.get(&who).cloned().unwrap_or(who)
            });
        }
        let seats = |game: &Summary| Side::BOTH.map(|side| &known[&game.players[side]]);
        let identity = |game: &Summary, started| (game.fingerprint, seats(game), started);
        let dated = games.iter().filter(|(_, game)| game.started.is_some());
        // A game with no date, such as a pasted one, is a copy of any that has its moves and names.
        let mut seen = BTreeSet::from_iter(dated.map(|(_, game)| identity(game, None)));
        games.retain(|(_, game)| seen.insert(identity(game, game.started)));

        let mut table = BTreeMap::<_, BTreeMap<_, HeadToHead>>::new();
        for (_, game) in games {
            let [south, north] = seats(game);
            let mut ways = vec![(south, north, Side::South)];
            // Two who cannot be told apart, such as people with no names, are counted by their seats.
            if south != north {
                ways.push((north, south, Side::North));
            }
            for (one, other, seat) in ways {
                let theirs = table.entry(one.clone()).or_default();
                theirs.entry(other.clone()).or_default().count(game, seat);
            }
        }
        Self { table }
    }

    /// Everyone with a result, in the order of the alphabet, and last those who gave no name.
    pub fn people(&self) -> Vec<&Name> {
        let mut people = Vec::from_iter(self.table.keys().filter_map(|who| match who {
            Opponent::Person(name) => Some(name),
            Opponent::Computer(_) => None,
        }));
        people.sort_by_key(|name| !name.is_given());
        people
    }

    /// The standing of `person`, as South, against each opponent.
    pub fn of_person(&self, name: &Name) -> Vec<(&Opponent, &HeadToHead)> {
        let opponents = self.table.get(&Opponent::Person(name.clone()));
        opponents.into_iter().flatten().collect()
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
    /// By the seats of the game in play, and with that game counted. `None` unless it is over and
    /// counts, and until the saved games have been read.
    pub head_to_head: Option<HeadToHead>,
    in_mid_match: bool,
}

impl StandingInPlay {
    /// The games are read only once one has ended, so that neither start-up nor play waits for them.
    pub(in crate::state) fn follow(&mut self, play: &Play, out: &mut Outbox) {
        let game = play.game();
        let is_over = game.standing().outcome().is_some();
        let end = is_over.then(|| *game.tree().main_end());
        let question = end.map(|end| (play.id.clone(), game.players.clone(), end));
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

    pub(in crate::state) fn hear(&mut self, entries: &[Entry], game: &Game) {
        if self.asked.is_some() && !game.opponents_changed {
            self.head_to_head = Standings::of(entries).between(&game.players);
        }
    }

    /// The next level up or down, after two wins or two losses running against the computer.
    pub fn level_to_offer(&self) -> Option<Level> {
        let (players, (winner, run)) = (&self.asked.as_ref()?.1, self.head_to_head?.run?);
        let next = match (players[winner].computer, players[winner.other()].computer) {
            (None, Some(beaten)) => beaten.harder()?,
            (Some(victor), None) => victor.easier()?,
            _ => return None,
        };
        (run >= 2 && !self.in_mid_match).then_some(next)
    }
}
