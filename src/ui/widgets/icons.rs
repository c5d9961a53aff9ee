//! Small pictures, drawn as lines so that they are sharp at any scale.

use std::f32::consts::PI;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    StepBack,
    StepForward,
    Pause,
    Resume,
    NextLap,
    SkipToEnd,
    Undo,
    Redo,
    Note,
    Check,
    Cross,
    Up,
    Down,
    Plus,
    Minus,
    Globe,
    Menu,
    Player(Side),
}

/// South's circle or North's square: the shape that goes with each accent.
pub fn paint_marker(painter: &Painter, side: Side, centre: Pos2, radius: f32, color: Color32) {
    match side {
        Side::South => painter.circle_filled(centre, radius, color),
        Side::North => {
            let square = Rect::from_center_size(centre, Vec2::splat(radius * 1.84));
            painter.rect_filled(square, radius * 0.3, color)
        }
    };
}

impl Icon {
    pub const SIZE: f32 = 14.0;

    pub fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        let at = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
        let line = |points: &[(f32, f32)]| {
            painter.line(at(points), Stroke::new(1.9, color));
        };
        let solid = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(at(points), color, Stroke::NONE));
        };
        let wedge = |left: f32, right: f32| solid(&[(left, -5.5), (right, 0.0), (left, 5.5)]);
        let bar = |x: f32, half: f32| {
            let rect = Rect::from_center_size(centre + vec2(x, 0.0), vec2(2.0 * half, 11.0));
            painter.rect_filled(rect, 0.0, color);
        };
        let turn_back = |way: f32| {
            let bend = (0..=8_u8).map(|step| Vec2::angled(PI * (f32::from(step) / 8.0 - 0.5)));
            let bend = bend.map(|at| ((2.0 + 3.75 * at.x) * way, 1.25 + 3.75 * at.y));
            let tip = [(-5.5 * way, -2.5)].into_iter();
            line(&Vec::from_iter(tip.chain(bend).chain([(-2.0 * way, 5.0)])));
            line(&[(-2.2 * way, -6.0), (-5.8 * way, -2.5), (-2.2 * way, 1.0)]);
        };
        match self {
            Self::StepBack => line(&[(2.5, -5.5), (-3.0, 0.0), (2.5, 5.5)]),
            Self::StepForward => line(&[(-2.5, -5.5), (3.0, 0.0), (-2.5, 5.5)]),
            Self::Pause => [-3.0, 3.0].into_iter().for_each(|x| bar(x, 1.6)),
            Self::Resume => wedge(-4.0, 5.5),
            Self::NextLap => {
                wedge(-6.5, 0.5);
                wedge(0.5, 7.5);
            }
            Self::SkipToEnd => {
                wedge(-5.5, 3.0);
                bar(4.5, 1.1);
            }
            Self::Undo => turn_back(1.0),
            Self::Redo => turn_back(-1.0),
            Self::Note => {
                solid(&[(3.6, -7.0), (7.0, -3.6), (-2.0, 5.4), (-5.4, 2.0)]);
                solid(&[(-6.0, 2.9), (-2.9, 6.0), (-7.0, 7.0)]);
            }
            Self::Check => line(&[(-5.0, 0.5), (-1.5, 4.0), (5.5, -4.0)]),
            Self::Cross => {
                line(&[(-4.5, -4.5), (4.5, 4.5)]);
                line(&[(-4.5, 4.5), (4.5, -4.5)]);
            }
            Self::Up => line(&[(-4.5, 2.0), (0.0, -2.5), (4.5, 2.0)]),
            Self::Down => line(&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)]),
            Self::Plus => {
                line(&[(-5.5, 0.0), (5.5, 0.0)]);
                line(&[(0.0, -5.5), (0.0, 5.5)]);
            }
            Self::Minus => line(&[(-5.5, 0.0), (5.5, 0.0)]),
            Self::Menu => {
                for y in [-5.0, 0.0, 5.0] {
                    line(&[(-6.5, y), (6.5, y)]);
                }
            }
            Self::Globe => {
                let stroke = Stroke::new(1.2, color);
                painter.circle_stroke(centre, 6.5, stroke);
                painter.add(Shape::ellipse_stroke(centre, vec2(2.6, 6.5), stroke));
                painter.line(at(&[(-6.5, 0.0), (6.5, 0.0)]), stroke);
            }
            Self::Player(side) => paint_marker(painter, side, centre, 6.0, color),
        }
    }
}
