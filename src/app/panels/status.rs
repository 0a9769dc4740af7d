//! The status bar: what has just happened, what is being waited for, and where the pointer is.

use std::collections::VecDeque;
use std::time::Duration;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Label, ProgressBar, RichText, Ui};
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
use crate::workspace::{Notice, Tone};

/// Work that ends sooner is not worth a flash of a progress bar. In seconds.
const PROGRESS_DELAY: f64 = 0.2;

#[derive(Default)]
pub struct StatusBar {
    waiting_since: Option<f64>,
    /// The time and the turn of recent frames of the current run.
    seen: VecDeque<(f64, u64)>,
}

/// A problem tints the whole bar, so that it is seen.
pub fn fill(ui: &Ui, scene: &Scene) -> Color32 {
    let visuals = ui.visuals();
    match scene.workspace.notice().map(|notice| notice.tone) {
        Some(Tone::Problem) => visuals.panel_fill.lerp_to_gamma(visuals.warn_fg_color, 0.18),
        _ => visuals.panel_fill,
    }
}

impl StatusBar {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let now = ui.input(|input| input.time);
        let waiting = scene.workspace.waiting_for();
        self.waiting_since = waiting.as_ref().map(|_| self.waiting_since.unwrap_or(now));
        if waiting.is_some() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        let waited = now - self.waiting_since.unwrap_or(now);
        let rate = self.achieved_rate(now, scene);
        let notice = scene.workspace.notice();
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 2.0;
        widgets::from_the_right(ui, ui.available_height(), |ui| {
            match waiting.filter(|_| waited > PROGRESS_DELAY) {
                Some((doing, fraction)) => {
                    buttons::command(
                        ui,
                        scene,
                        ViewCommand::Cancel,
                        egui::Button::new(ui.say(Command::from(ViewCommand::Cancel).label())),
                        actions,
                    );
                    // Without a known end the bar only sweeps, to show that work goes on.
                    let bar = ProgressBar::new(fraction.unwrap_or(waited.fract() as f32))
                        .fill(ui.visuals().hyperlink_color);
                    ui.add(bar.desired_width(90.0).desired_height(6.0))
                        .accessible_name(ui.say(msg!("status-progress")));
                    ui.label(format!("{}…", ui.sentence(doing)));
                }
                None if notice.is_some() && ui.available_width() < 1100.0
                    || scene.room.is_narrow => {}
                None => drop(
                    ui.label(
                        RichText::new(ui.say(Value::joined(
                            rate.into_iter().chain(whereabouts(scene)),
                            "   ·   ",
                        )))
                        .small()
                        .weak(),
                    ),
                ),
            }
            match notice {
                _ if scene.workspace.wanted_path().is_some_and(|request| !request.is_typed) => {
                    if ui.button(ui.say(msg!("offer-type-path"))).clicked() {
                        actions.push(Action::TypeThePath);
                    }
                    let text = ui.sentence(
                        notice.map_or(msg!("status-choose-file"), |notice| notice.message.clone()),
                    );
                    widgets::rest_from_the_left(ui, |ui| two_lines_at_most(ui, text));
                }
                _ if scene.room.is_low
                    && board_line::has_news(scene)
                    && notice.is_none_or(|notice| notice.tone != Tone::Problem) =>
                {
                    board_line::ui(ui, scene, actions);
                }
                Some(notice) => show_notice(ui, notice, actions),
                None if scene.room.is_narrow => widgets::rest_from_the_left(ui, |ui| {
                    two_lines_at_most(ui, ui.sentence(transport::summary(scene)))
                }),
                None => {
                    let forecast = transport::forecast(scene).map(|words| ui.sentence(words));
                    widgets::rest_from_the_left(ui, |ui| {
                        forecast.map(|words| two_lines_at_most(ui, words))
                    });
                }
            }
        });
    }

    /// Over the last second or so, once there is enough to tell.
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
        let (&(from, first), &(to, last)) = (self.seen.get(1)?, self.seen.back()?);
        (to - from > 0.3).then(|| rate_in_words(last.abs_diff(first) as f64 / (to - from)))
    }
}

fn show_notice(ui: &mut Ui, notice: &Notice, actions: &mut Actions) {
    let offer = notice.offer.as_ref().map(|offer| ui.say(offer.label()));
    let offer_width = offer.as_ref().map_or(0.0, |label| {
        ui.painter()
            .layout_no_wrap(label.clone(), FontId::proportional(13.5), Color32::WHITE)
            .size()
            .x
            + 26.0
    });
    widgets::rest_from_the_left(ui, |ui| {
        let (icon, colour) = match notice.tone {
            Tone::News => (Icon::Info, ui.visuals().weak_text_color()),
            Tone::Success => (Icon::CircleCheck, ui.visuals().hyperlink_color),
            Tone::Problem => (Icon::TriangleAlert, ui.visuals().warn_fg_color),
        };
        ui.label(widgets::icon(icon).color(colour));
        ui.allocate_ui(
            egui::vec2(ui.available_width() - offer_width - 36.0, ui.available_height()),
            |ui| {
                two_lines_at_most(ui, ui.sentence(&notice.message));
            },
        );
        if offer.is_some_and(|label| ui.button(label).clicked()) {
            actions.push(Action::AcceptOffer);
        }
        if widgets::named_icon(ui, Icon::X, msg!("status-dismiss")).clicked() {
            actions.push(Action::DismissNotice);
        }
    });
}

/// What is longer still shows whole in a tooltip.
fn two_lines_at_most(ui: &mut Ui, text: String) {
    let ink = ui.visuals().text_color();
    let mut galley = ui.painter().layout_no_wrap(text.clone(), FontId::proportional(13.0), ink);
    if galley.size().x > ui.available_width() || galley.rows.len() > 1 {
        let mut job =
            LayoutJob::simple(text, FontId::proportional(11.0), ink, ui.available_width());
        job.wrap = TextWrapping { max_rows: 2, ..job.wrap };
        galley = ui.painter().layout_job(job);
    }
    ui.add(Label::new(galley));
}

/// The selection, the cell pointed at and, on the plane, the pattern's size and the zoom.
fn whereabouts(scene: &Scene) -> Vec<Message> {
    let (world, zoom) = (scene.tab().shown_world(), scene.board.zoom);
    let mut parts = Vec::new();
    let place = |at: Pos| match world.area() {
        Some(_) => msg!("status-row-column", row = at.y + 1, column = at.x + 1),
        None => msg!("status-position", x = at.x, y = at.y),
    };
    if let Some((area, moved)) = scene.board.outlined {
        parts.push(msg!("status-selection", size = area.size(), place = place(area.corner())));
        parts.extend(
            (moved != Pos::default()).then(|| msg!("status-moved", x = moved.x, y = moved.y)),
        );
    }
    if let Some(at) = scene.board.pointed {
        parts.extend(
            world.casella(at.x, at.y).map(|cell| Message::verbatim(excerpt(&cell.to_string(), 40))),
        );
        parts.extend(world.palette().map(|rule| rule.state_name(world.value(at) as u8)));
        parts.push(place(at));
    }
    if world.area().is_none() {
        let live = world.live_bounds().unwrap_or_default();
        parts.push(msg!("status-bounding-box", size = live.size()));
        parts.push(match zoom >= 1.0 {
            true => msg!("status-zoom", points = zoom.round() as u64, cells = 1u64),
            false => msg!("status-zoom", points = 1u64, cells = zoom.recip().round() as u64),
        });
    }
    parts
}
