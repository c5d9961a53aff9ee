use eframe::egui::Color32;

use crate::ui::theme::{DARK, DARK_CONTRAST, LIGHT, LIGHT_CONTRAST};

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
            (
                vec![p.on_wood],
                vec![p.wood, p.chosen, p.ink, p.inlay.south, p.inlay.north],
            ),
            (
                vec![p.ink],
                vec![
                    p.wood_accent.south,
                    p.wood_accent.north,
                    p.glow,
                    p.on_wood,
                    p.wood_good,
                    p.wood_bad,
                ],
            ),
            (vec![p.wood_accent.south, p.wood_accent.north], vec![p.ink]),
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

#[test]
fn a_button_and_the_chosen_tab_stand_out_from_the_page_and_from_a_card() {
    for p in [&DARK, &LIGHT, &DARK_CONTRAST, &LIGHT_CONTRAST] {
        for ground in [p.page, p.card] {
            assert!(contrast(p.button_edge, ground) >= 1.75, "{ground:?}");
            assert!(contrast(p.chosen, ground) >= 2.0, "{ground:?}");
        }
    }
}
