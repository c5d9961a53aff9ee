//! The moves of the line in view, with the other moves that were tried at each fork.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use crate::record::{Action, Game, NodeId};
use crate::state::PlayCommand;
use crate::text::story;
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{self, FINGER, Type, radius};
use crate::ui::widgets::{column, has_just_appeared};

const GAP: f32 = 5.0;

#[derive(Clone, Copy)]
struct Chip {
    id: NodeId,
    /// Whether it stands in place of the chip before it, and begins another line.
    aside: bool,
    /// Whether it is off the main line.
    side_line: bool,
}

fn chips(game: &Game, depth: usize) -> Vec<Chip> {
    let (mut chips, mut side_line) = (Vec::new(), false);
    for pair in game.line()[..=depth].windows(2) {
        let forks_aside = side_line;
        side_line |= game.tree().begins_variation(pair[1]);
        chips.push(Chip {
            id: pair[1],
            aside: false,
            side_line,
        });
        let others = game.tree()[pair[0]]
            .children
            .iter()
            .filter(|&&other| other != pair[1]);
        chips.extend(others.map(|&id| Chip {
            id,
            aside: true,
            side_line: forks_aside || game.tree().begins_variation(id),
        }));
    }
    chips
}

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    let game = view.state.play.game();
    let ui = &mut column(ui, "moves", rect);
    let chips = chips(
        game,
        if view.keeps_secrets() {
            game.depth()
        } else {
            game.line().len() - 1
        },
    );
    if chips.is_empty() {
        view.text(tr!("moves-empty"), Type::Aside).show(ui);
        return;
    }
    let width = rect.width() - 13.0;
    let across = ((width + GAP) / (FINGER + GAP + 2.0)).max(1.0) as usize;
    let size = vec2(
        ((width + GAP) / across as f32 - GAP).floor(),
        view.small_control_height(),
    );
    let pitch = size + Vec2::splat(GAP);
    let mut area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    // Scrolls to the cursor as the list opens or changes, and leaves the rest to the user.
    let followed = (game.cursor(), chips.len(), across, rect.height() as u32);
    let last = ui.data_mut(|data| data.get_temp_mut_or(ui.scope_id(), None).replace(followed));
    if has_just_appeared(ui.ctx(), ui.scope_id()) || last != Some(followed) {
        let row = chips
            .iter()
            .position(|chip| chip.id == game.cursor())
            .unwrap_or(0)
            / across;
        let rows_in_view = ((rect.height() + GAP) / pitch.y).floor().max(1.0);
        area = area.vertical_scroll_offset((row as f32 + 1.0 - rows_in_view).max(0.0) * pitch.y);
    }
    area.show_viewport(ui, |ui, visible| {
        let origin = ui.max_rect().min;
        ui.set_height(chips.len().div_ceil(across) as f32 * pitch.y - GAP);
        let first = ((visible.top() / pitch.y) as usize).saturating_sub(1) * across;
        let count = ((visible.height() / pitch.y) as usize + 3) * across;
        for (index, &chip) in chips.iter().enumerate().skip(first).take(count) {
            let at = origin + vec2((index % across) as f32, (index / across) as f32) * pitch;
            show_chip(view, ui, Rect::from_min_size(at, size), chip);
        }
    });
}

fn show_chip(
    view: &View,
    ui: &Ui,
    rect: Rect,
    Chip {
        id,
        aside,
        side_line,
    }: Chip,
) {
    let (game, colors, painter) = (view.state.play.game(), view.colors, ui.painter());
    let node = &game.tree()[id];
    let Some((parent, action)) = node.reached_by else {
        return;
    };
    let before = &game.tree()[parent].standing;
    let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
    let sower = before
        .to_move()
        .filter(|_| matches!(action, Action::Sow(_)));
    let accent = sower.map_or(colors.text, |side| colors.accent[side]);
    let (fill, color) = match (id == game.cursor(), response.hovered()) {
        (true, _) => (accent, colors.on_accent),
        (_, true) => (colors.button_hover, colors.text),
        _ if side_line => (Color32::TRANSPARENT, accent),
        _ => (colors.button, accent),
    };
    let edge = Stroke::new(1.0, if side_line { colors.muted } else { colors.edge });
    painter.rect(rect, radius::CHIP, fill, edge, StrokeKind::Inside);
    let word = match action {
        Action::Sow(hole) => hole.to_string(),
        Action::NextRound => tr!("moves-round", round = node.standing.round),
        Action::End(_) => tr!("moves-end"),
    };
    let word = if aside && sower.is_some() {
        format!("({word})")
    } else {
        word
    };
    let font = if sower.is_some() {
        theme::letters(
            view.font(if aside { Type::Caption } else { Type::Reading })
                .size,
        )
    } else {
        view.font(Type::Caption)
    };
    let mut middle = rect.center();
    if sower.is_some() && !aside {
        let tint = if id == game.cursor() {
            color
        } else {
            colors.muted
        };
        let number = painter.text(
            rect.left_center() + vec2(6.0, 1.0),
            Align2::LEFT_CENTER,
            node.standing.moves,
            view.font(Type::Tiny),
            tint,
        );
        middle.x = (number.right() + rect.right() - 2.0) / 2.0;
    }
    painter.text(middle, Align2::CENTER_CENTER, word, font, color);
    if !node.note.is_empty() {
        painter.circle_filled(
            rect.right_top() + vec2(-6.0, 6.0),
            2.5,
            if id == game.cursor() {
                color
            } else {
                colors.text
            },
        );
    }

    let name = || {
        let said = match (action, sower) {
            (Action::Sow(hole), Some(side)) => {
                tr!(
                    "moves-spoken",
                    number = node.standing.moves,
                    name = story::names(view.state).of(side),
                    hole = hole
                )
            }
            (Action::NextRound, _) => tr!("moves-round-spoken", round = node.standing.round),
            _ => tr!("moves-end-spoken"),
        };
        if aside {
            tr!("moves-variation", what = said)
        } else {
            said
        }
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    view.show_focus(
        ui,
        &response.clone().with_new_rect(rect.shrink(3.0)),
        radius::CHIP,
    );
    if response.clicked() {
        view.send(PlayCommand::Replay(id));
    }
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_ui(|ui| drop(ui.label(name())));
}
