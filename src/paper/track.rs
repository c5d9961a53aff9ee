//! The loop between the rows, which shows the direction of sowing and the way a lap went.

use super::board::Geometry;
use super::figure::Trace;
use super::ink::{self, Group, Mark, Pen, Point, Step, THIN};
use crate::rules::{Hole, Side};

impl Geometry {
    pub fn track(&self, trace: Option<&Trace>) -> Group {
        let rules = self.rules;
        let mut group = Group::default();
        group.add(self.route(rules.hole_at(0), rules.hole_count(), THIN / 2.0));
        let Some(trace) = trace else {
            for hole in rules.holes().filter(|hole| hole.column() % 3 == 1) {
                group.add(self.arrow_at(hole, 0.9));
            }
            return group;
        };
        if let Some(&from) = trace.lifted.first().filter(|_| trace.dropped > 0) {
            group.add(self.route(from, trace.dropped.min(rules.hole_count()), self.thick()));
            group.add(Mark::Dot {
                centre: self.stop(from),
                radius: 0.38 * self.lettering,
                pen: Pen::Black,
            });
            group.add(self.arrow_at(rules.hole_after(from, trace.dropped), 1.1));
        }
        group
    }

    /// Where the loop passes a hole.
    fn stop(&self, hole: Hole) -> Point {
        self.beside(hole, 0.26 * self.lane())
    }

    fn route(&self, from: Hole, holes: usize, weight: f32) -> Mark {
        let mut steps = vec![Step::Move(self.stop(from))];
        let mut height = self.stop(from).1;
        for hole in (1..=holes).map(|step| self.rules.hole_after(from, step)) {
            let (x, y) = self.stop(hole);
            if hole.column() == 0 {
                // The bend lies beyond the last holes, so that an arrowhead there is on the straight.
                let bend = x - heading(hole.row()) * 0.3 * self.pitch;
                steps.push(Step::Line((bend, height)));
                steps.extend(ink::turn(bend, (height, y), -heading(hole.row())));
            }
            steps.push(Step::Line((x, y)));
            height = y;
        }
        Mark::Path(steps, Pen::Solid(weight))
    }

    fn arrow_at(&self, hole: Hole, scale: f32) -> Mark {
        let length = heading(hole.row()) * scale * self.lettering;
        ink::arrowhead(self.stop(hole), length)
    }
}

/// Positive where sowing goes to the right.
pub fn heading(row: Side) -> f32 {
    match row {
        Side::South => 1.0,
        Side::North => -1.0,
    }
}
