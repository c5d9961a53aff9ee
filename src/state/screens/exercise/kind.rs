//! The kinds of exercise, and all in which they differ. The board and the playback are the attempt's.

use fastrand::Rng;

use crate::learn::course::{self, LEARNER, Lesson, Task};
use crate::learn::drill::Drill;
use crate::learn::progress::{Bookmark, Item, Learner, ProgressChange, Stars, TaskEvent};
use crate::learn::puzzles::puzzles;
use crate::learn::{Aid, Queue, Verdict};
use crate::learn::{Happening, first_game};
use crate::record::{Game, Level, RecordId, Script};
use crate::rules::Hole;
use crate::state::{Effect, FollowUp, Outbox};
use crate::storage::Request;

#[derive(Clone, Debug)]
pub enum Kind {
    Queue(Queue),
    FirstGame(Box<FirstGame>),
    /// An index into the puzzles.
    Puzzle(usize),
    Drill(Drill),
}

/// A whole game against a gentle computer. It is kept under Games once it has ended.
#[derive(Clone, Debug)]
pub struct FirstGame {
    lesson: &'static Lesson,
    opening: Game,
    /// How far it had come when it was left.
    left: Bookmark,
    /// For the computer's choice between equal moves, which must not change when asked again.
    seed: u64,
}

impl Kind {
    pub(in crate::state) fn of_lesson(
        lesson: &'static Lesson,
        learner: &Learner,
        out: &mut Outbox,
    ) -> Self {
        let left = learner
            .bookmarks
            .get(&lesson.id)
            .cloned()
            .unwrap_or_default();
        if let Some(queue) = Queue::of_lesson(lesson, &left) {
            return Self::Queue(queue);
        }
        let rules = course::opening().rules();
        let mut opening = Game::against(Level::Beginner, out.learning(), rules);
        opening.id = Some(RecordId::fresh(&mut out.surroundings.rng));
        opening.is_lesson = true;
        opening.started = Some((out.surroundings.now)());
        Self::FirstGame(Box::new(FirstGame {
            lesson,
            opening,
            left,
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

    pub fn is_ending(&self) -> bool {
        self.task().is_some_and(Task::is_ending)
    }

    /// Whether any move is answered, and only the end is judged.
    pub fn plays_on(&self) -> bool {
        self.is_game() || self.is_ending()
    }

    /// Whether the answer to the question after these moves is pointed at unasked.
    pub(super) fn guides(&self, played: &[Script]) -> bool {
        let is_guided = self.is_game() || self.task().is_some_and(|task| task.guided);
        is_guided && (played.is_empty() || self.is_ending())
    }

    /// Whether its stores begin empty, as they do until the score matters.
    pub(super) fn hides_earlier_captures(&self) -> bool {
        let lesson = self.lesson();
        lesson.is_some_and(|lesson| lesson.comes_before(Happening::LastSeeds))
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
        !self.plays_on() && !self.task().is_some_and(all_are_right)
    }

    pub(super) fn start(&self) -> Game {
        match self {
            Self::Queue(queue) => Game::new(queue.current().task.start),
            Self::FirstGame(game) => game.opening.clone(),
            Self::Puzzle(index) => Game::new(puzzles()[*index].start),
            Self::Drill(drill) => Game::new(drill.position),
        }
    }

    /// The moves and the hints of a game that is taken up again.
    pub(super) fn taken_up(&self) -> Option<&Bookmark> {
        match self {
            Self::FirstGame(game) => Some(&game.left),
            _ => None,
        }
    }

    /// Where a lesson goes on from if it is left now.
    pub(super) fn bookmark(
        &self,
        played: &[Script],
        aid: Aid,
        is_solved: bool,
    ) -> Option<Bookmark> {
        if let Some(queue) = self.queue() {
            return self.lesson().and(queue.bookmark(aid, is_solved));
        }
        let is_under_way = self.is_game() && played.last()?.after.to_move().is_some();
        is_under_way.then(|| Bookmark {
            task: String::new(),
            slips: aid.slips,
            moves: played.iter().filter_map(Script::hole).collect(),
        })
    }

    pub(super) fn leave_bookmark(&self, bookmark: Option<Bookmark>, out: &mut Outbox) {
        if let Some(lesson) = self.lesson() {
            let change = ProgressChange::Bookmark(out.learner, lesson.id.clone(), bookmark);
            out.record(FollowUp::Progress(change));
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
        let about = self.lesson().and_then(|lesson| lesson.about);
        // A last seed takes from either row, so North's is explained too.
        let is_explained = |script: &&Script| {
            script.mover() == Some(LEARNER) || about == Some(Happening::LastSeedFour)
        };
        let last = played.last().filter(is_explained);
        Vec::from_iter(last.and_then(|script| about?.first_in(script)))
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
            let streak = ProgressChange::Streak(out.learner, drill.streak_after(aid));
            out.record(FollowUp::Progress(streak));
        } else if let Some((lesson, stars)) = self.lesson().zip(self.stars(game, aid)) {
            out.did(Item::lesson(lesson), TaskEvent::Solved(stars));
            self.leave_bookmark(None, out);
        }
    }

    /// Told of each move as it is made.
    pub(super) fn moved(&self, game: &Game, aid: Aid, out: &mut Outbox) {
        if self.is_game() && game.standing().outcome().is_some() {
            let keep = Request::Keep(out.fresh_game_id(), Box::new(game.clone()));
            out.record(FollowUp::Effect(Effect::Store(keep)));
            self.credit(game, aid, out);
        }
    }

    /// What follows once it is solved.
    pub(super) fn next(&self, aid: Aid, rng: &mut Rng) -> Option<Self> {
        match self {
            Self::Queue(queue) => queue.next(aid).map(Self::Queue),
            Self::FirstGame(_) => None,
            Self::Puzzle(index) => puzzles().get(index + 1).map(|_| Self::Puzzle(index + 1)),
            Self::Drill(drill) => Some(Self::Drill(Drill::deal(drill.streak_after(aid), rng))),
        }
    }
}
