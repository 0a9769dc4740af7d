//! Colours, type sizes and spacing, for the light and the dark theme.

use egui::{Color32, CornerRadius, FontFamily, FontId, Margin, RichText, Stroke, TextStyle, Theme, Ui, vec2};

use crate::render::{Palette, Rgb};

/// The colours that egui's own style has no place for.
pub struct Colours {
    pub board: Palette,
    /// Around a bounded board.
    pub beyond: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// Births and gains of life, then deaths and losses: blue and orange, which colour blindness leaves apart.
    pub rising: Color32,
    pub falling: Color32,
    pub wrong: Color32,
}

pub fn colours(dark: bool) -> Colours {
    let pick = |light, dark_colour| hex(if dark { dark_colour } else { light });
    Colours {
        board: if dark { Palette::DARK } else { Palette::LIGHT },
        beyond: pick(0xdddcd4, 0x2a3134),
        accent: pick(0x1d6b58, 0x5fcba3),
        on_accent: pick(0xffffff, 0x0c1f19),
        rising: pick(0x2f8fe0, 0x3d9bff),
        falling: pick(0xe07000, 0xf07d1a),
        wrong: hex(0xdd2233),
    }
}

pub fn of(ui: &Ui) -> Colours {
    colours(ui.visuals().dark_mode)
}

pub const fn hex(colour: u32) -> Color32 {
    Color32::from_rgb((colour >> 16) as u8, (colour >> 8) as u8, colour as u8)
}

pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn ink_on(ground: Rgb) -> Color32 {
    colour(crate::render::ink_on(ground))
}

pub fn install(ctx: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    // The proportional font has no arrows or floor brackets.
    fonts.families.entry(FontFamily::Proportional).or_default().push("Hack".into());
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Light, |style| restyle(style, false));
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, true));
}

fn restyle(style: &mut egui::Style, dark: bool) {
    for (text, size) in
        [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Small, 12.5), (TextStyle::Heading, 18.0)]
    {
        style.text_styles.insert(text, FontId::proportional(size));
    }
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(13.0));
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.interact_size = vec2(28.0, 24.0);
    style.spacing.window_margin = Margin::same(12);
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;

    let pick = |light, dark_colour| hex(if dark { dark_colour } else { light });
    let (visuals, ours) = (&mut style.visuals, colours(dark));
    (visuals.panel_fill, visuals.window_fill) = (pick(0xf3f2ec, 0x1f2527), pick(0xfaf9f5, 0x252c2f));
    visuals.extreme_bg_color = pick(0xffffff, 0x14191b);
    visuals.weak_text_color = Some(pick(0x5d6663, 0x9eaaa7));
    (visuals.error_fg_color, visuals.warn_fg_color) = (pick(0xb3261e, 0xff9088), pick(0x8a5300, 0xf0bd66));
    visuals.hyperlink_color = ours.accent;
    visuals.selection.bg_fill = pick(0xb5dccd, 0x27614e);
    visuals.selection.stroke = Stroke::new(1.0, pick(0x0b3a2e, 0xe4fff4));
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = pick(0xd3d2c9, 0x394245);
    for (widget, fill) in [
        (&mut widgets.inactive, pick(0xe1e0d7, 0x343d40)),
        (&mut widgets.hovered, pick(0xd3d5ca, 0x424e52)),
        (&mut widgets.active, pick(0xc2cbbf, 0x4d5c60)),
        (&mut widgets.open, pick(0xd3d5ca, 0x424e52)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (fill, fill, CornerRadius::same(5));
    }
    for widget in [&mut widgets.noninteractive, &mut widgets.inactive] {
        widget.fg_stroke.color = pick(0x1c2321, 0xe3e9e7);
    }
}

/// The button that does what its section or dialog is for.
pub fn primary<'a>(ui: &Ui, label: impl Into<String>) -> egui::Button<'a> {
    let ours = of(ui);
    egui::Button::new(RichText::new(label).color(ours.on_accent)).fill(ours.accent)
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(2.0);
    ui.separator();
    ui.label(RichText::new(title.to_uppercase()).small().extra_letter_spacing(0.8).color(of(ui).accent));
}

pub fn remark(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap());
}
