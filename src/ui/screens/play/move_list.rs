//! The game's moves in two columns, with each try indented under the move that it leaves.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, CursorIcon, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::record::{Action, NodeId, Tree};
use crate::rules::{BySide, Seeds, Side};
use crate::search::captured_between;
use crate::state::PlayCommand;
use crate::text::{Names, coach, story, tr};
use crate::ui::{HAIR, TIGHT, Type, View, cut_left, has_just_appeared, radius, theme};

/// Tries within tries are indented no further than this, or they would have no room.
const DEEPEST_INDENT: u8 = 2;

#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// Zero for the game itself.
    pub indent: u8,
    /// The first mover's move and the other player's. A new round or an ending stands alone at the left.
    pub moves: [Option<NodeId>; 2],
}

fn sower(tree: &Tree, id: NodeId) -> Option<Side> {
    match tree[id].reached_by? {
        (parent, Action::Sow(_)) => tree[parent].standing.to_move(),
        _ => None,
    }
}

/// Whose moves stand in the left column.
fn first_mover(tree: &Tree) -> Side {
    tree[Tree::ROOT].standing.to_move().unwrap_or(Side::South)
}

pub fn rows(tree: &Tree) -> Vec<Row> {
    let first = first_mover(tree);
    let next = |id: NodeId| tree[id].children.first().copied();
    let mut rows = Vec::new();
    let mut to_come = Vec::from_iter(next(Tree::ROOT).map(|id| (id, 0)));
    while let Some((id, indent)) = to_come.pop() {
        let answer = next(id).filter(|&answer| sower(tree, answer) == Some(first.other()));
        let moves = match sower(tree, id) {
            Some(side) if side == first => [Some(id), answer],
            Some(_) => [None, Some(id)],
            None => [Some(id), None],
        };
        rows.push(Row { indent, moves });
        to_come.extend(next(moves[1].unwrap_or(id)).map(|id| (id, indent)));
        // The tries are pushed last, and so are listed before the line goes on.
        let tried = moves.into_iter().rev().flatten();
        let tried = tried.filter(|&id| !tree.begins_variation(id));
        for parent in tried.filter_map(|id| tree[id].parent()) {
            let tries = tree[parent].children[1..].iter().rev();
            to_come.extend(tries.map(|&id| (id, DEEPEST_INDENT.min(indent + 1))));
        }
    }
    rows
}

/// Returns whether the pointer is on the list, and the list has more rows than it shows.
pub fn show(view: &View, ui: &mut Ui) -> bool {
    let play = &view.state.play;
    let rows = rows(play.game().tree());
    if rows.is_empty() {
        view.aside(ui, tr!("moves-empty"));
        return false;
    }
    let names = story::names(view.state);
    let height = view.control_height();
    headings(view, ui, &names);

    let area = ScrollArea::vertical().auto_shrink(false);
    let mut area = area.min_scrolled_height(0.0);
    // Scrolls to the move in view as the list opens or changes, and leaves the rest to the user.
    let in_view = Some(play.selected());
    let place = rows.iter().position(|row| row.moves.contains(&in_view));
    let followed = (place, rows.len(), ui.available_height() as u32);
    let last = ui.data_mut(|data| data.get_temp_mut_or(ui.scope_id(), None).replace(followed));
    let follows = has_just_appeared(ui.ctx(), ui.scope_id()) || last != Some(followed);
    let scrolled: f32 = ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or(0.0);
    let top = place.unwrap_or(0) as f32 * height;
    if follows && !(scrolled..=scrolled + ui.available_height() - height).contains(&top) {
        area = area.vertical_scroll_offset((top - (ui.available_height() - height) / 2.0).max(0.0));
    }
    let shown = area.show_viewport(ui, |ui, visible| {
        let whole = ui.max_rect();
        ui.set_height(rows.len() as f32 * height);
        // One row more at each end lets Tab go on to it.
        let first = ((visible.top() / height) as usize).saturating_sub(1);
        let count = (visible.height() / height) as usize + 3;
        for (index, row) in rows.iter().enumerate().skip(first).take(count) {
            let corner = whole.min + vec2(0.0, index as f32 * height);
            let rect = Rect::from_min_size(corner, vec2(whole.width(), height));
            show_row(view, ui, rect, row, &names);
        }
        visible.top()
    });
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), shown.inner));
    let overflows = shown.content_size.y > shown.inner_rect.height();
    overflows && ui.rect_contains_pointer(shown.inner_rect)
}

/// The room for a move's number, and for each of the two moves.
fn columns(view: &View, mut rect: Rect) -> (Rect, [Rect; 2]) {
    let number = cut_left(&mut rect, view.margin + TIGHT);
    (number, rect.split_left_right_at_fraction(0.5).into())
}

fn headings(view: &View, ui: &mut Ui, names: &Names) {
    let size = vec2(ui.available_width(), view.margin);
    let (_, cells) = columns(view, ui.allocate_space(size).1);
    let first = first_mover(view.state.play.game().tree());
    for (side, mut cell) in [first, first.other()].into_iter().zip(cells) {
        let color = view.colors.accent[side];
        let marker = cut_left(&mut cell, view.margin);
        view.marker(ui, side, marker.center(), TIGHT);
        let name = view.text(names.label(side), Type::Caption).color(color);
        name.rows(1).paint(ui.painter(), cell, Align2::LEFT_CENTER);
    }
}

fn show_row(view: &View, ui: &Ui, mut rect: Rect, row: &Row, names: &Names) {
    let tree = view.state.play.game().tree();
    for _ in 0..row.indent {
        let rail = cut_left(&mut rect, view.wide);
        let stroke = (1.5, view.colors.muted);
        ui.painter().vline(rail.center().x, rail.y_range(), stroke);
    }
    let (number, cells) = columns(view, rect);
    let Some(&first) = row.moves.iter().flatten().next() else {
        return;
    };
    if sower(tree, first).is_none() {
        return show_move(view, ui, cells[0].union(cells[1]), first, row, names);
    }
    let count = view.text(tree[first].standing.moves.to_string(), Type::Small);
    count
        .rows(1)
        .paint(ui.painter(), number, Align2::LEFT_CENTER);
    for (id, cell) in row.moves.into_iter().zip(cells) {
        if let Some(id) = id {
            show_move(view, ui, cell, id, row, names);
        }
    }
}

/// What a move captured, once its seeds have been seen to arrive.
fn captured(view: &View, id: NodeId) -> BySide<Seeds> {
    let play = &view.state.play;
    let tree = play.game().tree();
    let is_under_way = id == play.game().cursor() && !play.stage.is_at_rest();
    let is_known = !is_under_way && !view.keeps_secrets();
    let position = |id: NodeId| &tree[id].standing.position;
    match tree[id].parent().filter(|_| is_known) {
        Some(parent) => captured_between(position(parent), position(id)),
        None => BySide::default(),
    }
}

fn show_move(view: &View, ui: &Ui, rect: Rect, id: NodeId, row: &Row, names: &Names) {
    let play = &view.state.play;
    let colors = view.colors;
    let painter = ui.painter();
    let node = &play.game().tree()[id];
    let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
    if id == play.selected() || response.hovered() {
        let width = if id == play.selected() { 1.0 } else { 0.0 };
        let edge = Stroke::new(width, colors.muted);
        let fill = colors.button_hover.gamma_multiply(0.6);
        painter.rect(rect, radius::CHIP, fill, edge, StrokeKind::Inside);
    }

    let mut room = rect.shrink2(vec2(view.gap, 0.0));
    let is_mistake = play.mistake_at(id).is_some();
    let mut spoken = Vec::new();
    if let (Some(Action::Sow(hole)), Some(mover)) = (node.action(), sower(play.game().tree(), id)) {
        let font = theme::letters(view.font(Type::Heading).size);
        let letter = cut_left(&mut room, font.size * 0.7).left_center();
        let color = colors.accent[mover];
        painter.text(letter, Align2::LEFT_CENTER, hole, font, color);
        let mark = cut_left(&mut room, view.wide + HAIR);
        if is_mistake {
            let question = view.text("?", Type::Heading).color(colors.bad);
            question.paint(painter, mark, Align2::LEFT_CENTER);
        }
        let captured = captured(view, id);
        paint_captures(view, ui, room, captured, mover);
        let number = node.standing.moves;
        spoken.push(tr!("moves-spoken", number, name = names.of(mover), hole));
        spoken
            .extend((captured != BySide::default()).then(|| coach::counts(captured, mover, names)));
    } else {
        let words = match node.action() {
            Some(Action::NextRound) => tr!("moves-round-spoken", round = node.standing.round),
            _ => tr!("moves-end-spoken"),
        };
        let label = view.label(&words, Type::Aside);
        label.paint(painter, room, Align2::LEFT_CENTER);
        spoken.push(words);
    }
    spoken.extend(is_mistake.then(|| tr!("moves-mistake")));
    if !node.note.is_empty() {
        painter.circle_filled(rect.shrink(TIGHT).min, HAIR, colors.text);
        spoken.push(tr!("verb-note"));
    }

    let name = match row.indent {
        0 => spoken.join("; "),
        _ => tr!("moves-variation", what = spoken.join("; ")),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let ring = response.clone().with_new_rect(rect.shrink(TIGHT));
    view.show_focus(ui, &ring, radius::CHIP);
    view.send_any(response.clicked().then_some(match is_mistake {
        true => PlayCommand::Study(id),
        false => PlayCommand::Replay(id),
    }));
    let response = response.on_hover_text(name);
    response.on_hover_cursor(CursorIcon::PointingHand);
}

/// In words, each in the colour of whoever got the seeds: what the mover took, over what they gave.
fn paint_captures(view: &View, ui: &Ui, room: Rect, captured: BySide<Seeds>, mover: Side) {
    let (took, gave) = (captured[mover], captured[mover.other()]);
    let (upper, lower) = match took > 0 && gave > 0 {
        true => room
            .shrink2(vec2(0.0, TIGHT))
            .split_top_bottom_at_fraction(0.5),
        false => (room, room),
    };
    let paint = |words: String, side: Side, rect| {
        let words = view
            .label(words, Type::Small)
            .color(view.colors.accent[side]);
        words.paint(ui.painter(), rect, Align2::LEFT_CENTER);
    };
    if took > 0 {
        paint(tr!("moves-took", seeds = took), mover, upper);
    }
    if gave > 0 {
        paint(tr!("moves-gave", seeds = gave), mover.other(), lower);
    }
}
