//! The status bar: what has just happened, what is being waited for, and where the pointer is.

use std::collections::VecDeque;
use std::time::Duration;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Label, Ui};
use lucide_icons::Icon;

use super::{board_line, transport};
use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{Command, ViewCommand};
use crate::app::controls::rate_in_words;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::geometry::Pos;
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};
use crate::workspace::{Notice, Tone, storage};

/// Work that ends within this many seconds is not worth a flash of a progress bar.
const PROGRESS_DELAY: f64 = 0.2;
/// A step of a run that is this many seconds late is shown as work under way.
const LONG_STEP_DELAY: f64 = 0.4;
const SMALL_LINE_HEIGHT: f32 = 14.0;

/// The status bar, with what it measures over several frames.
#[derive(Default)]
pub struct StatusBar {
    /// When the wait for the work under way began, in seconds of egui's time.
    waiting_since: Option<f64>,
    /// The time and the turn of recent frames of the current run, for measuring its speed.
    seen: VecDeque<(f64, u64)>,
}

/// Returns the bar's height. A slim window needs more lines for a message.
pub fn height(scene: &Scene) -> f32 {
    match scene.shape {
        shape if shape.is_low => 30.0,
        shape if shape.is_slim => 58.0,
        _ => 32.0,
    }
}

/// Returns the bar's colour. A problem tints the whole bar, so that it is seen.
pub fn fill(ui: &Ui, scene: &Scene) -> Color32 {
    let visuals = ui.visuals();
    match scene.workspace.prompts.notice().map(|notice| notice.tone) {
        Some(Tone::Problem) => visuals.panel_fill.lerp_to_gamma(visuals.warn_fg_color, 0.18),
        _ => visuals.panel_fill,
    }
}

impl StatusBar {
    /// Shows the progress or the figures on the right, and a message on the left.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let now = ui.input(|input| input.time);
        let rate = self.achieved_rate(now, scene);
        let waiting = scene.workspace.waiting_for().or_else(|| self.long_step(now, scene));
        self.waiting_since = waiting.as_ref().map(|_| self.waiting_since.unwrap_or(now));
        if waiting.is_some() || scene.document().is_playing() {
            // A run that is held up wakes nobody, so it is looked at now and then.
            let wait = if waiting.is_some() { 100 } else { 300 };
            ui.ctx().request_repaint_after(Duration::from_millis(wait));
        }
        let waited = now - self.waiting_since.unwrap_or(now);

        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 2.0;
        widgets::from_the_right(ui, ui.available_height(), |ui| {
            let is_crowded =
                scene.workspace.prompts.notice().is_some() && ui.available_width() < 1100.0;
            if waited > PROGRESS_DELAY
                && let Some((doing, fraction)) = waiting
            {
                // Until some share is known to be done, the bar only sweeps, to show that work goes on.
                let fraction = fraction.filter(|&done| done > 0.0);
                progress(ui, scene, fraction.unwrap_or(waited.fract() as f32), actions);
                ui.label(format!("{}…", ui.sentence(doing)));
            } else if !is_crowded && !scene.shape.is_narrow && scene.tab().class.is_none() {
                let figures = Value::joined(rate.into_iter().chain(whereabouts(scene)), "   ·   ");
                ui.label(widgets::fine_print(ui.say(figures)));
            }
            message(ui, scene, actions);
        });
    }

    /// Names the step that a run is working on, if that takes far longer than its speed allows.
    fn long_step(&self, now: f64, scene: &Scene) -> Option<(Message, Option<f32>)> {
        let &(shown_at, turn) = self.seen.back()?;
        let due_after = (-scene.pace().notch).exp2();
        (now - shown_at > due_after + LONG_STEP_DELAY).then(|| (msg!("doing-step", turn), None))
    }

    /// Returns the run's speed over the last second or so, once there is enough to tell.
    fn achieved_rate(&mut self, now: f64, scene: &Scene) -> Option<Message> {
        if !scene.document().is_playing() {
            self.seen.clear();
            return None;
        }
        let turn = scene.world().turn();
        if self.seen.back().is_none_or(|&(_, last)| last != turn) {
            self.seen.push_back((now, turn));
        }
        while self.seen.get(2).is_some_and(|&(time, _)| now - time > 1.0) {
            self.seen.pop_front();
        }
        // The first entry is where the run was started, at no particular point of a turn.
        let &(from, first) = self.seen.get(1)?;
        let &(to, last) = self.seen.back()?;
        let seconds = to - from;
        (seconds > 0.3).then(|| rate_in_words(last.abs_diff(first) as f64 / seconds))
    }
}

/// Adds a Cancel button and a progress bar.
fn progress(ui: &mut Ui, scene: &Scene, fraction: f32, actions: &mut Actions) {
    let cancel = Command::View(ViewCommand::Cancel);
    buttons::command(ui, scene, cancel, egui::Button::new(ui.say(cancel.label())), actions);
    let bar = widgets::progress_bar(ui, fraction).desired_width(90.0);
    ui.add(bar).accessible_name(ui.say(msg!("status-progress")));
}

/// Fills the rest of the bar with the most pressing message. A small window also shows here what
/// has no room elsewhere.
fn message(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let notice = scene.workspace.prompts.notice();
    let has_problem = notice.is_some_and(|notice| notice.tone == Tone::Problem);
    let text = if scene.workspace.prompts.path_request().is_some_and(|request| !request.is_typed) {
        if storage::HAS_FOLDERS && ui.button(ui.say(msg!("offer-type-path"))).clicked() {
            actions.push(Action::TypeThePath);
        }
        Some(notice.map_or(msg!("status-choose-file"), |notice| notice.message.clone()).into())
    } else if scene.shape.is_low && board_line::has_news(scene) && !has_problem {
        return board_line::ui(ui, scene, actions);
    } else if let Some(notice) = notice {
        return show_notice(ui, notice, actions);
    } else if let Some(class) = &scene.tab().class {
        Some(class.book.provenance().into())
    } else if scene.shape.is_narrow {
        Some(transport::summary(scene))
    } else {
        transport::forecast(scene)
    };
    widgets::rest_from_the_left(ui, |ui| {
        if let Some(text) = text {
            fitted_text(ui, ui.sentence(text));
        }
    });
}

fn show_notice(ui: &mut Ui, notice: &Notice, actions: &mut Actions) {
    let offer = notice.offer.as_ref().map(|offer| ui.say(offer.label()));
    let button_width = |label| widgets::text_width(ui, label, FontId::proportional(13.5)) + 26.0;
    let offer_width = offer.as_ref().map_or(0.0, button_width);
    widgets::rest_from_the_left(ui, |ui| {
        let (icon, colour) = match notice.tone {
            Tone::News => (Icon::Info, ui.visuals().weak_text_color()),
            Tone::Success => (Icon::CircleCheck, ui.visuals().hyperlink_color),
            Tone::Problem => (Icon::TriangleAlert, ui.visuals().warn_fg_color),
        };
        ui.label(widgets::icon(icon).color(colour));
        let width = (ui.available_width() - offer_width - 36.0).max(0.0);
        let size = egui::vec2(width, ui.available_height());
        ui.allocate_ui(size, |ui| fitted_text(ui, ui.sentence(&notice.message)));
        if offer.is_some_and(|label| ui.button(label).clicked()) {
            actions.push(Action::AcceptOffer);
        }
        if widgets::named_icon(ui, Icon::X, msg!("status-dismiss")).clicked() {
            actions.push(Action::DismissNotice);
        }
    });
}

/// Adds `text` on one line, or on as many smaller lines as fit. Text that is longer still shows whole
/// in a tooltip.
fn fitted_text(ui: &mut Ui, text: String) {
    let max_rows = ((ui.max_rect().height() / SMALL_LINE_HEIGHT) as usize).max(2);
    let ink = ui.visuals().text_color();
    let mut galley = ui.painter().layout_no_wrap(text.clone(), FontId::proportional(13.0), ink);
    if galley.size().x > ui.available_width() || galley.rows.len() > 1 {
        let mut job =
            LayoutJob::simple(text, FontId::proportional(11.0), ink, ui.available_width());
        job.wrap = TextWrapping { max_rows, ..job.wrap };
        galley = ui.painter().layout_job(job);
    }
    ui.add(Label::new(galley));
}

/// Describes the selection, the cell pointed at and, on the plane, the pattern's size and the zoom.
fn whereabouts(scene: &Scene) -> Vec<Message> {
    let world = scene.tab().shown_world();
    let mut parts = Vec::new();
    if let Some((area, moved)) = scene.board.outlined {
        parts.push(msg!(
            "status-selection",
            size = area.size(),
            place = world.place_of(area.top_left())
        ));
        if moved != Pos::default() {
            parts.push(msg!("status-moved", x = moved.x, y = moved.y));
        }
    }
    if let Some(at) = scene.board.pointed {
        if let Some(cell) = world.casella(at.x, at.y) {
            parts.push(Message::verbatim(excerpt(&cell.to_string(), 40)));
        }
        if let Some(rule) = world.multistate_rule() {
            parts.push(rule.state_name(world.cell_value(at) as u8));
        }
        parts.push(world.place_of(at));
    }
    if world.bounded_area().is_none() {
        let live = world.live_bounds().unwrap_or_default();
        parts.push(msg!("status-bounding-box", size = live.size()));
        let zoom = scene.board.zoom;
        let points = zoom.max(1.0).round() as u64;
        let cells = zoom.recip().max(1.0).round() as u64;
        parts.push(msg!("status-zoom", points, cells));
    }
    parts
}
