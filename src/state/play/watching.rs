//! One of the coach's lines, played through on a copy of the game.

use std::time::Duration;

use super::{Advice, Play};
use crate::playback::{Place, Transport};
use crate::record::Action;
use crate::rules::{BySide, Hole, Position, Seeds};
use crate::search::Line;
use crate::state::outbox::Outbox;
use crate::state::{Allowed, Stage, StageCommand};
use crate::storage::Settings;

pub struct Watching {
    pub stage: Stage,
    pub line: Line,
    start: Position,
    /// How many of the line's moves have been begun.
    begun: usize,
}

impl Watching {
    /// What has reached the stores since the line began. The starter's last eight come after all
    /// that counts, so the line's own counts cut them off.
    pub fn captured(&self) -> BySide<Seeds> {
        let frame = self.stage.frame();
        BySide::from_fn(|side| {
            let stored = frame.count(Place::Store(side)) as Seeds;
            stored
                .saturating_sub(self.start.store(side))
                .min(self.line.captured[side])
        })
    }

    pub fn is_over(&self) -> bool {
        self.stage.is_at_rest() && self.next_move().is_none()
    }

    fn next_move(&self) -> Option<Hole> {
        let next = self.line.holes.get(self.begun).copied();
        next.filter(|_| self.stage.is_at_rest())
    }

    fn is_resting(&self, settings: &Settings) -> bool {
        self.next_move().is_some() && (self.begun == 0 || !settings.step_by_step)
    }

    pub(super) fn is_animating(&self, settings: &Settings) -> bool {
        self.stage.is_moving() || self.is_resting(settings)
    }

    pub(super) fn tick(&mut self, time: Duration, settings: &Settings, out: &mut Outbox) {
        (self.stage).tick(time, settings.speed, self.is_resting(settings), out);
    }

    pub(super) fn carry_on(&mut self, settings: &Settings, out: &mut Outbox) {
        if let Some(hole) = self.next_move().filter(|_| self.stage.has_rested()) {
            self.begun += 1;
            if let Err(refusal) = self.stage.play(Action::Sow(hole), settings.pace(), out) {
                out.refuse(refusal);
            }
        }
    }

    pub(super) fn check(&self, command: StageCommand) -> Allowed {
        match command {
            StageCommand::Transport(transport) => {
                self.stage.check(transport, self.next_move().is_some())
            }
            _ => Ok(()),
        }
    }

    /// False if it was a click on a board with nothing more to show.
    pub(super) fn handle(&mut self, command: StageCommand, settings: &Settings) -> bool {
        let transport = match command {
            StageCommand::Transport(transport) => transport,
            StageCommand::BackAcrossMoves => Transport::Back,
            _ if self.is_over() => return false,
            _ => self.stage.meaning_of_click(settings),
        };
        self.stage.transport(transport);
        true
    }
}

impl Play {
    /// Those that the coach is speaking of.
    pub fn lines(&self) -> Vec<&Line> {
        match &self.advice {
            Advice::Hint(hint) => hint.line.iter().collect(),
            _ => self.study().map(|study| study.lines()).unwrap_or_default(),
        }
    }

    pub(super) fn line_from(&self, first: Hole) -> Option<&Line> {
        self.lines().into_iter().find(|line| line.first() == first)
    }

    pub(super) fn watch(&mut self, line: Line) {
        let mut game = self.game().clone();
        if let Some(before) = self
            .study()
            .and_then(|study| game.tree()[study.at].parent())
        {
            game.go_to(before);
        }
        self.watching = Some(Watching {
            line,
            start: game.standing().position,
            stage: Stage::new(game),
            begun: 0,
        });
    }

    /// The board in view: that of the game, unless a line is being watched.
    pub(in crate::state) fn shown_stage(&self) -> &Stage {
        (self.watching.as_ref()).map_or(&self.stage, |watching| &watching.stage)
    }
}
