//! The Print screen: a form, beside the first page as it will be printed.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Id, Painter, Pos2, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::rules::games_menu;
use crate::learn::puzzles::{Grade, puzzles};
use crate::learn::{Amount, Paper, Printout, PuzzleChoice};
use crate::paper::fonts::Face;
use crate::paper::ink::{DASH, Mark, Pen, Point, THIN, Text};
use crate::paper::{self, Document, Format};
use crate::rules::{MAX_HOLES, Rules};
use crate::state::{PrintCommand, PrintForm, PrintScreen, Serial};
use crate::text::coach::grade_name;
use crate::text::language::{self, Listed};
use crate::text::{game_name, labelled, one_line, teaching, tr};
use crate::ui::{
    Button, Look, Type, View, grid, scrolled, theme::bold, theme::letters, theme::regular,
};

/// Laid out once for each change to the form.
struct Preview {
    of: (Serial, PrintForm),
    document: Document,
    language: Listed,
    warning: Option<String>,
}

pub fn show(view: &View, ui: &mut Ui, screen: &PrintScreen) {
    let preview = preview(view, ui, screen);
    let tools = vec![
        Button::back(view),
        Button::of(view, PrintCommand::Save).primary(),
    ];
    view.page_top(ui, tr!("teach-print"), tools);
    let mut form = screen.form;
    ui.columns_const(|[left, right]| {
        scrolled(left, |ui| {
            tiles(view, ui, screen, &mut form);
            view.card(ui, |ui| {
                options(view, ui, &screen.printouts[screen.form.chosen], &mut form);
                paper(view, ui, &preview, &mut form);
            });
        });
        first_page(view, right, &preview.document);
    });
    view.send_any((form != screen.form).then_some(PrintCommand::Edit(form)));
}

/// One tile stands for all the teacher's sets, and leads to a tile for each.
fn tiles(view: &View, ui: &mut Ui, screen: &PrintScreen, form: &mut PrintForm) {
    let (mut kinds, mut sets) = (Vec::new(), Vec::new());
    for (place, printout) in screen.printouts.iter().enumerate() {
        match printout {
            Printout::Set(set) => sets.push((place, one_line(&set.title, usize::MAX))),
            other => kinds.push((place, teaching::printout(other))),
        }
    }
    let chosen = screen.form.chosen;
    let chosen_set = sets.iter().find(|(place, _)| *place == chosen);
    if let Some(&(place, _)) = chosen_set.or(sets.first()) {
        kinds.push((place, tr!("print-set")));
    }
    let mut tile = |ui: &mut Ui, (place, name): (usize, String)| {
        let words = view.label(&name, Type::Strong);
        if view.tile(ui, &name, Look::Tab(place == chosen), |ui| {
            words.show_unspoken(ui)
        }) {
            form.chosen = place;
        }
    };
    grid(ui, 3, kinds, &mut tile);
    if chosen_set.is_some() {
        view.heading(ui, tr!("print-which-set"));
        grid(ui, 2, sets, tile);
    }
}

fn options(view: &View, ui: &mut Ui, printout: &Printout, form: &mut PrintForm) {
    match printout {
        Printout::Rules(_) | Printout::Board(_) => game(view, ui, form),
        Printout::Puzzles => which_puzzles(view, ui, form),
        _ => {}
    }
    if let Printout::Puzzles | Printout::Set(_) = printout {
        form.answers ^= view.switch(ui, tr!("print-answers"), form.answers);
    }
}

/// A line of the form whose options are in a menu.
fn menu(view: &View, ui: &mut Ui, label: String, current: String, items: Vec<Button>) {
    let menu = Button::menu(current.clone(), items).name(labelled(&label, current));
    view.form_line(ui, &label, |ui| menu.fill(view, ui));
}

fn game(view: &View, ui: &mut Ui, form: &mut PrintForm) {
    let current = *form;
    let edit = |rules| PrintCommand::Edit(PrintForm { rules, ..current });
    let games = games_menu(view, current.rules, edit);
    view.form_line(ui, &tr!("compare-game"), |ui| games.fill(view, ui));
    let sizes = (1..=MAX_HOLES / 2).filter_map(|holes| {
        let rules = current.rules.with_holes_per_row(holes).ok()?;
        Some((rules, holes.to_string()))
    });
    view.form_choice(ui, tr!("compare-holes"), &mut form.rules, sizes);
}

fn which_puzzles(view: &View, ui: &mut Ui, form: &mut PrintForm) {
    let (current, choice) = (*form, &mut form.puzzles);
    let amounts = [
        (Amount::OnePage, tr!("print-one-page")),
        (Amount::WholeGrade, tr!("print-whole-grade")),
        (Amount::All, tr!("print-all")),
    ];
    view.form_choice(ui, tr!("print-amount"), &mut choice.amount, amounts);
    if choice.amount == Amount::All {
        return;
    }
    let grades = Grade::ALL.map(|grade| {
        let puzzles = PuzzleChoice { grade, ..*choice };
        let form = PrintForm { puzzles, ..current };
        Button::to(grade_name(grade), PrintCommand::Edit(form))
    });
    let chosen = grade_name(choice.grade);
    menu(view, ui, tr!("print-grade"), chosen, grades.into());
    let has_puzzles = |&rules: &Rules| puzzles().iter().any(|one| one.start.rules() == rules);
    let games = Rules::family().filter(has_puzzles);
    let games = games.map(|rules| (rules, game_name(rules)));
    view.form_choice(ui, tr!("compare-game"), &mut choice.rules, games);
}

fn paper(view: &View, ui: &mut Ui, preview: &Preview, form: &mut PrintForm) {
    let offered = language::offered().into_iter().map(|listed| {
        let language = Some(listed.code);
        let form = PrintForm { language, ..*form };
        Button::to(listed.name, PrintCommand::Edit(form))
    });
    let (label, spoken) = (tr!("settings-language"), preview.language.name.clone());
    menu(view, ui, label, spoken, offered.collect());
    if let Some(note) = preview.language.note.clone() {
        view.aside(ui, note);
    }
    let letter = tr!("print-letter");
    let papers = [(Paper::A4, "A4".into()), (Paper::Letter, letter)];
    view.form_choice(ui, tr!("print-paper"), &mut form.paper, papers);
    view.aside(ui, tr!("print-how"));
    if let Some(warning) = &preview.warning {
        view.warning(ui, warning.clone());
    }
}

fn preview(view: &View, ui: &Ui, screen: &PrintScreen) -> Arc<Preview> {
    let id = Id::unique("print preview");
    let of = (view.state.nav.visit(), screen.form);
    let kept = ui.data(|data| data.get_temp::<Arc<Preview>>(id));
    kept.filter(|kept| kept.of == of).unwrap_or_else(|| {
        let job = screen.job(&view.state.rule_sets);
        let language = language::of_setting(screen.form.language);
        let document =
            language::on_paper(Arc::clone(&language), || paper::lay_out(&job, Format::Pdf));
        let preview = Arc::new(Preview {
            of,
            language: language.listed.clone(),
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
    ui.spacing_mut().item_spacing.y = view.gap;
    ui.vertical_centered(|ui| {
        let (_, rect) = ui.allocate_space(scale * Vec2::from(document.size));
        view.describe(ui, rect, "preview", Role::Image, || tr!("print-preview"));
        let edge = (1.0, view.colors.edge);
        let painter = ui.painter();
        painter.rect(rect, 0.0, Color32::WHITE, edge, StrokeKind::Outside);
        for (origin, mark) in document.pages[0].flattened() {
            let place = |point: Point| rect.min + scale * (Vec2::from(origin) + point.into());
            match mark {
                Mark::Shape(shape, pen) => {
                    let points = shape.points().into_iter().map(place);
                    painter.add(inked(points.collect(), *pen, scale));
                }
                Mark::Text(text) => write(painter, text, place, scale),
                Mark::Group(_) => {}
            }
        }
        view.text(caption, Type::Aside).live().show(ui);
    });
}

fn inked(mut points: Vec<Pos2>, pen: Pen, scale: f32) -> Shape {
    let stroke = |weight: f32| Stroke::new(scale * weight, Color32::BLACK);
    if let Pen::Black | Pen::White = pen {
        // egui closes a filled shape itself.
        points.pop();
    }
    let [ink, gap] = DASH.map(|length| scale * length);
    match pen {
        Pen::Black => Shape::convex_polygon(points, Color32::BLACK, Stroke::NONE),
        Pen::White => Shape::convex_polygon(points, Color32::WHITE, stroke(THIN)),
        Pen::Solid(weight) => Shape::line(points, stroke(weight)),
        Pen::Dashed(weight) => Shape::dashed_line(&points, stroke(weight), ink, gap).into(),
    }
}

fn write(painter: &Painter, text: &Text, place: impl Fn(Point) -> Pos2, scale: f32) {
    let font = match text.style.face {
        Face::Regular => regular(scale * text.style.size),
        Face::Bold => bold(scale * text.style.size),
        Face::Letters => letters(scale * text.style.size),
    };
    let galley = painter.layout_no_wrap(text.content.clone(), font, Color32::BLACK);
    let first = galley.rows.iter().flat_map(|row| &row.glyphs).next();
    let ascent = vec2(0.0, first.map_or(0.0, |glyph| glyph.pos.y));
    let start = place((text.left(galley.size().x / scale), text.baseline.1));
    painter.galley(start - ascent, galley, Color32::BLACK);
}
