//! An exercise from its beginning to its verdict.

use super::{Exercise, Help, Kind, Phase};
use crate::learn::Verdict;
use crate::learn::course::{Lesson, course};
use crate::learn::drill::drill;
use crate::learn::puzzles::puzzles;
use crate::playback::{Script, ShownGame};
use crate::record::{Action, Game, Player, Standing};
use crate::rules::{BySide, Hole};
use crate::state::showing::Breather;
use crate::state::{Effect, Screen, Sound, State};
use crate::storage::ProgressChange;

impl State {
    pub(in crate::state) fn begin_exercise(&mut self, kind: Kind) {
        let mut generated = None;
        let start = match &kind {
            Kind::Lesson { lesson, task } => course()[*lesson].tasks[*task].start,
            Kind::Puzzle(index) => puzzles()[*index].start,
            Kind::Drill { streak } => generated.insert(drill(*streak, &mut self.rng)).position,
            Kind::Retry { from, .. } | Kind::Line { from, .. } => *from,
        };
        let mut game = Game::new(start);
        if let Kind::Retry { .. } | Kind::Line { .. } = kind {
            let names = self.play.names();
            game.players = BySide::from_fn(|side| Player {
                name: names.of(side).to_owned(),
                computer: None,
            });
        }
        self.exercise = Some(Exercise {
            kind,
            table: ShownGame::new(game),
            phase: Phase::Watching,
            played: Vec::new(),
            help: Help::None,
            pointed: None,
            drill: generated,
            kept: 0,
            breather: Breather::default(),
        });
        self.show(Screen::Exercise);
    }

    pub(in crate::state) fn choose_in_exercise(&mut self, hole: Hole) {
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        if exercise.wants_pointing() && exercise.table.game().rules().has(hole) {
            exercise.pointed = Some(hole);
            match (
                exercise.drill.as_ref().map(|drill| drill.hole),
                exercise.task(),
            ) {
                (Some(sown), _) => self.play_in_exercise(Action::Sow(sown)),
                (None, Some(task)) if task.judge_point(hole) => self.solved(),
                _ => exercise.phase = Phase::Failed,
            }
            return;
        }
        match exercise.phase {
            Phase::Asking => {
                exercise.kept = exercise.played.len();
                self.play_in_exercise(Action::Sow(hole));
            }
            Phase::Watching => self.click_board(),
            Phase::Failed if exercise.drill.is_none() => exercise.take_back(),
            Phase::Failed | Phase::Solved => {}
        }
    }

    fn play_in_exercise(&mut self, action: Action) {
        let pace = self.settings.pace();
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        let before: Standing = *exercise.table.game().standing();
        match exercise
            .table
            .play(action, pace)
            .and_then(|()| Script::new(before, action))
        {
            Ok(script) => {
                exercise.played.push(script);
                (exercise.phase, exercise.help) = (Phase::Watching, Help::None);
                exercise.breather = Breather::default();
                self.sound_if_instant();
                self.judge_exercise();
            }
            Err(refusal) => self.remark = Some(self.explain(refusal)),
        }
    }

    /// Gives the verdict, once the move has been seen to its end.
    pub(in crate::state) fn judge_exercise(&mut self) {
        let watched = |exercise: &&mut Exercise| {
            exercise.phase == Phase::Watching && exercise.table.showing().is_none()
        };
        let Some(exercise) = self.exercise.as_mut().filter(watched) else {
            return;
        };
        match exercise.verdict() {
            Verdict::YourMove => exercise.phase = Phase::Asking,
            Verdict::Wrong => exercise.phase = Phase::Failed,
            Verdict::Solved => self.solved(),
            Verdict::Reply(_) => {}
        }
    }

    pub(in crate::state) fn reply_in_exercise(&mut self) {
        if let Some(Verdict::Reply(action)) = self.exercise.as_ref().map(Exercise::verdict) {
            self.play_in_exercise(action);
        }
    }

    fn solved(&mut self) {
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        exercise.phase = Phase::Solved;
        let change = match (&exercise.kind, exercise.lesson()) {
            (_, Some((lesson, task))) if task + 1 == lesson.tasks.len() => {
                ProgressChange::LessonDone(lesson.id.clone())
            }
            (Kind::Puzzle(index), _) => ProgressChange::PuzzleSolved(puzzles()[*index].id.clone()),
            (Kind::Drill { streak }, _) => ProgressChange::Streak(streak + 1),
            _ => return,
        };
        self.effects.push(Effect::Sound(Sound::End));
        self.change_progress(change);
    }

    pub(in crate::state) fn continue_exercise(&mut self) {
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        match (exercise.next(), exercise.home()) {
            _ if exercise.phase == Phase::Failed && exercise.drill.is_none() => {
                exercise.take_back()
            }
            (Some(next), _) => self.begin_exercise(next),
            (None, home) => self.show(home),
        }
    }

    /// The first lesson that is not done.
    pub fn next_lesson(&self) -> Option<usize> {
        let to_do = |lesson: &Lesson| !self.progress.lessons.contains(&lesson.id);
        course().iter().position(to_do)
    }
}
