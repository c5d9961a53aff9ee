//! Who is learning: a box for new names, what was found in it, and everyone so far.

use eframe::egui::{Key, Rect, Ui, vec2};

use super::parts::{page, scrolling};
use crate::learn::progress::{MAX_PLAYERS, Name};
use crate::state::{ClassList, Learners, LearnersCommand, Verb};
use crate::text::story::games::person;
use crate::text::{one_line, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    BoxFor, Button, Look, cut_right, flush_right, focus_at_first, narrowed, row,
};

const WIDEST: f32 = 720.0;
/// Remarks of one kind that are shown together.
const MOST_REMARKS: usize = 3;

pub fn show(view: &View, ui: &mut Ui, area: Rect, form: &Learners) {
    let (mut area, progress) = (narrowed(area, WIDEST), &view.state.progress);
    let remove = Button::new(tr!("learners-remove-all"))
        .sends(LearnersCommand::RemoveAll)
        .look(Look::Quiet);
    let mut tools = Vec::from_iter(progress.names().nth(1).map(|_| remove));
    tools.push(Button::of(view, Verb::Back));
    page(view, ui, &mut area, tr!("learners-title"), tools);
    scrolling(ui, area, |ui| {
        view.flowing_card(ui, |ui| {
            adding(view, ui, &form.list);
            found(view, ui, &form.list);
        });
        ui.spacing_mut().item_spacing.y = view.space(Space::Gap);
        for name in progress.players.keys() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), view.scaled(50.0, 58.0)));
            let inner = Rect::from_x_y_ranges(view.card(ui, rect).x_range(), rect.y_range());
            let ui = &mut row(ui, &format!("player {}", name.as_str()), inner);
            match &form.renaming {
                Some((who, typed)) if who == name => {
                    let (label, ends) = (
                        tr!("learners-new-name"),
                        [LearnersCommand::Rename, LearnersCommand::KeepName],
                    );
                    let typed = view.renaming(ui, (&label, &label), typed, ends.map(Verb::from));
                    view.send_any(
                        typed.map(|typed| LearnersCommand::TypeName(name.clone(), typed)),
                    );
                }
                _ => player(view, ui, name),
            }
        }
    });
}

fn adding(view: &View, ui: &mut Ui, list: &ClassList) {
    view.paragraph(ui, tr!("learners-type"));
    let lines = if list.typed.contains('\n') { 3.0 } else { 1.0 };
    let (_, mut rect) =
        ui.allocate_space(vec2(ui.available_width(), lines * view.control_height()));
    let beside = cut_right(&mut rect, view.scaled(130.0, 160.0));
    cut_right(&mut rect, view.space(Space::Wide));
    let words = (&tr!("learners-names")[..], "");
    let (field, typed) = view.text_box(ui, rect, words, &list.typed, BoxFor::List);
    focus_at_first(&field, "");
    view.send_any(typed.map(LearnersCommand::Type));
    if field.has_focus()
        && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift)
    {
        view.send(LearnersCommand::Add);
    }
    let label = match list.names.len() {
        0 | 1 => tr!("learners-add"),
        pupils => tr!("teach-list-add", pupils = pupils),
    };
    let add = Button::new(label)
        .sends(LearnersCommand::Add)
        .look(Look::Primary);
    let beside = beside.with_max_y(beside.top() + view.control_height());
    add.width(beside.width())
        .show(view, &mut row(ui, "add", beside));
}

/// What was made of a list, so that it can be checked before anyone is added.
fn found(view: &View, ui: &mut Ui, list: &ClassList) {
    ui.spacing_mut().item_spacing.y = view.space(Space::Tight);
    for line in &list.headings {
        view.aside(ui, tr!("teach-list-heading", line = one_line(line, 40)));
    }
    for name in list.repeated.iter().take(MOST_REMARKS) {
        let words = view.text(
            tr!("teach-list-repeated", name = name.as_str()),
            Type::Aside,
        );
        words.color(view.colors.bad).show(ui);
    }
    let names = &list.names[..list.names.len().min(MAX_PLAYERS)];
    if list.typed.trim() != names.first().map_or("", Name::as_str) {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (place, name) in names.iter().enumerate() {
                let words = tr!("teach-numbered", number = place + 1, words = name.as_str());
                let column = &mut columns[2 * place / names.len()];
                view.text(words, Type::Body).rows(1).show(column);
            }
        });
    }
}

fn player(view: &View, ui: &mut Ui, name: &Name) {
    let (shown, rect) = (person(name), ui.max_rect());
    let rest = flush_right(ui, "tools", rect, |ui| {
        let rename = match name.is_given() {
            true => Button::new(tr!("games-rename"))
                .name(tr!("learners-rename-who", name = &shown))
                .look(Look::Quiet),
            false => Button::new(tr!("learners-give-name")),
        };
        let begin = LearnersCommand::TypeName(name.clone(), name.as_str().to_owned());
        rename.sends(begin).show(view, ui);
        Button::new(tr!("learners-remove"))
            .name(tr!("learners-remove-who", name = &shown))
            .sends(LearnersCommand::Remove(name.clone()))
            .look(Look::Quiet)
            .show(view, ui);
    });
    view.text(shown, Type::Strong).line(ui, "name", rest);
}
