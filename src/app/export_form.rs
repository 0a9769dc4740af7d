//! The choices of an export: a history, a picture, an animation or a table.

use egui::Ui;

use super::form::{Field, Form};
use super::theme;
use crate::document::Document;
use crate::export::{Export, Look, MAX_CELL_SIZE};
use crate::formats::{Format, Style};
use crate::render::Palette;
use crate::text::{byte_size, counted, grouped, parse_whole};
use crate::world::MAX_TURN;

/// A long run makes a GIF that nobody watches to its end.
const USUAL_FRAMES: u64 = 300;

pub struct ExportForm {
    format: Format,
    first: u64,
    /// [`MAX_TURN`] for an ecosystem's whole run.
    last: u64,
    all_cases: bool,
    look: Look,
}

impl ExportForm {
    /// Without a format, a history in the document's own. `turns` is for a Life world that has not run yet.
    pub fn new(document: &Document, format: Option<Format>, turns: u64, palette: Palette) -> Self {
        let (first, last) = document.whole_history(turns);
        let (first, last) = match format {
            Some(Format::Png) => (document.world().turn(), document.world().turn()),
            Some(Format::Gif) => match document
                .timeline(|timeline| timeline.outcome())
                .filter(|end| (2..=USUAL_FRAMES).contains(&end.period) && !end.moves())
            {
                // One period loops without a seam.
                Some(cycle) if cycle.start == first || last - first >= USUAL_FRAMES => {
                    (cycle.start, cycle.start + cycle.period - 1)
                }
                _ => (first, last.min(first.saturating_add(USUAL_FRAMES - 1))),
            },
            _ => (first, last),
        };
        Self {
            format: format.unwrap_or(document.style.format),
            first,
            last,
            all_cases: false,
            look: Look { palette, ..Look::default() },
        }
    }

    pub fn title(&self) -> &'static str {
        match self.format {
            Format::Png => "Export a picture",
            Format::Gif => "Export an animation",
            Format::Csv => "Export a table",
            _ => "Export the history",
        }
    }

    pub fn export(&self, document: &Document) -> Export {
        let runs = document.runs((self.first, self.last), self.all_cases);
        Export { look: self.look, ..Export::new(runs, Style::of(self.format), false) }
    }

    pub fn ui(&mut self, ui: &mut Ui, form: &mut Form, document: &Document) {
        let (start, settles) = (document.timeline(|timeline| timeline.start()), document.world().ecosystem().is_some());
        let label = if self.format == Format::Png { "Turn" } else { "From turn" };
        form.row(ui, label, |form, ui| {
            form.whole(ui, Field::live("First turn", 140.0), &mut self.first, start..=MAX_TURN)
        });
        if self.format == Format::Png {
            self.last = self.first;
        } else {
            form.row(ui, "To turn", |form, ui| {
                let current = if settles && self.last == MAX_TURN { String::new() } else { grouped(self.last) };
                let field =
                    Field { hint: if settles { "until stable" } else { "" }, ..Field::live("Last turn", 140.0) };
                let parse = |typed: &str| match typed.trim() {
                    "" if settles => Ok(MAX_TURN),
                    _ => parse_whole(typed, self.first..=MAX_TURN),
                };
                self.last = form.field(ui, field, &current, parse).unwrap_or(self.last).max(self.first);
            });
        }
        match self.format {
            Format::Png | Format::Gif => self.picture_fields(ui, form, document),
            format => {
                if document.case_count() > 1 && format != Format::Csv {
                    ui.checkbox(&mut self.all_cases, format!("All {} cases", grouped(document.case_count())));
                }
                // All cases would be too slow to work out in every frame.
                let one_case = Self { all_cases: false, ..*self }.export(document);
                let scope = if self.all_cases { " for this case" } else { "" };
                form.outcome(
                    ui,
                    one_case.check().map(|()| format!("About {}{scope}.", byte_size(one_case.estimated_bytes()))),
                );
            }
        }
    }

    fn picture_fields(&mut self, ui: &mut Ui, form: &mut Form, document: &Document) {
        let (world, look) = (document.world(), &mut self.look);
        let cells = world.extent().size();
        form.row(ui, "Cell size", |form, ui| {
            let field = Field { hint: "automatic", ..Field::live("Cell size", 140.0) };
            let parse =
                |typed: &str| (!typed.trim().is_empty()).then(|| parse_whole(typed, 1..=MAX_CELL_SIZE)).transpose();
            look.cell_size = form
                .field(ui, field, &look.cell_size.map(grouped).unwrap_or_default(), parse)
                .unwrap_or(look.cell_size);
            ui.weak("pixels");
        });
        if self.format == Format::Png {
            return form.outcome(ui, look.png_size(cells).map(|pixels| format!("{pixels} pixels.")));
        }
        form.row(ui, "Speed", |form, ui| {
            form.whole(ui, Field::live("Turns a second", 140.0), &mut look.turns_per_second, 1..=50);
            ui.weak("turns a second");
        });
        let frames = if self.last == MAX_TURN && world.ecosystem().is_some() { 1 } else { self.last - self.first + 1 };
        let length =
            if world.ecosystem().is_some() { "Until stable at the most".into() } else { counted(frames, "frame") };
        form.outcome(
            ui,
            look.gif_size(cells, frames).map(|pixels| {
                format!("{length}{}.", world.area().map_or(String::new(), |_| format!(", {pixels} pixels")))
            }),
        );
        if world.area().is_none() {
            theme::remark(ui, "The picture is made large enough for the whole run.");
        }
    }
}
