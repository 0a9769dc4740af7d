//! The timeline under the board: a plot, and a scrubber on the same axis.

use egui::{Align2, Color32, FontId, Pos2, Rangef, Response, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use egui_plot::{Line, Plot, PlotBounds};

use super::{App, theme};
use crate::text::{excerpt, grouped};
use crate::timeline::Sample;
use crate::world::World;

const PLOT_HEIGHT: f32 = 64.0;
/// Room at both ends for the handle.
const INSET: f32 = 8.0;

/// The turns along the width of the timeline.
#[derive(Clone, Copy)]
struct Axis {
    start: u64,
    end: u64,
    x: Rangef,
}

impl Axis {
    fn span(self) -> f64 {
        (self.end - self.start).max(1) as f64
    }

    fn x_of(self, turn: u64) -> f32 {
        egui::lerp(self.x, (turn.saturating_sub(self.start) as f64 / self.span()).min(1.0) as f32)
    }

    fn turn_at(self, point: Pos2) -> u64 {
        let share = f64::from((point.x - self.x.min) / self.x.span()).clamp(0.0, 1.0);
        (self.start + (share * self.span()).round() as u64).min(self.end)
    }

    fn turn_pressed(self, response: &Response) -> Option<u64> {
        response.interact_pointer_pos().map(|point| self.turn_at(point))
    }
}

/// The name and colour of each plotted figure.
fn legend(world: &World, ui: &Ui) -> Vec<(String, Color32)> {
    let ours = theme::of(ui);
    match world.ecosystem() {
        Some(cells) => {
            let plotted = cells.table().list().iter().take(Sample::MAX_LINES);
            plotted.map(|s| (excerpt(&s.name, 12), theme::colour(s.colour))).collect()
        }
        None => {
            vec![("population".into(), ours.accent), ("births".into(), ours.rising), ("deaths".into(), ours.falling)]
        }
    }
}

fn lines(samples: &[Sample], legend: &[(String, Color32)], start: u64) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, (name, usual)) in legend.iter().enumerate() {
        let value = |sample: &Sample| sample.values.get(index).copied().filter(|value| !value.is_nan());
        let look = |sample: &Sample| {
            value(sample).map(|_| sample.colours.get(index).map_or(*usual, |&rgb| theme::colour(rgb)))
        };
        for stretch in samples.chunk_by(|one, next| look(one) == look(next)) {
            let points: Vec<[f64; 2]> =
                stretch.iter().filter_map(|sample| Some([(sample.turn - start) as f64, value(sample)?])).collect();
            lines.extend(look(&stretch[0]).map(|colour| Line::new(name.clone(), points).color(colour).width(1.5)));
        }
    }
    lines
}

impl App {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        let document = &self.tab().document;
        let (start, end, edits) =
            document.timeline(|timeline| (timeline.start(), timeline.end(), timeline.edited_turns()));
        let axis = Axis { start, end, x: ui.available_rect_before_wrap().x_range().shrink(INSET) };
        let cursor = document.cursor();
        ui.spacing_mut().item_spacing.y = 0.0;
        let on_plot = self.settings.plot.then(|| self.plot(ui, axis)).flatten();

        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, cursor as f64, "Timeline"));
        let (painter, ours, y) = (ui.painter(), theme::of(ui), rect.center().y);
        let handle = pos2(axis.x_of(cursor), y);
        painter.hline(axis.x, y, Stroke::new(4.0, ui.visuals().widgets.hovered.bg_fill));
        painter.hline(axis.x.min..=handle.x, y, Stroke::new(4.0, ours.accent));
        let mut marked: Vec<f32> = edits.iter().map(|&turn| axis.x_of(turn).round()).collect();
        marked.dedup();
        for x in marked {
            let mark = vec![pos2(x - 4.0, y + 11.0), pos2(x, y + 4.0), pos2(x + 4.0, y + 11.0)];
            painter.add(egui::Shape::convex_polygon(mark, ui.visuals().warn_fg_color, Stroke::NONE));
        }
        painter.circle(handle, 7.0, ours.accent, ui.style().interact(&response).fg_stroke);

        let mut wanted = on_plot.or(axis.turn_pressed(&response));
        if response.has_focus() {
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(
                    response.id,
                    egui::EventFilter { horizontal_arrows: true, ..Default::default() },
                )
            });
            let steps = ui.input(|input| {
                input.num_presses(egui::Key::ArrowRight) as i64 - input.num_presses(egui::Key::ArrowLeft) as i64
            });
            wanted = wanted.or((steps != 0).then(|| cursor.saturating_add_signed(steps).min(end)));
        }
        if let Some(turn) = response.hover_pos().map(|point| axis.turn_at(point)) {
            let edited = if edits.binary_search(&turn).is_ok() { ", edited" } else { "" };
            response.on_hover_text_at_pointer(format!("turn {} of {}{edited}", grouped(turn), grouped(end)));
        }
        let document = &mut self.tab_mut().document;
        if let Some(turn) = wanted.filter(|&turn| turn != cursor || document.is_playing()) {
            document.seek(turn);
        }
    }

    /// Returns the turn that was clicked.
    fn plot(&self, ui: &mut Ui, axis: Axis) -> Option<u64> {
        let document = &self.tab().document;
        let legend = legend(document.world(), ui);
        let samples = document.timeline(|timeline| timeline.samples().to_vec());
        let values = samples.iter().flat_map(|sample| &sample.values).copied();
        let (low, high) = values.fold((f64::INFINITY, 1f64), |(low, high), value| (low.min(value), high.max(value)));
        let low = low.min(high - 1.0);

        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), PLOT_HEIGHT + 18.0), Sense::hover());
        let frame = egui::Rect::from_x_y_ranges(axis.x, rect.top() + 18.0..=rect.bottom());
        let plot =
            Plot::new("plot").show_axes(false).show_grid(false).show_x(false).show_y(false).show_crosshair(false);
        let plot = plot
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false);
        let plot = plot.min_size(frame.size()).width(frame.width()).height(frame.height());
        let shown = plot.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(frame)), |plot| {
            let margin = (high - low) * 0.06;
            plot.set_plot_bounds(PlotBounds::from_min_max([0.0, low - margin], [axis.span(), high + margin]));
            lines(&samples, &legend, axis.start).into_iter().for_each(|line| plot.line(line));
        });
        let response = shown.response.accessible_name("Plot");

        let (painter, font, weak) = (ui.painter_at(rect), FontId::proportional(12.0), ui.visuals().weak_text_color());
        if samples.len() < 2 {
            painter.text(
                frame.center(),
                Align2::CENTER_CENTER,
                "The plot appears as the world runs",
                font.clone(),
                weak,
            );
        } else {
            painter.vline(axis.x_of(document.cursor()), frame.y_range(), Stroke::new(1.0, ui.visuals().text_color()));
        }
        // The legend reads out the figures under the pointer, or else those of the turn on show.
        let turn = response.hover_pos().map_or(document.world().turn(), |point| axis.turn_at(point));
        let sample = samples
            .iter()
            .min_by_key(|sample| sample.turn.abs_diff(turn))
            .filter(|sample| sample.turn == turn || response.hovered());
        let mut x = axis.x.min;
        let mut write = |text: String, colour, gap: f32| {
            x = painter.text(pos2(x, rect.top() + 8.0), Align2::LEFT_CENTER, text, font.clone(), colour).right() + gap
        };
        if document.world().ecosystem().is_some() {
            write("mean life".into(), weak, 10.0);
        }
        for (index, (name, colour)) in legend.into_iter().enumerate() {
            let value = sample.and_then(|sample| sample.values.get(index)).filter(|value| !value.is_nan());
            let figure = value.map(|value| if value.fract() == 0.0 { grouped(value) } else { format!("{value:.1}") });
            write("⏺".into(), colour, 3.0);
            write(format!("{name} {}", figure.unwrap_or_default()), weak, 10.0);
        }
        axis.turn_pressed(&response)
    }
}
