//! One set's tasks in order, and our puzzles to take into it.

use eframe::egui::{Align, Rect, Ui};

use crate::learn::exercises::{Exercise, ExerciseSet, MAX_TITLE_CHARS};
use crate::learn::puzzles::puzzles;
use crate::rules::Position;
use crate::state::teaching::results::Work;
use crate::state::teaching::{SetCommand, SetPage, TitleFault};
use crate::state::{Destination, Verb};
use crate::storage::SetId;
use crate::text::{coach, teaching, tr};
use crate::ui::screens::parts::{self, list, page_with};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Icon, Look, column, cut_left, cut_right, cut_top, fitted, focus_at_first,
    has_just_appeared, row, row_width, stacked,
};
use crate::ui::{View, board};

pub fn show(view: &View, ui: &mut Ui, mut area: Rect, page: &SetPage) {
    let Some(set) = view.state.sets.by_id(page.id) else {
        return view.send(Verb::Back);
    };

    let title = |ui: &mut Ui| {
        let (name, shown) = (
            tr!("teach-set-title"),
            page.typed.as_ref().unwrap_or(&set.title),
        );
        ui.style_mut().override_font_id = Some(view.font(Type::Heading));
        let (field, typed) = view.field(ui, (&name, &name), shown, MAX_TITLE_CHARS);
        if has_just_appeared(ui.ctx(), ui.scope_id()) && set.tasks.is_empty() {
            focus_at_first(&field, shown);
        }
        view.send_any(typed.map(SetCommand::Title));
    };
    let copy = Button::new(tr!("teach-save-copy")).sends(SetCommand::SaveCopy);
    let tools = vec![
        Button::opener(tr!("teach-add-task")).look(Look::Primary),
        copy,
        Button::opener(tr!("menu-more")),
        Button::of(view, Verb::Back),
    ];
    let tools = page_with(view, ui, &mut area, title, tools);
    view.menu(&tools[0], || {
        vec![
            Button::new(tr!("teach-from-board")).sends(Destination::SetUp),
            Button::new(tr!("teach-from-puzzles")).sends(SetCommand::ChoosePuzzles),
        ]
    });
    view.menu(&tools[2], || {
        vec![
            Button::new(tr!("teach-print-set")).sends(SetCommand::Print),
            Button::new(tr!("teach-remove-set")).sends(SetCommand::Remove),
        ]
    });
    if let Some(fault) = page.fault {
        let words = match fault {
            TitleFault::Missing => tr!("teach-title-missing"),
            TitleFault::Taken => tr!("teach-title-taken"),
        };
        let line = &mut column(ui, "fault", cut_top(&mut area, view.small_control_height()));
        view.text(words, Type::Body)
            .color(view.colors.bad)
            .live()
            .show(line);
    }
    if set.tasks.is_empty() {
        view.paragraph(&mut column(ui, "empty", area), tr!("teach-set-empty"));
    }
    list(
        ui,
        area,
        (set.tasks.len(), row_height(view)),
        |ui, rect, place| task(view, ui, rect, set, place),
    );
}

fn task(view: &View, ui: &mut Ui, rect: Rect, set: &ExerciseSet, place: usize) {
    let (task, number) = (&set.tasks[place], place + 1);
    let question = teaching::numbered(Work::Exercise(set, place));
    if view.pressed_tile(ui, rect, ui.scope_id().with("edit"), &question, Look::Plain) {
        view.send(SetCommand::Edit(place));
    }
    let tool = |label, icon| {
        Button::new(label)
            .icon(icon)
            .icon_only(true)
            .look(Look::Quiet)
    };
    let move_to = |to| SetCommand::Move { from: place, to };
    let tools = vec![
        tool(tr!("teach-task-up", number = number), Icon::Up)
            .sends(move_to(place.saturating_sub(1))),
        tool(tr!("teach-task-down", number = number), Icon::Down).sends(move_to(place + 1)),
        tool(tr!("teach-task-remove", number = number), Icon::Cross)
            .sends(SetCommand::RemoveTask(place)),
    ];
    let answers = tr!("teach-answers", holes = task.answers.to_string());
    line(view, ui, rect, &task.position, (question, answers), tools);
}

pub fn show_puzzles(view: &View, ui: &mut Ui, mut area: Rect, id: SetId) {
    let Some(set) = view.state.sets.by_id(id) else {
        return view.send(Verb::Back);
    };

    let done = Button::new(tr!("note-done"))
        .look(Look::Primary)
        .sends(Verb::Back);
    parts::page(view, ui, &mut area, tr!("teach-from-puzzles"), vec![done]);
    list(
        ui,
        area,
        (puzzles().len(), row_height(view)),
        |ui, rect, place| {
            let puzzle = &puzzles()[place];
            // A task of the teacher's own may have the same board.
            let words = teaching::puzzle(puzzle);
            let is_this =
                |task: &Exercise| task.position == puzzle.start && task.question == words.question;
            let taken = set.tasks.iter().position(is_this);
            view.tile(ui, rect, taken.is_some(), false);
            let button = match taken {
                Some(task) => Button::new(tr!("teach-puzzle-taken"))
                    .icon(Icon::Check)
                    .name(tr!("teach-task-remove", number = task + 1)),
                None => Button::new(tr!("learners-add"))
                    .icon(Icon::Plus)
                    .name(tr!("teach-puzzle-take", number = place + 1)),
            };
            let lines = (
                teaching::numbered(Work::Puzzle(place, puzzle)),
                coach::grade_name(puzzle.grade),
            );
            if line(view, ui, rect, &puzzle.start, lines, vec![button]) {
                view.send(match taken {
                    Some(task) => SetCommand::RemoveTask(task),
                    None => SetCommand::TakePuzzle(place, words),
                });
            }
        },
    );
}

fn row_height(view: &View) -> f32 {
    view.scaled(72.0, 88.0)
}

/// A small board, two lines of words and some buttons. Says whether one of them was pressed.
fn line(
    view: &View,
    ui: &mut Ui,
    rect: Rect,
    position: &Position,
    (main, aside): (String, String),
    buttons: Vec<Button>,
) -> bool {
    let mut inner = rect.shrink(view.space(Space::Gap));
    let width = (inner.width() * 0.26).min(2.8 * inner.height());
    board::paint_thumbnail(
        view,
        ui.painter(),
        cut_left(&mut inner, width),
        position.setup(),
    );
    cut_left(&mut inner, view.space(Space::Wide));
    let tools = cut_right(&mut inner, row_width(view, ui, &buttons, Space::Hair));
    cut_right(&mut inner, view.space(Space::Gap));
    let rows = vec![
        view.text(main, Type::Body).rows(2),
        view.text(aside, Type::Small).rows(1),
    ];
    stacked(ui, "words", inner, Align::LEFT, rows);
    let pressed = fitted(view, &mut row(ui, "buttons", tools), buttons, Space::Hair);
    pressed.iter().any(|button| button.clicked())
}
