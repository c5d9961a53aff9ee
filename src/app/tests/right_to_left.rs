//! The order of Arabic and Hebrew words on the screen.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId, MissingGlyphPolicy};

use crate::app::right_to_left::order;

/// The letters and digits as they stand on the screen, from the left.
fn seen(text: &str) -> String {
    // There is no Hebrew font here. Two sizes keep the letters apart, as fonts keep words apart.
    let mut job = LayoutJob::default();
    for (index, letter) in text.chars().enumerate() {
        let font = FontId::proportional([14.0, 15.0][index % 2]);
        job.append(
            &letter.to_string(),
            0.0,
            TextFormat::simple(font, Color32::RED),
        );
    }
    let mut harness = egui_kittest::Harness::new_ui(|_| {});
    harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    crate::ui::Interface::new(&harness.ctx);
    harness.run_steps(2);
    let mut galley = harness.ctx.fonts_mut(|fonts| fonts.layout_job(job));
    order(Arc::make_mut(&mut galley));
    let row = &galley.rows[0];
    let mut glyphs = Vec::from_iter(
        row.glyphs
            .iter()
            .filter(|glyph| glyph.chr.is_alphanumeric()),
    );
    let left = |first: u32| row.visuals.mesh.vertices[first as usize].pos.x as i32;
    glyphs.sort_by_key(|glyph| left(glyph.first_vertex));
    glyphs.iter().map(|glyph| glyph.chr).collect()
}

#[test]
fn words_run_from_right_to_left_and_leave_the_sentence_round_them_alone() {
    assert_eq!(seen("א ב 12 ג"), "ג12בא");
    assert_eq!(
        seen("\u{2068}א ב\u{2069} 28 v \u{2068}ג ד\u{2069}"),
        "בא28vדג"
    );
}
