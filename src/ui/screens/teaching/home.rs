//! The teacher's four jobs: exercises, the class, the projector and paper.

use eframe::egui::{Rect, ScrollArea, Ui, vec2};

use crate::learn::Printout;
use crate::state::teaching::TeachCommand;
use crate::state::{Destination, ShareCommand, Verb};
use crate::text::story::own_rules::rules_name;
use crate::text::{one_line, tr};
use crate::ui::View;
use crate::ui::screens::parts::page;
use crate::ui::theme::{FINGER, Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_bottom, cut_right, cut_top, fitted, row};

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let back = Button::of(view, Verb::Back);
    page(view, ui, &mut area, tr!("teach-title"), vec![back]);
    let (gap, card) = (view.space(Space::Wide), view.scaled(124.0, 156.0));
    let mut side = if view.is_portrait() {
        let side = cut_bottom(&mut area, 3.0 * card + 2.0 * gap);
        cut_bottom(&mut area, gap);
        side
    } else {
        area.set_height(area.height().min(3.0 * card + 2.0 * gap));
        let width = (area.width() * 0.46).round();
        let side = cut_right(&mut area, width);
        cut_right(&mut area, gap);
        side
    };
    sets(view, ui, area);

    let height = ((side.height() - 2.0 * gap) / 3.0).floor();
    let mut next = || cut_top(&mut side, height + gap).with_max_y(side.top() - gap);
    let about = tr!(
        "teach-class-about",
        pupils = view.state.progress.names().count()
    );
    entry(
        view,
        ui,
        next(),
        tr!("teach-class"),
        about,
        TeachCommand::OpenClass.into(),
    );
    entry(
        view,
        ui,
        next(),
        tr!("teach-tour"),
        tr!("teach-tour-about"),
        Destination::Tour.into(),
    );
    print(view, ui, next());
}

fn sets(view: &View, ui: &mut Ui, rect: Rect) {
    let mut inner = view
        .card(ui, rect)
        .shrink2(vec2(0.0, view.space(Space::Tight)));
    let buttons = cut_bottom(&mut inner, view.control_height());
    cut_bottom(&mut inner, view.space(Space::Gap));
    let list = &mut column(ui, "sets", inner);
    list.spacing_mut().item_spacing.y = view.space(Space::Gap);
    view.text(tr!("teach-sets"), Type::Headline)
        .rows(1)
        .show(list);
    view.text(tr!("teach-sets-about"), Type::Aside).show(list);
    ScrollArea::vertical().auto_shrink(false).show(list, |ui| {
        for (id, set) in view.state.sets.with_ids() {
            let tasks = tr!("teach-tasks", tasks = set.tasks.len());
            Button::new(format!("{}  ·  {tasks}", one_line(&set.title, 50)))
                .name(set.title.clone())
                .sends(TeachCommand::OpenSet(id))
                .width(ui.available_width())
                .height(FINGER)
                .show(view, ui);
        }
    });
    let new = Button::new(tr!("teach-new-set")).sends(TeachCommand::NewSet);
    let open = Button::new(tr!("teach-open-set")).sends(ShareCommand::Open);
    fitted(
        view,
        &mut row(ui, "set tools", buttons),
        vec![new.look(Look::Primary), open],
        Space::Gap,
    );
}

/// A card that is pressed as a whole.
fn entry(view: &View, ui: &mut Ui, rect: Rect, title: String, about: String, verb: Verb) {
    let inner = view
        .card(ui, rect)
        .shrink2(vec2(0.0, view.space(Space::Tight)));
    if view.pressed_tile(
        ui,
        rect,
        ui.scope_id().with((&title, "tile")),
        &title,
        Look::Plain,
    ) {
        view.send(verb);
    }
    let words = &mut column(
        ui,
        &title,
        inner.with_max_x(inner.right() - view.control_height()),
    );
    words.spacing_mut().item_spacing.y = view.space(Space::Gap);
    view.text(&title, Type::Headline).rows(1).show(words);
    view.text(about, Type::Aside).rows(3).show(words);
    let arrow = rect.right_center() - vec2(view.space(Space::Margin) + view.space(Space::Gap), 0.0);
    Icon::StepForward.paint(ui.painter(), arrow, view.colors.muted);
}

fn print(view: &View, ui: &mut Ui, rect: Rect) {
    let mut inner = view
        .card(ui, rect)
        .shrink2(vec2(0.0, view.space(Space::Tight)));
    let buttons = cut_bottom(&mut inner, view.control_height());
    let rules = view.state.play.game().rules();
    let words = &mut column(ui, "print", inner);
    words.spacing_mut().item_spacing.y = view.space(Space::Tight);
    view.text(tr!("teach-print"), Type::Headline)
        .rows(1)
        .show(words);
    view.text(
        tr!(
            "teach-print-about",
            game = rules_name(rules, &view.state.rule_sets)
        ),
        Type::Aside,
    )
    .rows(1)
    .show(words);
    let printouts = [
        (tr!("teach-print-rules"), Printout::Rules(rules)),
        (tr!("teach-print-board"), Printout::Board(rules)),
        (tr!("learn-puzzles"), Printout::Puzzles),
    ];
    let button = |(label, printout)| Button::new(label).sends(ShareCommand::Print(printout));
    fitted(
        view,
        &mut row(ui, "printouts", buttons),
        printouts.map(button).into(),
        Space::Gap,
    );
}
