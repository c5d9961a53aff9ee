//! The Print screen: a form, beside the first page as it will be printed.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::{CubicBezierShape, PathStroke};
use eframe::egui::{Color32, Id, Painter, Pos2, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::rules::{menu_items, menu_opener};
use super::settings::choose;
use crate::learn::puzzles::{Grade, puzzles};
use crate::learn::{Amount, Paper, Printout, PuzzleChoice};
use crate::paper::fonts::Face;
use crate::paper::ink::{DASH, Mark, Pen, Point, Step, THIN};
use crate::paper::{self, Document, Format};
use crate::rules::{MAX_HOLES, Rules};
use crate::state::{PrintCommand, PrintForm, PrintScreen, Serial, Verb};
use crate::text::coach::grade_name;
use crate::text::language::{self, Listed};
use crate::text::{game_name, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type, bold, letters, regular};
use crate::ui::widgets::{Button, Look, grid, scrolled};

/// Laid out once for each change to the form.
struct Preview {
    of: (Serial, PrintForm),
    document: Document,
    language: Option<Listed>,
    warning: Option<String>,
}

pub fn show(view: &View, ui: &mut Ui, screen: &PrintScreen) {
    let preview = preview(view, ui, screen);
    let tools = vec![
        Button::of(view, Verb::Back),
        Button::of(view, PrintCommand::Save).look(Look::Primary),
    ];
    view.page_top(ui, tr!("teach-print"), tools);
    let mut form = screen.form;
    ui.columns_const(|[left, right]| {
        scrolled(left, |ui| {
            view.flowing_card(ui, |ui| printout(view, ui, screen, &mut form));
            view.flowing_card(ui, |ui| paper(view, ui, &preview, &mut form));
        });
        first_page(view, right, &preview.document);
    });
    view.send_any((form != screen.form).then_some(PrintCommand::Edit(form)));
}

fn printout_name(printout: &Printout) -> String {
    match printout {
        Printout::Rules(_) => tr!("teach-print-rules"),
        Printout::Board(_) => tr!("teach-print-board"),
        Printout::Puzzles => tr!("learn-puzzles"),
        Printout::Set(_) => tr!("print-set"),
        Printout::Position(..) => tr!("print-position"),
        Printout::Move(..) => tr!("print-move"),
        Printout::Game(_) => tr!("print-game"),
    }
}

fn printout(view: &View, ui: &mut Ui, screen: &PrintScreen, form: &mut PrintForm) {
    grid(ui, 3, screen.printouts.len(), |ui, place| {
        let name = printout_name(&screen.printouts[place]);
        let words = view.text(&name, Type::Strong).rows(1);
        let look = Look::Tab(place == screen.form.chosen);
        if view.flowing_tile(ui, &name, look, |ui| words.show_unspoken(ui)) {
            form.chosen = place;
        }
    });
    let printout = &screen.printouts[screen.form.chosen];
    match printout {
        Printout::Rules(_) | Printout::Board(_) => game(view, ui, form),
        Printout::Puzzles => which_puzzles(view, ui, &mut form.puzzles),
        _ => {}
    }
    if let Printout::Puzzles | Printout::Set(_) = printout {
        form.answers ^= view.switch(ui, &tr!("print-answers"), form.answers);
    }
}

/// Returns the option that was picked.
fn menu<T: Copy>(
    view: &View,
    ui: &mut Ui,
    (label, current): (String, String),
    options: &[(T, String)],
) -> Option<T> {
    let opener = Button::opener(current.clone()).name(format!("{label}: {current}"));
    let opener = view.form_line(ui, &label, |ui| {
        opener.width(ui.available_width()).show(view, ui)
    });
    let items = || {
        options
            .iter()
            .map(|(_, name)| Button::new(name.clone()))
            .collect()
    };
    view.menu(&opener, items).map(|place| options[place].0)
}

fn game(view: &View, ui: &mut Ui, form: &mut PrintForm) {
    let current = *form;
    let opener = view.form_line(ui, &tr!("compare-game"), |ui| {
        menu_opener(view, current.rules)
            .width(ui.available_width())
            .show(view, ui)
    });
    let edit = |rules| PrintCommand::Edit(PrintForm { rules, ..current });
    view.menu(&opener, || menu_items(view, edit));
    let sizes = (1..=MAX_HOLES / 2).filter_map(|holes| {
        let rules = current.rules.with_holes_per_row(holes).ok()?;
        Some((rules, holes.to_string()))
    });
    choose(view, ui, (tr!("own-holes"), &mut form.rules), sizes);
}

fn which_puzzles(view: &View, ui: &mut Ui, choice: &mut PuzzleChoice) {
    let amounts = [
        (Amount::OnePage, tr!("print-one-page")),
        (Amount::WholeGrade, tr!("print-whole-grade")),
        (Amount::All, tr!("print-all")),
    ];
    choose(view, ui, (tr!("print-amount"), &mut choice.amount), amounts);
    if choice.amount == Amount::All {
        return;
    }
    let grades = Grade::ALL.map(|grade| (grade, grade_name(grade)));
    let grade = (tr!("print-grade"), grade_name(choice.grade));
    choice.grade = menu(view, ui, grade, &grades).unwrap_or(choice.grade);
    let has_puzzles = |rules: &Rules| {
        puzzles()
            .iter()
            .any(|puzzle| puzzle.start.rules() == *rules)
    };
    let games = Rules::family().filter(has_puzzles);
    let games = games.map(|rules| (rules, game_name(rules)));
    choose(view, ui, (tr!("compare-game"), &mut choice.rules), games);
}

fn paper(view: &View, ui: &mut Ui, preview: &Preview, form: &mut PrintForm) {
    let offered = language::offered().into_iter();
    let offered = Vec::from_iter(offered.map(|listed| (Some(listed.code), listed.name)));
    let name = preview.language.iter().map(|listed| listed.name.as_str());
    let spoken = (tr!("settings-language"), name.collect());
    form.language = menu(view, ui, spoken, &offered).unwrap_or(form.language);
    if let Some(note) = preview
        .language
        .as_ref()
        .and_then(|listed| listed.note.clone())
    {
        view.aside(ui, note);
    }
    let papers = [
        (Paper::A4, tr!("print-a4")),
        (Paper::Letter, tr!("print-letter")),
    ];
    choose(view, ui, (tr!("print-paper"), &mut form.paper), papers);
    view.aside(ui, tr!("print-how"));
    if let Some(warning) = &preview.warning {
        let warning = view.text(warning, Type::Body).color(view.colors.bad);
        warning.live().show(ui);
    }
}

fn preview(view: &View, ui: &Ui, screen: &PrintScreen) -> Arc<Preview> {
    let id = Id::unique("print preview");
    let of = (view.state.nav.visit(), screen.form);
    let kept = ui.data(|data| data.get_temp::<Arc<Preview>>(id));
    kept.filter(|kept| kept.of == of).unwrap_or_else(|| {
        let job = screen.job(&view.state.rule_sets);
        let language = language::of_setting(screen.form.language);
        let document = language::on_paper(language.clone(), || paper::lay_out(&job, Format::Pdf));
        let preview = Arc::new(Preview {
            of,
            language: language.map(|language| language.listed.clone()),
            warning: document.warning_of_missing_letters(),
            document,
        });
        ui.data_mut(|data| data.insert_temp(id, Arc::clone(&preview)));
        preview
    })
}

fn first_page(view: &View, ui: &mut Ui, document: &Document) {
    let caption = tr!("paper-page", page = 1, pages = document.pages.len());
    let room = ui.available_size() - vec2(0.0, view.small_control_height());
    let scale = (room / Vec2::from(document.size)).min_elem();
    ui.spacing_mut().item_spacing.y = view.space(Space::Gap);
    ui.vertical_centered(|ui| {
        let (_, rect) = ui.allocate_space(scale * Vec2::from(document.size));
        view.describe(ui, rect, "preview", Role::Image, || tr!("print-preview"));
        let edge = (1.0, view.colors.edge);
        let painter = ui.painter();
        painter.rect(rect, 0.0, Color32::WHITE, edge, StrokeKind::Outside);
        let marks = document
            .pages
            .iter()
            .take(1)
            .flat_map(|page| page.flattened());
        for (origin, mark) in marks {
            paint(painter, mark, rect.min + scale * Vec2::from(origin), scale);
        }
        view.text(caption, Type::Aside).live().show(ui);
    });
}

fn paint(painter: &Painter, mark: &Mark, origin: Pos2, scale: f32) {
    let place = |point: Point| origin + scale * Vec2::from(point);
    let stroke = |weight: f32| Stroke::new(scale * weight, Color32::BLACK);
    if let Some((steps, pen)) = mark.outline() {
        for mut line in polylines(&steps, place) {
            if let Pen::Black | Pen::White = pen {
                // A filled shape closes itself.
                let first = line[0];
                line.pop_if(|last| last.distance(first) < 0.01);
            }
            match pen {
                Pen::Black => {
                    painter.add(Shape::convex_polygon(line, Color32::BLACK, Stroke::NONE))
                }
                Pen::White => {
                    painter.add(Shape::convex_polygon(line, Color32::WHITE, stroke(THIN)))
                }
                Pen::Solid(weight) => painter.line(line, stroke(weight)),
                Pen::Dashed(weight) => {
                    let [ink, gap] = DASH.map(|length| scale * length);
                    painter.add(Shape::dashed_line(&line, stroke(weight), ink, gap))
                }
            };
        }
    } else if let Mark::Text {
        content,
        baseline,
        style,
        anchor,
    } = mark
    {
        let font = match style.face {
            Face::Regular => regular,
            Face::Bold => bold,
            Face::Letters => letters,
        };
        let galley =
            painter.layout_no_wrap(content.clone(), font(scale * style.size), Color32::BLACK);
        let first = galley.rows.iter().flat_map(|row| &row.glyphs).next();
        let back = vec2(
            anchor.share() * galley.size().x,
            first.map_or(0.0, |glyph| glyph.pos.y),
        );
        painter.galley(place(*baseline) - back, galley, Color32::BLACK);
    }
}

/// A path's unbroken parts, with each curve as a few straight pieces.
fn polylines(steps: &[Step], place: impl Fn(Point) -> Pos2) -> Vec<Vec<Pos2>> {
    const PIECES: u8 = 8;
    let mut lines: Vec<Vec<Pos2>> = Vec::new();
    for step in steps {
        match (*step, lines.last_mut()) {
            (Step::Line(to), Some(line)) => line.push(place(to)),
            (Step::Curve(first, second, to), Some(line)) => {
                let points = [line[line.len() - 1], place(first), place(second), place(to)];
                let curve = CubicBezierShape::from_points_stroke(
                    points,
                    false,
                    Color32::BLACK,
                    PathStroke::NONE,
                );
                line.extend(
                    (1..=PIECES).map(|piece| curve.sample(f32::from(piece) / f32::from(PIECES))),
                );
            }
            (Step::Move(to) | Step::Line(to) | Step::Curve(.., to), _) => {
                lines.push(vec![place(to)])
            }
        }
    }
    for line in &mut lines {
        line.dedup_by(|one, other| one.distance(*other) < 0.01);
    }
    lines
}
