use fastrand::Rng;

use super::*;

mod house;
mod laps;
mod typed;

impl Position {
    /// Everything that happens when `hole` is played.
    pub(crate) fn events(&self, hole: Hole) -> Result<Vec<Event>, MoveError> {
        let mut events = Vec::new();
        self.play_observed(hole, |event| events.push(event))?;
        Ok(events)
    }
}

pub const ENDLESS: &str = "2,0,1,0,2,1,0,2,1,0,2,1/0,2,1,0,2,1,0,2,1,0,2,1 36-36 S S";

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

pub fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

/// The rows of a table of vectors, without its heading.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

/// Each position and move of `moves.tsv`.
pub fn vector_moves() -> impl Iterator<Item = (Position, Hole)> {
    rows(MOVES).map(|row| (position(row[0], row[1]), hole(row[2])))
}

/// Each position and move of `house.tsv`, and the position that it leads to.
pub fn house_moves() -> impl Iterator<Item = (Position, Hole, &'static str)> {
    rows(include_str!("../../../tests/vectors/house.tsv")).map(|row| {
        let game: Rules = row[0].parse().unwrap();
        let rules = game.with_house(row[1].trim_matches('-')).unwrap();
        (
            Position::parse(rules, row[2]).unwrap(),
            hole(row[3]),
            row[4],
        )
    })
}

/// Every combination of house rules, with and without rounds.
pub fn every_combination() -> Vec<Rules> {
    let games = ["anywoli", "ba-awa"].map(|id| id.parse::<Rules>().unwrap());
    HouseOption::ALL
        .iter()
        .fold(games.into(), |so_far, option| {
            let vary = |rules: Rules| {
                let values = option.values().into_iter();
                values.filter_map(move |rule| rules.with_house_rules([rule]).ok())
            };
            so_far.into_iter().flat_map(vary).collect()
        })
}

pub fn every_game_and_size() -> impl Iterator<Item = Rules> {
    Rules::family().flat_map(|rules| {
        rules
            .sizes()
            .map(move |holes| rules.with_holes_per_row(holes.into()).unwrap())
    })
}

/// A valid position with a move to play. Some are spread thin and some piled high.
pub fn random_position(rules: Rules, rng: &mut Rng) -> Position {
    loop {
        let mut setup = Setup::opening(rules, Side::BOTH[rng.usize(..2)]);
        setup.to_move = Some(Side::BOTH[rng.usize(..2)]);
        setup.south_owns = rng.u8(setup.possible_ownership());
        setup.holes = [0; MAX_HOLES];
        let fours = rules.total_seeds() / CAPTURE_SEEDS;
        let taken = rng.u8(..fours);
        setup.stores.south = rng.u8(..=taken) * CAPTURE_SEEDS;
        setup.stores.north = taken * CAPTURE_SEEDS - setup.stores.south;
        let (pile, piling) = (rng.usize(..rules.hole_count()), rng.u8(..4) == 0);
        for _ in 0..(fours - taken) * CAPTURE_SEEDS {
            let index = rng.usize(..rules.hole_count());
            setup.holes[if piling && rng.bool() { pile } else { index }] += 1;
        }
        if let Ok(position) = setup.validate() {
            return position;
        }
    }
}

const MOVES: &str = include_str!("../../../tests/vectors/moves.tsv");

#[test]
fn every_vector_move_gives_its_position_and_its_events() {
    for row in rows(MOVES) {
        let before = position(row[0], row[1]);
        assert_eq!(before.to_string(), row[1]);
        assert_eq!(before.play(hole(row[2])).unwrap().to_string(), row[3]);
        let events = before.events(hole(row[2])).unwrap();
        let said = |words: &[&str]| row[4].split(' ').any(|word| words.contains(&word));
        let seen = |test: fn(&Event) -> bool| events.iter().any(test);
        use CaptureReason::{InPassing, LastSeed};
        let in_passing = seen(|e| {
            matches!(
                e,
                Event::Capture {
                    reason: InPassing,
                    ..
                }
            )
        });
        let last_seed = seen(|e| {
            matches!(
                e,
                Event::Capture {
                    reason: LastSeed,
                    ..
                }
            )
        });
        let last_seeds = seen(|e| matches!(e, Event::LastSeeds { .. }));
        assert_eq!(
            said(&["passing-own", "passing-other"]),
            in_passing,
            "{row:?}"
        );
        assert_eq!(
            said(&["last-seed-own", "last-seed-other"]),
            last_seed,
            "{row:?}"
        );
        assert_eq!(said(&["ends", "ends-in-hand"]), last_seeds, "{row:?}");
        assert_eq!(
            said(&["endless"]),
            seen(|e| matches!(e, Event::Endless { .. }))
        );
        assert_eq!(
            said(&["no-move"]),
            seen(|e| matches!(e, Event::NoMove { .. }))
        );
        assert_eq!(
            said(&["pass"]),
            seen(|e| matches!(e, Event::Pass { .. })),
            "{row:?}"
        );
    }
}

/// By the one sowing loop.
pub fn perft(position: &Position, depth: u8) -> u64 {
    let onwards = |hole| perft(&position.play(hole).unwrap(), depth - 1);
    match depth {
        0 => 1,
        1 => position.moves().count() as u64,
        _ => position.moves().map(onwards).sum(),
    }
}

#[test]
fn every_perft_count_matches() {
    for row in rows(include_str!("../../../tests/vectors/perft.tsv")) {
        let opening = Position::opening(row[0].parse().unwrap(), Side::South);
        let count = perft(&opening, row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

/// Applies events knowing no rules, and counts the seeds after each.
fn replay(before: &Position, events: &[Event]) -> Setup {
    let (mut board, rules, mut hand) = (*before.setup(), before.rules(), 0);
    for &event in events {
        match event {
            Event::Lift { hole, seeds } | Event::Relay { hole, seeds } => {
                board.holes[rules.index_of(hole)] -= seeds;
                hand += seeds;
            }
            Event::Drop {
                hole,
                holds,
                in_hand,
            } => {
                board.holes[rules.index_of(hole)] += 1;
                hand -= 1;
                assert_eq!((board.seeds(hole), hand), (holds, in_hand));
            }
            Event::Capture { hole, by, .. } => {
                board.stores[by] += std::mem::take(&mut board.holes[rules.index_of(hole)]);
            }
            Event::LastSeeds { by, seeds } => {
                board.stores[by] += seeds;
                (board.holes, hand) = ([0; MAX_HOLES], 0);
            }
            _ => {}
        }
        assert_eq!(board.total() + u32::from(hand), rules.total_seeds().into());
    }
    assert_eq!(hand, 0);
    board
}

#[test]
fn any_move_finishes_keeps_every_seed_and_replays_from_its_events() {
    let mut rng = Rng::with_seed(1);
    for rules in every_game_and_size().chain(every_combination()) {
        for _ in 0..if rules == rules.usual() { 2000 } else { 30 } {
            let before = random_position(rules, &mut rng);
            for hole in before.moves() {
                let mut events = Vec::new();
                let after = before.play_observed(hole, |event| {
                    events.push(event);
                    assert!(events.len() < 100_000, "{hole} never ends in {before}");
                });
                let (after, replayed) = (after.unwrap(), replay(&before, &events));
                assert_eq!(after.setup().faults(), [], "{hole} in {before}");
                assert_eq!(replayed.holes, after.setup().holes);
                assert_eq!(replayed.stores, after.setup().stores);
            }
        }
    }
}

#[test]
fn the_endless_sowing_stops_after_216_laps() {
    let events = position("anywoli", ENDLESS).events(hole("A")).unwrap();
    let stopped = Event::Endless {
        hole: hole("A"),
        laps: 216,
    };
    assert_eq!(events.last(), Some(&stopped));
}

#[test]
fn illegal_moves_are_told_apart() {
    let start = position("anywoli-short", "0,8,4,4,4,4/4,4,4,4,4,4 0-0 S S");
    assert_eq!(start.play(hole("A")), Err(MoveError::Empty(hole("A"))));
    assert_eq!(start.play(hole("G")), Err(MoveError::OffBoard(hole("G"))));
    assert!(matches!(
        start.play(hole("a")),
        Err(MoveError::NotOwned { .. })
    ));
    let over = position("anywoli-short", "0,0,0,0,0,0/0,0,0,0,0,0 24-24 - S");
    assert_eq!(over.play(hole("A")), Err(MoveError::Over));
}

#[test]
fn position_text_round_trips_and_forgives_typing() {
    let mut rng = Rng::with_seed(2);
    for rules in every_game_and_size() {
        for _ in 0..200 {
            let position = random_position(rules, &mut rng);
            let text = position.to_string();
            let typed = text
                .replace(',', " ,\u{a0}")
                .replace('/', "\n/ ")
                .replace('-', " \u{2013} ");
            assert_eq!(Position::parse(rules.usual(), &text), Ok(position));
            assert_eq!(
                Position::parse(rules, &format!(" {} ", typed.to_lowercase())),
                Ok(position)
            );
        }
    }
}

#[test]
fn damaged_position_text_is_refused_or_valid() {
    let mut rng = Rng::with_seed(3);
    let noise: Vec<char> = "0123456789,/- SNx\u{2014}\u{1200}\0".chars().collect();
    for rules in every_game_and_size() {
        for _ in 0..2000 {
            let mut text: Vec<char> = random_position(rules, &mut rng)
                .to_string()
                .chars()
                .collect();
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), rng.choice(&noise).copied());
            if let Ok(position) = Position::parse(rules, &String::from_iter(text)) {
                assert_eq!(
                    position.setup().total(),
                    position.rules().total_seeds().into()
                );
            }
        }
    }
}

#[test]
fn each_impossible_position_gets_its_own_reason() {
    use PositionError::*;
    let fault = |rules: &str, text| Position::parse(rules.parse().unwrap(), text).unwrap_err();
    assert_eq!(fault("anywoli", "4,4,4,4/4,4,4,4 0-0 S"), Shape);
    assert_eq!(
        fault("anywoli", "4,4,x,4/4,4,4,4 0-0 S S"),
        Count("x".into())
    );
    assert_eq!(
        fault("anywoli", "4,4,4,4/4,4,4 0-0 S S"),
        UnevenRows { south: 4, north: 3 }
    );
    assert!(matches!(
        fault("obridjie", "4,4,4,4/4,4,4,4 0-0 S S"),
        Size(_)
    ));
    assert_eq!(
        fault("anywoli", "4,4,4,4/4,4,4,4 0-0 W S"),
        Turn("W".into())
    );
    assert_eq!(
        fault("anywoli", "255,255,4,4/4,4,4,4 0-0 S S"),
        Total {
            found: 534,
            needed: 32
        }
    );
    assert_eq!(
        fault("anywoli", "2,4,4,4/4,4,4,4 2-0 S S"),
        Store {
            side: Side::South,
            seeds: 2
        }
    );
    assert_eq!(
        fault("anywoli", "0,0,0,0/4,4,4,4 16-0 S S"),
        NothingToSow(Side::South)
    );
    assert!(matches!(
        fault("anywoli", "4,0,0,0/4,0,0,0 12-12 S S"),
        AlreadyEnded { .. }
    ));
    assert!(matches!(
        fault("anywoli", "4,4,4,4/4,4,4,4 0-0 S S 5"),
        Ownership { .. }
    ));
    assert!(matches!(
        fault("ba-awa", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S S 10"),
        Ownership { .. }
    ));
}

#[test]
fn cannot_be_caught_follows_each_ending() {
    let leader = |rules, text| position(rules, text).cannot_be_caught();
    // Eight of the twelve seeds in play are the starter's, so four are still to be won.
    assert_eq!(
        leader("anywoli-short", "6,0,0,0,0,0/6,0,0,0,0,0 20-16 S S"),
        Some(Side::South)
    );
    assert_eq!(
        leader("anywoli-short", "6,0,0,0,0,0/6,0,0,0,0,0 16-20 S S"),
        None
    );
    assert_eq!(
        leader("obridjie", "6,0,0,0,0,0/6,0,0,0,0,0 24-12 S S"),
        None
    );
    assert_eq!(
        leader("obridjie", "6,0,0,0,0,0/6,0,0,0,0,0 8-28 S S"),
        Some(Side::North)
    );
    assert_eq!(leader("ba-awa", "6,0,0,0,0,0/6,0,0,0,0,0 36-0 S S"), None);
    let again = |stores| format!("4,0,0,0,0,0,0,0,0,0,0,0/4,0,0,0,0,0,0,0,0,0,0,0 {stores} S S");
    assert_eq!(
        position("anywoli-again", &again("48-40")).cannot_be_caught(),
        None
    );
    assert_eq!(
        position("anywoli-again", &again("52-36")).cannot_be_caught(),
        Some(Side::South)
    );
}

#[test]
fn a_round_gives_a_hole_for_every_four_seeds_and_ten_win() {
    let after = |text| {
        position("ba-awa", text)
            .next_round()
            .map(|next| next.to_string())
    };
    let full = "4,4,4,4,4,4/4,4,4,4,4,4 0-0";
    assert_eq!(
        after("0,0,0,0,0,0/0,0,0,0,0,0 32-16 - S"),
        Some(format!("{full} N N 8"))
    );
    assert_eq!(
        after("6,0,0,0,0,0/6,0,0,0,0,0 36-0 N N 5"),
        Some(format!("{full} S S 5"))
    );
    assert_eq!(after("0,0,0,0,0,0/0,0,0,0,0,0 8-40 - S"), None);
}
