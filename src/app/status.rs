//! The status bar.

use std::time::Duration;

use egui::{Align, Label, Layout, ProgressBar, Ui};

use super::App;
use super::commands::Command;
use crate::document::Activity;
use crate::text::grouped;

/// Work that ends sooner is not worth a flash of a progress bar.
const PROGRESS_DELAY: f64 = 0.2;

impl App {
    fn summary(&mut self, now: f64) -> String {
        let (rate, document) = (self.achieved_rate(now), &self.tab().document);
        if let Some(difference) = &self.tab().review {
            return format!(
                "the right board of case {}, turn {}",
                grouped(difference.case),
                grouped(difference.board.turn())
            );
        }
        let (turn, tally) = (grouped(document.world().turn()), grouped(document.frame().tally));
        let mut parts = vec![format!("turn {turn}")];
        parts.push(if document.world().life().is_some() {
            format!("{tally} alive")
        } else {
            format!("total life {tally}")
        });
        parts.extend(document.timeline(|timeline| timeline.outcome()).map(|outcome| outcome.to_string()));
        parts.extend(rate);
        parts.join(" · ")
    }

    fn pointer_summary(&self) -> Option<String> {
        let (at, world) = (self.tab().canvas.hovered?, self.tab().shown_world());
        let place = match world.area() {
            Some(_) => format!("row {}, column {}", grouped(at.y + 1), grouped(at.x + 1)),
            None => format!("x {}   y {}", grouped(at.x), grouped(at.y)),
        };
        Some(world.casella(at.x, at.y).map_or(place.clone(), |casella| format!("{place}: {casella}")))
    }

    /// What is being waited for, and how far it has come.
    fn waiting_for(&self) -> Option<(String, Option<f32>)> {
        let document = &self.tab().document;
        match (self.jobs.first(), document.activity()) {
            (Some(job), _) => Some((job.activity.into(), job.task.progress().fraction())),
            (_, Activity::Seeking { turn, .. }) => {
                Some((format!("Going to turn {}", grouped(turn)), document.progress()))
            }
            (_, Activity::Applying { name, .. }) => Some((super::capitalised(name), None)),
            _ => None,
        }
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let (waiting, now, id) = (self.waiting_for(), ui.input(|input| input.time), egui::Id::unique("waiting since"));
        let since = ui.data_mut(|data| {
            let since = data.get_temp_mut_or(id, now);
            if waiting.is_none() {
                *since = f64::INFINITY;
            } else {
                *since = since.min(now);
            }
            *since
        });
        if waiting.is_some() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        ui.allocate_ui_with_layout([ui.available_width(), 24.0].into(), Layout::right_to_left(Align::Center), |ui| {
            match waiting.filter(|_| now - since > PROGRESS_DELAY) {
                Some((activity, fraction)) => {
                    self.command_button(ui, Command::Cancel, egui::Button::new("Cancel").small());
                    // Without a known end the bar only sweeps, to show that work goes on.
                    let bar = ProgressBar::new(fraction.unwrap_or((now - since).fract() as f32));
                    ui.add(bar.desired_width(110.0).desired_height(8.0)).accessible_name("Progress");
                    ui.label(format!("{activity}…"));
                }
                None => drop(ui.weak(self.pointer_summary().unwrap_or_default())),
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(self.summary(now)).truncate()));
        });
    }
}
