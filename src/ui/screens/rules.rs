//! The rules, each beside a small board that plays its example.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Align2, Id, Rect, Ui, vec2};

use super::parts::{page, scrolling};
use crate::learn::rulebook::{Section, sections};
use crate::playback::{Place, Playback, Transport};
use crate::rules::{BySide, Side};
use crate::state::{Destination, RulesCommand, RulesPage, Screen, Verb};
use crate::text::story::Story;
use crate::text::{self, Names, rulebook, tr};
use crate::ui::View;
use crate::ui::board::{self, Geometry, Overlay};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Icon, Look, cut_bottom, cut_top, focus_without_scrolling, paint_marker, row,
};

pub fn show(view: &View, ui: &mut Ui, area: Rect, rules: &RulesPage) {
    let area = page(view, ui, area, tr!("screen-rules"), |ui| {
        let label = match view.state.nav.came_from() {
            Some(Screen::Exercise(_)) => tr!("rules-back-to-task"),
            Some(Screen::Play) => tr!("continue-game"),
            _ => tr!("verb-leave"),
        };
        Button::of(view, Verb::Back).label(label).show(view, ui);
    });
    scrolling(ui, area, |ui| {
        let top = ui.cursor();
        let arrived = !ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id(), false), true));
        let mut wanted = Rect::from_min_size(top.min, vec2(1.0, 1.0));
        view.flowing_card(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 40.0;
            ui.columns_const(|[left, right]| {
                view.heading(left, tr!("rules-who-plays"));
                view.paragraph(left, rulebook::introduction());
                view.heading(right, tr!("rules-words"));
                right.spacing_mut().item_spacing.y = view.space(Space::Tight);
                for (word, meaning) in rulebook::words() {
                    table_row(view, right, &[word, meaning], &[0.24, 0.76], false);
                }
            })
        });
        contents(view, ui);
        for (index, (section, playback)) in sections().iter().zip(&rules.examples).enumerate() {
            if section.family && !sections()[..index].iter().any(|earlier| earlier.family) {
                family(view, ui);
            }
            let start = ui.cursor().min;
            let watch =
                view.flowing_card(ui, |ui| show_section(view, ui, index, section, playback));
            if rules.wanted == Some(section.topic) {
                if arrived && ui.memory(|memory| memory.focused().is_some()) {
                    focus_without_scrolling(ui, watch);
                }
                wanted = Rect::from_min_size(start, vec2(1.0, 1.0));
            }
        }
        view.flowing_card(ui, |ui| {
            view.heading(ui, tr!("rules-sources"));
            rulebook::sources()
                .into_iter()
                .for_each(|source| view.aside(ui, source));
        });
        if arrived {
            ui.scroll_to_rect_animation(wanted, Some(Align::TOP), ScrollAnimation::none());
        }
    });
}

fn contents(view: &View, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for section in sections() {
            Button::new(rulebook::heading(section.topic))
                .sends(Destination::Rule(section.topic))
                .height(view.small_control_height())
                .show(view, ui);
        }
    });
}

fn table_row(view: &View, ui: &mut Ui, cells: &[String], shares: &[f32], heading: bool) {
    let width = ui.available_width();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (index, (cell, share)) in cells.iter().zip(shares).enumerate() {
            ui.vertical(|ui| {
                ui.set_width((width * share).floor() - 12.0);
                let role = if heading || index == 0 {
                    Type::Strong
                } else {
                    Type::Body
                };
                let color = if heading {
                    view.colors.muted
                } else {
                    view.colors.text
                };
                view.text(cell, role).color(color).show(ui);
            });
            ui.add_space(view.space(Space::Wide));
        }
    });
}

fn family(view: &View, ui: &mut Ui) {
    view.flowing_card(ui, |ui| {
        view.heading(ui, tr!("rules-family"));
        for (index, cells) in rulebook::comparison().iter().enumerate() {
            table_row(
                view,
                ui,
                cells,
                &vec![1.0 / cells.len() as f32; cells.len()],
                index == 0,
            );
            ui.painter().hline(
                ui.max_rect().x_range(),
                ui.cursor().top() - 6.0,
                (1.0, view.colors.button_hover),
            );
        }
    });
}

/// Returns the id of its first button.
fn show_section(
    view: &View,
    ui: &mut Ui,
    index: usize,
    section: &Section,
    playback: &Playback,
) -> Id {
    let words = |ui: &mut Ui| {
        view.text(rulebook::heading(section.topic), Type::Headline)
            .show(ui);
        view.paragraph(ui, rulebook::body(section.topic));
        if let Some(ours) = rulebook::ours(section.topic) {
            ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
            view.text(tr!("rules-ours"), Type::Strong)
                .color(view.colors.capture)
                .show(ui);
            view.aside(ui, ours);
        }
    };

    let width = ui.available_width();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width((width * 0.44).floor() - 32.0);
            words(ui);
        });
        ui.add_space(view.space(Space::Margin));
        let (_, mut rect) = ui.allocate_space(vec2((width * 0.56).floor(), 318.0));
        let strip = &mut row(ui, &format!("example {index}"), cut_bottom(&mut rect, 42.0));
        if ui.is_rect_visible(rect) {
            example(view, ui, rect, playback);
        }
        steps(view, strip, (index, section), playback)
    })
    .inner
}

/// Returns the id of the first button.
fn steps(
    view: &View,
    strip: &mut Ui,
    (index, section): (usize, &Section),
    playback: &Playback,
) -> Id {
    strip.spacing_mut().item_spacing.x = view.space(Space::Gap);
    let (run, icon) = if playback.is_moving() {
        (tr!("verb-pause"), Icon::Pause)
    } else {
        (tr!("rules-watch"), Icon::Resume)
    };
    let buttons = [
        (
            Button::new(run.clone())
                .icon(icon)
                .look(Look::Primary)
                .width(96.0),
            run,
            Transport::PauseOrResume,
        ),
        (
            Button::new(String::new())
                .icon(Icon::StepBack)
                .icon_only(true),
            tr!("verb-back"),
            Transport::Back,
        ),
        (
            Button::new(String::new())
                .icon(Icon::StepForward)
                .icon_only(true),
            tr!("verb-forward"),
            Transport::Forward,
        ),
    ];
    let [first, ..] = buttons.map(|(button, label, transport)| {
        let name = format!("{label}: {}", rulebook::heading(section.topic));
        let response = button.name(name).height(32.0).show(view, strip);
        if response.clicked() {
            view.send(RulesCommand {
                example: index,
                transport,
            });
        }
        response.id
    });
    strip.add_space(view.space(Space::Tight));
    view.text(
        Story::of_step(playback, &Names::default(), false).headline,
        Type::Aside,
    )
    .color(view.colors.text)
    .rows(2)
    .show(strip);
    first
}

fn example(view: &View, ui: &Ui, mut rect: Rect, playback: &Playback) {
    let colors = view.colors;
    cut_bottom(&mut rect, view.space(Space::Gap));
    let bars = BySide {
        north: cut_top(&mut rect, 28.0),
        south: cut_bottom(&mut rect, 28.0),
    };
    let stores = BySide::from_fn(|side| {
        bars[side]
            .with_min_x(bars[side].left() + 80.0)
            .with_max_x(bars[side].right() - 38.0)
    });
    let frame = board::steadied(view, playback.frame());
    for side in Side::BOTH {
        let (bar, painter) = (bars[side], ui.painter());
        paint_marker(
            painter,
            side,
            bar.left_center() + vec2(8.0, 0.0),
            7.0,
            colors.accent[side],
        );
        painter.text(
            bar.left_center() + vec2(22.0, 0.0),
            Align2::LEFT_CENTER,
            text::side_name(side),
            view.font(Type::Strong),
            colors.text,
        );
        painter.text(
            bar.right_center(),
            Align2::RIGHT_CENTER,
            frame.count(Place::Store(side)),
            view.font(Type::Heading),
            colors.accent[side],
        );
    }
    let room = rect.shrink2(vec2(0.0, 9.0)).translate(vec2(0.0, -2.0));
    let geometry = Geometry::new(frame.to.rules(), room, stores, false);
    board::paint(view, ui.painter(), &geometry, &frame, Overlay::default());
}
