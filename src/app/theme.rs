//! Colours, fonts and spacing, for the light, the dark and the high-contrast theme.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, CornerRadius, FontData, FontFamily, FontId, FontTweak, Id, Margin, Shadow, Stroke,
    TextStyle, Ui, vec2,
};

use super::settings::{BoardPalette, Theme};
use super::widgets::{ICONS, STRONG};
use crate::life::Rule;
use crate::render::{Palette, Rgb, mix};

/// The theme in use, once the system has said whether it is light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Light,
    Dark,
    HighContrast,
}

impl Scheme {
    fn pick(self, light: u32, dark: u32, high_contrast: u32) -> Color32 {
        hex([light, dark, high_contrast][self as usize])
    }
}

/// The colours that egui's own style has no place for.
#[derive(Clone, Copy)]
pub struct Colours {
    pub board: Palette,
    /// A cell that has just been born, when cells are coloured by age.
    pub newborn: Rgb,
    pub grid: Color32,
    /// The space around a bounded board.
    pub backdrop: Color32,
    pub accent: Color32,
    /// Births and gains of life. This blue stays apart from `falling` for colour-blind people.
    pub rising: Color32,
    /// Deaths and losses of life.
    pub falling: Color32,
    /// The cells that a checked output has wrong.
    pub wrong: Color32,
}

impl Colours {
    fn new(scheme: Scheme, palette: BoardPalette) -> Self {
        let [ground, live, newborn] = board_colours(scheme, palette).map(|colour| rgb(hex(colour)));
        // A projector washes a pale line out of a white ground.
        let is_light = crate::render::ink_on(ground) == [0; 3];
        let grid_strength = match scheme {
            Scheme::HighContrast => 110,
            Scheme::Light | Scheme::Dark if is_light => 58,
            Scheme::Light | Scheme::Dark => 24,
        };
        Self {
            board: Palette { ground, live },
            newborn,
            grid: colour(mix(ground, crate::render::ink_on(ground), grid_strength)),
            backdrop: scheme.pick(0xe9ece8, 0x0d1012, 0x000000),
            accent: scheme.pick(0x0f7a5c, 0x4fd1a1, 0xffe14d),
            rising: scheme.pick(0x1f7fd6, 0x58aaff, 0x4dc3ff),
            falling: scheme.pick(0xd96a00, 0xf59440, 0xff9933),
            wrong: hex(0xdd2233),
        }
    }

    /// Returns the colours for a board under `rule`, which may need a ground of its own.
    pub fn under(self, rule: Option<Rule>) -> Self {
        let board = self.board.under(rule);
        if board == self.board {
            return self;
        }
        Self { board, grid: colour(mix(board.ground, board.ink(), 30)), ..self }
    }

    pub fn for_paper() -> Self {
        Self::new(Scheme::Light, BoardPalette::Theme)
    }
}

/// The colours of a dead, a live and a newborn cell.
fn board_colours(scheme: Scheme, palette: BoardPalette) -> [u32; 3] {
    match (palette, scheme) {
        (BoardPalette::Theme, Scheme::Light) => [0xffffff, 0x14705a, 0x35b8f0],
        (BoardPalette::Theme, Scheme::Dark) => [0x181e21, 0x55d6a6, 0xfff0a8],
        (BoardPalette::Theme, Scheme::HighContrast) => [0x000000, 0xffffff, 0xffe14d],
        (BoardPalette::Ink, _) => [0xffffff, 0x16181a, 0x2f8fe0],
        (BoardPalette::Chalkboard, _) => [0x1f3b33, 0xf4f1e4, 0xffd866],
        (BoardPalette::Ocean, _) => [0x0b1d33, 0x3fa9f5, 0xe6fbff],
        (BoardPalette::Ember, _) => [0x1c1210, 0xe8622c, 0xffe9a3],
    }
}

/// The colours of the theme and palette that [`apply`] last set.
pub fn of(ctx: &egui::Context) -> Colours {
    let (theme, palette) =
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or((Theme::System, BoardPalette::Theme));
    let scheme = match (theme, ctx.theme()) {
        (Theme::HighContrast, _) => Scheme::HighContrast,
        (_, egui::Theme::Dark) => Scheme::Dark,
        (_, egui::Theme::Light) => Scheme::Light,
    };
    Colours::new(scheme, palette)
}

const fn hex(colour: u32) -> Color32 {
    Color32::from_rgb((colour >> 16) as u8, (colour >> 8) as u8, colour as u8)
}

pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn rgb(colour: Color32) -> Rgb {
    [colour.r(), colour.g(), colour.b()]
}

/// The frame of a bar or a panel.
pub fn bar_frame(ui: &Ui, horizontal: i8, vertical: i8) -> egui::Frame {
    egui::Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(horizontal, vertical))
}

#[cfg(not(target_family = "wasm"))]
fn icon_font() -> FontData {
    FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES)
}

/// A page loads only the icons that are used. The whole font would be a tenth of the site.
#[cfg(target_family = "wasm")]
fn icon_font() -> FontData {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./icons.js")]
    extern "C" {
        fn icon_font_bytes() -> Vec<u8>;
    }
    FontData::from_owned(icon_font_bytes())
}

/// Adds the fonts for text and icons.
pub fn install_fonts(ctx: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    // A page has none of egui's own fonts, since the browser draws the characters that ours lack.
    if fonts.font_data.is_empty() {
        let hack = FontData::from_static(epaint_default_fonts::HACK_REGULAR);
        fonts.font_data.insert("Hack".into(), Arc::new(hack));
        fonts.families.insert(FontFamily::Monospace, vec!["Hack".into()]);
    }
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let inter = |weight: f32| {
        let coords = VariationCoords::new([(b"wght", weight)]);
        FontData::from_static(crate::export::FONT_FILE)
            .tweak(FontTweak { coords, ..FontTweak::default() })
    };
    let lucide = icon_font();
    for (family, name, font) in [
        (FontFamily::Proportional, "Inter", inter(420.0)),
        (FontFamily::Name(STRONG.into()), "Inter Semibold", inter(620.0)),
        (FontFamily::Name(ICONS.into()), "Lucide", lucide),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(font));
        let names = [name.to_owned()].into_iter().chain(fallbacks.clone());
        fonts.families.insert(family, names.collect());
    }
    ctx.set_fonts(fonts);
}

/// Sets egui's styles for `theme`, and records the theme and the palette in `ctx` for `of` to read.
pub fn apply(ctx: &egui::Context, theme: Theme, palette: BoardPalette) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, (theme, palette)));
    let dark = if theme == Theme::HighContrast { Scheme::HighContrast } else { Scheme::Dark };
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, Scheme::Light));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, dark));
    ctx.set_theme(match theme {
        Theme::System => egui::ThemePreference::System,
        Theme::Light => egui::ThemePreference::Light,
        Theme::Dark | Theme::HighContrast => egui::ThemePreference::Dark,
    });
}

/// Sets the sizes of text, the spacing and the behaviour that all schemes share, and the colours of
/// `scheme`.
fn restyle(style: &mut egui::Style, scheme: Scheme) {
    style.text_styles = [
        (TextStyle::Body, FontId::proportional(13.5)),
        (TextStyle::Button, FontId::proportional(13.5)),
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Heading, FontId::new(17.0, FontFamily::Name(STRONG.into()))),
        (TextStyle::Monospace, FontId::monospace(12.5)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size = vec2(28.0, 28.0);
    style.spacing.menu_margin = Margin::same(6);
    style.spacing.slider_rail_height = 4.0;
    style.spacing.icon_width = 16.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    set_visuals(&mut style.visuals, scheme);
}

/// Sets the colours of `scheme`, and also the widgets' rims, corners and shadows.
fn set_visuals(visuals: &mut egui::Visuals, scheme: Scheme) {
    let text = scheme.pick(0x1b2320, 0xe6ebe9, 0xffffff);
    let line = scheme.pick(0xdde1dc, 0x2a3236, 0xffffff);
    let accent = Colours::new(scheme, BoardPalette::Theme).accent;
    visuals.panel_fill = scheme.pick(0xf9faf8, 0x161b1e, 0x000000);
    visuals.window_fill = scheme.pick(0xffffff, 0x1e2529, 0x000000);
    visuals.window_stroke = Stroke::new(1.0, line);
    visuals.extreme_bg_color = scheme.pick(0xffffff, 0x0f1315, 0x000000);
    visuals.faint_bg_color = scheme.pick(0xebeeea, 0x0f1315, 0x000000);
    visuals.weak_text_color = Some(scheme.pick(0x5a6561, 0x9aa7a3, 0xffffff));
    visuals.error_fg_color = scheme.pick(0xb3261e, 0xff9088, 0xff9d94);
    visuals.warn_fg_color = scheme.pick(0x8a5300, 0xf0bd66, 0xffe14d);
    visuals.hyperlink_color = accent;
    visuals.selection.bg_fill = scheme.pick(0xcdebdf, 0x1d493b, 0x0b47a8);
    visuals.selection.stroke = Stroke::new(1.0, scheme.pick(0x0a5640, 0x8ff0cb, 0xffffff));
    visuals.text_cursor.stroke.color = accent;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.disabled_alpha = if scheme == Scheme::HighContrast { 0.55 } else { 0.38 };
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(9);
    let shade = Color32::from_black_alpha(if scheme == Scheme::Light { 36 } else { 110 });
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: shade };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, line);
    widgets.noninteractive.fg_stroke.color = text;
    let rim = if scheme == Scheme::HighContrast { Stroke::new(1.0, line) } else { Stroke::NONE };
    for (widget, fill, stroke) in [
        (&mut widgets.inactive, scheme.pick(0xe8ebe7, 0x2a3237, 0x1a1a1a), rim),
        (&mut widgets.hovered, scheme.pick(0xdde2dc, 0x364046, 0x3a3a3a), rim),
        (&mut widgets.open, scheme.pick(0xdde2dc, 0x364046, 0x3a3a3a), rim),
        // egui also draws the widget that has the keyboard's focus in this style.
        (&mut widgets.active, scheme.pick(0xd2d9d2, 0x414d54, 0x3a3a3a), Stroke::new(1.0, accent)),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = stroke;
        widget.fg_stroke = Stroke::new(1.5, text);
        widget.corner_radius = CornerRadius::same(7);
        widget.expansion = 0.0;
    }
}
