//! Each pair who have played, as a score with the leader first.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::state::{GamesCommand, Pair, Standings};
use crate::storage::Intent;
use crate::text::story::standings;
use crate::ui::{Button, Emblem, TIGHT, Type, View, tr};

const SCORE_WIDTH: f32 = 150.0;

pub fn show(view: &View, ui: &mut Ui, all: &Standings) {
    if let Some(first) = all.unclaimed.first() {
        let words = tr!("standings-unclaimed", games = all.unclaimed.len());
        let open = GamesCommand::Open(first.clone(), Intent::SayWhoPlayed);
        let ask = Button::to(tr!("games-who-played"), open);
        view.bar(ui, [ask], |ui| {
            view.text(words, Type::Body).rows(2).show(ui)
        });
    }
    let pairs = all.pairs();
    if pairs.is_empty() {
        return view.nothing_yet(ui, Emblem::Hole(0), tr!("standings-none"), None);
    }
    let height = view.control_height() * 1.75;
    view.list(ui, (pairs.len(), height), |ui, place| {
        score(view, ui, &pairs[place]);
    });
}

fn score(view: &View, ui: &Ui, pair: &Pair) {
    let (room, painter) = (ui.max_rect(), ui.painter());
    let (ahead, wins) = (pair.leader(), pair.standing.tally.wins);
    let behind = ahead.other();
    let (sentence, details) = (standings::score(pair), standings::details(pair));
    view.describe(ui, room, "standing", Role::Label, || {
        format!("{sentence}. {details}")
    });

    let (line, beneath) = room.split_top_bottom_at_fraction(0.66);
    let middle = Rect::from_center_size(line.center(), vec2(SCORE_WIDTH, line.height()));
    let (left, right) = (
        line.with_max_x(middle.left()),
        line.with_min_x(middle.right()),
    );
    let name = |side| view.label(standings::opponent(&pair.players, side), Type::Headline);
    let (first, second) = match wins[ahead] > wins[behind] {
        true => (name(ahead).color(view.colors.primary()), name(behind)),
        false => (name(ahead), name(behind)),
    };
    first.paint(painter, left, Align2::RIGHT_CENTER);
    second.paint(painter, right, Align2::LEFT_CENTER);
    let score = view.label(format!("{} – {}", wins[ahead], wins[behind]), Type::Title);
    score.paint(
        painter,
        middle.shrink2(vec2(TIGHT, 0.0)),
        Align2::CENTER_CENTER,
    );
    view.label(details, Type::Aside)
        .paint(painter, beneath, Align2::CENTER_CENTER);
}
