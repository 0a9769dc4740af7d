//! What a beginner does not need: edges, the rule as text, the seed, the brush's size, cases and notes.

use egui::Ui;

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::Command;
use crate::app::controls::{Brush, LARGEST_BRUSH};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::document::StepName;
use crate::formats::RandomSettings;
use crate::geometry::size;
use crate::life::{Edges, Life, MAX_SIDE, Rule};
use crate::typed::parse_whole;
use crate::words::msg;
use crate::workspace::Request;
use crate::world::Edit;

#[derive(Default)]
pub struct More {
    is_open: bool,
}

impl More {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.add_space(4.0);
        ui.spacing_mut().button_padding.x = 4.0;
        if !widgets::disclosure(ui, msg!("more"), &mut self.is_open) {
            return;
        }
        let mut form = Form::default();
        if let Some(life) = scene.world().life() {
            physics(ui, &mut form, scene, life, actions);
        }
        let random = &scene.tab().random;
        form.row(ui, msg!("more-seed"), |form, ui| {
            let hint = scene
                .document()
                .seed()
                .map_or(msg!("more-any-seed"), |seed| msg!("more-last-seed", seed = seed.to_string()));
            let parse = |typed: &str| (!typed.trim().is_empty()).then(|| parse_whole(typed, 0..=u64::MAX)).transpose();
            let field = Field::new(msg!("more-seed"), ui.available_width()).live().hint(hint);
            let seed = form.field(ui, field, &random.seed.map(|seed| seed.to_string()).unwrap_or_default(), parse);
            actions.extend(seed.map(|seed| Action::SetRandom(RandomSettings { seed, ..random.clone() })));
        });
        let brush = &scene.controls.brush;
        form.row(ui, msg!("more-brush"), |form, ui| {
            let side = form.whole(
                ui,
                Field::new(msg!("more-brush"), ui.available_width()).live(),
                brush.side,
                1..=LARGEST_BRUSH,
            );
            actions.extend(side.map(|side| Action::SetBrush(Brush { side, ..brush.clone() })));
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        for command in [Command::AddCase, Command::Check].into_iter().filter(|&command| scene.allows(command)) {
            buttons::quiet(ui, scene, command, actions);
        }
    }
}

fn physics(ui: &mut Ui, form: &mut Form, scene: &Scene, life: &Life, actions: &mut Actions) {
    ui.label(ui.say(msg!("more-edges")));
    let options =
        [(Edges::Dead, msg!("more-dead")), (Edges::Wrap, msg!("more-wrap")), (Edges::Open, msg!("more-open"))];
    if let Some(edges) = widgets::segmented(ui, life.edges(), &options) {
        let roomy = |side: u64| side.saturating_add(16).clamp(20, MAX_SIDE);
        let pattern = scene.world().extent().size();
        let size = life.area().is_none().then_some(size(roomy(pattern.width), roomy(pattern.height)));
        actions.push(Action::Request(Request::Reshape { edges: Some(edges), size }));
    }
    widgets::remark(
        ui,
        match life.edges() {
            Edges::Dead => msg!("more-dead.tip"),
            Edges::Wrap => msg!("more-wrap.tip"),
            Edges::Open => msg!("more-open.tip"),
        },
    );
    if scene.allows(Command::Follow) {
        buttons::checkbox(ui, scene, Command::Follow, actions);
    }
    form.row(ui, msg!("more-rule-text"), |form, ui| {
        let rule = form.field(
            ui,
            Field::new(msg!("more-rule-text"), ui.available_width()),
            &life.rule().to_string(),
            Rule::read,
        );
        actions.extend(
            rule.filter(|&rule| rule != life.rule()).map(|rule| Action::edit(StepName::Rule, Edit::Rule(rule))),
        );
    });
}
