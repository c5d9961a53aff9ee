//! Times the app's frames at 1920×1080, with no window. See docs/performance.md.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{
    Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput, Rect, TouchPhase,
    Ui, vec2,
};

use super::App;
use crate::state::{Command, Destination, GamesCommand, Screen, StageCommand};
use crate::storage::{Home, Store};

#[derive(Default)]
struct Bench {
    ctx: Context,
    frames: u32,
}

impl Bench {
    /// The time to lay out and tessellate one frame, a sixtieth of a second after the last.
    fn frame(&mut self, events: Vec<Event>, draw: impl FnMut(&mut Ui)) -> Duration {
        self.frames += 1;
        let size = vec2(1920.0, 1080.0) / self.ctx.zoom_factor();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            time: Some(f64::from(self.frames) / 60.0),
            events,
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, draw);
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        began.elapsed()
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, longest] = [50, 99, 100].map(|at| times[(times.len() - 1) * at / 100]);
    let (frames, share) = (times.len(), median.as_secs_f64() * 60.0 * 100.0);
    println!(
        "{what}: {frames} frames, median {median:.2?} ({share:.1}% of a frame at 60 Hz), 99th percentile {high:.2?}, longest {longest:.2?}"
    );
}

/// Plays on in the game that `home` resumes, then opens and scrolls its library.
pub fn measure_frames(home: &Path) {
    let mut bench = Bench::default();
    let (store, startup) = Store::open(Home::at(home));
    let mut app = App::new(&bench.ctx, store, startup, None);
    for _ in 0..5 {
        bench.frame(Vec::new(), |ui| app.frame(ui));
    }

    let mut times = Vec::new();
    for _ in 0..10 {
        let position = app.state.play.game().standing().position;
        let fullest = position.moves().max_by_key(|&hole| position.seeds(hole));
        app.apply(fullest.map(|hole| Command::Do(StageCommand::Hole(hole).into())));
        while app.state.is_animating() {
            times.push(bench.frame(Vec::new(), |ui| app.frame(ui)));
        }
    }
    report("sowing", times);

    let asked = Instant::now();
    let mut times = Vec::new();
    app.apply([Command::Do(Destination::Games.into())]);
    let listed = |app: &App| match app.state.nav.top() {
        Screen::Games(games) => games.entries.as_ref().map(Vec::len),
        _ => None,
    };
    while listed(&app).is_none() {
        times.push(bench.frame(Vec::new(), |ui| app.frame(ui)));
        std::thread::sleep(Duration::from_millis(16));
    }
    let games = listed(&app).unwrap_or(0);
    println!("{games} games listed in {:.2?}", asked.elapsed());
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -300.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    for _ in 0..600 {
        let events = vec![Event::PointerMoved(Pos2::new(500.0, 500.0)), wheel.clone()];
        times.push(bench.frame(events, |ui| app.frame(ui)));
    }
    report("opening and scrolling the library", times);
    let typed = Instant::now();
    app.apply([Command::Do(GamesCommand::Search("north".into()).into())]);
    println!("first search in {:.2?}", typed.elapsed());
}
