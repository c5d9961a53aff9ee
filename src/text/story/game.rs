//! The story of the game in play.

use super::{Story, Tone, table};
use crate::record::{Action, Ending, Script};
use crate::rules::{Event, Side};
use crate::search::Line;
use crate::state::{Advice, Flow, Play, PlayCommand, State, Study, Verb};
use crate::text::{self, Names, coach, lessons, tr};

/// What two lines hold at a size that can be read. The rest is behind a button.
const NOTE_IN_VIEW: usize = 240;

pub fn story(state: &State) -> Story {
    let (play, names) = (&state.play, super::names(state));
    let stepped = play
        .stage
        .playback()
        .is_some_and(|playback| playback.is_stepped());
    let calm = !play.is_stepping(&state.settings) && !state.nav.is_projected() && !stepped;
    // The last seeds are named even where no other step is.
    let step = play
        .stage
        .showing()
        .and_then(|shown| shown.script().events.get(shown.current()?));
    let is_sweeping = matches!(step, Some(Event::LastSeeds { .. }));
    let mut story = match play.stage.last_sowing().filter(|_| calm && !is_sweeping) {
        Some(script) => in_one_line(script, play.stage.is_at_rest(), &names),
        None => Story::of_stage(&play.stage, &names, play.keeps_secrets()),
    };
    if play.stage.showing().is_some() {
        quiz(play, &names, &mut story);
    } else {
        at_rest(play, &names, calm, &mut story);
    }
    last_answer(play, &names, &mut story);
    if play.flow == Flow::Replaying {
        story.offers = vec![PlayCommand::StopReplay.into()];
    }
    if play.is_asking_how_to_end && play.stage.is_at_rest() {
        story = how_to_end(state);
    }
    story
}

fn how_to_end(state: &State) -> Story {
    let ways = [
        PlayCommand::KeepPlaying,
        PlayCommand::Finish,
        PlayCommand::End(Ending::OnHoles),
        PlayCommand::End(Ending::Resigned(Side::South)),
        PlayCommand::End(Ending::Resigned(Side::North)),
    ];
    let ways = ways.into_iter().map(Verb::from);
    Story {
        headline: tr!("ending-question"),
        detail: tr!("ending-choices"),
        offers: ways.filter(|way| state.check(way).is_ok()).collect(),
        ..Story::default()
    }
}

pub fn note(note: &str) -> String {
    tr!("story-note", note = text::one_line(note, NOTE_IN_VIEW))
}

fn in_one_line(script: &Script, finished: bool, names: &Names) -> Story {
    let mut story = Story::default();
    if let (false, Some(mover), Action::Sow(hole)) = (finished, script.mover(), script.action) {
        story.headline = tr!(
            "table-playing",
            you = names.is_you(mover),
            name = names.of(mover),
            hole = hole
        );
        return story;
    }
    story.headline = text::move_summary(script, names).unwrap_or_default();
    story.offers = vec![PlayCommand::ShowHow.into()];
    if let Some(Event::Pass { .. } | Event::MoveAgain { .. } | Event::Endless { .. }) =
        script.events.last()
    {
        story.detail = text::step_sentence(script, script.events.len() - 1, names).what;
    }
    story
}

fn quiz(play: &Play, names: &Names, story: &mut Story) {
    if let Some(question) = play.question() {
        story.say(lessons::question(question, names));
        if play.asks_for_a_side() {
            story.offers = Side::BOTH
                .map(|side| PlayCommand::Guess(side).into())
                .to_vec();
        }
    }
}

/// A correction has the strip to itself while the move waits, and praise goes along with the move.
fn last_answer(play: &Play, names: &Names, story: &mut Story) {
    let Some((question, guess)) = play.quiz.as_ref().and_then(|quiz| quiz.answered) else {
        return;
    };
    let said = lessons::feedback(&question, guess, names);
    if play.correction().is_some() {
        story.say((said, String::new()));
        story.caption.clear();
        story.tone = guess.map_or(Tone::Plain, |_| Tone::Bad);
    } else if guess == Some(question.answer) {
        story.tone = Tone::Good;
        match play.stage.showing().is_some() && play.question().is_none() {
            true => story.aside = Some(said),
            false => story.caption = tr!("story-last-answer", said = tr!("answer-right")),
        }
    }
}

fn at_rest(play: &Play, names: &Names, calm: bool, story: &mut Story) {
    let (game, standing) = (play.game(), play.game().standing());
    let turn = standing.to_move().map(|side| {
        tr!(
            "story-to-move",
            you = names.is_you(side),
            name = names.of(side)
        )
    });
    let summary = play
        .stage
        .last_sowing()
        .filter(|_| !calm)
        .and_then(|script| text::move_summary(script, names));
    story.caption = Vec::from_iter(turn.into_iter().chain(summary)).join("  ·  ");
    match (standing.to_move(), table::result(game, names)) {
        (Some(mover), _) if game.depth() == 0 => {
            let name = names.of(mover);
            story.say(match play.computer_to_move() {
                Some(_) => (tr!("story-computer-begins", name = name), String::new()),
                None => (
                    tr!("story-begin", you = names.is_you(mover), name = name),
                    tr!("story-aim"),
                ),
            });
        }
        (_, Some(result)) => story.say((result.headline, result.why)),
        _ if calm && play.suggests_finishing() && story.detail.is_empty() => {
            story.detail = match standing
                .position
                .cannot_be_caught()
                .filter(|_| !game.every_seed_counts())
            {
                Some(leader) => tr!(
                    "table-decided",
                    you = names.is_you(leader),
                    name = names.of(leader)
                ),
                None if standing.quiet_moves > 1 => {
                    tr!("table-dragging", moves = standing.quiet_moves)
                }
                None => String::new(),
            };
        }
        _ => {}
    }
    if !game.here().note.trim().is_empty() {
        (story.detail, story.topic) = (note(&game.here().note), None);
    }
    let offered = offers(play);
    if !offered.is_empty() {
        story.offers = offered;
    }
    advice(play, names, story);
}

fn offers(play: &Play) -> Vec<Verb> {
    let game = play.game();
    let stalled = play.computer_seated().is_some() && !play.computer_will_move();
    let browsing = !game.is_at_end() && !play.computer_will_move();
    let is_cut = play.note_in_view().chars().nth(NOTE_IN_VIEW).is_some();
    let wanted = [
        (is_cut && play.note.is_none(), PlayCommand::Note),
        (play.next_mistake().is_some(), PlayCommand::NextMistake),
        (browsing && play.review.is_none(), PlayCommand::Redo),
        (
            stalled && (play.review.is_none() || game.variation_start().is_some()),
            PlayCommand::LetComputerPlay,
        ),
    ];
    only_wanted(wanted)
}

fn advice(play: &Play, names: &Names, story: &mut Story) {
    match &play.advice {
        Advice::AskedToFinish => story.aside = Some(tr!("table-asking")),
        Advice::HintWanted => story.say((tr!("story-hint-coming"), String::new())),
        Advice::Hint(hint) => {
            let mover = play.game().standing().position.owner(hint.values.best);
            story.say(coach::hint_sentence(hint, mover, names));
            story.offers = Vec::from_iter(
                play.watching
                    .as_ref()
                    .map(|_| PlayCommand::StopWatching.into()),
            );
        }
        Advice::Warning(study) | Advice::Study(study) => {
            story.say(study_sentences(study, names));
            let is_warning = matches!(play.advice, Advice::Warning(_));
            let is_mended = study.mended_by().is_some();
            let has_next = !is_warning && play.next_mistake().is_some();
            story.offers = only_wanted([
                (is_warning, PlayCommand::TakeBack),
                (is_warning, PlayCommand::KeepMove),
                (!is_warning && !is_mended, PlayCommand::Retry),
                (study.tried.is_none(), PlayCommand::ShowBetter),
                (has_next, PlayCommand::NextMistake),
                (
                    is_mended && play.computer_seated().is_some(),
                    PlayCommand::LetComputerPlay,
                ),
            ]);
        }
        Advice::None | Advice::Values(_) | Advice::Judging => {}
    }
    let watch = |line: &&Line| PlayCommand::Watch(line.first()).into();
    story.offers.extend(play.lines().iter().map(watch));
    if let Some(watching) = &play.watching
        && !watching.is_over()
    {
        story.caption.clear();
        let line = &watching.line;
        let mover = watching.stage.shown_standing().position.owner(line.first());
        let said = match play.lines().first() == Some(&line) {
            true => &mut story.headline,
            false => &mut story.detail,
        };
        *said = coach::so_far(line, watching.captured(), mover, names);
    }
}

fn only_wanted(commands: impl IntoIterator<Item = (bool, PlayCommand)>) -> Vec<Verb> {
    let wanted = commands.into_iter().filter(|(wanted, _)| *wanted);
    wanted.map(|(_, command)| command.into()).collect()
}

/// A sentence for each line that is spoken of.
fn study_sentences(study: &Study, names: &Names) -> (String, String) {
    let mover = study.mistake.mover;
    let lines = study.lines();
    let other = lines.get(1).map(|line| match study.mended_by() {
        Some(_) => coach::played_line(line, mover, names),
        None => coach::better_line(line, mover, names),
    });
    match &study.tried {
        Some(tried) => {
            let mut said = vec![coach::retry_sentence(tried.verdict, tried.hole)];
            said.extend(lines.first().map(|line| coach::outcome(line, mover, names)));
            (said.join(" "), other.unwrap_or_default())
        }
        None if study.is_asking => (
            tr!("study-question", hole = study.mistake.played.first()),
            other.unwrap_or_else(|| tr!("study-how")),
        ),
        None => (
            coach::played_line(&study.mistake.played, mover, names),
            other.unwrap_or_else(|| tr!("study-better-exists")),
        ),
    }
}
