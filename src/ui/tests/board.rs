use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::tests::every_game_and_size;
use crate::rules::{MAX_SEEDS, Side};
use crate::ui::board::Geometry;
use crate::ui::board::seeds::in_heap;

#[test]
fn hollows_lie_apart_inside_the_slab_and_sowing_runs_counterclockwise() {
    for rules in every_game_and_size() {
        for (size, flipped) in [
            (vec2(928.0, 200.0), false),
            (vec2(1216.0, 590.0), true),
            (vec2(900.0, 700.0), false),
            (vec2(508.0, 620.0), false),
        ] {
            let room = Rect::from_min_size(Pos2::ZERO, size);
            let geometry = Geometry::new(rules, room, flipped);
            assert!(room.expand(0.01).contains_rect(geometry.board));
            for hole in rules.holes() {
                let (hollow, cell) = (geometry.hollow(hole), geometry.cell(hole));
                let next = geometry.hollow(rules.hole_after(hole, 1));
                assert!(geometry.board.contains_rect(cell) && !hollow.intersects(next));
                assert!((0.999..=1.3).contains(&(hollow.height() / hollow.width())));
                for store in Side::BOTH.map(|side| geometry.store(side)) {
                    assert!(geometry.board.contains_rect(store) && !store.intersects(cell));
                    assert!(store.width() > store.height());
                }
                let out = hollow.center() - room.center();
                let on = next.center() - hollow.center();
                assert!(
                    out.x * on.y - out.y * on.x < 0.0,
                    "y points down, so this is counterclockwise"
                );
            }
        }
    }
}

/// How many points of a fine grid lie under the seeds of a heap.
fn area_of_heap(count: usize) -> usize {
    let seeds = Vec::from_iter((0..count).map(|slot| in_heap(slot, count)));
    let grid = (-60..60).flat_map(|x| (-60..60).map(move |y| vec2(x as f32, y as f32) / 10.0));
    let is_covered = |point: &Vec2| seeds.iter().any(|&seed| (seed - *point).length() < 1.0);
    grid.filter(is_covered).count()
}

#[test]
fn more_seeds_always_cover_more_and_no_heap_leaves_its_hole() {
    let areas = Vec::from_iter((0..=30).map(area_of_heap));
    assert!(areas.is_sorted_by(|fewer, more| fewer < more), "{areas:?}");
    for slot in 0..MAX_SEEDS {
        // Half the width of the narrowest hole and the length of the widest, in radii of a seed.
        assert!(
            ((in_heap(slot, MAX_SEEDS).abs() + Vec2::splat(1.0)) / vec2(4.5, 5.12)).max_elem()
                < 1.0
        );
    }
}
