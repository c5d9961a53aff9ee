//! The strip beneath the board: a sentence, its reason, and a row of controls.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Color32, Rect, Ui, pos2, vec2};

use super::timeline;
use crate::playback::Transport;
use crate::state::{Destination, SettingsCommand, StageCommand, Verb};
use crate::text::story::{Story, Tone};
use crate::text::{rulebook, tr};
use crate::ui::View;
use crate::ui::theme::{self, Space, Type};
use crate::ui::widgets::{
    Button, Facing, Look, Text, cut_bottom, cut_left, cut_right, cut_top, fitted, flush_right, row,
    row_width,
};

#[derive(Default)]
pub struct Strip {
    pub story: Story,
    /// After the headline, and after the detail. The story's rule takes the second if it is free.
    pub links: [Option<Verb>; 2],
    /// At the right of the row of controls, from left to right.
    pub buttons: Vec<Button>,
    /// Whether the controls for stepping are shown. Without them, a running move offers Skip.
    pub stepping: bool,
    /// Whether Step by step and Quiz end the row.
    pub switches: bool,
    /// In small type, where the row has room.
    pub footnote: String,
}

fn headline_size(view: &View) -> f32 {
    let role = if view.state.nav.is_projected() {
        Type::Display
    } else {
        Type::Heading
    };
    (view.font(role).size
        * if view.state.nav.is_projected() {
            0.9
        } else {
            1.14
        })
    .round()
}

fn detail_size(view: &View) -> f32 {
    (headline_size(view) * 0.74)
        .round()
        .max(view.font(Type::Body).size)
}

/// The height of a line of type, as a multiple of its size.
const LINE: f32 = 1.38;

impl Strip {
    /// It is the same whatever the strip holds, so that the board above never moves.
    pub fn height(view: &View) -> f32 {
        let lines = if view.state.nav.is_projected() {
            3.0
        } else {
            2.0
        };
        (LINE * (headline_size(view) + lines * detail_size(view)) + view.control_height()).ceil()
    }

    /// Of `paint_across`.
    pub fn height_across(view: &View) -> f32 {
        (LINE * (headline_size(view) + detail_size(view))).ceil()
    }

    /// A button for each offer. The first stands out, unless they are a free choice.
    pub fn offers(view: &View, offers: &[Verb], has_a_likeliest: bool) -> Vec<Button> {
        let button = |(index, verb): (usize, &Verb)| {
            let look = if index == 0 && has_a_likeliest {
                Look::Primary
            } else {
                Look::Plain
            };
            Button::of(view, verb.clone()).look(look)
        };
        offers.iter().enumerate().map(button).collect()
    }

    /// Returns the room that is left in the row of controls.
    pub fn show(self, view: &View, ui: &mut Ui, mut rect: Rect) -> Rect {
        announce(view, ui, rect, &self.story);
        let controls = cut_bottom(&mut rect, view.control_height());
        self.words(view, ui, rect);
        self.controls(view, ui, controls)
    }

    /// The words again, for a player across the table.
    pub fn paint_across(&self, view: &View, ui: &Ui, rect: Rect) {
        let facing = Facing::new(rect.center(), true);
        let mut corner = rect.min;
        for text in self.lines(view) {
            let words = text.rows(1).galley(ui, rect.width());
            facing.paint(ui.painter(), corner, words);
            corner.y += LINE * headline_size(view);
        }
    }

    /// The headline, and beneath it the reason or a remark on what was just tried.
    fn lines(&self, view: &View) -> [Text; 2] {
        let (story, colors) = (&self.story, view.colors);
        let (detail, color) = match (&story.aside, &self.links[1]) {
            (Some(aside), _) => (aside, colors.capture),
            (None, Some(_)) => (&story.detail, colors.text),
            (None, None) => (&story.detail, colors.muted),
        };
        // Two lines that each lead somewhere are a pair, to be weighed against each other.
        let font = match self.links[1].is_some() && story.aside.is_none() {
            true => theme::bold(headline_size(view)),
            false => theme::regular(detail_size(view)),
        };
        [
            Text::new(
                &story.headline,
                theme::bold(headline_size(view)),
                colors.text,
            ),
            Text::new(detail, font, color),
        ]
    }

    fn words(&self, view: &View, ui: &mut Ui, mut rect: Rect) {
        let story = &self.story;
        let mut top = cut_top(&mut rect, LINE * headline_size(view));
        if !is_at_rest(view) || story.tone != Tone::Plain {
            let caption = view
                .text(&story.caption, Type::Strong)
                .color(tone_color(view, story));
            let width = caption.galley(ui, top.width() * 0.4).size().x + 1.0;
            caption.line(ui, "caption", cut_right(&mut top, width));
        }
        let rule = story
            .topic
            .filter(|_| story.aside.is_none() && self.stepping)
            .map(|topic| {
                Button::new(tr!("story-rule", rule = rulebook::heading(topic)))
                    .sends(Destination::Rule(topic))
            });
        let [first, second] = self.links.clone().map(|verb| Some(Button::of(view, verb?)));
        let [headline, detail] = self.lines(view);
        line(view, ui, "headline", top, headline, first);
        line(view, ui, "detail", rect, detail, second.or(rule));
    }

    fn controls(self, view: &View, ui: &mut Ui, mut rect: Rect) -> Rect {
        let gap = view.space(Space::Wide);
        let steps = steps(view, self.stepping);
        // The left is shown first, as Tab follows that order.
        let width = row_width(view, ui, &steps, Space::Gap).min(rect.width() * 0.5);
        fitted(
            view,
            &mut row(ui, "steps", cut_left(&mut rect, width)),
            steps,
            Space::Gap,
        );
        cut_left(&mut rect, if width > 0.0 { gap } else { 0.0 });

        let reserved = if self.switches {
            switches_width(view, ui)
        } else {
            0.0
        };
        let switches_room = cut_right(&mut rect, reserved);
        let width = row_width(view, ui, &self.buttons, Space::Gap).min(rect.width());
        let buttons_room = cut_right(&mut rect, width);
        cut_right(&mut rect, gap);
        if self.stepping && !is_at_rest(view) {
            timeline::show(view, ui, rect);
        } else if rect.width() > 160.0 {
            view.text(self.footnote, Type::Aside)
                .rows(2)
                .show(&mut row(ui, "footnote", rect));
        }
        fitted(
            view,
            &mut row(ui, "buttons", buttons_room),
            self.buttons,
            Space::Gap,
        );
        if self.switches {
            flush_right(ui, "switches", switches_room, |ui| {
                for (label, on, command) in switches(view) {
                    view.send_any(view.switch(ui, &label, on).then_some(command));
                }
            });
        }
        rect
    }
}

fn is_at_rest(view: &View) -> bool {
    view.state
        .stage()
        .is_none_or(|(stage, _)| stage.is_at_rest())
}

fn tone_color(view: &View, story: &Story) -> Color32 {
    match story.tone {
        Tone::Good => view.colors.good,
        Tone::Bad => view.colors.bad,
        Tone::Remark => view.colors.capture,
        Tone::Plain => view.colors.muted,
    }
}

/// Words from the top left of `rect`, with a link after their first line.
fn line(view: &View, ui: &mut Ui, name: &str, mut rect: Rect, text: Text, link: Option<Button>) {
    let link = link.map(|link| link.look(Look::Link).height(view.small_control_height()));
    let width = link
        .as_ref()
        .map_or(0.0, |link| link.natural_width(view, ui))
        .min(rect.width() * 0.3);
    cut_right(&mut rect, width);
    let words = text.fill(ui, name, rect).rect;
    if let Some(link) = link {
        let middle = words.top() + words.height().min(LINE * headline_size(view)) / 2.0;
        let size = vec2(width, view.small_control_height());
        let room = Rect::from_center_size(pos2(words.right() + width / 2.0, middle), size);
        link.width(width)
            .show(view, &mut row(ui, &format!("{name} link"), room));
    }
}

fn steps(view: &View, stepping: bool) -> Vec<Button> {
    let button = |transport| Button::of(view, StageCommand::Transport(transport));
    let (back, forward) = (button(Transport::Back), button(Transport::Forward));
    let skip = button(Transport::SkipToEnd);
    match (stepping, is_at_rest(view)) {
        (false, true) => Vec::new(),
        (false, false) => vec![skip.label(tr!("strip-skip"))],
        (true, true) => vec![back, forward.look(Look::Primary)],
        (true, false) => vec![
            back,
            forward.look(Look::Primary),
            button(Transport::PauseOrResume).icon_only(true),
            button(Transport::NextLap),
            skip.label(tr!("strip-skip")),
        ],
    }
}

fn switches(view: &View) -> Vec<(String, bool, SettingsCommand)> {
    let settings = &view.state.settings;
    let quiz = (tr!("verb-quiz"), settings.quiz, SettingsCommand::Quiz);
    let stepping = (
        tr!("verb-step-by-step"),
        settings.step_by_step,
        SettingsCommand::StepByStep,
    );
    let offers_quiz = settings.step_by_step && view.state.nav.shows_play();
    offers_quiz
        .then_some(quiz)
        .into_iter()
        .chain([stepping])
        .collect()
}

fn switches_width(view: &View, ui: &Ui) -> f32 {
    /// A switch without its words, and the gap before it.
    const SWITCH: f32 = 64.0;
    let width = |(label, ..): (String, _, _)| {
        view.text(label, Type::Body)
            .galley(ui, f32::INFINITY)
            .size()
            .x
            + SWITCH
    };
    switches(view).into_iter().map(width).sum()
}

/// As one announcement, because a screen reader says separate ones in any order.
pub fn announce(view: &View, ui: &Ui, rect: Rect, story: &Story) {
    let detail = story.aside.as_ref().unwrap_or(&story.detail);
    let has_news = is_at_rest(view) || story.tone != Tone::Plain;
    let caption = if has_news { story.caption.as_str() } else { "" };
    let spoken = || {
        [&story.headline, detail, caption]
            .join(" ")
            .trim()
            .to_owned()
    };
    let announcer = view.describe(ui, rect, "announcer", Role::Status, spoken);
    ui.ctx()
        .accesskit_node_builder(announcer.id, |node| node.set_live(Live::Polite));
}
