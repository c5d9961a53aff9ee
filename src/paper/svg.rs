//! Writes a document as SVG, its pages one below another. Text stays text, in the reader's fonts.

use svg::Node;
use svg::node::element::path::Data;
use svg::node::element::{Description, Element, Style as Css, Text, Title};

use super::fonts::Face;
use super::ink::{self, Anchor, DASH, Group, MM, Mark, Pen, Point, Shape, THIN, printable};
use super::layout::Document;
use crate::text::language;

/// Each of these tells `l`, `I` and `1` apart, and none is wider than the first.
const FONTS: &str =
    "'Noto Sans', Tahoma, 'Noto Sans Ethiopic', 'Noto Sans Arabic', 'Times New Roman', serif";
const LETTER_FONTS: &str = "'JetBrains Mono', 'DejaVu Sans Mono', Menlo, Consolas, monospace";

pub fn write(document: &Document) -> String {
    let (width, page_height) = document.size;
    let height = page_height * document.pages.len() as f32;
    let mm = |length: f32| format!("{}mm", (length / MM * 100.0).round() / 100.0);
    // Without this, a browser adds margins of its own and the pages no longer end where ours do.
    let [wide, high] = [width, page_height].map(mm);
    let paging = format!("@page {{ size: {wide} {high}; margin: 0 }}");
    let mut paper = element("rect", &[("width", width), ("height", height)]);
    paper.assign("fill", "white");
    let mut file = svg::Document::new()
        .set("width", mm(width))
        .set("height", mm(height))
        .set("viewBox", (0, 0, width, height))
        .set("font-family", FONTS)
        .set("xml:lang", language::tag())
        .add(Title::new(printable(&document.title)));
    if let Some(description) = &document.description {
        file.append(Description::new().add(svg::node::Text::new(description)));
    }
    file = file.add(Css::new(paging)).add(paper);
    for (before, page) in document.pages.iter().enumerate() {
        file.append(group(page, (0.0, before as f32 * page_height)));
    }
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{file}\n")
}

/// Keeps the file small.
fn rounded(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn element(name: &str, lengths: &[(&str, f32)]) -> Element {
    let mut element = Element::new(name);
    for &(attribute, length) in lengths {
        element.assign(attribute, rounded(length));
    }
    element
}

fn group(group: &Group, (x, y): Point) -> Element {
    let mut element = Element::new("g");
    if let Some(class) = group.class {
        element.assign("class", class);
    }
    if (x, y) != (0.0, 0.0) {
        let shift = format!("translate({} {})", rounded(x), rounded(y));
        element.assign("transform", shift);
    }
    for mark in &group.marks {
        match mark {
            Mark::Group(inner) => element.append(self::group(inner, inner.origin)),
            Mark::Shape(outline, pen) => element.append(shape(outline, *pen)),
            Mark::Text(words) => element.append(text(words)),
        }
    }
    element
}

fn shape(shape: &Shape, pen: Pen) -> Element {
    let mut shape = match *shape {
        Shape::Frame((x, y), (width, height), corner) => {
            let lengths = [("width", width), ("height", height), ("rx", corner)];
            let mut frame = element("rect", &lengths);
            frame.assign("x", rounded(x - width / 2.0));
            frame.assign("y", rounded(y - height / 2.0));
            frame
        }
        Shape::Dot((x, y), radius) => element("circle", &[("cx", x), ("cy", y), ("r", radius)]),
        Shape::Path(ref points) => {
            let numbers = points.iter().flat_map(|&(x, y)| [rounded(x), rounded(y)]);
            let mut path = Element::new("path");
            // The points after the first are joined by lines.
            path.assign("d", Data::new().move_to(Vec::from_iter(numbers)));
            path
        }
    };
    let (fill, weight) = match pen {
        Pen::Black => return shape,
        Pen::White => ("white", THIN),
        Pen::Solid(weight) | Pen::Dashed(weight) => ("none", weight),
    };
    shape.assign("fill", fill);
    shape.assign("stroke", "black");
    shape.assign("stroke-width", weight);
    if let Pen::Dashed(_) = pen {
        shape.assign("stroke-dasharray", DASH.to_vec());
    }
    shape
}

fn text(words: &ink::Text) -> Text {
    let style = words.style;
    let (x, y) = words.baseline;
    let mut text = Text::new(words.content.as_str())
        .set("x", rounded(x))
        .set("y", rounded(y))
        .set("font-size", rounded(style.size));
    if style.face != Face::Regular {
        text.assign("font-weight", "bold");
    }
    if style.face == Face::Letters {
        text.assign("font-family", LETTER_FONTS);
    }
    match words.anchor {
        Anchor::Start => {}
        Anchor::Middle => text.assign("text-anchor", "middle"),
        Anchor::End => text.assign("text-anchor", "end"),
    }
    text
}
