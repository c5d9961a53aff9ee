//! Everything that is drawn. Views read the state and return commands; they change nothing,
//! since egui may run a frame twice.

mod board;
mod commands;
mod header;
mod keys;
mod medium;
mod notices;
mod presses;
mod screens;
mod shortcuts;
mod stage;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::cell::{Cell, RefCell};

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Context, Rect, Ui, Vec2, vec2};

pub use keys::key_commands;

use crate::playback::Transport;
use crate::state::teaching::Teaching;
use crate::state::{Command, Edit, Screen, SetUpCommand, StageCommand, State, Verb};
use crate::text::tr;
use board::Art;

use medium::Medium;
use presses::is_second_click;
use theme::{FINGER, HAIR, Palette, TIGHT, Type, radius};
use widgets::*;

/// Every screen fits this many points.
pub const SMALLEST: Vec2 = vec2(960.0, 540.0);
/// The size that the screens are drawn for. A larger window scales them up.
pub const USUAL: Vec2 = vec2(1280.0, 800.0);
/// The most height for a width. A taller window has the same screens, in its middle.
const TALLEST: f32 = 0.8;

#[derive(Default)]
pub struct Interface {
    art: Art,
    /// The palette that egui's own widgets are styled for.
    styled: Option<&'static Palette>,
}

/// What every part of a screen is handed.
pub struct View<'a> {
    state: &'a State,
    colors: &'static Palette,
    art: &'a Art,
    medium: Medium,
    /// From 0 in the smallest window to 1 in one of the usual size.
    room: f32,
    /// The three spaces that grow with `room`, from the least.
    gap: f32,
    wide: f32,
    margin: f32,
    commands: RefCell<Vec<Command>>,
    /// Whether this frame's click counts even as the second of a double click.
    click_counts: Cell<bool>,
    /// Where the far player's store was drawn.
    far_store: Cell<Option<Rect>>,
}

impl View<'_> {
    fn send(&self, verb: impl Into<Verb>) {
        self.commands.borrow_mut().push(Command::Do(verb.into()));
    }

    fn send_any(&self, verb: Option<impl Into<Verb>>) {
        if let Some(verb) = verb {
            self.send(verb);
        }
    }

    /// Whether this frame has sent it.
    fn has_sent(&self, verb: impl Into<Verb>) -> bool {
        let verb = verb.into();
        let is_it = |command: &Command| matches!(command, Command::Do(sent) if *sent == verb);
        self.commands.borrow().iter().any(is_it)
    }

    /// For a control that is clicked again and again to count something.
    fn count_each_click(&self, clicked: bool) {
        self.click_counts.set(self.click_counts.get() || clicked);
    }

    fn is_for_fingers(&self) -> bool {
        self.state.settings.face_to_face
    }

    /// Whether the screen in view is built round a large board.
    fn has_board(&self) -> bool {
        let top = self.state.nav.top();
        let is_editing = matches!(top, Screen::SetUp(_) | Screen::Teaching(Teaching::Task));
        is_editing || self.state.stage().is_some()
    }

    /// Whether North is at the bottom. The lessons speak of South's row as the bottom one.
    fn flipped(&self) -> bool {
        let is_lesson = matches!(self.state.nav.top(), Screen::Exercise(_));
        self.state.settings.flipped && !is_lesson
    }

    /// Whether the rest of the move on show must stay out of sight.
    fn keeps_secrets(&self) -> bool {
        self.state.nav.shows_play() && self.state.play.keeps_secrets()
    }
}

/// Stepping and adding seeds are done by clicking again and again.
fn is_counting(command: &Command) -> bool {
    use {Edit::*, Transport::*};
    match command {
        Command::Do(Verb::Stage(StageCommand::Transport(step))) => matches!(step, Forward | Back),
        Command::Do(Verb::SetUp(SetUpCommand::Edit(edit))) => matches!(edit, Add(_) | Remove(_)),
        _ => false,
    }
}

/// The user's zoom on top of the window's own scale, but never so much that a screen is cut off.
pub fn zoom_for(window: Vec2, wanted: f32) -> f32 {
    let fill = (window / USUAL).min_elem().max(1.0);
    let zoom = (fill * wanted).min((window / SMALLEST).min_elem());
    // In steps, so that dragging the window's edge does not redraw every glyph at each pixel.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.2)
}

/// The colour behind everything.
pub fn background(ctx: &Context, state: &State) -> Color32 {
    Palette::chosen(&state.settings, ctx.system_theme()).page
}

impl Interface {
    pub fn new(ctx: &Context) -> Self {
        theme::install_fonts(ctx);
        presses::follow_presses(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self::default()
    }

    pub fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Command> {
        let colors = Palette::chosen(&state.settings, ui.ctx().system_theme());
        if self.styled != Some(colors) {
            self.styled = Some(colors);
            theme::style_egui(ui.ctx(), colors);
            ui.set_style(ui.ctx().global_style());
            // The window was cleared before this frame knew of the change.
            ui.ctx().request_repaint();
        }
        let whole = ui.ctx().content_rect();
        let height = whole.height().min(whole.width() * TALLEST);
        let window = Rect::from_center_size(whole.center(), vec2(whole.width(), height)).round_ui();
        let room = ((window.size() - SMALLEST) / (USUAL - SMALLEST)).min_elem();
        let room = room.clamp(0.0, 1.0);
        let view = View {
            state,
            colors,
            art: &self.art,
            medium: Medium::of(state),
            room,
            gap: theme::scaled(room, 6.0, 8.0),
            wide: theme::scaled(room, 10.0, 14.0),
            margin: theme::scaled(room, 16.0, 22.0),
            commands: RefCell::default(),
            click_counts: Cell::default(),
            far_store: Cell::default(),
        };

        let side = (window.width() * 0.025).clamp(16.0, 32.0).round();
        let mut area = window.shrink2(vec2(side, 0.0));
        let edge = view.scaled(10.0, 20.0);
        cut_bottom(&mut area, edge);
        match view.medium.is_at_hand {
            true => header::show(&view, ui, &mut area),
            false => area.min.y += edge,
        }
        screens::show(&view, ui, area);
        notices::show(&view, ui, area);
        let mut commands = view.commands.into_inner();
        // The second click would skip a sowing, or land on whatever the first had brought up.
        if is_second_click(ui.ctx()) && !view.click_counts.get() {
            commands.retain(is_counting);
        }
        commands
    }
}
