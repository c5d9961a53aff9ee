//! Opens the window.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Parser;
use eframe::egui::{Vec2, ViewportBuilder, ViewportCommand, vec2};
use eframe::{CreationContext, NativeOptions, Renderer};
use winit::dpi::{LogicalSize, PhysicalPosition};

use super::App;
use super::failure::{self, Failure};
use crate::platform::dialogs::TITLE;
use crate::state::{Command, Crash, Notice};
use crate::storage::{Home, Store, WindowShape};
use crate::text::language::{self, Languages};
use crate::text::tr;
use crate::ui;

/// The desktop finds the icon and the menu entry by this name.
const APP_ID: &str = "anywoli";

/// The Dock shows the icon far larger than any task bar does.
#[cfg(target_os = "macos")]
const ICON: &[u8] = include_bytes!("../../assets/icon/256.png");
#[cfg(not(target_os = "macos"))]
const ICON: &[u8] = include_bytes!("../../assets/icon/128.png");

/// Points of a screen to leave for the window's frame and a task bar.
pub const SURROUNDINGS: Vec2 = vec2(16.0, 88.0);

/// Far smaller than the screens are drawn for, since they scale down. It fits a display of
/// 1024 by 768 at twice the usual scale.
const LEAST_SIZE: Vec2 = vec2(400.0, 280.0);

static OPENED: AtomicBool = AtomicBool::new(false);

#[derive(Parser)]
#[command(name = APP_ID, version, about = tr!("start-about"))]
pub struct Arguments {
    #[arg(help = tr!("start-file"))]
    pub file: Option<PathBuf>,
}

impl Arguments {
    pub fn read(words: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        // macOS may add the process's serial number, as on the first start after a download.
        let is_serial_number = |word: &OsString| word.as_encoded_bytes().starts_with(b"-psn_");
        Self::try_parse_from(words.into_iter().filter(|word| !is_serial_number(word)))
    }
}

/// Runs the desktop app on the arguments of this process, until its window is closed.
pub fn run_window() -> ExitCode {
    let arguments = Arguments::read(std::env::args_os()).unwrap_or_else(|answer| {
        // A Windows program without a console has no output, unless that was redirected.
        #[cfg(windows)]
        if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null() {
            crate::platform::dialogs::alert(&answer.to_string());
        }
        answer.exit()
    });
    let home = Home::locate();
    failure::keep_log(home.settings_folder(), |crash| {
        // There a panic cannot unwind through the system's calls to us, and aborts on its way.
        if cfg!(target_os = "macos") {
            failure_of(crash).announce();
        }
    });
    let run = |renderer| run(renderer, &home, arguments.file.as_deref());
    let ended = match run(Renderer::Glow) {
        // A remote desktop, or a computer without its graphics driver, has no OpenGL.
        #[cfg(windows)]
        Err(first @ Failure::NoGraphics(_)) => run(Renderer::Wgpu).map_err(|second| match second {
            Failure::CutOff(_) | Failure::Crashed(_) => second,
            _ => first,
        }),
        ended => ended,
    };
    match ended {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.announce();
            ExitCode::FAILURE
        }
    }
}

fn run(renderer: Renderer, home: &Home, file: Option<&Path>) -> Result<(), Failure> {
    #[cfg(target_os = "macos")]
    let from_finder = crate::platform::macos::listen_for_files();
    let ended = failure::catch(|| {
        let (store, startup) = Store::open(home.clone());
        let languages = Languages::new(&home.languages_folder());
        language::offer(languages, super::language::of_system());
        language::choose(startup.settings.language);
        let options = NativeOptions {
            viewport: viewport(startup.window),
            renderer,
            // Nothing here is a gradient that would band, and it costs a software renderer time.
            dithering: false,
            ..Default::default()
        };
        let create = |context: &CreationContext| {
            OPENED.store(true, Relaxed);
            #[cfg(not(any(windows, target_os = "macos")))]
            super::system_theme::follow(&context.egui_ctx);
            if let Some(window) = context.winit_window() {
                fit_to_screen(window, startup.window);
            }
            if startup.window.is_some_and(|shape| shape.maximized) {
                // An X11 window manager forgets what was asked before the window was shown.
                let maximize = ViewportCommand::Maximized(true);
                context.egui_ctx.send_viewport_cmd(maximize);
            }
            let mut app = App::new(&context.egui_ctx, store, startup, file.map(Path::to_owned));
            app.dialogs.owner = context.winit_window().cloned();
            let warn = |crash| Command::Warn(Notice::Crash(crash));
            failure::report_workers(app.commands.of(warn));
            #[cfg(target_os = "macos")]
            {
                let open = app.commands.of(super::open_file);
                std::thread::spawn(move || from_finder.into_iter().for_each(open));
                app.closing.guard_quitting(&context.egui_ctx);
            }
            Ok(Box::new(app) as _)
        };
        eframe::run_native(APP_ID, options, Box::new(create))
    });
    match ended {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) if OPENED.load(Relaxed) => Err(Failure::cut_off(&error)),
        Ok(Err(error)) => Err(Failure::of_error(&error)),
        Err(crash) => Err(failure_of(crash)),
    }
}

fn failure_of(crash: Crash) -> Failure {
    match OPENED.load(Relaxed) {
        true => Failure::Crashed(crash),
        false => Failure::of_panic(crash),
    }
}

fn wanted_size(shape: Option<WindowShape>) -> Vec2 {
    let remembered = shape.map(|shape| vec2(shape.width.into(), shape.height.into()));
    remembered.unwrap_or(ui::USUAL).max(LEAST_SIZE)
}

/// On Windows it is placed first and maximised then, so that it has a place to be restored to.
fn opens_maximized(shape: Option<WindowShape>) -> bool {
    shape.is_some_and(|shape| shape.maximized) && !cfg!(windows)
}

pub fn viewport(shape: Option<WindowShape>) -> ViewportBuilder {
    ViewportBuilder::default()
        .with_title(TITLE)
        .with_app_id(APP_ID)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(wanted_size(shape))
        .with_maximized(opens_maximized(shape))
        .with_min_inner_size(LEAST_SIZE)
}

/// Where a window that wants this size goes on a screen, both in points: its frame's top left
/// corner, and its inner size.
pub fn placed(wanted: Vec2, screen: Vec2) -> (Vec2, Vec2) {
    let room = (screen - SURROUNDINGS).floor();
    let size = wanted.min(room).max(LEAST_SIZE);
    ((room - size).max(Vec2::ZERO) / 2.0, size)
}

/// Shrinks and places the window before it is shown. eframe leaves no room for its title bar, and
/// Windows opens each window lower than the last, however tall it is.
fn fit_to_screen(window: &winit::window::Window, shape: Option<WindowShape>) {
    let screen = window.current_monitor();
    let Some(screen) = screen.or_else(|| window.available_monitors().next()) else {
        return;
    };
    let scale = screen.scale_factor();
    let points = screen.size().to_logical(scale);
    let points = vec2(points.width, points.height);
    if points.min_elem() < 1.0 || opens_maximized(shape) {
        return;
    }
    let (corner, size) = placed(wanted_size(shape), points);
    // The answer also comes as an event.
    let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    let (origin, corner) = (screen.position(), corner * scale as f32);
    let (x, y) = (origin.x + corner.x as i32, origin.y + corner.y as i32);
    window.set_outer_position(PhysicalPosition::new(x, y));
}
