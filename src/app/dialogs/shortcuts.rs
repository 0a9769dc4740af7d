//! The dialog that lists every command that has a key.

use egui::{Label, RichText, Ui};

use super::frame::{self, DialogEnd};
use crate::app::commands::{Command, ViewCommand};
use crate::app::keys;
use crate::app::panels::MENUS;
use crate::app::widgets::{self, Say};
use crate::words::{Message, msg};

/// The column of each of the [`sections`], chosen so that two columns come out about equally long.
const COLUMNS: [usize; 6] = [0, 0, 1, 1, 0, 1];

/// Shows the dialog, in two columns if there is room.
pub fn ui(ui: &mut Ui) -> Option<DialogEnd> {
    frame::heading(ui, Command::View(ViewCommand::Help).label());
    frame::body(ui, |ui| {
        let count = if ui.available_width() > 640.0 { 2 } else { 1 };
        ui.columns(count, |columns| {
            for ((title, commands), column) in sections().into_iter().zip(COLUMNS) {
                let ui = &mut columns[column % count];
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.spacing_mut().interact_size.y = 16.0;
                widgets::section(ui, title);
                for command in commands {
                    ui.horizontal(|ui| row(ui, command));
                }
            }
        });
        ui.add_space(8.0);
        widgets::remark(ui, msg!("shortcuts-pointer", version = env!("CARGO_PKG_VERSION")));
    });
    frame::close_button(ui, |_| ())
}

/// Groups the commands that have keys under titles: each menu but Help, then the tools, then the rest.
fn sections() -> Vec<(Message, Vec<Command>)> {
    let [menus @ .., _help] = MENUS;
    let mut sections: Vec<_> =
        menus.iter().filter_map(|menu| Some((menu.title()?, menu.commands()))).collect();
    let all = Command::existing();
    let tools = all.clone().filter(|command| matches!(command, Command::ChooseTool(_)));
    sections.push((msg!("shortcuts-tools"), tools.collect()));
    let others = all.filter(|command| sections.iter().all(|(_, listed)| !listed.contains(command)));
    sections.push((msg!("shortcuts-other"), others.collect()));
    sections.retain_mut(|(_, commands)| {
        commands.retain(|command| command.keys().next().is_some());
        !commands.is_empty()
    });
    sections
}

/// Adds a command's first key, its name, and its other keys in brackets.
fn row(ui: &mut Ui, command: Command) {
    let used = ui.weak(command.shortcut_text(ui.ctx())).rect.width();
    ui.add_space((112.0 - used).max(0.0));
    ui.add(Label::new(ui.say(command.label()).trim_end_matches('…')).truncate());
    for other in keys::texts(&ui.ctx().clone(), command.keys()).skip(1) {
        ui.add(Label::new(RichText::new(format!("({other})")).weak()).truncate());
    }
}
