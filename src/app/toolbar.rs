//! The two rows above the board: the tools, and a line that says what has happened or what can be done.

use egui::{Button, DragValue, RichText, Ui};

use super::canvas::{LARGEST_BRUSH, Tool};
use super::commands::Command;
use super::intent::Intent;
use super::{App, ModelKind};
use crate::formats::Format;

impl App {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 7.0);
            for (tool, command) in Tool::ALL {
                self.command_button(ui, command, Button::new(command.spec().label).selected(self.tool == tool));
            }
            ui.add_space(6.0);
            let brush = DragValue::new(&mut self.brush_size).range(1..=LARGEST_BRUSH).speed(0.1).prefix("Brush ");
            ui.add_enabled(self.tool.has_brush(), brush)
                .accessible_name("Brush size")
                .on_hover_text("Its side in cells: drag, or click and type");
            ui.add_space(6.0);
            self.command_button(ui, Command::Fit, Button::new("Fit"));
            self.command_button(ui, Command::Library, Button::new("Library…"));
        });
        ui.horizontal_wrapped(|ui| self.notice_line(ui));
    }

    fn notice_line(&mut self, ui: &mut Ui) {
        let canvas = &self.tab().canvas;
        let (floating, selection) = (canvas.floating.is_some(), canvas.selection);
        match (&self.notice, selection) {
            (Some(notice), _) if notice.is_problem => {
                ui.label(RichText::new(&notice.text).color(ui.visuals().warn_fg_color))
            }
            (Some(notice), _) => ui.label(&notice.text),
            _ if self.picker.is_open() => ui.label("Choose a file in the dialog."),
            _ if floating => ui.label("Click to place it."),
            (_, Some(area)) => ui.label(format!("{} selected", area.size())),
            _ => ui.weak(self.hint()),
        };

        ui.spacing_mut().item_spacing.x = 3.0;
        let turning = [
            (Command::RotateClockwise, "Rotate"),
            (Command::FlipLeftRight, "Flip ↔"),
            (Command::FlipTopBottom, "Flip ↕"),
        ];
        let offered = match (floating, selection) {
            (true, _) => [&turning[..], &[(Command::Cancel, "Cancel")]].concat(),
            (_, Some(_)) => [
                &[(Command::Cut, "Cut"), (Command::Copy, "Copy"), (Command::Clear, "Clear")],
                &turning[..],
                &[(Command::Cancel, "Deselect")],
            ]
            .concat(),
            _ => Vec::new(),
        };
        for (command, label) in offered {
            self.command_button(ui, command, Button::new(label).small());
        }
        if self.tab().canvas.floating.as_ref().is_some_and(|floating| floating.file.is_some())
            && ui.small_button("Open as a world").clicked()
            && let Some(file) = self.tab_mut().canvas.floating.take().and_then(|floating| floating.file)
        {
            self.guard(Intent::Replace(file, None));
        }
        let offer = self.tab().other_reading.filter(|_| self.notice.is_some() && self.tab().document.state() == 0);
        let label =
            offer.map(|format| if format == Format::Grid { "Keep the ring as cells" } else { "Drop the outer ring" });
        if label.is_some_and(|label| ui.small_button(label).clicked()) {
            self.take_other_reading();
        }
    }

    fn hint(&self) -> &'static str {
        match (self.tool, self.model) {
            _ if self.tab().canvas.cursor.is_some() => {
                "Arrows move the cursor, X uses the tool there, and K puts the cursor away."
            }
            (Tool::Draw, ModelKind::Life) => {
                "Click or drag to draw. Enter runs, Space takes one turn, the wheel zooms."
            }
            (Tool::Draw, ModelKind::Ecosystem) => {
                "Click or drag to paint with the brush; right-click types a life. Enter runs."
            }
            (Tool::Line, _) => "Drag from one end of the line to the other.",
            (Tool::Rectangle, _) => "Drag from corner to corner. Hold Shift to fill the rectangle.",
            (Tool::Fill, ModelKind::Life) => "Click an enclosed area to fill it, or live cells to erase them.",
            (Tool::Fill, ModelKind::Ecosystem) => "Click a patch of one species to paint all of it with the brush.",
            (Tool::Pick, ModelKind::Life) => "Click a pattern to pick up a copy of it.",
            (Tool::Pick, ModelKind::Ecosystem) => "Click a cell to put its species and life on the brush.",
            (Tool::Select, _) => "Drag to select, then drag the selection to move it.",
            (Tool::Pan, _) => "Drag to move the view. The right or middle button does so with any tool.",
        }
    }
}
