//! One set's tasks in order, and our puzzles to take into it.

use eframe::egui::{Ui, vec2};

use crate::learn::exercises::{ExerciseSet, MAX_TITLE_CHARS};
use crate::learn::puzzles::puzzles;
use crate::rules::Position;
use crate::state::teaching::{SetCommand, SetPage, TitleError, place_of_puzzle};
use crate::state::{ShareCommand, TeachCommand, Verb};
use crate::text::teaching::joining;
use crate::text::{coach, teaching, tr};
use crate::ui::{
    Button, Emblem, Icon, Type, View, board, focus_at_first, has_just_appeared, stacked,
};

/// A thumbnail's width for its height.
pub(super) const THUMBNAIL: f32 = 2.8;

pub fn show(view: &View, ui: &mut Ui, page: &SetPage, set: &ExerciseSet) {
    let add = Button::to(tr!("teach-add-task"), SetCommand::NewTask);
    let more = [
        Button::to(tr!("print-open"), SetCommand::Print),
        Button::to(tr!("teach-remove-set"), SetCommand::Remove),
    ];
    let tools = vec![
        add.primary(),
        Button::to(tr!("teach-from-puzzles"), SetCommand::ChoosePuzzles),
        Button::of(view, ShareCommand::SaveCopy).sends(TeachCommand::SaveCopy),
        Button::menu(tr!("menu-more"), more),
        Button::back(view),
    ];
    view.page_bar(ui, tools, |ui| {
        let name = tr!("teach-set-title");
        ui.style_mut().override_font_id = Some(view.font(Type::Heading));
        let (field, typed) = view.field(ui, (&name, &name), &page.typed, MAX_TITLE_CHARS);
        if has_just_appeared(ui.ctx(), ui.scope_id()) && set.tasks.is_empty() {
            focus_at_first(&field, &page.typed);
        }
        view.send_any(typed.map(SetCommand::Title));
    });
    match page.title(&view.state.sets) {
        Err(TitleError::Missing) => view.warning(ui, tr!("teach-title-missing")),
        Err(TitleError::Taken) => view.warning(ui, tr!("teach-title-taken")),
        Ok(_) => {}
    }
    if set.tasks.is_empty() {
        view.nothing_yet(ui, Emblem::Icon(Icon::Note), tr!("teach-set-empty"), None);
    }
    view.list(ui, (set.tasks.len(), row_height(view)), |ui, place| {
        let (task, number) = (&set.tasks[place], place + 1);
        let tool = |label, icon, it| Button::to(label, it).icon(icon).icon_only().quiet();
        let to = |to| SetCommand::Move(place, to);
        let above = place.saturating_sub(1);
        let question = teaching::numbered_words(place, &task.question);
        let edit = Button::new(tr!("teach-edit")).name(question.clone());
        let remove = SetCommand::RemoveTask(place);
        let tools = vec![
            edit.sends(SetCommand::Edit(place)),
            tool(tr!("teach-task-up", number), Icon::Up, to(above)),
            tool(tr!("teach-task-down", number), Icon::Down, to(place + 1)),
            tool(tr!("teach-task-remove", number), Icon::Cross, remove),
        ];
        let stale = joining::stale_marks(set.stale_marks(task, &view.state.progress));
        let answers = [joining::right_answers(task)].into_iter().chain(stale);
        let answers = Vec::from_iter(answers).join(" · ");
        row(view, ui, &task.position, (question, answers), tools);
    });
}

pub fn show_puzzles(view: &View, ui: &mut Ui, set: &ExerciseSet) {
    let done = Button::to(tr!("note-done"), Verb::Back).primary();
    view.page_top(ui, tr!("teach-from-puzzles"), vec![done]);
    view.list(ui, (puzzles().len(), row_height(view)), |ui, place| {
        let puzzle = &puzzles()[place];
        let button = match place_of_puzzle(set, puzzle) {
            Some(task) => Button::to(tr!("teach-puzzle-taken"), SetCommand::RemoveTask(task))
                .icon(Icon::Check)
                .primary()
                .name(tr!("teach-task-remove", number = task + 1)),
            None => Button::new(tr!("learners-add"))
                .icon(Icon::Plus)
                .name(tr!("teach-puzzle-take", number = place + 1))
                .sends(SetCommand::TakePuzzle(place, teaching::puzzle(puzzle))),
        };
        let goal = teaching::numbered_words(place, &coach::puzzle_goal(puzzle));
        let words = (goal, coach::grade_name(puzzle.grade));
        row(view, ui, &puzzle.start, words, vec![button]);
    });
}

pub(super) fn row_height(view: &View) -> f32 {
    2.0 * view.control_height()
}

/// A small board, two lines of words and some buttons.
fn row(view: &View, ui: &mut Ui, board: &Position, words: (String, String), tools: Vec<Button>) {
    view.bar(ui, tools, |ui| {
        let (_, rect) = ui.allocate_space(vec2(THUMBNAIL, 1.0) * row_height(view));
        board::paint_thumbnail(view, ui.painter(), rect, board.setup());
        ui.add_space(view.gap);
        let first = view.text(words.0, Type::Body).rows(2);
        stacked(ui, [first, view.label(words.1, Type::Aside)]);
    });
}
