//! The cards of the Learn screens: the next step, pictures of boards, and plain names.

use eframe::egui::{Align, Align2, Layout, Rect, Ui, vec2};

use super::stars::show_stars;
use crate::learn::course::{Chapter, course};
use crate::learn::exercises::ExerciseSet;
use crate::rules::{Hole, Position};
use crate::state::Destination;
use crate::text::{lessons, level_name, one_line, tr};
use crate::ui::View;
use crate::ui::board::{self, Geometry};
use crate::ui::theme::{FINGER, Space, Type};
use crate::ui::widgets::{Button, Icon, Look, Text, grid};

pub const ACROSS: usize = 5;
/// A picture's height, as a share of its width.
const PICTURE_SHAPE: f32 = 0.37;
const LONGEST_TITLE: usize = 60;

/// A wide card with the one obvious next step.
pub struct Banner {
    pub title: String,
    pub blurb: String,
    pub button: Button,
}

impl Banner {
    fn next(title: String, blurb: String, is_begun: bool, opens: Destination) -> Self {
        let label = match is_begun {
            true => tr!("learn-go-on"),
            false => tr!("learn-start"),
        };
        Self {
            title,
            blurb,
            button: Button::new(label).sends(opens),
        }
    }

    /// The first lesson that is not done, in this chapter or in the whole course.
    pub fn of_lesson(view: &View, chapter: Option<Chapter>) -> Option<Self> {
        let learner = view.state.progress.learner();
        let index = learner.next_lesson(chapter)?;
        let lesson = &course()[index];
        let is_begun = course().iter().any(|any| learner.stars(any).is_some());
        let (title, blurb) = (lessons::title(lesson), lessons::blurb(lesson));
        Some(Self::next(
            title,
            blurb,
            is_begun,
            Destination::Lesson(index),
        ))
    }

    pub fn of_level(view: &View) -> Option<Self> {
        let level = view.state.victories.next_level(&view.state.progress)?;
        let title = tr!("learn-level", level = level_name(level));
        let blurb = tr!("learn-level-blurb");
        Some(Self::next(title, blurb, false, Destination::Level(level)))
    }

    pub fn of_set(view: &View, set: &ExerciseSet) -> Self {
        let learner = view.state.progress.learner();
        let tasks = set.tasks.iter();
        let done = tasks
            .filter(|task| learner.has_solved(&set.item(task)))
            .count();
        let blurb = tr!("learn-set-blurb", done = done, total = set.tasks.len());
        let title = one_line(&set.title, LONGEST_TITLE);
        Self::next(
            title,
            blurb,
            done > 0,
            Destination::AskWhoDoes(set.id, None),
        )
    }

    pub fn all_done(view: &View) -> Self {
        Self {
            title: tr!("learn-all-done"),
            blurb: tr!("learn-all-done-blurb"),
            button: Button::of(view, Destination::PlayComputer),
        }
    }

    pub fn show(self, view: &View, ui: &mut Ui, beside: Option<Button>) {
        let lines = [
            view.text(self.title, Type::Title),
            view.text(self.blurb, Type::Reading)
                .color(view.colors.muted),
        ];
        view.flowing_card(ui, |ui| {
            let width = ui.available_width();
            let button = self.button.look(Look::Primary).large();
            let button = button.width((width / ACROSS as f32 * 0.8).floor());
            let lines = lines.map(|line| line.rows(1));
            let height = lines.iter().map(|line| line.galley(ui, width).size().y);
            let size = vec2(width, height.sum());
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                view.bar(ui, beside.into_iter().chain([button]).collect(), |ui| {
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        lines.into_iter().for_each(|line| drop(line.show(ui)));
                    });
                });
            });
        });
    }
}

fn look(is_next: bool) -> Look {
    if is_next { Look::Primary } else { Look::Plain }
}

/// A tile with a label, and a tick if it is done; and whether it was pressed. `name` is for a
/// screen reader.
pub fn chip(
    view: &View,
    ui: &mut Ui,
    (name, label): (&str, Text),
    is_done: bool,
    is_next: bool,
) -> bool {
    view.flowing_tile(ui, name, look(is_next), |ui| {
        let height = FINGER - 2.0 * view.space(Space::Gap);
        let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), height));
        if is_done {
            room.max.x -= Icon::SIZE;
            let tick = room.right_center() + vec2(Icon::SIZE / 2.0, 0.0);
            Icon::Check.paint(ui.painter(), tick, view.colors.good);
        }
        let color = if is_done {
            view.colors.good
        } else {
            view.colors.text
        };
        (label.color(color).rows(1)).paint(ui.painter(), room, Align2::CENTER_CENTER);
    })
}

pub struct Picture {
    pub board: Position,
    pub ringed: Option<Hole>,
    pub title: String,
    /// `None` for something that earns none.
    pub stars: Option<u8>,
    pub is_next: bool,
    pub opens: Destination,
}

pub fn pictures(view: &View, ui: &mut Ui, pictures: impl Iterator<Item = Picture>) {
    let pictures = Vec::from_iter(pictures);
    grid(ui, ACROSS, pictures.len(), |ui, place| {
        pictures[place].show(view, ui);
    });
}

impl Picture {
    fn show(&self, view: &View, ui: &mut Ui) {
        let stars = self.stars.unwrap_or(0);
        let name = tr!("learn-tile", title = &self.title, stars = stars);
        let pressed = view.flowing_tile(ui, &name, look(self.is_next), |ui| {
            let width = ui.available_width();
            let (_, room) = ui.allocate_space(vec2(width, (width * PICTURE_SHAPE).floor()));
            if ui.is_rect_visible(room) {
                self.paint_board(view, ui, room);
            }
            view.text(&self.title, Type::Heading)
                .rows(1)
                .show_unspoken(ui);
            if let Some(stars) = self.stars {
                show_stars(view, ui, view.font(Type::Heading).size, stars);
            }
        });
        view.send_any(pressed.then_some(self.opens));
    }

    fn paint_board(&self, view: &View, ui: &Ui, room: Rect) {
        let painter = ui.painter();
        board::paint_thumbnail(view, painter, room, self.board.setup());
        if let Some(hole) = self.ringed {
            let geometry = Geometry::bare(self.board.rules(), room);
            painter.circle_stroke(
                geometry.centre(hole),
                geometry.radius,
                (2.0, view.colors.glow),
            );
        }
    }
}
