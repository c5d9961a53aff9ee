//! The story of a lesson, a puzzle, the drill or a line of play.

use super::{Story, Tone};
use crate::learn::puzzles::Puzzle;
use crate::record::Standing;
use crate::rules::Side;
use crate::state::exercise::{Help, Kind, Phase};
use crate::state::{Destination, Exercise, ExerciseCommand};
use crate::text::{self, Names, coach, lessons, tr};

pub fn story(exercise: &Exercise, names: &Names) -> Story {
    let (stage, phase) = (&exercise.attempt.stage, exercise.attempt.phase());
    let mut story = Story::of_stage(stage, names, false);
    if stage.is_at_rest() {
        let summary = stage
            .last_sowing()
            .and_then(|script| text::move_summary(script, names));
        story.caption = summary.unwrap_or_default();
        match phase {
            Phase::Asking => story.say(question(exercise, names)),
            Phase::Watching if exercise.attempt.played.is_empty() => {
                story.say((tr!("exercise-watch"), question(exercise, names).1))
            }
            Phase::Watching => {}
            Phase::Failed => story.say((tr!("exercise-wrong"), why_wrong(exercise, names))),
            Phase::Solved => story.say(praise(&exercise.kind, names)),
        }
    }
    let go_on = ExerciseCommand::Continue.into();
    (story.tone, story.offers) = match (phase, &exercise.kind) {
        (Phase::Failed, _) => (Tone::Bad, vec![go_on]),
        (Phase::Solved, Kind::Lesson(lesson)) if lesson.ends_a_chapter() => {
            (Tone::Good, vec![go_on, Destination::FirstGame.into()])
        }
        (Phase::Solved, _) => (Tone::Good, vec![go_on]),
        (_, Kind::Drill(_) | Kind::Line(_)) => (Tone::Plain, Vec::new()),
        _ => (Tone::Plain, vec![ExerciseCommand::Hint.into()]),
    };
    story
}

fn question(exercise: &Exercise, names: &Names) -> (String, String) {
    let (played, helped) = (
        &exercise.attempt.played,
        exercise.attempt.help != Help::None,
    );
    match &exercise.kind {
        Kind::Lesson(at) => {
            let (headline, idea) = lessons::prompt(at.lesson(), at.task, played);
            let hint = helped.then(|| lessons::hint(at.lesson(), at.task, played));
            (headline, hint.unwrap_or(idea))
        }
        Kind::Puzzle(at) => {
            let clue = helped.then(|| puzzle_clue(exercise, at.puzzle())).flatten();
            (
                coach::puzzle_goal(at.puzzle()),
                clue.unwrap_or_else(|| tr!("puzzle-your-move")),
            )
        }
        Kind::Drill(drill) => (
            tr!("drill-question", hole = drill.question.hole),
            tr!("drill-how"),
        ),
        Kind::Retry(retry) => {
            let mover = names.of(retry.from.to_move().unwrap_or(Side::South));
            (
                tr!("retry-question", name = mover),
                tr!("exercise-game-untouched"),
            )
        }
        Kind::Line(_) => (String::new(), tr!("exercise-game-untouched")),
    }
}

fn puzzle_clue(exercise: &Exercise, puzzle: &Puzzle) -> Option<String> {
    let hole = exercise.good_hole()?;
    let clue = coach::puzzle_clue(puzzle, exercise.attempt.stage.game().standing(), hole)?;
    Some(match exercise.attempt.help {
        Help::Hole => tr!("puzzle-clue-hole", hole = hole, clue = clue),
        Help::None | Help::Words => clue,
    })
}

fn why_wrong(exercise: &Exercise, names: &Names) -> String {
    let played = &exercise.attempt.played;
    match (&exercise.kind, exercise.attempt.pointed) {
        (Kind::Lesson(at), Some(hole)) => lessons::why_wrong_point(at.lesson(), at.task, hole),
        (Kind::Lesson(at), None) => lessons::why_wrong(at.lesson(), at.task, played),
        (Kind::Puzzle(at), _) => coach::puzzle_failure(at.puzzle(), played, names),
        (Kind::Drill(drill), Some(guess)) => {
            tr!("drill-wrong", answer = drill.question.answer, guess = guess)
        }
        (Kind::Retry(retry), _) => tr!(
            "retry-wrong",
            seeds = retry.shortfall(played).unwrap_or_default()
        ),
        (Kind::Drill(_), None) | (Kind::Line(_), _) => String::new(),
    }
}

fn praise(kind: &Kind, names: &Names) -> (String, String) {
    let detail = match kind {
        Kind::Lesson(at) => lessons::praise(at.lesson(), at.task),
        Kind::Puzzle(_) => tr!("puzzle-solved"),
        Kind::Drill(drill) => tr!("drill-right", streak = drill.streak + 1),
        Kind::Retry(_) => tr!("retry-right"),
        Kind::Line(line) => {
            let start = Standing::at_start(line.from);
            return (
                tr!("line-end"),
                coach::hint_sentence(&start, &line.hint, names).1,
            );
        }
    };
    (tr!("exercise-right"), detail)
}
