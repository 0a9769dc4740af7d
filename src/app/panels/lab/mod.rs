//! The panel of experiments: a census, a soup search and a sweep.

mod census;
mod chart;
mod objects;
mod soups;
mod sweep;

use std::time::Duration;

use egui::{ProgressBar, Ui};
use lucide_icons::Icon;
use soups::SoupsPage;
use sweep::SweepPage;

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::workspace::{LabPage, LabRequest};

#[derive(Default)]
pub struct LabPanel {
    soups: SoupsPage,
    sweep: SweepPage,
}

/// In a window of that width.
pub fn width(page: LabPage, window: f32) -> f32 {
    (window * 0.5).min(if page == LabPage::Sweep { 440.0 } else { 340.0 })
}

impl LabPanel {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, page: LabPage, actions: &mut Actions) {
        widgets::from_the_right(ui, 30.0, |ui| {
            if widgets::named_icon(ui, Icon::X, msg!("lab-close")).clicked() {
                actions.push(Action::Lab(LabRequest::Show(None)));
            }
            let pages = [
                (LabPage::Census, msg!("lab-census")),
                (LabPage::Soups, msg!("lab-soups")),
                (LabPage::Sweep, msg!("lab-sweep")),
            ];
            actions.extend(
                widgets::segmented(ui, page, &pages)
                    .map(|page| Action::Lab(LabRequest::Show(Some(page)))),
            );
        });
        match page {
            LabPage::Census => census::ui(ui, scene, actions),
            LabPage::Soups => self.soups.ui(ui, scene, actions),
            LabPage::Sweep => self.sweep.ui(ui, scene, actions),
        }
    }
}

fn problem(ui: &mut Ui, words: &Message) {
    ui.colored_label(ui.visuals().warn_fg_color, ui.sentence(words));
}

/// Tells whether its Stop button was pressed.
fn progress_row(ui: &mut Ui, progress: &Progress) -> bool {
    ui.ctx().request_repaint_after(Duration::from_millis(250));
    widgets::from_the_right(ui, 28.0, |ui| {
        let stop = ui.button(ui.say(msg!("lab-stop")));
        let bar =
            ProgressBar::new(progress.fraction().unwrap_or(0.0)).fill(ui.visuals().hyperlink_color);
        ui.add(bar.desired_height(6.0)).accessible_name(ui.say(msg!("status-progress")));
        stop.clicked()
    })
}
