//! The plot of a run, on the scrubber's axis.

use egui::{Align2, FontId, Rangef, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use rustc_hash::FxHashMap;

use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, FileCommand, ViewCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{Rail, Say};
use crate::app::{buttons, chart, theme};
use crate::export::{Chart, ChartLine, ticks};
use crate::words::{Value, msg};
use crate::workspace::{Request, Tab, TabId, Travel};

/// Room at the left for the values.
pub const AXIS_WIDTH: f32 = 40.0;
/// From here on, a float has lost a count's last digits.
const LEAST_ROUNDED: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Default)]
pub struct Plot {
    /// A tab is here from its first run on, and stays so that clearing its board does not move it
    /// again.
    unfolded: FxHashMap<TabId, bool>,
}

/// From turns and values to the screen.
struct Axes {
    start: u64,
    end: u64,
    low: f64,
    high: f64,
    x: Rangef,
    y: Rangef,
}

impl Axes {
    fn x_of(&self, turn: u64) -> f32 {
        egui::lerp(
            self.x,
            (turn.saturating_sub(self.start) as f64 / (self.end - self.start).max(1) as f64)
                .min(1.0) as f32,
        )
    }

    fn y_of(&self, value: f64) -> f32 {
        egui::lerp(self.y.max..=self.y.min, ((value - self.low) / (self.high - self.low)) as f32)
    }

    fn turn_at(&self, x: f32) -> u64 {
        let share = f64::from((x - self.x.min) / self.x.span()).clamp(0.0, 1.0);
        (self.start + (share * (self.end - self.start) as f64).round() as u64).min(self.end)
    }
}

impl Plot {
    pub fn toggle(&mut self, tab: TabId) -> bool {
        let unfolded = self.unfolded.entry(tab).or_default();
        *unfolded ^= true;
        *unfolded
    }

    pub fn is_unfolded(&mut self, tab: &Tab, unfolds_by_itself: bool) -> bool {
        if unfolds_by_itself && tab.document.timeline(|timeline| timeline.end() > timeline.start())
        {
            self.unfolded.entry(tab.id).or_insert(true);
        }
        self.unfolded.get(&tab.id) == Some(&true)
    }

    pub fn ui(&self, ui: &mut Ui, scene: &Scene, height: f32, actions: &mut Actions) {
        let document = scene.document();
        let chart = chart::of(document, ui.language(), &theme::of(ui.ctx()));
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click_and_drag());
        let spoken = ui.say(Command::from(ViewCommand::ShowPlot).label());
        response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Image, true, &spoken));
        let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
        let values = chart.lines.iter().flat_map(|line| &line.points).map(|&(_, value)| value);
        let (low, high) = values
            .fold((f64::INFINITY, 1f64), |(low, high), value| (low.min(value), high.max(value)));
        let x = Rangef::new(rect.left() + AXIS_WIDTH + Rail::INSET, rect.right() - Rail::INSET);
        let axes = Axes {
            start,
            end,
            low: low.min(high - 1.0),
            high,
            x,
            y: Rangef::new(rect.top() + 28.0, rect.bottom() - 16.0),
        };
        let painter = ui.painter_at(rect);
        if end == start {
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                ui.say(msg!("plot-empty")),
                FontId::proportional(12.0),
                ui.visuals().weak_text_color(),
            );
            return;
        }
        paint_axes(ui, &painter, &axes);
        for line in &chart.lines {
            let points =
                line.points.iter().map(|&(turn, value)| pos2(axes.x_of(turn), axes.y_of(value)));
            painter
                .add(Shape::line(points.collect(), Stroke::new(1.6, theme::colour(line.colour))));
        }
        painter.vline(
            axes.x_of(document.cursor()),
            axes.y.expand(3.0),
            Stroke::new(1.0, ui.visuals().text_color()),
        );
        let turn = response.hover_pos().map_or(scene.world().turn(), |point| axes.turn_at(point.x));
        legend(ui, &painter, &chart, turn, pos2(axes.x.min, rect.top() + 13.0));
        let pressed = response
            .interact_pointer_pos()
            .filter(|_| response.clicked() || response.dragged_by(egui::PointerButton::Primary));
        let wanted = pressed
            .map(|point| axes.turn_at(point.x))
            .filter(|&turn| turn != document.cursor() || document.is_playing());
        actions.extend(wanted.map(|turn| Action::Request(Request::Travel(Travel::To(turn)))));
        response.context_menu(|ui| {
            for command in [FileCommand::ExportPlotSvg, FileCommand::ExportPlotPng] {
                buttons::quiet(ui, scene, command, actions);
            }
        });
    }
}

fn number(value: f64) -> Value {
    if value.fract() == 0.0 || value >= 1000.0 {
        (value.round() as u128).into()
    } else {
        ((value * 10.0).round() / 10.0).into()
    }
}

/// Short enough for the axis: `250`, `12k`, `3M`, `4e15`.
fn short(ui: &Ui, value: f64) -> String {
    let scaled = |unit: f64| ui.say((value / unit * 100.0).round() / 100.0);
    match value {
        ..1e4 => ui.say(number(value)),
        ..1e6 => format!("{}k", scaled(1e3)),
        ..1e9 => format!("{}M", scaled(1e6)),
        _ => format!("{}e{}", scaled(10f64.powf(value.log10().floor())), value.log10().floor()),
    }
}

fn paint_axes(ui: &Ui, painter: &egui::Painter, axes: &Axes) {
    let (font, weak) = (FontId::proportional(11.0), ui.visuals().weak_text_color());
    let line =
        Stroke::new(1.0, ui.visuals().widgets.noninteractive.bg_stroke.color.gamma_multiply(0.7));
    let mut last_label = f32::INFINITY;
    for value in ticks(axes.low, axes.high, 3)
        .into_iter()
        .filter(|value| (axes.low..=axes.high).contains(value))
    {
        let y = axes.y_of(value);
        if last_label - y >= 12.0 {
            painter.hline(axes.x, y, line);
            painter.text(
                pos2(axes.x.min - 6.0, y),
                Align2::RIGHT_CENTER,
                short(ui, value),
                font.clone(),
                weak,
            );
            last_label = y;
        }
    }
    let turns = axes.start as f64..=axes.end as f64;
    for turn in ticks(*turns.start(), *turns.end(), (axes.x.span() / 110.0) as usize + 2)
        .into_iter()
        .filter(|turn| turn.fract() == 0.0 && turns.contains(turn))
    {
        let x = axes.x_of(turn as u64);
        let side = if x > axes.x.max - 16.0 { Align2::RIGHT_TOP } else { Align2::CENTER_TOP };
        painter.text(
            pos2(if side == Align2::RIGHT_TOP { x + 6.0 } else { x }, axes.y.max + 3.0),
            side,
            short(ui, turn),
            font.clone(),
            weak,
        );
    }
}

/// A dash if it is not known.
fn figure_at(ui: &Ui, line: &ChartLine, turn: u64) -> String {
    match line.points.iter().find(|&&(sampled, _)| sampled == turn) {
        None => "–".into(),
        Some(&(_, value)) if value >= LEAST_ROUNDED => format!("≈{}", short(ui, value)),
        Some(&(_, value)) => ui.say(number(value)),
    }
}

/// It reads out the figures of the sample nearest to `wanted`, under that sample's own turn.
fn legend(ui: &Ui, painter: &egui::Painter, chart: &Chart, wanted: u64, mut at: egui::Pos2) {
    let sampled = chart.lines.iter().flat_map(|line| &line.points).map(|&(turn, _)| turn);
    let turn = sampled.min_by_key(|turn| turn.abs_diff(wanted)).unwrap_or(wanted);
    let (font, weak) = (FontId::proportional(12.0), ui.visuals().weak_text_color());
    at.x = painter
        .text(
            at,
            Align2::LEFT_CENTER,
            ui.say(msg!("plot-at-turn", title = &chart.title, turn)),
            font.clone(),
            weak,
        )
        .right()
        + 14.0;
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
