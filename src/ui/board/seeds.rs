//! The seeds: at rest, carried, falling, and on their way to a store.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use eframe::egui::emath::{Rot2, easing};
use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Vec2, lerp, pos2, vec2};

use super::Geometry;
use super::art::{LIGHT, Picture, ramp, scatter};
use crate::playback::{Arrangement, Finale, Frame, Place, Spot};
use crate::rules::{CAPTURE_SEEDS, Event, MAX_SEEDS, Side};
use crate::ui::View;

/// A seed's radius, in units. It is the same however many lie together.
const SEED: f32 = 0.086;
/// How far from the middle of a hole a seed's middle may lie, in radii of a seed.
const FLOOR: Vec2 = vec2(3.15, 4.4);
const FOUR: usize = CAPTURE_SEEDS as usize;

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
pub(in crate::ui) fn in_heap(slot: usize, count: usize) -> Vec2 {
    let spot = HEAP[slot.min(HEAP.len() - 1)];
    match count {
        1..=7 => spot - HEAP[..count].iter().fold(Vec2::ZERO, |sum, &at| sum + at) / count as f32,
        _ => spot,
    }
}

#[derive(Clone, Copy)]
struct Pose {
    centre: Pos2,
    /// The seed's radius.
    size: f32,
    /// From 0 on the wood to 1 in the hand.
    height: f32,
}

impl Pose {
    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, share),
            size: lerp(self.size..=other.size, share),
            height: lerp(self.height..=other.height, share),
        }
    }

    fn raised(self, by: f32) -> Self {
        Self {
            height: self.height + by,
            ..self
        }
    }
}

/// Held in a bunch round `centre`.
fn held(geometry: &Geometry, centre: Pos2, slot: usize, count: usize) -> Pose {
    let size = SEED * geometry.unit;
    // On its side, a heap lies along the lane. The more there are, the tighter they are held.
    let grip = lerp(1.12..=0.8, ramp(4.0, 12.0, count as f32));
    Pose {
        centre: centre + Rot2::from_angle(1.3) * in_heap(slot, count) * size * grip,
        size,
        height: 1.0,
    }
}

/// A store's seeds lie in fours, as they were captured.
fn stored(geometry: &Geometry, side: Side, slot: usize, count: usize) -> Pose {
    const FOUR_WIDTH: f32 = 5.7;
    let store = geometry.store(side);
    let length = store.width() - store.height() * 0.45;
    // A winning share has room to spare, and only a rout is crowded.
    let roomy = length / (f32::from(geometry.rules.total_seeds()) * 0.6 / FOUR as f32);
    let size = (SEED * geometry.unit).min(roomy / FOUR_WIDTH);
    let pitch = (size * FOUR_WIDTH).min(length / count.div_ceil(FOUR).max(1) as f32);
    let four = slot / FOUR;
    let middle = store.center() + vec2(pitch * (four as f32 + 0.5) - length / 2.0, 0.0);
    let turn = Rot2::from_angle((scatter(four as u32 + 50) - 0.5) * 0.45);
    let centre = middle + turn * in_heap(slot % FOUR, FOUR) * size * 0.92;
    Pose {
        centre: geometry.facing(side, store.center()).place(centre),
        size,
        height: 0.0,
    }
}

fn pose(geometry: &Geometry, hand: Pos2, seeds: &Arrangement, Spot { place, slot }: Spot) -> Pose {
    let count = seeds.count(place);
    match place {
        Place::Hand => held(geometry, hand, slot, count),
        Place::Store(side) => stored(geometry, side, slot, count),
        Place::Hole(hole) => {
            // No two holes have quite the same heap.
            let key = geometry.rules.index_of(hole) as u32;
            let mirror = vec2(scatter(key) - 0.5, scatter(key + 30) - 0.5);
            let turn = Rot2::from_angle((scatter(key + 60) - 0.5) * 0.5);
            let size = SEED * geometry.unit;
            let spread = vec2(mirror.x.signum(), mirror.y.signum()) * size;
            Pose {
                centre: geometry.centre(hole) + turn * in_heap(slot, count) * spread,
                size,
                height: 0.0,
            }
        }
    }
}

/// Where the seeds of a capture or an ending come together before they go to a store.
fn gathering(geometry: &Geometry, event: Option<Event>) -> Option<Pos2> {
    match event? {
        Event::Capture { hole, .. } => Some(geometry.centre(hole)),
        Event::LastSeeds { .. } => Some(geometry.board.center()),
        _ => None,
    }
}

/// How far gathered seeds have come on their way to the store.
fn flown(frame: &Frame) -> f32 {
    ramp(frame.sets_off(), 1.0, frame.progress)
}

/// The middle of the seeds that are being won, for a word to go along with them.
pub fn convoy(geometry: &Geometry, frame: &Frame, taker: Side) -> Option<Pos2> {
    let count = frame.to.count(Place::Store(taker));
    let end = stored(geometry, taker, count.saturating_sub(1), count).centre;
    Some(gathering(geometry, frame.event)?.lerp(end, flown(frame)))
}

/// A seed that changes its place in this step.
fn travelling(geometry: &Geometry, frame: &Frame, [start, end]: [Pose; 2], to: Spot) -> Pose {
    let progress = frame.progress;
    if let Some(middle) = gathering(geometry, frame.event) {
        let before = frame.from.count(to.place);
        let bunched = held(
            geometry,
            middle,
            to.slot - before,
            frame.to.count(to.place) - before,
        );
        let gathered = start.towards(bunched, ramp(0.0, frame.sets_off() * 0.7, progress));
        return gathered
            .towards(end, flown(frame))
            .raised((flown(frame) * PI).sin());
    }
    if let Some(Event::Drop { .. }) = frame.event {
        let fallen = (progress / Frame::LANDS).min(1.0);
        let settling = ((progress - Frame::LANDS) / (1.0 - Frame::LANDS)).max(0.0);
        // It lands a little short, and hops into its place.
        let way = 0.9 * easing::sin_in_out(fallen) + 0.1 * easing::quadratic_out(settling);
        return Pose {
            height: 1.0 - fallen * fallen + 0.25 * (settling * PI).sin(),
            ..start.towards(end, way)
        };
    }
    // Seeds that travel together set off one after another.
    let way = ramp(0.25 * scatter(to.slot as u32 + 300), 1.0, progress);
    start.towards(end, way).raised(0.5 * (way * PI).sin())
}

/// How high a four in a store jumps as it is counted.
fn hop(finale: Option<Finale>, Spot { place, slot }: Spot) -> f32 {
    match (finale, place) {
        (Some(Finale::Counting(fours)), Place::Store(_)) => {
            (((fours - (slot / FOUR) as f32) / 2.0).clamp(0.0, 1.0) * PI).sin() * 1.6
        }
        _ => 0.0,
    }
}

#[derive(Clone, Copy)]
enum Half {
    Ball,
    SoftSpot,
}

/// Adds half of the seed texture, drawn out along `long`. It is not turned, so its light stays put.
fn add_oval(mesh: &mut Mesh, half: Half, centre: Pos2, size: f32, long: Vec2, color: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from) {
        let drawn_out = corner * 0.9 + long * corner.dot(long) * 0.27;
        mesh.vertices.push(Vertex {
            pos: centre + drawn_out * size,
            uv: pos2(0.25 + f32::from(half as u8) / 2.0, 0.5) + corner * vec2(0.25, 0.5),
            color,
        });
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}

/// `hand` is where the lifted seeds are carried.
pub fn paint(view: &View, painter: &Painter, geometry: &Geometry, frame: &Frame, hand: Pos2) {
    let finale = frame.finale.filter(|_| !view.state.settings.reduced_motion);
    // Those that stay make room only as the newcomer lands.
    let made_room = ramp(0.4, 1.0, frame.progress);
    let spots = frame.from.spots().iter().zip(frame.to.spots());
    let mut seeds = Vec::from_iter(spots.zip(0u32..).map(|((&from, &to), seed)| {
        let end = pose(geometry, hand, &frame.to, to);
        let start = || pose(geometry, hand, &frame.from, from);
        let pose = match from.place == to.place {
            true if frame.from.count(to.place) == frame.to.count(to.place) => end,
            true => start().towards(end, made_room),
            false => travelling(geometry, frame, [start(), end], to),
        };
        (pose.raised(hop(finale, to)), to.slot, seed)
    }));
    // From the bottom up, so that each throws its shadow on those beneath it.
    seeds.sort_unstable_by_key(|&(pose, slot, _)| (pose.height > 0.01, slot));

    let texture = view
        .art
        .texture(painter, Picture::Seed, 2.4 * SEED * geometry.unit);
    let [mut mesh, mut airborne] = [(); 2].map(|()| Mesh::with_texture(texture));
    for (pose, _, seed) in seeds {
        let Pose {
            centre,
            size,
            height,
        } = pose;
        let long = Vec2::angled(scatter(seed + 100) * TAU);
        let tints = view.colors.seeds;
        let tint = tints[(scatter(seed + 200) * tints.len() as f32) as usize];
        let cast = centre - LIGHT.flat * size * (0.5 + 3.0 * height);
        let shade = Color32::from_black_alpha((160.0 / (1.0 + 0.35 * height)) as u8);
        add_oval(
            &mut mesh,
            Half::SoftSpot,
            cast,
            size * (1.45 + 0.4 * height),
            long,
            shade,
        );
        let layer = if height > 0.01 {
            &mut airborne
        } else {
            &mut mesh
        };
        add_oval(
            layer,
            Half::Ball,
            centre,
            size * (1.0 + 0.26 * height),
            long,
            tint,
        );
    }
    painter.extend([mesh, airborne].map(Into::into));
}
