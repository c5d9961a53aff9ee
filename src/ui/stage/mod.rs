//! The parts that every screen with a large board shares.

mod bars;
mod controls;

mod pointers;

mod story_card;
mod timeline;

use eframe::egui::{Rect, Ui};

use bars::{Bar, show_bars};
pub use controls::{offers, transport};

pub use story_card::{announce, caption_color, sentence, show as story_card};
pub use timeline::show as timeline;

use super::View;
use super::board::{self, Geometry, Touch};
use super::widgets::{Facing, cut_bottom, cut_right, cut_top};
use crate::playback::{Arrangement, Frame, Place};
use crate::rules::{BySide, Rules, Setup, Side};
use crate::state::{self, StageCommand, Wanted};
use crate::text::story::{self, Story};
use crate::text::{Names, tr};
use crate::ui::theme::{FINGER, Space};

/// A player's bar, the board, the other player's bar, and a panel beneath.
pub struct StageLayout {
    pub geometry: Geometry,
    pub bars: BySide<Rect>,
    pub between_bars: Rect,
    pub panel: Rect,
}

impl StageLayout {
    pub fn new(view: &View, mut area: Rect, rules: Rules, panel: f32) -> Self {
        let (bar, gap) = (view.scaled(42.0, 58.0), view.space(Space::Gap));
        let thickness = 4.0;
        // In a window that is nearly square, the board cannot use all the height.
        let most =
            panel + 2.0 * bar + 3.0 * gap + thickness + Geometry::tallest(rules, area.width());
        if !view.is_portrait() {
            area = area.shrink2([0.0, ((area.height() - most) / 2.0).max(0.0).floor()].into());
        }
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
        // Beside a card or a tall panel, there may be more room across than down.
        let fits_fingers = area.height() >= area.width().min(Geometry::length(rules, FINGER));
        let turned = view.is_portrait() && area.height() > area.width() * 0.66 && fits_fingers;
        let mut geometry = Geometry::filling(rules, area, bars, flipped, turned);
        geometry.face_to_face = view.state.settings.face_to_face
            && view.state.nav.shows_play()
            && !view.state.nav.is_projected();
        geometry.stores = BySide::from_fn(|side| {
            let (trough, facing) = (
                bars::trough(bars[side]),
                Facing::new(bars[side].center(), geometry.faces_away(side)),
            );
            Rect::from_center_size(facing.place(trough.center()), trough.size())
        });
        let far_store = geometry.stores[Geometry::near_side(flipped).other()];
        view.far_store
            .set(Some(if view.is_portrait() { far } else { far_store }));
        Self {
            geometry,
            bars,
            between_bars: area.with_max_y(area.bottom() + thickness),
            panel,
        }
    }

    /// The height of the two cards beneath the board.
    pub fn cards_height(view: &View) -> f32 {
        let height = view.scaled(136.0, 174.0) + view.control_height();
        if view.is_portrait() {
            2.0 * height
        } else {
            height
        }
    }

    /// The panel as a wide card and one that takes `share` of the width, or lies above it.
    pub fn cards(&self, view: &View, share: f32) -> (Rect, Rect) {
        let mut wide = self.panel;
        if view.is_portrait() {
            let narrow = cut_top(&mut wide, self.panel.height() * 0.46);
            cut_top(&mut wide, view.space(Space::Gap));
            return (wide, narrow);
        }
        let narrow = cut_right(&mut wide, (self.panel.width() * share).max(296.0).round());
        cut_right(&mut wide, view.space(Space::Wide));
        (wide, narrow)
    }

    /// The bars and the holes of a board that nobody is playing on. The caller paints the frame.
    pub fn show_unplayed(&self, view: &View, ui: &Ui, setup: &Setup) -> (Frame, Touch) {
        let (frame, names) = (Frame::at_rest(Arrangement::of(setup)), Names::default());
        let bar = |side| {
            let active = setup.to_move == Some(side);
            Bar {
                name: names.of(side).to_owned(),
                computer: None,
                status: if active {
                    tr!("status-to-move")
                } else {
                    String::new()
                },
                active,
            }
        };
        show_bars(view, ui, self, (setup, &frame), bar);
        let touch = board::touch(ui, &self.geometry, &frame, &names, |_| true);
        (frame, touch)
    }

    pub fn show_players(&self, view: &View, ui: &Ui, shown: &state::Stage) -> Frame {
        let (state, names) = (view.state, story::names(view.state));
        let (frame, standing) = (board::steadied(view, shown.frame()), shown.shown_standing());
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
        frame
    }

    /// Draws the board in view, and returns what is to be said of it.
    pub fn show_table(&self, view: &View, ui: &mut Ui, shown: &state::Stage) -> Story {
        let (state, names) = (view.state, story::names(view.state));
        let (frame, standing) = (self.show_players(view, ui, shown), shown.shown_standing());
        let wanted = state.stage().map_or(Wanted::Nothing, |(_, wanted)| wanted);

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
