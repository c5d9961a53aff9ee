//! Who plays and what: the form for a new game, which also changes the players of the game in play.

use super::learners::arrive;
use crate::learn::progress::{Name, Progress};
use crate::record::{Game, Leg, Level, Player};
use crate::rules::{BySide, Position, Rules, Side};
use crate::state::{Allowed, Destination, FollowUp, GameChange, Outbox, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub purpose: Purpose,
    pub rules: Rules,
    pub players: BySide<Player>,
    pub starter: Side,
    /// Whether a match of two games is wanted, if the rules allow one.
    pub two_games: bool,
    /// Whether the choices that are seldom changed are on show.
    pub disclosed: bool,
    /// Who last sat in each seat, of the kind that does not sit there now.
    set_aside: BySide<Option<Player>>,
    /// The people of the game in play, whose names have not been given anew.
    seated: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Begin,
    ChangePlayers,
    /// Of a game that is over.
    ChangeNames,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NewGameCommand {
    Edit(NewGame),
    /// Begins the game, or goes on with the new players.
    Start,
}

impl NewGame {
    pub(in crate::state) fn check(&self, command: &NewGameCommand) -> Allowed {
        Refusal::SameName.unless(*command != NewGameCommand::Start || !self.has_one_name_twice())
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: NewGameCommand,
        known: &Progress,
        out: &mut Outbox,
    ) {
        if let NewGameCommand::Edit(form) = command {
            return *self = form;
        }
        let mut players = self.players.clone();
        let mut given = Vec::new();
        for side in Side::BOTH {
            let Some(typed) = self.person(side) else {
                continue;
            };
            let name = known.names().find(|name| **name == typed);
            players[side].name = name.unwrap_or(&typed).as_str().to_owned();
            if typed.is_given() && !self.seated.contains(&typed) {
                given.push(typed);
            }
        }
        match &given[..] {
            names if names.is_empty() || !known.has_room_for(names) => self.start(players, out),
            [name] if self.lone_seat().is_some() => {
                arrive(name.clone(), known, out, |out| self.start(players, out));
            }
            _ => {
                super::learners::add(&given, known, out);
                self.start(players, out);
            }
        }
    }

    fn start(&self, players: BySide<Player>, out: &mut Outbox) {
        if self.purpose == Purpose::Begin {
            let mut game = Game::between(Position::opening(self.rules, self.starter), players);
            game.leg = (self.two_games && self.allows_match()).then_some(Leg::First);
            out.begin(game);
        } else {
            out.ask(FollowUp::Game(GameChange::Players(players)));
            out.then(Destination::Play);
        }
    }

    fn new(rules: Rules, players: BySide<Player>) -> Self {
        Self {
            purpose: Purpose::Begin,
            rules,
            players,
            starter: Side::South,
            two_games: false,
            disclosed: false,
            set_aside: BySide::default(),
            seated: Vec::new(),
        }
    }

    /// The same people usually play the same game again.
    pub(in crate::state) fn like(game: &Game, learner: &Name) -> Self {
        let mut players = game.players.clone();
        // A file may name the computer, but this form could not show that name.
        let computers = Side::BOTH.into_iter().filter(|&it| game.is_computer(it));
        computers.for_each(|side| players[side].name.clear());
        let form = Self {
            two_games: game.leg.is_some(),
            disclosed: game.leg.is_some(),
            ..Self::new(game.rules(), players)
        };
        form.seating(learner)
    }

    /// Whoever is chosen under Learn plays the computer. With a friend they take South's seat, if
    /// that has no name.
    fn seating(mut self, learner: &Name) -> Self {
        let is_free = self.person(Side::South) == Some(Name::default())
            && self.person(Side::North).as_ref() != Some(learner);
        if let Some(side) = self.lone_seat().or(is_free.then_some(Side::South)) {
            self.players[side].name = learner.as_str().to_owned();
        }
        self
    }

    /// Where the person sits, in a game against the computer.
    fn lone_seat(&self) -> Option<Side> {
        let is_alone =
            |&side: &Side| self.person(side).is_some() && self.person(side.other()).is_none();
        Side::BOTH.into_iter().find(is_alone)
    }

    pub(in crate::state) fn for_players_of(game: &Game) -> Self {
        let seated = Side::BOTH.map(|side| Name::new(&game.players[side].name));
        Self {
            purpose: match game.is_over() {
                true => Purpose::ChangeNames,
                false => Purpose::ChangePlayers,
            },
            seated: seated.into(),
            ..Self::new(game.rules(), game.players.clone())
        }
    }

    /// A person in South's seat, and in North's the computer or another person.
    pub(in crate::state) fn against(computer: bool, game: &Game, learner: &Name) -> Self {
        let mut form = Self::like(game, learner);
        for (side, wanted) in [(Side::South, false), (Side::North, computer)] {
            if form.players[side].computer.is_some() != wanted {
                form.change_seat(side);
            }
        }
        form.seating(learner)
    }

    /// Gives a person's seat to the computer, or the computer's to a person. Changing back brings
    /// back the name or the level.
    pub fn change_seat(&mut self, side: Side) {
        let next = self.set_aside[side].take().unwrap_or(Player {
            person: None,
            name: String::new(),
            computer: self.players[side].computer.xor(Some(Level::Beginner)),
        });
        self.set_aside[side] = Some(std::mem::replace(&mut self.players[side], next));
    }

    /// The name of whoever sits there, unless it is the computer.
    pub fn person(&self, side: Side) -> Option<Name> {
        let player = &self.players[side];
        player.computer.is_none().then(|| Name::new(&player.name))
    }

    pub fn has_one_name_twice(&self) -> bool {
        let south = self.person(Side::South).filter(Name::is_given);
        south.is_some() && south == self.person(Side::North)
    }

    /// A game of rounds is a match already.
    pub fn allows_match(&self) -> bool {
        self.rules.holes_to_win().is_none()
    }
}
