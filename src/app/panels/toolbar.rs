//! The row above the board: tools, undo, and files.

use egui::Ui;

use crate::app::action::Actions;
use crate::app::buttons;
use crate::app::commands::{Command, names::*};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};

const FILES: [Command; 4] = [File(Library), File(Open), File(Save), File(Export)];

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let is_tight = ui.available_width() < 600.0;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = if is_tight { 0.0 } else { 2.0 };
        ui.spacing_mut().button_padding = egui::vec2(if is_tight { 5.0 } else { 7.0 }, 4.0);
        if scene.room.is_narrow || !scene.settings.side_panel {
            buttons::command(
                ui,
                scene,
                View(ShowPanel),
                widgets::icon_button(lucide_icons::Icon::SlidersHorizontal),
                actions,
            );
            widgets::divider(ui);
        }
        let groups: [&[Command]; 3] = [
            &[
                ChooseTool(Draw),
                ChooseTool(Line),
                ChooseTool(Rectangle),
                ChooseTool(Fill),
                ChooseTool(TypeLives),
            ],
            &[ChooseTool(Pick), ChooseTool(Select), ChooseTool(Pan)],
            &[Edit(Undo), Edit(Redo), Edit(Clear)],
        ];
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                widgets::divider(ui);
            }
            for &command in group
                .iter()
                .filter(|&&command| command != ChooseTool(TypeLives) || scene.allows(command))
            {
                buttons::icon(ui, scene, command, actions);
            }
        }
        let font = egui::TextStyle::Button.resolve(ui.style());
        let width_of = |command: Command| {
            ui.painter()
                .layout_no_wrap(ui.say(command.label()), font.clone(), egui::Color32::WHITE)
                .size()
                .x
                + 36.0
        };
        // The library is the first to lose its name.
        let fits = |named: &&[Command]| {
            named.iter().map(|&command| width_of(command) - 32.0).sum::<f32>() + 216.0
                < ui.available_width()
        };
        let named = [&FILES[..], &FILES[1..]].into_iter().find(fits).unwrap_or_default();
        widgets::from_the_right(ui, ui.available_height(), |ui| {
            for command in FILES.into_iter().rev() {
                if named.contains(&command) {
                    buttons::quiet(ui, scene, command, actions)
                } else {
                    buttons::icon(ui, scene, command, actions)
                };
            }
            if ui.available_width() > 80.0 {
                widgets::divider(ui);
                buttons::icon(ui, scene, View(Present), actions);
                buttons::icon(ui, scene, View(Fit), actions);
            }
        });
    });
}
