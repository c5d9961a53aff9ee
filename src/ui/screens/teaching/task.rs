//! Writing a task on the real board.

use eframe::egui::{Color32, Rect, Ui};

use crate::learn::AnswerBy;
use crate::learn::exercises::{Exercise, MAX_EXPLANATION_CHARS, MAX_QUESTION_CHARS, TaskError};
use crate::playback::Mark;
use crate::record::Script;
use crate::rules::{Hole, Position};
use crate::state::teaching::{TaskCommand, TaskDraft};
use crate::state::{TeachCommand, Verb};
use crate::text::{self, Names, Worded, one_line, teaching, tr};
use crate::ui::board::Overlay;
use crate::ui::stage::StageLayout;
use crate::ui::{BoxFor, Button, Type, View, cell, column, fitted, focus_at_first};

pub fn show(view: &View, ui: &mut Ui, area: Rect, draft: &TaskDraft) {
    let task = &draft.task;
    let panel = 4.0 * view.control_height() + 2.0 * view.margin;
    let stage = StageLayout::new(view, area, task.position.rules(), panel);
    // The board is drawn before the field, which says what it was in the last frame.
    let explaining = ui.scope_id().with("explaining");
    let is_explaining = ui.data(|data| data.get_temp(explaining)) == Some(true);
    let after = task.after_answer().filter(|_| is_explaining);
    let considered = holes(view, ui, &stage, task, after);

    let form = &mut column(ui, "form", view.paint_card(ui, stage.panel));
    form.spacing_mut().item_spacing.y = view.gap;
    let status = status(view, draft, considered, after.is_some());
    top_line(view, form, draft, status);
    let has_focus = fields(view, form, task);
    ui.data_mut(|data| data.insert_temp(explaining, has_focus));
    bottom_line(view, form, draft);
}

/// Shows the board of the question, or else the one `after` its answer. Gives the hole under the
/// pointer or the focus.
fn holes(
    view: &View,
    ui: &Ui,
    stage: &StageLayout,
    task: &Exercise,
    after: Option<Position>,
) -> Option<Hole> {
    let (scene, touch) = stage.show_unplayed(view, ui, after.unwrap_or(task.position).setup());
    view.send_any(touch.clicked.map(TaskCommand::Mark));
    let mut overlay = Overlay::default();
    for hole in task.answers.iter() {
        match task.flaw_in(hole) {
            Some(_) => overlay.mark(hole, Mark::Cross),
            None => {
                overlay.mark(hole, Mark::Tick);
                overlay.word(hole, tr!("teach-right"));
            }
        }
    }
    let hovered = touch.hovered.filter(|&hole| !task.answers.contains(hole));
    if let Some(hole) = hovered.or(touch.focused) {
        overlay.mark(hole, Mark::Focus);
    }
    scene.paint(&overlay);
    touch.hovered.or(touch.focused)
}

/// The most pressing thing that can be said of the task.
fn status(
    view: &View,
    draft: &TaskDraft,
    considered: Option<Hole>,
    shows_after: bool,
) -> (String, Color32) {
    let (task, colors) = (&draft.task, view.colors);
    let unfit = task.answers.iter().find_map(|hole| task.flaw_in(hole));
    let played = considered.filter(|_| task.answer_by == AnswerBy::Move);
    let sown = played.and_then(|hole| Script::sowing(task.position, hole));
    let summary = sown.and_then(|script| text::move_summary(&script, &Names::default()));
    let flaw = unfit.or(task.flaw());
    let is_missing = |flaw: &TaskError| matches!(flaw, TaskError::NoQuestion | TaskError::NoAnswer);
    if let Some(flaw) = flaw.filter(|flaw| !is_missing(flaw)) {
        (flaw.worded(), colors.bad)
    } else if let Some(hole) = task.sweeping_answer() {
        (tr!("teach-ends-game", hole), colors.capture)
    } else if shows_after {
        (tr!("teach-board-after"), colors.text)
    } else if let Some(summary) = summary {
        (summary, colors.text)
    } else if draft.has_new_board() {
        (tr!("teach-new-board"), colors.capture)
    } else if flaw.is_none() && draft.has_new_answer() {
        (tr!("teach-new-answer"), colors.capture)
    } else if flaw.is_some() {
        (tr!("teach-how"), colors.text)
    } else {
        (tr!("teach-task-ready"), colors.good)
    }
}

fn top_line(view: &View, ui: &mut Ui, draft: &TaskDraft, (status, color): (String, Color32)) {
    let ideas = draft.ideas.iter().map(|&idea| {
        let words = teaching::idea(idea);
        Button::to(words.question.clone(), TaskCommand::Take(idea, words))
    });
    let ideas = draft
        .offers_ideas()
        .then(|| Button::menu(tr!("teach-ideas"), ideas));
    let change = Button::to(tr!("teach-change-board"), TeachCommand::ChangeBoard);
    let tools = Vec::from_iter(ideas.into_iter().chain([change]));
    let status = view.text(status, Type::Strong).color(color).rows(2).live();
    view.bar(ui, tools, |ui| status.show(ui));
}

/// Says whether the explanation is being written.
fn fields(view: &View, ui: &mut Ui, task: &Exercise) -> bool {
    let two_rows = |limit| (BoxFor::Sentences(limit), Some(2));
    ui.columns_const(|[left, right]| {
        let (name, size) = (tr!("teach-question"), two_rows(MAX_QUESTION_CHARS));
        let (field, typed) = view.text_box(left, (&name, &name), &task.question, size);
        if task.question.is_empty() {
            focus_at_first(&field, "");
        }
        view.send_any(typed.map(TaskCommand::Question));
        let (name, hint) = (tr!("teach-explanation"), tr!("teach-explanation-hint"));
        let size = two_rows(MAX_EXPLANATION_CHARS);
        let (field, typed) = view.text_box(right, (&name, &hint), &task.explanation, size);
        view.send_any(typed.map(TaskCommand::Explanation));
        field.has_focus()
    })
}

fn bottom_line(view: &View, ui: &mut Ui, draft: &TaskDraft) {
    let sets = &view.state.sets;
    let leave = match draft.task.flaw() {
        None => Button::new(tr!("note-done")).primary(),
        Some(_) => Button::new(tr!("verb-leave")).quiet(),
    };
    let try_it = Button::to(tr!("teach-try"), TeachCommand::TryTask);
    view.bar(ui, vec![try_it, leave.sends(Verb::Back)], |ui| {
        let group = tr!("teach-answer-by");
        view.label(&group, Type::Aside).show(ui);
        let ways = [
            (AnswerBy::Move, tr!("teach-by-move")),
            (AnswerBy::Point, tr!("teach-by-point")),
        ];
        cell(ui, ui.available_width() * 0.4, |ui| {
            let chosen = view.choose(ui, &group, draft.task.answer_by, ways);
            view.send_any(chosen.map(TaskCommand::AnswerBy));
        });

        let set = draft.set.and_then(|id| sets.by_id(id));
        let title = set.map_or_else(teaching::new_set_title, |set| one_line(&set.title, 30));
        let known = sets.iter().map(|set| (set.title.clone(), Some(set.id)));
        let all = known.chain([(tr!("teach-new-set"), None)]);
        let items = all.map(|(title, id)| Button::to(title, TaskCommand::MoveTo(id)));
        let chooser = Button::menu(tr!("teach-in-set", title), items);
        fitted(view, ui, vec![chooser], view.gap);
    });
}
