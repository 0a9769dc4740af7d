//! Under a failing board: its input, and the right output beside the program's.

use std::sync::{Arc, Weak};

use egui::{FontId, Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, Say};
use crate::judge::{Extract, Failure};
use crate::words::{Message, msg};

/// Three columns of text, of which the two outputs scroll together.
#[derive(Default)]
pub struct OutputsPanel {
    /// The failure on show. A different failure is scrolled to its marked line.
    failure: Weak<Failure>,
    /// How far the outputs are scrolled.
    offset: egui::Vec2,
}

const LINE_HEIGHT: f32 = 15.0;

impl OutputsPanel {
    /// Shows the input of `failure`, the expected output and the program's output.
    pub fn ui(&mut self, ui: &mut Ui, failure: &Arc<Failure>, actions: &mut Actions) {
        let expected = &failure.comparison.expected;
        let found = &failure.comparison.found;
        if self.failure.as_ptr() != Arc::as_ptr(failure) {
            let marked = found.shown().position(|(_, is_marked)| is_marked).unwrap_or(0);
            let above = (ui.available_height() - 50.0) * 0.6;
            let offset = egui::vec2(0.0, (marked as f32 * LINE_HEIGHT - above).max(0.0));
            *self = Self { failure: Arc::downgrade(failure), offset };
        }
        let lines = expected.shown().count().max(found.shown().count());
        let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
        let size = egui::vec2(width, ui.available_height());
        ui.horizontal_top(|ui| {
            widgets::column(ui, size * egui::vec2(0.8, 1.0), |ui| input(ui, failure, actions));
            for (title, extract) in
                [(msg!("report-expected"), expected), (msg!("report-found"), found)]
            {
                widgets::column(ui, size * egui::vec2(1.1, 1.0), |ui| {
                    let area = ScrollArea::both()
                        .id_salt(ui.say(&title))
                        .vertical_scroll_offset(self.offset.y);
                    heading(ui, title, |_| ());
                    self.offset = framed(ui, area, |ui| show_lines(ui, extract, lines));
                });
            }
        });
    }
}

/// Adds a row with `title` on the left, and whatever `buttons` adds on the right.
fn heading(ui: &mut Ui, title: Message, buttons: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::from_the_right(ui, 28.0, |ui| {
        buttons(ui);
        widgets::rest_from_the_left(ui, |ui| {
            ui.add(Label::new(widgets::subheading(ui.sentence(title))).truncate())
        });
    });
}

/// Shows `area` in a frame, and returns how far it is scrolled.
fn framed(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) -> egui::Vec2 {
    let area = area.auto_shrink(false).min_scrolled_height(0.0);
    let frame = widgets::code_frame(ui).inner_margin(6);
    frame.show(ui, |ui| area.show(ui, contents).state.clamped_offset()).inner
}

/// Shows the input that the program failed on, with a button to copy it, and below it anything that
/// was typed to the program.
fn input(ui: &mut Ui, failure: &Failure, actions: &mut Actions) {
    heading(ui, msg!("outputs-input"), |ui| {
        if widgets::named_icon(ui, Icon::Copy, msg!("outputs-copy")).clicked() {
            actions
                .push(Action::CopyText(failure.input_text().into(), msg!("notice-copied-input")));
        }
    });
    framed(ui, ScrollArea::both().id_salt("input"), |ui| {
        show_lines(ui, &Extract::of(failure.input_text()), 0);
        for (title, command) in failure.run.commands() {
            widgets::remark(ui, title);
            show_lines(ui, &Extract::of(&command), 0);
        }
    });
}

/// Adds the lines of `extract`, with a band behind the marked line. They take the room of at least
/// `least` lines.
pub fn show_lines(ui: &mut Ui, extract: &Extract, least: usize) {
    let top = ui.cursor().top();
    for (line, is_marked) in extract.shown() {
        let text = RichText::new(line).font(FontId::monospace(12.0)).line_height(Some(LINE_HEIGHT));
        if is_marked {
            let y = ui.cursor().top();
            let band = egui::Rect::from_x_y_ranges(ui.clip_rect().x_range(), y..=y + LINE_HEIGHT);
            ui.painter().rect_filled(band, 0.0, ui.visuals().error_fg_color.gamma_multiply(0.2));
        }
        ui.add(Label::new(text).extend());
    }
    ui.add_space((top + least as f32 * LINE_HEIGHT - ui.cursor().top()).max(0.0));
}
