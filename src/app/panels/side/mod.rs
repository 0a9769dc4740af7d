//! The side panel. It shows only what the current model uses, and keeps the rest under "More".

mod brush;
mod edges;
mod more;
mod random;
mod rule;
mod size;
mod species;
mod states;
mod swatch;

use egui::{Label, Margin, RichText, ScrollArea, Ui, vec2};
use more::More;
use size::SizeSteppers;
use species::SpeciesList;

use super::cases::CaseList;
use crate::app::action::{Action, Actions};
use crate::app::commands::EditCommand;
use crate::app::rule_sentence;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::support::text::excerpt;
use crate::words::msg;
use crate::workspace::Request;
use crate::world::{Model, ModelKind};

/// The panel's width, in points.
pub const WIDTH: f32 = 260.0;
const MARGIN: i8 = 14;

/// The state of the panel's sections.
#[derive(Default)]
pub struct SidePanel {
    /// The strip of cases.
    cases: CaseList,
    /// The world's size.
    size: SizeSteppers,
    species: SpeciesList,
    /// The section that folds.
    more: More,
}

impl SidePanel {
    /// Shows the sections in an area that scrolls.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            egui::Frame::NONE.inner_margin(Margin::symmetric(MARGIN, 7)).show(ui, |ui| {
                ui.set_width(WIDTH - 2.0 * f32::from(MARGIN));
                self.sections(ui, scene, actions);
            });
        });
    }

    /// Each section has a scope of its own, so that its changes to the style end with it.
    fn sections(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let model = scene.world().kind();
        let models = [
            (ModelKind::Life, msg!("model-life")),
            (ModelKind::Ecosystem, msg!("model-ecosystem")),
        ];
        actions.extend(widgets::segmented(ui, model, &models).map(Action::ShowModel));
        if scene.document().case_count() > 1 {
            ui.scope(|ui| self.cases.ui(ui, scene, actions));
        }
        notes(ui, scene, actions);
        ui.scope(|ui| self.size.ui(ui, scene, actions));
        ui.scope(|ui| match scene.world().model() {
            Model::Life(life) => rule::ui(ui, scene, life.rule(), actions),
            Model::Ecosystem(cells) => {
                widgets::section(ui, msg!("rule"));
                if let Some(rule) = rule_sentence::ui(ui, cells.rule()) {
                    actions.push(Action::Request(Request::EcosystemRule(rule)));
                }
                ui.scope(|ui| self.species.ui(ui, scene, actions));
                brush::ui(ui, scene, actions);
            }
        });
        if let Some(rule) = scene.world().multistate_rule() {
            ui.scope(|ui| states::ui(ui, scene, rule, actions));
        }
        let can_fill = ui.scope(|ui| random::settings(ui, scene, actions)).inner;
        let place = ui.allocate_space(vec2(ui.available_width(), random::BUTTON_HEIGHT)).1;
        // The button stays in sight, so it is added after whatever may scroll under it.
        let is_passed = place.top() < ui.clip_rect().top();
        if !is_passed {
            random::button(ui, scene, place, can_fill, actions);
        }
        ui.scope(|ui| self.more.ui(ui, scene, actions));
        if is_passed {
            random::button(ui, scene, place, can_fill, actions);
        }
    }
}

/// Shows the start of what the file says about itself, and a link to the rest.
fn notes(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let about = scene.document().about();
    if about.name.is_none() && about.author.is_none() && about.comments.is_empty() {
        return;
    }
    ui.add_space(6.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 16.0;
        if let Some(name) = &about.name {
            ui.add(Label::new(widgets::strong(excerpt(name, 200))).truncate());
        }
        if let Some(author) = &about.author {
            let line = ui.say(msg!("notes-by", author = excerpt(author, 80)));
            ui.add(Label::new(widgets::fine_print(line)).wrap());
        }
        let lines = about.comments.iter().take(8);
        let words: Vec<&str> = lines.flat_map(|line| line.split_whitespace().take(40)).collect();
        if !words.is_empty() {
            ui.add(Label::new(widgets::fine_print(excerpt(&words.join(" "), 100))).wrap());
        }
        if ui.link(RichText::new(ui.say(msg!("notes-read-all"))).small()).clicked() {
            actions.push(Action::command(EditCommand::Notes));
        }
    });
}
