//! How a random fill chooses its cells, and the button that fills.

use egui::{Ui, vec2};

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{Command, EditCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, Slider, TextField};
use crate::ecosystem::MAX_LIFE;
use crate::formats::RandomSettings;
use crate::support::typed_numbers::parse_percentage;
use crate::words::msg;
use crate::world::ModelKind;

/// Shows the settings that the model has, and the button.
pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let mut random = scene.tab().random.clone();
    let mut form = InputForm::default();
    match scene.world().kind() {
        ModelKind::Life => probability(ui, &mut form, &mut random),
        ModelKind::Ecosystem => lives(ui, &mut form, &mut random),
    }
    form.show_problems(ui);
    if random != scene.tab().random {
        actions.push(Action::SetRandom(random));
    }
    let label = ui.say(Command::from(EditCommand::FillAtRandom).label());
    let space = egui::Atom::grow;
    let button =
        egui::Button::new((space(), widgets::icon(lucide_icons::Icon::Dices), label, space()))
            .min_size(vec2(ui.available_width(), 32.0));
    ui.add_enabled_ui(form.is_valid(), |ui| {
        buttons::command(ui, scene, EditCommand::FillAtRandom, button, actions)
    });
}

/// Shows a slider and a field that both set `random.probability`, as a percentage.
fn probability(ui: &mut Ui, form: &mut InputForm, random: &mut RandomSettings) {
    widgets::section(ui, msg!("random-probability"));
    ui.horizontal(|ui| {
        let slider = Slider {
            name: msg!("random-probability"),
            value: random.probability * 100.0,
            range: 0.0..=100.0,
            step: 1.0,
            size: vec2(ui.available_width() - 68.0, 28.0),
        };
        if let (_, Some(percent)) = slider.show(ui) {
            random.probability = percent.round() / 100.0;
        }
        let shown = format!("{}%", ui.say((random.probability * 1e6).round() / 1e4));
        let field = TextField::new(msg!("random-probability"), 62.0).centred().live();
        let typed = form.field(ui, field, &shown, parse_percentage);
        random.probability = typed.unwrap_or(random.probability);
    });
}

/// Adds the range of lives. A range is typed one end at a time, so raising the least life past the
/// greatest raises the greatest too.
fn lives(ui: &mut Ui, form: &mut InputForm, random: &mut RandomSettings) {
    widgets::section(ui, msg!("random-lives"));
    let least = u64::from(*random.lives.start());
    let greatest = u64::from(*random.lives.end());
    ui.horizontal(|ui| {
        ui.label(ui.say(msg!("random-from")));
        let width = (ui.available_width() - 30.0) / 2.0;
        let field = TextField::new(msg!("random-least-life"), width).centred().live();
        if let Some(least) = form.whole(ui, field, least, 0..=MAX_LIFE.into()) {
            random.lives = least as u32..=greatest.max(least) as u32;
        }
        ui.label(ui.say(msg!("rule-to")));
        let field =
            TextField::new(msg!("random-greatest-life"), ui.available_width()).centred().live();
        if let Some(greatest) = form.whole(ui, field, greatest, least..=MAX_LIFE.into()) {
            random.lives = least as u32..=greatest as u32;
        }
    });
    widgets::remark(ui, msg!("random-weights"));
}
