//! The panel of experiments: a census, a soup search, a sweep and a search.

mod census;
mod chart;
mod objects;
mod regions;
mod search;
mod soups;
mod sweep;

use egui::Ui;
use lucide_icons::Icon;
use search::SearchPage;
use soups::SoupsPage;
use sweep::SweepPage;

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets;
use crate::words::msg;
use crate::workspace::{LabPage, LabRequest};

/// The state of the panel's pages. The census has none.
#[derive(Default)]
pub struct LabPanel {
    /// The settings of the next soup search.
    soups: SoupsPage,
    /// The settings of the next sweep.
    sweep: SweepPage,
    /// The settings of the next search.
    search: SearchPage,
}

/// Returns the panel's width in a window `window` points wide.
pub fn width(page: LabPage, window: f32) -> f32 {
    (window * 0.5).min(if page == LabPage::Sweep { 440.0 } else { 340.0 })
}

impl LabPanel {
    /// Shows the choice of pages, and `page` below it.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, page: LabPage, actions: &mut Actions) {
        widgets::from_the_right(ui, 30.0, |ui| {
            if widgets::named_icon(ui, Icon::X, msg!("lab-close")).clicked() {
                actions.push(Action::Lab(LabRequest::Show(None)));
            }
            let pages = [
                (LabPage::Census, msg!("lab-census")),
                (LabPage::Soups, msg!("lab-soups")),
                (LabPage::Sweep, msg!("lab-sweep")),
                (LabPage::Search, msg!("lab-search")),
            ];
            if let Some(page) = widgets::segmented(ui, page, &pages) {
                actions.push(Action::Lab(LabRequest::Show(Some(page))));
            }
        });
        match page {
            LabPage::Census => census::ui(ui, scene, actions),
            LabPage::Soups => self.soups.ui(ui, scene, actions),
            LabPage::Sweep => self.sweep.ui(ui, scene, actions),
            LabPage::Search => self.search.ui(ui, scene, actions),
        }
    }
}
