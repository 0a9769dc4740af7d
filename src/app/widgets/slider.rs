//! A slider that is drawn like the rest of the window, and that even the briefest click sets.

use std::ops::RangeInclusive;

use egui::accesskit::Action;
use egui::{Key, Rangef, Response, Sense, Stroke, Ui, WidgetInfo, pos2};

use super::say::Say;
use super::styled::is_hovered_or_focused;
use crate::words::Message;

/// A horizontal slider. Unlike egui's, it has an exact size and returns the chosen value.
pub struct Slider {
    /// The name for screen readers.
    pub name: Message,
    /// Where the handle stands.
    pub value: f64,
    /// The values at the left and right ends.
    pub range: RangeInclusive<f64>,
    /// How far an arrow key moves the handle.
    pub step: f64,
    /// The size of the whole widget, in points.
    pub size: egui::Vec2,
}

impl Slider {
    /// Room at both ends for the handle, in points.
    pub const INSET: f32 = 8.0;

    /// Shows the slider. Returns its response, and the value that the user chose in this frame.
    pub fn show(self, ui: &mut Ui) -> (Response, Option<f64>) {
        let (rect, response) = ui.allocate_exact_size(self.size, Sense::click_and_drag());
        let name = ui.say(&self.name);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), self.value, &name));
        let track = rect.x_range().shrink(Self::INSET);
        self.paint(ui, &response, track, rect.center().y);

        let (least, greatest) = self.range.into_inner();
        let steps = requested_steps(ui, &response);
        let chosen = match response.interact_pointer_pos() {
            Some(at) => least + f64::from((at.x - track.min) / track.span()) * (greatest - least),
            None if steps != 0.0 => self.value + steps * self.step,
            None => return (response, None),
        };
        (response, Some(chosen.clamp(least, greatest)))
    }

    fn paint(&self, ui: &Ui, response: &Response, track: Rangef, y: f32) {
        let span = self.range.end() - self.range.start();
        let share = if span > 0.0 { (self.value - self.range.start()) / span } else { 0.0 };
        let handle = pos2(egui::lerp(track, share.clamp(0.0, 1.0) as f32), y);
        let visuals = ui.visuals();
        let bar = egui::Rect::from_x_y_ranges(track, y - 2.0..=y + 2.0);
        ui.painter().rect_filled(bar, 2.0, visuals.widgets.active.bg_fill);
        ui.painter().rect_filled(bar.with_max_x(handle.x), 2.0, visuals.hyperlink_color);
        let radius = if is_hovered_or_focused(response) { 7.5 } else { 6.0 };
        let focus_rim = Stroke::new(1.5, visuals.text_color());
        let rim = if response.has_focus() { focus_rim } else { Stroke::NONE };
        ui.painter().circle(handle, radius, visuals.hyperlink_color, rim);
    }
}

/// Counts the steps to the right that arrow keys and screen readers ask for in this frame.
fn requested_steps(ui: &Ui, response: &Response) -> f64 {
    let requests =
        |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action));
    let mut steps = requests(Action::Increment) as f64 - requests(Action::Decrement) as f64;
    if response.has_focus() {
        let keep_arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
        steps += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    }
    steps
}
