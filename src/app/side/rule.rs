//! The Life rule: by name, as three numbers, as B/S text and in words.

use egui::{ComboBox, RichText, Ui};

use crate::app::form::{Field, Form};
use crate::app::{App, theme};
use crate::life::Rule;
use crate::text::parse_whole;
use crate::world::Edit;

impl App {
    pub(super) fn rule_section(&mut self, ui: &mut Ui) {
        let Some(current) = self.tab().document.world().rule() else { return };
        theme::section(ui, "Rule");
        let (mut rule, mut form) = (current, Form::default());
        ui.horizontal(|ui| {
            let presets = ComboBox::from_id_salt("presets")
                .width(148.0)
                .height(400.0)
                .selected_text(current.name().unwrap_or("Your own rule"));
            let list = presets.show_ui(ui, |ui| {
                for (name, preset) in Rule::PRESETS {
                    ui.selectable_value(&mut rule, preset, name).on_hover_text(preset.to_string());
                }
            });
            list.response.accessible_name("Rule presets");
            rule = form
                .field(ui, Field::new("B/S rule", ui.available_width()), &current.to_string(), str::parse)
                .unwrap_or(rule);
        });
        form.show_problems(ui);
        ui.horizontal(|ui| rule = three_numbers(ui, &mut form, current).unwrap_or(rule));
        form.show_problems(ui);
        theme::remark(ui, current.in_words());
        if let Some(hint) = current.hint() {
            ui.add(egui::Label::new(RichText::new(hint).small().color(ui.visuals().warn_fg_color)).wrap());
        }
        if rule != current {
            self.edit("change of rule", Edit::Rule(rule));
        }
    }
}

/// A range is typed one end at a time, so raising y past z takes z along. Only z below y is an error.
fn three_numbers(ui: &mut Ui, form: &mut Form, current: Rule) -> Option<Rule> {
    let (numbers, mut typed) = (current.as_xyz(), None);
    let fields = [("Born with", "x"), ("survives", "y"), ("to", "z")];
    for (index, (label, name)) in fields.into_iter().enumerate() {
        ui.label(label);
        let parse = |text: &str| {
            let mut xyz = numbers.unwrap_or([3, 2, 3]);
            xyz[index] = parse_whole(text, 0..=8).map_err(|error| error.to_string())? as u8;
            if name == "y" {
                xyz[2] = xyz[2].max(xyz[1]);
            }
            Rule::from_xyz(xyz).map_err(String::from)
        };
        let shown = numbers.map(|xyz| xyz[index].to_string()).unwrap_or_default();
        typed = form.field(ui, Field { hint: name, ..Field::new(name, 28.0) }, &shown, parse).or(typed);
    }
    typed
}
