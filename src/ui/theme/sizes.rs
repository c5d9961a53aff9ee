//! The bundled fonts, and the sizes of type, spacing and radii by role, in points.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::paper::fonts::Face;
use crate::ui::View;

/// Type with too little room shrinks to this share of its size, and no further than `SMALLEST_TYPE`.
pub const SHRINKS_TO: f32 = 0.6;
pub const SMALLEST_TYPE: f32 = 10.0;

/// The least that a finger can hit.
pub const FINGER: f32 = 44.0;

/// The two spaces that are the same in any window.
pub const HAIR: f32 = 2.0;
pub const TIGHT: f32 = 4.0;

pub mod radius {
    pub const CHIP: f32 = 8.0;
    pub const CONTROL: f32 = 10.0;
    pub const CARD: f32 = 16.0;
}

/// From the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Small,
    /// Small and bold, over something.
    Caption,
    Aside,
    Body,
    Strong,
    /// For paragraphs.
    Reading,
    Heading,
    Headline,
    Title,
    /// To be read across a room.
    Display,
}

/// A length in whole points that grows from the smallest window to the usual one.
pub fn scaled(room: f32, tight: f32, usual: f32) -> f32 {
    (tight + (usual - tight) * room).round()
}

impl View<'_> {
    pub fn scaled(&self, tight: f32, usual: f32) -> f32 {
        scaled(self.room, tight, usual)
    }

    pub fn font(&self, role: Type) -> FontId {
        match role {
            Type::Small => regular(self.scaled(12.0, 13.0)),
            Type::Caption => bold(self.scaled(12.0, 13.0)),
            Type::Aside => regular(self.scaled(13.0, 14.0)),
            Type::Body => regular(self.scaled(14.0, 15.0)),
            Type::Strong => bold(self.scaled(14.0, 15.0)),
            Type::Reading => regular(self.scaled(15.0, 16.0)),
            Type::Heading => bold(self.scaled(16.0, 18.0)),
            Type::Headline => bold(self.scaled(19.0, 24.0)),
            Type::Title => bold(self.scaled(22.0, 28.0)),
            Type::Display => bold(self.scaled(28.0, 40.0)),
        }
    }

    /// The height of a button.
    pub fn control_height(&self) -> f32 {
        self.scaled(32.0, 38.0).max(self.small_control_height())
    }

    /// Of a button in a strip beside text.
    pub fn small_control_height(&self) -> f32 {
        if self.is_for_fingers() { FINGER } else { 28.0 }
    }
}

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

/// For the names of holes: `I`, `l` and `1` cannot be mixed up in it.
pub fn letters(size: f32) -> FontId {
    FontId::monospace(size)
}

/// Other scripts come from the system’s fonts.
pub fn install_fonts(ctx: &Context) {
    let families = [
        (FontFamily::Proportional, Face::Regular),
        (BOLD.clone(), Face::Bold),
        (FontFamily::Monospace, Face::Letters),
    ];
    let mut fonts = FontDefinitions::empty();
    for (family, face) in families {
        for font in face.fonts() {
            let (name, data) = (
                font.name.clone(),
                FontData::from_blob(Arc::clone(&font.file), font.index),
            );
            fonts.font_data.insert(name.clone(), Arc::new(data));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    ctx.set_fonts(fonts);
}
