//! The Life rule, as a sentence whose numbers can be typed, under a list of presets.

use egui::{ComboBox, Label, RichText, Ui};

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::document::StepName;
use crate::life::Rule;
use crate::typed::parse_whole;
use crate::words::{Message, msg};
use crate::world::Edit;

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let Some(current) = scene.world().rule() else { return };
    widgets::section(ui, msg!("rule"));
    let mut rule = current;
    let title = ui.say(current.title().unwrap_or(msg!("rule-own")));
    let presets = ComboBox::from_id_salt("presets")
        .width(ui.available_width())
        .height(400.0)
        .selected_text(title)
        .icon(widgets::chevron);
    let list = presets.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (_, preset) in Rule::PRESETS {
            let title = preset.title().map(|title| ui.say(title)).unwrap_or_default();
            ui.selectable_value(&mut rule, preset, title).on_hover_text(ui.say(preset.in_words()));
        }
    });
    list.response.accessible_name(ui.say(msg!("rule-presets")));
    let mut form = Form::default();
    let typed = match current.as_xyz() {
        Some(numbers) => three_numbers(ui, &mut form, numbers),
        None => two_lists(ui, &mut form, current),
    };
    form.show_problems(ui);
    if let Some(hint) = current.hint() {
        ui.add(Label::new(RichText::new(ui.say(hint)).small().color(ui.visuals().warn_fg_color)).wrap());
    }
    actions.extend(
        typed.or(Some(rule)).filter(|&rule| rule != current).map(|rule| Action::edit(StepName::Rule, Edit::Rule(rule))),
    );
}

/// A range is typed one end at a time, so raising y past z takes z along. Only z below y is an error.
fn three_numbers(ui: &mut Ui, form: &mut Form, numbers: [u8; 3]) -> Option<Rule> {
    let mut number = |ui: &mut Ui, index: usize, name: Message| {
        let parse = |text: &str| {
            let mut xyz = numbers;
            xyz[index] = parse_whole(text, 0..=8)? as u8;
            if index == 1 {
                xyz[2] = xyz[2].max(xyz[1]);
            }
            Rule::from_xyz(xyz)
        };
        form.field(ui, Field::new(name, 30.0).centred(), &numbers[index].to_string(), parse)
    };
    let born = ui.horizontal(|ui| {
        ui.label(ui.say(msg!("rule-born-with")));
        let x = number(ui, 0, msg!("rule-x"));
        ui.label(ui.say(msg!("rule-neighbours", count = numbers[0])));
        x
    });
    let survives = ui.horizontal(|ui| {
        ui.label(ui.say(msg!("rule-survives-with")));
        let y = number(ui, 1, msg!("rule-y"));
        ui.label(ui.say(msg!("rule-to")));
        number(ui, 2, msg!("rule-z")).or(y)
    });
    born.inner.or(survives.inner)
}

/// For a rule that x, y and z cannot spell.
fn two_lists(ui: &mut Ui, form: &mut Form, current: Rule) -> Option<Rule> {
    let counts = [false, true].map(|alive| {
        (0..=8).filter(|&count| current.next(alive, count)).map(|count| count.to_string()).collect::<Vec<_>>()
    });
    let mut typed = None;
    for (index, label) in [msg!("rule-born-with"), msg!("rule-survives-with")].into_iter().enumerate() {
        let parse = |text: &str| {
            let mut digits = counts.clone().map(|list| list.concat());
            let listed =
                text.chars().filter(|c| !matches!(c, ' ' | ',')).map(|c| parse_whole(&c.to_string(), 0..=8).map(|_| c));
            digits[index] = listed.collect::<crate::error::Result<_>>()?;
            Rule::read(&format!("B{}/S{}", digits[0], digits[1]))
        };
        ui.horizontal(|ui| {
            ui.label(ui.say(&label));
            let field = Field::new(label, ui.available_width()).hint(msg!("rule-never"));
            typed = form.field(ui, field, &counts[index].join(" "), parse).or(typed);
        });
    }
    typed
}
