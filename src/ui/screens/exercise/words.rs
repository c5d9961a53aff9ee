//! The title, the question, and beneath them the idea, a hint or feedback.

use eframe::egui::{Rect, Ui, vec2};

use crate::state::ExerciseScreen;
use crate::state::exercise::{Kind, Lesson, Phase};
use crate::text::game_name;
use crate::text::story::games::person;
use crate::text::story::{Story, Tone};
use crate::ui::View;
use crate::ui::stage::announce;
use crate::ui::theme::{self, Space, Type};
use crate::ui::widgets::{Icon, Text, cut_left, cut_top, row};

const LONG_QUESTION: usize = 150;

pub fn show(view: &View, ui: &mut Ui, mut rect: Rect, exercise: &ExerciseScreen, story: &Story) {
    let colors = view.colors;
    let top = &mut row(ui, "caption", cut_top(&mut rect, view.scaled(20.0, 24.0)));
    match &story.aside {
        // In place of the title, as the learner still needs the words of the task.
        Some(aside) => drop(
            view.text(aside, Type::Strong)
                .color(colors.capture)
                .rows(1)
                .show(top),
        ),
        None => title(view, top, exercise, story),
    }
    announce(view, ui, rect, story);

    let large = view.font(if view.state.nav.is_projected() {
        Type::Display
    } else {
        Type::Headline
    });
    let headline = match exercise.kind {
        Kind::FirstGame(_) if exercise.stars().is_some() => view.font(Type::Display),
        _ => large.clone(),
    };
    let is_long = story.headline.chars().count() > LONG_QUESTION;
    let question = rect
        .split_top_bottom_at_fraction(if is_long { 0.58 } else { 0.48 })
        .0;
    let asked = Text::new(&story.headline, headline, colors.text);
    let used = asked.fill(ui, "question", question).rect.height();
    cut_top(&mut rect, used + view.space(Space::Tight));
    let (color, icon, share) = match story.tone {
        Tone::Plain => (colors.muted, None, 0.84),
        Tone::Remark => (colors.capture, None, 0.95),
        Tone::Good => (colors.good, Some(Icon::Check), 0.95),
        Tone::Bad => (colors.bad, Some(Icon::Cross), 0.95),
    };
    let font = theme::regular((large.size * share).round());
    if let Some(icon) = icon {
        let radius = (font.size * 0.58).max(Icon::SIZE * 0.8);
        let room = cut_left(&mut rect, 2.0 * radius + view.space(Space::Wide));
        let centre = room.min + vec2(radius, font.size * 0.7);
        ui.painter().circle_filled(centre, radius, color);
        icon.paint(ui.painter(), centre, colors.card);
    }
    let detail = view
        .state
        .note_pages
        .text()
        .unwrap_or_else(|| story.detail.clone());
    Text::new(detail, font, color).fill(ui, "detail", rect);
}

fn title(view: &View, ui: &mut Ui, exercise: &ExerciseScreen, story: &Story) {
    view.text(&story.caption, Type::Caption).rows(1).show(ui);
    match &exercise.kind {
        Kind::Lesson(at) => dots(view, ui, at, exercise),
        // Its rules may be any game's.
        Kind::Set(_) | Kind::Mistakes(_) => {
            let rules = exercise.attempt.stage.game().rules();
            view.text(game_name(rules), Type::Small).rows(1).show(ui);
        }
        _ => {}
    }
    // On a shared computer, so that nobody works under another's name unawares.
    let learner = &view.state.progress.current;
    if learner.is_given() && exercise.is_recorded() {
        let name = view.text(person(learner), Type::Caption);
        name.color(view.colors.primary()).rows(1).show(ui);
    }
}

/// A dot for each task: filled when done, ringed for this one.
fn dots(view: &View, ui: &mut Ui, at: &Lesson, exercise: &ExerciseScreen) {
    const PITCH: f32 = 18.0;
    let (colors, attempt, count) = (view.colors, &exercise.attempt, at.lesson.tasks.len());
    let solved = attempt.phase() == Phase::Solved && !attempt.aid.answer_shown;
    let (_, rect) = ui.allocate_space(vec2(PITCH * count as f32, PITCH));
    for task in 0..count {
        let centre = rect.left_center() + vec2(PITCH * (task as f32 + 0.5), 0.0);
        if task == at.task && !solved {
            ui.painter()
                .circle_stroke(centre, 5.0, (2.5, colors.primary()));
        } else if at.to_come.contains(&task) {
            ui.painter().circle_stroke(centre, 5.0, (1.0, colors.muted));
        } else {
            ui.painter().circle_filled(centre, 6.0, colors.good);
        }
    }
}
