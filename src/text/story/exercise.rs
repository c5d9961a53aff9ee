//! The story of an exercise. The question is the headline throughout, and all else is said beneath it.

use super::{Story, Tone, race};
use crate::learn::course::{Goal, LEARNER};
use crate::learn::puzzles::puzzles;
use crate::learn::{Queue, Source, first_game};
use crate::record::{Game, Script, leader};
use crate::rules::Event;
use crate::state::exercise::{Attempt, Help, Kind, Phase};
use crate::state::{ExerciseCommand, ExerciseScreen, State};
use crate::text::{self, Names, coach, lessons, tr};

pub fn story(exercise: &ExerciseScreen, names: &Names, is_projected: bool) -> Story {
    let attempt = &exercise.attempt;
    let phase = attempt.phase();
    let (headline, idea) = question(exercise, names);
    let (tone, detail) = match phase {
        _ if let Some(step) = step_in_hand(exercise, names) => (Tone::Remark, step),
        _ if !attempt.stage.is_at_rest() => (Tone::Plain, idea),
        Phase::Asking if let Some(help) = help(exercise) => (Tone::Remark, help),
        Phase::Asking if idea.is_empty() => (Tone::Plain, last_reply(attempt, names)),
        Phase::Failed => (Tone::Bad, why_wrong(exercise, names).unwrap_or_default()),
        Phase::PartSolved => (Tone::Good, tr!("answer-right")),
        Phase::Solved if exercise.kind.is_game() => {
            let outcome = attempt.stage.game().standing().outcome();
            let won = outcome.filter(|outcome| outcome.winner == Some(LEARNER));
            (won.map_or(Tone::Plain, |_| Tone::Good), idea)
        }
        Phase::Solved => (Tone::Good, praise(exercise, is_projected)),
        _ => (Tone::Plain, idea),
    };
    Story {
        caption: title(exercise),
        headline,
        detail,
        tone,
        ..Story::default()
    }
}

/// A step is put into words only where the sowing waits, so that there is time to read them.
fn step_in_hand(exercise: &ExerciseScreen, names: &Names) -> Option<String> {
    let attempt = &exercise.attempt;
    let playback = attempt.stage.showing().filter(|it| it.is_stepped())?;
    let script = playback.script();
    if let Phase::Explaining(index) = attempt.phase() {
        return lessons::due_step(script, index, names);
    }
    let Some(lesson) = exercise.kind.queue().and_then(Queue::lesson) else {
        let step = Story::of_step(playback, names, true);
        return Some(format!("{} {}", step.headline, step.detail));
    };
    let due = playback.begun().min(playback.steps() - 1);
    match script.events[due] {
        // By the lessons that are about a rule, the lit hole speaks for itself.
        Event::Drop { .. } => lesson.about.is_none().then(|| tr!("hand-click-hole")),
        _ => lessons::due_step(script, due, names),
    }
}

fn title(ExerciseScreen { kind, attempt }: &ExerciseScreen) -> String {
    match kind {
        Kind::Puzzle(index) => lessons::puzzle_title(*index),
        Kind::Drill(drill) => {
            let streak = match attempt.phase() {
                Phase::Solved => drill.streak_after(attempt.aid),
                Phase::Failed => 0,
                _ => drill.streak,
            };
            tr!("exercise-streak", streak)
        }
        _ if let Some(lesson) = kind.lesson() => lessons::title(lesson),
        Kind::Queue(queue) if let Source::Set(set) = &queue.source => {
            let (title, number) = (text::one_line(&set.title, 40), queue.current().place + 1);
            tr!("exercise-of-set", title, number, total = set.tasks.len())
        }
        _ => tr!("learn-mistakes"),
    }
}

/// What to do, and the idea behind it.
fn question(exercise: &ExerciseScreen, names: &Names) -> (String, String) {
    let attempt = &exercise.attempt;
    let queue = match &exercise.kind {
        Kind::FirstGame(_) => return in_first_game(attempt, names),
        Kind::Puzzle(index) => return (coach::puzzle_goal(&puzzles()[*index]), String::new()),
        Kind::Drill(drill) => return (tr!("drill-ask", hole = drill.hole), tr!("drill-how")),
        Kind::Queue(queue) => queue,
    };
    let (task, place) = (&queue.current().task, queue.current().place);
    match &queue.source {
        Source::Lesson(lesson) => lessons::prompt(lesson, task, attempt.played_when_asked()),
        Source::Set(set) => {
            let how = match task.start.to_move().filter(|_| !task.wants_pointing()) {
                Some(mover) => tr!("exercise-play", name = names.of(mover)),
                None => tr!("exercise-point"),
            };
            (set.tasks[place].question.clone(), how)
        }
        Source::Mistakes(mistakes) => {
            let hole = mistakes[place].played;
            let name = names.of(task.start.owner(hole));
            (tr!("study-question", hole), tr!("exercise-play", name))
        }
    }
}

fn in_first_game(attempt: &Attempt, names: &Names) -> (String, String) {
    let standing = attempt.stage.game().standing();
    let headline = match attempt.played.last() {
        _ if attempt.phase() == Phase::Solved
            && let Some(result) = text::outcome_sentence(standing, names) =>
        {
            return (result.what, result.why);
        }
        None => return (tr!("first-game-your-turn"), tr!("first-game-idea")),
        _ if attempt.stage.is_paused() => tr!("first-game-waiting"),
        Some(last)
            if attempt.phase() != Phase::Asking
                && let Some((mover, hole)) = last.mover().zip(last.hole()) =>
        {
            tr!("table-playing", name = names.who(mover), hole)
        }
        Some(_) => return your_turn(attempt.stage.game(), names),
    };
    (headline, String::new())
}

/// With what is left to play for, and what Finish would do wherever that is offered.
fn your_turn(game: &Game, names: &Names) -> (String, String) {
    let standing = game.standing();
    let position = &standing.position;
    if let Some(winner) = position.cannot_be_caught() {
        return race::passing(position, winner, names);
    }
    let stop = first_game::may_finish(standing).then(|| {
        let score = position.score_if_stopped();
        let (high, low) = (score.south.max(score.north), score.south.min(score.north));
        match leader(score).map(|winner| names.who(winner)) {
            Some(name) => tr!("stop-wins", name, high, low, in_match = false),
            None => tr!("stop-draws", high, in_match = false),
        }
    });
    let outlook = race::outlook(game, standing, names);
    (
        tr!("first-game-your-turn"),
        text::sentences([outlook, stop]),
    )
}

fn last_reply(attempt: &Attempt, names: &Names) -> String {
    let last = attempt.played.last();
    let reply = last.filter(|last| last.mover() != Some(LEARNER));
    reply
        .and_then(|reply| text::move_summary(reply, names))
        .unwrap_or_default()
}

fn help(exercise: &ExerciseScreen) -> Option<String> {
    let attempt = &exercise.attempt;
    let now = attempt.stage.game().standing();
    match (attempt.help, &exercise.kind) {
        (Help::None, _) => None,
        (_, Kind::FirstGame(_)) => advice(&first_game::advice(*now)?),
        (Help::Hole, _) => Some(tr!("exercise-answer", hole = exercise.good_hole()?)),
        (_, Kind::Puzzle(index)) => {
            lessons::puzzle_clue(&puzzles()[*index], now, exercise.good_hole()?)
        }
        (_, Kind::Drill(drill)) => Some(lessons::counting_hint(
            drill.last_lap()?,
            drill.position.rules(),
        )),
        (_, Kind::Queue(queue)) => {
            lessons::hint(queue.lesson(), &queue.current().task, &attempt.played)
        }
    }
}

fn advice(advised: &Script) -> Option<String> {
    let hole = advised.hole()?;
    let is_safe = Goal::FeedsNothing.is_met_by(advised) && Goal::Safe.is_met_by(advised);
    Some(match advised.captured()[LEARNER] {
        0 if is_safe => tr!("first-game-hint-safe", hole),
        0 => tr!("first-game-hint-least", hole),
        seeds => tr!("first-game-hint", hole, seeds),
    })
}

fn why_wrong(exercise: &ExerciseScreen, names: &Names) -> Option<String> {
    let attempt = &exercise.attempt;
    let asked = attempt.played_when_asked();
    match (&exercise.kind, attempt.pointed) {
        (Kind::Drill(drill), Some(guess)) => Some(tr!("drill-wrong", answer = drill.answer, guess)),
        (Kind::Puzzle(index), _) => {
            let tried = attempt.played.get(..=asked.len())?;
            let failure = lessons::puzzle_failure(&puzzles()[*index], tried, names);
            Some(format!("{} {failure}", lessons::happened(tried.last()?)?))
        }
        (kind, _) if kind.is_ending() => Some(tr!("miss-last-capture")),
        (kind, Some(hole)) => lessons::why_wrong_point(kind.task()?, hole),
        (Kind::Queue(queue), _) if let Some(mistake) = queue.mistake() => {
            let hole = attempt.tried()?.hole()?;
            let lines = attempt.lines_of_try();
            let said = match lines {
                _ if hole == mistake.played => tr!("retry-same", hole),
                Some(lines) => coach::difference(lines, false),
                None => tr!("study-better-exists"),
            };
            let reason = lines.and_then(|lines| coach::what_is_lost(lines, names).0);
            Some(text::sentences([reason, Some(said)]))
        }
        (kind, None) => lessons::why_wrong(kind.task()?, asked, attempt.tried()?),
    }
}

fn praise(exercise: &ExerciseScreen, is_projected: bool) -> String {
    let attempt = &exercise.attempt;
    let aid = attempt.aid;
    let teachers = exercise.kind.queue().and_then(|queue| queue.exercise());
    match &exercise.kind {
        _ if let Some(task) = teachers.filter(|task| !task.explanation.is_empty()) => {
            task.explanation.clone()
        }
        Kind::Queue(queue) if let Some(lesson) = queue.lesson() => {
            let task = &queue.current().task;
            let end = attempt.stage.game().standing();
            lessons::praise(lesson, task, attempt.played_when_asked(), end)
        }
        _ if aid.answer_shown && !is_projected => tr!("exercise-shown"),
        Kind::Drill(drill) if aid.slips == 0 => tr!("drill-right", streak = drill.streak + 1),
        Kind::Queue(queue) if queue.mistake().is_some() && aid.slips > 0 && !is_projected => {
            tr!("mistakes-comes-back")
        }
        _ => tr!("answer-right"),
    }
}

/// What a button of the exercise is called.
pub fn exercise_label(state: &State, command: ExerciseCommand) -> String {
    let Some(exercise @ ExerciseScreen { kind, attempt }) = state.exercise() else {
        return String::new();
    };
    let gives_answer = !kind.plays_on() && (attempt.help != Help::None || !kind.has_clue());
    match (command, attempt.phase(), kind) {
        (ExerciseCommand::Hint, ..) if gives_answer => tr!("exercise-show-answer"),
        (ExerciseCommand::Hint, ..) => tr!("verb-hint"),
        (ExerciseCommand::WatchAgain, ..) => tr!("exercise-watch-again"),
        (ExerciseCommand::Finish, ..) => tr!("verb-finish"),
        (_, Phase::Failed | Phase::Solved, Kind::Drill(_)) => tr!("continue-drill"),
        (_, Phase::Failed, _) => tr!("continue-try-again"),
        (_, Phase::Solved, Kind::Puzzle(index)) if index + 1 < puzzles().len() => {
            tr!("continue-puzzle")
        }
        _ if let Some(lesson) = exercise.next_lesson(state.progress.learner()) => {
            tr!("continue-lesson", title = lessons::title(lesson))
        }
        _ => tr!("continue-task"),
    }
}
