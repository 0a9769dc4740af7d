//! Small parts that give the window one look.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{
    Align, Button, Color32, FontFamily, FontId, Key, Label, Layout, Response, RichText, Sense,
    Stroke, Ui, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;

use super::say::Say;
use crate::export::Image;
use crate::words::{Message, Value};

/// The names of two font families, which the theme installs.
pub const STRONG: &str = "strong";
pub const ICONS: &str = "icons";

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).family(FontFamily::Name(STRONG.into()))
}

pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(FontId::new(16.0, FontFamily::Name(ICONS.into())))
}

/// The place for it is kept either way, so that all labels line up.
pub fn tick(is_on: bool) -> RichText {
    if is_on { icon(Icon::Check) } else { icon(Icon::Check).color(Color32::TRANSPARENT) }
}

/// It still needs a name, for screen readers.
pub fn icon_button<'a>(which: Icon) -> Button<'a> {
    Button::new(icon(which)).frame_when_inactive(false).min_size(vec2(28.0, 28.0))
}

/// An icon whose tooltip is its name.
pub fn named_icon(ui: &mut Ui, which: Icon, name: Message) -> Response {
    let name = ui.say(name);
    let button = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.add(icon_button(which))
    });
    button.inner.accessible_name(&name).on_hover_text(name)
}

pub fn labelled_button<'a>(which: Option<Icon>, label: String) -> Button<'a> {
    match which {
        Some(which) => Button::new((icon(which), label)).gap(6.0),
        None => Button::new(label),
    }
}

/// The button that does what its bar or dialog is for.
pub fn primary<'a>(ui: &Ui, which: Option<Icon>, label: String) -> Button<'a> {
    let (fill, ink) = (ui.visuals().hyperlink_color, ui.visuals().extreme_bg_color);
    let (space, label) = (egui::Atom::grow, strong(label).color(ink));
    match which {
        Some(which) => Button::new((space(), icon(which).color(ink), label, space())),
        None => Button::new(label),
    }
    .fill(fill)
}

/// For a drop-down list.
pub fn chevron(ui: &Ui, rect: egui::Rect, visuals: &egui::style::WidgetVisuals, _is_open: bool) {
    let font = FontId::new(14.0, FontFamily::Name(ICONS.into()));
    ui.painter().text(
        rect.center(),
        egui::Align2::CENTER_CENTER,
        Icon::ChevronDown.unicode(),
        font,
        visuals.text_color(),
    );
}

pub fn section(ui: &mut Ui, title: Message) {
    ui.add_space(8.0);
    ui.label(strong(ui.say(title)).small().weak());
}

pub fn remark(ui: &mut Ui, words: impl Into<Value>) {
    ui.add(Label::new(RichText::new(ui.sentence(words)).small().weak()).wrap());
}

/// A short upright line between groups of buttons.
pub fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 18.0), Sense::hover());
    ui.painter().vline(
        rect.center().x,
        rect.y_range(),
        ui.visuals().widgets.noninteractive.bg_stroke,
    );
}

/// Lays `contents` out from the right, in one line.
pub fn from_the_right<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        contents,
    )
    .inner
}

/// Gives `contents` what [`from_the_right`] has left.
pub fn rest_from_the_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
}

/// One of a few choices, across the available width. Returns a new one.
pub fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    current: T,
    options: &[(T, Message)],
) -> Option<T> {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let visuals = ui.visuals().clone();
    ui.painter().rect(
        whole,
        8.0,
        visuals.faint_bg_color,
        visuals.widgets.inactive.bg_stroke,
        egui::StrokeKind::Inside,
    );
    let labels: Vec<_> = options.iter().map(|(_, label)| ui.say(label)).collect();
    let width_of = |label: &String| {
        ui.painter().layout_no_wrap(label.clone(), strong_font(13.0), Color32::WHITE).size().x
    };
    let widths: Vec<f32> = labels.iter().map(width_of).collect();
    let padding = (whole.width() - 4.0 - widths.iter().sum::<f32>()) / options.len() as f32;
    let mut left = whole.left() + 2.0;
    let mut chosen = None;
    for (((option, _), label), width) in options.iter().zip(labels).zip(widths) {
        let rect =
            egui::Rect::from_x_y_ranges(left..=left + width + padding, whole.y_range().shrink(2.0));
        left = rect.right();
        let response = ui.interact(rect, ui.scope_id().with(&label), Sense::click());
        let is_current = *option == current;
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, ui.is_enabled(), is_current, &label)
        });
        let style = ui.style().interact(&response);
        let fill = match is_current {
            true => visuals.selection.bg_fill,
            false if response.hovered() => style.weak_bg_fill,
            false => Color32::TRANSPARENT,
        };
        let rim = if response.has_focus() { style.bg_stroke } else { Stroke::NONE };
        ui.painter().rect(rect, 6.0, fill, rim, egui::StrokeKind::Inside);
        let (font, ink) = match is_current {
            true => (strong_font(13.0), visuals.selection.stroke.color),
            false => (FontId::proportional(13.0), visuals.text_color()),
        };
        ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, label, font, ink);
        chosen = chosen.or((response.clicked() && !is_current).then_some(*option));
    }
    chosen
}

/// A slider. An arrow key moves it by `step`, and even the briefest click sets it.
pub struct Rail {
    pub name: Message,
    pub value: f64,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    pub size: egui::Vec2,
}

impl Rail {
    /// Room at both ends for the handle.
    pub const INSET: f32 = 8.0;

    /// Also returns the value that was chosen.
    pub fn show(self, ui: &mut Ui) -> (Response, Option<f64>) {
        let (rect, response) = ui.allocate_exact_size(self.size, Sense::click_and_drag());
        let spoken = ui.say(&self.name);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), self.value, &spoken));
        let (least, greatest) = (*self.range.start(), *self.range.end());
        let along = rect.x_range().shrink(Self::INSET);
        let share = if greatest > least {
            ((self.value - least) / (greatest - least)).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let handle = pos2(egui::lerp(along, share as f32), rect.center().y);
        let (visuals, painter) = (ui.visuals(), ui.painter());
        let track = egui::Rect::from_x_y_ranges(along, handle.y - 2.0..=handle.y + 2.0);
        painter.rect_filled(track, 2.0, visuals.widgets.active.bg_fill);
        painter.rect_filled(track.with_max_x(handle.x), 2.0, visuals.hyperlink_color);
        let radius = if response.hovered() || response.has_focus() { 7.5 } else { 6.0 };
        let rim = if response.has_focus() {
            Stroke::new(1.5, visuals.text_color())
        } else {
            Stroke::NONE
        };
        painter.circle(handle, radius, visuals.hyperlink_color, rim);
        let pressed = response.interact_pointer_pos().map(|point| {
            least + f64::from((point.x - along.min) / along.span()) * (greatest - least)
        });
        let mut steps = 0.0;
        if response.has_focus() {
            let keep_arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
            steps += ui.input(|input| {
                input.num_presses(Key::ArrowRight) as f64 - input.num_presses(Key::ArrowLeft) as f64
            });
        }
        let requests = |action| {
            ui.input(|input| input.num_accesskit_action_requests(response.id, action)) as f64
        };
        steps += requests(egui::accesskit::Action::Increment)
            - requests(egui::accesskit::Action::Decrement);
        let chosen = pressed.or((steps != 0.0).then_some(self.value + steps * self.step));
        (response, chosen.map(|value| value.clamp(least, greatest)))
    }
}

pub fn colour_image(image: &Image) -> egui::ColorImage {
    egui::ColorImage::from_rgba_premultiplied([image.width, image.height], &image.rgba)
}

/// Text whose columns matter, in a frame that scrolls sideways.
pub fn listing(ui: &mut Ui, id: &str, text: &str) {
    egui::Frame::canvas(ui.style()).inner_margin(8).corner_radius(6).show(ui, |ui| {
        let label = Label::new(RichText::new(text).monospace()).extend();
        egui::ScrollArea::horizontal().id_salt(id).show(ui, |ui| ui.add(label));
    });
}

/// A heading that folds and unfolds what follows it. Tells whether that is unfolded.
pub fn disclosure(ui: &mut Ui, title: Message, is_open: &mut bool) -> bool {
    let label = ui.say(title);
    let arrow = icon(if *is_open { Icon::ChevronDown } else { Icon::ChevronRight }).weak();
    let button = Button::new((arrow, strong(&label).small().weak())).frame_when_inactive(false);
    *is_open ^= ui.add(button).accessible_name(label).clicked();
    *is_open
}
