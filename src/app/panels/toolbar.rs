//! The row above the board: tools, undo, and files.

use egui::Ui;

use crate::app::action::Actions;
use crate::app::buttons;
use crate::app::commands::{Command, names::*};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};

const FILES: [Command; 4] = [File(Library), File(Open), File(Save), File(Export)];

/// Shows the toolbar, closer together in a narrow window.
pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let is_tight = ui.available_width() < 600.0;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = if is_tight { 0.0 } else { 2.0 };
        ui.spacing_mut().button_padding = egui::vec2(if is_tight { 5.0 } else { 7.0 }, 4.0);
        if scene.shape.is_narrow || !scene.settings.side_panel {
            let button = widgets::icon_button(lucide_icons::Icon::SlidersHorizontal);
            buttons::command(ui, scene, ShowPanel, button, actions);
            between_groups(ui, scene);
        }
        editing_buttons(ui, scene, actions);
        if !scene.shape.is_slim {
            file_and_view_buttons(ui, scene, actions);
        } else if ui.available_width() >= 28.0 {
            buttons::icon(ui, scene, Fit, actions);
        }
    });
}

/// Adds the buttons for files from the right. A slim window has them beside the tabs.
pub fn file_icons(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding = egui::vec2(7.0, 4.0);
    for command in FILES.into_iter().rev() {
        buttons::icon(ui, scene, command, actions);
    }
    widgets::divider(ui);
}

/// Parts two groups of buttons, unless the window is too slim to spare the room.
fn between_groups(ui: &mut Ui, scene: &Scene) {
    if !scene.shape.is_slim {
        widgets::divider(ui);
    }
}

fn editing_buttons(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    for tool in [Draw, Line, Rectangle, Fill] {
        buttons::icon(ui, scene, tool, actions);
    }
    if scene.allows(TypeLives) {
        buttons::icon(ui, scene, TypeLives, actions);
    }
    between_groups(ui, scene);
    for tool in [Pick, Select, Pan] {
        buttons::icon(ui, scene, tool, actions);
    }
    between_groups(ui, scene);
    for command in [Undo, Redo, Clear] {
        buttons::icon(ui, scene, command, actions);
    }
}

fn file_and_view_buttons(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    // The library is the first to lose its name, and then the others lose theirs together.
    let mut choices = [&FILES[..], &FILES[1..]].into_iter();
    let named = choices.find(|named| has_room_for_names(ui, named)).unwrap_or_default();
    widgets::from_the_right(ui, ui.available_height(), |ui| {
        for command in FILES.into_iter().rev() {
            if named.contains(&command) {
                buttons::frameless(ui, scene, command, actions);
            } else {
                buttons::icon(ui, scene, command, actions);
            }
        }
        if ui.available_width() > 80.0 {
            widgets::divider(ui);
            buttons::icon(ui, scene, Present, actions);
            buttons::icon(ui, scene, Fit, actions);
        }
    });
}

/// Whether the buttons on the right fit if the commands in `named` show their names too.
fn has_room_for_names(ui: &Ui, named: &[Command]) -> bool {
    /// The width of the buttons on the right when they show only their icons.
    const ICONS_WIDTH: f32 = 216.0;
    let font = egui::TextStyle::Button.resolve(ui.style());
    let width = |command: &Command| widgets::text_width(ui, ui.say(command.label()), font.clone());
    named.iter().map(|command| width(command) + 4.0).sum::<f32>() + ICONS_WIDTH
        < ui.available_width()
}
