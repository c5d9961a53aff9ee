mod row;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

pub use row::{fitted, row_width};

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

    pub fn sends(self, verb: impl Into<Verb>) -> Self {
        Self {
            verb: Some(verb.into()),
            ..self
        }
    }

    pub fn label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn name(self, name: String) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn icon_only(self, icon_only: bool) -> Self {
        Self { icon_only, ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width.max(1.0)),
            ..self
        }
    }

    pub fn height(self, height: f32) -> Self {
        Self {
            height: Some(height),
            ..self
        }
    }

    pub fn large(self) -> Self {
        Self {
            large: true,
            ..self
        }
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
        if let Some(width) = self
            .width
            .or(self.icon_only.then(|| self.height_in(view) + 2.0))
        {
            return width;
        }
        // A tab is measured in bold, so that choosing one moves none of the others.
        let text = self.text(view, matches!(self.look, Look::Primary | Look::Tab(_)));
        let shortcut = if self.look == Look::MenuItem {
            SHORTCUT_ROOM
        } else {
            0.0
        };
        let words = text.galley(ui, f32::INFINITY).size().x + self.icon_room() + shortcut;
        (words + 2.0 * view.space(Space::Wide)).ceil()
    }

    pub fn show(self, view: &View, ui: &mut Ui) -> Response {
        let verb = self.verb.as_ref();
        let refusal = verb.and_then(|verb| view.state.check(verb).err());
        let refusal = refusal.map(|refusal| notices::refusal(&refusal, view.state));
        let shortcut = verb.and_then(|verb| shortcut_text(verb, ui.ctx()));
        let (height, icon, icon_room) = (self.height_in(view), self.shown_icon(), self.icon_room());
        let width = self
            .width
            .unwrap_or_else(|| self.natural_width(view, ui))
            .ceil();
        let strong = matches!(self.look, Look::Primary | Look::Tab(true));
        let text = self
            .text(view, strong)
            .galley(ui, width - icon_room - 2.0 * view.space(Space::Tight));
        let (auto_id, rect) = ui.allocate_space(vec2(width, height));
        let id = verb.map_or(auto_id, |verb| ui.scope_id().with(format!("{verb:?}")));
        // It can be pressed even when refused, and then the screen says why.
        // Tab passes over the step controls while there is nothing to step.
        let idle = refusal.is_some() && matches!(verb, Some(Verb::Stage(_)));
        let passed_over = idle && !ui.memory(|memory| memory.has_focus(id));
        let response = ui.interact(
            rect,
            id,
            if passed_over {
                Sense::CLICK
            } else {
                Sense::click()
            },
        );

        let (fill, color) = self.colors(view, refusal.is_none(), response.hovered());
        let framed = refusal.is_none() && matches!(self.look, Look::Plain | Look::Tab(true));
        let edge = Stroke::new(if framed { 1.0 } else { 0.0 }, view.colors.edge);
        let radius = if let Look::Tab(_) = self.look {
            height / 2.0
        } else {
            radius::CONTROL
        };
        let painter = ui.painter();
        painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
        let left = match self.look {
            _ if self.icon_only => rect.center().x - Icon::SIZE / 2.0,
            Look::MenuItem => rect.left() + 10.0,
            _ => rect.center().x - (text.size().x + icon_room) / 2.0,
        };
        if let Some(icon) = icon {
            let tint = match icon {
                Icon::Player(side) if self.look != Look::Primary => view.colors.accent[side],
                _ => color,
            };
            icon.paint(
                painter,
                pos2(left + Icon::SIZE / 2.0, rect.center().y),
                tint,
            );
        }
        if !self.icon_only {
            painter.galley(
                pos2(left + icon_room, rect.center().y - text.size().y / 2.0),
                text,
                color,
            );
        }
        let end = rect.shrink2(vec2(10.0, 0.0));
        if self.look == Look::MenuItem && self.icon == Some(Icon::Check) {
            let middle = end.right_center() - vec2(Icon::SIZE / 2.0, 0.0);
            Icon::Check.paint(painter, middle, view.colors.good);
        } else if let (Look::MenuItem, Some(shortcut)) = (self.look, &shortcut) {
            let shortcut = view.text(shortcut, Type::Small);
            shortcut.paint(painter, end, Align2::RIGHT_CENTER);
        }
        view.show_focus(ui, &response, radius);
        if self.look == Look::MenuItem {
            super::menu::enlist(&response);
            if response.clicked() {
                ui.close();
            }
        }
        self.finish(view, response, refusal, shortcut)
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
        match &refusal {
            Some(_) => drop(
                response
                    .ctx
                    .accesskit_node_builder(response.id, |node| node.set_disabled()),
            ),
            None => response = response.on_hover_cursor(CursorIcon::PointingHand),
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
