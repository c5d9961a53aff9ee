//! The grain of the wood and a seed, computed as small textures, and the slabs carved so far.

use std::cell::RefCell;
use std::collections::HashMap;

use eframe::egui::{
    Color32, ColorImage, Mesh, Painter, TextureHandle, TextureId, TextureOptions, Vec2, vec2,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Picture {
    /// Nearly white, to be tinted.
    Grain,
    /// A pale ball at the left, to be stretched and tinted, and a soft spot at the right.
    Seed,
}

#[derive(Default)]
pub struct Art {
    /// Each picture in the sizes that have been needed. Mipmaps, or a size that is no power of
    /// two, would make a software renderer compile more shaders, which doubles the time to start.
    textures: RefCell<HashMap<(Picture, usize), TextureHandle>>,
    /// By a hash of all that shapes them.
    pub(super) slabs: RefCell<HashMap<u64, Mesh>>,
}

/// Which way a surface faces, or where a light is. `flat` is along the screen.
#[derive(Clone, Copy)]
pub struct Direction {
    pub flat: Vec2,
    pub up: f32,
}

/// The one light, from the far left.
pub const LIGHT: Direction = Direction {
    flat: vec2(-0.36, -0.56),
    up: 0.746,
};
/// A surface that faces this way mirrors the light to the eye.
pub const MIRROR: Direction = Direction {
    flat: vec2(-0.193, -0.3),
    up: 0.934,
};

impl Direction {
    pub fn new(flat: Vec2) -> Self {
        let up = (1.0 - flat.length_sq()).max(0.0).sqrt();
        Self { flat, up }
    }

    /// 1 for the same direction, and 0 for one at a right angle or more.
    pub fn likeness(self, other: Self) -> f32 {
        (self.flat.dot(other.flat) + self.up * other.up).max(0.0)
    }
}

impl Art {
    /// The picture, fine enough to be drawn `height` points high.
    pub fn texture(&self, painter: &Painter, picture: Picture, height: f32) -> TextureId {
        let pixels = (height * painter.pixels_per_point()) as usize;
        let pixels = pixels.clamp(16, 512).next_power_of_two();
        let (ctx, options) = (painter.ctx(), TextureOptions::LINEAR);
        let load = || ctx.load_texture("art", picture.image(pixels), options);
        let mut textures = self.textures.borrow_mut();
        textures.entry((picture, pixels)).or_insert_with(load).id()
    }
}

impl Picture {
    fn image(self, height: usize) -> ColorImage {
        let width = match self {
            Self::Grain => height / 2,
            Self::Seed => height * 2,
        };
        // Each pixel's centre, from -1 to 1 both ways.
        let along = |index: usize, length: usize| (index as f32 + 0.5) / length as f32 * 2.0 - 1.0;
        let points = (0..height)
            .flat_map(|y| (0..width).map(move |x| vec2(along(x, width), along(y, height))));
        let pixel = 2.0 / height as f32;
        let colors = points.map(|at| match self {
            Self::Grain => grain(at, pixel),
            Self::Seed if at.x < 0.0 => seed(vec2(at.x * 2.0 + 1.0, at.y), pixel),
            Self::Seed => soft_spot(vec2(at.x * 2.0 - 1.0, at.y)),
        });
        ColorImage::new([width, height], colors.collect())
    }
}

/// A fixed number from 0 to 1 for each key.
pub fn scatter(key: u32) -> f32 {
    let mixed = (key ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 13)) >> 8) as f32 / (1 << 24) as f32
}

/// From 0 to 1 as `value` goes between the two, with a gentle start and end.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from 0 to 1.
pub fn noise(x: f32, y: f32) -> f32 {
    let (x, y) = (x + 512.0, y + 512.0);
    let (column, row) = (x as u32, y as u32);
    let across = ramp(0.0, 1.0, x - column as f32);
    let line = |row: u32| {
        let left = scatter(row * 4099 + column);
        left + (scatter(row * 4099 + column + 1) - left) * across
    };
    let top = line(row);
    top + (line(row + 1) - top) * ramp(0.0, 1.0, y - row as f32)
}

/// A plank sawn a little aslant of the trunk, so that its growth rings come out as long arches.
fn grain(at: Vec2, pixel: f32) -> Color32 {
    let flow = at.y + 0.15 * noise(at.x * 1.9, at.y * 2.3);
    let from_heart = vec2(flow - 0.2, 0.3 + 0.17 * at.x).length();
    let years = from_heart * 21.0 + 1.5 * noise(at.x * 3.0, from_heart * 9.0);
    let season = years - (years as u32) as f32;
    // Each ring darkens slowly and ends sharply. A small picture has no room for them.
    let ring = season * season * ramp(1.0, 0.82, season) * ramp(0.03, 0.008, pixel);
    let pores = noise(at.x * 22.0, flow * 0.8 / pixel);
    let figure = noise(at.x * 1.2, from_heart * 7.0);
    let dark = 0.15 * ring + 0.1 * pores * pores + 0.11 * figure;
    let light = 0.975 - 0.045 * at.y - 0.02 * at.x - 0.03 * at.x * at.x;
    let channel = |depth: f32| ((light - dark * depth).min(1.0) * 255.0) as u8;
    Color32::from_rgb(channel(0.85), channel(1.05), channel(1.2))
}

fn seed(at: Vec2, pixel: f32) -> Color32 {
    let cover = ramp(1.0 - 0.2 * pixel, 1.0 - 1.9 * pixel, at.length());
    let surface = Direction::new(at);
    let gleam = 0.2 * surface.likeness(MIRROR).powi(50);
    let light = (0.58 + 0.39 * surface.likeness(LIGHT).sqrt() + gleam).min(1.0);
    // The shaded side is lit by the wood, and so is warmer.
    let channel = |warmth: f32| (light.powf(warmth) * cover * 255.0) as u8;
    Color32::from_rgba_premultiplied(channel(0.85), channel(1.0), channel(1.25), channel(0.0))
}

fn soft_spot(at: Vec2) -> Color32 {
    Color32::WHITE.gamma_multiply(ramp(0.95, 0.35, at.length()))
}
