//! Cards that open something, with or without a picture of a board.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::paint_stars;
use crate::rules::{Hole, Setup};
use crate::state::Verb;
use crate::text::tr;
use crate::ui::View;
use crate::ui::board::{self, Geometry};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Look, cut_bottom};

/// The height below which a picture is too small to make out.
const LOWEST: f32 = 112.0;

pub struct Picture {
    pub board: Setup,
    pub ringed: Option<Hole>,
    pub title: String,
    /// `None` for something that earns none.
    pub stars: Option<u8>,
    pub is_next: bool,
    pub opens: Verb,
}

/// An empty card, to be painted on. `name` is for a screen reader.
pub fn tile(
    view: &View,
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    marked: bool,
    opens: impl Into<Verb>,
) -> Rect {
    let (id, rect) = ui.allocate_space(size);
    let look = if marked { Look::Primary } else { Look::Plain };
    view.send_any(view.pressed_tile(ui, rect, id, name, look).then_some(opens));
    rect
}

/// Rows of pictures, which take no more than `room` in height if they can help it.
pub fn pictures(view: &View, ui: &mut Ui, pictures: &[Picture], room: f32) {
    let (Vec2 { x: between, y: gap }, whole) = (ui.spacing().item_spacing, ui.available_width());
    let across = ((whole / 160.0) as usize).clamp(1, 5);
    let width = ((whole + between) / across as f32 - between).floor();
    let rows = pictures.len().div_ceil(across) as f32;
    let tallest = width * 0.58 + view.scaled(62.0, 88.0);
    // A page that must scroll anyway may as well have large pictures.
    let fitting = Some((room + gap) / rows - gap).filter(|&height| height >= LOWEST);
    let size = vec2(width, fitting.unwrap_or(tallest).min(tallest).floor());
    for pictures in pictures.chunks(across) {
        ui.horizontal(|ui| {
            for picture in pictures {
                let name = tr!(
                    "learn-tile",
                    title = &picture.title,
                    stars = picture.stars.unwrap_or(0)
                );
                let rect = tile(
                    view,
                    ui,
                    size,
                    &name,
                    picture.is_next,
                    picture.opens.clone(),
                );
                if ui.is_rect_visible(rect) {
                    paint(view, ui, rect.shrink(view.space(Space::Wide)), picture);
                }
            }
        });
    }
}

fn paint(view: &View, ui: &Ui, mut room: Rect, picture: &Picture) {
    let (painter, colors) = (ui.painter(), view.colors);
    if let Some(stars) = picture.stars {
        let line = cut_bottom(&mut room, view.scaled(15.0, 20.0));
        paint_stars(view, painter, line.left_center(), line.height(), stars);
    }
    let line = cut_bottom(&mut room, view.scaled(24.0, 32.0));
    let title = view.text(&picture.title, Type::Heading).rows(1);
    title.paint(painter, line, Align2::LEFT_CENTER);
    cut_bottom(&mut room, view.space(Space::Tight));
    board::paint_thumbnail(view, painter, room, &picture.board);
    if let Some(hole) = picture.ringed {
        let geometry = Geometry::bare(picture.board.rules, room);
        painter.circle_stroke(geometry.centre(hole), geometry.radius, (2.0, colors.glow));
    }
}
