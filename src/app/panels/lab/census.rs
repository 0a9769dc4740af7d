//! What the world on show becomes.

use egui::Ui;

use super::objects::Table;
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::experiment::Fate;
use crate::words::msg;
use crate::workspace::{Forecast, LabRequest, Request, Travel};

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let lab = scene.workspace.lab();
    let fate = match lab.forecast() {
        Forecast::Known(fate) => fate,
        Forecast::Refused(problem) => return super::problem(ui, problem),
        Forecast::None | Forecast::Working(_) => {
            return drop(ui.weak(ui.say(msg!("lab-counting"))));
        }
    };
    ui.add(egui::Label::new(widgets::strong(ui.sentence(fate.message()))).wrap());
    let Some((remains, rule)) = fate.remains().zip(scene.world().rule()) else {
        return matches!(fate, Fate::Grows(_) | Fate::Spreads)
            .then(|| widgets::remark(ui, msg!("lab-no-end")))
            .unwrap_or(());
    };
    let is_early = scene.document().cursor() < remains.lifespan;
    let go_there = || Action::Request(Request::Travel(Travel::To(remains.lifespan)));
    let go = egui::Button::new(ui.say(msg!("lab-go-to", turn = remains.lifespan)));
    actions.extend((remains.lifespan > 0 && ui.add_enabled(is_early, go).clicked()).then(go_there));

    let kinds = remains.kinds();
    let table = Table {
        rule,
        rows: kinds.len(),
        highlighted: lab.highlighted.as_ref(),
        tip: msg!("lab-highlight"),
    };
    if let Some(row) = table.ui(ui, |row| (&kinds[row].0, kinds[row].1), actions) {
        let code = Some(kinds[row].0.apgcode.clone())
            .filter(|code| is_early || table.highlighted != Some(code));
        actions.extend(is_early.then(go_there));
        actions.push(Action::Lab(LabRequest::Highlight(code)));
    }
}
