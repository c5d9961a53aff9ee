//! What opening a class's file or a set would do, and what has to be decided first.

use eframe::egui::{Ui, vec2};

use super::set::{THUMBNAIL, row_height};
use crate::learn::class::{Answer, ClassFile, Question};
use crate::learn::exercises::{ExerciseSet, Part, Whose};
use crate::state::teaching::{Arrival, JoinCommand, Joining, Occasion};
use crate::text::teaching::joining as words;
use crate::text::{labelled, list, one_line, sentences, tr};
use crate::ui::{Button, Icon, Look, Type, View, board, cell, fitted, sized};

/// The share of a question's line that its answers take.
const ANSWERS: f32 = 0.45;

fn change_to(file: &ClassFile) -> Button {
    let name = file.progress.class_name();
    let label = match name.is_given() {
        true => tr!("join-change-to", name = one_line(name.as_str(), 30)),
        false => tr!("join-as-another"),
    };
    Button::to(label, JoinCommand::ChangeClass)
}

pub fn show(view: &View, ui: &mut Ui, joining: &Joining) {
    let here = &view.state.progress;
    let other = joining.other_class(here.class.as_ref());
    if let Some(file) = other.filter(|_| joining.is_other_class) {
        return another_class(view, ui, file);
    }
    let (title, finish) = match &joining.arrival {
        Arrival::Set(set, _) => {
            let title = tr!("teach-copy-title", title = one_line(&set.title, 50));
            (title, tr!("join-use-chosen"))
        }
        Arrival::Class(file, _) => {
            let name = file.progress.class_name();
            let title = match name.is_given() {
                true => tr!("join-title-named", name = words::class_name(&name)),
                false => tr!("join-title"),
            };
            (title, tr!("join-finish"))
        }
    };
    let mut tools = vec![Button::to(finish, JoinCommand::Finish).primary()];
    tools.extend(other.filter(|_| here.has_class()).map(change_to));
    tools.push(Button::cancel());
    view.page(ui, title, tools, |ui| {
        summary(view, ui, joining);
        answer_all(view, ui, joining);
        ui.spacing_mut().item_spacing.y = view.gap;
        for (place, (question, answer)) in joining.plan.questions.iter().enumerate() {
            let chosen = ui.push_id(place, |ui| ask(view, ui, question, *answer));
            let command = chosen.inner.map(|it| JoinCommand::Answer(place, it));
            view.send_any(command);
        }
    });
}

fn another_class(view: &View, ui: &mut Ui, file: &ClassFile) {
    view.page(ui, tr!("join-other-title"), vec![Button::cancel()], |ui| {
        ui.columns_const(|[left, right]| {
            let sides = [(left, Whose::Ours), (right, Whose::Theirs)];
            for ((ui, whose), class) in sides
                .into_iter()
                .zip([&view.state.progress, &file.progress])
            {
                view.card(ui, |ui| {
                    view.aside(ui, words::whose(whose));
                    view.heading(ui, words::class_name(&class.class_name()));
                    view.paragraph(ui, tr!("classes-pupils", pupils = class.pupils().len()));
                    view.text(list(class.names()), Type::Aside).rows(3).show(ui);
                });
            }
        });
        view.paragraph(ui, tr!("join-other-how"));
        let same = Button::to(tr!("join-same-class"), JoinCommand::SameClass);
        let choices = vec![change_to(file).primary(), same];
        view.line(ui, |ui| fitted(view, ui, choices, view.gap));
    });
}

fn summary(view: &View, ui: &mut Ui, joining: &Joining) {
    let Arrival::Class(file, occasion) = &joining.arrival else {
        return outlook(view, ui, tr!("join-set-how"), joining);
    };
    view.card(ui, |ui| {
        if let Occasion::Saving(_) = occasion {
            view.paragraph(ui, tr!("join-before-saving"));
        } else if file.progress.class.is_none() {
            view.paragraph(ui, tr!("join-no-class"));
        }
        outlook(view, ui, words::preview(&joining.changes), joining);
        if !joining.new_pupils.is_empty() {
            let new = tr!("join-new-pupils", names = list(&joining.new_pupils));
            view.text(new, Type::Strong).show(ui);
        }
        if !joining.outsiders.is_empty() {
            let name = words::class_name(&file.progress.class_name());
            view.paragraph(
                ui,
                tr!("join-outsiders", names = list(&joining.outsiders), name),
            );
        }
    });
}

/// Its height is fixed, since an answer may change the words.
fn outlook(view: &View, ui: &mut Ui, words: String, joining: &Joining) {
    let stale = words::stale_marks(joining.changes.stale_marks);
    let words = view.text(sentences([Some(words), stale]), Type::Reading);
    let size = vec2(ui.available_width(), 1.3 * view.control_height());
    sized(ui, size, |ui| words.rows(2).show(ui));
}

/// For any answer that fits several questions.
fn answer_all(view: &View, ui: &mut Ui, joining: &Joining) {
    let questions = &joining.plan.questions;
    let fits_several = |(answer, _): &(Answer, String)| {
        let fitting = questions
            .iter()
            .filter(|(it, _)| it.answers().contains(answer));
        fitting.count() > 1
    };
    let all = [
        (Answer::Same, tr!("join-all-same")),
        (Answer::Different, tr!("join-all-different")),
        (Answer::Take(Whose::Ours), tr!("join-all-ours")),
        (Answer::Take(Whose::Theirs), tr!("join-all-theirs")),
    ];
    let to_all = |(answer, label)| Button::to(label, JoinCommand::AnswerAll(answer));
    let buttons = Vec::from_iter(all.into_iter().filter(fits_several).map(to_all));
    let open = questions.iter().filter(|(_, it)| it.is_none()).count();
    if !questions.is_empty() {
        let open = view.text(tr!("join-open", questions = open), Type::Heading);
        view.bar(ui, buttons, |ui| open.rows(1).live().show(ui));
    }
}

fn ask(view: &View, ui: &mut Ui, question: &Question, answer: Option<Answer>) -> Option<Answer> {
    let asked = words::question(question);
    view.card(ui, |ui| {
        if let Question::Part { part, copies, .. } = question {
            view.text(&asked, Type::Strong).show(ui);
            return versions(view, ui, (part, copies), &asked, answer);
        }
        view.line(ui, |ui| {
            let words = view.text(&asked, Type::Body).rows(2);
            cell(ui, ui.available_width() * (1.0 - ANSWERS), |ui| {
                words.show(ui)
            });
            let options = question
                .answers()
                .map(|it| (Some(it), words::answer(question, it)));
            view.choose(ui, &asked, answer, options).flatten()
        })
    })
}

/// The two side by side, to be pressed.
fn versions(
    view: &View,
    ui: &mut Ui,
    (part, copies): (&Part, &[ExerciseSet; 2]),
    asked: &str,
    answer: Option<Answer>,
) -> Option<Answer> {
    let mut pressed = None;
    ui.columns(2, |columns| {
        let sides = [Whose::Ours, Whose::Theirs].into_iter().zip(copies);
        for (ui, (whose, set)) in columns.iter_mut().zip(sides) {
            let (this, lines) = (Answer::Take(whose), words::version(set, part));
            let name = labelled(asked, labelled(words::whose(whose), lines.join(" ")));
            let is_chosen = answer == Some(this);
            let show = |ui: &mut Ui| version(view, ui, (whose, is_chosen), (set, part), lines);
            if view.tile(ui, &name, Look::Tab(is_chosen), show) {
                pressed = Some(this);
            }
        }
    });
    pressed
}

fn version(
    view: &View,
    ui: &mut Ui,
    (whose, is_chosen): (Whose, bool),
    (set, part): (&ExerciseSet, &Part),
    lines: Vec<String>,
) {
    let side = view.text(words::whose(whose), Type::Aside);
    ui.horizontal(|ui| {
        side.show_unspoken(ui);
        if is_chosen {
            let (_, rect) = ui.allocate_space(vec2(view.margin, view.margin));
            Icon::Check.paint(ui.painter(), rect.center(), view.colors.primary());
        }
    });
    ui.horizontal_top(|ui| {
        if let Part::Task(id) = part {
            let width = set.task(id).map_or(0.0, |_| THUMBNAIL);
            let (_, rect) = ui.allocate_space(vec2(width, 1.0) * row_height(view));
            if let Some(task) = set.task(id).filter(|_| ui.is_rect_visible(rect)) {
                board::paint_thumbnail(view, ui.painter(), rect, task.position.setup());
            }
        }
        ui.vertical(|ui| {
            for (place, line) in lines.into_iter().enumerate() {
                let role = if place == 1 && matches!(part, Part::Task(_)) {
                    Type::Strong
                } else {
                    Type::Body
                };
                view.text(line, role).show_unspoken(ui);
            }
        });
    });
}
