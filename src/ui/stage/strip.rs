//! The strip beneath the board: a sentence, its reason, and a row of controls.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Ui, pos2, vec2};

use super::across::{self, Across};
use super::timeline;
use crate::learn::course::course;
use crate::state::{Destination, PlayCommand, Stage};
use crate::text::story::{Story, Tone};
use crate::text::{lessons, rulebook, tr};
use crate::ui::{
    Button, Look, TIGHT, Text, Type, View, cut_bottom, cut_right, cut_top, fitted, row, row_width,
    say_changes, theme,
};

#[derive(Default)]
pub struct Strip {
    pub story: Story,
    /// After the headline.
    pub link: Option<PlayCommand>,
    /// At the right of the row of controls, from left to right.
    pub buttons: Vec<Button>,
    /// At its left.
    pub steps: Vec<Button>,
    /// For a player across the table.
    pub across: Across,
    /// Whether the move is gone through by steps, with its timeline and its rules.
    pub stepping: bool,
    /// In small type, where the row has room.
    pub footnote: String,
}

fn headline_size(view: &View) -> f32 {
    let (least, usual) = view.medium.headline;
    view.scaled(least, usual)
}

fn detail_size(view: &View) -> f32 {
    (headline_size(view) * 0.76).round()
}

/// The height of a line of type, as a multiple of its size.
const LINE: f32 = 1.38;

impl Strip {
    /// It is the same whatever the strip holds, so that the board above never moves.
    pub fn height(view: &View) -> f32 {
        let lines = view.medium.lines_of_detail;
        let words = LINE * (headline_size(view) + lines * detail_size(view));
        (words + TIGHT + view.control_height()).ceil()
    }

    /// Of `show_across`.
    pub fn height_across(view: &View) -> f32 {
        (LINE * (headline_size(view) + 2.0 * detail_size(view)) + TIGHT).ceil()
    }

    /// Returns the room that is left in the row of controls.
    pub fn show(self, view: &View, ui: &mut Ui, mut rect: Rect) -> Rect {
        announce(view, ui, rect, &self.story);
        let controls = cut_bottom(&mut rect, view.control_height());
        cut_bottom(&mut rect, TIGHT);
        self.words(view, ui, rect);
        self.controls(view, ui, controls)
    }

    /// The words again, for a player across the table, with controls of their own.
    pub fn show_across(&mut self, view: &View, ui: &mut Ui, mut rect: Rect) {
        cut_bottom(&mut rect, TIGHT);
        let (headline, detail, last) = self.lines(view);
        let mut lines = vec![(headline, LINE * headline_size(view))];
        let beneath = [detail].into_iter().chain(last);
        lines.extend(beneath.map(|text| (text, LINE * detail_size(view))));
        across::show(view, ui, rect, lines, std::mem::take(&mut self.across));
    }

    /// The headline, its reason or a remark on what was just tried, and what is left to play for.
    fn lines(&self, view: &View) -> (Text, Text, Option<Text>) {
        let (story, colors) = (&self.story, view.colors);
        let headline = Text::new(
            &story.headline,
            theme::bold(headline_size(view)),
            colors.text,
        );
        let plain =
            |words: &String, color| Text::new(words, theme::regular(detail_size(view)), color);
        let detail = plain(&story.detail, colors.muted);
        let outlook = (!story.outlook.is_empty()).then(|| plain(&story.outlook, colors.text));
        let Some(aside) = &story.aside else {
            return (headline, detail, outlook);
        };
        // The pointer nearly always rests on a hole, and must not hide why a four was captured.
        let has_reason = self.link.is_some() && view.state.play.note_in_view().is_empty();
        let is_worth_keeping = has_reason && !story.detail.is_empty() && *aside != story.detail;
        match (is_worth_keeping, outlook) {
            (true, None) => (headline, detail, Some(plain(aside, colors.capture))),
            (_, outlook) => (headline, plain(aside, colors.capture), outlook),
        }
    }

    fn words(&self, view: &View, ui: &mut Ui, mut rect: Rect) {
        let story = &self.story;
        let mut top = cut_top(&mut rect, LINE * headline_size(view));
        if !is_at_rest(view) || story.tone != Tone::Plain {
            let caption = view.label(&story.caption, Type::Strong);
            let caption = caption.color(view.colors.of_tone(story.tone));
            let width = caption.galley(ui, top.width() * 0.4).size().x + 1.0;
            caption.show(&mut row(ui, "caption", cut_right(&mut top, width)));
        }
        let rule = story
            .topic
            .filter(|_| story.aside.is_none() && self.stepping);
        let label = |topic| tr!("story-rule", rule = rulebook::heading(topic));
        let rule = rule.map(|topic| Button::to(label(topic), Destination::Rule(topic)));
        let link = self.link.clone().map(|verb| Button::of(view, verb));
        let (headline, detail, outlook) = self.lines(view);
        line(view, ui, "headline", top, headline, link);
        if let Some(outlook) = outlook {
            let lesson = story.lesson.map(|index| {
                let label = tr!("race-lesson", lesson = lessons::title(&course()[index]));
                Button::to(label, Destination::Lesson(index))
            });
            let last = cut_bottom(&mut rect, LINE * detail_size(view));
            line(view, ui, "outlook", last, outlook, lesson);
        }
        line(view, ui, "detail", rect, detail, rule);
    }

    fn controls(self, view: &View, ui: &mut Ui, rect: Rect) -> Rect {
        let mut spare = rect;
        view.bar(&mut row(ui, "controls", rect), self.buttons, |ui| {
            let left = &mut row(ui, "steps", ui.max_rect());
            fitted(view, left, self.steps, view.gap);
            spare = left.available_rect_before_wrap();
        });
        if self.stepping && !is_at_rest(view) {
            timeline::show(view, ui, spare.shrink2(vec2(view.gap, 0.0)));
        } else if spare.width() > 160.0 {
            let footnote = view.text(self.footnote, Type::Aside).rows(2);
            footnote.show(&mut row(ui, "footnote", spare));
        }
        spare
    }
}

fn is_at_rest(view: &View) -> bool {
    view.state.stage().is_none_or(Stage::is_at_rest)
}

/// Words from the top left of `rect`, with a link after their first line.
fn line(view: &View, ui: &mut Ui, name: &str, mut rect: Rect, text: Text, link: Option<Button>) {
    let link = link.map(|link| link.look(Look::Link).height(view.small_control_height()));
    let width = row_width(view, ui, link.as_slice(), 0.0).min(rect.width() * 0.3);
    cut_right(&mut rect, width);
    let words = text.fill(ui, name, rect).rect;
    if let Some(link) = link {
        let middle = words.top() + words.height().min(LINE * headline_size(view)) / 2.0;
        let size = vec2(width, view.small_control_height());
        let room = Rect::from_center_size(pos2(words.right() + width / 2.0, middle), size);
        link.fill(view, &mut row(ui, &format!("{name} link"), room));
    }
}

/// As one announcement, because a screen reader says separate ones in any order.
pub fn announce(view: &View, ui: &Ui, rect: Rect, story: &Story) {
    let detail = story.aside.as_ref().unwrap_or(&story.detail);
    let has_news = is_at_rest(view) || story.tone != Tone::Plain;
    let caption = if has_news { story.caption.as_str() } else { "" };
    let parts = [&story.headline, detail, &story.outlook, caption];
    let spoken = || Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" ");
    say_changes(&view.describe(ui, rect, "announcer", Role::Status, spoken));
}
