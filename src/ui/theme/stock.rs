//! egui's own widgets, in our colours.

use eframe::egui::{self, Context, Stroke, TextStyle, vec2};

use super::{Palette, radius, regular};

/// Dresses the few stock widgets that we use: text fields, scroll bars, menus and tooltips.
pub fn style_egui(ctx: &Context, colors: &Palette) {
    ctx.all_styles_mut(|style| {
        let mut visuals = if colors.dark {
            egui::Visuals::dark()
        } else {
            egui::Visuals::light()
        };
        visuals.text_options.font_hinting = false;
        visuals.weak_text_color = Some(colors.disabled);
        visuals.panel_fill = colors.page;
        visuals.extreme_bg_color = colors.page;
        visuals.window_fill = colors.card;
        visuals.window_stroke = Stroke::new(1.0, colors.muted.gamma_multiply(0.5));
        visuals.menu_corner_radius = radius::CARD.into();
        visuals.selection.bg_fill = colors.primary().gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(2.0, colors.text);
        visuals.text_cursor.stroke = Stroke::new(2.0, colors.text);
        // A blinking cursor would keep the processor awake.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for widget in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            widget.bg_fill = colors.muted.gamma_multiply(0.5);
            widget.bg_stroke = Stroke::new(1.0, colors.muted.gamma_multiply(0.6));
            widget.corner_radius = radius::CONTROL.into();
            widget.fg_stroke.color = colors.text;
            widget.expansion = 0.0;
        }
        widgets.noninteractive.fg_stroke.color = colors.text;
        style.visuals = visuals;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.menu_margin = egui::Margin::same(10);
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 7.0,
            bar_inner_margin: 6.0,
            ..egui::style::ScrollStyle::solid()
        };
        style.interaction.selectable_labels = false;
        style.text_styles.insert(TextStyle::Body, regular(15.0));
    });
}
