//! Who did what: the table, with its tools and its key above.

mod table;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::state::teaching::results::{Attainment, ClassResults, Group};
use crate::state::{ClassCommand, ClassFile, ClassPage, ShareCommand, Verb};
use crate::text::{one_line, teaching, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::{Button, Icon, Look};

/// The width and height of a mark.
const MARK: f32 = 18.0;
const TITLE_CHARS: usize = 30;

pub fn show(view: &View, ui: &mut Ui, page: &ClassPage) {
    let (title, back) = (tr!("teach-class"), Button::of(view, Verb::Back));
    let pupils = Button::new(tr!("class-pupils")).sends(ClassCommand::Pupils);
    let open = Button::of(view, ShareCommand::Open);
    let (sets, progress) = (&view.state.sets, &view.state.progress);
    if progress.players.is_empty() {
        let add = pupils.label(tr!("teach-add-pupils")).look(Look::Primary);
        view.page_top(ui, title, vec![add, open, back]);
        return view.paragraph(ui, tr!("teach-class-empty"));
    }
    let files = Button::opener(tr!("class-files"));
    let tools = view.page_top(ui, title, vec![pupils, files, back]);
    view.menu(&tools[1], || {
        vec![
            Button::new(tr!("class-save")).sends(ClassCommand::Save(ClassFile::Results)),
            open,
            Button::new(tr!("teach-export")).sends(ClassCommand::Save(ClassFile::Csv)),
            Button::new(tr!("class-put-away")).sends(ClassCommand::Save(ClassFile::PutAway)),
        ]
    });

    let shown = page.shown(sets, progress);
    ui.horizontal_wrapped(|ui| {
        choose_group(view, ui, shown);
        key(view, ui);
    });
    let results = ClassResults::new(shown, sets, progress);
    table::show(view, ui, shown, &results);
}

fn choose_group(view: &View, ui: &mut Ui, shown: Group) {
    let sets = &view.state.sets;
    let title = |group| one_line(&teaching::heading(group, sets), TITLE_CHARS);
    let opener = Button::opener(title(shown)).name(tr!("class-shown", title = title(shown)));
    view.menu(&opener.show(view, ui), || {
        let item = |group| Button::new(title(group)).sends(ClassCommand::Show(group));
        let groups = Group::all(sets, &view.state.progress);
        groups.into_iter().map(item).collect()
    });
}

fn key(view: &View, ui: &mut Ui) {
    for outcome in [
        Attainment::Solved,
        Attainment::SolvedWithSlips,
        Attainment::SolvedWithHelp,
        Attainment::Begun,
        Attainment::Stuck,
    ] {
        let words = view.text(teaching::outcome(outcome), Type::Small);
        let words = words.galley(ui, f32::INFINITY);
        let width = MARK + view.space(Space::Tight) + words.size().x;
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
    let disc = |radius, fill, edge| {
        painter.circle(centre, radius, fill, Stroke::new(1.5, edge));
    };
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
