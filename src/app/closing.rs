//! Holds the window open once, if closing it would lose what the disk has refused.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eframe::egui::{Context, ViewportCommand};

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
        let (will_refuse, ctx) = (Arc::clone(&self.will_refuse), ctx.clone());
        crate::platform::quit::ask_first(move || {
            let refused = will_refuse.load(Relaxed);
            if refused {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            !refused
        });
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{RawInput, ViewportEvent, ViewportId};

    use super::*;

    #[test]
    fn a_hidden_window_is_kept_open_once_for_each_failure_and_brought_back() {
        let (ctx, mut closing) = (Context::default(), Closing::default());
        let mut close = |unsaved| {
            let mut input = RawInput::default();
            let window = input.viewports.entry(ViewportId::ROOT).or_default();
            window.minimized = Some(true);
            window.events.push(ViewportEvent::Close);
            let mut output = ctx.run_logic(&input, |ctx| {
                closing.guard(ctx, unsaved);
            });
            let sent = output.viewport_commands.remove(&ViewportId::ROOT);
            let sent = sent.unwrap_or_default();
            [
                ViewportCommand::CancelClose,
                ViewportCommand::Minimized(false),
            ]
            .iter()
            .all(|command| sent.contains(command))
        };
        let kept_open = [false, true, true, false, true].map(&mut close);
        assert_eq!(kept_open, [false, true, false, false, true]);
    }
}
