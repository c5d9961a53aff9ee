//! The story of a lesson, a puzzle, the drill or a line of play.

use super::{Story, Tone};
use crate::learn::puzzles::{Puzzle, puzzles};
use crate::record::Standing;
use crate::rules::Side;
use crate::state::{Exercise, Help, Kind, Phase, Verb};
use crate::text::{self, Names, coach, lessons, tr};

pub fn story(exercise: &Exercise, names: &Names) -> Story {
    let mut story = Story::of_table(&exercise.table, names, false);
    if exercise.table.showing().is_none() {
        let playback = exercise.table.playback();
        story.caption = playback
            .and_then(|playback| text::move_summary(playback.script(), names))
            .unwrap_or_default();
        match exercise.phase {
            Phase::Asking => story.say(question(exercise, names)),
            Phase::Watching if exercise.played.is_empty() => {
                story.say((tr!("exercise-watch"), question(exercise, names).1))
            }
            Phase::Watching => {}
            Phase::Failed => story.say((tr!("exercise-wrong"), why_wrong(exercise, names))),
            Phase::Solved => story.say(praise(exercise, names)),
        }
    }
    (story.tone, story.offers) = match exercise.phase {
        Phase::Failed => (Tone::Bad, vec![Verb::Continue]),
        Phase::Solved if exercise.ends_a_chapter() => {
            (Tone::Good, vec![Verb::Continue, Verb::FirstGame])
        }
        Phase::Solved => (Tone::Good, vec![Verb::Continue]),
        _ if matches!(exercise.kind, Kind::Drill { .. } | Kind::Line { .. }) => {
            (Tone::Plain, Vec::new())
        }
        _ => (Tone::Plain, vec![Verb::Hint]),
    };
    story
}

fn question(exercise: &Exercise, names: &Names) -> (String, String) {
    let mover = names.of(exercise
        .table
        .game()
        .standing()
        .to_move()
        .unwrap_or(Side::South));
    let (headline, detail) = match (&exercise.kind, exercise.lesson(), &exercise.drill) {
        (_, Some((lesson, task)), _) => lessons::prompt(lesson, task, &exercise.played),
        (_, _, Some(drill)) => (tr!("drill-question", hole = drill.hole), tr!("drill-how")),
        (Kind::Puzzle(index), ..) => (
            coach::puzzle_goal(&puzzles()[*index]),
            tr!("puzzle-your-move"),
        ),
        (Kind::Retry { .. }, ..) => (
            tr!("retry-question", name = mover),
            tr!("exercise-game-untouched"),
        ),
        _ => (String::new(), tr!("exercise-game-untouched")),
    };
    let clue = match (&exercise.kind, exercise.lesson()) {
        _ if exercise.help == Help::None => None,
        (_, Some((lesson, task))) => Some(lessons::hint(lesson, task, &exercise.played)),
        (Kind::Puzzle(index), _) => puzzle_clue(exercise, &puzzles()[*index]),
        _ => None,
    };
    (headline, clue.unwrap_or(detail))
}

fn puzzle_clue(exercise: &Exercise, puzzle: &Puzzle) -> Option<String> {
    let hole = exercise.good_hole()?;
    let clue = coach::puzzle_clue(puzzle, exercise.table.game().standing(), hole)?;
    Some(match exercise.help {
        Help::Hole => tr!("puzzle-clue-hole", hole = hole, clue = clue),
        Help::None | Help::Words => clue,
    })
}

fn why_wrong(exercise: &Exercise, names: &Names) -> String {
    match (
        &exercise.kind,
        exercise.lesson(),
        &exercise.drill,
        exercise.pointed,
    ) {
        (_, Some((lesson, task)), _, Some(hole)) => lessons::why_wrong_point(lesson, task, hole),
        (_, Some((lesson, task)), ..) => lessons::why_wrong(lesson, task, &exercise.played),
        (_, _, Some(drill), Some(guess)) => {
            tr!("drill-wrong", answer = drill.answer, guess = guess)
        }
        (Kind::Puzzle(index), ..) => {
            coach::puzzle_failure(&puzzles()[*index], &exercise.played, names)
        }
        _ => tr!(
            "retry-wrong",
            seeds = exercise.shortfall().unwrap_or_default()
        ),
    }
}

fn praise(exercise: &Exercise, names: &Names) -> (String, String) {
    let detail = match (&exercise.kind, exercise.lesson()) {
        (_, Some((lesson, task))) => lessons::praise(lesson, task),
        (Kind::Drill { streak }, _) => tr!("drill-right", streak = streak + 1),
        (Kind::Line { from, hint }, _) => {
            let start = Standing::at_start(*from);
            return (tr!("line-end"), coach::hint_sentence(&start, hint, names).1);
        }
        (Kind::Retry { .. }, _) => tr!("retry-right"),
        _ => tr!("puzzle-solved"),
    };
    (tr!("exercise-right"), detail)
}
