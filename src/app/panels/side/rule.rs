//! The Life rule, as a sentence whose numbers can be typed, under a list of presets.

use egui::{Label, RichText, Ui};

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{Command, EditCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::error::Result;
use crate::life::{Counts, Named, Neighbourhood, Rule};
use crate::support::text::excerpt;
use crate::support::typed_numbers::parse_whole;
use crate::system::disk;
use crate::words::{Value, msg};
use crate::workspace::{Request, RuleSource, Tab, file_name};

/// Shows the world's rule, `current`, in the simplest form that can spell it.
pub fn ui(ui: &mut Ui, scene: &Scene, current: Rule, actions: &mut Actions) {
    widgets::section(ui, msg!("rule"));
    let preset = presets(ui, current, actions);
    let mut form = InputForm::default();
    let base = current.base();
    let typed = if let Some(numbers) = base.and_then(Rule::as_xyz) {
        three_numbers(ui, &mut form, numbers)
    } else if let Some(counts) = base.and_then(Rule::counts) {
        two_lists(ui, &mut form, counts, current)
    } else {
        description(ui, scene, current, actions);
        None
    };
    form.show_problems(ui);
    if let Some(hint) = current.order_hint() {
        let text = RichText::new(ui.say(hint)).small().color(ui.visuals().warn_fg_color);
        ui.add(Label::new(text).wrap());
    }
    let rule = typed.map_or(preset, |base| current.with_base(base));
    if rule != current {
        actions.push(Action::Request(Request::Rule(rule)));
    }
}

/// Adds the drop-down list of presets. Returns the preset that was clicked, or else `rule`.
fn presets(ui: &mut Ui, mut rule: Rule, actions: &mut Actions) -> Rule {
    let selected = ui.say(rule.title().unwrap_or(msg!("rule-own")));
    let list = widgets::drop_down(ui, "presets", selected).height(400.0).truncate();
    let list = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for preset in Named::presets() {
            ui.selectable_value(&mut rule, preset.rule, ui.say(preset.title()))
                .on_hover_text(ui.say(&preset.about));
        }
        ui.separator();
        if ui.selectable_label(false, ui.say(msg!("rule-more"))).clicked() {
            actions.push(Action::command(EditCommand::Rules));
        }
    });
    list.response.accessible_name(ui.say(msg!("rule-presets")));
    rule
}

/// Describes a rule that counts of neighbours cannot spell.
fn description(ui: &mut Ui, scene: &Scene, rule: Rule, actions: &mut Actions) {
    if rule.file().is_some() {
        source_of_file(ui, scene.tab(), rule, actions);
    } else if rule.base().is_none() {
        ui.add(Label::new(RichText::new(rule.short_name()).monospace().small()).truncate());
        widgets::remark(ui, rule.in_words());
    } else {
        ui.add(Label::new(RichText::new(rule.to_string()).monospace()).truncate());
        let edit = Command::Edit(EditCommand::EditShapes);
        buttons::command(ui, scene, edit, egui::Button::new(ui.say(edit.label())), actions);
    }
}

/// Says which file the rule comes from, since several files may have one name, and offers another.
fn source_of_file(ui: &mut Ui, tab: &Tab, rule: Rule, actions: &mut Actions) {
    match tab.rule_source() {
        None => {}
        Some(RuleSource::BuiltIn) => widgets::remark(ui, msg!("rule-built-in")),
        Some(RuleSource::Document) => {
            widgets::remark(ui, msg!("rule-in-document"));
            if ui.button(ui.say(msg!("rule-keep"))).clicked() {
                actions.push(Action::Request(Request::KeepRule(rule)));
            }
        }
        Some(RuleSource::File(path)) => {
            let name = excerpt(&disk::name_for_user(path), 300);
            widgets::remark(ui, msg!("rule-from-file", name));
        }
    }
    if let Some((path, request)) = tab.other_rule_file() {
        let button =
            egui::Button::new(ui.say(msg!("rule-use-file", name = file_name(path)))).truncate();
        if ui.add(button).on_hover_text(disk::name_for_user(path)).clicked() {
            actions.push(Action::Request(request));
        }
    }
}

/// Adds a sentence with a field for each of x, y and z. Returns the rule after a change to one.
fn three_numbers(ui: &mut Ui, form: &mut InputForm, numbers: [u8; 3]) -> Option<Rule> {
    let mut number = |ui: &mut Ui, index: usize, name| {
        let parse = |text: &str| with_number(numbers, index, text);
        form.field(ui, TextField::new(name, 30.0).centred(), &numbers[index].to_string(), parse)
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

/// Returns the rule `xyz` with the number at `index` replaced by `typed`.
fn with_number(mut xyz: [u8; 3], index: usize, typed: &str) -> Result<Rule> {
    xyz[index] = parse_whole(typed, 0..=8)? as u8;
    // A range is typed one end at a time, so raising y past z takes z along.
    if index == 1 {
        xyz[2] = xyz[2].max(xyz[1]);
    }
    Rule::from_xyz(xyz)
}

/// Parses counts of neighbours. Each is one digit, so spaces and commas between them are optional.
fn parse_counts(typed: &str, neighbourhood: Neighbourhood) -> Result<Counts> {
    let digits = typed.chars().filter(|c| !matches!(c, ' ' | ','));
    let listed = digits.map(|c| parse_whole(&c.to_string(), 0..=neighbourhood.size().into()));
    let listed = listed.collect::<Result<Vec<_>>>()?;
    Ok(Counts::from_fn(|count| listed.contains(&count.into())))
}

/// Adds fields for the counts of birth and of survival, for a rule that x, y and z cannot spell.
/// Returns the rule after a change to either.
fn two_lists(ui: &mut Ui, form: &mut InputForm, counts: [Counts; 2], rule: Rule) -> Option<Rule> {
    let neighbourhood = rule.neighbourhood();
    let mut typed = None;
    let labels = [msg!("rule-born-with"), msg!("rule-survives-with")];
    for (index, label) in labels.into_iter().enumerate() {
        ui.horizontal(|ui| {
            ui.label(ui.say(&label));
            let field = TextField::new(label, ui.available_width()).hint(msg!("rule-never"));
            let shown = ui.say(Value::joined(counts[index].iter(), ", "));
            let parse = |text: &str| parse_counts(text, neighbourhood);
            if let Some(new) = form.field(ui, field, &shown, parse) {
                let mut counts = counts;
                counts[index] = new;
                typed = Some(Rule::of_counts(counts, neighbourhood));
            }
        });
    }
    if neighbourhood != Neighbourhood::Moore {
        widgets::remark(ui, msg!("rule-out-of", neighbours = neighbourhood.size()));
    }
    typed
}
