//! The sections of the rules page, read from `assets/rulebook.ron`, and examples of each rule.

use std::sync::LazyLock;

use serde::Deserialize;

use super::written;
use crate::record::{Action, Script, Standing};
use crate::rules::{
    CAPTURE_SEEDS, Finish, Hole, HouseOption, HouseRule, Position, Rules, Seeds, Setup, Side,
};

/// A section of the rules page. Each step's sentence links to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Topic {
    Board,
    Sowing,
    FullCircle,
    EmptyHole,
    Relay,
    FourInPassing,
    LastSeedFour,
    OpeningFours,
    LastEight,
    Pass,
    Endless,
    Stopping,
    MoveAgain,
    LastFour,
    Rounds,
    NoMove,
    OwnRow,
}

impl Topic {
    pub fn of_ending(finish: Finish) -> Self {
        match finish {
            Finish::LastEight => Self::LastEight,
            Finish::LastFour => Self::LastFour,
            Finish::NoMove => Self::NoMove,
            Finish::OwnRow => Self::OwnRow,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub topic: Topic,
    #[serde(default)]
    ours: bool,
    scene: Scene,
}

pub(super) static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| written::embedded("rulebook.ron", include_str!("../../assets/rulebook.ron")));

fn entry(topic: Topic) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.topic == topic)
}

/// Whether we settled something here that the sources leave open.
pub fn is_partly_ours(topic: Topic) -> bool {
    entry(topic).is_some_and(|entry| entry.ours)
}

pub(super) fn applies(topic: Topic, rules: Rules) -> bool {
    match topic {
        Topic::LastEight | Topic::LastFour | Topic::NoMove | Topic::OwnRow => {
            topic == Topic::of_ending(rules.finish())
        }
        Topic::Pass => rules.finish().has_passing(),
        Topic::MoveAgain => rules.move_again(),
        Topic::Rounds => rules.holes_to_win().is_some(),
        Topic::OpeningFours => rules.seeds_per_hole() == CAPTURE_SEEDS,
        _ => true,
    }
}

/// The sections that are true of `rules`, in reading order, with examples played under them.
pub fn sections_for(rules: Rules) -> Vec<(Topic, Script)> {
    let section = |entry: &Entry| Some((entry.topic, entry.scene.under(rules)?));
    let entries = ENTRIES.iter().filter(|entry| applies(entry.topic, rules));
    entries.filter_map(section).collect()
}

/// Holds only seeds, and becomes an example under some rules.
#[derive(Deserialize)]
enum Scene {
    /// The first move of the game.
    Opening,
    /// South's row, North's row, and South's move. North started.
    Sow(
        Vec<Seeds>,
        Vec<Seeds>,
        #[serde(deserialize_with = "written::hole")] Hole,
    ),
    /// After a round that South won.
    NextRound,
}

impl Scene {
    fn under(&self, rules: Rules) -> Option<Script> {
        let (position, action) = match self {
            Self::Opening => {
                return Script::sowing(Position::opening(rules, Side::South), rules.hole_at(0));
            }
            Self::Sow(south, north, hole) => {
                let setup = Setup::new(resized(rules, south.len())?, south, north).ok()?;
                let captured = u32::from(setup.rules.total_seeds()) - setup.on_board();
                let fours = captured as Seeds / CAPTURE_SEEDS;
                let setup = setup
                    .with_stores(fours.div_ceil(2) * CAPTURE_SEEDS, fours / 2 * CAPTURE_SEEDS)
                    .with_starter(Side::North);
                (setup.validate().ok()?, Action::Sow(*hole))
            }
            Self::NextRound => {
                let over = Position::parse(rules, "0,0,0,0,0,0/0,0,0,0,0,0 32-16 - S");
                (over.ok()?, Action::NextRound)
            }
        };
        Script::new(Standing::at_start(position), action).ok()
    }
}

/// A game of rounds has only one size. On another, a single game stands in for its round.
fn resized(rules: Rules, holes: usize) -> Option<Rules> {
    let options = HouseOption::ALL.map(|option| match option {
        HouseOption::Holes => HouseRule::Holes(holes as u8),
        _ => rules.value_of(option),
    });
    let mut games = [rules, Rules::default()].into_iter();
    games.find_map(|game| game.with_house_rules(options).ok())
}

/// A move that shows how `rules` answer the question of one house option.
pub fn house_example(rules: Rules, option: HouseOption) -> Option<Script> {
    let topic = match option {
        HouseOption::Holes | HouseOption::Seeds => Topic::Board,
        HouseOption::Fours => return both_kinds_of_four().under(rules),
        HouseOption::Again => Topic::MoveAgain,
        HouseOption::Ending => Topic::of_ending(rules.finish()),
    };
    entry(topic)?.scene.under(rules)
}

/// A four in passing and a last-seed four, both in North's row.
fn both_kinds_of_four() -> Scene {
    let (south, north) = (vec![5, 0, 2, 0, 0, 3], vec![3, 0, 3, 0, 2, 2]);
    Scene::Sow(south, north, Hole::new(Side::South, 5))
}

/// Whether the game often lasts only two or three moves: more than one random game in five does.
pub fn is_very_short(rules: Rules) -> bool {
    chance_to_end(Position::opening(rules, Side::South), 3) > 0.2
}

fn chance_to_end(position: Position, moves: u8) -> f32 {
    if position.to_move().is_none() || moves == 0 {
        return f32::from(position.to_move().is_none());
    }
    let after = position.moves().filter_map(|hole| position.play(hole).ok());
    let sum: f32 = after.map(|next| chance_to_end(next, moves - 1)).sum();
    sum / position.moves().count() as f32
}
