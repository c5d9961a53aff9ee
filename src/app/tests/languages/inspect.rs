//! Finds what is wrong with the text that one frame painted.

use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{Context, Order, Rect, Shape};

use crate::paper::fonts::Face;

/// Points by which two things may touch.
const SLACK: f32 = 1.5;

/// The names of keys, which keyboards do not translate.
const KEYS: [&str; 13] = [
    "Ctrl", "Cmd", "Shift", "Alt", "Esc", "Escape", "Enter", "Space", "Home", "End", "Delete",
    "Plus", "Minus",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// It ends in an ellipsis, or runs out of the window, its card or its button.
    Clipped(String),
    Overlapping(String, String),
    /// By a card or a button.
    Covered(String),
    MissingGlyph(char),
    Untranslated(String),
    /// The way to a screen has changed, so the screen was not looked at.
    Unreached(String),
}

enum Painted<'a> {
    Text(&'a TextShape),
    /// A card, a button or the like.
    Fill,
}

struct Mark<'a> {
    what: Painted<'a>,
    rect: Rect,
    clip: Rect,
}

fn marks<'a>(shape: &'a Shape, clip: Rect, found: &mut Vec<Mark<'a>>) {
    let (what, rect) = match shape {
        Shape::Vec(shapes) => return shapes.iter().for_each(|shape| marks(shape, clip, found)),
        Shape::Text(text) if text.galley.num_vertices > 0 => {
            (Painted::Text(text), shape.visual_bounding_rect())
        }
        Shape::Rect(fill) if fill.fill.is_opaque() && fill.rect.size().min_elem() > 8.0 => {
            (Painted::Fill, fill.rect)
        }
        _ => return,
    };
    if rect.y_range().intersects(clip.y_range()) {
        found.push(Mark { what, rect, clip });
    }
}

pub fn texts(shapes: &[ClippedShape]) -> Vec<String> {
    let text = |mark: Mark| match mark.what {
        Painted::Text(text) => Some(text.galley.text().to_owned()),
        Painted::Fill => None,
    };
    all_marks(shapes).into_iter().filter_map(text).collect()
}

fn all_marks(shapes: &[ClippedShape]) -> Vec<Mark<'_>> {
    let mut found = Vec::new();
    for clipped in shapes {
        marks(&clipped.shape, clipped.clip_rect, &mut found);
    }
    found
}

pub fn layout_flaws(ctx: &Context, shapes: &[ClippedShape]) -> Vec<Flaw> {
    let (marks, window) = (all_marks(shapes), ctx.content_rect());
    let floats = |rect: Rect| {
        let layer = ctx.layer_id_at(rect.center());
        layer.is_some_and(|layer| layer.order != Order::Background)
    };
    let mut flaws = Vec::new();
    for (index, mark) in marks.iter().enumerate() {
        let Painted::Text(text) = mark.what else {
            continue;
        };
        let (words, ink) = (text.galley.text().to_owned(), mark.rect.shrink(SLACK));
        // A page that scrolls may cut a line at its top or bottom.
        let seen = ink.intersect(
            window
                .with_min_y(mark.clip.top())
                .with_max_y(mark.clip.bottom()),
        );
        let scrolls = mark.clip.height() < window.height();
        let frame = mark.clip.intersect(window);
        let ground = marks[..index].iter().rfind(|under| {
            matches!(under.what, Painted::Fill) && under.rect.contains(ink.center())
        });
        if text.galley.elided
            || !(frame.x_range().contains(ink.left()) && frame.x_range().contains(ink.right()))
            || !(scrolls || frame.contains_rect(ink))
            || ground.is_some_and(|ground| seen.is_positive() && !ground.rect.contains_rect(seen))
        {
            flaws.push(Flaw::Clipped(words.clone()));
        }
        for later in &marks[index + 1..] {
            let shared = seen.intersect(later.rect.intersect(later.clip));
            match later.what {
                _ if !shared.is_positive() => {}
                // A menu or a notice is meant to lie over the screen.
                Painted::Fill if floats(later.rect) => break,
                Painted::Fill => flaws.push(Flaw::Covered(words.clone())),
                Painted::Text(other) => {
                    flaws.push(Flaw::Overlapping(words.clone(), other.galley.text().into()));
                }
            }
        }
        flaws.extend(missing_glyphs(&words));
    }
    flaws
}

/// The system's fonts do not count, since another computer has others.
pub fn missing_glyphs(text: &str) -> impl Iterator<Item = Flaw> {
    let is_in = |face: Face, letter| face.fonts().iter().any(|font| font.has(letter));
    let lacking = text.chars().filter(move |&letter| {
        !(letter.is_control() || is_in(Face::Regular, letter) && is_in(Face::Bold, letter))
    });
    lacking.map(Flaw::MissingGlyph)
}

/// For the stretched language. A single letter is a hole's name.
pub fn has_plain_words(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.any(|word| word.len() > 1 && !KEYS.contains(&word))
}

#[test]
fn each_kind_of_flaw_is_found() {
    use eframe::egui::{Align2, Color32, FontId, Label, MissingGlyphPolicy, Ui, pos2, vec2};

    let write = |ui: &mut Ui, x, y, text| {
        let font = FontId::proportional(14.0);
        ui.painter()
            .text(pos2(x, y), Align2::LEFT_TOP, text, font, Color32::RED);
    };
    let card = |ui: &mut Ui, x, y| {
        let rect = Rect::from_min_size(pos2(x, y), vec2(60.0, 20.0));
        ui.painter().rect_filled(rect, 0.0, Color32::BLUE);
    };
    let mut installed = false;
    let frame = |ui: &mut Ui| {
        if !std::mem::replace(&mut installed, true) {
            ui.ctx().set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
            return drop(crate::ui::Interface::new(ui.ctx()));
        }
        ui.set_clip_rect(ui.ctx().content_rect());
        ui.add_sized([40.0, 20.0], Label::new("cut short").truncate());
        write(ui, 370.0, 40.0, "off the side");
        write(ui, 20.0, 290.0, "off the foot");
        card(ui, 20.0, 60.0);
        write(ui, 20.0, 60.0, "off its own card");
        write(ui, 20.0, 100.0, "beneath");
        write(ui, 50.0, 104.0, "above");
        write(ui, 20.0, 140.0, "hidden");
        card(ui, 40.0, 140.0);
        card(ui, 20.0, 180.0);
        write(ui, 20.0, 180.0, "ɔ̈ ሀ 名");
    };
    let mut harness = egui_kittest::Harness::builder()
        .with_size(vec2(400.0, 300.0))
        .build_ui(frame);
    harness.run_steps(2);
    let clipped = |text: &str| Flaw::Clipped(text.into());
    assert_eq!(
        layout_flaws(&harness.ctx, &harness.output().shapes),
        [
            clipped("cut short"),
            clipped("off the side"),
            clipped("off the foot"),
            clipped("off its own card"),
            Flaw::Overlapping("beneath".into(), "above".into()),
            Flaw::Covered("hidden".into()),
            Flaw::MissingGlyph('名'),
        ]
    );
    assert!(has_plain_words("Ŕúĺéš of A"));
    assert!(!has_plain_words("Ŕúĺéš A (Ctrl+Z)"));
}
