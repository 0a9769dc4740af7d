//! The menu bar, and buttons that stand for commands.

use egui::{Button, Ui};

use super::App;
use super::commands::Command::{self, *};
use crate::document::Direction;
use crate::formats::Format;

/// Each menu's commands, in groups.
pub const MENUS: &[(&str, &[&[Command]])] = &[
    ("File", &[&[New, Open], &[Save, SaveAs], &[ExportHistory, ExportRange], &[Quit]]),
    ("Edit", &[&[Undo, Redo], &[Copy, Paste], &[Clear, FillAtRandom, SetCell]]),
    (
        "Run",
        &[
            &[PlayPause, Rewind, Step, StepBack, RunTurns],
            &[Reset, ToEnd, GoTo],
            &[Faster, Slower, PauseAtOutcome],
            &[Check],
        ],
    ),
    ("View", &[&[ZoomIn, ZoomOut, Fit, Follow], &[Explain, MarkChanged, MarkComing, ShowPlot]]),
];

impl App {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            for &(title, groups) in MENUS {
                ui.menu_button(title, |ui| {
                    ui.set_min_width(230.0);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    for (index, group) in groups.iter().enumerate() {
                        if index > 0 {
                            ui.separator();
                        }
                        group.iter().for_each(|&command| self.menu_entry(ui, command));
                    }
                });
            }
        });
    }

    fn menu_entry(&mut self, ui: &mut Ui, command: Command) {
        let step = |direction| self.tab().document.next_step(direction);
        let object = match command {
            Undo => step(Direction::Undo),
            Redo => step(Direction::Redo),
            _ => None,
        };
        let label = object.map_or(command.spec().label.to_owned(), |name| format!("{} {name}", command.spec().label));
        let tick = self.view.switch(command).map_or("", |on| if *on { "☑ " } else { "☐ " });
        let button = Button::new(format!("{tick}{label}")).shortcut_text(command.shortcut_text(ui.ctx()));
        if ui.add_enabled(self.is_enabled(command), button).on_hover_text(command.spec().tip).clicked() {
            self.queued.push(command);
        }
        if command == SaveAs {
            self.format_menu(ui);
        }
    }

    fn format_menu(&mut self, ui: &mut Ui) {
        let document = &mut self.tab_mut().document;
        if document.world().life().is_some() {
            ui.menu_button(format!("Save format: {}", document.style.format), |ui| {
                for format in Format::ALL {
                    if format.check_holds(document.world()).is_ok() {
                        ui.radio_value(&mut document.style.format, format, format.in_words());
                    }
                }
            });
        }
    }

    /// A button with the command's name, tooltip and availability.
    pub(super) fn command_button(&mut self, ui: &mut Ui, command: Command, button: Button) {
        let response = ui.add_enabled(self.is_enabled(command), button).accessible_name(command.spec().label);
        if response.on_hover_text(command.tooltip(ui.ctx())).clicked() {
            self.queued.push(command);
        }
    }
}
