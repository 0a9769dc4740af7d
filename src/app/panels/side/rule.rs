//! The Life rule, as a sentence whose numbers can be typed, under a list of presets.

use egui::{ComboBox, Label, RichText, Ui};

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{Command, EditCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::life::{Counts, Named, Neighbourhood, Rule};
use crate::support::text::excerpt;
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, Value, msg};
use crate::workspace::{Request, RuleSource, Tab, file_name};

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let Some(current) = scene.world().rule() else { return };
    widgets::section(ui, msg!("rule"));
    let mut rule = current;
    let title = ui.say(current.title().unwrap_or(msg!("rule-own")));
    let presets = ComboBox::from_id_salt("presets")
        .width(ui.available_width())
        .height(400.0)
        .selected_text(title)
        .truncate()
        .icon(widgets::chevron);
    let list = presets.show_ui(ui, |ui| {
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
    let mut form = Form::default();
    let base = current.base();
    let typed = match (base.and_then(Rule::as_xyz), base.and_then(Rule::counts)) {
        (Some(numbers), _) => three_numbers(ui, &mut form, numbers),
        (_, Some(counts)) => two_lists(ui, &mut form, counts, current.neighbourhood()),
        _ if current.file().is_some() => {
            source_of_file(ui, scene.tab(), actions);
            None
        }
        _ if base.is_none() => {
            ui.add(Label::new(RichText::new(current.short_name()).monospace().small()).truncate());
            widgets::remark(ui, current.in_words());
            None
        }
        _ => {
            ui.add(Label::new(RichText::new(current.to_string()).monospace()).truncate());
            buttons::command(
                ui,
                scene,
                EditCommand::EditShapes,
                egui::Button::new(ui.say(Command::from(EditCommand::EditShapes).label())),
                actions,
            );
            None
        }
    };
    let typed = typed.map(|base| current.on_base(base));
    form.show_problems(ui);
    if let Some(hint) = current.hint() {
        ui.add(
            Label::new(RichText::new(ui.say(hint)).small().color(ui.visuals().warn_fg_color))
                .wrap(),
        );
    }
    actions.extend(
        typed
            .or(Some(rule))
            .filter(|&rule| rule != current)
            .map(|rule| Action::Request(Request::Rule(rule))),
    );
}

/// Several files may have one name, so it says which is in use.
fn source_of_file(ui: &mut Ui, tab: &Tab, actions: &mut Actions) {
    match tab.rule_source() {
        None => {}
        Some(RuleSource::BuiltIn) => widgets::remark(ui, msg!("rule-built-in")),
        Some(RuleSource::Document) => widgets::remark(ui, msg!("rule-in-document")),
        Some(RuleSource::File(path)) => {
            widgets::remark(
                ui,
                msg!("rule-from-file", name = excerpt(&path.to_string_lossy(), 300)),
            );
        }
    }
    if let Some((path, request)) = tab.other_rule_file() {
        let button =
            egui::Button::new(ui.say(msg!("rule-use-file", name = file_name(path)))).truncate();
        if ui.add(button).on_hover_text(path.to_string_lossy()).clicked() {
            actions.push(Action::Request(request));
        }
    }
}

/// A range is typed one end at a time, so raising y past z takes z along. Only z below y is an
/// error.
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
fn two_lists(
    ui: &mut Ui,
    form: &mut Form,
    counts: [Counts; 2],
    neighbourhood: Neighbourhood,
) -> Option<Rule> {
    let mut typed = None;
    for (index, label) in
        [msg!("rule-born-with"), msg!("rule-survives-with")].into_iter().enumerate()
    {
        let parse = |text: &str| {
            let digits = text.chars().filter(|c| !matches!(c, ' ' | ','));
            let listed =
                digits.map(|c| parse_whole(&c.to_string(), 0..=neighbourhood.size().into()));
            let listed = listed.collect::<crate::error::Result<Vec<_>>>()?;
            let mut counts = counts;
            counts[index] = Counts::those(|count| listed.contains(&count.into()));
            Ok(Rule::of_counts(counts, neighbourhood))
        };
        ui.horizontal(|ui| {
            ui.label(ui.say(&label));
            let field = Field::new(label, ui.available_width()).hint(msg!("rule-never"));
            typed = form
                .field(ui, field, &ui.say(Value::joined(counts[index].iter(), ", ")), parse)
                .or(typed);
        });
    }
    if neighbourhood != Neighbourhood::Moore {
        widgets::remark(ui, msg!("rule-out-of", neighbours = neighbourhood.size()));
    }
    typed
}
