//! Who plays and what: the form for a new game, which also changes the players of the game in play.

mod seating;

pub use seating::{Identity, SeatQuestion};

use super::learners::change_with_undo;
use crate::learn::progress::{Name, Progress};
use crate::record::{Game, Leg, Level, Player};
use crate::rules::{BySide, Position, Rules, Side};
use crate::state::library::as_known;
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
    /// Who sat in each seat when the form was opened.
    before: BySide<Player>,
    /// To each seat's question.
    pub answers: BySide<Option<Identity>>,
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
    Edit(Box<NewGame>),
    /// Begins the game, or goes on with the new players.
    Start,
}

impl NewGame {
    pub(in crate::state) fn check(&self, command: &NewGameCommand, known: &Progress) -> Allowed {
        if *command == NewGameCommand::Start {
            Refusal::SameName.unless(!self.has_one_name_twice())?;
            Refusal::WhoIsIt.unless(self.is_answered(known))?;
        }
        Ok(())
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: NewGameCommand,
        known: &Progress,
        out: &mut Outbox,
    ) {
        if let NewGameCommand::Edit(form) = command {
            return *self = *form;
        }
        let seating = self.seating(known, out);
        self.start(seating.players, out);
        match seating.joined {
            Some(notice) => change_with_undo(seating.changes, notice, known, out),
            None => seating.changes.into_iter().for_each(|it| out.progress(it)),
        }
        for person in seating.newcomers {
            out.ask(FollowUp::Welcome(person, None));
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
            before: players.clone(),
            players,
            starter: Side::South,
            two_games: false,
            disclosed: false,
            set_aside: BySide::default(),
            answers: BySide::default(),
        }
    }

    /// The same people usually play the same game again, unless they have left the list.
    pub(in crate::state) fn like(game: &Game, known: &Progress) -> Self {
        let player = |side| match &game.players[side] {
            // A file may name the computer, but this form could not show that name.
            Player {
                computer: Some(level),
                ..
            } => Player::computer(*level),
            player => match player.person.and_then(|id| known.person(id)) {
                Some(person) if !person.is_present() => Player::default(),
                _ => as_known(player, known),
            },
        };
        let form = Self {
            two_games: game.leg.is_some(),
            disclosed: game.leg.is_some(),
            ..Self::new(game.rules(), BySide::from_fn(player))
        };
        form.offering(known.current_name())
    }

    /// Whoever is chosen under Learn plays the computer. With a friend they take South's seat, if
    /// that has no name.
    fn offering(mut self, learner: &Name) -> Self {
        let is_free = self.person(Side::South) == Some(Name::default())
            && self.person(Side::North).as_ref() != Some(learner);
        if let Some(side) = self.lone_seat().or(is_free.then_some(Side::South)) {
            self.players[side].name = learner.as_str().to_owned();
        }
        self
    }

    /// Seats someone from the list of names.
    pub fn pick(&mut self, side: Side, name: &Name) {
        self.players[side].name = name.as_str().to_owned();
        self.answers[side] = Some(match Name::new(&self.before[side].name) == *name {
            true => Identity::SamePerson,
            false => Identity::SomeoneElse,
        });
    }

    /// Whether Done will add the name that a game from elsewhere gave this seat to the list.
    pub fn will_add(&self, side: Side, known: &Progress) -> bool {
        let is_new = self
            .person(side)
            .is_some_and(|name| known.named(&name).is_none());
        self.purpose != Purpose::Begin && self.before[side].is_only_a_name() && is_new
    }

    /// Where the person sits, in a game against the computer.
    fn lone_seat(&self) -> Option<Side> {
        let is_alone =
            |&side: &Side| self.person(side).is_some() && self.person(side.other()).is_none();
        Side::BOTH.into_iter().find(is_alone)
    }

    pub(in crate::state) fn for_players_of(game: &Game) -> Self {
        Self {
            purpose: match game.is_over() {
                true => Purpose::ChangeNames,
                false => Purpose::ChangePlayers,
            },
            ..Self::new(game.rules(), game.players.clone())
        }
    }

    /// A person in South's seat, and in North's the computer or another person.
    pub(in crate::state) fn against(computer: bool, game: &Game, known: &Progress) -> Self {
        let mut form = Self::like(game, known);
        for (side, wanted) in [(Side::South, false), (Side::North, computer)] {
            if form.players[side].computer.is_some() != wanted {
                form.change_seat(side);
            }
        }
        form.offering(known.current_name())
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
