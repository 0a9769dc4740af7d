//! Buttons that give a command. Each takes its name, key and tooltip from the table of commands.

use egui::{Button, Response, Ui};

use super::action::{Action, Actions};
use super::commands::Command;
use super::scene::Scene;
use super::widgets::{self, Say};

/// Adds `button`, which gives the command and is greyed out while the command is not allowed.
pub fn command(
    ui: &mut Ui,
    scene: &Scene,
    command: impl Into<Command>,
    button: Button,
    actions: &mut Actions,
) -> Response {
    let command = command.into();
    let response =
        ui.add_enabled(scene.allows(command), button).accessible_name(ui.say(command.label()));
    if response.clicked() {
        actions.push(Action::Command(command));
    }
    response.on_hover_ui(|ui| tooltip(ui, command)).on_disabled_hover_ui(|ui| tooltip(ui, command))
}

fn tooltip(ui: &mut Ui, command: Command) {
    ui.set_max_width(280.0);
    ui.horizontal(|ui| {
        ui.label(widgets::strong(ui.say(command.label()).trim_end_matches('…')));
        ui.weak(command.shortcut_text(ui.ctx()));
    });
    if let Some(tip) = command.tip() {
        widgets::remark(ui, tip);
    }
}

/// Adds a button with only the command's icon. It is lit if the command is a switch that is on.
pub fn icon(ui: &mut Ui, scene: &Scene, which: impl Into<Command>, actions: &mut Actions) {
    let which = which.into();
    let button =
        which.icon().map_or_else(|| Button::new(ui.say(which.label())), widgets::icon_button);
    let button =
        if scene.is_on(which) { button.selected(true).frame_when_inactive(true) } else { button };
    command(ui, scene, which, button, actions);
}

/// Adds a button with the command's icon and name, and no frame.
pub fn frameless(ui: &mut Ui, scene: &Scene, which: impl Into<Command>, actions: &mut Actions) {
    let which = which.into();
    let label = ui.say(which.label()).trim_end_matches('…').to_owned();
    let button = widgets::labelled_button(which.icon(), label).frame_when_inactive(false);
    command(ui, scene, which, button, actions);
}

/// Adds a checkbox for a command that switches something on and off. A click gives the command.
pub fn checkbox(ui: &mut Ui, scene: &Scene, which: impl Into<Command>, actions: &mut Actions) {
    let which = which.into();
    let mut is_on = scene.is_on(which);
    let label = ui.say(which.label());
    if ui.checkbox(&mut is_on, label).on_hover_ui(|ui| tooltip(ui, which)).changed() {
        actions.push(Action::Command(which));
    }
}
