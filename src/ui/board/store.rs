//! The race in a store: a place for each four, the line at half the seeds, and the last seeds
//! that the starter is owed.

use std::f32::consts::TAU;

use eframe::egui::emath::Rot2;
use eframe::egui::epaint::PathStroke;
use eframe::egui::{Color32, Pos2, Rect, Shape, Vec2, pos2, vec2};

use super::Scene;
use super::art::{LIGHT, ramp, scatter};
use super::seeds::{FOUR, Pose, in_heap};
use crate::playback::{Arrangement, Place};
use crate::rules::Side;

// In radii of a seed.
const FOUR_WIDTH: f32 = 5.4;
const FOUR_HEIGHT: f32 = 5.0;
/// How much further apart the seeds lie on the two sides of the line.
const GAP_AT_LINE: f32 = 1.1;

/// The share of all the seeds that a store holds at their full size.
const ROOMY: f32 = 2.0 / 3.0;

/// The places in a store, before they are turned to face its owner. Nothing up to the line ever
/// moves, so only a rout is crowded.
struct Shelf {
    /// The floor, without its round ends.
    floor: Rect,
    /// A seed's radius.
    size: f32,
    /// Half of all the seeds, in fours. Under some house rules the line divides a four.
    half: f32,
}

impl Shelf {
    fn pitch(&self) -> f32 {
        self.size * FOUR_WIDTH
    }

    fn line(&self) -> f32 {
        self.floor.left() + self.pitch() * self.half + self.size * GAP_AT_LINE / 2.0
    }

    /// The fours that do not lie wholly beyond the line.
    fn fours_to_line(&self) -> usize {
        self.half.ceil() as usize
    }

    /// The middle of a four's place in a store of `fours`, and the size of its seeds.
    fn place(&self, four: usize, fours: usize) -> (Pos2, f32) {
        let Some(beyond) = four.checked_sub(self.fours_to_line()) else {
            let along = self.pitch() * (four as f32 + 0.5);
            return (self.floor.left_center() + Vec2::X * along, self.size);
        };
        let start = self.floor.left() + self.pitch() * self.fours_to_line() as f32;
        let room = self.floor.right() - start - self.size * GAP_AT_LINE;
        let crowd = fours.max(four + 1) - self.fours_to_line();
        let size_in = |rows: usize| {
            let by_width = room / (crowd.div_ceil(rows) as f32 * FOUR_WIDTH);
            let by_height = self.floor.height() / (rows as f32 * FOUR_HEIGHT);
            self.size.min(by_width).min(by_height)
        };
        let rows = if size_in(2) > size_in(1) { 2 } else { 1 };
        let size = size_in(rows);
        let (column, row) = ((beyond / rows) as f32, (beyond % rows) as f32);
        let down = (row - (rows - 1) as f32 / 2.0) * FOUR_HEIGHT;
        let offset = vec2((column + 0.5) * FOUR_WIDTH, down) * size;
        (pos2(start, self.floor.center().y) + offset, size)
    }

    /// Of a four at its full size.
    fn middle(&self, four: usize) -> Pos2 {
        let beyond = (four as f32 + 1.0 - self.half).clamp(0.0, 1.0);
        self.place(four, 0).0 + Vec2::X * beyond * self.size * GAP_AT_LINE
    }

    fn seed(&self, slot: usize, count: usize) -> (Pos2, f32) {
        let four = slot / FOUR;
        let (middle, size) = self.place(four, count.div_ceil(FOUR));
        let is_divided = four as f32 + 0.5 == self.half;
        let angle = match is_divided {
            true => 0.0,
            false => (scatter(four as u32 + 50) - 0.5) * 0.4,
        };
        let mut centre =
            middle + Rot2::from_angle(angle) * in_heap(slot % FOUR, FOUR) * size * 0.92;
        if centre.x > self.floor.left() + self.pitch() * self.half {
            centre.x += self.size * GAP_AT_LINE;
        }
        (centre, size)
    }
}

/// Corners round `centre`, clockwise from the top, each at its own distance.
fn ring(centre: Pos2, corners: u8, reach: impl Fn(u8) -> f32) -> Vec<Pos2> {
    let angle = |corner| TAU * (f32::from(corner) / f32::from(corners) - 0.25);
    let corner = |corner| centre + Vec2::angled(angle(corner)) * reach(corner);
    (0..corners).map(corner).collect()
}

impl Scene<'_> {
    fn shelf(&self, side: Side) -> Shelf {
        let store = self.geometry.store(side);
        let floor = store.shrink2(vec2(0.24, 0.03) * store.height());
        let fours = f32::from(self.geometry.rules.total_seeds()) / FOUR as f32;
        let roomy = floor.width() / ((fours * ROOMY).ceil() * FOUR_WIDTH + GAP_AT_LINE);
        let size = self.seed_size().min(roomy);
        Shelf {
            floor,
            size: size.min(floor.height() / FOUR_HEIGHT),
            half: fours / 2.0,
        }
    }

    fn facing_owner(&self, side: Side, at: Pos2) -> Pos2 {
        let middle = self.geometry.store(side).center();
        self.geometry.facing(side, middle).place(at)
    }

    /// A store's seeds lie in fours, as they were captured, and those that it is owed come next.
    pub(super) fn stored(&self, side: Side, slot: usize, seeds: &Arrangement) -> Pose {
        let count = seeds.count(Place::Store(side)) + seeds.owed(side);
        let (centre, size) = self.shelf(side).seed(slot, count);
        Pose::lying(self.facing_owner(side, centre), size)
    }

    /// The two ends of the line, which lie on the rim.
    pub fn half_way_line(&self, side: Side) -> [Pos2; 2] {
        let (store, x) = (self.geometry.store(side), self.shelf(side).line());
        let reach = store.y_range().expand(self.geometry.unit * 0.03);
        [reach.min, reach.max].map(|y| self.facing_owner(side, pos2(x, y)))
    }

    /// A shallow cup for each four up to the line, so that what is still to be won can be counted.
    pub fn paint_cups(&self, side: Side) {
        for four in 0..self.shelf(side).fours_to_line() {
            self.paint_cup(side, four);
        }
    }

    /// Returns its middle and its radius.
    fn paint_cup(&self, side: Side, four: usize) -> (Pos2, f32) {
        let (shelf, painter) = (self.shelf(side), &self.painter);
        let centre = self.facing_owner(side, shelf.middle(four));
        let radius = shelf.pitch() * 0.42;
        painter.circle_filled(centre, radius, Color32::from_black_alpha(62));
        // The light catches the edge that is furthest from it.
        let pale = self.colors.wood.lerp_to_gamma(self.colors.on_wood, 0.35);
        let lip = PathStroke::new_uv(radius * 0.075, move |_, at| {
            let away = (centre - at).normalized().dot(LIGHT.flat.normalized());
            pale.gamma_multiply(0.14 + 0.46 * ramp(-0.5, 1.0, away))
        });
        painter.add(Shape::closed_line(ring(centre, 32, |_| radius), lip));
        (centre, radius)
    }

    /// A star is cut in the cup of the four that passes the line, and so wins.
    pub fn paint_winning_cup(&self, side: Side) {
        let shelf = self.shelf(side);
        let four = shelf.half as usize;
        let (centre, radius) = match four < shelf.fours_to_line() {
            true => (
                self.facing_owner(side, shelf.middle(four)),
                shelf.pitch() * 0.42,
            ),
            false => self.paint_cup(side, four),
        };
        let reach = |corner: u8| radius * if corner.is_multiple_of(2) { 0.62 } else { 0.28 };
        let facing = self.geometry.facing(side, centre);
        let star = ring(centre, 10, reach)
            .into_iter()
            .map(|at| facing.place(at));
        let cut = (radius * 0.075, self.inlay().gamma_multiply(0.75));
        self.painter.add(Shape::closed_line(star.collect(), cut));
    }

    fn inlay(&self) -> Color32 {
        self.colors.on_wood.lerp_to_gamma(self.colors.wood, 0.22)
    }

    /// A strip of pale wood let into the store, with a stud on each rim. It lights up once it has
    /// been passed.
    pub fn paint_half_way_line(&self, side: Side, is_passed: bool) {
        let (colors, painter, width) = (self.colors, &self.painter, self.geometry.line_width());
        let [one, other] = self.half_way_line(side);
        let (color, shadow) = match is_passed {
            true => (colors.wood_accent[side], 0.0),
            false => (self.inlay(), 0.62),
        };
        if is_passed {
            for (weight, strength) in [(6.0, 0.1), (4.4, 0.14), (2.9, 0.2)] {
                painter.line_segment(
                    [one, other],
                    (width * weight, color.gamma_multiply(strength)),
                );
            }
        }
        let seam = colors.ink.gamma_multiply(0.5);
        painter.line_segment([one, other], (width * 1.9, seam));
        // It dips with the wood, and so lies in the shadow of the far wall.
        let store = self.geometry.store(side);
        let strip = PathStroke::new_uv(width * 1.25, move |_, at| {
            let down = (at.y - store.top()) / store.height();
            let shade = ramp(-0.02, 0.08, down) * ramp(1.0, 0.15, down);
            color.lerp_to_gamma(colors.ink, shadow * shade)
        });
        let along = (0..=24_u8).map(|step| one.lerp(other, f32::from(step) / 24.0));
        painter.add(Shape::line(along.collect(), strip));
        for end in [one, other] {
            let stud = ring(end, 4, |_| width * 2.1);
            painter.add(Shape::convex_polygon(stud, color, (1.0, seam)));
        }
    }

    /// The last seeds as outlines. They make way for each four, and are filled where they lie.
    pub fn paint_owed(&self, side: Side) {
        let (from, to) = (&self.frame.from, &self.frame.to);
        for index in 0..from.owed(side).max(to.owed(side)) {
            let after_the_seeds = |seeds: &Arrangement| {
                let slot = seeds.count(Place::Store(side)) + index;
                (seeds.owed(side) > 0).then(|| self.stored(side, slot, seeds))
            };
            let pose = match (after_the_seeds(from), after_the_seeds(to)) {
                (Some(start), Some(end)) => start.towards(end, self.flown()),
                (Some(pose), None) | (None, Some(pose)) => pose,
                (None, None) => continue,
            };
            self.paint_outline(pose.centre, pose.size, index as u32);
        }
    }
}
