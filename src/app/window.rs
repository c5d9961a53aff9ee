//! Keeps the window's zoom, title and full screen in step with the state, notes its size, and
//! holds it open when something is unsaved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eframe::egui::{Context, ViewportCommand};

use crate::paper::fonts;
use crate::platform::dialogs::TITLE;
use crate::state::State;
use crate::storage::WindowShape;
use crate::text::one_line;
use crate::ui;

#[derive(Default)]
pub struct Window {
    remembered: Option<WindowShape>,
    shape: Option<WindowShape>,
    maximized: bool,
    fullscreen: bool,
    title: String,
}

impl Window {
    pub fn new(remembered: Option<WindowShape>) -> Self {
        Self {
            remembered,
            shape: remembered,
            ..Self::default()
        }
    }

    pub fn changed_shape(&self) -> Option<WindowShape> {
        self.shape.filter(|_| self.shape != self.remembered)
    }

    /// On macOS, egui tells only what was true at the start.
    pub fn ask_if_maximized(&mut self, window: &winit::window::Window) {
        // To answer for a window without a frame, winit would restyle it, and deadlock.
        if !self.fullscreen && window.fullscreen().is_none() {
            self.maximized = window.is_maximized();
        }
    }

    pub fn follow(&mut self, ctx: &Context, state: &State) {
        // In the system's points, which our own zoom does not change, so that the size cannot drift.
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let viewport = ctx.input(|input| input.viewport().clone());
        if size.min_elem() >= 1.0 && viewport.minimized != Some(true) {
            ctx.set_zoom_factor(ui::zoom_for(size, state.settings.zoom.factor()));
            match &mut self.shape {
                _ if self.fullscreen || viewport.fullscreen == Some(true) => {}
                Some(before) if self.maximized => before.maximized = true,
                shape => {
                    *shape = Some(WindowShape {
                        width: size.x as u16,
                        height: size.y as u16,
                        maximized: self.maximized,
                    })
                }
            }
        }
        let fullscreen = state.nav.is_projected();
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            // winit notes where the window's frame is, to put it back. Under X11 it still takes the
            // frame to be as thin as in the last full screen, until this makes it measure again.
            if fullscreen && cfg!(not(any(windows, target_os = "macos"))) {
                ctx.send_viewport_cmd(ViewportCommand::Decorations(true));
            }
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
        }
        let title = title_of(&state.play.game().title);
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

/// A game's title is left out unless it is in Latin letters, which every title bar can draw.
pub fn title_of(game_title: &str) -> String {
    let title = one_line(game_title, 60);
    match !title.is_empty() && title.chars().all(|letter| fonts::SANS.has(letter)) {
        true => format!("{title} – {TITLE}"),
        false => TITLE.to_owned(),
    }
}

/// Holds the window open once, if closing it would lose something.
#[derive(Default)]
pub struct Closing {
    warned: bool,
    /// Whether the next attempt will be refused. macOS asks between frames.
    will_refuse: Arc<AtomicBool>,
}

impl Closing {
    /// Whether the window has just been kept open, and the player must be told why.
    pub fn guard(&mut self, ctx: &Context, unsaved: bool) -> bool {
        let asked = ctx.input(|input| input.viewport().close_requested());
        let refused = asked && unsaved && !self.warned;
        self.warned = unsaved && (self.warned || refused);
        self.will_refuse.store(unsaved && !self.warned, Relaxed);
        if refused {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
        refused
    }

    /// Turns a Quit that must be refused into a request to close the window.
    #[cfg(target_os = "macos")]
    pub fn guard_quitting(&self, ctx: &Context) {
        let will_refuse = Arc::clone(&self.will_refuse);
        let ctx = ctx.clone();
        crate::platform::macos::ask_before_quitting(move || {
            let refused = will_refuse.load(Relaxed);
            if refused {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            !refused
        });
    }
}
