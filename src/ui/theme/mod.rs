//! Colours, type and spacing, each named by its role.

mod sizes;

use eframe::egui::style::{ScrollStyle, WidgetVisuals, Widgets};
use eframe::egui::{self, Color32, Context, Shadow, Stroke, TextStyle, Theme, vec2};

use crate::rules::BySide;
use crate::storage::{Settings, ThemeChoice};
use crate::text::story::Tone;

pub use sizes::{
    FINGER, HAIR, SHRINKS_TO, SMALLEST_TYPE, TIGHT, Type, bold, install_fonts, letters, radius,
    regular, scaled,
};

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub dark: bool,
    pub page: Color32,
    pub card: Color32,
    /// The edge of cards, and the lines between rows.
    pub edge: Color32,
    pub button: Color32,
    pub button_hover: Color32,
    pub button_edge: Color32,
    /// The chosen one of some tabs, which is lettered in `on_wood`.
    pub chosen: Color32,
    /// The slight shadow of cards and buttons.
    pub lift: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// Text that cannot be pressed now.
    pub disabled: Color32,
    /// Each player's accent on the page and its cards.
    pub accent: BySide<Color32>,
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub capture: Color32,
    pub shadow: Color32,

    pub wood: Color32,
    /// The board's side, seen beneath its top.
    pub wood_side: Color32,
    /// The wood that marks whose a hole is, where holes change hands.
    pub inlay: BySide<Color32>,
    pub on_wood: Color32,
    /// Each player's accent on the board, which is dark in every theme.
    pub wood_accent: BySide<Color32>,
    /// Fours, hints and whatever a lesson points at.
    pub glow: Color32,
    /// A better move and a worse one, on the board.
    pub wood_good: Color32,
    pub wood_bad: Color32,
    /// Quiet badges, and text on the bright colours of the board.
    pub ink: Color32,
    pub seeds: [Color32; 5],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn pair(south: u32, north: u32) -> BySide<Color32> {
    BySide {
        south: rgb(south),
        north: rgb(north),
    }
}

pub(super) const DARK: Palette = Palette {
    dark: true,
    page: rgb(0x1c1916),
    card: rgb(0x2a2521),
    edge: rgb(0x38312b),
    button: rgb(0x3b342e),
    button_hover: rgb(0x4a413a),
    button_edge: rgb(0x564b42),
    chosen: rgb(0x7a4a25),
    lift: Color32::from_black_alpha(80),
    text: rgb(0xf6eee0),
    muted: rgb(0xc0b3a0),
    disabled: rgb(0xa09585),
    accent: pair(0xf4a64e, 0x66c9cf),
    on_accent: rgb(0x20160c),
    good: rgb(0x93d48a),
    bad: rgb(0xff9d8a),
    capture: rgb(0xffd977),
    shadow: Color32::from_black_alpha(110),
    wood: rgb(0x9c6234),
    wood_side: rgb(0x613719),
    inlay: pair(0x7a2f12, 0x1d5158),
    on_wood: rgb(0xfff8ea),
    wood_accent: pair(0xffb860, 0x7fe0e6),
    glow: rgb(0xffe28a),
    wood_good: rgb(0xa8e39c),
    wood_bad: rgb(0xffa896),
    ink: rgb(0x21150c),
    seeds: [
        rgb(0xfffaec),
        rgb(0xfbe6b4),
        rgb(0xfff0d2),
        rgb(0xd8ead0),
        rgb(0xf0d5a2),
    ],
};

pub(super) const LIGHT: Palette = Palette {
    dark: false,
    page: rgb(0xf1e9db),
    card: rgb(0xfffcf5),
    edge: rgb(0xe2d6c1),
    button: rgb(0xffffff),
    button_hover: rgb(0xe8dac1),
    button_edge: rgb(0xab9674),
    chosen: rgb(0x573418),
    lift: Color32::from_rgba_premultiplied(9, 5, 1, 30),
    text: rgb(0x2b2118),
    muted: rgb(0x645646),
    disabled: rgb(0x716453),
    accent: pair(0x9c4a00, 0x08666d),
    on_accent: rgb(0xfffcf5),
    good: rgb(0x276a24),
    bad: rgb(0xa62c17),
    capture: rgb(0x7d5a00),
    shadow: Color32::from_black_alpha(60),
    wood_side: rgb(0x6d401e),
    ..DARK
};

pub(super) const DARK_CONTRAST: Palette = Palette {
    page: rgb(0x000000),
    card: rgb(0x0d0c0b),
    edge: rgb(0xbdb5a8),
    button: rgb(0x1f1c19),
    button_hover: rgb(0x39332d),
    button_edge: rgb(0xbdb5a8),
    text: rgb(0xffffff),
    muted: rgb(0xece5d9),
    disabled: rgb(0xaaa295),
    accent: pair(0xffbd6b, 0x8aeef4),
    wood: rgb(0x5c3417),
    wood_side: rgb(0x8a5a30),
    on_wood: rgb(0xffffff),
    seeds: [rgb(0xffffff); 5],
    ..DARK
};

pub(super) const LIGHT_CONTRAST: Palette = Palette {
    dark: false,
    page: rgb(0xffffff),
    card: rgb(0xffffff),
    edge: rgb(0x2b2118),
    button: rgb(0xf4f0e8),
    button_hover: rgb(0xe2dacb),
    button_edge: rgb(0x2b2118),
    chosen: rgb(0x2e1808),
    lift: Color32::TRANSPARENT,
    text: rgb(0x000000),
    muted: rgb(0x2b2118),
    disabled: rgb(0x695e50),
    accent: pair(0x723500, 0x00484e),
    on_accent: rgb(0xffffff),
    good: rgb(0x124d10),
    bad: rgb(0x821a08),
    capture: rgb(0x574000),
    wood_side: rgb(0x2e1808),
    ..DARK_CONTRAST
};

impl Palette {
    pub fn chosen(settings: &Settings, system: Option<Theme>) -> &'static Self {
        let dark = match settings.theme {
            ThemeChoice::System => system != Some(Theme::Light),
            choice => choice == ThemeChoice::Dark,
        };
        match (dark, settings.high_contrast) {
            (true, false) => &DARK,
            (false, false) => &LIGHT,
            (true, true) => &DARK_CONTRAST,
            (false, true) => &LIGHT_CONTRAST,
        }
    }

    pub fn of_tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Remark => self.capture,
            Tone::Plain => self.muted,
        }
    }

    /// Raises a card or a button a little from what it lies on.
    pub fn lifted(&self) -> Shadow {
        Shadow {
            offset: [0, 1],
            blur: 3,
            spread: 0,
            color: self.lift,
        }
    }

    /// The colour of what to press next, where no player is concerned.
    pub fn primary(&self) -> Color32 {
        self.accent.south
    }
}

/// How a stock widget looks at rest, under the pointer and pressed.
pub fn at_every_moment(looks: &mut Widgets) -> [&mut WidgetVisuals; 3] {
    [&mut looks.inactive, &mut looks.hovered, &mut looks.active]
}

/// Dresses the few stock widgets that we use: text fields, scroll bars, menus and tooltips.
pub fn style_egui(ctx: &Context, colors: &Palette) {
    ctx.all_styles_mut(|style| {
        let mut visuals = Theme::from_dark_mode(colors.dark).default_visuals();
        visuals.text_options.font_hinting = false;
        visuals.weak_text_color = Some(colors.disabled);
        visuals.panel_fill = colors.page;
        visuals.extreme_bg_color = colors.page;
        visuals.text_edit_bg_color = (!colors.dark).then_some(colors.button);
        visuals.window_fill = colors.card;
        visuals.window_stroke = Stroke::new(1.0, colors.button_edge);
        visuals.popup_shadow = Shadow {
            offset: [0, 6],
            blur: 20,
            spread: 0,
            color: colors.shadow,
        };
        visuals.menu_corner_radius = radius::CARD.into();
        visuals.selection.bg_fill = colors.primary().gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(2.0, colors.text);
        visuals.text_cursor.stroke = Stroke::new(2.0, colors.text);
        // A blinking cursor would keep the processor awake.
        visuals.text_cursor.blink = false;
        for widget in at_every_moment(&mut visuals.widgets) {
            widget.bg_fill = colors.muted.gamma_multiply(0.5);
            widget.bg_stroke = Stroke::new(1.0, colors.muted.gamma_multiply(0.6));
            widget.corner_radius = radius::CONTROL.into();
            widget.fg_stroke.color = colors.text;
            widget.expansion = 0.0;
        }
        visuals.widgets.noninteractive.fg_stroke.color = colors.text;
        visuals.widgets.noninteractive.bg_stroke.color = colors.edge;
        style.visuals = visuals;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.menu_margin = egui::Margin::same(10);
        style.spacing.scroll = ScrollStyle::solid();
        style.spacing.scroll.bar_width = 7.0;
        style.spacing.scroll.bar_inner_margin = 6.0;
        style.interaction.selectable_labels = false;
        style.text_styles.insert(TextStyle::Body, regular(15.0));
    });
}
