//! The histogram of an ecosystem's lives at the turn on show, beside the plot.

use egui::{Align2, FontId, Sense, Ui, pos2, vec2};

use crate::app::scene::Scene;
use crate::app::theme;
use crate::app::widgets::{self, Say};
use crate::words::{Value, msg};

/// The width that the histogram takes from the plot, in points.
pub const WIDTH: f32 = 190.0;

/// Shows the bars in `rect`. Pointing at a bar tells its lives and its count.
pub fn ui(ui: &mut Ui, scene: &Scene, rect: egui::Rect) {
    let response = ui.interact(rect, ui.scope_id().with("histogram"), Sense::hover());
    let title = ui.say(msg!("histogram-title"));
    widgets::describe(&response, egui::accesskit::Role::Image, &title);
    let Some(histogram) = &scene.document().frame().histogram else { return };
    let painter = ui.painter_at(rect);
    let weak = ui.visuals().weak_text_color();
    let bars = egui::Rect::from_min_max(rect.min + vec2(14.0, 28.0), rect.max - vec2(4.0, 16.0));
    let count = histogram.counts.len();
    let width = bars.width() / count as f32;
    let pointed = response
        .hover_pos()
        .map(|point| (((point.x - bars.left()) / width) as usize).min(count - 1));
    let tallest = histogram.counts.iter().copied().max().unwrap_or(0).max(1) as f32;
    for (index, &cells) in histogram.counts.iter().enumerate().filter(|(_, cells)| **cells > 0) {
        // Even one cell among millions gets a bar that can be seen.
        let height = (bars.height() * cells as f32 / tallest).max(1.5);
        let corner = pos2(bars.left() + index as f32 * width, bars.bottom() - height);
        let colour = if pointed == Some(index) {
            ui.visuals().text_color()
        } else {
            theme::of(ui.ctx()).accent
        };
        painter.rect_filled(
            egui::Rect::from_min_size(corner, vec2(width - 1.0, height)),
            0.0,
            colour,
        );
    }
    painter.hline(bars.x_range(), bars.bottom(), ui.visuals().widgets.noninteractive.bg_stroke);
    let heading = pointed.map_or(title, |index| {
        let [least, greatest] = histogram.lives_of(index).map(|life| life.to_string());
        let lives =
            if least == greatest { least.into() } else { Value::joined([least, greatest], "–") };
        ui.say(msg!(
            "histogram-bar",
            lives,
            cells = msg!("region-cells", count = histogram.counts[index])
        ))
    });
    painter.text(
        pos2(bars.left(), rect.top() + 13.0),
        Align2::LEFT_CENTER,
        heading,
        FontId::proportional(12.0),
        weak,
    );
    let ends = [
        (bars.left_bottom(), Align2::LEFT_TOP, histogram.least),
        (bars.right_bottom(), Align2::RIGHT_TOP, histogram.lives_of(count - 1)[1]),
    ];
    for (corner, side, life) in ends {
        painter.text(corner + vec2(0.0, 3.0), side, life, FontId::proportional(11.0), weak);
    }
}
