//! Colours, type and spacing, each named by its role.

mod fonts;
mod sizes;
mod stock;

use eframe::egui::{Color32, Theme};

pub use fonts::{bold, install_fonts, letters, regular};
pub use sizes::{FINGER, SHRINKS_TO, SMALLEST_TYPE, Space, Type, radius};
pub use stock::style_egui;

use crate::rules::BySide;
use crate::storage::{Settings, ThemeChoice};

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub dark: bool,
    pub page: Color32,
    pub card: Color32,
    /// The edge of cards and buttons.
    pub edge: Color32,
    pub button: Color32,
    pub button_hover: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// Text that cannot be pressed now.
    pub disabled: Color32,
    /// Each player's accent on the page and its cards.
    pub accent: BySide<Color32>,
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub capture: Color32,
    pub shadow: Color32,

    pub wood: Color32,
    /// The board's side, seen beneath its top.
    pub wood_side: Color32,
    pub trough: Color32,
    pub on_wood: Color32,
    /// Each player's accent on the board, which is dark in every theme.
    pub wood_accent: BySide<Color32>,
    /// Fours, hints and whatever a lesson points at.
    pub glow: Color32,
    /// The hand and the badges, and text on the bright colours of the board.
    pub ink: Color32,
    pub seeds: [Color32; 5],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn pair(south: u32, north: u32) -> BySide<Color32> {
    BySide {
        south: rgb(south),
        north: rgb(north),
    }
}

const DARK: Palette = Palette {
    dark: true,
    page: rgb(0x1c1916),
    card: rgb(0x2a2521),
    edge: Color32::TRANSPARENT,
    button: rgb(0x3b342e),
    button_hover: rgb(0x4a413a),
    text: rgb(0xf6eee0),
    muted: rgb(0xc0b3a0),
    disabled: rgb(0xa09585),
    accent: pair(0xf4a64e, 0x66c9cf),
    on_accent: rgb(0x20160c),
    good: rgb(0x93d48a),
    bad: rgb(0xff9d8a),
    capture: rgb(0xffd977),
    shadow: Color32::from_black_alpha(110),
    wood: rgb(0x945a30),
    wood_side: rgb(0x4b2a13),
    trough: rgb(0x6b4020),
    on_wood: rgb(0xfff8ea),
    wood_accent: pair(0xffb860, 0x7fe0e6),
    glow: rgb(0xffe28a),
    ink: rgb(0x21150c),
    seeds: [
        rgb(0xfbf1da),
        rgb(0xecd9ae),
        rgb(0xf5e6c8),
        rgb(0xcfdcc2),
        rgb(0xe2cb9c),
    ],
};

const LIGHT: Palette = Palette {
    dark: false,
    page: rgb(0xf1e9db),
    card: rgb(0xfffcf5),
    edge: rgb(0xe2d6c1),
    button: rgb(0xf0e6d4),
    button_hover: rgb(0xe5d7be),
    text: rgb(0x2b2118),
    muted: rgb(0x645646),
    disabled: rgb(0x716453),
    accent: pair(0x9c4a00, 0x08666d),
    on_accent: rgb(0xfffcf5),
    good: rgb(0x276a24),
    bad: rgb(0xa62c17),
    capture: rgb(0x7d5a00),
    shadow: Color32::from_black_alpha(60),
    wood: rgb(0x9c6134),
    wood_side: rgb(0x5f371a),
    trough: rgb(0x8a552c),
    ..DARK
};

const DARK_CONTRAST: Palette = Palette {
    page: rgb(0x000000),
    card: rgb(0x0d0c0b),
    edge: rgb(0xbdb5a8),
    button: rgb(0x1f1c19),
    button_hover: rgb(0x39332d),
    text: rgb(0xffffff),
    muted: rgb(0xece5d9),
    disabled: rgb(0xaaa295),
    accent: pair(0xffbd6b, 0x8aeef4),
    wood: rgb(0x5c3417),
    wood_side: rgb(0x8a5a30),
    trough: rgb(0x45260f),
    on_wood: rgb(0xffffff),
    seeds: [rgb(0xffffff); 5],
    ..DARK
};

const LIGHT_CONTRAST: Palette = Palette {
    dark: false,
    page: rgb(0xffffff),
    card: rgb(0xffffff),
    edge: rgb(0x2b2118),
    button: rgb(0xf4f0e8),
    button_hover: rgb(0xe2dacb),
    text: rgb(0x000000),
    muted: rgb(0x2b2118),
    disabled: rgb(0x695e50),
    accent: pair(0x723500, 0x00484e),
    on_accent: rgb(0xffffff),
    good: rgb(0x124d10),
    bad: rgb(0x821a08),
    capture: rgb(0x574000),
    wood_side: rgb(0x2e1808),
    ..DARK_CONTRAST
};

impl Palette {
    pub fn chosen(settings: &Settings, system: Option<Theme>) -> &'static Self {
        let dark = match settings.theme {
            ThemeChoice::System => system != Some(Theme::Light),
            choice => choice == ThemeChoice::Dark,
        };
        match (dark, settings.high_contrast) {
            (true, false) => &DARK,
            (false, false) => &LIGHT,
            (true, true) => &DARK_CONTRAST,
            (false, true) => &LIGHT_CONTRAST,
        }
    }

    /// The colour of what to press next, where no player is concerned.
    pub fn primary(&self) -> Color32 {
        self.accent.south
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG 2's contrast ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |color| {
            let linear = eframe::egui::Rgba::from(color);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        for p in [&DARK, &LIGHT, &DARK_CONTRAST, &LIGHT_CONTRAST] {
            let (south, north) = (p.accent.south, p.accent.north);
            let groups = [
                (
                    vec![p.text, p.muted],
                    vec![p.page, p.card, p.button, p.button_hover],
                ),
                (
                    vec![south, north, p.good, p.bad, p.capture],
                    vec![p.page, p.card, p.button],
                ),
                (vec![p.disabled], vec![p.card, p.page]),
                (vec![p.on_accent], vec![south, north, p.good]),
                (vec![p.on_wood], vec![p.wood, p.ink]),
                (
                    vec![p.ink],
                    vec![p.wood_accent.south, p.wood_accent.north, p.glow, p.on_wood],
                ),
            ];
            for (texts, grounds) in groups {
                for (text, ground) in texts
                    .iter()
                    .flat_map(|t| grounds.iter().map(move |g| (*t, *g)))
                {
                    assert!(
                        contrast(text, ground) >= 4.5,
                        "{text:?} on {ground:?}: {}",
                        contrast(text, ground)
                    );
                }
            }
        }
    }
}
