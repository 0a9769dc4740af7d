//! The rows of the exercise's form.

use std::ops::RangeInclusive;

use egui::Ui;

use super::steps;
use crate::app::dialogs::check::{boards_row, turns_row};
use crate::app::exercise::{ExerciseKind, ExerciseSettings, PartSettings};
use crate::app::rule_sentence;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::course::{MarkScheme, TypedWay, parse_mark, read_unless_blank};
use crate::ecosystem::EcosystemRule;
use crate::error::Result;
use crate::judge::{Limits, MAX_INPUTS, Sides, Skill, Template, parse_file_name};
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, msg};

pub const NUMBER_WIDTH: f32 = 120.0;

/// What the program prints. The ecosystem exercise seldom needs these fields,
/// so there they are under "More".
pub fn run_fields(ui: &mut Ui, form: &mut InputForm, part: &mut PartSettings) {
    part.boards = boards_row(ui, form, part.boards);
    let hint = match part.kind {
        _ if [&part.way.menu, &part.way.arguments].iter().any(|text| text.contains("{turns}")) => {
            msg!("exercise-varied")
        }
        ExerciseKind::Ecosystem => msg!("transport-until-stable"),
        _ => msg!("check-until-repeat"),
    };
    turns_row(ui, form, hint, &mut part.turns);
}

/// What is typed into the program, its arguments and its files.
pub fn way_fields(ui: &mut Ui, form: &mut InputForm, way: &mut TypedWay, may_go_on: bool) {
    widgets::remark(ui, msg!("exercise-about-steps"));
    steps::edit(ui, form, &mut way.menu);
    let arguments = msg!("exercise-arguments");
    let hint = msg!("exercise-for-example", example = "{file} {turns}");
    text_row(ui, form, arguments, hint, &mut way.arguments, Template::parse);
    widgets::remark(ui, msg!("exercise-about-blanks", blanks = Template::placeholder_list()));
    for (label, hint, name) in [
        (msg!("exercise-input-file"), msg!("exercise-usual-file"), &mut way.input_file),
        (msg!("exercise-output-file"), msg!("exercise-usual-output"), &mut way.output_file),
    ] {
        text_row(ui, form, label, hint, name, parse_file_name);
    }
    if may_go_on {
        ui.checkbox(&mut way.is_endless, ui.say(msg!("exercise-endless")));
    }
}

/// Adds a field for a `text`, which is stored only if it is blank or can be `read`.
fn text_row<T>(
    ui: &mut Ui,
    form: &mut InputForm,
    label: Message,
    hint: Message,
    text: &mut String,
    read: fn(&str) -> Result<T>,
) {
    form.wide_row(ui, label.clone(), |form, ui| {
        let field = TextField::new(label, ui.available_width()).live().hint(hint);
        let check = |typed: &str| read_unless_blank(typed, read).map(|_| typed.to_owned());
        if let Some(typed) = form.field(ui, field, text, check) {
            *text = typed;
        }
    });
}

/// How the sample is read, where it could be read in several ways.
fn sample_fields(ui: &mut Ui, form: &mut InputForm, part: &mut PartSettings) {
    let formats = [
        ("", msg!("exercise-detected")),
        ("grid", msg!("exercise-no-ring")),
        ("framed", msg!("exercise-ring")),
    ];
    let current = part.sample_format.clone();
    let label = msg!("exercise-sample-format");
    if let Some(format) =
        form.wide_row(ui, label, |_, ui| widgets::segmented(ui, &*current, &formats))
    {
        part.sample_format = format.into();
    }
    text_row(ui, form, msg!("exercise-alive"), msg!("exercise-detected"), &mut part.alive, |_| {
        Ok(())
    });
}

/// The fields of one part under "More".
pub fn more_fields(ui: &mut Ui, form: &mut InputForm, part: &mut PartSettings) {
    if part.kind == ExerciseKind::Ecosystem {
        run_fields(ui, form, part);
    }
    rule_and_edges(ui, form, part, part.way.menu.contains("{x}"));
    if part.kind == ExerciseKind::Sample {
        sample_fields(ui, form, part);
    }
    let hint = msg!("exercise-for-example", example = "3..9");
    text_row(ui, form, msg!("exercise-sides"), hint, &mut part.sides, Sides::parse);
    if part.kind != ExerciseKind::Practical {
        ui.checkbox(&mut part.is_square, ui.say(msg!("exercise-square")));
        ui.checkbox(&mut part.is_bare, ui.say(msg!("exercise-bare")));
    }
    whole_row(ui, form, msg!("exercise-count"), &mut part.count, 1..=MAX_INPUTS);
}

/// The limits, which all parts share.
pub fn limit_fields(ui: &mut Ui, form: &mut InputForm, exercise: &mut ExerciseSettings) {
    whole_row(ui, form, msg!("exercise-memory"), &mut exercise.mebibytes, Limits::MEBIBYTES);
    let read_seconds = |typed: &str| Ok(Limits::parse_time(typed)?.as_secs_f64());
    decimal_row(ui, form, msg!("exercise-time"), &mut exercise.seconds, read_seconds);
}

/// The top mark, and the weights of the skills that the kind of exercise may ask for.
pub fn mark_fields(ui: &mut Ui, form: &mut InputForm, exercise: &mut ExerciseSettings) {
    let read_top_mark = |typed: &str| parse_mark(typed, MarkScheme::TOP_MARKS);
    decimal_row(ui, form, msg!("exercise-top-mark"), &mut exercise.top_mark, read_top_mark);
    widgets::remark(ui, msg!("toml-weights"));
    let part = &exercise.first_part;
    let unasked: &[Skill] = match part.kind {
        ExerciseKind::Ecosystem if part.way.menu.is_empty() => &[Skill::Rule, Skill::Random],
        ExerciseKind::Practical => &[Skill::Species, Skill::Cases, Skill::Layout, Skill::Struct],
        ExerciseKind::Ecosystem | ExerciseKind::Sample => &[],
    };
    let has_one_part = exercise.later_parts.is_empty();
    for (skill, weight) in &mut exercise.weights {
        if !unasked.contains(skill) && (*skill != Skill::Result || !has_one_part) {
            let label = Message::verbatim(ui.sentence(skill.title()));
            decimal_row(ui, form, label, weight, |typed| parse_mark(typed, MarkScheme::WEIGHTS));
        }
    }
}

/// Adds a field for a whole number, whose digits are not grouped.
pub fn whole_row(
    ui: &mut Ui,
    form: &mut InputForm,
    label: Message,
    value: &mut u64,
    range: RangeInclusive<u64>,
) {
    let field = TextField::new(label.clone(), NUMBER_WIDTH).live();
    let typed = form.wide_row(ui, label, |form, ui| {
        form.field(ui, field, &value.to_string(), |typed| parse_whole(typed, range.clone()))
    });
    *value = typed.unwrap_or(*value);
}

fn decimal_row(
    ui: &mut Ui,
    form: &mut InputForm,
    label: Message,
    value: &mut f64,
    read: impl Fn(&str) -> Result<f64>,
) {
    let field = TextField::new(label.clone(), NUMBER_WIDTH).live();
    let typed = form.wide_row(ui, label, |form, ui| form.field(ui, field, &ui.say(*value), read));
    *value = typed.unwrap_or(*value);
}

/// Adds the rows for the exercise's rule and edges. A typed rule is stored in `part` only if it
/// is valid or blank.
pub fn rule_and_edges(ui: &mut Ui, form: &mut InputForm, part: &mut PartSettings, is_varied: bool) {
    // Without a sample, a template that names live cells means Life, whose rule is typed.
    let sentence = match part.kind {
        ExerciseKind::Ecosystem => read_unless_blank(&part.rule, EcosystemRule::read).ok(),
        ExerciseKind::Practical | ExerciseKind::Sample => None,
    };
    if let Some(rule) = sentence.map(Option::unwrap_or_default) {
        return ecosystem_rule_and_edges(ui, form, part, rule);
    }
    let hint = if is_varied { msg!("exercise-varied") } else { msg!("exercise-as-sample") };
    let field = TextField::new(msg!("exercise-rule"), 190.0).live().hint(hint);
    let check = |typed: &str| {
        read_unless_blank(typed, |typed| part.read_rule(typed)).map(|_| typed.to_owned())
    };
    let typed =
        form.row(ui, msg!("exercise-rule"), |form, ui| form.field(ui, field, &part.rule, check));
    if let Some(rule) = typed {
        part.rule = rule;
    }
    let options = [
        (None, msg!("exercise-usual-edges")),
        (Some(false), msg!("more-dead")),
        (Some(true), msg!("more-wrap")),
    ];
    let edges =
        form.row(ui, msg!("more-edges"), |_, ui| widgets::segmented(ui, part.wraps, &options));
    part.wraps = edges.unwrap_or(part.wraps);
}

/// Adds the rows for an ecosystem whose rule is `rule`. The judge's rule and edges are left blank.
fn ecosystem_rule_and_edges(
    ui: &mut Ui,
    form: &mut InputForm,
    part: &mut PartSettings,
    rule: EcosystemRule,
) {
    if let Some(new) = form.row(ui, msg!("exercise-rule"), |_, ui| rule_sentence::ui(ui, rule)) {
        part.rule = if new == EcosystemRule::JUDGE { String::new() } else { new.to_string() };
    }
    let options = [(false, msg!("more-dead")), (true, msg!("more-wrap"))];
    let wraps = part.wraps == Some(true);
    let chosen = form.row(ui, msg!("more-edges"), |_, ui| widgets::segmented(ui, wraps, &options));
    if let Some(wraps) = chosen {
        part.wraps = wraps.then_some(true);
    }
}
