//! The story of an exercise. The question is the headline throughout, and all else is said beneath it.

use super::{Story, Tone};
use crate::learn::course::{Goal, LEARNER};
use crate::learn::first_game;
use crate::learn::puzzles::puzzles;
use crate::record::{Action, Script, Standing};
use crate::rules::Side;
use crate::state::exercise::{Attempt, Drill, Help, Kind, Phase};
use crate::state::{ExerciseCommand, ExerciseScreen};
use crate::text::{self, Names, coach, lessons, tr};

pub fn story(exercise: &ExerciseScreen, names: &Names) -> Story {
    let (attempt, phase) = (&exercise.attempt, exercise.attempt.phase());
    let (headline, idea) = question(exercise, names);
    let mut story = Story {
        headline,
        ..Story::default()
    };
    let last = attempt.stage.last_sowing();
    (story.tone, story.detail) = match (phase, attempt.stage.showing(), last) {
        (Phase::Explaining(index), _, Some(script)) => {
            let sentence = text::step_sentence(script, index, names);
            story.headline = sentence.what;
            (Tone::Remark, sentence.why)
        }
        (_, Some(playback), _) => {
            let step = Story::of_step(playback, names, true);
            // A reason can be read only while the seeds stand still.
            match playback.is_moving() {
                true => (Tone::Plain, step.headline),
                false => (Tone::Plain, format!("{} {}", step.headline, step.detail)),
            }
        }
        (Phase::Asking, ..) => match help(exercise) {
            Some(help) => (Tone::Remark, help),
            None => (Tone::Plain, after_a_reply(exercise, names).unwrap_or(idea)),
        },
        (Phase::Failed, ..) => (Tone::Bad, why_wrong(exercise, names)),
        (Phase::Solved, ..) => praise(exercise, names),
        (.., Some(script)) => (
            Tone::Plain,
            text::move_summary(script, names).unwrap_or_default(),
        ),
        _ => (Tone::Plain, idea),
    };
    story.offers = match phase {
        Phase::Asking if attempt.help == Help::Hole || exercise.good_hole().is_none() => Vec::new(),
        Phase::Asking => vec![ExerciseCommand::Hint.into()],
        Phase::Watching => Vec::new(),
        _ => vec![ExerciseCommand::Continue.into()],
    };
    story.caption = title(exercise);
    story
}

fn title(exercise: &ExerciseScreen) -> String {
    match &exercise.kind {
        Kind::Lesson(at) => lessons::title(at.lesson),
        Kind::FirstGame(game) => lessons::title(game.lesson),
        Kind::Puzzle(at) => tr!(
            "exercise-puzzle",
            number = at.0 + 1,
            total = puzzles().len()
        ),
        Kind::Drill(drill) => tr!("exercise-streak", streak = drill.streak),
        Kind::Set(at) => tr!(
            "exercise-of-set",
            title = text::one_line(&at.set.title, 40),
            number = at.index + 1,
            total = at.set.tasks.len(),
        ),
        Kind::Mistakes(_) => tr!("learn-mistakes"),
    }
}

/// What to do, and the idea behind it.
fn question(exercise: &ExerciseScreen, names: &Names) -> (String, String) {
    let attempt = &exercise.attempt;
    let mover = names.of(attempt.stage.game().start().to_move().unwrap_or(LEARNER));
    match &exercise.kind {
        Kind::Lesson(at) => lessons::prompt(at.lesson, at.task, attempt.played_when_asked()),
        Kind::FirstGame(_) => in_first_game(attempt, names),
        Kind::Puzzle(at) => (coach::puzzle_goal(at.puzzle()), tr!("puzzle-your-move")),
        Kind::Drill(drill) => (
            tr!("drill-question", hole = drill.question.hole),
            tr!("drill-how"),
        ),
        Kind::Set(at) => {
            let how = match at.exercise().task().wants_pointing() {
                true => tr!("exercise-point"),
                false => tr!("exercise-play", name = mover),
            };
            (at.exercise().question.clone(), how)
        }
        Kind::Mistakes(at) => (
            tr!("retry-question", name = mover),
            tr!("mistakes-played", hole = at.mistake.played),
        ),
    }
}

fn in_first_game(attempt: &Attempt, names: &Names) -> (String, String) {
    let last = attempt.played.last();
    let summary = last.and_then(|script| text::move_summary(script, names));
    let standing = attempt.stage.game().standing();
    let outcome = text::outcome_sentence(standing, names);
    match (attempt.phase(), outcome) {
        (Phase::Solved, Some(result)) => {
            let what = match standing.outcome() {
                Some(won) if won.winner == Some(LEARNER) => tr!(
                    "first-game-won",
                    high = won.score[LEARNER],
                    low = won.score[LEARNER.other()]
                ),
                _ => result.what,
            };
            (what, result.why)
        }
        (Phase::Asking, _) => (
            tr!("first-game-your-turn"),
            summary.unwrap_or_else(|| tr!("first-game-idea")),
        ),
        _ if last.and_then(Script::mover) == Some(LEARNER) => {
            (tr!("first-game-you-sow"), String::new())
        }
        _ => (tr!("first-game-computer-sows"), String::new()),
    }
}

/// What North has just played, where the task has no words of its own for it.
fn after_a_reply(exercise: &ExerciseScreen, names: &Names) -> Option<String> {
    let is_wordless = match &exercise.kind {
        Kind::Lesson(at) => at.task().is_fuller(),
        kind => matches!(kind, Kind::Puzzle(_)),
    };
    let last = exercise.attempt.played.last().filter(|_| is_wordless)?;
    Some(format!(
        "{} {}",
        text::move_summary(last, names)?,
        tr!("fuller-again")
    ))
}

fn help(exercise: &ExerciseScreen) -> Option<String> {
    let (attempt, played) = (&exercise.attempt, &exercise.attempt.played);
    let now = attempt.stage.game().standing();
    Some(match (attempt.help, &exercise.kind) {
        (Help::None, _) => return None,
        (_, Kind::FirstGame(_)) => {
            let advised = first_game::advice(*now)?;
            let (hole, captured) = (advised.laps.first()?.from, advised.captured());
            let is_safe = captured[LEARNER.other()] == 0 && Goal::Safe.is_met_by(&advised);
            match captured[LEARNER] {
                0 if is_safe => tr!("first-game-hint-safe", hole = hole),
                0 => tr!("first-game-hint-least", hole = hole),
                seeds => tr!("first-game-hint", hole = hole, seeds = seeds),
            }
        }
        (Help::Words, Kind::Lesson(at)) => lessons::hint(at.lesson, at.task, played),
        (Help::Words, Kind::Puzzle(at)) => {
            lessons::puzzle_clue(at.puzzle(), now, exercise.good_hole()?)?
        }
        (Help::Words, Kind::Drill(drill)) => drill_hint(drill, now)?,
        (Help::Words, Kind::Set(at)) => lessons::narrowing_hint(&at.exercise().task(), played),
        (Help::Words, Kind::Mistakes(at)) => lessons::narrowing_hint(&at.mistake.task(), played),
        _ => tr!("exercise-answer", hole = exercise.good_hole()?),
    })
}

fn drill_hint(drill: &Drill, now: &Standing) -> Option<String> {
    let script = Script::new(*now, Action::Sow(drill.question.hole)).ok()?;
    let lap = script.laps.last()?;
    let next = now.position.rules().hole_after(lap.from, 1);
    Some(match script.laps.len() {
        1 => tr!("drill-hint-count", seeds = lap.seeds, next = next),
        laps => tr!("drill-hint-laps", laps = laps, hole = lap.from),
    })
}

fn why_wrong(exercise: &ExerciseScreen, names: &Names) -> String {
    let (attempt, played) = (&exercise.attempt, &exercise.attempt.played);
    let asked = attempt.played_when_asked().len();
    let tried = played.get(asked).and_then(|script| script.laps.first());
    match (&exercise.kind, attempt.pointed, tried) {
        (Kind::Lesson(at), Some(hole), _) => lessons::why_wrong_point(at.lesson, at.task, hole),
        (Kind::Lesson(at), ..) => lessons::why_wrong(at.lesson, at.task, played),
        (Kind::Puzzle(at), _, Some(_)) => {
            let happened = lessons::happened(&played[asked]).unwrap_or_default();
            format!(
                "{happened} {}",
                lessons::puzzle_failure(at.puzzle(), &played[..=asked], names)
            )
        }
        (Kind::Drill(drill), Some(guess), _) => {
            tr!("drill-wrong", answer = drill.question.answer, guess = guess)
        }
        (Kind::Mistakes(at), _, Some(lap)) if lap.from == at.mistake.played => tr!("mistakes-same"),
        (Kind::Mistakes(_), ..) => tr!("mistakes-better"),
        (_, Some(hole), _) => lessons::not_the_answer(hole),
        (_, _, lap) => lap
            .map(|lap| lessons::not_the_answer(lap.from))
            .unwrap_or_default(),
    }
}

fn praise(exercise: &ExerciseScreen, names: &Names) -> (Tone, String) {
    let (attempt, aid) = (&exercise.attempt, exercise.attempt.aid);
    let said = match &exercise.kind {
        Kind::FirstGame(_) => {
            let winner = attempt
                .stage
                .game()
                .standing()
                .outcome()
                .and_then(|outcome| outcome.winner);
            let tone = if winner == Some(Side::South) {
                Tone::Good
            } else {
                Tone::Plain
            };
            return (tone, in_first_game(attempt, names).1);
        }
        Kind::Set(at) if !at.exercise().explanation.is_empty() => at.exercise().explanation.clone(),
        _ if aid.answer_shown => tr!("exercise-shown"),
        Kind::Lesson(at) => lessons::praise(at.lesson, at.task),
        Kind::Drill(drill) if aid.slips == 0 => {
            tr!("drill-right", streak = drill.streak_after(aid))
        }
        Kind::Mistakes(_) if aid.slips > 0 => tr!("mistakes-comes-back"),
        _ => tr!("exercise-right"),
    };
    (
        if aid.answer_shown {
            Tone::Plain
        } else {
            Tone::Good
        },
        said,
    )
}

/// What a button of the exercise is called.
pub fn label(command: ExerciseCommand, exercise: &ExerciseScreen) -> String {
    let attempt = &exercise.attempt;
    match (command, &exercise.kind) {
        (ExerciseCommand::Hint, _) if exercise.has_a_hint_left() => tr!("verb-hint"),
        (ExerciseCommand::Hint, _) => tr!("exercise-show-answer"),
        (ExerciseCommand::WatchAgain, _) => tr!("exercise-watch-again"),
        (ExerciseCommand::Finish, _) => tr!("first-game-finish"),
        (_, Kind::Drill(_)) => tr!("continue-drill"),
        _ if attempt.phase() == Phase::Failed => tr!("continue-try-again"),
        (_, Kind::Puzzle(puzzle)) if !puzzle.is_last() => tr!("continue-puzzle"),
        _ => tr!("continue-task"),
    }
}
