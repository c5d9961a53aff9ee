use super::*;
use crate::learn::progress::Name;
use crate::record::tests::ONE_MOVE_LEFT;
use crate::record::{Ending, Leg, Level};
use crate::rules::BySide;

impl Rig {
    pub(super) fn change_players(&mut self, change: impl FnOnce(&mut NewGame)) {
        self.perform(Destination::Players);
        let Screen::NewGame(form) = self.state.nav.top() else {
            panic!("Players is not in view")
        };
        let mut form = form.clone();
        change(&mut form);
        self.perform(NewGameCommand::Edit(form.into()));
        self.perform(NewGameCommand::Start);
    }

    pub(super) fn resign(&mut self, side: Side) {
        self.perform(PlayCommand::End(Ending::Resigned(side)));
    }

    pub(super) fn wins(&self) -> Option<(u32, u32)> {
        let BySide { south, north } = self.state.standing.head_to_head?.tally.wins;
        Some((south, north))
    }
}

pub fn named(south: &'static str, north: &'static str) -> impl FnOnce(&mut NewGame) {
    move |form| (form.players.south.name, form.players.north.name) = (south.into(), north.into())
}

#[test]
fn people_are_remembered_and_their_standing_follows_each_result() {
    let mut rig = Rig::new();
    rig.start(named("Class 4", "Class 5"));
    rig.play("A");
    assert_eq!(rig.wins(), None);
    rig.resign(Side::North);
    assert_eq!(rig.wins(), Some((1, 0)));

    let mut rig = rig.restart();
    rig.start(named(" class 5", "CLASS  4"));
    assert_eq!(rig.game().players.south.name, "Class 5");
    assert_eq!(rig.state.progress.names().count(), 2);
    rig.play("A");
    rig.resign(Side::South);
    assert_eq!(rig.wins(), Some((0, 2)));
    assert_eq!(
        rig.state.standing.head_to_head.unwrap().run,
        Some((Side::North, 2))
    );

    rig.change_players(|form| form.pick(Side::South, &Name::new("Class 6")));
    assert_eq!(rig.wins(), Some((0, 1)));
}

#[test]
fn a_deleted_game_leaves_the_standing_of_its_rematches() {
    let mut rig = Rig::new();
    rig.play("A");
    rig.resign(Side::North);
    let first = rig.state.play.id.clone().unwrap();
    rig.perform(PlayCommand::Rematch);
    rig.play("a");
    rig.resign(Side::North);
    assert_eq!(rig.wins(), Some((2, 0)));
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Delete(first));
    assert_eq!(rig.wins(), Some((1, 0)));
}

#[test]
fn the_computer_takes_over_a_side_and_the_game_no_longer_counts() {
    let mut rig = Rig::new();
    rig.play("A");
    rig.change_players(|form| form.change_seat(Side::North));
    assert_eq!(rig.game().players.north.computer, Some(Level::Beginner));
    rig.think();
    rig.wait();
    assert_eq!(rig.game().depth(), 2);
    let mut rig = rig.restart();
    rig.resign(Side::South);
    assert!(rig.game().opponents_changed && rig.game().standing().outcome().is_some());
    assert_eq!(rig.wins(), None);
}

#[test]
fn one_name_cannot_play_both_sides() {
    let mut rig = Rig::new();
    rig.start(named("Class 4", "class 4"));
    assert_eq!(rig.refusal(), Some(&Refusal::SameName));
    assert!(!rig.state.nav.shows_play());
}

#[test]
fn a_match_survives_a_restart_and_is_not_offered_in_rounds() {
    let mut rig = Rig::new();
    rig.start(|form| form.two_games = true);
    let mut rig = rig.restart();
    assert_eq!(rig.game().leg, Some(Leg::First));
    rig.start(|form| form.rules = "ba-awa".parse().unwrap());
    assert_eq!(rig.game().leg, None);
}

#[test]
fn a_search_finds_a_note_and_quotes_it() {
    let mut rig = Rig::at("anywoli-short", ONE_MOVE_LEFT);
    rig.perform(PlayCommand::Note);
    rig.perform(PlayCommand::WriteNote("Look.\nA clëver trap".into()));
    rig.start(named("Class 4", ""));
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Search("trap CLEVER".into()));
    let (Screen::Games(games), [entry]) = (rig.state.nav.top(), &rig.listed()[..]) else {
        panic!("not one game was found")
    };
    assert_eq!(games.note_found(entry), Some("A clëver trap"));
}
