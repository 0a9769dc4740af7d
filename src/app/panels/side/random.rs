//! How a random fill chooses its cells, and the button that fills.

use egui::{Rect, Ui, UiBuilder, vec2};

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

pub const BUTTON_HEIGHT: f32 = 32.0;
/// The room around the button while it is held in sight, in points.
const PINNED_MARGIN: f32 = 6.0;

/// Shows the settings that the model has, and returns whether they are valid.
pub fn settings(ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> bool {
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
    form.is_valid()
}

/// Shows the button that fills at its `place`, or as near to that as is in sight.
pub fn button(ui: &mut Ui, scene: &Scene, place: Rect, is_enabled: bool, actions: &mut Actions) {
    let in_sight = ui.clip_rect().shrink2(vec2(0.0, PINNED_MARGIN));
    let top = place.top().min(in_sight.bottom() - BUTTON_HEIGHT).max(in_sight.top());
    let rect = place.translate(vec2(0.0, top - place.top()));
    if rect != place {
        let strip = rect.expand2(vec2(PINNED_MARGIN, PINNED_MARGIN));
        ui.painter().rect_filled(strip, 0.0, ui.visuals().panel_fill);
        let edge = if top < place.top() { strip.top() } else { strip.bottom() };
        ui.painter().hline(strip.x_range(), edge, ui.visuals().widgets.noninteractive.bg_stroke);
    }
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("fill").max_rect(rect));
    let label = ui.say(Command::from(EditCommand::FillAtRandom).label());
    let space = egui::Atom::grow;
    let contents = (space(), widgets::icon(lucide_icons::Icon::Dices), label, space());
    let button = egui::Button::new(contents).min_size(rect.size());
    ui.add_enabled_ui(is_enabled, |ui| {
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
    let least = u64::from(*random.lives.start());
    let greatest = u64::from(*random.lives.end());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(widgets::subheading(ui.say(msg!("random-lives"))));
        let width = (ui.available_width() - 22.0) / 2.0;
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
}
