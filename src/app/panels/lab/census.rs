//! The page of the census: what the world on show becomes, and the objects that it leaves.

use egui::Ui;

use super::objects::ObjectTable;
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::experiment::Fate;
use crate::words::msg;
use crate::workspace::{CensusResult, CensusStatus, LabRequest, Request, Travel};

/// Shows the page. A click on a kind of object highlights those objects, at a turn that has them.
pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let lab = &scene.workspace.lab;
    let fate = match lab.census_status() {
        CensusStatus::Known(CensusResult::Objects(fate)) => fate,
        CensusStatus::Known(CensusResult::Regions(regions)) => {
            return super::regions::ui(ui, scene, regions, actions);
        }
        CensusStatus::Refused(problem) => return widgets::warning(ui, problem),
        CensusStatus::None | CensusStatus::Working(_) => {
            ui.weak(ui.say(msg!("lab-counting")));
            return;
        }
    };
    ui.add(egui::Label::new(widgets::strong(ui.sentence(fate.message()))).wrap());
    let Some((remains, rule)) = fate.remains().zip(scene.world().rule()) else {
        if matches!(fate, Fate::Grows(_) | Fate::Spreads) {
            widgets::remark(ui, msg!("lab-no-end"));
        }
        return;
    };
    let is_early = scene.document().target_turn() < remains.lifespan;
    let go_there = || Action::Request(Request::Travel(Travel::To(remains.lifespan)));
    let go = egui::Button::new(ui.say(msg!("lab-go-to", turn = remains.lifespan)));
    if remains.lifespan > 0 && ui.add_enabled(is_early, go).clicked() {
        actions.push(go_there());
    }

    let kinds = remains.kinds();
    let highlighted = lab.highlighted();
    let table = ObjectTable { rule, rows: kinds.len(), highlighted, tip: msg!("lab-highlight") };
    if let Some(row) = table.ui(ui, |row| (&kinds[row].0, kinds[row].1), actions) {
        if is_early {
            actions.push(go_there());
        }
        let code = &kinds[row].0.apgcode;
        let turns_on = is_early || highlighted != Some(code);
        actions.push(Action::Lab(LabRequest::Highlight(turns_on.then(|| code.clone()))));
    }
}
