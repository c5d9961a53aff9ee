//! The bundled fonts. Other scripts come from the system's.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::paper::fonts::Face;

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

pub fn install_fonts(ctx: &Context) {
    let families = [
        (FontFamily::Proportional, Face::Regular),
        (BOLD.clone(), Face::Bold),
        (FontFamily::Monospace, Face::Letters),
    ];
    let mut fonts = FontDefinitions::empty();
    for (family, face) in families {
        for font in face.fonts() {
            let (name, data) = (format!("{font:?}"), FontData::from_static(font.file()));
            fonts.font_data.insert(name.clone(), Arc::new(data));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    ctx.set_fonts(fonts);
}
