//! Who did what: the table, with its tools and its key above.

mod table;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::state::teaching::ClassesCommand;
use crate::state::teaching::results::{Attainment, ClassResults, Group};
use crate::state::{ClassCommand, ClassPage, Destination, ShareCommand, TeachCommand};
use crate::text::{labelled, one_line, teaching, tr};
use crate::ui::{Button, Emblem, Icon, TIGHT, Type, View, radius};

/// The width and height of a mark.
const MARK: f32 = 18.0;
const TITLE_CHARS: usize = 30;

pub fn show(view: &View, ui: &mut Ui, page: &ClassPage) {
    let (class, back) = (view.state.progress.class_name(), Button::back(view));
    let title = match class.is_given() {
        true => labelled(tr!("teach-class"), one_line(class.as_str(), TITLE_CHARS)),
        false => tr!("teach-class"),
    };
    let pupils = Button::to(tr!("class-pupils"), ClassCommand::Pupils);
    let open = Button::of(view, ShareCommand::Open);
    let (sets, progress) = (&view.state.sets, &view.state.progress);
    if progress.people().is_empty() {
        let add = pupils.label(tr!("teach-add-pupils"));
        view.page_top(ui, title, vec![open, back]);
        let words = tr!("teach-class-empty");
        return view.nothing_yet(ui, Emblem::Icon(Icon::People), words, Some(add));
    }
    let groups = Group::all(sets, progress);
    let shown = page.shown(&groups, sets);
    let files = [
        Button::to(tr!("classes-save"), ClassesCommand::Save),
        open,
        Button::to(tr!("class-save-table"), ClassCommand::SaveTable(shown)),
        Button::to(tr!("classes-title"), Destination::Classes),
    ];
    let undo = Button::to(tr!("join-undo"), TeachCommand::UndoJoin);
    let undo = view.state.allows(TeachCommand::UndoJoin).then_some(undo);
    let files = Button::menu(tr!("class-files"), files.into_iter().chain(undo));
    view.page_top(ui, title, vec![pupils, files, back]);

    ui.horizontal_wrapped(|ui| {
        choose_group(view, ui, &groups, shown);
        key(view, ui);
    });
    let results = ClassResults::new(shown, sets, progress);
    table::show(view, ui, shown, &results);
}

fn choose_group(view: &View, ui: &mut Ui, groups: &[Group], shown: Group) {
    let sets = &view.state.sets;
    let title = |group| one_line(&teaching::heading(group, sets), TITLE_CHARS);
    let item = |group| Button::to(title(group), ClassCommand::Show(group));
    let menu = Button::menu(title(shown), groups.iter().copied().map(item));
    menu.name(tr!("class-shown", title = title(shown)))
        .show(view, ui);
}

fn key(view: &View, ui: &mut Ui) {
    use Attainment::*;
    for outcome in [Solved, SolvedWithSlips, SolvedWithHelp, Begun, Stuck] {
        let words = view.text(teaching::outcome(outcome), Type::Small);
        let words = words.galley(ui, f32::INFINITY);
        let width = MARK + TIGHT + words.size().x;
        let (_, rect) = ui.allocate_space(vec2(width, view.control_height()));
        let mark = rect.left_center() + vec2(MARK / 2.0, 0.0);
        paint_mark(view, ui.painter(), mark, outcome);
        let corner = rect.right_center() - words.size() * vec2(1.0, 0.5);
        ui.painter().galley(corner, words, view.colors.muted);
    }
}

/// Each has a shape of its own as well as a colour.
fn paint_mark(view: &View, painter: &Painter, centre: Pos2, outcome: Attainment) {
    let colors = view.colors;
    let disc = |radius, fill, edge| _ = painter.circle(centre, radius, fill, (1.5, edge));
    match outcome {
        Attainment::NotBegun => disc(0.5, colors.button_hover, colors.button_hover),
        Attainment::Solved => Icon::Check.paint(painter, centre, colors.good),
        Attainment::SolvedWithSlips => disc(MARK / 5.0, colors.capture, colors.capture),
        Attainment::SolvedWithHelp => {
            let corners = [vec2(0.0, -0.4), vec2(0.45, 0.35), vec2(-0.45, 0.35)];
            let corners = corners.map(|corner| centre + corner * MARK).into();
            painter.add(Shape::convex_polygon(corners, colors.bad, Stroke::NONE));
        }
        Attainment::Begun => disc(MARK / 4.0, Color32::TRANSPARENT, colors.muted),
        Attainment::Stuck => {
            let square = Rect::from_center_size(centre, Vec2::splat(MARK));
            painter.rect_filled(square, radius::CHIP / 2.0, colors.bad);
            Icon::Cross.paint(painter, centre, colors.card);
        }
    }
}
