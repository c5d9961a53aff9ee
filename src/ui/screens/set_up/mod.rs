//! Putting seeds where you like.

mod panel;

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo};

use crate::playback::Place;
use crate::rules::Side;
use crate::state::{Edit, Editor, EditorCommand};
use crate::text::{Names, tr};
use crate::ui::View;
use crate::ui::board::Overlay;
use crate::ui::stage::StageLayout;
use crate::ui::widgets::column;

pub fn show(view: &View, ui: &mut Ui, area: Rect, editor: &Editor) {
    let stage = StageLayout::new(view, area, editor.setup.rules, panel::height(view));
    seeds(view, ui, &stage, editor);
    panel::show(view, &mut column(ui, "panel", stage.panel), editor);
}

fn seeds(view: &View, ui: &mut Ui, stage: &StageLayout, editor: &Editor) {
    let (setup, names) = (&editor.setup, Names::default());
    let (scene, touch) = stage.show_unplayed(view, ui, setup);
    let change = |place, clicked: bool, right_clicked: bool| {
        if clicked || right_clicked {
            let edit = if right_clicked == editor.removing {
                Edit::Add(place)
            } else {
                Edit::Remove(place)
            };
            view.send(EditorCommand::Edit(edit));
        }
    };

    if let Some(hole) = touch.clicked.or(touch.right_clicked) {
        change(
            Place::Hole(hole),
            touch.clicked.is_some(),
            touch.right_clicked.is_some(),
        );
    }
    if let Some(hole) = touch.entered {
        view.send(EditorCommand::Edit(Edit::Select(Place::Hole(hole))));
    }
    let mut overlay = Overlay::default();
    for side in Side::BOTH {
        let store = ui.interact(
            stage.geometry.store(side),
            ui.scope_id().with(("store", side)),
            Sense::click(),
        );
        store.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                tr!("set-up-store", name = names.of(side)),
            )
        });
        if store.gained_focus() {
            view.send(EditorCommand::Edit(Edit::Select(Place::Store(side))));
        }
        view.show_focus(ui, &store, store.rect.height() / 2.0);
        change(
            Place::Store(side),
            store.clicked(),
            store.secondary_clicked(),
        );
    }
    match editor.selected {
        Place::Hole(hole) => overlay.dashed_ring(hole, view.colors.glow),
        Place::Store(side) => overlay.stores.push(side),
        Place::Hand => {}
    }
    for hole in touch.hovered.into_iter().chain(touch.focused) {
        overlay.ring(hole, view.colors.on_wood);
    }
    scene.paint(&overlay);
}
