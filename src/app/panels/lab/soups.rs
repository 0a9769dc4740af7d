//! A soup search under the rule on show, with its rarest finds first.

use egui::{ComboBox, Ui};

use super::objects::Table;
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::experiment::{DEFAULT_TURNS, MAX_SOUPS, Search, check_rule};
use crate::words::msg;
use crate::workspace::LabRequest;
use crate::world::{Symmetry, fresh_seed};

pub struct SoupsPage {
    soups: u64,
    symmetry: Symmetry,
    seed: Option<u64>,
}

impl Default for SoupsPage {
    fn default() -> Self {
        Self { soups: 10_000, symmetry: Symmetry::C1, seed: None }
    }
}

impl SoupsPage {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let lab = scene.workspace.lab();
        match lab.search.as_ref().and_then(|search| search.progress()) {
            Some(progress) => actions.extend(
                super::progress_row(ui, progress).then_some(Action::Lab(LabRequest::StopSearch)),
            ),
            None => self.form(ui, scene, actions),
        }
        let Some(search) = &lab.search else { return widgets::remark(ui, msg!("soups-about")) };
        search.cut_short.iter().for_each(|reason| super::problem(ui, reason));
        search.look(|found| {
            let Some(tally) = &found.tally else { return };
            let Search { rule, seed, .. } = search.plan;
            widgets::remark(
                ui,
                msg!("soups-so-far", tally, rule = rule.short_name(), seed = seed.to_string()),
            );
            let find_at = |row: usize| &found.finds[found.finds.len() - 1 - row];
            let table = Table {
                rule,
                rows: found.finds.len(),
                highlighted: lab.highlighted.as_ref(),
                tip: msg!("soups-open"),
            };
            if let Some(row) = table.ui(ui, |row| (&find_at(row).kind, find_at(row).count), actions)
            {
                actions
                    .push(Action::Lab(LabRequest::OpenSoup(find_at(row).clone(), ui.language())));
            }
        });
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let mut form = Form::default();
        form.row(ui, msg!("lab-soups"), |form, ui| {
            let field = Field::new(msg!("soups-number"), ui.available_width()).live();
            self.soups = form.whole(ui, field, self.soups, 1..=MAX_SOUPS).unwrap_or(self.soups);
        });
        form.row(ui, msg!("soups-symmetry"), |_, ui| {
            let list = ComboBox::from_id_salt("symmetry")
                .icon(widgets::chevron)
                .width(ui.available_width());
            let list = list.selected_text(ui.say(self.symmetry.message())).show_ui(ui, |ui| {
                for symmetry in Symmetry::ALL {
                    let label = ui.say(symmetry.message());
                    ui.selectable_value(&mut self.symmetry, symmetry, label);
                }
            });
            list.response.accessible_name(ui.say(msg!("soups-symmetry")));
        });
        form.row(ui, msg!("more-seed"), |form, ui| {
            let field = Field::new(msg!("soups-seed"), ui.available_width())
                .hint(msg!("more-any-seed"))
                .live();
            self.seed = form.optional(ui, field, self.seed, 0..=u64::MAX).unwrap_or(self.seed);
        });
        let rule = scene.world().rule().unwrap_or_default();
        let refusal = check_rule(rule).err();
        refusal.iter().for_each(|refusal| super::problem(ui, &refusal.message()));
        let can_start = form.is_valid() && refusal.is_none();
        let start = widgets::primary(
            ui,
            None,
            ui.say(msg!(
                "soups-start",
                rule = crate::support::text::excerpt(&rule.to_string(), 20)
            )),
        );
        if ui.add_enabled(can_start, start).clicked() || can_start && form.submitted {
            let seed = self.seed.unwrap_or_else(fresh_seed);
            let search = Search {
                rule,
                symmetry: self.symmetry,
                seed,
                soups: self.soups,
                turns: DEFAULT_TURNS,
            };
            actions.push(Action::Lab(LabRequest::Search(search)));
        }
    }
}
