//! Each player's name, turn and score, beside their store.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, FontId, Galley, Pos2, Rect, Ui, vec2};

use crate::record::Level;
use crate::rules::{CAPTURE_SEEDS, Setup, Side};
use crate::text::{self, Names, tr};
use crate::ui::board::Scene;
use crate::ui::{Text, paint_marker, theme::bold, theme::regular};

/// How much the stores tell. A lesson shows nothing before it is taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stores {
    Seeds,
    Scores,
    /// The line at half the seeds too, and the outlines of the starter's last seeds.
    #[default]
    Race,
}

pub struct Seat {
    pub name: String,
    /// A few words on what the player is doing, if anything.
    pub status: Option<String>,
    pub computer: Option<Level>,
    /// In a game where holes change hands.
    pub holes: Option<usize>,
    /// The seeds that this player will get at the end, for having started.
    pub owed: usize,
    /// Whether passing the line wins. It does not where every seed counts.
    pub line_wins: bool,
}

/// The wood, with each player's seat.
pub fn show_slab(scene: &Scene, ui: &Ui, stores: Stores, seat: impl Fn(Side) -> Seat) {
    scene.paint_slab();
    for side in Side::BOTH {
        let seat = seat(side);
        if stores == Stores::Race {
            seat.paint_race(scene, side);
        }
        seat.show(scene, ui, side, stores);
    }
}

impl Seat {
    /// As far as the board alone tells.
    pub fn at(scene: &Scene, setup: &Setup, side: Side) -> Self {
        let (rules, frame) = (setup.rules, &scene.frame);
        let owned = rules.holes().filter(|&hole| frame.owner(hole) == side);
        // Once a round is over, what counts is the holes that it has won.
        let is_over = setup.to_move.is_none() && frame.event.is_none() && !frame.is_counting();
        let end = is_over.then(|| setup.validate().ok()).flatten();
        let holes = end.map_or(owned.count(), |end| end.holes_next_round()[side].into());
        // After a resignation the last seeds are nobody's.
        let goes_on = setup.to_move.is_some();
        Self {
            name: Names::default().label(side),
            status: (setup.to_move == Some(side)).then(|| tr!("status-to-move")),
            computer: None,
            holes: rules.holes_to_win().and(Some(holes)),
            owed: if goes_on { frame.from.owed(side) } else { 0 },
            line_wins: rules.holes_to_win().is_none(),
        }
    }

    /// The seeds, in whole fours, that this player needs to pass the line.
    fn to_go(&self, scene: &Scene, side: Side) -> usize {
        let half = usize::from(scene.geometry.rules.total_seeds() / 2);
        let short = (half + 1).saturating_sub(scene.frame.score(side) + self.owed);
        short.next_multiple_of(CAPTURE_SEEDS.into())
    }

    fn paint_race(&self, scene: &Scene, side: Side) {
        scene.paint_cups(side);
        let has_won = self.line_wins && self.to_go(scene, side) == 0;
        if self.line_wins && !has_won {
            scene.paint_winning_cup(side);
        }
        scene.paint_half_way_line(side, has_won);
        if self.owed > 0 {
            scene.paint_owed(side);
        }
    }

    /// What stays true of a player all through a game or round.
    fn facts(&self) -> Vec<String> {
        let level = self.computer.map(text::level_name);
        let holes = self.holes.map(|holes| tr!("bar-owns", holes));
        holes.into_iter().chain(level).collect()
    }

    fn show(self, scene: &Scene, ui: &Ui, side: Side, stores: Stores) {
        let (colors, painter, geometry) = (scene.colors, &scene.painter, &scene.geometry);
        let [room, _, score_room] = geometry.seat_parts(side);
        let facing = geometry.facing(side, geometry.seat(side).center());
        let line = |words: &str, font: FontId, color: Color32, width: f32| {
            let text = Text::new(words, font, color).rows(1);
            text.laid_out(painter, width)
        };
        let write = |align: Align2, at: Pos2, words: Arc<Galley>| {
            facing.paint(painter, align.anchor_size(at, words.size()).min, words);
        };
        let large = geometry.type_size(0.19, 14.0);
        let small = geometry.type_size(0.12, 11.0);
        let accent = colors.wood_accent[side];
        let right = room.right() - small / 2.0;

        // The second line keeps its room, so that the name never moves.
        let raised = (room.height() * 0.24).min(small * 0.95);
        let upper = room.left_center() - vec2(0.0, raised);
        let marker = facing.place(upper + vec2(large * 0.45, 0.0));
        paint_marker(painter, side, marker, large * 0.42, accent);
        let at = upper + vec2(large * 1.25, 0.0);
        let name = line(&self.name, bold(large), colors.on_wood, right - at.x);
        write(Align2::LEFT_CENTER, at, name);

        let mut lower = room.left_center() + vec2(0.0, large * 0.72);
        if let Some(status) = &self.status {
            let words = line(status, bold(small), colors.ink, room.width() - small * 2.0);
            let size = vec2(words.size().x + small * 1.4, small * 1.6);
            let middle = lower + vec2(size.x / 2.0, 0.0);
            let pill = Rect::from_center_size(facing.place(middle), size);
            painter.rect_filled(pill, small, accent);
            write(Align2::CENTER_CENTER, middle, words);
            lower.x += size.x + small / 2.0;
        }
        for fact in self.facts() {
            let words = painter.layout_no_wrap(fact, regular(small), colors.on_wood);
            let end = lower.x + words.size().x;
            if end <= right {
                write(Align2::LEFT_CENTER, lower, words);
                lower.x = end + small;
            }
        }

        let score = scene.frame.score(side);
        if stores != Stores::Seeds {
            let font = bold(geometry.type_size(0.38, 20.0));
            let digits = painter.layout_no_wrap(score.to_string(), font, colors.on_wood);
            write(Align2::CENTER_CENTER, score_room.center(), digits);
        }

        let spoken = || {
            let mut parts = vec![tr!("seat-spoken", name = self.name, seeds = score)];
            let (owed, to_go) = (self.owed, self.to_go(scene, side));
            if stores == Stores::Race {
                parts.extend((owed > 0).then(|| tr!("seat-gets-last", seeds = owed)));
                parts.extend((to_go > 0).then(|| tr!("seat-to-pass", seeds = to_go)));
            }
            parts.extend(self.status.clone());
            parts.extend(self.facts());
            parts.join(", ")
        };
        let (view, id) = (scene.view, format!("{side:?}"));
        view.describe(ui, geometry.seat(side), &id, Role::Label, spoken);
    }
}
