//! The side panel. It shows only what the current model uses.

mod rule;
mod species;
mod world;

use std::ops::RangeInclusive;

use egui::{Button, Margin, ScrollArea, Ui, vec2};

use super::commands::Command;
use super::form::{Field, Form, choice};
use super::{App, ModelKind, theme};
use crate::ecosystem::Individual;
use crate::text::{counted, grouped, parse_probability, parse_whole};
use crate::world::{MAX_TURN, parse_lives};

pub const WIDTH: f32 = 296.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunMode {
    StepByStep,
    ResultOnly,
}

/// The panel's values that belong to no world.
pub struct PanelSettings {
    pub probability: f64,
    pub lives: RangeInclusive<u32>,
    /// Without one, every fill takes a new seed.
    pub seed: Option<u64>,
    pub turns: u64,
    pub mode: RunMode,
    pub brush: Individual,
}

impl Default for PanelSettings {
    fn default() -> Self {
        let brush = Individual { species: 0, life: 50 };
        Self { probability: 0.3, lives: 0..=99, seed: None, turns: 5, mode: RunMode::StepByStep, brush }
    }
}

impl App {
    pub(super) fn side_panel(&mut self, ui: &mut Ui) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            egui::Frame::NONE.inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
                ui.set_width(WIDTH - 28.0);
                self.model_switch(ui);
                self.case_picker(ui);
                self.world_section(ui);
                match self.model {
                    ModelKind::Life => self.rule_section(ui),
                    ModelKind::Ecosystem => self.species_section(ui),
                }
                self.random_section(ui);
                self.run_section(ui);
            });
        });
    }

    fn model_switch(&mut self, ui: &mut Ui) {
        ui.columns(2, |columns| {
            for (ui, (model, label)) in
                columns.iter_mut().zip([(ModelKind::Life, "Life"), (ModelKind::Ecosystem, "Ecosystem")])
            {
                if ui
                    .add_sized([ui.available_width(), 28.0], Button::new(label).selected(self.model == model))
                    .clicked()
                {
                    self.show_model(model);
                }
            }
        });
    }

    fn case_picker(&mut self, ui: &mut Ui) {
        let document = &self.tab().document;
        let (count, mut case) = (document.case_count() as u64, document.current_case() as u64 + 1);
        if count == 1 {
            return;
        }
        Form::default().row(ui, "Case", |form, ui| {
            if count <= 6 {
                ui.spacing_mut().item_spacing.x = 3.0;
                for number in 1..=count {
                    let button = Button::new(number.to_string()).selected(number == case).min_size(vec2(27.0, 0.0));
                    if ui.add(button).accessible_name(format!("Case {number}")).clicked() {
                        case = number;
                    }
                }
            } else {
                case -=
                    u64::from(ui.add_enabled(case > 1, Button::new("‹")).accessible_name("Previous case").clicked());
                form.whole(ui, Field::new("Case", 52.0), &mut case, 1..=count);
                case +=
                    u64::from(ui.add_enabled(case < count, Button::new("›")).accessible_name("Next case").clicked());
                ui.label(format!("of {}", grouped(count)));
            }
        });
        if case as usize - 1 != self.tab().document.current_case() {
            // Each case numbers its own species, so the brush keeps its species by name.
            let brush = self.panel.brush.species;
            let document = &mut self.tabs[self.model as usize].document;
            let name = document
                .world()
                .ecosystem()
                .and_then(|cells| Some(cells.table().list().get(usize::from(brush))?.name.clone()));
            document.select_case(case as usize - 1);
            self.panel.brush.species =
                name.and_then(|name| document.world().ecosystem()?.table().find(&name)).unwrap_or(0);
            (self.tab_mut().canvas.camera.fitting, self.notice) = (true, None);
        }
    }

    fn random_section(&mut self, ui: &mut Ui) {
        theme::section(ui, "Random");
        let (mut form, panel) = (Form::default(), &mut self.panel);
        match self.model {
            ModelKind::Life => form.row(ui, "Probability", |form, ui| {
                let typed =
                    form.field(ui, Field::live("Probability", 70.0), &panel.probability.to_string(), parse_probability);
                panel.probability = typed.unwrap_or(panel.probability);
                if form.is_valid() {
                    ui.weak(format!("{}% alive", (panel.probability * 1000.0).round() / 10.0));
                }
            }),
            ModelKind::Ecosystem => form.row(ui, "Lives", |form, ui| {
                let current = format!("{}..{}", panel.lives.start(), panel.lives.end());
                let typed = form.field(ui, Field::live("Lives", 120.0), &current, parse_lives);
                panel.lives = typed.unwrap_or(panel.lives.clone());
            }),
        }
        let seed =
            |typed: &str| if typed.trim().is_empty() { Ok(None) } else { parse_whole(typed, 0..=u64::MAX).map(Some) };
        form.row(ui, "Seed", |form, ui| {
            let current = self.panel.seed.map(|seed| seed.to_string()).unwrap_or_default();
            let typed = form.field(ui, Field { hint: "any", ..Field::live("Seed", 70.0) }, &current, seed);
            self.panel.seed = typed.unwrap_or(self.panel.seed);
            ui.add_enabled_ui(form.is_valid(), |ui| {
                self.command_button(ui, Command::FillAtRandom, Button::new("Fill at random"))
            });
        });
    }

    fn run_section(&mut self, ui: &mut Ui) {
        theme::section(ui, "Run");
        let mut form = Form::default();
        form.row(ui, "Show", |_, ui| {
            let modes = [
                (RunMode::StepByStep, "Step by step", "Show every turn, at the chosen speed"),
                (RunMode::ResultOnly, "Result only", "Go to the last turn as fast as possible"),
            ];
            ui.spacing_mut().button_padding.x = 5.0;
            choice(ui, &mut self.panel.mode, &modes);
        });
        form.row(ui, "Turns", |form, ui| {
            form.whole(ui, Field::live("Turns", 70.0), &mut self.panel.turns, 0..=MAX_TURN);
            let label = if self.panel.turns < 10_000 {
                format!("Run {}", counted(self.panel.turns, "turn"))
            } else {
                "Run them".into()
            };
            ui.add_enabled_ui(form.is_valid(), |ui| self.command_button(ui, Command::RunTurns, Button::new(label)));
        });
        if self.model == ModelKind::Life {
            let spec = Command::PauseAtOutcome.spec();
            ui.checkbox(&mut self.settings.pause_at_outcome, spec.label).on_hover_text(spec.tip);
        }
        if self.is_enabled(Command::Check) {
            self.command_button(ui, Command::Check, Button::new(Command::Check.spec().label));
        }
    }
}
