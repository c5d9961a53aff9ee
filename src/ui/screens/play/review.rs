//! A game's review: its progress, and then each player's costliest moves.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::graph::Graph;
use crate::record::NodeId;
use crate::rules::Side;
use crate::search::Review;
use crate::state::{Findings, PlayCommand, Reviewing};
use crate::text::{coach, story, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Look, column, cut_bottom, cut_left, cut_top, fitted, flush_right, row,
};

pub fn show(view: &View, ui: &mut Ui, rect: Rect, reviewing: &Reviewing) {
    let (mut inner, gap) = (view.card(ui, rect), view.space(Space::Gap));
    let top = cut_top(&mut inner, view.small_control_height());
    let title = flush_right(ui, "close", top, |ui| {
        let close = Button::of(view, PlayCommand::Moves)
            .icon(crate::ui::widgets::Icon::Cross)
            .look(Look::Quiet);
        close.icon_only(true).height(top.height()).show(view, ui);
    });
    view.text(tr!("verb-review"), Type::Heading)
        .line(ui, "title", title);
    cut_top(&mut inner, gap);
    let (line, review) = match &reviewing.findings {
        Findings::Running { fraction } => return progress(view, ui, inner, *fraction),
        Findings::Done(review) => (&reviewing.line, review),
    };
    let mut picture = match view.is_portrait() {
        true => cut_left(&mut inner, rect.width() * 0.42),
        false => cut_top(&mut inner, (rect.height() * 0.4).round()),
    };
    match view.is_portrait() {
        true => cut_left(&mut inner, gap),
        false => cut_top(&mut inner, gap),
    };
    let (game, names) = (view.state.play.game(), story::names(view.state));
    let cursor = line.iter().position(|&id| id == game.cursor());
    let outlook = cursor.and_then(|depth| review.margins.get(depth));
    let outlook = outlook.map(|&margin| coach::review_point(game.standing(), margin, &names));
    let outlook = view.text(outlook.unwrap_or_default(), Type::Small).rows(2);
    outlook.show(&mut row(ui, "outlook", cut_bottom(&mut picture, 38.0)));
    let graph = Graph {
        leads: &Vec::from_iter(review.margins.iter().map(|margin| margin.0)),
        marked: review.mistakes.keys().map(|depth| depth + 1).collect(),
        cursor,
    };
    if let Some(depth) = graph
        .show(view, ui, picture)
        .filter(|&depth| Some(depth) != cursor)
    {
        view.send(PlayCommand::Visit(line[depth]));
    }

    let ui = &mut column(ui, "mistakes", inner);
    ui.spacing_mut().item_spacing.y = view.space(Space::Tight);
    for side in Side::BOTH {
        let heading = tr!(
            "review-mistakes",
            name = names.of(side),
            count = review.mistakes_of(side).count()
        );
        view.text(heading, Type::Strong)
            .color(view.colors.accent[side])
            .rows(1)
            .show(ui);
        if review.mistakes_of(side).next().is_none() {
            continue;
        }
        let (_, strip) = ui.allocate_space(vec2(inner.width(), view.control_height()));
        let strip = &mut row(ui, &format!("{side:?}"), strip);
        fitted(view, strip, chips(view, line, review, side), Space::Tight);
        ui.add_space(view.space(Space::Tight));
    }
}

fn chips(view: &View, line: &[NodeId], review: &Review, side: Side) -> Vec<Button> {
    let game = view.state.play.game();
    let chips = review
        .mistakes
        .iter()
        .filter(|(_, mistake)| mistake.mover == side)
        .filter_map(|(depth, mistake)| {
            let id = *line.get(depth + 1)?;
            let (number, hole) = (game.tree()[id].standing.moves, mistake.played.first());
            let chip = Button::new(tr!("review-chip", number = number, hole = hole)).look(
                if id == game.cursor() {
                    Look::Primary
                } else {
                    Look::Plain
                },
            );
            Some(chip.sends(PlayCommand::Study(id)))
        });
    chips.collect()
}

fn progress(view: &View, ui: &mut Ui, rect: Rect, fraction: f32) {
    let ui = &mut column(ui, "reviewing", rect);
    view.text(tr!("review-running"), Type::Body).show(ui);
    let (bar, response) = ui.allocate_exact_size(vec2(rect.width(), 10.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(fraction) * 100.0),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("review-running"))
    });
    view.share_bar(ui, bar, fraction);
}
