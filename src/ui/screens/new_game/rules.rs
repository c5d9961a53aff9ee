//! The games to choose from: the family, the rules that have been given a name, and new ones.

use eframe::egui::{Align, Rect, ScrollArea, Ui, vec2};

use crate::rules::{Rules, Setup, Side};
use crate::state::Destination;
use crate::text::{self, tr};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Look, column, cut_bottom, height_of, paint_stacked};
use crate::ui::{View, board};

const NARROWEST: f32 = 210.0;
const HEIGHTS: (f32, f32) = (56.0, 220.0);
/// A tile as tall as this shows its board.
const PICTURED: f32 = 78.0;

struct Tile {
    name: String,
    detail: String,
    /// `None` leads to Our own rules.
    rules: Option<Rules>,
}

fn of_family(rules: Rules, what: &str) -> String {
    tr!(format!("family-{}-{what}", rules.id()))
}

/// Two ids can be one game, as Short Anywoli and Anywoli on six holes are.
fn in_family(rules: Rules) -> Option<Rules> {
    let name = text::game_name(rules);
    Rules::family().find(|&game| text::game_name(game) == name)
}

pub fn about(rules: Rules) -> String {
    match in_family(rules) {
        Some(game) => [of_family(game, "origin"), of_family(game, "differs")].join("\n"),
        None => text::game_name(rules),
    }
}

fn tiles(view: &View) -> Vec<Tile> {
    let family = Rules::family().map(|rules| Tile {
        name: of_family(rules, "name"),
        detail: of_family(rules, "length"),
        rules: Some(rules),
    });
    let named = view.state.rule_sets.iter().map(|set| Tile {
        name: set.name.as_str().to_owned(),
        detail: text::game_name(set.rules),
        rules: Some(set.rules),
    });
    let own = Tile {
        name: tr!("rules-change"),
        detail: tr!("new-own-rules-detail"),
        rules: None,
    };
    family.chain([own]).chain(named).collect()
}

pub fn show(view: &View, ui: &mut Ui, area: Rect, rules: &mut Rules) {
    let (tiles, gap) = (tiles(view), view.space(Space::Gap));
    let find = |rules: Option<Rules>| tiles.iter().position(|tile| tile.rules == rules);
    let chosen = find(Some(*rules)).or_else(|| find(in_family(*rules)));
    let columns = (((area.width() + gap) / (NARROWEST + gap)) as usize).clamp(1, 4);
    let rows = tiles.len().div_ceil(columns);
    let height = ((area.height() + gap) / rows as f32 - gap)
        .floor()
        .clamp(HEIGHTS.0, HEIGHTS.1);
    let scroll = ScrollArea::vertical().auto_shrink(false);
    scroll.show(&mut column(ui, "games", area), |ui| {
        let (_, all) = ui.allocate_space(vec2(
            ui.available_width(),
            rows as f32 * (height + gap) - gap,
        ));
        let size = vec2((all.width() + gap) / columns as f32 - gap, height);
        for (index, tile) in tiles.iter().enumerate() {
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::from_min_size(
                (all.min + place * (size + vec2(gap, gap))).round(),
                size.floor(),
            );
            let is_chosen = chosen == Some(index);
            let board = tile.rules.or(is_chosen.then_some(*rules));
            match (
                show_tile(view, ui, rect, (index, tile), board, is_chosen),
                tile.rules,
            ) {
                (true, Some(picked)) => *rules = picked,
                (true, None) => view.send(Destination::OwnRules(*rules)),
                (false, _) => {}
            }
        }
    });
}

/// Whether it was pressed.
fn show_tile(
    view: &View,
    ui: &Ui,
    rect: Rect,
    (index, tile): (usize, &Tile),
    board: Option<Rules>,
    chosen: bool,
) -> bool {
    let pressed = view.pressed_tile(
        ui,
        rect,
        ui.scope_id().with(index),
        &tile.name,
        Look::Tab(chosen),
    );

    let mut inner = rect.shrink2(vec2(view.space(Space::Wide), view.space(Space::Gap)));
    let lines = [(&tile.name, Type::Heading), (&tile.detail, Type::Small)];
    let lines = lines.map(|(words, role)| view.text(words, role).rows(1));
    let mut words = inner;
    if let Some(rules) = board.filter(|_| rect.height() >= PICTURED) {
        words = cut_bottom(&mut inner, height_of(ui.painter(), &lines, words.width()));
        let room = inner.shrink2(vec2(0.0, view.space(Space::Tight)));
        // One scale for all, so that a shorter board looks shorter.
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width(), room.height().min(room.width() * 0.22)),
        );
        board::paint_thumbnail(
            view,
            ui.painter(),
            room,
            &Setup::opening(rules, Side::South),
        );
    }
    paint_stacked(ui.painter(), words, Align::Center, &lines);
    pressed
}
