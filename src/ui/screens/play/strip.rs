//! What the strip holds at each moment of a game.

use crate::playback::{Playback, Transport};
use crate::record::{Ending, Level};
use crate::rules::Side;
use crate::state::{Destination, PlayCommand, SettingsCommand, Stage};
use crate::text::story::{self, Story, table};
use crate::ui::board::Geometry;
use crate::ui::stage::{Across, Strip};
use crate::ui::{Button, Icon, Look, View, tr};

fn first_choices(view: &View) -> Vec<Button> {
    vec![
        Button::of(view, Destination::NextLesson)
            .icon(Icon::Resume)
            .primary()
            .pointed_at_if(true),
        Button::of(view, Destination::PlayFriend).icon(Icon::People),
        Button::of(view, Destination::PlayComputer),
    ]
}

/// A move that is stepped through needs their room.
pub fn offers_first_choices(view: &View, shown: &Stage) -> bool {
    let is_stepping = view.state.play.is_stepping(&view.state.settings) && !shown.is_at_rest();
    let is_free = !shown.is_stepped() && !is_stepping && view.state.play.asking.is_none();
    view.state.awaits_first_choice() && view.medium.is_at_hand && is_free
}

pub fn of(view: &View, shown: &Stage, mut story: Story) -> Strip {
    let (state, play) = (view.state, &view.state.play);
    let is_at_hand = view.medium.is_at_hand;
    let is_link = |verb: &mut PlayCommand| *verb == PlayCommand::ShowHow;
    let link = story.offers.extract_if(.., is_link).next();
    if let Some(page) = state.projector.pages.text() {
        turn_to_page(view, &mut story, page);
    }
    let lit = shown.showing().and_then(Playback::next_place);
    let lit = lit.or(play.correction().map(|missed| missed.answer().place()));
    if let Some(invitation) = lit.filter(|_| is_at_hand).map(table::invitation) {
        story.detail = format!("{} {invitation}", story.detail).trim().into();
    }

    let is_asking = play.asking.is_some();
    let at_result = play.has_result() && play.study().is_none() && !is_asking;
    let is_studying = play.study().is_some() && play.watching.is_none() && shown.is_at_rest();
    let is_first_launch = offers_first_choices(view, shown);
    let stepping = (shown.is_stepped() || !is_at_hand || play.is_stepping(&state.settings))
        && !(at_result || is_first_launch || is_studying || is_asking);
    let near = Geometry::near_side(view.flipped());
    let buttons_for = |seat: Side| match at_result {
        _ if shown.is_counting() => Vec::new(),
        _ if play.proposed_stop().is_some() => whether_to_stop(view, seat),
        true if story.offers.is_empty() => after_the_result(view),
        _ => in_play(view, shown, &story.offers, stepping),
    };
    let steps = steps(view, shown, stepping, at_result);

    let mut across = Across::default();
    if state.settings.face_to_face {
        let name = story::names(state).label(near.other());
        // The other ways to step would leave no room for the words.
        let by_one = |step: &&Transport| matches!(step, Transport::Back | Transport::Forward);
        let steps = steps.iter().filter(by_one).map(|&it| step_button(view, it));
        let links = link.iter().filter(|_| !at_result);
        let links = links.map(|link| Button::of(view, link.clone()));
        let buttons = links.chain(buttons_for(near.other()));
        across = Across {
            steps: steps.map(|it| it.about(&name)).collect(),
            buttons: buttons.map(|it| it.about(&name)).collect(),
        };
    }

    let mut buttons = match is_first_launch {
        true => first_choices(view),
        false => buttons_for(near),
    };
    if !at_result && !is_first_launch && has_tools(view, shown, stepping) {
        let open = play.moves_open.then_some(Look::Tab(true));
        buttons.push(Button::of(view, PlayCommand::Moves).look(open.unwrap_or_default()));
    }
    if !is_at_hand {
        buttons.push(Button::leave(view));
    }
    if !at_result && !play.showing_how && !is_asking {
        let settings = &state.settings;
        let switch = |command, on| Button::of(view, command).look(Look::Switch(on));
        let quiz = switch(SettingsCommand::Quiz, settings.quiz);
        buttons.extend(settings.step_by_step.then_some(quiz));
        buttons.push(switch(SettingsCommand::StepByStep, settings.step_by_step));
    }
    Strip {
        link,
        steps: steps.iter().map(|&step| step_button(view, step)).collect(),
        footnote: match at_result {
            _ if is_first_launch || shown.is_counting() => String::new(),
            true => story::standings::so_far(state).unwrap_or_default(),
            false => table::occasion(state),
        },
        stepping,
        buttons,
        across,
        story,
    }
}

fn steps(view: &View, shown: &Stage, stepping: bool, at_result: bool) -> &'static [Transport] {
    use Transport::*;
    match (stepping, shown.is_at_rest()) {
        _ if shown.is_counting() => &[SkipToEnd],
        (false, true) if at_result && shown.last_sowing().is_some() => &[Back],
        (false, true) => &[],
        (false, false) => &[SkipToEnd],
        (true, true) => &[Back, Forward],
        // The questions set the pace.
        (true, false) if view.state.play.quiz.is_some() => &[Back, Forward, SkipToEnd],
        (true, false) => &[Back, Forward, PauseOrResume, NextLap, SkipToEnd],
    }
}

fn step_button(view: &View, step: Transport) -> Button {
    let button = Button::of(view, step);
    match step {
        Transport::Forward => button.look(Look::primary_if(view.state.allows(step))),
        Transport::PauseOrResume => button.icon_only(),
        _ => button,
    }
}

/// On the projector, a long note is read a page at a time.
fn turn_to_page(view: &View, story: &mut Story, page: String) {
    let said = story.aside.take().unwrap_or(story.headline.clone());
    story.headline = match view.state.projector.pages.place() {
        (_, 1) => said,
        (number, total) => format!("{}  ·  {said}", tr!("teach-note-page", number, total)),
    };
    story.detail = page;
}

/// A button for each offer. The first stands out, unless they are a free choice.
fn offers(view: &View, offers: &[PlayCommand], has_a_likeliest: bool) -> Vec<Button> {
    let look = |index| Look::primary_if(index == 0 && has_a_likeliest);
    let button =
        |(index, verb): (usize, &PlayCommand)| Button::of(view, verb.clone()).look(look(index));
    offers.iter().enumerate().map(button).collect()
}

/// Face to face, only the player who stands to lose has the button that stops the game.
fn whether_to_stop(view: &View, seat: Side) -> Vec<Button> {
    let play = &view.state.play;
    let asked = play
        .proposed_stop()
        .filter(|stop| stop.needs_consent)
        .and_then(|stop| stop.loser);
    let is_for_the_other = asked == Some(seat.other()) && !play.game().is_computer(seat.other());
    let may_agree =
        !(view.state.settings.face_to_face && view.medium.is_at_hand && is_for_the_other);
    let agree = may_agree.then(|| Button::of(view, PlayCommand::AgreeToStop));
    let play_on = Button::of(view, PlayCommand::KeepPlaying).primary();
    agree.into_iter().chain([play_on]).collect()
}

fn after_the_result(view: &View) -> Vec<Button> {
    let state = view.state;
    let (second, again) = match state.play.game().standing().outcome() {
        Some(_) => (PlayCommand::Review, PlayCommand::Rematch),
        None => (PlayCommand::End(Ending::OnHoles), PlayCommand::NextRound),
    };
    let (third, first) = match state.play.level_just_beaten().and_then(Level::harder) {
        Some(next) => (Some(again), PlayCommand::RematchAt(next)),
        None => (
            state.standing.easier_level().map(PlayCommand::RematchAt),
            again,
        ),
    };
    let others = [PlayCommand::Undo, second].into_iter().chain(third);
    let others = others.filter(|it| view.medium.is_at_hand && state.allows(it.clone()));
    let mut buttons = Vec::from_iter(others.map(|command| Button::of(view, command)));
    buttons.push(Button::of(view, first).primary());
    buttons
}

/// Whether the bar has its everyday buttons, and is not given over to one thing.
fn has_tools(view: &View, shown: &Stage, stepping: bool) -> bool {
    let play = &view.state.play;
    let has_own_choices = play.showing_how || play.study().is_some() || play.asking.is_some();
    let is_mid_move = stepping && !shown.is_at_rest();
    view.medium.is_at_hand && !has_own_choices && !is_mid_move
}

/// What comes and goes is at the left, so that the rest keep their places.
fn in_play(view: &View, shown: &Stage, offers: &[PlayCommand], stepping: bool) -> Vec<Button> {
    let play = &view.state.play;
    let is_watching = play.watching.as_ref().is_some_and(|it| !it.is_over());
    let is_free_choice =
        play.question().is_some() || play.is_replaying() || play.awaits_a_try() || is_watching;
    let mut buttons = self::offers(view, offers, !is_free_choice);
    let button = |command| Button::of(view, command);
    if play.showing_how {
        buttons.push(button(PlayCommand::ShowHow));
    }
    if has_tools(view, shown, stepping) && offers.len() < 2 {
        if play.suggests_finishing() {
            // While the result is open, stopping is possible but is not the thing to do.
            let is_the_way_on = play.is_decided() && offers.is_empty();
            buttons.push(button(PlayCommand::Finish).look(Look::primary_if(is_the_way_on)));
        }
        buttons.extend([PlayCommand::Hint, PlayCommand::Undo].map(button));
    }
    buttons
}
