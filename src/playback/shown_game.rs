//! A game together with the showing of its latest move.

use super::{Arrangement, Frame, Pace, Playback, Transport};
use crate::record::{Action, ActionError, Game, NodeId, Script, Standing};

/// Commit first, animate after: the record is always ahead, and playback is only a view of the
/// entry at its cursor.
#[derive(Clone, Debug)]
pub struct ShownGame {
    game: Game,
    /// `None` at the start of the game.
    playback: Option<Playback>,
}

impl ShownGame {
    pub fn new(game: Game) -> Self {
        let mut table = Self {
            game,
            playback: None,
        };
        table.settle();
        table
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.playback.as_mut()
    }

    /// The move that is not yet wholly shown, if any.
    pub fn showing(&self) -> Option<&Playback> {
        self.playback().filter(|playback| !playback.is_finished())
    }

    /// The game as far as the screen has told it.
    pub fn shown_standing(&self) -> &Standing {
        self.showing()
            .map_or(self.game.standing(), |playback| &playback.script().before)
    }

    pub fn frame(&self) -> Frame {
        match &self.playback {
            Some(playback) => playback.frame(),
            None => Frame::at_rest(Arrangement::of(self.game.start().setup())),
        }
    }

    pub fn play(&mut self, action: Action, pace: Pace) -> Result<(), ActionError> {
        self.game.play(action)?;
        self.show(pace);
        Ok(())
    }

    /// Goes to a move and shows it from its beginning.
    pub fn replay(&mut self, id: NodeId, pace: Pace) {
        self.game.go_to(id);
        self.show(pace);
    }

    /// Changes the game. If that moves the cursor, the board follows at once.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let cursor = self.game.cursor();
        let result = change(&mut self.game);
        if self.game.cursor() != cursor {
            self.settle();
        }
        result
    }

    pub fn transport(&mut self, transport: Transport) {
        if let Some(playback) = &mut self.playback {
            playback.apply(transport);
        }
    }

    fn settle(&mut self) {
        self.show(Pace::default());
        self.transport(Transport::SkipToEnd);
    }

    fn show(&mut self, pace: Pace) {
        let tree = self.game.tree();
        let entry = |id: NodeId| {
            let (parent, action) = tree[id].reached_by?;
            Some((tree[parent].standing, action))
        };
        // Replaying from the start gives each seed the same place however the move was reached.
        let mut seeds = Arrangement::of(self.game.start().setup());
        let earlier = &self.game.line()[..self.game.depth()];
        for (before, action) in earlier.iter().filter_map(|&id| entry(id)) {
            let replayed = before.after_observed(action, |event| seeds.apply(event));
            debug_assert!(replayed.is_ok(), "the record holds only legal actions");
        }
        self.playback = entry(self.game.cursor())
            .and_then(|(before, action)| Script::new(before, action).ok())
            .map(|script| Playback::new(script, seeds, pace));
    }
}
