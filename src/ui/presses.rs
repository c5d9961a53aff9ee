//! Follows every press, of a finger or the mouse, and tells egui of it as of a tidy mouse.
//!
//! egui listens only to the first finger down, and gives up on a press that is slow or drifts.
//! Here a finger hovers for as long as it stays, clicks as it lifts, and drags once it slides.

use std::collections::VecDeque;

use eframe::egui::{
    Context, Event, Id, LayerId, Modifiers, Plugin, PointerButton, Pos2, RawInput, Sense, TouchId,
    TouchPhase,
};

use super::FINGER;

/// A longer press is a hand at rest.
const RESTING_SECONDS: f64 = 5.0;
/// The longest press that egui takes for a click.
const QUICK_SECONDS: f64 = 0.8;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const DOUBLE_TAP_SECONDS: f64 = 0.5;
/// How far, in points, each may wander from where it was put down, whatever lies there.
const FINGER_WOBBLE: f32 = 20.0;
const MOUSE_WOBBLE: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Presser {
    Mouse,
    Finger(TouchId),
}

#[derive(Clone, Copy)]
pub struct Press {
    by: Presser,
    pub began: f64,
    origin: Pos2,
    /// The widget that it would click.
    pub on: Option<Id>,
    /// Whether what lies beneath it scrolls, or is dragged.
    is_on_draggable: bool,
    has_wobbled: bool,
    /// Once it has slid off, it clicks nothing.
    has_slid: bool,
}

/// The press that ends in this frame's click.
#[derive(Clone, Copy)]
pub struct Click {
    pub began: f64,
    /// Whether it was so slow, or so unsteady, that it may not have been meant as one.
    pub is_lingering: bool,
    is_second_tap: bool,
}

/// What a finger makes the pointer do.
enum Step {
    Hover(Option<Pos2>),
    Tap(Pos2, Click),
    Grab(Pos2),
    Drag(Pos2),
    Drop(Pos2),
}

#[derive(Default)]
pub struct Presses {
    /// The newest is last.
    down: Vec<Press>,
    /// egui looks for a widget at one place in a frame, so some of these wait for a later one.
    steps: VecDeque<Step>,
    hovered: Option<Pos2>,
    dragging: Option<(Presser, Pos2)>,
    last_tap: Option<(f64, Pos2)>,
    click: Option<Click>,
}

pub fn follow_presses(ctx: &Context) {
    ctx.add_plugin(Presses::default());
    ctx.options_mut(|options| {
        options.input_options.max_click_duration = QUICK_SECONDS;
        options.input_options.max_click_dist = MOUSE_WOBBLE;
        options.input_options.max_double_click_delay = DOUBLE_CLICK_SECONDS;
    });
}

/// Those that are still where they began. The newest is last.
pub fn held(ctx: &Context) -> Vec<Press> {
    let held = ctx.with_plugin(|presses: &mut Presses| presses.held().collect());
    held.unwrap_or_default()
}

pub fn click(ctx: &Context) -> Option<Click> {
    ctx.with_plugin(|presses: &mut Presses| presses.click)?
}

/// Whether this frame's click repeats the one before, as in a double click.
pub fn is_second_click(ctx: &Context) -> bool {
    let by_mouse = ctx.input(|input| {
        let (pointer, button) = (&input.pointer, PointerButton::Primary);
        pointer.button_double_clicked(button) || pointer.button_triple_clicked(button)
    });
    by_mouse || click(ctx).is_some_and(|click| click.is_second_tap)
}

/// The topmost widget that had this sense there in the last frame.
fn widget_at(ctx: &Context, pos: Pos2, sense: Sense) -> Option<Id> {
    let layer = ctx.layer_id_at(pos).unwrap_or(LayerId::background());
    ctx.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(layer);
        let there = widgets.filter(|it| it.sense.contains(sense) && it.interact_rect.contains(pos));
        there.last().map(|widget| widget.id)
    })
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// Without the mouse events that winit and egui-winit make up round those of the first finger.
fn without_imitations(events: Vec<Event>) -> Vec<Event> {
    let mut kept = Vec::new();
    let mut events = events.into_iter().peekable();
    while let Some(event) = events.next() {
        if let Event::Touch { phase, pos, .. } = event {
            let moved = Event::PointerMoved(pos);
            let is_button = |event: &Event| matches!(event, Event::PointerButton { .. });
            kept.pop_if(|before| *before == moved);
            events.next_if_eq(&moved);
            if let TouchPhase::Start | TouchPhase::End = phase {
                events.next_if(is_button);
            }
            events.next_if_eq(&Event::PointerGone);
        }
        kept.push(event);
    }
    kept
}

impl Press {
    fn is_resting(&self, now: f64) -> bool {
        now - self.began > RESTING_SECONDS
    }

    fn move_to(&mut self, ctx: &Context, pos: Pos2) {
        let wobble = match self.by {
            Presser::Mouse => MOUSE_WOBBLE,
            Presser::Finger(_) => FINGER_WOBBLE,
        };
        if self.origin.distance(pos) > wobble {
            self.has_wobbled = true;
            self.has_slid |= self.is_on_draggable || widget_at(ctx, pos, Sense::CLICK) != self.on;
        }
    }
}

impl Presses {
    fn held(&self) -> impl Iterator<Item = Press> {
        self.down.iter().copied().filter(|press| !press.has_slid)
    }

    fn begin(&mut self, ctx: &Context, by: Presser, pos: Pos2, now: f64) {
        self.forget(by);
        self.down.push(Press {
            by,
            began: now,
            origin: pos,
            on: widget_at(ctx, pos, Sense::CLICK),
            is_on_draggable: widget_at(ctx, pos, Sense::DRAG).is_some(),
            has_wobbled: false,
            has_slid: false,
        });
    }

    fn move_to(&mut self, ctx: &Context, by: Presser, pos: Pos2, now: f64) {
        let Some(press) = self.down.iter_mut().find(|press| press.by == by) else {
            return;
        };
        let before = *press;
        press.move_to(ctx, pos);
        let slides = press.has_slid && !before.has_slid && !before.is_resting(now);
        if slides && by != Presser::Mouse {
            self.stop_dragging();
            self.steps.push_back(Step::Grab(before.origin));
            self.dragging = Some((by, pos));
            self.hovered = None;
        }
        if let Some((_, at)) = self.dragging.as_mut().filter(|(who, _)| *who == by) {
            *at = pos;
            self.steps.push_back(Step::Drag(pos));
        }
    }

    fn stop_dragging(&mut self) {
        let dropped = self.dragging.take().map(|(_, at)| Step::Drop(at));
        self.steps.extend(dropped);
    }

    fn forget(&mut self, by: Presser) -> Option<Press> {
        if self.dragging.is_some_and(|(who, _)| who == by) {
            self.stop_dragging();
        }
        self.down.extract_if(.., |press| press.by == by).last()
    }

    /// The press, if it ends in a click.
    fn end(&mut self, ctx: &Context, by: Presser, pos: Pos2, now: f64) -> Option<Press> {
        self.move_to(ctx, by, pos, now);
        let press = self.forget(by)?;
        // Another finger may have brought up another screen meanwhile.
        let is_on_the_same = widget_at(ctx, press.origin, Sense::CLICK) == press.on;
        (is_on_the_same && !press.has_slid && !press.is_resting(now)).then_some(press)
    }

    fn tap(&mut self, press: Press, now: f64) {
        let is_near = |(time, pos): (f64, Pos2)| {
            now - time < DOUBLE_TAP_SECONDS && pos.distance(press.origin) < FINGER
        };
        let last_tap = self.last_tap.replace((now, press.origin));
        let click = Click {
            began: press.began,
            is_lingering: now - press.began > QUICK_SECONDS,
            is_second_tap: last_tap.is_some_and(is_near),
        };
        self.stop_dragging();
        self.steps.push_back(Step::Tap(press.origin, click));
        self.hovered = None;
    }

    /// Gives what egui must hear before this event.
    fn hear(&mut self, ctx: &Context, event: &Event, now: f64) -> Option<Event> {
        match *event {
            Event::Touch { id, phase, pos, .. } => {
                let finger = Presser::Finger(id);
                match phase {
                    TouchPhase::Start => self.begin(ctx, finger, pos, now),
                    TouchPhase::Move => self.move_to(ctx, finger, pos, now),
                    TouchPhase::Cancel => drop(self.forget(finger)),
                    TouchPhase::End => {
                        let press = self.end(ctx, finger, pos, now)?;
                        self.tap(press, now);
                    }
                }
            }
            Event::PointerMoved(pos) => self.move_to(ctx, Presser::Mouse, pos, now),
            Event::PointerButton {
                button: PointerButton::Primary,
                pressed,
                pos,
                ..
            } => match pressed {
                true => self.begin(ctx, Presser::Mouse, pos, now),
                false => return self.release_mouse(ctx, pos, now),
            },
            _ => {}
        }
        None
    }

    /// Where egui has given up on the press, a fresh one makes it a click after all.
    fn release_mouse(&mut self, ctx: &Context, pos: Pos2, now: f64) -> Option<Event> {
        let press = self.end(ctx, Presser::Mouse, pos, now)?;
        let is_lingering = press.has_wobbled || now - press.began > QUICK_SECONDS;
        self.click = Some(Click {
            began: press.began,
            is_lingering,
            is_second_tap: false,
        });
        is_lingering.then(|| button(pos, true))
    }

    fn hover_the_newest_finger(&mut self) {
        let finger = self.held().filter(|it| it.by != Presser::Mouse).last();
        let wanted = finger.map(|finger| finger.origin);
        if self.dragging.is_none() && wanted != self.hovered {
            self.hovered = wanted;
            self.steps.push_back(Step::Hover(wanted));
        }
    }

    fn take_steps(&mut self, events: &mut Vec<Event>) {
        use Event::{PointerGone, PointerMoved};
        while let Some(step) = self.steps.pop_front() {
            match step {
                Step::Hover(pos) => events.push(pos.map_or(PointerGone, PointerMoved)),
                Step::Drag(pos) => events.push(PointerMoved(pos)),
                Step::Grab(pos) => return events.extend([PointerMoved(pos), button(pos, true)]),
                Step::Drop(pos) => return events.extend([button(pos, false), PointerGone]),
                Step::Tap(pos, click) => {
                    self.click = Some(click);
                    let (press, release) = (button(pos, true), button(pos, false));
                    return events.extend([PointerMoved(pos), press, release, PointerGone]);
                }
            }
        }
    }
}

impl Plugin for Presses {
    fn debug_name(&self) -> &'static str {
        "presses"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let expected = ctx.input(|last| last.time) + f64::from(input.predicted_dt);
        let now = input.time.unwrap_or(expected);
        self.click = None;
        for event in without_imitations(std::mem::take(&mut input.events)) {
            input.events.extend(self.hear(ctx, &event, now));
            input.events.push(event);
        }
        self.hover_the_newest_finger();
        self.take_steps(&mut input.events);
    }
}
