//! What the strip holds at each moment of a game.

use crate::playback::Playback;
use crate::record::Ending;
use crate::state::{Destination, Flow, PlayCommand, Stage, Verb};
use crate::text::story::{Story, table};
use crate::text::tr;
use crate::ui::View;
use crate::ui::stage::Strip;
use crate::ui::widgets::{Button, Look};

pub fn is_first_launch(view: &View) -> bool {
    let state = view.state;
    state.play.is_untouched() && !state.progress.course_offered && !state.nav.is_projected()
}

pub fn of(view: &View, shown: &Stage, mut story: Story) -> Strip {
    let (state, play) = (view.state, &view.state.play);
    let is_projected = state.nav.is_projected();
    let is_link = |verb: &mut Verb| {
        matches!(
            verb,
            Verb::Play(PlayCommand::ShowHow | PlayCommand::Watch(_))
        )
    };
    let links = Vec::from_iter(story.offers.extract_if(.., is_link));
    if let Some(page) = state.note_pages.text() {
        turn_to_page(view, &mut story, page);
    }
    if let Some(place) = shown
        .showing()
        .and_then(Playback::next_place)
        .filter(|_| !is_projected)
    {
        story.detail = format!("{} {}", story.detail, table::invitation(place))
            .trim()
            .into();
    }

    let at_result = play.has_result() && play.study().is_none() && !play.is_asking_how_to_end;
    let is_held = shown.showing().is_some_and(Playback::is_stepped);
    let is_studying = play.study().is_some() && play.watching.is_none() && shown.is_at_rest();
    let is_first_launch = is_first_launch(view);
    let mut buttons = match at_result {
        _ if shown.is_counting() => Vec::new(),
        _ if is_first_launch => first_choices(view),
        true if story.offers.is_empty() => after_the_result(view),
        _ => in_play(view, shown, &story.offers),
    };
    if is_projected {
        buttons.push(
            Button::of(view, Verb::Back)
                .label(tr!("exercise-leave"))
                .look(Look::Quiet),
        );
    }
    Strip {
        links: [0, 1].map(|line| links.get(line).cloned()),
        stepping: (is_held || is_projected || play.is_stepping(&state.settings))
            && !at_result
            && !is_first_launch
            && !is_studying
            && !play.is_asking_how_to_end,
        switches: !at_result && !play.showing_how && !play.is_asking_how_to_end,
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
    story.headline = match view.state.note_pages.place() {
        (_, 1) => said,
        (number, total) => format!(
            "{}  ·  {said}",
            tr!("teach-note-page", number = number, total = total)
        ),
    };
    story.detail = page;
}

fn first_choices(view: &View) -> Vec<Button> {
    let choices = [
        Destination::NextLesson,
        Destination::PlayFriend,
        Destination::PlayComputer,
    ];
    Strip::offers(view, &choices.map(Verb::from), true)
}

fn after_the_result(view: &View) -> Vec<Button> {
    let state = view.state;
    let (second, first) = match state.play.game().standing().outcome() {
        Some(_) => (PlayCommand::Review, PlayCommand::Rematch),
        None => (PlayCommand::End(Ending::OnHoles), PlayCommand::NextRound),
    };
    let level = state.standing.level_to_offer().map(PlayCommand::RematchAt);
    let others = [PlayCommand::Undo, second].into_iter().chain(level);
    let others = others.filter(|command| {
        !state.nav.is_projected() && state.check(&command.clone().into()).is_ok()
    });
    let mut buttons = Vec::from_iter(others.map(|command| Button::of(view, command)));
    buttons.push(Button::of(view, first).look(Look::Primary));
    buttons
}

/// What comes and goes is at the left, so that the rest keep their places.
fn in_play(view: &View, shown: &Stage, offers: &[Verb]) -> Vec<Button> {
    let (state, play) = (view.state, &view.state.play);
    let is_free_choice = play.question().is_some() || play.flow == Flow::Replaying;
    let mut buttons = Strip::offers(view, offers, !is_free_choice);
    let button = |command| Button::of(view, command);
    if play.showing_how {
        buttons.push(button(PlayCommand::ShowHow));
    }
    let is_stepped = shown.showing().is_some_and(Playback::is_stepped);
    let has_own_choices = play.showing_how || play.study().is_some();
    if is_stepped || has_own_choices || play.is_asking_how_to_end || state.nav.is_projected() {
        return buttons;
    }
    if offers.len() < 2 {
        if play.suggests_finishing() {
            let look = if offers.is_empty() {
                Look::Primary
            } else {
                Look::Plain
            };
            buttons.push(button(PlayCommand::Finish).look(look));
        }
        buttons.extend([PlayCommand::Hint, PlayCommand::Undo].map(button));
    }
    let look = if play.moves_open {
        Look::Tab(true)
    } else {
        Look::Plain
    };
    buttons.push(button(PlayCommand::Moves).look(look));
    buttons
}
