//! Breaks text into lines, stacks words and pictures down a column, and a column onto pages.

use std::collections::BTreeSet;

use unicode_linebreak::linebreaks;

use super::fonts::Face;
use super::ink::{Anchor, Group, MM, Mark, Point, Style, printable};
use super::shaping;
use crate::learn::Paper;
use crate::text::language::{begins_on_the_right, direction, running};
use crate::text::tr;

pub const MARGIN: f32 = 12.0 * MM;
pub const GUTTER: f32 = 28.0;
pub const GAP: f32 = 20.0;
pub const TITLE: Style = Style::bold(24.0);
pub const HEADING: Style = Style::bold(16.0);
pub const BODY: Style = Style::regular(15.0);
pub const SMALL: Style = Style::regular(11.5);
/// The height of a line, as a multiple of its font's size.
const LEADING: f32 = 1.35;
/// The share of its column that a line may fill. An SVG is set in its reader's fonts, which can be
/// a ninth wider than ours; the rest of that goes into the gutter or the margin.
const FULLEST_LINE: f32 = 0.94;
const SOFT_HYPHEN: char = '\u{ad}';

/// What is ready to be written as a file.
pub struct Document {
    pub title: String,
    /// For other programs to read in an SVG. It is not drawn.
    pub description: Option<String>,
    pub size: Point,
    pub pages: Vec<Group>,
}

impl Document {
    /// Names the letters that no font has, which a PDF has as boxes.
    pub fn warning_of_missing_letters(&self) -> Option<String> {
        const MOST_NAMED: usize = 12;
        let mut letters = BTreeSet::new();
        for (_, mark) in self.pages.iter().flat_map(Group::flattened) {
            if let Mark::Text(text) = mark {
                letters.extend(text.content.chars());
            }
        }
        let is_missing = |letter: &String| {
            let mut runs = shaping::shape(letter, Face::Regular).into_iter();
            runs.any(|run| run.glyphs.iter().any(shaping::is_missing))
        };
        let mut missing = Vec::from_iter(letters.into_iter().map(String::from).filter(is_missing));
        let count = missing.len();
        missing.truncate(MOST_NAMED);
        missing.extend((count > MOST_NAMED).then(|| "…".to_owned()));
        (count > 0).then(|| tr!("paper-missing", count, letters = missing.join(" ")))
    }
}

/// Things stacked from the top down, which a page break never parts.
#[derive(Default)]
pub struct Block {
    pub group: Group,
    pub width: f32,
    pub height: f32,
}

impl Block {
    pub fn new(width: f32) -> Self {
        let empty = Self::default();
        Self { width, ..empty }
    }

    pub fn write(&mut self, text: &str, style: Style) {
        for line in wrap(text, style, self.width) {
            self.line(&line, style, 0.0);
        }
    }

    pub fn line(&mut self, line: &str, style: Style, indent: f32) {
        let y = self.height + LEADING * style.size / 2.0;
        self.group.add(match begins_on_the_right(line) {
            true => style.write(line, (self.width, y), Anchor::End),
            false => style.write(line, (indent, y), Anchor::Start),
        });
        self.height += LEADING * style.size;
    }

    /// Adds a picture of that size in the middle.
    pub fn show(&mut self, picture: Group, (width, height): Point) {
        let at = ((self.width - width) / 2.0, self.height);
        self.group.place(picture, at);
        self.height += height;
    }

    pub fn append(&mut self, block: Self) {
        self.show(block.group, (block.width, block.height));
    }

    pub fn side_by_side(blocks: Vec<Self>, width: f32) -> Self {
        let mut row = Self::new(width);
        let mut left = 0.0;
        for block in blocks {
            row.height = row.height.max(block.height);
            row.group.place(block.group, (left, 0.0));
            left += block.width + GUTTER;
        }
        row
    }

    /// Lengthens the shorter blocks, so that what is added to each next is level.
    pub fn level(blocks: &mut [Self]) {
        let tallest = blocks.iter().map(|block| block.height).fold(0.0, f32::max);
        blocks.iter_mut().for_each(|block| block.height = tallest);
    }
}

/// Pages that are filled in order.
#[derive(Default)]
pub struct Flow {
    /// The file's, which is also drawn at the top unless it is replaced.
    pub title: String,
    paper: Paper,
    pages: Vec<Block>,
    /// Blocks that wait to go on the same page as the next one.
    pub held: Vec<Block>,
    /// The space above those blocks, unless they start a page.
    gap: f32,
}

impl Flow {
    pub fn new(title: String, paper: Paper) -> Self {
        let mut flow = Self {
            title: title.clone(),
            paper,
            ..Self::default()
        };
        flow.turn_page();
        flow.write(&title, TITLE);
        flow
    }

    pub fn width(&self) -> f32 {
        self.paper.size().0 - 2.0 * MARGIN
    }

    /// The width of one of that many columns.
    pub fn column(&self, columns: u8) -> f32 {
        (self.width() + GUTTER) / f32::from(columns) - GUTTER
    }

    /// The height that is still free on this page.
    pub fn room(&self) -> f32 {
        let used = self.pages.last().map_or(0.0, |page| page.height);
        self.paper.size().1 - 2.0 * MARGIN - used
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn space(&mut self, gap: f32) {
        match self.held.last_mut() {
            Some(block) => block.height += gap,
            None => self.gap = self.gap.max(gap),
        }
    }

    pub fn turn_page(&mut self) {
        self.pages.push(Block::new(self.width()));
        self.gap = 0.0;
    }

    pub fn add(&mut self, block: Block) {
        self.held.push(block);
        self.release();
    }

    /// Places the held blocks, on one page if they fit on one.
    pub fn release(&mut self) {
        let together: f32 = self.held.iter().map(|block| block.height).sum();
        if together > 0.0 && self.gap + together > self.room() {
            self.turn_page();
        }
        for block in std::mem::take(&mut self.held) {
            // What is taller than a page has to be parted after all.
            if block.height > self.room() {
                self.turn_page();
            }
            if let Some(page) = self.pages.last_mut() {
                page.height += std::mem::take(&mut self.gap);
                page.append(block);
            }
        }
    }

    /// Text that may run on to the next page.
    pub fn write(&mut self, text: &str, style: Style) {
        for line in self.lines(text, style, 0.0) {
            self.add(line);
        }
    }

    /// Text that stays with what follows it.
    pub fn introduce(&mut self, text: &str, style: Style) {
        self.held.extend(self.lines(text, style, 0.0));
    }

    pub fn lines(&self, text: &str, style: Style, indent: f32) -> Vec<Block> {
        let block = |line: String| {
            let mut block = Block::new(self.width());
            block.line(&line, style, indent);
            block
        };
        let lines = wrap(text, style, self.width() - indent);
        lines.into_iter().map(block).collect()
    }

    pub fn finish(mut self) -> Document {
        self.release();
        let size = self.paper.size();
        let count = self.pages.len();
        let page = |(number, block): (usize, Block)| {
            let mut page = Group::named("page");
            page.place(block.group, (MARGIN, MARGIN));
            if count > 1 {
                let footer = tr!("paper-page", page = number, pages = count);
                let at = (size.0 / 2.0, size.1 - 0.7 * MARGIN);
                page.add(SMALL.write(&footer, at, Anchor::Middle));
            }
            page
        };
        Document {
            title: self.title,
            description: None,
            size,
            pages: (1..).zip(self.pages).map(page).collect(),
        }
    }

    /// A single page is made only as tall as what is on it, to be placed in another document.
    pub fn cropped(self) -> Document {
        let spare = self.room().floor();
        let mut document = self.finish();
        if document.pages.len() == 1 {
            document.size.1 -= spare;
        }
        document
    }
}

/// Keeps the writer's own line breaks, and at most one empty line in a row.
pub fn wrap(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let text = text.trim().replace("\r\n", "\n");
    for paragraph in text.split(['\n', '\r', '\u{2028}', '\u{2029}']) {
        let paragraph = printable(paragraph);
        if !paragraph.trim().is_empty() {
            let way = direction(&paragraph);
            let filled = fill(paragraph.trim(), style, FULLEST_LINE * width);
            lines.extend(filled.into_iter().map(|line| running(line, way)));
        } else if lines.last().is_some_and(|line| !line.is_empty()) {
            lines.push(String::new());
        }
    }
    lines
}

/// Breaks where Unicode allows, as after `፡`, and within a word only if it is wider than a line.
fn fill(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut chances = linebreaks(text).map(|(at, _)| at).peekable();
    let mut start = 0;
    // The last place where the line could end, and the width that has been set since.
    let mut chance = 0;
    let mut since = 0.0;
    let mut used = 0.0;
    let hyphen = style.width("-");
    let runs = shaping::shape(text, style.face);
    let mut as_written = Vec::from_iter(runs.iter().flat_map(|run| &run.glyphs));
    as_written.sort_by_key(|glyph| glyph.text_range.start);
    for glyph in as_written {
        let at = glyph.text_range.start;
        let advance = glyph.x_advance * style.size;
        while let Some(next) = chances.next_if(|&next| next <= at) {
            if !text[..next].ends_with(SOFT_HYPHEN) || used + hyphen <= width {
                (chance, since) = (next, 0.0);
            }
        }
        // Spaces hang over the edge.
        while used + advance > width && at > start && !text[at..].starts_with(' ') {
            let end = if chance > start { chance } else { at };
            let line = &text[start..end];
            let sign = if line.ends_with(SOFT_HYPHEN) { "-" } else { "" };
            lines.push(line.trim_end().replace(SOFT_HYPHEN, "") + sign);
            used = if end == at { 0.0 } else { since };
            start = end;
        }
        used += advance;
        since += advance;
    }
    lines.push(text[start..].replace(SOFT_HYPHEN, ""));
    lines
}
