mod coach;
mod last_capture;
mod tuning;

use std::time::Duration;

use fastrand::Rng;

use super::alpha_beta::Sight;
use super::engine::{Engine, root};
use super::hint::Values;
use super::root::Scope;
use super::self_play::{Contestant, baseline, play_pair, play_whole};
use super::*;
use crate::record::tests::ONE_MOVE_LEFT;
use crate::record::{Action, Ending, Level, Script, Standing};
use crate::rules::tests::{every_game_and_size, hole, position, random_position, rows};
use crate::rules::{Board, Hole, MOVES_TO_CALL, Pit, Position, Rules, Seeds, Side};

const BRIEFLY: Duration = Duration::from_millis(2);
const SOLVING_DEPTH: u8 = 60;

fn short(text: &str) -> Standing {
    Standing::at_start(position("anywoli-short", text))
}

fn mover(standing: &Standing) -> Side {
    standing.to_move().unwrap()
}

fn captured_by(position: &Position, hole: Hole, side: Side) -> Seeds {
    Script::sowing(*position, hole).unwrap().captured()[side]
}

/// Each solved position, with the exact margin after each move.
fn solved() -> impl Iterator<Item = (Standing, Vec<(Hole, Margin)>)> {
    rows(include_str!("../../../tests/vectors/solved-2x6.tsv")).map(|row| {
        let value = |word: &str| (hole(&word[..1]), Margin(word[2..].parse().unwrap()));
        (short(row[0]), row[1].split(' ').map(value).collect())
    })
}

fn minimax(position: &Position, side: Side, depth: u8) -> Margin {
    let next = |hole| minimax(&position.play(hole).unwrap(), side, depth - 1);
    match position.to_move().filter(|_| depth > 0) {
        None => Margin::so_far(position, side),
        Some(mover) if mover == side => position.moves().map(next).max().unwrap(),
        Some(_) => position.moves().map(next).min().unwrap(),
    }
}

#[test]
fn the_search_and_the_baseline_agree_with_minimax_in_every_game() {
    let mut rng = Rng::with_seed(1);
    for rules in every_game_and_size() {
        for _ in 0..10 {
            let standing = Standing::at_start(random_position(rules, &mut rng));
            let (start, side) = (&standing.position, mover(&standing));
            let mut root = root(&standing, || 0).unwrap();
            let mut engine = Engine::new(Budget::Nodes(0), &Stop::default());
            engine.look_ahead(&standing, &mut root, Sight::Stores, 3);
            let margin = Margin::so_far(start, side).plus(root.candidates[0].score);
            assert_eq!(margin, minimax(start, side, 3), "{start}");

            let after = start.play(baseline(start, &mut rng).unwrap());
            let margin = minimax(&after.unwrap(), side, 4);
            assert_eq!(margin, minimax(start, side, 5), "{start}");
        }
    }
}

#[test]
fn the_short_board_is_solved() {
    for (standing, values) in solved() {
        let best = best_to_depth(&standing, SOLVING_DEPTH).unwrap();
        let top = values.iter().map(|value| value.1).max().unwrap();
        let right = best.margin == top && values.contains(&(best.hole, top));
        assert!(right, "{} {best:?}", standing.position);
    }
}

#[test]
fn every_move_of_a_solved_position_gets_its_exact_margin() {
    for (standing, values) in solved() {
        let mut root = root(&standing, || 0).unwrap();
        let mut engine = Engine::new(Budget::Time(MOVE_TIME), &Stop::default());
        engine.solve(&standing, &mut root, Scope::All, SOLVING_DEPTH);
        let found = Values::of_root(&standing.position, &root);
        assert_eq!(found.margins, values, "{}", standing.position);
    }
}

#[test]
fn every_level_plays_legally_in_every_game_and_varies_its_opening() {
    let (mut rng, stop) = (Rng::with_seed(2), Stop::default());
    for level in Level::ALL {
        for rules in every_game_and_size() {
            for seed in 0..5 {
                let standing = Standing::at_start(random_position(rules, &mut rng));
                let action = choose(&standing, level, seed, BRIEFLY, &stop).unwrap();
                assert!(standing.after(action).is_ok(), "{}", standing.position);
            }
        }
        let opening = Standing::at_start(Position::opening(Rules::default(), Side::South));
        let first = |seed| choose(&opening, level, seed, Duration::ZERO, &stop);
        assert!((1..30).any(|seed| first(seed) != first(0)), "{level:?}");
    }
}

#[test]
fn no_random_bonus_keeps_the_top_level_from_the_one_winning_opening() {
    let (opening, _) = solved().next().unwrap();
    for seed in 0..3 {
        let hour = Duration::from_secs(3600);
        let action = choose(&opening, Level::Master, seed, hour, &Stop::default());
        assert_eq!(action, Some(Action::Sow(hole("A"))));
    }
}

#[test]
fn the_tuned_evaluation_beats_a_deeper_search_of_the_stores() {
    let opening = Position::opening(Rules::default(), Side::South);
    let players = [Contestant::Level(Level::Hard), Contestant::Baseline];
    let mut rng = Rng::with_seed(8);
    let games = (0..50).flat_map(|_| play_pair(opening, players, BRIEFLY, &mut rng));
    let total: i16 = games.map(|margin| margin.0).sum();
    assert!(total >= 9 * 100, "{total}");
}

#[test]
fn each_fixed_level_beats_the_one_below() {
    let opening = Position::opening(Rules::default(), Side::South);
    let mut rng = Rng::with_seed(3);
    for levels in Level::ALL[..4].windows(2) {
        let players = [levels[1], levels[0]].map(Contestant::Level);
        let (mut won, mut lost) = (0, 0);
        for _ in 0..60 {
            let [first, second] = play_pair(opening, players, BRIEFLY, &mut rng);
            won += u32::from(first > -second);
            lost += u32::from(first < -second);
        }
        assert!(won * 3 > lost * 7, "{levels:?}: {won} to {lost}");
    }
}

#[test]
fn the_gentle_levels_finish_their_games_by_capturing() {
    let opening = Position::opening(Rules::default(), Side::South);
    let mut rng = Rng::with_seed(9);
    for level in [Level::Beginner, Level::Easy, Level::Medium] {
        let play = |_| play_whole(opening, Contestant::Level(level), 1, BRIEFLY, &mut rng).unwrap();
        let mut ends = Vec::from_iter((0..60).map(play));
        ends.sort_by_key(|end| end.moves);
        assert!(ends[30].moves <= 65 && ends[45].moves <= 85, "{level:?}");
        assert!(ends.iter().all(|end| end.ending.is_none()), "{level:?}");
    }
}

#[test]
fn the_beginner_is_only_a_little_better_than_chance() {
    let opening = Position::opening(Rules::default(), Side::South);
    let players = [Contestant::Level(Level::Beginner), Contestant::Random];
    let mut rng = Rng::with_seed(10);
    let games = (0..500).flat_map(|_| play_pair(opening, players, BRIEFLY, &mut rng));
    let total: i16 = games.map(|margin| margin.0).sum();
    assert!((2_000..=6_000).contains(&total), "{total} in 1,000 games");
}

#[test]
fn it_calls_only_a_game_that_it_has_won() {
    let calls = |rules, stores: &str, quiet_moves| {
        let text = format!("1,0,2,0,2,1/1,0,2,0,2,1 {stores} S N");
        let standing = Standing {
            quiet_moves,
            ..Standing::at_start(position(rules, &text))
        };
        let action = choose(&standing, Level::Easy, 0, BRIEFLY, &Stop::default());
        action.unwrap() == Action::End(Ending::Called)
    };
    assert!(calls("anywoli-short", "24-12", 100));
    assert!(!calls("anywoli-short", "24-12", 99));
    assert!(!calls("anywoli-short", "20-16", 100), "North gets eight");
    assert!(calls("obridjie", "20-16", 100));
    assert!(!calls("ba-awa", "36-0", 100));
}

#[test]
fn it_takes_the_last_four_at_once_when_it_can() {
    let mut rng = Rng::with_seed(4);
    for rules in every_game_and_size().filter(|rules| rules.starters_seeds() > 0) {
        let mut tried = 0;
        while tried < 10 {
            let start = random_position(rules, &mut rng);
            let side = start.to_move().unwrap();
            let takes = |hole| captured_by(&start, hole, side) > 0;
            if start.in_play() != 12 || !start.moves().any(takes) {
                continue;
            }
            tried += 1;
            let standing = Standing {
                moves: 50,
                ..Standing::at_start(start)
            };
            for level in [Level::Easy, Level::Medium, Level::Hard, Level::Master] {
                let action = choose(&standing, level, tried, BRIEFLY, &Stop::default());
                let at_once = matches!(action, Some(Action::Sow(hole)) if takes(hole));
                assert!(at_once, "{level:?} in {start}");
            }
        }
    }
}

#[test]
fn a_last_four_that_cannot_be_saved_is_given_up_at_once() {
    let (mut rng, mut tried) = (Rng::with_seed(7), 0);
    while tried < 10 {
        let start = random_position("anywoli-short".parse().unwrap(), &mut rng);
        let (standing, side) = (Standing::at_start(start), start.to_move().unwrap());
        let ends = |hole| start.play(hole).unwrap().to_move().is_none();
        if start.in_play() == 12
            && start.moves().any(ends)
            && !start.moves().all(ends)
            && minimax(&start, side, 4) < Margin::so_far(&start, side)
        {
            tried += 1;
            let chosen = best(&standing, Budget::Time(Duration::from_secs(60))).unwrap();
            assert!(ends(chosen.hole), "{start}");
        }
    }
}

#[test]
fn a_capture_that_would_come_after_a_call_is_not_counted() {
    let mut late = 0;
    for (standing, _) in solved().filter(|row| row.0.position.in_play() == 12) {
        let (start, side) = (&standing.position, mover(&standing));
        let near_call = Standing {
            quiet_moves: MOVES_TO_CALL - 2,
            ..standing
        };
        let margin = best_to_depth(&near_call, 20).unwrap().margin;
        assert_eq!(margin, minimax(start, side, 2), "{start}");
        late += u32::from(margin != best_to_depth(&standing, 20).unwrap().margin);
    }
    assert!(late > 0);
}

#[test]
fn a_stopped_search_ends_within_a_few_nodes() {
    let standing = Standing::at_start(Position::opening(Rules::default(), Side::South));
    let (stop, hour) = (Stop::default(), Budget::Time(Duration::from_secs(3600)));
    stop.raise();
    let mut engine = Engine::new(hour, &stop);
    assert!(engine.values(&standing, hour).is_some());
    assert!(engine.limit.nodes < 5000, "{}", engine.limit.nodes);
    assert_eq!(review(&standing, &[], false, &stop, |_| {}), None);
}

#[test]
fn a_margin_is_written_with_its_sign() {
    assert_eq!([8, 0, -4].map(|n| Margin(n).to_string()), ["+8", "0", "-4"]);
}

#[test]
fn the_table_holds_any_score() {
    use transpositions::{Bound, Entry, Key, Transpositions};
    let key = Key::new(&Board::of(&short(ONE_MOVE_LEFT).position), 0);
    let mut table = Transpositions::for_nodes(0);
    for score in [-score::INFINITE, -1, score::INFINITE] {
        let entry = Entry {
            score,
            bound: Bound::AtMost,
            depth: 255,
            best: Pit::from_lane(27),
        };
        table.put(key, entry);
        assert_eq!(table.get(key), Some(entry));
    }
}
