//! A task's goal and its answer as marks on the board, for a child who does not read.

use super::course::{Clue, Goal, LEARNER, moves_of};
use crate::playback::{Mark, Place};
use crate::record::{Lap, Script};
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Position, Side};

const THREE: u8 = CAPTURE_SEEDS - 1;
/// Steps that are counted for the learner, to show how it is done.
const FIRST_STEPS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub marks: Vec<(Place, Mark)>,
    /// A hole, and how many steps from it are numbered.
    pub steps: Option<(Hole, usize)>,
    /// A hole, and how many holes its sowing goes on for.
    pub way: Option<(Hole, usize)>,
}

impl Sketch {
    pub fn mark(&mut self, place: impl Into<Place>, mark: Mark) {
        self.marks.push((place.into(), mark));
    }

    #[must_use]
    pub fn keeping(mut self, is_kept: impl Fn(Place, Mark) -> bool) -> Self {
        self.marks.retain(|&(place, mark)| is_kept(place, mark));
        self
    }

    /// Where the move `solution` meets these goals, but not where it begins.
    pub fn of_goals(goals: &[Goal], solution: &Script) -> Self {
        let mut sketch = Self::default();
        let position = &solution.before.position;
        for goal in goals {
            match goal {
                Goal::EndsIn(_) | Goal::Crosses | Goal::Relays => sketch.end(solution, Mark::Flag),
                Goal::CapturesWithLastSeed => {
                    sketch.fours_to_make(solution);
                    sketch.end(solution, Mark::Flag);
                }
                Goal::CapturesInPassing | Goal::Captures(_) | Goal::Feeds | Goal::Wins => {
                    sketch.fours_to_make(solution);
                }
                Goal::FeedsNothing => {
                    for hole in threes(position, LEARNER.other()) {
                        sketch.mark(hole, Mark::NoEntry);
                        sketch.mark(hole, Mark::four(LEARNER.other()));
                    }
                }
                Goal::StaysHome => {
                    sketch.stay_home();
                    sketch.pass(solution);
                }
                Goal::MakesThree => {
                    let new = threes(&solution.after.position, LEARNER);
                    for hole in new.filter(|&hole| position.seeds(hole) == THREE - 1) {
                        sketch.mark(hole, Mark::Seed);
                    }
                }
                Goal::Safe => sketch.threat(position),
                Goal::KeepsSpareMove | Goal::PlaysFrom(_) => {}
            }
        }
        sketch
    }

    /// The holes to choose among.
    pub fn of_clues(clues: &[Clue], position: &Position) -> Self {
        let mut sketch = Self::default();
        for clue in clues {
            match *clue {
                Clue::LapEnd(from) => {
                    sketch.count(from, FIRST_STEPS);
                    for steps in FIRST_STEPS + 1..=usize::from(position.seeds(from)) + 1 {
                        let hole = position.rules().hole_after(from, steps);
                        sketch.mark(hole, Mark::Flag);
                        sketch.mark(hole, Mark::Question);
                    }
                }
                Clue::InDanger => {
                    for hole in threes(position, LEARNER) {
                        sketch.mark(hole, Mark::four(LEARNER.other()));
                        sketch.mark(hole, Mark::Question);
                    }
                }
                Clue::InRow(_) => {
                    for side in Side::BOTH {
                        sketch.mark(Place::Store(side), Mark::Row);
                    }
                }
                Clue::Empty | Clue::Among(_) => {}
            }
        }
        sketch
    }

    /// No seed is to go round the corner.
    pub fn stay_home(&mut self) {
        self.mark(Hole::new(LEARNER.other(), 0), Mark::NoEntry);
    }

    /// Who has to pass after this move, if anyone.
    pub fn pass(&mut self, script: &Script) {
        if let Some(&Event::Pass { side }) = script.events.last() {
            self.mark(Place::Store(side), Mark::Pass);
        }
    }

    pub fn count(&mut self, from: Hole, steps: usize) {
        self.mark(from, Mark::Start);
        self.steps = Some((from, steps));
    }

    /// Every step of the lap, and where it ends.
    pub fn count_out(&mut self, lap: Lap) {
        self.count(lap.from, lap.seeds.into());
        self.mark(lap.to, Mark::Flag);
    }

    /// Marks the hole of the last seed.
    pub fn end(&mut self, script: &Script, mark: Mark) {
        if let Some(lap) = script.laps.last() {
            self.mark(lap.to, mark);
        }
    }

    /// Where the sowing begins, and the way that it goes.
    pub fn trace(&mut self, script: &Script) {
        let is_drop = |event: &&Event| matches!(event, Event::Drop { .. });
        if let Some(hole) = script.hole() {
            self.mark(hole, Mark::Start);
            self.way = Some((hole, script.events.iter().filter(is_drop).count()));
        }
    }

    pub fn fours(&mut self, script: &Script) {
        for (hole, by, _) in script.captures() {
            let same = |&(at, taker, _): &_| (at, taker) == (hole, by);
            let seeds = script.captures().filter(same).count() as u8 * CAPTURE_SEEDS;
            self.mark(hole, Mark::Four { by, seeds });
        }
    }

    pub fn fours_to_make(&mut self, script: &Script) {
        self.fours(script);
        self.taking_from_the_other_row(script);
        for (hole, ..) in script.captures() {
            if script.before.position.seeds(hole) == THREE {
                self.mark(hole, Mark::Seed);
            }
        }
    }

    /// Only a last seed can, so the flag is the reason.
    pub fn taking_from_the_other_row(&mut self, script: &Script) {
        let position = script.before.position;
        for (hole, ..) in script
            .captures()
            .filter(|&(hole, by, _)| position.owner(hole) != by)
        {
            self.mark(hole, Mark::Flag);
        }
    }

    /// The shortest capture that the opponent would have, given the turn, or else what there is to lose.
    fn threat(&mut self, position: &Position) {
        let opponent = LEARNER.other();
        let threats = moves_of(opponent, position).filter(|it| it.captured()[opponent] > 0);
        if let Some(threat) = threats.min_by_key(|script| script.events.len()) {
            self.trace(&threat);
            self.fours(&threat);
        } else {
            for hole in threes(position, LEARNER) {
                self.mark(hole, Mark::four(opponent));
            }
        }
    }
}

fn threes(position: &Position, side: Side) -> impl Iterator<Item = Hole> {
    let holes = position.rules().holes();
    holes.filter(move |&hole| position.owner(hole) == side && position.seeds(hole) == THREE)
}
