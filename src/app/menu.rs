//! The menu bar, the sheet of shortcuts, and buttons that stand for commands.

use egui::{Button, Ui};

use super::canvas::Tool;
use super::commands::Command::{self, *};
use super::settings::Theme;
use super::{App, theme};
use crate::document::Direction;
use crate::formats::Format;
use crate::text::excerpt;

/// Each menu's commands, in groups.
const MENUS: &[(&str, &[&[Command]])] = &[
    (
        "File",
        &[
            &[New, Open, Library],
            &[Save, SaveAs],
            &[ExportHistory, ExportRange, ExportPng, ExportGif, ExportCsv],
            &[Quit],
        ],
    ),
    (
        "Edit",
        &[
            &[Undo, Redo],
            &[Cut, Copy, Paste, SelectAll],
            &[RotateClockwise, RotateAnticlockwise, FlipLeftRight, FlipTopBottom],
            &[Clear, FillAtRandom, SetCell],
            &[KeyboardCursor],
        ],
    ),
    (
        "Run",
        &[
            &[PlayPause, Rewind, Step, StepBack, RunTurns],
            &[Reset, ToEnd, GoTo],
            &[Faster, Slower, PauseAtOutcome],
            &[Check],
        ],
    ),
    (
        "View",
        &[
            &[ZoomIn, ZoomOut, Fit, Follow],
            &[Explain, MarkChanged, MarkComing, ShowPlot, ShowPanel],
            &[SystemTheme, LightTheme, DarkTheme],
            &[Enlarge, Shrink, NormalSize],
        ],
    ),
    ("Help", &[&[Help]]),
];

impl App {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            for &(title, groups) in MENUS {
                ui.menu_button(title, |ui| {
                    ui.set_min_width(230.0);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    egui::ScrollArea::vertical()
                        .max_height(ui.ctx().content_rect().height() - 50.0)
                        .min_scrolled_height(600.0)
                        .show(ui, |ui| {
                            for (index, group) in groups.iter().enumerate() {
                                if index > 0 {
                                    ui.separator();
                                }
                                group.iter().for_each(|&command| self.menu_entry(ui, command));
                            }
                        });
                });
            }
        });
    }

    fn menu_entry(&mut self, ui: &mut Ui, command: Command) {
        let step =
            |direction| self.tab().document.next_step(direction).map(|name| format!(" {name}")).unwrap_or_default();
        let object = match command {
            Undo => step(Direction::Undo),
            Redo => step(Direction::Redo),
            _ => String::new(),
        };
        let is_on = match command {
            KeyboardCursor => Some(self.tab().canvas.cursor.is_some()),
            _ => {
                Theme::of(command).map(|theme| theme == self.settings.theme).or(self.settings.switch(command).copied())
            }
        };
        let tick = is_on.map_or("", |on| if on { "☑ " } else { "☐ " });
        let button = Button::new(format!("{tick}{}{object}", command.spec().label))
            .shortcut_text(command.shortcut_text(ui.ctx()));
        if ui.add_enabled(self.is_enabled(command), button).on_hover_text(command.spec().tip).clicked() {
            self.queued.push(command);
        }
        match command {
            Open => self.recent_menu(ui),
            SaveAs => self.format_menu(ui),
            _ => {}
        }
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
            ui.menu_button("Open recent", |ui| {
                for path in self.settings.recent.clone() {
                    if ui
                        .button(super::files::file_name(&path))
                        .on_hover_text(excerpt(&path.to_string_lossy(), 300))
                        .clicked()
                    {
                        self.open(path);
                    }
                }
            });
        });
    }

    fn format_menu(&mut self, ui: &mut Ui) {
        let document = &mut self.tab_mut().document;
        if document.world().life().is_some() {
            ui.menu_button(format!("Save format: {}", document.style.format), |ui| {
                for format in Format::ALL.into_iter().filter(|format| format.is_readable()) {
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

/// Every command that has a key.
pub fn shortcut_sheet(ui: &mut Ui) {
    let in_menu = |groups: &[&[Command]]| groups.concat();
    let mut sections: Vec<(&str, Vec<Command>)> =
        MENUS.iter().take(4).map(|(title, groups)| (*title, in_menu(groups))).collect();
    sections.push(("Tools", Tool::ALL.map(|(_, command)| command).into()));
    let others = Command::ALL.iter().filter(|command| sections.iter().all(|(_, listed)| !listed.contains(command)));
    sections.push(("Board", others.copied().collect()));

    let height = (ui.ctx().content_rect().height() - 190.0).max(120.0);
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.columns(2, |columns| {
            for (index, (title, commands)) in sections.iter().enumerate() {
                let ui = &mut columns[[0, 0, 1, 1, 0, 1][index]];
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 16.0);
                theme::section(ui, title);
                for command in commands.iter().filter(|command| !command.spec().keys.is_empty()) {
                    ui.horizontal(|ui| {
                        let used = ui.weak(command.shortcut_text(ui.ctx())).rect.width();
                        ui.add_space((88.0 - used).max(0.0));
                        ui.label(command.spec().label.trim_end_matches('…')).on_hover_text(command.spec().tip);
                    });
                }
            }
        });
    });
    theme::remark(
        ui,
        format!(
            "The wheel zooms, the right or middle button pans, and Tab goes through the controls. Vivarium {}",
            env!("CARGO_PKG_VERSION")
        ),
    );
}
