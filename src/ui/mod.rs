//! Everything that is drawn. Views read the state and return commands; they change nothing,
//! since egui may run a frame twice.

mod board;
mod header;
mod keys;
mod notices;
mod screens;
mod shortcuts;
mod stage;
mod theme;

mod widgets;

use std::cell::RefCell;

use eframe::egui::{Color32, Context, Rect, Ui, Vec2, vec2};

pub use keys::key_commands;

use crate::state::{Command, Screen, State, Verb};
use board::Art;
use theme::Palette;

/// Every screen fits this many points.
pub const SMALLEST: Vec2 = vec2(960.0, 540.0);
/// The size that the screens are drawn for. A larger window scales them up.
pub const USUAL: Vec2 = vec2(1280.0, 800.0);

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
    /// From 0 in the smallest window to 1 in one of the usual size.
    room: f32,
    commands: RefCell<Vec<Command>>,
}

impl View<'_> {
    fn send(&self, verb: impl Into<Verb>) {
        self.commands.borrow_mut().push(Command::Do(verb.into()));
    }

    /// Whether North is at the bottom. The lessons speak of South's row as the bottom one.
    fn flipped(&self) -> bool {
        let is_lesson = matches!(self.state.nav.top(), Screen::Exercise(exercise) if !exercise.kind.is_from_the_game());
        self.state.settings.flipped && !is_lesson
    }

    /// Whether the rest of the move on show must stay out of sight.
    fn keeps_secrets(&self) -> bool {
        self.state.nav.shows_play() && self.state.play.keeps_secrets()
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
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            art: Art::default(),
            styled: None,
        }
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
        let window = ui.ctx().content_rect();
        let view = View {
            state,
            colors,
            art: &self.art,
            room: ((window.size() - SMALLEST) / (USUAL - SMALLEST))
                .min_elem()
                .clamp(0.0, 1.0),
            commands: RefCell::default(),
        };

        let side = (window.width() * 0.025).clamp(16.0, 32.0).round();
        let mut area = Rect::from_min_max(
            window.min + vec2(side, 0.0),
            window.max - vec2(side, view.scaled(10.0, 20.0)),
        );
        if state.nav.is_projected() {
            widgets::cut_top(&mut area, view.scaled(10.0, 20.0));
        } else {
            header::show(
                &view,
                ui,
                widgets::cut_top(&mut area, view.scaled(46.0, 64.0)),
            );
        }
        notices::show(&view, ui, &mut area);
        screens::show(&view, ui, area);
        view.commands.into_inner()
    }
}
