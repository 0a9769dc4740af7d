//! The plot of a run. Its turns line up with the timeline's slider below it.

use egui::{Align2, FontId, Rangef, Sense, Shape, Stroke, Ui, pos2, vec2};
use rustc_hash::FxHashMap;

use super::histogram;
use crate::app::action::Actions;
use crate::app::commands::{Command, FileCommand, ViewCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say, Slider};
use crate::app::{buttons, chart, theme};
use crate::export::{Chart, ChartLine, ticks};
use crate::words::{Value, msg};
use crate::workspace::{Tab, TabId};

/// Room at the left for the labels of the values, in points.
const AXIS_WIDTH: f32 = 40.0;
const AXIS_FONT: FontId = FontId::proportional(11.0);
/// From this value on, a float has lost a count's last digits.
const LEAST_ROUNDED: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// Which tabs have their plot unfolded.
#[derive(Default)]
pub struct PlotFolding {
    /// A tab has an entry from its first run on. The entry stays, so that clearing the board does
    /// not fold the plot and move the board again.
    unfolded: FxHashMap<TabId, bool>,
}

/// Converts between the plot's turns and values and the screen.
struct Axes {
    /// The turn at the left edge.
    start: u64,
    /// The turn at the right edge.
    end: u64,
    /// The value at the bottom.
    low: f64,
    /// The value at the top.
    high: f64,
    /// The left and right edges on screen.
    x: Rangef,
    /// The top and bottom edges on screen.
    y: Rangef,
}

impl Axes {
    /// Returns axes that fit the turns from `start` to `end`, and all of `chart`, into `rect`.
    fn new(chart: &Chart, start: u64, end: u64, rect: egui::Rect) -> Self {
        let values = chart.lines.iter().flat_map(|line| &line.points).map(|&(_, value)| value);
        let high = values.clone().fold(1.0, f64::max);
        let low = values.fold(high - 1.0, f64::min);
        let x = Rangef::new(rect.left() + AXIS_WIDTH + Slider::INSET, rect.right() - Slider::INSET);
        let y = Rangef::new(rect.top() + 28.0, rect.bottom() - 16.0);
        Self { start, end, low, high, x, y }
    }

    fn x_of(&self, turn: u64) -> f32 {
        let share = turn.saturating_sub(self.start) as f64 / (self.end - self.start).max(1) as f64;
        egui::lerp(self.x, share.min(1.0) as f32)
    }

    fn y_of(&self, value: f64) -> f32 {
        egui::lerp(self.y.max..=self.y.min, ((value - self.low) / (self.high - self.low)) as f32)
    }

    fn turn_at(&self, x: f32) -> u64 {
        let share = f64::from((x - self.x.min) / self.x.span()).clamp(0.0, 1.0);
        (self.start + (share * (self.end - self.start) as f64).round() as u64).min(self.end)
    }
}

impl PlotFolding {
    /// Folds or unfolds the plot of `tab`. Returns whether the plot is then unfolded.
    pub fn toggle(&mut self, tab: TabId) -> bool {
        let unfolded = self.unfolded.entry(tab).or_default();
        *unfolded ^= true;
        *unfolded
    }

    pub fn unfold(&mut self, tab: TabId) {
        self.unfolded.insert(tab, true);
    }

    /// Whether `tab` has its plot unfolded. If `unfolds_by_itself`, a tab's first run unfolds the
    /// plot.
    pub fn is_unfolded(&mut self, tab: &Tab, unfolds_by_itself: bool) -> bool {
        if unfolds_by_itself && tab.document.timeline(|timeline| timeline.end() > timeline.start())
        {
            self.unfolded.entry(tab.id).or_insert(true);
        }
        self.unfolded.get(&tab.id) == Some(&true)
    }
}

/// The room at each end of the plot that its turns do not take, in points.
pub fn indents(scene: &Scene) -> [f32; 2] {
    [AXIS_WIDTH, if has_histogram(scene) { histogram::WIDTH } else { 0.0 }]
}

fn has_histogram(scene: &Scene) -> bool {
    scene.settings.plot_histogram && scene.allows(ViewCommand::PlotHistogram)
}

/// Shows the plot. A click or a drag goes to the turn under the pointer.
pub fn ui(ui: &mut Ui, scene: &Scene, height: f32, actions: &mut Actions) {
    let document = scene.document();
    let size = vec2(ui.available_width() - indents(scene)[1], height);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    if has_histogram(scene) {
        histogram::ui(
            ui,
            scene,
            egui::Rect::from_min_size(rect.right_top(), vec2(histogram::WIDTH, height)),
        );
    }
    let name = ui.say(Command::View(ViewCommand::ShowPlot).label());
    widgets::describe(&response, egui::accesskit::Role::Image, &name);
    let painter = ui.painter_at(rect);
    let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
    if end == start {
        let text = ui.say(msg!("plot-empty"));
        let weak = ui.visuals().weak_text_color();
        painter.text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(12.0), weak);
        return;
    }

    let chart = chart::of(scene, ui.language(), &theme::of(ui.ctx()));
    let axes = Axes::new(&chart, start, end, rect);
    paint_value_axis(ui, &painter, &axes);
    paint_turn_axis(ui, &painter, &axes);
    for line in &chart.lines {
        let points =
            line.points.iter().map(|&(turn, value)| pos2(axes.x_of(turn), axes.y_of(value)));
        painter.add(Shape::line(points.collect(), Stroke::new(1.6, theme::colour(line.colour))));
    }
    let stroke = Stroke::new(1.0, ui.visuals().text_color());
    painter.vline(axes.x_of(document.target_turn()), axes.y.expand(3.0), stroke);
    let turn = response.hover_pos().map_or(scene.world().turn(), |point| axes.turn_at(point.x));
    legend(ui, &painter, &chart, turn, pos2(axes.x.min, rect.top() + 13.0));

    let is_pressed = response.clicked() || response.dragged_by(egui::PointerButton::Primary);
    if is_pressed && let Some(point) = response.interact_pointer_pos() {
        super::transport::scrub_to(axes.turn_at(point.x), scene, actions);
    }
    response.context_menu(|ui| {
        for command in [ViewCommand::PlotExtremes, ViewCommand::PlotHistogram] {
            if scene.allows(command) {
                buttons::checkbox(ui, scene, command, actions);
            }
        }
        for command in [FileCommand::ExportPlotSvg, FileCommand::ExportPlotPng] {
            buttons::frameless(ui, scene, command, actions);
        }
    });
}

/// Rounds a value to at most one decimal, for reading.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 || value >= 1000.0 {
        (value.round() as u128).into()
    } else {
        ((value * 10.0).round() / 10.0).into()
    }
}

/// Writes a value short enough for the axis: `250`, `12k`, `3M`, `4e15`.
fn short(ui: &Ui, value: f64) -> String {
    let scaled = |unit: f64| ui.say((value / unit * 100.0).round() / 100.0);
    match value {
        ..1e4 => ui.say(number(value)),
        ..1e6 => format!("{}k", scaled(1e3)),
        ..1e9 => format!("{}M", scaled(1e6)),
        _ => format!("{}e{}", scaled(10f64.powf(value.log10().floor())), value.log10().floor()),
    }
}

fn paint_value_axis(ui: &Ui, painter: &egui::Painter, axes: &Axes) {
    let weak = ui.visuals().weak_text_color();
    let line = ui.visuals().widgets.noninteractive.bg_stroke.color.gamma_multiply(0.7);
    let mut last_y = f32::INFINITY;
    let mut values = ticks(axes.low, axes.high, 3);
    // Cells are counted in whole numbers.
    values.retain(|value| value.fract() == 0.0 || axes.high - axes.low < 1.0);
    for value in values {
        let y = axes.y_of(value);
        // A label that would overlap the label below it is left out.
        if (axes.low..=axes.high).contains(&value) && last_y - y >= 12.0 {
            painter.hline(axes.x, y, Stroke::new(1.0, line));
            let at = pos2(axes.x.min - 6.0, y);
            painter.text(at, Align2::RIGHT_CENTER, short(ui, value), AXIS_FONT, weak);
            last_y = y;
        }
    }
}

fn paint_turn_axis(ui: &Ui, painter: &egui::Painter, axes: &Axes) {
    let turns = axes.start as f64..=axes.end as f64;
    let mut labelled = ticks(*turns.start(), *turns.end(), (axes.x.span() / 110.0) as usize + 2);
    labelled.retain(|turn| turn.fract() == 0.0 && turns.contains(turn));
    for turn in labelled {
        let x = axes.x_of(turn as u64);
        // A centred label at the right edge would be cut off.
        let is_at_end = x > axes.x.max - 16.0;
        let side = if is_at_end { Align2::RIGHT_TOP } else { Align2::CENTER_TOP };
        let at = pos2(if is_at_end { x + 6.0 } else { x }, axes.y.max + 3.0);
        painter.text(at, side, short(ui, turn), AXIS_FONT, ui.visuals().weak_text_color());
    }
}

/// Writes the value of `line` at `turn`, or a dash if that turn has no sample.
fn figure_at(ui: &Ui, line: &ChartLine, turn: u64) -> String {
    match line.points.iter().find(|&&(sampled, _)| sampled == turn) {
        None => "–".into(),
        Some(&(_, value)) if value >= LEAST_ROUNDED => format!("≈{}", short(ui, value)),
        Some(&(_, value)) => ui.say(number(value)),
    }
}

/// Paints the values of the sample nearest to the turn `wanted`, after that sample's own turn.
fn legend(ui: &Ui, painter: &egui::Painter, chart: &Chart, wanted: u64, mut at: egui::Pos2) {
    let sampled = chart.lines.iter().flat_map(|line| &line.points).map(|&(turn, _)| turn);
    let turn = sampled.min_by_key(|turn| turn.abs_diff(wanted)).unwrap_or(wanted);
    let font = FontId::proportional(12.0);
    let weak = ui.visuals().weak_text_color();
    let title = ui.say(msg!("plot-at-turn", title = &chart.title, turn));
    at.x = painter.text(at, Align2::LEFT_CENTER, title, font.clone(), weak).right() + 14.0;
    for line in &chart.lines {
        let text = format!("{}: {}", line.name, figure_at(ui, line, turn));
        let galley = painter.layout_no_wrap(text, font.clone(), ui.visuals().text_color());
        let width = galley.size().x + 12.0;
        if at.x + width + 24.0 > painter.clip_rect().right() {
            painter.text(at, Align2::LEFT_CENTER, "…", font, weak);
            break;
        }
        painter.circle_filled(at + vec2(4.0, 0.0), 4.0, theme::colour(line.colour));
        painter.galley(at + vec2(12.0, -galley.size().y / 2.0), galley, weak);
        at.x += width + 14.0;
    }
}
