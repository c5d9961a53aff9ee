//! The seeds, at rest and in flight.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use eframe::egui::emath::{Rot2, easing};
use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::Geometry;
use super::art::{Picture, scatter};
use crate::playback::{Arrangement, Frame, Place, Spot};
use crate::rules::{CAPTURE_SEEDS, Event, MAX_SEEDS};
use crate::ui::View;

/// Where each seed of a heap lies, in radii of a seed: a square of four, and then each as near the
/// middle as it can get. A seed never has to make way for a later one.
static HEAP: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    let mut heap = vec![
        vec2(-1.0, -1.0),
        vec2(1.0, 1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, 1.0),
    ];
    let mut distance = 2.0;
    while heap.len() < MAX_SEEDS {
        let candidates = (0..120u8)
            .map(|step| Vec2::angled(f32::from(step) / 120.0 * TAU + distance * 9.0) * distance);
        for candidate in candidates {
            if heap
                .iter()
                .rev()
                .all(|&seed| (seed - candidate).length_sq() >= 3.8)
            {
                heap.push(candidate);
            }
        }
        distance += 0.12;
    }
    heap
});

/// A seed's middle and its radius.
#[derive(Clone, Copy)]
struct Pose {
    centre: Pos2,
    size: f32,
}

/// A seed in a heap of `count` that must stay within `room` of `centre`. A large heap has smaller seeds.
fn in_heap(
    slot: usize,
    count: usize,
    (centre, room): (Pos2, f32),
    largest: f32,
    turn: f32,
) -> Pose {
    let spot = |slot: usize| HEAP[slot.min(HEAP.len() - 1)];
    let size = largest.min(room / (spot(count.saturating_sub(1)).length() + 1.1));
    Pose {
        centre: centre + Rot2::from_angle(turn) * spot(slot) * size,
        size,
    }
}

/// For a hole that is far wider than it is high: seeds lie in pairs, outwards from the middle.
fn in_two_lines(slot: usize, count: usize, hollow: Rect) -> Pose {
    let along = |slot: usize| (slot / 4 * 2 + 1) as f32 * 1.05;
    let size = (hollow.height() * 0.19)
        .min(hollow.width() * 0.46 / (along(count.saturating_sub(1)) + 1.5));
    let corner = [
        vec2(-1.0, -1.0),
        vec2(-1.0, 1.0),
        vec2(1.0, -1.0),
        vec2(1.0, 1.0),
    ][slot % 4];
    Pose {
        centre: hollow.center() + corner * vec2(along(slot), 1.0) * size,
        size,
    }
}

fn pose(geometry: &Geometry, hand: Rect, seeds: &Arrangement, Spot { place, slot }: Spot) -> Pose {
    let (largest, count) = (
        geometry.radius * 0.215 + geometry.stretch * 0.025,
        seeds.count(place),
    );
    match place {
        Place::Hole(hole) => {
            let turn = scatter(geometry.rules.index_of(hole) as u32) * TAU;
            let centre = geometry.centre(hole);
            let pose = in_heap(slot, count, (centre, geometry.radius * 0.93), largest, turn);
            // A long hole lets its heap spread along it.
            let spread =
                (geometry.hollow(hole).size() / (2.0 * geometry.radius)).min(Vec2::splat(1.3));
            let heaped = Pose {
                centre: centre + (pose.centre - centre) * spread,
                ..pose
            };
            let lined = in_two_lines(slot, count, geometry.hollow(hole));
            if geometry.stretch > 3.0 * geometry.radius && lined.size > heaped.size {
                lined
            } else {
                heaped
            }
        }
        Place::Hand => {
            let palm = hand.left_center() + vec2(hand.height() * 0.56, 0.0);
            in_heap(slot, count, (palm, hand.height() * 0.45), largest, 0.6)
        }
        Place::Store(side) => {
            // In fours, as they were captured.
            let (trough, four) = (geometry.stores[side], usize::from(CAPTURE_SEEDS));
            let length = trough.width() - trough.height() * 0.4;
            let pitch = (trough.height() * 0.95).min(length / count.div_ceil(four).max(1) as f32);
            let group = slot / four;
            let centre = trough.left_center()
                + vec2(trough.height() * 0.2 + pitch * (group as f32 + 0.5), 0.0);
            in_heap(
                slot % four,
                four,
                (centre, pitch * 0.41),
                largest,
                scatter(group as u32 + 50) * TAU,
            )
        }
    }
}

/// Adds an oval of the seed texture.
fn add_oval(mesh: &mut Mesh, centre: Pos2, radii: Vec2, turn: Rot2, color: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in [
        vec2(-1.0, -1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, 1.0),
        vec2(1.0, 1.0),
    ] {
        mesh.vertices.push(Vertex {
            pos: centre + turn * (corner * radii),
            uv: pos2(0.5, 0.5) + corner / 2.0,
            color,
        });
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}

pub fn paint(view: &View, painter: &Painter, geometry: &Geometry, frame: &Frame, hand: Rect) {
    let texture = view
        .art
        .texture(painter, Picture::Seed, geometry.radius * 0.45);
    let [mut shadows, mut resting, mut flying] = [(); 3].map(|()| Mesh::with_texture(texture));
    for (seed, (&from, &to)) in frame.from.spots().iter().zip(frame.to.spots()).enumerate() {
        let travels = from.place != to.place;
        // Seeds that travel together set off one after another.
        let in_company = travels && !matches!(frame.event, Some(Event::Drop { .. }));
        let delay = if in_company {
            0.25 * scatter(seed as u32 + 300)
        } else {
            0.0
        };
        let progress = ((frame.progress - delay) / (1.0 - delay)).max(0.0);
        let eased = easing::sin_in_out(progress);
        let (start, end) = (
            pose(geometry, hand, &frame.from, from),
            pose(geometry, hand, &frame.to, to),
        );
        let height = if travels {
            (progress * PI).sin().max(0.0)
        } else {
            0.0
        };
        let way = end.centre - start.centre;
        let centre = start.centre
            + if in_company {
                let rise = way.length().min(geometry.radius * 5.0) * 0.12;
                way * eased + (way.rot90() * 0.1 - vec2(0.0, rise)) * height
            } else if travels {
                // Out of the hand first and then along, or it would cross the words there.
                way * vec2(eased, easing::cubic_out(progress))
            } else {
                way * eased
            };
        let size = lerp(start.size..=end.size, eased) * (1.0 + 0.3 * height);

        let turn = Rot2::from_angle(scatter(seed as u32 + 100) * PI);
        let radii = vec2(1.08, 0.85) * size;
        let tints = view.colors.seeds;
        let tint = tints[(scatter(seed as u32 + 200) * tints.len() as f32) as usize];
        let fall = vec2(0.12, 0.26) * size * (1.0 + 3.0 * height);
        add_oval(
            &mut shadows,
            centre + fall,
            radii * 1.04,
            turn,
            Color32::from_black_alpha(105),
        );
        let layer = if height > 0.01 {
            &mut flying
        } else {
            &mut resting
        };
        add_oval(layer, centre, radii, turn, tint);
        let gleam = centre - vec2(0.24, 0.3) * size;
        add_oval(
            layer,
            gleam,
            radii * 0.3,
            turn,
            Color32::from_additive_luminance(34),
        );
    }
    painter.extend([shadows, resting, flying].map(Into::into));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_of_any_heap_shows_inside_its_hole() {
        for count in 1..=MAX_SEEDS {
            let poses: Vec<_> = (0..count)
                .map(|slot| in_heap(slot, count, (Pos2::ZERO, 40.0), 8.0, 1.0))
                .collect();
            for (slot, pose) in poses.iter().enumerate() {
                assert!(pose.centre.to_vec2().length() + pose.size <= 40.0);
                assert!(
                    poses[..slot]
                        .iter()
                        .all(|other| other.centre.distance(pose.centre) > 1.9 * pose.size)
                );
            }
        }
    }
}
