//! What the palettes of species and of states share: a list of coloured rows, one of which is on
//! the brush.

use egui::accesskit::Role;
use egui::{Rect, Response, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::action::{Action, Actions};
use crate::app::controls::{Brush, Tool};
use crate::app::scene::Scene;
use crate::app::theme;
use crate::app::widgets::Say;
use crate::render::Rgb;
use crate::words::msg;

pub const ROW_HEIGHT: f32 = 30.0;

/// Half a row shows that there are more.
pub fn list(id: &str, scene: &Scene) -> ScrollArea {
    ScrollArea::vertical()
        .id_salt(id)
        .max_height(if scene.room.is_tall { 7.5 } else { 4.5 } * ROW_HEIGHT)
}

pub fn colour_of(row: Rect) -> Rect {
    Rect::from_center_size(row.left_center() + vec2(16.0, 0.0), vec2(16.0, 16.0))
}

pub fn words_of(row: Rect) -> Rect {
    row.with_min_x(row.left() + 32.0)
}

/// All but its words.
pub fn row(ui: &mut Ui, name: &str, colour: Rgb, is_on_brush: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let spoken = ui.say(msg!("species-paint-with", name));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on_brush, &spoken));
    let style = ui.style().interact(&response);
    if is_on_brush || response.hovered() || response.has_focus() {
        let fill = if is_on_brush { ui.visuals().selection.bg_fill } else { style.weak_bg_fill };
        ui.painter().rect(rect, 7.0, fill, style.bg_stroke, StrokeKind::Inside);
    }
    ui.painter().rect(
        colour_of(rect),
        5.0,
        theme::colour(colour),
        ui.visuals().window_stroke,
        StrokeKind::Inside,
    );
    response
}

/// With a tool that paints.
pub fn take_up(brush: Brush, scene: &Scene, actions: &mut Actions) {
    actions.push(Action::SetBrush(brush));
    actions.extend(
        (!scene.tool().has_brush() && scene.tool() != Tool::Fill)
            .then_some(Action::command(Tool::Draw)),
    );
}
