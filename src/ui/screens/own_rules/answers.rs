//! The answers that a question offers.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, CursorIcon, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::rules::{HouseOption, Rules};
use crate::state::{HouseQuestion, OwnRules, OwnRulesCommand};
use crate::text::story::own_rules as words;
use crate::text::{self, one_line, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::{
    Button, Icon, Look, Text, cut_left, cut_right, height_of, paint_stacked, row,
};

struct Answer {
    brief: String,
    meaning: Option<String>,
    chosen: bool,
    command: OwnRulesCommand,
}

pub fn show(view: &View, ui: &mut Ui, own: &OwnRules) {
    let list = ScrollArea::vertical().id_salt(format!("{:?}", own.question));
    list.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(view.scaled(4.0, 8.0));
        match own.question {
            HouseQuestion::Game => games(view, ui, own.rules),
            HouseQuestion::Option(option) => values(view, ui, own, option),
        }
    });
}

fn games(view: &View, ui: &mut Ui, current: Rules) {
    let sets = &view.state.rule_sets;
    let start = sets.name_of(current).map_or(current.usual(), |_| current);
    let answer = |brief, rules| Answer {
        brief,
        meaning: None,
        chosen: rules == start,
        command: OwnRulesCommand::StartFrom(rules),
    };
    let size = vec2(
        ui.available_width(),
        view.scaled(36.0, 52.0).max(view.control_height()),
    );
    for (index, set) in sets.iter().enumerate() {
        let name = one_line(set.name.as_str(), 60);
        let remove = Button::new(tr!("own-remove", name = &name));
        let (_, mut rect) = ui.allocate_space(size);
        let end = cut_right(&mut rect, size.y + view.space(Space::Gap));
        let end = &mut row(ui, &format!("set {index}"), end);
        answer(name, set.rules).show(view, end, rect);
        end.add_space(view.space(Space::Tight));
        remove
            .sends(OwnRulesCommand::Remove(set.clone()))
            .icon(Icon::Cross)
            .icon_only(true)
            .look(Look::Quiet)
            .height(size.y)
            .show(view, end);
    }
    for rules in Rules::family() {
        let (_, rect) = ui.allocate_space(size);
        answer(text::game_name(rules), rules).show(view, ui, rect);
    }
}

fn values(view: &View, ui: &mut Ui, own: &OwnRules, option: HouseOption) {
    let values = option.values();
    let across = match option {
        HouseOption::Holes => 3,
        HouseOption::Seeds => 2,
        _ => 1,
    };
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / across as f32 - gap;
    for line in values.chunks(across) {
        let answers = Vec::from_iter(line.iter().map(|&rule| {
            let (brief, meaning) = words::answer(rule);
            Answer {
                brief,
                meaning,
                chosen: rule == own.rules.value_of(option),
                command: OwnRulesCommand::Answer(rule),
            }
        }));
        let height = answers[0].height(view, ui, width);
        let (_, mut strip) = ui.allocate_space(vec2(ui.available_width(), height));
        for answer in answers {
            answer.show(view, ui, cut_left(&mut strip, width));
            cut_left(&mut strip, gap);
        }
    }
    if let Some(error) = values.iter().find_map(|&rule| own.answering(rule).err()) {
        view.aside(ui, words::refusal(&error));
    }
}

impl Answer {
    /// The room at the left for the dot.
    const DOT: f32 = 40.0;

    fn is_open(&self, view: &View) -> bool {
        view.state.check(&self.command.clone().into()).is_ok()
    }

    fn lines(&self, view: &View) -> Vec<Text> {
        let brief = view.text(&self.brief, Type::Heading).rows(1);
        let meaning = self
            .meaning
            .iter()
            .map(|words| view.text(words, Type::Aside));
        let dimmed = |line: Text| match self.is_open(view) {
            true => line,
            false => line.color(view.colors.disabled),
        };
        std::iter::once(brief).chain(meaning).map(dimmed).collect()
    }

    fn height(&self, view: &View, ui: &Ui, width: f32) -> f32 {
        let width = width - Self::DOT - view.space(Space::Gap);
        let words = height_of(ui.painter(), &self.lines(view), width);
        (words + view.scaled(12.0, 30.0)).max(view.scaled(44.0, 64.0))
    }

    fn show(self, view: &View, ui: &Ui, rect: Rect) {
        let (colors, painter, is_open) = (view.colors, ui.painter(), self.is_open(view));
        let id = ui.scope_id().with(format!("{:?}", self.command));
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, is_open, self.chosen, &self.brief)
        });
        if let Some(meaning) = &self.meaning {
            ui.ctx()
                .accesskit_node_builder(id, |node| node.set_description(meaning.as_str()));
        }
        let fill = match (is_open, self.chosen || response.hovered()) {
            (false, _) => colors.button.gamma_multiply(0.35),
            (true, true) => colors.button_hover,
            (true, false) => colors.button,
        };
        painter.rect_filled(rect, radius::CONTROL, fill);
        view.show_focus(ui, &response, radius::CONTROL);
        let dot = rect.left_center() + vec2(Self::DOT / 2.0, 0.0);
        if self.chosen {
            painter.circle_filled(dot, 10.0, colors.primary());
            Icon::Check.paint(painter, dot, colors.on_accent);
        } else if is_open {
            painter.circle_stroke(dot, 8.0, (1.5, colors.muted));
        }
        let words = rect
            .with_min_x(rect.left() + Self::DOT)
            .with_max_x(rect.right() - view.space(Space::Gap));
        paint_stacked(painter, words, Align::LEFT, &self.lines(view));
        // Starting again from the same game would only lose the other answers.
        let is_idle = self.chosen && matches!(self.command, OwnRulesCommand::StartFrom(_));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() && !is_idle {
            view.send(self.command);
        }
    }
}
