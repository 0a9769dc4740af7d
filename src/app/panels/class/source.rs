//! A student's source, with the numbers of its lines.

use std::sync::{Arc, Weak};

use egui::{FontId, Label, RichText, ScrollArea, Ui};

use crate::app::widgets::{self, Say};
use crate::course::Student;
use crate::judge::{SourceProgram, shown_path};
use crate::support::text::excerpt;
use crate::words::msg;

const LINE_HEIGHT: f32 = 15.0;
const MAX_LINE_CHARS: usize = 400;

#[derive(Default)]
pub struct SourceView {
    /// The program and the index of the file that `lines` holds.
    program: Weak<SourceProgram>,
    file: usize,
    lines: Vec<String>,
}

impl SourceView {
    fn load(&mut self, program: &Arc<SourceProgram>, file: usize) {
        let text = program.files().nth(file).map(|file| file.text()).unwrap_or_default();
        let lines = text.lines().map(|line| excerpt(&line.replace('\t', "    "), MAX_LINE_CHARS));
        *self = Self { program: Arc::downgrade(program), file, lines: lines.collect() };
    }

    /// Shows one file of the student's program, and a list of the others if there are any.
    pub fn ui(&mut self, ui: &mut Ui, student: &Student) {
        let Some(program) = &student.program else {
            ui.set_min_width(ui.available_width());
            return widgets::remark(ui, msg!("class-no-source"));
        };
        if self.program.as_ptr() != Arc::as_ptr(program) {
            self.load(program, 0);
        }
        let names: Vec<String> = program.files().map(|file| shown_path(&file.path)).collect();
        if let [name] = &names[..] {
            ui.add(Label::new(widgets::subheading(name)).truncate());
        } else {
            let mut chosen = self.file;
            let list = widgets::drop_down(ui, "source file", names[chosen].clone()).truncate();
            let list = list.show_index(ui, &mut chosen, names.len(), |index| &names[index]);
            list.accessible_name(ui.say(msg!("class-source")));
            if chosen != self.file {
                self.load(program, chosen);
            }
        }
        widgets::code_frame(ui).inner_margin(6).show(ui, |ui| self.show_lines(ui));
    }

    fn show_lines(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        let digits = self.lines.len().to_string().len();
        let code = |text: &str| {
            RichText::new(text).font(FontId::monospace(12.0)).line_height(Some(LINE_HEIGHT))
        };
        let area = ScrollArea::both().id_salt(("source", self.file)).auto_shrink(false);
        area.min_scrolled_height(0.0).show_rows(ui, LINE_HEIGHT, self.lines.len(), |ui, shown| {
            for index in shown {
                ui.horizontal(|ui| {
                    ui.add(
                        Label::new(code(&format!("{:digits$}", index + 1)).weak())
                            .selectable(false),
                    );
                    ui.add(Label::new(code(&self.lines[index])).extend());
                });
            }
        });
    }
}
