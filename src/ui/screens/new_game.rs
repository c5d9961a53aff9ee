//! Which game, who plays, and who starts.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Key, Rect, Sense, Ui, WidgetInfo, vec2};

use super::parts::{board_size, page};
use crate::record::{Level, MAX_NAME_CHARS};
use crate::rules::{Rules, Setup, Side};
use crate::state::{NewGame, NewGameCommand, Verb};
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::board;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::{
    Button, Look, column, cut_bottom, cut_left, cut_right, cut_top, flush_right, paint_marker, row,
};

const LABELS: f32 = 104.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect, before: &NewGame) {
    let mut form = before.clone();
    let mut area = page(view, ui, area, tr!("screen-new-game"), |_| {});
    area.set_height(area.height().min(660.0));
    let half = (area.width() * 0.5).round();
    let mut games = cut_left(&mut area, half);
    cut_left(&mut area, view.space(Space::Wide));
    let gap = view.scaled(6.0, 10.0);
    let height = ((games.height() + gap) / Rules::family().count() as f32 - gap).floor();
    for rules in Rules::family() {
        let chosen = form.rules.usual() == rules;
        if game_card(
            view,
            ui,
            cut_top(&mut games, height),
            if chosen { form.rules } else { rules },
            chosen,
        ) && !chosen
        {
            form.rules = rules;
        }
        cut_top(&mut games, gap);
    }

    let mut inner = view.card(ui, area);
    let foot = cut_bottom(&mut inner, view.scaled(36.0, 46.0));
    let ui = &mut column(ui, "players", inner);
    let spacing = ((inner.height() - 8.0 * view.control_height()) / 11.0)
        .clamp(4.0, 18.0)
        .floor();
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing / 2.0);
    // Enter starts the game from a name, or when nothing else has the keyboard.
    let mut enter_starts = ui.memory(|memory| memory.focused().is_none());
    for side in Side::BOTH {
        enter_starts |= player(view, ui, &mut form, side);
        ui.add_space(spacing);
    }

    view.labelled(ui, &tr!("new-starter"), LABELS, |ui| {
        let options = Side::BOTH.map(|side| (side, text::side_name(side)));
        form.starter = view
            .choice(ui, &tr!("new-starter"), &form.starter, options)
            .unwrap_or(form.starter);
    });
    if let Some(rules) = board_size(view, ui, form.rules, LABELS) {
        form.rules = rules;
    }
    // The board that these choices give, where they leave room for it.
    let spare = inner.with_min_y(ui.cursor().top());
    if spare.height() >= 90.0 {
        let room = spare.shrink2(vec2(0.0, 12.0)).translate(vec2(0.0, -8.0));
        board::paint_thumbnail(
            view,
            ui.painter(),
            room,
            &Setup::opening(form.rules, form.starter),
        );
    }
    let rest = flush_right(ui, "start", foot, |ui| {
        Button::new(tr!("verb-cancel"))
            .sends(Verb::Back)
            .look(Look::Quiet)
            .show(view, ui);
        Button::new(tr!("verb-start-game"))
            .sends(NewGameCommand::Start)
            .look(Look::Primary)
            .width(160.0)
            .height(foot.height())
            .show(view, ui);
    });
    view.text(tr!("new-kept"), Type::Small)
        .rows(2)
        .show(&mut row(ui, "kept", rest));
    if form != *before {
        view.send(NewGameCommand::Edit(form));
    }
    if enter_starts && ui.input(|input| input.key_pressed(Key::Enter)) {
        view.send(NewGameCommand::Start);
    }
}

/// Whether it was pressed.
fn game_card(view: &View, ui: &Ui, rect: Rect, rules: Rules, chosen: bool) -> bool {
    let (colors, painter) = (view.colors, ui.painter());
    let about = |what: &str| tr!(format!("family-{}-{what}", rules.id()));
    let response = ui.interact(rect, ui.scope_id().with(rules.id()), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, about("name")));
    view.tile(ui, rect, chosen, response.hovered());
    view.show_focus(ui, &response, radius::CARD);

    let mut inner = rect.shrink2(vec2(16.0, 0.0));
    let dot = cut_left(&mut inner, 30.0).left_center() + vec2(9.0, 0.0);
    painter.circle_stroke(
        dot,
        8.0,
        (
            1.5,
            if chosen {
                colors.primary()
            } else {
                colors.muted
            },
        ),
    );
    if chosen {
        painter.circle_filled(dot, 4.5, colors.primary());
    }
    if inner.width() > 480.0 {
        let room = cut_right(&mut inner, 130.0);
        cut_right(&mut inner, view.space(Space::Wide));
        let room = Rect::from_center_size(room.center(), vec2(124.0, 36.0));
        board::paint_thumbnail(view, painter, room, &Setup::opening(rules, Side::South));
    }
    let lines = [
        view.text(about("name"), Type::Heading).rows(1),
        view.text([about("origin"), about("differs")].join("\n"), Type::Small)
            .rows(3),
    ];
    let lines = lines.map(|line| line.galley(ui, inner.width()));
    let mut at = inner.left_center() - vec2(0.0, (lines[0].size().y + lines[1].size().y) / 2.0);
    let length = view
        .text(about("length"), Type::Small)
        .galley(ui, inner.width());
    let beside_name = vec2(
        lines[0].size().x + 12.0,
        lines[0].size().y - length.size().y - 1.0,
    );
    painter.galley(at + beside_name, length, colors.muted);
    for line in lines {
        painter.galley(at, line.clone(), colors.text);
        at.y += line.size().y;
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// Whether the name's field has just been left.
fn player(view: &View, ui: &mut Ui, form: &mut NewGame, side: Side) -> bool {
    let (seat, player) = (text::side_name(side), &mut form.players[side]);
    let mut left_field = false;
    let marker = ui.cursor().left_top() + vec2(LABELS - 22.0, view.control_height() / 2.0);
    paint_marker(ui.painter(), side, marker, 8.0, view.colors.accent[side]);
    view.labelled(ui, &seat, LABELS, |ui| {
        let words = (
            &tr!("new-name", side = &seat)[..],
            &tr!("new-name-hint")[..],
        );
        let (response, typed) = view.field(
            ui,
            words,
            &player.name,
            ui.available_width(),
            MAX_NAME_CHARS,
        );
        left_field = response.lost_focus();
        player.name = typed.unwrap_or_else(|| player.name.clone());
    });
    ui.push_id(side, |ui| {
        view.labelled(ui, &tr!("new-played-by"), LABELS, |ui| {
            let options = [(false, tr!("new-person")), (true, tr!("new-computer"))];
            let is_computer = form.players[side].computer.is_some();
            if view.choice(ui, &seat, &is_computer, options) == Some(!is_computer) {
                form.change_seat(side);
            }
        });
        let player = &mut form.players[side];
        if let Some(level) = player.computer {
            view.labelled(
                ui,
                &tr!("new-level"),
                LABELS - 48.0 * f32::from(ui.available_width() < 520.0),
                |ui| {
                    let options = Level::ALL.map(|level| (level, text::level_name(level)));
                    player.computer = view.choice(ui, &seat, &level, options).or(Some(level));
                },
            );
        }
    });
    left_field
}
