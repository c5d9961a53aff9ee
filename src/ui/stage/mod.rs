//! The parts that every screen with a large board shares.

mod across;
mod ending;
mod marks;
mod reasons;
mod seats;
mod strip;
mod timeline;

use eframe::egui::{Rect, Ui};

pub use across::Across;
pub use marks::marks_of_example;
pub use seats::{Seat, Stores, show_slab};
pub use strip::{Strip, announce};

use super::board::{self, Geometry, Overlay, Scene, Touch};
use crate::playback::{Arrangement, Frame, Mark, Place, Playback};
use crate::rules::{Event, Hole, Rules, Setup};
use crate::state::{PlayCommand, Stage, StageCommand, Wanted};
use crate::text::story::{self, Story, table};
use crate::text::{Names, tr};
use crate::ui::{View, cut_bottom, cut_right, cut_top};

/// The slab, and a panel beneath it.
pub struct StageLayout {
    pub geometry: Geometry,
    pub panel: Rect,
    /// Above the slab, for the words of a player across the table.
    pub across: Option<Rect>,
    pub stores: Stores,
    /// All that the slab may take.
    room: Rect,
}

impl StageLayout {
    /// `panel` is a height, as a rule `Strip::height`.
    pub fn new(view: &View, mut area: Rect, rules: Rules, panel: f32) -> Self {
        let nav = &view.state.nav;
        let face_to_face =
            view.state.settings.face_to_face && nav.shows_play() && view.medium.is_at_hand;
        let across = face_to_face.then(|| cut_top(&mut area, Strip::height_across(view)));
        let panel = cut_bottom(&mut area, panel);
        // For the slab's side and its shadow.
        cut_bottom(&mut area, view.margin);
        let mut geometry = Geometry::new(rules, area, view.flipped());
        geometry.face_to_face = face_to_face;
        Self {
            geometry,
            panel,
            across,
            stores: Stores::default(),
            room: area,
        }
    }

    /// Takes room for a panel beside the slab, which is only scaled by that.
    pub fn side_panel(&mut self, view: &View, width: f32) -> Rect {
        let panel = cut_right(&mut self.room, width);
        cut_right(&mut self.room, view.wide);
        self.geometry = self.geometry.scaled_into(self.room);
        panel
    }

    fn scene<'a>(&self, view: &'a View, ui: &Ui, frame: Frame) -> Scene<'a> {
        let far = Geometry::near_side(view.flipped()).other();
        view.far_store.set(Some(self.geometry.store(far)));
        Scene::new(view, ui.painter(), self.geometry, frame)
    }

    /// The slab and the holes of a board that nobody is playing on. The caller paints the scene.
    pub fn show_unplayed<'a>(&self, view: &'a View, ui: &Ui, setup: &Setup) -> (Scene<'a>, Touch) {
        let scene = self.scene(view, ui, Frame::at_rest(Arrangement::of(setup)));
        show_slab(&scene, ui, self.stores, |side| {
            Seat::at(&scene, setup, side)
        });
        let touch = board::touch(ui, &scene, &Names::default(), |_| true);
        (scene, touch)
    }

    /// Draws the board in view with the screen's own marks, and returns what is to be said of it.
    pub fn show_table(&self, view: &View, ui: &Ui, shown: &Stage, mut overlay: Overlay) -> Story {
        let (state, geometry) = (view.state, &self.geometry);
        let names = story::names(state);
        let scene = self.scene(view, ui, shown.frame());
        let (frame, standing) = (&scene.frame, shown.shown_standing());
        // A game that is stopped has nothing more to come.
        let setup = standing.position.setup().with_turn(standing.to_move());
        show_slab(&scene, ui, self.stores, |side| Seat {
            name: names.label(side),
            status: table::player_status(state, side).filter(|_| !frame.is_counting()),
            computer: shown.game().players[side].computer,
            line_wins: !shown.game().every_seed_counts(),
            ..Seat::at(&scene, &setup, side)
        });

        let wanted = state.wanted();
        let playable =
            |hole| wanted == Wanted::Move(frame.owner(hole)) && frame.count(Place::Hole(hole)) > 0;
        overlay.lit = overlay
            .lit
            .or(shown.showing().and_then(Playback::next_place));
        let lit = overlay.lit;
        let inviting = |place| match place {
            Place::Hole(hole) if playable(hole) || wanted == Wanted::AnyHole => true,
            Place::Store(side) if state.allows(PlayCommand::Guess(side)) => true,
            _ => lit == Some(place),
        };
        let mut touch = board::touch(ui, &scene, &names, inviting);
        // The fours of the last move give way to whatever the screen has to say at a hole.
        let shows_fours = overlay.is_quiet() || !shown.is_at_rest();
        let ask = || reasons::asked_about(view, ui, geometry, (shown, &names), lit, &mut touch);
        let four = shows_fours.then(ask).flatten();
        self.obey(view, shown, &touch);

        let mut story = story::story(state);
        if let Wanted::Move(side) = wanted {
            overlay.playable = Some(side);
        }
        overlay.secret = view.keeps_secrets();
        overlay.reader = standing.to_move();
        let is_open = |&hole: &Hole| inviting(Place::Hole(hole)) && lit.is_none();
        let hovered = touch.hovered.filter(is_open);
        let considered = hovered.or(touch.focused).filter(|&hole| playable(hole));
        let preview = considered
            .and_then(|hole| marks::preview(view, geometry, standing, hole, &mut overlay));
        match preview {
            Some(said) => drop(story.aside.get_or_insert(said)),
            None => marks::latest_move(view, shown, frame, &mut overlay),
        }
        let explained = four.map(|(hole, reason)| {
            story.aside = Some(reason);
            hole
        });
        for hole in hovered.into_iter().chain(touch.focused).chain(explained) {
            overlay.mark(hole, Mark::Focus);
        }
        scene.paint(&overlay);

        if frame.is_counting() {
            return Story {
                headline: tr!("table-counting"),
                aside: story.aside,
                ..Story::default()
            };
        }
        // A line of the coach's is only what might have been, and has no winner to cheer.
        let is_real = !state.nav.shows_play() || state.play.watching.is_none();
        let result = table::result(shown.game(), &names);
        if let Some(result) = result.filter(|_| is_real && shown.is_at_rest()) {
            ending::paint(&scene, &result);
        } else if let (Some(winner), Some(_)) = (standing.position.cannot_be_caught(), frame.finale)
            && self.stores == Stores::Race
        {
            ending::paint_passing(&scene, winner);
        }
        story
    }

    /// While a move is stepped, the pointer sows it by hand. Keys and screen readers only step it.
    fn obey(&self, view: &View, shown: &Stage, touch: &Touch) {
        let step = StageCommand::FORWARD;
        let lit = shown.showing().and_then(Playback::next_place);
        match (touch.pointed, touch.clicked) {
            (Some(place), _) if lit.is_some() && place == lit => view.send(step),
            (Some(Some(Place::Hole(hole))), _) if lit.is_none() => {
                view.send(StageCommand::Hole(hole))
            }
            (Some(Some(Place::Store(side))), _) if view.state.allows(PlayCommand::Guess(side)) => {
                view.send(PlayCommand::Guess(side))
            }
            (Some(_), _) => view.send(StageCommand::Wood),
            (None, Some(hole)) => view.send(StageCommand::Hole(hole)),
            (None, None) => {}
        }
        if let Some((playback, swept)) = shown.showing().zip(touch.swept) {
            let is_passed_over = |event: &&Event| match **event {
                Event::Drop { hole, .. } => self.geometry.cell(hole).intersects(swept),
                _ => false,
            };
            for _ in playback.steps_by_hand().iter().take_while(is_passed_over) {
                view.send(step);
            }
        }
    }
}
