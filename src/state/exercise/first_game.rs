use fastrand::Rng;

use super::lesson::ends_chapter;
use super::{Aid, Challenge, Help};
use crate::learn::Verdict;
use crate::learn::course::{LEARNER, Lesson};
use crate::learn::first_game::{self, Happening};
use crate::learn::progress::{Item, Progress, Stars, TaskEvent};
use crate::record::{Action, Game, Level, Script, Standing};
use crate::rules::Hole;
use crate::state::outbox::Outbox;
use crate::state::{Destination, LearnPage, Verb};
use crate::storage::{GameId, Request};

/// A whole game against a gentle computer. It is kept under Games as it goes.
#[derive(Clone, Debug)]
pub struct FirstGame {
    pub lesson: &'static Lesson,
    id: GameId,
    opening: Box<Game>,
    /// For the computer's choice between equal moves, which must not change when asked again.
    seed: u64,
    ends_chapter: bool,
}

fn standing(played: &[Script]) -> Standing {
    let opening = Standing::at_start(first_game::opening());
    played.last().map_or(opening, |last| last.after)
}

impl FirstGame {
    pub(in crate::state) fn new(
        lesson: &'static Lesson,
        progress: &Progress,
        out: &mut Outbox,
    ) -> Self {
        let mut opening = Box::new(Game::new(first_game::opening()));
        opening.players[LEARNER].name = progress.current.as_str().to_owned();
        opening.players[LEARNER.other()].computer = Some(Level::Beginner);
        opening.started = Some((out.surroundings.now)());
        Self {
            lesson,
            id: out.fresh_game_id(),
            opening,
            seed: out.surroundings.rng.u64(..),
            ends_chapter: ends_chapter(lesson, progress.learner()),
        }
    }

    /// Once the game is over.
    pub fn stars(game: &Game, aid: Aid) -> Option<Stars> {
        Some(first_game::stars(game.standing().outcome()?, aid.slips))
    }
}

impl Challenge for FirstGame {
    fn start(&self) -> Game {
        Game::clone(&self.opening)
    }

    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        let now = standing(played);
        let rng = &mut Rng::with_seed(self.seed ^ u64::from(now.moves));
        match now.to_move() {
            None => Verdict::Solved,
            Some(LEARNER) => Verdict::YourMove,
            Some(_) => first_game::gentle_move(now, rng)
                .map_or(Verdict::Solved, |hole| Verdict::Reply(Action::Sow(hole))),
        }
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        Some(first_game::advice(standing(played))?.laps.first()?.from)
    }

    fn first_help(&self) -> Help {
        Help::Hole
    }

    fn stops(&self, played: &[Script]) -> Vec<usize> {
        Happening::firsts(played)
    }

    fn moved(&self, game: &Game, aid: Aid, out: &mut Outbox) {
        out.store(Request::Keep(self.id.clone(), Box::new(game.clone())));
        if let Some(stars) = Self::stars(game, aid) {
            out.did(Item::lesson(self.lesson), TaskEvent::Solved(stars));
        }
    }

    fn afterwards(&self) -> Option<Verb> {
        let party = Destination::LearnPage(LearnPage::Finished(self.lesson.chapter));
        self.ends_chapter.then_some(party.into())
    }
}
