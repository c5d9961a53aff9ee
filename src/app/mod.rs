//! The eframe adapter: feeds commands to the state, runs its effects, and draws it.

mod export;
mod failure;
mod language;
mod launch;
#[cfg(feature = "measure")]
mod measure;
mod right_to_left;
#[cfg(not(any(windows, target_os = "macos")))]
mod system_theme;
#[cfg(test)]
mod tests;
mod window;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use eframe::egui::{Context, Event, Ui, ViewportCommand, Visuals};

pub use launch::run_window;
#[cfg(feature = "measure")]
pub use measure::measure_frames;

use crate::platform::dialogs::{self, FileDialogs};
use crate::platform::search_thread::SearchThread;
use crate::platform::sound::Speaker;
use crate::platform::storage_thread::StorageThread;
use crate::state::{Command, Effect, FileQuestion, State, Surroundings};
use crate::storage::{Request, Startup, Store};
use crate::text::story;
use crate::ui::{self, Interface};
use window::{Closing, Window};

/// After a stall, a move goes on from where it was rather than jumping ahead.
const LONGEST_FRAME: f64 = 0.25;

struct App {
    state: State,
    interface: Interface,
    window: Window,
    storage: StorageThread,
    search: SearchThread,
    speaker: Speaker,
    dialogs: FileDialogs,
    commands: CommandSender,
    inbox: Receiver<Command>,
    /// The time of the last frame, if something was moving in it.
    moving_since: Option<f64>,
    closing: Closing,
}

/// How other threads reach the app.
#[derive(Clone)]
struct CommandSender {
    sender: Sender<Command>,
    ctx: Context,
}

impl CommandSender {
    /// Sends what `into` makes of a value, and wakes the window.
    fn of<T>(&self, into: fn(T) -> Command) -> impl Fn(T) + Send + use<T> {
        let Self { sender, ctx } = self.clone();
        move |value| {
            // Once the app has closed there is nobody to tell.
            if sender.send(into(value)).is_ok() {
                ctx.request_repaint();
            }
        }
    }
}

fn surroundings() -> Surroundings {
    Surroundings {
        rng: crate::record::unpredictable(),
        now: jiff::Timestamp::now,
        words_of: story::games::words_of,
        new_set_title: crate::text::teaching::new_set_title,
    }
}

fn open_file(path: PathBuf) -> Command {
    Command::FileChosen(FileQuestion::Open, path)
}

impl App {
    fn new(ctx: &Context, store: Store, startup: Startup, file: Option<PathBuf>) -> Self {
        ctx.add_plugin(right_to_left::RightToLeft);
        crate::text::language::isolate_right_to_left();
        let (sender, inbox) = channel();
        let commands = CommandSender {
            sender,
            ctx: ctx.clone(),
        };
        let answered = commands.of(|(id, answer)| Command::Answered(id, answer));
        let mut dialogs = FileDialogs::default();
        dialogs.folder.clone_from(&startup.last_folder);
        let mut app = Self {
            dialogs,
            window: Window::new(startup.window),
            state: State::new(startup, surroundings()),
            interface: Interface::new(ctx),
            storage: StorageThread::new(store, commands.of(Command::Stored)),
            search: SearchThread::new(move |id, answer| answered((id, answer))),
            speaker: Speaker::default(),
            commands,
            inbox,
            moving_since: None,
            closing: Closing::default(),
        };
        app.report_broken_messages();
        // A resumed game may be waiting for the computer, which any command sets going.
        app.apply([file.map_or(Command::Tick(Duration::ZERO), open_file)]);
        app
    }

    fn apply(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let language = self.state.settings.language;
            for effect in self.state.apply(command) {
                self.run(effect);
            }
            if language != self.state.settings.language {
                self.change_language();
            }
        }
    }

    fn run(&mut self, effect: Effect) {
        let ctx = &self.commands.ctx;
        let reply = self.commands.of(|command| command);
        let settings = &self.state.settings;
        match effect {
            Effect::Store(request) => self.storage.send(request),
            Effect::Export(path, export) => self.export(path, export),
            Effect::Search(id, job) => self.search.start(id, job),
            Effect::StopSearching => self.search.cancel(),
            Effect::Sound(_) if settings.muted => {}
            Effect::Sound(sound) => self.speaker.play(sound, settings.volume),
            Effect::Copy(text) => ctx.copy_text(text),
            Effect::FetchClipboard => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::ChooseFile(question) => {
                let ctx = ctx.clone();
                self.dialogs.choose(question, move || ctx.request_repaint());
            }
            Effect::ResolvePath(question, typed) => {
                let path = dialogs::resolve_path(&question, &typed);
                self.remember_folder_of(&path);
                reply(Command::FileChosen(question, path));
            }
            Effect::ShowInFolder(path) => dialogs::show_in_folder(path, reply),
        }
    }

    fn remember_folder_of(&mut self, file: &Path) {
        if let Some(folder) = file.parent().filter(|folder| folder.is_dir()) {
            self.dialogs.folder = Some(folder.to_owned());
            self.storage.send(Request::RememberFolder(folder.into()));
        }
    }

    /// The part of a frame that has to go on while the window is minimised.
    fn attend(&mut self, ctx: &Context) {
        self.apply(self.inbox.try_iter().collect::<Vec<_>>());
        let answer = self.dialogs.answer();
        if let Some(Command::FileChosen(_, path)) = &answer {
            self.remember_folder_of(path);
        }
        self.apply(answer);
        // What was done a moment ago may yet be refused by the disk.
        if ctx.input(|input| input.viewport().close_requested()) {
            self.apply([Command::Closing]);
            self.storage.wait_for_the_disk();
            self.apply(self.inbox.try_iter().collect::<Vec<_>>());
        }
        if self.closing.guard(ctx, self.state.has_unsaved_work()) {
            self.apply([Command::Closing]);
        }
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        let elapsed = |since: f64| Duration::from_secs_f64((now - since).clamp(0.0, LONGEST_FRAME));
        self.apply(self.moving_since.map(elapsed).map(Command::Tick));
        self.attend(&ctx);
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.apply([Command::WindowFocused]);
        }
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        self.apply(dropped.iter().map(|file| open_file(file.path().to_owned())));
        self.apply(ui::key_commands(&ctx, &self.state));

        let commands = self.interface.show(ui, &self.state);
        let stale = !commands.is_empty();
        self.apply(commands);
        self.window.follow(&ctx, &self.state);

        let minimized = ctx.input(|input| input.viewport().minimized == Some(true));
        self.moving_since = (self.state.is_animating() && !minimized).then_some(now);
        if stale || self.moving_since.is_some() {
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        ui::background(&self.commands.ctx, &self.state).to_normalized_gamma_f32()
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        if let Some(window) = frame.winit_window() {
            self.window.ask_if_maximized(window);
        }
        self.attend(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.apply([Command::Closing]);
        if let Some(shape) = self.window.changed_shape() {
            self.storage.send(Request::RememberWindow(shape));
        }
    }
}
