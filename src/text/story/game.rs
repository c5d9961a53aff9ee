//! The story of the game in play.

use super::{Story, Tone, advice, race, table};
use crate::learn::course::last_capture;
use crate::record::{Action, Ending, Script};
use crate::rules::{Event, Side};
use crate::search::DRAGGING;
use crate::state::{Advice, Play, PlayCommand, State};
use crate::text::{self, Names, lessons, tr};

/// What two lines hold at a size that can be read. The rest is behind a button.
const NOTE_IN_VIEW: usize = 240;

pub fn story(state: &State) -> Story {
    let (play, names) = (&state.play, super::names(state));
    let stage = &play.stage;
    let calm =
        !play.is_stepping(&state.settings) && !state.nav.is_projected() && !stage.is_stepped();
    // The last seeds are named even where no other step is.
    let step = stage
        .showing()
        .and_then(|shown| shown.script().events.get(shown.current()?));
    let is_sweeping = matches!(step, Some(Event::LastSeeds { .. }));
    let mut story = match (stage.last_sowing(), stage.playback()) {
        (Some(script), _) if calm && !is_sweeping => {
            in_one_line(script, stage.is_at_rest(), &names)
        }
        (_, Some(shown)) if shown.steps() > 0 => {
            Story::of_step(shown, &names, play.keeps_secrets())
        }
        _ => Story::default(),
    };
    if let Some((question, script)) = play.question().zip(stage.last_sowing()) {
        story.say(lessons::question(question, script, &names));
        let guesses = Side::BOTH.map(|side| (play.asks_for_a_side(), PlayCommand::Guess(side)));
        story.offers = only_wanted(guesses);
    } else if stage.is_at_rest() {
        at_rest(play, &names, calm, &mut story);
    }
    if calm || stage.is_at_rest() {
        look_ahead(state, &names, &mut story);
    }
    last_answer(play, &names, &mut story);
    if play.is_replaying() {
        story.offers = vec![PlayCommand::StopReplay];
    }
    match play.proposed_stop() {
        _ if play.asking.is_none() || !stage.is_at_rest() => story,
        _ if play.asks_whether_to_play_on() => {
            // The coach may have offers of its own about the move.
            story
                .offers
                .extend([PlayCommand::Finish, PlayCommand::KeepPlaying]);
            story
        }
        Some(stop) => race::whether_to_stop(play, stop, &names),
        None => how_to_end(state),
    }
}

/// What is left to play for, unless the coach or a note needs the room.
fn look_ahead(state: &State, names: &Names, story: &mut Story) {
    let play = &state.play;
    let (game, shown) = (play.game(), play.stage.shown_standing());
    let is_free = matches!(
        play.advice,
        Advice::None | Advice::Values(_) | Advice::Judging
    );
    let is_passing = play.stage.is_at_rest() && play.just_passed_the_line().is_some();
    if !is_free || is_passing || !play.note_in_view().is_empty() {
        return;
    }
    let outlook = race::outlook(game, shown, names);
    story.outlook = match shown.to_move() {
        None => play.level_just_beaten().map(table::beaten),
        Some(_) if shown.moves == 0 && !game.is_set_up() => race::outlines(&shown.position, names),
        Some(side) if state.awaits_first_choice() => {
            story.detail = tr!("first-waiting", name = names.who(side));
            None
        }
        Some(_) if play.has_gone_quiet() => {
            let said = Some(std::mem::take(&mut story.detail)).filter(|said| !said.is_empty());
            story.detail = text::sentences([said, outlook]);
            story.lesson = Some(last_capture());
            Some(tr!("race-habit"))
        }
        Some(_) => outlook,
    }
    .unwrap_or_default();
}

fn how_to_end(state: &State) -> Story {
    let ways = [
        PlayCommand::KeepPlaying,
        PlayCommand::Finish,
        PlayCommand::End(Ending::OnHoles),
        PlayCommand::End(Ending::Resigned(Side::South)),
        PlayCommand::End(Ending::Resigned(Side::North)),
    ];
    Story {
        headline: tr!("ending-question"),
        detail: tr!("ending-choices"),
        offers: ways
            .into_iter()
            .filter(|way| state.allows(way.clone()))
            .collect(),
        ..Story::default()
    }
}

pub fn note(note: &str) -> String {
    tr!("story-note", note = text::one_line(note, NOTE_IN_VIEW))
}

fn in_one_line(script: &Script, finished: bool, names: &Names) -> Story {
    let mut story = Story::default();
    if let (false, Some(mover), Action::Sow(hole)) = (finished, script.mover(), script.action) {
        story.headline = tr!("table-playing", name = names.who(mover), hole);
        return story;
    }
    story.headline = text::move_summary(script, names).unwrap_or_default();
    story.offers = vec![PlayCommand::ShowHow];
    if let Some(Event::Pass { .. } | Event::MoveAgain { .. } | Event::Endless { .. }) =
        script.events.last()
    {
        story.detail = text::step_sentence(script, script.events.len() - 1, names).what;
    }
    if let Some(four) = script.surprising_four().or(script.captures().next()) {
        let why = table::why_a_four(script.before.position.rules(), four, names);
        story.detail = format!("{why} {}", story.detail).trim_end().into();
    }
    story
}

/// A correction has the strip to itself while the move waits, and praise goes along with the move.
fn last_answer(play: &Play, names: &Names, story: &mut Story) {
    let answered = play.quiz.as_ref().and_then(|quiz| quiz.answered);
    let Some(((question, guess), script)) = answered.zip(play.stage.last_sowing()) else {
        return;
    };
    let (said, why) = lessons::feedback(&question, script, guess, names);
    if play.correction().is_some() {
        story.say((said, why));
        story.caption.clear();
        story.tone = guess.map_or(Tone::Plain, |_| Tone::Bad);
    } else if guess == Some(question.answer()) {
        story.tone = Tone::Good;
        match play.stage.showing().is_some() && play.question().is_none() {
            true => story.aside = Some(format!("{said} {why}").trim_end().into()),
            false => story.caption = tr!("story-last-answer", said = tr!("answer-right")),
        }
    }
}

fn at_rest(play: &Play, names: &Names, calm: bool, story: &mut Story) {
    let (game, standing) = (play.game(), play.game().standing());
    let turn = standing
        .to_move()
        .map(|side| tr!("story-to-move", name = names.who(side)));
    let sowing = play.stage.last_sowing().filter(|_| !calm);
    let summary = sowing.and_then(|script| text::move_summary(script, names));
    story.caption = Vec::from_iter(turn.into_iter().chain(summary)).join("  ·  ");
    match (standing.to_move(), table::result(game, names)) {
        (Some(mover), _) if game.depth() == 0 => {
            let name = names.who(mover);
            story.say(match play.computer_to_move() {
                Some(_) => (tr!("story-computer-begins", name), String::new()),
                None => (tr!("story-begin", name), race::aim(game)),
            });
        }
        (_, Some(result)) => story.say((result.headline, result.why)),
        _ if let Some(winner) = play.just_passed_the_line() => {
            story.say(race::passing(&standing.position, winner, names));
        }
        _ if story.detail.is_empty() && standing.quiet_moves >= DRAGGING => {
            story.detail = tr!("table-dragging", moves = standing.quiet_moves);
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
    advice::tell(play, names, story);
}

fn offers(play: &Play) -> Vec<PlayCommand> {
    let game = play.game();
    let stalled = play.computer_seated().is_some() && !play.computer_will_move();
    let browsing = !game.is_at_end() && !play.computer_will_move();
    let is_cut = play.note_in_view().chars().nth(NOTE_IN_VIEW).is_some();
    let may_join = stalled && (play.review.is_none() || game.variation_start().is_some());
    only_wanted([
        (is_cut && play.note.is_none(), PlayCommand::Note),
        (play.next_mistake().is_some(), PlayCommand::NextMistake),
        (browsing && play.review.is_none(), PlayCommand::Redo),
        (may_join, PlayCommand::LetComputerPlay),
    ])
}

pub(super) fn only_wanted(
    commands: impl IntoIterator<Item = (bool, PlayCommand)>,
) -> Vec<PlayCommand> {
    let wanted = commands.into_iter().filter(|(wanted, _)| *wanted);
    wanted.map(|(_, command)| command).collect()
}
