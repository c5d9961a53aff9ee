//! Writing a task on the real board.

use eframe::egui::{Rect, Ui};

use crate::learn::AnswerBy;
use crate::learn::exercises::{Exercise, MAX_EXPLANATION_CHARS, MAX_QUESTION_CHARS, TaskError};
use crate::record::Script;
use crate::rules::Hole;
use crate::state::Verb;
use crate::state::teaching::{TaskCommand, TaskForm};
use crate::text::{self, Names, Worded, one_line, teaching, tr};
use crate::ui::View;
use crate::ui::board::{self, Overlay};
use crate::ui::stage::StageLayout;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    BoxFor, Button, Look, cut_bottom, cut_right, cut_top, fitted, focus_at_first, row,
};

pub fn show(view: &View, ui: &mut Ui, area: Rect, form: &TaskForm) {
    let height = 3.0 * view.control_height() + view.scaled(64.0, 84.0);
    let panel = if view.is_portrait() {
        2.0 * height
    } else {
        height
    };
    let stage = StageLayout::new(view, area, form.task.position.rules(), panel);
    let mut words = stage.panel;
    let choices = if view.is_portrait() {
        let choices = cut_bottom(&mut words, height - view.space(Space::Gap));
        cut_bottom(&mut words, view.space(Space::Gap));
        choices
    } else {
        let choices = cut_right(&mut words, (stage.panel.width() * 0.36).round());
        cut_right(&mut words, view.space(Space::Wide));
        choices
    };
    let hovered = holes(view, ui, &stage, &form.task);
    let inner = view.card(ui, words);
    writing(view, ui, inner, form, hovered);
    let inner = view.card(ui, choices);
    tools(view, ui, inner, form);
}

/// The flaw that this one hole would be as the answer.
fn flaw_in(task: &Exercise, hole: Hole) -> Option<TaskError> {
    let alone = Exercise {
        question: hole.to_string(),
        answers: [hole].into_iter().collect(),
        explanation: String::new(),
        ..task.clone()
    };
    alone.flaw()
}

/// Gives the hole under the pointer.
fn holes(view: &View, ui: &mut Ui, stage: &StageLayout, task: &Exercise) -> Option<Hole> {
    let (setup, colors) = (task.position.setup(), view.colors);
    let (frame, touch) = stage.show_unplayed(view, ui, setup);
    view.send_any(touch.clicked.map(TaskCommand::Mark));
    let mut overlay = Overlay::default();
    for hole in task.answers.iter() {
        if flaw_in(task, hole).is_some() {
            overlay.dashed_ring(hole, colors.glow);
        } else {
            overlay.tag(hole, tr!("teach-right"), colors.glow);
        }
    }
    let considered = touch.hovered.or(touch.focused);
    if let Some(hole) =
        considered.filter(|&hole| !task.answers.contains(hole) || touch.focused == Some(hole))
    {
        overlay.ring(hole, colors.on_wood);
    }
    board::paint(view, ui.painter(), &stage.geometry, &frame, overlay);
    considered
}

fn writing(view: &View, ui: &mut Ui, mut rect: Rect, form: &TaskForm, hovered: Option<Hole>) {
    let (task, colors, gap) = (&form.task, view.colors, view.space(Space::Gap));
    let sown = hovered.and_then(|hole| Script::sowing(task.position, hole));
    let summary = sown.and_then(|script| text::move_summary(&script, &Names::default()));
    let unfit = task.answers.iter().find_map(|hole| flaw_in(task, hole));
    let (status, color) = match (unfit.or(task.flaw()), summary, form.place(&view.state.sets)) {
        (Some(flaw), ..) if !matches!(flaw, TaskError::NoQuestion | TaskError::NoAnswer) => {
            (flaw.worded(), colors.bad)
        }
        (_, Some(summary), _) => (summary, colors.text),
        (None, _, Some(place)) => (tr!("teach-saved", number = place + 1), colors.good),
        _ => (tr!("teach-how"), colors.text),
    };
    let line = &mut row(ui, "status", cut_top(&mut rect, view.scaled(22.0, 26.0)));
    view.text(status, Type::Strong)
        .color(color)
        .rows(1)
        .live()
        .show(line);
    cut_top(&mut rect, gap);
    let height = ((rect.height() - gap) / 2.0).floor();

    let (upper, lower) = (cut_top(&mut rect, height), cut_bottom(&mut rect, height));
    let mut write = |rect, name: String, hint: String, text, limit| {
        view.text_box(ui, rect, (&name, &hint), text, BoxFor::Sentences { limit })
    };
    let name = tr!("teach-question");
    let (field, typed) = write(
        upper,
        name.clone(),
        name,
        &task.question,
        MAX_QUESTION_CHARS,
    );
    if task.id.is_empty() {
        focus_at_first(&field, "");
    }
    view.send_any(typed.map(TaskCommand::Question));
    let (name, hint) = (tr!("teach-explanation"), tr!("teach-explanation-hint"));
    let (_, typed) = write(lower, name, hint, &task.explanation, MAX_EXPLANATION_CHARS);
    view.send_any(typed.map(TaskCommand::Explanation));
}

fn tools(view: &View, ui: &mut Ui, mut rect: Rect, form: &TaskForm) {
    let (sets, height) = (&view.state.sets, view.control_height());
    let group = tr!("teach-answer-by");
    view.text(&group, Type::Caption).rows(1).show(&mut row(
        ui,
        "how",
        cut_top(&mut rect, view.scaled(20.0, 24.0)),
    ));
    let gap = (rect.height() - 3.0 * height) / 2.0;
    let ways = [
        (AnswerBy::Move, tr!("teach-by-move")),
        (AnswerBy::Point, tr!("teach-by-point")),
    ];
    let line = (&group[..], cut_top(&mut rect, height));
    let chosen = view.choice(ui, line, form.task.answer_by, ways);
    view.send_any(chosen.map(TaskCommand::AnswerBy));

    cut_top(&mut rect, gap);
    let title = form
        .set
        .and_then(|id| sets.by_id(id))
        .map(|set| one_line(&set.title, 30));
    let chooser = Button::opener(tr!(
        "teach-in-set",
        title = title.unwrap_or_else(teaching::new_set_title)
    ));
    let chooser = fitted(
        view,
        &mut row(ui, "set", cut_top(&mut rect, height)),
        vec![chooser],
        Space::Gap,
    );
    view.menu(&chooser[0], || {
        let known = sets
            .with_ids()
            .map(|(id, set)| (set.title.clone(), Some(id)));
        let all = known.chain([(tr!("teach-new-set"), None)]);
        all.map(|(title, id)| Button::new(title).sends(TaskCommand::MoveTo(id)))
            .collect()
    });

    let mut buttons =
        Vec::from_iter((!form.ideas.is_empty()).then(|| Button::opener(tr!("teach-ideas"))));
    buttons.push(Button::new(tr!("teach-try")).sends(TaskCommand::Try));
    let (done, leave) = (
        Button::new(tr!("note-done")),
        Button::new(tr!("verb-leave")),
    );
    buttons.push(match form.task.flaw() {
        None => done.look(Look::Primary).sends(Verb::Back),
        Some(_) => leave.look(Look::Quiet).sends(Verb::Back),
    });
    let buttons = fitted(
        view,
        &mut row(ui, "actions", cut_bottom(&mut rect, height)),
        buttons,
        Space::Gap,
    );
    if !form.ideas.is_empty() {
        let item = |&idea| {
            let words = teaching::idea(idea);
            Button::new(words.question.clone()).sends(TaskCommand::Take(idea, words))
        };
        view.menu(&buttons[0], || form.ideas.iter().map(item).collect());
    }
}
