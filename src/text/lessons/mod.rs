//! What the course and the quiz say.

mod misses;

pub use misses::{happened, puzzle_failure, why_wrong, why_wrong_point};

use super::language::built_in::ENGLISH;
use super::{Names, outcome_sentence, tr};
use crate::learn::Happening;
use crate::learn::course::{Chapter, Goal, LEARNER, Lesson, Task};
use crate::learn::puzzles::{self, Puzzle};
use crate::learn::quiz::{Guess, Question, Subject};
use crate::record::{Action, Lap, Script, Standing};
use crate::rules::{Event, Finish, Hole, Rules};

pub fn chapter_name(chapter: Chapter) -> String {
    match chapter {
        Chapter::Basics => tr!("chapter-basics"),
        Chapter::Ending => tr!("learn-levels"),
        Chapter::Tactics => tr!("chapter-tactics"),
        Chapter::Family => tr!("chapter-family"),
    }
}

pub fn chapter_finished(chapter: Chapter) -> String {
    match chapter {
        Chapter::Basics => tr!("finished-basics"),
        Chapter::Ending => tr!("finished-ending"),
        Chapter::Tactics => tr!("finished-tactics"),
        Chapter::Family => tr!("finished-family"),
    }
}

pub fn title(lesson: &Lesson) -> String {
    tr!(format!("lesson-{}-title", lesson.id))
}

pub fn blurb(lesson: &Lesson) -> String {
    tr!(format!("lesson-{}-blurb", lesson.id))
}

/// One of a task's own texts, which English may do without.
fn own_text(id: String) -> Option<String> {
    ENGLISH.pattern(&id).map(|_| tr!(id))
}

fn part_id(lesson: &Lesson, task: &Task, played: &[Script]) -> String {
    let id = format!("lesson-{}-{}", lesson.id, task.id);
    match task.part_number(played) {
        0 => id,
        part => format!("{id}-{}", part + 1),
    }
}

/// What to do now, and the idea behind it if it needs one.
pub fn prompt(lesson: &Lesson, task: &Task, played: &[Script]) -> (String, String) {
    let part = part_id(lesson, task, played);
    let own = own_text(format!("{part}-do")).filter(|_| !task.worded_by_goals);
    let what = match (own, goal_in_words(task.goals(played))) {
        (Some(own), _) => own,
        (_, Some(goal)) if task.repeats_its_goals(played) => tr!("goal-again", goal),
        _ if task.is_ending() => tr!("goal-last-capture"),
        (_, goal) => goal.unwrap_or_default(),
    };
    (what, own_text(format!("{part}-idea")).unwrap_or_default())
}

fn goal_in_words(goals: &[Goal]) -> Option<String> {
    Some(match *goals {
        [Goal::EndsIn(hole)] => tr!("goal-ends-in", hole),
        [Goal::Captures(seeds)] => tr!("goal-captures", seeds),
        [Goal::CapturesWithLastSeed] => tr!("goal-last-seed"),
        [Goal::FeedsNothing] => tr!("goal-feeds-nothing"),
        [Goal::StaysHome] => tr!("goal-stays-home"),
        [Goal::StaysHome, Goal::KeepsSpareMove] => tr!("goal-spare-move"),
        [Goal::Safe] => tr!("goal-safe"),
        [Goal::MakesThree, Goal::Safe] => tr!("goal-three"),
        [Goal::Wins] => tr!("goal-wins"),
        [Goal::StaysHome, Goal::Wins] => tr!("goal-ends-game"),
        _ => return None,
    })
}

/// The task's own hint, or else where the right move's first lap ends, or how to count.
pub fn hint(lesson: Option<&Lesson>, task: &Task, played: &[Script]) -> Option<String> {
    let id = |lesson| format!("{}-hint", part_id(lesson, task, played));
    if let Some(own) = lesson.map(id).and_then(own_text) {
        return Some(own);
    }
    Some(match (task.solution(played), task.lap()) {
        (Some(solution), _) => match solution.laps[..] {
            [first, _, ..] => tr!("hint-relay", hole = first.to),
            [only] => tr!("hint-count-back", hole = only.to, seeds = only.seeds),
            [] => return None,
        },
        (_, Some(lap)) => counting_hint(lap, task.start.rules()),
        _ => {
            let [first, second] = task.two_choices()?;
            tr!("hint-either", first, second)
        }
    })
}

/// How to find where this lap ends.
pub fn counting_hint(lap: Lap, rules: Rules) -> String {
    let next = rules.hole_after(lap.from, 1);
    match lap.number {
        1 => tr!("drill-hint-count", seeds = lap.seeds, next),
        laps => tr!("drill-hint-laps", laps, hole = lap.from),
    }
}

/// For the last question, which was `asked` after these moves, and has led to `end`.
pub fn praise(lesson: &Lesson, task: &Task, asked: &[Script], end: &Standing) -> String {
    let own = own_text(format!("lesson-{}-{}-praise", lesson.id, task.id));
    match outcome_sentence(end, &Names::default().with_you(Some(LEARNER))) {
        _ if let Some(own) = own => own,
        Some(result) => result.what,
        None if task.goals(asked).contains(&Goal::Wins) => tr!("praise-certain"),
        None => tr!("exercise-right"),
    }
}

/// The step that a sowing waits before. Most need no words.
pub fn due_step(script: &Script, index: usize, names: &Names) -> Option<String> {
    let event = *script.events.get(index)?;
    let rules = script.before.position.rules();
    let ends_on_eight = rules.finish() == Finish::LastEight && rules.holes_to_win().is_none();
    let id = match Happening::at(script, index)? {
        Happening::EmptyHole => "due-empty-hole",
        Happening::Relay => "due-relay",
        Happening::FourInPassing => "due-own-four",
        Happening::Feeding => "due-feeding",
        Happening::LastSeedFour => "due-last-seed-four",
        Happening::Pass => "due-pass",
        Happening::Endless => "due-endless",
        Happening::LastSeeds if ends_on_eight => "due-last-eight",
        Happening::LastSeeds => return None,
    };
    let about = match event {
        Event::Pass { side } | Event::LastSeeds { by: side, .. } => side,
        _ => script.mover()?,
    };
    let name = names.of(LEARNER.other());
    Some(tr!(id, yours = about == LEARNER, name))
}

pub fn puzzle_title(index: usize) -> String {
    let total = puzzles::puzzles().len();
    tr!("exercise-puzzle", number = index + 1, total)
}

/// Where to look for the move `good`, without naming it.
pub fn puzzle_clue(puzzle: &Puzzle, standing: &Standing, good: Hole) -> Option<String> {
    let good = Script::new(*standing, Action::Sow(good)).ok()?;
    let other = LEARNER.other();
    Some(match (puzzle.goal, good.first_capture(LEARNER)) {
        (puzzles::Goal::Defend, _) => tr!("puzzle-clue-defend", other),
        (_, Some(hole)) => tr!("puzzle-clue-four", hole, laps = good.laps.len()),
        (_, None) => tr!("puzzle-clue-prepare"),
    })
}

/// A question about the move `script`, and how to answer it.
pub fn question(question: &Question, script: &Script, names: &Names) -> (String, String) {
    let mover = names.who(script.mover().unwrap_or(LEARNER));
    match question.subject {
        Subject::Landing(Lap { seeds, from, .. }) => {
            let asked = tr!("ask-landing", mover, seeds, hole = from);
            (asked, tr!("ask-landing-how"))
        }
        Subject::Four(hole, ..) => (tr!("ask-four", mover, hole), tr!("ask-four-how")),
        Subject::LastSeeds(seeds, _) => (tr!("ask-last-seeds", seeds), tr!("ask-four-how")),
    }
}

/// Whether the guess is right, if there is one, and the answer with its reason.
pub fn feedback(
    asked: &Question,
    script: &Script,
    guess: Option<Guess>,
    names: &Names,
) -> (String, String) {
    let (answer, why) = match asked.subject {
        Subject::Landing(Lap {
            from, seeds, to, ..
        }) => {
            let next = script.before.position.rules().hole_after(from, 1);
            (tr!("answer-landing", seeds, next, to), String::new())
        }
        Subject::Four(..) | Subject::LastSeeds(..) => {
            let capture = super::step_sentence(script, asked.after_steps, names);
            (capture.what, capture.why)
        }
    };
    let verdict = guess.map(|guess| match guess == asked.answer() {
        true => tr!("answer-right"),
        false => tr!("answer-wrong"),
    });
    (super::sentences([verdict, Some(answer)]), why)
}
