//! One rule on the projector, with its example.

use eframe::egui::{Rect, Ui};

use crate::playback::Transport;
use crate::state::teaching::Tour;
use crate::state::{StageCommand, Verb};
use crate::text::story::own_rules::rules_name;
use crate::text::tr;
use crate::ui::View;
use crate::ui::screens::classroom::{large_type, panel_height};
use crate::ui::stage::StageLayout;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, cut_bottom, cut_top, fitted, flush_right, row};

pub fn show(view: &View, ui: &mut Ui, area: Rect, tour: &Tour) {
    let stage = StageLayout::new(view, area, tour.stage.game().rules(), panel_height(view));
    let story = stage.show_table(view, ui, &tour.stage);
    let mut panel = stage.panel.shrink2([view.space(Space::Gap), 0.0].into());
    let bottom = cut_bottom(&mut panel, view.control_height());
    let top = cut_top(&mut panel, view.scaled(40.0, 56.0));
    let heading = view
        .text(&story.headline, Type::Display)
        .color(view.colors.capture);
    heading.rows(1).live().show(&mut row(ui, "heading", top));
    large_type(view, ui, panel, &story.detail);

    let rest = flush_right(ui, "controls", bottom, |ui| {
        let back = Button::new(tr!("verb-leave"))
            .icon(Icon::StepBack)
            .sends(StageCommand::BackAcrossMoves);
        let next = Button::new(tr!("teach-next"))
            .icon(Icon::StepForward)
            .sends(StageCommand::Transport(Transport::Forward));
        let leave = Button::new(tr!("exercise-leave"))
            .look(Look::Quiet)
            .sends(Verb::Back);
        fitted(
            view,
            ui,
            vec![back, next.look(Look::Primary), leave],
            Space::Gap,
        );
    });
    let (number, total) = tour.place();
    let mut place = vec![tr!("teach-rule-of", number = number, total = total)];
    place.extend((!view.is_portrait()).then(|| rules_name(tour.rules, &view.state.rule_sets)));
    view.text(place.join("  ·  "), Type::Aside)
        .line(ui, "place", rest);
}
