//! Every command that has a key.

use egui::Ui;

use super::frame::{self, Ending};
use crate::app::commands::{Command, ViewCommand};
use crate::app::keys;
use crate::app::panels::MENUS;
use crate::app::widgets::{self, Say};
use crate::words::{Message, msg};

pub fn ui(ui: &mut Ui) -> Option<Ending> {
    let mut sections: Vec<(Message, Vec<Command>)> =
        MENUS[..4].iter().filter_map(|menu| Some((menu.title()?, menu.commands()))).collect();
    sections.push((
        msg!("shortcuts-tools"),
        Command::ALL
            .iter()
            .copied()
            .filter(|command| matches!(command, Command::ChooseTool(_)))
            .collect(),
    ));
    let others = Command::ALL
        .iter()
        .filter(|command| sections.iter().all(|(_, listed)| !listed.contains(command)));
    sections.push((msg!("shortcuts-other"), others.copied().collect()));
    frame::heading(ui, Command::from(ViewCommand::Help).label());
    frame::body(ui, |ui| {
        let count = if ui.available_width() > 640.0 { 2 } else { 1 };
        ui.columns(count, |columns| {
            for ((title, commands), column) in sections.into_iter().zip([0, 0, 1, 1, 0, 1]) {
                let ui = &mut columns[column % count];
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.spacing_mut().interact_size.y = 16.0;
                widgets::section(ui, title);
                for command in commands.into_iter().filter(|command| !command.keys().is_empty()) {
                    ui.horizontal(|ui| {
                        let used = ui.weak(command.shortcut_text(ui.ctx())).rect.width();
                        ui.add_space((112.0 - used).max(0.0));
                        ui.add(
                            egui::Label::new(ui.say(command.label()).trim_end_matches('…'))
                                .truncate(),
                        );
                        for other in keys::texts(&ui.ctx().clone(), command.keys()).skip(1) {
                            ui.add(
                                egui::Label::new(egui::RichText::new(format!("({other})")).weak())
                                    .truncate(),
                            );
                        }
                    });
                }
            }
        });
        ui.add_space(8.0);
        widgets::remark(ui, msg!("shortcuts-pointer", version = env!("CARGO_PKG_VERSION")));
    });
    frame::close_button(ui)
}
