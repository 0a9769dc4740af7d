//! Text styles, buttons and layouts that give the window one look.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, Color32, FontFamily, FontId, Label, Layout, ProgressBar, Rect, Response,
    RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::say::Say;
use crate::export::Image;
use crate::words::{Message, Value, msg};

/// The name of the semibold font family, which the theme installs.
pub const STRONG: &str = "strong";
/// The name of the icons' font family, which the theme installs.
pub const ICONS: &str = "icons";

/// The semibold font at `size` points.
pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

/// Text in the semibold font.
pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).family(FontFamily::Name(STRONG.into()))
}

/// Small, faint text.
pub fn fine_print(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// The small, faint, semibold text of a section's title.
pub fn subheading(text: impl Into<String>) -> RichText {
    strong(text).small().weak()
}

/// The icons' font at `size` points.
pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// An icon as text, for a label or a button.
pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(icon_font(16.0))
}

/// Measures `text` on one line, in points.
pub fn text_width(ui: &Ui, text: impl Into<String>, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::WHITE).size().x
}

/// A menu entry's tick. The tick takes its room even when off, so that all labels line up.
pub fn tick(is_on: bool) -> RichText {
    if is_on { icon(Icon::Check) } else { icon(Icon::Check).color(Color32::TRANSPARENT) }
}

/// A frameless button that shows only an icon. The caller must name it for screen readers.
pub fn icon_button<'a>(which: Icon) -> Button<'a> {
    Button::new(icon(which)).frame_when_inactive(false).min_size(vec2(28.0, 28.0))
}

/// Adds an icon button. `name` is its tooltip and its name for screen readers.
pub fn named_icon(ui: &mut Ui, which: Icon, name: Message) -> Response {
    let name = ui.say(name);
    let button = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.add(icon_button(which))
    });
    button.inner.accessible_name(&name).on_hover_text(name)
}

/// A button with a label, after an icon if there is one.
pub fn labelled_button<'a>(which: Option<Icon>, label: String) -> Button<'a> {
    match which {
        Some(which) => Button::new((icon(which), label)).gap(6.0),
        None => Button::new(label),
    }
}

/// The filled button that does what its bar or dialog is for.
pub fn primary<'a>(ui: &Ui, which: Option<Icon>, label: String) -> Button<'a> {
    let ink = ui.visuals().extreme_bg_color;
    let label = strong(label).color(ink);
    let space = egui::Atom::grow;
    let button = match which {
        Some(which) if label.is_empty() => Button::new((space(), icon(which).color(ink), space())),
        Some(which) => Button::new((space(), icon(which).color(ink), label, space())),
        None => Button::new(label),
    };
    button.fill(ui.visuals().hyperlink_color)
}

/// A drop-down list that fills the width, and shows `selected` while it is closed.
pub fn drop_down<'a>(ui: &Ui, id: &str, selected: String) -> egui::ComboBox<'a> {
    let list = egui::ComboBox::from_id_salt(id).width(ui.available_width());
    list.icon(chevron).selected_text(selected)
}

/// Adds a drop-down list of `options`, which sets `value`. `name` is for screen readers.
pub fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: Message,
    value: &mut T,
    options: &[(T, Message)],
) -> Response {
    let name = ui.say(name);
    let current = options.iter().find(|(option, _)| option == value);
    let selected = current.map(|(_, label)| ui.say(label)).unwrap_or_default();
    let list = drop_down(ui, &name, selected).height(400.0).truncate().show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (option, label) in options {
            ui.selectable_value(value, *option, ui.say(label));
        }
    });
    list.response.accessible_name(name)
}

/// Paints the arrow of a drop-down list.
fn chevron(ui: &Ui, rect: Rect, visuals: &egui::style::WidgetVisuals, _is_open: bool) {
    let arrow = Icon::ChevronDown.unicode();
    let ink = visuals.text_color();
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, arrow, icon_font(14.0), ink);
}

/// Begins a section with a gap and a title.
pub fn section(ui: &mut Ui, title: Message) {
    ui.add_space(8.0);
    ui.label(subheading(ui.say(title)));
}

/// Adds a sentence of fine print, which wraps.
pub fn remark(ui: &mut Ui, words: impl Into<Value>) {
    ui.add(Label::new(fine_print(ui.sentence(words))).wrap());
}

/// Adds a sentence in the colour of warnings.
pub fn warning(ui: &mut Ui, words: impl Into<Value>) {
    ui.colored_label(ui.visuals().warn_fg_color, ui.sentence(words));
}

/// Adds a short upright line between groups of buttons.
pub fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 18.0), Sense::hover());
    let stroke = ui.visuals().widgets.noninteractive.bg_stroke;
    ui.painter().vline(rect.center().x, rect.y_range(), stroke);
}

/// Lays `contents` out from the right, in one line.
pub fn from_the_right<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents).inner
}

/// Gives `contents` what [`from_the_right`] has left.
pub fn rest_from_the_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
}

/// Adds a row with a text in the middle of each of its halves.
pub fn halves(ui: &mut Ui, height: f32, texts: [RichText; 2]) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (left, right) = row.split_left_right_at_fraction(0.5);
    for (half, text) in [left, right].into_iter().zip(texts) {
        let centred = Layout::centered_and_justified(egui::Direction::LeftToRight);
        let inside = egui::UiBuilder::new().max_rect(half.shrink2(vec2(4.0, 0.0))).layout(centred);
        ui.new_child(inside).add(Label::new(text).truncate());
    }
}

/// Shrinks two texts from `size` to fit [`halves`], as far as they stay legible.
pub fn fitted_to_halves(ui: &Ui, texts: [String; 2], size: f32) -> [RichText; 2] {
    let room = (ui.available_width() / 2.0 - 12.0).max(1.0);
    let widths = texts.iter().map(|text| text_width(ui, text, FontId::proportional(size)));
    // Whole sizes keep the font's atlas small.
    let size = (size * room / widths.fold(room, f32::max)).floor().max(10.0);
    texts.map(|text| RichText::new(text).size(size))
}

/// Lays `contents` out downwards, in a column of the given size.
pub fn column(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), contents);
}

/// An area that scrolls once its contents are taller than `height`.
pub fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

/// Whether the pointer or the keyboard is on a widget, which is then highlighted.
pub fn is_hovered_or_focused(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

/// Tells screen readers the role and the name of a widget that is painted by hand.
pub fn describe(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
}

/// Like [`describe`], for a widget that can be selected.
pub fn describe_choice(response: &Response, role: Role, is_selected: bool, name: &str) {
    response.widget_info(|| WidgetInfo::selected(role, true, is_selected, name));
}

/// Paints the background of a list's row, if the row is chosen, hovered or focused.
pub fn highlight_row(ui: &Ui, row: Rect, response: &Response, rounding: f32, is_chosen: bool) {
    if is_chosen {
        ui.painter().rect_filled(row, rounding, ui.visuals().selection.bg_fill);
    } else if is_hovered_or_focused(response) {
        ui.painter().rect_filled(row, rounding, ui.style().interact(response).weak_bg_fill);
    }
}

/// Adds a choice among a few options, side by side across the available width. Returns the option
/// that was clicked, unless that is `current`.
pub fn segmented<T: Eq + Copy>(ui: &mut Ui, current: T, options: &[(T, Message)]) -> Option<T> {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let rim = ui.visuals().widgets.inactive.bg_stroke;
    ui.painter().rect(whole, 8.0, ui.visuals().faint_bg_color, rim, StrokeKind::Inside);
    let labels: Vec<_> = options.iter().map(|(_, label)| ui.say(label)).collect();
    let widths: Vec<_> =
        labels.iter().map(|label| text_width(ui, label, strong_font(13.0))).collect();
    let padding = (whole.width() - 4.0 - widths.iter().sum::<f32>()) / options.len() as f32;
    let mut left = whole.left() + 2.0;
    let mut chosen = None;
    for ((&(option, _), label), width) in options.iter().zip(labels).zip(widths) {
        let rect =
            Rect::from_x_y_ranges(left..=left + width + padding, whole.y_range().shrink(2.0));
        left = rect.right();
        if segment(ui, rect, label, option == current).clicked() && option != current {
            chosen.get_or_insert(option);
        }
    }
    chosen
}

/// Adds one option of [`segmented`].
fn segment(ui: &Ui, rect: Rect, label: String, is_current: bool) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(&label), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_current, &label));
    let style = ui.style().interact(&response);
    let selection = ui.visuals().selection;
    let (fill, font, ink) = if is_current {
        (selection.bg_fill, strong_font(13.0), selection.stroke.color)
    } else {
        let fill = if response.hovered() { style.weak_bg_fill } else { Color32::TRANSPARENT };
        (fill, FontId::proportional(13.0), ui.visuals().text_color())
    };
    let rim = if response.has_focus() { style.bg_stroke } else { Stroke::NONE };
    ui.painter().rect(rect, 6.0, fill, rim, StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
    response
}

/// A thin progress bar in the accent colour.
pub fn progress_bar(ui: &Ui, fraction: f32) -> ProgressBar {
    ProgressBar::new(fraction).fill(ui.visuals().hyperlink_color).desired_height(6.0)
}

/// Adds a progress bar beside a button labelled `stop`, and keeps the bar moving. Returns whether
/// the button was clicked.
pub fn progress_row(ui: &mut Ui, fraction: Option<f32>, stop: Message) -> bool {
    ui.ctx().request_repaint_after(Duration::from_millis(250));
    from_the_right(ui, 28.0, |ui| {
        let stop = ui.button(ui.say(stop));
        let bar = progress_bar(ui, fraction.unwrap_or(0.0));
        ui.add(bar).accessible_name(ui.say(msg!("status-progress")));
        stop.clicked()
    })
}

/// Converts an exported image for a texture or the clipboard.
pub fn colour_image(image: &Image) -> egui::ColorImage {
    egui::ColorImage::from_rgba_premultiplied([image.width, image.height], &image.rgba)
}

/// The frame around monospaced text.
pub fn code_frame(ui: &Ui) -> egui::Frame {
    egui::Frame::canvas(ui.style()).inner_margin(8).corner_radius(6)
}

/// Adds text whose columns matter, in a frame that scrolls sideways.
pub fn listing(ui: &mut Ui, id: &str, text: &str) {
    code_frame(ui).show(ui, |ui| {
        let label = Label::new(RichText::new(text).monospace()).extend();
        ScrollArea::horizontal().id_salt(id).show(ui, |ui| ui.add(label));
    });
}

/// Adds a heading that folds and unfolds what follows. Returns whether the section is unfolded.
pub fn disclosure(ui: &mut Ui, title: Message, is_open: &mut bool) -> bool {
    let label = ui.say(title);
    let arrow = icon(if *is_open { Icon::ChevronDown } else { Icon::ChevronRight }).weak();
    let button = Button::new((arrow, subheading(&label))).frame_when_inactive(false);
    *is_open ^= ui.add(button).accessible_name(label).clicked();
    *is_open
}
