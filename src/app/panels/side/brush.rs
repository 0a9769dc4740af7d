//! What the brush sets in an ecosystem's cell: the species, the life or both.

use egui::{Ui, vec2};

use crate::app::action::{Action, Actions};
use crate::app::controls::BrushTarget;
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::ecosystem::MAX_LIFE;
use crate::words::msg;

const LIFE_WIDTH: f32 = 56.0;

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let mut brush = scene.controls.brush.clone();
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::section(ui, msg!("brush-sets"));
    let targets = [
        (BrushTarget::Species, msg!("brush-species")),
        (BrushTarget::Life, msg!("brush-life")),
        (BrushTarget::Both, msg!("brush-both")),
    ];
    let mut form = InputForm::default();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.allocate_ui(vec2(ui.available_width() - LIFE_WIDTH - 4.0, 30.0), |ui| {
            brush.target = widgets::segmented(ui, brush.target, &targets).unwrap_or(brush.target);
        });
        ui.add_enabled_ui(brush.target != BrushTarget::Species, |ui| {
            let field = TextField::new(msg!("species-brush-life"), LIFE_WIDTH).centred().live();
            let typed = form.whole(ui, field, brush.life.into(), 0..=MAX_LIFE.into());
            brush.life = typed.map_or(brush.life, |life| life as u32);
        })
        .response
        .on_hover_text(ui.say(msg!("species-brush-life")));
    });
    form.show_problems(ui);
    if brush != scene.controls.brush {
        actions.push(Action::SetBrush(brush));
    }
}
