//! Buttons that stand for commands, with the name, key, tooltip and availability of the one table.

use egui::{Button, Response, Ui};

use super::action::{Action, Actions};
use super::commands::Command;
use super::scene::Scene;
use super::widgets::{self, Say};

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

/// Its icon alone, lit if the command is a switch that is on.
pub fn icon(
    ui: &mut Ui,
    scene: &Scene,
    which: impl Into<Command>,
    actions: &mut Actions,
) -> Response {
    let which = which.into();
    let button =
        which.icon().map_or_else(|| Button::new(ui.say(which.label())), widgets::icon_button);
    let button =
        if scene.is_on(which) { button.selected(true).frame_when_inactive(true) } else { button };
    command(ui, scene, which, button, actions)
}

/// Its icon and its name, without a frame.
pub fn quiet(
    ui: &mut Ui,
    scene: &Scene,
    which: impl Into<Command>,
    actions: &mut Actions,
) -> Response {
    let which = which.into();
    let label = ui.say(which.label()).trim_end_matches('…').to_owned();
    command(
        ui,
        scene,
        which,
        widgets::labelled_button(which.icon(), label).frame_when_inactive(false),
        actions,
    )
}

pub fn checkbox(ui: &mut Ui, scene: &Scene, which: impl Into<Command>, actions: &mut Actions) {
    let which = which.into();
    let mut is_on = scene.is_on(which);
    let label = ui.say(which.label());
    if ui.checkbox(&mut is_on, label).on_hover_ui(|ui| tooltip(ui, which)).changed() {
        actions.push(Action::Command(which));
    }
}
