use jiff::Timestamp;

use super::*;
use crate::learn::progress::derived_person;
use crate::record::tests::{ONE_MOVE_LEFT, game_with};
use crate::record::{Game, Level, Player, RecordId};
use crate::rules::BySide;
use crate::rules::tests::position;
use crate::storage::Summary;
use crate::storage::tests::id;

/// `A` is a win for South, 28–20. A name that is a level's is the computer.
fn game(south: &str, north: &str, moves: &str) -> Game {
    let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), moves);
    game.id = Some(RecordId::fresh(&mut Rng::new()));
    game.players = seats(south, north);
    game
}

fn seats(south: &str, north: &str) -> BySide<Player> {
    let player = |name: &str| match Level::ALL.into_iter().find(|it| format!("{it:?}") == name) {
        Some(level) => Player::computer(level),
        None if name.is_empty() => Player::default(),
        None => Player::person(derived_person(name), name),
    };
    BySide {
        south: player(south),
        north: player(north),
    }
}

/// One a second, unless they have a date.
fn standings(games: impl IntoIterator<Item = Game>) -> Standings {
    let entry = |(second, mut game): (i64, Game)| Entry {
        id: id(&format!("{second}.ron")),
        path: Default::default(),
        date: *game
            .started
            .get_or_insert(Timestamp::from_second(second).unwrap()),
        summary: Ok(Summary::of(&game)),
    };
    let mut entries: Vec<_> = (0..).zip(games).map(entry).collect();
    entries.reverse();
    Standings::of(&entries)
}

/// Won, drawn and lost.
fn score(standings: &Standings, south: &str, north: &str) -> [u32; 3] {
    let standing = standings
        .between(&seats(south, north))
        .unwrap_or_default()
        .tally;
    [standing.wins.south, standing.draws, standing.wins.north]
}

#[test]
fn a_pair_has_one_standing_whatever_their_seats() {
    let all = standings([
        game("Class 4", "Class 5", "A"),
        game("Class 5", "Class 4", "A"),
        game("Class 4", "Class 5", "south-resigns"),
        game("Class 4", "Class 5", ""),
        game("Class 4", "Easy", "A"),
        game("Hard", "Class 4", "A"),
        game("", "", "A"),
    ]);
    let expected = HeadToHead {
        matches: BySide::default(),
        tally: crate::record::Tally {
            wins: BySide { south: 2, north: 1 },
            draws: 0,
        },
        seeds: BySide {
            south: 20 + 28 + 20,
            north: 28 + 20 + 16,
        },
        run: Some((Side::South, 2)),
    };
    assert_eq!(all.between(&seats("Class 5", "Class 4")), Some(expected));
    assert_eq!(score(&all, "Class 4", "Class 5"), [1, 0, 2]);
    assert_eq!(score(&all, "Class 4", "Easy"), [1, 0, 0]);
    assert_eq!(score(&all, "Class 4", "Hard"), [0, 0, 1]);
    assert_eq!(score(&all, "", ""), [1, 0, 0]);
    let scores = Vec::from_iter(all.pairs().iter().map(story::standings::score));
    let scores = scores.join("; ").replace(['\u{2068}', '\u{2069}'], "");
    let latest_first = "South 1–0 North; Computer (Hard) 1–0 Class 4; \
        Class 4 1–0 Computer (Easy); Class 5 2–1 Class 4";
    assert_eq!(scores, latest_first);
}

#[test]
fn a_copy_counts_once_and_a_change_of_level_not_at_all() {
    let mut original = game("Class 4", "Easy", "A");
    original.started = Some(Timestamp::UNIX_EPOCH);
    let mut copy = original.clone();
    copy.title = "Copy".into();
    let mut changed = game("Class 4", "Hard", "A");
    changed.change_players(seats("Class 4", "Easy"));
    let mut renamed = game("Class 3", "Easy", "A");
    renamed.change_players(seats("Class 4", "Easy"));
    let all = standings([original, copy, changed, renamed]);
    assert_eq!(score(&all, "Class 4", "Easy"), [2, 0, 0]);
}

#[test]
fn a_stored_tally_is_kept_and_not_counted_twice() {
    let run = [(0, "A"), (1, "A"), (2, "north-resigns"), (3, "")].map(|(won, moves)| {
        let mut game = game("Class 4", "Class 5", moves);
        game.tally.wins.south = won;
        game
    });
    for kept in 0..run.len() {
        let all = standings(run[kept..].to_vec());
        assert_eq!(score(&all, "Class 5", "Class 4"), [0, 0, 3]);
    }
    let on_one_date = run.into_iter().rev().map(|mut game| {
        game.started = Some(Timestamp::UNIX_EPOCH);
        game
    });
    assert_eq!(
        score(&standings(on_one_date), "Class 4", "Class 5"),
        [3, 0, 0]
    );
}

#[test]
fn ba_awa_counts_once_with_the_seeds_of_its_rounds() {
    let mut game = game_with(position("ba-awa", ONE_MOVE_LEFT), "A next agreed counted");
    game.id = Some(RecordId::fresh(&mut Rng::new()));
    let standing = standings([game]).between(&seats("", "")).unwrap();
    assert_eq!(standing.tally.wins, BySide { south: 1, north: 0 });
    assert_eq!(
        standing.seeds,
        BySide {
            south: 28,
            north: 20
        }
    );
}

impl Rig {
    /// The games and the matches that South and North have won, by the saved games.
    fn won(&mut self) -> [u32; 4] {
        self.perform(Destination::Games);
        let entries = Vec::from_iter(self.listed().into_iter().cloned());
        self.perform(Destination::Play);
        let standing = Standings::of(&entries).between(&self.game().players);
        let HeadToHead { tally, matches, .. } = standing.unwrap_or_default();
        let wins = tally.wins;
        [wins.south, wins.north, matches.south, matches.north]
    }

    fn finish(&mut self) {
        self.perform(PlayCommand::Finish);
        self.perform(PlayCommand::AgreeToStop);
        self.perform(SKIP);
    }
}

#[test]
fn an_undone_finish_leaves_the_standings_at_once_and_can_be_redone() {
    let mut rig = Rig::new();
    rig.play("A");
    rig.finish();
    rig.perform(PlayCommand::Note);
    rig.perform(PlayCommand::WriteNote("Bedtime".into()));
    assert_eq!(rig.won(), [1, 0, 0, 0]);
    rig.perform(PlayCommand::Undo);
    assert_eq!(rig.won(), [0; 4]);
    assert_eq!(rig.game().here().note, "Bedtime");
    rig.perform(PlayCommand::Redo);
    assert_eq!(rig.won(), [1, 0, 0, 0]);

    // Looking back at a move takes nothing back.
    rig.perform(PlayCommand::Visit(rig.game().line()[1]));
    let mut rig = rig.restart();
    assert_eq!(rig.moves(), "A agreed");
    assert_eq!(rig.won(), [1, 0, 0, 0]);
}

#[test]
fn the_first_game_of_a_match_leads_to_the_second_that_was_played() {
    let mut rig = Rig::new();
    rig.start(|form| form.two_games = true);
    rig.play("A");
    rig.finish();
    let first = rig.state.play.id.clone().unwrap();
    rig.perform(PlayCommand::Rematch);
    let second = rig.state.play.id.clone();
    rig.perform(PlayCommand::End(crate::record::Ending::Resigned(
        Side::South,
    )));
    assert_eq!(rig.won(), [1, 1, 0, 1]);

    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Open(first, Intent::Resume));
    rig.perform(PlayCommand::Rematch);
    assert_eq!(rig.state.play.id, second);
    rig.perform(Destination::Games);
    assert_eq!(rig.listed().len(), 2);
}

#[test]
fn end_the_game_ends_nothing_until_a_way_is_chosen() {
    let mut rig = Rig::new();
    rig.start(|form| form.players.north.computer = Some(Level::Easy));
    rig.click("A");
    rig.perform(PlayCommand::AskHowToEnd);
    rig.think();
    rig.wait();
    let resign = PlayCommand::End(crate::record::Ending::Resigned(Side::South));
    let ways = [PlayCommand::KeepPlaying, PlayCommand::Finish, resign];
    assert_eq!(rig.story().offers, ways);
    assert_eq!(rig.moves(), "A");
    rig.perform(PlayCommand::KeepPlaying);
    rig.wait();
    assert_eq!(rig.game().depth(), 2);
}

#[test]
fn a_game_is_listed_and_found_by_the_name_of_its_rules() {
    let mut rig = Rig::new();
    rig.perform(Destination::NewGame);
    rig.perform(Destination::OwnRules(Default::default()));
    rig.perform(OwnRulesCommand::Answer(crate::rules::HouseRule::Holes(8)));
    rig.perform(OwnRulesCommand::Name("Grandma’s".into()));
    rig.perform(OwnRulesCommand::Use);
    rig.perform(NewGameCommand::Start);
    rig.play("A");
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Search("grandma".into()));
    let details = games::details(rig.listed()[0], &rig.state.rule_sets);
    assert!(details.starts_with("Grandma’s · "), "{details}");
}

#[test]
fn a_person_is_spelt_in_one_way_against_every_opponent_and_a_namesake_is_someone_else() {
    let mut respelt = game("Obang", "Cham", "A");
    respelt.players.south.name = "Ɔbaŋ".into();
    let mut namesake = game("another", "Ariet", "A");
    namesake.players.south.name = "Obang".into();
    let all = standings([game("Obang", "Ariet", "A"), respelt, namesake]);
    let names = all.pairs().iter().map(|pair| &pair.players.south.name);
    assert_eq!(Vec::from_iter(names), ["Obang", "Ɔbaŋ", "Ɔbaŋ"]);
}
