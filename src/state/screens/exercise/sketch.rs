//! What is drawn on an exercise's board: the goal, a hint, and then what the answer did.

use super::{ExerciseScreen, Help, Kind, Phase};
use crate::learn::Sketch;
use crate::learn::course::LEARNER;
use crate::playback::{Mark, Place};
use crate::record::{Action, Lap, Script};
use crate::rules::{Hole, Side};

impl ExerciseScreen {
    pub fn sketch(&self) -> Sketch {
        let attempt = &self.attempt;
        match (attempt.phase(), attempt.pointed) {
            (Phase::Asking, _) if attempt.stage.is_at_rest() => self.question(),
            _ if self.kind.is_game() => Sketch::default(),
            (Phase::Asking | Phase::Watching | Phase::Explaining(_), _) => self.meanwhile(),
            _ if !attempt.stage.is_at_rest() => self.meanwhile(),
            (Phase::Failed, Some(hole)) => self.wrong_hole(hole),
            (_, Some(hole)) => self.right_hole(hole),
            (Phase::Failed, None) => self.wrong_move(),
            (_, None) => self.right_move(),
        }
    }

    fn goal(&self) -> Sketch {
        let mut sketch = Sketch::default();
        if let Kind::Drill(drill) = &self.kind {
            sketch.mark(drill.hole, Mark::Start);
        }
        let asked = self.attempt.played_when_asked();
        self.kind.task().map_or(sketch, |task| task.sketch(asked))
    }

    fn question(&self) -> Sketch {
        let mut sketch = self.goal();
        let Some(good) = self.good_hole() else {
            return sketch;
        };
        let now = *self.attempt.stage.game().standing();
        let solution = Script::new(now, Action::Sow(good)).ok();
        let solution = solution.filter(|_| !self.kind.wants_pointing());
        if let Some(solution) = solution.as_ref().filter(|_| self.kind.is_ending()) {
            sketch.fours_to_make(solution);
        }
        if self.shows_answer() {
            sketch.mark(good, Mark::Hand);
        } else if self.attempt.help == Help::Words {
            self.add_clue(solution, &mut sketch);
        }
        sketch
    }

    /// What the hint says, drawn.
    fn add_clue(&self, solution: Option<Script>, sketch: &mut Sketch) {
        match (solution, self.lap_asked_about()) {
            (Some(solution), _) if matches!(self.kind, Kind::Puzzle(_)) => {
                if let Some(hole) = solution.first_capture(LEARNER) {
                    sketch.mark(hole, Mark::four(LEARNER));
                }
            }
            (Some(solution), _) => {
                sketch.steps = solution
                    .laps
                    .first()
                    .map(|lap| (lap.from, lap.seeds.into()));
            }
            (None, Some(lap)) if lap.number == 1 => {
                sketch.count(lap.from, usize::from(lap.seeds) - 1);
            }
            (None, Some(lap)) => sketch.mark(lap.from, Mark::Start),
            (None, None) if self.kind.lesson().is_some() => {}
            (None, None) => {
                let choices = self.kind.task().and_then(|task| task.two_choices());
                for hole in choices.into_iter().flatten() {
                    sketch.mark(hole, Mark::Question);
                }
            }
        }
    }

    fn lap_asked_about(&self) -> Option<Lap> {
        match &self.kind {
            Kind::Drill(drill) => drill.last_lap(),
            kind => kind.task()?.lap(),
        }
    }

    /// What is to be aimed at and avoided stays while the learner's seeds are on their way.
    fn meanwhile(&self) -> Sketch {
        let attempt = &self.attempt;
        if let Some(hole) = attempt.pointed {
            let mut sketch = Sketch::default();
            sketch.mark(hole, Mark::Question);
            return sketch;
        }
        let mut sketch = Sketch::default();
        match attempt.stage.last_sowing() {
            Some(shown) if Some(shown) == attempt.tried() => sketch = self.aims(),
            Some(reply) => sketch.taking_from_the_other_row(reply),
            None => {}
        }
        sketch
    }

    /// The goal without its fours, which would pass for captures once seeds have moved.
    fn aims(&self) -> Sketch {
        let frame = self.attempt.stage.frame();
        let asked_on = self.attempt.tried().map(|script| script.before.position);
        let is_as_asked = |hole: Hole| {
            asked_on.is_some_and(|board| usize::from(board.seeds(hole)) == frame.count(hole.into()))
        };
        let mut sketch = self.goal().keeping(|place, mark| match (place, mark) {
            (Place::Hole(hole), Mark::Seed) => is_as_asked(hole),
            _ => matches!(mark, Mark::Flag | Mark::NoEntry),
        });
        sketch.way = None;
        sketch
    }

    /// The learner's move and the replies to it. In an ending, only the move that decided it.
    fn moves_judged(&self) -> &[Script] {
        let played = &self.attempt.played;
        match self.kind.is_ending() {
            true => &played[played.len().saturating_sub(1)..],
            false => &played[self.attempt.played_when_asked().len()..],
        }
    }

    /// In a teacher's task or one's own mistake, that may be North.
    fn mover(&self) -> Side {
        let start = self.attempt.stage.game().start();
        start.to_move().unwrap_or(LEARNER)
    }

    fn is_over(&self) -> bool {
        let is_last = |script: &Script| script.after.to_move().is_none();
        self.moves_judged().iter().any(is_last)
    }

    fn right_move(&self) -> Sketch {
        let mut sketch = self.aims().keeping(|_, mark| mark == Mark::Flag);
        for script in self.moves_judged() {
            sketch.fours(script);
            sketch.taking_from_the_other_row(script);
            sketch.pass(script);
        }
        let mover = self.mover();
        match self.attempt.tried() {
            _ if self.is_over() => sketch.mark(Place::Store(mover), Mark::Tick),
            Some(tried) if tried.captured()[mover] > 0 => {
                for (hole, ..) in tried.captures().filter(|&(_, by, _)| by == mover) {
                    sketch.mark(hole, Mark::Tick);
                }
            }
            // Feeding is shown once, and is nothing to praise.
            Some(tried) if tried.captures().count() == 0 => sketch.end(tried, Mark::Tick),
            _ => {}
        }
        sketch
    }

    fn wrong_move(&self) -> Sketch {
        let mut sketch = match self.is_over() {
            true => Sketch::default(),
            false => self.aims(),
        };
        let moves = self.moves_judged();
        let Some(first) = moves.first() else {
            return sketch;
        };
        sketch.trace(first);
        for script in moves {
            sketch.fours(script);
        }
        let mover = self.mover();
        if let Some(chosen) = first.hole().filter(|_| !self.kind.is_ending()) {
            sketch.mark(chosen, Mark::Cross);
        }
        if self.kind.is_ending() || first.captures().all(|(_, by, _)| by == mover) {
            sketch.end(first, Mark::Cross);
        }
        if let Some(reason) = self.attempt.lines_of_try().and_then(|lines| lines.reason()) {
            sketch.mark(reason.four().hole, Mark::four(reason.four().by));
        }
        sketch
    }

    fn right_hole(&self, hole: Hole) -> Sketch {
        let mut sketch = self.goal().keeping(|_, mark| mark == Mark::Row);
        sketch.steps = None;
        if let Some(lap) = self.lap_asked_about() {
            sketch.count_out(lap);
        }
        sketch.mark(hole, Mark::Tick);
        sketch
    }

    /// A task is tried again, so it is counted out no further than the hole that was picked.
    fn wrong_hole(&self, hole: Hole) -> Sketch {
        let mut sketch = self.goal().keeping(|place, _| place != hole.into());
        let rules = self.attempt.stage.game().rules();
        match (&self.kind, self.lap_asked_about()) {
            (Kind::Drill(_), Some(lap)) => {
                sketch = Sketch::default();
                sketch.count_out(lap);
            }
            (_, Some(lap)) if lap.number == 1 => {
                let leads_there = |&steps: &usize| rules.hole_after(lap.from, steps) == hole;
                if let Some(steps) = (1..usize::from(lap.seeds)).find(leads_there) {
                    sketch.count(lap.from, steps);
                }
            }
            _ => {}
        }
        sketch.mark(hole, Mark::Cross);
        sketch
    }
}
