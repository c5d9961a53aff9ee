//! Tells egui whether the desktop is dark or light. Under X11 and Wayland winit cannot, and only the
//! desktop's settings portal knows.

use eframe::egui::{Context, Plugin, RawInput, Theme};
use futures_lite::StreamExt;
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

const SERVICE: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

struct SystemTheme(Option<Theme>);

impl Plugin for SystemTheme {
    fn debug_name(&self) -> &'static str {
        "system theme"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.system_theme = self.0;
    }
}

/// At once and at each change. With no portal, the theme stays unknown.
pub fn follow(ctx: &Context) {
    ctx.add_plugin(SystemTheme(None));
    let ctx = ctx.clone();
    std::thread::spawn(move || drop(pollster::block_on(listen(&ctx))));
}

async fn listen(ctx: &Context) -> zbus::Result<()> {
    let deliver = |scheme: OwnedValue| {
        let theme = match scheme.downcast_ref::<u32>() {
            Ok(1) => Theme::Dark,
            // GNOME calls its light style "no preference".
            _ => Theme::Light,
        };
        ctx.with_plugin(|plugin: &mut SystemTheme| plugin.0 = Some(theme));
        ctx.request_repaint();
    };
    let session = Connection::session().await?;
    let portal = Proxy::new(&session, SERVICE, PATH, INTERFACE).await?;
    let ours = [(0, SETTING.0), (1, SETTING.1)];
    let changes = portal.receive_signal_with_args("SettingChanged", &ours);
    let mut changes = changes.await?;
    deliver(portal.call("Read", &SETTING).await?);
    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        deliver(scheme);
    }
    Ok(())
}
