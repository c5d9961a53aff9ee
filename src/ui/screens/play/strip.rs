//! What the strip holds at each moment of a game.

use crate::playback::Playback;
use crate::record::Ending;
use crate::state::{Destination, PlayCommand, SettingsCommand, Stage};
use crate::text::story::{Story, table};
use crate::ui::stage::Strip;
use crate::ui::{Button, Look, View, tr};

fn first_choices(view: &View) -> Vec<Button> {
    vec![
        Button::of(view, Destination::NextLesson).primary(),
        Button::of(view, Destination::PlayFriend),
        Button::of(view, Destination::PlayComputer),
    ]
}

pub fn is_first_launch(view: &View) -> bool {
    let state = view.state;
    state.play.is_untouched() && !state.progress.course_offered && view.medium.is_at_hand
}

pub fn of(view: &View, shown: &Stage, mut story: Story) -> Strip {
    let (state, play) = (view.state, &view.state.play);
    let is_at_hand = view.medium.is_at_hand;
    use PlayCommand::{ShowHow, Watch};
    let is_link = |verb: &mut PlayCommand| matches!(verb, ShowHow | Watch(_));
    let links = Vec::from_iter(story.offers.extract_if(.., is_link));
    if let Some(page) = state.projector.pages.text() {
        turn_to_page(view, &mut story, page);
    }
    let lit = shown.showing().and_then(Playback::next_place);
    if let Some(invitation) = lit.filter(|_| is_at_hand).map(table::invitation) {
        story.detail = format!("{} {invitation}", story.detail).trim().into();
    }

    let at_result = play.has_result() && play.study().is_none() && !play.is_asking_how_to_end;
    let is_studying = play.study().is_some() && play.watching.is_none() && shown.is_at_rest();
    let is_first_launch = is_first_launch(view);
    let mut buttons = match at_result {
        _ if shown.is_counting() => Vec::new(),
        _ if is_first_launch => first_choices(view),
        true if story.offers.is_empty() => after_the_result(view),
        _ => in_play(view, shown, &story.offers),
    };
    if !is_at_hand {
        buttons.push(Button::leave(view));
    }
    if !at_result && !play.showing_how && !play.is_asking_how_to_end {
        let settings = &state.settings;
        let switch = |command, on| Button::of(view, command).look(Look::Switch(on));
        let quiz = switch(SettingsCommand::Quiz, settings.quiz);
        buttons.extend(settings.step_by_step.then_some(quiz));
        buttons.push(switch(SettingsCommand::StepByStep, settings.step_by_step));
    }
    Strip {
        links: [0, 1].map(|line| links.get(line).cloned()),
        stepping: (shown.is_stepped() || !is_at_hand || play.is_stepping(&state.settings))
            && !at_result
            && !is_first_launch
            && !is_studying
            && !play.is_asking_how_to_end,
        footnote: match at_result {
            _ if is_first_launch || shown.is_counting() => String::new(),
            true => table::standing(state).unwrap_or_default(),
            false => table::occasion(state),
        },
        buttons,
        story,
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

fn after_the_result(view: &View) -> Vec<Button> {
    let state = view.state;
    let (second, first) = match state.play.game().standing().outcome() {
        Some(_) => (PlayCommand::Review, PlayCommand::Rematch),
        None => (PlayCommand::End(Ending::OnHoles), PlayCommand::NextRound),
    };
    let level = state.standing.level_to_offer().map(PlayCommand::RematchAt);
    let others = [PlayCommand::Undo, second].into_iter().chain(level);
    let others = others.filter(|it| view.medium.is_at_hand && state.allows(it.clone()));
    let mut buttons = Vec::from_iter(others.map(|command| Button::of(view, command)));
    buttons.push(Button::of(view, first).primary());
    buttons
}

/// What comes and goes is at the left, so that the rest keep their places.
fn in_play(view: &View, shown: &Stage, offers: &[PlayCommand]) -> Vec<Button> {
    let play = &view.state.play;
    let is_free_choice = play.question().is_some() || play.is_replaying();
    let mut buttons = self::offers(view, offers, !is_free_choice);
    let button = |command| Button::of(view, command);
    if play.showing_how {
        buttons.push(button(PlayCommand::ShowHow));
    }
    let has_own_choices = play.showing_how || play.study().is_some() || play.is_asking_how_to_end;
    if shown.is_stepped() || has_own_choices || !view.medium.is_at_hand {
        return buttons;
    }
    if offers.len() < 2 {
        if play.suggests_finishing() {
            buttons.push(button(PlayCommand::Finish).look(Look::primary_if(offers.is_empty())));
        }
        buttons.extend([PlayCommand::Hint, PlayCommand::Undo].map(button));
    }
    let open = play.moves_open.then_some(Look::Tab(true));
    buttons.push(button(PlayCommand::Moves).look(open.unwrap_or_default()));
    buttons
}
