use super::outbox::Outbox;
use crate::record::{Game, Level, Player};
use crate::rules::{BySide, Position, Rules, Side};

/// The choices on the New game screen.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub rules: Rules,
    pub players: BySide<Player>,
    pub starter: Side,
    /// Of the person whose seat the computer has taken, or the other way round.
    pub(super) names_set_aside: BySide<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NewGameCommand {
    Edit(NewGame),
    Start,
}

impl NewGame {
    pub(super) fn handle(&mut self, command: NewGameCommand, out: &mut Outbox) {
        match command {
            NewGameCommand::Edit(form) => *self = form,
            NewGameCommand::Start => out.begin(self.game()),
        }
    }

    /// The same people usually play the same game again.
    pub(super) fn like(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            players: game.players.clone(),
            starter: Side::South,
            names_set_aside: BySide::default(),
        }
    }

    /// A person in South's seat, and in North's the computer at this level or else another person.
    pub(super) fn against(computer: Option<Level>, game: &Game) -> Self {
        let mut form = Self::like(game);
        for (side, wanted) in [(Side::South, None), (Side::North, computer)] {
            if form.players[side].computer.is_some() != wanted.is_some() {
                form.change_seat(side);
            }
        }
        form
    }

    /// A short game against the gentlest computer.
    pub(super) fn for_a_beginner() -> Self {
        let mut players = BySide::<Player>::default();
        players.north.computer = Some(Level::Beginner);
        Self {
            rules: "anywoli-short".parse().unwrap_or_default(),
            players,
            starter: Side::South,
            names_set_aside: BySide::default(),
        }
    }

    /// Gives a person's seat to the computer, or the computer's to a person. Each keeps their name.
    pub fn change_seat(&mut self, side: Side) {
        let player = &mut self.players[side];
        player.computer = player.computer.xor(Some(Level::Beginner));
        std::mem::swap(&mut player.name, &mut self.names_set_aside[side]);
    }

    fn game(&self) -> Game {
        let mut game = Game::new(Position::opening(self.rules, self.starter));
        game.players = BySide::from_fn(|side| Player {
            name: self.players[side].name.trim().to_owned(),
            ..self.players[side]
        });
        game
    }
}
