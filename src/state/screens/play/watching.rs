//! One of the coach's lines, played through on a copy of the game.

use super::{Advice, Play};
use crate::playback::Place;
use crate::record::Action;
use crate::rules::{BySide, Hole, Seeds};
use crate::search::{Four, Line};
use crate::state::{Outbox, Stage};
use crate::storage::Settings;

pub struct Watching {
    pub stage: Stage,
    pub line: Line,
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
            self.line.captured[side].min(stored.saturating_sub(self.line.start.store(side)))
        })
    }

    /// Of the move on show, counted from one.
    pub fn number(&self) -> usize {
        self.begun.max(1)
    }

    /// Whether this four of the line is still to be captured.
    fn awaits(&self, four: Four) -> bool {
        let is_to_come = self
            .stage
            .showing()
            .is_some_and(|it| it.done() <= four.step);
        self.begun <= four.later || (self.begun == four.later + 1 && is_to_come)
    }

    pub fn is_over(&self) -> bool {
        self.stage.is_at_rest() && self.next_move().is_none()
    }

    pub(super) fn next_move(&self) -> Option<Hole> {
        let next = self.line.holes.get(self.begun).copied();
        next.filter(|_| self.stage.is_at_rest())
    }

    pub(super) fn carry_on(&mut self, settings: &Settings, out: &mut Outbox) {
        if let Some(hole) = self.next_move().filter(|_| self.stage.has_rested()) {
            self.begun += 1;
            if let Err(refusal) = self.stage.play(Action::Sow(hole), settings.pace(), out) {
                out.refuse(refusal);
            }
        }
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

    /// The four that the coach is speaking of. In a line that is watched, only until it is made.
    pub fn four_in_view(&self) -> Option<Four> {
        let (line, four) = match &self.advice {
            Advice::Hint(hint) => (hint.line.as_ref()?, hint.four()?),
            _ => {
                let lines = self.study()?.comparison()?;
                (lines.line_of_reason(), lines.reason()?.four())
            }
        };
        let has_a_better_try = self.study().is_some_and(|it| it.has_a_better_try());
        let is_prevented = has_a_better_try && four.by != line.mover();
        let is_in_view = match &self.watching {
            Some(watching) => watching.line == *line && watching.awaits(four),
            None => self.stage.is_at_rest() && !is_prevented,
        };
        is_in_view.then_some(four)
    }

    pub(super) fn line_from(&self, first: Hole) -> Option<&Line> {
        self.lines().into_iter().find(|line| line.first() == first)
    }

    /// Plays through the line that begins with this hole.
    pub(super) fn watch(&mut self, first: Hole) {
        let mut game = self.game().clone();
        if let Some(before) = self.study().and_then(|it| game.tree()[it.at].parent()) {
            game.go_to(before);
        }
        self.watching = self.line_from(first).cloned().map(|line| Watching {
            line,
            stage: Stage::new(game),
            begun: 0,
        });
        if let Some(study) = self.study_mut().filter(|study| study.tried.is_none()) {
            study.shows_better |= study.mistake.lines.better.first() == first;
        }
    }

    /// The board in view: that of the game, unless a line is being watched.
    pub(in crate::state) fn shown_stage(&self) -> &Stage {
        self.watching
            .as_ref()
            .map_or(&self.stage, |watching| &watching.stage)
    }

    pub(super) fn shown_stage_mut(&mut self) -> &mut Stage {
        self.watching
            .as_mut()
            .map_or(&mut self.stage, |watching| &mut watching.stage)
    }
}
