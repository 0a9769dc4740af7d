//! What the palettes of species and of states share: a list of coloured rows, one of which is on
//! the brush.

use egui::accesskit::Role;
use egui::{Rect, Response, ScrollArea, Sense, StrokeKind, Ui, vec2};

use crate::app::action::{Action, Actions};
use crate::app::controls::{Brush, Tool};
use crate::app::scene::Scene;
use crate::app::theme;
use crate::app::widgets::{self, Say};
use crate::render::Rgb;
use crate::words::msg;

/// The height of a row, in points.
pub const ROW_HEIGHT: f32 = 26.0;

/// Returns the area that the rows scroll in. It ends on half a row, to show that there are more.
pub fn list(id: &str, scene: &Scene) -> ScrollArea {
    ScrollArea::vertical()
        .id_salt(id)
        .max_height(if scene.shape.is_tall { 7.5 } else { 4.5 } * ROW_HEIGHT)
}

/// Returns the place of the coloured square in `row`.
pub fn colour_rect(row: Rect) -> Rect {
    Rect::from_center_size(row.left_center() + vec2(16.0, 0.0), vec2(16.0, 16.0))
}

/// Returns the part of `row` that is left for text.
pub fn text_rect(row: Rect) -> Rect {
    row.with_min_x(row.left() + 32.0)
}

/// Adds a row with its background and its coloured square. The caller adds the text.
pub fn row(ui: &mut Ui, name: &str, colour: Rgb, is_on_brush: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let spoken = ui.say(msg!("species-paint-with", name));
    widgets::describe_choice(&response, Role::Button, is_on_brush, &spoken);
    let style = ui.style().interact(&response);
    if is_on_brush || widgets::is_hovered_or_focused(&response) {
        let fill = if is_on_brush { ui.visuals().selection.bg_fill } else { style.weak_bg_fill };
        ui.painter().rect(rect, 7.0, fill, style.bg_stroke, StrokeKind::Inside);
    }
    let rim = ui.visuals().window_stroke;
    ui.painter().rect(colour_rect(rect), 5.0, theme::colour(colour), rim, StrokeKind::Inside);
    response
}

/// Sets the brush, and changes to drawing unless the tool in hand paints.
pub fn set_brush(brush: Brush, scene: &Scene, actions: &mut Actions) {
    actions.push(Action::SetBrush(brush));
    if !scene.tool().has_brush() && scene.tool() != Tool::Fill {
        actions.push(Action::command(Tool::Draw));
    }
}
