//! The cards of the Learn screens: the next step, pictures of boards, and plain names.

use eframe::egui::{Align2, Rect, Ui, vec2};

use super::stars::show_stars;
use crate::learn::Sketch;
use crate::learn::course::{Chapter, course, last_capture};
use crate::record::Level;
use crate::rules::Position;
use crate::state::Destination;
use crate::text::{labelled, lessons, one_line, tr};
use crate::ui::board;
use crate::ui::{
    Button, Emblem, FINGER, Icon, Look, TIGHT, Type, View, cut_right, grid, row, sized, stacked,
};

pub const ACROSS: usize = 5;
/// A picture's height, as a share of its width.
const PICTURE_SHAPE: f32 = 0.4;
const LONGEST_TITLE: usize = 60;

/// A wide card with the one obvious next step.
pub struct Banner {
    pub title: String,
    pub blurb: String,
    pub button: Button,
}

pub fn start_button(is_begun: bool) -> Button {
    Button::new(match is_begun {
        true => tr!("continue-task"),
        false => tr!("learn-start"),
    })
}

/// Whether the lesson on the ending is still to come before the first level.
pub fn ending_is_next(view: &View) -> bool {
    let progress = &view.state.progress;
    let is_first_level = progress.learner().next_level() == Some(Level::Beginner);
    is_first_level && progress.learner().next_lesson(None) == Some(last_capture())
}

impl Banner {
    /// The next lesson of this chapter, or else what follows on the path.
    pub fn after(view: &View, chapter: Chapter) -> Self {
        let progress = &view.state.progress;
        let learner = progress.learner();
        let of_lesson = |index: usize| Self {
            title: lessons::title(&course()[index]),
            blurb: lessons::blurb(&course()[index]),
            button: start_button(!learner.efforts.is_empty())
                .sends(Destination::Lesson(index))
                .pointed_at_if(course()[index].chapter.is_on_the_path()),
        };
        match learner.next_lesson(Some(chapter)) {
            Some(index) => of_lesson(index),
            None if ending_is_next(view) => of_lesson(last_capture()),
            None if let Some(level) = learner.next_level() => Self {
                title: labelled(tr!("learn-levels"), level),
                blurb: tr!("learn-level-blurb"),
                button: start_button(false).sends(Destination::Level(level)),
            },
            None if let Some(index) = learner.next_lesson(None) => of_lesson(index),
            None => Self {
                title: tr!("learn-all-done"),
                blurb: tr!("learn-all-done-blurb"),
                button: Button::of(view, Destination::PlayComputer),
            },
        }
    }

    /// The latest of the teacher's sets that is unfinished.
    pub fn of_a_set(view: &View) -> Option<Self> {
        let learner = view.state.progress.learner();
        let mut sets = view.state.sets.latest_first();
        let set = sets.find(|set| set.first_unsolved(learner).is_some())?;
        let items = set.tasks.iter().map(|task| set.item(task));
        let done = items.filter(|item| learner.has_solved(item)).count();
        Some(Self {
            title: one_line(&set.title, LONGEST_TITLE),
            blurb: tr!("learn-set-blurb", done, total = set.tasks.len()),
            button: start_button(done > 0).sends(Destination::AskWhoDoes(set.id, None)),
        })
    }

    pub fn show(self, view: &View, ui: &mut Ui, beside: Option<Button>) {
        let blurb = view.label(self.blurb, Type::Reading);
        let lines = [
            view.label(self.title, Type::Headline),
            blurb.color(view.colors.muted),
        ];
        view.card(ui, |ui| {
            let width = ui.available_width();
            let button = self.button.icon(Icon::Resume).primary().large();
            let button = button.width((width / ACROSS as f32 * 0.8).floor());
            let height = lines.iter().map(|line| line.galley(ui, width).size().y);
            let size = vec2(width, height.sum());
            let buttons = Vec::from_iter(beside.into_iter().chain([button]));
            sized(ui, size, |ui| {
                view.bar(ui, buttons, |ui| stacked(ui, lines))
            });
        });
    }
}

/// A tile with a label, and a tick if it is done.
pub struct Chip {
    pub label: String,
    /// For a screen reader.
    pub name: String,
    pub is_done: bool,
    /// For a lesson, in place of the tick.
    pub stars: Option<u8>,
    pub is_next: bool,
    pub emblem: Option<Emblem>,
    pub opens: Destination,
}

impl Chip {
    pub fn show(self, view: &View, ui: &mut Ui) {
        let pressed = view.tile(ui, &self.name, Look::primary_if(self.is_next), |ui| {
            let height = match (self.emblem, self.stars) {
                (None, None) => FINGER - 2.0 * view.gap,
                _ => view.scaled(32.0, 44.0),
            };
            let size = vec2(ui.available_width(), height);
            sized(ui, size, |ui| self.paint(view, ui));
        });
        view.send_any(pressed.then_some(self.opens));
    }

    fn paint(&self, view: &View, ui: &mut Ui) {
        let mut align = Align2::CENTER_CENTER;
        if let Some(emblem) = self.emblem {
            view.plaque(ui, ui.available_height() - TIGHT, emblem);
            align = Align2::LEFT_CENTER;
        }
        let mut room = ui.available_rect_before_wrap();
        let mut label = view.label(&self.label, Type::Strong);
        if let Some(stars) = self.stars {
            let size = view.font(Type::Strong).size;
            let corner = cut_right(&mut room, 3.3 * size);
            show_stars(view, &mut row(ui, "stars", corner), size, stars);
        } else if self.is_done {
            let tick = cut_right(&mut room, Icon::SIZE).center();
            Icon::Check.paint(ui.painter(), tick, view.colors.good);
            label = label.color(view.colors.good);
        }
        label.paint(ui.painter(), room, align);
    }
}

pub struct Picture {
    pub board: Position,
    pub sketch: Sketch,
    pub title: String,
    /// `None` for something that earns none.
    pub stars: Option<u8>,
    pub is_next: bool,
    pub opens: Destination,
}

pub fn pictures(view: &View, ui: &mut Ui, pictures: impl Iterator<Item = Picture>) {
    grid(ui, ACROSS, pictures, |ui, picture| picture.show(view, ui));
}

impl Picture {
    fn show(&self, view: &View, ui: &mut Ui) {
        let stars = self.stars.unwrap_or(0);
        let name = tr!("learn-tile", title = self.title, stars);
        let pressed = view.tile(ui, &name, Look::primary_if(self.is_next), |ui| {
            let width = ui.available_width();
            let (_, room) = ui.allocate_space(vec2(width, (width * PICTURE_SHAPE).floor()));
            if ui.is_rect_visible(room) {
                self.paint_board(view, ui, room);
            }
            view.label(&self.title, Type::Heading).show_unspoken(ui);
            if let Some(stars) = self.stars {
                show_stars(view, ui, view.font(Type::Heading).size, stars);
            }
        });
        view.send_any(pressed.then_some(self.opens));
    }

    fn paint_board(&self, view: &View, ui: &Ui, room: Rect) {
        let painter = ui.painter();
        board::paint_thumbnail(view, painter, room, self.board.setup());
        board::mark_thumbnail(view, painter, room, self.board.setup(), &self.sketch);
    }
}
