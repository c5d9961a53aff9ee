//! An exercise on the real board, with its question always in view beneath.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Ui, vec2};

use super::learn::show_stars;
use crate::learn::course::{Lesson, Task};
use crate::learn::progress::Stars;
use crate::learn::{Happening, Queue};
use crate::playback::Transport;
use crate::state::exercise::Phase;
use crate::state::{ExerciseCommand, ExerciseScreen};
use crate::text::story::games::person;
use crate::text::story::{Story, Tone};
use crate::text::{game_name, tr};
use crate::ui::board::Overlay;
use crate::ui::stage::{StageLayout, Stores, announce};
use crate::ui::{
    Button, HAIR, Icon, Look, Text, Type, View, cut_bottom, cut_left, cut_right, cut_top, row,
    theme,
};

/// The size of what is said beneath the question, as a share of the question's.
const DETAIL: f32 = 0.85;
/// A teacher's long words may take this share of the screen's height, and then they shrink.
const MOST_FOR_WORDS: f32 = 0.4;
/// Seconds at one question, after which the hand points at Hint.
const PATIENCE: f64 = 20.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect, exercise: &ExerciseScreen) {
    let shown = &exercise.attempt.stage;
    let [asked, said] = heights_of_words(view, ui, area, exercise);
    let height = asked + said + view.control_height();
    let mut stage = StageLayout::new(view, area, shown.game().rules(), height.ceil());
    stage.stores = stores(exercise);
    let overlay = Overlay::of(&exercise.sketch(), &stage.geometry, view.colors);
    let story = stage.show_table(view, ui, shown, overlay);

    let mut panel = stage.panel;
    announce(view, ui, panel, &story);
    let controls = cut_bottom(&mut panel, view.control_height());
    cut_right(&mut panel, Button::HAND);
    if let Some(stars) = exercise.stars().map(Stars::count) {
        let width = 5.0 * view.font(Type::Display).size;
        let room = &mut row(ui, "stars", cut_right(&mut panel, width));
        let rect = show_stars(view, room, width / 3.3, stars);
        let said = || tr!("learn-tile", title = story.caption, stars);
        view.describe(ui, rect, "stars", Role::Image, said);
    }
    question(view, &story.headline).fill(ui, "question", cut_top(&mut panel, asked));
    show_detail(view, ui, panel, &story);
    // Named by the phase, so that the focus cannot pass from Continue to Hint.
    let name = format!("{:?}", exercise.attempt.phase());
    let controls = &mut row(ui, &name, controls);
    view.bar(controls, buttons(view, exercise), |ui| {
        Button::leave(view).show(view, ui);
        title(view, ui, exercise, &story);
        // Far from Continue, so that a click too many costs no star.
        if view.state.allows(ExerciseCommand::Hint) {
            let hint = Button::of(view, ExerciseCommand::Hint).icon(Icon::Bulb);
            let is_needed = is_stuck(ui, exercise) && !offers_to_finish(view, exercise);
            hint.pointed_at_if(is_needed).show(view, ui);
        }
    });
}

/// Whether the first game is won or lost, so that Finish is the obvious step.
fn offers_to_finish(view: &View, exercise: &ExerciseScreen) -> bool {
    let position = exercise.attempt.stage.game().standing().position;
    view.state.allows(ExerciseCommand::Finish) && position.cannot_be_caught().is_some()
}

/// A lesson's stores show nothing that it has yet to teach.
fn stores(exercise: &ExerciseScreen) -> Stores {
    match exercise.kind.lesson() {
        Some(lesson) if lesson.comes_before(Happening::FourInPassing) => Stores::Seeds,
        Some(lesson) if lesson.comes_before(Happening::LastSeeds) => Stores::Scores,
        _ => Stores::Race,
    }
}

/// Whether the learner has long been looking at one question.
fn is_stuck(ui: &Ui, exercise: &ExerciseScreen) -> bool {
    let attempt = &exercise.attempt;
    let question = (attempt.stage.game().standing().position, attempt.help);
    let now = ui.input(|input| input.time);
    let since = ui.data_mut(|data| {
        let seen = data.get_temp_mut_or(ui.scope_id().with("asked"), (question, now));
        if seen.0 != question {
            *seen = (question, now);
        }
        seen.1
    });
    let left = (PATIENCE - (now - since)) as f32;
    if left > 0.0 {
        ui.ctx().request_repaint_after_secs(left);
    }
    left <= 0.0
}

fn question(view: &View, words: &str) -> Text {
    view.text(words, view.medium.question)
}

fn detail(view: &View, words: &str) -> Text {
    let size = view.font(view.medium.question).size * DETAIL;
    Text::new(words, theme::regular(size.round()), view.colors.muted)
}

/// Of the question and of what is said beneath it. They hold all through a task.
fn heights_of_words(view: &View, ui: &Ui, area: Rect, exercise: &ExerciseScreen) -> [f32; 2] {
    let height = |text: Text| {
        text.galley(ui, area.width() - 2.0 * Icon::SIZE - Button::HAND)
            .size()
            .y
    };
    let mut asked = height(question(view, " "));
    let mut said = 2.0 * height(detail(view, " "));
    if let Some(task) = exercise.kind.queue().and_then(Queue::exercise) {
        let explanation = task.explanation.chars().take(view.medium.note_chars);
        asked = height(question(view, &task.question));
        said = said.max(height(detail(view, &String::from_iter(explanation))));
    }
    let share = (area.height() * MOST_FOR_WORDS / (asked + said)).min(1.0);
    [asked, said].map(|height| height * share + HAIR)
}

/// The idea, a hint or the verdict; or a remark on what was just tried.
fn show_detail(view: &View, ui: &mut Ui, mut rect: Rect, story: &Story) {
    let colors = view.colors;
    let (color, icon) = match story.tone {
        _ if story.aside.is_some() => (colors.capture, None),
        Tone::Good => (colors.good, Some(Icon::Check)),
        Tone::Bad => (colors.bad, Some(Icon::Cross)),
        tone => (colors.of_tone(tone), None),
    };
    if let Some(icon) = icon {
        let line = detail(view, " ").galley(ui, rect.width()).size().y;
        let room = cut_left(&mut rect, line + view.gap);
        let centre = room.min + vec2(line, line) / 2.0;
        ui.painter().circle_filled(centre, line / 2.0, color);
        icon.paint(ui.painter(), centre, colors.card);
    }
    let words = story
        .aside
        .clone()
        .or_else(|| view.state.projector.pages.text());
    let words = detail(view, words.as_ref().unwrap_or(&story.detail));
    words.color(color).fill(ui, "detail", rect);
}

/// The one next step is last, so that it keeps its place.
fn buttons(view: &View, exercise: &ExerciseScreen) -> Vec<Button> {
    let attempt = &exercise.attempt;
    let [back, forward, skip] = [Transport::Back, Transport::Forward, Transport::SkipToEnd]
        .map(|step| Button::of(view, step));
    let waits = attempt.phase() == Phase::Watching && view.state.settings.step_by_step;
    if let Some(playback) = attempt.stage.showing().filter(|it| it.is_stepped()) {
        // Where a place is lit, the board is the way on.
        let is_next = playback.next_place().is_none() && !playback.is_moving();
        let forward = forward.look(Look::primary_if(is_next));
        return vec![back.quiet(), skip.quiet(), forward.pointed_at_if(is_next)];
    } else if !attempt.stage.is_at_rest() || attempt.stage.is_counting() {
        return vec![skip];
    } else if waits || view.state.projector.pages.has_more() {
        return vec![forward.primary().pointed_at_if(true)];
    }
    let offered = |command| {
        view.state
            .allows(command)
            .then(|| Button::of(view, command))
    };
    let (finish, watch) = (ExerciseCommand::Finish, ExerciseCommand::WatchAgain);
    let (extra, go_on) = match offers_to_finish(view, exercise) {
        true => (offered(watch), offered(finish)),
        false => (
            offered(finish).or(offered(watch)),
            offered(ExerciseCommand::Continue),
        ),
    };
    let icon = match attempt.phase() {
        Phase::Failed => Icon::Undo,
        _ if offers_to_finish(view, exercise) => Icon::Check,
        _ => Icon::StepForward,
    };
    let go_on = go_on.map(|it| it.icon(icon).primary().large().pointed_at_if(true));
    // Skip stays, or a click too many on it would land on Finish or Watch again.
    let last = go_on.or(extra.is_some().then_some(skip));
    extra.map(Button::quiet).into_iter().chain(last).collect()
}

fn title(view: &View, ui: &mut Ui, exercise: &ExerciseScreen, story: &Story) {
    view.label(&story.caption, Type::Strong).show(ui);
    if let Some(queue) = exercise.kind.queue() {
        match queue.lesson() {
            Some(lesson) => dots(view, ui, lesson, queue, exercise),
            // Its rules may be any game's.
            None => {
                let rules = game_name(queue.current().task.start.rules());
                view.label(rules, Type::Aside).show(ui);
            }
        }
    }
    // On a shared computer, so that nobody works under another's name unawares.
    let learner = view.state.progress.current_name();
    if learner.is_given() && exercise.is_recorded() && view.medium.is_at_hand {
        let name = view.text(person(learner), Type::Strong);
        name.color(view.colors.primary()).rows(1).show(ui);
    }
}

/// A dot for each question: filled when done, ringed for this one.
fn dots(view: &View, ui: &mut Ui, lesson: &Lesson, queue: &Queue, exercise: &ExerciseScreen) {
    let (colors, attempt, entry) = (view.colors, &exercise.attempt, queue.current());
    let questions = |tasks: &[Task]| tasks.iter().map(Task::questions).sum::<usize>();
    let count = questions(&lesson.tasks);
    let part = entry.task.part_number(attempt.played_when_asked());
    let in_hand = questions(&lesson.tasks[..entry.place]) + part;
    let is_solved = matches!(attempt.phase(), Phase::Solved | Phase::PartSolved);
    let pitch = view.font(Type::Heading).size;
    let (_, rect) = ui.allocate_space(vec2(count as f32, 1.0) * pitch);
    let (painter, radius) = (ui.painter(), pitch * 0.3);
    for place in 0..count {
        let centre = rect.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0);
        if place == in_hand && !is_solved {
            painter.circle_stroke(centre, radius, (2.5, colors.primary()));
        } else if place > in_hand {
            painter.circle_stroke(centre, radius, (1.0, colors.muted));
        } else {
            painter.circle_filled(centre, radius + 1.0, colors.good);
        }
    }
}
