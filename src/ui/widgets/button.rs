//! Buttons, alone and side by side.

use std::f32::consts::PI;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

use crate::state::{TeachCommand, Verb};
use crate::text::{labelled, story::notices, tr};
use crate::ui::board::Sign;
use crate::ui::commands::{Back, Label, Labelled};
use crate::ui::shortcuts::shortcut_text;
use crate::ui::{Icon, TIGHT, Text, Type, View, radius};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// The likeliest next thing to press.
    Primary,
    /// Flat, where the others are raised. An icon alone has no outline either.
    Quiet,
    /// Small, in the accent colour, and leads to another page.
    Link,
    /// One of a set, and whether it is the chosen one.
    Tab(bool),
    /// On or off.
    Switch(bool),
    /// A line in a menu, with its shortcut at the right.
    MenuItem,
}

impl Look {
    /// For the likeliest next thing to press.
    pub fn primary_if(it_is: bool) -> Self {
        if it_is { Self::Primary } else { Self::Plain }
    }

    /// For a screen reader.
    pub(super) fn described(self, name: &str, enabled: bool) -> WidgetInfo {
        match self {
            Self::Tab(chosen) => WidgetInfo::selected(Role::RadioButton, true, chosen, name),
            Self::Switch(on) => WidgetInfo::selected(Role::CheckBox, true, on, name),
            _ => WidgetInfo::labeled(Role::Button, enabled, name),
        }
    }
}

const SHORTCUT_ROOM: f32 = 64.0;
const ICON_GAP: f32 = 6.0;
const MENU_MARGIN: f32 = 10.0;
/// The room that a switch takes before its label.
pub const SWITCH_WIDTH: f32 = 48.0;

#[derive(Default)]
#[must_use]
pub struct Button {
    label: String,
    /// What a screen reader calls it, where the label alone would not do.
    name: Option<String>,
    icon: Option<Icon>,
    icon_only: bool,
    large: bool,
    is_pointed_at: bool,
    look: Look,
    width: Option<f32>,
    height: Option<f32>,
    verb: Option<Verb>,
    /// The items of the menu that it opens, with a line between the groups.
    groups: Vec<Vec<Button>>,
}

impl Button {
    /// The size of the hand that may point at one.
    pub const HAND: f32 = 48.0;

    pub fn new(label: String) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    /// Takes its label, icon, shortcut and availability from the verb, and sends it when pressed.
    pub fn of(view: &View, command: impl Labelled) -> Self {
        let Label { words, icon } = command.label(view.state);
        let button = Self::to(words, command.verb());
        Self { icon, ..button }
    }

    pub fn cancel() -> Self {
        Self::to(tr!("verb-cancel"), Verb::Back).quiet()
    }

    pub fn back(view: &View) -> Self {
        Self::of(view, Back)
    }

    /// Whether it is `Button::back`, under any label.
    pub(super) fn is_back(&self) -> bool {
        self.verb == Some(Verb::Back) && self.icon == Some(Icon::StepBack)
    }

    /// From the position in view.
    pub fn make_exercise(view: &View) -> Self {
        let label = match view.state.draft {
            Some(_) => tr!("teach-use-board"),
            None => tr!("teach-make-exercise"),
        };
        Self::to(label, TeachCommand::MakeExercise)
    }

    /// From a screen that has no header.
    pub fn leave(view: &View) -> Self {
        Self::of(view, Back).label(tr!("exercise-leave")).quiet()
    }

    pub fn to(label: String, verb: impl Into<Verb>) -> Self {
        Self::new(label).sends(verb)
    }

    pub fn menu(label: String, items: impl IntoIterator<Item = Self>) -> Self {
        Self::opener(label).groups([Vec::from_iter(items)])
    }

    pub fn groups(mut self, groups: impl IntoIterator<Item = Vec<Self>>) -> Self {
        self.groups.extend(groups);
        self
    }

    /// It leads to a list.
    pub fn opener(label: String) -> Self {
        Self::new(label).icon(Icon::Down)
    }

    pub fn sends(mut self, verb: impl Into<Verb>) -> Self {
        self.verb = Some(verb.into());
        self
    }

    pub fn label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn name(mut self, name: String) -> Self {
        self.name = Some(name);
        self
    }

    /// For a screen reader, where several have one label.
    pub fn about(self, subject: &str) -> Self {
        let name = labelled(&self.label, subject);
        self.name(name)
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// The label is then only for the tooltip and a screen reader.
    pub fn icon_only(mut self) -> Self {
        self.icon_only = true;
        self
    }

    pub fn primary(self) -> Self {
        self.look(Look::Primary)
    }

    pub fn quiet(self) -> Self {
        self.look(Look::Quiet)
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn width(mut self, width: f32) -> Self {
        self.width = Some(width.max(1.0));
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.height = Some(height);
        self
    }

    pub fn large(mut self) -> Self {
        self.large = true;
        self
    }

    /// The hand points at it, as at a hole that is to be clicked.
    pub fn pointed_at_if(mut self, it_is: bool) -> Self {
        self.is_pointed_at = it_is;
        self
    }

    fn colors(&self, view: &View, enabled: bool, hovered: bool) -> (Color32, Color32) {
        let colors = view.colors;
        let faint = |strength| colors.button_hover.gamma_multiply(strength);

        match self.look {
            Look::Switch(_) => (Color32::TRANSPARENT, colors.text),
            _ if !enabled => (Color32::TRANSPARENT, colors.disabled),
            Look::Primary if hovered => (
                colors.primary().lerp_to_gamma(colors.text, 0.2),
                colors.on_accent,
            ),
            Look::Primary => (colors.primary(), colors.on_accent),
            Look::Tab(true) => (colors.chosen, colors.on_wood),
            Look::Tab(false) if hovered => (faint(0.6), colors.text),
            _ if hovered => (colors.button_hover, colors.text),
            Look::Plain => (colors.button, colors.text),
            Look::Quiet if self.icon_only => (Color32::TRANSPARENT, colors.muted),
            Look::Quiet => (colors.card, colors.text),
            Look::MenuItem => (Color32::TRANSPARENT, colors.text),
            Look::Link => (Color32::TRANSPARENT, colors.capture),
            Look::Tab(false) => (Color32::TRANSPARENT, colors.muted),
        }
    }

    fn edge(&self, view: &View, enabled: bool) -> Color32 {
        let colors = view.colors;
        match self.look {
            Look::Quiet if self.icon_only => Color32::TRANSPARENT,
            Look::Plain | Look::Primary | Look::Quiet if !enabled => colors.edge,
            Look::Plain | Look::Quiet => colors.button_edge,
            _ => Color32::TRANSPARENT,
        }
    }

    fn icon_room(&self) -> f32 {
        match self.look {
            Look::Switch(_) => SWITCH_WIDTH,
            Look::MenuItem => 0.0,
            _ => self.icon.map_or(0.0, |_| Icon::SIZE + ICON_GAP),
        }
    }

    fn text(&self, view: &View, strong: bool) -> Text {
        let role = match self.look {
            _ if self.large => Type::Heading,
            Look::Link => Type::Aside,
            _ if strong => Type::Strong,
            _ => Type::Body,
        };
        let label = if self.icon_only { "" } else { &self.label };
        view.label(label, role).color(Color32::PLACEHOLDER)
    }

    pub fn natural_width(&self, view: &View, ui: &Ui) -> f32 {
        // A tab is measured in bold, so that choosing one moves none of the others.
        let text = self.text(view, matches!(self.look, Look::Primary | Look::Tab(_)));
        let words = || text.galley(ui, f32::INFINITY).size().x + 2.0 * view.wide;
        match (self.width, self.look) {
            (Some(width), _) => width,
            _ if self.icon_only => self.height.unwrap_or(view.control_height()) + 2.0,
            (_, Look::Switch(_)) => words().ceil() + SWITCH_WIDTH - 2.0 * (view.wide - TIGHT),
            (_, Look::MenuItem) => words().ceil() + SHORTCUT_ROOM,
            _ => words().ceil() + self.icon_room(),
        }
    }

    /// Shows it as wide as `ui` has room for.
    pub fn fill(self, view: &View, ui: &mut Ui) -> Response {
        self.width(ui.available_width().floor()).show(view, ui)
    }

    pub fn show(mut self, view: &View, ui: &mut Ui) -> Response {
        let verb = self.verb.as_ref();
        let refusal = verb.and_then(|verb| view.state.check(verb).err());
        let refusal = refusal.map(|refusal| notices::refusal(&refusal, view.state));
        let shortcut = verb.and_then(|verb| shortcut_text(verb, ui.ctx()));
        let height = self.height.unwrap_or(view.control_height());
        let (auto_id, rect) = ui.allocate_space(vec2(self.natural_width(view, ui).ceil(), height));
        let id = verb.map_or(auto_id, |verb| ui.scope_id().with(format!("{verb:?}")));
        // It can be pressed even when refused, and then the screen says why.
        // Tab passes over the step controls while there is nothing to step.
        let idle = refusal.is_some() && matches!(verb, Some(Verb::Stage(_)));
        let mut sense = Sense::CLICK;
        sense.set(Sense::FOCUSABLE, !idle || ui.memory(|it| it.has_focus(id)));
        let mut response = ui.interact(rect, id, sense);
        self.paint(view, ui, &response, refusal.is_none());
        if self.look == Look::MenuItem {
            let (painter, end) = (ui.painter(), rect.shrink2(vec2(MENU_MARGIN, 0.0)));
            if self.icon == Some(Icon::Check) {
                let middle = end.right_center() - vec2(Icon::SIZE / 2.0, 0.0);
                Icon::Check.paint(painter, middle, view.colors.good);
            } else if let Some(shortcut) = &shortcut {
                let shortcut = view.text(shortcut, Type::Small);
                shortcut.paint(painter, end, Align2::RIGHT_CENTER);
            }
            super::menu::enlist(ui, &response);
        }
        if !self.groups.is_empty() {
            view.menu(&response, std::mem::take(&mut self.groups));
        }
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| self.look.described(name, refusal.is_none()));
        view.send_any(self.verb.filter(|_| response.clicked()));
        if refusal.is_some() {
            response
                .ctx
                .accesskit_node_builder(response.id, |node| node.set_disabled());
        } else {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let keyed = shortcut.filter(|_| self.look != Look::MenuItem);
        let keyed = keyed.map(|shortcut| format!("{name} ({shortcut})"));
        match refusal.or(keyed).or(self.icon_only.then(|| name.clone())) {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        }
    }

    fn paint(&self, view: &View, ui: &Ui, response: &Response, enabled: bool) {
        let (rect, painter) = (response.rect, ui.painter());
        let (fill, color) = self.colors(view, enabled, response.hovered());
        let edge = Stroke::new(1.0, self.edge(view, enabled));
        let radius = match self.look {
            Look::Tab(_) => rect.height() / 2.0,
            _ => radius::CONTROL,
        };
        let is_raised = matches!(self.look, Look::Plain | Look::Primary | Look::Tab(true));
        if is_raised && enabled && !response.is_pointer_button_down_on() {
            painter.add(view.colors.lifted().as_shape(rect, radius));
        }
        painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
        let room = rect.width() - self.icon_room() - 2.0 * TIGHT;
        let text = self.text(view, matches!(self.look, Look::Primary | Look::Tab(true)));
        let text = text.galley(ui, room);
        let left = match self.look {
            _ if self.icon_only => rect.center().x - Icon::SIZE / 2.0,
            Look::MenuItem => rect.left() + MENU_MARGIN,
            Look::Switch(_) => rect.left(),
            _ => rect.center().x - (text.size().x + self.icon_room()) / 2.0,
        };
        // The arrow of a list follows its words.
        let (icon_left, text_left) = match self.icon {
            Some(Icon::Down) if !self.icon_only => (left + text.size().x + ICON_GAP, left),
            _ => (left, left + self.icon_room()),
        };
        if let Look::Switch(on) = self.look {
            paint_switch(view, ui, rect.left_center(), on);
        } else if let Some(icon) = self.icon.filter(|_| self.look != Look::MenuItem) {
            let tint = match icon {
                Icon::Player(side) if self.look != Look::Primary => view.colors.accent[side],
                _ => color,
            };
            let middle = pos2(icon_left + Icon::SIZE / 2.0, rect.center().y);
            icon.paint(painter, middle, tint);
        }
        if !self.icon_only {
            let top = rect.center().y - text.size().y / 2.0;
            painter.galley(pos2(text_left, top), text, color);
        }
        view.show_focus(ui, response, radius);
        if self.is_pointed_at && view.medium.is_at_hand {
            paint_hand(view, ui, rect);
        }
    }
}

/// It comes from where the window has room and no words.
fn paint_hand(view: &View, ui: &Ui, button: Rect) {
    let middle = ui.ctx().content_rect().center();
    let (tip, turn) = if button.top() < middle.y {
        (
            button.right_bottom() - vec2(Button::HAND * 0.7, view.gap),
            0.0,
        )
    } else if button.right() < middle.x {
        (button.right_center() - vec2(view.gap, 0.0), -1.2)
    } else {
        (
            button.right_top() + vec2(-Button::HAND / 4.0, view.gap),
            PI + 0.25,
        )
    };
    if ui.is_rect_visible(button) {
        let painter = ui.ctx().layer_painter(ui.layer_id());
        Sign::new(&painter, view.colors, tip, Button::HAND)
            .turned(turn)
            .hand();
    }
}

fn paint_switch(view: &View, ui: &Ui, left: Pos2, on: bool) {
    let (colors, painter) = (view.colors, ui.painter());
    let track = Rect::from_center_size(left + vec2(21.0, 0.0), vec2(38.0, 22.0));
    let (fill, edge, knob, along) = match on {
        true => (colors.primary(), colors.primary(), colors.on_accent, 8.0),
        false => (colors.button, colors.muted, colors.muted, -8.0),
    };
    painter.rect(track, 11.0, fill, (1.0, edge), StrokeKind::Inside);
    let radius = if on { 8.0 } else { 6.5 };
    painter.circle_filled(track.center() + vec2(along, 0.0), radius, knob);
}

/// The width that buttons side by side would like.
pub fn row_width(view: &View, ui: &Ui, buttons: &[Button], gap: f32) -> f32 {
    let widths = buttons.iter().map(|button| button.natural_width(view, ui));
    (widths.map(|width| width + gap).sum::<f32>() - gap).max(0.0)
}

/// Shows buttons in a row, with their words made smaller if the row is too short for them.
pub fn fitted(view: &View, row: &mut Ui, buttons: Vec<Button>, gap: f32) -> Vec<Response> {
    row.spacing_mut().item_spacing.x = gap;
    let worded = buttons.iter().filter(|button| !button.icon_only);
    let flexible: f32 = worded.map(|button| button.natural_width(view, row)).sum();
    let excess = (row_width(view, row, &buttons, gap) - row.available_width()).max(0.0);
    let show = |button: Button| {
        let squeezed = if button.icon_only { 0.0 } else { excess };
        let width =
            (button.natural_width(view, row) * (1.0 - squeezed / flexible.max(1.0))).floor();
        button.width(width).show(view, row)
    };
    buttons.into_iter().map(show).collect()
}
