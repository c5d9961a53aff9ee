//! What each diagram shows, and what is said of it.

use crate::record::{Lap, Script};
use crate::rules::{
    CAPTURE_SEEDS, CaptureReason, Event, Fours, Hole, MAX_HOLES, Position, Rules, Seeds, Setup,
    Side,
};
use crate::text::{Names, move_summary, outcome_sentence, step_sentence, tr};

pub struct Figure {
    pub heading: String,
    pub caption: String,
    pub board: Setup,
    pub trace: Option<Trace>,
}

/// What some laps did to the board.
pub struct Trace {
    pub lifted: Vec<Hole>,
    /// Fewer than were lifted, if the game ended on the way.
    pub dropped: usize,
    /// How many of each hole's seeds they put there, in sowing order.
    pub fresh: [Seeds; MAX_HOLES],
    pub captures: Vec<Hole>,
}

impl Figure {
    pub fn of_position(position: &Position, names: &Names) -> Self {
        Self {
            heading: turn(position.to_move(), names),
            caption: tr!("paper-starter", name = names.of(position.starter())),
            board: *position.setup(),
            trace: None,
        }
    }

    pub fn of_move(script: &Script, names: &Names) -> Vec<Self> {
        let position = &script.before.position;
        let mut figures = vec![Self {
            heading: tr!("paper-before"),
            ..Self::of_position(position, names)
        }];
        let mut board = *position.setup();
        for lap in &script.laps {
            let end = script
                .laps
                .get(lap.number)
                .map_or(script.events.len(), |next| next.lift);
            let events = &script.events[lap.lift..end];
            let trace = Trace::of(events, &mut board);
            figures.push(Self {
                heading: tr!("paper-lap", number = lap.number, laps = script.laps.len()),
                caption: lap_caption(script, lap, events, names),
                board,
                trace: Some(trace),
            });
        }
        figures.push(Self {
            heading: tr!("paper-result"),
            caption: result_caption(script, names),
            board: *script.after.position.setup(),
            trace: None,
        });
        figures
    }
}

impl Trace {
    /// Where the last seed fell.
    pub fn last(&self, rules: Rules) -> Option<Hole> {
        let from = self.lifted.first().filter(|_| self.dropped > 0)?;
        Some(rules.hole_after(*from, self.dropped))
    }

    /// Plays the events on `board`.
    pub fn of(events: &[Event], board: &mut Setup) -> Self {
        let mut trace = Self {
            lifted: Vec::new(),
            dropped: 0,
            fresh: [0; MAX_HOLES],
            captures: Vec::new(),
        };
        let rules = board.rules;
        for event in events {
            match *event {
                Event::Lift { hole, .. } | Event::Relay { hole, .. } => {
                    board.holes[rules.index_of(hole)] = 0;
                    trace.fresh[rules.index_of(hole)] = 0;
                    trace.lifted.push(hole);
                }
                Event::Drop { hole, holds, .. } => {
                    board.holes[rules.index_of(hole)] = holds;
                    trace.fresh[rules.index_of(hole)] += 1;
                    trace.dropped += 1;
                }
                Event::Capture { hole, by, .. } => {
                    board.holes[rules.index_of(hole)] = 0;
                    board.stores[by] += CAPTURE_SEEDS;
                    trace.fresh[rules.index_of(hole)] = 0;
                    trace.captures.push(hole);
                }
                _ => {}
            }
        }
        trace
    }
}

pub fn turn(to_move: Option<Side>, names: &Names) -> String {
    match to_move {
        Some(side) => tr!("paper-to-move", name = names.of(side)),
        None => tr!("paper-over"),
    }
}

fn lap_caption(script: &Script, lap: &Lap, events: &[Event], names: &Names) -> String {
    let step = |offset| step_sentence(script, lap.lift + offset, names);
    let mut sentences = vec![step(0).what];
    // Under a house rule every four goes the same way, so the usual reasons are not given.
    let is_usual = script.before.position.rules().fours() == Fours::Usual;
    for side in Side::BOTH {
        let in_passing = |event: &Event| match *event {
            Event::Capture {
                hole,
                by,
                reason: CaptureReason::InPassing,
            } if by == side && is_usual => Some(hole.to_string()),
            _ => None,
        };
        let holes: Vec<_> = events.iter().filter_map(in_passing).collect();
        if !holes.is_empty() {
            sentences.push(tr!(
                "paper-in-passing",
                name = names.of(side),
                fours = holes.len(),
                holes = crate::text::list(&holes),
            ));
        }
    }
    for (offset, event) in events.iter().enumerate() {
        match *event {
            Event::Drop { in_hand: 0, .. } => sentences.push(step(offset).what),
            Event::Capture { .. } if !is_usual => sentences.push(step(offset).what),
            Event::Capture {
                by,
                reason: CaptureReason::LastSeed,
                ..
            } => {
                sentences.push(tr!("paper-last-seed", name = names.of(by)));
            }
            _ => {}
        }
    }
    sentences.join(" ")
}

fn result_caption(script: &Script, names: &Names) -> String {
    let sowing = script
        .events
        .iter()
        .rposition(|event| matches!(event, Event::Drop { .. } | Event::Capture { .. }));
    let mut sentences = Vec::from_iter(move_summary(script, names));
    for index in sowing.map_or(0, |last| last + 1)..script.events.len() {
        let sentence = step_sentence(script, index, names);
        sentences.push(match script.events[index] {
            Event::HoleWon { .. } => sentence.what,
            _ => sentence.to_string(),
        });
    }
    sentences.push(match outcome_sentence(&script.after, names) {
        Some(outcome) => outcome.what,
        None => turn(script.after.to_move(), names),
    });
    sentences.join(" ")
}
