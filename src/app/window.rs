//! Keeps the window's zoom, title and full screen in step with the state, and notes its size.

use eframe::egui::{Context, ViewportCommand};

use crate::state::State;
use crate::storage::WindowShape;
use crate::text::{self, tr};
use crate::ui;

pub struct Window {
    remembered: Option<WindowShape>,
    shape: Option<WindowShape>,
    fullscreen: bool,
    title: String,
}

impl Window {
    pub fn new(remembered: Option<WindowShape>) -> Self {
        Self {
            remembered,
            shape: remembered,
            fullscreen: false,
            title: String::new(),
        }
    }

    pub fn changed_shape(&self) -> Option<WindowShape> {
        self.shape.filter(|_| self.shape != self.remembered)
    }

    pub fn follow(&mut self, ctx: &Context, state: &State) {
        // In the system's points, which our own zoom does not change, so that the size cannot drift.
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let viewport = ctx.input(|input| input.viewport().clone());
        if size.min_elem() >= 1.0 && viewport.minimized != Some(true) {
            ctx.set_zoom_factor(ui::zoom_for(size, state.settings.zoom.factor()));
            let maximized = viewport.maximized == Some(true);
            let ordinary = WindowShape {
                width: size.x as u16,
                height: size.y as u16,
                maximized,
            };
            match self.shape {
                _ if self.fullscreen || viewport.fullscreen == Some(true) => {}
                Some(before) if maximized => {
                    self.shape = Some(WindowShape {
                        maximized,
                        ..before
                    })
                }
                _ => self.shape = Some(ordinary),
            }
        }
        let fullscreen = state.nav.is_projected();
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
        }
        let game = state.play.game();
        let title = match text::one_line(&game.title, 60) {
            title if title.is_empty() => tr!("app-name"),
            title => tr!("window-title", title = title),
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
