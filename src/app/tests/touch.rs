//! Fingers on a touch screen, as egui-winit tells of them.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use tempfile::TempDir;

use super::*;

struct TouchScreen {
    app: Driver,
    /// The finger that egui-winit also reports as the mouse, and where it last did.
    imitated: Option<u64>,
    pointer: Option<Pos2>,
    _home: TempDir,
}

impl TouchScreen {
    fn new(size: Vec2) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut screen = Self {
            app: Driver::open(home.path(), size),
            imitated: None,
            pointer: None,
            _home: home,
        };
        screen.wait(1.0);
        screen
    }

    /// Adds to the next frame's events, as `egui_winit::State::on_touch` does.
    fn report(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let events = &mut self.app.0.input_mut().events;
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos,
            force: None,
        });
        if self.imitated.is_some_and(|imitated| imitated != id) {
            return;
        }
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        match phase {
            TouchPhase::Start => {
                (self.imitated, self.pointer) = (Some(id), Some(pos));
                events.extend([Event::PointerMoved(pos), button(pos, true)]);
            }
            TouchPhase::Move => {
                self.pointer = Some(pos);
                events.push(Event::PointerMoved(pos));
            }
            TouchPhase::End | TouchPhase::Cancel => {
                self.imitated = None;
                let last = self.pointer.take().filter(|_| phase == TouchPhase::End);
                events.extend(last.map(|pos| button(pos, false)));
                events.push(Event::PointerGone);
            }
        }
    }

    /// Three frames, of which the last is `seconds` from now.
    fn wait(&mut self, seconds: f64) {
        for _ in 0..3 {
            let now = self.app.0.ctx.input(|input| input.time);
            self.app.0.input_mut().time = Some(now + seconds / 3.0);
            self.app.0.step();
        }
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        self.report(id, phase, pos);
        self.wait(0.05);
    }

    /// Down at the first point, over the others, and up `seconds` later.
    fn press(&mut self, way: &[Pos2], seconds: f64) {
        self.touch(9, TouchPhase::Start, way[0]);
        for &pos in &way[1..] {
            self.touch(9, TouchPhase::Move, pos);
        }
        self.wait(seconds);
        self.touch(9, TouchPhase::End, way[way.len() - 1]);
    }

    fn tap(&mut self, pos: Pos2) {
        self.press(&[pos], 0.03);
    }

    fn at(&self, label: &str) -> Pos2 {
        self.app.0.get_by_label(label).rect().center()
    }

    fn hole(&self, hole: &str) -> Pos2 {
        let name = format!("Hole {hole}, ");
        self.app.0.get_by_label_contains(&name).rect().center()
    }

    fn previews(&self, hole: &str) -> bool {
        self.app.shows(&format!("From hole {hole}"))
    }

    fn is_stepping(&self) -> bool {
        self.app.state().settings.step_by_step
    }
}

#[test]
fn a_finger_previews_a_hole_for_as_long_as_it_stays_and_sliding_off_cancels() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let (a, b) = (screen.hole("A"), screen.hole("B"));
    screen.touch(1, TouchPhase::Start, a);
    assert!(screen.previews("A"));
    screen.touch(1, TouchPhase::Move, a + vec2(25.0, 10.0));
    screen.wait(2.0);
    assert!(screen.previews("A"));
    screen.touch(1, TouchPhase::Move, b);
    assert!(!screen.previews("A") && !screen.previews("B"));
    screen.touch(1, TouchPhase::End, b);
    assert_eq!(screen.app.moves(), "");

    screen.touch(1, TouchPhase::Start, a);
    screen.touch(1, TouchPhase::Cancel, a);
    assert!(screen.app.moves().is_empty() && !screen.previews("A"));
    screen.press(&[b, b + vec2(25.0, 10.0)], 3.0);
    assert_eq!(screen.app.moves(), "B");
}

#[test]
fn a_press_of_many_seconds_plays_nothing_and_presses_nothing() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let a = screen.hole("A");
    screen.touch(1, TouchPhase::Start, a);
    screen.wait(30.0);
    assert!(screen.previews("A"));
    screen.touch(1, TouchPhase::End, a);
    assert!(screen.app.moves().is_empty() && !screen.previews("A"));
    screen.press(&[screen.at("Step by step")], 8.0);
    assert!(!screen.is_stepping());
}

#[test]
fn a_hand_that_was_put_down_out_of_turn_neither_previews_nor_plays() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let north = screen.hole("a");
    screen.touch(1, TouchPhase::Start, north);
    screen.tap(screen.hole("A"));
    screen.app.perform(crate::playback::Transport::SkipToEnd);
    screen.wait(1.0);
    assert!(!screen.previews("a"));
    screen.touch(1, TouchPhase::End, north);
    assert_eq!(screen.app.moves(), "A");
    screen.wait(1.0);
    screen.tap(north);
    assert_eq!(screen.app.moves(), "A a");
}

#[test]
fn a_double_tap_is_one_tap_although_the_finger_moves() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let double_tap = |screen: &mut TouchScreen, pos: Pos2| {
        screen.tap(pos - vec2(12.0, 4.0));
        screen.tap(pos + vec2(12.0, 4.0));
        screen.wait(0.6);
    };
    let (switch, menu) = (screen.at("Step by step"), screen.at("Menu"));
    let hole = screen.hole("A");
    double_tap(&mut screen, hole);
    assert_eq!(screen.app.moves(), "A");
    assert!(!screen.app.state().play.stage.is_at_rest());
    screen.app.perform(crate::playback::Transport::SkipToEnd);
    double_tap(&mut screen, switch);
    assert!(screen.is_stepping());
    double_tap(&mut screen, menu);
    assert!(screen.app.shows("Save a copy"));
}

#[test]
fn a_button_takes_a_slow_or_drifting_tap_but_not_one_that_slides_off() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let switch = screen.at("Step by step");
    screen.press(&[switch], 2.0);
    assert!(screen.is_stepping());
    screen.press(&[switch, switch + vec2(35.0, 5.0)], 0.5);
    assert!(!screen.is_stepping());
    screen.press(&[switch, switch - vec2(0.0, 60.0)], 0.5);
    assert!(!screen.is_stepping());
}

#[test]
fn a_resting_finger_blocks_no_button_and_no_preview() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let (a, wood) = (screen.hole("A"), screen.hole("f") - vec2(0.0, 110.0));
    screen.touch(1, TouchPhase::Start, a);
    screen.touch(2, TouchPhase::Start, wood);
    assert!(screen.previews("A"));
    screen.touch(1, TouchPhase::Move, screen.hole("C"));
    screen.tap(screen.at("Step by step"));
    assert!(screen.is_stepping());
    screen.tap(screen.at("Menu"));
    screen.wait(0.6);
    screen.tap(screen.at("Settings"));
    assert!(matches!(screen.app.state().nav.top(), Screen::Settings));

    // They lift from what is now another screen, and press nothing on it.
    let settings = screen.app.state().settings;
    screen.touch(1, TouchPhase::End, a);
    screen.touch(2, TouchPhase::End, wood);
    assert_eq!(screen.app.state().settings, settings);
    screen.tap(screen.at("Back"));
    assert!(screen.app.state().nav.shows_play() && screen.app.moves().is_empty());
}

#[test]
fn two_fingers_that_lift_at_once_each_press_their_own() {
    let mut screen = TouchScreen::new(ui::USUAL);
    let places = [(1, screen.at("Step by step")), (2, screen.hole("B"))];
    for phase in [TouchPhase::Start, TouchPhase::End] {
        for (id, pos) in places {
            screen.report(id, phase, pos);
        }
        screen.wait(0.1);
    }
    assert!(screen.is_stepping() && screen.app.moves() == "B");
}

#[test]
fn a_finger_sows_along_the_row() {
    let mut screen = TouchScreen::new(ui::USUAL);
    screen.app.key(Key::S);
    screen.app.key(Key::A);
    screen.press(&["B", "C", "E"].map(|hole| screen.hole(hole)), 0.03);
    let playback = screen.app.state().play.stage.playback().unwrap();
    assert_eq!(playback.begun(), 5);
}

#[test]
fn a_finger_scrolls_a_page_beside_a_resting_one_and_presses_nothing() {
    let mut screen = TouchScreen::new(ui::SMALLEST);
    screen.app.perform(Destination::Rules);
    screen.touch(1, TouchPhase::Start, Pos2::new(3.0, 300.0));
    let link = |screen: &TouchScreen| {
        let name = crate::text::rulebook::heading(crate::learn::Topic::Pass);
        let link = screen.app.0.get_by_role_and_label(Role::Button, &name);
        link.rect().center()
    };
    let before = link(&screen);
    let way = [0.0, 12.0, 25.0, 45.0].map(|up| before - vec2(0.0, up));
    screen.press(&way, 0.6);
    assert!((link(&screen).y - way[3].y).abs() < 2.0);
}

#[test]
fn a_finger_is_told_what_a_mouse_is_told() {
    let mut screen = TouchScreen::new(ui::USUAL);
    screen.touch(1, TouchPhase::Start, screen.at("New game"));
    screen.wait(2.0);
    screen.wait(0.1);
    assert!(screen.app.shows("+N)"));
}

#[test]
fn a_tap_gives_a_field_the_keyboard_and_a_slide_drags_the_timeline() {
    let mut screen = TouchScreen::new(ui::USUAL);
    screen.app.key(Key::S);
    screen.app.key(Key::A);
    let timeline = screen.app.0.get_by_role(Role::Slider).rect();
    let way = [0.1, 0.3, 0.5].map(|share| timeline.lerp_inside(vec2(share, 0.5)));
    screen.press(&way, 0.1);
    let playback = screen.app.state().play.stage.playback().unwrap();
    assert!(playback.done().abs_diff(playback.steps() / 2) <= 1);

    screen.app.perform(Destination::NewGame);
    let field = screen.app.0.get_all_by_role(Role::TextInput).next();
    screen.tap(field.unwrap().rect().center());
    assert!(screen.app.0.ctx.text_edit_focused());
}
