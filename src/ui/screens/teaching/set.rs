//! One set's tasks in order, our puzzles to take into it, and the choice between two copies of it.

use eframe::egui::{Align, Ui, vec2};

use crate::learn::exercises::{ExerciseSet, MAX_TITLE_CHARS};
use crate::learn::puzzles::puzzles;
use crate::rules::Position;
use crate::state::teaching::{OpenedCopy, SetCommand, SetPage, TitleError, place_of_puzzle};
use crate::state::{ShareCommand, TeachCommand, Verb};
use crate::text::{coach, one_line, teaching, tr};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, focus_at_first, has_just_appeared, stacked};
use crate::ui::{View, board};

/// A thumbnail's width for its height.
const THUMBNAIL: f32 = 2.8;

pub fn show(view: &View, ui: &mut Ui, page: &SetPage, set: &ExerciseSet) {
    let add = Button::new(tr!("teach-add-task")).sends(SetCommand::NewTask);
    let tools = vec![
        add.look(Look::Primary),
        Button::new(tr!("teach-from-puzzles")).sends(SetCommand::ChoosePuzzles),
        Button::of(view, ShareCommand::SaveCopy).sends(TeachCommand::SaveCopy),
        Button::opener(tr!("menu-more")),
        Button::of(view, Verb::Back),
    ];
    let tools = view.bar(ui, tools, |ui| {
        let name = tr!("teach-set-title");
        ui.style_mut().override_font_id = Some(view.font(Type::Heading));
        let (field, typed) = view.field(ui, (&name, &name), &page.typed, MAX_TITLE_CHARS);
        if has_just_appeared(ui.ctx(), ui.scope_id()) && set.tasks.is_empty() {
            focus_at_first(&field, &page.typed);
        }
        view.send_any(typed.map(SetCommand::Title));
    });
    view.menu(&tools[3], || {
        vec![
            Button::new(tr!("teach-print-set")).sends(SetCommand::Print),
            Button::new(tr!("teach-remove-set")).sends(SetCommand::Remove),
        ]
    });
    if let Err(error) = page.title(&view.state.sets) {
        let words = match error {
            TitleError::Missing => tr!("teach-title-missing"),
            TitleError::Taken => tr!("teach-title-taken"),
        };
        let words = view.text(words, Type::Body).color(view.colors.bad);
        words.live().show(ui);
    }
    if set.tasks.is_empty() {
        view.paragraph(ui, tr!("teach-set-empty"));
    }
    view.list(ui, (set.tasks.len(), row_height(view)), |ui, place| {
        let (task, number) = (&set.tasks[place], place + 1);
        let tool = |label, icon, command: SetCommand| {
            let button = Button::new(label).icon(icon).icon_only(true);
            button.look(Look::Quiet).sends(command)
        };
        let to = |to| SetCommand::Move { from: place, to };
        let question = teaching::numbered_words(place, &task.question);
        let edit = Button::new(tr!("teach-edit")).name(question.clone());
        let remove = SetCommand::RemoveTask(place);
        let tools = vec![
            edit.sends(SetCommand::Edit(place)),
            tool(
                tr!("teach-task-up", number = number),
                Icon::Up,
                to(place.saturating_sub(1)),
            ),
            tool(
                tr!("teach-task-down", number = number),
                Icon::Down,
                to(place + 1),
            ),
            tool(
                tr!("teach-task-remove", number = number),
                Icon::Cross,
                remove,
            ),
        ];
        let answers = tr!("teach-answers", holes = task.answers.to_string());
        row(view, ui, &task.position, (question, answers), tools);
    });
}

pub fn show_puzzles(view: &View, ui: &mut Ui, set: &ExerciseSet) {
    let done = Button::new(tr!("note-done")).sends(Verb::Back);
    view.page_top(
        ui,
        tr!("teach-from-puzzles"),
        vec![done.look(Look::Primary)],
    );
    view.list(ui, (puzzles().len(), row_height(view)), |ui, place| {
        let puzzle = &puzzles()[place];
        let button = match place_of_puzzle(set, puzzle) {
            Some(task) => Button::new(tr!("teach-puzzle-taken"))
                .icon(Icon::Check)
                .look(Look::Primary)
                .name(tr!("teach-task-remove", number = task + 1))
                .sends(SetCommand::RemoveTask(task)),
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

pub fn show_copy(view: &View, ui: &mut Ui, copy: &OpenedCopy) {
    let (ours, theirs) = (&copy.original, &copy.replacement);
    let title = tr!("teach-copy-title", title = one_line(&ours.title, 50));
    let use_copy = |label, keep_both| Button::new(label).sends(TeachCommand::UseCopy { keep_both });
    let choices = vec![
        use_copy(tr!("teach-copy-keep-both"), true).look(Look::Primary),
        use_copy(tr!("teach-copy-replace"), false),
        Button::new(tr!("verb-cancel")).sends(Verb::Back),
    ];
    view.page_top(ui, title, choices);
    if !ours.has_title(&theirs.title) {
        let title = one_line(&theirs.title, usize::MAX);
        view.paragraph(ui, tr!("teach-copy-retitled", title = title));
    }
    if !copy.losses.is_empty() {
        view.paragraph(ui, tr!("teach-copy-losses"));
    }
    view.list(ui, (copy.losses.len(), row_height(view)), |ui, index| {
        let place = copy.losses[index];
        let task = &ours.tasks[place];
        let new = theirs.place_of(&task.id).map(|place| &theirs.tasks[place]);
        let fate = match new {
            Some(new) if new.position != task.position => tr!("teach-new-board"),
            Some(new) => {
                let words = format!("{} {}", new.question, new.explanation);
                let (words, holes) = (one_line(&words, usize::MAX), new.answers.to_string());
                tr!("teach-copy-changed", words = words, holes = holes)
            }
            None => tr!("teach-copy-dropped"),
        };
        let words = (teaching::numbered_words(place, &task.question), fate);
        row(view, ui, &task.position, words, Vec::new());
    });
}

fn row_height(view: &View) -> f32 {
    2.0 * view.control_height()
}

/// A small board, two lines of words and some buttons.
fn row(view: &View, ui: &mut Ui, board: &Position, words: (String, String), tools: Vec<Button>) {
    view.bar(ui, tools, |ui| {
        let (_, rect) = ui.allocate_space(vec2(THUMBNAIL, 1.0) * row_height(view));
        board::paint_thumbnail(view, ui.painter(), rect, board.setup());
        ui.add_space(view.space(Space::Gap));
        let lines = vec![
            view.text(words.0, Type::Body).rows(2),
            view.text(words.1, Type::Aside).rows(1),
        ];
        let rest = ui.available_rect_before_wrap();
        stacked(ui, "words", rest, Align::LEFT, lines);
    });
}
