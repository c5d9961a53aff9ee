//! The kinds of exercise, and all in which they differ. The board and the playback are the attempt's.

use fastrand::Rng;

use crate::learn::course::{self, LEARNER, Lesson, Task};
use crate::learn::drill::Drill;
use crate::learn::progress::{Item, ProgressChange, Stars, TaskEvent};
use crate::learn::puzzles::puzzles;
use crate::learn::{Aid, Queue, Verdict};
use crate::learn::{Happening, first_game};
use crate::record::{Game, Level, Script};
use crate::rules::Hole;
use crate::state::Outbox;
use crate::storage::{GameId, Request};

#[derive(Clone, Debug)]
pub enum Kind {
    Queue(Queue),
    FirstGame(Box<FirstGame>),
    /// An index into the puzzles.
    Puzzle(usize),
    Drill(Drill),
}

/// A whole game against a gentle computer. It is kept under Games as it goes.
#[derive(Clone, Debug)]
pub struct FirstGame {
    lesson: &'static Lesson,
    id: GameId,
    opening: Game,
    /// For the computer's choice between equal moves, which must not change when asked again.
    seed: u64,
}

impl Kind {
    pub(in crate::state) fn of_lesson(lesson: &'static Lesson, out: &mut Outbox) -> Self {
        if let Some(queue) = Queue::of_lesson(lesson) {
            return Self::Queue(queue);
        }
        let rules = course::opening().rules();
        let mut opening = Game::against(Level::Beginner, out.learner_name.as_str(), rules);
        opening.started = Some((out.surroundings.now)());
        Self::FirstGame(Box::new(FirstGame {
            lesson,
            id: out.fresh_game_id(),
            opening,
            seed: out.surroundings.rng.u64(..),
        }))
    }

    pub fn queue(&self) -> Option<&Queue> {
        match self {
            Self::Queue(queue) => Some(queue),
            _ => None,
        }
    }

    pub fn task(&self) -> Option<&Task> {
        Some(&self.queue()?.current().task)
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Self::FirstGame(game) => Some(game.lesson),
            _ => self.queue()?.lesson(),
        }
    }

    pub fn is_game(&self) -> bool {
        matches!(self, Self::FirstGame(_))
    }

    /// A teacher's task or a mistake may be either player's, and names them.
    pub fn speaks_to_you(&self) -> bool {
        self.queue().is_none_or(|queue| queue.lesson().is_some())
    }

    /// Whether it is answered by pointing at a hole in either row.
    pub(super) fn wants_pointing(&self) -> bool {
        matches!(self, Self::Drill(_)) || self.task().is_some_and(Task::wants_pointing)
    }

    /// Whether there is a clue to give before the answer.
    pub fn has_clue(&self) -> bool {
        let all_are_right = |task: &Task| task.wants_pointing() && task.two_choices().is_none();
        !self.is_game() && !self.task().is_some_and(all_are_right)
    }

    pub(super) fn start(&self) -> Game {
        match self {
            Self::Queue(queue) => Game::new(queue.current().task.start),
            Self::FirstGame(game) => game.opening.clone(),
            Self::Puzzle(index) => Game::new(puzzles()[*index].start),
            Self::Drill(drill) => Game::new(drill.position),
        }
    }

    /// `played` is every move so far, replies included.
    pub(super) fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        match self {
            Self::Queue(queue) => queue.current().task.judge(played, pointed),
            Self::FirstGame(game) => first_game::judge(played, game.seed),
            Self::Puzzle(index) => puzzles()[*index].judge_on_the_board(played),
            Self::Drill(drill) => drill.judge(played, pointed),
        }
    }

    pub(super) fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        match self {
            Self::Queue(queue) => queue.current().task.good_hole(played),
            Self::FirstGame(_) => first_game::advice(first_game::standing(played))?.hole(),
            Self::Puzzle(index) => puzzles()[*index].good_move(played),
            Self::Drill(drill) => Some(drill.answer),
        }
    }

    /// The steps of the latest move, counted from zero, before which it waits to be explained.
    pub(super) fn stops(&self, played: &[Script]) -> Vec<usize> {
        if self.is_game() {
            return Happening::firsts(played);
        }
        let own = played.last().filter(|last| last.mover() == Some(LEARNER));
        Vec::from_iter(own.and_then(|script| self.lesson()?.about?.first_in(script)))
    }

    /// What the learner's tries, hints and success are recorded as.
    pub(super) fn item(&self) -> Option<Item> {
        match self {
            Self::Queue(queue) => queue.current().item.clone(),
            Self::Puzzle(index) => Some(Item::puzzle(&puzzles()[*index])),
            Self::FirstGame(_) | Self::Drill(_) => None,
        }
    }

    /// For a whole lesson, if solving this finishes one.
    pub(super) fn stars(&self, game: &Game, aid: Aid) -> Option<Stars> {
        match self {
            Self::FirstGame(_) => Some(first_game::stars(game.standing().outcome()?, aid.slips)),
            _ => self.queue()?.stars(aid),
        }
    }

    /// What a right answer adds to the record, besides its item.
    pub(super) fn credit(&self, game: &Game, aid: Aid, out: &mut Outbox) {
        if let Self::Drill(drill) = self {
            let player = out.learner;
            out.progress(ProgressChange::Streak(player, drill.streak_after(aid)));
        } else if let Some((lesson, stars)) = self.lesson().zip(self.stars(game, aid)) {
            out.did(Item::lesson(lesson), TaskEvent::Solved(stars));
        }
    }

    /// Told of each move as it is made.
    pub(super) fn moved(&self, game: &Game, aid: Aid, out: &mut Outbox) {
        if let Self::FirstGame(first) = self {
            out.store(Request::Keep(first.id.clone(), Box::new(game.clone())));
            self.credit(game, aid, out);
        }
    }

    /// What follows once it is solved. `shown` is as much of its task as was given away.
    pub(super) fn next(&self, aid: Aid, shown: Option<Task>, rng: &mut Rng) -> Option<Self> {
        match self {
            Self::Queue(queue) => queue.next(aid, shown).map(Self::Queue),
            Self::FirstGame(_) => None,
            Self::Puzzle(index) => puzzles().get(index + 1).map(|_| Self::Puzzle(index + 1)),
            Self::Drill(drill) => Some(Self::Drill(Drill::deal(drill.streak_after(aid), rng))),
        }
    }
}
