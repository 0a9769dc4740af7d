//! A sweep's chart, with error bars and points that can be clicked.

use egui::{Align2, Color32, FontId, Pos2, Rect, RichText, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::app::theme;
use crate::app::widgets::{self, Say};
use crate::experiment::SweepChart;
use crate::export::{Chart, ChartLine};
use crate::words::msg;

/// With more points than this, only the lines are drawn, because points could not be told apart.
const MOST_BUTTONS: usize = 2000;
const MOST_IN_LEGEND: usize = 8;

/// Shows the chart and its legend. Returns the combination of settings whose point was clicked.
pub fn ui(ui: &mut Ui, sweep: &SweepChart, height: f32) -> Option<u64> {
    let SweepChart { chart, combinations } = sweep;
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let plot = paint_axes(ui, chart, whole);
    let scale = chart.scale();
    let to_screen = |(place, value)| {
        plot.left_bottom() + plot.size() * vec2(scale.x_share(place), -scale.y_share(value))
    };
    let has_buttons = combinations.iter().map(Vec::len).sum::<usize>() <= MOST_BUTTONS;
    let mut clicked = None;
    for (line, combinations) in chart.lines.iter().zip(combinations) {
        let colour = theme::colour(line.colour);
        for stretch in line.points.split(|(_, value)| !value.is_finite()) {
            let points = stretch.iter().copied().map(to_screen).collect();
            ui.painter().add(Shape::line(points, Stroke::new(1.6, colour)));
        }
        if !has_buttons {
            continue;
        }
        for (place, ends) in line.error_bars() {
            paint_error_bar(ui, ends.map(|value| to_screen((place, value))), colour);
        }
        for (index, (&point, &combination)) in line.points.iter().zip(combinations).enumerate() {
            if point.1.is_finite() {
                let name = in_words(ui, chart, line, index);
                if point_button(ui, to_screen(point), combination, colour, name).clicked() {
                    clicked.get_or_insert(combination);
                }
            }
        }
    }
    ui.horizontal_wrapped(|ui| legend(ui, chart));
    clicked
}

fn paint_error_bar(ui: &Ui, [low, high]: [Pos2; 2], colour: Color32) {
    let cap = |end: Pos2| [end - vec2(3.0, 0.0), end + vec2(3.0, 0.0)];
    for ends in [[low, high], cap(low), cap(high)] {
        ui.painter().line_segment(ends, Stroke::new(1.0, colour));
    }
}

/// Paints a point of the chart as a dot that can be clicked. `name` is its tooltip and what a
/// screen reader says.
fn point_button(ui: &Ui, at: Pos2, id: u64, colour: Color32, name: String) -> egui::Response {
    let target = Rect::from_center_size(at, vec2(14.0, 14.0));
    let response = ui.interact(target, ui.scope_id().with(id), Sense::click());
    widgets::describe(&response, egui::accesskit::Role::Button, &name);
    let radius = if widgets::is_hovered_or_focused(&response) { 5.5 } else { 3.0 };
    ui.painter().circle_filled(at, radius, colour);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(name)
}

/// Names the first `MOST_IN_LEGEND` lines in their colours, and says how many more there are.
fn legend(ui: &mut Ui, chart: &Chart) {
    ui.spacing_mut().interact_size.y = 14.0;
    for line in chart.lines.iter().take(MOST_IN_LEGEND) {
        // Spaces that do not break keep each entry on one line.
        let entry = format!("● {}", line.name).replace(' ', "\u{a0}");
        ui.label(RichText::new(entry).small().color(theme::colour(line.colour)));
    }
    if let Some(count @ 1..) = chart.lines.len().checked_sub(MOST_IN_LEGEND) {
        ui.label(widgets::fine_print(ui.say(msg!("figure-legend-more", count))));
    }
}

/// Describes the point at `index` of `line`.
fn in_words(ui: &Ui, chart: &Chart, line: &ChartLine, index: usize) -> String {
    let (place, mean) = line.points[index];
    let [mean, margin] = [mean, line.margins[index]].map(|value| (value * 100.0).round() / 100.0);
    let value = chart.x_axis.label(place, ui.language());
    let setting = chart.x_axis.name();
    ui.say(msg!("sweep-point", setting, value, others = &line.name, mean, margin))
}

/// Paints the axes and their labels inside `whole`. Returns the rectangle left for the lines.
fn paint_axes(ui: &Ui, chart: &Chart, whole: Rect) -> Rect {
    let scale = chart.scale();
    let painter = ui.painter_at(whole);
    let language = ui.language();
    let font = FontId::proportional(11.0);
    let weak = ui.visuals().weak_text_color();
    let width_of = |text: &str| widgets::text_width(ui, text, font.clone());
    let values = scale.y_ticks(language);
    let indent = values.iter().map(|(_, label)| width_of(label)).fold(12.0, f32::max) + 10.0;
    let plot = Rect::from_min_max(whole.min + vec2(indent, 10.0), whole.max - vec2(16.0, 36.0));
    let line = ui.visuals().widgets.noninteractive.bg_stroke;
    for (value, label) in values {
        let y = (plot.bottom() - plot.height() * scale.y_share(value)).round();
        painter.hline(plot.x_range(), y, line);
        painter.text(pos2(plot.left() - 8.0, y), Align2::RIGHT_CENTER, label, font.clone(), weak);
    }
    let label_at = |place| chart.x_axis.label(place, language);
    let labels = scale.x_ticks(10.0).into_iter().map(label_at);
    let widest = labels.map(|label| width_of(&label)).fold(0.0, f32::max);
    for place in scale.x_ticks(plot.width() / (1.3 * widest + 24.0)) {
        let x = plot.left() + plot.width() * scale.x_share(place);
        painter.vline(x, plot.bottom()..=plot.bottom() + 4.0, line);
        let at = pos2(x, plot.bottom() + 6.0);
        painter.text(at, Align2::CENTER_TOP, label_at(place), font.clone(), weak);
    }
    let at = pos2(plot.center().x, whole.bottom());
    let title = ui.say(chart.x_axis.name());
    painter.text(at, Align2::CENTER_BOTTOM, title, FontId::proportional(12.0), weak);
    plot
}
