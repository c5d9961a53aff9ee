//! An exercise on the real board, with its question always in view beneath.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Ui, vec2};

use super::learn::show_stars;
use crate::learn::Queue;
use crate::learn::course::{self, Goal};
use crate::learn::progress::Stars;
use crate::playback::{Mark, Transport};
use crate::state::exercise::{Help, Kind, Phase};
use crate::state::{ExerciseCommand, ExerciseScreen};
use crate::text::story::games::person;
use crate::text::story::{Story, Tone};
use crate::text::{game_name, tr};
use crate::ui::board::{Geometry, Overlay};
use crate::ui::stage::{StageLayout, announce};
use crate::ui::{
    Button, HAIR, Icon, Look, Text, Type, View, cut_bottom, cut_left, cut_right, cut_top, row,
    theme,
};

/// The size of what is said beneath the question, as a share of the question's.
const DETAIL: f32 = 0.85;
/// A teacher's long words may take this share of the screen's height, and then they shrink.
const MOST_FOR_WORDS: f32 = 0.4;

pub fn show(view: &View, ui: &mut Ui, area: Rect, exercise: &ExerciseScreen) {
    let shown = &exercise.attempt.stage;
    let [asked, said] = heights_of_words(view, ui, area, exercise);
    let height = asked + said + view.control_height();
    let stage = StageLayout::new(view, area, shown.game().rules(), height.ceil());
    let mut overlay = Overlay::default();
    if shown.is_at_rest() {
        mark(view, &stage.geometry, exercise, &mut overlay);
    }
    let story = stage.show_table(view, ui, shown, overlay);

    let mut panel = stage.panel;
    announce(view, ui, panel, &story);
    let controls = cut_bottom(&mut panel, view.control_height());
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
            Button::of(view, ExerciseCommand::Hint).show(view, ui);
        }
    });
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
    let height = |text: Text| text.galley(ui, area.width() - 2.0 * Icon::SIZE).size().y;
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
        let forward = forward.look(Look::primary_if(playback.next_place().is_none()));
        return vec![back.quiet(), skip.quiet(), forward];
    } else if !attempt.stage.is_at_rest() || attempt.stage.is_counting() {
        return vec![skip];
    } else if waits || view.state.projector.pages.has_more() {
        return vec![forward.primary()];
    }
    let offered = |command| {
        view.state
            .allows(command)
            .then(|| Button::of(view, command))
    };
    let extra = offered(ExerciseCommand::Finish).or(offered(ExerciseCommand::WatchAgain));
    let go_on = offered(ExerciseCommand::Continue).map(|it| it.primary().large());
    // Skip stays, or a click too many on it would land on Finish or Watch again.
    let last = go_on.or(extra.is_some().then_some(skip));
    extra.map(Button::quiet).into_iter().chain(last).collect()
}

fn title(view: &View, ui: &mut Ui, exercise: &ExerciseScreen, story: &Story) {
    view.label(&story.caption, Type::Strong).show(ui);
    if let Some(queue) = exercise.kind.queue() {
        match queue.lesson() {
            Some(lesson) => dots(view, ui, lesson.tasks.len(), queue, exercise),
            // Its rules may be any game's.
            None => {
                let rules = game_name(queue.current().task.start.rules());
                view.label(rules, Type::Aside).show(ui);
            }
        }
    }
    // On a shared computer, so that nobody works under another's name unawares.
    let learner = view.state.progress.current_name();
    if learner.is_given() && exercise.is_recorded() {
        let name = view.text(person(learner), Type::Strong);
        name.color(view.colors.primary()).rows(1).show(ui);
    }
}

/// A dot for each task: filled when done, ringed for this one.
fn dots(view: &View, ui: &mut Ui, count: usize, queue: &Queue, exercise: &ExerciseScreen) {
    let (colors, attempt) = (view.colors, &exercise.attempt);
    let is_solved = attempt.phase() == Phase::Solved && !attempt.aid.answer_shown;
    let pitch = view.font(Type::Heading).size;
    let (_, rect) = ui.allocate_space(vec2(count as f32, 1.0) * pitch);
    let (painter, radius) = (ui.painter(), pitch * 0.3);
    for place in 0..count {
        let centre = rect.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0);
        if place == queue.current().place && !is_solved {
            painter.circle_stroke(centre, radius, (2.5, colors.primary()));
        } else if queue.to_come().iter().any(|entry| entry.place == place) {
            painter.circle_stroke(centre, radius, (1.0, colors.muted));
        } else {
            painter.circle_filled(centre, radius + 1.0, colors.good);
        }
    }
}

/// What the exercise points at on a board at rest.
fn mark(view: &View, geometry: &Geometry, exercise: &ExerciseScreen, overlay: &mut Overlay) {
    let ExerciseScreen { kind, attempt } = exercise;
    let (colors, rules) = (view.colors, geometry.rules);
    let is_asking = attempt.phase() == Phase::Asking;
    let task = kind.task().filter(|_| attempt.played.is_empty());
    let marks = task.map_or(&[][..], |task| &task.marks);
    let goals = kind.task().map(|task| task.goals(&attempt.played));
    let last = attempt.stage.last_sowing();
    let ended = last.filter(|script| script.after.to_move().is_some());

    let has_failed = attempt.phase() == Phase::Failed;
    if let Some(hole) = attempt.pointed {
        overlay.mark(hole, if has_failed { Mark::Cross } else { Mark::Tick });
        overlay.word(hole, tr!("badge-you"));
    }
    if let Some(lap) = exercise.counted_lap() {
        overlay.count_lap(lap.from, lap.seeds.into());
        overlay.mark(lap.to, Mark::Flag);
    } else if let (Kind::Drill(drill), true) = (kind, is_asking) {
        overlay.mark(drill.hole, Mark::Start);
        overlay.word(drill.hole, tr!("badge-start"));
    } else if let (Some([Goal::EndsIn(hole)]), true) = (goals, is_asking) {
        overlay.mark(*hole, Mark::Flag);
    } else if let Some(lap) = ended.and_then(|script| script.laps.last())
        && has_failed
    {
        overlay.word(lap.to, tr!("badge-end"));
    }
    let is_hinted = is_asking && attempt.help == Help::Hole;
    if is_hinted && let Some(hole) = exercise.good_hole() {
        overlay.mark(hole, Mark::Hand);
    }
    for &mark in marks {
        if let course::Mark::Arrow(from, to) = mark {
            let steps = (1..rules.hole_count()).find(|&steps| rules.hole_after(from, steps) == to);
            overlay.arrow(geometry, from, steps.unwrap_or(0), colors.on_wood);
        }
    }
}
