//! The parts that every screen with a large board shares.

mod bars;
mod controls;
mod graph;
mod move_list;
mod pointers;
mod review;
mod side_card;
mod story_card;
mod timeline;

use eframe::egui::{Rect, Ui};

pub use bars::{Bar, show_bars, troughs};
pub use controls::{offers, transport};
pub use side_card::show as side_card;
pub use story_card::{caption_color, sentence, show as story_card};
pub use timeline::show as timeline;

use super::View;
use super::board::{self, Geometry};
use super::widgets::{cut_bottom, cut_right, cut_top};
use crate::playback::Place;
use crate::rules::{BySide, Rules, Side};
use crate::state::{self, StageCommand, Wanted};
use crate::text::story::{self, Story};
use crate::ui::theme::Space;

/// A player's bar, the board, the other player's bar, and a panel beneath.
pub struct Stage {
    pub geometry: Geometry,
    pub bars: BySide<Rect>,
    pub panel: Rect,
}

impl Stage {
    pub fn new(view: &View, mut area: Rect, rules: Rules, mut panel: f32) -> Self {
        let (mut bar, mut gap) = (view.scaled(42.0, 64.0), view.scaled(6.0, 12.0));
        let thickness = 4.0;
        // In a tall window the board cannot use all the height, so the rest is shared out.
        let room = area.height() - panel - 2.0 * bar - 3.0 * gap - thickness;
        let spare = (room - Geometry::tallest(rules, area.width())).max(0.0);
        bar += (spare * 0.12).min(24.0).round();
        gap += (spare * 0.06).min(12.0).round();
        panel += (spare * 0.55).min(130.0).round();
        let most =
            panel + 2.0 * bar + 3.0 * gap + thickness + Geometry::tallest(rules, area.width());
        area = area.shrink2([0.0, ((area.height() - most) / 2.0).max(0.0).floor()].into());

        let panel = cut_bottom(&mut area, panel);
        cut_bottom(&mut area, gap);
        let (far, near) = (cut_top(&mut area, bar), cut_bottom(&mut area, bar));
        cut_top(&mut area, gap);
        cut_bottom(&mut area, gap + thickness);
        let flipped = view.flipped();
        let bars = BySide::from_fn(|side| {
            if side == Geometry::near_side(flipped) {
                near
            } else {
                far
            }
        });
        Self {
            geometry: Geometry::new(rules, area, troughs(bars), flipped),
            bars,
            panel,
        }
    }

    /// The height of the two cards beneath the board.
    pub fn cards_height(view: &View) -> f32 {
        view.scaled(168.0, 212.0)
    }

    /// The panel as a wide card and one that takes `share` of the width.
    pub fn cards(&self, view: &View, share: f32) -> (Rect, Rect) {
        let mut wide = self.panel;
        let narrow = cut_right(&mut wide, (self.panel.width() * share).max(296.0).round());
        cut_right(&mut wide, view.space(Space::Wide));
        (wide, narrow)
    }

    /// Draws the board in view, and returns what is to be said of it.
    pub fn show_table(&self, view: &View, ui: &mut Ui, shown: &state::Stage) -> Story {
        let (state, names) = (view.state, story::names(view.state));
        let frame = board::steadied(view, shown.frame());
        let standing = shown.shown_standing();
        let wanted = state.stage().map_or(Wanted::Nothing, |(_, wanted)| wanted);
        let active = match (shown.showing(), standing.outcome()) {
            (Some(playback), _) => playback.script().mover(),
            (None, Some(outcome)) => outcome.winner,
            (None, None) => standing.to_move(),
        };
        let bar = |side: Side| Bar {
            name: names.of(side).to_owned(),
            computer: shown.game().players[side].computer,
            status: story::player_status(state, side),
            active: active == Some(side),
        };
        show_bars(view, ui, self, (standing.position.setup(), &frame), bar);

        let playable = |hole| {
            wanted == Wanted::Move(frame.to.owner(hole)) && frame.count(Place::Hole(hole)) > 0
        };
        let inviting = |hole| playable(hole) || wanted == Wanted::AnyHole;
        let touch = board::touch(ui, &self.geometry, &frame, &names, inviting);
        if let Some(hole) = touch.clicked {
            view.send(StageCommand::Hole(hole));
        } else if touch.clicked_wood {
            view.send(StageCommand::Wood);
        }

        let mut story = story::story(state);
        let mut overlay = pointers::overlay(view, &self.geometry, shown, wanted);
        let considered = touch
            .hovered
            .filter(|&hole| inviting(hole))
            .or(touch.focused);
        if let Some(hole) = considered {
            if playable(hole) {
                pointers::preview(
                    view,
                    &self.geometry,
                    (standing, hole),
                    &mut overlay,
                    &mut story,
                );
            }
            overlay.ring(hole, view.colors.on_wood);
        }
        if let Some(hole) = touch.focused {
            overlay.ring(hole, view.colors.on_wood);
        }
        board::paint(view, ui.painter(), &self.geometry, &frame, overlay);
        story
    }
}
