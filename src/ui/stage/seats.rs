//! Each player's name, turn and score, beside their store.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Galley, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::playback::Frame;
use crate::record::{Level, Standing};
use crate::rules::{Setup, Side};
use crate::text::{self, Names, tr};
use crate::ui::View;
use crate::ui::board::Geometry;
use crate::ui::theme;
use crate::ui::widgets::{Text, paint_marker};

pub struct Seat {
    pub side: Side,
    pub name: String,
    /// A few words on what the player is doing, if anything.
    pub status: Option<String>,
    pub computer: Option<Level>,
    /// In a game where holes change hands.
    pub holes: Option<usize>,
    /// The seeds that this player will get at the end, for having started.
    pub to_come: u8,
}

impl Seat {
    /// At a board that nobody is playing on.
    pub fn vacant(side: Side, setup: &Setup, frame: &Frame) -> Self {
        let rules = setup.rules;
        let owned = rules.holes().filter(|&hole| frame.owner(hole) == side);
        let is_due = setup.starter == side && setup.to_move.is_some();
        Self {
            side,
            name: Names::default().label(side),
            status: (setup.to_move == Some(side)).then(|| tr!("status-to-move")),
            computer: None,
            holes: rules.holes_to_win().map(|_| owned.count()),
            to_come: if is_due { rules.starters_seeds() } else { 0 },
        }
    }

    pub fn in_game(side: Side, standing: &Standing, frame: &Frame) -> Self {
        let mut seat = Self::vacant(side, standing.position.setup(), frame);
        if standing.to_move().is_none() || frame.has_swept() {
            seat.to_come = 0;
        }
        // Once a round is over, what counts is the holes that it has won.
        if standing.position.to_move().is_none() && frame.event.is_none() && !frame.is_counting() {
            seat.holes = seat
                .holes
                .and(Some(standing.position.holes_next_round()[side].into()));
        }
        seat
    }

    /// What stays true of a player all through a game or round.
    fn facts(&self) -> String {
        let level = self
            .computer
            .map(|level| tr!("bar-computer", level = text::level_name(level)));
        let holes = self.holes.map(|holes| tr!("bar-owns", holes = holes));
        Vec::from_iter(level.into_iter().chain(holes)).join(" · ")
    }

    pub fn show(self, view: &View, ui: &Ui, geometry: &Geometry, frame: &Frame) {
        let (colors, painter, side) = (view.colors, ui.painter(), self.side);
        let [room, _, score_room] = geometry.seat_parts(side);
        let facing = geometry.facing(side, geometry.seat(side).center());
        let line = |words: &str, font, color, width| {
            Text::new(words, font, color)
                .rows(1)
                .laid_out(painter, width)
        };
        // Paints words with the middle of their left edge at a point.
        let write = |at: Pos2, words: Arc<Galley>| {
            facing.paint(painter, at - vec2(0.0, words.size().y / 2.0), words);
        };
        let large = geometry.type_size(0.19, 14.0);
        let small = geometry.type_size(0.12, 11.0);
        let accent = colors.wood_accent[side];

        // The second line keeps its room, so that the name never moves.
        let upper = room.center().y - small * 0.95;
        let lower = room.center().y + large * 0.72;
        let marker = facing.place(pos2(room.left() + large * 0.45, upper));
        paint_marker(
            painter,
            side,
            marker + Vec2::splat(1.0),
            large * 0.42,
            colors.shadow,
        );
        paint_marker(painter, side, marker, large * 0.42, accent);
        let right = room.right() - small / 2.0;
        let left = room.left() + large * 1.25;
        write(
            pos2(left, upper),
            line(&self.name, theme::bold(large), colors.on_wood, right - left),
        );

        let facts = self.facts();
        let mut left = room.left();
        if let Some(status) = &self.status {
            let words = line(
                status,
                theme::bold(small),
                colors.ink,
                right - left - small * 1.4,
            );
            let size = vec2(words.size().x + small * 1.4, small * 1.6);
            let middle = facing.place(pos2(left + size.x / 2.0, lower));
            painter.rect_filled(Rect::from_center_size(middle, size), small, accent);
            write(pos2(left + small * 0.7, lower), words);
            left += size.x + small / 2.0;
        }
        let words = line(&facts, theme::regular(small), colors.on_wood, right - left);
        if !words.elided && words.rows.len() == 1 {
            write(pos2(left, lower), words);
        }

        let score = frame.score(side);
        let font = theme::bold(geometry.type_size(0.38, 20.0));
        let digits = painter.layout_no_wrap(score.to_string(), font, colors.on_wood);
        let mut middle = score_room.center();
        let to_come = (self.to_come > 0).then(|| tr!("seat-to-come", seeds = self.to_come));
        if let Some(words) = &to_come {
            middle.y -= small * 0.6;
            let words = line(
                words,
                theme::regular(small),
                colors.on_wood,
                score_room.width(),
            );
            write(
                middle + vec2(-words.size().x / 2.0, digits.size().y * 0.38 + small * 0.6),
                words,
            );
        }
        write(middle - vec2(digits.size().x / 2.0, 0.0), digits);

        view.describe(
            ui,
            geometry.seat(side),
            &format!("{side:?}"),
            Role::Label,
            || {
                let held = tr!("seat-spoken", name = &self.name, seeds = score);
                let parts = [
                    Some(held),
                    to_come.clone(),
                    self.status.clone(),
                    Some(facts.clone()),
                ];
                Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty()))
                    .join(", ")
            },
        );
    }
}
