//! The choices of an export.

use egui::Ui;

use super::form::{Field, Form};
use super::theme;
use crate::document::Document;
use crate::export::Export;
use crate::text::{byte_size, grouped, parse_whole};
use crate::world::MAX_TURN;

pub struct ExportForm {
    first: u64,
    /// [`MAX_TURN`] for an ecosystem's whole run.
    last: u64,
    all_cases: bool,
}

impl ExportForm {
    pub fn new(document: &Document, turns: u64) -> Self {
        let (first, last) = document.whole_history(turns);
        Self { first, last, all_cases: false }
    }

    pub fn export(&self, document: &Document) -> Export {
        Export::new(
            document.runs((self.first, self.last.max(self.first)), self.all_cases),
            document.style.clone(),
            false,
        )
    }

    pub fn ui(&mut self, ui: &mut Ui, form: &mut Form, document: &Document) {
        let (start, settles) = (document.timeline(|timeline| timeline.start()), document.world().ecosystem().is_some());
        form.row(ui, "From turn", |form, ui| {
            form.whole(ui, Field::live("First turn", 140.0), &mut self.first, start..=MAX_TURN)
        });
        form.row(ui, "To turn", |form, ui| {
            let current = if settles && self.last == MAX_TURN { String::new() } else { grouped(self.last) };
            let field = Field { hint: if settles { "until stable" } else { "" }, ..Field::live("Last turn", 140.0) };
            let parse = |typed: &str| match typed.trim() {
                "" if settles => Ok(MAX_TURN),
                _ => parse_whole(typed, self.first..=MAX_TURN),
            };
            self.last = form.field(ui, field, &current, parse).unwrap_or(self.last).max(self.first);
        });
        if document.case_count() > 1 {
            ui.checkbox(&mut self.all_cases, format!("All {} cases", grouped(document.case_count())));
        }
        // The estimate for one case is enough here, and all cases would be too slow for every frame.
        let one_case = Self { all_cases: false, ..*self }.export(document).estimated_bytes();
        theme::remark(
            ui,
            format!("About {}{}.", byte_size(one_case), if self.all_cases { " for this case" } else { "" }),
        );
    }
}
