//! The bundled fonts. Other scripts come from the system's.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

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
    macro_rules! font {
        ($name:literal) => {
            (
                $name,
                &include_bytes!(concat!("../../../assets/fonts/", $name, ".ttf"))[..],
            )
        };
    }
    let (sans, sans_bold) = (font!("NotoSans-Regular"), font!("NotoSans-Bold"));
    let families = [
        (
            FontFamily::Proportional,
            [sans, font!("NotoSansEthiopic-Regular")],
        ),
        (BOLD.clone(), [sans_bold, font!("NotoSansEthiopic-Bold")]),
        (
            FontFamily::Monospace,
            [font!("JetBrainsMono-Bold"), sans_bold],
        ),
    ];
    let mut fonts = FontDefinitions::empty();
    for (family, members) in families {
        for (name, bytes) in members {
            fonts
                .font_data
                .insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        }
        fonts
            .families
            .insert(family, members.map(|(name, _)| name.to_owned()).to_vec());
    }
    ctx.set_fonts(fonts);
}
