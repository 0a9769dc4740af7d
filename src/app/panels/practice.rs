//! The bar of an exercise that came as a link: choose an input, copy it, and paste the output.

use egui::{Label, RichText, Ui, ViewportCommand};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::commands::StudyCommand;
use crate::app::scene::WindowShape;
use crate::app::widgets::{self, Say};
use crate::support::text::excerpt;
use crate::words::msg;
use crate::workspace::Practising;

const MAX_TITLE_CHARS: usize = 80;
/// How much of a text its button's tooltip shows.
const SHOWN_LINES: usize = 24;
const SHOWN_LINE_CHARS: usize = 100;

/// Shows the bar. A low window has only its controls, in one row.
pub fn ui(ui: &mut Ui, practising: &Practising, shape: WindowShape, actions: &mut Actions) {
    if shape.is_low {
        ui.horizontal_wrapped(|ui| {
            input_picker(ui, practising, actions);
            copy_buttons(ui, practising, actions);
            output_buttons(ui, actions);
        });
        return;
    }
    ui.horizontal_wrapped(|ui| heading(ui, practising));
    ui.horizontal(|ui| input_picker(ui, practising, actions));
    ui.horizontal_wrapped(|ui| {
        copy_buttons(ui, practising, actions);
        output_buttons(ui, actions);
    });
}

fn heading(ui: &mut Ui, practising: &Practising) {
    let title = match excerpt(&practising.practice.title, MAX_TITLE_CHARS) {
        title if title.is_empty() => ui.say(msg!("practice-untitled")),
        title => title,
    };
    ui.label(widgets::strong(title));
    ui.add(Label::new(RichText::new(ui.say(msg!("practice-how"))).weak()).wrap());
}

fn output_buttons(ui: &mut Ui, actions: &mut Actions) {
    let label = ui.say(msg!("practice-paste"));
    let paste = widgets::primary(ui, Some(Icon::ClipboardPaste), label.clone());
    if ui.add(paste).accessible_name(label).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    let label = ui.say(msg!("check-open-output"));
    let open = widgets::labelled_button(Some(Icon::FolderOpen), label.clone());
    if ui.add(open).accessible_name(label).clicked() {
        actions.push(Action::command(StudyCommand::Check));
    }
}

/// Adds the arrows that go through the inputs, and says how the student has done so far.
fn input_picker(ui: &mut Ui, practising: &Practising, actions: &mut Actions) {
    let index = practising.index();
    let count = practising.practice.inputs.len();
    let mut arrow = |ui: &mut Ui, icon, name, target: Option<usize>| {
        let button = ui.add_enabled(target.is_some(), widgets::icon_button(icon));
        let is_clicked = button.accessible_name(ui.say(name)).clicked();
        if is_clicked && let Some(target) = target {
            actions.push(Action::Practise(practising.clone().at(target)));
        }
    };
    arrow(ui, Icon::ChevronLeft, msg!("practice-previous"), index.checked_sub(1));
    ui.label(ui.say(msg!("practice-input", number = index + 1, count)));
    arrow(ui, Icon::ChevronRight, msg!("practice-next"), (index + 1 < count).then_some(index + 1));
    if practising.solved.contains(&index) {
        let colour = ui.visuals().hyperlink_color;
        ui.label(widgets::icon(Icon::CircleCheck).color(colour));
        ui.colored_label(colour, ui.say(msg!("practice-right", count = practising.solved.len())));
    }
    if let Some(part) = &practising.input().part {
        let label = Label::new(RichText::new(ui.sentence(part)).weak());
        ui.add(if ui.layout().main_wrap() { label } else { label.truncate() });
    }
}

/// Adds a button for each text that the program is given.
fn copy_buttons(ui: &mut Ui, practising: &Practising, actions: &mut Actions) {
    let given = &practising.input().given;
    for (caption, text) in given {
        let label = if given.len() == 1 { &msg!("practice-copy") } else { caption };
        let button = widgets::labelled_button(Some(Icon::Copy), ui.sentence(label));
        let response = ui.add(button).accessible_name(ui.sentence(label)).on_hover_ui(|ui| {
            let lines = text.lines().take(SHOWN_LINES).map(|line| excerpt(line, SHOWN_LINE_CHARS));
            ui.monospace(Vec::from_iter(lines).join("\n"));
        });
        if response.clicked() {
            actions.push(Action::CopyText(text.clone(), msg!("practice-copied")));
        }
    }
}
