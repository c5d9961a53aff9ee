//! Lays figures out on A4 paper.

use svg::node::element::{Group, Rectangle, Title};
use svg::{Document, Node};

use super::board::Geometry;
use super::figure::Figure;
use super::ink::{self, FONTS, rounded};
use super::wrap;
use crate::text::{Names, tr};

const UNITS_PER_MM: f32 = 4.0;
pub const WIDTH: f32 = 210.0 * UNITS_PER_MM;
pub const HEIGHT: f32 = 297.0 * UNITS_PER_MM;
pub const MARGIN: f32 = 12.0 * UNITS_PER_MM;
const INNER_WIDTH: f32 = WIDTH - 2.0 * MARGIN;
const GUTTER: f32 = 28.0;
const GAP: f32 = 20.0;
const TITLE_SIZE: f32 = 22.0;
const NOTE_SIZE: f32 = 11.0;
/// The height of a line, as a multiple of its font's size.
const LEADING: f32 = 1.35;

#[derive(Clone, Copy)]
struct Layout {
    columns: u8,
    largest_pitch: f32,
    caption_size: f32,
}

const ALONE: Layout = Layout {
    columns: 1,
    largest_pitch: 116.0,
    caption_size: 16.0,
};
const ONE_COLUMN: Layout = Layout {
    columns: 1,
    largest_pitch: 48.0,
    caption_size: 14.0,
};
const TWO_COLUMNS: Layout = Layout {
    columns: 2,
    largest_pitch: 48.0,
    caption_size: 11.5,
};

pub struct Page<'a> {
    pub title: String,
    pub notes: Vec<String>,
    pub figures: Vec<Figure>,
    pub names: &'a Names,
}

/// Things stacked from the top down, which a page break never parts.
struct Block {
    group: Group,
    width: f32,
    height: f32,
}

impl Block {
    fn new(width: f32) -> Self {
        Self {
            group: Group::new(),
            width,
            height: 0.0,
        }
    }

    fn paragraph(&mut self, text: &str, size: f32) {
        for line in wrap::lines(text, self.width / size) {
            self.line(&line, size, "normal");
        }
    }

    fn heading(&mut self, text: &str, size: f32) {
        // Bold letters are wider.
        for line in wrap::lines(text, self.width / size / 1.15) {
            self.line(&line, size, "bold");
        }
    }

    fn line(&mut self, line: &str, size: f32, weight: &str) {
        let at = (0.0, self.height + LEADING * size / 2.0);
        self.group
            .append(ink::text(line, at, size).set("font-weight", weight));
        self.height += LEADING * size;
    }
}

fn moved(group: Group, (x, y): ink::Point) -> Group {
    group.set(
        "transform",
        format!("translate({} {})", rounded(x), rounded(y)),
    )
}

impl Page<'_> {
    /// Only as tall as what is on it, to be placed in another document.
    pub fn cropped(&self) -> String {
        let (content, bottom) = self.lay_out(ALONE);
        self.document(content, bottom + MARGIN)
    }

    /// Whole pages: one of large diagrams if they fit, or else as many of small ones as it takes.
    pub fn paged(&self) -> String {
        let (mut content, bottom) = Some(self.lay_out(ONE_COLUMN))
            .filter(|&(_, bottom)| bottom < HEIGHT)
            .unwrap_or_else(|| self.lay_out(TWO_COLUMNS));
        let pages = (bottom / HEIGHT).ceil() as u16;
        for page in (1..=pages).filter(|_| pages > 1) {
            let at = (WIDTH / 2.0, f32::from(page) * HEIGHT - 0.7 * MARGIN);
            let number = tr!("paper-page", page = page, pages = pages);
            content.append(ink::centred(&number, at, NOTE_SIZE));
        }
        self.document(content, f32::from(pages) * HEIGHT)
    }

    /// Everything in its place, and how far down it reaches.
    fn lay_out(&self, layout: Layout) -> (Group, f32) {
        let mut head = Block::new(INNER_WIDTH);
        head.heading(&self.title, TITLE_SIZE);
        for note in &self.notes {
            head.paragraph(note, NOTE_SIZE);
        }
        let mut bottom = MARGIN + head.height;
        let mut content = Group::new().add(moved(head.group, (MARGIN, MARGIN)));
        for row in self.figures.chunks(layout.columns.into()) {
            let blocks = self.row(row, layout);
            let height = blocks.iter().map(|block| block.height).fold(0.0, f32::max);
            let page_end = (bottom / HEIGHT).ceil() * HEIGHT;
            let top = if bottom + GAP + height <= page_end - MARGIN {
                bottom + GAP
            } else {
                page_end + MARGIN
            };
            let mut left = MARGIN;
            for block in blocks {
                content.append(moved(block.group.set("class", "figure"), (left, top)));
                left += block.width + GUTTER;
            }
            bottom = top + height;
        }
        (content, bottom)
    }

    /// Figures side by side, with their boards level however long their captions are.
    fn row(&self, figures: &[Figure], layout: Layout) -> Vec<Block> {
        let width = (INNER_WIDTH + GUTTER) / f32::from(layout.columns) - GUTTER;
        let words = |figure: &Figure| {
            let mut block = Block::new(width);
            block.heading(&figure.heading, 1.15 * layout.caption_size);
            block.paragraph(&figure.caption, layout.caption_size);
            block
        };
        let mut blocks: Vec<_> = figures.iter().map(words).collect();
        let words_end = blocks.iter().map(|block| block.height).fold(0.0, f32::max);
        let top = words_end + layout.caption_size / 2.0;
        for (block, figure) in blocks.iter_mut().zip(figures) {
            let geometry = Geometry::new(figure.board.rules, width, layout.largest_pitch);
            let left = (width - geometry.width()) / 2.0;
            block
                .group
                .append(moved(geometry.draw(figure, self.names), (left, top)));
            block.height = top + geometry.height();
        }
        blocks
    }

    fn document(&self, content: Group, height: f32) -> String {
        let height = height.ceil();
        let paper = Rectangle::new()
            .set("width", WIDTH)
            .set("height", height)
            .set("fill", "white");
        let document = Document::new()
            .set("width", format!("{}mm", WIDTH / UNITS_PER_MM))
            .set("height", format!("{}mm", height / UNITS_PER_MM))
            .set("viewBox", (0, 0, WIDTH, height))
            .set("font-family", FONTS)
            .add(Title::new(ink::fit_for_xml(&self.title)))
            .add(paper)
            .add(content);
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{document}\n")
    }
}
