//! The seeds: at rest, carried, falling, and on their way to a store.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use eframe::egui::emath::{Rot2, easing};
use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Pos2, Shape, Vec2, lerp, pos2, vec2};

use super::Scene;
use super::art::{LIGHT, Picture, ramp, scatter};
use crate::playback::{Arrangement, Finale, Frame, Place, Spot};
use crate::rules::{CAPTURE_SEEDS, Event, Hole, MAX_SEEDS, Side};

/// How far from the middle of a hole a seed's middle may lie, in radii of a seed.
const FLOOR: Vec2 = vec2(3.2, 4.05);
pub(super) const FOUR: usize = CAPTURE_SEEDS as usize;

/// Where each seed of a heap lies, in radii of a seed: a square of four, and then each as near the
/// middle as it can get. Once the floor is full, each goes on top, over the widest gap.
static HEAP: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    const CANDIDATES: u16 = 900;
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let spiral = (0..CANDIDATES).map(f32::from).map(|index| {
        Vec2::angled(index * GOLDEN_ANGLE) * (index / f32::from(CANDIDATES)).sqrt() * FLOOR
    });
    // Each with its distance from the nearest seed.
    let mut gaps = Vec::from_iter(spiral.map(|at| (at, f32::INFINITY)));
    let square = [(-1.08, -1.06), (1.06, -1.02), (-1.02, 1.08), (1.1, 1.1)];
    let place = |slot: usize| {
        let free = gaps.iter().find(|gap| gap.1 >= 2.0);
        let widest = || gaps.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let next = free.or_else(widest).map_or(Vec2::ZERO, |gap| gap.0);
        let seed = square.get(slot).map_or(next, Vec2::from);
        for (at, clearance) in &mut gaps {
            *clearance = clearance.min((*at - seed).length());
        }
        seed
    };
    (0..MAX_SEEDS).map(place).collect()
});

/// A seed's place in a heap of `count`. A few seeds roll to the middle together.
pub fn in_heap(slot: usize, count: usize) -> Vec2 {
    let spot = HEAP[slot.min(HEAP.len() - 1)];
    match count {
        1..=7 => spot - HEAP[..count].iter().fold(Vec2::ZERO, |sum, &at| sum + at) / count as f32,
        _ => spot,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub centre: Pos2,
    /// The seed's radius.
    pub size: f32,
    /// From 0 on the wood to 1 in the hand.
    height: f32,
}

impl Pose {
    pub fn lying(centre: Pos2, size: f32) -> Self {
        Self {
            centre,
            size,
            height: 0.0,
        }
    }

    fn raised(mut self, by: f32) -> Self {
        self.height += by;
        self
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        let size = lerp(self.size..=other.size, share);
        let height = lerp(self.height..=other.height, share);
        Self::lying(self.centre.lerp(other.centre, share), size).raised(height)
    }
}

/// Where each half of `Picture::Seed` has its middle.
const BALL: Pos2 = pos2(0.25, 0.5);
const SOFT_SPOT: Pos2 = pos2(0.75, 0.5);

/// Adds half of the picture, drawn out along `long`. It is not turned, so its light stays put.
fn add_oval(mesh: &mut Mesh, half: Pos2, centre: Pos2, size: f32, long: Vec2, color: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from) {
        let pos = centre + (corner * 0.9 + long * corner.dot(long) * 0.27) * size;
        let uv = half + corner * vec2(0.25, 0.5);
        mesh.vertices.push(Vertex { pos, uv, color });
    }
    mesh.indices.extend([0, 1, 2, 1, 2, 3].map(|at| first + at));
}

impl Scene<'_> {
    /// A seed's radius, which is the same however many lie together.
    pub(super) fn seed_size(&self) -> f32 {
        (self.geometry.unit * self.geometry.radius).sqrt() * 0.138
    }

    /// Held in a bunch round `centre`.
    fn held(&self, centre: Pos2, slot: usize, count: usize) -> Pose {
        // On its side, a heap lies along the lane. The more there are, the tighter they are held.
        let grip = lerp(1.12..=0.8, ramp(4.0, 12.0, count as f32));
        let offset = Rot2::from_angle(1.3) * in_heap(slot, count) * grip;
        Pose::lying(centre + offset * self.seed_size(), self.seed_size()).raised(1.0)
    }

    fn pose(&self, hand: Pos2, seeds: &Arrangement, Spot { place, slot }: Spot) -> Pose {
        let (count, size) = (seeds.count(place), self.seed_size());
        match place {
            Place::Hand => self.held(hand, slot, count),
            Place::Store(side) => self.stored(side, slot, seeds),
            Place::Hole(hole) => {
                // No two holes have quite the same heap.
                let key = self.geometry.rules.index_of(hole) as u32;
                let chance = |salt| scatter(key + salt) - 0.5;
                let mirror = vec2(chance(0).signum(), chance(30).signum());
                let offset = Rot2::from_angle(chance(60) * 0.5) * in_heap(slot, count) * mirror;
                Pose::lying(self.geometry.centre(hole) + offset * size, size)
            }
        }
    }

    /// Where the seeds of a capture or an ending come together before they go to a store.
    fn gathering(&self) -> Option<Pos2> {
        match self.frame.event? {
            Event::Capture { hole, .. } => Some(self.geometry.centre(hole)),
            Event::LastSeeds { .. } => Some(self.geometry.board.center()),
            _ => None,
        }
    }

    /// How far gathered seeds have come on their way to the store.
    pub(super) fn flown(&self) -> f32 {
        ramp(self.frame.sets_off(), 1.0, self.frame.progress)
    }

    /// A place beside the seeds that are being won, which ends in the empty part of their store.
    pub(super) fn convoy(&self, taker: Side) -> Option<Pos2> {
        let (geometry, seeds) = (&self.geometry, &self.frame.to);
        let count = seeds.count(Place::Store(taker)) + seeds.owed(taker);
        let start = self.gathering()? - geometry.towards(taker) * geometry.unit * 0.46;
        let last = self.stored(taker, count.saturating_sub(1), seeds).centre;
        let middle = geometry.store(taker).center().y;
        let past = pos2(last.x + geometry.unit * 0.44, middle);
        let end = pos2(geometry.facing(taker, last).place(past).x, past.y);
        Some(start.lerp(end, self.flown()))
    }

    /// A seed that changes its place in this step.
    fn travelling(&self, start: Pose, end: Pose, to: Spot) -> Pose {
        let (frame, progress) = (&self.frame, self.frame.progress);
        let arc = |way: f32| (way * PI).sin();
        if let Some(middle) = self.gathering() {
            let before = frame.from.count(to.place);
            let bunched = match frame.to.count(to.place) - before {
                // A four in its hole rises as it lies, and so is still seen to be four.
                _ if matches!(frame.event, Some(Event::Capture { .. })) => start.raised(1.0),
                count => self.held(middle, to.slot - before, count),
            };
            let bunch = start.towards(bunched, ramp(0.0, frame.sets_off() * 0.7, progress));
            return bunch.towards(end, self.flown()).raised(arc(self.flown()));
        }
        if let Some(Event::Drop { .. }) = frame.event {
            let fallen = (progress / Frame::LANDS).min(1.0);
            let settled = ((progress - Frame::LANDS) / (1.0 - Frame::LANDS)).max(0.0);
            // It lands a little short, and hops into its place.
            let way = 0.9 * easing::sin_in_out(fallen) + 0.1 * easing::quadratic_out(settled);
            let height = 1.0 - fallen * fallen + 0.25 * arc(settled);
            return Pose::lying(start.centre.lerp(end.centre, way), end.size).raised(height);
        }
        // Seeds that travel together set off one after another.
        let way = ramp(0.25 * scatter(to.slot as u32 + 300), 1.0, progress);
        start.towards(end, way).raised(0.5 * arc(way))
    }

    /// A seed that goes from one spot to the other in this step.
    fn pose_now(&self, hand: Pos2, from: Spot, to: Spot) -> Pose {
        let frame = &self.frame;
        let start = || self.pose(hand, &frame.from, from);
        let end = self.pose(hand, &frame.to, to);
        match (frame.finale, to.place) {
            // Each four jumps as it is counted.
            (Some(Finale::Counting(fours)), Place::Store(_)) if !self.is_still => {
                let jumped = ((fours - (to.slot / FOUR) as f32) / 2.0).clamp(0.0, 1.0);
                end.raised(1.4 * (jumped * PI).sin())
            }
            _ if from.place != to.place => self.travelling(start(), end, to),
            _ if frame.from.count(to.place) == frame.to.count(to.place) => end,
            // Those that stay make room only as the newcomer lands.
            _ => start().towards(end, ramp(0.4, 1.0, frame.progress)),
        }
    }

    /// A seed that is still to come. `key` decides how it lies.
    pub(super) fn paint_outline(&self, centre: Pos2, size: f32, key: u32) {
        const CORNERS: u8 = 18;
        let lie = Rot2::from_angle(scatter(key + 400) * TAU);
        let oval = (0..CORNERS).map(|corner| {
            let round = Vec2::angled(TAU * f32::from(corner) / f32::from(CORNERS));
            centre + lie * (round * vec2(0.94, 0.74)) * size
        });
        let pale = self.colors.on_wood;
        let edge = ((size * 0.15).max(1.0), pale.gamma_multiply(0.85));
        let outline = Shape::convex_polygon(oval.collect(), pale.gamma_multiply(0.1), edge);
        self.painter.add(outline);
    }

    /// Where the next seed to drop into this hole will lie.
    pub(super) fn paint_seed_to_come(&self, hole: Hole) {
        let (place, seeds) = (Place::Hole(hole), &self.frame.to);
        let slot = self.frame.count(place);
        if slot == seeds.count(place) {
            let pose = self.pose(Pos2::ZERO, seeds, Spot { place, slot });
            self.paint_outline(pose.centre, pose.size, 0);
        }
    }

    /// `hand` is where the lifted seeds are carried.
    pub(super) fn paint_seeds(&self, hand: Pos2) {
        let spots = self.frame.from.spots().iter().zip(self.frame.to.spots());
        let posed = |((&from, &to), seed)| (self.pose_now(hand, from, to), to, seed);
        let mut seeds: Vec<(Pose, Spot, u32)> = spots.zip(0..).map(posed).collect();
        // From the bottom up, so that each throws its shadow on those beneath it.
        seeds.sort_unstable_by_key(|(pose, spot, _)| (pose.height > 0.01, spot.slot));

        let (art, tints) = (self.view.art, self.colors.seeds);
        let texture = art.texture(&self.painter, Picture::Seed, 2.4 * self.seed_size());
        let mut layers = [(); 2].map(|()| Mesh::with_texture(texture));
        for (pose, _, seed) in seeds {
            let long = Vec2::angled(scatter(seed + 100) * TAU);
            let cast = pose.centre - LIGHT.flat * pose.size * (0.5 + 3.0 * pose.height);
            let shade = Color32::from_black_alpha((160.0 / (1.0 + 0.35 * pose.height)) as u8);
            let spread = pose.size * (1.45 + 0.4 * pose.height);
            add_oval(&mut layers[0], SOFT_SPOT, cast, spread, long, shade);
            let tint = tints[(scatter(seed + 200) * tints.len() as f32) as usize];
            let size = pose.size * (1.0 + 0.26 * pose.height);
            let is_in_the_air = pose.height > 0.01;
            let layer = &mut layers[if is_in_the_air { 1 } else { 0 }];
            add_oval(layer, BALL, pose.centre, size, long, tint);
        }
        self.painter.extend(layers.map(Into::into));
    }
}
