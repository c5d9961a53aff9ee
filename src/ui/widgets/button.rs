//! Buttons, alone and side by side.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::{Icon, Text};
use crate::state::Verb;
use crate::text::story::notices;
use crate::ui::View;
use crate::ui::commands::{label_and_icon, shortcut_text};
use crate::ui::theme::{Space, Type, radius};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// The likeliest next thing to press.
    Primary,
    /// No fill until the pointer is on it.
    Quiet,
    /// Small, in the accent colour, and leads to another page.
    Link,
    /// One of a set, and whether it is the chosen one.
    Tab(bool),
    /// A line in a menu, with its shortcut at the right.
    MenuItem,
}

impl Look {
    /// For a screen reader.
    pub(super) fn described(self, name: &str, enabled: bool) -> WidgetInfo {
        match self {
            Self::Tab(chosen) => WidgetInfo::selected(Role::RadioButton, true, chosen, name),
            _ => WidgetInfo::labeled(Role::Button, enabled, name),
        }
    }
}

const SHORTCUT_ROOM: f32 = 64.0;
const MENU_MARGIN: f32 = 10.0;

#[derive(Default)]
#[must_use]
pub struct Button {
    label: String,
    /// What a screen reader calls it, where the label alone would not do.
    name: Option<String>,
    icon: Option<Icon>,
    icon_only: bool,
    large: bool,
    look: Look,
    width: Option<f32>,
    height: Option<f32>,
    verb: Option<Verb>,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    /// Takes its label, icon, shortcut and availability from the verb, and sends it when pressed.
    pub fn of(view: &View, verb: impl Into<Verb>) -> Self {
        let verb = verb.into();
        let (label, icon) = label_and_icon(&verb, view.state);
        Self {
            icon,
            ..Self::new(label).sends(verb)
        }
    }

    /// For opening a menu.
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

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn icon_only(self, icon_only: bool) -> Self {
        Self { icon_only, ..self }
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

    fn colors(&self, view: &View, enabled: bool, hovered: bool) -> (Color32, Color32) {
        let colors = view.colors;
        match self.look {
            Look::Plain | Look::Primary if !enabled => {
                (colors.button.gamma_multiply(0.35), colors.disabled)
            }
            _ if !enabled => (Color32::TRANSPARENT, colors.disabled),
            Look::Primary if hovered => (
                colors.primary().lerp_to_gamma(colors.text, 0.2),
                colors.on_accent,
            ),
            Look::Primary => (colors.primary(), colors.on_accent),
            Look::Tab(true) => (colors.button_hover, colors.text),
            Look::Tab(false) if hovered => (colors.button.gamma_multiply(0.6), colors.text),
            _ if hovered => (colors.button_hover, colors.text),
            Look::Plain => (colors.button, colors.text),
            Look::MenuItem => (Color32::TRANSPARENT, colors.text),
            Look::Link => (Color32::TRANSPARENT, colors.capture),
            Look::Quiet | Look::Tab(false) => (Color32::TRANSPARENT, colors.muted),
        }
    }

    fn height_in(&self, view: &View) -> f32 {
        self.height.unwrap_or(view.control_height())
    }

    fn shown_icon(&self) -> Option<Icon> {
        self.icon.filter(|_| self.look != Look::MenuItem)
    }

    fn icon_room(&self) -> f32 {
        self.shown_icon().map_or(0.0, |_| Icon::SIZE + 6.0)
    }

    fn text(&self, view: &View, strong: bool) -> Text {
        let role = match self.look {
            _ if self.large => Type::Heading,
            Look::Link => Type::Aside,
            _ if strong => Type::Strong,
            _ => Type::Body,
        };
        let label = if self.icon_only { "" } else { &self.label };
        view.text(label, role).color(Color32::PLACEHOLDER).rows(1)
    }

    pub fn natural_width(&self, view: &View, ui: &Ui) -> f32 {
        // A tab is measured in bold, so that choosing one moves none of the others.
        let text = self.text(view, matches!(self.look, Look::Primary | Look::Tab(_)));
        let words = || text.galley(ui, f32::INFINITY).size().x + 2.0 * view.space(Space::Wide);
        match (self.width, self.look) {
            (Some(width), _) => width,
            _ if self.icon_only => self.height_in(view) + 2.0,
            (_, Look::MenuItem) => words().ceil() + SHORTCUT_ROOM,
            _ => words().ceil() + self.icon_room(),
        }
    }

    pub fn show(self, view: &View, ui: &mut Ui) -> Response {
        let verb = self.verb.as_ref();
        let refusal = verb.and_then(|verb| view.state.check(verb).err());
        let refusal = refusal.map(|refusal| notices::refusal(&refusal, view.state));
        let shortcut = verb.and_then(|verb| shortcut_text(verb, ui.ctx()));
        let size = vec2(self.natural_width(view, ui).ceil(), self.height_in(view));
        let (auto_id, rect) = ui.allocate_space(size);
        let id = verb.map_or(auto_id, |verb| ui.scope_id().with(format!("{verb:?}")));
        // It can be pressed even when refused, and then the screen says why.
        // Tab passes over the step controls while there is nothing to step.
        let idle = refusal.is_some() && matches!(verb, Some(Verb::Stage(_)));
        let sense = match idle && !ui.memory(|memory| memory.has_focus(id)) {
            true => Sense::CLICK,
            false => Sense::click(),
        };
        let response = ui.interact(rect, id, sense);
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
        self.finish(view, response, refusal, shortcut)
    }

    fn paint(&self, view: &View, ui: &Ui, response: &Response, enabled: bool) {
        let (rect, painter) = (response.rect, ui.painter());
        let (fill, color) = self.colors(view, enabled, response.hovered());
        let framed = enabled && matches!(self.look, Look::Plain | Look::Tab(true));
        let edge = Stroke::new(if framed { 1.0 } else { 0.0 }, view.colors.edge);
        let radius = match self.look {
            Look::Tab(_) => rect.height() / 2.0,
            _ => radius::CONTROL,
        };
        painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
        let room = rect.width() - self.icon_room() - 2.0 * view.space(Space::Tight);
        let text = self.text(view, matches!(self.look, Look::Primary | Look::Tab(true)));
        let text = text.galley(ui, room);
        let left = match self.look {
            _ if self.icon_only => rect.center().x - Icon::SIZE / 2.0,
            Look::MenuItem => rect.left() + MENU_MARGIN,
            _ => rect.center().x - (text.size().x + self.icon_room()) / 2.0,
        };
        if let Some(icon) = self.shown_icon() {
            let tint = match icon {
                Icon::Player(side) if self.look != Look::Primary => view.colors.accent[side],
                _ => color,
            };
            let middle = pos2(left + Icon::SIZE / 2.0, rect.center().y);
            icon.paint(painter, middle, tint);
        }
        if !self.icon_only {
            let top = rect.center().y - text.size().y / 2.0;
            painter.galley(pos2(left + self.icon_room(), top), text, color);
        }
        view.show_focus(ui, response, radius);
    }

    /// Describes the button, and sends its verb if it was pressed.
    fn finish(
        self,
        view: &View,
        mut response: Response,
        refusal: Option<String>,
        shortcut: Option<String>,
    ) -> Response {
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| self.look.described(name, refusal.is_none()));
        if let Some(verb) = self.verb.clone().filter(|_| response.clicked()) {
            view.send(verb);
        }
        if refusal.is_some() {
            (response.ctx).accesskit_node_builder(response.id, |node| node.set_disabled());
        } else {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let tip = match (refusal, shortcut.filter(|_| self.look != Look::MenuItem)) {
            (Some(reason), _) => Some(reason),
            (None, Some(shortcut)) => Some(format!("{name} ({shortcut})")),
            (None, None) => self.icon_only.then(|| name.clone()),
        };
        match tip {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        }
    }
}

/// The width that buttons side by side would like.
pub fn row_width(view: &View, ui: &Ui, buttons: &[Button], gap: Space) -> f32 {
    let widths = buttons
        .iter()
        .map(|button| button.natural_width(view, ui) + view.space(gap));
    (widths.sum::<f32>() - view.space(gap)).max(0.0)
}

/// Shows buttons in a row, with their words made smaller if the row is too short for them.
pub fn fitted(view: &View, row: &mut Ui, buttons: Vec<Button>, gap: Space) -> Vec<Response> {
    row.spacing_mut().item_spacing.x = view.space(gap);
    let worded = buttons.iter().filter(|button| !button.icon_only);
    let flexible: f32 = worded.map(|button| button.natural_width(view, row)).sum();
    let excess = (row_width(view, row, &buttons, gap) - row.available_width()).max(0.0);
    let show = |button: Button| {
        let share = if button.icon_only {
            1.0
        } else {
            1.0 - excess / flexible
        };
        let width = (button.natural_width(view, row) * share).floor();
        button.width(width).show(view, row)
    };
    buttons.into_iter().map(show).collect()
}
