//! Who plays, which game, Start. The same seats change the players of the game in play.

mod seats;

use eframe::egui::{Key, Rect, Ui, Vec2, vec2};

use crate::rules::{Rules, Setup, Side};
use crate::state::{Destination, NewGame, NewGameCommand, Purpose};
use crate::text::{self, Names, tr};
use crate::ui::{Button, Emblem, Icon, Look, Type, View, above, board, grid, row, scrolled};

const TILES_ACROSS: usize = 4;

pub fn show(view: &View, ui: &mut Ui, before: &NewGame) {
    let mut form = before.clone();
    let begins = form.purpose == Purpose::Begin;
    let (title, start) = match begins {
        true => (tr!("screen-new-game"), tr!("verb-start-game")),
        false => (tr!("screen-players"), tr!("note-done")),
    };
    view.page_top(ui, title, Vec::new());
    // Enter starts the game from a name, or when nothing else has the keyboard.
    let nothing_has_focus = ui.memory(|memory| memory.focused().is_none());
    let enter_starts = seats::show(view, ui, &mut form) || nothing_has_focus;
    if begins {
        above(ui, view.lines(ui, 2) + view.gap, |ui| {
            games(view, ui, &mut form.rules)
        });
    }
    // The seldom-changed choices take the place of the game's description, so nothing moves.
    view.line(ui, |ui| {
        let (words, color) = match warning(view, &form) {
            Some(warning) => (warning, view.colors.bad),
            None if !begins => return,
            None if form.disclosed => return choices(view, ui, &mut form),
            None => (about(form.rules), view.colors.text),
        };
        let words = view.text(words, Type::Body).color(color);
        words.rows(2).live().show(ui);
    });
    let start = Button::to(start, NewGameCommand::Start);
    let start = start.primary().width(ui.available_width() / 4.0);
    view.bar(ui, vec![Button::cancel(), start], |ui| {
        if begins {
            form.disclosed ^= disclosure(&form).show(view, ui).clicked();
        }
    });

    if form != *before {
        view.send(NewGameCommand::Edit(form.into()));
    }
    if enter_starts && ui.input(|input| input.key_pressed(Key::Enter)) {
        view.send(NewGameCommand::Start);
    }
}

fn of_family(rules: Rules, what: &str) -> String {
    tr!(format!("family-{}-{what}", rules.id()))
}

/// Two ids can be one game, as Short Anywoli and Anywoli on six holes are.
fn in_family(rules: Rules) -> Option<Rules> {
    Rules::family().find(|&game| game == text::as_named(rules))
}

fn about(rules: Rules) -> String {
    match in_family(rules) {
        Some(game) => [of_family(game, "origin"), of_family(game, "differs")].join("\n"),
        None => text::game_name(rules),
    }
}

/// The family, a tile that leads to Our own rules, and the rules that have been given a name.
fn games(view: &View, ui: &mut Ui, rules: &mut Rules) {
    let family = Rules::family().map(|game| {
        let [name, length] = ["name", "length"].map(|what| of_family(game, what));
        (name, length, Some(game))
    });
    let own = (tr!("screen-own-rules"), tr!("new-own-rules-detail"), None);
    let named = view.state.rule_sets.iter().map(|set| {
        let name = set.name.as_str().to_owned();
        (name, text::game_name(set.rules), Some(set.rules))
    });
    let tiles = Vec::from_iter(family.chain([own]).chain(named));
    let find = |rules| tiles.iter().position(|(.., its)| *its == rules);
    let chosen = find(Some(*rules)).or_else(|| find(in_family(*rules)));
    // Two rows fill the room, and any more scroll.
    let picture = ui.available_height() / 2.0 - view.lines(ui, 1) - view.margin * 1.6;
    scrolled(ui, |ui| {
        grid(ui, TILES_ACROSS, 0..tiles.len(), |ui, place| {
            let ((name, detail, game), is_chosen) = (&tiles[place], chosen == Some(place));
            let pressed = view.tile(ui, name, Look::Tab(is_chosen), |ui| {
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), picture.max(0.0)));
                // One scale for all, so that a shorter board looks shorter.
                let size = vec2(room.width(), room.height().min(room.width() * 0.22));
                let room = Rect::from_center_size(room.center(), size);
                match game.or(is_chosen.then_some(*rules)) {
                    Some(game) => {
                        let opening = Setup::opening(game, Side::South);
                        board::paint_thumbnail(view, ui.painter(), room, &opening);
                    }
                    None => {
                        let place =
                            Rect::from_center_size(room.center(), Vec2::splat(room.height()));
                        let ui = &mut row(ui, "own rules", place);
                        view.plaque(ui, place.height(), Emblem::Icon(Icon::Note));
                    }
                }
                ui.vertical_centered(|ui| {
                    view.label(name, Type::Heading).show_unspoken(ui);
                    view.label(detail, Type::Small).show_unspoken(ui);
                });
            });
            match game {
                Some(game) if pressed => *rules = *game,
                None if pressed => view.send(Destination::OwnRules(*rules)),
                _ => {}
            }
        });
    });
}

/// What the players should know before they go on.
fn warning(view: &View, form: &NewGame) -> Option<String> {
    if form.has_one_name_twice() {
        return Some(tr!("refuse-same-name"));
    }
    let game = view.state.play.game();
    let spoils = form.purpose != Purpose::Begin && game.would_change_opponents(&form.players);
    spoils.then(|| tr!("players-will-not-count"))
}

/// Once the choices are put away, it still says what has been chosen.
fn disclosure(form: &NewGame) -> Button {
    let starter = Names::new(&form.players).of(form.starter).to_owned();
    let label = match form.starter {
        _ if form.disclosed => return Button::new(tr!("new-fewer")).icon(Icon::Minus),
        _ if form.two_games && form.allows_match() => tr!("new-more-match", name = starter),
        Side::North => tr!("new-more-starter", name = starter),
        Side::South if form.allows_match() => tr!("new-more"),
        Side::South => tr!("new-starter"),
    };
    Button::new(label).icon(Icon::Plus)
}

fn choices(view: &View, ui: &mut Ui, form: &mut NewGame) {
    ui.columns_const(|[left, right]| {
        if form.allows_match() {
            let options = [(false, tr!("new-one-game")), (true, tr!("new-two-games"))];
            let chosen = view.choose(left, &tr!("new-length"), form.two_games, options);
            form.two_games = chosen.unwrap_or(form.two_games);
        } else {
            view.text(tr!("new-rounds"), Type::Body).rows(2).show(left);
        }
        let names = Names::new(&form.players);
        let options = Side::BOTH.map(|side| (side, tr!("new-starts", name = names.of(side))));
        let chosen = view.choose(right, &tr!("new-starter"), form.starter, options);
        form.starter = chosen.unwrap_or(form.starter);
    });
}
