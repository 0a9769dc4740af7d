//! A soup search under the rule on show, with its rarest finds first.

use clap::ValueEnum;
use egui::Ui;

use super::objects::{self, ObjectTable, ROW_HEIGHT};
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::experiment::{
    DEFAULT_TURNS, MAX_SOUPS, ObjectClass, SoupFind, SoupSearch, check_census_rule,
};
use crate::support::text::excerpt;
use crate::words::msg;
use crate::workspace::LabRequest;
use crate::world::{Symmetry, fresh_seed};

/// The page of the soup search, with the settings of the next search.
pub struct SoupsPage {
    /// How many soups to run.
    soups: u64,
    /// The symmetry of each soup.
    symmetry: Symmetry,
    /// The seed, or `None` for a fresh seed at each search.
    seed: Option<u64>,
    listing: Listing,
}

/// What the list of results holds.
#[derive(Clone, Copy, PartialEq)]
enum Listing {
    /// The objects of one sort, or all of them.
    Objects(Option<ObjectClass>),
    Unsettled,
}

impl Default for SoupsPage {
    fn default() -> Self {
        Self { soups: 10_000, symmetry: Symmetry::C1, seed: None, listing: Listing::Objects(None) }
    }
}

impl SoupsPage {
    /// Shows the settings or the progress of a search, and what has been found so far.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let lab = &scene.workspace.lab;
        if let Some(progress) = lab.soups().and_then(|search| search.progress()) {
            if widgets::progress_row(ui, progress.fraction(), msg!("lab-stop")) {
                actions.push(Action::Lab(LabRequest::StopSoups));
            }
        } else {
            self.form(ui, scene, actions);
        }
        let Some(search) = lab.soups() else { return widgets::remark(ui, msg!("soups-about")) };
        if let Some(reason) = &search.stop_reason {
            widgets::warning(ui, reason);
        }
        search.with_results(|found| {
            let Some(tally) = &found.tally else { return };
            let SoupSearch { rule, seed, .. } = search.plan;
            let seed = seed.to_string();
            widgets::remark(ui, msg!("soups-so-far", tally, rule = rule.short_name(), seed));
            self.listing_ui(ui, found.unsettled.len());
            let class = match self.listing {
                Listing::Objects(class) => class,
                Listing::Unsettled => {
                    return unsettled_ui(ui, &search.plan, &found.unsettled, actions);
                }
            };
            let is_listed = |find: &&SoupFind| class.is_none_or(|class| class == find.kind.class());
            let finds = Vec::from_iter(found.finds.iter().rev().filter(is_listed));
            let highlighted = lab.highlighted();
            let table =
                ObjectTable { rule, rows: finds.len(), highlighted, tip: msg!("soups-open") };
            if let Some(row) = table.ui(ui, |row| (&finds[row].kind, finds[row].count), actions) {
                actions.push(Action::Lab(LabRequest::OpenSoup(finds[row].clone(), ui.language())));
            }
        });
    }

    /// Shows the choice of what is listed.
    fn listing_ui(&mut self, ui: &mut Ui, unsettled: usize) {
        let options = [
            (Listing::Objects(None), msg!("soups-all-objects")),
            (Listing::Objects(Some(ObjectClass::Still)), msg!("soups-still-lifes")),
            (Listing::Objects(Some(ObjectClass::Oscillator)), msg!("soups-oscillators")),
            (Listing::Objects(Some(ObjectClass::Spaceship)), msg!("soups-spaceships")),
            (Listing::Unsettled, msg!("soups-unsettled", count = unsettled)),
        ];
        widgets::choose(ui, msg!("soups-listing"), &mut self.listing, &options);
    }

    /// Shows the search's settings and the button that starts it. Under a rule that the census
    /// refuses, the button is disabled and a warning says why.
    fn form(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let mut form = InputForm::default();
        form.row(ui, msg!("lab-soups"), |form, ui| {
            let field = TextField::new(msg!("soups-number"), ui.available_width()).live();
            self.soups = form.whole(ui, field, self.soups, 1..=MAX_SOUPS).unwrap_or(self.soups);
        });
        form.row(ui, msg!("soups-symmetry"), |_, ui| {
            let list = widgets::drop_down(ui, "symmetry", ui.say(self.symmetry.message()));
            let list = list.height(400.0).truncate().show_ui(ui, |ui| {
                for &symmetry in Symmetry::value_variants() {
                    let label = ui.say(symmetry.message());
                    ui.selectable_value(&mut self.symmetry, symmetry, label);
                }
            });
            list.response.accessible_name(ui.say(msg!("soups-symmetry")));
        });
        form.row(ui, msg!("more-seed"), |form, ui| {
            let field = TextField::new(msg!("soups-seed"), ui.available_width()).live();
            form.optional(ui, field.hint(msg!("more-any-seed")), &mut self.seed, 0..=u64::MAX);
        });
        let rule = scene.world().rule().unwrap_or_default();
        let refusal = check_census_rule(rule).err();
        if let Some(refusal) = &refusal {
            widgets::warning(ui, refusal.message());
        }
        let can_start = form.is_valid() && refusal.is_none();
        let label = ui.say(msg!("soups-start", rule = excerpt(&rule.to_string(), 20)));
        let start = ui.add_enabled(can_start, widgets::primary(ui, None, label));
        if start.clicked() || (can_start && form.submitted) {
            let Self { soups, symmetry, seed, .. } = *self;
            let seed = seed.unwrap_or_else(fresh_seed);
            let search = SoupSearch { rule, symmetry, seed, soups, turns: DEFAULT_TURNS };
            actions.push(Action::Lab(LabRequest::SearchSoups(search)));
        }
    }
}

/// Lists the `soups` that did not settle, by their numbers. A click opens one.
fn unsettled_ui(ui: &mut Ui, search: &SoupSearch, soups: &[u64], actions: &mut Actions) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let list = egui::ScrollArea::vertical().id_salt("unsettled").auto_shrink(false);
    list.show_rows(ui, ROW_HEIGHT, soups.len(), |ui, rows| {
        for &soup in &soups[rows] {
            let name = ui.sentence(msg!("soups-numbered", number = soup + 1));
            let (response, mut rest) =
                objects::picture_row(ui, &name, false, search.soup(soup).ok());
            widgets::rest_from_the_left(&mut rest, |ui| {
                ui.add(egui::Label::new(name).selectable(false))
            });
            if response.clicked() {
                actions.push(Action::Lab(LabRequest::OpenUnsettled(soup, ui.language())));
            }
        }
    });
}
