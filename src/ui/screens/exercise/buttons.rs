//! The way out, the controls for a move while there is one to show, and the one next step.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Ui, vec2};

use crate::playback::Transport;
use crate::state::exercise::Phase;
use crate::state::{ExerciseCommand, ExerciseScreen, StageCommand, Verb};
use crate::text::story::Story;
use crate::text::tr;
use crate::ui::View;
use crate::ui::screens::learn::paint_stars;
use crate::ui::theme::{FINGER, Space};
use crate::ui::widgets::{
    Button, Look, cut_bottom, cut_left, cut_right, cut_top, flush_right, row,
};

/// `rect` is a column beside the words, or a single row beneath them.
pub fn show(view: &View, ui: &mut Ui, mut rect: Rect, exercise: &ExerciseScreen, story: &Story) {
    let (gap, width) = (view.space(Space::Gap), rect.width());
    let (leave, next, middle) = if view.is_portrait() {
        let (leave, next) = (
            cut_left(&mut rect, width * 0.24),
            cut_right(&mut rect, width * 0.36),
        );
        (leave, next, rect.shrink2(vec2(gap, 0.0)))
    } else {
        let (leave, next) = (
            cut_top(&mut rect, view.small_control_height()),
            cut_bottom(&mut rect, FINGER),
        );
        cut_bottom(&mut rect, gap);
        (leave, next, cut_bottom(&mut rect, view.control_height()))
    };

    let (attempt, stepping) = (&exercise.attempt, view.state.settings.step_by_step);
    let (phase, stage) = (attempt.phase(), &attempt.stage);
    let forward = Verb::from(StageCommand::Transport(Transport::Forward));
    let offer = match phase {
        Phase::Watching if stepping || stage.is_paused() => Some(&forward),
        _ if view.state.note_pages.has_more() => Some(&forward),
        _ => story.offers.first(),
    };
    if let Some(verb) = offer {
        let is_hint = *verb == ExerciseCommand::Hint.into();
        Button::of(view, verb.clone())
            .look(if is_hint { Look::Plain } else { Look::Primary })
            .width(next.width().floor())
            .height(FINGER)
            .show(view, &mut row(ui, "next", next));
    }

    let allowed = |command: &ExerciseCommand| view.state.check(&(*command).into()).is_ok();
    let extras = [ExerciseCommand::Finish, ExerciseCommand::WatchAgain];
    let tools = &mut row(ui, "playback", middle);
    tools.spacing_mut().item_spacing.x = gap;
    if !stage.is_at_rest() && !matches!(phase, Phase::Explaining(_)) {
        let controls = [
            Transport::Back,
            Transport::PauseOrResume,
            Transport::SkipToEnd,
        ];
        for transport in controls {
            Button::of(view, StageCommand::Transport(transport))
                .icon_only(true)
                .width(((middle.width() - 2.0 * gap) / 3.0).floor())
                .show(view, tools);
        }
    } else if let Some(stars) = exercise.stars() {
        let size = (middle.height() * 0.9).min(middle.width() / 3.6);
        let left = middle.center() - vec2(size * 1.65, gap / 2.0);
        paint_stars(view, ui.painter(), left, size, stars.count());
        let said = || tr!("learn-tile", title = &story.caption, stars = stars.count());
        view.describe(ui, middle, "stars", Role::Image, said);
    } else if let Some(command) = extras.into_iter().find(allowed) {
        Button::of(view, command)
            .look(Look::Quiet)
            .width(middle.width().floor())
            .show(view, tools);
    }

    let label = tr!("exercise-leave");
    // It would stand twice.
    if offer
        .map(|verb| crate::ui::commands::label_and_icon(verb, view.state).0)
        .as_ref()
        == Some(&label)
    {
        return;
    }
    flush_right(ui, "leave", leave, |ui| {
        let button = Button::of(view, Verb::Back).label(label).look(Look::Quiet);
        let width = button.natural_width(view, ui).min(leave.width());
        button.width(width).height(leave.height()).show(view, ui);
    });
}
