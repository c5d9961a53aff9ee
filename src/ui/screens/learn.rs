//! The course, the drill and the puzzles.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::parts::{page, scrolling};
use crate::learn::course::{Chapter, course};
use crate::learn::progress::Item;
use crate::learn::puzzles::{Grade, puzzles};
use crate::state::exercise::Lesson;
use crate::state::{Destination, LearnCommand};
use crate::text::{coach, lessons, tr};
use crate::ui::View;
use crate::ui::theme::{Type, radius};
use crate::ui::widgets::{Button, Icon, Look, return_focus};

const GAP: f32 = 12.0;

/// Something to open, as a card.
struct Tile {
    number: Option<usize>,
    title: String,
    blurb: String,
    done: bool,
    next: bool,
    opens: Destination,
}

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let progress = &view.state.progress;
    let to_do = Lesson::first_to_do(progress).map(|lesson| lesson.index);
    let area = page(view, ui, area, tr!("screen-learn"), |ui| {
        let done = course()
            .iter()
            .filter(|lesson| progress.learner().stars(lesson).is_some())
            .count();
        view.aside(ui, tr!("learn-done", done = done, total = course().len()));
        Button::new(tr!("verb-reset-progress"))
            .sends(LearnCommand::ResetProgress)
            .look(Look::Quiet)
            .show(view, ui);
        let unsolved = puzzles()
            .iter()
            .position(|puzzle| !progress.learner().has_solved(&Item::puzzle(puzzle)));
        Button::of(view, Destination::Drill).show(view, ui);
        Button::new(tr!("learn-try-puzzle"))
            .sends(Destination::Puzzle(unsolved.unwrap_or(0)))
            .show(view, ui);
        let next = if to_do.is_some() {
            Destination::NextLesson
        } else {
            Destination::FirstGame
        };
        Button::of(view, next).look(Look::Primary).show(view, ui);
    });
    scrolling(ui, area, |ui| {
        for chapter in Chapter::ALL {
            view.heading(ui, lessons::chapter_name(chapter));
            let lessons = course()
                .iter()
                .enumerate()
                .filter(|(_, lesson)| lesson.chapter == chapter);
            let tiles = lessons.map(|(index, lesson)| Tile {
                number: Some(index + 1),
                title: lessons::title(lesson),
                blurb: lessons::blurb(lesson),
                done: progress.learner().stars(lesson).is_some(),
                next: Some(index) == to_do,
                opens: Destination::Lesson(index),
            });
            grid(view, ui, tiles.collect());
        }
        view.heading(ui, tr!("learn-practice"));
        grid(view, ui, practice(view));
        view.heading(ui, tr!("learn-all-puzzles"));
        every_puzzle(view, ui);
    });
}

fn of_grade(grade: Grade) -> Vec<usize> {
    let indices = 0..puzzles().len();
    indices
        .filter(|&index| puzzles()[index].grade == grade)
        .collect()
}

fn practice(view: &View) -> Vec<Tile> {
    let progress = &view.state.progress;
    let drill = Tile {
        number: None,
        title: tr!("learn-drill"),
        blurb: tr!("learn-drill-blurb", best = progress.learner().best_streak),
        done: false,
        next: false,
        opens: Destination::Drill,
    };
    let grades = Grade::ALL.into_iter().filter_map(|grade| {
        let graded = of_grade(grade);
        let open: Vec<_> = graded
            .iter()
            .filter(|&&index| {
                !progress
                    .learner()
                    .has_solved(&Item::puzzle(&puzzles()[index]))
            })
            .collect();
        Some(Tile {
            number: None,
            title: coach::grade_name(grade),
            blurb: tr!(
                "learn-puzzles-blurb",
                solved = graded.len() - open.len(),
                total = graded.len()
            ),
            done: open.is_empty(),
            next: false,
            opens: Destination::Puzzle(*open.first().copied().or(graded.first())?),
        })
    });
    [drill].into_iter().chain(grades).collect()
}

fn grid(view: &View, ui: &mut Ui, tiles: Vec<Tile>) {
    let across = ((ui.available_width() + GAP) / 290.0).max(1.0) as usize;
    let size = vec2(
        ((ui.available_width() + GAP) / across as f32 - GAP).floor(),
        82.0,
    );
    for tiles in tiles.chunks(across) {
        ui.horizontal(|ui| {
            for tile in tiles {
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                paint_tile(view, ui, rect, tile, response.hovered());
                let name = tr!("learn-tile", title = &tile.title, done = tile.done);
                opens(view, ui, response, &name, tile.opens);
            }
        });
    }
}

fn opens(view: &View, ui: &Ui, response: Response, name: &str, destination: Destination) {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    view.show_focus(
        ui,
        &response.clone().with_new_rect(response.rect.shrink(3.0)),
        radius::CONTROL,
    );
    return_focus(&response, response.clicked() && response.has_focus());
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        view.send(destination);
    }
}

fn paint_tile(view: &View, ui: &Ui, rect: Rect, tile: &Tile, hovered: bool) {
    let (colors, painter) = (view.colors, ui.painter());
    view.tile(ui, rect, tile.next, hovered);
    let badge = rect.left_center() + vec2(33.0, 0.0);
    let (fill, ink) = match (tile.done, tile.next) {
        (true, _) => (colors.good, colors.on_accent),
        (_, true) => (colors.primary(), colors.on_accent),
        _ => (colors.button_hover, colors.text),
    };
    painter.circle_filled(badge, 18.0, fill);
    match tile.number {
        _ if tile.done => Icon::Check.paint(painter, badge, ink),
        Some(number) => {
            painter.text(
                badge,
                Align2::CENTER_CENTER,
                number,
                view.font(Type::Heading),
                ink,
            );
        }
        None => Icon::Resume.paint(painter, badge + vec2(1.0, 0.0), ink),
    }
    let width = rect.width() - 76.0;
    let title = view
        .text(&tile.title, Type::Heading)
        .rows(1)
        .galley(ui, width);
    let blurb = view
        .text(&tile.blurb, Type::Small)
        .rows(2)
        .galley(ui, width);
    let top = rect.left_center() + vec2(64.0, -(title.size().y + blurb.size().y) / 2.0);
    painter.galley(top + vec2(0.0, title.size().y), blurb, colors.muted);
    painter.galley(top, title, colors.text);
}

/// A row of numbers for each grade.
fn every_puzzle(view: &View, ui: &mut Ui) {
    const SPACE: f32 = 4.0;
    ui.spacing_mut().item_spacing = vec2(SPACE, SPACE);
    for grade in Grade::ALL {
        let graded = of_grade(grade);
        let width = ((ui.available_width() + SPACE) / graded.len() as f32 - SPACE).floor();
        view.aside(ui, coach::grade_name(grade));
        ui.horizontal_wrapped(|ui| {
            for index in graded {
                puzzle_chip(view, ui, index, width.max(32.0));
            }
        });
        ui.add_space(SPACE);
    }
}

fn puzzle_chip(view: &View, ui: &mut Ui, index: usize, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 34.0), Sense::click());
    let (colors, painter, number) = (view.colors, ui.painter(), index + 1);
    let done = view
        .state
        .progress
        .learner()
        .has_solved(&Item::puzzle(&puzzles()[index]));
    let fill = if response.hovered() {
        colors.button_hover
    } else {
        colors.card
    };
    painter.rect(
        rect,
        radius::CHIP,
        fill,
        Stroke::new(1.0, colors.edge),
        StrokeKind::Inside,
    );
    if done {
        Icon::Check.paint(painter, rect.center(), colors.good);
    } else {
        let font = view.font(Type::Aside);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            number,
            font,
            colors.text,
        );
    }
    let title = tr!("exercise-puzzle", number = number, total = puzzles().len());
    let name = tr!("learn-tile", title = title, done = done);
    opens(view, ui, response, &name, Destination::Puzzle(index));
}
