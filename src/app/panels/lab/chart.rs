//! A sweep's chart, with error bars and points that can be clicked.

use egui::{Align2, FontId, Rect, RichText, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::app::theme;
use crate::app::widgets::Say;
use crate::experiment::SweepChart;
use crate::export::{Chart, ChartLine};
use crate::words::msg;

/// More points are drawn, but cannot be told apart well enough to be clicked.
const MOST_BUTTONS: usize = 2000;
const MOST_IN_LEGEND: usize = 8;

/// Gives the combination whose point was clicked.
pub fn ui(
    ui: &mut Ui,
    SweepChart { chart, combinations }: &SweepChart,
    height: f32,
) -> Option<u64> {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (scale, plot) = (chart.scale(), paint_axes(ui, chart, whole));
    let point = |place, value| {
        pos2(
            plot.left() + plot.width() * scale.across(place),
            plot.bottom() - plot.height() * scale.up(value),
        )
    };
    let has_buttons = combinations.iter().map(Vec::len).sum::<usize>() <= MOST_BUTTONS;
    let mut clicked = None;
    for (line, combinations) in chart.lines.iter().zip(combinations) {
        let colour = theme::colour(line.colour);
        for stretch in line.points.split(|(_, value)| !value.is_finite()) {
            ui.painter().add(Shape::line(
                stretch.iter().map(|&(place, value)| point(place, value)).collect(),
                Stroke::new(1.6, colour),
            ));
        }
        for (place, ends) in line.spans().filter(|_| has_buttons) {
            let [low, high] = ends.map(|value| point(place, value));
            let cap = |end: egui::Pos2| [end - vec2(3.0, 0.0), end + vec2(3.0, 0.0)];
            ui.painter().extend(
                [[low, high], cap(low), cap(high)]
                    .map(|ends| Shape::line_segment(ends, Stroke::new(1.0, colour))),
            );
        }
        for (index, &combination) in combinations
            .iter()
            .enumerate()
            .filter(|(index, _)| has_buttons && line.points[*index].1.is_finite())
        {
            let (middle, words) = (
                point(line.points[index].0, line.points[index].1),
                in_words(ui, chart, line, index),
            );
            let response = ui.interact(
                Rect::from_center_size(middle, vec2(14.0, 14.0)),
                ui.scope_id().with(combination),
                Sense::click(),
            );
            response
                .widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Button, true, &words));
            ui.painter().circle_filled(
                middle,
                if response.hovered() || response.has_focus() { 5.5 } else { 3.0 },
                colour,
            );
            clicked = clicked.or(response.clicked().then_some(combination));
            response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(words);
        }
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        for line in chart.lines.iter().take(MOST_IN_LEGEND) {
            ui.label(
                RichText::new(format!("●\u{a0}{}", line.name.replace(' ', "\u{a0}")))
                    .small()
                    .color(theme::colour(line.colour)),
            );
        }
        if let Some(count @ 1..) = chart.lines.len().checked_sub(MOST_IN_LEGEND) {
            ui.label(RichText::new(ui.say(msg!("figure-legend-more", count))).small().weak());
        }
    });
    clicked
}

fn in_words(ui: &Ui, chart: &Chart, line: &ChartLine, index: usize) -> String {
    let (place, mean) = line.points[index];
    let [mean, margin] = [mean, line.margins[index]].map(|value| (value * 100.0).round() / 100.0);
    let value = chart.across.label(place, ui.language());
    ui.say(msg!(
        "sweep-point",
        setting = chart.across.name(),
        value,
        others = &line.name,
        mean,
        margin
    ))
}

/// Gives the frame between them.
fn paint_axes(ui: &Ui, chart: &Chart, whole: Rect) -> Rect {
    let (scale, painter, language) = (chart.scale(), ui.painter_at(whole), ui.language());
    let (font, weak) = (FontId::proportional(11.0), ui.visuals().weak_text_color());
    let width_of =
        |text: &String| painter.layout_no_wrap(text.clone(), font.clone(), weak).size().x;
    let values = scale.marked_values(language);
    let indent = values.iter().map(|(_, label)| width_of(label)).fold(12.0, f32::max) + 10.0;
    let plot = Rect::from_min_max(whole.min + vec2(indent, 10.0), whole.max - vec2(16.0, 36.0));
    let line = ui.visuals().widgets.noninteractive.bg_stroke;
    for (value, label) in values {
        let y = (plot.bottom() - plot.height() * scale.up(value)).round();
        painter.hline(plot.x_range(), y, line);
        painter.text(pos2(plot.left() - 8.0, y), Align2::RIGHT_CENTER, label, font.clone(), weak);
    }
    let widest = scale
        .marked_places(10.0)
        .into_iter()
        .map(|place| width_of(&chart.across.label(place, language)))
        .fold(0.0, f32::max);
    for place in scale.marked_places(plot.width() / (1.3 * widest + 24.0)) {
        let x = plot.left() + plot.width() * scale.across(place);
        painter.vline(x, plot.bottom()..=plot.bottom() + 4.0, line);
        painter.text(
            pos2(x, plot.bottom() + 6.0),
            Align2::CENTER_TOP,
            chart.across.label(place, language),
            font.clone(),
            weak,
        );
    }
    painter.text(
        pos2(plot.center().x, whole.bottom()),
        Align2::CENTER_BOTTOM,
        ui.say(chart.across.name()),
        FontId::proportional(12.0),
        weak,
    );
    plot
}
