//! What a beginner does not need: edges, the rule as text, the seed, the brush's size, cases and
//! notes.

use egui::Ui;

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{CaseCommand, Command, StudyCommand, ViewCommand};
use crate::app::controls::{Brush, LARGEST_BRUSH};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form};
use crate::formats::RandomSettings;
use crate::life::{Rule, Surface};
use crate::support::typed_numbers::parse_whole;
use crate::words::msg;

use crate::workspace::Request;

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
        if let Some((rule, surface)) = scene.world().rule().zip(scene.world().surface()) {
            physics(ui, &mut form, scene, rule, surface, actions);
        }
        let random = &scene.tab().random;
        form.row(ui, msg!("more-seed"), |form, ui| {
            let hint = scene.document().seed().map_or(msg!("more-any-seed"), |seed| {
                msg!("more-last-seed", seed = seed.to_string())
            });
            let parse = |typed: &str| {
                (!typed.trim().is_empty()).then(|| parse_whole(typed, 0..=u64::MAX)).transpose()
            };
            let field = Field::new(msg!("more-seed"), ui.available_width()).live().hint(hint);
            let seed = form.field(
                ui,
                field,
                &random.seed.map(|seed| seed.to_string()).unwrap_or_default(),
                parse,
            );
            actions.extend(
                seed.map(|seed| Action::SetRandom(RandomSettings { seed, ..random.clone() })),
            );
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
        for command in [Command::from(CaseCommand::AddCase), StudyCommand::Check.into()]
            .into_iter()
            .filter(|&command| scene.allows(command))
        {
            buttons::quiet(ui, scene, command, actions);
        }
    }
}

fn physics(
    ui: &mut Ui,
    form: &mut Form,
    scene: &Scene,
    current: Rule,
    surface: Surface,
    actions: &mut Actions,
) {
    super::edges::ui(ui, form, scene, surface, actions);
    if scene.allows(ViewCommand::Follow) {
        buttons::checkbox(ui, scene, ViewCommand::Follow, actions);
    }
    form.row(ui, msg!("more-rule-text"), |form, ui| {
        let rule = form.field(
            ui,
            Field::new(msg!("more-rule-text"), ui.available_width()),
            &current.to_string(),
            |typed| scene.tab().rule_finder().rule(typed),
        );
        actions.extend(
            rule.filter(|&rule| rule != current).map(|rule| Action::Request(Request::Rule(rule))),
        );
    });
}
