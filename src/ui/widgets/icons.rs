//! Small pictures, drawn as lines so that they are sharp at any scale.

use std::f32::consts::PI;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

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
    Bulb,
    Target,
    People,
    Projector,
    Printer,
    Folder,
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
        self.paint_sized(painter, centre, Self::SIZE, color);
    }

    pub fn paint_sized(self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        let scale = size / Self::SIZE;
        let point = |(x, y)| centre + vec2(x, y) * scale;
        let at = |points: &[(f32, f32)]| points.iter().copied().map(point).collect();
        let fine = Stroke::new(1.2 * scale, color);
        let ring = |middle, radius: f32| {
            painter.circle_stroke(point(middle), radius * scale, fine);
        };
        let outline = |points: &[(f32, f32)]| {
            painter.line(at(points), fine);
        };
        let frame = |from, to| {
            let rect = Rect::from_min_max(point(from), point(to));
            painter.rect_stroke(rect, scale, fine, StrokeKind::Middle);
        };
        let line = |points: &[(f32, f32)]| {
            painter.line(at(points), Stroke::new(1.9 * scale.sqrt(), color));
        };
        let solid = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(at(points), color, Stroke::NONE));
        };
        let wedge = |left: f32, right: f32| solid(&[(left, -5.5), (right, 0.0), (left, 5.5)]);
        let bar = |x: f32, half: f32| {
            let rect = Rect::from_min_max(point((x - half, -5.5)), point((x + half, 5.5)));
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
            Self::Folder => {
                frame((-7.0, -3.0), (7.0, 5.5));
                outline(&[(-7.0, -2.0), (-7.0, -5.5), (-2.0, -5.5), (0.0, -3.0)]);
            }
            Self::Globe => {
                ring((0.0, 0.0), 6.5);
                painter.add(Shape::ellipse_stroke(centre, vec2(2.6, 6.5) * scale, fine));
                outline(&[(-6.5, 0.0), (6.5, 0.0)]);
            }
            Self::Bulb => {
                ring((0.0, -2.5), 4.3);
                outline(&[(-2.4, 4.2), (2.4, 4.2)]);
                outline(&[(-1.5, 6.6), (1.5, 6.6)]);
            }
            Self::Target => [6.5, 3.6, 0.7]
                .into_iter()
                .for_each(|r| ring((0.0, 0.0), r)),
            Self::People => {
                for x in [-3.8, 3.8] {
                    ring((x, -2.8), 2.1);
                    let bend = (0..=8_u8).map(|step| Vec2::angled(PI * f32::from(step) / 8.0));
                    let shoulders = bend.map(|at| (x + 3.4 * at.x, 5.8 - 4.2 * at.y));
                    outline(&Vec::from_iter(shoulders));
                }
            }
            Self::Projector => {
                frame((-6.5, -6.0), (6.5, 2.5));
                outline(&[(-3.5, 7.0), (0.0, 2.5), (3.5, 7.0)]);
            }
            Self::Printer => {
                outline(&[(-3.5, -2.5), (-3.5, -6.5), (3.5, -6.5), (3.5, -2.5)]);
                outline(&[(-3.5, 3.5), (-6.5, 3.5), (-6.5, -2.5), (6.5, -2.5)]);
                outline(&[(6.5, -3.1), (6.5, 3.5), (3.5, 3.5)]);
                frame((-3.5, 1.0), (3.5, 6.5));
            }
            Self::Player(side) => paint_marker(painter, side, centre, 6.0 * scale, color),
        }
    }
}
